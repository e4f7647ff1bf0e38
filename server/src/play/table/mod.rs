//! A room in use: its value joined to the store, its listeners and its timers.
//!
//! Every change is stored first, then applied, then announced. A failed write leaves nothing to undo.

mod audience;
mod bots;
mod claims;
mod pages;
mod seats;
mod snapshot;
mod timing;

pub use pages::{Painter, Viewer};
pub(super) use timing::millis;

use crate::accounts::Player;
use crate::live::link::{Asker, LinkId};
use crate::model::room::{Entry, Event, Room, Seats};
use crate::play::{Play, card::Card};
use crate::settings::monitor;
use protocol::wire::{Cause, Refusal, RoomStatus};
use smallvec::SmallVec;
use std::{collections::BTreeMap, sync::Arc, time::Duration};
use tokio_util::task::AbortOnDropHandle;

pub struct Table {
    play: Arc<Play>,
    pub room: Room,
    card: Card,
    /// The players of [`Room::members`].
    members: SmallVec<Arc<Player>, 2>,
    watchers: BTreeMap<LinkId, audience::Watcher>,
    /// There is one while any watcher is a web page.
    painter: Option<Box<parking_lot::Mutex<dyn Painter>>>,
    /// The uptime from which the time since the last event counts. It is in the future while the clock is held.
    counts_from: Duration,
    /// The uptime when someone last came or went.
    attended: Duration,
    /// How many of the server's outages it has taken into account.
    outages: u32,
    /// The seats that a bot plays until their players return.
    stand_ins: Seats,
    /// Both tasks hand the locked room on to a task that nobody aborts: a room must see its writes end.
    alarm: Option<AbortOnDropHandle<()>>,
    bot: Option<(bots::Errand, AbortOnDropHandle<()>)>,
}

impl Table {
    pub(super) fn new(play: Arc<Play>, room: Room, members: Vec<Arc<Player>>, card: Card) -> Self {
        let crate::store::uptime::Reading { now, outages, .. } = play.store.uptime.read();
        let (members, (watchers, stand_ins)) = (members.into_iter().collect(), Default::default());
        let mut table = Self {
            play,
            room,
            card,
            members,
            watchers,
            painter: None,
            counts_from: now,
            attended: now,
            outages,
            stand_ins,
            alarm: None,
            bot: None,
        };
        table.publish();
        table.schedule();
        table
    }

    /// Stores, applies and announces an event.
    pub async fn record(&mut self, event: Event, asker: Option<Asker<'_>>) -> Result<(), Refusal> {
        let entry = Entry { elapsed: self.charge_for(&event, asker.map(|asker| &**asker.link)), event };
        let step =
            if let Event::Step(step) = entry.event { self.room.progress.turn.zip(Some(step)) } else { None };
        let mut progress = self.room.progress.clone();
        progress.apply(&entry);

        let stored = if progress.result.is_some() || matches!(entry.event, Event::Forfeit(..)) {
            let mut room = self.room.clone();
            room.apply(entry);
            room.setup.mixed = self.is_mixed();
            Box::pin(self.replace(room)).await
        } else {
            self.play.store.append(self.room.id, entry.clone()).await.map_err(Refusal::from).map(|()| {
                self.room.progress = progress;
                self.room.log.push(entry);
                self.card.lock().iter_mut().for_each(|summary| summary.on_turn = self.person_on_turn());
            })
        };
        stored.inspect_err(|_| self.note_outages())?;

        metrics::counter!(monitor::MOVES).increment(step.is_some().into());
        if self.room.progress.result.is_some() {
            self.play.end_listeners.read().iter().for_each(|listener| listener(&self.room));
        }
        self.counts_from = self.counts_from.max(self.now());
        self.release_clock_if_all_here();
        self.measure_links();
        self.schedule();
        self.announce(&step.map_or_else(|| self.snapshot(), |(seat, step)| self.played(seat, step)), asker);
        Ok(())
    }

    /// Stores, applies and announces a change of seats or setup, which may start the game.
    /// `newcomer` is a player that it seats.
    pub async fn amend(
        &mut self,
        change: impl FnOnce(&mut Room),
        newcomer: Option<&Arc<Player>>,
        asker: Option<Asker<'_>>,
    ) -> Result<(), Refusal> {
        let mut room = self.room.clone();
        change(&mut room);
        if (&room.seats, &room.setup) == (&self.room.seats, &self.room.setup) {
            self.show(asker);
            return Ok(());
        }
        room.start_if_full(millis(self.now()), &mut rand::rng());
        let starts = room.status() != self.room.status();
        self.replace(room).await?;

        if let Some(newcomer) = newcomer.filter(|new| self.members.iter().all(|member| member.id != new.id)) {
            newcomer.set_role(self.room.code, self.room.role_of(newcomer.id));
            self.members.push(newcomer.clone());
            self.list();
        }
        if starts {
            (self.counts_from, self.attended) = (self.now(), self.now());
            self.outages = self.play.store.uptime.read().outages;
            self.measure_links();
        }
        self.schedule();
        self.announce(&self.snapshot(), asker);
        // Only now, so that someone who left their seat hears of it too.
        self.members.retain(|member| self.room.members().any(|id| id == member.id));
        Ok(())
    }

    async fn replace(&mut self, room: Room) -> Result<(), Refusal> {
        self.play.store.save(&room, self.room.log.len()).await?;
        self.room = room;
        self.publish();
        Ok(())
    }

    /// Brings the lobby and the members' own lists of rooms up to date.
    fn publish(&self) {
        self.list();
        for member in &self.members {
            member.set_role(self.room.code, self.room.role_of(member.id));
        }
    }

    pub(super) fn unpublish(&self) {
        self.play.lobby.remove(&self.room);
        *self.card.lock() = None;
    }

    fn list(&self) {
        *self.card.lock() = Some(self.summary());
        self.play.lobby.update(&self.room, self.is_host_here());
    }

    fn is_host_here(&self) -> bool {
        self.member(self.room.setup.host).is_some_and(|host| host.is_online())
    }

    /// Sets in motion whatever the room does next by itself.
    fn schedule(&mut self) {
        self.set_alarm();
        self.prompt_bot();
    }

    /// Whether the room has ended and no spectator would miss a rematch or a chat line.
    pub(super) fn is_spent(&self) -> bool {
        self.room.status() == RoomStatus::Over && self.watchers.is_empty()
    }

    /// Calls off a waiting room that has been deserted for `idle`. Returns whether it is a started
    /// room that has, and so may leave memory.
    pub(super) async fn expire_if_deserted(&mut self, idle: Duration) -> bool {
        let is_attended = match self.room.status() {
            RoomStatus::Waiting => self.is_host_here(),
            _ => !self.watchers.is_empty() || self.listening_members().any(|member| member.is_online()),
        };
        if is_attended || self.now() < self.attended + idle {
            return false;
        }
        if self.room.status() == RoomStatus::Waiting {
            // If this cannot be stored, the next sweep tries again.
            let _ = self.record(Event::call_off(Cause::Expired, None), None).await;
        }
        self.room.status() == RoomStatus::Playing && !self.room.runs_alone()
    }
}
