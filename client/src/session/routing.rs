//! From a typed line to its action, and from an action to the page or the flow that carries it out.

use super::{Effect, Input, Output, Session, Wait};
use crate::action::{Action, Answer, Command, PlayerAction, VisitorAction};
use crate::flows::{
    keyboard, new_game, organising, passwords, registering, retrying, rooms, servers, signing_in,
};
use crate::pages::{
    Front, Place, Sheet, TableAction, analysis, puzzle, replay, sheet, table::orders, tournament, tutorial,
};
use protocol::{game::Order, phrase, text::is_one_of, words::Phrase};

/// Far above any move, name, address or chat line, and far below what a server would hang up on.
const LONGEST_LINE: usize = 2000;

fn trimmed(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

fn is_cancel(line: &str) -> bool {
    is_one_of(line.trim_start_matches('/'), &["cancel", "cancelar"])
}

/// When typed input may be taken.
impl Session {
    /// Whether `input` can be taken now. One that cannot is offered again after each update.
    pub fn is_ready_for(&self, input: &Input) -> bool {
        let is_connecting = self.whereabouts.connecting.is_some();
        if self.settings.is_interactive {
            return self.links.is_reconnecting()
                || !is_connecting && !self.calls.any_awaited_by(Wait::Everyone);
        }
        // A script cannot see the screen, so its moves wait for their turn.
        let table = self.table().filter(|_| self.dialog.is_none());
        let is_early =
            matches!((input, table), (Input::Line(line), Some(table)) if table.is_early(trimmed(line)));
        !is_connecting && !self.calls.any_awaited_by(Wait::Scripts) && !is_early
    }

    /// Whether `input` asks to leave, which a person never has to wait for.
    pub fn is_way_out(&self, input: &Input) -> bool {
        let is_connecting = self.whereabouts.connecting.is_some();
        let leaves = |action: &Action| *action == Action::Quit || is_connecting && *action == Action::Back;
        self.dialog.is_none()
            && match input {
                Input::Line(line) => self.read(line).is_ok_and(|action| leaves(&action)),
                Input::Act(action) => leaves(action),
                _ => false,
            }
    }
}

impl Session {
    /// What `typed` would do now: it is an answer, a command, or else for the page to read.
    pub fn read(&self, typed: &str) -> Result<Action, Phrase> {
        let line = trimmed(typed);
        let command = Command::read(line);
        if let Some(dialog) = &self.dialog {
            let gives_way = |(command, _)| dialog.gives_way(line, command, self.settings.is_interactive);
            if dialog.is_secret() {
                return Ok(Action::Answer(Answer::Text(typed.to_owned())));
            } else if is_cancel(line) {
                return Ok(Action::Back);
            } else if !command.is_some_and(gives_way) {
                return Ok(Action::Answer(dialog.read(line)));
            }
        }
        match command {
            // A message with an invitation in it may begin with any word.
            _ if matches!(self.place, Place::Home) && line.contains("://") => Command::Connect.action(line),
            Some((command, argument)) => command.action(argument),
            None if is_cancel(line) && self.whereabouts.connecting.is_none() => Ok(self.page().cancel()),
            None if is_cancel(line) || line.is_empty() && self.sheet.is_some() => Ok(Action::Back),
            None => self.page().read(line, self),
        }
    }

    pub(super) fn enter(&mut self, typed: &str) {
        if typed.chars().count() > LONGEST_LINE {
            return self.complain(&phrase!(line_too_long, max = LONGEST_LINE));
        }
        match self.read(typed) {
            Ok(action) => self.act(action),
            Err(why) => {
                (self.dialog, self.sheet) = (None, None);
                self.complain(&why);
            }
        }
    }

    /// Carries out `action`, which closes the question or the sheet in front.
    pub fn act(&mut self, action: Action) {
        let (dialog, sheet) = (self.dialog.take(), self.sheet.take());
        let has_server = self.whereabouts.server.is_some();
        match action {
            Action::Nothing => {}
            Action::Answer(answer) => {
                if let Some(dialog) = dialog {
                    dialog.answer(self, answer);
                }
            }
            Action::Back if dialog.is_some() || sheet.is_some() => self.show(Output::Page),
            Action::Back | Action::Menu if !has_server => self.end(),
            Action::Back if self.whereabouts.connecting.is_some() => {
                self.whereabouts.connecting = None;
                self.emit(Effect::StopConnecting);
                self.show(Output::Page);
            }
            Action::Back | Action::Menu => self.go(Place::Home),
            Action::Quit => servers::quit(self),
            Action::Board => self.show(Output::Page),
            Action::Turn(step) => turn(self, sheet, step),
            Action::Hint => self.act(self.page().hint()),
            Action::LookUp(topic) => sheet::look_up(self, topic),
            Action::Order(order) => orders::give(self, order),
            Action::GoToMove(ply) => replay::go_to_move(self, ply),
            Action::Analyse(subject) => analysis::opening::open(self, subject),
            Action::Analysis(action) => analysis::act(self, action),
            Action::Setup(action) => analysis::setup::act(self, action),
            Action::Lesson(action) => tutorial::act(self, action),
            Action::Puzzle(action) => puzzle::act(self, action),
            Action::Visitor(_) | Action::Player(_) if !has_server => self.complain(&phrase!(needs_a_server)),
            Action::Visitor(action) => act_as_visitor(self, action, sheet),
            Action::Player(action) if self.alias().is_none() => signing_in::sign_in_for(self, action),
            Action::Player(action) => act_as_player(self, action),
        }
    }
}

fn turn(session: &mut Session, sheet: Option<Sheet>, step: isize) {
    match sheet.as_ref().map_or_else(|| session.page().turn(step), |sheet| sheet.turn(step)) {
        Some(action) => session.act(action),
        None => {
            session.sheet = sheet;
            session.complain(&phrase!(no_more_pages));
        }
    }
}

/// `closed` is the sheet that was in front.
fn act_as_visitor(session: &mut Session, action: VisitorAction, closed: Option<Sheet>) {
    match action {
        VisitorAction::Tutorial { lesson } => tutorial::start(session, lesson),
        VisitorAction::Puzzle(wanted) => puzzle::open(session, wanted),
        VisitorAction::Progress(alias) => sheet::progress::show(session, alias),
        VisitorAction::Invite => servers::invite(session),
        VisitorAction::Connect(Some(destination)) => servers::connect(session, destination),
        VisitorAction::Connect(None) => servers::ask_where(session),
        VisitorAction::Register => {
            registering::register(session, Box::new(|session| session.go(Place::Home)))
        }
        VisitorAction::Login(Some(alias)) => signing_in::log_in(session, alias),
        VisitorAction::Login(None) => signing_in::offer_accounts(session),
        VisitorAction::LoginWithPassword => signing_in::ask_who(session),
        VisitorAction::Password => passwords::change(session),
        VisitorAction::Logout => signing_in::log_out(session),
        VisitorAction::Ranking { game, order, programs, offset } => {
            let programs = programs.unwrap_or_else(|| closed.as_ref().is_some_and(Sheet::ranks_programs));
            sheet::show_ranking(session, game.or_else(|| closed?.game()), order, programs, offset);
        }
        VisitorAction::Profile { alias, offset } => sheet::show_profile(session, alias, offset),
        VisitorAction::Rooms => rooms::offer_listed(session),
        VisitorAction::Watch(Some(room)) => rooms::watch(session, room),
        VisitorAction::Watch(None) => session.ask_argument(Command::Watch, phrase!(ask_room)),
        VisitorAction::Replay(room) => replay::open(session, room),
        VisitorAction::Tournament(code) => tournament::actions::open(session, code),
        VisitorAction::HostPages => servers::show_host_link(session),
    }
}

fn act_as_player(session: &mut Session, action: PlayerAction) {
    let is_offered_a_draw = session.table().is_some_and(|table| table.view().offered_seat().is_some());
    match action {
        PlayerAction::Play(Some(game)) => new_game::ask_way(session, game),
        PlayerAction::Play(None) => new_game::offer_games(session),
        PlayerAction::PlayFrom(game) => new_game::play_from(session, game),
        PlayerAction::PlayAtKeyboard => keyboard::play(session),
        PlayerAction::PlayComputer => new_game::play_computer(session),
        PlayerAction::Challenge(Some(alias)) => new_game::challenge(session, alias),
        PlayerAction::Challenge(None) | PlayerAction::Who => rooms::offer_rivals(session),
        PlayerAction::Accept(None) if is_offered_a_draw => orders::give(session, Order::AcceptDraw),
        PlayerAction::Decline(None) if is_offered_a_draw => orders::give(session, Order::DeclineDraw),
        PlayerAction::Accept(room) => rooms::accept(session, room),
        PlayerAction::Decline(room) => rooms::decline(session, room),
        PlayerAction::Join(Some(room)) => rooms::join(session, room),
        PlayerAction::Join(None) => session.ask_argument(Command::Join, phrase!(ask_room)),
        PlayerAction::Rematch => rooms::rematch(session),
        PlayerAction::Games => rooms::offer_own(session),
        PlayerAction::Mute(Some(alias)) => orders::mute(session, alias, true),
        PlayerAction::Mute(None) => session.ask_argument(Command::Mute, phrase!(ask_player)),
        PlayerAction::Unmute(Some(alias)) => orders::mute(session, alias, false),
        PlayerAction::Unmute(None) => session.ask_argument(Command::Unmute, phrase!(ask_player)),
        PlayerAction::OwnProfile => {
            sheet::show_profile(session, session.alias().map_or_default(String::from), 0)
        }
        PlayerAction::AddDevice => servers::add_device(session),
        PlayerAction::OwnProgress => {
            sheet::progress::show(session, session.alias().map_or_default(String::from))
        }
        PlayerAction::Review(room) => analysis::engine::review(session, room),
        PlayerAction::Engine => analysis::engine::toggle(session),
        PlayerAction::Retry(ply) => retrying::retry(session, ply),
        PlayerAction::Table(TableAction::Bots(level)) if matches!(session.place, Place::Tournament(_)) => {
            tournament::actions::add_level(session, level)
        }
        PlayerAction::Table(action) => orders::act(session, action),
        PlayerAction::Organise => organising::organise(session),
        PlayerAction::Tournament(action) => tournament::actions::act(session, action),
    }
}
