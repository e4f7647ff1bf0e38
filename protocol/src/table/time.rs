//! Clocks and countdowns: the usual ones, what is left of them, and how that is written.

use super::TableView;
use crate::words::{Phrase, span};
use crate::{game::Seat, phrase, wire::Clock};
use std::time::Duration;

/// The clocks that a new game offers.
pub const CLOCK_PRESETS: [Clock; 8] = [
    minutes(1, 2),
    minutes(3, 2),
    minutes(5, 3),
    minutes(10, 5),
    minutes(30, 0),
    Clock::Slow { days: 1 },
    Clock::Slow { days: 3 },
    Clock::Slow { days: 7 },
];

const fn minutes(minutes: i64, increment: i64) -> Clock {
    Clock::Live { seconds: 60 * minutes, increment }
}

/// `4:59`, `1:04:59` or `2d 23h`. Part of a second counts as one, so `0:00` means that the time is up.
pub fn clock_text(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours @ 24.., ..) => format!("{}d {}h", hours / 24, hours % 24),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A wait in words, if it is too long to count down.
pub fn long_wait(wait: Duration) -> Option<Phrase> {
    let (count, unit) = span(wait);
    (wait > Duration::from_hours(1)).then(|| phrase!(span, count = count, unit = unit))
}

impl TableView<'_> {
    /// What is left now of a countdown that the room gave as `millis`.
    pub(super) fn left_of(self, millis: u64) -> Duration {
        Duration::from_millis(millis).saturating_sub(self.age)
    }

    pub(super) fn is_ticking(self, seat: Seat) -> bool {
        self.room.ticking && self.room.turn == Some(seat)
    }

    /// The time that `seat` has left, in a timed game.
    pub(super) fn clock(self, seat: Seat) -> Option<Duration> {
        let millis = *self.room.clocks.as_ref()?.get(seat)?;
        Some(if self.is_ticking(seat) { self.left_of(millis) } else { Duration::from_millis(millis) })
    }

    /// How long until a clock or a countdown shows another second, if one is running.
    pub fn next_change(self) -> Option<Duration> {
        let room = self.room;
        let clock = room.turn.filter(|_| room.ticking).and_then(|seat| self.clock(seat));
        let countdowns = [room.first_move_in, room.claim_in].into_iter().flatten();
        let running = countdowns.map(|millis| self.left_of(millis)).chain(clock);
        let to_next_second = |left: Duration| match left.subsec_nanos() {
            _ if left > Duration::from_hours(25) => Duration::from_mins(1),
            0 => Duration::from_secs(1),
            nanos => Duration::from_nanos(nanos.into()),
        };
        running.filter(|left| !left.is_zero()).map(to_next_second).min()
    }
}
