//! What each key and click does. Every letter is text: nothing is a hotkey.

use super::canvas::Target;
use super::interface::{Interface, home_entries, selectable};
use super::picker::{self, Pick, Place};
use crate::session::{Command, Entry, Input, Page, Replay, Session};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use protocol::text::is_control;
use tui_input::InputRequest;
use tui_input::backend::crossterm::EventHandler;

/// Longer than any line that the session takes, so that it is the one to refuse.
const LONGEST_PASTE: usize = 2100;
const PAGE_LINES: isize = 10;

impl Interface {
    /// What the session must hear of `event`: [`Input::Tick`] if only the screen changes, and
    /// `None` if nothing does.
    pub fn handle(&mut self, event: &Event, session: &Session) -> Option<Input> {
        let input = match event {
            Event::Key(key) if !key.is_release() => self.press(*key, session),
            Event::Mouse(mouse) => return self.point(*mouse, session),
            Event::Paste(text) => self.paste(text),
            Event::Resize(..) => None,
            _ => return None,
        };
        Some(input.unwrap_or(Input::Tick))
    }

    fn press(&mut self, key: KeyEvent, session: &Session) -> Option<Input> {
        let is_empty = self.input.value().is_empty();
        let is_picking = self.pick_at_cursor(session).is_some();
        match key.code {
            KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => return Some(Input::Interrupt),
            KeyCode::Char('d') if key.modifiers == KeyModifiers::CONTROL && is_empty => {
                return Some(Input::Interrupt);
            }
            KeyCode::Enter => return self.enter(session),
            KeyCode::Esc => return self.escape(session),
            KeyCode::Backspace if is_picking && !is_empty => return self.escape(session),
            KeyCode::F(1) if session.dialog.is_none() => {
                return self.submit(Command::Help.word(session.settings.language));
            }
            KeyCode::Tab => self.complete(session),
            KeyCode::PageUp => self.scroll_by(-PAGE_LINES, session),
            KeyCode::PageDown => self.scroll_by(PAGE_LINES, session),
            KeyCode::Up => return self.arrow((-1, 0), session),
            KeyCode::Down => return self.arrow((1, 0), session),
            KeyCode::Left if is_empty || is_picking => return self.arrow((0, -1), session),
            KeyCode::Right if is_empty || is_picking => return self.arrow((0, 1), session),
            _ => {
                self.input.handle_event(&Event::Key(key));
                self.cursor = None;
            }
        }
        None
    }

    /// Pasted text only ever fills the line, whatever line ends it holds.
    fn paste(&mut self, text: &str) -> Option<Input> {
        let room = LONGEST_PASTE.saturating_sub(self.input.value().len());
        for letter in text.trim_matches(is_control).chars().take(room) {
            self.input.handle(InputRequest::InsertChar(if is_control(letter) { ' ' } else { letter }));
        }
        self.cursor = None;
        None
    }

    fn submit(&mut self, line: String) -> Option<Input> {
        *self = Self { drawn: std::mem::take(&mut self.drawn), ..Self::new(self.in_colour) };
        Some(Input::Line(line))
    }

    fn enter(&mut self, session: &Session) -> Option<Input> {
        if let Some(pick) = self.pick_at_cursor(session).filter(|_| session.sheet.is_none()) {
            return self.pick(pick, session);
        }
        let typed = self.input.value().to_owned();
        // While an answer is awaited, the list on screen is not the one that this Enter is meant for.
        let selection = self.selection(session).filter(|_| typed.is_empty() && session.is_ready_for(&typed));
        self.submit(selection.unwrap_or(typed))
    }

    fn pick(&mut self, pick: Pick, session: &Session) -> Option<Input> {
        if pick.is_whole_move {
            return self.submit(pick.text);
        }
        self.input = pick.text.into();
        self.cursor = self.picks(session).first().map(|next| next.place);
        None
    }

    fn escape(&mut self, session: &Session) -> Option<Input> {
        let typed = self.input.value_and_reset();
        let was_picking = self.cursor.take().is_some();
        if session.dialog.is_some() || session.sheet.is_some() || typed.is_empty() && !was_picking {
            return self.submit(String::new()).and(Some(Input::Back));
        }
        if was_picking && !typed.is_empty() {
            self.input = picker::unpicked(&typed).into();
            self.cursor =
                self.picks(session).into_iter().find(|pick| pick.text == typed).map(|pick| pick.place);
        }
        None
    }

