//! What the host is told of pupils. None of it reaches anyone else.

use super::Secret;
use crate::game::GameKind;
use serde::{Deserialize, Serialize};

/// A row of a class list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Pupil {
    /// Where it stands in the list, to name it in a refusal.
    #[serde(default)]
    pub row: String,
    pub name: String,
    pub age: i64,
    pub alias: Option<String>,
    pub group: Option<String>,
}

/// What a pupil logs in with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LoginCard {
    pub alias: String,
    pub name: String,
    pub group: Option<String>,
    /// Null for a player who has a password of their own instead.
    pub password: Option<Secret>,
}

/// A tournament's standings, or else the ranking of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ResultsQuery {
    pub tournament: Option<String>,
    pub game: Option<GameKind>,
    pub group: Option<String>,
    /// The first and the last day that count, as `2027-01-31`, in the server's time zone.
    pub since: Option<String>,
    pub until: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ResultRow {
    pub place: usize,
    pub alias: String,
    pub name: String,
    pub group: Option<String>,
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    pub points: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub buchholz: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sonneborn_berger: Option<f64>,
}
