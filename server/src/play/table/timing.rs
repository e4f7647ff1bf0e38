//! A room's time: what has passed since its last event, what is forgiven, and the alarm at its deadline.
//!
//! All of it is measured on the server's [uptime](crate::store::uptime).

use super::Table;
use crate::live::link::Link;
use crate::model::room::{Event, first_move_factor, millis};
use crate::store::uptime::PULSE;
use protocol::wire::{Cause, Refusal, RoomStatus};
use std::time::Duration;
use tokio_util::task::AbortOnDropHandle;

pub(super) struct Alarm {
    due: Duration,
    /// Whether the clock was held when it was set.
    is_held: bool,
    _task: AbortOnDropHandle<()>,
}

impl Table {
    pub(super) fn now(&self) -> Duration {
        self.play.store.uptime.now()
    }

    fn is_held(&self) -> bool {
        self.room.setup.is_live() && self.counts_from > self.now()
    }

    /// The milliseconds since the last event.
    fn elapsed(&self) -> u64 {
        millis(self.now().saturating_sub(self.counts_from))
    }

    /// The milliseconds to charge for `event`, which came over `link` or else from the server itself.
    pub(super) fn charge_for(&self, event: &Event, link: Option<&Link>) -> u64 {
        match (self.room.progress.timed_seat().filter(|_| self.room.setup.is_live()), event, link) {
            (Some(_), Event::Step(_), Some(link)) => {
                self.elapsed().saturating_sub(millis(self.forgiven(link)))
            }
            // A bot is not charged for waiting behind other searches.
            (Some((seat, _)), Event::Step(_), None) => self.elapsed().min(millis(self.bot_budget(seat))),
            _ => self.elapsed(),
        }
    }

    fn forgiven(&self, link: &Link) -> Duration {
        link.lag().min(self.play.config.limits.lag_millis.millis())
    }

    /// The connections of the player whose clock counts, in a game where seconds matter.
    fn timed_links(&self) -> Vec<std::sync::Arc<Link>> {
        let player = self
            .room
            .progress
            .timed_seat()
            .filter(|_| self.room.setup.is_live())
            .and_then(|(seat, _)| self.person_at(seat));
        player.map_or_default(|player| player.links())
    }

    /// Measures the links over which the next move may come.
    pub(super) fn measure_links(&self) {
        self.timed_links().iter().for_each(|link| link.probe());
    }

    /// Picks the time up after loading. A timed game waits a while for its players.
    pub fn take_up_time(&mut self) {
        self.counts_from = Duration::from_millis(self.room.last_active());
        self.hold_clock();
    }

    /// Makes a slow game count from just where it will when it is next loaded.
    pub(super) fn pin_slow_time(&mut self) {
        if self.room.setup.is_slow() {
            self.counts_from = Duration::from_millis(self.room.last_active());
        }
    }

    /// Makes the clock wait a while, and forgives the time of the move under way.
    fn hold_clock(&mut self) {
        if self.room.setup.is_live() {
            self.counts_from = self.now() + self.play.config.limits.clock_grace_seconds.seconds();
            self.set_alarm();
        }
    }

    /// If the server has been unable to take moves since this was last called, treats that as a restart.
    pub fn note_outages(&mut self) {
        let reading = self.play.store.uptime.read();
        if std::mem::replace(&mut self.outages, reading.outages) == reading.outages {
            return;
        }
        self.attended = reading.now;
        if self.room.setup.is_live() && self.room.status() == RoomStatus::Playing {
            self.members.iter().flat_map(|member| member.links()).for_each(|link| link.doubt());
            self.hold_clock();
            self.announce(&self.snapshot(), None);
        }
    }

    pub(super) fn release_clock_if_all_here(&mut self) {
        let is_here = |(seat, _)| {
            self.person_at(seat).is_some_and(|it| it.links().iter().any(|link| !link.is_in_doubt()))
        };
        if self.is_held() && !self.play.store.uptime.read().is_out && self.room.contenders().all(is_here) {
            self.counts_from = self.now();
        }
    }

