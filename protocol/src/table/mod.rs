//! What a table shows and allows, decided once. The terminal and the browser only draw it.

mod actions;
mod notices;
mod seats;
mod time;

pub use actions::Action;
pub use notices::Notice;
pub use seats::{Remark, SeatLine};
pub use time::{CLOCK_PRESETS, clock_text, long_wait};

use crate::game::{Outcome, Seat};
use crate::wire::{RoomStatus, SeatInfo, Snapshot};
use crate::{phrase, words::Phrase};
use std::time::Duration;

/// A room as one screen sees it. Nothing here reads the room's moves, so it costs the same at any length.
#[derive(Clone, Copy)]
pub struct TableView<'a> {
    pub room: &'a Snapshot,
    /// What each seat's player is called.
    pub names: &'a [String],
    /// The aliases of those at the screen, the one who is signed in first. A stranger has none.
    pub viewers: &'a [String],
    /// How long ago `room` was true. Clocks and countdowns have run on since.
    pub age: Duration,
}

/// The one thing to say of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Headline {
    /// The viewer is asked to take this seat.
    Challenge(Seat),
    /// The viewer has no seat, and could take one.
    Invitation,
    Waiting,
    YourTurn(Seat),
    TheirTurn(Seat),
    /// Who won and why, or why the room was called off.
    Ended(Phrase),
}

/// The number by which people know the move that follows `earlier` others. Each player's moves count,
/// as they do in a record.
pub fn move_number(earlier: usize) -> usize {
    earlier.saturating_add(1)
}

impl<'a> TableView<'a> {
    pub fn headline(self) -> Headline {
        let room = self.room;
        if let Some(result) = &room.result {
            let called_off =
                room.called_off.map(|why| match why.seat.filter(|_| room.tournament.is_some()) {
                    Some(seat) => phrase!(tournament_game_forfeited, player = self.name(seat)),
                    None => why.narrate(self.names),
                });
            return Headline::Ended(called_off.unwrap_or_else(|| self.outcome(result)));
        }
        match (room.turn, self.seat()) {
            (Some(turn), _) if self.is_ours(turn) => Headline::YourTurn(turn),
            (Some(turn), _) => Headline::TheirTurn(turn),
            (None, Some(seat)) if self.is_challenge() => Headline::Challenge(seat),
            (None, None) if self.has_open_seat() => Headline::Invitation,
            (None, _) => Headline::Waiting,
        }
    }

    /// A game that went on without some of its players also says so, since one of them may have most points.
    fn outcome(self, result: &Outcome) -> Phrase {
        let out = self.seats().filter(|&seat| self.sitter(seat).is_some_and(|sitter| sitter.out));
        let out: Vec<_> = out.map(|seat| self.name(seat)).collect();
        if out.is_empty() || !result.reason.is_by_the_rules() {
            return result.narrate(self.names);
        }
        let winners: Vec<_> = result.winners.iter().map(|&seat| self.name(seat)).collect();
        phrase!(
            outcome_without,
            count = winners.len(),
            winners = winners.join(", "),
            reason = result.reason,
            out = out.join(", ")
        )
    }

    /// The headline in a few words, for a screen with one player at it.
    pub fn title(self) -> Phrase {
        match self.headline() {
            Headline::Challenge(_) => phrase!(web_challenges_you, alias = self.room.host_label()),
            Headline::Invitation => phrase!(web_invites_you, alias = self.room.host_label()),
            Headline::Waiting => phrase!(web_waiting),
            Headline::YourTurn(_) => phrase!(web_your_turn),
            Headline::TheirTurn(seat) => phrase!(web_turn_of, player = self.name(seat)),
            Headline::Ended(how) => how,
        }
    }

    pub fn name(self, seat: Seat) -> &'a str {
        self.names.get(seat).map_or("?", String::as_str)
    }

    pub fn seats(self) -> std::ops::Range<Seat> {
        0..self.names.len()
    }

    pub fn sitter(self, seat: Seat) -> Option<&'a SeatInfo> {
        self.room.info.seats.get(seat)?.as_ref()
    }

    /// The seat of the one who is signed in, taken or only reserved.
    pub fn seat(self) -> Option<Seat> {
        self.room.info.seat_of(self.viewers.first()?)
    }

    fn is_at_screen(self, seat: Seat) -> bool {
        self.sitter(seat).is_some_and(|sitter| self.viewers.contains(&sitter.alias))
    }

    /// Whether `seat` is played from this screen.
    pub fn is_ours(self, seat: Seat) -> bool {
        self.is_at_screen(seat) && self.sitter(seat).is_some_and(|sitter| !sitter.out)
    }

    /// Whether someone at the screen has a seat in a game under way, and has not given it up.
    pub fn is_playing(self) -> bool {
        self.room.info.status == RoomStatus::Playing && self.seats().any(|seat| self.is_ours(seat))
    }

    pub fn is_our_turn(self) -> bool {
        self.room.turn.is_some_and(|seat| self.is_ours(seat))
    }

    /// Whether the room waits for the viewer to accept.
    pub fn is_challenge(self) -> bool {
        let own = self.seat().and_then(|seat| self.sitter(seat));
        self.room.result.is_none() && own.is_some_and(|sitter| sitter.invited)
    }

    pub fn awaits_viewer(self) -> bool {
        self.is_challenge() || self.is_our_turn()
    }

    pub fn is_host(self) -> bool {
        self.viewers.first() == Some(&self.room.host)
    }

    pub fn has_open_seat(self) -> bool {
        self.room.info.seats.contains(&None)
    }

    /// Whether every seat was taken, so that there is a game to show.
    pub fn has_started(self) -> bool {
        let is_taken = |seat| self.sitter(seat).is_some_and(|sitter| !sitter.invited);
        self.room.info.status != RoomStatus::Waiting && self.seats().all(is_taken)
    }
}
