//! What a review says of a mistake, with the upper board drawn on the left.
#![cfg(test)]

use replicado_protocol::replicado::{Colour, Move, Position, Replicado};
use replicado_protocol::review::Fact;

/// What is said of Red's first of `line` where `better` was better. The rest is its refutation.
fn told(picture: [&str; 5], plies: Option<u16>, line: &[&str], better: &str) -> String {
    let game = Replicado::from_position(Position::from_picture(&picture, Colour::Red).unwrap(), plies);
    let line: Vec<Move> = line.iter().map(|mv| mv.parse().unwrap()).collect();
    let better = better.parse().unwrap();
    game.position().check(better).unwrap();
    line.iter().fold(game, |game, &mv| game.position().check(mv).map(|_| game.after(mv)).unwrap());
    let facts = Fact::find(&game, line[0], better, &line[1..]);
    facts.iter().map(|fact| fact.tell(Colour::Red).unwrap().to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
#[rustfmt::skip]
fn a_piece_put_where_it_can_be_pushed_off() {
    let picture = [
        ".R...  .R...",
        ".....  ....R",
        ".....  ...A.",
        ".....  .....",
        "A....  .....",
    ];
    assert_eq!(
        told(picture, None, &["1 A2 S 1 B5", "1 E1 E 1 C4"], "1 A2 S 2 B5"),
        "This lets Blue push C5 off board 2. After the better move, no piece can be pushed off."
    );
}

#[test]
#[rustfmt::skip]
fn a_win_missed_and_a_win_allowed() {
    let picture = [
        ".....  .....",
        "R....  ...RA",
        ".....  .....",
        ".....  .....",
        "....A  .....",
    ];
    assert_eq!(
        told(picture, None, &["1 B1 N 1 B4", "1 E5 NO 1 B5"], "1 B1 E 1 B4"),
        "The better move wins the game at once. This lets Blue win with the next move."
    );
}

#[test]
#[rustfmt::skip]
fn the_last_move_of_por_turnos_is_judged_by_the_columns() {
    let picture = [
        "R....  ..R..",
        ".....  .....",
        ".....  .....",
        ".....  .....",
        ".A...  ....A",
    ];
    assert_eq!(
        told(picture, Some(1), &["1 A1 E 2 A3"], "1 A1 S 1 A3"),
        "The columns then end: Red 1, Blue 1."
    );
}
