//! What only the full screen knows: the line being typed, what is selected, and the last notices.

use super::canvas::Drawn;
use super::picker::{self, Pick, Place};
use crate::action::Action;
use crate::session::{Note, Output, Session, Tone};
use tui_input::Input as LineEditor;

const NOTICES_KEPT: usize = 2;

#[derive(Default)]
pub struct Interface {
    pub in_colour: bool,
    pub input: LineEditor,
    /// The action of the selected entry. It is no index, so that a list can change under it.
    pub selected: Option<Action>,
    /// How many lines a sheet is scrolled down, or a log up.
    pub scroll: usize,
    /// The square under the arrow keys or the mouse.
    pub cursor: Option<Place>,
    /// What the session has said since the player last entered something.
    pub notices: Vec<Note>,
    pub drawn: Drawn,
}

impl Interface {
    pub fn new(in_colour: bool) -> Self {
        Self { in_colour, ..Self::default() }
    }

    pub fn absorb(&mut self, outputs: &[Output]) {
        for output in outputs {
            match output {
                Output::Note(note) if !matches!(note.tone, Tone::Story | Tone::Chat) => {
                    self.notices.push(note.clone())
                }
                _ => {}
            }
        }
        self.notices.drain(..self.notices.len().saturating_sub(NOTICES_KEPT));
    }

    /// What Enter would choose: what is typed, what was selected, or else what is most likely wanted.
    pub fn selection(&self, session: &Session) -> Option<Action> {
        let (front, typed) = (session.front(), self.input.value());
        let choices = front.choices(session);
        if choices.is_empty() {
            None
        } else if typed.trim().is_empty() {
            self.selected.clone().filter(|action| choices.contains(action)).or_else(|| front.usual(session))
        } else {
            session.read(typed).ok().filter(|action| choices.contains(action))
        }
    }

    /// The squares that can be picked next. There are none while the line is anything but a move.
    pub fn picks(&self, session: &Session) -> Vec<Pick> {
        let text = self.input.value();
        let is_a_move = text.trim_start().chars().next().is_none_or(|first| first.is_ascii_digit());
        picker::game_to_move(session).filter(|_| is_a_move).map_or_default(|game| picker::picks(&game, text))
    }

    pub fn pick_at_cursor(&self, session: &Session) -> Option<Pick> {
        self.picks(session).into_iter().find(|pick| Some(pick.place) == self.cursor)
    }

    /// The move to preview: what is typed with what is under the cursor, or else the hint.
    pub fn draft(&self, session: &Session) -> String {
        let hint =
            session.table().and_then(|table| table.hint.clone()).filter(|_| self.input.value().is_empty());
        let draft = self.pick_at_cursor(session).map(|pick| pick.text).or(hint);
        draft.unwrap_or_else(|| self.input.value().to_owned())
    }
}
