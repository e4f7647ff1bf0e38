//! Judges a position without looking ahead, as a weighted sum of things counted in it.

pub use super::weights::TUNED;
use protocol::replicado::{
    Board, COLUMNS, Direction, Ending, MAX_ROWS, Position, Replicado, Square, Squares,
};

/// A kind of thing counted. Each has a row of weights, one for each of its cases.
#[derive(Clone, Copy, Debug)]
pub enum Term {
    /// By the pieces left on the board where a player has fewer: losing them loses the game.
    WeakerBoard,
    /// By the pieces left on the other.
    StrongerBoard,
    /// Each piece, by its [`place`].
    Place,
    /// The same for the last two pieces of a board.
    LastPlace,
    /// Each piece more than the enemy has on a board, by how many the enemy has.
    Outnumbered,
    /// Pieces beside a friend, beside an enemy, and beside an outnumbered enemy; then being on turn.
    Company,
    /// Por turnos: each column held, by [`stage`].
    Column,
    /// Each column held by two pieces or more, by stage.
    SafeColumn,
    /// Having the last move, by stage.
    LastMove,
    /// Each direction and count that a player has a move in, by the count.
    Slides,
    /// Each of those that pushes on a board, by the enemies there; the last cases are for the player waiting.
    Pushes,
    /// A board where the player waiting could push a piece off, by the pieces on it; then having two ways to.
    Threats,
}

impl Term {
    pub const ALL: [Self; 12] = [
        Self::WeakerBoard,
        Self::StrongerBoard,
        Self::Place,
        Self::LastPlace,
        Self::Outnumbered,
        Self::Company,
        Self::Column,
        Self::SafeColumn,
        Self::LastMove,
        Self::Slides,
        Self::Pushes,
        Self::Threats,
    ];
}

pub const CASES: usize = 9;
pub type Weights = [[i32; CASES]; Term::ALL.len()];

/// How far in from the edges a square is: three times its rows in plus its columns in, each up to 2.
#[inline]
pub fn place(square: Square, rows: u8) -> usize {
    const fn inward(at: usize, size: usize) -> u8 {
        let from_far_edge = size.saturating_sub(at + 1);
        let inward = if at < from_far_edge { at } else { from_far_edge };
        if inward < 2 { inward as u8 } else { 2 }
    }
    static PLACES: [[u8; 64]; MAX_ROWS as usize + 1] = {
        let mut places = [[0; 64]; MAX_ROWS as usize + 1];
        let mut cell = 0;
        while cell < 64 * places.len() {
            let (rows, index) = (cell / 64, cell % 64);
            places[rows][index] = 3 * inward(index / 8, rows) + inward(index % 8, COLUMNS as usize);
            cell += 1;
        }
        places
    };
    PLACES[usize::from(rows)][square.index()].into()
}

/// How far off the count of columns is. Each stage is twice as long as the one before.
fn stage(plies_left: u16) -> usize {
    (plies_left.max(1).ilog2() as usize).min(5)
}

/// Calls `add` with each term, its case, and how many more of it the player on turn has.
#[inline]
pub fn count_terms(game: &Replicado, mut add: impl FnMut(Term, usize, i32)) {
    let position = game.position();
    count_pieces(position, &mut add);
    count_slides(position, 1, &mut add);
    count_slides(&position.with_turn(!position.turn()), -1, &mut add);
    if game.ending() == Ending::Turns {
        count_columns(game, add);
    }
}

#[inline]
fn count_pieces(position: &Position, add: &mut impl FnMut(Term, usize, i32)) {
    let (mover, rows) = (position.turn(), position.rows());
    for (colour, sign) in [(mover, 1), (!mover, -1)] {
        let count = |board, colour| position.pieces(board, colour).len().min(COLUMNS.into()) as usize;
        let (upper, lower) = (count(Board::Upper, colour), count(Board::Lower, colour));
        add(Term::WeakerBoard, upper.min(lower), sign);
        add(Term::StrongerBoard, upper.max(lower), sign);
        for board in Board::BOTH {
            let (own, enemy) = (position.pieces(board, colour), position.pieces(board, !colour));
            let (friends, enemies) = (count(board, colour), count(board, !colour));
            let term = if friends > 2 { Term::Place } else { Term::LastPlace };
            for square in own {
                add(term, place(square, rows), sign);
            }
            add(Term::Outnumbered, enemies, sign * friends.saturating_sub(enemies) as i32);
            let around =
                Direction::ALL.into_iter().fold(Squares::NONE, |around, way| around | own.shifted(way));
            add(Term::Company, 0, sign * (around & own).len() as i32);
            add(Term::Company, 1 + usize::from(friends > enemies), sign * (around & enemy).len() as i32);
        }
    }
    add(Term::Company, 3, 1);
}

/// Counts what the player on turn in `position` could do. `sign` is negative if they are really waiting.
#[inline]
fn count_slides(position: &Position, sign: i32, add: &mut impl FnMut(Term, usize, i32)) {
    let (mut pushes, mut removals) = ([0; 2], [0; 2]);
    position.each_slide(|slide| {
        add(Term::Slides, slide.count.get().into(), sign);
        for board in 0..2 {
            let is_prepared = !slide.free[1 - board].is_empty();
            pushes[board] += i32::from(is_prepared & !slide.pushing[board].is_empty());
            removals[board] += i32::from(is_prepared & !slide.removing[board].is_empty());
        }
    });
    for board in Board::BOTH {
        let enemies = position.pieces(board, !position.turn()).len().min(3) as usize;
        add(Term::Pushes, if sign > 0 { enemies } else { 4 + enemies }, sign * pushes[board as usize]);
        if sign < 0 {
            add(Term::Threats, enemies, -removals[board as usize].min(1));
        }
    }
    if sign < 0 {
        add(Term::Threats, 5, -i32::from(removals[0] + removals[1] > 1));
    }
}

#[inline]
fn count_columns(game: &Replicado, mut add: impl FnMut(Term, usize, i32)) {
    let (position, stage) = (game.position(), stage(game.plies_left()));
    let mut leads = [0_i32; 8];
    for (colour, sign) in [(position.turn(), 1), (!position.turn(), -1)] {
        for square in Board::BOTH.into_iter().flat_map(|board| position.pieces(board, colour)) {
            leads[usize::from(square.column())] += sign;
        }
    }
    add(Term::Column, stage, leads.iter().map(|lead| lead.signum()).sum());
    add(Term::SafeColumn, stage, leads.iter().map(|lead| (lead / 2).signum()).sum());
    add(Term::LastMove, stage, if game.plies_left() % 2 == 1 { 1 } else { -1 });
}

/// The score for the player on turn.
#[inline]
pub fn evaluate(game: &Replicado, weights: &Weights) -> i32 {
    let mut score = 0;
    count_terms(game, |term, case, count| score += weights[term as usize][case] * count);
    score * share_kept(game) / WHOLE
}

pub const WHOLE: i32 = 256;

/// How much of a lead counts, out of [`WHOLE`]. It fades as the stalled draw nears, so that the leader
/// would rather have a piece off than wait.
#[inline]
pub fn share_kept(game: &Replicado) -> i32 {
    match game.ending() {
        Ending::Turns => WHOLE,
        Ending::NoPieces => i32::from(game.plies_left()) + 56,
    }
}
