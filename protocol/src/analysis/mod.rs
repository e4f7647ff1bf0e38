//! An analysis board: moves for both sides, with branches, and a game's review laid out on it.
//!
//! The terminal and the browser only draw it.

mod branches;
mod link;
mod teaching;

pub use branches::Run;
pub use teaching::{Arrow, Meaning};

use crate::game::{AnyGame, AnyMove, Outcome};
use crate::replicado::{Colour, Ending, Move, Replicado};
use crate::words::{Language, Phrase};
use crate::{phrase, record::Record, review::Review};

/// The moves that can be added to one board. All of them must fit in a link.
pub const MOST_MOVES: usize = 600;

/// A position on the board, by the order in which it was added. The start is 0, and move N of a game is N.
pub type Step = usize;

#[derive(Clone, Debug)]
pub struct Node {
    pub game: Replicado,
    /// The move that led here, and the step that it was made from.
    pub origin: Option<(Step, Move)>,
    /// The number of that move.
    pub number: usize,
    pub source: Source,
    /// The first is where the line goes on, and the others are branches.
    next: Vec<Step>,
}

/// Who put a move on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Game,
    /// The review: a mistake, or a move of its refutation.
    Refutation,
    /// The review: what was better than a mistake.
    Better,
    Player,
}

#[derive(Clone, Debug)]
pub struct Analysis {
    nodes: Vec<Node>,
    at: Step,
    /// One for each seat.
    pub names: Vec<String>,
    /// How many moves the game has, and how it ended.
    played: usize,
    result: Option<Outcome>,
    review: Option<Review>,
}

/// What [`Replicado::from_position`] needs to go on with `game`.
pub fn plies_left(game: &Replicado) -> Option<u16> {
    (game.ending() == Ending::Turns).then(|| game.plies_left())
}

impl Analysis {
    /// A board with no moves, whose players go by their colours.
    pub fn new(game: Replicado, language: Language) -> Self {
        let name = |colour: Colour| language.say(&phrase!(colour_of_letter, colour = colour.letter()));
        Self::between(game, Colour::BOTH.map(name).into())
    }

    fn between(game: Replicado, names: Vec<String>) -> Self {
        let start = Node { game, origin: None, number: 0, source: Source::Game, next: Vec::new() };
        Self { nodes: vec![start], at: 0, names, played: 0, result: None, review: None }
    }

    /// A board with the moves of a game, at its end. Fails unless that is Replicado.
    pub fn of(record: &Record) -> Result<Self, Phrase> {
        let AnyGame::Replicado(start) = record.start else { return Err(phrase!(only_replicado)) };
        let mut board = Self::between(start, record.players.clone());
        for step in &record.steps {
            let AnyMove::Replicado(mv) = step.mv else { return Err(phrase!(another_game)) };
            board.at = board.add(board.at, mv, Source::Game)?;
        }
        Ok(Self { played: record.steps.len(), result: record.result.clone(), ..board })
    }

    /// The step on show.
    pub fn at(&self) -> Step {
        self.at
    }

    /// `step` must be one that this board gave.
    pub fn node(&self, step: Step) -> &Node {
        &self.nodes[step]
    }

    pub fn here(&self) -> &Node {
        self.node(self.at)
    }

    pub fn game(&self) -> Replicado {
        self.here().game
    }

    /// Whether the position on show is one of the game's own.
    pub fn is_in_game(&self) -> bool {
        self.at <= self.played
    }

    /// Shows `step`, if there is one.
    pub fn go(&mut self, step: Step) {
        if step < self.nodes.len() {
            self.at = step;
        }
    }

    /// Makes a move from the position on show. One that is not on the board yet starts a branch.
    pub fn play(&mut self, mv: Move) -> Result<(), Phrase> {
        let after = self.after(self.at, mv)?;
        self.at = match self.here().next.iter().find(|&&step| self.nodes[step].game == after) {
            Some(&known) => known,
            None if self.added().count() < MOST_MOVES => self.add(self.at, mv, Source::Player)?,
            None => return Err(phrase!(analysis_full, max = MOST_MOVES)),
        };
        Ok(())
    }

    fn after(&self, step: Step, mv: Move) -> Result<Replicado, Phrase> {
        let game = self.nodes[step].game;
        if game.verdict().is_some() {
            return Err(phrase!(game_over));
        }
        game.position().check(mv).map(|_| game.after(mv))
    }

    fn add(&mut self, from: Step, mv: Move, source: Source) -> Result<Step, Phrase> {
        let (game, step, number) = (self.after(from, mv)?, self.nodes.len(), self.nodes[from].number + 1);
        self.nodes.push(Node { game, origin: Some((from, mv)), number, source, next: Vec::new() });
        self.nodes[from].next.push(step);
        Ok(step)
    }

    /// The moves that the player added, in that order.
    fn added(&self) -> impl Iterator<Item = (Step, &Node)> {
        self.nodes.iter().enumerate().filter(|(_, node)| node.source == Source::Player)
    }
}
