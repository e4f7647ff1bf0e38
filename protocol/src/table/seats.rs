//! What is said of each seat.

use super::TableView;
use crate::game::Seat;
use crate::{phrase, player::Bot, words::Phrase};
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatLine<'a> {
    pub seat: Seat,
    /// `None` while the seat is open.
    pub player: Option<&'a str>,
    pub remark: Option<Remark>,
    /// The games won in a run of rematches, this one included once it ends.
    pub tally: Option<u32>,
    pub clock: Option<Duration>,
    pub is_ticking: bool,
    pub is_on_turn: bool,
    pub has_won: bool,
}

/// Why a seat's player is not simply there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Open,
    Invited,
    Out,
    Away,
    /// Away, with a bot moving for them until they return.
    StoodIn,
    /// Banned or erased.
    Gone,
}

impl Remark {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Open => phrase!(seat_is_open),
            Self::Invited => phrase!(seat_is_invited),
            Self::Out => phrase!(seat_is_out),
            Self::Away => phrase!(seat_is_away),
            Self::Gone => phrase!(seat_is_gone),
            Self::StoodIn => phrase!(seat_is_stood_in),
        }
    }
}

impl<'a> TableView<'a> {
    pub fn seat_lines(self) -> impl Iterator<Item = SeatLine<'a>> {
        self.seats().map(move |seat| {
            let has_won = self.room.result.as_ref().is_some_and(|result| result.winners.contains(&seat));
            SeatLine {
                seat,
                player: self.sitter(seat).map(|_| self.name(seat)),
                remark: self.remark(seat),
                tally: self.room.tally.get(seat).map(|wins| wins.saturating_add(has_won.into())),
                clock: self.clock(seat),
                is_ticking: self.is_ticking(seat),
                is_on_turn: self.room.turn == Some(seat),
                has_won,
            }
        })
    }

    pub fn remark(self, seat: Seat) -> Option<Remark> {
        match self.sitter(seat) {
            None => Some(Remark::Open),
            Some(sitter) if sitter.gone => Some(Remark::Gone),
            Some(_) if self.room.result.is_some() => None,
            Some(sitter) if sitter.invited => Some(Remark::Invited),
            Some(sitter) if sitter.out => Some(Remark::Out),
            // Whoever is looking is there, even if the server has yet to see them connect.
            Some(_) if self.is_at_screen(seat) => None,
            Some(sitter) if sitter.stand_in => Some(Remark::StoodIn),
            Some(sitter) => (!sitter.online).then_some(Remark::Away),
        }
    }

    pub fn is_bot(self, seat: Seat) -> bool {
        self.sitter(seat).is_some_and(|sitter| Bot::is_meant_by(&sitter.alias))
    }

    /// Whether the viewer has a seat, and shares the table with no person at another screen.
    pub fn is_alone(self) -> bool {
        self.seat().is_some() && self.seats().all(|seat| self.is_bot(seat) || self.is_at_screen(seat))
    }
}
