//! Starting a game of Replicado from a position that someone set up.

use super::{AnyGame, GameKind, Options};
use crate::replicado::{Position, ROWS, Replicado, TURNS};
use crate::{phrase, words::Phrase};

impl GameKind {
    /// `given` with its defaults filled in, and with the rows of `position` if there is one.
    /// Fails as well if a game could not start there.
    pub fn options_at(self, given: &Options, position: Option<Position>) -> Result<Options, Phrase> {
        let mut options = self.complete_options(given)?;
        let Some(position) = position else { return Ok(options) };
        if self != Self::Replicado {
            return Err(phrase!(position_only_replicado));
        }
        let rows = i64::from(position.rows());
        if let Some(other) = given.get(ROWS.name).filter(|&other| other != rows) {
            return Err(phrase!(position_other_rows, count = rows, rows = other));
        }
        if Replicado::from_position(position, None).verdict().is_some() {
            return Err(phrase!(position_finished, colour = position.turn().letter()));
        }
        options.insert(ROWS.name.into(), Some(rows));
        Ok(options)
    }

    /// The game before its first move: at `position`, or else as it usually starts.
    pub fn start_at(self, options: &Options, position: Option<Position>) -> Result<AnyGame, Phrase> {
        let Some(position) = position else { return self.start(options) };
        let turns = TURNS.value_in(&self.options_at(options, Some(position))?);
        Ok(AnyGame::Replicado(Replicado::from_position(position, turns.map(|turns| 2 * turns as u16))))
    }

    /// The game and its options in a few words, which say so if it starts from a `position`.
    pub fn describe_at(self, options: &Options, position: Option<Position>) -> Phrase {
        let Some(position) = position else { return self.describe(options) };
        phrase!(describe_from_position, rows = position.rows(), turns = TURNS.value_in(options).unwrap_or(0))
    }
}
