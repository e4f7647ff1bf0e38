//! What each key and click does. Every letter is text: nothing is a hotkey.

use super::canvas::Target;
use super::interface::Interface;
use super::picker::{self, Pick, Place};
use crate::action::{Action, Command};
use crate::pages::{Arrow, Topic, View};
use crate::session::{Input, Session};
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
                return self.submit(Input::Act(Action::LookUp(Topic::Help)));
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

    fn submit(&mut self, input: Input) -> Option<Input> {
        *self = Self { drawn: std::mem::take(&mut self.drawn), ..Self::new(self.in_colour) };
        Some(input)
    }

    fn enter(&mut self, session: &Session) -> Option<Input> {
        if let Some(pick) = self.pick_at_cursor(session).filter(|_| session.sheet.is_none()) {
            return self.pick(pick, session);
        }
        let (line, is_empty) = (Input::Line(self.input.value().to_owned()), self.input.value().is_empty());
        // While an answer is awaited, the list on screen is not the one that this Enter is meant for.
        let selection = self.selection(session).filter(|_| is_empty && session.is_ready_for(&line));
        self.submit(selection.map_or(line, Input::Act))
    }

    fn pick(&mut self, pick: Pick, session: &Session) -> Option<Input> {
        if let Some(mv) = pick.whole {
            return self.submit(Input::Act(session.page().pick(mv)));
        }
        self.input = pick.text.into();
        self.cursor = self.picks(session).first().map(|next| next.place);
        None
    }

    fn escape(&mut self, session: &Session) -> Option<Input> {
        let typed = self.input.value_and_reset();
        let was_picking = self.cursor.take().is_some();
        if session.dialog.is_some() || session.sheet.is_some() || typed.is_empty() && !was_picking {
            return self.submit(Input::Back);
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
        let offered = words(&session.front().offers(session));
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
        if !session.front().choices(session).is_empty() {
            return self.select_by(lines, session);
        }
        let is_log = session.sheet.is_none() && session.table().is_some();
        self.scroll = self
            .scroll
            .saturating_add_signed(if is_log { -lines } else { lines })
            .min(self.drawn.most_scroll);
    }

    fn select_by(&mut self, step: isize, session: &Session) {
        let (choices, selection) = (session.front().choices(session), self.selection(session));
        let place = choices.iter().position(|action| Some(action) == selection.as_ref());
        let place = place.map_or(0, |place| place.saturating_add_signed(step).min(choices.len() - 1));
        (self.selected, self.input) = (choices.get(place).cloned(), Default::default());
    }

    fn arrow(&mut self, way: Arrow, session: &Session) -> Option<Input> {
        // Once a move is begun, the arrows go on picking it.
        let is_moving =
            !self.input.value().is_empty() && session.sheet.is_none() && !self.picks(session).is_empty();
        if let Some(action) = session.front().arrow(way).filter(|_| !is_moving) {
            return self.submit(Input::Act(action));
        }
        let (down, right) = way;
        match (&session.dialog, &session.sheet, session.view()) {
            (None, Some(_), _) if right != 0 => {}
            (None, Some(_), _) => self.scroll_by(down as isize, session),
            (None, None, View::Home(home)) if right != 0 => {
                self.selected = home.column_toward(way, session).or(self.selected.take());
            }
            _ if session.front().choices(session).is_empty() => self.move_cursor(way, session),
            _ => self.select_by((down + right) as isize, session),
        }
        None
    }

    fn move_cursor(&mut self, way: Arrow, session: &Session) {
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
            (MouseEventKind::Down(MouseButton::Left), Some(Target::Act(action))) => {
                return self.submit(Input::Act(action));
            }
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
        if let Some(action) = session.page().touch(place.0, place.1).filter(|_| session.dialog.is_none()) {
            return self.submit(Input::Act(action));
        }
        let game = picker::game_to_move(session)?;
        let mut picks = self.picks(session).into_iter().chain(picker::picks(&game, ""));
        let pick = picks.find(|pick| pick.place == place);
        if self.cursor.take().is_some() {
            self.input.reset();
        }
        self.pick(pick?, session)
    }
}
