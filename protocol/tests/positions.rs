//! Positions as text.
#![cfg(test)]

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use replicado_protocol::game::{Game, Options};
use replicado_protocol::record::{Record, RecordError};
use replicado_protocol::replicado::{Position, Replicado};

const BOARD: &str = "RRRRR/...../...../...../AAAAA";

fn start() -> String {
    format!("{BOARD} {BOARD} R")
}

#[test]
fn every_position_of_a_game_is_read_back() {
    assert_eq!(Replicado::new(&Options::new()).position().to_string(), start());
    let mut chance = StdRng::seed_from_u64(1);
    for rows in [5, 6, 7].repeat(5) {
        let mut game = Replicado::new(&Options::from_iter([("rows".into(), Some(rows))]));
        while let Some(&mv) = game.legal_moves().choose(&mut chance) {
            game = game.after(mv);
            assert_eq!(game.position().to_string().parse(), Ok(*game.position()));
        }
    }
}

#[test]
fn a_position_is_read_as_people_paste_it() {
    let pasted = [
        start().to_lowercase(),
        start().replace(' ', "+"),
        start().replace(' ', "\r\n"),
        start().replace(' ', ",\u{a0}"),
        start().replace('/', " / "),
        start().replace("...", "…"),
        format!(" “{}” ", start()),
    ];
    for text in pasted {
        assert_eq!(text.parse::<Position>().unwrap().to_string(), start(), "{text}");
    }
}

#[test]
fn an_impossible_position_is_refused_with_the_reason() {
    let refusals = [
        (format!("{BOARD} {BOARD}"), "three parts"),
        (format!("{BOARD} {BOARD} R R"), "three parts"),
        (format!("{BOARD} {BOARD} X"), "not \"X\""),
        (format!("{BOARD} RRRRR/AAAAA R"), "Board 2 has 2."),
        (format!("{BOARD}/..... {BOARD} R"), "board 1 has 6 rows and board 2 has 5"),
        (format!("{BOARD} RRRRR/..../...../...../AAAAA R"), "Row B of board 2 is \"....\""),
        (format!("{BOARD} RRRRR/...../..Ñ./...../AAAAA R"), "Row C of board 2"),
        (format!("RRRRR/R..../...../...../AAAAA {BOARD} R"), "Red has 6 pieces on board 1"),
        (format!("{BOARD} RRRRR/...../...../...../..... R"), "Blue has no pieces on board 2"),
        (format!("{0} {0} A", "RRRRR/...../...../...../....."), "Blue has no pieces on either board"),
    ];
    for (text, reason) in refusals {
        let refusal = text.parse::<Position>().unwrap_err().to_string();
        assert!(refusal.contains(reason), "{text}: {refusal}");
    }
}

const ENDGAME: &str = "R..../...../...../...../...../....A R..../A..../...../...../...../..... A";

#[test]
fn a_record_can_start_from_a_position() {
    let record: Record = format!("game: replicado\nPosition: {ENDGAME}\n\n1. 1 F5 N 1 B1").parse().unwrap();
    let printed = record.to_string();
    assert!(
        printed.contains("rows: 6\n") && printed.contains(&format!("position: {ENDGAME}\n")),
        "{printed}"
    );
    assert!(printed.contains("result: 0-1 no_pieces"), "{printed}");
    assert_eq!(printed.parse::<Record>().unwrap().to_string(), printed);

    for (headers, reason) in
        [("game: replicado\nrows: 5", "has 6 rows, not 5"), ("game: dados\n", "Only a game of")]
    {
        let RecordError { line, cause } =
            format!("{headers}\nposition: {ENDGAME}").parse::<Record>().unwrap_err();
        assert!(line == 3 && cause.to_string().contains(reason), "{line}: {cause}");
    }
}

#[test]
fn a_position_keeps_its_shape_in_a_mirror_and_with_boards_or_colours_swapped() {
    let shape = |text: &str| text.parse::<Position>().unwrap().shape();
    let disguises = [
        "....R/...../...../...../...../A.... ....R/....A/...../...../...../..... A",
        "....A/...../...../...../...../R.... ...../...../...../...../A..../R.... A",
        "R..../A..../...../...../...../..... R..../...../...../...../...../....A A",
        "A..../...../...../...../...../....R A..../R..../...../...../...../..... R",
    ];
    assert_eq!(disguises.map(shape), [shape(ENDGAME); 4]);
    let one_board_mirrored = "....R/...../...../...../...../A.... R..../A..../...../...../...../..... A";
    assert_ne!(shape(one_board_mirrored), shape(ENDGAME));
}
