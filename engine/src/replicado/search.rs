//! The alpha-beta search below the root.

use super::evaluation::{TUNED, Weights, evaluate};
use super::ordering::{Candidate, Ordering, list_removals, pick};
use super::table::{self, Bound, Known, Table};
use super::{Effort, MAX_PLY, WIN, is_decided};
use protocol::replicado::{Board, Ending, Move, Replicado};
use std::time::{Duration, Instant};
use std::{mem, sync::LazyLock};

/// The clock is read once in this many positions.
const CLOCK_EVERY: u64 = 256;
/// A lead over beta of this much for each ply left is taken to hold.
const SAFE_LEAD: i32 = 70;
/// A best move this far below the evaluation means a threat that is not yet answered.
const THREAT: i32 = 60;

/// A part of the search that a match can switch off, to measure what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// The transposition table.
    Table,
    /// Killer moves and history.
    History,
    /// Near the horizon, a large lead is not searched.
    Futility,
    /// Unpromising moves are searched less deep.
    Reductions,
    /// Near the horizon, the least promising moves are skipped.
    Pruning,
}

impl Feature {
    pub const ALL: [Self; 5] = [Self::Table, Self::History, Self::Futility, Self::Reductions, Self::Pruning];
}

/// The memory that searches need. Nothing learnt in one search carries over to the next.
pub struct Searcher {
    pub weights: Weights,
    pub without: Option<Feature>,
    /// The time since any fixed moment. Matches count processor time, so that a busy machine is fair.
    pub clock: fn() -> Duration,
    pub(super) table: Table,
    pub(super) ordering: Ordering,
    pub(super) effort: Effort,
    pub(super) deadline: Duration,
    pub(super) positions: u64,
    pub(super) may_stop: bool,
    /// The keys of the line being searched, by ply.
    pub(super) line: [u64; MAX_PLY],
    /// A list of moves for each ply, kept for its capacity.
    lists: Vec<Vec<Candidate>>,
}

fn real_time() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

impl Default for Searcher {
    fn default() -> Self {
        Self {
            weights: TUNED,
            without: None,
            clock: real_time,
            table: Table::new(),
            ordering: Ordering::new(),
            effort: Effort::FULL,
            deadline: Duration::MAX,
            positions: 0,
            may_stop: false,
            line: [0; MAX_PLY],
            lists: vec![Vec::new(); MAX_PLY],
        }
    }
}

/// The scores that matter: at most `alpha` is no better than a known move, and `beta` is too good.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    fn for_reply(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// Asks only whether a score is above `alpha`.
    fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn is_narrow(self) -> bool {
        self.beta - self.alpha == 1
    }
}

/// The score for the player on turn if the game is over.
#[inline]
fn final_score(game: &Replicado, ply: usize) -> Option<i32> {
    let (winner, _) = game.verdict()?;
    let win = WIN - ply as i32;
    Some(winner.map_or(0, |winner| if winner == game.position().turn() { win } else { -win }))
}

/// Whether having to move is surely no burden: it can be with a lone piece, or as the columns are counted.
fn moving_is_no_burden(game: &Replicado, depth: i32) -> bool {
    let position = game.position();
    i32::from(game.plies_left()) > depth
        && Board::BOTH.into_iter().all(|board| position.pieces(board, position.turn()).len() > 1)
}

/// Scores are for the player on turn, and `None` means that the effort is spent.
impl Searcher {
    pub(super) fn uses(&self, feature: Feature) -> bool {
        self.without != Some(feature)
    }

    #[inline]
    fn count_position(&mut self) -> Option<()> {
        self.positions += 1;
        let spent = self.positions >= self.effort.positions
            || self.positions.is_multiple_of(CLOCK_EVERY) && (self.clock)() >= self.deadline;
        (!spent || !self.may_stop).then_some(())
    }

    /// The score of the move that led to `after`. Unless it is the `first`, it is expected to be no
    /// better than alpha, and that is checked cheaply, `reduction` plies less deep.
    pub(super) fn try_move(
        &mut self,
        after: &Replicado,
        (depth, reduction): (i32, i32),
        ply: usize,
        window: Window,
        first: bool,
    ) -> Option<i32> {
        let mut reply =
            |depth, window: Window| Some(-self.search(after, depth - 1, ply + 1, window.for_reply())?);
        if !first && (reduction > 0 || !window.is_narrow()) {
            let score = reply(depth - reduction, Window::above(window.alpha))?;
            if score <= window.alpha {
                return Some(score);
            }
        }
        reply(depth, window)
    }

