//! Each screen, in both languages and at every size.

use super::rig::{BLUE_TO_PUSH, REPLICADO, Rig, room};
use crossterm::event::KeyCode;
use protocol::words::Language;
use ratatui::style::Color;
use serde_json::json;

const SACAITO: &str = "game: sacaito\nopening: 2H 3H KH 5H\nsacar = 10D\nsacar = QS\nsacar = AC";

fn home(language: Language) -> Rig {
    let mut rig = Rig::new(language);
    rig.hears(room(BLUE_TO_PUSH, json!({})));
    let seats =
        json!([{"alias": "carla", "online": true}, {"alias": "ana", "online": true, "invited": true}]);
    rig.hears(room(
        "game: dados",
        json!({"room": "ABCDEF", "status": "waiting", "turn": null, "host": "carla", "seats": seats}),
    ));
    rig.session.settings.shows_lobby = true;
    rig.waits(0);
    rig.answers(json!({"type": "players", "players": [{"alias": "carla", "online": true}], "total": 1}));
    let open = room(
        "game: dados",
        json!({"room": "GHJKLM", "status": "waiting", "seats": [{"alias": "dani", "online": true}, null]}),
    );
    rig.answers(json!({"type": "rooms", "rooms": [open], "total": 1}));
    rig
}

fn after(line: &str, replies: &[serde_json::Value], language: Language) -> Rig {
    let mut rig = Rig::new(language);
    rig.enters(line);
    replies.iter().for_each(|reply| rig.answers(reply.clone()));
    rig
}

fn screens(language: Language) -> Vec<(&'static str, Rig)> {
    let timed = json!({"clock": {"seconds": 300, "increment": 3}, "clocks": [281_000, 17_000], "ticking": true, "draw_offer": 1});
    let mut table = Rig::at_table(language, REPLICADO, timed);
    table.hears(json!({"type": "chat", "room": "K7QFXM", "alias": "Íñigo", "text": "¡uy!"}));
    let mut preview = Rig::at_table(language, BLUE_TO_PUSH, json!({}));
    preview.types("1 a2 s 2 d3");
    let waiting =
        json!({"status": "waiting", "turn": null, "seats": [{"alias": "ana", "online": true}, null]});

    let you = json!({"place": 2, "alias": "ana", "games": 12, "wins": 7, "rating": 1562});
    let rows = json!([{"place": 1, "alias": "Íñigo", "games": 14, "wins": 9, "rating": 1710}, you]);
    let ranking = json!({"type": "ranking", "game": "replicado", "rows": rows, "total": 2, "you": you});
    let score = json!([{"game": "replicado", "games": 3, "wins": 2, "draws": 0}]);
    let result = json!({"winners": [0], "reason": "resigned"});
    let game = json!({"room": "K7QFXM", "game": "replicado", "options": {}, "seats": ["ana", "Íñigo"], "result": result, "ended": "2027-01-02T18:30:00Z"});
    let profile = [
        json!({"type": "profile", "alias": "Íñigo", "online": true, "totals": score, "head_to_head": score}),
        json!({"type": "history", "alias": "Íñigo", "games": [game], "total": 1}),
    ];
    let finished = room(REPLICADO, json!({"status": "over", "turn": null, "result": result}));
    let mut replay = after("replay K7QFXM", std::slice::from_ref(&finished), language);
    replay.presses(&[KeyCode::Right, KeyCode::Right]);
    let point = json!({"ply": 1, "seat": 1, "played": "2 G3 N 2 G5", "better": "1 G1 N 1 G1", "before": 52, "after": 20, "refutation": ["1 A2 S 1 A2"], "facts": [{"fact": "allows_removal", "board": 2, "square": "C5"}]});
    let review =
        json!({"type": "review", "room": "K7QFXM", "chances": [50, 48, 80, 84], "turning_points": [point]});

    let best = json!([{"move": "1 E2 N 2 E3", "chances": 48}, {"move": "1 E5 NO 1 E5", "chances": 45}, {"move": "1 E1 N 1 E1", "chances": 9}]);
    let mut analysis = after("analyse", &[], language);
    ["1 A2 S 1 A2", "0", "1 A1 SE 2 A3"].into_iter().for_each(|line| analysis.enters(line));
    let position = "RRRRR/...../...../...../AAAAA RRRRR/...../...../...../AAAAA R";
    for best in [json!([]), best] {
        analysis.answers(json!({"type": "analysis", "position": position, "best": best}));
    }

    vec![
        ("home", home(language)),
        ("question", after("2", &[], language)),
        ("waiting", Rig::at_table(language, "game: replicado", waiting)),
        ("replicado", table),
        ("preview", preview),
        ("sacaito", Rig::at_table(language, SACAITO, json!({}))),
        ("dados", Rig::at_table(language, "game: dados\ntirar = 5\ntirar = 2", json!({"tally": [1, 2]}))),
        ("ranking", after("3", &[ranking], language)),
        ("profile", after("profile Íñigo", &profile, language)),
        ("puzzle", super::learning::puzzle(language)),
        ("progress", after("progress", &[super::learning::progress()], language)),
        ("replay", replay),
        ("review", after("review K7QFXM", &[finished, review], language)),
        ("analysis", analysis),
        ("setup", after("setup", &[], language)),
        ("tutorial", after("5", &[], language)),
        ("invitation", after("6", &[], language)),
        ("help", after("help", &[], language)),
    ]
}

#[test]
fn each_screen_at_80_by_24() {
    for language in Language::ALL {
        for (name, mut rig) in screens(language) {
            insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(format!("{name}_{language}"), rig.screen());
            });
        }
    }
}

#[test]
fn every_screen_survives_any_size_and_says_when_it_is_too_small() {
    for (name, mut rig) in screens(Language::English) {
        for size in [1, 2, 20, 34, 63, 75, 180]
            .into_iter()
            .flat_map(|width| [1, 3, 14, 21, 62].map(|height| (width, height)))
        {
            rig.size = size;
            let says_so = rig.screen().starts_with("Make the window");
            assert!(
                if size == (20, 21) { says_so } else { size != (180, 62) || !says_so },
                "{name} at {size:?}"
            );
        }
    }
}

#[test]
fn the_full_grid_is_drawn_wherever_it_fits_and_a_large_window_gets_large_pieces() {
    let mut rig = Rig::at_table(Language::English, "game: replicado", json!({}));
    let drawn = [24, 25, 45].map(|height| {
        rig.size = (100, height);
        let screen = rig.screen();
        (screen.matches('├').count(), screen.matches("▄███▄").count())
    });
    assert_eq!(drawn, [(0, 0), (8, 0), (8, 20)]);
}

#[test]
fn without_colour_the_screens_say_the_same() {
    for (name, mut rig) in screens(Language::English) {
        let in_colour = rig.screen();
        rig.interface.in_colour = false;
        assert!(
            rig.frame().content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
            "{name}"
        );
        assert_eq!(rig.screen(), in_colour);
    }
}
