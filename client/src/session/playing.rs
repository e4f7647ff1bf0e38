//! What is typed at a table: moves, resigning, draws, chat and rematches.

use super::calls::Wait;
use super::links::MAIN;
use super::{Command, Note, Session, Table};
use protocol::game::{Order, Seat, Shortcut};
use protocol::text::{excerpt, is_one_of};
use protocol::wire::{Code, Play, Reply, Request, RoomStatus};
use protocol::{phrase, player::Bot, room_code::RoomCode, words::Phrase};

const SPELLED_OUT: [(&[&str], Order); 2] =
    [(&["resign", "abandonar", "rendirse"], Order::Resign), (&["draw", "empate", "tablas"], Order::Draw)];

impl Table {
    /// What `line` asks for here; `None` for a stray Enter.
    fn read(&self, line: &str) -> Result<Option<Order>, Phrase> {
        let shortcut =
            |shortcut| self.game.shortcut(shortcut).filter(|_| self.is_our_turn()).map(Order::Move);
        if line.is_empty() {
            return Ok(shortcut(Shortcut::Enter));
        }
        let spelled = SPELLED_OUT.iter().find(|(words, _)| is_one_of(line, words)).map(|(_, order)| *order);
        Ok(Some(match Order::read(self.game.kind(), line).or_else(|why| spelled.ok_or(why))? {
            Order::AcceptDraw => shortcut(Shortcut::Yes).unwrap_or(Order::AcceptDraw),
            Order::DeclineDraw => shortcut(Shortcut::No).unwrap_or(Order::DeclineDraw),
            // If the offer is gone by the time this arrives, it must not become a new one.
            Order::Draw if self.offered_seat().is_some() => Order::AcceptDraw,
            order => order,
        }))
    }

    /// Whose order it is, of those at this keyboard.
    fn author(&self, order: Order) -> Option<Seat> {
        let answerer =
            self.offered_seat().filter(|_| matches!(order, Order::AcceptDraw | Order::DeclineDraw));
        let mut seats = answerer.into_iter().chain(self.state.turn).chain(self.seats());
        seats.find(|&seat| self.is_ours(seat)).or(self.seat())
    }
}

impl Session {
    /// What `table` waits for, in the player's language.
    pub fn status(&self, table: &Table) -> Vec<Note> {
        let status = table.status(self.now, |seat| self.seat_name(table.state.info.game, seat));
        status.iter().map(|(tone, told)| self.note(*tone, told)).collect()
    }

    pub(super) fn read_order(&mut self, line: &str) {
        let Some(table) = self.table() else { return };
        let order = match table.read(line) {
            Ok(Some(order)) => order,
            Ok(None) => return,
            Err(why) if line.contains(|c: char| c.is_ascii_digit()) => return self.complain(&why),
            Err(_) => return self.complain(&phrase!("neither_move_nor_command", text = excerpt(line))),
        };
        let (code, ply) = (table.code(), table.state.ply);
        let Some(seat) = table.author(order) else { return self.complain(&phrase!("only_watching")) };
        let alias = table.name(seat).to_owned();
        match (order, table.pending) {
            (Order::Resign, _) if table.state.info.status == RoomStatus::Waiting => {
                self.decline(&code.to_string())
            }
            (Order::Resign, _) => self.confirm(&phrase!("confirm_resign", player = alias), move |session| {
                session.play(code, &alias, order, ply);
            }),
            (_, Some(_)) if line.is_empty() => {}
            (_, Some(pending)) => self.complain(&phrase!("still_sending", order = pending)),
            (_, None) => self.play(code, &alias, order, ply),
        }
    }

    /// With its ply, a move can be sent again after a lost link and still be played only once.
    fn play(&mut self, code: RoomCode, alias: &str, order: Order, ply: u32) {
        self.table_mut(code).into_iter().for_each(|table| table.pending = Some(order));
        if self.is_reconnecting() {
            self.tell(&phrase!("sending", order = order));
        }
        let (link, play) =
            (self.link_for(alias), Play { room: code.to_string(), text: order.to_string(), ply: Some(ply) });
        self.try_call(link, Wait::Scripts, Request::Play(play), move |session, reply| {
            let settle = move |session: &mut Self| {
                let Some(table) = session.table_mut(code) else { return };
                table.pending = None;
                let was_played =
                    table.state.moves.get(ply as usize).is_some_and(|played| *played == order.to_string());
                match reply {
                    Err(refusal) if was_played && matches!(refusal.code, Code::Stale | Code::GameOver) => {}
                    Err(refusal) => session.refused(&refusal),
                    Ok(_) => {}
                }
            };
            if link == MAIN { settle(session) } else { session.catch_up(Wait::Scripts, settle) }
        });
    }

    pub(super) fn run_at_table(&mut self, command: Command, argument: &str) {
        let Some(table) = self.table() else {
            return match command {
                Command::Rematch => self.accept(""),
                _ => self.complain(&phrase!("needs_a_table")),
            };
        };
        let room = table.code().to_string();
        let request = match command {
            Command::Hint => return self.ask_for_hint(table.code()),
            Command::Rematch => {
                let keyboard = table.keyboard.clone();
                return self.call(Request::Rematch { room }, move |session, reply| {
                    session.seat_keyboard(reply, keyboard)
                });
            }
            Command::Say if argument.is_empty() => {
                return self.ask(
                    &phrase!("ask_chat"),
                    |typed| Ok(typed.to_owned()),
                    |session, text| session.run_at_table(Command::Say, &text),
                );
            }
            Command::Say => Request::Chat { room, text: argument.to_owned() },
            Command::Chat if argument.is_empty() => Request::AllowChat { room, on: table.state.chat_off },
            Command::Chat => match [Order::YES, &["on"], Order::NO, &["off"]]
                .iter()
                .position(|words| is_one_of(argument, words))
            {
                Some(place) => Request::AllowChat { room, on: place < 2 },
                None => return self.complain(&phrase!("chat_or_say")),
            },
            Command::Bots if argument.is_empty() => Request::Fill { room, bot: None },
            Command::Bots => match read_level(argument) {
                Ok(bot) => Request::Fill { room, bot: Some(bot) },
                Err(why) => return self.complain(&why),
            },
            _ => Request::Claim { room },
        };
        self.send(MAIN, request);
    }

    pub(super) fn mute(&mut self, alias: &str, on: bool) {
        let mute = move |session: &mut Self, alias: String| {
            let done = if on { phrase!("muted") } else { phrase!("unmuted") }.with("player", &alias);
            session.call(Request::Mute { alias, on }, move |session, _: Reply| session.tell(&done));
        };
        self.given_or_asked(alias, &phrase!("ask_player"), mute);
    }
}

/// A bot by its level, `3`, or by its name, `bot:3`.
pub(super) fn read_level(typed: &str) -> Result<Bot, Phrase> {
    if Bot::is_meant_by(typed) { typed.parse() } else { format!("bot:{typed}").parse() }
}
