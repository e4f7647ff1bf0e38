//! How far a room's game has got: what an order leads to, and what an event changes.

use super::{Clocks, Entry, Event, Offers, Setup};
use protocol::game::{AnyGame, Order, Outcome, Reason, Seat, Status};
use protocol::wire::{CalledOff, Cause, Code, Refusal};
use protocol::{phrase, words::Phrase};
use rand::Rng;

/// A set of seats.
#[derive(Clone, Copy, Debug, Default)]
pub struct Seats(u8);

impl Seats {
    pub fn has(self, seat: Seat) -> bool {
        self.0 >> seat & 1 == 1
    }

    pub fn set(&mut self, seat: Seat, member: bool) {
        self.0 = self.0 & !(1 << seat) | u8::from(member) << seat;
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |set, seat| set | 1 << seat))
    }
}

/// Cheap to clone, so that an event can be tried out before it is stored.
#[derive(Clone, Debug)]
pub struct Progress {
    pub game: AnyGame,
    pub ply: u32,
    /// `None` before the start and after the end.
    pub turn: Option<Seat>,
    pub offers: Offers,
    pub takebacks: u32,
    pub result: Option<Outcome>,
    pub called_off: Option<CalledOff>,
    pub clocks: Option<Box<Clocks>>,
    /// The milliseconds from the start to the last event, and from the last move to that event.
    pub elapsed: u64,
    pub since_move: u64,
    pub moved: Seats,
    out: Seats,
}

impl Progress {
    /// Fails on options that the game does not take.
    pub fn new(setup: &Setup) -> Result<Self, Phrase> {
        let mut game = setup.game.start_at(&setup.options, setup.position)?;
        game.carry(&setup.tally);
        let clocks = setup.clock.map(|clock| Box::new(Clocks::new(clock, setup.game.traits().seats)));
        let none = Seats::default();
        Ok(Self {
            game,
            ply: 0,
            turn: None,
            offers: Offers::default(),
            takebacks: 0,
            result: None,
            called_off: None,
            clocks,
            elapsed: 0,
            since_move: 0,
            moved: none,
            out: none,
        })
    }

    pub fn is_out(&self, seat: Seat) -> bool {
        self.out.has(seat)
    }

    /// The event that `text`, typed by `seat`, leads to; `None` if it changes nothing.
    pub fn decide(
        &self,
        seat: Seat,
        text: &str,
        ply: Option<u32>,
        chance: &mut impl Rng,
    ) -> Result<Option<Event>, Refusal> {
        if self.result.is_some() {
            return Err(Code::GameOver.because(phrase!(game_over)));
        }
        if self.is_out(seat) {
            return Err(Code::GameOver.because(phrase!(you_are_out)));
        }
        let order = Order::read(self.game.kind(), text).map_err(|why| Code::UnreadableMove.because(why))?;
        // Checked before the turn, so that a move sent twice is reported as stale.
        if matches!(order, Order::Move(_)) && ply.is_some_and(|ply| ply != self.ply) {
            return Err(Code::Stale.because(phrase!(stale, ply = self.ply)));
        }
        let turn = self.turn.ok_or_else(|| Code::NotYourTurn.because(phrase!(not_started)))?;
        let event = match order {
            Order::Move(_) if seat != turn => return Err(Code::NotYourTurn.because(phrase!(not_your_turn))),
            Order::Move(mv) => self.game.judge(mv, chance).map(|step| Some(Event::Step(step))),
            Order::Resign => Ok(Some(Event::Forfeit(seat, Reason::Resigned))),
            Order::Draw | Order::Undo | Order::AcceptDraw | Order::DeclineDraw => self.negotiate(seat, order),
        };
        event.map_err(|why| Code::IllegalMove.because(why))
    }

    /// The seat whose clock counts, if the game is timed. A seat that is out has none.
    pub fn timed_seat(&self) -> Option<(Seat, &Clocks)> {
        Some((self.turn.filter(|&seat| !self.is_out(seat))?, self.clocks.as_deref()?))
    }

    /// How many milliseconds after the last event time runs out, and what happens then.
    pub fn deadline(&self, first_move: u64) -> Option<(u64, Event)> {
        let (seat, clocks) = self.timed_seat()?;
        let event = if self.moved.has(seat) {
            Event::Forfeit(seat, Reason::Time)
        } else {
            Event::call_off(Cause::NoFirstMove, Some(seat))
        };
        Some((clocks.allowance(seat, first_move), event))
    }

    /// Whether an event read from the log could have happened here.
    pub fn allows(&self, event: &Event) -> bool {
        match event {
            _ if self.result.is_some() => false,
            Event::Abandon(_) => true,
            Event::Start(opening) => self.turn.is_none() && self.game.clone().open(opening).is_ok(),
            Event::Step(step) => self.turn.is_some() && self.game.check(*step).is_ok(),
            Event::TakeBack(_) => self.agreement().as_ref() == Some(event),
            _ => self.turn.is_some(),
        }
    }

    /// Applies an event that was decided here, or that [`Progress::allows`]. A takeback needs the
    /// log, so [`Room::apply`](super::Room::apply) finishes it.
    pub fn apply(&mut self, entry: &Entry) {
        let timed_seat = self.timed_seat().map(|(seat, _)| seat);
        if let (Some(seat), Some(clocks)) = (timed_seat, &mut self.clocks) {
            clocks.charge(seat, entry.elapsed);
            if matches!(entry.event, Event::Step(_)) {
                clocks.moved(seat);
            }
        }
        self.elapsed = self.elapsed.saturating_add(entry.elapsed);
        self.since_move = self.since_move.saturating_add(entry.elapsed);
        match &entry.event {
            Event::Start(opening) => {
                let opened = self.game.open(opening);
                debug_assert!(opened.is_ok());
                self.follow_the_rules();
            }
            Event::Step(step) => {
                if let Some(seat) = self.turn {
                    self.offers.note_move(seat);
                    self.moved.set(seat, true);
                }
                self.game.apply(*step);
                (self.ply, self.since_move) = (self.ply + 1, 0);
                self.follow_the_rules();
            }
            Event::Offer(offer, seat) => self.offers.make(*offer, *seat),
            Event::Decline => self.offers.decline(),
            Event::TakeBack(_) => self.takebacks += 1,
            Event::AgreeDraw => self.end(Outcome::new([], Reason::Agreed)),
            Event::Forfeit(seat, reason) => self.forfeit(*seat, *reason),
            Event::Abandon(why) => {
                self.called_off = *why;
                self.end(Outcome::new([], Reason::Abandoned));
            }
        }
    }

    fn follow_the_rules(&mut self) {
        match self.game.status() {
            Status::ToMove(seat) => self.turn = Some(seat),
            Status::Over(outcome) => self.end(outcome),
        }
    }

    fn forfeit(&mut self, seat: Seat, reason: Reason) {
        self.out.set(seat, true);
        self.game.retire(seat);
        let remaining: Vec<Seat> =
            (0..self.game.kind().traits().seats).filter(|&seat| !self.is_out(seat)).collect();
        if remaining.len() <= 1 {
            self.end(Outcome::new(remaining, reason));
        }
    }

    fn end(&mut self, outcome: Outcome) {
        (self.turn, self.offers, self.result) = (None, Offers::default(), Some(outcome));
    }
}
