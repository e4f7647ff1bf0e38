//! Turns the analyses of a game's positions into its chart and its turning points.

use crate::{Analysis, percentage};
use protocol::game::{AnyGame, AnyMove};
use protocol::replicado::{Colour, Move, Replicado};
use protocol::review::{Fact, Review, TurningPoint};
use std::{cmp::Reverse, time::Duration};

/// A move that costs fewer points of chances than this is not worth a lesson.
const TURNING_LOSS: u8 = 15;
/// For each player, so that a weak opponent's many mistakes do not crowd out the learner's.
const MOST_TURNING_POINTS: usize = 5;
/// An even number, so that a refutation does not end before a piece is taken back.
const REFUTATION_PLIES: usize = 6;

/// Reviews a game. `positions` has the start and the position after each of `moves`, and `analyses`
/// has what [`crate::analyse`] gave for each of those. Each turning point is still to be [explained](explain).
pub fn review(positions: &[Replicado], moves: &[Move], analyses: &[Option<Analysis>]) -> Review {
    let best = |ply: usize| match analyses.get(ply)?.as_ref()?.best {
        AnyMove::Replicado(mv) => Some(mv),
        _ => None,
    };
    let mut chances: Vec<_> = positions.iter().zip(analyses).map(chances_of).collect();
    let mut by_seat = [Vec::new(), Vec::new()];
    for (ply, &played) in moves.iter().enumerate().take(chances.len().saturating_sub(1)).rev() {
        let (Some(better), seat) = (best(ply), positions[ply].position().turn().seat()) else { continue };
        let [before, after] =
            [ply, ply + 1].map(|ply| if seat == 0 { chances[ply] } else { 100 - chances[ply] });
        if after > before
            || positions[ply].after(better).position().shape() == positions[ply + 1].position().shape()
        {
            // No better move is known, so the later search just saw further. Passing its view back
            // lays the blame on the move that deserves it.
            chances[ply] = chances[ply + 1];
        } else if before - after >= TURNING_LOSS {
            let (refutation, facts) = (best(ply + 1).into_iter().collect(), Vec::new());
            by_seat[seat].push(TurningPoint { ply, seat, played, better, before, after, refutation, facts });
        }
    }
    for points in &mut by_seat {
        points.sort_by_key(|point| Reverse(point.before - point.after));
        points.truncate(MOST_TURNING_POINTS);
    }
    let mut turning_points = by_seat.concat();
    turning_points.sort_by_key(|point| point.ply);
    Review { chances, turning_points }
}

/// Plays out the refutation of the mistake made in `game`, within `time`, and adds what the rules can tell of it.
pub fn explain(game: &Replicado, mut point: TurningPoint, time: Duration) -> TurningPoint {
    let each = time / REFUTATION_PLIES as u32;
    let (mut line, mut now) = (point.refutation, game.after(point.played));
    // After each move: Red's lead in pieces, and the result.
    let mut standings = Vec::new();
    for ply in 0..REFUTATION_PLIES {
        if line.len() == ply
            && let Some(Analysis { best: AnyMove::Replicado(mv), .. }) =
                crate::analyse(&AnyGame::Replicado(now), each)
        {
            line.push(mv);
        }
        let Some(&mv) = line.get(ply) else { break };
        now = now.after(mv);
        let [red, blue] = Colour::BOTH.map(|colour| i64::from(now.position().count(colour)));
        standings.push((red - blue, now.verdict()));
    }
    // Once the line has come to where it ends, the rest teaches nothing.
    line.truncate(standings.iter().position(|standing| Some(standing) == standings.last()).unwrap_or(0) + 1);
    point.facts = Fact::find(game, point.played, point.better, &line);
    TurningPoint { refutation: line, ..point }
}

/// Seat 0's chances.
fn chances_of((game, analysis): (&Replicado, &Option<Analysis>)) -> u8 {
    match (game.verdict(), analysis) {
        (Some((Some(Colour::Red), _)), _) => 100,
        (Some((Some(Colour::Blue), _)), _) => 0,
        (_, Some(analysis)) => percentage(analysis.score),
        (_, None) => 50,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use protocol::game::{Game, Options};

    const MOVES: [&str; 3] = ["1 A1 S 1 A1", "1 E1 N 1 E1", "1 A2 S 1 A2"];
    const OTHERS: [&str; 4] = ["1 A3 S 2 A3", "1 E3 N 2 E3", "1 A3 S 2 A3", "1 E3 N 2 E3"];

    fn read(text: &str) -> Move {
        text.parse().unwrap()
    }

    /// The review of [`MOVES`], if the engine preferred `best` and gave Red `scores`.
    fn reviewed(best: [&str; 4], scores: [i32; 4]) -> Review {
        let mut positions = vec![Replicado::new(&Options::new())];
        for mv in MOVES.map(read) {
            positions.push(positions.last().unwrap().after(mv));
        }
        let analysis =
            |ply: usize| Analysis { best: AnyMove::Replicado(read(best[ply])), score: scores[ply] };
        review(&positions, &MOVES.map(read), &[0, 1, 2, 3].map(analysis).map(Some))
    }

    #[test]
    fn a_costly_move_is_told_from_its_own_side_and_a_small_slip_is_not() {
        let Review { chances, turning_points } = reviewed(OTHERS, [0, 0, 200, 180]);
        assert_eq!(chances, [50, 50, 88, 86]);
        let (played, better, refutation) = (read(MOVES[1]), read(OTHERS[1]), vec![read(OTHERS[2])]);
        let point = TurningPoint {
            ply: 1,
            seat: 1,
            played,
            better,
            before: 50,
            after: 12,
            refutation,
            facts: vec![],
        };
        assert_eq!(turning_points, [point]);
    }

    #[test]
    fn the_twin_of_the_best_move_is_never_blamed() {
        let best = [OTHERS[0], OTHERS[1], "2 A2 S 1 A2", OTHERS[3]];
        let Review { chances, turning_points } = reviewed(best, [0, 0, 0, -200]);
        assert_eq!(chances, [50, 12, 12, 12]);
        assert_eq!(turning_points.iter().map(|point| point.ply).collect::<Vec<_>>(), [0]);
    }
}
