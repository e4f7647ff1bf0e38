//! Every player in each order of the ranking, as a value that takes changes one by one.

use crate::model::PlayerId;
use crate::model::alphabet::sort_key;
use crate::model::standing::Standing;
use indexset::BTreeSet;
use protocol::wire::{RankingOrder, RankingPage, RankingRow, Score};
use protocol::{game::GameKind, player::unaccented};
use std::collections::HashMap;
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

/// One of the rankings.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct List {
    pub game: GameKind,
    pub order: RankingOrder,
    /// Whether it ranks the programs rather than the people.
    pub programs: bool,
}

/// A place in one order. Each field counts only between those who are equal in the ones before.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    is_uncertain: bool,
    merit: Reverse<i32>,
    has_not_played: bool,
    games: u32,
    name: Arc<Name>,
}

impl Place {
    fn new(score: &Score, order: RankingOrder, name: &Arc<Name>) -> Self {
        let (is_uncertain, merit) = match order {
            RankingOrder::Wins => (false, score.wins.cast_signed()),
            RankingOrder::Rating => {
                score.rating.map_or((true, i32::MIN), |rating| (score.provisional, rating))
            }
        };
        let games = score.games;
        Self { is_uncertain, merit: Reverse(merit), has_not_played: games == 0, games, name: name.clone() }
    }
}

pub struct Leaderboard {
    names: HashMap<PlayerId, Arc<Name>>,
    by_alias: BTreeSet<Arc<Name>>,
    /// Those whose alias has an accent, by how it is written with none.
    accented: BTreeSet<(String, PlayerId)>,
    /// With when each turns provisional.
    scores: HashMap<(PlayerId, GameKind), (Score, Option<i64>)>,
    /// The same times, earliest first.
    settled: std::collections::BTreeSet<(i64, PlayerId, GameKind)>,
    /// A banned player is in none of these.
    orders: HashMap<List, BTreeSet<Place>>,
}

impl Default for Leaderboard {
    fn default() -> Self {
        let orders = GameKind::ALL.iter().flat_map(|&game| {
            let by_rating = game.traits().rated.then_some(RankingOrder::Rating);
            [RankingOrder::Wins].into_iter().chain(by_rating).flat_map(move |order| {
                [false, true].map(|programs| (List { game, order, programs }, BTreeSet::new()))
            })
        });
        let (names, by_alias, accented, scores, settled) = Default::default();
        Self { names, by_alias, accented, scores, settled, orders: orders.collect() }
    }
}

impl Leaderboard {
    pub fn apply(&mut self, update: Update, now: i64) {
        match update {
            Update::List { player, alias, is_program } => {
                if !alias.is_ascii() {
                    self.accented.insert((unaccented(&alias), player));
                }
                let name = Arc::new(Name { key: sort_key(&alias), alias: alias.into(), player, is_program });
                self.by_alias.insert(name.clone());
                self.names.insert(player, name);
                self.rank(player, None);
            }
            Update::Unlist(player) => {
                self.unrank(player, None);
                if let Some(name) = self.names.remove(&player) {
                    self.by_alias.remove(&name);
                    self.accented.remove(&(unaccented(&name.alias), player));
                }
            }
            Update::Ban(player, true) => _ = self.unrank(player, None),
            Update::Ban(player, false) => self.rank(player, None),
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
        let was_ranked = self.unrank(player, Some(game));
        if let Some((_, Some(until))) = self.scores.insert((player, game), (score, settled_until)) {
            self.settled.remove(&(until, player, game));
        }
        self.settled.extend(settled_until.map(|until| (until, player, game)));
        if was_ranked {
            self.rank(player, Some(game));
        }
    }

    fn score(&self, player: PlayerId, game: GameKind) -> Score {
        self.scores
            .get(&(player, game))
            .map_or(Score { game, ..Score::default() }, |(score, _)| score.clone())
    }

    fn rank(&mut self, player: PlayerId, only: Option<GameKind>) {
        self.each_place(player, only, BTreeSet::insert);
    }

    /// Returns whether the player had a place.
    fn unrank(&mut self, player: PlayerId, only: Option<GameKind>) -> bool {
        self.each_place(player, only, |order, place| order.remove(&place))
    }

    /// Calls `change` with the player's place in each order, or in those of one game. Returns
    /// whether it changed any.
    fn each_place(
        &mut self,
        player: PlayerId,
        only: Option<GameKind>,
        change: fn(&mut BTreeSet<Place>, Place) -> bool,
    ) -> bool {
        let Some(name) = self.names.get(&player) else { return false };
        let (unplayed, mut has_changed) = (Score::default(), false);
        for (&List { game, order, programs }, places) in &mut self.orders {
            if programs == name.is_program && only.is_none_or(|only| only == game) {
                let score = self.scores.get(&(player, game)).map_or(&unplayed, |(score, _)| score);
                has_changed |= change(places, Place::new(score, order, name));
            }
        }
        has_changed
    }

    /// A page with `asker`'s own place, or `None` if the game has no such order.
    pub fn page(&self, list: List, page: Range<usize>, asker: Option<PlayerId>) -> Option<RankingPage> {
        let (List { game, order, programs }, places) = (list, self.orders.get(&list)?);
        let row = |index: usize| {
            let name = &places.get_index(index)?.name;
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
        let own = asker
            .and_then(|player| Some(Place::new(&self.score(player, game), order, self.names.get(&player)?)));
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
    use serde_json::json;

    #[test]
    fn a_rating_left_alone_for_years_drops_below_the_settled_ones() {
        const YEAR: i64 = 365 * 24 * 3600;
        let mut board = Leaderboard::default();
        for (player, alias, rating, rated_at) in [(1, "idle", 1900, 0), (2, "keen", 1600, 2 * YEAR)] {
            let standing = json!({"player": player, "game": "replicado", "games": 30, "wins": 20, "draws": 0,
                "rating": rating, "deviation": 60, "volatility": 0.06, "rated_at": rated_at});
            board.apply(Update::List { player, alias: alias.into(), is_program: false }, 0);
            board.apply(Update::Standing(serde_json::from_value(standing).unwrap()), 0);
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
