//! What a puzzle is about. Each label comes from a rule applied to its first solution, not from a person.

use crate::exercise::{Exercise, Goal};
use crate::replicado::{Board, Colour, Position, Squares};
use crate::{game::Reason, words::Word};
use serde::{Deserialize, Serialize};

const LONG_SLIDE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// The first move pushes nothing.
    Quiet,
    /// The first move pushes a piece, which stays on the board.
    Push,
    /// The first move pushes a piece off.
    PushOff,
    /// The first move goes three squares or more.
    LongSlide,
    /// After the first move of several, two different pieces could be pushed off.
    DoubleThreat,
    /// The solver loses a piece on the way.
    Sacrifice,
    /// The opponent is left with pieces on both boards, but no move.
    Stuck,
}

/// How many of the opponent's pieces the player on turn could push off.
fn victims(position: &Position) -> u32 {
    let mut victims = [Squares::NONE; 2];
    for mv in position.legal_moves() {
        if let Some(push) =
            position.check(mv).ok().and_then(|effect| effect.push).filter(|push| push.to.is_none())
        {
            victims[mv.board as usize] = victims[mv.board as usize] | push.from.into();
        }
    }
    victims[0].len() + victims[1].len()
}

fn pieces(position: &Position, colour: Colour) -> u32 {
    Board::BOTH.into_iter().map(|board| position.pieces(board, colour).len()).sum()
}

impl Theme {
    pub(super) fn of(exercise: &Exercise) -> Vec<Self> {
        let (game, solver) = (exercise.game, exercise.solver());
        // A mistake has many good answers, which share no theme.
        let line = exercise.lines.first().filter(|_| exercise.goal != Goal::Improve);
        let Some(line @ [first, ..]) = line.map(Vec::as_slice) else { return Vec::new() };
        let end = line.iter().fold(game, |game, &mv| game.after(mv));
        let opening = match game.position().check(*first).ok().and_then(|effect| effect.push) {
            None => Self::Quiet,
            Some(push) if push.to.is_some() => Self::Push,
            Some(_) => Self::PushOff,
        };
        let rules = [
            (opening, true),
            (Self::LongSlide, first.count.get() >= LONG_SLIDE),
            (
                Self::DoubleThreat,
                line.len() > 1 && victims(&game.position().after(*first).with_turn(solver)) > 1,
            ),
            (Self::Sacrifice, pieces(end.position(), solver) < pieces(game.position(), solver)),
            (Self::Stuck, end.verdict() == Some((Some(solver), Reason::NoMoves))),
        ];
        rules.into_iter().filter_map(|(theme, applies)| applies.then_some(theme)).collect()
    }

    pub fn name(self) -> Word {
        match self {
            Self::Quiet => Word::theme_quiet,
            Self::Push => Word::theme_push,
            Self::PushOff => Word::theme_push_off,
            Self::LongSlide => Word::theme_long_slide,
            Self::DoubleThreat => Word::theme_double_threat,
            Self::Sacrifice => Word::theme_sacrifice,
            Self::Stuck => Word::theme_stuck,
        }
    }
}
