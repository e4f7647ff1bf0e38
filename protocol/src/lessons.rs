//! The tutorial: short lessons, each a real position and one move to find in it.

use crate::exercise::{Exercise, Goal, Stage, tell_own};
use crate::replicado::{Board, Colour, Move, Position, Replicado, Square};
use crate::{
    phrase,
    words::{Phrase, Word},
};

/// ```
/// use replicado_protocol::lessons::LESSONS;
///
/// let lesson = &LESSONS[0];
/// assert!(lesson.judge(lesson.solution).solved);
/// assert!(!lesson.judge("1 A1 S 1 A1").solved);
/// ```
#[derive(Debug)]
pub struct Lesson {
    /// Its name in addresses.
    pub name: &'static str,
    /// One move that solves it, to show to a learner who asks. There may be others.
    pub solution: &'static str,
    learner: Colour,
    goal: Goal,
    /// Whether it is the last move of a game of Por turnos.
    counts_columns: bool,
    /// The upper board is on the left.
    picture: [&'static str; 5],
    texts: Texts,
}

#[derive(Debug)]
struct Texts {
    title: Word,
    explanation: Word,
    task: Word,
    missed: Word,
    solved: Word,
}

/// What came of a try. After one that does not solve it, the lesson starts again from its position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub solved: bool,
    /// The move and the game after it, if it was legal.
    pub played: Option<(Move, Replicado)>,
    /// What the move did and what to learn from it, or why it could not be played.
    pub phrases: Vec<Phrase>,
}

#[rustfmt::skip]
pub static LESSONS: [Lesson; 7] = [
    Lesson { name: "prepare", solution: "1 A1 SE 2 A3", learner: Colour::Red, goal: Goal::Reach(Board::Upper, 2, 2), counts_columns: false, picture: [
        "RRRRR  RRRRR",
        ".....  .....",
        ".....  .....",
        ".....  .....",
        "AAAAA  AAAAA",
    ], texts: Texts {
        title: Word::lesson_prepare_title, explanation: Word::lesson_prepare_explanation,
        task: Word::lesson_prepare_task, missed: Word::lesson_prepare_missed, solved: Word::lesson_prepare_solved,
    }},
    Lesson { name: "replicate", solution: "1 A5 S 3 A2", learner: Colour::Red, goal: Goal::Reach(Board::Lower, 3, 1), counts_columns: false, picture: [
        "R...R  .R...",
        "A....  .....",
        "A..R.  .....",
        ".....  .....",
        "..A..  ...AA",
    ], texts: Texts {
        title: Word::lesson_replicate_title, explanation: Word::lesson_replicate_explanation,
        task: Word::lesson_replicate_task, missed: Word::lesson_replicate_missed, solved: Word::lesson_replicate_solved,
    }},
    Lesson { name: "push", solution: "1 B2 E 2 C1", learner: Colour::Red, goal: Goal::Push, counts_columns: false, picture: [
        ".....  .....",
        ".R...  .....",
        ".....  RA...",
        ".....  .....",
        "A..A.  ....A",
    ], texts: Texts {
        title: Word::lesson_push_title, explanation: Word::lesson_push_explanation,
        task: Word::lesson_push_task, missed: Word::lesson_push_missed, solved: Word::lesson_push_solved,
    }},
    Lesson { name: "push_off", solution: "1 B1 E 3 C2", learner: Colour::Red, goal: Goal::PushOff, counts_columns: false, picture: [
        ".....  .....",
        "R....  .....",
        ".....  .R.A.",
        ".....  .....",
        ".A.A.  ....A",
    ], texts: Texts {
        title: Word::lesson_push_off_title, explanation: Word::lesson_push_off_explanation,
        task: Word::lesson_push_off_task, missed: Word::lesson_push_off_missed, solved: Word::lesson_push_off_solved,
    }},
    Lesson { name: "two_in_line", solution: "1 A1 S 4 A5", learner: Colour::Red, goal: Goal::PushOff, counts_columns: false, picture: [
        "R....  ....R",
        ".....  .....",
        ".....  RAA.A",
        ".....  .....",
        ".A.A.  .....",
    ], texts: Texts {
        title: Word::lesson_two_in_line_title, explanation: Word::lesson_two_in_line_explanation,
        task: Word::lesson_two_in_line_task, missed: Word::lesson_two_in_line_missed, solved: Word::lesson_two_in_line_solved,
    }},
    Lesson { name: "no_pieces", solution: "2 A1 SE 3 B2", learner: Colour::Red, goal: Goal::Win(1), counts_columns: false, picture: [
        ".....  R.A..",
        ".R...  .....",
        ".....  .....",
        "...A.  .....",
        "R....  .A...",
    ], texts: Texts {
        title: Word::lesson_no_pieces_title, explanation: Word::lesson_no_pieces_explanation,
        task: Word::lesson_no_pieces_task, missed: Word::lesson_no_pieces_missed, solved: Word::lesson_no_pieces_solved,
    }},
    Lesson { name: "columns", solution: "1 E3 E 1 E3", learner: Colour::Blue, goal: Goal::Win(1), counts_columns: true, picture: [
        "RR...  R..R.",
        ".....  .....",
        ".....  .....",
        ".....  ..A..",
        "..A.A  ..A..",
    ], texts: Texts {
        title: Word::lesson_columns_title, explanation: Word::lesson_columns_explanation,
        task: Word::lesson_columns_task, missed: Word::lesson_columns_missed, solved: Word::lesson_columns_solved,
    }},
];

