//! Whole games, drawn before the clock starts so that the generator stays cheap.

use crate::rules::Position;
use anyhow::{Result, ensure};
use serde_json::{Value, json};

pub const MOST_TURNS: u32 = 500;
const DISTINCT_GAMES: usize = 512;

pub struct Script {
    rows: u32,
    turns: u32,
    pub steps: Vec<Step>,
}

/// One move and what both players must then be told.
pub struct Step {
    pub seat: usize,
    /// The number of moves made before this one.
    pub ply: usize,
    pub text: String,
    cells: Vec<u8>,
    winners: Option<Vec<u8>>,
}

#[derive(serde::Deserialize)]
pub struct Outcome {
    winners: Vec<u8>,
}

impl Script {
    /// The games that tables choose from.
    pub fn repertoire(rng: &mut fastrand::Rng, turns: u32) -> &'static [Self] {
        Vec::leak((0..DISTINCT_GAMES).map(|_| Self::random(rng, turns)).collect())
    }

    /// The room's options, as every server takes them.
    pub fn options(&self) -> Value {
        json!({"rows": self.rows, "turns": self.turns})
    }

    pub fn random(rng: &mut fastrand::Rng, turns: u32) -> Self {
        Self::preferring(rng, turns, |_| true)
    }

    /// A game in which no piece is pushed off, so that it lasts all of its turns.
    pub fn lasting(rng: &mut fastrand::Rng, turns: u32) -> Self {
        Self::preferring(rng, turns, Position::is_intact)
    }

    /// Each move is drawn among those that lead to a wanted position, if there are any.
    fn preferring(rng: &mut fastrand::Rng, turns: u32, is_wanted: impl Fn(&Position) -> bool) -> Self {
        let rows = rng.u32(5..=7);
        let mut position = Position::start(rows);
        let mut steps = Vec::new();
        while steps.last().is_none_or(|step: &Step| step.winners.is_none()) {
            let mut moves = position.moves();
            rng.shuffle(&mut moves);
            let chosen = *moves.iter().find(|&&it| is_wanted(&position.after(it))).unwrap_or(&moves[0]);
            position = position.after(chosen);
            steps.push(Step {
                seat: steps.len() % 2,
                ply: steps.len(),
                text: chosen.to_string(),
                cells: position.cells(),
                winners: position.winners(turns),
            });
        }
        Self { rows, turns, steps }
    }
}

impl Step {
    pub fn check_ply(&self, ply: usize) -> Result<()> {
        ensure!(ply == self.ply + 1, "`{}` should lead to ply {}, not {ply}", self.text, self.ply + 1);
        Ok(())
    }

    /// `boards` may carry any punctuation between its cells.
    pub fn check_position(&self, boards: &str, outcome: Option<Outcome>) -> Result<()> {
        let Self { text, cells, winners, .. } = self;
        let received = boards.as_bytes().iter().filter(|cell| matches!(cell, b'R' | b'A' | b'.'));
        ensure!(received.eq(cells), "`{text}` should give {}, not {boards}", cells.escape_ascii());
        let declared = outcome.map(|outcome| outcome.winners);
        ensure!(declared == *winners, "`{text}` should give winners {winners:?}, not {declared:?}");
        Ok(())
    }
}
