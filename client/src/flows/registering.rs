//! *Registrar jugador*.

use super::signing_in::{read_alias, welcome};
use super::{Then, passwords};
use crate::accounts::{Account, Change};
use crate::session::requests::{self, Cause};
use crate::session::{Question, Session};
use protocol::player::{check_age, check_name};
use protocol::wire::{Code, Register};
use protocol::{phrase, words::Phrase};

fn read_age(typed: &str) -> Result<i64, Phrase> {
    check_age(typed.parse().unwrap_or_default()).map(i64::from)
}

pub fn register(session: &mut Session, then: Then) {
    session.ask(Question::text(phrase!(ask_name), check_name), |session, name| {
        session.ask(Question::text(phrase!(ask_age), read_age).midway(), move |session, age| {
            let form = Register {
                alias: String::new(),
                name,
                age,
                password: None,
                token: None,
                join_code: session.whereabouts.join_code(),
                program: false,
            };
            ask_alias(session, form, then);
        });
    });
}

fn ask_alias(session: &mut Session, form: Register, then: Then) {
    session.ask(Question::text(phrase!(ask_alias), read_alias).midway(), move |session, alias| {
        let form = Register { alias, ..form };
        if session.settings.remembers || form.password.is_some() {
            return submit(session, form, then);
        }
        passwords::ask_new(session, phrase!(password_needed_here), move |session, password| {
            submit(session, Register { password: Some(password), ..form }, then);
        });
    });
}

fn ask_join_code(session: &mut Session, form: Register, then: Then) {
    session.ask(
        Question::text(phrase!(ask_join_code), passwords::read_any).midway(),
        move |session, code| {
            submit(session, Register { join_code: Some(code), ..form }, then);
        },
    );
}

/// The token is saved before it is sent, so that a lost reply strands nobody.
fn submit(session: &mut Session, form: Register, then: Then) {
    let token = (session.settings.fresh_token)();
    session.remember(Change::Prepare(Account { alias: form.alias.clone(), token: token.clone() }));
    let request = requests::register(Register { token: Some(token.clone()), ..form.clone() });
    session.try_call(request, |session, reply| match reply {
        Ok(signed_in) => {
            session.tell(&phrase!(registered, alias = form.alias));
            welcome(session, signed_in, then);
        }
        Err(refusal) => {
            session.remember(Change::Forget(token));
            session.refused(&refusal);
            if refusal.code == Code::AliasTaken {
                session.tell(&phrase!(if_alias_is_yours, alias = form.alias));
                ask_alias(session, form, then);
            } else if Cause::of(&refusal) == Some(Cause::JoinCodeNeeded) {
                ask_join_code(session, form, then);
            }
        }
    });
}
