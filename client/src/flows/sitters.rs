//! Choosing who takes each seat of a new room.

use super::{new_game::ask_options, plan::Plan, signing_in::read_alias};
use crate::session::{Choice, Question, Session, Typing, numbered, requests};
use protocol::phrase;
use protocol::player::{Bot, alias_key};
use protocol::wire::PlayerInfo;

/// Lists this machine's players, those online, and the rest, and fills each seat from them.
pub fn pick(session: &mut Session, plan: Plan) {
    session.call(requests::online_players(), |session, online| {
        session.call(requests::all_players(), move |session, all| {
            let here = on_this_machine(session).into_iter().map(|alias| PlayerInfo {
                online: online.iter().any(|player| player.alias == alias),
                alias,
                program: false,
            });
            let mut players: Vec<PlayerInfo> = Vec::new();
            for player in here.chain(online.iter().cloned()).chain(all) {
                players.extend(players.iter().all(|other| other.alias != player.alias).then_some(player));
            }
            ask_sitter(session, plan, players);
        });
    });
}

/// By alias, so that the list does not change with who played last.
pub(super) fn on_this_machine(session: &Session) -> Vec<String> {
    let mut aliases: Vec<_> =
        session.whereabouts.accounts().iter().map(|account| account.alias.clone()).collect();
    aliases.sort_by_key(|alias| alias_key(alias));
    aliases.dedup();
    aliases
}

/// The choices without those already seated. Each keeps its number from one seat to the next.
pub(super) fn still_free(
    plan: &Plan,
    labelled: impl IntoIterator<Item = (String, Option<String>)>,
) -> Vec<(Choice, Option<String>)> {
    let is_seated = |alias: &String| {
        !Bot::is_meant_by(alias)
            && plan.seats().iter().flatten().any(|other| alias_key(other) == alias_key(alias))
    };
    numbered(labelled).into_iter().filter(|(_, sitter)| !sitter.as_ref().is_some_and(is_seated)).collect()
}

fn ask_sitter(session: &mut Session, plan: Plan, players: Vec<PlayerInfo>) {
    let (game, seat) = (plan.room.game, plan.seats().len());
    if seat == game.traits().seats {
        return ask_options(session, plan);
    }
    let taken: Vec<_> = plan.seats().iter().flatten().map(|alias| alias_key(alias)).collect();
    let people = players.iter().map(|player @ PlayerInfo { alias, online, .. }| {
        let label = match (session.whereabouts.remembered(alias), online) {
            (Some(_), _) => phrase!(player_here, player = alias),
            (None, true) => phrase!(player_online, player = player.label()),
            (None, false) => phrase!(player_away, player = player.label()),
        };
        (label, Some(alias.clone()))
    });
    let others =
        [(phrase!(seat_for_anyone), None), (phrase!(seat_for_computer), Some(Bot::STAND_IN.to_string()))];
    let choices =
        still_free(&plan, people.chain(others).map(|(label, sitter)| (session.say(&label), sitter)));
    let read = move |typed: &str| match typed.parse::<Bot>() {
        Ok(bot) => Ok(Some(bot.to_string())),
        Err(why) if Bot::is_meant_by(typed) => Err(why),
        Err(_) if taken.contains(&alias_key(typed)) => Err(phrase!(seated_twice, alias = typed)),
        Err(_) => read_alias(typed).map(Some),
    };
    let wording = phrase!(ask_sitter, seat = session.say(&game.seat_name(seat)));
    session.ask(Question::choice(wording, choices).or_typed(Typing::Text, read), |session, sitter| {
        let Some(alias) = sitter.clone().filter(|alias| !Bot::is_meant_by(alias)) else {
            return ask_sitter(session, plan.seating(sitter), players);
        };
        session.try_call(requests::profile(alias.clone()), |session, reply| match reply {
            Ok(_) => seat_person(session, plan, alias, players),
            Err(refusal) => {
                session.refused(&refusal);
                ask_sitter(session, plan, players);
            }
        });
    });
}

/// A player that this machine remembers may be at this keyboard, or in another terminal.
fn seat_person(session: &mut Session, plan: Plan, alias: String, players: Vec<PlayerInfo>) {
    let Some(alias) = session.whereabouts.remembered(&alias).map(|account| account.alias.clone()) else {
        return ask_sitter(session, plan.seating(Some(alias)), players);
    };
    let mut plan = plan.seating(Some(alias.clone()));
    let is_online = players.iter().any(|player| player.alias == alias && player.online);
    let (wording, is_me) = (phrase!(ask_at_keyboard, player = alias), session.identity.is(&alias));
    let go_on = |session: &mut Session, is_here: bool| {
        plan.keyboard.extend(is_here.then_some(alias));
        ask_sitter(session, plan, players);
    };
    if is_me { go_on(session, true) } else { session.ask_whether(wording, !is_online, go_on) }
}
