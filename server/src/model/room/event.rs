//! What can happen in a room, and the line of the log that stores it.

use protocol::game::{Chance, GameKind, Reason, Seat, Step};
use protocol::wire::{CalledOff, Cause, Offer};
use std::fmt::{self, Write};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Every seat is taken. It holds the chance that comes before the first move.
    Start(Box<[Chance]>),
    Step(Step),
    Offer(Offer, Seat),
    /// Turns down whatever is offered.
    Decline,
    AgreeDraw,
    /// The game goes back to where so many moves had been made.
    TakeBack(u32),
    /// A seat resigned, ran out of time or was claimed against.
    Forfeit(Seat, Reason),
    /// Format 1 stored no cause.
    Abandon(Option<CalledOff>),
}

impl Event {
    pub fn call_off(cause: Cause, seat: Option<Seat>) -> Self {
        Self::Abandon(Some(CalledOff { cause, seat }))
    }
}

/// An event, with the milliseconds that the server counted since the one before.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub elapsed: u64,
    pub event: Event,
}

impl Entry {
    /// Reads what [`Entry::write_to`] wrote, without its line end.
    pub fn read(game: GameKind, line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let elapsed = words.next()?.parse().ok()?;
        let seat = |word: Option<&str>| word?.parse().ok().filter(|&seat| seat < game.traits().seats);
        let event = match words.next()? {
            "start" => Event::Start(words.map(|chance| chance.parse().ok()).collect::<Option<_>>()?),
            "offer" => Event::Offer(Offer::Draw, seat(words.next())?),
            "ask_undo" => Event::Offer(Offer::Undo, seat(words.next())?),
            "undo" => Event::TakeBack(words.next()?.parse().ok()?),
            "decline" => Event::Decline,
            "agree" => Event::AgreeDraw,
            "forfeit" => Event::Forfeit(seat(words.next())?, words.next()?.parse().ok()?),
            "abandon" => match (words.next(), words.next()) {
                (None, _) => Event::Abandon(None),
                (Some(cause), None) => Event::call_off(cause.parse().ok()?, None),
                (Some(cause), whose) => Event::call_off(cause.parse().ok()?, Some(seat(whose)?)),
            },
            step => Event::Step(Step::read(game, step).ok()?),
        };
        Some(Self { elapsed, event })
    }

    /// Adds its line to `log`.
    pub fn write_to(&self, log: &mut String) {
        self.write_words(log).expect("a String takes any write");
        log.push('\n');
    }

    fn write_words(&self, log: &mut String) -> fmt::Result {
        write!(log, "{} ", self.elapsed)?;
        match &self.event {
            Event::Start(opening) => {
                log.write_str("start")?;
                opening.iter().try_for_each(|chance| write!(log, " {chance}"))
            }
            Event::Step(step) => write!(Unspaced(log), "{step}"),
            Event::Offer(Offer::Draw, seat) => write!(log, "offer {seat}"),
            Event::Offer(Offer::Undo, seat) => write!(log, "ask_undo {seat}"),
            Event::TakeBack(ply) => write!(log, "undo {ply}"),
            Event::Decline => log.write_str("decline"),
            Event::AgreeDraw => log.write_str("agree"),
            Event::Forfeit(seat, reason) => write!(log, "forfeit {seat} {reason}"),
            Event::Abandon(None) => log.write_str("abandon"),
            Event::Abandon(Some(CalledOff { cause, seat })) => {
                write!(log, "abandon {cause}")?;
                seat.iter().try_for_each(|seat| write!(log, " {seat}"))
            }
        }
    }
}

/// Steps read the same without their spaces, and are most of the database.
struct Unspaced<'a>(&'a mut String);

impl Write for Unspaced<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|c| self.write_char(c))
    }

    fn write_char(&mut self, c: char) -> fmt::Result {
        if c != ' ' {
            self.0.push(c);
        }
        Ok(())
    }
}
