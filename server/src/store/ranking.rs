//! The leaderboard, kept in memory: SQLite would count its way to a place or a page.

use super::{Store, StoreError, StoredPlayer, standings::select_standings, unix_now};
use crate::model::PlayerId;
use crate::model::leaderboard::{Leaderboard, List, Name, Update};
use crate::model::standing::Standing;
use parking_lot::Mutex;
use protocol::{player::unaccented, wire::RankingPage};
use sqlx::{SqlitePool, types::Json};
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
        database: &SqlitePool,
        read: impl FnOnce(&Leaderboard) -> T,
    ) -> Result<T, StoreError> {
        let mut board = self.board.get_or_try_init(|| load(database)).await?.lock();
        self.catch_up(&mut board);
        Ok(read(&board))
    }
}

async fn load(database: &SqlitePool) -> Result<Mutex<Leaderboard>, StoreError> {
    let listed = "SELECT json_group_array(json_array(id, alias, banned, is_program)) FROM players WHERE alias_key IS NOT NULL";
    let Json::<Vec<(PlayerId, String, u8, u8)>>(players) =
        sqlx::query_scalar(listed).fetch_one(database).await?;
    let Json::<Vec<Standing>>(standings) =
        sqlx::query_scalar(select_standings!("standings")).fetch_one(database).await?;
    let board = tokio::task::spawn_blocking(move || {
        let (mut board, now) = (Leaderboard::default(), unix_now());
        // Standings first, so that each player is placed only once.
        standings.into_iter().for_each(|standing| board.apply(Update::Standing(standing), now));
        for (player, alias, banned, is_program) in players {
            board.apply(Update::List { player, alias, is_program: is_program != 0 }, now);
            if banned != 0 {
                board.apply(Update::Ban(player, true), now);
            }
        }
        Mutex::new(board)
    });
    board.await.map_err(|error| StoreError::Failed(error.to_string()))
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
