//! One tournament in memory, and the one way in which it changes.

use super::Tournaments;
use super::showing::{Shown, Window};
use crate::live::aside;
use crate::live::link::Frame;
use crate::model::tournament::{Competitor, Tournament};
use crate::model::{PlayerId, room::Room};
use parking_lot::Mutex;
use protocol::game::Outcome;
use protocol::room_code::RoomCode;
use protocol::wire::{CalledOff, Participation, Refusal, Reply, RoomStatus, System};
use std::collections::{HashMap, HashSet};
use std::{sync::Arc, time::Duration};
use tokio::sync::{Notify, watch};

/// How often a tournament looks at the time and at who is connected, and how often if nobody would notice.
const TICK: Duration = Duration::from_secs(1);
const IDLE_TICK: Duration = Duration::from_mins(1);

pub struct Running {
    /// Held during a change. It holds whether the rooms may differ from what the pairings say, as after a crash.
    is_in_doubt: tokio::sync::Mutex<bool>,
    /// What is on disk. Reading it never waits for a write.
    shown: Mutex<Arc<Shown>>,
    /// The games that have ended, until their results are stored.
    pub(super) ended: Mutex<HashMap<RoomCode, (Outcome, Option<CalledOff>)>>,
    wake: Notify,
    changes: watch::Sender<()>,
}

impl Running {
    pub(super) fn new(shown: Shown) -> Self {
        let (ended, wake, changes) = Default::default();
        Self { is_in_doubt: true.into(), shown: Mutex::new(Arc::new(shown)), ended, wake, changes }
    }

    pub(super) fn shown(&self) -> Arc<Shown> {
        self.shown.lock().clone()
    }

    pub(super) fn note_end(&self, room: &Room) {
        if let Some(result) = &room.progress.result {
            self.ended.lock().insert(room.code, (result.clone(), room.progress.called_off));
            self.wake.notify_one();
        }
    }

    pub(super) fn refresh(&self) {
        self.changes.send_replace(());
        self.wake.notify_one();
    }

    pub(super) fn changes(&self) -> watch::Receiver<()> {
        self.wake.notify_one();
        self.changes.subscribe()
    }

    pub(super) fn is_followed(&self) -> bool {
        self.changes.receiver_count() > 0
    }
}

impl Tournaments {
    pub(super) fn now(&self) -> u64 {
        self.store.uptime.now().as_millis().try_into().unwrap_or(u64::MAX)
    }

    /// Does what falls due, until the tournament is over.
    pub(super) async fn drive(self: Arc<Self>, running: Arc<Running>) {
        let mut present = HashSet::new();
        while running.shown().tournament.status() != RoomStatus::Over {
            // A failure was logged, and the next tick tries again.
            let _ = self.change(&running, None, |_, _| Ok(())).await;
            let shown = running.shown();
            if std::mem::replace(&mut present, shown.present()) != present {
                running.changes.send_replace(());
            }
            let is_idle = shown.tournament.status() == RoomStatus::Waiting && !running.is_followed();
            let _ =
                tokio::time::timeout(if is_idle { IDLE_TICK } else { TICK }, running.wake.notified()).await;
        }
    }

    /// Makes `edit`, with all that was due before it and all that follows from it. A round is stored
    /// with the codes of its rooms before they are opened, so a crash can only leave rooms to open.
    pub(super) async fn change(
        self: &Arc<Self>,
        running: &Running,
        by: Option<PlayerId>,
        edit: impl FnOnce(&mut Tournament, u64) -> Result<(), Refusal>,
    ) -> Result<Arc<Shown>, Refusal> {
        let mut is_in_doubt = running.is_in_doubt.lock().await;
        let (before, now) = (running.shown(), self.now());
        let mut next = before.tournament.clone();
        let is_still_in_doubt = *is_in_doubt && !self.look_at_rooms(running, &mut next).await;
        for (room, index) in next.rooms_in_play() {
            if let Some((result, called_off)) = running.ended.lock().get(&room) {
                next.score(index, result, *called_off, now);
            }
        }
        edit(&mut next, now)?;
        for barred in before.barred() {
            // Once it is over, there is nothing to remove them from.
            let _ = next.remove(barred, now);
        }
        let mut next = self.advance(next, before.present(), now).await?;
        let rooms = self.allot_rooms(&mut next, now)?;
        if next == before.tournament && rooms.is_empty() {
            *is_in_doubt = is_still_in_doubt;
            return Ok(before);
        }

        let after = Arc::new(self.show(next).await?);
        self.store.save_tournament(&before.tournament, &after.tournament).await?;
        *is_in_doubt = !self.open_rooms(rooms).await || is_still_in_doubt;
        *running.shown.lock() = after.clone();
        self.stop_rooms(running, &before.tournament, &after.tournament).await;
        running.refresh();
        self.list_changes.send_replace(());
        self.tell_entrants(&before.tournament, &after, by);
        Ok(after)
    }

    async fn advance(
        &self,
        mut next: Tournament,
        present: HashSet<Competitor>,
        now: u64,
    ) -> Result<Tournament, Refusal> {
        let patience = self.config.limits.idle_tournament_seconds.count() as u64 * 1000;
        let advanced = aside(move || {
            next.advance(now, patience, |who| present.contains(&who));
            next
        });
        advanced.await
    }

    /// Entrants hear of what concerns them without following the tournament.
    fn tell_entrants(&self, before: &Tournament, shown: &Shown, by: Option<PlayerId>) {
        let after = &shown.tournament;
        let has_turned = before.status() != after.status();
        let is_new_round = before.round() != after.round() && after.head.setup.system != System::Arena;
        let states: HashMap<_, _> = before.head.entrants.iter().map(|it| (it.who, it.state)).collect();
        let mut frame = None;
        for (entrant, player) in shown.people() {
            let is_still_in = matches!(entrant.state, Participation::Active | Participation::Paused);
            let was_moved = states.get(&entrant.who) != Some(&entrant.state) && by != Some(player.id);
            if has_turned || is_new_round && is_still_in || was_moved {
                let state =
                    || Frame::of(&Reply::Tournament(Box::new(shown.state(Window::Latest, self.now()))));
                player.tell(frame.get_or_insert_with(state), None);
            }
        }
    }
}
