//! Mines the puzzles from the engine's games, proves them and prints them, easiest first.
//!
//! `cargo run --release -p replicado-engine --example mine > puzzles.txt`
//!
//! Games are seeded and searches end by a count of positions, so every run prints the same:
//! `protocol/src/puzzles/puzzles.txt`.

#[path = "../common/mod.rs"]
#[expect(dead_code, reason = "it also serves the matches")]
mod common;
mod difficulty;
mod solving;

use protocol::exercise::Goal::{self, Defend, SavePiece, Win, WinPiece};
use protocol::replicado::{Board, COLUMNS, Position, Replicado, Square};
use protocol::{exercise::Exercise, player::Bot, puzzles::shipped};
use rand::{RngExt, seq::SliceRandom};
use replicado_engine::replicado::{Effort, Searcher};
use std::collections::{BTreeSet, HashSet};
use std::{hash::Hash, time::Duration};

/// How many of each goal to find. A game gives one puzzle at most, so the rarest are looked for first.
const WANTED: [(Goal, usize); 9] = [
    (Defend(2), 30),
    (Win(4), 40),
    (Defend(1), 60),
    (SavePiece, 110),
    (Win(3), 180),
    (Win(2), 260),
    (WinPiece(2), 230),
    (Win(1), 150),
    (WinPiece(1), 140),
];
/// A game that goes on longer than this is going round in circles.
const MOST_PLIES: usize = 120;

/// The positions of a game between two of levels 1 to 3, who err as people do, in a random order.
fn positions(seed: u64, searcher: &mut Searcher) -> Vec<Position> {
    let (opening, mut chance) = common::opening(seed);
    let mut game = Replicado::from_position(*opening.position(), None);
    let bots = [(); 2].map(|()| Bot::new(chance.random_range(1..=3)).expect("a level"));
    let mut positions = Vec::new();
    while positions.len() < MOST_PLIES {
        let effort = Effort { time: Duration::MAX, ..Effort::of(bots[game.position().turn().seat()]) };
        let Some(found) = searcher.play(&game, effort, &mut chance) else { break };
        positions.push(*game.position());
        game = game.after(found.best);
    }
    positions.shuffle(&mut chance);
    positions
}

/// The same for a position and its mirror images, and with its boards or its colours swapped.
fn likeness(position: &Position) -> impl Eq + Hash + use<> {
    let (turn, last_row) = (position.turn(), position.rows() - 1);
    let image = |(is_upside_down, is_mirrored)| {
        let place = |square: Square| {
            let row = if is_upside_down { last_row - square.row() } else { square.row() };
            (row, if is_mirrored { COLUMNS - 1 - square.column() } else { square.column() })
        };
        let sides = |board| {
            [turn, !turn].map(|colour| position.pieces(board, colour).map(place).collect::<BTreeSet<_>>())
        };
        BTreeSet::from(Board::BOTH.map(sides))
    };
    (last_row, BTreeSet::from([(false, false), (false, true), (true, false), (true, true)].map(image)))
}

fn main() {
    let (mut searcher, mut wanted) = (common::searcher(), WANTED);
    let (mut seen, mut found, mut games) = (HashSet::new(), Vec::new(), 0);
    while wanted.iter().any(|(_, missing)| *missing > 0) {
        let positions = positions(games, &mut searcher);
        games += 1;
        for (goal, missing) in wanted.iter_mut().filter(|(_, missing)| *missing > 0) {
            let mut fresh = positions.iter().filter(|position| !seen.contains(&likeness(position)));
            let solved =
                fresh.find_map(|position| Some((position, solving::solve(position, *goal, &mut searcher)?)));
            if let Some((position, lines)) = solved {
                seen.insert(likeness(position));
                let exercise =
                    Exercise { game: Replicado::from_position(*position, None), goal: *goal, lines };
                found.push((difficulty::rating(&exercise), exercise));
                *missing -= 1;
                break;
            }
        }
        if games.is_multiple_of(200) {
            eprintln!("{games} games, {} puzzles, {:.0?}", found.len(), common::processor_time());
        }
    }
    found.sort_by_key(|(rating, _)| *rating);
    found.iter().for_each(|(rating, exercise)| println!("{}", shipped::write_line(exercise, *rating)));
}
