//! The few best moves of a position, each with a score of its own.

use super::root::is_settled;
use super::search::{Searcher, Window};
use super::{Effort, WIN};
use protocol::replicado::{Move, Replicado};
use std::collections::HashSet;

impl Searcher {
    /// Up to `count` moves with their scores for the player on turn, the best first. Of moves that are
    /// mirror images of each other, only one is listed.
    pub fn shortlist(&mut self, game: &Replicado, effort: Effort, count: usize) -> Vec<(Move, i32)> {
        let (mut moves, mut shapes) = (self.begin(game, effort), HashSet::new());
        moves.retain(|&mv| game.verdict().is_none() && shapes.insert(game.after(mv).position().shape()));
        let mut best = Vec::new();
        for depth in 1..=effort.depth.min(Effort::FULL.depth) {
            self.may_stop = depth > 1;
            // Scores from different depths cannot be compared, so an unfinished round is dropped.
            let Some(found) = self.rank(game, depth, &mut moves, count) else { break };
            best = found;
            if best.iter().all(|&(_, score)| is_settled(game, score, depth)) {
                break;
            }
        }
        best
    }

    /// Also brings the best of `moves` to the front.
    fn rank(
        &mut self,
        game: &Replicado,
        depth: i32,
        moves: &mut [Move],
        count: usize,
    ) -> Option<Vec<(Move, i32)>> {
        let mut best: Vec<(Move, i32)> = Vec::new();
        for index in 0..moves.len() {
            let (mv, has_room) = (moves[index], best.len() < count);
            let alpha = best.last().filter(|_| !has_room).map_or(-WIN, |&(_, score)| score);
            let depths = (depth, self.root_reduction(game, depth, index));
            let score = self.try_move(&game.after(mv), depths, 0, Window { alpha, beta: WIN }, has_room)?;
            if score > alpha {
                let place = best.partition_point(|&(_, other)| other >= score);
                best.insert(place, (mv, score));
                best.truncate(count);
                moves[place..=index].rotate_right(1);
            }
        }
        Some(best)
    }
}