    pub(super) fn is_ticking(&self) -> bool {
        let has_started =
            self.room.progress.timed_seat().is_some_and(|(seat, clocks)| clocks.has_started(seat));
        has_started && !self.is_held() && !self.is_paused()
    }

    /// The milliseconds that each seat has left now.
    pub(super) fn clocks(&self) -> Option<Vec<u64>> {
        let mut left = self.room.progress.clocks.as_ref()?.left();
        if let Some(seat) = self.room.progress.turn.filter(|_| self.is_ticking()) {
            left[seat] = left[seat].saturating_sub(self.elapsed());
        }
        Some(left)
    }

    /// The milliseconds until the game is called off for want of a first move.
    pub(super) fn first_move_in(&self) -> Option<u64> {
        let (due, Event::Abandon(_)) = self.limit_of_turn()? else { return None };
        self.room.setup.is_live().then(|| millis(due.saturating_sub(self.now())))
    }

    /// When the person on turn runs out of time, and what happens then.
    pub(super) fn limit_of_turn(&self) -> Option<(Duration, Event)> {
        let factor = first_move_factor(self.room.setup.clock?);
        let first_move = self.play.config.limits.first_move_seconds.seconds().mul_f64(factor);
        self.person_at(self.room.progress.turn?)?;
        let (allowance, event) = self.room.progress.deadline(millis(first_move))?;
        Some((self.counts_from + Duration::from_millis(allowance), event))
    }

    /// The same, with time for a move that is already on its way; or else when a challenge expires.
    fn deadline(&self) -> Option<(Duration, Event)> {
        if self.room.waits_long() {
            return Some((
                Duration::from_millis(self.play.due(&self.room)?),
                Event::call_off(Cause::Expired, None),
            ));
        }
        let (due, event) = self.limit_of_turn()?;
        Some((
            due + self.timed_links().iter().map(|link| self.forgiven(link)).max().unwrap_or_default(),
            event,
        ))
    }

    /// Ends the turn of a seat whose time has run out. Whatever acts on a game calls this first,
    /// so that the clock decides a race between a move and the alarm.
    pub async fn enforce_deadline(&mut self) -> Result<(), Refusal> {
        self.note_outages();
        match self.deadline() {
            Some((due, event)) if due <= self.now() => Box::pin(self.record(event, None)).await,
            _ => Ok(()),
        }
    }

    /// Also brings the turn and the deadline on its card up to date.
    pub(super) fn set_alarm(&mut self) {
        if let Some(summary) = &mut *self.card.lock() {
            (summary.on_turn, summary.due) =
                (self.person_on_turn(), self.limit_of_turn().map(|(due, _)| due));
        }
        let Some((deadline, _)) = self.deadline() else {
            self.alarm = None;
            return;
        };
        let (now, is_held) = (self.now(), self.is_held());
        let due = match is_held {
            // Nothing tells a room that the disk is back or a link is alive, so it looks.
            true if self.members.iter().all(|member| member.is_online()) => now + PULSE / 4,
            true => self.counts_from,
            false => deadline,
        };
        // One that rings too soon only sets itself again, which is cheaper than a new one at each move.
        if self
            .alarm
            .as_ref()
            .is_some_and(|alarm| alarm.is_held == is_held && (now..=due).contains(&alarm.due))
        {
            return;
        }
        let (play, code) = (self.play.clone(), self.room.code);
        let task = tokio::spawn(async move {
            tokio::time::sleep(due.saturating_sub(now)).await;
            let Some(mut table) = play.loaded_table(code).await else { return };
            tokio::spawn(async move { table.ring(is_held).await });
        });
        self.alarm = Some(Alarm { due, is_held, _task: AbortOnDropHandle::new(task) });
    }

    async fn ring(&mut self, was_held: bool) {
        self.alarm = None;
        self.note_outages();
        self.release_clock_if_all_here();
        if was_held && !self.is_held() {
            self.announce(&self.snapshot(), None);
        }
        // A failed write holds the clock, so a later alarm tries again.
        if self.enforce_deadline().await.is_err() && !self.room.setup.is_live() {
            // Here no clock is held, and the next sweep or request tries again.
            return;
        }
        self.set_alarm();
    }
}
