//! How many rooms and challenges a player may have.

use super::Play;
use crate::accounts::Player;
use crate::model::room::Role;
use protocol::phrase;
use protocol::wire::{Code, Refusal};

impl Play {
    pub(super) fn allow_challenge(&self, host: &Player, rival: &Player) -> Result<(), Refusal> {
        if rival.state().is_barred {
            return Err(Code::NotFound.because(phrase!(player_gone, alias = rival.alias())));
        }
        if rival.has_muted(host.id) {
            return Err(Code::Unauthorized.because(phrase!(not_taking_challenges, alias = rival.alias())));
        }
        let (pending, own) =
            (rival.rooms_where(|role| role == Role::Invited), host.rooms_where(|role| role == Role::Waiting));
        let most = self.config.limits.pending_challenges_each.count();
        if pending.iter().filter(|code| own.contains(code)).count() >= most {
            return Err(Code::RateLimited.because(phrase!(
                too_many_to_one,
                alias = rival.alias(),
                max = most
            )));
        }
        if pending.len() >= self.config.limits.pending_challenges.count() {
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

    /// Whether `host` may have one more room waiting, which `is_listed` or not.
    pub(super) fn allow_waiting(&self, host: &Player, is_listed: bool) -> Result<(), Refusal> {
        let (waiting, limits) = (host.rooms_where(|role| role == Role::Waiting), &self.config.limits);
        let (most, most_listed) = (limits.rooms_per_player.count(), limits.listed_rooms_per_player.count());
        if waiting.len() >= most {
            return Err(Code::RateLimited.because(phrase!(too_many_waiting, max = most)));
        }
        if is_listed
            && waiting.iter().filter(|&&code| self.lobby.offers(self.store.room_id(code))).count()
                >= most_listed
        {
            return Err(Code::RateLimited.because(phrase!(too_many_listed, max = most_listed)));
        }
        Ok(())
    }

    pub(super) fn allow_new_room(&self, host: &Player) -> Result<(), Refusal> {
        self.require_room_for_another(host)?;
        self.guards.new_rooms.take(&host.id)
    }
}
