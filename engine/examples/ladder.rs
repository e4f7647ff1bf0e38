//! Measures the ladder: the steps between strengths, and how the following bot treats each level.
//!
//! `cargo run --release -p replicado-engine --example ladder -- follow 3 40`

mod common;

use protocol::{player::Bot, replicado::Colour};
use replicado_engine::ladder::{Fate, fit};
use replicado_engine::replicado::{Effort, Searcher};
use std::{error::Error, time::Duration};

const USAGE: &str = "usage: ladder step TENTHS GAMES    that strength against the one half a level below
       ladder follow LEVEL RUNS   that level against the following bot, in runs of twenty games";
/// Level 5 is cut to this many positions a move, so that a measurement takes minutes and can be repeated.
const MOST_POSITIONS: u64 = 30_000;
const GAMES_TO_SETTLE: u64 = 10;
const GAMES_A_RUN: u64 = 20;

/// How game number `seed` goes for the first of `bots`.
fn play(bots: [Bot; 2], seed: u64, searcher: &mut Searcher) -> Fate {
    let ((start, mut chance), colour) = (common::opening(seed / 2), Colour::BOTH[seed as usize % 2]);
    let result = common::play_out(start, colour, |game| {
        let effort = Effort::for_move(bots[usize::from(game.position().turn() != colour)], &mut chance);
        let effort =
            Effort { positions: effort.positions.min(MOST_POSITIONS), time: Duration::MAX, ..effort };
        searcher.play(game, effort, &mut chance).map(|found| found.best)
    });
    [Fate::Lost, Fate::Drawn, Fate::Won][(2.0 * result) as usize]
}

fn summary(fates: &[Fate]) -> String {
    let [won, drawn, lost] =
        [Fate::Won, Fate::Drawn, Fate::Lost].map(|kind| fates.iter().filter(|&&fate| fate == kind).count());
    let percent = |count: f64| 100.0 * count / fates.len() as f64;
    let (wins, score) = (percent(won as f64), percent(won as f64 + drawn as f64 / 2.0));
    format!("+{won} ={drawn} -{lost}, wins {wins:.0}%, scores {score:.0}%")
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [kind, strength, count] = &arguments[..] else { return Err(USAGE.into()) };
    let (strength, count, mut searcher): (u8, u64, _) =
        (strength.parse()?, count.parse()?, common::searcher());
    match kind.as_str() {
        "step" => {
            let bots = [strength, strength.saturating_sub(5)].map(Bot::fitted);
            let fates: Vec<_> = (0..count).map(|seed| play(bots, seed, &mut searcher)).collect();
            println!("{} against {}: {}", bots[0], bots[1], summary(&fates));
        }
        "follow" => {
            let (steady, mut fates, mut met) = (Bot::new(strength).ok_or(USAGE)?, Vec::new(), Vec::new());
            for run in 0..count {
                let mut results = Vec::new();
                for game in 0..GAMES_A_RUN {
                    let bot = fit(&results);
                    let fate = play([steady, bot], run * GAMES_A_RUN + game, &mut searcher);
                    results.push((bot, fate));
                    fates.extend((game >= GAMES_TO_SETTLE).then_some(fate));
                    met.extend((game == GAMES_TO_SETTLE).then_some(bot.tenths()));
                }
            }
            met.sort();
            println!("{steady} after ten games: {}; the eleventh met, in tenths, {met:?}", summary(&fates));
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
