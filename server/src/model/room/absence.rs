//! What those who stayed may do about a player who is away.
//!
//! Times are readings of the server's uptime.

use super::{Room, Seats};
use protocol::game::Seat;
use protocol::wire::Claim;
use std::time::Duration;

/// Who is at a table, and since when.
#[derive(Clone, Copy, Default)]
pub struct Attendance {
    /// Those who are not connected, and have no bot standing in.
    pub away: Seats,
    /// Those who are banned or erased, and so will not return.
    pub barred: Seats,
    /// The last coming or going. Waits count from it, so that nobody wins by being the first back.
    pub changed: Duration,
    pub turn_began: Duration,
}

#[derive(Clone, Copy)]
pub struct Patience {
    pub away: Duration,
    /// For a move in a game with no clock.
    pub adjourned: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remedy {
    pub claim: Claim,
    pub against: Seat,
    pub due: Duration,
}

impl Room {
    /// `None` unless someone is away who holds the game up.
    pub fn remedy(&self, attendance: Attendance, patience: Patience) -> Option<Remedy> {
        let (turn, Attendance { away, barred, changed, turn_began }) = (self.progress.turn?, attendance);
        let (first_away, _) = self.contenders().find(|&(seat, _)| away.has(seat))?;
        self.contenders().find(|&(seat, _)| !away.has(seat))?;

        let waited = changed + patience.away;
        let (claim, against, due) = if self.setup.is_slow() && !barred.has(turn) {
            return None;
        } else if !self.have_all_moved() {
            (Claim::CallOff, if away.has(turn) { turn } else { first_away }, waited)
        } else if !away.has(turn) {
            return None;
        } else if self.setup.clock.is_some() || barred.has(turn) {
            (Claim::Forfeit, turn, waited.max(turn_began + patience.away))
        } else if self.seats.len() > 2 {
            (Claim::StandIn, turn, waited)
        } else {
            (Claim::Forfeit, turn, waited.max(turn_began + patience.adjourned))
        };
        Some(Remedy { claim, against, due: if barred.has(against) { Duration::ZERO } else { due } })
    }
}
