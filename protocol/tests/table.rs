//! What a table shows and allows to each viewer.
#![cfg(test)]

use replicado_protocol::game::AnyGame;
use replicado_protocol::table::{Action, Headline, Notice, Remark, TableView};
use replicado_protocol::wire::{Claim, Snapshot};
use replicado_protocol::{record::Record, words::Language};
use serde_json::{Value, json};
use std::time::Duration;

/// Replicado between Ana and Beto with Ana to move, and `changes` laid over it.
fn room(changes: Value) -> Snapshot {
    let mut room = json!({
        "room": "K7QFXM", "game": "replicado", "options": {}, "status": "playing", "host": "ana",
        "seats": [{"alias": "ana", "online": true}, {"alias": "beto", "online": true}],
        "ply": 2, "turn": 0, "moves": [], "view": {"dice": [null, null], "rolls": [0, 0], "games": [0, 0]},
    });
    room.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    serde_json::from_value(room).unwrap()
}

fn seen_by<'a>(room: &'a Snapshot, viewers: &[&str]) -> TableView<'a> {
    let viewers: Vec<_> = viewers.iter().map(ToString::to_string).collect();
    TableView { room, names: room.info.names().leak(), viewers: viewers.leak(), age: Duration::ZERO }
}

fn actions(room: &Snapshot, viewers: &[&str]) -> Vec<Action> {
    seen_by(room, viewers).actions().collect()
}

#[test]
fn each_viewer_of_a_game_is_offered_their_own_actions() {
    use Action::*;
    let room = room(json!({"draw_offer": 0}));
    assert_eq!(actions(&room, &["ana"]), [Move, OfferDraw, AskUndo, Resign, Chat, SwitchChat]);
    assert_eq!(actions(&room, &["beto"]), [AnswerDraw, OfferDraw, AskUndo, Resign, Chat]);
    assert_eq!(actions(&room, &["beto", "ana"]), [Move, AnswerDraw, OfferDraw, AskUndo, Resign]);
    assert_eq!(actions(&room, &["carla"]), [Chat]);
    assert_eq!(actions(&room, &[]), []);
}

#[test]
fn a_waiting_room_is_a_challenge_only_to_the_one_invited() {
    let seats = json!([{"alias": "ana", "online": true}, {"alias": "beto", "online": true, "invited": true}]);
    let room = room(json!({"status": "waiting", "turn": null, "ply": 0, "seats": seats}));
    let headlines = ["ana", "beto", "carla"].map(|viewer| seen_by(&room, &[viewer]).headline());
    assert_eq!(headlines, [Headline::Waiting, Headline::Challenge(1), Headline::Waiting]);
    assert_eq!(actions(&room, &["beto"]), [Action::AnswerChallenge]);
}

#[test]
fn the_viewer_is_never_the_one_who_is_away() {
    let seats = json!([{"alias": "ana", "online": false}, {"alias": "beto", "online": true}]);
    let room = room(json!({"seats": seats, "claim": "forfeit", "claim_in": 0}));
    assert_eq!(seen_by(&room, &["ana"]).notices().next(), None);
    assert!(!seen_by(&room, &["ana"]).allows(Action::Claim));

    let away = |claim| Some(Notice::Away { seats: vec![0], claim });
    assert_eq!(seen_by(&room, &["beto"]).absence(), away(Some((Claim::Forfeit, Duration::ZERO))));
    assert_eq!(seen_by(&room, &["carla"]).absence(), away(None));
}

#[test]
fn a_seat_with_a_stand_in_holds_nobody_up() {
    let seats =
        json!([{"alias": "ana", "online": true}, {"alias": "beto", "online": false, "stand_in": true}]);
    let room = room(json!({"seats": seats}));
    let view = seen_by(&room, &["ana"]);
    assert_eq!((view.remark(1), view.absence()), (Some(Remark::StoodIn), None));
}

#[test]
fn only_the_running_clock_and_the_countdowns_age() {
    let room = room(json!({"clocks": [9000, 7000], "ticking": true, "first_move_in": 5000}));
    let view = TableView { age: Duration::from_millis(1250), ..seen_by(&room, &["ana"]) };
    let clocks: Vec<_> = view.seat_lines().map(|line| line.clock.unwrap().as_millis()).collect();
    assert_eq!(clocks, [7750, 7000]);
    assert_eq!(view.notices().next(), Some(Notice::FirstMove { seat: 0, left: Duration::from_millis(3750) }));
    assert_eq!(view.next_change(), Some(Duration::from_millis(750)));
}

#[test]
fn a_game_that_was_called_off_says_why_and_offers_a_rematch() {
    let room = room(json!({
        "status": "over", "turn": null, "ply": 0, "result": {"winners": [], "reason": "abandoned"},
        "called_off": {"cause": "no_first_move", "seat": 0},
    }));
    let view = seen_by(&room, &["beto"]);
    assert!(Language::English.say(&view.title()).starts_with("ana made no first move"));
    assert!(view.allows(Action::Rematch));
}

#[test]
fn a_resigned_game_of_dados_counts_in_the_tally_and_on_the_table() {
    let room = room(json!({
        "game": "dados", "status": "over", "turn": null, "ply": 0, "tally": [2, 0],
        "result": {"winners": [1], "reason": "resigned"},
    }));
    let tally: Vec<_> = seen_by(&room, &[]).seat_lines().filter_map(|line| line.tally).collect();
    let AnyGame::Dados(game) = Record::of(&room).unwrap().position(0) else { unreachable!() };
    assert_eq!((tally, game.games), (vec![2, 1], [2, 1]));
}
