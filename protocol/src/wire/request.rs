//! What a client asks.
//!
//! Text that a person typed stays a `String` here, so that the server can refuse it with the right
//! code and words rather than as malformed JSON.

use super::{Clock, Organise, Pupil, ResultsQuery, is_default};
use crate::game::{GameKind, Options, Seat};
use crate::player::Bot;
use crate::puzzles::PuzzleId;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Ping,

    Register(Register),
    Login {
        alias: String,
        password: Secret,
    },
    Resume {
        token: Secret,
    },
    /// Revokes this connection's token.
    Logout,
    /// Sets the password and revokes every token. `current` is needed if there is one.
    Password {
        password: Secret,
        current: Option<Secret>,
    },

    /// Asks for a pass with which another device signs in as this player.
    Pass,
    Redeem {
        pass: Secret,
    },

    /// The sender's games, and what they missed. With a `token` it is that player's, and nobody signs in.
    News {
        token: Option<Secret>,
    },
    /// Marks what was missed in a room as seen, or in every room.
    Seen {
        room: Option<String>,
    },

    Players {
        /// Only those who are connected.
        #[serde(default)]
        online: bool,
        #[serde(flatten)]
        page: Page,
    },
    Rooms(Page),
    Ranking(RankingQuery),
    Profile {
        alias: String,
    },
    History {
        alias: String,
        #[serde(flatten)]
        page: Page,
    },

    /// Asks for a list now, and again whenever it changes. It replaces any earlier one of its kind.
    Subscribe(Topic),
    Unsubscribe(Topic),

    Create(Create),
    /// Joins someone who wants the same game, or waits for them.
    Seek {
        game: GameKind,
        options: Option<Options>,
        clock: Option<Clock>,
    },
    Join(RoomRef),
    /// Turns down a challenge, or leaves a room only if it is still waiting.
    Decline {
        room: String,
    },
    /// Seats bots in the empty seats of the sender's waiting room.
    Fill {
        room: String,
        bot: Option<Bot>,
    },
    Rematch {
        room: String,
    },

    Watch(RoomRef),
    Unwatch {
        room: String,
    },
    Play(Play),
    /// Lists the legal moves.
    Legal {
        room: String,
    },
    /// Makes the players who are away forfeit.
    Claim {
        room: String,
    },

    /// Asks for a good move, on the sender's turn against a bot.
    Hint {
        room: String,
    },
    /// Asks what the engine makes of a finished game.
    Review {
        room: String,
    },
    /// Asks for the best moves in a position of Replicado.
    Analyse {
        position: String,
        /// In Por turnos, the moves that are left, counting those of both players.
        plies_left: Option<i64>,
    },
    /// Opens a game against a bot that starts with the first `ply` moves of `room` already played.
    Retry {
        room: String,
        ply: u32,
        bot: Option<Bot>,
    },

    /// Asks for a puzzle: `next` unless `puzzle` is `daily`, `mistakes` or the name of one.
    Puzzle {
        puzzle: Option<String>,
        /// The one that the sender is leaving.
        after: Option<PuzzleId>,
        /// For a visitor, the rating to aim at.
        near: Option<i32>,
    },
    /// Hands in the sender's own moves in a puzzle. Too few to solve it are a miss.
    Solve {
        puzzle: PuzzleId,
        moves: Vec<String>,
    },
    Progress {
        alias: String,
    },

    Chat {
        room: String,
        text: String,
    },
    /// Turns chat on or off in a room that the sender created.
    AllowChat {
        room: String,
        on: bool,
    },
    Mute {
        alias: String,
        on: bool,
    },

    Organise(Organise),
    /// Those that are not over, then the latest that are.
    Tournaments,
    Tournament {
        tournament: String,
        /// How many pairings to leave out at the start. Without it, the reply has the latest.
        offset: Option<usize>,
    },
    /// With `alias`, the organiser lets back in someone whom they removed.
    Enter {
        tournament: String,
        alias: Option<String>,
    },
    /// With `alias`, the organiser removes someone.
    Withdraw {
        tournament: String,
        alias: Option<String>,
    },
    Start {
        tournament: String,
    },
    /// Keeps the next round from being paired, or lets it be.
    Hold {
        tournament: String,
        on: bool,
    },
    /// Sets the result of a pairing. No winners is a draw.
    Adjudicate {
        tournament: String,
        number: usize,
        winners: Vec<Seat>,
    },
    End {
        tournament: String,
    },

    /// `key` is in the data folder, so only the host has it.
    Admin {
        key: Secret,
        command: Admin,
    },
}

