//! The server's own time, which passes only while it can take a move.
//!
//! It stands still while the server is off, its machine sleeps, or its disk stalls or fails. Every
//! clock and wait of a game is measured on it, so that such time is nobody's.

use parking_lot::Mutex;
use std::time::{Duration, SystemTime};
use tokio::{sync::watch, time::Instant};

/// How often an idle writer shows that it is alive.
pub const PULSE: Duration = Duration::from_secs(1);
/// A longer gap between two beats is an outage.
const LONGEST_GAP: Duration = Duration::from_millis(2500);

pub struct Uptime {
    last_beat: Mutex<Beat>,
    outages: watch::Sender<u32>,
}

struct Beat {
    uptime: Duration,
    instant: Instant,
    /// On most systems only the wall clock goes on while the machine sleeps.
    wall: SystemTime,
    outages: u32,
    is_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub now: Duration,
    /// How many outages have begun since the server started.
    pub outages: u32,
    pub is_out: bool,
}

impl Uptime {
    /// Goes on from the time that was stored.
    pub fn new(uptime: Duration) -> Self {
        let beat =
            Beat { uptime, instant: Instant::now(), wall: SystemTime::now(), outages: 0, is_out: false };
        Self { last_beat: Mutex::new(beat), outages: watch::Sender::new(0) }
    }

    /// Whoever reads first after a gap finds the outage, so no alarm can get ahead of it.
    pub fn read(&self) -> Reading {
        self.read_since(&mut self.last_beat.lock())
    }

    pub fn now(&self) -> Duration {
        self.read().now
    }

    fn read_since(&self, beat: &mut Beat) -> Reading {
        let gap = beat.instant.elapsed();
        if gap.max(beat.wall.elapsed().unwrap_or_default()) > LONGEST_GAP {
            self.begin_outage(beat);
        }
        let now = if beat.is_out { beat.uptime } else { beat.uptime + gap };
        Reading { now, outages: beat.outages, is_out: beat.is_out }
    }

    /// Notes that moves can be stored right now, which ends any outage.
    pub fn beat(&self) {
        let mut beat = self.last_beat.lock();
        let Reading { now, outages, .. } = self.read_since(&mut beat);
        *beat =
            Beat { uptime: now, instant: Instant::now(), wall: SystemTime::now(), outages, is_out: false };
    }

    /// Notes that a write failed.
    pub fn interrupt(&self) {
        self.begin_outage(&mut self.last_beat.lock());
    }

    fn begin_outage(&self, beat: &mut Beat) {
        if !std::mem::replace(&mut beat.is_out, true) {
            beat.outages += 1;
            self.outages.send_replace(beat.outages);
        }
    }

    /// Changes each time that an outage begins.
    pub fn outages(&self) -> watch::Receiver<u32> {
        self.outages.subscribe()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokio::time::advance;

    #[tokio::test(start_paused = true)]
    async fn it_runs_between_beats_and_skips_a_gap() {
        let uptime = Uptime::new(PULSE);
        advance(PULSE).await;
        uptime.beat();
        advance(Duration::from_hours(8)).await;
        assert_eq!(uptime.read(), Reading { now: 2 * PULSE, outages: 1, is_out: true });

        uptime.beat();
        advance(PULSE).await;
        assert_eq!(uptime.read(), Reading { now: 3 * PULSE, outages: 1, is_out: false });
    }

    #[tokio::test(start_paused = true)]
    async fn a_sleep_that_only_the_wall_clock_saw_is_an_outage() {
        let uptime = Uptime::new(Duration::ZERO);
        uptime.last_beat.lock().wall -= Duration::from_mins(5);
        uptime.beat();
        assert_eq!(uptime.read(), Reading { now: Duration::ZERO, outages: 1, is_out: false });
    }

    #[tokio::test(start_paused = true)]
    async fn failed_writes_are_one_outage_until_a_write_succeeds() {
        let uptime = Uptime::new(Duration::ZERO);
        for _ in 0..3 {
            uptime.interrupt();
            advance(PULSE).await;
        }
        assert_eq!(uptime.read(), Reading { now: Duration::ZERO, outages: 1, is_out: true });
    }
}
