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

#[cfg(test)]
mod tests {
    use super::*;
    use protocol::game::{GameKind, Options, Step};

    const MOVES: [&str; 3] = ["1 A1 S 1 A1", "1 E1 N 1 E1", "1 A2 S 1 A2"];
    const OTHERS: [&str; 4] = ["1 A3 S 2 A3", "1 E3 N 2 E3", "1 A3 S 2 A3", "1 E3 N 2 E3"];

    /// The review of [`MOVES`], if the engine preferred `best` and gave Red `scores`.
    fn reviewed(best: [&str; 4], scores: [i32; 4]) -> Review {
        let read = |text| GameKind::Replicado.read_move(text).unwrap();
        let mut positions = vec![GameKind::Replicado.start(&Options::new()).unwrap()];
        for mv in MOVES.map(read) {
            let mut next = positions.last().unwrap().clone();
            next.play(Step { mv, drawn: None }).unwrap();
            positions.push(next);
        }
        let analyses = [0, 1, 2, 3].map(|ply| Some(Analysis { best: read(best[ply]), score: scores[ply] }));
        review(&positions, &MOVES.map(read), &analyses)
    }

    #[test]
    fn a_costly_move_is_told_from_its_own_side_and_a_small_slip_is_not() {
        let Review { chances, turning_points } = reviewed(OTHERS, [0, 0, 200, 180]);
        assert_eq!(chances, [50, 50, 88, 86]);
        let (played, better) = (MOVES[1].into(), OTHERS[1].into());
        assert_eq!(turning_points, [TurningPoint { ply: 1, seat: 1, played, better, before: 50, after: 12 }]);
    }

    #[test]
    fn the_twin_of_the_best_move_is_never_blamed() {
        let best = [OTHERS[0], OTHERS[1], "2 A2 S 1 A2", OTHERS[3]];
        let Review { chances, turning_points } = reviewed(best, [0, 0, 0, -200]);
        assert_eq!(chances, [50, 12, 12, 12]);
        assert_eq!(turning_points.iter().map(|point| point.ply).collect::<Vec<_>>(), [0]);
    }
}
