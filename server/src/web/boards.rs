//! Replicado's two boards on a page, with every legal move spelled out for the script.

use super::visitor::Visitor;
use askama::Template;
use protocol::game::Game;
use protocol::phrase;
use protocol::replicado::{Board, COLUMNS, Colour, Ending, Move, Position, Replicado, Square, row_letter};
use protocol::words::Word;

/// A square of one of the boards.
type Place = (Board, Square);

/// A piece keeps its place in the list for the whole game, so that the page can slide it.
struct Piece {
    colour: Colour,
    place: Place,
    is_removed: bool,
}

#[derive(Template)]
#[template(path = "boards.html")]
pub struct Boards<'a> {
    v: &'a Visitor,
    game: Replicado,
    pieces: Vec<Piece>,
    /// Where the last move's two pieces left from and landed.
    trail: Vec<Place>,
    target: Option<Place>,
    is_playable: bool,
}

/// The preparation's start and landing, the replica's, and then the pushed piece's if it has them.
fn places(position: &Position, mv: Move) -> Vec<Place> {
    let Ok(effect) = position.check(mv) else { return Vec::new() };
    let pushed = effect.push.into_iter().flat_map(|push| [push.from].into_iter().chain(push.to));
    let replica = [mv.replica, effect.replica_to].into_iter().chain(pushed);
    let preparation = [mv.preparation, effect.preparation_to].map(|square| (mv.board, square));
    preparation.into_iter().chain(replica.map(|square| (mv.board.other(), square))).collect()
}

fn colour_name(colour: &Colour) -> &'static str {
    ["red", "blue"][colour.seat()]
}

impl<'a> Boards<'a> {
    /// The boards after the legal `moves` from `start`.
    pub fn new(v: &'a Visitor, start: Replicado, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut pieces = Vec::new();
        for (board, colour) in Board::BOTH.into_iter().flat_map(|board| Colour::BOTH.map(|it| (board, it))) {
            let piece = |square| Piece { colour, place: (board, square), is_removed: false };
            pieces.extend(start.position().pieces(board, colour).map(piece));
        }
        let mut boards = Self { v, game: start, pieces, trail: Vec::new(), target: None, is_playable: false };
        moves.into_iter().for_each(|mv| boards.play(mv));
        boards
    }

    pub fn playable(self, is_playable: bool) -> Self {
        Self { is_playable, ..self }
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

    /// Each legal move and its [`places`]: `1 A1 SE 2 A3,1A1,1C3,2A3,2C5;…`.
    fn legal_moves(&self) -> String {
        let spell = |mv: Move| {
            let places = places(self.game.position(), mv).into_iter();
            places.fold(mv.to_string(), |text, (board, square)| format!("{text},{board}{square}"))
        };
        self.game.legal_moves().into_iter().map(spell).collect::<Vec<_>>().join(";")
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
