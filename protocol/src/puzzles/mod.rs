//! Puzzles: the ones that ship with the program, and those made from a player's own mistakes.

mod id;
pub mod shipped;
mod story;
mod themes;

pub use id::{PuzzleId, Wanted};
pub use shipped::{all, daily, numbered, sheet};
pub use story::{Hint, write_moves};
pub use themes::Theme;

use crate::exercise::{Exercise, Goal};
use crate::replicado::{Move, Position, Replicado};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Puzzle {
    #[serde(rename = "puzzle")]
    pub id: PuzzleId,
    /// With the solver on turn.
    pub position: Position,
    /// In Por turnos, the moves that are left, counting those of both players.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plies_left: Option<u16>,
    #[serde(flatten)]
    pub goal: Goal,
    /// The solver's moves to the win, where that is the goal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub win_in: Option<u8>,
    /// The solver's moves, with the most stubborn reply between each two.
    pub solution: Vec<Move>,
    /// The other solutions, but for those that differ only in a twin or in a last move that meets the goal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub alternatives: Vec<Vec<Move>>,
    /// A mistake has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<i32>,
    pub themes: Vec<Theme>,
    /// The mistake, in a puzzle made from one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<Move>,
}

impl Puzzle {
    /// The first of the exercise's lines is the one to show.
    pub fn new(id: PuzzleId, exercise: Exercise, plies_left: Option<u16>) -> Self {
        let (themes, Exercise { game, goal, lines }) = (Theme::of(&exercise), exercise);
        let mut lines = lines.into_iter();
        Self {
            id,
            position: *game.position(),
            plies_left,
            goal,
            win_in: if let Goal::Win(moves) = goal { Some(moves) } else { None },
            solution: lines.next().unwrap_or_default(),
            alternatives: lines.collect(),
            rating: None,
            themes,
            played: None,
        }
    }

    pub fn game(&self) -> Replicado {
        Replicado::from_position(self.position, self.plies_left)
    }

    /// The rating to aim at next for a visitor, who has none: higher after a right first try, lower after a miss.
    pub fn rating_to_follow(&self, result: Option<bool>) -> Option<i32> {
        Some(self.rating?.saturating_add(result.map_or(60, |is_right| if is_right { 160 } else { -60 })))
    }

    pub fn exercise(&self) -> Exercise {
        let lines = [&self.solution].into_iter().chain(&self.alternatives).cloned().collect();
        Exercise { game: self.game(), goal: self.goal, lines }
    }
}
