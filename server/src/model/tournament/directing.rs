//! What people do to a tournament, and what the end of a game does. A refusal changes nothing.

use super::{Competitor, Decision, Entrant, Slot, Tournament};
use protocol::game::{Outcome, Reason, Seat};
use protocol::phrase;
use protocol::wire::{CalledOff, Code, Ending, Grounds, Participation, Refusal, RoomStatus, System};
use std::cmp::Reverse;

impl Tournament {
    /// Refuses whatever is asked of one that is over.
    pub fn touch(&mut self, now: u64) -> Result<(), Refusal> {
        if self.head.ending.is_some() {
            return Err(Code::GameOver.because(phrase!(tournament_is_over)));
        }
        self.head.touched = now;
        Ok(())
    }

    /// Enters someone, or brings back one who withdrew or was paused.
    pub fn enter(&mut self, entrant: Entrant, most: usize, now: u64) -> Result<(), Refusal> {
        self.touch(now)?;
        let (count, is_scheduled) = (self.head.entrants.len(), self.is_scheduled());
        match self.slot_of(entrant.who).map(|slot| &mut self.head.entrants[slot].state) {
            Some(Participation::Removed) => {
                return Err(Code::Unauthorized.because(phrase!(you_were_removed)));
            }
            Some(state) => *state = Participation::Active,
            None if count >= most => return Err(Code::RoomFull.because(phrase!(tournament_full, max = most))),
            // A latecomer can only take the place of the bye.
            None if is_scheduled && count.is_multiple_of(2) => {
                return Err(Code::RoomFull.because(phrase!(round_robin_has_started)));
            }
            None => self.head.entrants.push(entrant),
        }
        Ok(())
    }

    fn is_scheduled(&self) -> bool {
        self.head.setup.system == System::RoundRobin && self.head.started.is_some()
    }

    fn entered(&self, who: Competitor) -> Result<Slot, Refusal> {
        self.slot_of(who).ok_or_else(|| Code::NotSeated.because(phrase!(not_entered)))
    }

    /// A game that is in play goes on, and counts.
    pub fn withdraw(&mut self, who: Competitor, now: u64) -> Result<(), Refusal> {
        self.touch(now)?;
        let slot = self.entered(who)?;
        match self.head.entrants[slot].state {
            Participation::Removed => {}
            _ if self.head.started.is_none() => drop(self.head.entrants.remove(slot)),
            _ => self.head.entrants[slot].state = Participation::Withdrawn,
        }
        Ok(())
    }

    /// Takes someone out, and forfeits their game.
    pub fn remove(&mut self, who: Competitor, now: u64) -> Result<(), Refusal> {
        self.touch(now)?;
        let slot = self.entered(who)?;
        self.head.entrants[slot].state = Participation::Removed;
        for pairing in self.pairings.iter_mut().filter(|pairing| pairing.is_in_play()) {
            if let Some(seat) = pairing.slots().position(|seated| seated == slot) {
                pairing.decision =
                    Some(Decision { winner: Some(1 - seat), grounds: Grounds::Forfeit, at: now });
            }
        }
        Ok(())
    }

    /// Undoes a removal. Nobody else can be made to play.
    pub fn readmit(&mut self, who: Competitor, now: u64) -> Result<(), Refusal> {
        self.touch(now)?;
        match self.slot_of(who).map(|slot| &mut self.head.entrants[slot].state) {
            Some(state @ (Participation::Removed | Participation::Active)) => *state = Participation::Active,
            _ => return Err(phrase!(players_enter_themselves).into()),
        }
        Ok(())
    }

    /// It does no harm to ask twice.
    pub fn start(&mut self, now: u64) -> Result<(), Refusal> {
        self.touch(now)?;
        if self.status() == RoomStatus::Playing {
            return Ok(());
        }
        let players = self.active().count();
        if players < 2 {
            return Err(phrase!(tournament_needs_players).into());
        }
        let head = &mut self.head;
        if head.setup.system == System::RoundRobin {
            head.entrants.retain(|entrant| entrant.state == Participation::Active);
        }
        head.entrants.sort_by_key(|entrant| Reverse(entrant.rating));
        (head.setup.rounds, head.started, head.held) = (head.setup.rounds_for(players), Some(now), false);
        Ok(())
    }

    pub fn hold(&mut self, on: bool, now: u64) -> Result<(), Refusal> {
        self.touch(now)?;
        if self.status() == RoomStatus::Waiting {
            return Err(phrase!(tournament_not_started).into());
        }
        self.head.held = on;
        Ok(())
    }

    pub fn stop(&mut self, now: u64) -> Result<(), Refusal> {
        self.touch(now)?;
        self.finish(Ending::Stopped, now);
        Ok(())
    }

    /// Games that have not ended count for nobody.
    pub(super) fn finish(&mut self, ending: Ending, now: u64) {
        (self.head.ending, self.head.held) = (Some(ending), false);
        for pairing in &mut self.pairings {
            pairing.decision.get_or_insert(Decision { winner: None, grounds: Grounds::Abandoned, at: now });
        }
    }

    /// Sets the result of the pairing with this `number`, even after the tournament.
    pub fn adjudicate(&mut self, number: usize, winners: &[Seat], now: u64) -> Result<(), Refusal> {
        let pairing = number.checked_sub(1).and_then(|index| self.pairings.get_mut(index));
        let pairing = pairing.filter(|pairing| pairing.second.is_some());
        let pairing =
            pairing.ok_or_else(|| Code::NotFound.because(phrase!(no_such_pairing, number = number)))?;
        if !matches!(winners, [] | [0 | 1]) {
            return Err(phrase!(bad_winners).into());
        }
        // Correcting an old result does not put the next round off.
        let at = pairing.decision.map_or(now, |decision| decision.at);
        pairing.decision =
            Some(Decision { winner: winners.first().copied(), grounds: Grounds::Adjudicated, at });
        Ok(())
    }

    /// Scores a game that ended in its room. Whoever never moved loses it, and is paused.
    pub fn score(&mut self, index: usize, result: &Outcome, called_off: Option<CalledOff>, now: u64) {
        let Some(pairing) = self.pairings.get_mut(index).filter(|it| it.decision.is_none()) else { return };
        let absent = called_off.and_then(|why| why.seat);
        let (winner, grounds) = match (result.reason, absent) {
            (Reason::Abandoned, Some(seat)) => (Some(1 - seat), Grounds::Forfeit),
            (Reason::Abandoned, None) => (None, Grounds::Abandoned),
            _ => (result.winners.first().copied(), Grounds::Played),
        };
        pairing.decision = Some(Decision { winner, grounds, at: now });
        if let Some(slot) = absent.and_then(|seat| pairing.slots().nth(seat))
            && self.is_active(slot)
        {
            self.head.entrants[slot].state = Participation::Paused;
        }
    }
}
