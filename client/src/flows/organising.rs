//! The questions that lead to a new tournament. Its game is chosen as a room's is.

use super::new_game::{ask_options, read_option};
use super::plan::{Plan, Way};
use crate::pages::tournament::actions::show;
use crate::session::{Choice, Question, Session, Typing, numbered, requests};
use protocol::game::OptionSpec;
use protocol::tournament::{self, MINUTES, PAUSE, ROUNDS, check_title};
use protocol::wire::{Create, Organise, Request, System, Takes};
use protocol::{phrase, words::Phrase};

pub fn organise(session: &mut Session) {
    let games = numbered(tournament::games().map(|game| (session.say(&game.title()), game)));
    session.ask(Question::choice(phrase!(ask_tournament_game), games), |session, game| {
        ask_options(session, Plan::new(game, Way::Tournament));
    });
}

/// Enter alone leaves the number to the server.
fn number(session: &Session, wording: Phrase, spec: &'static OptionSpec) -> Question<Option<i64>> {
    let usual =
        spec.default.map_or(phrase!(rounds_to_suit), |value| phrase!(or_type_a_number, value = value));
    let choice = Choice { key: spec.default.unwrap_or_default().to_string(), label: session.say(&usual) };
    Question::choice(wording, vec![(choice, None)])
        .or_typed(Typing::Text, |typed| read_option(spec, typed).map(Some))
}

pub(super) fn ask_system(session: &mut Session, Create { game, options, clock, .. }: Create) {
    let Some(clock) = clock else { return };
    let label =
        |system: System| format!("{}: {}", session.say(&system.title()), session.say(&system.pitch()));
    let systems = numbered(System::ALL.map(|system| (label(system), system)));
    session.ask(Question::choice(phrase!(ask_system), systems), move |session, system| {
        let (name, double) = (String::new(), false);
        let wanted = Organise {
            name,
            game,
            options,
            clock,
            system,
            rounds: None,
            minutes: None,
            pause: None,
            double,
            group: None,
            takes: Takes::default(),
        };
        match system {
            System::Swiss => {
                session.ask(number(session, phrase!(ask_rounds), &ROUNDS), move |session, rounds| {
                    ask_the_rest(session, Organise { rounds, ..wanted });
                })
            }
            System::Arena => {
                session.ask(number(session, phrase!(ask_minutes), &MINUTES), move |session, minutes| {
                    ask_the_rest(session, Organise { minutes, ..wanted });
                })
            }
            System::RoundRobin => ask_the_rest(session, wanted),
        }
    });
}

fn ask_the_rest(session: &mut Session, wanted: Organise) {
    session.ask(number(session, phrase!(ask_pause), &PAUSE), move |session, pause| {
        session.ask_whether(phrase!(ask_double), false, move |session, double| {
            ask_entrants(session, Organise { pause, double, ..wanted });
        });
    });
}

fn ask_entrants(session: &mut Session, wanted: Organise) {
    let choices = numbered(Takes::ALL.map(|takes| (session.say(&takes.title()), takes)));
    session.ask(Question::choice(phrase!(ask_takes), choices), move |session, takes| {
        session.ask(
            Question::text(phrase!(ask_tournament_name), check_title).midway(),
            move |session, name| {
                session
                    .call(requests::tournament(Request::Organise(Organise { name, takes, ..wanted })), show);
            },
        );
    });
}