impl Lesson {
    /// The position to show, with the learner on turn.
    pub fn game(&self) -> Replicado {
        let position =
            Position::from_picture(&self.picture, self.learner).expect("a lesson draws two boards");
        Replicado::from_position(position, self.counts_columns.then_some(1))
    }

    pub fn title(&self) -> Phrase {
        self.texts.title.into()
    }

    /// The rule that the lesson teaches.
    pub fn explanation(&self) -> Phrase {
        self.texts.explanation.into()
    }

    /// What the learner is asked to do.
    pub fn task(&self) -> Phrase {
        self.texts.task.into()
    }

    /// Gives [`Lesson::solution`] away.
    pub fn hint(&self) -> Phrase {
        phrase!(lesson_solution, notation = self.solution)
    }

    /// The square that the task names, for a client to mark.
    pub fn target(&self) -> Option<(Board, Square)> {
        self.goal.target()
    }

    /// Tries a move as the learner typed it.
    pub fn judge(&self, typed: &str) -> Attempt {
        self.play(typed).unwrap_or_else(|why| Attempt { solved: false, played: None, phrases: vec![why] })
    }

    /// Whether `mv` is the solution's push off the board, but by too few squares.
    fn falls_short(&self, mv: Move) -> bool {
        let push = |mv: Move| Some((mv.board, mv.direction, self.game().position().check(mv).ok()?.push?));
        let (tried, solution) = (push(mv), self.solution.parse().ok().and_then(push));
        tried.zip(solution).is_some_and(|((board, way, push), (right_board, right_way, right_push))| {
            (board, way, push.from) == (right_board, right_way, right_push.from) && right_push.to.is_none()
        })
    }

    fn play(&self, typed: &str) -> Result<Attempt, Phrase> {
        let (game, mv) = (self.game(), typed.parse()?);
        let exercise = Exercise { game, goal: self.goal, lines: Vec::new() };
        let (solved, after) = (exercise.attempt(&[mv])?.stage == Stage::Solved, game.after(mv));
        let mut phrases = tell_own(&game, mv);
        if self.counts_columns {
            let [red, blue] = after.position().columns_held();
            phrases.push(phrase!(lesson_columns_counted, red = red, blue = blue));
        }
        let verdict = match solved {
            true => self.texts.solved,
            false if self.falls_short(mv) => Word::lesson_not_far_enough,
            false => self.texts.missed,
        };
        phrases.push(verdict.into());
        Ok(Attempt { solved, played: Some((mv, after)), phrases })
    }
}
