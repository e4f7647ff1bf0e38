//! Requests about a game under way.

use super::{Client, Replied, not_seated};
use crate::room::{Event, Occupant, Role};
use protocol::game::{Order, Reason};
use protocol::phrase;
use protocol::wire::{Code, Play, Reply, RoomStatus};

impl Client {
    pub(super) async fn play(&mut self, Play { room, text, ply }: Play) -> Replied {
        let player = self.player()?;
        let mut table = self.hub.table_named(&room).await?;
        let has_no_game_yet = table.room.role_of(player.id).is_some_and(|role| role != Role::Playing);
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
        table.room.contenders().find(|(_, id)| *id == player.id).ok_or_else(not_seated)?;
        table.enforce_deadline().await?;
        if table.room.status() == RoomStatus::Over {
            return Err(Code::GameOver.because(phrase!("game_over")));
        }
        let (wait, mut absentees) = (table.claim_in(), table.absentees());
        let (Some(wait), Some(last)) = (wait, absentees.pop()) else {
            return Err(Code::IllegalMove.because(phrase!("nobody_is_away")));
        };
        if !wait.is_zero() {
            return Err(Code::IllegalMove.because(phrase!("too_soon_to_claim", seconds = wait.as_secs() + 1)));
        }
        for seat in absentees {
            table.record(Event::Forfeit(seat, Reason::Left), None).await?;
        }
        table.record(Event::Forfeit(last, Reason::Left), Some(self.asker())).await
    }
}
