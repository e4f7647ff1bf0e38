//! What an exercise asks for.

use super::proof::{Proof, choices, lead};
use crate::replicado::{Board, Move, Replicado, Square};
use serde::{Deserialize, Serialize};

/// A refutation that takes more moves than this is too slow to look for while a solver waits.
const LONGEST_REFUTATION: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "goal", content = "moves", rename_all = "snake_case")]
pub enum Goal {
    /// Win the game within so many moves.
    Win(u8),
    /// Gain a piece within so many moves, and still have the gain after the reply.
    WinPiece(u8),
    /// Leave the opponent no win within so many moves.
    Defend(u8),
    /// Leave the opponent no way to gain a piece with the next move.
    SavePiece,
    /// Do better than the solver did here in a game.
    Improve,
    /// Put a piece on this board, row and column. This and the next two are only for lessons.
    #[serde(skip)]
    Reach(Board, u8, u8),
    #[serde(skip)]
    Push,
    #[serde(skip)]
    PushOff,
}

impl Goal {
    /// The square that it names.
    pub fn target(self) -> Option<(Board, Square)> {
        let Self::Reach(board, row, column) = self else { return None };
        Some((board, Square::new(row, column)?))
    }

    /// Whether the legal move `mv` in `game` plainly does what was asked at `start`.
    pub(super) fn is_met(self, start: &Replicado, game: &Replicado, mv: Move) -> bool {
        let (solver, after) = (start.position().turn(), game.after(mv));
        let push = game.position().check(mv).ok().and_then(|effect| effect.push);
        match self {
            Self::Win(_) | Self::Defend(_) | Self::SavePiece | Self::Improve => {
                Proof::of_win(solver).holds(&after, 0)
            }
            Self::WinPiece(_) => Proof::of_piece(solver, start.position()).holds(&after, 0),
            Self::Reach(..) => self
                .target()
                .is_some_and(|(board, square)| after.position().pieces(board, solver).contains(square)),
            Self::Push => push.is_some(),
            Self::PushOff => push.is_some_and(|push| push.to.is_none()),
        }
    }

    /// The reply that shows why the solver's move number `used`, which led to `after`, fails.
    pub(super) fn refutation(self, start: &Replicado, after: &Replicado, used: usize) -> Option<Move> {
        let solver = start.position().turn();
        let left =
            |moves: u8| Some(moves.saturating_sub(used as u8)).filter(|&left| left < LONGEST_REFUTATION);
        let first_of = |mut proof: Proof, moves| proof.solutions(after, moves).next().map(|(reply, _)| reply);
        let escape = |mut proof: Proof, left| {
            let mut replies = choices(after);
            replies.sort_by_key(|(_, next)| lead(next.position(), solver));
            replies.into_iter().find(|(_, next)| !proof.can_force(next, left)).map(|(reply, _)| reply)
        };
        let win_in = |moves| first_of(Proof::of_win(!solver), moves);
        match self {
            Self::Win(moves) => {
                win_in(1).or_else(|| escape(Proof::of_win(solver), left(moves).filter(|&left| left > 0)?))
            }
            Self::WinPiece(moves) => {
                // With no move left and nothing taken, any reply would do, and none explains anything.
                let has_taken = lead(after.position(), solver) > lead(start.position(), solver);
                escape(
                    Proof::of_piece(solver, start.position()),
                    left(moves).filter(|&left| left > 0 || has_taken)?,
                )
            }
            Self::Defend(moves) => (1..=moves.min(LONGEST_REFUTATION)).find_map(win_in),
            Self::SavePiece | Self::Improve => {
                win_in(1).or_else(|| first_of(Proof::of_piece(!solver, start.position()), 1))
            }
            Self::Reach(..) | Self::Push | Self::PushOff => None,
        }
    }
}
