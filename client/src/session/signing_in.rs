//! Becoming a player: logging in and out, and passwords.

use super::calls::Wait;
use super::dialog::{Typing, numbered};
use super::links::MAIN;
use super::{Command, Page, Session};
use crate::accounts::{Account, Change};
use protocol::player::{Alias, check_password};
use protocol::wire::{Refusal, Reply, Request, Secret};
use protocol::{phrase, words::Phrase};
use std::rc::Rc;

/// What to go on with once the player is known.
pub(super) type Then = Rc<dyn Fn(&mut Session)>;
type WithPassword = Rc<dyn Fn(&mut Session, Secret)>;

pub(super) fn read_alias(typed: &str) -> Result<String, Phrase> {
    typed.parse::<Alias>().map(|alias| alias.to_string())
}

impl Session {
    /// Runs `then` as the present player, or as one who registers now.
    pub(super) fn signed_in(&mut self, then: impl Fn(&mut Self) + 'static) {
        if self.alias().is_some() {
            then(self);
        } else if self.settings.remembers {
            self.tell(&phrase!("register_first"));
            let then: Then = Rc::new(then);
            self.errand = Some(then.clone());
            self.register(move |session| then(session));
        } else {
            let then: Then = Rc::new(then);
            self.ask_whether(&phrase!("ask_has_account"), true, move |session, has_account| {
                let then = then.clone();
                if has_account {
                    session.ask_who(then)
                } else {
                    session.register(move |session| then(session))
                }
            });
        }
    }

    pub(super) fn sign_in_at_start(&mut self, then: impl Fn(&mut Self) + 'static) {
        match self.settings.alias.take().or_else(|| Some(self.accounts().last()?.alias.clone())) {
            Some(alias) => self.become_player(&alias, Rc::new(then)),
            None => self.catch_up(Wait::Everyone, then),
        }
    }

    /// Signs in with the account that this machine has for `alias`, or else with a password.
    pub(super) fn become_player(&mut self, alias: &str, then: Then) {
        let Some(account) = self.remembered(alias).cloned() else {
            let alias = alias.to_owned();
            return self.ask_secret(&phrase!("ask_password", alias = alias), move |session, password| {
                let then = then.clone();
                let request = Request::Login { alias: alias.clone(), password };
                let alias = alias.clone();
                session.try_call(MAIN, Wait::Everyone, request, move |session, reply| match reply {
                    Ok(reply) => session.welcome(reply, then),
                    Err(refusal) => {
                        session.refused(&refusal);
                        // Or the next try would be typed in the open.
                        if refusal.reason == "wrong_password" {
                            session.become_player(&alias, then);
                        }
                    }
                });
            });
        };
        self.try_call(
            MAIN,
            Wait::Everyone,
            Request::Resume { token: account.token.clone() },
            move |session, reply| match reply {
                Ok(reply) => session.welcome(reply, then),
                Err(refusal) => {
                    session.lose_account(&account, &refusal);
                    session.go(Page::Home);
                }
            },
        );
    }

    pub(super) fn welcome(&mut self, reply: Reply, then: Then) {
        let Reply::Welcome(protocol::wire::Welcome { alias, token: Some(token), has_password, rooms }) =
            reply
        else {
            return;
        };
        let account = Account { alias, token };
        self.remember(Change::Use(account.clone()));
        self.set_account(Some(account));
        (self.has_password, self.rooms_at_welcome, self.errand) = (has_password, rooms, None);
        // The player's rooms follow the welcome.
        self.catch_up(Wait::Everyone, move |session| then(session));
    }

    /// Takes note that the server would not sign `account` in.
    pub(super) fn lose_account(&mut self, account: &Account, refusal: &Refusal) {
        // A password set in another terminal here has replaced the token.
        if self.account() == Some(account)
            && self.remembered(&account.alias).is_some_and(|newer| newer != account)
        {
            self.remember(Change::Forget(account.token.clone()));
            return self.become_player(&account.alias, Rc::new(|_| {}));
        }
        self.complain(&phrase!(
            "account_refused",
            alias = account.alias,
            cause = refusal.say(self.settings.language)
        ));
        // A ban can be lifted and a disk mended, and the token then works again.
        if refusal.reason == "unknown_token" {
            self.remember(Change::Forget(account.token.clone()));
        }
        if self.account() == Some(account) {
            self.set_account(None);
            self.go(Page::Home);
        }
    }

