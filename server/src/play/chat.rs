//! Chat in a room. Its last lines are kept for its players.

use super::{Play, Table, not_seated};
use crate::accounts::Player;
use crate::live::link::{Asker, Frame, Link};
use crate::model::PlayerId;
use crate::store::{AccountChange, NewLine};
use protocol::wire::{ChatLine, ChatLog, Code, Refusal, Reply, RoomStatus};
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
        let mut table = self.table_named(room).await?;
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
        table.may_have_chat = true;

        let is_kept_from_players = spectator && table.room.status() == RoomStatus::Playing;
        let has_muted = |listener| self.players.if_loaded(listener).is_some_and(|it| it.has_muted(player.id));
        let is_deaf = |listener: PlayerId| {
            is_kept_from_players && table.room.seat_of(listener).is_some() || has_muted(listener)
        };
        if !is_kept_from_players {
            let listeners =
                table.members().iter().filter(|member| member.id != player.id && !is_deaf(member.id));
            // In a slow game, being connected does not mean being at this table.
            let absent = listeners.filter(|member| {
                !member.is_online() || table.room.setup.is_slow() && !table.is_on_a_page_of(member.id)
            });
            let line = |absent| NewLine {
                player: player.id,
                text: text.to_owned(),
                spectator,
                absent,
                kept: self.config.limits.kept_chat_lines.count(),
            };
            self.store.keep_line(table.room.code, line(absent.map(|member| member.id).collect())).await?;
            if let Some(rematch) = table.room.setup.rematch {
                // The line is kept, even if this copy cannot be.
                let _ = self.store.keep_line(rematch, line(Vec::new())).await;
            }
        }
        let line =
            Reply::Chat { room: table.room.code, alias: player.alias(), text: text.to_owned(), spectator };
        table.announce_to(|listener| listener.is_some_and(|listener| !is_deaf(listener)), &line, asker);
        Ok(())
    }

    /// The lines that a room has kept. They are for its players alone.
    pub async fn kept_chat(&self, table: &Table, reader: Option<PlayerId>) -> Result<Vec<ChatLine>, Refusal> {
        match reader
            .filter(|&reader| table.may_have_chat && table.is_heard_by(reader) && !table.is_chat_off())
        {
            Some(reader) => Ok(self.store.chat(table.room.code, reader, 0).await?),
            None => Ok(Vec::new()),
        }
    }

    /// Sends those lines, if there are any. The room is locked, so none is missed or repeated after them.
    pub async fn send_chat_log(&self, table: &Table, link: &Link) {
        // A failure was logged, and must not keep the player from the game.
        let lines = self.kept_chat(table, link.player_id()).await.unwrap_or_default();
        if !lines.is_empty() {
            // Others write these, and must not be able to make signing in overflow the link.
            let spare = self.config.limits.backlog_bytes.count() / 2;
            link.send_if_spare(Frame::of(&Reply::ChatLog(ChatLog { room: table.room.code, lines })), spare);
        }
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
