//! What a player who has been away needs to know.

use super::{CalledOff, Clock, RoomInfo, is_default};
use crate::game::Outcome;
use crate::words::{Phrase, span};
use crate::{phrase, room_code::RoomCode};
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct News {
    /// The player's unfinished rooms: challenges first, then where it is their turn, the most urgent first.
    pub games: Vec<OwnGame>,
    /// What they have not seen, newest first.
    pub missed: Vec<Missed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct OwnGame {
    #[serde(flatten)]
    pub info: RoomInfo,
    pub host: String,
    /// It waits for the player to accept.
    #[serde(default, skip_serializing_if = "is_default")]
    pub challenge: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub your_turn: bool,
    /// The milliseconds that the seat on turn has left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left: Option<u64>,
}

/// A room in which something happened that the player has not seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Missed {
    #[serde(flatten)]
    pub info: RoomInfo,
    /// How it ended, if that is the news.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Outcome>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub called_off: Option<CalledOff>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<ChatLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ChatLine {
    pub alias: String,
    pub text: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spectator: bool,
}

/// The lines that a room has kept for its players, oldest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ChatLog {
    pub room: RoomCode,
    pub lines: Vec<ChatLine>,
}

impl OwnGame {
    /// What the player is asked to do there, if anything.
    pub fn call(&self) -> Option<Phrase> {
        if self.challenge {
            return Some(phrase!(web_challenges_you, alias = self.info.label_of(&self.host)));
        }
        // Seconds would be out of date before they were read.
        let left = self.left.filter(|_| self.info.clock.is_some_and(Clock::is_slow));
        self.your_turn.then(|| your_turn_with(left.map(Duration::from_millis)))
    }
}

/// "Your turn", with the time that is left for it.
pub fn your_turn_with(left: Option<Duration>) -> Phrase {
    match left.map(span) {
        Some((count, unit)) => phrase!(call_your_turn_within, count = count, unit = unit),
        None => phrase!(web_your_turn),
    }
}

impl ChatLine {
    pub fn narrate(&self) -> Phrase {
        let Self { alias, text, spectator } = self;
        if *spectator {
            phrase!(chat_from_spectator, player = alias, text = text)
        } else {
            phrase!(chat_line, player = alias, text = text)
        }
    }
}

impl Missed {
    /// How the room ended, and what was said. `names` has one entry a seat.
    pub fn narrate(&self, names: &[String]) -> Vec<Phrase> {
        let ending = self.result.as_ref().map(|result| match self.called_off {
            Some(why) => why.narrate(names),
            None => result.narrate(names),
        });
        ending.into_iter().chain(self.lines.iter().map(ChatLine::narrate)).collect()
    }
}
