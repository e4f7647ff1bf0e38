//! The server's time: what has passed since a room's last event, and the alarm at its deadline.

use super::Table;
use crate::room::Event;
use protocol::wire::Refusal;
use std::time::Duration;
use tokio::time::{Instant, sleep_until};
use tokio_util::task::AbortOnDropHandle;

pub fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

/// Measures from a room's last event. It lives only in memory, so downtime is never counted.
pub struct Stopwatch {
    /// In the future while the stopwatch is held.
    start: Instant,
}

impl Stopwatch {
    pub fn new() -> Self {
        Self { start: Instant::now() }
    }

    pub fn elapsed_millis(&self) -> u64 {
        millis(self.start.elapsed())
    }

    fn is_held(&self) -> bool {
        self.start > Instant::now()
    }

    /// Starts again from zero, but not before a hold ends.
    pub fn restart(&mut self) {
        self.start = self.start.max(Instant::now());
    }
}

impl Table {
    /// Makes the clock wait a while, and forgives the time of the move under way.
    pub(super) fn hold_clock(&mut self) {
        if self.room.setup.clock.is_some() {
            self.stopwatch.start = Instant::now() + self.hub.config.limits.clock_grace_seconds.seconds();
            self.set_alarm();
        }
    }

    /// Nobody loses time while moves cannot be stored, and everyone sees the clock stop.
    pub(super) fn stop_clock(&mut self) {
        let was_ticking = self.is_ticking();
        self.hold_clock();
        if was_ticking {
            self.announce(&self.snapshot(), None);
        }
    }

    pub(super) fn release_clock_if_all_here(&mut self) {
        if self.stopwatch.is_held() && self.absentees().is_empty() {
            self.stopwatch = Stopwatch::new();
        }
    }

    pub(super) fn is_ticking(&self) -> bool {
        let has_started =
            self.room.progress.timed_seat().is_some_and(|(seat, clocks)| clocks.has_started(seat));
        has_started && !self.stopwatch.is_held() && !self.is_paused()
    }

    /// The milliseconds that each seat has left now.
    pub(super) fn clocks(&self) -> Option<Vec<u64>> {
        let mut left = self.room.progress.clocks.as_ref()?.left();
        if let Some(seat) = self.room.progress.turn.filter(|_| self.is_ticking()) {
            left[seat] = left[seat].saturating_sub(self.stopwatch.elapsed_millis());
        }
        Some(left)
    }

    /// When the seat on turn runs out of time, and what happens then.
    pub(super) fn deadline(&self) -> Option<(Instant, Event)> {
        let first_move = millis(self.hub.config.limits.first_move_seconds.seconds());
        let (allowance, event) = self.room.progress.deadline(first_move).filter(|_| !self.is_paused())?;
        Some((self.stopwatch.start + Duration::from_millis(allowance), event))
    }

    /// Ends the turn of a seat whose time has run out. Whatever acts on a game calls this first,
    /// so that the clock decides a race between a move and the alarm.
    pub async fn enforce_deadline(&mut self) -> Result<(), Refusal> {
        match self.deadline() {
            Some((due, event)) if due <= Instant::now() => Box::pin(self.record(event, None)).await,
            _ => Ok(()),
        }
    }

    pub(super) fn set_alarm(&mut self) {
        self.alarm = self.deadline().map(|(deadline, _)| {
            let (hub, code, is_held) = (self.hub.clone(), self.room.code, self.stopwatch.is_held());
            let due = if is_held { self.stopwatch.start } else { deadline };
            AbortOnDropHandle::new(tokio::spawn(async move {
                sleep_until(due).await;
                let Some(mut table) = hub.loaded_table(code).await else { return };
                tokio::spawn(async move {
                    if is_held {
                        table.announce(&table.snapshot(), None);
                    }
                    // A failed write holds the clock, so the alarm set next tries again.
                    let _ = table.enforce_deadline().await;
                    table.set_alarm();
                });
            }))
        });
    }
}
