//! The messages of the WebSocket protocol: one JSON object a frame, tagged by `type`.

mod class;
mod clock;
mod invitation;
mod learning;
mod news;
mod refusal;
mod reply;
mod request;
mod room;
#[cfg(test)]
mod schema;
mod tournament;

pub use class::{LoginCard, Pupil, ResultRow, ResultsQuery};
pub use clock::Clock;
pub use invitation::{Invitation, Nearby, Obstacle, Reach};
pub use learning::{Graph, LevelScore, Posed, Progress, RatingPoint, Solver, Tried};
pub use news::{ChatLine, ChatLog, Missed, News, OwnGame, your_turn_with};
pub use refusal::{Code, Refusal};
pub use reply::{
    Account, GameSummary, PlayerInfo, Profile, RankingPage, RankingRow, Reply, Revocation, Score, Welcome,
};
pub use request::{
    Admin, Create, Page, Play, RankingOrder, RankingQuery, Register, Request, RoomRef, Secret, Topic,
};
pub use room::{CalledOff, Cause, Claim, Declined, Offer, Played, RoomInfo, RoomStatus, SeatInfo, Snapshot};
pub use tournament::{
    Award, Ending, Grounds, Organise, PairingInfo, Participation, Placing, System, Takes, TournamentCode,
    TournamentInfo, TournamentState, read_tournament_code,
};

use serde::{Deserialize, Serialize};

/// The header with which a WebSocket is accepted if players share computers, which must remember none of them.
pub const SHARED_COMPUTERS: &str = "replicado-shared-computers";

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
