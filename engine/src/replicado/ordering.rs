//! Lists a position's moves without their twins, and guesses which to try first.

use super::MAX_PLY;
use super::evaluation::{Term, Weights, place};
use protocol::replicado::{Board, Move, Position, Slide, Square};
use std::{cmp::Reverse, num::NonZeroU8};

const REMOVAL: i32 = 1 << 24;
const KILLER: i32 = 1 << 22;
const PUSH_BONUS: i32 = 400;
/// A point of evaluation gained by moving, in points of history.
const PLACE_WORTH: i32 = 16;
const HISTORY_LIMIT: i32 = 2048;
/// Most cut-offs come within this many moves, so only then is sorting the rest worth it.
const PICKED_UNSORTED: usize = 3;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub mv: Move,
    promise: i32,
}

impl Candidate {
    /// Whether it removes a piece or has just refuted a sibling, and so must be searched in full.
    pub fn is_sharp(self) -> bool {
        self.promise >= KILLER / 2
    }
}

/// Puts the most promising of `moves[tried..]` at `tried`, and returns it.
#[inline]
pub fn pick(moves: &mut [Candidate], tried: usize) -> Option<Candidate> {
    let rest = moves.get_mut(tried..)?;
    if tried < PICKED_UNSORTED {
        let (best, _) = rest.iter().enumerate().max_by_key(|(_, candidate)| candidate.promise)?;
        rest.swap(0, best);
    } else if tried == PICKED_UNSORTED {
        rest.sort_unstable_by_key(|candidate| Reverse(candidate.promise));
    }
    rest.first().copied()
}

/// Lists the moves that push a piece off.
#[inline]
pub fn list_removals(position: &Position, moves: &mut Vec<Candidate>) {
    position.each_slide(|Slide { direction, count, free, removing, .. }| {
        for board in Board::BOTH {
            for replica in removing[board.other() as usize] {
                let promise = removal_promise(position, board.other());
                moves.extend(free[board as usize].map(|preparation| Candidate {
                    mv: Move { board, preparation, direction, count, replica },
                    promise,
                }));
            }
        }
    });
}

/// The fewer enemies a board has, the more one of them is worth.
fn removal_promise(position: &Position, board: Board) -> i32 {
    REMOVAL - (position.pieces(board, !position.turn()).len() << 14) as i32
}

/// What has refuted other moves in this search.
pub struct Ordering {
    killers: [[Option<Move>; 2]; MAX_PLY],
    /// Half a move is remembered on its own, as it is mostly good or bad whatever its other half.
    history: Vec<i16>,
}

#[inline]
fn half_move(position: &Position, board: Board, from: Square, direction: usize, count: NonZeroU8) -> usize {
    let slide = direction * 8 + usize::from(count.get());
    ((position.turn() as usize * 2 + board as usize) * 64 + slide) * 64 + from.index()
}

impl Ordering {
    pub fn new() -> Self {
        Self { killers: [[None; 2]; MAX_PLY], history: vec![0; 2 * 2 * 64 * 64] }
    }

    pub fn forget(&mut self) {
        self.killers.fill([None; 2]);
        self.history.fill(0);
    }

    /// Lists one move for each position that can be reached.
    pub fn list(&self, position: &Position, ply: usize, weights: &Weights, moves: &mut Vec<Candidate>) {
        let worth = |square| weights[Term::Place as usize][place(square, position.rows())];
        position.each_slide(|Slide { direction, count, free, pushing, removing }| {
            let promise_of = |board, from: Square| {
                let gain = from.toward(direction, count.get()).map_or(0, worth) - worth(from);
                let history = self.history[half_move(position, board, from, direction as usize, count)];
                gain * PLACE_WORTH + i32::from(history)
            };
            // A move that pushes nothing has a twin prepared on the other board; the upper one stands for both.
            for (board, replicas) in [(Board::Upper, free[1] | pushing[1]), (Board::Lower, pushing[0])] {
                let other = board.other();
                for replica in replicas {
                    let mut promise = promise_of(other, replica);
                    if removing[other as usize].contains(replica) {
                        promise += removal_promise(position, other);
                    } else if pushing[other as usize].contains(replica) {
                        promise += PUSH_BONUS;
                    }
                    for preparation in free[board as usize] {
                        let mv = Move { board, preparation, direction, count, replica };
                        let killer = if self.killers[ply].contains(&Some(mv)) { KILLER } else { 0 };
                        moves.push(Candidate {
                            mv,
                            promise: promise + promise_of(board, preparation) + killer,
                        });
                    }
                }
            }
        });
    }

    /// Notes that `best` refuted the move before, where those in `failed` did not.
    pub fn learn(&mut self, position: &Position, ply: usize, depth: i32, best: Move, failed: &[Candidate]) {
        if self.killers[ply][0] != Some(best) {
            self.killers[ply] = [Some(best), self.killers[ply][0]];
        }
        let reward = (32 * depth * depth).min(HISTORY_LIMIT / 2);
        let changes = failed.iter().map(|candidate| (candidate.mv, -reward / 4)).chain([(best, reward)]);
        for (mv, change) in changes {
            for (board, from) in [(mv.board, mv.preparation), (mv.board.other(), mv.replica)] {
                let entry =
                    &mut self.history[half_move(position, board, from, mv.direction as usize, mv.count)];
                *entry += (change - i32::from(*entry) * change.abs() / HISTORY_LIMIT) as i16;
            }
        }
    }
}
