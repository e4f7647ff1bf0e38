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

/// One board seen from each square's point of view, some steps along a direction: a square is in a
/// set when the square that many steps ahead of it is.
#[derive(Clone, Copy)]
struct Ahead {
    empty: Squares,
    enemy: Squares,
    on_board: Squares,
}

impl Ahead {
    #[inline]
    fn further(self, back: Direction, board: Squares) -> Self {
        let pull = |squares: Squares| squares.shifted(back) & board;
        Self { empty: pull(self.empty), enemy: pull(self.enemy), on_board: pull(self.on_board) }
    }
}

impl Position {
    /// Calls `visit` with each slide that has a legal move, until it breaks.
    #[inline]
    pub fn try_each_slide<T>(&self, mut visit: impl FnMut(Slide) -> ControlFlow<T>) -> ControlFlow<T> {
        let all = Squares::board(self.rows);
        // Spelt out because `array::map` is not inlined here, and shows in a search's profile.
        let own = [self.pieces(Board::Upper, self.turn), self.pieces(Board::Lower, self.turn)];
        let here = |board| {
            let enemy = self.pieces(board, !self.turn);
            Ahead { empty: all & !(own[board as usize] | enemy), enemy, on_board: all }
        };
        for direction in Direction::ALL {
            let back = direction.opposite();
            let mut ahead = [here(Board::Upper).further(back, all), here(Board::Lower).further(back, all)];
            let (mut free, mut past_one_enemy) = (own, [Squares::NONE; 2]);
            let mut count = NonZeroU8::MIN;
            loop {
                let (mut pushing, mut removing) = ([Squares::NONE; 2], [Squares::NONE; 2]);
                for b in 0..2 {
                    past_one_enemy[b] = past_one_enemy[b] & ahead[b].empty | free[b] & ahead[b].enemy;
                    free[b] = free[b] & ahead[b].empty;
                    ahead[b] = ahead[b].further(back, all);
                    removing[b] = past_one_enemy[b] & !ahead[b].on_board;
                    pushing[b] = past_one_enemy[b] & ahead[b].empty | removing[b];
                }
                if (free[0] | free[1]).is_empty() {
                    break;
                }
                let slide = Slide { direction, count, free, pushing, removing };
                let has_move =
                    |board: Board| !free[board as usize].is_empty() && !slide.replicas(board).is_empty();
                if has_move(Board::Upper) || has_move(Board::Lower) {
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
