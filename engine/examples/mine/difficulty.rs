//! A puzzle's first rating: a guess by rule, which each server corrects from its solvers' results.

use protocol::exercise::{Exercise, Goal, proof::choices};

/// Longer is harder. So are more moves to choose from, and a first move that is easy to overlook.
pub fn rating(Exercise { game, goal, lines }: &Exercise) -> i32 {
    let length = match *goal {
        Goal::Win(moves) => 350 * i32::from(moves) + 100,
        Goal::WinPiece(moves) => 400 * i32::from(moves) + 150,
        Goal::Defend(moves) => 400 * i32::from(moves) + 550,
        _ => 1050,
    };
    let first = lines[0][0];
    let quietness = match game.position().check(first).expect("a solution is legal").push {
        Some(push) if push.to.is_none() => 0,
        Some(_) => 120,
        None => 220,
    };
    let choices = choices(game).len() / lines.len();
    length + quietness + 40 * i32::from(first.count.get() - 1) + 20 * choices.isqrt() as i32
}
