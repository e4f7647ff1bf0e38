//! Fits the evaluation's weights to the results of self-play, and prints them for `weights.rs`.
//!
//! `cargo run --release -p replicado-engine --example tune -- GAMES POSITIONS_A_MOVE`

mod common;

use protocol::game::Game;
use protocol::replicado::{Colour, Replicado};
use rand::{RngExt, seq::IndexedRandom};
use replicado_engine::replicado::evaluation::{CASES, TUNED, Term, WHOLE, count_terms, share_kept};
use replicado_engine::replicado::{Effort, expected_result, for_red};

const WEIGHTS: usize = Term::ALL.len() * CASES;
const STEPS: u32 = 300;
/// How strongly a weight is held to its old value, which matters only for cases that are seldom seen.
const ANCHOR: f64 = 5e-7;
/// The share of a position's worth that comes from the next one.
const HINDSIGHT: f64 = 0.85;
/// The share of moves made at random, as a search must judge the positions after bad moves too.
const STRAY: f64 = 0.08;

/// A position's terms for Red, and what it turned out to be worth.
struct Sample {
    counts: Vec<(usize, f64)>,
    worth: f64,
}

impl Sample {
    fn new(game: &Replicado, worth: f64) -> Self {
        let mut counts = [0; WEIGHTS];
        count_terms(game, |term, case, count| counts[term as usize * CASES + case] += for_red(game, count));
        let faded = |count| f64::from(count * share_kept(game)) / f64::from(WHOLE);
        let counted = counts.into_iter().map(faded).enumerate().filter(|&(_, count)| count != 0.0);
        Self { counts: counted.collect(), worth }
    }

    fn error(&self, weights: &[f64]) -> f64 {
        expected_result(self.counts.iter().map(|&(index, count)| weights[index] * count).sum()) - self.worth
    }
}

fn self_play(games: u64, positions: u64) -> Vec<Sample> {
    let (mut searcher, mut samples) = (common::searcher(), Vec::new());
    let effort = Effort { positions, whim: 10, ..Effort::FULL };
    // Far from the seeds of matches, so that no match is played on openings that were tuned on.
    for seed in (1 << 32..).take(games as usize) {
        let (start, mut chance) = common::opening(seed);
        let mut seen = Vec::new();
        let mut worth = common::play_out(start, Colour::Red, |game| {
            let found = searcher.play(game, effort, &mut chance)?;
            let strays = chance.random_bool(STRAY);
            seen.push((*game, expected_result(for_red(game, found.score).into()), strays));
            if strays { game.legal_moves().choose(&mut chance).copied() } else { Some(found.best) }
        });
        // Temporal differences: a position is worth a blend of the opinions that followed it and the
        // result, which is far less noisy than the result alone. A stray move breaks the chain.
        for (game, opinion, strays) in seen.into_iter().rev() {
            worth = if strays { opinion } else { HINDSIGHT * worth + (1.0 - HINDSIGHT) * opinion };
            if common::is_calm(&game) {
                samples.push(Sample::new(&game, worth));
            }
        }
    }
    samples
}

/// Logistic regression by gradient descent, each weight's step scaled by its recent gradients (Adam).
fn fit(samples: &[Sample], old: &[f64]) -> Vec<f64> {
    let (mut weights, mut moments) = (old.to_vec(), [(0.0, 0.0); WEIGHTS]);
    for step in 0..STEPS {
        let mut gradient: Vec<_> = weights.iter().zip(old).map(|(new, old)| ANCHOR * (new - old)).collect();
        for sample in samples {
            let error = sample.error(&weights) / samples.len() as f64;
            sample.counts.iter().for_each(|&(index, count)| gradient[index] += error * count);
        }
        let rate = 3.0 * f64::from(STEPS - step) / f64::from(STEPS);
        for ((weight, (mean, square)), slope) in weights.iter_mut().zip(&mut moments).zip(gradient) {
            *mean = 0.9 * *mean + 0.1 * slope;
            *square = 0.99 * *square + 0.01 * slope * slope;
            *weight -= rate * *mean / (f64::sqrt(*square) + 1e-12);
        }
    }
    weights
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers: Vec<u64> = std::env::args().skip(1).map(|text| text.parse()).collect::<Result<_, _>>()?;
    let [games, positions] = numbers[..] else { return Err("usage: tune GAMES POSITIONS_A_MOVE".into()) };
    let samples = self_play(games, positions);
    let old: Vec<f64> = TUNED.as_flattened().iter().copied().map(f64::from).collect();
    let new = fit(&samples, &old);
    let [before, after] = [&old, &new].map(|weights| {
        samples.iter().map(|sample| sample.error(weights).powi(2)).sum::<f64>() / samples.len() as f64
    });
    eprintln!("{} positions; mean squared error {before:.4} before, {after:.4} after", samples.len());
    for (term, row) in Term::ALL.iter().zip(new.chunks(CASES)) {
        println!("    {:?}, // {term:?}", row.iter().map(|weight| weight.round() as i32).collect::<Vec<_>>());
    }
    Ok(())
}
