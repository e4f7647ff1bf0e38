//! Stepping through a game, with the computer's review once that is asked for.

use super::{Command, Output, Page, Session};
use protocol::review::{Review, TurningPoint};
use protocol::wire::{Reply, Request, RoomRef};
use protocol::{phrase, record::Record, room_code::RoomCode, words::Phrase};

pub struct Replay {
    pub record: Record,
    /// `None` for a record read from a file.
    pub room: Option<RoomCode>,
    /// How many moves have been played on screen.
    pub ply: usize,
    pub review: Option<Review>,
    /// While the review is being made: the positions done, and all of them.
    pub progress: Option<(usize, usize)>,
}

impl Replay {
    pub fn new(record: Record, room: Option<RoomCode>) -> Self {
        Self { record, room, ply: 0, review: None, progress: None }
    }

    pub fn heading(&self, session: &Session) -> String {
        let players = self.record.players.join(" – ");
        session.say(&phrase!(
            "replay_title",
            players = players,
            ply = self.ply,
            total = self.record.steps.len()
        ))
    }

    /// The move that led to the position on screen, and at the end the result.
    pub fn story(&self) -> Vec<Phrase> {
        let result = self.record.result.as_ref().filter(|_| self.ply == self.record.steps.len());
        self.record
            .narrate(self.ply)
            .into_iter()
            .chain(result.map(|result| result.narrate(&self.record.players)))
            .collect()
    }

    pub fn turning_points(&self) -> &[TurningPoint] {
        self.review.as_ref().map_or(&[], |review| &review.turning_points)
    }

    pub fn tell(&self, point: &TurningPoint) -> Phrase {
        let player = self.record.players.get(point.seat).cloned().unwrap_or_default();
        let TurningPoint { played, better, before, after, .. } = point;
        phrase!(
            "turning_point",
            number = point.ply.saturating_add(1),
            player = player,
            played = played,
            better = better,
            before = before,
            after = after
        )
    }

    pub(super) fn offers(&self) -> Vec<Command> {
        let is_coached = self.room.is_some() && self.record.start.kind().traits().bot_levels;
        let coaching =
            [(Command::Review, self.review.is_none() && self.progress.is_none()), (Command::Retry, true)];
        let coaching = coaching
            .into_iter()
            .filter_map(|(command, is_offered)| (is_coached && is_offered).then_some(command));
        [Command::Next, Command::Previous].into_iter().chain(coaching).collect()
    }
}

impl Session {
    pub(super) fn replay_mut(&mut self, code: RoomCode) -> Option<&mut Replay> {
        match &mut self.page {
            Page::Replay(replay) if replay.room == Some(code) => Some(replay),
            _ => None,
        }
    }

    /// The room of the table or the replay on screen.
    pub(super) fn room_on_screen(&self) -> Option<RoomCode> {
        match &self.page {
            Page::Table(code) => Some(*code),
            Page::Replay(replay) => replay.room,
            Page::Home | Page::Tutorial(_) => None,
        }
    }

    /// Opens the room with the code typed, or else the one on screen, at its first move.
    pub(super) fn open_replay(&mut self, typed: &str, then: fn(&mut Self)) {
        let code = self
            .room_on_screen()
            .filter(|_| typed.is_empty())
            .map_or_else(|| typed.to_owned(), |code| code.to_string());
        self.given_or_asked(&code, &phrase!("ask_replay"), move |session, code| {
            session.call(Request::Watch(RoomRef::code(code)), move |session, reply| {
                let Reply::Room(state) = reply else { return };
                // Held for a moment, so that it is let go of as any watched room is.
                session.add_table(&state);
                let Some(record) = session.table_mut(state.info.room).map(|table| table.record.clone())
                else {
                    return;
                };
                session.go(Page::Replay(Box::new(Replay::new(record, Some(state.info.room)))));
                then(session);
            });
        });
    }

    pub(super) fn go_to_move(&mut self, ply: usize) {
        if let Page::Replay(replay) = &mut self.page {
            replay.ply = ply.min(replay.record.steps.len());
            self.show(Output::Page);
        }
    }

    pub(super) fn read_in_replay(&mut self, line: &str) {
        match line.parse() {
            Ok(ply) => self.go_to_move(ply),
            Err(_) if line.is_empty() => self.turn_page(None, 1),
            Err(_) => self.complain(&phrase!("replay_prompt")),
        }
    }
}
