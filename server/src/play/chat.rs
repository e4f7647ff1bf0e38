//! Chat in a room. It is passed on and never stored.

use super::{Play, not_seated};
use crate::accounts::Player;
use crate::live::link::Asker;
use crate::model::PlayerId;
use crate::store::AccountChange;
use protocol::wire::{Code, Refusal, Reply, RoomStatus};
use protocol::{phrase, text::is_control};
use std::sync::Arc;

impl Play {
    pub async fn chat(
        self: &Arc<Self>,
        player: &Player,
        room: &str,
        text: &str,
        asker: Option<Asker<'_>>,
    ) -> Result<(), Refusal> {
        let (text, longest) = (text.trim(), self.config.limits.chat_characters.count());
        if !(1..=longest).contains(&text.chars().count()) || text.contains(is_control) {
            return Err(phrase!(bad_chat, max = longest).into());
        }
        let table = self.table_named(room).await?;
        let spectator = !table.is_heard_by(player.id);
        if spectator && !asker.is_some_and(|asker| table.is_watched_by(asker.link)) {
            return Err(not_seated());
        }
        if table.is_chat_off() {
            return Err(Code::Unauthorized.because(phrase!(chat_is_off)));
        }
        if player.is_program {
            return Err(Code::Unauthorized.because(phrase!(programs_do_not_chat)));
        }
        self.guards.chat.take(&player.id)?;

        let is_kept_from_players = spectator && table.room.status() == RoomStatus::Playing;
        let has_muted = |listener| self.players.if_loaded(listener).is_some_and(|it| it.has_muted(player.id));
        let is_deaf = |listener: PlayerId| {
            is_kept_from_players && table.room.seat_of(listener).is_some() || has_muted(listener)
        };
        let line =
            Reply::Chat { room: table.room.code, alias: player.alias(), text: text.to_owned(), spectator };
        table.announce_to(|listener| listener.is_some_and(|listener| !is_deaf(listener)), &line, asker);
        Ok(())
    }

    pub async fn allow_chat(
        self: &Arc<Self>,
        player: &Player,
        room: &str,
        on: bool,
        asker: Option<Asker<'_>>,
    ) -> Result<(), Refusal> {
        let mut table = self.table_named(room).await?;
        table.require_host(player)?;
        table.amend(|room| room.setup.chat_off = !on, None, asker).await
    }

    pub async fn mute(self: &Arc<Self>, player: &Player, alias: &str, on: bool) -> Result<(), Refusal> {
        let other = self.players.named(alias).await?.id;
        let _one_change_at_a_time = player.turn.lock().await;
        let mut muted = player.state().muted.clone();
        muted.retain(|&id| id != other);
        muted.extend(on.then_some(other));
        let most = self.config.limits.muted_players.count();
        if on && muted.len() > most {
            return Err(Code::RateLimited.because(phrase!(too_many_muted, max = most)));
        }
        self.store.change_account(player.id, AccountChange::Muted(muted.clone())).await?;
        player.state().muted = muted;
        if on {
            self.decline_challenges(player, other).await;
        }
        Ok(())
    }
}
