//! What the computer can do for a learner: a hint, a review, and another try from an earlier move.

use super::calls::Wait;
use super::links::MAIN;
use super::{Note, Output, Page, Session, Tone};
use protocol::game::Order;
use protocol::wire::{Play, Reply, Request};
use protocol::{phrase, room_code::RoomCode, text::excerpt};

/// A review tells of its progress in this many steps.
const PROGRESS_STEPS: usize = 4;

impl Session {
    pub(super) fn ask_for_hint(&mut self, code: RoomCode) {
        self.try_call(
            MAIN,
            Wait::Scripts,
            Request::Hint { room: code.to_string() },
            move |session, reply| match reply {
                Ok(Reply::Hint { ply, text, .. }) => {
                    if let Some(table) = session.table_mut(code).filter(|table| table.state.ply == ply) {
                        table.hint = Some(text.clone());
                        session.show(Output::Note(
                            session.note(Tone::Story, &phrase!("hint_is", notation = text)),
                        ));
                    }
                }
                Ok(_) => {}
                Err(refusal) => session.refused(&refusal),
            },
        );
    }

    pub(super) fn review(&mut self, typed: &str) {
        let code = match &self.page {
            Page::Replay(replay) if typed.is_empty() => replay.room,
            Page::Table(_)
                if typed.is_empty() && self.table().is_some_and(|table| table.state.result.is_none()) =>
            {
                return self.complain(&phrase!("not_over"));
            }
            _ => None,
        };
        let Some(code) = code else { return self.open_replay(typed, |session| session.review("")) };
        self.replay_mut(code)
            .into_iter()
            .for_each(|replay| replay.progress = Some((0, replay.record.steps.len())));
        self.try_call(
            MAIN,
            Wait::Scripts,
            Request::Review { room: code.to_string() },
            move |session, reply| {
                let Some(replay) = session.replay_mut(code) else { return };
                replay.progress = None;
                match reply {
                    Ok(Reply::Review { review, .. }) => {
                        let first = review.turning_points.first().map_or(replay.ply, |point| point.ply);
                        replay.review = Some(review);
                        session.go_to_move(first);
                    }
                    Ok(_) => {}
                    Err(refusal) => session.refused(&refusal),
                }
            },
        );
    }

    pub(super) fn note_review_progress(&mut self, code: RoomCode, done: usize, total: usize) {
        let Some((before, _)) =
            self.replay_mut(code).and_then(|replay| replay.progress.replace((done, total)))
        else {
            return;
        };
        let step = |done: usize| done.saturating_mul(PROGRESS_STEPS).checked_div(total);
        if step(before) != step(done) {
            let text = self.say(&phrase!("reviewing", done = done, total = total));
            self.show(Output::Note(Note { tone: Tone::Story, text }));
        }
    }

    /// Plays on against the computer: instead of the move typed, from the replay's position, or
    /// instead of the player's own last move.
    pub(super) fn retry(&mut self, typed: &str) {
        let Some(code) = self.room_on_screen() else { return self.complain(&phrase!("needs_a_table")) };
        let ply = match (&self.page, self.table()) {
            _ if !typed.is_empty() => typed.parse::<usize>().ok().and_then(|number| number.checked_sub(1)),
            (Page::Replay(replay), _) => Some(replay.ply),
            (_, table) => table.map(|table| {
                let is_own = |&ply: &usize| table.record.position(ply).status().turn() == table.seat();
                (0..table.record.steps.len()).rfind(is_own).unwrap_or_default()
            }),
        };
        match ply.and_then(|ply| u32::try_from(ply).ok()) {
            Some(ply) => {
                self.call(Request::Retry { room: code.to_string(), ply, bot: None }, move |session, reply| {
                    // The first game waits, but tries do not pile up.
                    if session.table().is_some_and(|old| old.is_a_try && old.state.result.is_none()) {
                        let resign =
                            Play { room: code.to_string(), text: Order::Resign.to_string(), ply: None };
                        session.try_call(MAIN, Wait::Scripts, Request::Play(resign), |_, _| {});
                        session.tables.retain(|old| old.code() != code);
                    }
                    session.open_table(reply);
                    let shown = session.room_on_screen();
                    shown
                        .and_then(|code| session.table_mut(code))
                        .into_iter()
                        .for_each(|table| table.is_a_try = true);
                })
            }
            None => self.complain(&phrase!("not_a_move_number", text = excerpt(typed))),
        }
    }
}
