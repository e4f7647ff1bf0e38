//! Solving a puzzle. A try is judged here, at once; the server hears of the first result, and rates it.

use super::{Front, Key, Page, Place, Scene};
use crate::action::{Action, Command, VisitorAction};
use crate::session::{Output, Session, Tone, Wait, requests};
use protocol::exercise::{Attempt, Exercise, Stage};
use protocol::game::{AnyGame, AnyMove, Step};
use protocol::puzzles::{Hint, Wanted};
use protocol::replicado::{Move, Replicado};
use protocol::wire::Posed;
use protocol::{phrase, words::Phrase};

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleAction {
    Try(Move),
    Hint,
}

pub struct Solving {
    posed: Posed,
    /// What led here, and so what `next` asks for.
    wanted: Wanted,
    exercise: Exercise,
    attempt: Attempt,
    /// The help taken with the move that is due.
    hint: Option<Hint>,
    /// Once there is a first result, whether it was right.
    result: Option<bool>,
}

impl Solving {
    pub fn start(&self) -> Replicado {
        self.exercise.game
    }

    pub fn is_solved(&self) -> bool {
        self.attempt.stage == Stage::Solved
    }

    /// What came of the last try, what to do now, and how the solver stands.
    pub fn story(&self, session: &Session) -> Vec<(Tone, Phrase)> {
        let (puzzle, attempt) = (&self.posed.puzzle, &self.attempt);
        let tone = if let Stage::Missed { .. } = attempt.stage { Tone::Problem } else { Tone::Plain };
        let mut story: Vec<_> = puzzle.verdict(attempt).into_iter().map(|told| (tone, told)).collect();
        let mut facts = Vec::new();
        if self.is_solved() {
            story.push((Tone::Urgent, phrase!(puzzle_go_on)));
            facts.extend(puzzle.about(session.settings.language));
        } else {
            story.push((Tone::Urgent, puzzle.task(attempt.moves.len())));
            facts.extend(self.hint.zip(attempt.way_on()).map(|(hint, mv)| hint.tell(mv)));
        }
        if let Some(solver) = self.posed.solver.filter(|_| attempt.last.is_none() && self.result.is_none()) {
            facts.extend([solver.describe()].into_iter().chain(solver.mistakes_left()));
        }
        facts.extend(self.link(session));
        story.extend(facts.into_iter().map(|told| (Tone::Plain, told)));
        story
    }

    /// Where a browser finds the daily puzzle, if others can reach this server.
    fn link(&self, session: &Session) -> Option<Phrase> {
        let server = session.whereabouts.server.as_ref().filter(|_| self.posed.daily)?;
        let guests = server.local.is_none().then(|| server.address.invitation(None));
        let site = server.invitation.clone().or(guests)?.url;
        Some(phrase!(puzzle_link, link = format!("{site}puzzles/{}", self.posed.puzzle.id)))
    }
}

impl Front for Solving {
    fn keys(&self) -> Vec<(Key, Phrase)> {
        vec![(Key::Escape, phrase!(word_menu))]
    }

    fn offers(&self, _: &Session) -> Vec<Command> {
        let hint = (!self.is_solved()).then_some(Command::Hint);
        let analyse = self.result.map(|_| Command::Analyse);
        hint.into_iter().chain(analyse).chain([Command::Next, Command::Help, Command::Menu]).collect()
    }

    fn turn(&self, step: isize) -> Option<Action> {
        let wanted = if self.wanted == Wanted::Mistakes { Wanted::Mistakes } else { Wanted::Next };
        (step > 0).then(|| VisitorAction::Puzzle(wanted).into())
    }
}

impl Page for Solving {
    fn heading(&self, session: &Session) -> String {
        session.say(&self.posed.puzzle.title(self.posed.daily))
    }

    fn read(&self, line: &str, _: &Session) -> Result<Action, Phrase> {
        match (self.is_solved(), line) {
            (true, "") => Ok(Action::Turn(1)),
            (true, _) => Err(phrase!(puzzle_go_on)),
            (false, "") => Ok(Action::Board),
            (false, _) => line.parse().map(|mv| self.pick(mv)),
        }
    }

    fn scene(&self) -> Option<Scene> {
        let step = |mv| Step { mv: AnyMove::Replicado(mv), drawn: None };
        let last = self.attempt.last.map(|(before, mv)| (AnyGame::Replicado(before), step(mv)));
        Some(Scene {
            awaits_move: !self.is_solved(),
            viewer: self.exercise.solver().seat(),
            goal: self.hint.and(self.attempt.way_on()).map(Hint::piece),
            ..Scene::new(AnyGame::Replicado(self.attempt.game), last)
        })
    }

    fn pick(&self, mv: Move) -> Action {
        Action::Puzzle(PuzzleAction::Try(mv))
    }

    fn hint(&self) -> Action {
        Action::Puzzle(PuzzleAction::Hint)
    }
}

pub fn open(session: &mut Session, wanted: Wanted) {
    let (after, near) = match &session.place {
        Place::Puzzle(left) => (Some(left.posed.puzzle.id), left.posed.puzzle.rating_to_follow(left.result)),
        _ => (None, None),
    };
    session.call(requests::puzzle(wanted, after, near), move |session, posed| {
        let exercise = posed.puzzle.exercise();
        let solving =
            Solving { posed, wanted, attempt: exercise.begin(), exercise, hint: None, result: None };
        session.go(Place::Puzzle(Box::new(solving)));
    });
}

pub fn act(session: &mut Session, action: PuzzleAction) {
    let Place::Puzzle(solving) = &mut session.place else { return };
    if solving.is_solved() {
        return session.tell(&phrase!(puzzle_go_on));
    }
    match action {
        PuzzleAction::Hint => solving.hint = Some(solving.hint.map_or(Hint::Piece, |_| Hint::Move)),
        PuzzleAction::Try(mv) => match solving.exercise.play(&solving.attempt, mv) {
            Err(why) => return session.complain(&why),
            Ok(attempt) => {
                solving.hint.take_if(|_| attempt.moves != solving.attempt.moves);
                solving.attempt = attempt;
            }
        },
    }
    if solving.result.is_none() && (solving.attempt.stage != Stage::Open || solving.hint.is_some()) {
        solving.result = Some(solving.is_solved());
        let request = requests::solve(solving.posed.puzzle.id, &solving.attempt.tries());
        session.call_for(Wait::Scripts, request, |session, tried| {
            session.tell(&tried.consequence());
            tried
                .solver
                .iter()
                .filter(|_| tried.change.is_some())
                .for_each(|it| session.tell(&it.describe()));
        });
    }
    session.show(Output::Page);
}