/// A token or password, which `Debug` does not show.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Secret(pub String);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(…)")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Register {
    pub alias: String,
    pub name: String,
    pub age: i64,
    pub password: Option<Secret>,
    /// A fresh version-4 UUID, which makes the request safe to repeat.
    pub token: Option<Secret>,
    /// Needed where the host asks for one.
    pub join_code: Option<Secret>,
    /// Makes the account that of a program, for good.
    #[serde(default, skip_serializing_if = "is_default")]
    pub program: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Page {
    pub offset: Option<i64>,
    pub limit: Option<i64>,
}

/// Something that can be followed live.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "topic", rename_all = "snake_case")]
pub enum Topic {
    Rooms(Page),
    /// The players who are connected.
    Online(Page),
    Ranking(RankingQuery),
    Tournaments,
    Tournament {
        tournament: super::TournamentCode,
    },
}

impl Topic {
    /// A connection follows one topic of each kind.
    pub fn is_of_a_kind_with(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RankingQuery {
    pub game: Option<GameKind>,
    pub order: Option<RankingOrder>,
    /// Asks for the programs' ranking in place of the people's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub programs: bool,
    #[serde(flatten)]
    pub page: Page,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum RankingOrder {
    #[default]
    Wins,
    Rating,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Create {
    pub game: GameKind,
    pub options: Option<Options>,
    /// Where a game of Replicado starts, if not as usual. Such a game is not ranked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    /// One entry a seat: an alias, a bot, or `None` for anyone.
    pub seats: Option<Vec<Option<String>>>,
    pub clock: Option<Clock>,
    /// Reachable only by its code.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unlisted: bool,
    /// Its open seats are for those who have its code. Once it starts, it is listed like any other.
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_link: bool,
    /// On unless `false`.
    pub chat: Option<bool>,
}

/// A room, by its code or by the alias of someone in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RoomRef {
    pub room: Option<String>,
    pub alias: Option<String>,
}

impl RoomRef {
    pub fn code(code: impl ToString) -> Self {
        Self { room: Some(code.to_string()), alias: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Play {
    pub room: String,
    #[serde(rename = "move")]
    pub text: String,
    /// The number of moves that the sender has seen.
    pub ply: Option<u32>,
    /// The number of takebacks that the sender has seen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub takebacks: Option<u32>,
}

/// What only the host may do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Admin {
    /// Lists the players with their personal data.
    Players(Page),
    /// Gives a player a new password and revokes their tokens.
    Reset {
        alias: String,
    },
    Ban {
        alias: String,
        on: bool,
    },
    /// Removes a player's name, age, alias and access. Their games remain.
    Erase {
        alias: String,
    },
    /// Takes a finished game out of all totals and ratings, for good.
    Void {
        room: String,
    },
    /// Opens the server to other machines, if it is not yet, and tells how to reach it.
    Invite {
        /// Whether to open it to other networks too, through a relay and the router.
        #[serde(default)]
        anywhere: bool,
    },
    /// Counts the players on other machines who are in an unfinished game.
    Guests,
    /// Makes a link that gives the host's pages to the first player who opens it.
    Link,
    /// Takes the host's pages away from a player.
    Dismiss {
        alias: String,
    },
    /// Makes the accounts of a class. A list too long for one message is sent in parts, all but the
    /// last with `more`.
    Import {
        pupils: Vec<Pupil>,
        #[serde(default)]
        more: bool,
    },
    Cards {
        group: Option<String>,
    },
    /// Gives a player a new login card and revokes their tokens.
    Card {
        alias: String,
    },
    /// Lists the players who are connected, with their personal data and their games.
    Online,
    /// Enters a whole group in a tournament, or only those of it who are `online`.
    Enter {
        tournament: String,
        group: String,
        #[serde(default)]
        online: bool,
    },
    /// Says whether players share computers.
    Shared {
        on: bool,
    },
    Results(ResultsQuery),
    /// The records of a tournament's games.
    Games {
        tournament: String,
        #[serde(default)]
        offset: usize,
    },
}
