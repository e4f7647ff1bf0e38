//! The time that each seat has left, as of the room's last event.

use protocol::{game::Seat, wire::Clock};
use std::time::Duration;

pub fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

/// All times are in milliseconds.
#[derive(Clone, Debug)]
pub struct Clocks {
    seats: Vec<SeatClock>,
    control: Clock,
}

#[derive(Clone, Copy, Debug)]
struct SeatClock {
    left: u64,
    /// A live clock starts after its seat's first move.
    started: bool,
    /// The time taken over that first move.
    waited: u64,
}

/// How many times the usual wait a first move may take: once for every five minutes on the clock.
pub fn first_move_factor(clock: Clock) -> f64 {
    (clock.time().as_secs_f64() / 300.0).clamp(1.0, 10.0)
}

impl Clocks {
    pub fn new(control: Clock, seats: usize) -> Self {
        let seat = SeatClock { left: millis(control.time()), started: control.is_slow(), waited: 0 };
        Self { seats: vec![seat; seats], control }
    }

    pub fn has_started(&self, seat: Seat) -> bool {
        self.seats[seat].started
    }

    pub fn left(&self) -> Vec<u64> {
        self.seats.iter().map(|seat| seat.left).collect()
    }

    /// How long `seat` may take from here, given how long a first move may take.
    pub fn allowance(&self, seat: Seat, first_move: u64) -> u64 {
        let clock = self.seats[seat];
        if clock.started { clock.left } else { first_move.saturating_sub(clock.waited) }
    }

    pub fn charge(&mut self, seat: Seat, elapsed: u64) {
        let clock = &mut self.seats[seat];
        if clock.started {
            clock.left = clock.left.saturating_sub(elapsed);
        } else {
            clock.waited = clock.waited.saturating_add(elapsed);
        }
    }

    pub fn moved(&mut self, seat: Seat) {
        let clock = &mut self.seats[seat];
        clock.left = match self.control {
            Clock::Slow { .. } => millis(self.control.time()),
            Clock::Live { .. } if !clock.started => clock.left,
            Clock::Live { increment, .. } => {
                clock.left.saturating_add(increment.unsigned_abs().saturating_mul(1000))
            }
        };
        clock.started = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_that_never_moves_takes_nothing_from_the_next_ones_first_move() {
        let mut clocks = Clocks::new(Clock::Live { seconds: 60, increment: 0 }, 4);
        clocks.charge(0, 900);
        assert_eq!([0, 1].map(|seat| clocks.allowance(seat, 1000)), [100, 1000]);
    }
}
