//! The draw that decides who starts: a card each, and again among those tied for highest.

use super::{Card, SEATS};
use crate::game::{Chance, Seat};
use crate::{phrase, words::Phrase};
use rand::{Rng, seq::SliceRandom};

type Round = Vec<(Seat, Card)>;

fn highest(round: &Round) -> Vec<Seat> {
    let best = round.iter().map(|(_, card)| card.value()).max();
    round.iter().filter(|(_, card)| Some(card.value()) == best).map(|(seat, _)| *seat).collect()
}

pub(super) fn draw(chance: &mut impl Rng) -> Vec<Chance> {
    let mut deck: Vec<Card> = Card::deck().collect();
    let (mut drawing, mut opening): (Vec<Seat>, _) = ((0..SEATS).collect(), Vec::new());
    while drawing.len() > 1 {
        deck.shuffle(chance);
        let round: Round = drawing.into_iter().zip(deck.iter().copied()).collect();
        opening.extend(round.iter().map(|(_, card)| Chance::Card(*card)));
        drawing = highest(&round);
    }
    opening
}

/// The rounds of an opening and who starts, or `None` if [`draw`] could not have given it.
pub(super) fn read(opening: &[Chance]) -> Option<(Vec<Round>, Seat)> {
    let mut cards = opening.iter();
    let (mut drawing, mut rounds): (Vec<Seat>, _) = ((0..SEATS).collect(), Vec::new());
    while drawing.len() > 1 {
        let mut round = Round::new();
        for seat in drawing {
            match cards.next()? {
                Chance::Card(card) if round.iter().all(|(_, other)| other != card) => {
                    round.push((seat, *card))
                }
                _ => return None,
            }
        }
        drawing = highest(&round);
        rounds.push(round);
    }
    cards.next().is_none().then_some((rounds, *drawing.first()?))
}

pub(super) fn narrate(opening: &[Chance], names: &[String]) -> Vec<Phrase> {
    let Some((rounds, starter)) = read(opening) else { return Vec::new() };
    let tell = |(index, round): (usize, &Round)| {
        let cards: Vec<_> =
            round.iter().map(|(seat, card)| format!("{} {}", names[*seat], card.face())).collect();
        phrase!(sacaito_opening, round = index + 1, cards = cards.join(", "))
    };
    rounds.iter().enumerate().map(tell).chain([phrase!(sacaito_starts, player = names[starter])]).collect()
}
