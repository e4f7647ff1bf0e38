//! Chat in a room. It is passed on and never stored.

use super::{Client, Replied, not_seated};
use crate::players::Player;
use crate::store::AccountChange;
use protocol::wire::{Code, Reply, RoomStatus};
use protocol::{phrase, text::is_control};

impl Client {
    pub(super) async fn chat(&mut self, room: &str, text: &str) -> Replied {
        let player = self.player()?;
        let (text, longest) = (text.trim(), self.hub.config.limits.chat_characters.count());
        if !(1..=longest).contains(&text.chars().count()) || text.contains(is_control) {
            return Err(phrase!(bad_chat, max = longest).into());
        }
        let table = self.hub.table_named(room).await?;
        let spectator = !table.reaches(&self.link);
        if spectator && !table.is_watched_by(&self.link) {
            return Err(not_seated());
        }
        if table.is_chat_off() {
            return Err(Code::Unauthorized.because(phrase!(chat_is_off)));
        }
        self.hub.guards.chat.take(&player.id)?;

        let is_kept_from_players = spectator && table.room.status() == RoomStatus::Playing;
        let is_seated = |listener: &Player| table.room.people().any(|(_, id)| id == listener.id);
        let is_deaf =
            |listener: &Player| is_kept_from_players && is_seated(listener) || listener.has_muted(player.id);
        let line =
            Reply::Chat { room: table.room.code, alias: player.alias(), text: text.to_owned(), spectator };
        table.announce_to(
            |listener| listener.is_some_and(|listener| !is_deaf(listener)),
            &line,
            Some(self.asker()),
        );
        Ok(())
    }

    pub(super) async fn allow_chat(&mut self, room: &str, on: bool) -> Replied {
        let player = self.player()?;
        let mut table = self.hub.table_named(room).await?;
        super::seating::require_host(&table, &player)?;
        table.amend(|room| room.setup.chat_off = !on, None, Some(self.asker())).await
    }

    pub(super) async fn mute(&mut self, alias: &str, on: bool) -> Replied {
        let player = self.player()?;
        let other = self.hub.player_named(alias).await?.id;
        let _one_change_at_a_time = player.seating.lock().await;
        let mut muted = player.state().muted.clone();
        muted.retain(|&id| id != other);
        muted.extend(on.then_some(other));
        let most = self.hub.config.limits.muted_players.count();
        if on && muted.len() > most {
            return Err(Code::RateLimited.because(phrase!(too_many_muted, max = most)));
        }
        self.hub.store.change_account(player.id, AccountChange::Muted(muted.clone())).await?;
        player.state().muted = muted;
        if on {
            self.hub.decline_challenges(&player, other).await;
        }
        self.reply(&Reply::Ok)
    }
}
