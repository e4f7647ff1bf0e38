//! Points, tie-breaks and places.

use super::{Pairing, Slot, Tournament};
use protocol::wire::Grounds;
use std::cmp::Reverse;

/// Fractions are kept whole, so that equal scores compare equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub slot: Slot,
    pub place: usize,
    /// Points, doubled.
    pub halves: u32,
    /// The points of each game's opponent, doubled.
    pub buchholz_halves: u32,
    /// The points of each game's opponent times those taken from them, in quarters.
    pub sonneborn_berger_quarters: u32,
    /// A bye is none of these.
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
}

impl Pairing {
    /// For each seat of a pairing that counts: who sat there, against whom, and their points doubled.
    fn shares(&self) -> impl Iterator<Item = (Slot, Option<Slot>, u32)> {
        let decision = self.decision.filter(|decision| decision.grounds != Grounds::Abandoned);
        self.slots().enumerate().filter_map(move |(seat, slot)| {
            let halves = decision?.winner.map_or(1, |winner| if winner == seat { 2 } else { 0 });
            Some((slot, self.slots().nth(1 - seat), halves))
        })
    }
}

impl Tournament {
    /// A line for each slot, with no place yet.
    pub(super) fn tally(&self) -> Vec<Line> {
        let mut lines: Vec<_> =
            (0..self.head.entrants.len()).map(|slot| Line { slot, ..Line::default() }).collect();
        let shares = || self.pairings.iter().flat_map(Pairing::shares);
        shares().for_each(|(slot, _, halves)| lines[slot].halves += halves);
        for (slot, opponent, halves) in shares() {
            let Some(theirs) = opponent.map(|opponent| lines[opponent].halves) else { continue };
            let line = &mut lines[slot];
            line.buchholz_halves += theirs;
            line.sonneborn_berger_quarters += theirs * halves;
            line.games += 1;
            line.wins += u32::from(halves == 2);
            line.draws += u32::from(halves == 1);
        }
        lines
    }

    /// By points, then Buchholz, then Sonneborn-Berger. Those still level share a place.
    pub fn standings(&self) -> Vec<Line> {
        let merit = |line: &Line| (line.halves, line.buchholz_halves, line.sonneborn_berger_quarters);
        let mut lines = self.tally();
        lines.sort_by_key(|line| Reverse(merit(line)));
        let mut place = 1;
        for level in lines.chunk_by_mut(|one, other| merit(one) == merit(other)) {
            level.iter_mut().for_each(|line| line.place = place);
            place += level.len();
        }
        lines
    }
}
