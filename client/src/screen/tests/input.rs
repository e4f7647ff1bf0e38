//! Typing, picking and clicking, while the game goes on.

use super::rig::{BLUE_TO_PUSH, Rig, room};
use crate::session::{Input, LinkEvent, MAIN};
use crossterm::event::{Event, KeyCode::*, KeyEvent, KeyEventKind, KeyModifiers};
use protocol::{
    phrase,
    wire::Request,
    words::{Language, Word},
};
use serde_json::json;

const START: &str = "game: replicado";

fn at_the_start() -> Rig {
    Rig::at_table(Language::English, START, json!({}))
}

#[test]
fn the_arrow_keys_make_a_move_and_the_line_spells_it_out() {
    let mut rig = at_the_start();
    rig.presses(&[Down, Right, Enter, Esc, Left, Enter, Right, Right, Enter]);
    assert_eq!(rig.interface.input.value(), "1 A1 SE 2 ");
    assert!(rig.screen().contains("A │►R◄│‹R›│‹R›│▐R▌│▐R▌│"), "only three pieces can go that way");
    rig.presses(&[Right, Right, Right, Enter]);
    assert_eq!(rig.sent(), ["1 A1 SE 2 A3"]);
}

#[test]
fn three_clicks_make_a_move_and_a_stray_one_makes_none() {
    let mut rig = at_the_start();
    let top = rig.screen().lines().position(|line| line.contains("A │")).unwrap() as u16;
    let mut click = |board: u16, row: u16, column: u16| rig.clicks(9 + 4 * column, top + 8 * board + row);
    for (board, row, column) in [(0, 0, 4), (0, 4, 0), (0, 0, 1), (0, 0, 0), (0, 2, 2), (1, 0, 2)] {
        click(board, row, column);
    }
    assert_eq!(rig.sent(), ["1 A1 SE 2 A3"]);
}

#[test]
fn a_typed_move_shows_why_it_is_illegal_before_it_is_sent() {
    let mut rig = Rig::at_table(Language::English, BLUE_TO_PUSH, json!({}));
    rig.types("1 a2 e 1 a1");
    assert!(rig.screen().contains("✗ A3 blocks the preparation."));
}

#[test]
fn pasting_only_fills_the_line() {
    let mut rig = at_the_start();
    for text in ["K7QFXM", "1 A1 E 2 A3\r\n", "X\nyes\n", "\u{1b}[2JE"] {
        rig.gets(Event::Paste(text.into()));
    }
    assert_eq!(rig.interface.input.value(), "K7QFXM1 A1 E 2 A3X yes[2JE");
    assert!(rig.unanswered.is_empty() && rig.session.dialog.is_none());
}

#[test]
fn resigning_asks_first_and_enter_alone_says_no() {
    let mut rig = at_the_start();
    rig.enters("x");
    rig.presses(&[Enter]);
    assert!(rig.sent().is_empty());
    rig.enters("X");
    rig.enters("y");
    assert_eq!(rig.sent(), ["X"]);
}

#[test]
fn an_offer_and_a_challenge_leave_a_half_typed_move_alone() {
    let mut rig = at_the_start();
    rig.types("1 A1 S");
    rig.hears(room(START, json!({"draw_offer": 1})));
    let seats =
        json!([{"alias": "carla", "online": true}, {"alias": "ana", "online": true, "invited": true}]);
    rig.hears(room(
        "game: dados",
        json!({"room": "ABCDEF", "status": "waiting", "turn": null, "host": "carla", "seats": seats}),
    ));
    let screen = rig.screen();
    assert!(
        ["offers a draw", "carla challenges you", "› 1 A1 S"].iter().all(|part| screen.contains(part)),
        "{screen}"
    );
    rig.enters(" 1 A1");
    rig.presses(&[Enter]);
    assert_eq!(rig.sent(), ["1 A1 S 1 A1"]);
}

#[test]
fn a_key_acts_once_on_windows_and_altgr_types_text() {
    let mut rig = at_the_start();
    for (letter, modifiers) in [('ñ', KeyModifiers::NONE), ('c', KeyModifiers::CONTROL | KeyModifiers::ALT)]
    {
        for kind in [KeyEventKind::Press, KeyEventKind::Release] {
            rig.gets(Event::Key(KeyEvent::new_with_kind(Char(letter), modifiers, kind)));
        }
    }
    assert_eq!(rig.interface.input.value(), "ñc");
}

