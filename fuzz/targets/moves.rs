//! Any text as a typed move and as a game record: nothing panics, and what is read prints back.
#![no_main]

use protocol::game::{GameKind, Options, Order, Step};
use protocol::words::{Language, Phrase};
use protocol::{record::Record, text::is_control};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for &game in GameKind::ALL {
        check_move(game, text);
    }
    match text.parse() {
        Ok(record) => check_record(&record),
        Err(error) => check_words(&error.cause),
    }
});

fn check_move(game: GameKind, text: &str) {
    match Order::read(game, text) {
        Ok(order) => assert_eq!(Order::read(game, &order.to_string()), Ok(order)),
        Err(why) => check_words(&why),
    }
    let Ok(step) = Step::read(game, text) else { return };
    assert_eq!(Step::read(game, &step.to_string()), Ok(step));
    let mut position = game.start(&Options::new()).expect("the defaults are valid");
    let is_listed = position.legal_moves().contains(&step.mv);
    match position.play(step) {
        Ok(()) => assert!(is_listed, "{step} was played but is not listed"),
        Err(why) => check_words(&why),
    }
}

fn check_record(record: &Record) {
    let again: Record = record.to_string().parse().expect("a printed record reads back");
    assert_eq!((&again.steps, &again.result), (&record.steps, &record.result));
    [0, record.steps.len()].into_iter().flat_map(|ply| record.narrate(ply)).for_each(|it| check_words(&it));
}

fn check_words(phrase: &Phrase) {
    for language in Language::ALL {
        let words = language.say(phrase);
        assert!(!words.contains(is_control), "{words:?} is not safe to print");
    }
}
