//! Choosing and changing a password.

use super::signing_in::welcome;
use crate::session::{Question, Session, requests};
use protocol::{phrase, player::check_password, wire::Secret, words::Phrase};

/// A secret that only the server can judge.
pub fn read_any(typed: &str) -> Result<Secret, Phrase> {
    Ok(Secret(typed.to_owned()))
}

/// Asks twice, since a typo in what cannot be seen would lock the player out.
pub fn ask_new(session: &mut Session, if_empty: Phrase, then: impl FnOnce(&mut Session, Secret) + 'static) {
    let question = Question::secret(phrase!(ask_new_password), check_password).insisting(if_empty.clone());
    session.ask(question, |session, first| {
        let again = Question::secret(phrase!(ask_password_again), read_any).midway();
        session.ask(again, move |session, second| {
            if check_password(&second.0) == Ok(first) {
                then(session, second);
            } else {
                session.complain(&phrase!(passwords_differ));
                ask_new(session, if_empty, then);
            }
        });
    });
}

pub fn change(session: &mut Session) {
    if session.alias().is_none() {
        session.complain(&phrase!(not_signed_in));
    } else if session.identity.has_password {
        let question = Question::secret(phrase!(ask_current_password), read_any);
        session.ask(question, |session, current| replace(session, Some(current)));
    } else {
        replace(session, None);
    }
}

fn replace(session: &mut Session, current: Option<Secret>) {
    ask_new(session, phrase!(password_needed), |session, password| {
        session.call(requests::set_password(password, current), |session, signed_in| {
            welcome(session, signed_in, Box::new(|session| session.tell(&phrase!(password_set))));
        });
    });
}
