//! An exercise is a position and a goal to reach in it. Lessons, puzzles and a player's own mistakes are all
//! judged here, the same in the terminal and on the server.

mod goal;
pub mod proof;

pub use goal::Goal;

use crate::replicado::{Colour, Move, Replicado};
use crate::{game::Game, phrase, words::Phrase};

/// ```
/// use replicado_protocol::{exercise::Stage, puzzles};
///
/// let puzzle = &puzzles::all()[700];
/// let own_moves: Vec<_> = puzzle.solution.iter().copied().step_by(2).collect();
/// assert_eq!(puzzle.exercise().attempt(&own_moves).unwrap().stage, Stage::Solved);
/// ```
#[derive(Clone, Debug)]
pub struct Exercise {
    /// With the solver on turn.
    pub game: Replicado,
    pub goal: Goal,
    /// The solutions that the rules cannot tell at a glance: the solver's moves, with the reply between each two.
    pub lines: Vec<Vec<Move>>,
}

/// How far a solver has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub stage: Stage,
    /// The solver's moves that were right.
    pub moves: Vec<Move>,
    /// The same with their replies.
    pub line: Vec<Move>,
    /// The game after that line.
    pub game: Replicado,
    /// The move that led to `game`, with the game before it.
    pub last: Option<(Replicado, Move)>,
    /// What is left of each line that fits the moves so far.
    lines: Vec<Vec<Move>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A move is due.
    Open,
    Solved,
    /// The last try lets the goal slip. It is not kept, so the solver can try another.
    Missed {
        tried: Move,
        refutation: Option<Move>,
    },
}

impl Exercise {
    pub fn solver(&self) -> Colour {
        self.game.position().turn()
    }

    pub fn begin(&self) -> Attempt {
        Attempt {
            stage: Stage::Open,
            moves: Vec::new(),
            line: Vec::new(),
            game: self.game,
            last: None,
            lines: self.lines.clone(),
        }
    }

    /// Where the solver's `moves` lead. It stops at a miss or at the goal, and fails on an illegal move.
    pub fn attempt(&self, moves: &[Move]) -> Result<Attempt, Phrase> {
        let mut attempt = self.begin();
        for &mv in moves {
            if attempt.stage == Stage::Open {
                attempt = self.play(&attempt, mv)?;
            }
        }
        Ok(attempt)
    }

    /// Tries one more move. Any that reaches the same position as a solution is as good as it.
    pub fn play(&self, so_far: &Attempt, mv: Move) -> Result<Attempt, Phrase> {
        let game = so_far.game;
        game.check(mv)?;
        let after = game.after(mv);
        let fits = |line: &&Vec<Move>| line.first().is_some_and(|&first| game.after(first) == after);
        let lines: Vec<_> = so_far.lines.iter().filter(fits).collect();
        let is_met = self.goal.is_met(&self.game, &game, mv);
        if !is_met && lines.is_empty() {
            let refutation = self.goal.refutation(&self.game, &after, so_far.moves.len() + 1);
            return Ok(Attempt { stage: Stage::Missed { tried: mv, refutation }, ..so_far.clone() });
        }
        let moves = [&so_far.moves[..], &[mv]].concat();
        Ok(match lines.first().and_then(|line| line.get(1)).filter(|_| !is_met) {
            Some(&reply) => {
                after.check(reply)?;
                let lines = lines.iter().filter_map(|line| Some(line.get(2..)?.to_vec())).collect();
                Attempt {
                    stage: Stage::Open,
                    moves,
                    line: [&so_far.line[..], &[mv, reply]].concat(),
                    game: after.after(reply),
                    last: Some((after, reply)),
                    lines,
                }
            }
            None => Attempt {
                stage: Stage::Solved,
                moves,
                line: [&so_far.line[..], &[mv]].concat(),
                game: after,
                last: Some((game, mv)),
                lines: Vec::new(),
            },
        })
    }
}

impl Attempt {
    /// The solver's right moves, and then the one that missed.
    pub fn tries(&self) -> Vec<Move> {
        let missed = if let Stage::Missed { tried, .. } = self.stage { Some(tried) } else { None };
        self.moves.iter().copied().chain(missed).collect()
    }

    /// A right move from here.
    pub fn way_on(&self) -> Option<Move> {
        self.lines.first()?.first().copied()
    }
}

/// What the solver's move did, told to them as "you".
pub fn tell_own(game: &Replicado, mv: Move) -> Vec<Phrase> {
    let Ok(effect) = game.position().check(mv) else { return Vec::new() };
    let moved = phrase!(
        lesson_moved,
        board = mv.board,
        from = mv.preparation,
        to = effect.preparation_to,
        other = mv.board.other(),
        replica_from = mv.replica,
        replica_to = effect.replica_to
    );
    let pushed = game.narrate(mv, None, &[String::new(), String::new()]).into_iter().skip(1);
    [moved].into_iter().chain(pushed).collect()
}
