//! Replicado: two boards, and every move made on one is replicated on the other.

mod editing;
mod generator;
mod notation;
mod picture;
mod position;
mod position_text;
mod shape;
mod square;

pub use generator::Slide;
pub use notation::{Move, PartialMove, read_place};
pub use picture::Boards;
pub use position::{Board, Colour, Effect, Position, Push};
pub use shape::Shape;
pub use square::{COLUMNS, Direction, MAX_ROWS, Square, Squares, row_letter};

use crate::game::{Chance, Game, OptionSpec, Options, Outcome, Reason, Status, Traits};
use crate::{
    phrase,
    words::{Phrase, Word},
};
use serde::{Deserialize, Serialize};

pub const ROWS: OptionSpec = OptionSpec { name: "rows", range: 5..=MAX_ROWS as i64, default: Some(5) };
/// The moves of each player in Por turnos. Without it the ending is Sin Fichas.
pub const TURNS: OptionSpec = OptionSpec { name: "turns", range: 1..=500, default: None };

/// Sin Fichas is drawn after this many plies with no piece removed: 100 moves by each player.
const STALLED_PLIES: u16 = 200;
/// The last moves before that draw are counted down on screen.
const STALL_WARNING_MOVES: u16 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// *Sin Fichas*: empty one board of the enemy.
    NoPieces,
    /// *Por turnos*: hold more columns when the turns run out.
    Turns,
}

/// A game of Replicado: a position, and how near its ending is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Replicado {
    position: Position,
    ending: Ending,
    plies_left: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "ReplicadoView"))]
pub struct View {
    #[cfg_attr(test, schemars(with = "[Vec<String>; 2]"))]
    pub boards: Boards,
}

impl Replicado {
    /// A game that goes on from `position`: for `plies` more in Por turnos, or else Sin Fichas.
    pub fn from_position(position: Position, plies: Option<u16>) -> Self {
        match plies {
            Some(plies_left) => Self { position, ending: Ending::Turns, plies_left },
            None => Self { position, ending: Ending::NoPieces, plies_left: STALLED_PLIES },
        }
    }

    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    #[inline]
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The plies until the columns are counted or, in Sin Fichas, until the game stalls.
    #[inline]
    pub fn plies_left(&self) -> u16 {
        self.plies_left
    }

    /// The game after `mv`, which must be legal.
    #[inline]
    #[must_use]
    pub fn after(self, mv: Move) -> Self {
        let position = self.position.after(mv);
        let enemies = |position: &Position| position.pieces(mv.board.other(), !self.position.turn).len();
        let starts_over = self.ending == Ending::NoPieces && enemies(&position) < enemies(&self.position);
        let plies_left = if starts_over { STALLED_PLIES } else { self.plies_left.saturating_sub(1) };
        Self { position, plies_left, ..self }
    }

    /// The winner, if any, and the reason, once the game is over.
    #[inline]
    pub fn verdict(&self) -> Option<(Option<Colour>, Reason)> {
        let position = &self.position;
        if self.ending == Ending::Turns && self.plies_left == 0 {
            let [red, blue] = position.columns_held();
            Some((position::leader(red, blue), Reason::Columns))
        } else if position.is_wiped_out(position.turn) {
            Some((Some(!position.turn), Reason::NoPieces))
        } else if !position.has_move() {
            Some((Some(!position.turn), Reason::NoMoves))
        } else {
            (self.plies_left == 0).then_some((None, Reason::Stalled))
        }
    }

    /// What stands under the boards: who holds each column in Por turnos, and any countdown.
    pub fn captions(&self) -> Vec<Phrase> {
        let holder = |(column, holder): (u8, Option<Colour>)| {
            format!("{column}:{}", holder.map_or('-', Colour::letter))
        };
        let holders: Vec<_> = (1..).zip(self.position.column_holders()).map(holder).collect();
        let columns =
            (self.ending == Ending::Turns).then(|| phrase!(column_holders, holders = holders.join(" ")));
        columns.into_iter().chain(self.countdown()).collect()
    }

    /// The turns left in Por turnos, or the countdown when a Sin Fichas game is about to stall.
    pub fn countdown(&self) -> Option<Phrase> {
        let moves = self.plies_left.div_ceil(2);
        match self.ending {
            Ending::Turns => Some(phrase!(turns_left, count = moves)),
            Ending::NoPieces => {
                (moves <= STALL_WARNING_MOVES).then(|| phrase!(stall_countdown, count = moves))
            }
        }
    }
}

impl Game for Replicado {
    const TRAITS: Traits = Traits {
        name: "replicado",
        title: Word::title_replicado,
        about: Word::about_replicado,
        rules: Word::rules_replicado,
        typing: Word::typing_replicado,
        seats: 2,
        options: &[ROWS, TURNS],
        draw_offers: true,
        rated: true,
        bot_levels: true,
    };

    type Move = Move;
    type View = View;

    fn new(options: &Options) -> Self {
        let rows = ROWS.value_in(options).unwrap_or(*ROWS.range.start());
        Self::from_position(
            Position::start(rows as u8),
            TURNS.value_in(options).map(|turns| 2 * turns as u16),
        )
    }

    fn status(&self) -> Status {
        match self.verdict() {
            Some((winner, reason)) => Status::Over(Outcome::new(winner.map(Colour::seat), reason)),
            None => Status::ToMove(self.position.turn.seat()),
        }
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.verdict().is_some() { Vec::new() } else { self.position.legal_moves() }
    }

    fn check(&self, mv: Move) -> Result<(), Phrase> {
        self.position.check(mv).map(drop)
    }

    fn apply(&mut self, mv: Move, _: Option<Chance>) {
        *self = self.after(mv);
    }

    fn view(&self) -> View {
        View { boards: self.position.into() }
    }

    fn describe(options: &Options) -> Phrase {
        let [rows, turns] = [ROWS, TURNS].map(|spec| spec.value_in(options).unwrap_or(0));
        phrase!(describe_replicado, rows = rows, turns = turns)
    }

    fn prompt(&self) -> Phrase {
        phrase!(replicado_prompt, example = self.legal_moves().first().map_or_default(ToString::to_string))
    }

    fn narrate(&self, mv: Move, _: Option<Chance>, names: &[String]) -> Vec<Phrase> {
        let Ok(effect) = self.position.check(mv) else { return Vec::new() };
        let moved = phrase!(
            replicado_moved,
            player = names[self.position.turn.seat()],
            notation = mv,
            board = mv.board,
            from = mv.preparation,
            to = effect.preparation_to,
            other = mv.board.other(),
            replica_from = mv.replica,
            replica_to = effect.replica_to,
        );
        let pushed = effect.push.map(|push| match push.to {
            Some(to) => phrase!(replicado_pushed, from = push.from, to = to),
            None => phrase!(replicado_pushed_off, from = push.from),
        });
        [moved].into_iter().chain(pushed).collect()
    }
}
