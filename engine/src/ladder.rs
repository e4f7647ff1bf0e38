//! The strength that would make a close game for a player, from their results against the computer.
//!
//! It keeps a belief for each strength that they might have, weighs it by how well it explains each result,
//! and lets it spread a little between games, since players change.

use protocol::player::Bot;
use std::array;

/// Older games have faded from the belief.
pub const GAMES_REMEMBERED: usize = 40;
/// A player may be this many tenths of a level beyond either end of the ladder.
const MARGIN: u8 = 5;
const STRENGTHS: usize = (Bot::MOST_TENTHS + 2 * MARGIN + 1) as usize;
/// The log of the odds of each half level against the one below it, as the example `ladder` measures them.
const STEPS: [f64; 10] = [1.4, 0.85, 1.1, 1.8, 1.3, 1.4, 0.95, 0.7, 0.8, 0.95];
const TENTHS_A_STEP: f64 = 5.0;
/// A newcomer is most likely this weak, and each tenth above is a little less likely.
const NEWCOMER: f64 = 5.0;
const NEWCOMER_SPREAD: f64 = 12.0;
/// Between two games, this much of each belief passes to each of its neighbours.
const DRIFT: f64 = 0.2;
/// And this much to anywhere: someone else may be at the keyboard.
const LEAP: f64 = 0.003;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Won,
    Drawn,
    Lost,
}

impl Fate {
    /// A draw is worth less than a half, or the strong levels, which draw often, would seldom be beaten.
    fn worth(self) -> f64 {
        match self {
            Self::Won => 1.0,
            Self::Drawn => 0.3,
            Self::Lost => 0.0,
        }
    }
}

fn tenths(index: usize) -> f64 {
    index as f64 - f64::from(MARGIN)
}

/// How far up the ladder a strength is. The difference of two heights is the log of the odds between them.
fn height(tenths: f64) -> f64 {
    let steps = tenths / TENTHS_A_STEP;
    let whole = (steps as usize).min(STEPS.len() - 1);
    STEPS[..whole].iter().sum::<f64>() + STEPS[whole] * (steps - whole as f64)
}

/// The bot for a player who has had `results`, the oldest first.
pub fn fit(results: &[(Bot, Fate)]) -> Bot {
    let mut beliefs: [f64; STRENGTHS] =
        array::from_fn(|at| (-(tenths(at) - NEWCOMER).abs() / NEWCOMER_SPREAD).exp());
    for &(bot, fate) in &results[results.len().saturating_sub(GAMES_REMEMBERED)..] {
        let weighed: [f64; STRENGTHS] = array::from_fn(|at| {
            let chances = 1.0 / (1.0 + (height(bot.tenths().into()) - height(tenths(at))).exp());
            beliefs[at] * chances.powf(fate.worth()) * (1.0 - chances).powf(1.0 - fate.worth())
        });
        let total: f64 = weighed.iter().sum();
        beliefs = array::from_fn(|at| {
            let neighbours = weighed[at.saturating_sub(1)] + weighed[(at + 1).min(STRENGTHS - 1)];
            ((1.0 - 2.0 * DRIFT) * weighed[at] + DRIFT * neighbours) / total + LEAP / STRENGTHS as f64
        });
    }
    let (half, mut sum) = (beliefs.iter().sum::<f64>() / 2.0, 0.0);
    let median = beliefs.iter().position(|belief| {
        sum += belief;
        sum >= half
    });
    Bot::fitted((median.unwrap_or_default() as u8).saturating_sub(MARGIN))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The strengths met in `games` by a player who beats everything below `tenths`, and nothing else.
    fn climb(results: &mut Vec<(Bot, Fate)>, tenths: u8, games: usize) -> u8 {
        for _ in 0..games {
            let bot = fit(results);
            results.push((bot, if bot.tenths() < tenths { Fate::Won } else { Fate::Lost }));
        }
        fit(results).tenths()
    }

    #[test]
    fn it_starts_gently_and_finds_any_strength_within_ten_games() {
        assert_eq!(fit(&[]).level(), 1);
        for tenths in 0..=Bot::MOST_TENTHS {
            let found = climb(&mut Vec::new(), tenths, 10);
            assert!(found.abs_diff(tenths) <= 2, "{found} for {tenths}");
        }
    }

    #[test]
    fn it_follows_a_player_who_improves() {
        let mut results = Vec::new();
        climb(&mut results, 15, 60);
        assert!(climb(&mut results, 30, 15) >= 27);
    }

    #[test]
    fn games_against_the_levels_count_too() {
        let level = |level| Bot::new(level).unwrap();
        let results =
            [(level(2), Fate::Won), (level(4), Fate::Lost), (level(3), Fate::Won), (level(3), Fate::Lost)];
        assert_eq!(fit(&results).level(), 3);
    }
}