    /// Fills in the hint, or the next command that starts as typed.
    fn complete(&mut self, session: &Session) {
        if session.dialog.is_some() {
            return;
        }
        let (typed, draft) = (self.input.value().to_lowercase(), self.draft(session));
        let words = |commands: &[Command]| {
            commands.iter().map(|it| it.word(session.settings.language) + " ").collect::<Vec<_>>()
        };
        let offered = words(&session.offers());
        let completion = match offered.iter().position(|word| *word == typed) {
            _ if draft != self.input.value() => Some(draft),
            Some(place) => offered.iter().cycle().nth(place + 1).cloned(),
            None => offered.into_iter().chain(words(Command::ALL)).find(|word| word.starts_with(&typed)),
        };
        if let Some(completion) = completion {
            (self.input, self.cursor) = (completion.into(), None);
        }
    }

    fn scroll_by(&mut self, lines: isize, session: &Session) {
        if !selectable(session).is_empty() {
            return self.select_by(lines, session);
        }
        let is_log = session.sheet.is_none() && session.table().is_some();
        self.scroll = self
            .scroll
            .saturating_add_signed(if is_log { -lines } else { lines })
            .min(self.drawn.most_scroll);
    }

    fn select_by(&mut self, step: isize, session: &Session) {
        let (lines, selection) = (selectable(session), self.selection(session));
        let place = lines.iter().position(|line| Some(line) == selection.as_ref());
        let place = place.map_or(0, |place| place.saturating_add_signed(step).min(lines.len() - 1));
        (self.selected, self.input) = (lines.get(place).cloned(), Default::default());
    }

    fn arrow(&mut self, way: (i32, i32), session: &Session) -> Option<Input> {
        let (down, right) = way;
        match (&session.dialog, &session.sheet, &session.page) {
            (None, Some(sheet), _) if right != 0 => {
                return self.submit(sheet.line_sideways(right as isize, session.settings.language)?);
            }
            (None, None, Page::Home) if right != 0 => {
                let is_wanted = |entry: &Entry| entry.key.is_none() == (right > 0);
                self.selected = home_entries(session)
                    .into_iter()
                    .find(is_wanted)
                    .map(|entry| entry.line)
                    .or(self.selected.take());
            }
            (None, None, Page::Replay(replay)) => return self.submit(step(replay, way)?.to_string()),
            (None, None, Page::Table(_) | Page::Tutorial(_)) => self.move_cursor(way, session),
            (Some(dialog), ..) if dialog.choices.is_empty() => {}
            (None, Some(_), _) => self.scroll_by(down as isize, session),
            _ => self.select_by((down + right) as isize, session),
        }
        None
    }

    fn move_cursor(&mut self, way: (i32, i32), session: &Session) {
        let (picks, rows) =
            (self.picks(session), picker::game_to_move(session).map_or(0, |game| game.position().rows()));
        self.cursor = match self.pick_at_cursor(session) {
            Some(pick) => picker::toward(&picks, pick.place, way, rows).or(self.cursor),
            None => picks.first().map(|pick| pick.place),
        };
    }

    fn point(&mut self, mouse: MouseEvent, session: &Session) -> Option<Input> {
        let target = self.drawn.target_at(mouse.column, mouse.row);
        match (mouse.kind, target) {
            (MouseEventKind::Down(MouseButton::Left), Some(Target::Line(line))) => return self.submit(line),
            (MouseEventKind::Down(MouseButton::Left), Some(Target::Square(place))) => {
                return self.click(place, session).or(Some(Input::Tick));
            }
            (MouseEventKind::ScrollUp, _) => self.scroll_by(-1, session),
            (MouseEventKind::ScrollDown, _) => self.scroll_by(1, session),
            // Pointing previews a pick only once a move has been begun by picking.
            (MouseEventKind::Moved, Some(Target::Square(place)))
                if self.cursor.is_some_and(|cursor| cursor != place) =>
            {
                self.cursor = Some(self.picks(session).into_iter().find(|pick| pick.place == place)?.place);
            }
            _ => return None,
        }
        Some(Input::Tick)
    }

    /// A click on a square that is not lit starts again from it.
    fn click(&mut self, place: Place, session: &Session) -> Option<Input> {
        let game = picker::game_to_move(session)?;
        let mut picks = self.picks(session).into_iter().chain(picker::picks(&game, ""));
        let pick = picks.find(|pick| pick.place == place);
        if self.cursor.take().is_some() {
            self.input.reset();
        }
        self.pick(pick?, session)
    }
}

/// Sideways goes by moves; up and down by turning points, and past them to either end.
fn step(replay: &Replay, (down, right): (i32, i32)) -> Option<usize> {
    let stops = [0].into_iter().chain(replay.turning_points().iter().map(|point| point.ply));
    let mut stops = stops.chain([replay.record.steps.len()]);
    match down {
        0 => replay.ply.checked_add_signed(right as isize),
        1 => stops.find(|&ply| ply > replay.ply),
        _ => stops.rfind(|&ply| ply < replay.ply),
    }
}