#[test]
fn the_cursor_follows_accents_and_wide_characters() {
    let mut rig = Rig::new(Language::English);
    rig.enters("1");
    let start = rig.terminal().get_cursor_position().unwrap().x;
    rig.types("I\u{301}ñigo 李 Muñoz");
    rig.presses(&[Left, Left, Backspace]);
    assert_eq!(rig.interface.input.value(), "I\u{301}ñigo 李 Muoz");
    assert_eq!(rig.terminal().get_cursor_position().unwrap().x - start, 11);
}

#[test]
fn a_password_is_not_shown() {
    let mut rig = Rig::new(Language::English);
    rig.enters("password");
    rig.types("secreto");
    assert!(rig.screen().contains("› •••••••") && !rig.screen().contains("secreto"));
}

#[test]
fn a_move_without_a_link_shows_as_pending_and_is_sent_after_signing_in_again() {
    let mut rig = at_the_start();
    rig.update(Input::Link(MAIN, LinkEvent::Down(phrase!(link_lost, address = "there"))));
    rig.enters("1 A1 S 1 A1");
    let screen = rig.screen();
    assert!(
        ["reconnecting…", "Sending 1 A1 S 1 A1…", "Your turn"].iter().all(|part| screen.contains(part)),
        "{screen}"
    );
    assert!(rig.unanswered.is_empty());

    rig.update(Input::Link(MAIN, LinkEvent::Up(None)));
    std::assert_matches!(rig.unanswered[0].message, Request::Resume { .. });
    assert_eq!(rig.sent(), ["1 A1 S 1 A1"]);
}

#[test]
fn a_reply_of_the_wrong_type_is_reported_even_if_the_player_never_asked() {
    let (mut asked, mut unasked) = (at_the_start(), at_the_start());
    asked.enters("ranking");
    unasked.update(Input::Woke);
    for mut rig in [asked, unasked] {
        rig.answers(json!({"type": "pong"}));
        assert_eq!(rig.interface.notices[0].text, Language::English.word(Word::unexpected_reply));
    }
}

#[test]
fn a_click_does_what_its_entry_says() {
    let mut rig = Rig::new(Language::Spanish);
    for label in ["Jugar", "Dados", "Contra la máquina"] {
        rig.clicks_on(label);
    }
    std::assert_matches!(&rig.unanswered[0].message, Request::Create(room) if room.game.to_string() == "dados");
}

#[test]
fn a_clock_stops_at_zero_is_asked_for_again_after_a_suspension_and_nothing_else_wakes_the_client() {
    assert_eq!(at_the_start().session.wakes_at(), None);
    let mut rig =
        Rig::at_table(Language::English, START, json!({"clocks": [65_000, 9_000], "ticking": true}));
    rig.waits(6);
    assert!(rig.screen().contains(" 0:59 ") && rig.screen().contains(" 0:09 "));
    rig.waits(600);
    assert!(rig.screen().contains(" 0:00 "));
    rig.update(Input::Woke);
    std::assert_matches!(rig.unanswered[0].message, Request::Watch(_));
}

#[test]
fn an_alias_or_a_label_is_known_in_any_case_and_composition() {
    let mut rig = Rig::new(Language::Spanish);
    let seats =
        json!([{"alias": "Íñigo", "online": true}, {"alias": "ana", "online": true, "invited": true}]);
    rig.hears(room(START, json!({"status": "waiting", "turn": null, "host": "Íñigo", "seats": seats})));
    rig.enters("accept íñigo");
    std::assert_matches!(rig.unanswered.pop().map(|sent| sent.message), Some(Request::Join(_)));

    let mut rig = Rig::new(Language::Spanish);
    assert_eq!(rig.session.read("connect AQUI\u{301}"), rig.session.read("connect here"));
    rig.enters("play dados");
    assert_eq!(rig.session.read("CONTRA LA MA\u{301}QUINA"), rig.session.read("4"));
}

#[test]
fn after_a_refused_login_the_next_try_is_hidden_too() {
    for reason in ["wrong_password", "wrong_alias_or_password"] {
        let mut rig = Rig::new(Language::English);
        rig.enters("login beto");
        rig.enters("un secreto");
        rig.answers(json!({"type": "error", "code": "unauthorized", "reason": reason, "message": "No."}));
        rig.types("otro");
        assert!(rig.screen().contains("› ••••"), "{reason}");
    }
}
