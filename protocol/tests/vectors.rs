//! Replicado against positions, games and counts from an independent, naive implementation.
#![cfg(test)]

use replicado_protocol::game::{Game, GameKind, Options, Order, Outcome, Status};
use replicado_protocol::replicado::{Boards, Colour, Position, Replicado};
use serde::{Deserialize, de::DeserializeOwned};
use std::collections::BTreeMap;

fn lines<T: DeserializeOwned>(text: &str) -> Vec<T> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn perft(position: Position, depth: usize) -> usize {
    let moves = position.legal_moves();
    if depth == 1 {
        moves.len()
    } else {
        moves.into_iter().map(|mv| perft(position.after(mv), depth - 1)).sum()
    }
}

#[test]
fn move_sequences_are_counted_right() {
    let counts: BTreeMap<i64, Vec<usize>> = serde_json::from_str(include_str!("vectors/perft.json")).unwrap();
    for (rows, expected) in counts {
        let start = *Replicado::new(&Options::from_iter([("rows".into(), Some(rows))])).position();
        assert_eq!([1, 2, 3].map(|depth| perft(start, depth)), *expected, "{rows} rows");
    }
}

#[test]
fn single_moves_land_or_are_refused() {
    #[derive(Debug, Deserialize)]
    struct Case {
        boards: Boards,
        seat: usize,
        r#move: String,
        after: Option<Boards>,
        reason: Option<String>,
    }
    for case in lines::<Case>(include_str!("vectors/moves.jsonl")) {
        let (position, mv) = (case.boards.with_turn(Colour::BOTH[case.seat]), case.r#move.parse().unwrap());
        let actual = position
            .check(mv)
            .map(|_| Boards::from(position.after(mv)))
            .map_err(|why| why.key().name().to_string());
        assert_eq!(actual, case.after.ok_or_else(|| case.reason.clone().unwrap()), "{case:?}");
    }
}

#[test]
fn whole_games_end_as_recorded() {
    #[derive(Deserialize)]
    struct Case {
        options: Options,
        moves: Vec<String>,
        boards: Boards,
        result: Outcome,
    }
    for case in lines::<Case>(include_str!("vectors/games.jsonl")) {
        let mut game = Replicado::new(&case.options);
        for (ply, text) in case.moves.iter().enumerate() {
            assert_eq!(game.status(), Status::ToMove(ply % 2));
            game.check(text.parse().unwrap()).unwrap();
            game.apply(text.parse().unwrap(), None);
        }
        assert_eq!((game.view().boards, game.status()), (case.boards, Status::Over(case.result)));
    }
}

#[test]
fn typed_moves_are_read_or_the_wrong_part_is_named() {
    #[derive(Deserialize)]
    struct Cases {
        read_as: BTreeMap<String, Vec<String>>,
        refused_naming: BTreeMap<String, String>,
    }
    let cases: Cases = serde_json::from_str(include_str!("vectors/typed.json")).unwrap();
    for (printed, spellings) in cases.read_as {
        for typed in spellings {
            assert_eq!(Order::read(GameKind::Replicado, &typed).unwrap().to_string(), printed);
        }
    }
    for (typed, part) in cases.refused_naming {
        let message = Order::read(GameKind::Replicado, &typed).unwrap_err().to_string().to_lowercase();
        assert!(part.split(' ').all(|word| message.contains(word)), "{typed}: {message}");
    }
}
