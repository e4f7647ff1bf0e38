//! *Registrar jugador*.

use super::signing_in::{Then, read_alias};
use super::{MAIN, Session, calls::Wait};
use crate::accounts::{Account, Change};
use protocol::player::{check_age, check_name};
use protocol::wire::{Code, Register, Request, Secret};
use protocol::{phrase, words::Phrase};
use std::rc::Rc;

fn read_age(typed: &str) -> Result<u8, Phrase> {
    check_age(typed.parse().unwrap_or_default())
}

impl Session {
    pub(super) fn register(&mut self, then: impl Fn(&mut Self) + 'static) {
        let then: Then = Rc::new(then);
        self.ask(&phrase!("ask_name"), check_name, move |session, name| {
            let then = then.clone();
            session.ask(&phrase!("ask_age"), read_age, move |session, age| {
                let (name, age) = (name.clone(), age.into());
                let form = Register {
                    alias: String::new(),
                    name,
                    age,
                    password: None,
                    token: None,
                    join_code: None,
                };
                session.ask_alias(form, then.clone());
            });
        });
    }

    fn ask_alias(&mut self, form: Register, then: Then) {
        self.ask(&phrase!("ask_alias"), read_alias, move |session, alias| {
            let (form, then) = (Register { alias, ..form.clone() }, then.clone());
            if session.settings.remembers || form.password.is_some() {
                return session.submit(form, then);
            }
            session.ask_new_password(Rc::new(move |session, password| {
                session.submit(Register { password: Some(password), ..form.clone() }, then.clone());
            }));
        });
    }

    /// The token is saved before it is sent, so that a lost reply strands nobody.
    fn submit(&mut self, form: Register, then: Then) {
        let token = (self.settings.fresh_token)();
        self.remember(Change::Prepare(Account { alias: form.alias.clone(), token: token.clone() }));
        let request = Request::Register(Register { token: Some(token.clone()), ..form.clone() });
        self.try_call(MAIN, Wait::Everyone, request, move |session, reply| {
            let refusal = match reply {
                Ok(reply) => {
                    session.tell(&phrase!("registered", alias = form.alias));
                    return session.welcome(reply, then);
                }
                Err(refusal) => refusal,
            };
            session.remember(Change::Forget(token));
            session.refused(&refusal);
            if refusal.code == Code::AliasTaken {
                session.tell(&phrase!("if_alias_is_yours", alias = form.alias));
                session.ask_alias(form, then);
            } else if refusal.reason.contains("join_code") {
                session.ask(
                    &phrase!("ask_join_code"),
                    |typed| Ok(Secret(typed.to_owned())),
                    move |session, code| {
                        session.submit(Register { join_code: Some(code), ..form.clone() }, then.clone());
                    },
                );
            }
        });
    }
}
