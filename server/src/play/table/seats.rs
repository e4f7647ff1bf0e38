//! Taking and leaving the seats of a waiting room.

use super::Table;
use crate::accounts::Player;
use crate::live::link::Asker;
use crate::model::PlayerId;
use crate::model::room::{Event, Occupant};
use protocol::phrase;
use protocol::wire::{Cause, Code, Refusal, RoomStatus};
use std::sync::Arc;

impl Table {
    pub fn require_host(&self, player: &Player) -> Result<(), Refusal> {
        (self.room.setup.host == player.id).ok_or_else(|| Code::Unauthorized.because(phrase!(not_room_host)))
    }

    pub fn require_waiting(&self) -> Result<(), Refusal> {
        match self.room.status() {
            RoomStatus::Waiting => Ok(()),
            RoomStatus::Playing => Err(Code::RoomFull.because(phrase!(already_started))),
            RoomStatus::Over if self.room.was_abandoned() => {
                Err(Code::GameOver.because(phrase!(room_cancelled)))
            }
            RoomStatus::Over => Err(Code::GameOver.because(phrase!(game_over))),
        }
    }

    /// Gives `player` the seat reserved for them, or else the first open one.
    pub async fn seat(&mut self, player: &Arc<Player>, asker: Option<Asker<'_>>) -> Result<(), Refusal> {
        self.enforce_deadline().await?;
        self.require_waiting()?;
        let reserved = self.room.find(Occupant::Invited(player.id));
        let seat = reserved.or_else(|| self.room.find(Occupant::Open));
        let seat = seat.ok_or_else(|| Code::RoomFull.because(phrase!(room_full)))?;
        self.amend(|room| room.seats[seat] = Occupant::Player(player.id), Some(player), asker).await?;
        if reserved.is_some() {
            self.play.guards.challenges.give_back(&(self.room.setup.host, player.id));
        }
        Ok(())
    }

    /// Takes a member out of a room that they are not playing in. The room is called off if they
    /// are its host or it was meant for two; otherwise their seat opens.
    pub async fn withdraw(&mut self, player: PlayerId, asker: Option<Asker<'_>>) -> Result<(), Refusal> {
        let is_invited = self.room.find(Occupant::Invited(player)).is_some();
        self.withdraw_for(if is_invited { Cause::Declined } else { Cause::Withdrawn }, player, asker).await
    }

    pub async fn withdraw_for(
        &mut self,
        cause: Cause,
        player: PlayerId,
        asker: Option<Asker<'_>>,
    ) -> Result<(), Refusal> {
        let seat = self.room.seat_of(player);
        match seat.filter(|_| player != self.room.setup.host && self.room.seats.len() > 2) {
            Some(seat) => self.amend(|room| room.seats[seat] = Occupant::Open, None, asker).await,
            None => self.record(Event::call_off(cause, seat), asker).await,
        }
    }
}
