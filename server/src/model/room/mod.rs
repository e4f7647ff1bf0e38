//! A room as a value: how it was set up, who sits where, and all that has happened in it.
//!
//! Time and chance are passed in. A table, in `play`, adds the listeners, the store and the timers.

mod absence;
mod clocks;
mod event;
mod offers;
mod progress;
mod retry;
mod setup;
mod takeback;
#[cfg(test)]
mod tests;

pub use absence::{Attendance, Patience, Remedy};
pub use clocks::{Clocks, first_move_factor, millis};
pub use event::{Entry, Event};
pub use offers::Offers;
pub use progress::{Progress, Seats};
pub use setup::{Origin, Setup};

use crate::model::PlayerId;
use crate::model::standing::Verdict;
use protocol::game::{Chance, Outcome, Reason, Seat, Step};
use protocol::wire::RoomStatus;
use protocol::{player::Bot, room_code::RoomCode, words::Phrase};
use rand::Rng;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

pub type RoomId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Open,
    /// Reserved for a player who has not joined.
    Invited(PlayerId),
    Player(PlayerId),
    Bot(Bot),
}

impl Occupant {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Invited(id) | Self::Player(id) => Some(id),
            Self::Open | Self::Bot(_) => None,
        }
    }
}

/// How a game went for each person in it. A room that was called off gives no verdicts.
pub fn verdicts(seats: &[Occupant], result: &Outcome) -> Vec<(PlayerId, Verdict)> {
    let verdict = |(seat, occupant): (Seat, &Occupant)| Some((occupant.player()?, Verdict::of(seat, result)));
    seats.iter().enumerate().filter(|_| result.reason != Reason::Abandoned).filter_map(verdict).collect()
}

/// A player's part in an unfinished room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Invited,
    Waiting,
    Playing,
    /// Out of a game that the others play on.
    Out,
    /// The creator of a room of bots alone.
    Host,
}

#[derive(Clone, Debug)]
pub struct Room {
    pub id: RoomId,
    pub code: RoomCode,
    pub setup: Setup,
    /// Inline, since a busy server spends more on cache misses than on the rules.
    pub seats: SmallVec<Occupant, 2>,
    pub progress: Progress,
    pub log: Vec<Entry>,
}

impl Room {
    /// A waiting room. Fails on options that the game does not take.
    pub fn new(id: RoomId, code: RoomCode, setup: Setup, seats: Vec<Occupant>) -> Result<Self, Phrase> {
        Ok(Self {
            id,
            code,
            progress: Progress::new(&setup)?,
            setup,
            seats: seats.into_iter().collect(),
            log: Vec::new(),
        })
    }

    /// This room after the events of a stored log, or `None` if they could not have happened.
    pub fn replaying(mut self, log: &str) -> Option<Self> {
        for line in log.lines() {
            let entry =
                Entry::read(self.setup.game, line).filter(|entry| self.progress.allows(&entry.event))?;
            self.apply(entry);
        }
        (self.seats.len() == self.setup.game.traits().seats).then_some(self)
    }

    /// What [`Room::replaying`] reads.
    pub fn log_text(&self) -> String {
        let mut text = String::new();
        self.log.iter().for_each(|entry| entry.write_to(&mut text));
        text
    }

    pub fn apply(&mut self, entry: Entry) {
        self.progress.apply(&entry);
        let is_takeback = matches!(entry.event, Event::TakeBack(_));
        self.log.push(entry);
        if is_takeback {
            self.rewind();
        }
    }

    /// Most events do. The others change what is stored beside the log, or need the log itself.
    pub fn changes_only_its_log(&self, entry: &Entry) -> bool {
        let mut after = self.progress.clone();
        after.apply(entry);
        after.result.is_none()
            && !matches!(entry.event, Event::Forfeit(..) | Event::TakeBack(_))
            && !self.setup.is_slow()
    }

    /// Starts the game if nobody is missing. `uptime` is in milliseconds.
    pub fn start_if_full(&mut self, uptime: u64, chance: &mut impl Rng) {
        let is_full = self.seats.iter().all(|seat| matches!(seat, Occupant::Player(_) | Occupant::Bot(_)));
        if is_full && self.status() == RoomStatus::Waiting {
            self.setup.started = uptime;
            self.apply(Entry {
                elapsed: 0,
                event: Event::Start(self.setup.game.draw_opening(chance).into()),
            });
        }
    }

    pub fn status(&self) -> RoomStatus {
        match (&self.progress.result, self.progress.turn) {
            (Some(_), _) => RoomStatus::Over,
            (None, Some(_)) => RoomStatus::Playing,
            (None, None) => RoomStatus::Waiting,
        }
    }

    pub fn was_abandoned(&self) -> bool {
        self.progress.result.as_ref().is_some_and(|result| result.reason == Reason::Abandoned)
    }

    pub fn find(&self, occupant: Occupant) -> Option<Seat> {
        self.seats.iter().position(|&other| other == occupant)
    }

