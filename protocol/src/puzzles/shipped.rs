//! The puzzles that ship with the program: one a line of `puzzles.txt`, from the easiest on.
//!
//! Links and stored results name a puzzle by its line, so a released line never changes or moves.

use super::{Puzzle, PuzzleId, id::no_such_puzzle, write_moves};
use crate::exercise::{Exercise, Goal};
use crate::replicado::Replicado;
use crate::words::Phrase;
use std::{ops::Range, sync::LazyLock};

/// The daily puzzles come from these, which are neither trivial nor for experts alone.
const DAILY: Range<u64> = 400..1000;
/// It shares no factor with their count, so all have their day before any returns.
const DAILY_STRIDE: u64 = 233;

/// The puzzles on a sheet, unless more or fewer are asked for.
pub const SHEET_SIZE: usize = 12;

pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = (1..).zip(include_str!("puzzles.txt").lines());
        lines.map(|(number, line)| read_line(number, line).expect("the miner wrote this line")).collect()
    });
    &ALL
}

pub fn numbered(number: u16) -> Result<&'static Puzzle, Phrase> {
    let puzzle = usize::from(number).checked_sub(1).and_then(|index| all().get(index));
    puzzle.ok_or_else(|| no_such_puzzle(&number.to_string()))
}

/// The puzzle of a day, which is counted from 1970 in UTC.
pub fn daily(day: u64) -> &'static Puzzle {
    let count = DAILY.end - DAILY.start;
    &all()[(DAILY.start + day % count * DAILY_STRIDE % count) as usize]
}

/// Up to `count` puzzles, from number `first` on.
pub fn sheet(first: u16, count: usize) -> Result<&'static [Puzzle], Phrase> {
    numbered(first)?;
    let rest = &all()[usize::from(first) - 1..];
    Ok(&rest[..count.min(rest.len())])
}

/// `POSITION | GOAL | RATING | SOLUTION; SOLUTION`
pub fn write_line(exercise: &Exercise, rating: i32) -> String {
    let lines: Vec<_> = exercise.lines.iter().map(|line| write_moves(line)).collect();
    format!("{} | {:?} | {rating} | {}", exercise.game.position(), exercise.goal, lines.join("; "))
}

fn read_line(number: u16, line: &str) -> Option<Puzzle> {
    let [position, goal, rating, lines] = line.split(" | ").collect::<Vec<_>>()[..] else { return None };
    let mut goals = (1..=4)
        .flat_map(|moves| [Goal::Win(moves), Goal::WinPiece(moves), Goal::Defend(moves), Goal::SavePiece]);
    let goal = goals.find(|known| format!("{known:?}") == goal)?;
    let moves = |line: &str| line.split(", ").map(|mv| mv.parse().ok()).collect();
    let lines = lines.split("; ").map(moves).collect::<Option<_>>()?;
    let exercise = Exercise { game: Replicado::from_position(position.parse().ok()?, None), goal, lines };
    Some(Puzzle {
        rating: Some(rating.parse().ok()?),
        ..Puzzle::new(PuzzleId::Shipped(number), exercise, None)
    })
}
