//! Getting out of a room before its game starts.

use super::{Play, not_seated};
use crate::accounts::Player;
use crate::live::link::Asker;
use crate::model::PlayerId;
use crate::model::room::{Event, Origin, Role, Room};
use protocol::room_code::RoomCode;
use protocol::wire::{Cause, Refusal, RoomStatus};
use std::sync::Arc;

impl Play {
    /// Turns down a challenge, or leaves a room only if it is still waiting.
    pub async fn decline(
        self: &Arc<Self>,
        player: PlayerId,
        room: &str,
        asker: Option<Asker<'_>>,
    ) -> Result<(), Refusal> {
        let mut table = self.table_named(room).await?;
        table.member(player).ok_or_else(not_seated)?;
        table.require_waiting()?;
        table.withdraw(player, asker).await
    }

    /// Takes `player` out of the waiting rooms in which they have one of `roles`, and that are `wanted`.
    async fn withdraw_from(
        self: &Arc<Self>,
        player: &Player,
        roles: &[Role],
        cause: Cause,
        wanted: impl Fn(&Room) -> bool,
    ) {
        for code in player.rooms_where(|role| roles.contains(&role)) {
            let Ok(mut table) = self.table(code).await else { continue };
            if table.room.role_of(player.id).is_some_and(|role| roles.contains(&role)) && wanted(&table.room)
            {
                // If this cannot be stored, the room stays until it expires or is left by hand.
                let _ = table.withdraw_for(cause, player.id, None).await;
            }
        }
    }

    /// A player seeks one game at a time: the one in the room `kept`.
    pub(super) async fn stop_other_seeks(self: &Arc<Self>, player: &Player, kept: RoomCode) {
        let is_other_seek = |room: &Room| room.setup.origin == Origin::Seek && room.code != kept;
        self.withdraw_from(player, &[Role::Waiting], Cause::Replaced, is_other_seek).await;
    }

    /// Leaves nobody waiting for a player who has been banned or erased.
    pub async fn withdraw_everywhere(self: &Arc<Self>, player: &Player) {
        self.withdraw_from(player, &[Role::Waiting, Role::Invited], Cause::Gone, |_| true).await;
    }

    /// Turns down, for `player`, the challenges of one whom they have muted.
    pub(super) async fn decline_challenges(self: &Arc<Self>, player: &Player, from: PlayerId) {
        self.withdraw_from(player, &[Role::Invited], Cause::Declined, |room| room.setup.host == from).await;
    }

    /// Calls off the oldest of `host`'s rooms of bots while they are too many.
    pub(super) async fn drop_old_bot_rooms(self: &Arc<Self>, host: &Player) {
        let rooms = host.rooms_where(|role| role == Role::Host);
        for &code in &rooms[..rooms.len().saturating_sub(self.config.limits.rooms_per_player.count())] {
            let Ok(mut table) = self.table(code).await else { continue };
            if table.room.status() != RoomStatus::Over {
                // If this cannot be stored, the next room of bots tries again.
                let _ = table.record(Event::call_off(Cause::Expired, None), None).await;
            }
        }
    }
}
