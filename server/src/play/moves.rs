//! What a player does in a game under way.

use super::{Play, not_seated};
use crate::live::link::Asker;
use crate::model::PlayerId;
use crate::model::room::{Occupant, Role};
use protocol::wire::{self, Code, Refusal, Reply};
use protocol::{game::Order, phrase};
use std::sync::Arc;

impl Play {
    /// Makes a move, or gives an order such as resigning.
    pub async fn play(
        self: &Arc<Self>,
        player: PlayerId,
        play: &wire::Play,
        asker: Option<Asker<'_>>,
    ) -> Result<(), Refusal> {
        let mut table = self.table_named(&play.room).await?;
        let has_no_game_yet =
            table.room.role_of(player).is_some_and(|role| !matches!(role, Role::Playing | Role::Out));
        if has_no_game_yet && Order::read(table.room.setup.game, &play.text) == Ok(Order::Resign) {
            return Box::pin(table.withdraw(player, asker)).await;
        }
        let seat = table.room.find(Occupant::Player(player)).ok_or_else(not_seated)?;
        if table.room.setup.origin.tournament().is_some()
            && Order::read(table.room.setup.game, &play.text) == Ok(Order::Undo)
        {
            return Err(Code::IllegalMove.because(phrase!(no_takebacks_in_tournaments)));
        }
        table.enforce_deadline().await?;
        table.room.require_fresh(play)?;
        let event = table.room.progress.decide(seat, &play.text, play.ply, &mut rand::rng())?;
        match event {
            Some(event) => table.record(event, asker).await?,
            None => table.show(asker),
        }
        Ok(())
    }

    pub async fn legal(self: &Arc<Self>, room: &str) -> Result<Reply, Refusal> {
        let table = self.table_named(room).await?;
        let progress = &table.room.progress;
        let moves = progress.turn.map_or_default(|_| progress.game.legal_moves());
        let moves = moves.iter().map(ToString::to_string).collect();
        Ok(Reply::Legal { room: table.room.code, ply: progress.ply, moves })
    }

    pub async fn claim(
        self: &Arc<Self>,
        player: PlayerId,
        room: &str,
        asker: Option<Asker<'_>>,
    ) -> Result<(), Refusal> {
        self.table_named(room).await?.claim(player, asker).await
    }
}
