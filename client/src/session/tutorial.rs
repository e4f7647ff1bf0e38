//! Going through the lessons.

use super::{Output, Page, Session, Tone};
use protocol::lessons::{Attempt, LESSONS, Lesson};
use protocol::{phrase, replicado::Replicado, words::Phrase};

pub struct Tutorial {
    /// From 0.
    pub number: usize,
    /// The last legal try.
    pub attempt: Option<Attempt>,
}

impl Tutorial {
    pub fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.number]
    }

    pub fn is_solved(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.solved)
    }

    /// The position to show: the lesson's, until it is solved.
    pub fn game(&self) -> Replicado {
        let solution =
            self.attempt.as_ref().filter(|attempt| attempt.solved).and_then(|attempt| attempt.played);
        solution.map_or_else(|| self.lesson().game(), |(_, after)| after)
    }

    /// The rule or what came of the last try, then what to do.
    pub fn story(&self) -> Vec<(Tone, Phrase)> {
        let told = self
            .attempt
            .as_ref()
            .map_or_else(|| vec![self.lesson().explanation()], |attempt| attempt.phrases.clone());
        let task = if self.is_solved() { phrase!("lesson_go_on") } else { self.lesson().task() };
        told.into_iter().map(|told| (Tone::Plain, told)).chain([(Tone::Urgent, task)]).collect()
    }

    pub fn heading(&self, session: &Session) -> String {
        let title = session.say(&self.lesson().title());
        session.say(&phrase!(
            "lesson_heading",
            number = self.number + 1,
            total = LESSONS.len(),
            title = title
        ))
    }
}

impl Session {
    pub(super) fn start_lesson(&mut self, number: usize) {
        if number < LESSONS.len() {
            return self.go(Page::Tutorial(Tutorial { number, attempt: None }));
        }
        self.tell(&phrase!("tutorial_done"));
        self.go(Page::Home);
    }

    pub(super) fn read_in_lesson(&mut self, line: &str) {
        let Page::Tutorial(tutorial) = &mut self.page else { return };
        if tutorial.is_solved() {
            return self.turn_page(None, 1);
        }
        let attempt = Some(line).filter(|line| !line.is_empty()).map(|line| tutorial.lesson().judge(line));
        match attempt {
            Some(Attempt { played: None, phrases, .. }) => phrases.iter().for_each(|why| self.complain(why)),
            attempt => {
                tutorial.attempt = attempt;
                self.show(Output::Page);
            }
        }
    }

    pub(super) fn give_solution(&mut self) {
        if let Page::Tutorial(tutorial) = &self.page {
            self.tell(&tutorial.lesson().hint());
        }
    }
}
