//! The parts of a room's page that change with the room, drawn from the table's view.

use super::{boards, voice::Voice};
use askama::Template;
use protocol::game::{AnyGame, Game, GameKind, Order};
use protocol::table::{Action, Notice, Remark, TableView, clock_text, long_wait};
use protocol::words::{Phrase, Word};
use protocol::{phrase, room_code::RoomCode, sacaito, wire::Claim};

/// Each part is a block of the template. The page prints them in their places, and a push sends them alone.
#[derive(Template)]
#[template(
    path = "room/parts.html",
    blocks = ["seats", "headline", "notes", "choices", "orders", "typing", "study", "talk"]
)]
pub struct Parts<'a> {
    pub v: &'a Voice,
    pub view: TableView<'a>,
    /// The latest position.
    pub game: &'a AnyGame,
    /// The room of a rematch that still stands, and whether it waits for the viewer to accept.
    pub rematch: Option<(RoomCode, bool)>,
    pub longest_chat_line: usize,
}

impl Parts<'_> {
    /// For the browser's tab.
    pub fn title(&self) -> String {
        let sign = if self.view.awaits_viewer() { "● " } else { "" };
        format!("{sign}{}", self.v.say(&self.view.title()))
    }

    /// Why the viewer cannot move now, if they cannot.
    fn why_idle(&self) -> Option<Phrase> {
        let why = match self.view.seat() {
            _ if self.view.allows(Action::Move) => return None,
            _ if self.view.room.result.is_some() => phrase!(game_over),
            _ if self.view.is_playing() => phrase!(not_your_turn),
            Some(_) => phrase!(you_are_out),
            None => phrase!(only_watching),
        };
        Some(why)
    }

    fn names_of(&self, seats: &[usize]) -> String {
        seats.iter().map(|&seat| self.view.name(seat)).collect::<Vec<_>>().join(", ")
    }

    /// Those that any move changes, and unless `is_a_move` the others too.
    pub fn changed(&self, is_a_move: bool) -> askama::Result<String> {
        let mut html = String::with_capacity(4096);
        self.as_seats().render_into(&mut html)?;
        self.as_headline().render_into(&mut html)?;
        self.as_notes().render_into(&mut html)?;
        self.as_choices().render_into(&mut html)?;
        if !is_a_move {
            self.as_orders().render_into(&mut html)?;
            self.as_typing().render_into(&mut html)?;
            self.as_study().render_into(&mut html)?;
            self.as_talk().render_into(&mut html)?;
        }
        Ok(html)
    }
}
