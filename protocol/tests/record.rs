//! Game records as people save and type them.
#![cfg(test)]

use replicado_protocol::record::Record;

const CLEAN: &str = "game: replicado\nrows: 6\nturns: 1\nplayers: ana, bot:2\nresult: 0-0 columns\n\n\
                     1. 1 A1 S 1 A1\n2. 1 F1 N 1 F1\n";

fn refusal(text: &str) -> (usize, String) {
    let error = text.parse::<Record>().unwrap_err();
    (error.line, error.cause.key().name().into())
}

#[test]
fn spacing_case_numbers_and_comments_do_not_matter() {
    let typed = "# club final\r\n GAME :Replicado \r\nRows:6\r\nturns:\t1\r\nPlayers: ana ,bot:2\r\n\r\n\r\n\
                 1a1s1a1 # solid\r\n2) 1, f1, north, 1, f1\r\nResult: 0 - 0 Columns";
    for text in [CLEAN, typed, &CLEAN.replace("result: 0-0 columns\n", "")] {
        assert_eq!(text.parse::<Record>().unwrap().to_string(), CLEAN);
    }
}

#[test]
fn chance_is_written_beside_its_move() {
    let text =
        "game: sacaito\nplayers: a, b, c, d\nopening: KH 2S 3D 4C\nout: 2\n\n1. sacar = AH\n2. robar\n";
    assert_eq!(text.to_lowercase().parse::<Record>().unwrap().to_string(), text);
    assert_eq!(refusal(&text.replace(" = AH", "")), (6, "missing_chance".into()));
    assert_eq!(refusal(&text.replace(" 4C", "")), (3, "bad_opening".into()));
}

#[test]
fn a_wrong_record_is_refused_with_its_line_and_cause() {
    for (from, to, line, cause) in [
        ("game: replicado\n", "", 1, "record_no_game"),
        ("rows: 6", "rows: 9", 2, "out_of_range"),
        ("rows: 6", "filas: 6", 2, "unknown_option"),
        ("turns: 1", "rows: 6", 3, "record_repeated"),
        ("ana, ", "", 4, "record_players"),
        ("0-0", "1-0", 5, "record_other_result"),
        ("turns: 1", "turns: 2", 5, "record_unfinished"),
        ("1 F1 N", "1 E1 N", 8, "prepare_not_own"),
        ("2. ", "3. ", 8, "record_number"),
        ("N 1 F1\n", "N 1 F1\n1 A2 S 1 A2", 9, "game_over"),
    ] {
        assert_eq!(refusal(&CLEAN.replace(from, to)), (line, cause.into()), "{from} -> {to}");
    }
}
