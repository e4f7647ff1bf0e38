//! What the host keeps of players: their groups and cards, who else is a host, and results over a period.

use super::sql::{Json, Sql, Text};
use super::{Store, StoreError, secret};
use crate::model::PlayerId;
use crate::model::class::{Enrolment, Member, card};
use crate::model::leaderboard::Update;
use parking_lot::Mutex;
use protocol::{game::GameKind, player::alias_key, wire::Secret};
use rusqlite::{Connection, params};
use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};

/// What every page or login needs, and so is kept in memory.
pub(super) struct School {
    card_key: Vec<u8>,
    hosts: Mutex<HashSet<PlayerId>>,
    shares_computers: AtomicBool,
}

impl School {
    pub(super) fn load(database: &Connection) -> Result<Self, StoreError> {
        let hosts: Vec<PlayerId> = database.values("SELECT id FROM players WHERE is_host", &[])?;
        let shares: bool =
            database.value("SELECT value FROM counters WHERE name = 'shared_computers'", &[])?;
        let card_key = secret(database, "card_key", &rand::random::<[u8; 32]>())?;
        Ok(Self { card_key, hosts: Mutex::new(hosts.into_iter().collect()), shares_computers: shares.into() })
    }
}

type MemberRow = (PlayerId, String, String, u8, Option<String>, Option<String>, bool, bool);

macro_rules! select_members {
    ($rest:literal) => {
        concat!("SELECT players.id, alias, name, age, group_name, password, banned, is_program FROM ", $rest)
    };
}

/// A pupil's id, alias, its key, name, age, group and card.
type NewRow = (PlayerId, String, String, String, u8, Option<String>, String);

/// Returns `false`, with nothing changed, if one of the aliases is taken.
fn enrol(
    database: &Connection,
    new: &[NewRow],
    groups: &[(PlayerId, Option<String>)],
) -> Result<bool, StoreError> {
    let mut keys = HashSet::new();
    for (_, _, key, ..) in new {
        let is_taken = "SELECT EXISTS (SELECT 1 FROM players WHERE alias_key = ?)";
        if !keys.insert(key) || database.value(is_taken, params![key])? {
            return Ok(false);
        }
    }
    for (id, alias, key, name, age, group, card) in new {
        database.run(
            "INSERT INTO players (id, alias, alias_key, name, age, group_name, password) VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![id, alias, key, name, age, group, card],
        )?;
    }
    for (id, group) in groups {
        let regroup = "UPDATE players SET group_name = ? WHERE id = ? AND alias_key IS NOT NULL";
        database.run(regroup, params![group, id])?;
    }
    Ok(true)
}

impl Store {
    pub fn is_host(&self, player: PlayerId) -> bool {
        self.school.hosts.lock().contains(&player)
    }

    pub async fn set_host(&self, player: PlayerId, on: bool) -> Result<(), StoreError> {
        let update = "UPDATE players SET is_host = ? WHERE id = ?";
        self.writer.lend(move |database| database.run(update, params![on, player])).await?;
        let mut hosts = self.school.hosts.lock();
        let _changed = if on { hosts.insert(player) } else { hosts.remove(&player) };
        Ok(())
    }

    pub fn shares_computers(&self) -> bool {
        self.school.shares_computers.load(Ordering::Relaxed)
    }

    pub async fn set_shared_computers(&self, on: bool) -> Result<(), StoreError> {
        let update = "UPDATE counters SET value = ? WHERE name = 'shared_computers'";
        self.writer.lend(move |database| database.run(update, params![on])).await?;
        self.school.shares_computers.store(on, Ordering::Relaxed);
        Ok(())
    }

    /// The secret on a login card, or `None` if `stored` is the hash of a password.
    pub fn card_secret(&self, stored: &str) -> Option<Secret> {
        card::secret(&self.school.card_key, stored)
    }

