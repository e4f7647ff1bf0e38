//! The few best moves of a position.
#![cfg(test)]

use protocol::game::{Game, Options};
use protocol::replicado::Replicado;
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use replicado_engine::replicado::{Effort, Feature, Searcher};
use std::collections::HashMap;

#[test]
fn the_shortlist_has_the_scores_that_a_search_of_each_move_gives() {
    let (mut searcher, mut chance) = (Searcher::default(), StdRng::seed_from_u64(7));
    searcher.without = Some(Feature::Pruning);
    let effort = |depth| Effort { depth, horizon: 0, ..Effort::FULL };
    let mut game = Replicado::new(&Options::new());
    for _ in 0..6 {
        let mut score = |after: Replicado| -searcher.analyse(&after, effort(1)).unwrap().score;
        let afters = game.legal_moves().into_iter().map(|mv| game.after(mv));
        let by_shape: HashMap<_, _> = afters.map(|after| (after.position().shape(), score(after))).collect();
        let mut scores: Vec<_> = by_shape.values().copied().collect();
        scores.sort_by_key(|score| -score);

        let best = searcher.shortlist(&game, effort(2), 3);
        assert_eq!(best.iter().map(|(_, score)| *score).collect::<Vec<_>>(), scores[..3]);
        assert!(best.iter().all(|&(mv, score)| by_shape[&game.after(mv).position().shape()] == score));
        game = game.after(*game.legal_moves().choose(&mut chance).unwrap());
    }
}
