//! Every player in each order, kept in memory: SQLite would count its way to a place or a page.

use super::{Store, StoreError, standings::Standing};
use crate::players::PlayerId;
use indexset::BTreeSet;
use parking_lot::Mutex;
use protocol::game::GameKind;
use protocol::player::alias_key;
use protocol::wire::{RankingOrder, RankingPage, RankingRow};
use sqlx::{SqlitePool, types::Json};
use std::collections::HashMap;
use std::{cmp::Reverse, ops::Range, sync::Arc};
use tokio::sync::OnceCell;

/// A committed change. Applying one that the tables already have does no harm.
pub enum Update {
    List(PlayerId, String),
    Unlist(PlayerId),
    Standing(Standing),
}

/// The tables are read in the background, so that a large database starts as fast as a small one.
#[derive(Default)]
pub struct Ranking {
    tables: OnceCell<Mutex<Tables>>,
    /// What was committed that the tables may not have yet.
    pending: Mutex<Vec<Update>>,
}

impl Ranking {
    pub fn update(&self, updates: impl IntoIterator<Item = Update>) {
        self.pending.lock().extend(updates);
        if let Some(tables) = self.tables.get() {
            self.catch_up(&mut tables.lock());
        }
    }

    fn catch_up(&self, tables: &mut Tables) {
        std::mem::take(&mut *self.pending.lock()).into_iter().for_each(|update| tables.apply(update));
    }

    async fn read<T>(&self, database: &SqlitePool, read: impl FnOnce(&Tables) -> T) -> Result<T, StoreError> {
        let mut tables = self.tables.get_or_try_init(|| load(database)).await?.lock();
        self.catch_up(&mut tables);
        Ok(read(&tables))
    }
}

async fn load(database: &SqlitePool) -> Result<Mutex<Tables>, StoreError> {
    // Two values rather than many rows: each row would cost a hop between threads.
    type Row = (Json<Vec<(PlayerId, String)>>, Json<Vec<Standing>>);
    let (Json(players), Json(standings)): Row = sqlx::query_as(
        "SELECT (SELECT json_group_array(json_array(id, alias)) FROM players WHERE alias_key IS NOT NULL),
                (SELECT json_group_array(json_object('player', player, 'game', game, 'games', games, 'wins', wins,
                                                     'draws', draws, 'rating', rating)) FROM standings)",
    )
    .fetch_one(database)
    .await?;
    let tables = tokio::task::spawn_blocking(move || {
        let mut tables = Tables::new();
        // Totals first, so that each player is placed only once.
        tables.totals.extend(standings.iter().map(|row| ((row.player, row.game), Totals::of(row))));
        players.into_iter().for_each(|(id, alias)| tables.apply(Update::List(id, alias)));
        Mutex::new(tables)
    });
    tables.await.map_err(|error| StoreError::Failed(error.to_string()))
}

/// Ordered by `key`, which is unique.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Name {
    key: Box<str>,
    alias: Box<str>,
    player: PlayerId,
}

/// A place in a table: by merit, then by fewer games, then by alias.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Place(Reverse<i32>, u32, Arc<Name>);

#[derive(Clone, Copy, Default)]
struct Totals {
    games: u32,
    wins: u32,
    rating: Option<i32>,
}

impl Totals {
    fn of(standing: &Standing) -> Self {
        Self { games: standing.games, wins: standing.wins, rating: standing.rounded_rating() }
    }

    fn place(self, order: RankingOrder, name: &Arc<Name>) -> Place {
        let merit = match order {
            RankingOrder::Wins => self.wins.cast_signed(),
            RankingOrder::Rating => self.rating.unwrap_or(i32::MIN),
        };
        Place(Reverse(merit), self.games, name.clone())
    }

    fn row(self, index: usize, name: &Name) -> RankingRow {
        let Self { games, wins, rating } = self;
        RankingRow { place: index + 1, alias: name.alias.to_string(), games, wins, rating }
    }
}

