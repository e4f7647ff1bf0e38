//! Finding a room, and following it without a seat in it.

use super::{Painter, Play, Table, TableGuard};
use crate::live::link::{Asker, Link};
use crate::model::{PlayerId, room::Role};
use protocol::wire::{Code, Refusal, RoomRef, RoomStatus};
use protocol::{
    phrase,
    room_code::RoomCode,
    words::{Language, Phrase},
};
use std::sync::Arc;

impl Play {
    /// Locks the room that `wanted` names. By alias, it is the player's newest room with the first of
    /// `roles` that they have, among those that `viewer` may see.
    pub(super) async fn find_table(
        self: &Arc<Self>,
        viewer: Option<PlayerId>,
        wanted: RoomRef,
        roles: &[Role],
        if_none: fn(String) -> Phrase,
    ) -> Result<TableGuard, Refusal> {
        let other = match (wanted.room, wanted.alias) {
            (Some(code), None) => return self.table_named(&code).await,
            (None, Some(alias)) => self.players.named(&alias).await?,
            _ => return Err(phrase!(room_or_alias).into()),
        };
        let codes: Vec<_> =
            roles.iter().flat_map(|&role| other.rooms_where(|held| held == role).into_iter().rev()).collect();
        for code in codes {
            let table = self.table(code).await?;
            let is_private = table.room.setup.unlisted
                || table.room.setup.by_link && table.room.status() == RoomStatus::Waiting;
            if !is_private || viewer.is_some_and(|viewer| table.is_heard_by(viewer)) {
                return Ok(table);
            }
        }
        Err(Code::NotFound.because(if_none(other.alias())))
    }

    pub async fn watch(self: &Arc<Self>, room: RoomRef, asker: Asker<'_>) -> Result<(), Refusal> {
        let roles = [Role::Playing, Role::Out, Role::Waiting, Role::Host];
        let if_none = |alias| phrase!(not_in_a_game, alias = alias);
        let mut table = self.find_table(asker.link.player_id(), room, &roles, if_none).await?;
        let replaced = self.start_watching(asker.link, &mut table);
        table.show(Some(asker));
        self.send_chat_log(&table, asker.link).await;
        drop(table);
        self.stop_watching(asker.link, replaced).await;
        Ok(())
    }

    /// Has a room painted for the web page whose new connection is `link`. Even a player's page
    /// watches, so that a finished room stays in memory for as long as it is on show.
    pub async fn watch_as_page(
        self: &Arc<Self>,
        code: RoomCode,
        link: &Arc<Link>,
        language: Language,
        painter: impl Painter + 'static,
    ) -> Result<(), Refusal> {
        let mut table = self.table(code).await?;
        table.watch(link);
        link.watching.lock().push(code);
        table.paint_for(link, language, painter);
        self.send_chat_log(&table, link).await;
        Ok(())
    }

    /// Returns the oldest room watched if there are now too many. Two rooms are never locked
    /// at once by watchers, so the caller stops watching that one after letting this one go.
    pub(super) fn start_watching(&self, link: &Arc<Link>, table: &mut Table) -> Option<RoomCode> {
        if table.reaches(link) {
            return None;
        }
        table.watch(link);
        let mut watching = link.watching.lock();
        watching.retain(|&code| code != table.room.code);
        watching.push(table.room.code);
        watching.first().copied().filter(|_| watching.len() > self.config.limits.watched_rooms.count())
    }

    pub async fn stop_watching(self: &Arc<Self>, link: &Link, codes: impl IntoIterator<Item = RoomCode>) {
        for code in codes {
            link.watching.lock().retain(|&other| other != code);
            if let Some(mut table) = self.loaded_table(code).await {
                table.unwatch(link);
            }
        }
    }
}
