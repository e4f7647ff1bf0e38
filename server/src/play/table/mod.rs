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

use crate::accounts::Player;
use crate::live::link::{Asker, LinkId};
use crate::model::PlayerId;
use crate::model::room::{Entry, Event, Room, Seats, millis};
use crate::play::{Play, card::Card};
use crate::settings::monitor;
use crate::store::{Saving, StoreError};
use protocol::wire::{Cause, Refusal, RoomStatus};
use smallvec::SmallVec;
use std::{collections::BTreeMap, sync::Arc, time::Duration};
use tokio_util::task::AbortOnDropHandle;

pub struct Table {
    play: Arc<Play>,
    pub room: Room,
    card: Card,
    /// `false` only if it is sure to have no kept chat, which saves each newcomer a read.
    pub(super) may_have_chat: bool,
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
    alarm: Option<timing::Alarm>,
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
            may_have_chat: true,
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
        table.pin_slow_time();
        table.publish();
        table.schedule();
        table
    }

    /// Stores, applies and announces an event.
    pub async fn record(&mut self, event: Event, asker: Option<Asker<'_>>) -> Result<(), Refusal> {
        let entry = Entry { elapsed: self.charge_for(&event, asker.map(|asker| &**asker.link)), event };
        let step =
            if let Event::Step(step) = entry.event { self.room.progress.turn.zip(Some(step)) } else { None };
        let stored = if self.room.changes_only_its_log(&entry) {
            self.play.store.append(self.room.id, entry.clone()).await.map(|()| self.room.apply(entry))
        } else {
            // Boxed, so that a move does not pay for the size of a room.
            Box::pin(self.replace_after(entry, asker.and_then(|asker| asker.link.player_id()))).await
        };
        stored.inspect_err(|_| self.note_outages())?;

        metrics::counter!(monitor::MOVES).increment(step.is_some().into());
        if self.room.progress.result.is_some() {
            self.play.end_listeners.read().iter().for_each(|listener| listener(&self.room));
        }
        self.counts_from = self.counts_from.max(self.now());
        self.pin_slow_time();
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
        self.replace(room, Vec::new()).await?;

        if let Some(newcomer) = newcomer.filter(|new| self.members.iter().all(|member| member.id != new.id)) {
            newcomer.set_role(self.room.code, self.room.role_of(newcomer.id));
            self.members.push(newcomer.clone());
            self.list();
        }
        if starts {
            (self.counts_from, self.attended) = (self.now(), self.now());
            self.pin_slow_time();
            self.outages = self.play.store.uptime.read().outages;
            self.measure_links();
        }
        self.schedule();
        self.announce(&self.snapshot(), asker);
        // Only now, so that someone who left their seat hears of it too.
        self.members.retain(|member| self.room.members().any(|id| id == member.id));
        Ok(())
    }

    /// The people who might otherwise never learn how `room` ended, if it has. `actor` ended it.
    fn untold(&self, room: &Room, actor: Option<PlayerId>) -> Vec<PlayerId> {
        // Nobody sits waiting at a slow game, or at a challenge.
        let is_unattended = room.setup.is_slow() || self.room.status() == RoomStatus::Waiting;
        let by_own_doing = room
            .progress
            .called_off
            .filter(|why| matches!(why.cause, Cause::Withdrawn | Cause::Replaced | Cause::Declined));
        let actor = actor.or_else(|| room.seats[by_own_doing?.seat?].player());
        let may_miss = |member: &&Arc<Player>| {
            room.progress.result.is_some()
                && Some(member.id) != actor
                && (is_unattended && !self.is_on_a_page_of(member.id) || !member.is_online())
        };
        self.listening_members().filter(may_miss).map(|member| member.id).collect()
    }

    async fn replace_after(&mut self, entry: Entry, actor: Option<PlayerId>) -> Result<(), StoreError> {
        let mut room = self.room.clone();
        room.apply(entry);
        room.setup.mixed = self.is_mixed();
        let untold = self.untold(&room, actor);
        self.replace(room, untold).await
    }

    async fn replace(&mut self, room: Room, untold: Vec<PlayerId>) -> Result<(), StoreError> {
        let saving = Saving { stored_entries: self.room.log.len(), due: self.play.due(&room), untold };
        self.play.store.save(&room, saving).await?;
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

    /// Once a room has been deserted for `idle`, calls it off if nobody is expected. Returns whether
    /// it may instead sleep, out of memory.
    pub(super) async fn expire_if_deserted(&mut self, idle: Duration) -> bool {
        let is_attended = match self.room.status() {
            RoomStatus::Waiting if !self.room.waits_long() => self.is_host_here(),
            _ => !self.watchers.is_empty() || self.listening_members().any(|member| member.is_online()),
        };
        // An alarm whose write failed is not set again.
        let _ = self.enforce_deadline().await;
        if is_attended || self.now() < self.attended + idle {
            return false;
        }
        if self.room.status() == RoomStatus::Waiting && !self.room.waits_long() {
            // If this cannot be stored, the next sweep tries again.
            let _ = self.record(Event::call_off(Cause::Expired, None), None).await;
        }
        self.room.status() != RoomStatus::Over && !self.room.runs_alone()
    }
}
