//! Opening the analysis board: on a position, on a room's game, or on whatever is on screen.

use super::{Workbench, engine};
use crate::action::{Command, RoomName};
use crate::pages::{Place, View, replay};
use crate::session::{Session, requests};
use protocol::analysis::Analysis;
use protocol::game::{AnyGame, Game, Options};
use protocol::replicado::{Position, Replicado};
use protocol::words::{Key, Phrase};
use protocol::{phrase, record::Record, room_code::RoomCode};

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Position(Position),
    Room(RoomCode),
}

impl Subject {
    pub fn read(typed: &str) -> Result<Self, Phrase> {
        typed.parse().map(Self::Room).or_else(|_| typed.parse().map(Self::Position))
    }
}

pub fn open(session: &mut Session, subject: Option<Subject>) {
    let language = session.settings.language;
    match (subject, session.view()) {
        (Some(Subject::Position(position)), _) => {
            open_position(session, Replicado::from_position(position, None))
        }
        (Some(Subject::Room(_)), _) if session.whereabouts.server.is_none() => {
            session.complain(&phrase!(needs_a_server))
        }
        (Some(Subject::Room(code)), _) => {
            replay::fetch(session, Some(code.into()), Command::Analyse, |session, record, code| {
                open_game(session, &record, Some(code), record.steps.len());
            })
        }
        (None, View::Table(table)) => {
            let (record, code) = (table.record.clone(), table.code());
            open_game(session, &record, Some(code), record.steps.len());
        }
        (None, View::Replay(replay)) => open_game(session, &replay.record.clone(), replay.room, replay.ply),
        (None, View::Puzzle(solving)) => open_position(session, solving.start()),
        (None, view) => match view.page().scene().map(|scene| scene.game) {
            Some(AnyGame::Replicado(game)) if !matches!(view, View::Analysis(_)) => {
                open_position(session, game)
            }
            _ => show(
                session,
                Workbench::new(
                    Analysis::new(Replicado::new(&Options::new()), language),
                    None,
                    session.alias().is_some(),
                ),
            ),
        },
    }
}

pub(super) fn open_position(session: &mut Session, game: Replicado) {
    match game.position().possible() {
        Ok(_) => open_unless_live(session, Analysis::new(game, session.settings.language), None),
        Err(why) => session.complain(&why),
    }
}

fn open_game(session: &mut Session, record: &Record, room: Option<RoomCode>, ply: usize) {
    let mut board = match Analysis::of(record) {
        Ok(board) => board,
        Err(why) => return session.complain(&why),
    };
    if record.result.is_none() && room.is_some() {
        return open_unless_live(session, board, room);
    }
    board.go(ply);
    show(session, Workbench::new(board, room, session.alias().is_some()));
}

/// The engine is asked first, since only the server knows whether this is the player's own live game.
fn open_unless_live(session: &mut Session, board: Analysis, room: Option<RoomCode>) {
    let (game, mut bench) = (board.game(), Workbench::new(board, room, session.alias().is_some()));
    if !bench.shows_engine {
        return show(session, bench);
    }
    session.try_call(requests::analyse(&game), move |session, reply| match reply {
        Err(refusal) if refusal.is(Key::position_is_live) => session.refused(&refusal),
        reply => {
            bench.best.extend(reply.map(|best| (game, best)));
            show(session, bench);
        }
    });
}

fn show(session: &mut Session, bench: Workbench) {
    session.go(Place::Analysis(Box::new(bench)));
    engine::consult(session);
}

/// Opens the finished game named, or else the one on screen, with the engine off.
pub(super) fn open_for_review(session: &mut Session, name: Option<RoomName>, then: fn(&mut Session)) {
    replay::fetch(session, name, Command::Review, move |session, record, code| match Analysis::of(&record) {
        Ok(_) if record.result.is_none() => session.complain(&phrase!(not_over)),
        Ok(board) => {
            show(session, Workbench::new(board, Some(code), false));
            then(session);
        }
        Err(why) => session.complain(&why),
    });
}
