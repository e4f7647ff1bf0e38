//! What a solver is told, in every client.

use super::{Puzzle, PuzzleId};
use crate::exercise::{Attempt, Goal, Stage};
use crate::phrase;
use crate::replicado::{Board, Move, Replicado, Square};
use crate::words::{Language, Phrase};

/// A line of play, as it is printed.
pub fn write_moves(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(", ")
}

/// Help with the next move. Taking any counts as a miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The piece that makes the replica.
    Piece,
    Move,
}

impl Hint {
    pub fn piece(mv: Move) -> (Board, Square) {
        (mv.board.other(), mv.replica)
    }

    pub fn tell(self, mv: Move) -> Phrase {
        let (board, square) = Self::piece(mv);
        match self {
            Self::Piece => phrase!(puzzle_hint, board = board, square = square),
            Self::Move => phrase!(lesson_solution, notation = mv),
        }
    }
}

/// What the opponent's `reply` does, if it wins the game or a piece.
fn harm(game: &Replicado, reply: Move) -> Option<Phrase> {
    if game.after(reply).verdict().is_some_and(|(winner, _)| winner == Some(game.position().turn())) {
        return Some(phrase!(puzzle_reply_wins));
    }
    let push = game.position().check(reply).ok()?.push.filter(|push| push.to.is_none())?;
    Some(phrase!(puzzle_reply_removes, board = reply.board.other(), square = push.from))
}

impl Puzzle {
    pub fn title(&self, is_daily: bool) -> Phrase {
        match self.id {
            PuzzleId::Shipped(number) if is_daily => phrase!(puzzle_daily_title, number = number),
            PuzzleId::Shipped(number) => phrase!(puzzle_title, number = number),
            PuzzleId::Mistake { room, .. } => phrase!(puzzle_mistake_title, room = room),
        }
    }

    /// What is asked of a solver who has made `done` moves.
    pub fn task(&self, done: usize) -> Phrase {
        let colour = self.position.turn().letter();
        let left = |moves: u8| usize::from(moves).saturating_sub(done);
        match (self.goal, self.played) {
            (Goal::Win(moves), _) => phrase!(puzzle_win, colour = colour, moves = left(moves)),
            (Goal::WinPiece(moves), _) => phrase!(puzzle_win_piece, colour = colour, moves = left(moves)),
            (Goal::Defend(moves), _) => phrase!(puzzle_defend, colour = colour, moves = moves),
            (Goal::SavePiece, _) => phrase!(puzzle_save_piece, colour = colour),
            (_, Some(played)) => phrase!(puzzle_improve, colour = colour, notation = played),
            (_, None) => phrase!(puzzle_best, colour = colour),
        }
    }

    /// What came of the last try.
    pub fn verdict(&self, attempt: &Attempt) -> Vec<Phrase> {
        let colour = (!self.position.turn()).letter();
        match (attempt.stage, attempt.last) {
            (Stage::Open, None) => Vec::new(),
            (Stage::Open, Some((before, reply))) => {
                let answered = phrase!(puzzle_right, colour = colour, notation = reply);
                [answered].into_iter().chain(harm(&before, reply)).collect()
            }
            (Stage::Solved, _) => vec![phrase!(puzzle_solved)],
            (Stage::Missed { tried, refutation }, _) => {
                let after = attempt.game.after(tried);
                let answer =
                    refutation.map(|reply| phrase!(puzzle_refuted, colour = colour, notation = reply));
                let harm = refutation.and_then(|reply| harm(&after, reply));
                [Some(self.miss(&attempt.game, tried)), answer, harm].into_iter().flatten().collect()
            }
        }
    }

    fn miss(&self, game: &Replicado, tried: Move) -> Phrase {
        match self.goal {
            Goal::Win(_) => phrase!(puzzle_missed_win, notation = tried),
            Goal::WinPiece(_) => phrase!(puzzle_missed_piece, notation = tried),
            Goal::Defend(_) | Goal::SavePiece => phrase!(puzzle_missed_defence, notation = tried),
            _ if self.played.is_some_and(|played| game.after(played) == game.after(tried)) => {
                phrase!(puzzle_missed_again, notation = tried)
            }
            _ => phrase!(puzzle_missed_better, notation = tried),
        }
    }

    /// Its rating and themes, which would give it away before it is solved.
    pub fn about(&self, language: Language) -> Option<Phrase> {
        let themes: Vec<_> = self.themes.iter().map(|theme| language.word(theme.name())).collect();
        Some(phrase!(puzzle_about, rating = self.rating?, themes = themes.join(", ")))
    }
}
