//! Level 5 finds forced wins and avoids forced losses. An exhaustive search is the judge.
#![cfg(test)]

use protocol::game::{Game, Reason};
use protocol::player::Bot;
use protocol::replicado::{Colour, Move, Position, Replicado};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use replicado_engine::replicado::{Effort, Searcher};
use std::time::Duration;

/// Whether the player on turn can force a win within `plies`.
fn wins(game: &Replicado, plies: u32) -> bool {
    match game.verdict() {
        Some((winner, _)) => winner == Some(game.position().turn()),
        None => plies > 0 && game.legal_moves().into_iter().any(|mv| loses(&game.after(mv), plies - 1)),
    }
}

/// Whether the player on turn loses within `plies`, whatever they do.
fn loses(game: &Replicado, plies: u32) -> bool {
    match game.verdict() {
        Some((winner, _)) => winner == Some(!game.position().turn()),
        None => plies > 0 && game.legal_moves().into_iter().all(|mv| wins(&game.after(mv), plies - 1)),
    }
}

/// The game after level 5 has moved, with a small share of its usual effort.
fn answered(searcher: &mut Searcher, game: &Replicado) -> Replicado {
    let effort = Effort { positions: 15_000, time: Duration::MAX, ..Effort::of(Bot::new(5).unwrap()) };
    game.after(searcher.play(game, effort, &mut ChaCha8Rng::seed_from_u64(0)).unwrap().best)
}

fn red_to_move(picture: [&str; 5], plies: Option<u16>) -> Replicado {
    Replicado::from_position(Position::from_picture(&picture, Colour::Red).unwrap(), plies)
}

/// An unfinished game with one to three pieces of each colour on each board.
fn scattered(seed: u64, plies: Option<u16>) -> Option<Replicado> {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let [upper, lower] = [(); 2].map(|()| {
        let mut cells = vec!['.'; 5 * (5 + seed as usize % 3)];
        cells[..chance.random_range(1..=3)].fill('R');
        cells[3..][..chance.random_range(1..=3)].fill('A');
        cells.shuffle(&mut chance);
        cells.chunks(5).map(String::from_iter).collect::<Vec<_>>()
    });
    let position = Position::from_rows([&upper, &lower], Colour::BOTH[seed as usize % 2])?;
    Some(Replicado::from_position(position, plies)).filter(|game| game.verdict().is_none())
}

fn moves_to(game: &Replicado, is_wanted: impl Fn(&Replicado) -> bool) -> impl Iterator<Item = Move> {
    game.legal_moves().into_iter().filter(move |&mv| is_wanted(&game.after(mv)))
}

#[test]
fn a_win_three_moves_deep_is_found() {
    #[rustfmt::skip]
    let game = red_to_move([
        ".....  .....",
        ".R...  ...R.",
        "....A  A...A",
        ".....  A..R.",
        "....R  ....R",
    ], None);
    assert!(!wins(&game, 3));
    assert!(loses(&answered(&mut Searcher::default(), &game), 4));
}

#[test]
fn leaving_the_enemy_without_a_move_wins() {
    #[rustfmt::skip]
    let game = red_to_move([
        ".....  ....A",
        "RR...  .....",
        ".....  R....",
        "A....  .....",
        ".....  ...R.",
    ], None);
    let after = answered(&mut Searcher::default(), &game);
    assert_eq!(after.verdict(), Some((Some(Colour::Red), Reason::NoMoves)));
}

#[test]
fn the_rare_defence_against_a_threat_two_moves_deep_is_found() {
    #[rustfmt::skip]
    let game = red_to_move([
        ".....  ....A",
        "..AA.  ..R.A",
        "..RRA  .....",
        ".....  A....",
        ".....  .....",
    ], None);
    assert!(moves_to(&game, |after| !wins(after, 3)).count() <= 2);
    assert!(!wins(&answered(&mut Searcher::default(), &game), 3));
}

#[test]
fn a_draw_on_columns_is_held_where_nearly_every_move_loses() {
    #[rustfmt::skip]
    let game = red_to_move([
        "...R.  ...RA",
        "R.A..  .AA..",
        "....A  ....R",
        ".....  .....",
        "...RA  ..R..",
    ], Some(2));
    assert!(!wins(&game, 2) && moves_to(&game, |after| !wins(after, 1)).count() <= 2);
    assert!(!wins(&answered(&mut Searcher::default(), &game), 1));
}

#[test]
fn every_short_forced_win_is_taken() {
    let mut searcher = Searcher::default();
    for plies in [None, Some(3)] {
        let games = (0..150).filter_map(|seed| scattered(seed, plies));
        let won: Vec<_> = games.filter(|game| wins(game, 3)).collect();
        assert!(won.iter().filter(|game| !wins(game, 1)).count() >= 3);
        for game in won {
            let plies = if wins(&game, 1) && plies.is_none() { 0 } else { 2 };
            assert!(loses(&answered(&mut searcher, &game), plies), "{:#?}", game.position().picture());
        }
    }
}

#[test]
fn every_short_loss_that_can_be_avoided_is() {
    let mut searcher = Searcher::default();
    for plies in [None, Some(2), Some(4)] {
        let games = (0..15).filter_map(|seed| scattered(seed, plies));
        let is_tricky =
            |game: &Replicado| !loses(game, 4) && moves_to(game, |after| wins(after, 3)).next().is_some();
        let tricky: Vec<_> = games.filter(is_tricky).collect();
        assert!(tricky.len() >= 5);
        for game in tricky {
            assert!(!wins(&answered(&mut searcher, &game), 3), "{:#?}", game.position().picture());
        }
    }
}
