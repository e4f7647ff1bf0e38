//! The messages of the WebSocket protocol: one JSON object a frame, tagged by `type`.

mod invitation;
mod refusal;
mod reply;
mod request;
mod room;
#[cfg(test)]
mod schema;

pub use invitation::{Invitation, Reach};
pub use refusal::{Code, Refusal};
pub use reply::{Account, GameSummary, PlayerInfo, Profile, RankingPage, RankingRow, Reply, Score, Welcome};
pub use request::{
    Admin, Create, Page, Play, RankingOrder, RankingQuery, Register, Request, RoomRef, Secret, Topic,
};
pub use room::{CalledOff, Cause, Claim, Clock, Played, RoomInfo, RoomStatus, SeatInfo, Snapshot};

use serde::{Deserialize, Serialize};

/// A message with the `id` that ties a request to its direct reply.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "{T}Frame"))]
pub struct Envelope<T> {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<i64>,
    #[serde(flatten)]
    pub message: T,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