    fn ask_secret(&mut self, question: &Phrase, then: impl Fn(&mut Self, Secret) + 'static) {
        self.question(question, Vec::new(), Typing::Secret, |typed| Ok(Secret(typed.to_owned())), then);
    }

    /// Asks twice, since a typo in what cannot be seen would lock the player out.
    pub(super) fn ask_new_password(&mut self, then: WithPassword) {
        self.question(
            &phrase!("ask_new_password"),
            Vec::new(),
            Typing::Secret,
            check_password,
            move |session, first| {
                let then = then.clone();
                session.ask_secret(&phrase!("ask_password_again"), move |session, second| {
                    if check_password(&second.0).as_ref() == Ok(&first) {
                        then(session, second);
                    } else {
                        session.complain(&phrase!("passwords_differ"));
                        session.ask_new_password(then.clone());
                    }
                });
            },
        );
    }

    fn ask_who(&mut self, then: Then) {
        self.ask(&phrase!("ask_own_alias"), read_alias, move |session, alias| {
            session.become_player(&alias, then.clone())
        });
    }

    /// Becomes the player named, or offers this machine's players and what can be done with an account.
    pub(super) fn switch_player(&mut self, alias: &str) {
        let home = self.errand.clone().unwrap_or_else(|| Rc::new(|session| session.go(Page::Home)));
        if !alias.is_empty() {
            return self.become_player(alias, home);
        }
        let language = self.settings.language;
        let own = [
            ("account_profile", Command::Profile),
            ("account_password", Command::Password),
            ("account_logout", Command::Logout),
        ];
        let own = own
            .into_iter()
            .filter(|_| self.alias().is_some())
            .map(|(key, command)| (self.word(key), Some(command.word(language))));
        let others = self.accounts().iter().rev().filter(|account| Some(*account) != self.account());
        let others = others.map(|it| {
            (
                self.say(&phrase!("account_switch", alias = it.alias)),
                Some(Command::Login.with(&it.alias, language)),
            )
        });
        let choices = numbered(own.chain(others).chain([(self.word("account_other"), None)]));
        if choices.len() == 1 {
            return self.ask_who(home);
        }
        self.choose(&phrase!("ask_account"), choices, move |session, line| match line {
            Some(line) => session.read_line(&line),
            None => session.ask_who(home.clone()),
        });
    }

    pub(super) fn change_password(&mut self) {
        let change = |session: &mut Self, current: Option<Secret>| {
            session.ask_new_password(Rc::new(move |session, password| {
                session.call(Request::Password { password, current: current.clone() }, |session, reply| {
                    session.welcome(reply, Rc::new(|session| session.tell(&phrase!("password_set"))));
                });
            }));
        };
        if self.has_password {
            self.ask_secret(&phrase!("ask_current_password"), move |session, current| {
                change(session, Some(current))
            });
        } else {
            change(self, None);
        }
    }

    pub(super) fn log_out(&mut self) {
        let Some(account) = self.account().cloned() else { return };
        let question = phrase!("confirm_logout", alias = account.alias);
        let log_out = move |session: &mut Self| {
            let account = account.clone();
            session.call(Request::Logout, move |session, _| {
                session.remember(Change::Forget(account.token));
                session.set_account(None);
                session.tell(&phrase!("logged_out", alias = account.alias));
                session.go(Page::Home);
            });
        };
        if self.has_password {
            return self.confirm(&phrase!("confirm_logout_with_password"), log_out);
        }
        // Even a script is asked, since the account would be lost.
        self.ask_whether(
            &question,
            false,
            move |session, is_sure| if is_sure { log_out(session) } else { session.go(Page::Home) },
        );
    }
}
