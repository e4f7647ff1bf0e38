//! Going through the lessons.

use super::{Front, Key, Page, Place, Scene};
use crate::action::{Action, Command, VisitorAction};
use crate::session::{Output, Session, Tone};
use protocol::game::{AnyGame, AnyMove, Step};
use protocol::lessons::{Attempt, LESSONS, Lesson};
use protocol::{phrase, replicado::Move, words::Phrase};

#[derive(Clone, Debug, PartialEq)]
pub enum LessonAction {
    Try(Move),
    /// Forgets the last try, and so tells the rule again.
    Restart,
    Hint,
}

pub struct Tutorial {
    /// From 0.
    number: usize,
    /// The last legal try.
    attempt: Option<Attempt>,
}

impl Tutorial {
    fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.number]
    }

    pub fn is_solved(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.solved)
    }

    /// The rule or what came of the last try, then what to do.
    pub fn story(&self) -> Vec<(Tone, Phrase)> {
        let notation = (self.lesson().name == LESSONS[0].name).then(|| phrase!(lesson_notation));
        let teaching = || [self.lesson().explanation()].into_iter().chain(notation).collect();
        let told = self.attempt.as_ref().map_or_else(teaching, |attempt| attempt.phrases.clone());
        let task = if self.is_solved() { phrase!(lesson_go_on) } else { self.lesson().task() };
        told.into_iter().map(|told| (Tone::Plain, told)).chain([(Tone::Urgent, task)]).collect()
    }
}

impl Front for Tutorial {
    fn keys(&self) -> Vec<(Key, Phrase)> {
        vec![(Key::Escape, phrase!(word_menu))]
    }

    fn offers(&self, _: &Session) -> Vec<Command> {
        vec![Command::Hint, Command::Next, Command::Previous, Command::Help, Command::Menu]
    }

    fn turn(&self, step: isize) -> Option<Action> {
        Some(VisitorAction::Tutorial { lesson: self.number.saturating_add_signed(step) }.into())
    }
}

impl Page for Tutorial {
    fn heading(&self, session: &Session) -> String {
        let (number, title) = (self.number + 1, session.say(&self.lesson().title()));
        session.say(&phrase!(lesson_heading, number = number, total = LESSONS.len(), title = title))
    }

    fn read(&self, line: &str, _: &Session) -> Result<Action, Phrase> {
        if self.is_solved() {
            Ok(Action::Turn(1))
        } else if line.is_empty() {
            Ok(Action::Lesson(LessonAction::Restart))
        } else {
            line.parse().map(|mv| self.pick(mv))
        }
    }

    /// The lesson's position, until it is solved.
    fn scene(&self) -> Option<Scene> {
        let start = AnyGame::Replicado(self.lesson().game());
        let solution =
            self.attempt.as_ref().filter(|attempt| attempt.solved).and_then(|attempt| attempt.played);
        Some(match solution {
            Some((mv, after)) => {
                let step = Step { mv: AnyMove::Replicado(mv), drawn: None };
                Scene::new(AnyGame::Replicado(after), Some((start, step)))
            }
            None => Scene { awaits_move: true, goal: self.lesson().target(), ..Scene::new(start, None) },
        })
    }

    fn pick(&self, mv: Move) -> Action {
        Action::Lesson(LessonAction::Try(mv))
    }

    fn hint(&self) -> Action {
        Action::Lesson(LessonAction::Hint)
    }
}

pub fn start(session: &mut Session, number: usize) {
    if number < LESSONS.len() {
        return session.go(Place::Tutorial(Tutorial { number, attempt: None }));
    }
    session.tell(&phrase!(tutorial_done));
    session.go(Place::Home);
}

pub fn act(session: &mut Session, action: LessonAction) {
    let Place::Tutorial(tutorial) = &mut session.place else { return };
    let lesson = tutorial.lesson();
    tutorial.attempt = match action {
        LessonAction::Hint => return session.tell(&lesson.hint()),
        LessonAction::Restart => None,
        LessonAction::Try(mv) => match lesson.judge(&mv.to_string()) {
            Attempt { played: None, phrases, .. } => {
                return phrases.iter().for_each(|why| session.complain(why));
            }
            attempt => Some(attempt),
        },
    };
    session.show(Output::Page);
}
