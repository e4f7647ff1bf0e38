//! The analysis board.
#![cfg(test)]

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use replicado_protocol::analysis::{Analysis, MOST_MOVES, Meaning};
use replicado_protocol::game::Game;
use replicado_protocol::replicado::Move;
use replicado_protocol::review::{Review, TurningPoint};

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn game() -> Analysis {
    Analysis::of(
        &"game: replicado\nplayers: ana, beto\n1 A1 S 1 A1\n1 E3 N 3 E3\n1 A2 S 1 A2".parse().unwrap(),
    )
    .unwrap()
}

fn outline(board: &Analysis) -> Vec<(usize, Vec<usize>)> {
    board
        .outline()
        .into_iter()
        .map(|run| (run.depth, run.moves.iter().map(|(step, _)| *step).collect()))
        .collect()
}

#[test]
fn another_move_starts_a_branch_and_the_game_is_still_there() {
    let mut board = game();
    board.go(1);
    board.play(mv("1 E1 N 1 E1")).unwrap();
    board.play(mv("1 A5 S 1 A5")).unwrap();
    assert_eq!(board.line(), [0, 1, 4, 5]);
    assert_eq!(outline(&board), [(0, vec![1, 2]), (1, vec![4, 5]), (0, vec![3])]);
    assert_eq!((board.other_branch(1), board.ahead(-9), board.ahead(9)), (Some(2), 0, 5));

    board.go(1);
    assert_eq!(board.line(), [0, 1, 2, 3]);
    board.play(mv("2 E3 N 3 E3")).unwrap();
    assert_eq!(board.at(), 2, "the same move, prepared on the other board");
    assert!(board.play(mv("1 E1 N 1 E1")).is_err());
    assert_eq!(board.added_moves(), "1-1E1N1E1.1A5S1A5");
}

#[test]
fn a_full_board_fits_a_link_that_gives_the_same_board() {
    let (mut board, mut chance) = (game(), StdRng::seed_from_u64(3));
    let refusal = loop {
        board.go(chance.random_range(0..MOST_MOVES));
        if let Some(Err(why)) = board.game().legal_moves().choose(&mut chance).map(|&mv| board.play(mv)) {
            break why;
        }
    };
    assert!(refusal.to_string().contains("holds 600"), "{refusal}");
    let (link, mut again) = (board.added_moves(), game());
    assert!(link.len() < 8000);
    again.add_moves(&link).unwrap();
    assert_eq!(again.outline(), board.outline());
    assert_eq!(board.outline().iter().map(|run| run.moves.len()).sum::<usize>(), 3 + MOST_MOVES);
    assert!(game().add_moves("9-1A1S1A1").is_err() && game().add_moves("1E1N1E1").is_err());
}

#[test]
fn a_turning_point_has_one_number_both_arrows_and_its_refutation() {
    let (played, better, answer) = (mv("1 E3 N 3 E3"), mv("1 E1 N 1 E1"), mv("1 A5 SO 3 A4"));
    let point = TurningPoint {
        ply: 1,
        seat: 1,
        played,
        better,
        before: 50,
        after: 9,
        refutation: vec![answer],
        facts: vec![],
    };
    let (mut board, review) = (game(), Review { chances: vec![50; 4], turning_points: vec![point.clone()] });
    board.add_review(review, None).unwrap();
    assert_eq!(board.heading().to_string(), "Move 2: Blue to play");
    assert!(board.verdict(&point).to_string().starts_with("Move 2: beto played 1 E3 N 3 E3"));

    let drawn =
        |board: &Analysis| board.arrows().iter().map(|arrow| (arrow.meaning, arrow.mv)).collect::<Vec<_>>();
    assert_eq!(drawn(&board), [(Meaning::Played, played), (Meaning::Better, better)]);
    board.follow(board.arrows()[0]).unwrap();
    assert_eq!(drawn(&board), [(Meaning::Follows, answer)]);
    board.go(board.ahead(1));
    assert_eq!(board.here().origin.unwrap().1, answer);
    assert_eq!([false, true].map(|forward| board.next_turning_point(forward)), [Some(1), None]);

    let stray = Review { chances: vec![], turning_points: vec![TurningPoint { ply: 70, ..point }] };
    assert!(game().add_review(stray, None).is_err());
}
