//! What a typed line means: an answer, a command, a choice of the menu or a move.

use super::calls::Wait;
use super::{Command, Dialog, Output, Page, Session, Typing};
use protocol::game::Order;
use protocol::text::{excerpt, is_one_of};
use protocol::{phrase, wire::RoomStatus};

/// Far above any move, name, address or chat line, and far below what a server would hang up on.
const LONGEST_LINE: usize = 2000;

fn trimmed(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

fn is_cancel(line: &str) -> bool {
    is_one_of(line.trim_start_matches('/'), &["cancel", "cancelar"])
}

impl Dialog {
    /// Whether `line` is meant as `command` rather than as the answer. Among text a command needs its
    /// slash, but for the few that a person who is lost would try.
    fn gives_way(&self, line: &str, command: Command, is_interactive: bool) -> bool {
        let is_lost = is_interactive && matches!(command, Command::Help | Command::Menu | Command::Quit);
        self.typing == Typing::Nothing || line.starts_with('/') || is_lost
    }
}

impl Session {
    /// Whether `line` can be read now. One that cannot is offered again after each update.
    pub fn is_ready_for(&self, line: &str) -> bool {
        let line = trimmed(line);
        if self.settings.is_interactive {
            return self.is_reconnecting()
                || self.connecting.is_none() && !self.calls.any_awaited_by(Wait::Everyone);
        }
        // A script cannot see the screen, so its moves wait for their turn.
        let is_early = self.dialog.is_none()
            && self.table().is_some_and(|table| {
                let is_move = match Order::read(table.state.info.game, line) {
                    Ok(order) => matches!(order, Order::Move(_)),
                    Err(_) => line.is_empty(),
                };
                is_move
                    && table.state.info.status != RoomStatus::Over
                    && table.seat().is_some()
                    && !table.is_our_turn()
            });
        self.is_settled() && !is_early
    }

    /// Whether `line` asks to leave, which a person never has to wait for.
    pub fn is_way_out(&self, line: &str) -> bool {
        let (line, is_connecting) = (trimmed(line), self.connecting.is_some());
        self.dialog.is_none()
            && (matches!(Command::read(line), Some((Command::Quit, _))) || is_connecting && is_cancel(line))
    }

    /// Whether all that was typed has had its answer.
    pub fn is_settled(&self) -> bool {
        self.connecting.is_none() && !self.calls.any_awaited_by(Wait::Scripts)
    }

    pub(super) fn read_line(&mut self, typed: &str) {
        if typed.chars().count() > LONGEST_LINE {
            return self.complain(&phrase!("line_too_long", max = LONGEST_LINE));
        }
        self.lobby.hurry();
        let line = trimmed(typed);
        let command = Command::read(line);
        let is_interactive = self.settings.is_interactive;
        let is_waiting = self.table().is_some_and(|table| table.state.info.status == RoomStatus::Waiting);
        match (self.dialog.take(), command) {
            (Some(dialog), _) if dialog.typing == Typing::Secret => self.answer(dialog, typed),
            (Some(_), _) if is_cancel(line) => self.show(Output::Page),
            (Some(dialog), _)
                if !command.is_some_and(|(it, _)| dialog.gives_way(line, it, is_interactive)) =>
            {
                self.answer(dialog, line)
            }
            (_, Some((command, argument))) => self.run(command, argument),
            _ if is_cancel(line) && is_waiting && self.connecting.is_none() => self.read_order("X"),
            _ if is_cancel(line) => self.back(),
            _ if self.sheet.take().is_some() && line.is_empty() => self.show(Output::Page),
            _ => self.read_on_page(line),
        }
    }

    fn read_on_page(&mut self, line: &str) {
        let is_over = self.table().is_some_and(|table| table.state.result.is_some());
        match &self.page {
            Page::Table(_) if !is_over => self.read_order(line),
            Page::Replay(_) => self.read_in_replay(line),
            Page::Tutorial(_) => self.read_in_lesson(line),
            Page::Table(_) if line.is_empty() => {}
            // Only line mode shows the menu under a finished game.
            Page::Table(_) if self.settings.shows_lobby => self.complain(&phrase!("game_over_what_next")),
            Page::Home | Page::Table(_) => match self.menu_line(line) {
                Some(chosen) => self.read_line(&chosen),
                None if line.contains("://") => self.connect_typed(line),
                None if line.is_empty() => self.show(Output::Page),
                None if is_over => self.complain(&phrase!("game_over_what_next")),
                None => self.complain(&phrase!("not_in_the_menu", text = excerpt(line))),
            },
        }
    }

    fn run(&mut self, command: Command, argument: &str) {
        let (sheet, argument) = (self.sheet.take(), argument.to_owned());
        match command {
            Command::Help => self.show_help(),
            Command::Rules => self.show_rules(&argument),
            Command::Quit => self.quit(),
            Command::Menu if self.server.is_some() => self.go(Page::Home),
            Command::Menu => self.end(),
            Command::Board => self.show(Output::Page),
            Command::Moves => self.show_moves(&argument),
            Command::Next => self.turn_page(sheet, 1),
            Command::Previous => self.turn_page(sheet, -1),
            _ if self.server.is_none() => self.complain(&phrase!("needs_a_server")),

            Command::Tutorial => self.start_lesson(0),
            Command::Invite => self.invite(),
            Command::Connect => self.connect_typed(&argument),
            Command::Register => self.register(|session| session.go(Page::Home)),
            Command::Login => self.switch_player(&argument),
            Command::Ranking | Command::Ratings => self.show_ranking(sheet, command, &argument),
            Command::Rooms => self.pick_room(),
            Command::Watch => self.watch(&argument),
            Command::Replay => self.open_replay(&argument, |_| {}),
            Command::Hint if matches!(self.page, Page::Tutorial(_)) => self.give_solution(),
            Command::Logout | Command::Password if self.alias().is_none() => {
                self.complain(&phrase!("not_signed_in"))
            }
            Command::Accept | Command::Decline
                if argument.is_empty()
                    && self.table().is_some_and(|table| table.offered_seat().is_some()) =>
            {
                self.read_order(if command == Command::Accept { "yes" } else { "no" });
            }
            Command::Profile if !argument.is_empty() => self.show_profile(argument, 0),
            _ => self.signed_in(move |session| session.run_as_player(command, &argument)),
        }
    }

    fn run_as_player(&mut self, command: Command, argument: &str) {
        match command {
            Command::Play => self.pick_play(argument),
            Command::Challenge => self.challenge(argument),
            Command::Accept => self.accept(argument),
            Command::Decline => self.decline(argument),
            Command::Join => self.join(argument),
            Command::Games => self.pick_game(),
            Command::Who => self.pick_online(),
            Command::Mute | Command::Unmute => self.mute(argument, command == Command::Mute),
            Command::Profile => self.show_profile(self.alias().unwrap_or_default().to_owned(), 0),
            Command::Review => self.review(argument),
            Command::Retry => self.retry(argument),
            Command::Password => self.change_password(),
            Command::Logout => self.log_out(),
            _ => self.run_at_table(command, argument),
        }
    }

    /// The commands worth showing on the page in front.
    pub fn offers(&self) -> Vec<Command> {
        let mut offers = match (&self.sheet, &self.page) {
            (Some(sheet), _) => return sheet.offers(),
            (None, Page::Home) => return vec![Command::Help],
            (None, Page::Table(_)) => self.table().map_or_default(|table| table.offers(self.now)),
            (None, Page::Replay(replay)) => replay.offers(),
            (None, Page::Tutorial(_)) => vec![Command::Hint, Command::Next, Command::Previous],
        };
        offers.extend([Command::Help, Command::Menu]);
        offers
    }
}
