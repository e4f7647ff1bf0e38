//! Sacaito: four players draw cards onto their piles, and an ace lets one steal from the rest.

mod card;
mod opening;

pub use card::{Card, Suit};

use crate::game::{Chance, Game, Options, Outcome, Reason, Seat, Shortcut, Status, Traits};
use crate::text::{excerpt, is_one_of};
use crate::{
    phrase,
    words::{Phrase, Word},
};
use rand::Rng;
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, fmt, str::FromStr};

pub const SEATS: usize = 4;
pub const HANDS: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// `sacar`
    Draw,
    /// `robar`: use a power.
    Steal,
    /// `guardar`: keep it for later.
    Keep,
}

impl Move {
    const ALL: [Self; 3] = [Self::Draw, Self::Steal, Self::Keep];

    /// The printed form, then the English one.
    fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Draw => &["sacar", "draw"],
            Self::Steal => &["robar", "steal"],
            Self::Keep => &["guardar", "keep"],
        }
    }
}

impl FromStr for Move {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let named = Self::ALL.into_iter().find(|mv| is_one_of(text, mv.spellings()));
        named.ok_or_else(|| phrase!(unreadable_sacaito, text = excerpt(text.trim())))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spellings()[0])
    }
}

/// A node of the ring of seats, linked to its neighbours by index.
#[derive(Clone, Debug)]
pub struct Player {
    left: Seat,
    right: Seat,
    retired: bool,
    /// The top card is last.
    pub pile: Vec<Card>,
    pub powers: u8,
}

impl Player {
    pub fn points(&self) -> u32 {
        self.pile.iter().map(|card| card.value()).sum()
    }
}

/// A game of Sacaito. It holds no order of the deck, so it has no undrawn card to leak.
#[derive(Clone, Debug)]
pub struct Sacaito {
    players: Box<[Player; SEATS]>,
    /// The bits of the cards drawn so far.
    drawn: u64,
    turn: Seat,
    turns_played: usize,
    asking: bool,
}

impl Sacaito {
    pub fn players(&self) -> &[Player; SEATS] {
        &self.players
    }

    pub fn cards_in_deck(&self) -> usize {
        SEATS * HANDS - self.drawn.count_ones() as usize
    }

    /// The hand being played, from 1.
    pub fn hand(&self) -> usize {
        (self.turns_played / SEATS + 1).min(HANDS)
    }

    pub fn goes_right(&self) -> bool {
        self.hand() % 2 == 1
    }

    /// The hand, its direction and the cards left.
    pub fn progress(&self) -> Phrase {
        let way = if self.goes_right() { "right" } else { "left" };
        phrase!(sacaito_progress, hand = self.hand(), hands = HANDS, way = way, deck = self.cards_in_deck())
    }

    /// Whether the player on turn must say if they use a power.
    pub fn is_asking(&self) -> bool {
        self.asking
    }

    /// The cards that the player on turn would steal now, in the order they would be piled.
    pub fn loot(&self) -> Vec<(Seat, Card)> {
        let to_the_right = std::iter::successors(Some(self.turn), |&seat| Some(self.players[seat].right));
        let top = |seat: Seat| Some((seat, *self.players[seat].pile.last()?));
        to_the_right.skip(1).take(SEATS - 1).filter_map(top).collect()
    }

    /// The seats by points, highest first. At this size the stable sort is an insertion sort.
    pub fn standings(&self) -> [Seat; SEATS] {
        let mut seats = std::array::from_fn(|seat| seat);
        seats.sort_by_key(|&seat| Reverse(self.players[seat].points()));
        seats
    }

    fn is_over(&self) -> bool {
        self.turns_played == SEATS * HANDS
    }

    fn end_turn(&mut self) {
        self.turns_played += 1;
        // The last player of a hand opens the next.
        if !self.turns_played.is_multiple_of(SEATS) {
            let player = &self.players[self.turn];
            self.turn = if self.goes_right() { player.right } else { player.left };
        }
    }

    fn narrate_standings(&self, names: &[String]) -> Phrase {
        let totals = self.standings().map(|seat| format!("{} {}", names[seat], self.players[seat].points()));
        let (hand, totals) = (self.turns_played / SEATS, totals.join(", "));
        if self.is_over() {
            phrase!(sacaito_totals, totals = totals)
        } else {
            phrase!(sacaito_standings, hand = hand, totals = totals)
        }
    }
}

impl Game for Sacaito {
    const TRAITS: Traits = Traits {
        name: "sacaito",
        title: Word::title_sacaito,
        about: Word::about_sacaito,
        rules: Word::rules_sacaito,
        typing: Word::typing_sacaito,
        seats: SEATS,
        options: &[],
        draw_offers: false,
        rated: false,
        bot_levels: false,
    };

    type Move = Move;
    type View = View;

