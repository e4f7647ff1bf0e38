//! A tournament as it is asked for and as everyone is told of it.

use super::{Clock, RoomStatus, is_default};
use crate::game::{GameKind, Options, Seat};
use crate::player::marked_aliases;
use crate::{phrase, room_code::RoomCode, text::excerpt, words::Phrase};
use serde::{Deserialize, Serialize};

/// Tournaments are named as rooms are, and apart from them.
pub type TournamentCode = RoomCode;

pub fn read_tournament_code(text: &str) -> Result<TournamentCode, Phrase> {
    text.parse().map_err(|_| phrase!(no_such_tournament, tournament = excerpt(text.trim())))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum System {
    #[default]
    Swiss,
    RoundRobin,
    Arena,
}

/// Which accounts may enter. The organiser can add the built-in levels to any tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Takes {
    People,
    Programs,
    #[default]
    Both,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Organise {
    pub name: String,
    pub game: GameKind,
    pub options: Option<Options>,
    pub clock: Clock,
    pub system: System,
    /// Left out, it suits the number of players.
    pub rounds: Option<i64>,
    /// The length of an arena.
    pub minutes: Option<i64>,
    /// The seconds between rounds, or between one's games in an arena.
    pub pause: Option<i64>,
    /// Whether each pairing is two games, with the seats swapped.
    #[serde(default, skip_serializing_if = "is_default")]
    pub double: bool,
    /// Keeps it for one of the host's groups.
    pub group: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub takes: Takes,
}

/// A tournament as a list shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TournamentInfo {
    pub tournament: TournamentCode,
    pub name: String,
    pub organiser: String,
    pub game: GameKind,
    pub options: Options,
    pub clock: Clock,
    pub system: System,
    pub status: RoomStatus,
    /// How many are in its standings.
    pub entrants: usize,
    /// The last round paired, from 1.
    pub round: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u32>,
    pub pause: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub double: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub takes: Takes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TournamentState {
    #[serde(flatten)]
    pub info: TournamentInfo,
    pub standings: Vec<Placing>,
    /// In the order they were made.
    pub pairings: Vec<PairingInfo>,
    /// How many pairings there are, those left out included.
    pub total: usize,
    /// Whether the organiser keeps the next round from being paired.
    #[serde(default, skip_serializing_if = "is_default")]
    pub held: bool,
    /// The milliseconds until the next round, during a pause.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_in: Option<u64>,
    /// The milliseconds that an arena has left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ends_in: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
}

/// Why a tournament is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Its rounds were played, or its time ran out.
    Completed,
    /// By its organiser or the host.
    Stopped,
    TooFewPlayers,
    /// Another round would break the rules of pairing.
    NoPairings,
    /// Nothing happened in it for a long time.
    Expired,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Participation {
    #[default]
    Active,
    /// Never moved in a game. Entering again ends the pause.
    Paused,
    Withdrawn,
    /// By the organiser, or by a ban.
    Removed,
}

/// A row of the standings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Placing {
    /// From 1. Those whom nothing parts have the same.
    pub place: usize,
    pub alias: String,
    pub points: f64,
    pub buchholz: f64,
    pub sonneborn_berger: f64,
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    pub state: Participation,
    pub online: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub program: bool,
}

marked_aliases!(Placing);

/// One game of a tournament, or a bye.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PairingInfo {
    /// From 1, through the whole tournament.
    pub number: usize,
    pub round: u32,
    /// One alias for a bye.
    pub seats: Vec<String>,
    pub room: Option<RoomCode>,
    pub result: Option<Award>,
    /// The seats of programs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub programs: Vec<Seat>,
}

/// What a pairing gave: a point to its winner, or half to each for a draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Award {
    pub winners: Vec<Seat>,
    pub reason: Grounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Grounds {
    Played,
    /// The loser never moved, or had left the tournament.
    Forfeit,
    Bye,
    /// Set by the organiser.
    Adjudicated,
    /// It counts for nobody.
    Abandoned,
}