struct Tables {
    names: HashMap<PlayerId, Arc<Name>>,
    totals: HashMap<(PlayerId, GameKind), Totals>,
    by_alias: BTreeSet<Arc<Name>>,
    orders: HashMap<(GameKind, RankingOrder), BTreeSet<Place>>,
}

impl Tables {
    fn new() -> Self {
        let orders = GameKind::ALL.iter().flat_map(|&game| {
            let by_rating = game.traits().rated.then_some(RankingOrder::Rating);
            [RankingOrder::Wins]
                .into_iter()
                .chain(by_rating)
                .map(move |order| ((game, order), BTreeSet::new()))
        });
        Self {
            names: HashMap::new(),
            totals: HashMap::new(),
            by_alias: BTreeSet::new(),
            orders: orders.collect(),
        }
    }

    fn apply(&mut self, update: Update) {
        match update {
            Update::List(player, alias) => {
                let name = Arc::new(Name { key: alias_key(&alias).into(), alias: alias.into(), player });
                self.each_place(&name, None, BTreeSet::insert);
                self.by_alias.insert(name.clone());
                self.names.insert(player, name);
            }
            Update::Unlist(player) => {
                let Some(name) = self.names.remove(&player) else { return };
                self.each_place(&name, None, |table, place| table.remove(&place));
                self.by_alias.remove(&name);
            }
            Update::Standing(standing @ Standing { player, game, .. }) => {
                let Some(name) = self.names.get(&player).cloned() else { return };
                self.each_place(&name, Some(game), |table, place| table.remove(&place));
                self.totals.insert((player, game), Totals::of(&standing));
                self.each_place(&name, Some(game), BTreeSet::insert);
            }
        }
    }

    /// Calls `change` with the player's place in each table, or in those of one game.
    fn each_place(
        &mut self,
        name: &Arc<Name>,
        only: Option<GameKind>,
        change: fn(&mut BTreeSet<Place>, Place) -> bool,
    ) {
        for (&(game, order), table) in &mut self.orders {
            if only.is_none_or(|only| only == game) {
                change(
                    table,
                    self.totals.get(&(name.player, game)).copied().unwrap_or_default().place(order, name),
                );
            }
        }
    }

    fn page(
        &self,
        game: GameKind,
        order: RankingOrder,
        page: Range<usize>,
        asker: Option<PlayerId>,
    ) -> Option<RankingPage> {
        let table = self.orders.get(&(game, order))?;
        let totals = |name: &Name| self.totals.get(&(name.player, game)).copied().unwrap_or_default();
        let row = |index| table.get_index(index).map(|Place(_, _, name)| totals(name).row(index, name));
        let asker = asker.and_then(|player| self.names.get(&player));
        let you = asker.map(|name| totals(name).row(table.rank(&totals(name).place(order, name)), name));
        Some(RankingPage { game, rows: page.map_while(row).collect(), total: table.len(), you })
    }
}

impl Store {
    /// Reads the ranking into memory before anyone asks for it.
    pub async fn warm_up(&self) {
        // A failure was logged, and the first request tries again.
        let _ = self.ranking.read(&self.readers, |_| ()).await;
    }

    /// A page of a ranking with `asker`'s own place, or `None` if the game has no such order.
    pub async fn ranking(
        &self,
        game: GameKind,
        order: RankingOrder,
        page: Range<usize>,
        asker: Option<PlayerId>,
    ) -> Result<Option<RankingPage>, StoreError> {
        self.ranking.read(&self.readers, |tables| tables.page(game, order, page, asker)).await
    }

    /// A page of all the aliases in order, and how many there are.
    pub async fn aliases(&self, page: Range<usize>) -> Result<(Vec<String>, usize), StoreError> {
        let read = |Tables { by_alias, .. }: &Tables| {
            (
                page.map_while(|index| Some(by_alias.get_index(index)?.alias.to_string())).collect(),
                by_alias.len(),
            )
        };
        self.ranking.read(&self.readers, read).await
    }
}
