//! Every player in each order of the ranking, as a value that takes changes one by one.

use crate::model::PlayerId;
use crate::model::alphabet::sort_key;
use crate::model::standing::Standing;
use foldhash::{HashMap, HashSet};
use indexset::BTreeSet;
use protocol::wire::{RankingOrder, RankingPage, RankingRow, Score};
use protocol::{game::GameKind, player::unaccented};
use std::{cmp::Reverse, ops::Range, sync::Arc};

/// A committed change. Applying one a second time does no harm.
pub enum Update {
    List { player: PlayerId, alias: String, is_program: bool },
    Unlist(PlayerId),
    Ban(PlayerId, bool),
    Standing(Standing),
}

/// Ordered by `key`, which is unique.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    key: Box<[u8]>,
    pub alias: Box<str>,
    pub player: PlayerId,
    pub is_program: bool,
}

impl Name {
    fn new(player: PlayerId, alias: String, is_program: bool) -> Self {
        Self { key: sort_key(&alias), alias: alias.into(), player, is_program }
    }
}

/// One of the rankings.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct List {
    pub game: GameKind,
    pub order: RankingOrder,
    /// Whether it ranks the programs rather than the people.
    pub programs: bool,
}

/// What sets a place in one order. Each field counts only between those who are equal in the ones before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_uncertain: bool,
    points: Reverse<i32>,
    has_not_played: bool,
    games: u32,
}

impl Merit {
    fn of(score: &Score, order: RankingOrder) -> Self {
        let (is_uncertain, points) = match order {
            RankingOrder::Wins => (false, score.wins.cast_signed()),
            RankingOrder::Rating => {
                score.rating.map_or((true, i32::MIN), |rating| (score.provisional, rating))
            }
        };
        Self { is_uncertain, points: Reverse(points), has_not_played: score.games == 0, games: score.games }
    }
}

type Place = (Merit, Arc<Name>);

#[derive(Default)]
pub struct Leaderboard {
    names: HashMap<PlayerId, Arc<Name>>,
    by_alias: BTreeSet<Arc<Name>>,
    /// Those whose alias has an accent, by how it is written with none.
    accented: BTreeSet<(String, PlayerId)>,
    /// With when each turns provisional.
    scores: HashMap<(PlayerId, GameKind), (Score, Option<i64>)>,
    /// The same times, earliest first.
    settled: std::collections::BTreeSet<(i64, PlayerId, GameKind)>,
    banned: HashSet<PlayerId>,
    /// Those that someone has asked for. A banned player is in none.
    orders: HashMap<List, BTreeSet<Place>>,
}

impl Leaderboard {
    /// With no scores yet. Each player has an alias, and may be a program.
    pub fn of(players: Vec<(PlayerId, String, bool)>) -> Self {
        let mut names: Vec<_> = players
            .into_iter()
            .map(|(player, alias, is_program)| Name::new(player, alias, is_program))
            .collect();
        // A set is filled much faster in its own order.
        names.sort_unstable();
        let mut board = Self::default();
        names.into_iter().for_each(|name| board.list(name));
        board
    }

    fn list(&mut self, name: Name) {
        let (player, name) = (name.player, Arc::new(name));
        if !name.alias.is_ascii() {
            self.accented.insert((unaccented(&name.alias), player));
        }
        self.by_alias.insert(name.clone());
        self.names.insert(player, name);
        self.rank(player, None);
    }

    pub fn apply(&mut self, update: Update, now: i64) {
        match update {
            Update::List { player, alias, is_program } => self.list(Name::new(player, alias, is_program)),
            Update::Unlist(player) => {
                self.unrank(player, None);
                if let Some(name) = self.names.remove(&player) {
                    self.by_alias.remove(&name);
                    self.accented.remove(&(unaccented(&name.alias), player));
                }
            }
            Update::Ban(player, true) => {
                self.unrank(player, None);
                self.banned.insert(player);
            }
            Update::Ban(player, false) => {
                self.banned.remove(&player);
                self.rank(player, None);
            }
            Update::Standing(standing) => {
                let until = standing.settled_until().filter(|&until| until > now);
                self.rescore(standing.player, standing.score(now), until);
            }
        }
    }

    /// Marks the ratings that have turned provisional by `now`.
    pub fn age(&mut self, now: i64) {
        while let Some(&(_, player, game)) = self.settled.first().filter(|(until, ..)| *until <= now) {
            self.rescore(player, Score { provisional: true, ..self.score(player, game) }, None);
        }
    }

    fn rescore(&mut self, player: PlayerId, score: Score, settled_until: Option<i64>) {
        let game = score.game;
        self.unrank(player, Some(game));
        if let Some((_, Some(until))) = self.scores.insert((player, game), (score, settled_until)) {
            self.settled.remove(&(until, player, game));
        }
        self.settled.extend(settled_until.map(|until| (until, player, game)));
        self.rank(player, Some(game));
    }

    fn score(&self, player: PlayerId, game: GameKind) -> Score {
        self.scores
            .get(&(player, game))
            .map_or(Score { game, ..Score::default() }, |(score, _)| score.clone())
    }

    fn rank(&mut self, player: PlayerId, only: Option<GameKind>) {
        self.each_place(player, only, BTreeSet::insert);
    }

    fn unrank(&mut self, player: PlayerId, only: Option<GameKind>) {
        self.each_place(player, only, |order, place| order.remove(&place));
    }

