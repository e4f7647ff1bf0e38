//! What only the full screen knows: the line being typed, what is selected, and the last notices.

use super::canvas::Drawn;
use super::picker::{self, Pick, Place};
use crate::listing::Listing;
use crate::session::{Command, Entry, Group, Note, Output, Page, Session, Tone};
use tui_input::Input as LineEditor;

const NOTICES_KEPT: usize = 2;

#[derive(Default)]
pub struct Interface {
    pub in_colour: bool,
    pub input: LineEditor,
    /// The line of the selected entry. It is no index, so that a list can change under it.
    pub selected: Option<String>,
    /// How many lines a sheet is scrolled down, or a log up.
    pub scroll: usize,
    /// The square under the arrow keys or the mouse.
    pub cursor: Option<Place>,
    /// What the session has said since the player last entered something.
    pub notices: Vec<Note>,
    pub drawn: Drawn,
}

/// Every entry of the home page: the menu, then what stands beside it.
pub fn home_entries(session: &Session) -> Vec<Entry> {
    [session.menu(), session.own_rooms(), session.lobby()].concat()
}

/// The lines that the arrow keys choose among.
pub fn selectable(session: &Session) -> Vec<String> {
    match (&session.dialog, &session.sheet, &session.page) {
        (Some(dialog), ..) => dialog.choices.iter().map(|choice| choice.key.clone()).collect(),
        (_, Some(sheet), _) => Listing::of(sheet, session.settings.language)
            .rows
            .into_iter()
            .filter_map(|row| row.line)
            .collect(),
        (.., Page::Home) => home_entries(session).into_iter().map(|entry| entry.line).collect(),
        _ => Vec::new(),
    }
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
    pub fn selection(&self, session: &Session) -> Option<String> {
        let (lines, typed) = (selectable(session), self.input.value().trim());
        let is_home = session.dialog.is_none() && session.sheet.is_none();
        if !typed.is_empty() {
            let numbered =
                session.menu().into_iter().find(|entry| is_home && entry.key.as_deref() == Some(typed));
            return Some(numbered.map_or_else(|| typed.to_owned(), |entry| entry.line))
                .filter(|line| lines.contains(line));
        }
        let usual = || match &session.dialog {
            Some(_) => lines.first().cloned(),
            None if is_home && !lines.is_empty() => {
                let game = session.own_rooms().into_iter().find(|entry| entry.group == Group::Games);
                Some(game.map_or_else(|| Command::Play.word(session.settings.language), |entry| entry.line))
            }
            None => None,
        };
        self.selected.clone().filter(|line| lines.contains(line)).or_else(usual)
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
