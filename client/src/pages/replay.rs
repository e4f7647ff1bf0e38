//! Stepping through a game, with the computer's review once that is asked for.

use super::{Arrow, Front, Key, Page, Place, Scene, table::held};
use crate::action::{Action, Command, RoomName};
use crate::session::{MAIN, Output, Session, Tone, Wait, requests};
use protocol::review::{Review, TurningPoint};
use protocol::table::move_number;
use protocol::{phrase, record::Record, room_code::RoomCode, wire::RoomRef, words::Phrase};

/// A review tells of its progress in this many steps.
const PROGRESS_STEPS: usize = 4;

pub struct Replay {
    pub record: Record,
    /// `None` for a record read from a file.
    pub room: Option<RoomCode>,
    /// How many moves have been played on screen.
    pub ply: usize,
    pub review: Option<Review>,
    /// While the review is being made: the positions done, and all of them.
    pub progress: Option<(usize, usize)>,
}

impl Replay {
    pub fn new(record: Record, room: Option<RoomCode>) -> Self {
        Self { record, room, ply: 0, review: None, progress: None }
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

    fn turning_points(&self) -> &[TurningPoint] {
        self.review.as_ref().map_or(&[], |review| &review.turning_points)
    }

    fn tell(&self, point: &TurningPoint) -> Phrase {
        let player = self.record.players.get(point.seat).cloned().unwrap_or_default();
        let TurningPoint { played, better, before, after, .. } = point;
        phrase!(
            turning_point,
            number = move_number(point.ply),
            player = player,
            played = played,
            better = better,
            before = before,
            after = after
        )
    }

    fn point_on_screen(&self) -> Option<&TurningPoint> {
        self.turning_points().iter().find(|point| point.ply == self.ply)
    }

    /// What the review found in the whole game.
    pub fn verdicts(&self) -> Vec<Phrase> {
        self.turning_points().iter().map(|point| self.tell(point)).chain(self.no_verdict()).collect()
    }

    /// What the review found in the position on screen.
    pub fn verdict(&self) -> Option<Phrase> {
        self.point_on_screen().map(|point| self.tell(point)).or_else(|| self.no_verdict())
    }

    fn no_verdict(&self) -> Option<Phrase> {
        self.review.as_ref()?.turning_points.is_empty().then(|| phrase!(no_turning_points))
    }
}

impl Front for Replay {
    fn keys(&self) -> Vec<(Key, Phrase)> {
        let stops =
            if self.turning_points().is_empty() { phrase!(key_ends) } else { phrase!(key_turning_points) };
        vec![(Key::LeftRight, phrase!(key_step)), (Key::UpDown, stops), (Key::Escape, phrase!(key_close))]
    }

    fn offers(&self, _: &Session) -> Vec<Command> {
        let mut offers = vec![Command::Next, Command::Previous];
        if self.room.is_some() && self.record.start.kind().traits().bot_levels {
            offers.extend((self.review.is_none() && self.progress.is_none()).then_some(Command::Review));
            offers.push(Command::Retry);
        }
        offers.extend([Command::Help, Command::Menu]);
        offers
    }

    /// Sideways goes by moves; up and down by turning points, and past them to either end.
    fn arrow(&self, (down, right): Arrow) -> Option<Action> {
        let stops = [0].into_iter().chain(self.turning_points().iter().map(|point| point.ply));
        let mut stops = stops.chain([self.record.steps.len()]);
        match down {
            0 => Some(Action::Turn(right as isize)),
            1 => stops.find(|&ply| ply > self.ply).map(Action::GoToMove),
            _ => stops.rfind(|&ply| ply < self.ply).map(Action::GoToMove),
        }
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
        let draft = self.point_on_screen().map_or_default(|point| point.better.to_string());
        Some(Scene { draft, ..Scene::of(&self.record, self.ply) })
    }

    fn room(&self) -> Option<RoomCode> {
        self.room
    }

    fn retry_ply(&self) -> usize {
        self.ply
    }
}

/// The replay on screen, if it is of this room.
fn showing(session: &mut Session, code: RoomCode) -> Option<&mut Replay> {
    let Place::Replay(replay) = &mut session.place else { return None };
    (replay.room == Some(code)).then_some(replay)
}

pub fn go_to_move(session: &mut Session, ply: usize) {
    if let Place::Replay(replay) = &mut session.place {
        replay.ply = ply.min(replay.record.steps.len());
        session.show(Output::Page);
    }
}

/// Opens the room named, or else the one on screen, at its first move.
pub fn open(session: &mut Session, name: Option<RoomName>) {
    fetch(session, name, Command::Replay, |_, _| {});
}

fn fetch(session: &mut Session, name: Option<RoomName>, command: Command, then: fn(&mut Session, RoomCode)) {
    let Some(name) = name.or_else(|| session.page().room().map(RoomName::from)) else {
        return session.ask_argument(command, phrase!(ask_replay));
    };
    session.call(requests::watch(RoomRef::code(name.text)), move |session, state| {
        // Held for a moment, so that it is let go of as any watched room is.
        let Some(record) = held::hold(session, &state).map(|table| table.record.clone()) else { return };
        session.go(Place::Replay(Box::new(Replay::new(record, Some(state.info.room)))));
        then(session, state.info.room);
    });
}

pub fn review(session: &mut Session, name: Option<RoomName>) {
    let on_screen = session.page().room().filter(|_| name.is_none());
    match (on_screen, session.table()) {
        (Some(code), None) => ask_for_review(session, code),
        (Some(_), Some(table)) if table.state.result.is_none() => session.complain(&phrase!(not_over)),
        _ => fetch(session, name, Command::Review, ask_for_review),
    }
}

fn ask_for_review(session: &mut Session, code: RoomCode) {
    if let Some(replay) = showing(session, code) {
        replay.progress = Some((0, replay.record.steps.len()));
    }
    session.calls.add(MAIN, Wait::Scripts, requests::review(code), move |session, reply| {
        let Some(replay) = showing(session, code) else { return };
        replay.progress = None;
        match reply {
            Ok(review) => {
                let first = review.turning_points.first().map_or(replay.ply, |point| point.ply);
                replay.review = Some(review);
                go_to_move(session, first);
            }
            Err(refusal) => session.refused(&refusal),
        }
    });
}

pub fn hear_progress(session: &mut Session, code: RoomCode, done: usize, total: usize) {
    let Some(replay) = showing(session, code) else { return };
    let step = |done: usize| done.saturating_mul(PROGRESS_STEPS).checked_div(total);
    if replay.progress.replace((done, total)).is_some_and(|(before, _)| step(before) != step(done)) {
        session.announce(Tone::Story, &phrase!(reviewing, done = done, total = total));
    }
}
