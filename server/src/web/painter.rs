//! What is pushed to a room's pages when it changes: the newest move, and the parts around the table.
//!
//! A move costs the same however long the game is. When more has changed than these parts can show,
//! the page is told to fetch itself again.

use super::{moment::Moment, parts::Parts, voice::Voice};
use crate::live::link::Frame;
use crate::play::{Painter, Viewer};
use crate::settings::Config;
use askama::Template;
use protocol::wire::{Reply, Snapshot};
use protocol::{record::Record, table::TableView, words::Language};
use serde::Serialize;
use std::time::Duration;

/// Stands for any signed-in viewer with no part in the room. No alias has brackets.
const A_SPECTATOR: &str = "(spectator)";

/// `static/table.js` describes the fields.
#[derive(Serialize)]
struct Push {
    ply: usize,
    follows: String,
    title: String,
    moment: String,
    parts: String,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "table")]
struct Message {
    push: Option<Push>,
}

pub struct TablePainter {
    root: String,
    longest_chat_line: usize,
    /// `None` if the room could not be followed.
    state: Option<State>,
}

struct State {
    room: Snapshot,
    players: Vec<String>,
    latest: Moment,
    /// Whether the last news was a move after which the game goes on.
    is_a_move: bool,
}

impl TablePainter {
    pub fn new(root: String, config: &Config) -> Self {
        Self { root, longest_chat_line: config.limits.chat_characters.count(), state: None }
    }

    fn after(&mut self, news: &Reply) -> Option<State> {
        match news {
            Reply::Room(room) => {
                let record = Record::of(room).ok()?;
                let latest = Moment::all(&record).pop()?;
                Some(State { room: (**room).clone(), players: record.players, latest, is_a_move: false })
            }
            Reply::Played(played) => {
                let State { mut room, players, latest, .. } = self.state.take()?;
                let step = latest.game.read_step(&played.text, &mut played.drawn.into_iter()).ok()?;
                room.advance(played);
                Some(State { room, players, latest: latest.after(step), is_a_move: played.result.is_none() })
            }
            _ => self.state.take(),
        }
    }

    fn push(&self, viewer: &Viewer, language: Language) -> Option<Push> {
        let State { room, players, latest, is_a_move } = self.state.as_ref()?;
        let v = &Voice { language, root: self.root.clone() };
        let viewers = match viewer {
            Viewer::Stranger => None,
            Viewer::Spectator => Some(A_SPECTATOR.to_owned()),
            Viewer::Member(alias) => Some(alias.clone()),
        };
        let names = &v.names(players);
        let view = TableView { room, names, viewers: viewers.as_slice(), age: Duration::ZERO };
        // A waiting room holds each visitor's own forms, and what a player can do about a rematch
        // depends on that other room.
        if !view.has_started() || room.rematch.is_some() && view.seat().is_some() {
            return None;
        }
        let (rematch, longest_chat_line) = (room.rematch.map(|next| (next, false)), self.longest_chat_line);
        let parts = Parts { v, view, game: &latest.game, rematch, longest_chat_line };
        Some(Push {
            ply: latest.ply,
            follows: latest.follows.to_string(),
            title: parts.title(),
            moment: latest.item(v, names).render().ok()?,
            parts: parts.changed(*is_a_move).ok()?,
        })
    }
}

impl Painter for TablePainter {
    fn hear(&mut self, news: &Reply) {
        self.state = self.after(news);
    }

    fn paint(&self, viewer: &Viewer, language: Language) -> Frame {
        let message = Message { push: self.push(viewer, language) };
        Frame::of(&message)
    }
}
