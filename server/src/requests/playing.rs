//! Requests about a game under way.

use super::{Client, Replied, not_seated};
use crate::room::{Occupant, Role};
use protocol::game::Order;
use protocol::wire::{Play, Reply};

impl Client {
    pub(super) async fn play(&mut self, Play { room, text, ply }: Play) -> Replied {
        let player = self.player()?;
        let mut table = self.hub.table_named(&room).await?;
        let has_no_game_yet =
            table.room.role_of(player.id).is_some_and(|role| !matches!(role, Role::Playing | Role::Out));
        if has_no_game_yet && Order::read(table.room.setup.game, &text) == Ok(Order::Resign) {
            return Box::pin(table.withdraw(&player, Some(self.asker()))).await;
        }
        let seat = table.room.find(Occupant::Player(player.id)).ok_or_else(not_seated)?;
        table.enforce_deadline().await?;
        let event = table.room.progress.decide(seat, &text, ply, &mut rand::rng())?;
        match event {
            Some(event) => table.record(event, Some(self.asker())).await,
            None => self.reply(&table.snapshot()),
        }
    }

    pub(super) async fn legal(&mut self, room: &str) -> Replied {
        let table = self.hub.table_named(room).await?;
        let progress = &table.room.progress;
        let moves = progress.turn.map_or_default(|_| progress.game.legal_moves());
        let moves = moves.iter().map(ToString::to_string).collect();
        self.reply(&Reply::Legal { room: table.room.code, ply: progress.ply, moves })
    }

    pub(super) async fn claim(&mut self, room: &str) -> Replied {
        let player = self.player()?;
        let mut table = self.hub.table_named(room).await?;
        table.claim(player.id, self.asker()).await
    }
}
