//! The review of a finished game. It is made once, for all who ask meanwhile, and then kept.

use super::{Study, require_replicado};
use crate::live::thinker::{Purpose, Thinker};
use crate::model::{
    PlayerId,
    room::{Room, RoomId},
};
use crate::store::{Mistake, Store};
use parking_lot::Mutex;
use protocol::game::{AnyGame, AnyMove};
use protocol::replicado::{Move, Replicado};
use protocol::review::{Review, TurningPoint};
use protocol::wire::{Code, Refusal, Reply, RoomStatus};
use protocol::{phrase, room_code::RoomCode};
use std::{collections::HashMap, sync::Arc, time::Duration};
use tokio::sync::broadcast::{self, error::RecvError};

/// For each position of a review, unless the whole would then take longer than [`LONGEST_REVIEW`].
const POSITION_TIME: Duration = Duration::from_millis(80);
const LONGEST_REVIEW: Duration = Duration::from_secs(10);
const REFUTATION_TIME: Duration = Duration::from_millis(180);
/// A review is kept for good, so a busy engine may cut its searches only by this factor.
const MOST_HASTE: u32 = 4;
const POSITIONS_A_NOTICE: usize = 4;
const NOTICES_HELD: usize = 8;

/// A finished game of Replicado.
pub struct Finished {
    pub room: Room,
    /// The start, and the position after each of `moves`.
    pub positions: Vec<Replicado>,
    pub moves: Vec<Move>,
}

#[derive(Clone)]
enum News {
    Progress(Reply),
    Done(Result<Review, Refusal>),
}

pub struct Reviewer {
    store: Arc<Store>,
    thinker: Arc<Thinker>,
    under_way: Mutex<HashMap<RoomCode, broadcast::Receiver<News>>>,
}

impl Finished {
    fn of(room: &Room) -> Result<Self, Refusal> {
        require_replicado(room)?;
        let start = room.setup.game.start_at(&room.setup.options, room.setup.position)?;
        let (AnyGame::Replicado(mut game), RoomStatus::Over) = (start, room.status()) else {
            return Err(phrase!(not_over).into());
        };
        let (mut positions, mut moves) = (vec![game], Vec::new());
        for step in room.steps() {
            if let AnyMove::Replicado(mv) = step.mv {
                game = game.after(mv);
                positions.push(game);
                moves.push(mv);
            }
        }
        Ok(Self { room: room.clone(), positions, moves })
    }
}

impl Reviewer {
    pub fn new(store: Arc<Store>, thinker: Arc<Thinker>) -> Self {
        Self { store, thinker, under_way: Mutex::default() }
    }

    /// Stores a review that has just been made. Each turning point by a person becomes a puzzle for them.
    async fn keep(&self, game: &Finished, review: &Review) -> Result<(), Refusal> {
        let mistake = |point: &TurningPoint| {
            Some(Mistake::new(
                game.room.seats[point.seat].player()?,
                game.room.id,
                &game.positions[point.ply],
                point,
            ))
        };
        let mistakes = review.turning_points.iter().filter_map(mistake).collect();
        Ok(self.store.keep_review(game.room.id, review.clone(), mistakes).await?)
    }

    async fn find_or_make(
        &self,
        asker: PlayerId,
        game: &Finished,
        tell: impl Fn(Reply),
    ) -> Result<Review, Refusal> {
        if let Some(kept) = self.store.review(game.room.id).await? {
            return Ok(kept);
        }
        let total = game.positions.len();
        let (each, mut analyses) = (POSITION_TIME.min(LONGEST_REVIEW / total as u32), Vec::new());
        for (done, &position) in game.positions.iter().enumerate() {
            if done % POSITIONS_A_NOTICE == 0 {
                tell(Reply::Reviewing { room: game.room.code, done, total });
            }
            let search = move |time| engine::analyse(&AnyGame::Replicado(position), time);
            analyses.push(self.think(asker, each, search).await?);
        }
        let mut review = engine::review(&game.positions, &game.moves, &analyses);
        for point in &mut review.turning_points {
            let (position, bare) = (game.positions[point.ply], point.clone());
            *point = self
                .think(asker, REFUTATION_TIME, move |time| engine::explain(&position, bare, time))
                .await?;
        }
        self.keep(game, &review).await?;
        Ok(review)
    }

    async fn think<T: Send + 'static>(
        &self,
        asker: PlayerId,
        time: Duration,
        search: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let search = move |share: Duration| search(share.max(time / MOST_HASTE));
        self.thinker.think(asker, Purpose::Review, time, search).await
    }
}

impl Study {
    /// The review of a finished room, if it has been made.
    pub async fn kept_review(&self, room: RoomId) -> Result<Option<Review>, Refusal> {
        Ok(self.reviewer.store.review(room).await?)
    }

    /// Checks the request, and returns the wait for the review. That tells `progress` how far it has got.
    pub async fn review<P: Fn(Reply) + Send>(
        self: &Arc<Self>,
        player: PlayerId,
        room: &str,
        progress: P,
    ) -> Result<impl Future<Output = Result<Reply, Refusal>> + use<P>, Refusal> {
        let game = Finished::of(&self.play.table_named(room).await?.room)?;
        let (study, room) = (self.clone(), game.room.code);
        Ok(async move {
            let mut news = study.follow_review(player, game);
            loop {
                match news.recv().await {
                    Ok(News::Progress(notice)) => progress(notice),
                    Ok(News::Done(review)) => return Ok(Reply::Review { room, review: review? }),
                    Err(RecvError::Lagged(_)) => {}
                    Err(RecvError::Closed) => return Err(Code::Unavailable.because(phrase!(engine_busy))),
                }
            }
        })
    }

    /// The work goes on if the player leaves, so that the review is there when they come back.
    fn follow_review(&self, player: PlayerId, game: Finished) -> broadcast::Receiver<News> {
        let mut under_way = self.reviewer.under_way.lock();
        under_way.retain(|_, news| !news.is_closed());
        if let Some(news) = under_way.get(&game.room.code) {
            return news.resubscribe();
        }
        let ((sender, news), reviewer) = (broadcast::channel(NOTICES_HELD), self.reviewer.clone());
        under_way.insert(game.room.code, news.resubscribe());
        self.tasks.spawn(async move {
            let tell = |notice| drop(sender.send(News::Progress(notice)));
            let review = reviewer.find_or_make(player, &game, tell).await;
            // Whoever asks from now on would miss the last word, so they must start anew.
            reviewer.under_way.lock().remove(&game.room.code);
            drop(sender.send(News::Done(review)));
        });
        news
    }
}
