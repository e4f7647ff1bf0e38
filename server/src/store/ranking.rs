//! The leaderboard, kept in memory: SQLite would count its way to a place or a page.

use super::{Store, StoreError, StoredPlayer, readers::Readers, sql::Sql, standings, unix_now};
use crate::model::PlayerId;
use crate::model::leaderboard::{Leaderboard, List, Name, Update};
use parking_lot::Mutex;
use protocol::{player::unaccented, wire::RankingPage};
use rusqlite::Connection;
use std::ops::Range;
use tokio::sync::{OnceCell, watch};

/// It is read in the background, so that a large database starts as fast as a small one.
#[derive(Default)]
pub struct Ranking {
    board: OnceCell<Mutex<Leaderboard>>,
    /// What was committed that the board may not have yet.
    pending: Mutex<Vec<Update>>,
    changes: watch::Sender<()>,
}

impl Ranking {
    pub fn update(&self, updates: impl IntoIterator<Item = Update>) {
        let mut updates = updates.into_iter().peekable();
        if updates.peek().is_none() {
            return;
        }
        self.pending.lock().extend(updates);
        if let Some(board) = self.board.get() {
            self.catch_up(&mut board.lock());
        }
        self.changes.send_replace(());
    }

    fn catch_up(&self, board: &mut Leaderboard) {
        let now = unix_now();
        std::mem::take(&mut *self.pending.lock()).into_iter().for_each(|update| board.apply(update, now));
        board.age(now);
    }

    async fn read<T>(
        &self,
        readers: &Readers,
        read: impl FnOnce(&mut Leaderboard) -> T,
    ) -> Result<T, StoreError> {
        let mut board = self.board.get_or_try_init(|| readers.read(load)).await?.lock();
        self.catch_up(&mut board);
        Ok(read(&mut board))
    }
}

fn load(database: &Connection) -> Result<Mutex<Leaderboard>, StoreError> {
    let listed = "SELECT id, alias, is_program FROM players NOT INDEXED WHERE alias_key IS NOT NULL";
    let mut board = Leaderboard::of(database.all(listed, &[])?);
    let bans = database
        .values("SELECT id FROM players WHERE banned", &[])?
        .into_iter()
        .map(|id| Update::Ban(id, true));
    let (standings, now) = (standings::select(database, "true", &[])?, unix_now());
    standings.into_iter().map(Update::Standing).chain(bans).for_each(|update| board.apply(update, now));
    Ok(Mutex::new(board))
}

impl Store {
    /// Reads the ranking into memory before anyone asks for it.
    pub async fn warm_up(&self) {
        // A failure was logged, and the first request tries again.
        let _ = self.ranking.read(&self.readers, |_| ()).await;
    }

    pub fn ranking_changes(&self) -> watch::Receiver<()> {
        self.ranking.changes.subscribe()
    }

    /// A page of a ranking with `asker`'s own place, or `None` if the game has no such order.
    pub async fn ranking(
        &self,
        list: List,
        page: Range<usize>,
        asker: Option<PlayerId>,
    ) -> Result<Option<RankingPage>, StoreError> {
        self.ranking.read(&self.readers, |board| board.page(list, page, asker)).await
    }

    /// The player with this alias, or else the only one whose alias differs from it just in its accents.
    pub async fn player_like(&self, alias: &str) -> Result<Option<StoredPlayer>, StoreError> {
        if let Some(player) = self.player_by_alias(alias).await? {
            return Ok(Some(player));
        }
        let plain = unaccented(alias);
        let accented: Vec<_> =
            self.ranking.read(&self.readers, |board| board.accented(&plain).take(2).collect()).await?;
        match (self.player_by_alias(&plain).await?, accented.as_slice()) {
            (player, []) => Ok(player),
            (None, &[only]) => self.player_by_id(only).await.map(Some),
            _ => Ok(None),
        }
    }

    /// A part of each of a page of all the players, by alias, and how many there are.
    pub async fn by_alias<T>(
        &self,
        page: Range<usize>,
        part: impl Fn(&Name) -> T,
    ) -> Result<(Vec<T>, usize), StoreError> {
        self.ranking.read(&self.readers, |board| board.by_alias(page, part)).await
    }
}
