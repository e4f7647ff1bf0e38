//! The time that each seat has left, as of the room's last event.

use protocol::{game::Seat, wire::Clock};

/// All times are in milliseconds.
#[derive(Clone, Debug)]
pub struct Clocks {
    seats: Vec<SeatClock>,
    increment: u64,
    /// Since the last step.
    waited: u64,
}

#[derive(Clone, Copy, Debug)]
struct SeatClock {
    left: u64,
    /// A clock starts after its seat's first move.
    started: bool,
}

impl Clocks {
    pub fn new(clock: Clock, seats: usize) -> Self {
        let millis = |seconds: i64| seconds.unsigned_abs().saturating_mul(1000);
        let seat = SeatClock { left: millis(clock.seconds), started: false };
        Self { seats: vec![seat; seats], increment: millis(clock.increment), waited: 0 }
    }

    pub fn has_started(&self, seat: Seat) -> bool {
        self.seats[seat].started
    }

    pub fn left(&self) -> Vec<u64> {
        self.seats.iter().map(|seat| seat.left).collect()
    }

    /// How long `seat` may take from here, given how long a first move may take.
    pub fn allowance(&self, seat: Seat, first_move: u64) -> u64 {
        if self.has_started(seat) { self.seats[seat].left } else { first_move.saturating_sub(self.waited) }
    }

    pub fn charge(&mut self, seat: Seat, elapsed: u64) {
        self.waited = self.waited.saturating_add(elapsed);
        let clock = &mut self.seats[seat];
        if clock.started {
            clock.left = clock.left.saturating_sub(elapsed);
        }
    }

    pub fn moved(&mut self, seat: Seat) {
        self.waited = 0;
        let clock = &mut self.seats[seat];
        clock.left = clock.left.saturating_add(if clock.started { self.increment } else { 0 });
        clock.started = true;
    }
}
