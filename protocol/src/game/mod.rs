//! The one interface through which the server and the client know a game.

mod any;
mod options;
mod start;
mod step;

pub use any::{AnyGame, AnyMove, GameKind, View};
pub use options::{OptionSpec, Options};
pub use step::{Chance, Order, Step};

use crate::{
    phrase,
    words::{Phrase, Word},
};
use rand::Rng;
use serde::{Deserialize, Serialize};
use std::{fmt::Display, str::FromStr};

/// A place at a table, counted from 0.
pub type Seat = usize;

/// The rules of a game. The same options, opening and steps always lead to the same position.
pub trait Game: Sized {
    const TRAITS: Traits;

    /// What a player asks for. Its text is the notation.
    type Move: Copy + FromStr<Err = Phrase> + Display;
    /// What anyone may see of a position.
    type View: Serialize;

    /// The starting position. `options` has been checked against [`Traits::options`].
    fn new(options: &Options) -> Self;

    /// The game and its options in a few words.
    fn describe(_options: &Options) -> Phrase {
        Self::TRAITS.title.into()
    }

    fn status(&self) -> Status;

    fn legal_moves(&self) -> Vec<Self::Move>;

    /// The rule that forbids `mv` to the player on turn, if any.
    fn check(&self, mv: Self::Move) -> Result<(), Phrase>;

    /// Plays a move that passed [`Game::check`], with one of its [`Game::chances`].
    fn apply(&mut self, mv: Self::Move, drawn: Option<Chance>);

    fn view(&self) -> Self::View;

    /// Tells what [`Game::apply`] is about to do. `names` has one entry a seat.
    fn narrate(&self, mv: Self::Move, drawn: Option<Chance>, names: &[String]) -> Vec<Phrase>;

    /// What the player on turn is asked to type.
    fn prompt(&self) -> Phrase;

    /// The move that `shortcut` stands for here, if any.
    fn shortcut(&self, _shortcut: Shortcut) -> Option<Self::Move> {
        None
    }

    /// The equally likely things that `mv` may draw; none if it involves no chance.
    fn chances(&self, _mv: Self::Move) -> Vec<Chance> {
        Vec::new()
    }

    /// Draws whatever chance comes before the first move.
    fn draw_opening(_chance: &mut impl Rng) -> Vec<Chance> {
        Vec::new()
    }

    /// Applies what [`Game::draw_opening`] gave. Fails on anything that it could not have given.
    fn open(&mut self, opening: &[Chance]) -> Result<(), Phrase> {
        opening.is_empty().ok_or_else(|| phrase!(bad_opening))
    }

    /// Tells how the opening went.
    fn narrate_opening(_opening: &[Chance], _names: &[String]) -> Vec<Phrase> {
        Vec::new()
    }

    /// Notes that `seat` gave up and can no longer win.
    fn retire(&mut self, _seat: Seat) {}

    /// Notes the games that each seat won before this rematch.
    fn carry(&mut self, _wins: &[u32]) {}
}

/// An answer to [`Game::prompt`] that is quicker than typing the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Enter,
    Yes,
    No,
}

/// What rooms and menus need to know of a game before it starts.
#[derive(Debug)]
pub struct Traits {
    /// The name on the wire and in the database.
    pub name: &'static str,
    pub title: Word,
    /// What kind of game it is, in a few words.
    pub about: Word,
    pub rules: Word,
    /// How its moves are typed in a terminal.
    pub typing: Word,
    pub seats: usize,
    pub options: &'static [OptionSpec],
    /// Whether draws and takebacks can be agreed. Only for two seats that alternate, with no chance.
    pub draw_offers: bool,
    pub rated: bool,
    /// Whether a bot's level changes how it plays.
    pub bot_levels: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    ToMove(Seat),
    Over(Outcome),
}

impl Status {
    pub fn turn(&self) -> Option<Seat> {
        match self {
            Self::ToMove(seat) => Some(*seat),
            Self::Over(_) => None,
        }
    }
}

/// How a game ended. No winners is a draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Outcome {
    pub winners: Vec<Seat>,
    pub reason: Reason,
}

impl Outcome {
    pub fn new(winners: impl IntoIterator<Item = Seat>, reason: Reason) -> Self {
        Self { winners: winners.into_iter().collect(), reason }
    }

    /// Says who won and why. `names` has one entry a seat.
    pub fn narrate(&self, names: &[String]) -> Phrase {
        let winners: Vec<&str> =
            self.winners.iter().filter_map(|&seat| Some(names.get(seat)?.as_str())).collect();
        phrase!(outcome, count = winners.len(), winners = winners.join(", "), reason = self.reason)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    NoPieces,
    NoMoves,
    Columns,
    Stalled,
    Points,
    Rolls,
    Resigned,
    Agreed,
    Time,
    /// Claimed from an absent player.
    Left,
    /// Called off, and not counted.
    Abandoned,
}

impl Reason {
    /// Whether the losers gave up, or were taken to have.
    pub fn is_a_forfeit(self) -> bool {
        matches!(self, Self::Resigned | Self::Time | Self::Left)
    }

    /// Whether the position alone shows this ending.
    pub fn is_by_the_rules(self) -> bool {
        !matches!(self, Self::Resigned | Self::Agreed | Self::Time | Self::Left | Self::Abandoned)
    }
}
