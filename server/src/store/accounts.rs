//! Storing players, their tokens and their passwords.

use super::{Store, StoreError, Write};
use crate::model::PlayerId;
use crate::model::leaderboard::Update;
use crate::model::room::{Role, RoomId};
use crate::model::token::TokenHash;
use protocol::player::{Alias, alias_key};
use protocol::{room_code::RoomCode, wire::Revocation};
use serde::Serialize;
use sqlx::{Connection, SqliteConnection, types::Json};
use std::collections::HashSet;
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

#[derive(Serialize)]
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

macro_rules! select_player {
    ($condition:literal) => {
        sqlx::query_as::<_, PlayerRow>(concat!(
            "SELECT id, alias, password, banned OR alias_key IS NULL, is_program, muted,
                    (SELECT json_group_array(json_array(room, role)) FROM members WHERE player = id),
                    EXISTS (SELECT 1 FROM missed WHERE player = id)
                    OR EXISTS (SELECT 1 FROM members JOIN chat USING (room) WHERE members.player = players.id)
             FROM players WHERE ",
            $condition
        ))
    };
}

/// Registers those whose alias and token are both free, and returns them.
pub(super) async fn register(
    database: &mut SqliteConnection,
    all: &[Registration],
) -> Result<HashSet<PlayerId>, StoreError> {
    if all.is_empty() {
        return Ok(HashSet::new());
    }
    let mut tokens = HashSet::new();
    let distinct: Vec<_> = all.iter().filter(|new| tokens.insert(new.token)).collect();
    let registered = sqlx::query_scalar(
        "INSERT INTO players (id, alias, alias_key, name, age, password, is_program)
         SELECT value ->> 'id', value ->> 'alias', value ->> 'key', value ->> 'name', value ->> 'age',
                value ->> 'password', value ->> 'is_program'
         FROM jsonb_each(?1) WHERE NOT EXISTS (SELECT 1 FROM tokens WHERE hash = unhex(value ->> 'token'))
         ON CONFLICT DO NOTHING;

         INSERT INTO tokens SELECT unhex(value ->> 'token'), players.id
         FROM jsonb_each(?1) CROSS JOIN players ON players.id = value ->> 'id'
         RETURNING player",
    );
    Ok(registered.bind(Json(distinct)).fetch_all(database).await?.into_iter().collect())
}

async fn change(
    database: &mut SqliteConnection,
    player: PlayerId,
    change: AccountChange,
) -> Result<bool, StoreError> {
    let statements = |sql: &'static str| sqlx::query(sql).bind(player);
    let query = match change {
        AccountChange::LogIn { token, checked } => {
            statements("INSERT INTO tokens SELECT ?2, id FROM players WHERE id = ?1 AND password = ?3")
                .bind(token.0.to_vec())
                .bind(checked)
        }
        AccountChange::AddDevice { token, issuer } => {
            statements("INSERT INTO tokens SELECT ?2, player FROM tokens WHERE player = ?1 AND hash = ?3")
                .bind(token.0.to_vec())
                .bind(issuer.0.to_vec())
        }
        AccountChange::LogOut(token) => {
            statements("DELETE FROM tokens WHERE player = ?1 AND hash = ?2").bind(token.0.to_vec())
        }
        AccountChange::Password { hash, token } => statements(
            "UPDATE players SET password = ?2 WHERE id = ?1;
             DELETE FROM revoked WHERE noted < unixepoch() - 400 * 86400;
             REPLACE INTO revoked (hash, cause) SELECT hash, ?4 FROM tokens WHERE player = ?1;
             DELETE FROM tokens WHERE player = ?1;
             INSERT INTO tokens SELECT ?3, ?1 WHERE ?3 IS NOT NULL",
        )
        .bind(hash)
        .bind(token.map(|token| token.0.to_vec()))
        .bind(token.map_or(Revocation::Reset, |_| Revocation::PasswordChanged).to_string()),
        AccountChange::Ban(banned) => statements("UPDATE players SET banned = ?2 WHERE id = ?1").bind(banned),
        AccountChange::Muted(muted) => {
            statements("UPDATE players SET muted = ?2 WHERE id = ?1").bind(Json(muted))
        }
    };
    let mut transaction = database.begin_with("BEGIN IMMEDIATE").await?;
    let changed = query.execute(&mut *transaction).await?.rows_affected() > 0;
    transaction.commit().await?;
    Ok(changed)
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
        let changed = self.writer.lend(move |database| Box::pin(change(database, player, how))).await?;
        self.ranking.update(barred);
        Ok(changed)
    }

    fn stored(
        &self,
        (id, alias, password, banned, is_program, Json(muted), Json(rooms), has_mail): PlayerRow,
    ) -> StoredPlayer {
        let rooms = rooms.into_iter().map(|(room, role)| (self.codes.code(room), role)).collect();
        StoredPlayer { id, alias, password, banned, is_program, muted, rooms, has_mail }
    }

    pub async fn player_by_id(&self, id: PlayerId) -> Result<StoredPlayer, StoreError> {
        Ok(self.stored(select_player!("id = ?").bind(id).fetch_one(&self.readers).await?))
    }

    pub async fn player_by_alias(&self, alias: &str) -> Result<Option<StoredPlayer>, StoreError> {
        let row =
            select_player!("alias_key = ?").bind(alias_key(alias)).fetch_optional(&self.readers).await?;
        Ok(row.map(|row| self.stored(row)))
    }

    pub async fn player_by_token(&self, token: TokenHash) -> Result<Option<StoredPlayer>, StoreError> {
        let query =
            select_player!("id = (SELECT player FROM tokens WHERE hash = ?)").bind(token.0.as_slice());
        Ok(query.fetch_optional(&self.readers).await?.map(|row| self.stored(row)))
    }

    /// Why a token that is not valid stopped being so.
    pub async fn revocation(&self, token: TokenHash) -> Result<Revocation, StoreError> {
        let query = sqlx::query_scalar("SELECT cause FROM revoked WHERE hash = ?").bind(token.0.as_slice());
        let cause: Option<String> = query.fetch_optional(&self.readers).await?;
        Ok(cause.and_then(|cause| cause.parse().ok()).unwrap_or_default())
    }

    /// A player's name and age.
    pub async fn personal_data(&self, player: PlayerId) -> Result<(String, u8), StoreError> {
        Ok(sqlx::query_as("SELECT name, age FROM players WHERE id = ?")
            .bind(player)
            .fetch_one(&self.readers)
            .await?)
    }
}
