//! Learning from the engine: a hint, the best moves of a position, the review of a game, and trying again from an earlier move.

mod analysis;
pub mod puzzles;
mod review;

pub use analysis::read_game;

use crate::accounts::Player;
use crate::live::thinker::{Purpose, Thinker};
use crate::live::{Tasks, link::Asker};
use crate::model::PlayerId;
use crate::model::room::{Occupant, Room};
use crate::play::{Play, not_seated};
use crate::store::Store;
use protocol::game::GameKind;
use protocol::wire::{Code, Refusal, Reply, RoomStatus};
use protocol::{phrase, player::Bot, room_code::RoomCode};
use review::Reviewer;
use std::{sync::Arc, time::Duration};

const HINT_TIME: Duration = Duration::from_millis(500);

pub struct Study {
    play: Arc<Play>,
    thinker: Arc<Thinker>,
    reviewer: Arc<Reviewer>,
    tasks: Tasks,
}

fn game_over() -> Refusal {
    Code::GameOver.because(phrase!(game_over))
}

fn require_replicado(room: &Room) -> Result<(), Refusal> {
    (room.setup.game == GameKind::Replicado).ok_or_else(|| phrase!(only_replicado).into())
}

impl Study {
    pub fn new(store: Arc<Store>, play: Arc<Play>, thinker: Arc<Thinker>, tasks: Tasks) -> Self {
        Self { reviewer: Arc::new(Reviewer::new(store, thinker.clone())), play, thinker, tasks }
    }

    /// Checks the request, and returns the search for a good move.
    pub async fn hint(
        &self,
        player: PlayerId,
        room: &str,
    ) -> Result<impl Future<Output = Result<Reply, Refusal>> + use<>, Refusal> {
        let table = self.play.table_named(room).await?;
        let (room, progress) = (&table.room, &table.room.progress);
        let seat = room.find(Occupant::Player(player)).ok_or_else(not_seated)?;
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
        let thinker = self.thinker.clone();
        Ok(async move {
            let search = move |time| engine::analyse(&game, time);
            let best =
                thinker.think(player, Purpose::Hint, HINT_TIME, search).await?.ok_or_else(game_over)?.best;
            Ok(Reply::Hint { room, ply, text: best.to_string() })
        })
    }

    /// Opens a game against a bot that goes on after the first `ply` moves of `room`.
    pub async fn retry(
        &self,
        player: &Player,
        room: &str,
        ply: u32,
        bot: Option<Bot>,
        asker: Option<Asker<'_>>,
    ) -> Result<RoomCode, Refusal> {
        let old = self.play.table_named(room).await?.room.clone();
        if old.is_between_people() && old.status() != RoomStatus::Over {
            return Err(Code::Unauthorized.because(phrase!(no_retry_between_people)));
        }
        let (setup, seats, log) = old.retry(player.id, ply, bot)?;
        self.play.create_from(player, setup, seats, log, asker).await
    }
}
