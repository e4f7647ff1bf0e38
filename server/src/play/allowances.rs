//! How many rooms and challenges a player may have.

use super::Play;
use crate::accounts::Player;
use crate::model::room::Role;
use protocol::phrase;
use protocol::wire::{Code, Refusal};

impl Play {
    pub(super) fn allow_challenge(&self, host: &Player, rival: &Player) -> Result<(), Refusal> {
        if rival.has_muted(host.id) {
            return Err(Code::Unauthorized.because(phrase!(not_taking_challenges, alias = rival.alias())));
        }
        if rival.rooms_where(|role| role == Role::Invited).len()
            >= self.config.limits.pending_challenges.count()
        {
            return Err(Code::RateLimited.because(phrase!(too_many_pending, alias = rival.alias())));
        }
        self.guards.challenges.take(&(host.id, rival.id))
    }

    pub(super) fn require_room_for_another(&self, player: &Player) -> Result<(), Refusal> {
        let most = self.config.limits.rooms_per_player.count();
        // Only games that the player can see and end count. Any other room gives way to the next.
        if player.rooms_where(|role| role == Role::Playing).len() >= most {
            return Err(Code::RateLimited.because(phrase!(too_many_rooms, max = most)));
        }
        Ok(())
    }

    pub(super) fn allow_new_room(&self, host: &Player) -> Result<(), Refusal> {
        self.require_room_for_another(host)?;
        self.guards.new_rooms.take(&host.id)
    }
}
