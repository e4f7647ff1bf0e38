//! Getting out of a room before its game starts.

use super::{Play, not_seated};
use crate::accounts::Player;
use crate::live::link::Asker;
use crate::model::PlayerId;
use crate::model::room::{Event, Role};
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

    /// Takes `player` out of the rooms where they wait, but for `except`.
    pub async fn stop_waiting(self: &Arc<Self>, player: &Player, except: Option<RoomCode>) {
        for code in
            player.rooms_where(|role| role == Role::Waiting).into_iter().filter(|&code| Some(code) != except)
        {
            let Ok(mut table) = self.table(code).await else { continue };
            if table.room.role_of(player.id) == Some(Role::Waiting) {
                // If this cannot be stored, the room stays until it expires or is left again.
                let _ = table.withdraw(player.id, None).await;
            }
        }
    }

    /// Turns down, for `player`, the challenges of one whom they have muted.
    pub(super) async fn decline_challenges(self: &Arc<Self>, player: &Player, from: PlayerId) {
        for code in player.rooms_where(|role| role == Role::Invited) {
            let Ok(mut table) = self.table(code).await else { continue };
            if table.room.setup.host == from && table.room.role_of(player.id) == Some(Role::Invited) {
                // If this cannot be stored, the challenge can still be declined by hand.
                let _ = table.withdraw(player.id, None).await;
            }
        }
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
