//! Prints the positions searched a second and the depth reached, as medians over positions of real games.
//!
//! `cargo run --release -p replicado-engine --example speed -- MILLISECONDS_A_POSITION`

mod common;

use protocol::replicado::{Colour, Replicado};
use replicado_engine::replicado::{Effort, Searcher};
use std::time::Duration;

/// Early and middle positions from the Sin Fichas games of one board size.
fn positions(searcher: &mut Searcher, rows: u8) -> Vec<Replicado> {
    let mut positions = Vec::new();
    for seed in [0, 12, 24] {
        let (start, mut chance) = common::opening(seed + u64::from(rows) - 5);
        let mut game_so_far = Vec::new();
        common::play_out(start, Colour::Red, |game| {
            game_so_far.push(*game);
            Some(searcher.play(game, Effort { positions: 2000, ..Effort::FULL }, &mut chance)?.best)
        });
        positions.extend(game_so_far.into_iter().step_by(7).take(3));
    }
    positions
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let milliseconds = std::env::args().nth(1).ok_or("usage: speed MILLISECONDS_A_POSITION")?.parse()?;
    let effort = Effort::FULL.within(Duration::from_millis(milliseconds));
    let mut searcher = common::searcher();
    for rows in 5..=7 {
        let (speeds, depths) = positions(&mut searcher, rows)
            .iter()
            .filter_map(|game| {
                let started = common::processor_time();
                let found = searcher.analyse(game, effort)?;
                let spent = common::processor_time() - started;
                Some((found.positions as f64 / spent.as_secs_f64(), f64::from(found.depth)))
            })
            .unzip();
        println!(
            "{rows} rows: {:.1} million positions a second, depth {}",
            median(speeds) / 1e6,
            median(depths)
        );
    }
    Ok(())
}
