//! Turns the analyses of a game's positions into its chart and its turning points.

use crate::{Analysis, replicado::expected_result};
use protocol::game::{AnyGame, AnyMove, Status};
use protocol::review::{Review, TurningPoint};
use std::cmp::Reverse;

/// A move that costs fewer points of chances than this is not worth a lesson.
const TURNING_LOSS: u8 = 15;
const MOST_TURNING_POINTS: usize = 5;

/// Reviews a game. `positions` has the start and the position after each of `moves`, and `analyses`
/// has what [`crate::analyse`] gave for each of those.
pub fn review(positions: &[AnyGame], moves: &[AnyMove], analyses: &[Option<Analysis>]) -> Review {
    let mut chances: Vec<_> = positions.iter().zip(analyses).map(chances_of).collect();
    let mut turning_points = Vec::new();
    for (ply, &played) in moves.iter().enumerate().take(chances.len().saturating_sub(1)).rev() {
        let (Some(analysis), Some(seat)) = (analyses[ply], positions[ply].status().turn()) else { continue };
        let [before, after] =
            [ply, ply + 1].map(|ply| if seat == 0 { chances[ply] } else { 100 - chances[ply] });
        if after > before || are_twins(&positions[ply], played, analysis.best) {
            // No better move is known, so the later search just saw further. Passing its view back
            // lays the blame on the move that deserves it.
            chances[ply] = chances[ply + 1];
        } else if before - after >= TURNING_LOSS {
            let (played, better) = (played.to_string(), analysis.best.to_string());
            turning_points.push(TurningPoint { ply, seat, played, better, before, after });
        }
    }
    turning_points.sort_by_key(|point| Reverse(point.before - point.after));
    turning_points.truncate(MOST_TURNING_POINTS);
    turning_points.sort_by_key(|point| point.ply);
    Review { chances, turning_points }
}

/// Seat 0's chances.
fn chances_of((position, analysis): (&AnyGame, &Option<Analysis>)) -> u8 {
    match (position.status(), analysis) {
        (Status::Over(outcome), _) if outcome.winners == [0] => 100,
        (Status::Over(outcome), _) if !outcome.winners.is_empty() => 0,
        (_, Some(analysis)) => (100.0 * expected_result(analysis.score.into())).round() as u8,
        (_, None) => 50,
    }
}

/// Whether two moves reach the same position.
fn are_twins(position: &AnyGame, one: AnyMove, other: AnyMove) -> bool {
    match (position, one, other) {
        (AnyGame::Replicado(game), AnyMove::Replicado(one), AnyMove::Replicado(other)) => {
            game.after(one) == game.after(other)
        }
        _ => one == other,
    }
}
