//! A room as the client holds it: the last snapshot, the game that it leads to, and its story.

use crate::session::{Note, Tone};
use protocol::game::{AnyGame, Order, Seat};
use protocol::{
    record::Record,
    room_code::RoomCode,
    table::{Action, TableView},
    wire::{Clock, Snapshot},
    words::Phrase,
};
use std::time::Instant;

const LONGEST_LOG: usize = 500;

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
    /// When `state` was true.
    heard: Instant,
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
        self.is_claim_announced = old.is_claim_announced && self.view().allows(Action::Claim);
        Ok(old.state)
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

    /// The table as it was when last heard of, which is enough for all but clocks and countdowns.
    pub fn view(&self) -> TableView<'_> {
        self.view_at(self.heard)
    }

    pub fn view_at(&self, now: Instant) -> TableView<'_> {
        let age = now.saturating_duration_since(self.heard);
        TableView { room: &self.state, names: &self.record.players, viewers: &self.keyboard, age }
    }

    /// The seat of the session's own player.
    pub fn seat(&self) -> Option<Seat> {
        self.view().seat()
    }

    pub fn is_our_turn(&self) -> bool {
        self.view().is_our_turn()
    }

    pub fn is_slow(&self) -> bool {
        self.state.info.clock.is_some_and(Clock::is_slow)
    }

    pub fn is_challenge(&self) -> bool {
        self.view().is_challenge()
    }

    /// When a clock or a countdown next shows another second.
    pub fn changes_at(&self, now: Instant) -> Option<Instant> {
        self.view_at(now).next_change().map(|wait| now + wait)
    }
}
