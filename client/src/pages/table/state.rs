//! A room as the client holds it: the last snapshot, the game that it leads to, and its story.

use crate::session::{Note, Tone};
use protocol::game::{AnyGame, Order, Seat};
use protocol::wire::{Played, RoomStatus, SeatInfo, Snapshot};
use protocol::{player::Bot, record::Record, room_code::RoomCode, words::Phrase};
use std::time::{Duration, Instant};

const LONGEST_LOG: usize = 500;
const SECOND: Duration = Duration::from_secs(1);

pub struct Table {
    pub state: Snapshot,
    pub record: Record,
    pub game: AnyGame,
    /// The players at this keyboard, the session's own first, whether or not they have a seat.
    pub keyboard: Vec<String>,
    /// What happened and what was said.
    pub(super) log: Vec<Note>,
    /// How many notes at the end of the log came with the last move or after it.
    fresh: usize,
    /// Sent, and not yet known to be played.
    pub pending: Option<Order>,
    /// The computer's suggestion for this move.
    pub hint: Option<String>,
    /// When `state.clocks` were right.
    heard: Instant,
    claim_at: Option<Instant>,
    pub(super) is_claim_announced: bool,
    /// Whether this session opened it to try again from a move of another game.
    pub is_a_try: bool,
}

impl Table {
    /// Fails if the snapshot breaks the rules.
    pub(super) fn new(state: Snapshot, keyboard: Vec<String>, now: Instant) -> Result<Self, Phrase> {
        let record = Record::of(&state)?;
        Ok(Self {
            game: record.position(record.steps.len()),
            claim_at: state.claim_in.and_then(|millis| now.checked_add(Duration::from_millis(millis))),
            state,
            record,
            keyboard,
            log: Vec::new(),
            fresh: usize::MAX,
            pending: None,
            hint: None,
            heard: now,
            is_claim_announced: false,
            is_a_try: false,
        })
    }

    /// Becomes `state`, and returns the snapshot that it replaces.
    pub(super) fn replace(&mut self, state: Snapshot, now: Instant) -> Result<Snapshot, Phrase> {
        let new = Self::new(state, self.keyboard.clone(), now)?;
        let old = std::mem::replace(self, new);
        (self.log, self.pending, self.is_a_try) = (old.log, old.pending, old.is_a_try);
        self.fresh = if old.state.ply == self.state.ply { old.fresh } else { 0 };
        self.hint = old.hint.filter(|_| old.state.ply == self.state.ply);
        self.is_claim_announced = old.is_claim_announced && self.may_claim(now);
        Ok(old.state)
    }

    /// The snapshot after the move that follows the last one seen.
    pub(super) fn after(&self, played: &Played, now: Instant) -> Snapshot {
        let mut state = self.state.clone();
        state.moves.push(played.text.clone());
        state.drawn.extend(played.drawn);
        Snapshot {
            ply: played.ply,
            turn: played.turn,
            // An offer survives only its maker's own move.
            draw_offer: state.draw_offer.filter(|&maker| maker == played.seat && played.result.is_none()),
            result: played.result.clone(),
            clocks: played.clocks.clone(),
            ticking: played.ticking,
            claim_in: self
                .claim_in(now)
                .filter(|_| played.result.is_none())
                .map(|wait| wait.as_millis() as u64),
            info: protocol::wire::RoomInfo {
                status: if played.result.is_some() { RoomStatus::Over } else { RoomStatus::Playing },
                ..state.info
            },
            ..state
        }
    }

    pub(super) fn add_to_log(&mut self, note: Note) {
        self.log.push(note);
        self.fresh = self.fresh.saturating_add(1);
        self.log.drain(..self.log.len().saturating_sub(LONGEST_LOG));
    }

    /// Each note of the log, and whether it tells of an earlier move.
    pub fn story(&self) -> impl Iterator<Item = (&Note, bool)> {
        let old = self.log.len().saturating_sub(self.fresh);
        self.log.iter().enumerate().map(move |(index, note)| (note, index < old && note.tone == Tone::Story))
    }

    pub fn code(&self) -> RoomCode {
        self.state.info.room
    }

    pub fn sitter(&self, seat: Seat) -> Option<&SeatInfo> {
        self.state.info.seats.get(seat)?.as_ref()
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.record.players.get(seat).map_or("?", String::as_str)
    }

    pub fn seats(&self) -> std::ops::Range<Seat> {
        0..self.record.players.len()
    }

    /// The seat of the session's own player.
    pub fn seat(&self) -> Option<Seat> {
        self.state.info.seat_of(self.keyboard.first()?)
    }

    /// Whether `seat` is played from this keyboard.
    pub fn is_ours(&self, seat: Seat) -> bool {
        self.sitter(seat).is_some_and(|sitter| !sitter.out && self.keyboard.contains(&sitter.alias))
    }

    pub fn is_our_turn(&self) -> bool {
        self.state.turn.is_some_and(|seat| self.is_ours(seat))
    }

    pub fn is_bot(&self, seat: Seat) -> bool {
        self.sitter(seat).is_some_and(|sitter| Bot::is_meant_by(&sitter.alias))
    }

    /// Whether it waits for the player to accept.
    pub fn is_challenge(&self) -> bool {
        self.state.result.is_none()
            && self.seat().and_then(|seat| self.sitter(seat)).is_some_and(|sitter| sitter.invited)
    }

    /// The seat at this keyboard that can answer a draw offer.
    pub fn offered_seat(&self) -> Option<Seat> {
        let maker = self.state.draw_offer?;
        self.seats().find(|&seat| seat != maker && self.is_ours(seat))
    }

    /// The time that `seat` has left, in a timed game.
    pub fn clock(&self, seat: Seat, now: Instant) -> Option<Duration> {
        let left = Duration::from_millis(*self.state.clocks.as_ref()?.get(seat)?);
        let is_running = self.state.ticking && self.state.turn == Some(seat);
        Some(if is_running { left.saturating_sub(now - self.heard) } else { left })
    }

    pub(super) fn claim_in(&self, now: Instant) -> Option<Duration> {
        self.claim_at.map(|at| at.saturating_duration_since(now))
    }

    pub(super) fn may_claim(&self, now: Instant) -> bool {
        self.claim_in(now).is_some_and(|wait| wait.is_zero()) && self.seats().any(|seat| self.is_ours(seat))
    }

    /// When a clock or the countdown to a claim next shows another second.
    pub fn changes_at(&self, now: Instant) -> Option<Instant> {
        let clock = self.state.turn.filter(|_| self.state.ticking).and_then(|seat| self.clock(seat, now));
        let running = clock.into_iter().chain(self.claim_in(now)).filter(|left| !left.is_zero());
        let to_next_second = |left: Duration| Duration::from_nanos(left.subsec_nanos().into());
        running
            .map(|left| now + Some(to_next_second(left)).filter(|wait| !wait.is_zero()).unwrap_or(SECOND))
            .min()
    }
}
