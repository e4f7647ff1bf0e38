//! How a room was set up, and where it came from.

use crate::model::PlayerId;
use protocol::game::{GameKind, Options};
use protocol::wire::{Clock, TournamentCode};
use protocol::{replicado::Position, room_code::RoomCode};
use serde::{Deserialize, Serialize};
use std::ops::Not;

/// What the creator chose. It is stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub game: GameKind,
    pub options: Options,
    /// Where the game starts, if not as usual. Such a game is not ranked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
    /// Who opened it. They need not sit in it.
    pub host: PlayerId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    #[serde(skip_serializing_if = "Not::not")]
    pub unlisted: bool,
    /// Whether its open seats are only for those who have its code.
    #[serde(skip_serializing_if = "Not::not")]
    pub by_link: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub chat_off: bool,
    #[serde(skip_serializing_if = "Origin::is_player")]
    pub origin: Origin,
    /// The games won by each seat before this rematch.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tally: Vec<u32>,
    #[serde(skip_serializing_if = "is_zero")]
    pub rematches: u32,
    /// The room that follows this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch: Option<RoomCode>,
    /// Whether people met programs in it, which counts for neither. Settled when it ends.
    #[serde(skip_serializing_if = "Not::not")]
    pub mixed: bool,
    /// The server's uptime, in milliseconds, when the game started; until then, when the room opened.
    pub started: u64,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Setup {
    /// Whether it is played at one sitting, against the clock.
    pub fn is_live(&self) -> bool {
        self.clock.is_some_and(|clock| !clock.is_slow())
    }

    pub fn is_slow(&self) -> bool {
        self.clock.is_some_and(Clock::is_slow)
    }

    /// Whether a stranger may be offered a seat in it.
    pub fn is_open_to_all(&self) -> bool {
        !self.unlisted && !self.by_link
    }
}

/// Where a room came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    #[default]
    Player,
    /// Its host wanted to play anyone who wants the same.
    Seek,
    Tournament(TournamentCode),
    /// It goes on from a move of an earlier game.
    Retry,
}

impl Origin {
    pub fn tournament(self) -> Option<TournamentCode> {
        if let Self::Tournament(code) = self { Some(code) } else { None }
    }

    fn is_player(&self) -> bool {
        *self == Self::Player
    }
}
