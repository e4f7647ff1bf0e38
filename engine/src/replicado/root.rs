//! The top of the search: one ply deeper at a time, until the effort is spent.

use super::search::{Feature, Searcher, Window};
use super::{Effort, WIN, is_decided, ordering::pick, table};
use protocol::replicado::{Ending, Move, Replicado};
use rand::{Rng, RngExt};

/// What a search came to.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub best: Move,
    /// For the player on turn.
    pub score: i32,
    /// The last depth that was searched to its end.
    pub depth: i32,
    pub positions: u64,
}

#[derive(Clone, Copy)]
struct Choice {
    mv: Move,
    bonus: i32,
}

/// No whim prefers a slower win, or a faster loss.
fn with_bonus(score: i32, bonus: i32) -> i32 {
    if is_decided(score) { score } else { score + bonus }
}

/// Whether searching deeper than `depth` could not change `score`.
pub(super) fn is_settled(game: &Replicado, score: i32, depth: i32) -> bool {
    // Skipped moves can hide a defence, so a win is trusted only once it is well within the depth.
    let is_proven = is_decided(score) && 2 * (WIN - score.abs()) <= depth + 1;
    is_proven || game.ending() == Ending::Turns && depth >= game.plies_left().into()
}

impl Searcher {
    /// A move to play, varied by the effort's whim, or `None` if the game is over.
    pub fn play(&mut self, game: &Replicado, effort: Effort, chance: &mut impl Rng) -> Option<Found> {
        self.deepen(game, effort, || chance.random_range(0..=effort.whim))
    }

    /// The best move, with no whim, or `None` if the game is over.
    pub fn analyse(&mut self, game: &Replicado, effort: Effort) -> Option<Found> {
        self.deepen(game, effort, || 0)
    }

    /// Starts a search. Returns one move for each position that can be reached, the most promising first.
    pub(super) fn begin(&mut self, game: &Replicado, effort: Effort) -> Vec<Move> {
        (self.effort, self.positions) = (effort, 0);
        self.deadline = (self.clock)().saturating_add(effort.time);
        self.table.forget();
        self.ordering.forget();
        self.line[0] = table::key(game);

        let mut moves = Vec::new();
        self.ordering.list(game.position(), 0, &self.weights, &mut moves);
        (0..).map_while(|tried| pick(&mut moves, tried)).map(|candidate| candidate.mv).collect()
    }

    fn deepen(&mut self, game: &Replicado, effort: Effort, mut bonus: impl FnMut() -> i32) -> Option<Found> {
        if game.verdict().is_some() {
            return None;
        }
        let moves = self.begin(game, effort);
        let mut choices: Vec<_> = moves.into_iter().map(|mv| Choice { mv, bonus: bonus() }).collect();

        let mut found = Found { best: choices.first()?.mv, score: 0, depth: 0, positions: 0 };
        for depth in 1..=effort.depth.min(Effort::FULL.depth) {
            self.may_stop = depth > 1;
            if self.search_root(game, depth, &mut choices, &mut found).is_none() {
                break;
            }
            found.depth = depth;
            if is_settled(game, found.score, depth) {
                break;
            }
        }
        Some(Found { positions: self.positions, ..found })
    }

    /// How many plies less deep the move at `index` is first searched.
    pub(super) fn root_reduction(&self, game: &Replicado, depth: i32, index: usize) -> i32 {
        let may_reduce = depth >= 4 && index >= 8 && i32::from(game.plies_left()) > depth;
        i32::from(may_reduce && self.uses(Feature::Reductions))
    }

    /// Keeps `found` up to date, so that a search that is cut short still counts, and the best choice first.
    fn search_root(
        &mut self,
        game: &Replicado,
        depth: i32,
        choices: &mut [Choice],
        found: &mut Found,
    ) -> Option<()> {
        let mut best = -WIN;
        for index in 0..choices.len() {
            let Choice { mv, bonus } = choices[index];
            let window = Window { alpha: with_bonus(best, -bonus), beta: WIN };
            let reduction = self.root_reduction(game, depth, index);
            let score = self.try_move(&game.after(mv), (depth, reduction), 0, window, index == 0)?;
            if score > window.alpha {
                best = with_bonus(score, bonus);
                (found.best, found.score) = (mv, score);
                choices[..=index].rotate_right(1);
            }
        }
        Some(())
    }
}
