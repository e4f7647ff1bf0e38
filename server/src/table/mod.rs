//! A room in use: its value joined to the store, its listeners and its timers.
//!
//! Every change is stored first, then applied, then announced. A failed write leaves nothing to undo.

mod audience;
mod bots;
mod registry;
mod seats;
mod snapshot;
mod timing;

pub use registry::{TableGuard, Tables};

use crate::hub::Hub;
use crate::link::{Asker, Link, LinkId};
use crate::players::Player;
use crate::room::{Entry, Event, Room};
use protocol::wire::{Refusal, RoomStatus};
use smallvec::SmallVec;
use std::{collections::BTreeMap, sync::Arc, time::Duration};
use timing::Stopwatch;
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;

pub struct Table {
    hub: Arc<Hub>,
    pub room: Room,
    /// The players of [`Room::members`].
    members: SmallVec<Arc<Player>, 2>,
    watchers: BTreeMap<LinkId, Arc<Link>>,
    stopwatch: Stopwatch,
    /// When someone last came or went.
    attended: Instant,
    /// Both tasks hand the locked room on to a task that nobody aborts: a room must see its writes end.
    alarm: Option<AbortOnDropHandle<()>>,
    bot: Option<(bots::Errand, AbortOnDropHandle<()>)>,
}

impl Table {
    fn new(hub: Arc<Hub>, room: Room, members: Vec<Arc<Player>>) -> Self {
        let (watchers, stopwatch, attended) = (BTreeMap::new(), Stopwatch::new(), Instant::now());
        let members = members.into_iter().collect();
        let mut table = Self { hub, room, members, watchers, stopwatch, attended, alarm: None, bot: None };
        table.publish();
        table.schedule();
        table
    }

    /// Stores, applies and announces an event.
    pub async fn record(&mut self, event: Event, asker: Option<Asker<'_>>) -> Result<(), Refusal> {
        let entry = Entry { elapsed: self.stopwatch.elapsed_millis(), event };
        let step =
            if let Event::Step(step) = entry.event { self.room.progress.turn.zip(Some(step)) } else { None };
        let mut progress = self.room.progress.clone();
        progress.apply(&entry);

        let stored = if progress.result.is_some() || matches!(entry.event, Event::Forfeit(..)) {
            let mut room = self.room.clone();
            room.apply(entry);
            Box::pin(self.replace(room)).await
        } else {
            self.hub.store.append(self.room.id, entry.clone()).await.map_err(Refusal::from).map(|()| {
                self.room.progress = progress;
                self.room.log.push(entry);
            })
        };
        stored.inspect_err(|_| self.stop_clock())?;

        metrics::counter!("replicado_moves_total").increment(step.is_some().into());
        if let Some(result) = &self.room.progress.result {
            metrics::counter!("replicado_games_total", "game" => self.room.setup.game.traits().name)
                .increment(1);
            tracing::debug!(room = %self.room.code, reason = %result.reason, "game over");
        }
        self.stopwatch.restart();
        self.release_clock_if_all_here();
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
        room.start_if_full(&mut rand::rng());
        let starts = room.status() != self.room.status();
        self.replace(room).await?;

        if let Some(newcomer) = newcomer.filter(|new| self.members.iter().all(|member| member.id != new.id)) {
            newcomer.set_role(self.room.code, self.room.role_of(newcomer.id));
            self.members.push(newcomer.clone());
        }
        if starts {
            (self.stopwatch, self.attended) = (Stopwatch::new(), Instant::now());
        }
        self.schedule();
        self.announce(&self.snapshot(), asker);
        // Only now, so that someone who left their seat hears of it too.
        self.members.retain(|member| self.room.members().any(|id| id == member.id));
        Ok(())
    }

    async fn replace(&mut self, room: Room) -> Result<(), Refusal> {
        self.hub.store.save(&room, self.room.log.len()).await?;
        self.room = room;
        self.publish();
        Ok(())
    }

    /// Brings the lobby and the members' own lists of rooms up to date.
    fn publish(&self) {
        self.hub.lobby.update(&self.room);
        for member in &self.members {
            member.set_role(self.room.code, self.room.role_of(member.id));
        }
    }

    /// Sets in motion whatever the room does next by itself.
    fn schedule(&mut self) {
        self.set_alarm();
        self.prompt_bot();
    }

    /// Whether the room has ended and no spectator would miss a rematch or a chat line.
    fn is_spent(&self) -> bool {
        self.room.status() == RoomStatus::Over && self.watchers.is_empty()
    }

    /// Calls off a waiting room that has been deserted for `idle`. Returns whether it is a started
    /// room that has, and so may leave memory.
    async fn expire_if_deserted(&mut self, idle: Duration) -> bool {
        let is_attended = match self.room.status() {
            RoomStatus::Waiting => self.member(self.room.setup.host).is_some_and(|host| host.is_online()),
            _ => !self.watchers.is_empty() || self.listening_members().any(|member| member.is_online()),
        };
        if is_attended || self.attended.elapsed() < idle {
            return false;
        }
        if self.room.status() == RoomStatus::Waiting {
            // If this cannot be stored, the next sweep tries again.
            let _ = self.record(Event::Abandon, None).await;
        }
        self.room.status() == RoomStatus::Playing && !self.room.runs_alone()
    }
}
