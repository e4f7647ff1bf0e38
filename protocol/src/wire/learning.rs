//! The parts of the replies about puzzles and progress.

use super::is_default;
use crate::puzzles::{Puzzle, PuzzleId};
use crate::{phrase, player::Bot, words::Phrase};
use serde::{Deserialize, Serialize};

/// A puzzle as it is set to one solver.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Posed {
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// Whether it is today's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub daily: bool,
    /// A visitor has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solver: Option<Solver>,
}

/// How a player does at puzzles. Only the first try at each one counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Solver {
    pub rating: i32,
    /// Whether the rating rests on too few puzzles to be trusted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub provisional: bool,
    pub tried: u32,
    pub solved: u32,
    /// Their own mistakes that they have yet to solve. Only they are told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mistakes: u32,
}

impl Solver {
    pub fn describe(&self) -> Phrase {
        let rating = format!("{}{}", self.rating, if self.provisional { "?" } else { "" });
        phrase!(solver_record, rating = rating, solved = self.solved, tried = self.tried)
    }

    pub fn mistakes_left(&self) -> Option<Phrase> {
        (self.mistakes > 0).then(|| phrase!(solver_mistakes, count = self.mistakes))
    }
}

/// What a try at a puzzle came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Tried {
    pub puzzle: PuzzleId,
    pub correct: bool,
    /// What it did to the solver's rating, if it was their first try at a rated puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub change: Option<i32>,
    /// Whether it is a mistake that will be set again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub returns: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solver: Option<Solver>,
}

impl Tried {
    /// What it means for the solver.
    pub fn consequence(&self) -> Phrase {
        match (self.puzzle, self.solver, self.change) {
            (_, None, _) => phrase!(tried_as_visitor),
            (PuzzleId::Mistake { .. }, ..) if self.returns => phrase!(tried_returns),
            (PuzzleId::Mistake { .. }, ..) => phrase!(tried_mended),
            (_, Some(_), Some(change)) if change < 0 => phrase!(tried_down, points = -change),
            (_, Some(_), Some(change)) => phrase!(tried_up, points = change),
            (_, Some(_), None) => phrase!(tried_before),
        }
    }
}

/// How a player has been getting on at Replicado.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Progress {
    pub alias: String,
    /// After each of the latest games between people, the oldest first.
    pub ratings: Vec<RatingPoint>,
    /// After each of the latest puzzles.
    pub puzzle_ratings: Vec<RatingPoint>,
    pub solver: Solver,
    /// One entry for each level, then one for `bot:auto`.
    pub levels: Vec<LevelScore>,
    /// The level that would make the closest game.
    pub next_level: Bot,
    /// How strongly `bot:auto` would play them now.
    pub strength: Bot,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RatingPoint {
    /// In UTC: `2027-01-02`.
    pub day: String,
    pub rating: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LevelScore {
    pub bot: Bot,
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
}

impl Progress {
    pub fn advice(&self) -> [Phrase; 2] {
        [
            phrase!(progress_next_level, level = self.next_level.level()),
            phrase!(progress_strength, strength = self.strength.strength()),
        ]
    }
}

impl LevelScore {
    pub fn name(&self) -> Phrase {
        if self.bot == Bot::AUTO {
            phrase!(progress_following)
        } else {
            phrase!(progress_level, level = self.bot.level())
        }
    }

    pub fn losses(&self) -> u32 {
        self.games.saturating_sub(self.wins).saturating_sub(self.draws)
    }
}

/// A series of ratings, as both clients chart it.
pub struct Graph<'a> {
    pub points: &'a [RatingPoint],
    pub lowest: i32,
    pub highest: i32,
}

impl<'a> Graph<'a> {
    /// `None` if there is nothing to draw.
    pub fn of(points: &'a [RatingPoint]) -> Option<Self> {
        let ratings = || points.iter().map(|point| point.rating);
        Some(Self { points, lowest: ratings().min()?, highest: ratings().max()? })
    }

    /// Each rating from 0, the lowest, to 1, the highest.
    pub fn heights(&self) -> impl Iterator<Item = f64> {
        let (lowest, range) = (f64::from(self.lowest), f64::from(self.highest) - f64::from(self.lowest));
        self.points
            .iter()
            .map(move |point| if range > 0.0 { (f64::from(point.rating) - lowest) / range } else { 0.5 })
    }

    /// The same in words.
    pub fn describe(&self) -> Phrase {
        let (first, last) = (&self.points[0], &self.points[self.points.len() - 1]);
        phrase!(
            graph_summary,
            first = first.rating,
            day = first.day,
            last = last.rating,
            highest = self.highest
        )
    }
}
