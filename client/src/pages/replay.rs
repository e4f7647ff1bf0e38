//! Stepping through a game.

use super::{Arrow, Front, Key, Page, Place, Scene, table::held};
use crate::action::{Action, Command, RoomName};
use crate::session::{Output, Session, requests};
use protocol::{phrase, record::Record, room_code::RoomCode, wire::RoomRef, words::Phrase};

pub struct Replay {
    pub record: Record,
    /// `None` for a record read from a file.
    pub room: Option<RoomCode>,
    /// How many moves have been played on screen.
    pub ply: usize,
}

impl Replay {
    pub fn new(record: Record, room: Option<RoomCode>) -> Self {
        Self { record, room, ply: 0 }
    }

    /// The move that led to the position on screen, and at the end the result.
    pub fn story(&self) -> Vec<Phrase> {
        let result = self.record.result.as_ref().filter(|_| self.ply == self.record.steps.len());
        self.record
            .narrate(self.ply)
            .into_iter()
            .chain(result.map(|result| result.narrate(&self.record.players)))
            .collect()
    }
}

impl Front for Replay {
    fn keys(&self) -> Vec<(Key, Phrase)> {
        vec![
            (Key::LeftRight, phrase!(key_step)),
            (Key::UpDown, phrase!(key_ends)),
            (Key::Escape, phrase!(key_close)),
        ]
    }

    fn offers(&self, _: &Session) -> Vec<Command> {
        let mut offers = vec![Command::Next, Command::Previous];
        if self.record.start.kind().traits().bot_levels {
            offers.extend(self.room.into_iter().flat_map(|_| [Command::Review, Command::Retry]));
            offers.push(Command::Analyse);
        }
        offers.extend([Command::Help, Command::Menu]);
        offers
    }

    /// Sideways goes by moves, and up and down to either end.
    fn arrow(&self, (down, right): Arrow) -> Option<Action> {
        Some(match down {
            0 => Action::Turn(right as isize),
            1 => Action::GoToMove(self.record.steps.len()),
            _ => Action::GoToMove(0),
        })
    }

    fn turn(&self, step: isize) -> Option<Action> {
        Some(Action::GoToMove(self.ply.saturating_add_signed(step)))
    }
}

impl Page for Replay {
    fn heading(&self, session: &Session) -> String {
        let players = self.record.players.join(" – ");
        session.say(&phrase!(
            replay_title,
            players = players,
            ply = self.ply,
            total = self.record.steps.len()
        ))
    }

    fn read(&self, line: &str, _: &Session) -> Result<Action, Phrase> {
        if line.is_empty() {
            return Ok(Action::Turn(1));
        }
        line.parse().map(Action::GoToMove).map_err(|_| phrase!(replay_prompt))
    }

    fn scene(&self) -> Option<Scene> {
        Some(Scene::of(&self.record, self.ply))
    }

    fn room(&self) -> Option<RoomCode> {
        self.room
    }

    fn retry_ply(&self) -> usize {
        self.ply
    }
}

pub fn go_to_move(session: &mut Session, ply: usize) {
    if let Place::Replay(replay) = &mut session.place {
        replay.ply = ply.min(replay.record.steps.len());
        session.show(Output::Page);
    }
}

/// Opens the room named, or else the one on screen, at its first move.
pub fn open(session: &mut Session, name: Option<RoomName>) {
    fetch(session, name, Command::Replay, |session, record, code| {
        session.go(Place::Replay(Box::new(Replay::new(record, Some(code)))));
    });
}

/// Gets the game of the room named, or else of the one on screen, or else asks which for `command`.
pub(super) fn fetch(
    session: &mut Session,
    name: Option<RoomName>,
    command: Command,
    then: impl FnOnce(&mut Session, Record, RoomCode) + 'static,
) {
    let Some(name) = name.or_else(|| session.page().room().map(RoomName::from)) else {
        return session.ask_argument(command, phrase!(ask_replay));
    };
    session.call(requests::watch(RoomRef::code(name.text)), move |session, state| {
        // Held for a moment, so that it is let go of as any watched room is.
        let Some(record) = held::hold(session, &state).map(|table| table.record.clone()) else { return };
        then(session, record, state.info.room);
    });
}