    /// Calls `change` with the player's place in each order, or in those of one game.
    fn each_place(
        &mut self,
        player: PlayerId,
        only: Option<GameKind>,
        change: fn(&mut BTreeSet<Place>, Place) -> bool,
    ) {
        let unplayed = Score::default();
        for (&List { game, order, programs }, places) in &mut self.orders {
            let Some(name) = self.names.get(&player).filter(|_| !self.banned.contains(&player)) else {
                return;
            };
            if programs == name.is_program && only.is_none_or(|only| only == game) {
                let score = self.scores.get(&(player, game)).map_or(&unplayed, |(score, _)| score);
                change(places, (Merit::of(score, order), name.clone()));
            }
        }
    }

    fn place(&self, name: &Arc<Name>, list: List) -> Place {
        (Merit::of(&self.score(name.player, list.game), list.order), name.clone())
    }

    fn put_in_order(&self, list: List) -> BTreeSet<Place> {
        let is_ranked =
            |name: &&Arc<Name>| name.is_program == list.programs && !self.banned.contains(&name.player);
        let mut places: Vec<_> =
            self.by_alias.iter().filter(is_ranked).map(|name| self.place(name, list)).collect();
        // Equals stay in the order of their aliases.
        places.sort_by_key(|(merit, _)| *merit);
        places.into_iter().collect()
    }

    /// A page with `asker`'s own place, or `None` if the game has no such order.
    pub fn page(&mut self, list: List, page: Range<usize>, asker: Option<PlayerId>) -> Option<RankingPage> {
        let List { game, order, programs } = list;
        if !self.orders.contains_key(&list) && (order == RankingOrder::Wins || game.traits().rated) {
            self.orders.insert(list, self.put_in_order(list));
        }
        let places = self.orders.get(&list)?;
        let row = |index: usize| {
            let (_, name) = places.get_index(index)?;
            let Score { games, wins, rating, provisional, .. } = self.score(name.player, game);
            Some(RankingRow {
                place: index + 1,
                alias: name.alias.to_string(),
                games,
                wins,
                rating,
                provisional,
                program: programs,
            })
        };
        let own = asker.and_then(|player| Some(self.place(self.names.get(&player)?, list)));
        let you = own.filter(|place| places.contains(place)).and_then(|place| row(places.rank(&place)));
        Some(RankingPage { game, rows: page.map_while(row).collect(), total: places.len(), you, programs })
    }

    /// The players whose alias has an accent, and is `plain` without it.
    pub fn accented<'a>(&'a self, plain: &'a str) -> impl Iterator<Item = PlayerId> {
        let first = self.accented.rank(&(plain.to_owned(), PlayerId::MIN));
        (first..).map_while(move |index| {
            self.accented.get_index(index).filter(|(key, _)| key == plain).map(|(_, player)| *player)
        })
    }

    /// A part of each of a page of the players, by alias, and how many there are.
    pub fn by_alias<T>(&self, page: Range<usize>, part: impl Fn(&Name) -> T) -> (Vec<T>, usize) {
        (page.map_while(|index| Some(part(self.by_alias.get_index(index)?))).collect(), self.by_alias.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

    #[test]
    fn an_order_is_the_same_whether_it_was_first_asked_for_before_the_changes_or_after() {
        let list = List { game: GameKind::Replicado, order: RankingOrder::Wins, programs: false };
        let alias = |player: PlayerId| format!("{}{player}", ["ñu", "Ana", "zoe"][player as usize % 3]);
        let [early, late] = [true, false].map(|is_asked_early| {
            let mut board = Leaderboard::of((0..20).map(|id| (id, alias(id), id == 7)).collect());
            if is_asked_early {
                board.page(list, 0..1, None);
            }
            let mut chance = ChaCha8Rng::seed_from_u64(1);
            for newcomer in 20..400 {
                let (player, wins) = (chance.random_range(0..newcomer), chance.random_range(0..4));
                board.apply(Update::List { player: newcomer, alias: alias(newcomer), is_program: false }, 0);
                let update = match chance.random_range(0..8) {
                    0 => Update::Unlist(player),
                    1..=3 => Update::Ban(player, chance.random()),
                    _ => Update::Standing(Standing { player, games: 3, wins, ..Standing::default() }),
                };
                board.apply(update, 0);
            }
            board.page(list, 0..400, Some(399)).unwrap()
        });
        assert!((200..380).contains(&early.total) && early.rows[0].wins == 3);
        assert_eq!(early, late);
    }

    #[test]
    fn a_rating_left_alone_for_years_drops_below_the_settled_ones() {
        const YEAR: i64 = 365 * 24 * 3600;
        let mut board = Leaderboard::default();
        for (player, alias, rating, rated_at) in [(1, "idle", 1900, 0), (2, "keen", 1600, 2 * YEAR)] {
            let (rating, rated_at) = (Some(f64::from(rating)), Some(rated_at));
            let settled = Standing { deviation: Some(60.0), volatility: Some(0.06), ..Standing::default() };
            let standing = Standing { player, games: 30, wins: 20, rating, rated_at, ..settled };
            board.apply(Update::List { player, alias: alias.into(), is_program: false }, 0);
            board.apply(Update::Standing(standing), 0);
        }
        let mut top = |now| {
            board.age(now);
            let list = List { game: GameKind::Replicado, order: RankingOrder::Rating, programs: false };
            let page = board.page(list, 0..2, None).unwrap();
            page.rows.into_iter().map(|row| (row.rating.unwrap(), row.provisional)).collect::<Vec<_>>()
        };
        assert_eq!(top(YEAR / 2), [(1900, false), (1600, false)]);
        assert_eq!(top(2 * YEAR), [(1600, false), (1900, true)]);
    }
}
