//! Arena pairing: whoever is free meets someone near their score whom they have met least.

use super::Slot;
use super::pairing::{Draw, Past, cheapest_pairs};

/// How long two who have just met wait for anyone else, in milliseconds.
const PATIENCE: u64 = 20_000;

/// `waited` tells for how long someone has been free. In an odd field, who has played most sits out.
pub fn pair(free: &[Past], waited: impl Fn(Slot) -> u64) -> Draw {
    let cost = |one: usize, other: usize| {
        let (one, other) = (&free[one], &free[other]);
        let is_rematch =
            one.opponents.last() == Some(&other.slot) && other.opponents.last() == Some(&one.slot);
        if is_rematch && waited(one.slot).min(waited(other.slot)) < PATIENCE {
            return None;
        }
        let meetings = one.opponents.iter().filter(|&&slot| slot == other.slot).count() as i64;
        let games = (one.opponents.len() + other.opponents.len()) as i64;
        let gap = i64::from(one.halves.abs_diff(other.halves));
        Some(
            100 * (games + i64::from(is_rematch))
                + 16 * meetings
                + 2 * gap
                + one.seat_conflict(other).unwrap_or(4),
        )
    };
    let pairs = cheapest_pairs(free.len(), cost).into_iter().enumerate();
    Draw {
        games: pairs.map(|(board, (one, other))| free[one].seated_with(&free[other], board)).collect(),
        bye: None,
    }
}
