//! What the systems of pairing share: a player's past, who sits where, and the cheapest matching.

use super::Slot;
use protocol::game::Seat;

/// The games of a round, each by seat, and who sits it out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draw {
    pub games: Vec<[Slot; 2]>,
    pub bye: Option<Slot>,
}

#[derive(Clone, Debug)]
pub struct Past {
    pub slot: Slot,
    /// Points, doubled.
    pub halves: u32,
    pub rating: i32,
    /// One for each game, in order.
    pub opponents: Vec<Slot>,
    pub had_bye: bool,
    /// Games in seat 0, less games in seat 1.
    balance: i32,
    /// How many of the last games were in seat 0, or if negative in seat 1.
    run: i32,
}

impl Past {
    pub fn new(slot: Slot, halves: u32, rating: i32) -> Self {
        Self { slot, halves, rating, opponents: Vec::new(), had_bye: false, balance: 0, run: 0 }
    }

    pub fn play(&mut self, seat: Seat, opponent: Slot) {
        let step = if seat == 0 { 1 } else { -1 };
        self.balance += step;
        self.run = if self.run.signum() == step { self.run + step } else { step };
        self.opponents.push(opponent);
    }

    /// How badly seat 1 is due, or if negative seat 0. From [`Self::MUST`] on, it cannot be refused.
    fn need(&self) -> i32 {
        match (self.balance, self.run) {
            (_, run @ (..=-2 | 2..)) => Self::MUST * run.signum(),
            (balance @ (..=-2 | 2..), _) => Self::MUST * balance.signum(),
            (0, run) => run,
            (balance, _) => 2 * balance,
        }
    }

    const MUST: i32 = 3;

    /// How badly one of the two wants the seat that the other will get; `None` if both must have it.
    pub fn seat_conflict(&self, other: &Self) -> Option<i64> {
        let (one, other) = (self.need(), other.need());
        let lesser = if one * other > 0 { one.abs().min(other.abs()) } else { 0 };
        (lesser < Self::MUST).then_some(lesser.into())
    }

    /// The two by seat. The greater need is met; with none, the seats alternate down the `board`s.
    pub fn seated_with(&self, other: &Self, board: usize) -> [Slot; 2] {
        let sits_first = match self.need().cmp(&other.need()) {
            std::cmp::Ordering::Equal if self.need() == 0 => board.is_multiple_of(2),
            std::cmp::Ordering::Equal => self.need() < 0,
            unequal => unequal.is_lt(),
        };
        if sits_first { [self.slot, other.slot] } else { [other.slot, self.slot] }
    }
}

/// As many pairs of `0..count` as can be made, at the least total cost. `cost` gets the lower number
/// first, and gives `None` for two who may not meet.
pub fn cheapest_pairs(count: usize, cost: impl Fn(usize, usize) -> Option<i64>) -> Vec<(usize, usize)> {
    let costs: Vec<_> = (0..count * count)
        .map(|cell| (cell / count, cell % count))
        .map(|(one, other)| if one < other { cost(one, other) } else { None })
        .collect();
    // One more pair outweighs any saving.
    let pair_worth = costs.iter().flatten().max().map_or(1, |dearest| dearest * count as i64 + 1);
    let weights: Vec<i64> = costs.iter().map(|cost| cost.map_or(0, |cost| pair_worth - cost)).collect();
    let mates = integer_blossom::max_weight_matching(&weights, count).into_iter().enumerate();
    mates.filter_map(|(one, other)| Some((one, other.filter(|&other| one < other)?))).collect()
}
