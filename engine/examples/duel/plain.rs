//! The yardstick: textbook alpha-beta that counts material and centre squares.

use crate::common::processor_time;
use protocol::replicado::{Board, COLUMNS, Colour, Move, Replicado, Squares};
use rand::{Rng, seq::SliceRandom};
use std::time::Duration;

const WIN: i32 = 100_000;
const PIECE: i32 = 100;
/// For a piece on no edge.
const CENTRE: i32 = 10;

fn evaluate(game: &Replicado) -> i32 {
    let position = game.position();
    let edges = Squares::row(0)
        | Squares::row(position.rows() - 1)
        | Squares::column(0)
        | Squares::column(COLUMNS - 1);
    let worth = |colour: Colour| -> i32 {
        let pieces = Board::BOTH.map(|board| position.pieces(board, colour));
        pieces.iter().map(|&own| PIECE * own.len() as i32 + CENTRE * (own & !edges).len() as i32).sum()
    };
    worth(position.turn()) - worth(!position.turn())
}

/// `None` when the deadline has passed.
fn alpha_beta(
    game: &Replicado,
    depth: i32,
    mut alpha: i32,
    beta: i32,
    deadline: Option<Duration>,
) -> Option<i32> {
    if let Some((winner, _)) = game.verdict() {
        let sign = |winner| if winner == game.position().turn() { 1 } else { -1 };
        return Some(winner.map_or(0, sign) * (WIN + depth));
    }
    if depth == 0 {
        return Some(evaluate(game));
    }
    if depth > 1 && deadline.is_some_and(|deadline| processor_time() >= deadline) {
        return None;
    }
    let stopped = game.position().try_each_slide(|slide| {
        for mv in slide.moves() {
            match alpha_beta(&game.after(mv), depth - 1, -beta, -alpha, deadline) {
                Some(reply) if -reply < beta => alpha = alpha.max(-reply),
                reply => return std::ops::ControlFlow::Break(reply.map(|_| beta)),
            }
        }
        std::ops::ControlFlow::Continue(())
    });
    stopped.break_value().unwrap_or(Some(alpha))
}

/// The best move at `depth`, or at the last depth finished within `time`. Chance breaks ties.
pub fn choose(game: &Replicado, depth: i32, time: Option<Duration>, chance: &mut impl Rng) -> Option<Move> {
    let deadline = time.map(|time| processor_time() + time);
    let mut moves = game.position().legal_moves();
    moves.shuffle(chance);
    for depth in 1..=depth {
        let (mut alpha, mut best) = (-2 * WIN, 0);
        for (index, &mv) in moves.iter().enumerate() {
            let Some(reply) = alpha_beta(&game.after(mv), depth - 1, -2 * WIN, -alpha, deadline) else {
                return moves.first().copied();
            };
            if -reply > alpha {
                (alpha, best) = (-reply, index);
            }
        }
        moves.swap(0, best);
    }
    moves.first().copied()
}
