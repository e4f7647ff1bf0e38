//! Getting a seat beside someone else: seeking, joining, and asking for a rematch.

use super::opening::{host_then_open_seats, setup};
use super::{Play, TableGuard, not_seated};
use crate::accounts::Player;
use crate::live::link::Asker;
use crate::model::room::{Occupant, Origin, Role, Setup};
use protocol::game::{GameKind, Options};
use protocol::wire::{Clock, Code, Refusal, RoomRef, RoomStatus};
use protocol::{phrase, player::Bot, room_code::RoomCode};
use std::sync::Arc;

impl Play {
    /// Seats `player`, or shows the room again if they already sit in it.
    async fn sit(
        self: &Arc<Self>,
        player: &Arc<Player>,
        mut table: TableGuard,
        asker: Option<Asker<'_>>,
    ) -> Result<RoomCode, Refusal> {
        let code = table.room.code;
        if table.room.find(Occupant::Player(player.id)).is_some() && !table.room.was_abandoned() {
            table.show(asker);
            return Ok(code);
        }
        self.require_room_for_another(player)?;
        table.seat(player, asker).await?;
        if let Some(asker) = asker {
            self.send_chat_log(&table, asker.link).await;
        }
        Ok(code)
    }

    pub async fn seek(
        self: &Arc<Self>,
        player: &Arc<Player>,
        game: GameKind,
        options: Option<Options>,
        clock: Option<Clock>,
        asker: Option<Asker<'_>>,
    ) -> Result<RoomCode, Refusal> {
        let setup = Setup { origin: Origin::Seek, ..setup(player, game, options, clock)? };
        let _turn = player.turn.lock().await;
        let pairing = self.lobby.pairing.lock().await;
        // The player's own room comes last: someone may have opened another while they were away.
        let (mut seekers, own) =
            (self.lobby.seekers(&setup), player.rooms_where(|role| role == Role::Waiting));
        seekers.sort_by_key(|code| own.contains(code));
        for code in seekers {
            let Some(table) = self.loaded_table(code).await else { continue };
            // Someone who will play anyone means a person, and a program means a program.
            let is_alike = table.is_program(0) == player.is_program;
            if is_alike && table.room.status() == RoomStatus::Waiting && table.room.has_open_seat() {
                drop(pairing);
                let code = self.sit(player, table, asker).await?;
                self.stop_other_seeks(player, code).await;
                return Ok(code);
            }
        }
        let seats = host_then_open_seats(&setup);
        let table = self.open(player, setup, seats, Vec::new()).await?;
        drop(pairing);
        let code = self.present(player, table, asker).await;
        self.stop_other_seeks(player, code).await;
        Ok(code)
    }

    pub async fn join(
        self: &Arc<Self>,
        player: &Arc<Player>,
        room: RoomRef,
        asker: Option<Asker<'_>>,
    ) -> Result<RoomCode, Refusal> {
        let _turn = player.turn.lock().await;
        let if_none = |alias| phrase!(not_waiting, alias = alias);
        let table = self.find_table(Some(player.id), room, &[Role::Waiting], if_none).await?;
        self.sit(player, table, asker).await
    }

    /// Gives each empty or reserved seat of `host`'s room to a bot.
    pub async fn fill(
        self: &Arc<Self>,
        host: &Player,
        room: &str,
        bot: Option<Bot>,
        asker: Option<Asker<'_>>,
    ) -> Result<(), Refusal> {
        let mut table = self.table_named(room).await?;
        table.require_host(host)?;
        table.require_waiting()?;
        let bot = Occupant::Bot(self.fit(bot.unwrap_or(Bot::STAND_IN), host, table.room.setup.game).await?);
        let is_empty = |seat: &&mut Occupant| matches!(seat, Occupant::Open | Occupant::Invited(_));
        table
            .amend(|room| room.seats.iter_mut().filter(is_empty).for_each(|seat| *seat = bot), None, asker)
            .await
    }

    /// The first to ask opens the next room with a seat reserved for each of the others; they join
    /// it by asking too. Holding the old room's lock throughout makes two at once give one room.
    pub async fn rematch(
        self: &Arc<Self>,
        player: &Arc<Player>,
        room: &str,
        asker: Option<Asker<'_>>,
    ) -> Result<RoomCode, Refusal> {
        let _turn = player.turn.lock().await;
        let mut old = self.table_named(room).await?;
        old.member(player.id).ok_or_else(not_seated)?;
        if old.room.status() != RoomStatus::Over {
            return Err(phrase!(not_over).into());
        }
        if old.room.setup.origin.tournament().is_some() {
            return Err(phrase!(no_rematch_in_tournament).into());
        }
        if let Some(next) = self.standing_rematch(old.room.setup.rematch).await? {
            drop(old);
            return self.sit(player, next, asker).await;
        }
        let (setup, seats) = old.room.rematch(player.id);
        let next = self.open(player, setup, seats, Vec::new()).await?;
        // If the link cannot be stored, the new room still stands as a challenge.
        let _ = old.amend(|room| room.setup.rematch = Some(next.room.code), None, None).await;
        // And if the chat cannot, it stays in the old room.
        let _ = self.store.carry_chat(old.room.code, next.room.code).await;
        drop(old);
        Ok(self.present(player, next, asker).await)
    }

    /// The room of a rematch, unless it was called off.
    pub async fn standing_rematch(
        self: &Arc<Self>,
        code: Option<RoomCode>,
    ) -> Result<Option<TableGuard>, Refusal> {
        let Some(code) = code else { return Ok(None) };
        match self.table(code).await {
            Ok(table) => Ok(Some(table).filter(|table| !table.room.was_abandoned())),
            Err(refusal) if refusal.code == Code::NotFound => Ok(None),
            Err(refusal) => Err(refusal),
        }
    }
}
