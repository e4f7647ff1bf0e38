//! Each game's position on the full screen.

mod dados;
mod marks;
mod replicado;
mod sacaito;

use super::canvas::Canvas;
use protocol::game::{AnyGame, Seat, Step};
use protocol::replicado::{Board, Square};
use protocol::words::Phrase;
use ratatui::layout::{Rect, Size};

/// A position with what is needed to draw it.
pub struct Scene {
    pub game: AnyGame,
    /// The step that led to it, and the position before.
    pub last: Option<(AnyGame, Step)>,
    /// One for each seat.
    pub names: Vec<String>,
    pub turn: Option<Seat>,
    /// The seat that it is seen from.
    pub viewer: Seat,
    /// A move to preview, as far as it is written.
    pub draft: String,
    /// A square that a lesson asks for.
    pub goal: Option<(Board, Square)>,
}

impl Scene {
    /// The largest way of drawing it that fits `room`, or else the smallest.
    pub fn size(&self, room: Size) -> Size {
        match &self.game {
            AnyGame::Replicado(game) => replicado::Grid::within(game, room).size(),
            AnyGame::Sacaito(_) => sacaito::SIZE,
            AnyGame::Dados(_) => dados::SIZE,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        match &self.game {
            AnyGame::Replicado(game) => replicado::draw(canvas, self, game, area),
            AnyGame::Sacaito(game) => sacaito::draw(canvas, self, game, area),
            AnyGame::Dados(game) => dados::draw(canvas, self, game, area),
        }
    }

    /// What the picture leaves to words.
    pub fn captions(&self) -> Vec<Phrase> {
        match &self.game {
            AnyGame::Replicado(game) => game.captions(),
            AnyGame::Sacaito(game) => vec![game.progress()],
            AnyGame::Dados(_) => Vec::new(),
        }
    }

    /// Why the move being written is not legal, once that is certain.
    pub fn objection(&self) -> Option<Phrase> {
        let mv = self.game.kind().read_move(&self.draft).ok()?;
        matches!(self.game, AnyGame::Replicado(_)).then(|| self.game.check(Step { mv, drawn: None }).err())?
    }
}