    /// The seat that `player` has taken or is invited to.
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seats.iter().position(|seat| seat.player() == Some(player))
    }

    pub fn has_open_seat(&self) -> bool {
        self.find(Occupant::Open).is_some()
    }

    /// The people seated or invited, with their seats.
    pub fn people(&self) -> impl Iterator<Item = (Seat, PlayerId)> {
        self.seats.iter().enumerate().filter_map(|(seat, occupant)| Some((seat, occupant.player()?)))
    }

    /// The people who may still move.
    pub fn contenders(&self) -> impl Iterator<Item = (Seat, PlayerId)> {
        self.people().filter(|(seat, _)| !self.progress.is_out(*seat))
    }

    /// Whether each person has moved, or gave up a game that then went on.
    pub fn have_all_moved(&self) -> bool {
        let was_played_out = |seat| self.seats.len() > 2 && self.progress.is_out(seat);
        self.people().all(|(seat, _)| self.progress.moved.has(seat) || was_played_out(seat))
    }

    pub fn is_of_bots_alone(&self) -> bool {
        self.people().next().is_none()
    }

    /// Whether bots play it only to be watched. A tournament waits for the result of its own.
    pub fn is_a_show(&self) -> bool {
        self.is_of_bots_alone() && self.setup.origin.tournament().is_none()
    }

    /// Whether more than one of its seats is for a person.
    pub fn is_between_people(&self) -> bool {
        self.seats.iter().filter(|seat| !matches!(seat, Occupant::Bot(_))).count() > 1
    }

    /// Whether the people have all given up, and bots are only finishing the game to count it.
    pub fn is_played_out(&self) -> bool {
        !self.is_of_bots_alone() && self.contenders().next().is_none()
    }

    /// Whether it waits for days, whoever is away: a challenge or a link for a game with no hurry.
    pub fn waits_long(&self) -> bool {
        let is_for_someone = !self.setup.is_open_to_all()
            || self.seats.iter().any(|seat| matches!(seat, Occupant::Invited(_)));
        self.status() == RoomStatus::Waiting
            && (self.setup.is_slow() || is_for_someone && !self.setup.is_live())
    }

    /// Whether something may happen in it at any moment, even with nobody connected.
    pub fn runs_alone(&self) -> bool {
        match self.status() {
            // The lobby lists only what is in memory.
            RoomStatus::Waiting => !self.waits_long() || self.has_open_seat() && self.setup.is_open_to_all(),
            RoomStatus::Playing => self.setup.is_live() && !self.is_a_show() || self.is_played_out(),
            RoomStatus::Over => false,
        }
    }

    /// The uptime, in milliseconds, of its last event.
    pub fn last_active(&self) -> u64 {
        self.setup.started.saturating_add(self.progress.elapsed)
    }

    /// For a room that can sleep, the uptime at which it must be woken. A challenge lasts `patience`.
    pub fn due(&self, patience: u64) -> Option<u64> {
        let slow_move =
            self.progress.deadline(0).filter(|_| self.setup.is_slow() && !self.is_of_bots_alone());
        let wait = self.waits_long().then_some(patience).or(slow_move.map(|(allowance, _)| allowance))?;
        Some(self.last_active().saturating_add(wait))
    }

    /// The bot that moves for `seat`: its own, or a stand-in for a person who is out.
    pub fn bot_at(&self, seat: Seat) -> Option<Bot> {
        match self.seats[seat] {
            Occupant::Bot(bot) => Some(bot),
            _ => self.progress.is_out(seat).then_some(Bot::STAND_IN),
        }
    }

    pub fn role_of(&self, player: PlayerId) -> Option<Role> {
        match (self.status(), self.seat_of(player)) {
            (RoomStatus::Over, _) => None,
            (_, None) => {
                (player == self.setup.host && self.setup.origin.tournament().is_none()).then_some(Role::Host)
            }
            (_, Some(seat)) if matches!(self.seats[seat], Occupant::Invited(_)) => Some(Role::Invited),
            (RoomStatus::Waiting, Some(_)) => Some(Role::Waiting),
            (RoomStatus::Playing, Some(seat)) if self.progress.is_out(seat) => Some(Role::Out),
            (RoomStatus::Playing, Some(_)) => Some(Role::Playing),
        }
    }

    /// Everyone that the room names: its people, and a host who has no seat.
    pub fn members(&self) -> impl Iterator<Item = PlayerId> {
        self.people().map(|(_, player)| player).chain(self.is_of_bots_alone().then_some(self.setup.host))
    }

    pub fn opening(&self) -> &[Chance] {
        match self.log.first() {
            Some(Entry { event: Event::Start(opening), .. }) => opening,
            _ => &[],
        }
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.history()
            .0
            .into_iter()
            .filter_map(|entry| if let Event::Step(step) = entry.event { Some(step) } else { None })
    }

    /// The setup and seats of a rematch that `host` asks for: everyone moves up one seat.
    pub fn rematch(&self, host: PlayerId) -> (Setup, Vec<Occupant>) {
        let won = |seat| self.progress.result.as_ref().is_some_and(|result| result.winners.contains(&seat));
        let wins =
            |seat: Seat| self.setup.tally.get(seat).copied().unwrap_or(0).saturating_add(won(seat).into());
        let mut tally: Vec<u32> = (0..self.seats.len()).map(wins).collect();
        let reseat = |occupant: &Occupant| match occupant.player() {
            Some(player) if player == host => Occupant::Player(player),
            Some(player) => Occupant::Invited(player),
            None => {
                if let Occupant::Bot(bot) = occupant {
                    Occupant::Bot(bot.again())
                } else {
                    *occupant
                }
            }
        };
        let mut seats: Vec<Occupant> = self.seats.iter().map(reseat).collect();
        tally.rotate_left(1);
        seats.rotate_left(1);
        (
            Setup {
                host,
                tally,
                rematches: self.setup.rematches.saturating_add(1),
                origin: Origin::Player,
                rematch: None,
                ..self.setup.clone()
            },
            seats,
        )
    }
}
