//! What is done at a table: moves, resigning, draws, hints and chat.

use super::{Table, resigning};
use crate::action::{Action, Command, PlayerAction};
use crate::flows::{connection::link_for, rooms};
use crate::session::{MAIN, Session, Tone, Wait, requests};
use protocol::game::{Order, Seat, Shortcut};
use protocol::text::{excerpt, is_one_of};
use protocol::wire::{Code, RoomStatus};
use protocol::{phrase, player::Bot, room_code::RoomCode, words::Phrase};

const SPELLED_OUT: [(&[&str], Order); 2] =
    [(&["resign", "abandonar", "rendirse"], Order::Resign), (&["draw", "empate", "tablas"], Order::Draw)];

/// What a player can ask of the table on screen, besides an order.
#[derive(Clone, Debug, PartialEq)]
pub enum TableAction {
    Hint,
    Bots(Option<Bot>),
    Claim,
    /// Resigns for the player at this keyboard who has this alias.
    Resign(String),
    Say(Option<String>),
    /// `None` switches it the other way.
    AllowChat(Option<bool>),
}

impl Table {
    /// What `line` asks for while the game is not over.
    pub(super) fn read_order(&self, line: &str) -> Result<Action, Phrase> {
        let shortcut =
            |shortcut| self.game.shortcut(shortcut).filter(|_| self.is_our_turn()).map(Order::Move);
        if line.is_empty() {
            let order = shortcut(Shortcut::Enter).filter(|_| self.pending.is_none());
            return Ok(order.map_or(Action::Nothing, Action::Order));
        }
        if let Some((word, alias)) = line.split_once(char::is_whitespace)
            && (is_one_of(word, &["X"]) || is_one_of(word, SPELLED_OUT[0].0))
        {
            return Ok(PlayerAction::Table(TableAction::Resign(alias.trim().to_owned())).into());
        }
        let spelled = SPELLED_OUT.iter().find(|(words, _)| is_one_of(line, words)).map(|(_, order)| *order);
        let order = match Order::read(self.game.kind(), line).or_else(|why| spelled.ok_or(why)) {
            Ok(order) => order,
            Err(why) if line.contains(|c: char| c.is_ascii_digit()) => return Err(why),
            Err(_) => return Err(phrase!(neither_move_nor_command, text = excerpt(line))),
        };
        let is_offered = |maker: Option<Seat>| maker.is_some() && self.view().offered_seat().is_some();
        Ok(Action::Order(match order {
            Order::AcceptDraw => shortcut(Shortcut::Yes).unwrap_or(order),
            Order::DeclineDraw => shortcut(Shortcut::No).unwrap_or(order),
            // If the offer is gone by the time this arrives, it must not become a new one.
            Order::Draw if is_offered(self.state.draw_offer) => Order::AcceptDraw,
            Order::Undo if is_offered(self.state.undo_offer) => Order::AcceptDraw,
            Order::Draw | Order::Undo | Order::Resign | Order::Move(_) => order,
        }))
    }

    /// Whether `line` is a move of the player's whose turn has not come.
    pub fn is_early(&self, line: &str) -> bool {
        let is_move = line.is_empty() || matches!(Order::read(self.game.kind(), line), Ok(Order::Move(_)));
        is_move && self.state.info.status != RoomStatus::Over && self.seat().is_some() && !self.is_our_turn()
    }

    /// Whose order it is, of those at this keyboard.
    fn author(&self, order: Order) -> Option<Seat> {
        let answerer =
            self.view().offered_seat().filter(|_| matches!(order, Order::AcceptDraw | Order::DeclineDraw));
        // At one keyboard, it is the move just made that goes back.
        let last_mover = self.state.turn.filter(|_| order == Order::Undo).map(|turn| turn ^ 1);
        let mut seats =
            answerer.into_iter().chain(last_mover).chain(self.state.turn).chain(self.view().seats());
        seats.find(|&seat| self.view().is_ours(seat)).or(self.seat())
    }
}

pub fn give(session: &mut Session, order: Order) {
    let Some(table) = session.table() else { return session.complain(&phrase!(needs_a_table)) };
    let Some(seat) = table.author(order) else { return session.complain(&phrase!(only_watching)) };
    let (code, ply, alias) = (table.code(), table.state.ply, table.view().name(seat).to_owned());
    if order == Order::Resign && table.state.info.status == RoomStatus::Waiting {
        rooms::decline(session, Some(code.into()));
    } else if order == Order::Resign {
        resigning::ask(session, alias);
    } else if let Some(pending) = table.pending {
        session.complain(&phrase!(still_sending, order = pending));
    } else {
        play(session, code, &alias, order, ply);
    }
}

/// With its ply, a move can be sent again after a lost link and still be played only once.
pub(super) fn play(session: &mut Session, code: RoomCode, alias: &str, order: Order, ply: u32) {
    let Some(table) = session.tables.get_mut(code) else { return };
    table.pending = Some(order);
    let request = requests::play(code, order, ply, table.state.takebacks);
    if session.links.is_reconnecting() {
        session.tell(&phrase!(sending, order = order));
    }
    let link = link_for(session, alias);
    session.calls.add(link, Wait::Scripts, request, move |session, reply| {
        let settle = move |session: &mut Session| {
            let Some(table) = session.tables.get_mut(code) else { return };
            table.pending = None;
            let was_played = table.state.moves.get(ply as usize) == Some(&order.to_string());
            match reply {
                Err(refusal) if was_played && matches!(refusal.code, Code::Stale | Code::GameOver) => {}
                Err(refusal) => session.refused(&refusal),
                Ok(()) => {}
            }
        };
        if link == MAIN { settle(session) } else { session.catch_up(Wait::Scripts, settle) }
    });
}

pub fn act(session: &mut Session, action: TableAction) {
    let Some(table) = session.table() else { return session.complain(&phrase!(needs_a_table)) };
    let code = table.code();
    let request = match action {
        TableAction::Hint => return ask_for_hint(session, code),
        TableAction::Bots(bot) => requests::fill(code, bot),
        TableAction::Resign(alias) => return resigning::in_the_name_of(session, &alias),
        TableAction::Claim => requests::claim(code),
        TableAction::Say(Some(text)) => requests::chat(code, text),
        TableAction::Say(None) => return session.ask_argument(Command::Say, phrase!(ask_chat)),
        TableAction::AllowChat(on) => requests::allow_chat(code, on.unwrap_or(table.state.chat_off)),
    };
    session.call_for(Wait::Scripts, request, |_, ()| {});
}

fn ask_for_hint(session: &mut Session, code: RoomCode) {
    session.call_for(Wait::Scripts, requests::hint(code), move |session, (hint, ply)| {
        if let Some(table) = session.tables.get_mut(code).filter(|table| table.state.ply == ply) {
            table.hint = Some(hint.clone());
            session.announce(Tone::Story, &phrase!(hint_is, notation = hint));
        }
    });
}

pub fn mute(session: &mut Session, alias: String, on: bool) {
    let done = if on { phrase!(muted, player = alias) } else { phrase!(unmuted, player = alias) };
    session.call(requests::mute(alias, on), move |session, ()| session.tell(&done));
}
