//! Asking the server for the best moves of the position on show, and for the review of its game.

use super::{BoardAction, act, opening, showing};
use crate::action::RoomName;
use crate::pages::View;
use crate::session::{MAIN, Note, Output, Session, Tone, Wait, requests};
use protocol::{phrase, room_code::RoomCode};

/// A review tells of its progress in this many steps.
const PROGRESS_STEPS: usize = 4;

pub fn toggle(session: &mut Session) {
    let Some(bench) = showing(session) else { return session.complain(&phrase!(analysis_needed)) };
    bench.shows_engine = !bench.shows_engine;
    if !bench.shows_engine {
        return session.tell(&phrase!(analysis_engine_off));
    }
    session.show(Output::Page);
    consult(session);
}

/// Asks about one position at a time, so that stepping quickly queues no searches.
pub(super) fn consult(session: &mut Session) {
    let Some(bench) = showing(session) else { return };
    let game = bench.board.game();
    if !bench.shows_engine || bench.is_thinking || game.verdict().is_some() || bench.best.contains_key(&game)
    {
        return;
    }
    bench.is_thinking = true;
    session.calls.add(MAIN, Wait::Scripts, requests::analyse(&game), move |session, reply| {
        let Some(bench) = showing(session) else { return };
        bench.is_thinking = false;
        let refusal = reply.map(|best| bench.best.insert(game, best)).err();
        match refusal {
            _ if bench.board.game() != game => consult(session),
            Some(refusal) => session.refused(&refusal),
            None => tell_legend(session),
        }
    });
}

/// For line mode, which has printed the boards already.
fn tell_legend(session: &mut Session) {
    let View::Analysis(bench) = session.view() else { return };
    for (text, _) in bench.legend(session) {
        session.show(Output::Note(Note { tone: Tone::Story, text }));
    }
}

/// Reviews the game named, or else the one on screen. Once that is done, goes to its next turning point.
pub fn review(session: &mut Session, name: Option<RoomName>) {
    match (session.view(), &name) {
        (View::Analysis(bench), None) if bench.board.review().is_some() => {
            let first = bench.board.turning_points().first().map_or(bench.board.at(), |point| point.ply);
            act(session, BoardAction::Go(bench.board.next_turning_point(true).unwrap_or(first)));
        }
        (View::Analysis(bench), None) if bench.room.is_some() => ask_for_review(session),
        _ => opening::open_for_review(session, name, ask_for_review),
    }
}

fn ask_for_review(session: &mut Session) {
    let Some(bench) = showing(session) else { return };
    let (Some(code), None) = (bench.room, bench.progress) else { return };
    bench.progress = Some((0, 1));
    let seat = bench.board.names.clone().iter().position(|name| session.identity.is(name));
    session.calls.add(MAIN, Wait::Scripts, requests::review(code), move |session, reply| {
        let Some(bench) = showing(session).filter(|bench| bench.room == Some(code)) else { return };
        if bench.progress.take().is_none() {
            return;
        }
        bench.shows_engine &= reply.is_err();
        match reply.and_then(|review| Ok(bench.board.add_review(review, seat)?)) {
            Ok(()) => session.show(Output::Page),
            Err(refusal) => session.refused(&refusal),
        }
    });
}

pub fn hear_progress(session: &mut Session, code: RoomCode, done: usize, total: usize) {
    let Some(bench) = showing(session).filter(|bench| bench.room == Some(code)) else { return };
    let Some(progress) = &mut bench.progress else { return };
    let step = |done: usize| done.saturating_mul(PROGRESS_STEPS).checked_div(total);
    if step(std::mem::replace(progress, (done, total)).0) != step(done) {
        session.announce(Tone::Story, &phrase!(reviewing, done = done, total = total));
    }
}
