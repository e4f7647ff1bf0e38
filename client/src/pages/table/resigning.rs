//! Giving up a game, which anyone at the keyboard may do at any moment.

use super::orders::play;
use crate::session::{Output, Question, Session, numbered};
use protocol::{game::Order, phrase, player::alias_key, text::excerpt};

/// Those at this keyboard who are still in the game on screen.
fn contenders(session: &Session) -> Vec<String> {
    let Some(view) = session.table().map(|table| table.view()) else { return Vec::new() };
    view.seats()
        .filter(|&seat| view.is_ours(seat))
        .filter_map(|seat| Some(view.sitter(seat)?.alias.clone()))
        .collect()
}

/// `X` alone. People who share the keyboard are asked which of them it is; a script means `likeliest`.
pub fn ask(session: &mut Session, likeliest: String) {
    let (contenders, Some(code)) = (contenders(session), session.table().map(|table| table.code())) else {
        return;
    };
    if contenders.len() < 2 || !session.settings.is_interactive {
        return confirm(session, likeliest);
    }
    let nobody = (session.say(&phrase!(nobody_resigns)), None);
    let choices = numbered(
        [nobody].into_iter().chain(contenders.into_iter().map(|alias| (alias.clone(), Some(alias)))),
    );
    session.ask(Question::choice(phrase!(ask_who_resigns), choices), move |session, alias| match alias {
        Some(alias) => play(session, code, &alias, Order::Resign, 0),
        None => session.show(Output::Page),
    });
}

/// `X beto`.
pub fn in_the_name_of(session: &mut Session, typed: &str) {
    match contenders(session).into_iter().find(|alias| alias_key(alias) == alias_key(typed)) {
        Some(alias) => confirm(session, alias),
        None => session.complain(&phrase!(not_at_this_keyboard, text = excerpt(typed))),
    }
}

fn confirm(session: &mut Session, alias: String) {
    let Some(code) = session.table().map(|table| table.code()) else { return };
    session.confirm(phrase!(confirm_resign, player = alias), move |session| {
        play(session, code, &alias, Order::Resign, 0)
    });
}
