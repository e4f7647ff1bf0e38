//! Measures a change to the engine, by a match between two of its settings. `replicado match` plays
//! the levels as they are.
//!
//! `cargo run --release -p replicado-engine --example duel -- 100 bot:5,ms=20 plain,depth=4`

#[path = "../common/mod.rs"]
mod common;
mod plain;

use protocol::replicado::{Colour, Move, Replicado};
use rand::Rng;
use replicado_engine::contest::Tally;
use replicado_engine::replicado::{Effort, Feature, Searcher};
use std::{error::Error, fs, time::Duration};

const USAGE: &str = "usage: duel GAMES PLAYER PLAYER
A player is bot:1 to bot:5 or plain, then settings after commas: ms=N and depth=N, and for a bot
positions=N, horizon=N, whim=N, without=FEATURE and weights=FILE (as tune prints them)";

struct Player {
    /// `None` for the plain player.
    searcher: Option<Searcher>,
    effort: Effort,
    thinking: Duration,
    moves: u32,
}

impl Player {
    fn read(text: &str) -> Result<Self, Box<dyn Error>> {
        let mut parts = text.split(',');
        let (mut searcher, mut effort) = match parts.next().unwrap_or_default() {
            "plain" => (None, Effort::FULL),
            bot => (Some(common::searcher()), Effort::of(bot.parse()?)),
        };
        for setting in parts {
            match (setting.split_once('=').ok_or(USAGE)?, &mut searcher) {
                (("ms", value), _) => effort.time = Duration::from_millis(value.parse()?),
                (("depth", value), _) => effort.depth = value.parse()?,
                (("positions", value), Some(_)) => effort.positions = value.parse()?,
                (("horizon", value), Some(_)) => effort.horizon = value.parse()?,
                (("whim", value), Some(_)) => effort.whim = value.parse()?,
                (("without", name), Some(searcher)) => {
                    let named = Feature::ALL.into_iter().find(|feature| format!("{feature:?}") == name);
                    searcher.without = Some(named.ok_or(format!("the features are {:?}", Feature::ALL))?);
                }
                (("weights", path), Some(searcher)) => {
                    let text = fs::read_to_string(path)?;
                    let numbers: Vec<i32> = text.split([' ', ',', '[', ']']).flat_map(str::parse).collect();
                    let weights = searcher.weights.as_flattened_mut();
                    if numbers.len() != weights.len() {
                        return Err(format!("{path} should hold {} weights", weights.len()).into());
                    }
                    weights.copy_from_slice(&numbers);
                }
                _ => return Err(USAGE.into()),
            }
        }
        Ok(Self { searcher, effort, thinking: Duration::ZERO, moves: 0 })
    }

    fn choose(&mut self, game: &Replicado, chance: &mut impl Rng) -> Option<Move> {
        let (started, Effort { depth, time, .. }) = (common::processor_time(), self.effort);
        let chosen = match &mut self.searcher {
            Some(searcher) => searcher.play(game, self.effort, chance).map(|found| found.best),
            None => plain::choose(game, depth, (time < Duration::MAX).then_some(time), chance),
        };
        self.thinking += common::processor_time() - started;
        self.moves += 1;
        chosen
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [games, first, second] = &arguments[..] else { return Err(USAGE.into()) };
    let mut players = [Player::read(first)?, Player::read(second)?];
    let games: std::num::NonZeroU32 = games.parse()?;
    let mut tallies = [[0_u32; 3]; 2];
    // Each opening is played twice, with the colours swapped.
    for (number, colour) in (0..games.get()).zip(Colour::BOTH.into_iter().cycle()) {
        let (start, mut chance) = common::opening((number / 2).into());
        let result = common::play_out(start, colour, |game| {
            players[usize::from(game.position().turn() != colour)].choose(game, &mut chance)
        });
        tallies[start.ending() as usize][(2.0 * result) as usize] += 1;
    }
    let [lost, drawn, won] = [0, 1, 2].map(|result| tallies[0][result] + tallies[1][result]);
    let tally = Tally { wins: won, draws: drawn, losses: lost };
    let [low, high] = tally.interval().map(|share| 100.0 * share);
    let [ours, theirs] = players.each_ref().map(|player| player.thinking / player.moves.max(1));
    println!(
        "{first} against {second}: +{won} ={drawn} -{lost}, {:.1}% (95%: {low:.1} to {high:.1}); \
         {:.0} moves a game, {ours:.1?} and {theirs:.1?} a move",
        100.0 * tally.share(),
        f64::from(players[0].moves) / f64::from(games.get()),
    );
    let [no_pieces, turns] = tallies.map(|[lost, drawn, won]| format!("+{won} ={drawn} -{lost}"));
    println!("  Sin Fichas {no_pieces}, Por turnos {turns}");
    Ok(())
}

fn main() {
    if let Err(error) = run() {
        eprintln!("{error}");
        std::process::exit(2);
    }
}
