//! What happens by itself: rounds are paired, games begin, and the tournament ends.

use super::pairing::{Draw, Past};
use super::{Competitor, Decision, Pairing, Slot, Tournament, arena, round_robin, swiss};
use protocol::wire::{Ending, Grounds, Participation, RoomStatus, System};

/// The most that players wait between the two games of a pairing, in milliseconds.
const BETWEEN_LEGS: u64 = 5_000;

impl Tournament {
    fn pause(&self) -> u64 {
        u64::from(self.head.setup.pause) * 1000
    }

    fn last_result_at(&self) -> Option<u64> {
        self.pairings.iter().filter_map(|pairing| Some(pairing.decision?.at)).max()
    }

    /// When an arena's time is up.
    pub fn ends_at(&self) -> Option<u64> {
        let started = self.head.started.filter(|_| self.head.ending.is_none())?;
        Some(started + u64::from(self.head.setup.minutes?) * 60_000)
    }

    fn is_between_rounds(&self) -> bool {
        self.status() == RoomStatus::Playing
            && self.head.setup.rounds.is_some()
            && self.undecided().next().is_none()
    }

    /// When the next round is paired, if only the pause stands in its way.
    pub fn next_round_at(&self) -> Option<u64> {
        let is_due = self.is_between_rounds() && !self.head.held;
        is_due.then(|| self.last_result_at().map_or(0, |last| last + self.pause()))
    }

    /// Does all that is due but opening rooms. Pairing many players takes long enough to block a thread.
    /// It expires after `patience` with nothing going on.
    pub fn advance(&mut self, now: u64, patience: u64, is_present: impl Fn(Competitor) -> bool) {
        loop {
            self.forfeit_for_the_missing(now);
            if let Some(ending) = self.due_ending(now, patience) {
                return self.finish(ending, now);
            }
            let draw = match self.head.setup.system {
                System::Arena if self.status() == RoomStatus::Playing && !self.head.held => {
                    let draw = self.pair_arena(now, &is_present);
                    return self.add_round(draw, now);
                }
                _ if self.next_round_at().is_none_or(|due| due > now) => return,
                System::RoundRobin => Some(round_robin::pair(self.head.entrants.len(), self.round())),
                _ => self.pair_swiss(),
            };
            match draw {
                Some(draw) => self.add_round(draw, now),
                None => return self.finish(Ending::NoPairings, now),
            }
        }
    }

    fn due_ending(&self, now: u64, patience: u64) -> Option<Ending> {
        let has_left = |state| matches!(state, Participation::Withdrawn | Participation::Removed);
        let is_idle = self.undecided().next().is_none();
        let is_deserted = is_idle && self.head.entrants.iter().all(|entrant| has_left(entrant.state));
        // Those who are paused have until the next round to come back.
        let is_short = self.next_round_at().is_some_and(|due| due <= now) && self.active().count() < 2;
        let has_played_all = self.is_between_rounds() && Some(self.round()) >= self.head.setup.rounds;
        let last_sign_of_life = self.head.touched.max(self.last_result_at().unwrap_or_default());
        if self.head.ending.is_some() {
            None
        } else if has_played_all || self.ends_at().is_some_and(|end| end <= now) {
            Some(Ending::Completed)
        } else if is_short || is_deserted && self.head.started.is_some() {
            Some(Ending::TooFewPlayers)
        } else {
            (is_idle && last_sign_of_life.saturating_add(patience) <= now).then_some(Ending::Expired)
        }
    }

    /// The games that have no room yet and wait for no other, each with when it may begin.
    pub fn games_to_open(&self) -> Vec<(usize, u64)> {
        let opens_at = |index: usize| {
            let pairing = self.pairings[index];
            let before = index.checked_sub(1).map(|before| self.pairings[before]);
            match before
                .filter(|before| before.round == pairing.round && before.second == Some(pairing.first))
            {
                Some(first_leg) => Some(first_leg.decision?.at + self.pause().min(BETWEEN_LEGS)),
                None => Some(0),
            }
        };
        let unopened = self.undecided().filter(|&index| self.pairings[index].room.is_none());
        unopened.filter_map(|index| Some((index, opens_at(index)?))).collect()
    }

    /// Nobody is kept waiting for someone who is known not to come.
    fn forfeit_for_the_missing(&mut self, now: u64) {
        let has_someone_missing =
            |this: &Self, index: usize| this.pairings[index].slots().any(|slot| !this.is_active(slot));
        while let Some((index, _)) =
            self.games_to_open().into_iter().find(|(index, _)| has_someone_missing(self, *index))
        {
            let winner = self.pairings[index].slots().position(|slot| self.is_active(slot));
            let grounds = if winner.is_some() { Grounds::Forfeit } else { Grounds::Abandoned };
            self.pairings[index].decision = Some(Decision { winner, grounds, at: now });
        }
    }

    fn add_round(&mut self, Draw { games, bye }: Draw, now: u64) {
        let round = self.round() + 1;
        let pairing = |first, second| Pairing { round, first, second, room: None, decision: None };
        for [first, second] in games {
            self.pairings.push(pairing(first, Some(second)));
            self.pairings.extend(self.head.setup.double.then(|| pairing(second, Some(first))));
        }
        let decision = Some(Decision { winner: Some(0), grounds: Grounds::Bye, at: now });
        self.pairings.extend(
            bye.filter(|&slot| self.is_active(slot)).map(|slot| Pairing { decision, ..pairing(slot, None) }),
        );
    }

    fn pasts(&self, wanted: impl Fn(Slot) -> bool) -> Vec<Past> {
        let past =
            |line: super::Line| Past::new(line.slot, line.halves, self.head.entrants[line.slot].rating);
        let mut pasts: Vec<_> = self.tally().into_iter().map(past).collect();
        for pairing in &self.pairings {
            match pairing.second {
                Some(second) => {
                    pasts[pairing.first].play(0, second);
                    pasts[second].play(1, pairing.first);
                }
                None => pasts[pairing.first].had_bye = true,
            }
        }
        pasts.retain(|past| self.is_active(past.slot) && wanted(past.slot));
        pasts
    }

    fn pair_swiss(&self) -> Option<Draw> {
        let rounds_left = self.head.setup.rounds?.saturating_sub(self.round());
        swiss::pair(self.pasts(|_| true), rounds_left, self.head.setup.double)
    }

    fn pair_arena(&self, now: u64, is_present: impl Fn(Competitor) -> bool) -> Draw {
        let mut free_at = vec![0; self.head.entrants.len()];
        for pairing in &self.pairings {
            let at = pairing.decision.map_or(u64::MAX, |decision| decision.at + self.pause());
            pairing.slots().for_each(|slot| free_at[slot] = at.max(free_at[slot]));
        }
        let (free, busy): (Vec<_>, Vec<_>) = self
            .active()
            .filter(|&slot| is_present(self.head.entrants[slot].who))
            .partition(|&slot| free_at[slot] <= now);
        if free.len() < 2 {
            return Draw::default();
        }
        let waited = |slot: Slot| if busy.is_empty() { u64::MAX } else { now - free_at[slot] };
        arena::pair(&self.pasts(|slot| free.binary_search(&slot).is_ok()), waited)
    }
}
