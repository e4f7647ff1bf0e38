//! Setting puzzles and judging tries. Anyone may ask; only a player's tries are kept.

use crate::accounts::not_signed_in;
use crate::live::thinker::{Purpose, Thinker};
use crate::model::PlayerId;
use crate::model::solving::{self, Rating};
use crate::settings::Config;
use crate::store::{Mistake, Store};
use protocol::exercise::{Exercise, Goal, Stage};
use protocol::puzzles::{self, Puzzle, PuzzleId, Wanted};
use protocol::replicado::{Move, Replicado};
use protocol::wire::{Code, Posed, Refusal, Solver, Tried};
use protocol::{phrase, room_code::RoomCode};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

/// About what it takes to find the moves that mend a mistake.
const MENDING_TIME: Duration = Duration::from_millis(300);
const DAY_SECONDS: u64 = 24 * 3600;

pub struct Puzzles {
    config: Arc<Config>,
    store: Arc<Store>,
    thinker: Arc<Thinker>,
}

/// What leads to the next puzzle.
#[derive(Clone, Copy, Default)]
pub struct Lead {
    /// The puzzle that is being left.
    pub after: Option<PuzzleId>,
    /// The rating to aim at for a visitor, who has none.
    pub near: Option<i32>,
}

fn todays() -> PuzzleId {
    puzzles::daily(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / DAY_SECONDS).id
}

fn shipped(number: u16) -> Result<&'static Puzzle, Refusal> {
    puzzles::numbered(number).map_err(|why| Code::NotFound.because(why))
}

impl Puzzles {
    pub fn new(config: Arc<Config>, store: Arc<Store>, thinker: Arc<Thinker>) -> Self {
        Self { config, store, thinker }
    }

    /// Which puzzle `wanted` means for this solver now.
    pub async fn choose(
        &self,
        player: Option<PlayerId>,
        wanted: Wanted,
        lead: Lead,
    ) -> Result<PuzzleId, Refusal> {
        match wanted {
            Wanted::This(id) => Ok(id),
            Wanted::Daily => Ok(todays()),
            Wanted::Mistakes => {
                let player = player.ok_or_else(not_signed_in)?;
                if let Some(id) = self.store.due_mistake(player, lead.after).await? {
                    return Ok(id);
                }
                Err(Code::NotFound.because(match self.store.solver(player).await?.mistakes {
                    0 => phrase!(no_mistakes),
                    count => phrase!(no_mistakes_due, count = count),
                }))
            }
            Wanted::Next => {
                // Mistakes take turns with the others, so that one can be skipped.
                if let Some(player) = player.filter(|_| !matches!(lead.after, Some(PuzzleId::Mistake { .. })))
                    && let Some(id) = self.store.due_mistake(player, None).await?
                {
                    return Ok(id);
                }
                self.one_that_fits(player, lead).await
            }
        }
    }

    async fn one_that_fits(&self, player: Option<PlayerId>, lead: Lead) -> Result<PuzzleId, Refusal> {
        let own = self.solver(player).await?.map(|solver| solver.rating).or(lead.near);
        let own = own.map_or(Rating::NEWCOMER.value, f64::from);
        let (ratings, tried) = self.store.tried_puzzles(player).await?;
        let pick = |may_repeat: bool| {
            let is_open = |(number, puzzle): &(u16, &Puzzle)| {
                Some(puzzle.id) != lead.after && (may_repeat || !tried.contains(number))
            };
            let rated = |(number, puzzle): (u16, &Puzzle)| {
                (puzzle.id, ratings.get(&number).copied().unwrap_or(Rating::as_shipped(puzzle).value))
            };
            solving::pick(
                (1..).zip(puzzles::all()).filter(is_open).map(rated).collect(),
                own,
                &mut rand::rng(),
            )
        };
        Ok(pick(false).or_else(|| pick(true)).unwrap_or_else(todays))
    }

    async fn solver(&self, player: Option<PlayerId>) -> Result<Option<Solver>, Refusal> {
        let Some(player) = player else { return Ok(None) };
        Ok(Some(self.store.solver(player).await?))
    }

    /// A puzzle with its solutions, so that a client can answer a try by itself.
    pub async fn pose(&self, player: Option<PlayerId>, id: PuzzleId) -> Result<Posed, Refusal> {
        let puzzle = match id {
            PuzzleId::Shipped(number) => {
                let puzzle = shipped(number)?;
                let rating = self.store.puzzle_rating(number).await?.map(Rating::rounded);
                Puzzle { rating: rating.or(puzzle.rating), ..puzzle.clone() }
            }
            PuzzleId::Mistake { room, ply } => {
                self.puzzle_of(id, &self.mistake(player, room, ply).await?).await?
            }
        };
        Ok(Posed { puzzle, daily: id == todays(), solver: self.solver(player).await? })
    }

    async fn mistake(&self, player: Option<PlayerId>, room: RoomCode, ply: u32) -> Result<Mistake, Refusal> {
        let mistake = self.store.mistake(player.ok_or_else(not_signed_in)?, room, ply).await?;
        mistake.ok_or_else(|| Code::NotFound.because(phrase!(no_such_mistake)))
    }

    async fn puzzle_of(&self, id: PuzzleId, mistake: &Mistake) -> Result<Puzzle, Refusal> {
        let &Mistake { player, position, plies_left, played, better, .. } = mistake;
        let game = Replicado::from_position(position, plies_left);
        let good = match mistake.good.clone() {
            Some(good) => good,
            None => {
                let search = move |_| engine::good_moves(&game, played, better);
                let good = self.thinker.think(player, Purpose::Hint, MENDING_TIME, search).await?;
                self.store.keep_good_moves(mistake, good.clone()).await?;
                good
            }
        };
        let exercise =
            Exercise { game, goal: Goal::Improve, lines: good.into_iter().map(|mv| vec![mv]).collect() };
        Ok(Puzzle { played: Some(played), ..Puzzle::new(id, exercise, plies_left) })
    }

    /// Judges the solver's own `moves`. Too few to solve the puzzle are a miss, and an illegal one is refused.
    pub async fn hand_in(
        &self,
        player: Option<PlayerId>,
        id: PuzzleId,
        moves: &[Move],
    ) -> Result<Tried, Refusal> {
        let judge = |puzzle: &Puzzle| {
            let attempt = puzzle.exercise().attempt(moves).map_err(|why| Code::IllegalMove.because(why))?;
            Ok::<_, Refusal>(attempt.stage == Stage::Solved)
        };
        let mut tried = Tried { puzzle: id, correct: false, change: None, returns: false, solver: None };
        match id {
            PuzzleId::Shipped(number) => {
                let puzzle = shipped(number)?;
                tried.correct = judge(puzzle)?;
                if let Some(player) = player {
                    tried.change = self
                        .store
                        .rate_try(player, number, Rating::as_shipped(puzzle), tried.correct)
                        .await?;
                }
            }
            PuzzleId::Mistake { room, ply } => {
                let mistake = self.mistake(player, room, ply).await?;
                tried.correct = judge(&self.puzzle_of(id, &mistake).await?)?;
                // Right after a miss the answer is still in view, so only a try that is due counts.
                tried.returns = mistake.due.is_some() && !(mistake.is_due() && tried.correct);
                if mistake.is_due() {
                    let wait = self.config.limits.mistake_return_seconds.seconds();
                    self.store.put_off_mistake(&mistake, tried.returns.then_some(wait)).await?;
                }
            }
        }
        Ok(Tried { solver: self.solver(player).await?, ..tried })
    }
}
