//! Storing players, their tokens and their passwords.

use super::sql::{Json, Sql};
use super::{Store, StoreError, Write};
use crate::model::PlayerId;
use crate::model::leaderboard::Update;
use crate::model::room::{Role, RoomId};
use crate::model::token::TokenHash;
use protocol::player::{Alias, alias_key};
use protocol::{room_code::RoomCode, wire::Revocation};
use rusqlite::{Connection, ToSql, params};
use std::sync::atomic::Ordering;

pub struct NewPlayer {
    pub alias: Alias,
    pub name: String,
    pub age: u8,
    /// Already hashed.
    pub password: Option<String>,
    pub token: TokenHash,
    pub is_program: bool,
}

pub struct Registration {
    pub id: PlayerId,
    pub alias: String,
    pub is_program: bool,
    key: String,
    name: String,
    age: u8,
    password: Option<String>,
    token: TokenHash,
}

#[derive(Default)]
pub struct StoredPlayer {
    pub id: PlayerId,
    pub alias: String,
    /// The hash.
    pub password: Option<String>,
    /// Banned, or erased.
    pub banned: bool,
    pub is_program: bool,
    pub muted: Vec<PlayerId>,
    pub rooms: Vec<(RoomCode, Role)>,
    /// Whether they have missed something, or one of their rooms has chat.
    pub has_mail: bool,
}

pub enum AccountChange {
    /// Adds a token, unless the password is no longer the one whose hash was checked.
    LogIn {
        token: TokenHash,
        checked: String,
    },
    /// Adds a token, unless the one that vouches for it has been revoked.
    AddDevice {
        token: TokenHash,
        issuer: TokenHash,
    },
    LogOut(TokenHash),
    /// Sets the password's hash and revokes every token, leaving only `token`. With none, it is the host's reset.
    Password {
        hash: String,
        token: Option<TokenHash>,
    },
    Ban(bool),
    Muted(Vec<PlayerId>),
}

type PlayerRow =
    (PlayerId, String, Option<String>, bool, bool, Json<Vec<PlayerId>>, Json<Vec<(RoomId, Role)>>, bool);

/// Returns `false` if the alias or the token is taken.
pub(super) fn register(database: &Connection, new: &Registration) -> Result<bool, StoreError> {
    let Registration { id, alias, is_program, key, name, age, password, token } = new;
    let register = "
        INSERT INTO players (id, alias, alias_key, name, age, password, is_program)
        SELECT ?1, ?3, ?4, ?5, ?6, ?7, ?8 WHERE NOT EXISTS (SELECT 1 FROM tokens WHERE hash = ?2)
        ON CONFLICT DO NOTHING;

        INSERT INTO tokens SELECT ?2, id FROM players WHERE id = ?1";
    Ok(database.run(register, params![id, token.0, alias, key, name, age, password, is_program])? > 0)
}

/// Returns how many rows it changed.
fn change(database: &Connection, player: PlayerId, change: AccountChange) -> Result<usize, StoreError> {
    match change {
        AccountChange::LogIn { token, checked } => database.run(
            "INSERT INTO tokens SELECT ?2, id FROM players WHERE id = ?1 AND password = ?3",
            params![player, token.0, checked],
        ),
        AccountChange::AddDevice { token, issuer } => database.run(
            "INSERT INTO tokens SELECT ?2, player FROM tokens WHERE player = ?1 AND hash = ?3",
            params![player, token.0, issuer.0],
        ),
        AccountChange::LogOut(token) => {
            database.run("DELETE FROM tokens WHERE player = ? AND hash = ?", params![player, token.0])
        }
        AccountChange::Password { hash, token } => {
            let cause = token.map_or(Revocation::Reset, |_| Revocation::PasswordChanged);
            let replace = "
                UPDATE players SET password = ?2 WHERE id = ?1;
                DELETE FROM revoked WHERE noted < unixepoch() - 400 * 86400;
                REPLACE INTO revoked (hash, cause) SELECT hash, ?4 FROM tokens WHERE player = ?1;
                DELETE FROM tokens WHERE player = ?1;
                INSERT INTO tokens SELECT ?3, ?1 WHERE ?3 IS NOT NULL";
            let token = token.map(|token| token.0);
            database.atomically(|| database.run(replace, params![player, hash, token, cause.to_string()]))
        }
        AccountChange::Ban(banned) => {
            database.run("UPDATE players SET banned = ? WHERE id = ?", params![banned, player])
        }
        AccountChange::Muted(muted) => {
            database.run("UPDATE players SET muted = ? WHERE id = ?", params![Json(muted), player])
        }
    }
}

