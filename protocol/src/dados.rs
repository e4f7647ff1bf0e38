//! Dados: two players roll a die each, and the first to win three rolls wins the game.

use crate::game::{Chance, Game, Options, Outcome, Reason, Seat, Shortcut, Status, Traits};
use crate::text::{excerpt, is_one_of};
use crate::{
    phrase,
    words::{Phrase, Word},
};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

pub const ROLLS_TO_WIN: u8 = 3;

/// The face that a die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Die(u8);

impl Die {
    const FACES: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub fn read(text: &str) -> Option<Self> {
        text.parse::<u8>().ok()?.try_into().ok()
    }

    /// Which places of a three-by-three grid hold a pip, by row.
    pub fn pips(self) -> [[bool; 3]; 3] {
        let Self(face) = self;
        let (diagonal, corners, sides, centre) = (face >= 2, face >= 4, face == 6, face % 2 == 1);
        [[corners, false, diagonal], [sides, centre, sides], [diagonal, false, corners]]
    }
}

impl TryFrom<u8> for Die {
    type Error = Phrase;

    fn try_from(face: u8) -> Result<Self, Phrase> {
        Self::FACES.into_iter().find(|die| die.0 == face).ok_or_else(|| phrase!(bad_chance, text = face))
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The only move: `tirar`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll;

impl FromStr for Roll {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let refusal = || phrase!(unreadable_dados, text = excerpt(text.trim()));
        is_one_of(text, &["tirar", "roll"]).then_some(Self).ok_or_else(refusal)
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("tirar")
    }
}

/// A game of Dados. It hides nothing, so it is its own view. Arrays are by seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "DadosView"))]
pub struct Dados {
    pub dice: [Option<Die>; 2],
    /// Rolls won in this game.
    pub rolls: [u8; 2],
    /// Games won, this one included once it ends.
    pub games: [u32; 2],
}

impl Dados {
    pub fn winner(&self) -> Option<Seat> {
        self.rolls.iter().position(|&won| won >= ROLLS_TO_WIN)
    }

    fn roller(&self) -> Seat {
        Seat::from(matches!(self.dice, [Some(_), None]))
    }

    /// The seat with the higher die, once both are rolled and unless they tie.
    pub fn higher(&self) -> Option<Seat> {
        let (first, second) = (self.dice[0]?, self.dice[1]?);
        (first != second).then(|| Seat::from(second > first))
    }

    fn count_game(&mut self, winner: Seat) {
        self.games[winner] = self.games[winner].saturating_add(1);
    }
}

impl Game for Dados {
    const TRAITS: Traits = Traits {
        name: "dados",
        title: Word::title_dados,
        about: Word::about_dados,
        rules: Word::rules_dados,
        typing: Word::typing_dados,
        seats: 2,
        options: &[],
        draw_offers: false,
        rated: false,
        bot_levels: false,
    };

    type Move = Roll;
    type View = Self;

    fn new(_: &Options) -> Self {
        Self::default()
    }

    fn status(&self) -> Status {
        match self.winner() {
            Some(winner) => Status::Over(Outcome::new([winner], Reason::Rolls)),
            None => Status::ToMove(self.roller()),
        }
    }

    fn legal_moves(&self) -> Vec<Roll> {
        if self.winner().is_some() { Vec::new() } else { vec![Roll] }
    }

    fn check(&self, _: Roll) -> Result<(), Phrase> {
        Ok(())
    }

    fn chances(&self, _: Roll) -> Vec<Chance> {
        Die::FACES.map(Chance::Die).into()
    }

    fn apply(&mut self, _: Roll, drawn: Option<Chance>) {
        let Some(Chance::Die(die)) = drawn else { return };
        self.dice = if self.roller() == 0 { [Some(die), None] } else { [self.dice[0], Some(die)] };
        if let Some(higher) = self.higher() {
            self.rolls[higher] += 1;
        }
        if let Some(winner) = self.winner() {
            self.count_game(winner);
        }
    }

    fn view(&self) -> Self {
        *self
    }

    fn prompt(&self) -> Phrase {
        phrase!(dados_prompt)
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<Roll> {
        (shortcut == Shortcut::Enter).then_some(Roll)
    }

    fn narrate(&self, roll: Roll, drawn: Option<Chance>, names: &[String]) -> Vec<Phrase> {
        let mut after = *self;
        after.apply(roll, drawn);
        let rolled = drawn.map(|die| phrase!(dados_rolled, player = names[self.roller()], die = die));
        let compared = after.dice[1].map(|_| match after.higher() {
            Some(seat) => phrase!(dados_won_roll, player = names[seat]),
            None => phrase!(dados_tied),
        });
        rolled.into_iter().chain(compared).collect()
    }

    fn retire(&mut self, seat: Seat) {
        self.count_game(1 - seat);
    }

    fn carry(&mut self, wins: &[u32]) {
        self.games = wins.try_into().unwrap_or_default();
    }
}