    fn search(&mut self, game: &Replicado, depth: i32, ply: usize, window: Window) -> Option<i32> {
        if depth <= 0 {
            return self.settle(game, self.effort.horizon, ply, window);
        }
        self.count_position()?;
        if let Some(score) = final_score(game, ply) {
            return Some(score);
        }
        let key = table::key(game);
        // Going round in a circle leads only to the stalled draw.
        if game.ending() == Ending::NoPieces && self.line[..ply].contains(&key) {
            return Some(0);
        }
        self.line[ply] = key;

        let known = self.table.get(key, ply).filter(|_| self.uses(Feature::Table));
        if let Some(Known { score, bound, .. }) = known.filter(|known| known.depth >= depth) {
            match bound {
                Bound::AtLeast if score < window.beta => {}
                Bound::AtMost if score > window.alpha => {}
                _ => return Some(score),
            }
        }

        let standing = evaluate(game, &self.weights);
        let least_lead = standing - SAFE_LEAD * depth;
        if self.uses(Feature::Futility)
            && depth <= 3
            && window.is_narrow()
            && least_lead >= window.beta
            && !is_decided(window.beta)
            && moving_is_no_burden(game, depth)
        {
            return Some(least_lead);
        }

        // Two positions can share a key, so the remembered move may not be legal here.
        let remembered = known.and_then(|known| known.best).filter(|&mv| game.position().check(mv).is_ok());
        let mut moves = mem::take(&mut self.lists[ply]);
        let result = self.search_moves(Node { game, depth, ply, standing, remembered }, window, &mut moves);
        self.lists[ply] = moves;
        let (score, best) = result?;
        let bound = match best {
            None => Bound::AtMost,
            Some(_) if score >= window.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        self.table.put(key, ply, Known { best: best.or(remembered), score, depth, bound });
        Some(score)
    }

    /// The best score, and its move if that is above alpha.
    fn search_moves(
        &mut self,
        node: Node,
        mut window: Window,
        moves: &mut Vec<Candidate>,
    ) -> Option<(i32, Option<Move>)> {
        let Node { game, depth, ply, standing, remembered } = node;
        let (mut best_score, mut best) = (-WIN, None);
        if let Some(mv) = remembered {
            best_score = self.try_move(&game.after(mv), (depth, 0), ply, window, true)?;
            if best_score > window.alpha {
                (window.alpha, best) = (best_score, remembered);
            }
            if best_score >= window.beta {
                return Some((best_score, best));
            }
        }

        moves.clear();
        self.ordering.list(game.position(), ply, &self.weights, moves);
        // The last plies are few, and are won by moves that the ordering knows nothing about.
        let may_skimp = i32::from(game.plies_left()) > depth;
        let may_prune = may_skimp && self.uses(Feature::Pruning) && depth <= 3;
        let mut tried = 0;
        while let Some(candidate) = pick(moves, tried) {
            tried += 1;
            if Some(candidate.mv) == remembered {
                continue;
            }
            let is_late = !candidate.is_sharp() && tried > 3;
            if is_late && may_prune && tried as i32 > 4 + 4 * depth * depth && best_score > standing - THREAT
            {
                break;
            }
            let reduces = is_late && may_skimp && self.uses(Feature::Reductions) && depth >= 2;
            let reduction =
                if reduces { ((depth.ilog2() * tried.ilog2()) as i32 / 3).min(depth - 1) } else { 0 };
            let first = best_score == -WIN;
            let score = self.try_move(&game.after(candidate.mv), (depth, reduction), ply, window, first)?;
            best_score = best_score.max(score);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(candidate.mv));
            }
            if score >= window.beta {
                if self.uses(Feature::History) {
                    self.ordering.learn(game.position(), ply, depth, candidate.mv, &moves[..tried - 1]);
                }
                break;
            }
        }
        Some((best_score, best))
    }

    /// Follows only the moves that push a piece off, so that no exchange is judged half made.
    fn settle(&mut self, game: &Replicado, plies: i32, ply: usize, mut window: Window) -> Option<i32> {
        self.count_position()?;
        if let Some(score) = final_score(game, ply) {
            return Some(score);
        }
        let mut best = evaluate(game, &self.weights);
        if best >= window.beta || plies == 0 {
            return Some(best);
        }
        let mut moves = mem::take(&mut self.lists[ply]);
        moves.clear();
        list_removals(game.position(), &mut moves);
        let mut tried = 0;
        while let Some(Candidate { mv, .. }) = pick(&mut moves, tried).filter(|_| best < window.beta) {
            tried += 1;
            window.alpha = window.alpha.max(best);
            best = best.max(-self.settle(&game.after(mv), plies - 1, ply + 1, window.for_reply())?);
        }
        self.lists[ply] = moves;
        Some(best)
    }
}

struct Node<'a> {
    game: &'a Replicado,
    depth: i32,
    ply: usize,
    /// The evaluation before any move.
    standing: i32,
    remembered: Option<Move>,
}
