//! A room in which the program has a seat.

use crate::programs::{Fault, Launch, Program, Turn};
use protocol::game::{AnyGame, AnyMove, Seat};
use protocol::wire::{Clock, Played, RoomStatus, Snapshot};
use protocol::{room_code::RoomCode, words::Phrase};
use std::{sync::Arc, time::Duration};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::Instant;

/// A move is offered this share of the time on the clock, and the increment.
const MOVES_TO_BUDGET_FOR: u32 = 25;

pub struct Seated {
    pub room: Snapshot,
    pub seat: Seat,
    /// When the room last started or saw a move.
    pub stirred: Instant,
    /// When an opponent who is away can be claimed against.
    pub claim_at: Option<Instant>,
    pub mind: Mind,
}

pub enum Mind {
    /// With no program before its first turn, or after a long wait for its next.
    Resting(Option<Box<Program>>),
    Thinking(AbortHandle),
    Resigned,
}

/// What a program made of a turn.
pub struct Thought {
    pub room: RoomCode,
    pub ply: u32,
    pub takebacks: u32,
    pub game: AnyGame,
    pub program: Box<Program>,
    pub chosen: Result<AnyMove, Fault>,
}

impl Seated {
    pub fn new(room: Snapshot, seat: Seat) -> Self {
        let claim_at = from_now(room.claim_in);
        Self { room, seat, stirred: Instant::now(), claim_at, mind: Mind::Resting(None) }
    }

    pub fn catch_up(&mut self, room: Snapshot) {
        if (room.ply, room.info.status) != (self.room.ply, self.room.info.status) {
            self.stirred = Instant::now();
        }
        (self.claim_at, self.room) = (from_now(room.claim_in), room);
    }

    /// `played` must be the next move.
    pub fn advance(&mut self, played: &Played) {
        self.room.advance(played);
        (self.stirred, self.claim_at) = (Instant::now(), from_now(played.claim_in));
    }

    pub fn is_invited(&self) -> bool {
        self.room.info.seats[self.seat].as_ref().is_some_and(|seat| seat.invited)
    }

    pub fn has_started(&self) -> bool {
        self.room.info.status != RoomStatus::Waiting
    }

    pub fn is_done(&self) -> bool {
        self.room.result.is_some() || self.room.info.seats[self.seat].as_ref().is_none_or(|seat| seat.out)
    }

    /// Puts the turn to the program, if it is its turn and it is free. Fails if the room breaks the rules.
    pub fn prompt(&mut self, launch: &Arc<Launch>, thoughts: &mut JoinSet<Thought>) -> Result<(), Phrase> {
        let (time, Mind::Resting(program)) = (self.budget().min(launch.time), &mut self.mind) else {
            return Ok(());
        };
        if self.room.turn != Some(self.seat) {
            return Ok(());
        }
        let (mut game, steps) = self.room.replay()?;
        steps.iter().for_each(|&step| game.apply(step));
        let mut program = program.take().unwrap_or_else(|| Box::new(Program::new(launch.clone())));
        let (room, ply, seat, options) =
            (self.room.info.room, self.room.ply, self.seat, self.room.info.options.clone());
        let takebacks = self.room.takebacks;
        self.mind = Mind::Thinking(thoughts.spawn(async move {
            let chosen =
                program.choose(&Turn { game: &game, options: &options, seat, steps: &steps, time }).await;
            Thought { room, ply, takebacks, game, program, chosen }
        }));
        Ok(())
    }

    /// What a move can take without the clock ever running out.
    fn budget(&self) -> Duration {
        let left = self.room.clocks.as_ref().and_then(|clocks| clocks.get(self.seat).copied());
        let increment = match self.room.info.clock {
            Some(Clock::Live { increment, .. }) => increment.unsigned_abs(),
            Some(Clock::Slow { .. }) | None => 0,
        };
        left.map(Duration::from_millis).map_or(Duration::MAX, |left| {
            (left / MOVES_TO_BUDGET_FOR).saturating_add(Duration::from_secs(increment)).min(left / 2)
        })
    }
}

fn from_now(millis: Option<u64>) -> Option<Instant> {
    Instant::now().checked_add(Duration::from_millis(millis?))
}
