//! A room on screen, to play in or to watch.

pub mod held;
pub mod news;
pub mod orders;
mod resigning;
mod state;
mod status;

pub use held::Tables;
pub use orders::TableAction;
pub use state::Table;

use super::{Front, Key, Page, Place, Scene, home};
use crate::action::{Action, Command};
use crate::session::{Output, Session};
use protocol::game::{AnyMove, Order};
use protocol::table::Action as Allowed;
use protocol::wire::{RoomInfo, RoomStatus, SeatInfo, Snapshot};
use protocol::{phrase, replicado::Move, room_code::RoomCode, words::Phrase};

/// How much of its log is told on coming to a table.
const RECAP_NOTES: usize = 4;

/// Puts a room on screen.
pub fn open(session: &mut Session, state: &Snapshot) {
    let Some(table) = held::hold(session, state) else { return };
    let recap = table.log[table.log.len().saturating_sub(RECAP_NOTES)..].to_vec();
    if !session.is_showing(state.info.room) {
        recap.into_iter().for_each(|note| session.show(Output::Note(note)));
    }
    session.go(Place::Table(state.info.room));
}

/// The game and its options, with the clock if there is one.
pub fn describe_game(session: &Session, room: &RoomInfo) -> String {
    let clock = room.clock.map_or_default(|clock| format!(", {clock}"));
    session.say(&room.describe()) + &clock
}

/// Who is in a room besides the player, and what they play.
pub fn describe_room(session: &Session, room: &RoomInfo) -> String {
    let sitters = room.seats.iter().flatten().filter(|sitter| !session.identity.is(&sitter.alias));
    let mut others: Vec<_> = sitters.map(SeatInfo::label).collect();
    others.dedup();
    let game = describe_game(session, room);
    if others.is_empty() { game } else { format!("{} · {game}", others.join(" – ")) }
}

impl Table {
    pub fn awaits_player(&self) -> bool {
        self.view().awaits_viewer()
    }

    /// Only line mode has the menu under a finished game.
    pub fn offers_menu(&self, session: &Session) -> bool {
        self.state.result.is_some() && !session.settings.shows_lobby
    }
}

impl Front for Table {
    fn keys(&self) -> Vec<(Key, Phrase)> {
        let keys = [
            self.hint.is_some().then(|| (Key::Tab, phrase!(key_use_hint))),
            self.view().allows(Allowed::Resign).then(|| (Key::Letter('X'), phrase!(key_resign))),
            self.view().allows(Allowed::OfferDraw).then(|| (Key::Letter('E'), phrase!(key_draw))),
            Some((Key::Escape, phrase!(word_menu))),
        ];
        keys.into_iter().flatten().collect()
    }

    fn offers(&self, session: &Session) -> Vec<Command> {
        [self.commands(session.now), vec![Command::Help, Command::Menu]].concat()
    }
}

impl Page for Table {
    fn heading(&self, session: &Session) -> String {
        session.say(&phrase!(
            table_title,
            room = self.code(),
            game = describe_game(session, &self.state.info)
        ))
    }

    fn read(&self, line: &str, session: &Session) -> Result<Action, Phrase> {
        if self.state.result.is_none() {
            return self.read_order(line);
        } else if line.is_empty() {
            return Ok(Action::Nothing);
        }
        home::read_menu(line, session).unwrap_or_else(|| Err(phrase!(game_over_what_next)))
    }

    fn scene(&self) -> Option<Scene> {
        Some(Scene {
            turn: self.state.turn,
            viewer: self.seat().unwrap_or_default(),
            draft: self.pending.map_or_default(|order| order.to_string()),
            awaits_move: self.is_our_turn() && self.pending.is_none(),
            ..Scene::of(&self.record, self.record.steps.len())
        })
    }

    fn pick(&self, mv: Move) -> Action {
        Action::Order(Order::Move(AnyMove::Replicado(mv)))
    }

    fn cancel(&self) -> Action {
        if self.state.info.status == RoomStatus::Waiting {
            Action::Order(Order::Resign)
        } else {
            Action::Back
        }
    }

    fn room(&self) -> Option<RoomCode> {
        Some(self.code())
    }

    fn tournament(&self) -> Option<protocol::wire::TournamentCode> {
        self.state.tournament
    }

    /// All before the player's own last move.
    fn retry_ply(&self) -> usize {
        let is_own = |&ply: &usize| self.record.position(ply).status().turn() == self.seat();
        (0..self.record.steps.len()).rfind(is_own).unwrap_or_default()
    }
}
