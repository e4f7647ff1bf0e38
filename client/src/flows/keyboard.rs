//! Replicado for two at one keyboard, which asks only what the rules ask.

use super::plan::{Plan, Way};
use super::signing_in::{become_player, read_alias};
use super::{new_game::ask_options, registering::register, sitters};
use crate::session::{Question, Session, Typing};
use protocol::{game::GameKind, phrase, player::alias_key};

pub fn play(session: &mut Session) {
    ask_player(session, Plan::new(GameKind::default(), Way::Keyboard));
}

fn ask_player(session: &mut Session, plan: Plan) {
    let (game, seat) = (plan.room.game, plan.seats().len());
    if seat == game.traits().seats {
        return ask_options(session, plan);
    }
    let known = sitters::on_this_machine(session).into_iter().map(|alias| (alias.clone(), Some(alias)));
    let choices = sitters::still_free(&plan, known.chain([(session.say(&phrase!(someone_new)), None)]));
    let taken = plan.keyboard.clone();
    let read = move |typed: &str| {
        let is_taken = taken.iter().any(|alias| alias_key(alias) == alias_key(typed));
        if is_taken { Err(phrase!(seated_twice, alias = typed)) } else { read_alias(typed).map(Some) }
    };
    let wording = phrase!(ask_sitter, seat = session.say(&game.seat_name(seat)));
    session.ask(Question::choice(wording, choices).or_typed(Typing::Text, read), |session, alias| {
        let remembered =
            alias.as_ref().and_then(|alias| Some(session.whereabouts.remembered(alias)?.alias.clone()));
        // Someone whom this machine does not know signs in, and then sits down.
        let signed_in = |plan| {
            Box::new(|session: &mut Session| {
                seat_player(session, plan, session.alias().map_or_default(String::from))
            })
        };
        match (remembered, alias) {
            (Some(alias), _) => seat_player(session, plan, alias),
            (None, Some(alias)) => become_player(session, alias, signed_in(plan)),
            (None, None) => register(session, signed_in(plan)),
        }
    });
}

fn seat_player(session: &mut Session, mut plan: Plan, alias: String) {
    plan.keyboard.push(alias.clone());
    ask_player(session, plan.seating(Some(alias)));
}
