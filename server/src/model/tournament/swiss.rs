//! Swiss pairing: players on the same score meet, the top half by rating against the bottom half.
//!
//! Nobody meets twice or gets two byes, and nobody's seats differ by more than two or run to three.

use super::pairing::{Draw, Past, cheapest_pairs};
use std::cmp::Reverse;

/// The next round, or `None` if the rules allow none. `rounds_left` counts it too.
///
/// Pairing a small field by score alone can leave no legal round later on. What is legal does not depend
/// on results, so the rounds to come are tried out, and a round that would lead nowhere gives way to one
/// that is known to lead to the end.
pub fn pair(field: Vec<Past>, rounds_left: u32, is_double: bool) -> Option<Draw> {
    let best = by_score(field.clone())?;
    let leads_to_the_end = |draw: &Draw| {
        let mut field = field.clone();
        play(&mut field, draw, is_double);
        (1..rounds_left).all(|_| by_seats(&field).map(|next| play(&mut field, &next, is_double)).is_some())
    };
    // Those due one seat can always be matched with those due the other, if each has met under half of them.
    let games = field.iter().map(|past| past.opponents.len()).max().unwrap_or_default();
    let is_roomy = 4 * (games / (1 + usize::from(is_double)) + rounds_left as usize + 1) <= field.len();
    if is_roomy || leads_to_the_end(&best) {
        return Some(best);
    }
    by_seats(&field).filter(leads_to_the_end).or(Some(best))
}

fn play(field: &mut [Past], draw: &Draw, is_double: bool) {
    for past in field {
        past.had_bye |= draw.bye == Some(past.slot);
        for game in &draw.games {
            let Some(seat) = game.iter().position(|&slot| slot == past.slot) else { continue };
            past.play(seat, game[1 - seat]);
            if is_double {
                past.play(1 - seat, game[1 - seat]);
            }
        }
    }
}

/// The legal round that costs least. `cost` gets two places in `field` and their conflict over seats.
fn cheapest(
    field: &[Past],
    cost: impl Fn(usize, usize, i64) -> i64,
    bye_cost: impl Fn(usize) -> i64,
) -> Option<Draw> {
    // An odd field has one more place, and whoever is paired with it gets the bye.
    let places = field.len().next_multiple_of(2);
    let pairs = cheapest_pairs(places, |one, other| match field.get(other) {
        Some(rival) if field[one].opponents.contains(&rival.slot) => None,
        Some(rival) => Some(cost(one, other, field[one].seat_conflict(rival)?)),
        None => (!field[one].had_bye).then(|| bye_cost(one)),
    });
    let mut draw = Draw::default();
    for &(one, other) in &pairs {
        match field.get(other) {
            Some(rival) => draw.games.push(field[one].seated_with(rival, draw.games.len())),
            None => draw.bye = Some(field[one].slot),
        }
    }
    (2 * pairs.len() == places).then_some(draw)
}

/// Scores weigh most, then seats, then the order by rating. The bye goes to the last who has had none.
fn by_score(mut field: Vec<Past>) -> Option<Draw> {
    field.sort_by_key(|past| (Reverse(past.halves), Reverse(past.rating), past.slot));
    let count = field.len() as i64;
    let (seat_weight, score_weight) = (count * count, 2 * count * count * count);
    let half_of_group: Vec<usize> = field
        .chunk_by(|one, other| one.halves == other.halves)
        .flat_map(|group| group.iter().map(|_| group.len() / 2))
        .collect();
    let gap_cost =
        |one: &Past, other: &Past| i64::from(one.halves - other.halves).min(WIDEST_GAP).pow(2) * score_weight;
    let cost = |one: usize, other: usize, seat_conflict: i64| {
        let ideal_distance = if field[one].halves == field[other].halves { half_of_group[one] } else { 1 };
        gap_cost(&field[one], &field[other])
            + seat_conflict * seat_weight
            + (other - one).abs_diff(ideal_distance) as i64
    };
    let last = field.last()?;
    cheapest(&field, cost, |one| 4 * gap_cost(&field[one], last) + (count - one as i64) * count)
}

/// In half points. Wider gaps cost the same, which keeps the weights of a huge field within 64 bits.
const WIDEST_GAP: i64 = 32;

/// Ignores results, and so is the same however the games before it end.
fn by_seats(field: &[Past]) -> Option<Draw> {
    cheapest(field, |_, _, seat_conflict| seat_conflict, |_| 0)
}