    fn member(&self, (id, alias, name, age, group, password, banned, program): MemberRow) -> Member {
        let card = password.as_deref().and_then(|stored| self.card_secret(stored));
        Member { id, alias, name, age, group, card, has_password: password.is_some(), banned, program }
    }

    /// Every player who has not been erased, the oldest account first.
    pub async fn members(&self) -> Result<Vec<Member>, StoreError> {
        let query = select_members!("players WHERE alias_key IS NOT NULL ORDER BY id");
        let rows = self.readers.read(|database| database.all(query, &[])).await?;
        Ok(rows.into_iter().map(|row| self.member(row)).collect())
    }

    /// The groups that have a player, in no order.
    pub async fn groups(&self) -> Result<Vec<String>, StoreError> {
        let query = "SELECT DISTINCT group_name FROM players WHERE group_name NOT NULL";
        self.readers.read(|database| database.values(query, &[])).await
    }

    /// In the order asked.
    pub async fn members_among(&self, players: &[PlayerId]) -> Result<Vec<Member>, StoreError> {
        let query = select_members!(
            "json_each(?) AS wanted CROSS JOIN players ON players.id = wanted.value ORDER BY wanted.key"
        );
        let players = Json(players.to_vec());
        let rows = self.readers.read(move |database| database.all(query, params![players])).await?;
        Ok(rows.into_iter().map(|row| self.member(row)).collect())
    }

    /// Makes the new accounts, each with a card, and puts the known ones in their groups. Returns the id
    /// of each row; or `None`, with nothing changed, if an alias has been taken meanwhile.
    pub async fn enrol(&self, rows: Vec<Enrolment>) -> Result<Option<Vec<PlayerId>>, StoreError> {
        let (mut ids, mut new, mut groups, mut listed) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for Enrolment { known, alias, name, age, group } in rows {
            let id = known.unwrap_or_else(|| self.next_player.fetch_add(1, Ordering::Relaxed));
            ids.push(id);
            if known.is_some() {
                groups.push((id, group));
            } else {
                listed.push(Update::List { player: id, alias: alias.clone(), is_program: false });
                new.push((id, alias.clone(), alias_key(&alias), name, age, group, card::fresh()));
            }
        }
        let is_done =
            self.writer.lend(move |database| database.atomically(|| enrol(database, &new, &groups))).await?;
        self.ranking.update(listed.into_iter().filter(|_| is_done));
        Ok(is_done.then_some(ids))
    }

    /// Whether `text` is a day of the calendar, written as `2027-01-31`.
    pub async fn is_day(&self, text: &str) -> Result<bool, StoreError> {
        let text = text.to_owned();
        self.readers
            .read(move |database| database.value("SELECT date(?1, '+0 days') IS ?1", params![text]))
            .await
    }

    /// The games, wins and draws that count for each of `players`, from the start of one local day to the end of another.
    pub async fn scores_between(
        &self,
        players: Vec<PlayerId>,
        game: GameKind,
        since: Option<&str>,
        until: Option<&str>,
    ) -> Result<HashMap<PlayerId, [u32; 3]>, StoreError> {
        let query = "SELECT player, count(*), sum(score = 'win'), sum(score = 'draw')
             FROM results WHERE player IN (SELECT value FROM json_each(?4)) AND game = ?1 AND counted
               AND (?2 IS NULL OR (SELECT ended FROM games WHERE id = game_id) >= unixepoch(?2, 'utc'))
               AND (?3 IS NULL OR (SELECT ended FROM games WHERE id = game_id) < unixepoch(?3, '+1 day', 'utc'))
             GROUP BY player";
        let (since, until) = (since.map(str::to_owned), until.map(str::to_owned));
        let rows: Vec<(PlayerId, u32, u32, u32)> = self
            .readers
            .read(move |database| database.all(query, params![Text(game), since, until, Json(players)]))
            .await?;
        Ok(rows.into_iter().map(|(player, games, wins, draws)| (player, [games, wins, draws])).collect())
    }
}
