//! Finds the legal moves of a position, all pieces at once.

use super::{Board, Direction, Move, Position, Squares};
use std::{num::NonZeroU8, ops::ControlFlow};

/// The pieces that can go one way by one count. Arrays are indexed by board.
///
/// A legal move is any `free` piece of one board with any `free` or `pushing` piece of the other.
#[derive(Clone, Copy, Debug)]
pub struct Slide {
    pub direction: Direction,
    pub count: NonZeroU8,
    /// Pieces whose path is empty.
    pub free: [Squares; 2],
    /// Pieces that would push one enemy, as only a replica may.
    pub pushing: [Squares; 2],
    /// Those of `pushing` that would push it off the board.
    pub removing: [Squares; 2],
}

impl Slide {
    /// The pieces that can replicate a preparation made on `board`.
    #[inline]
    pub fn replicas(&self, board: Board) -> Squares {
        let other = board.other() as usize;
        self.free[other] | self.pushing[other]
    }

    /// Every move of this slide.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        let Self { direction, count, .. } = self;
        Board::BOTH.into_iter().flat_map(move |board| {
            self.free[board as usize].flat_map(move |preparation| {
                self.replicas(board).map(move |replica| Move {
                    board,
                    preparation,
                    direction,
                    count,
                    replica,
                })
            })
        })
    }
}

/// The pieces of one board on their way in one direction, each on the square that it has reached.
#[derive(Clone, Copy)]
struct March {
    free: Squares,
    past_one_enemy: Squares,
}

impl March {
    #[inline]
    fn step(self, direction: Direction, empty: Squares, enemy: Squares) -> Self {
        let (free, past) = (self.free.shifted(direction), self.past_one_enemy.shifted(direction));
        Self { free: free & empty, past_one_enemy: past & empty | free & enemy }
    }
}

/// A value for each board. `array::from_fn` is not inlined here, and shows in a search's profile.
#[inline(always)]
fn both<T>(of: impl Fn(usize) -> T) -> [T; 2] {
    [of(0), of(1)]
}

impl Position {
    /// Calls `visit` with each slide that has a legal move, until it breaks.
    #[inline]
    pub fn try_each_slide<T>(&self, mut visit: impl FnMut(Slide) -> ControlFlow<T>) -> ControlFlow<T> {
        let all = Squares::board(self.rows);
        let own = both(|b| self.pieces(Board::BOTH[b], self.turn));
        let enemy = both(|b| self.pieces(Board::BOTH[b], !self.turn));
        let empty = both(|b| all & !(own[b] | enemy[b]));
        for direction in Direction::ALL {
            let back = direction.opposite();
            let edge = !all.shifted(back);
            let can_push = both(|b| edge | empty[b].shifted(back));
            let mut marches = both(|b| March { free: own[b], past_one_enemy: Squares::NONE });
            let mut count = NonZeroU8::MIN;
            loop {
                marches = both(|b| marches[b].step(direction, empty[b], enemy[b]));
                let is_spent = both(|b| (marches[b].free | marches[b].past_one_enemy).is_empty());
                if is_spent[0] | is_spent[1] | (marches[0].free | marches[1].free).is_empty() {
                    break;
                }
                let origins = |landings: Squares| landings.shifted_by(back, count.get());
                let slide = Slide {
                    direction,
                    count,
                    free: both(|b| origins(marches[b].free)),
                    pushing: both(|b| origins(marches[b].past_one_enemy & can_push[b])),
                    removing: both(|b| origins(marches[b].past_one_enemy & edge)),
                };
                let has_move =
                    |board: Board| !slide.free[board as usize].is_empty() & !slide.replicas(board).is_empty();
                if has_move(Board::Upper) | has_move(Board::Lower) {
                    visit(slide)?;
                }
                count = count.saturating_add(1);
            }
        }
        ControlFlow::Continue(())
    }

    /// Calls `visit` with each slide that has a legal move.
    #[inline]
    pub fn each_slide(&self, mut visit: impl FnMut(Slide)) {
        let _ = self.try_each_slide(|slide| {
            visit(slide);
            ControlFlow::<()>::Continue(())
        });
    }

    #[inline]
    pub fn has_move(&self) -> bool {
        self.try_each_slide(|_| ControlFlow::Break(())).is_break()
    }

    /// Every legal move. Two that push nothing and swap preparation and replica both count.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_slide(|slide| moves.extend(slide.moves()));
        moves
    }
}