    fn new(_: &Options) -> Self {
        let player = |seat| {
            let (left, right) = ((seat + SEATS - 1) % SEATS, (seat + 1) % SEATS);
            Player { left, right, retired: false, pile: Vec::new(), powers: 0 }
        };
        Self {
            players: Box::new(std::array::from_fn(player)),
            drawn: 0,
            turn: 0,
            turns_played: 0,
            asking: false,
        }
    }

    fn status(&self) -> Status {
        if !self.is_over() {
            return Status::ToMove(self.turn);
        }
        let score = |seat: Seat| (!self.players[seat].retired).then(|| self.players[seat].points());
        let best = (0..SEATS).filter_map(score).max();
        Status::Over(Outcome::new(
            (0..SEATS).filter(|&seat| best.is_some() && score(seat) == best),
            Reason::Points,
        ))
    }

    fn legal_moves(&self) -> Vec<Move> {
        Move::ALL.into_iter().filter(|&mv| !self.is_over() && self.check(mv).is_ok()).collect()
    }

    fn check(&self, mv: Move) -> Result<(), Phrase> {
        match (mv, self.asking) {
            (Move::Draw, false) | (Move::Steal | Move::Keep, true) => Ok(()),
            (Move::Draw, true) => Err(phrase!(answer_first)),
            _ if self.players[self.turn].powers == 0 => Err(phrase!(no_power)),
            _ => Err(phrase!(draw_first)),
        }
    }

    fn chances(&self, mv: Move) -> Vec<Chance> {
        Card::deck()
            .filter(|card| mv == Move::Draw && self.drawn & card.bit() == 0)
            .map(Chance::Card)
            .collect()
    }

    fn apply(&mut self, mv: Move, drawn: Option<Chance>) {
        if let Some(Chance::Card(card)) = drawn {
            self.drawn |= card.bit();
            self.players[self.turn].pile.push(card);
            self.players[self.turn].powers += u8::from(card.is_ace());
        }
        if mv == Move::Steal {
            for (victim, card) in self.loot() {
                self.players[victim].pile.pop();
                self.players[self.turn].pile.push(card);
            }
            self.players[self.turn].powers -= 1;
        }
        self.asking = mv != Move::Keep && self.players[self.turn].powers > 0;
        if !self.asking {
            self.end_turn();
        }
    }

    fn view(&self) -> View {
        let top = |card: &Card| CardView { name: card.name().into(), suit: card.suit, value: card.value() };
        let seats = self.players.iter().map(|player| SeatView {
            points: player.points(),
            powers: player.powers,
            cards: player.pile.len(),
            top: player.pile.last().map(top),
        });
        View { deck: self.cards_in_deck(), asking: self.asking, hand: self.hand(), seats: seats.collect() }
    }

    fn prompt(&self) -> Phrase {
        let points: u32 = self.loot().iter().map(|(_, card)| card.value()).sum();
        if self.asking { phrase!(sacaito_question, points = points) } else { phrase!(sacaito_prompt) }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<Move> {
        match (self.asking, shortcut) {
            (false, Shortcut::Enter) => Some(Move::Draw),
            (true, Shortcut::Yes) => Some(Move::Steal),
            (true, Shortcut::No) => Some(Move::Keep),
            _ => None,
        }
    }

    fn narrate(&self, mv: Move, drawn: Option<Chance>, names: &[String]) -> Vec<Phrase> {
        let player = &names[self.turn];
        let mut told = match (mv, drawn) {
            (_, Some(Chance::Card(card))) => {
                vec![phrase!(sacaito_drew, player = player, card = card.face(), value = card.value())]
            }
            (Move::Steal, _) => {
                let stolen = |(victim, card): (Seat, Card)| {
                    phrase!(sacaito_stole, player = player, card = card.face(), victim = names[victim])
                };
                let used = phrase!(sacaito_used_power, player = player, count = self.loot().len());
                [used].into_iter().chain(self.loot().into_iter().map(stolen)).collect()
            }
            _ => vec![phrase!(sacaito_kept, player = player)],
        };
        let mut after = self.clone();
        after.apply(mv, drawn);
        if after.turns_played / SEATS > self.turns_played / SEATS {
            told.push(after.narrate_standings(names));
        }
        told
    }

    fn draw_opening(chance: &mut impl Rng) -> Vec<Chance> {
        opening::draw(chance)
    }

    fn open(&mut self, opening: &[Chance]) -> Result<(), Phrase> {
        (_, self.turn) = opening::read(opening).ok_or_else(|| phrase!(bad_opening))?;
        Ok(())
    }

    fn narrate_opening(opening: &[Chance], names: &[String]) -> Vec<Phrase> {
        opening::narrate(opening, names)
    }

    fn retire(&mut self, seat: Seat) {
        self.players[seat].retired = true;
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "SacaitoView"))]
pub struct View {
    pub deck: usize,
    pub asking: bool,
    /// From 1. Odd hands go to the right.
    pub hand: usize,
    pub seats: Vec<SeatView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SeatView {
    pub points: u32,
    pub powers: u8,
    pub cards: usize,
    pub top: Option<CardView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct CardView {
    pub name: String,
    pub suit: Suit,
    pub value: u32,
}
