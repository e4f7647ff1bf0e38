//! The ways in which a program loses a game that it has not lost on the board.

use protocol::game::{AnyGame, Reason};
use protocol::phrase;
use protocol::words::{Language, Phrase};
use std::{process::ExitStatus, time::Duration};

/// `printed` is short, and safe to show.
#[derive(Clone, Debug)]
pub enum Fault {
    CannotStart {
        command: String,
        cause: String,
    },
    /// With no status, it closed its output and ran on.
    Ended(Option<ExitStatus>),
    Late {
        limit: Duration,
        printed: String,
    },
    Flood {
        printed: String,
    },
    OutOfTurn {
        printed: String,
    },
    BadMove {
        printed: String,
        why: Phrase,
    },
    Resigned,
}

impl Fault {
    /// How a record gives this ending.
    pub fn reason(&self) -> Reason {
        if matches!(self, Self::Late { .. }) { Reason::Time } else { Reason::Resigned }
    }

    /// What went wrong, and how to mend it.
    pub fn say(&self, language: Language) -> String {
        language.say(&match self {
            Self::CannotStart { command, cause } => {
                phrase!(fault_cannot_start, command = command, cause = cause)
            }
            Self::Ended(Some(status)) if status.success() => phrase!(fault_finished),
            Self::Ended(Some(status)) => phrase!(fault_crashed, status = status),
            Self::Ended(None) => phrase!(fault_closed_output),
            Self::Late { limit, printed } if printed.is_empty() => {
                phrase!(fault_silent, millis = limit.as_millis())
            }
            Self::Late { limit, printed } => {
                phrase!(fault_unfinished_line, millis = limit.as_millis(), printed = printed)
            }
            Self::Flood { printed } => phrase!(fault_flood, printed = printed),
            Self::OutOfTurn { printed } => phrase!(fault_out_of_turn, printed = printed),
            Self::BadMove { printed, why } => {
                phrase!(fault_bad_move, printed = printed, cause = language.say(why))
            }
            Self::Resigned => phrase!(fault_resigned),
        })
    }

    /// The position in which it happened, where that can be the cause. `names` has one entry a seat.
    pub fn position(&self, game: &AnyGame, names: &[String], language: Language) -> Vec<String> {
        let is_relevant = !matches!(self, Self::CannotStart { .. } | Self::Resigned);
        let mover = game.status().turn().filter(|_| is_relevant);
        mover.map_or_default(|seat| {
            let heading = language.say(&phrase!(fault_position, seat = seat));
            [vec![heading], crate::lines::position_text(game, names, language, false)].concat()
        })
    }
}
