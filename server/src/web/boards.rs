//! Replicado's two boards on a page, and its moves spelled out for the script.

use super::voice::Voice;
use askama::Template;
use protocol::replicado::{Board, COLUMNS, Colour, Move, Position, Replicado, Square, row_letter};
use protocol::words::Word;
use protocol::{game::GameKind, phrase};
use smallvec::SmallVec;
use std::fmt::Write;

/// A square of one of the boards.
type Place = (Board, Square);

/// A piece keeps its place in the list for the whole game, so that the page can slide it.
struct Piece {
    colour: Colour,
    start: Place,
    place: Place,
    is_removed: bool,
}

#[derive(Template)]
#[template(path = "boards.html")]
pub struct Boards<'a> {
    v: &'a Voice,
    game: Replicado,
    pieces: Vec<Piece>,
    /// Where the last move's two pieces left from and landed.
    trail: SmallVec<Place, 6>,
    target: Option<Place>,
}

/// The preparation's start and landing, the replica's, and then the pushed piece's if it has them.
fn places(position: &Position, mv: Move) -> SmallVec<Place, 6> {
    let Ok(effect) = position.check(mv) else { return SmallVec::new() };
    let pushed = effect.push.into_iter().flat_map(|push| [push.from].into_iter().chain(push.to));
    let replica = [mv.replica, effect.replica_to].into_iter().chain(pushed);
    let preparation = [mv.preparation, effect.preparation_to].map(|square| (mv.board, square));
    preparation.into_iter().chain(replica.map(|square| (mv.board.other(), square))).collect()
}

/// Appends `1A3`. A turn's list has hundreds, so this does without `write!`.
fn spell(text: &mut String, (board, square): Place) {
    text.extend([
        char::from(b'1' + board as u8),
        row_letter(square.row()),
        char::from(b'1' + square.column()),
    ]);
}

/// Appends places with a space between each two.
fn spell_all(text: &mut String, places: &[Place]) {
    for &place in places {
        spell(text, place);
        text.push(' ');
    }
    text.pop();
}

/// The [`places`] of a legal move: `1A1 1C3 2A3 2C5`.
pub fn places_text(position: &Position, mv: Move) -> String {
    let mut text = String::new();
    spell_all(&mut text, &places(position, mv));
    text
}

/// The legal moves, as `static/legal.js` reads them. For each way of going, it lists the preparations
/// and the replicas apart, which is far shorter than listing their pairs.
pub fn legal_moves(position: &Position) -> String {
    let mut text = String::with_capacity(2048);
    position.each_slide(|slide| {
        for board in Board::BOTH {
            let (preparations, replicas) = (slide.free[board as usize], slide.replicas(board));
            let Some((preparation, replica)) = preparations.zip(replicas).next() else { continue };
            let first = Move { board, preparation, direction: slide.direction, count: slide.count, replica };
            let _ = write!(text, "{} {}/", slide.direction, slide.count);
            for preparation in preparations {
                spell_all(&mut text, &places(position, Move { preparation, ..first })[..2]);
                text.push(',');
            }
            text.pop();
            text.push('/');
            for replica in replicas {
                spell_all(&mut text, &places(position, Move { replica, ..first })[2..]);
                text.push(',');
            }
            text.pop();
            text.push(';');
        }
    });
    text
}

pub fn colour_name(colour: &Colour) -> &'static str {
    ["red", "blue"][colour.seat()]
}

impl<'a> Boards<'a> {
    /// The boards after the legal `moves` from `start`.
    pub fn new(v: &'a Voice, start: Replicado, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut pieces = Vec::new();
        for (board, colour) in Board::BOTH.into_iter().flat_map(|board| Colour::BOTH.map(|it| (board, it))) {
            let piece =
                |square| Piece { colour, start: (board, square), place: (board, square), is_removed: false };
            pieces.extend(start.position().pieces(board, colour).map(piece));
        }
        let mut boards = Self { v, game: start, pieces, trail: SmallVec::new(), target: None };
        moves.into_iter().for_each(|mv| boards.play(mv));
        boards
    }

    pub fn aiming_at(self, target: Option<Place>) -> Self {
        Self { target, ..self }
    }

    fn play(&mut self, mv: Move) {
        self.trail = places(self.game.position(), mv);
        // The pushed piece goes first, since the replica may land where it stood.
        for path in self.trail.chunks(2).rev() {
            let piece = self.pieces.iter_mut().find(|piece| piece.place == path[0] && !piece.is_removed);
            match (piece, path.get(1)) {
                (Some(piece), Some(&landing)) => piece.place = landing,
                (Some(piece), None) => (piece.place, piece.is_removed) = (self.trail[3], true),
                (None, _) => {}
            }
        }
        self.trail.truncate(4);
        self.game = self.game.after(mv);
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        let rows = 0..self.game.position().rows();
        rows.flat_map(|row| (0..COLUMNS).filter_map(move |column| Square::new(row, column)))
    }

    fn row_letters(&self) -> impl Iterator<Item = char> {
        (0..self.game.position().rows()).map(row_letter)
    }

    /// What a screen reader says of a square.
    fn label(&self, board: &Board, square: &Square) -> String {
        let piece = self.game.position().piece_at(*board, *square);
        let piece = piece.map(|colour| {
            format!(
                ", {}",
                self.v.word(match colour {
                    Colour::Red => Word::colour_red,
                    Colour::Blue => Word::colour_blue,
                })
            )
        });
        format!("{board} {square}{}", piece.unwrap_or_default())
    }

    fn mark(&self, board: &Board, square: &Square) -> Option<&'static str> {
        let place = (*board, *square);
        if self.target == Some(place) {
            Some("target")
        } else {
            self.trail.contains(&place).then_some("trail")
        }
    }
}
