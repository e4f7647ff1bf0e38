//! The transposition table: what one search has already learnt about a position.

use super::is_decided;
use protocol::replicado::{Board, Colour, Ending, Move, Replicado};

/// At 16 bytes each, 4 MiB.
const SLOTS: usize = 1 << 18;
/// A stalled draw further off than this is out of sight, so positions that differ only in it are one.
const STALL_IN_SIGHT: u16 = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Known {
    pub best: Option<Move>,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

#[derive(Clone, Copy)]
struct Slot {
    check: u32,
    search: u16,
    score: i16,
    best: Option<Move>,
    depth: u8,
    bound: Bound,
}

const EMPTY: Slot = Slot { check: 0, search: 0, score: 0, best: None, depth: 0, bound: Bound::Exact };

pub struct Table {
    slots: Vec<Slot>,
    search: u16,
}

/// A hash of everything that bears on how `game` goes on.
#[inline]
pub fn key(game: &Replicado) -> u64 {
    let position = game.position();
    let plies = match game.ending() {
        Ending::Turns => game.plies_left(),
        Ending::NoPieces => game.plies_left().min(STALL_IN_SIGHT),
    };
    let mix = |hash: u64, word: u64| {
        let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    let mut hash = mix(0x243f_6a88_85a3_08d3, u64::from(plies) << 1 | position.turn() as u64);
    for board in Board::BOTH {
        for colour in Colour::BOTH {
            hash = mix(hash, position.pieces(board, colour).0);
        }
    }
    hash
}

/// Moves a decided score `plies` nearer, because the table counts from the position, not the root.
fn nearer(score: i32, plies: i32) -> i32 {
    if is_decided(score) { score + plies * score.signum() } else { score }
}

impl Table {
    pub fn new() -> Self {
        Self { slots: vec![EMPTY; SLOTS], search: 1 }
    }

    /// Forgets everything, so that a weak level cannot borrow from a strong one's search.
    pub fn forget(&mut self) {
        self.search = self.search.checked_add(1).unwrap_or_else(|| {
            self.slots.fill(EMPTY);
            1
        });
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Known> {
        let Slot { check, search, score, best, depth, bound } = self.slots[key as usize % SLOTS];
        (search == self.search && check == (key >> 32) as u32).then(|| Known {
            best,
            score: nearer(score.into(), -(ply as i32)),
            depth: depth.into(),
            bound,
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, known: Known) {
        let Known { best, score, depth, bound } = known;
        let (slot, check) = (&mut self.slots[key as usize % SLOTS], (key >> 32) as u32);
        if slot.search != self.search || slot.check == check || depth + 2 >= slot.depth.into() {
            let score = nearer(score, ply as i32) as i16;
            *slot = Slot { check, search: self.search, score, best, depth: depth as u8, bound };
        }
    }
}
