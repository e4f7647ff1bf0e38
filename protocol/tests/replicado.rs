//! The rules of Replicado, drawn as boards: the upper one on the left.
#![cfg(test)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use replicado_protocol::game::{Game, GameKind, Options, Order, Outcome, Reason, Status};
use replicado_protocol::replicado::{
    Board, Colour, Direction, Move, PartialMove, Position, Replicado, Squares,
};
use std::collections::HashSet;

fn red_to_move(picture: [&str; 5]) -> Position {
    Position::from_picture(&picture, Colour::Red).unwrap()
}

fn play(position: Position, text: &str) -> Result<Vec<String>, String> {
    let mv = text.parse().unwrap();
    position.check(mv).map(|_| position.after(mv).picture()).map_err(|why| why.to_string())
}

#[test]
#[rustfmt::skip]
fn the_replica_pushes_an_enemy_just_past_its_landing_square() {
    let before = red_to_move([
        "R....  R....",
        ".....  A....",
        ".....  .....",
        ".....  .....",
        "....A  ....A",
    ]);
    assert_eq!(play(before, "1 A1 S 2 A1").unwrap(), [
        ".....  .....",
        ".....  .....",
        "R....  R....",
        ".....  A....",
        "....A  ....A",
    ]);
    assert_eq!(play(before, "2 A1 S 2 A1").unwrap_err(), "B1 blocks the preparation.");
}

#[test]
#[rustfmt::skip]
fn a_piece_pushed_off_the_upper_board_does_not_enter_the_lower() {
    let before = red_to_move([
        "R....  R....",
        ".....  .....",
        "A....  .....",
        ".....  .....",
        "....A  ....A",
    ]);
    assert_eq!(play(before, "2 A1 S 4 A1").unwrap(), [
        ".....  .....",
        ".....  .....",
        ".....  .....",
        ".....  .....",
        "R...A  R...A",
    ]);
}

#[test]
#[rustfmt::skip]
fn nothing_is_pushed_into_another_piece() {
    let position = red_to_move([
        "RR...  RR...",
        ".....  AA...",
        ".....  AR...",
        ".....  .....",
        "....A  .....",
    ]);
    let refusal = |square| format!("The replica may push only one piece, and {square} would be a second.");
    assert_eq!(play(position, "1 A1 S 1 A1").unwrap_err(), refusal("C1"));
    assert_eq!(play(position, "1 A1 S 3 A1").unwrap_err(), refusal("C1"));
    assert_eq!(play(position, "1 A1 S 1 A2").unwrap_err(), refusal("C2"));
    assert_eq!(play(position, "1 A1 S 2 A2").unwrap_err(), "Your own piece on C2 blocks the replica.");
}

#[test]
#[rustfmt::skip]
fn on_the_last_turn_the_columns_decide_even_over_an_emptied_board() {
    let position = red_to_move([
        "R....  R....",
        ".....  .....",
        ".....  A....",
        ".....  .....",
        "..AAA  .....",
    ]);
    let after = |plies| Replicado::from_position(position, Some(plies)).after("1 A1 S 4 A1".parse().unwrap());
    assert_eq!(after(1).status(), Status::Over(Outcome::new([1], Reason::Columns)));
    assert_eq!(after(2).status(), Status::Over(Outcome::new([0], Reason::NoPieces)));
}

#[test]
fn the_last_twenty_moves_before_a_stall_are_counted_down() {
    let mut game = Replicado::new(&Options::new());
    let mut shuffle = ["1 A1 S 1 A1", "1 E5 N 1 E5", "1 B1 N 1 B1", "1 D5 S 1 D5"].iter().cycle();
    for ply in 0..200 {
        assert_eq!(game.countdown().is_some(), ply >= 160, "ply {ply}");
        game = game.after(shuffle.next().unwrap().parse().unwrap());
    }
    assert_eq!(game.status(), Status::Over(Outcome::new([], Reason::Stalled)));
}

