//! A tournament as a value: how it was set up, who is in it, and every pairing so far.
//!
//! Time is passed in, as the server's uptime in milliseconds. What is due next follows from the value
//! alone, so a tournament that is loaded after a crash goes on where it was.

mod arena;
mod directing;
mod pairing;
mod round_robin;
mod schedule;
mod setup;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

pub use setup::Setup;
pub use standings::Line;

use super::PlayerId;
use protocol::game::Seat;
use protocol::wire::{Ending, Grounds, Participation, RoomStatus, TournamentCode};
use protocol::{player::Bot, room_code::RoomCode};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// Who can be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Competitor {
    Player(PlayerId),
    Bot(Bot),
}

impl Competitor {
    pub fn player(self) -> Option<PlayerId> {
        if let Self::Player(id) = self { Some(id) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub who: Competitor,
    /// As it was on entering.
    pub rating: i32,
    pub state: Participation,
}

/// A place in [`Head::entrants`], which from the start on is only ever added to.
pub type Slot = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub winner: Option<Seat>,
    pub grounds: Grounds,
    pub at: u64,
}

/// One game, or a bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub round: u32,
    pub first: Slot,
    /// `None` for a bye.
    pub second: Option<Slot>,
    pub room: Option<RoomCode>,
    pub decision: Option<Decision>,
}

impl Pairing {
    /// By seat.
    pub fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        [self.first].into_iter().chain(self.second)
    }

    pub fn is_in_play(&self) -> bool {
        self.room.is_some() && self.decision.is_none()
    }
}

/// All but the pairings. It is stored as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub setup: Setup,
    /// By rating once it has started, and then those who came late.
    pub entrants: Vec<Entrant>,
    pub held: bool,
    /// When someone last entered, left or directed it.
    pub touched: u64,
    pub started: Option<u64>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub code: TournamentCode,
    pub head: Head,
    pub pairings: Vec<Pairing>,
}

impl Tournament {
    pub fn new(code: TournamentCode, setup: Setup, now: u64) -> Self {
        let head =
            Head { setup, entrants: Vec::new(), held: false, touched: now, started: None, ending: None };
        Self { code, head, pairings: Vec::new() }
    }

    pub fn status(&self) -> RoomStatus {
        match (self.head.ending, self.head.started) {
            (Some(_), _) => RoomStatus::Over,
            (None, Some(_)) => RoomStatus::Playing,
            (None, None) => RoomStatus::Waiting,
        }
    }

    /// The last round paired, or 0.
    pub fn round(&self) -> u32 {
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }

    pub fn slot_of(&self, who: Competitor) -> Option<Slot> {
        self.head.entrants.iter().position(|entrant| entrant.who == who)
    }

    fn is_active(&self, slot: Slot) -> bool {
        self.head.entrants[slot].state == Participation::Active
    }

    fn active(&self) -> impl Iterator<Item = Slot> {
        (0..self.head.entrants.len()).filter(|&slot| self.is_active(slot))
    }

    /// The places in `pairings` of those with no result yet.
    pub fn undecided(&self) -> impl Iterator<Item = usize> {
        (0..self.pairings.len()).filter(|&index| self.pairings[index].decision.is_none())
    }

    /// The games in play, by their rooms.
    pub fn rooms_in_play(&self) -> HashMap<RoomCode, usize> {
        self.undecided().filter_map(|index| Some((self.pairings[index].room?, index))).collect()
    }
}
