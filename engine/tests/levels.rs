//! How the five levels behave over whole games, and what they make of a draw offer.
#![cfg(test)]

use protocol::game::{AnyGame, Game, Options};
use protocol::player::Bot;
use protocol::replicado::{Colour, Move, Position, Replicado};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use replicado_engine::replicado::{Effort, Searcher};
use replicado_engine::{accepts_draw, choose};
use std::{collections::HashSet, time::Duration};

fn start(rows: u64, turns: Option<i64>) -> Replicado {
    Replicado::new(&Options::from_iter([("rows".into(), Some(rows as i64)), ("turns".into(), turns)]))
}

fn red_to_move(picture: [&str; 5]) -> Replicado {
    Replicado::from_position(Position::from_picture(&picture, Colour::Red).unwrap(), None)
}

/// The winner and the moves, each checked against the rules. Searches are cut short by a count of
/// positions rather than by time, so that a seed always gives the same game.
fn play(mut game: Replicado, levels: [u8; 2], seed: u64) -> (Option<Colour>, Vec<Move>) {
    let (mut searcher, mut chance, mut moves) =
        (Searcher::default(), ChaCha8Rng::seed_from_u64(seed), Vec::new());
    loop {
        let effort = Effort::of(Bot::new(levels[game.position().turn().seat()]).unwrap());
        let effort = Effort { positions: effort.positions.min(1000), time: Duration::MAX, ..effort };
        let Some(found) = searcher.play(&game, effort, &mut chance) else {
            return (game.verdict().unwrap().0, moves);
        };
        assert_eq!(game.check(found.best), Ok(()), "{} in {:#?}", found.best, game.position().picture());
        game = game.after(found.best);
        moves.push(found.best);
    }
}

#[test]
fn every_move_of_every_level_is_legal_on_every_board_and_in_both_endings() {
    for level in Bot::LEVELS {
        for seed in 0..6 {
            let (_, moves) = play(start(5 + seed % 3, (seed % 2 == 1).then_some(12)), [level; 2], seed);
            assert!(moves.len() >= 5);
        }
    }
}

#[test]
fn no_time_at_all_still_gives_a_legal_move() {
    let (game, mut chance) = (AnyGame::Replicado(start(7, None)), ChaCha8Rng::seed_from_u64(0));
    for bot in Bot::LEVELS.filter_map(Bot::new) {
        assert!(game.legal_moves().contains(&choose(&game, bot, Duration::ZERO, &mut chance).unwrap()));
    }
}

#[test]
fn games_vary_at_every_level() {
    for level in Bot::LEVELS {
        let games: HashSet<_> = (0..8).map(|seed| play(start(5, Some(6)), [level; 2], seed).1).collect();
        assert!(games.len() >= 7, "level {level} played {} different games", games.len());
    }
}

#[test]
fn level_1_loses_to_level_3_with_either_colour() {
    for seed in 0..10 {
        let (levels, stronger) = [([3, 1], Colour::Red), ([1, 3], Colour::Blue)][seed as usize % 2];
        assert_eq!(play(start(5, None), levels, seed).0, Some(stronger));
    }
}

#[test]
fn a_lead_is_pressed_home_rather_than_left_to_stall() {
    #[rustfmt::skip]
    let ahead = red_to_move([
        "RRR..  RRR..",
        ".....  .....",
        ".....  ..A..",
        "...A.  ..A..",
        ".....  .....",
    ]);
    for seed in 0..4 {
        let (winner, moves) = play(ahead, [5, 5], seed);
        assert_eq!(winner, Some(Colour::Red));
        assert!(moves.len() < 80, "{} plies", moves.len());
    }
}

#[test]
fn a_draw_is_taken_only_when_losing_or_going_nowhere() {
    let takers =
        |game| [0, 1].map(|seat| accepts_draw(&AnyGame::Replicado(game), seat, Duration::from_millis(20)));
    assert_eq!(takers(start(5, None)), [false, false]);

    #[rustfmt::skip]
    let [uneven, even] = [[
        "RRRRR  RRRRR",
        ".....  .....",
        ".....  .....",
        ".....  .....",
        "A...A  A...A",
    ], [
        ".....  .....",
        ".RR..  .RR..",
        ".....  .....",
        "..AA.  ..AA.",
        ".....  .....",
    ]].map(red_to_move);
    assert_eq!(takers(uneven), [false, true]);
    assert_eq!(takers(even), [false, false]);
    let to_and_fro = ["1 B2 O 1 B2", "1 D4 E 1 D4", "1 B1 E 1 B1", "1 D5 O 1 D5"].iter().cycle().take(120);
    assert_eq!(takers(to_and_fro.fold(even, |game, mv| game.after(mv.parse().unwrap()))), [true, true]);
}
