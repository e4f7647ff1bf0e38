//! The moves that mend a mistake.

use crate::SEARCHER;
use crate::replicado::{Effort, Searcher, expected_result};
use protocol::exercise::proof::choices;
use protocol::replicado::{Move, Replicado};

/// A move may cost this much of the chances and still do: half of what makes a turning point.
const ALLOWED_LOSS: f64 = 0.075;
/// A move that is this far short at a glance gets no second look.
const HOPELESS: f64 = 0.15;
const GLANCE: Effort = Effort { depth: 1, ..Effort::FULL };
const LOOK: Effort = Effort { depth: 5, positions: 3000, ..Effort::FULL };

/// The chances of the player who has just moved.
fn chances(searcher: &mut Searcher, after: &Replicado, effort: Effort) -> f64 {
    match searcher.analyse(after, effort) {
        Some(found) => expected_result((-found.score).into()),
        None => {
            let winner = after.verdict().and_then(|(winner, _)| winner);
            winner.map_or(0.5, |winner| f64::from(winner != after.position().turn()))
        }
    }
}

/// `better`, then each other move that is nearly as good, and nearer to it than to `played`.
/// Its searches end by a count of positions, so the answer does not depend on the machine's load.
pub fn good_moves(game: &Replicado, played: Move, better: Move) -> Vec<Move> {
    SEARCHER.with_borrow_mut(|searcher| {
        let known = [better, played].map(|mv| game.after(mv));
        let [best, worst] = known.map(|after| chances(searcher, &after, LOOK));
        let enough = (best - ALLOWED_LOSS).max((best + worst) / 2.0);
        let at_a_glance = chances(searcher, &known[0], GLANCE) - HOPELESS;
        let mut others = choices(game);
        others.retain(|(_, after)| {
            !known.contains(after)
                && chances(searcher, after, GLANCE) >= at_a_glance
                && chances(searcher, after, LOOK) > enough
        });
        [better].into_iter().chain(others.into_iter().map(|(mv, _)| mv)).collect()
    })
}
