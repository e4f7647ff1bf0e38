//! Learning from the engine: a hint, the review of a game, and trying again from an earlier move.

use super::{Client, Replied, not_seated, worded};
use crate::hub::Hub;
use crate::link::{Asker, Frame, Link};
use crate::players::PlayerId;
use crate::room::{Occupant, Room};
use crate::thinker::Purpose;
use protocol::game::{AnyGame, AnyMove, GameKind};
use protocol::wire::{Code, Refusal, Reply, RoomStatus};
use protocol::{phrase, player::Bot, room_code::RoomCode};
use std::{sync::Arc, time::Duration};

const HINT_TIME: Duration = Duration::from_millis(500);
/// For each position of a review, unless the whole would then take longer than [`LONGEST_REVIEW`].
const POSITION_TIME: Duration = Duration::from_millis(80);
const LONGEST_REVIEW: Duration = Duration::from_secs(10);
/// A review queues this many positions at a time, and tells of its progress after each lot.
const POSITIONS_A_SEARCH: usize = 4;

fn game_over() -> Refusal {
    Code::GameOver.because(phrase!(game_over))
}

fn require_replicado(room: &Room) -> Result<(), Refusal> {
    (room.setup.game == GameKind::Replicado).ok_or_else(|| phrase!(only_replicado).into())
}

/// A finished game, with all that is needed to review it while its room is not locked.
struct Reviewer {
    hub: Arc<Hub>,
    link: Arc<Link>,
    owner: PlayerId,
    room: RoomCode,
    positions: Vec<AnyGame>,
    moves: Vec<AnyMove>,
}

impl Reviewer {
    async fn run(self) -> Result<Reply, Refusal> {
        let (room, total) = (self.room, self.positions.len());
        let each = POSITION_TIME.min(LONGEST_REVIEW / total as u32);
        let mut analyses = Vec::with_capacity(total);
        for lot in self.positions.chunks(POSITIONS_A_SEARCH) {
            self.link.send(Frame::of(&Reply::Reviewing { room, done: analyses.len(), total }));
            let (lot, count) = (lot.to_vec(), lot.len() as u32);
            let search = move |time: Duration| -> Vec<_> {
                lot.iter().map(|position| engine::analyse(position, time / count)).collect()
            };
            analyses.extend(self.hub.thinker.think(self.owner, Purpose::Review, each * count, search).await?);
        }
        Ok(Reply::Review { room, review: engine::review(&self.positions, &self.moves, &analyses) })
    }
}

impl Client {
    /// Replies with what `work` comes to, and goes on to other requests meanwhile.
    fn reply_later(
        &mut self,
        work: impl Future<Output = Result<Reply, Refusal>> + Send + 'static,
    ) -> Replied {
        while self.pending.try_join_next().is_some() {}
        if self.pending.len() >= self.hub.config.limits.searches_per_connection.count() {
            return Err(Code::RateLimited.because(phrase!(too_many_searches)));
        }
        let (link, id, language) = (self.link.clone(), self.id, self.language);
        self.pending.spawn(async move {
            Asker { link: &link, id }.reply(&work.await.unwrap_or_else(|refusal| worded(refusal, language)));
        });
        Ok(())
    }

    pub(super) async fn hint(&mut self, room: &str) -> Replied {
        let (hub, player) = (self.hub.clone(), self.player()?);
        let table = hub.table_named(room).await?;
        let (room, progress) = (&table.room, &table.room.progress);
        let seat = room.find(Occupant::Player(player.id)).ok_or_else(not_seated)?;
        require_replicado(room)?;
        if room.is_between_people() {
            return Err(Code::Unauthorized.because(phrase!(no_hints_between_people)));
        }
        match progress.turn {
            None => return Err(game_over()),
            Some(turn) if turn != seat => return Err(Code::NotYourTurn.because(phrase!(not_your_turn))),
            Some(_) => {}
        }
        let (room, ply, game) = (room.code, progress.ply, progress.game.clone());
        drop(table);
        self.reply_later(async move {
            let search = move |time| engine::analyse(&game, time);
            let analysis = hub.thinker.think(player.id, Purpose::Hint, HINT_TIME, search).await?;
            let best = analysis.ok_or_else(game_over)?.best;
            Ok(Reply::Hint { room, ply, text: best.to_string() })
        })
    }

    pub(super) async fn review(&mut self, room: &str) -> Replied {
        let owner = self.player()?.id;
        let table = self.hub.table_named(room).await?;
        require_replicado(&table.room)?;
        if table.room.status() != RoomStatus::Over {
            return Err(phrase!(not_over).into());
        }
        let (start, steps) = table.state().replay()?;
        let (hub, link, room) = (self.hub.clone(), self.link.clone(), table.room.code);
        drop(table);
        let later = steps.iter().scan(start.clone(), |game, &step| {
            game.apply(step);
            Some(game.clone())
        });
        let positions = [start].into_iter().chain(later).collect();
        let moves = steps.iter().map(|step| step.mv).collect();
        self.reply_later(Reviewer { hub, link, owner, room, positions, moves }.run())
    }

    pub(super) async fn retry(&mut self, room: &str, ply: u32, bot: Option<Bot>) -> Replied {
        let player = self.player()?;
        let _seating = player.seating.lock().await;
        let old = self.hub.table_named(room).await?.room.clone();
        if old.is_between_people() && old.status() != RoomStatus::Over {
            return Err(Code::Unauthorized.because(phrase!(no_retry_between_people)));
        }
        let (setup, seats, log) = old.retry(player.id, ply, bot)?;
        self.hub.allow_new_room(&player)?;
        let mut room = self.hub.store.new_room(setup, seats)?;
        log.into_iter().for_each(|entry| room.apply(entry));
        let table = self.hub.open_table(room, vec![player.clone()]).await?;
        self.present(&player, table).await
    }
}
