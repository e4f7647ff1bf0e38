//! What the server says.

use super::{ChatLog, Invitation, News, Played, Refusal, RoomInfo, Secret, Snapshot, is_default};
use super::{LoginCard, ResultRow, TournamentInfo, TournamentState};
use crate::game::{GameKind, Options, Outcome, Seat};
use crate::player::{Bot, marked_aliases, marked_seats};
use crate::review::{Candidate, Review};
use crate::{replicado::Position, room_code::RoomCode, words::Phrase};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    Pong,
    /// The request was carried out, and there is nothing to add.
    Ok,
    Error(Refusal),
    Welcome(Welcome),
    /// This connection is no longer signed in: its token was revoked, or its player banned.
    SignedOut {
        #[serde(default)]
        cause: Revocation,
    },
    /// Signs another device in, once, within so many seconds.
    Pass {
        pass: Secret,
        seconds: u64,
    },
    News(News),
    /// The server is stopping. Games go on when it is back.
    Closing,

    Players {
        players: Vec<PlayerInfo>,
        total: usize,
    },
    Rooms {
        rooms: Vec<RoomInfo>,
        total: usize,
    },
    Ranking(RankingPage),
    Profile(Profile),
    History {
        alias: String,
        games: Vec<GameSummary>,
        total: usize,
    },

    Room(Box<Snapshot>),
    Played(Played),
    Legal {
        room: RoomCode,
        ply: u32,
        moves: Vec<String>,
    },
    Chat {
        room: RoomCode,
        alias: String,
        text: String,
        #[serde(default, skip_serializing_if = "is_default")]
        spectator: bool,
    },

    ChatLog(ChatLog),

    /// A good move after `ply` moves. The game may have gone on since.
    Hint {
        room: RoomCode,
        ply: u32,
        #[serde(rename = "move")]
        text: String,
    },
    /// How many positions of a review are done. It has no `id`, because the reply is still to come.
    Reviewing {
        room: RoomCode,
        done: usize,
        total: usize,
    },
    Review {
        room: RoomCode,
        #[serde(flatten)]
        review: Review,
    },
    /// The engine's best moves in a position, the best first. There are none if the game is over.
    Analysis {
        position: Position,
        best: Vec<Candidate>,
    },

    Tournament(Box<TournamentState>),
    Tournaments {
        tournaments: Vec<TournamentInfo>,
    },
    Puzzle(Box<super::Posed>),
    Tried(super::Tried),
    Progress(Box<super::Progress>),

    Accounts {
        accounts: Vec<Account>,
        total: usize,
    },
    Password {
        alias: String,
        password: Secret,
    },
    Invitation(Invitation),
    Guests {
        playing: usize,
        /// Those who have an unfinished game or a challenge with another person.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pending: Vec<String>,
    },
    HostLink {
        url: Secret,
        /// For how long it works.
        minutes: u64,
    },
    Cards {
        cards: Vec<LoginCard>,
        /// How many of them an import has just made.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        added: Option<usize>,
    },
    Results {
        results: Vec<ResultRow>,
    },
    Games {
        /// The records, one after another.
        lines: Vec<String>,
        /// The `offset` of the rest, if there is more.
        next: Option<usize>,
    },

    /// Sent by a later version.
    #[serde(other)]
    #[cfg_attr(test, schemars(skip))]
    Unknown,
}

/// Why a token stopped working.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Revocation {
    #[default]
    LoggedOut,
    PasswordChanged,
    /// The host gave the player a new password.
    Reset,
    Banned,
    Erased,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Welcome {
    pub alias: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<Secret>,
    /// The player's unfinished rooms.
    pub rooms: Vec<RoomCode>,
    pub has_password: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub program: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PlayerInfo {
    pub alias: String,
    pub online: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub program: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RankingPage {
    pub game: GameKind,
    pub rows: Vec<RankingRow>,
    pub total: usize,
    /// The asker's own row, wherever it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub you: Option<RankingRow>,
    /// Whether it is the programs' ranking.
    #[serde(default, skip_serializing_if = "is_default")]
    pub programs: bool,
}

impl RankingPage {
    pub fn has_provisional(&self) -> bool {
        self.rows.iter().any(|row| row.provisional)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RankingRow {
    /// From 1.
    pub place: usize,
    pub alias: String,
    pub games: u32,
    pub wins: u32,
    /// Glicko-2, once the player has played a rated game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<i32>,
    /// Whether the rating rests on too few recent games to be trusted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub provisional: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub program: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Profile {
    pub alias: String,
    pub online: bool,
    /// Only in the player's own profile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub age: Option<u8>,
    /// One entry for each game.
    pub totals: Vec<Score>,
    /// This player's score in the games shared with the asker.
    pub head_to_head: Vec<Score>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub program: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Score {
    pub game: GameKind,
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<i32>,
    /// Whether the rating rests on too few recent games to be trusted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub provisional: bool,
}

/// A finished game in a player's history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct GameSummary {
    pub room: RoomCode,
    pub game: GameKind,
    pub options: Options,
    /// Where the game starts, if not as usual. Such a game is not ranked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
    /// An alias or bot for each seat.
    pub seats: Vec<String>,
    pub result: Outcome,
    /// In UTC: `2027-01-02T18:30:00Z`.
    pub ended: String,
    /// Whether the host took its result out of all totals and ratings.
    #[serde(default, skip_serializing_if = "is_default")]
    pub void: bool,
    /// The seats of programs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub programs: Vec<Seat>,
}

impl GameSummary {
    /// The game and its options in a few words.
    pub fn describe(&self) -> Phrase {
        self.game.describe_at(&self.options, self.position)
    }

    /// What each seat's player is called.
    pub fn names(&self) -> Vec<String> {
        marked_seats(&self.seats, &self.programs)
    }

    /// Only such games count in the totals.
    pub fn is_between_people(&self) -> bool {
        self.seats.iter().filter(|name| !Bot::is_meant_by(name)).count() > 1
    }

    pub fn was_won_by(&self, alias: &str) -> bool {
        self.result.winners.iter().any(|&seat| self.seats.get(seat).is_some_and(|winner| winner == alias))
    }
}

/// A player as the host sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Account {
    pub alias: String,
    pub name: String,
    pub age: u8,
    pub has_password: bool,
    pub banned: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub program: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub online: bool,
    /// The rooms of their games under way.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub playing: Vec<RoomCode>,
}

marked_aliases!(PlayerInfo, RankingRow, Profile, Account);
