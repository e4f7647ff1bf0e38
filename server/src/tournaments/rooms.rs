//! Keeping a tournament's rooms in step with its pairings.

use super::{Tournaments, running::Running};
use crate::model::room::{Event, Occupant, Origin, Room, Setup};
use crate::model::tournament::{Competitor, Pairing, Tournament};
use futures_util::future::join_all;
use protocol::wire::{Cause, Code, Ending, Refusal, RoomStatus};
use std::sync::Arc;

impl Tournaments {
    /// Finds the games that ended unheard, and the rooms that were never opened, whose codes may have
    /// gone to other rooms since. Returns whether every room could be read.
    pub(super) async fn look_at_rooms(
        self: &Arc<Self>,
        running: &Running,
        tournament: &mut Tournament,
    ) -> bool {
        let mut has_read_all = true;
        for (code, index) in tournament.rooms_in_play() {
            match self.play.table(code).await {
                Ok(table) if table.room.setup.origin == Origin::Tournament(tournament.code) => {
                    running.note_end(&table.room)
                }
                Err(refusal) if refusal.code != Code::NotFound => has_read_all = false,
                _ => tournament.pairings[index].room = None,
            }
        }
        has_read_all
    }

    /// Gives a room, not yet stored, to each game that may begin.
    pub(super) fn allot_rooms(&self, tournament: &mut Tournament, now: u64) -> Result<Vec<Room>, Refusal> {
        let due = tournament.games_to_open().into_iter().filter(|(_, opens_at)| *opens_at <= now);
        let allot = |(index, _): (usize, u64)| {
            let (head, pairing) = (&tournament.head, &mut tournament.pairings[index]);
            let occupant = |slot: usize| match head.entrants[slot].who {
                Competitor::Player(player) => Occupant::Player(player),
                Competitor::Bot(bot) => Occupant::Bot(bot),
            };
            let seats: Vec<_> = pairing.slots().map(occupant).collect();
            let setup = Setup {
                game: head.setup.game,
                options: head.setup.options.clone(),
                clock: Some(head.setup.clock),
                // A room knows only the people in it.
                host: seats.iter().find_map(|seat| seat.player()).unwrap_or(head.setup.organiser),
                origin: Origin::Tournament(tournament.code),
                ..Setup::default()
            };
            let room = self.store.new_room(setup, seats)?;
            pairing.room = Some(room.code);
            Ok(room)
        };
        due.map(allot).collect()
    }

    /// Opens them together, so that they share a commit. Returns whether all were.
    pub(super) async fn open_rooms(self: &Arc<Self>, rooms: Vec<Room>) -> bool {
        let open = async |room| {
            self.play.open_table(room).await.map(|table| table.announce(&table.snapshot(), None))
        };
        join_all(rooms.into_iter().map(open)).await.iter().all(Result::is_ok)
    }

    /// Calls off the games that were settled over their players' heads. Those that outlast an arena go on.
    pub(super) async fn stop_rooms(
        self: &Arc<Self>,
        running: &Running,
        before: &Tournament,
        after: &Tournament,
    ) {
        let has_run_out = after.head.setup.minutes.is_some() && after.head.ending == Some(Ending::Completed);
        let is_settled = |(old, new): &(&Pairing, &Pairing)| old.is_in_play() && new.decision.is_some();
        let settled =
            before.pairings.iter().zip(&after.pairings).filter(is_settled).filter_map(|(_, new)| new.room);
        let unfinished: Vec<_> =
            settled.filter(|room| running.ended.lock().remove(room).is_none() && !has_run_out).collect();
        let stop = async |code| {
            if let Ok(mut table) = self.play.table(code).await
                && table.room.status() == RoomStatus::Playing
            {
                // If this cannot be stored, the game goes on until its clock ends it.
                let _ = table.record(Event::call_off(Cause::Stopped, None), None).await;
            }
        };
        join_all(unfinished.into_iter().map(stop)).await;
    }
}
