//! The `error` message.

use crate::words::{Args, Key, Language, Phrase};
use serde::{Deserialize, Serialize};

/// The kind of a refusal, for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Code {
    BadRequest,
    Unauthorized,
    AliasTaken,
    NotFound,
    RoomFull,
    NotSeated,
    NotYourTurn,
    Stale,
    UnreadableMove,
    IllegalMove,
    GameOver,
    RateLimited,
    Unavailable,
    /// Sent by a later version.
    #[serde(other)]
    #[cfg_attr(test, schemars(skip))]
    Unknown,
}

impl Code {
    pub fn because(self, why: Phrase) -> Refusal {
        Refusal {
            code: self,
            reason: why.key().name().to_owned(),
            args: why.into_args(),
            message: String::new(),
            retry_after: None,
        }
    }
}

/// Why a request changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Refusal {
    pub code: Code,
    /// The exact cause, which is also the key of its message.
    #[serde(default)]
    pub reason: String,
    #[serde(default, skip_serializing_if = "Args::is_empty")]
    pub args: Args,
    /// The cause in words. The server fills it in as it sends.
    pub message: String,
    /// In seconds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u64>,
}

impl Refusal {
    pub fn is(&self, reason: Key) -> bool {
        self.reason == reason.name()
    }

    /// Whether the request came too fast to be read, and so can be sent again as it is.
    pub fn asks_to_slow_down(&self) -> bool {
        self.is(Key::too_many_messages)
    }

    /// The cause in `language`, or as the server put it if this version has no words for it.
    pub fn say(&self, language: Language) -> String {
        language.look_up(&self.reason, &self.args).unwrap_or_else(|| self.message.clone())
    }
}

/// Anything malformed or out of range is a bad request.
impl From<Phrase> for Refusal {
    fn from(why: Phrase) -> Self {
        Code::BadRequest.because(why)
    }
}