impl Store {
    /// The new player, or `None` if the alias or the token is taken.
    pub async fn register(&self, new: NewPlayer) -> Result<Option<StoredPlayer>, StoreError> {
        let NewPlayer { alias, name, age, password, token, is_program } = new;
        let (id, alias) = (self.next_player.fetch_add(1, Ordering::Relaxed), alias.to_string());
        let stored = StoredPlayer {
            id,
            alias: alias.clone(),
            password: password.clone(),
            is_program,
            ..StoredPlayer::default()
        };
        let registration =
            Registration { id, key: alias_key(&alias), alias, name, age, password, token, is_program };
        Ok(self.writer.write(Write::Register(Box::new(registration))).await?.then_some(stored))
    }

    /// Returns whether anything changed.
    pub async fn change_account(&self, player: PlayerId, how: AccountChange) -> Result<bool, StoreError> {
        let barred = if let AccountChange::Ban(on) = how { Some(Update::Ban(player, on)) } else { None };
        let changed = self.writer.lend(move |database| change(database, player, how)).await? > 0;
        self.ranking.update(barred);
        Ok(changed)
    }

    /// The player who meets an SQL condition on `key`.
    async fn player_where(
        &self,
        condition: &'static str,
        key: impl ToSql + Send + 'static,
    ) -> Result<Option<StoredPlayer>, StoreError> {
        let query = format!(
            "SELECT id, alias, password, banned OR alias_key IS NULL, is_program, muted,
                    (SELECT json_group_array(json_array(room, role)) FROM members WHERE player = id),
                    EXISTS (SELECT 1 FROM missed WHERE player = id)
                    OR EXISTS (SELECT 1 FROM members JOIN chat USING (room) WHERE members.player = players.id)
             FROM players WHERE {condition}"
        );
        let row =
            self.readers.read(move |database| database.optional::<PlayerRow>(&query, params![key])).await?;
        Ok(row.map(|(id, alias, password, banned, is_program, Json(muted), Json(rooms), has_mail)| {
            let rooms = rooms.into_iter().map(|(room, role)| (self.codes.code(room), role)).collect();
            StoredPlayer { id, alias, password, banned, is_program, muted, rooms, has_mail }
        }))
    }

    pub async fn player_by_id(&self, id: PlayerId) -> Result<StoredPlayer, StoreError> {
        Ok(self.player_where("id = ?", id).await?.ok_or(rusqlite::Error::QueryReturnedNoRows)?)
    }

    pub async fn player_by_alias(&self, alias: &str) -> Result<Option<StoredPlayer>, StoreError> {
        self.player_where("alias_key = ?", alias_key(alias)).await
    }

    pub async fn player_by_token(&self, token: TokenHash) -> Result<Option<StoredPlayer>, StoreError> {
        self.player_where("id = (SELECT player FROM tokens WHERE hash = ?)", token.0).await
    }

    /// Why a token that is not valid stopped being so.
    pub async fn revocation(&self, token: TokenHash) -> Result<Revocation, StoreError> {
        let query = "SELECT cause FROM revoked WHERE hash = ?";
        let row = self.readers.read(move |database| database.optional::<(String,)>(query, params![token.0]));
        Ok(row.await?.and_then(|(cause,)| cause.parse().ok()).unwrap_or_default())
    }

    /// A player's name and age.
    pub async fn personal_data(&self, player: PlayerId) -> Result<(String, u8), StoreError> {
        let query = "SELECT name, age FROM players WHERE id = ?";
        self.readers.read(move |database| database.one(query, params![player])).await
    }
}
