//! Keeping the engine out of a game between people.

use super::Play;
use crate::accounts::Player;
use crate::model::room::Role;
use protocol::game::{AnyGame, Game};
use protocol::wire::{Code, Refusal};
use protocol::{phrase, replicado::Position};
use std::sync::Arc;

impl Play {
    /// Fails if `player` has `position` in a game under way against a person: as it stands or one move
    /// on, with either side to move, and however it is mirrored. The caller must hold no room.
    pub async fn refuse_own_live(
        self: &Arc<Self>,
        player: &Player,
        position: &Position,
    ) -> Result<(), Refusal> {
        let asked = [*position, position.with_turn(!position.turn())].map(|position| position.shape());
        for code in player.rooms_where(|role| role == Role::Playing) {
            let live = match &self.table(code).await?.room {
                room if !room.is_between_people() => continue,
                room => room.progress.game.clone(),
            };
            let AnyGame::Replicado(live) = live else { continue };
            let mut near = live.legal_moves().into_iter().map(|mv| live.after(mv)).chain([live]);
            if near.any(|game| asked.contains(&game.position().shape())) {
                return Err(Code::Unauthorized.because(phrase!(position_is_live, room = code)));
            }
        }
        Ok(())
    }
}
