//! The ratings of puzzles and of their solvers. A first try is a game of Glicko-2 between the two.

use protocol::puzzles::Puzzle;
use rand::{Rng, seq::IndexedRandom};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// How sure a puzzle's shipped rating is.
const PUZZLE_DEVIATION: f64 = 150.0;
const SETTLED_DEVIATION: f64 = 110.0;
/// Puzzles are set this much below the solver, who then solves a little more than half.
const EASIER_BY: f64 = 60.0;
/// The next puzzle is any of this many that fit best, so that neighbours in a class get different ones.
const SHORTLIST: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
}

impl Rating {
    /// Low, so that the first puzzles are a win in one.
    pub const NEWCOMER: Self = Self { value: 700.0, deviation: 350.0 };

    pub fn as_shipped(puzzle: &Puzzle) -> Self {
        Self { value: puzzle.rating.unwrap_or_default().into(), deviation: PUZZLE_DEVIATION }
    }

    pub fn rounded(self) -> i32 {
        self.value.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }

    /// This solver's rating and that of `puzzle`, after a first try.
    pub fn after(self, puzzle: Self, is_solved: bool) -> [Self; 2] {
        let [solver, puzzle] = [self, puzzle].map(|it| Glicko2Rating {
            rating: it.value,
            deviation: it.deviation,
            ..Glicko2Rating::new()
        });
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        <[_; 2]>::from(glicko2(&solver, &puzzle, &outcome, &Glicko2Config::new()))
            .map(|new| Self { value: new.rating, deviation: new.deviation })
    }
}

/// One of `puzzles`, each given with its rating, that suits a solver rated `solver`.
pub fn pick<T: Copy>(mut puzzles: Vec<(T, f64)>, solver: f64, chance: &mut impl Rng) -> Option<T> {
    let distance = |rating: f64| (rating - (solver - EASIER_BY)).abs();
    puzzles.sort_by(|(_, one), (_, other)| distance(*one).total_cmp(&distance(*other)));
    puzzles.truncate(SHORTLIST);
    puzzles.choose(chance).map(|(puzzle, _)| *puzzle)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

    #[test]
    fn a_steady_solver_is_soon_set_puzzles_that_they_solve_about_half_the_time() {
        let mut chance = ChaCha8Rng::seed_from_u64(0);
        let shipped: Vec<_> =
            protocol::puzzles::all().iter().map(Rating::as_shipped).map(|it| (it, it.value)).collect();
        for strength in [800.0, 1200.0, 1600.0] {
            let (mut solver, mut solved) = (Rating::NEWCOMER, 0);
            for round in 0..130 {
                let puzzle = pick(shipped.clone(), solver.value, &mut chance).unwrap();
                let is_solved =
                    chance.random_bool(1.0 / (1.0 + 10_f64.powf((puzzle.value - strength) / 400.0)));
                [solver, _] = solver.after(puzzle, is_solved);
                solved += u32::from(is_solved && round >= 30);
            }
            assert!((45..=75).contains(&solved) && !solver.is_provisional(), "{solved} for {strength}");
        }
    }
}