#[test]
fn any_spacing_reads_the_same() {
    let spellings = [
        "1A1SE2A3",
        "111se213",
        "1 a 1 s e 2 a 3",
        "1\u{a0}A1 south east 2 A3",
        "1, A1, sur-este, 2, A3,",
        "1 11 SE 213",
    ];
    for typed in spellings {
        assert_eq!(typed.parse::<Move>().unwrap().to_string(), "1 A1 SE 2 A3", "{typed}");
    }
    for (typed, reason) in [("12 A1 S 1 A1", "unreadable_board"), ("1 A12 S 1 A1", "unreadable_preparation")]
    {
        assert_eq!(typed.parse::<Move>().unwrap_err().key().name(), reason);
    }
}

#[test]
fn half_a_move_gives_the_parts_typed_so_far() {
    let parts = PartialMove::of("2 b3 no");
    assert_eq!(
        (parts.board, parts.direction, parts.count),
        (Some(Board::Lower), Some(Direction::NorthWest), None)
    );
}

fn positions() -> impl Strategy<Value = Position> {
    let rows = (5..=7_usize)
        .prop_flat_map(|rows| prop::collection::vec("[RA.][.][RA.][.R][.A]  [.R][.A][RA.][.][RA.]", rows));
    (rows, 0..2_usize).prop_map(|(rows, seat)| Position::from_picture(&rows, Colour::BOTH[seat]).unwrap())
}

fn every_move_of_own_pieces(position: Position) -> Vec<Move> {
    let own = |board| position.pieces(board, position.turn());
    let mut moves = Vec::new();
    for (board, direction) in Board::BOTH.into_iter().flat_map(|board| Direction::ALL.map(|way| (board, way)))
    {
        for (preparation, count) in own(board).flat_map(|square| (1..=7).map(move |count| (square, count))) {
            let count = count.try_into().unwrap();
            moves.extend(own(board.other()).map(|replica| Move {
                board,
                preparation,
                direction,
                count,
                replica,
            }));
        }
    }
    moves
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_generator_and_the_validator_agree(position in positions()) {
        let generated = position.legal_moves();
        let valid: HashSet<Move> = every_move_of_own_pieces(position).into_iter().filter(|&mv| position.check(mv).is_ok()).collect();
        prop_assert_eq!(position.has_move(), !valid.is_empty());
        prop_assert_eq!(generated.len(), valid.len());
        prop_assert_eq!(HashSet::from_iter(generated), valid);
    }

    #[test]
    fn a_move_does_what_its_check_foretold_and_prints_readably(position in positions()) {
        for mv in position.legal_moves() {
            prop_assert_eq!(mv.to_string().parse(), Ok(mv));
            prop_assert_eq!(mv.to_string().replace(' ', "").parse(), Ok(mv));
            let (effect, after) = (position.check(mv).unwrap(), position.after(mv));
            let enemies = |position: Position| position.pieces(mv.board.other(), after.turn());
            let pushed = effect.push.into_iter().flat_map(|push| [Some(push.from), push.to]).flatten();
            prop_assert_eq!(enemies(position) ^ enemies(after), pushed.fold(Squares::NONE, |all, one| all | one.into()));
            prop_assert_eq!(after.piece_at(mv.board, effect.preparation_to), Some(position.turn()));
            prop_assert_eq!(after.piece_at(mv.board.other(), effect.replica_to), Some(position.turn()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_read_or_refused_in_words(text in "[12]? ?[a-hÑ1-8]?[0-6]? ?[nseoñ-]{0,2} ?[0-9]{0,4} ?[a-h1]?[0-6]?.{0,2}|.*") {
        for game in GameKind::ALL {
            match Order::read(*game, &text) {
                Ok(order) => prop_assert_eq!(Order::read(*game, &order.to_string()), Ok(order)),
                Err(why) => prop_assert!(why.to_string().ends_with('.')),
            }
        }
    }
}
