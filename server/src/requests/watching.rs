//! Following a room without a seat in it.

use super::{Client, Replied};
use crate::room::Role;
use crate::table::{Table, TableGuard};
use protocol::wire::{Code, Refusal, Reply, RoomRef};
use protocol::words::Phrase;
use protocol::{phrase, room_code::RoomCode};

impl Client {
    /// Locks the room that `wanted` names. By alias, it is the player's newest room with the first of
    /// `roles` that they have, among those that the asker may see.
    pub(super) async fn find_table(
        &self,
        wanted: RoomRef,
        roles: &[Role],
        if_none: fn(String) -> Phrase,
    ) -> Result<TableGuard, Refusal> {
        let other = match (wanted.room, wanted.alias) {
            (Some(code), None) => return self.hub.table_named(&code).await,
            (None, Some(alias)) => self.hub.player_named(&alias).await?,
            _ => return Err(phrase!(room_or_alias).into()),
        };
        let codes: Vec<_> =
            roles.iter().flat_map(|&role| other.rooms_where(|held| held == role).into_iter().rev()).collect();
        for code in codes {
            let table = self.hub.table(code).await?;
            if !table.room.setup.unlisted || table.reaches(&self.link) {
                return Ok(table);
            }
        }
        Err(Code::NotFound.because(if_none(other.alias())))
    }

    pub(super) async fn watch(&mut self, room: RoomRef) -> Replied {
        let roles = [Role::Playing, Role::Out, Role::Waiting, Role::Host];
        let mut table = self.find_table(room, &roles, |alias| phrase!(not_in_a_game, alias = alias)).await?;
        let replaced = self.start_watching(&mut table);
        self.reply(&table.snapshot())?;
        drop(table);
        self.stop_watching(replaced).await;
        Ok(())
    }

    /// Returns the oldest room watched if there are now too many. Two rooms are never locked
    /// at once by watchers, so the caller stops watching that one after letting this one go.
    pub(super) fn start_watching(&mut self, table: &mut Table) -> Option<RoomCode> {
        if table.reaches(&self.link) {
            return None;
        }
        table.watch(&self.link);
        self.watching.retain(|&code| code != table.room.code);
        self.watching.push(table.room.code);
        self.watching
            .first()
            .copied()
            .filter(|_| self.watching.len() > self.hub.config.limits.watched_rooms.count())
    }

    pub(super) async fn stop_watching(&mut self, codes: impl IntoIterator<Item = RoomCode>) {
        for code in codes {
            self.watching.retain(|&other| other != code);
            if let Some(mut table) = self.hub.loaded_table(code).await {
                table.unwatch(&self.link);
            }
        }
    }

    pub(super) async fn unwatch(&mut self, room: &str) -> Replied {
        self.stop_watching([room.parse().map_err(|why| Code::NotFound.because(why))?]).await;
        self.reply(&Reply::Ok)
    }

    pub(super) async fn unwatch_all(&mut self) {
        self.stop_watching(self.watching.clone()).await;
    }
}
