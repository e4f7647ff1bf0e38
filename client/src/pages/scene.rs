//! The position that a page shows.

use protocol::game::{AnyGame, Seat, Step};
use protocol::replicado::{Board, Square};
use protocol::{analysis::Arrow, record::Record, words::Phrase};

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
    /// Whether a move of the player's is awaited.
    pub awaits_move: bool,
    /// A square that a lesson asks for.
    pub goal: Option<(Board, Square)>,
    /// Moves to draw, each with its letter.
    pub arrows: Vec<(char, Arrow)>,
}

impl Scene {
    /// `record` after `ply` moves.
    pub fn of(record: &Record, ply: usize) -> Self {
        let before = ply.checked_sub(1);
        let last = before.and_then(|before| Some((record.position(before), *record.steps.get(before)?)));
        Self { names: record.players.clone(), ..Self::new(record.position(ply), last) }
    }

    pub fn new(game: AnyGame, last: Option<(AnyGame, Step)>) -> Self {
        let (turn, names, draft) = (game.status().turn(), Vec::new(), String::new());
        Self { game, last, names, turn, viewer: 0, draft, awaits_move: false, goal: None, arrows: Vec::new() }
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
