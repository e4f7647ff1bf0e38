//! Becoming a player, and ceasing to be one.

use super::{Then, passwords, registering::register};
use crate::accounts::{Account, Change};
use crate::action::{Action, PlayerAction, VisitorAction};
use crate::pages::Place;
use crate::session::requests::{self, Cause, SignedIn};
use crate::session::{Question, Session, Wait};
use protocol::{
    phrase,
    player::Alias,
    wire::{Refusal, Secret},
    words::Phrase,
};

pub fn read_alias(typed: &str) -> Result<String, Phrase> {
    typed.parse::<Alias>().map(|alias| alias.to_string())
}

/// What the player was about to do, or else the menu.
fn errand(session: &Session) -> Then {
    let action = session.identity.errand.clone().map_or(Action::Menu, Action::Player);
    Box::new(|session| session.act(action))
}

/// Has a visitor register or log in, and then carries out `action`.
pub fn sign_in_for(session: &mut Session, action: PlayerAction) {
    session.identity.errand = Some(action);
    if session.settings.remembers {
        session.tell(&phrase!(register_first));
        return register(session, errand(session));
    }
    session.ask_whether(phrase!(ask_has_account), true, |session, has_account| {
        if has_account { ask_who(session) } else { register(session, errand(session)) }
    });
}

/// Offers what can be done with the account, and this machine's other players.
pub fn offer_accounts(session: &mut Session) {
    let mut offers: Vec<(Phrase, Action)> = Vec::new();
    if session.alias().is_some() {
        offers.extend([
            (phrase!(account_profile), PlayerAction::OwnProfile.into()),
            (phrase!(account_password), VisitorAction::Password.into()),
            (phrase!(account_logout), VisitorAction::Logout.into()),
            (phrase!(pass_title), PlayerAction::AddDevice.into()),
        ]);
    }
    let others =
        session.whereabouts.accounts().iter().rev().filter(|account| !session.identity.uses(account));
    offers.extend(others.map(|Account { alias, .. }| {
        (phrase!(account_switch, alias = alias), VisitorAction::Login(Some(alias.clone())).into())
    }));
    if offers.is_empty() {
        return ask_who(session);
    }
    offers.push((phrase!(account_other), VisitorAction::LoginWithPassword.into()));
    let language = session.settings.language;
    session.offer(
        phrase!(ask_account),
        offers.into_iter().map(|(label, action)| (language.say(&label), action)),
    );
}

pub fn ask_who(session: &mut Session) {
    session.ask(Question::text(phrase!(ask_own_alias), read_alias), log_in);
}

pub fn log_in(session: &mut Session, alias: String) {
    become_player(session, alias, errand(session));
}

/// Signs in with the account that this machine has for `alias`, or else with a password.
pub fn become_player(session: &mut Session, alias: String, then: Then) {
    let Some(account) = session.whereabouts.remembered(&alias).cloned() else {
        return ask_password(session, alias, then);
    };
    session.try_call(requests::resume(&account), move |session, reply| match reply {
        Ok(signed_in) => welcome(session, signed_in, then),
        Err(refusal) => {
            lose_account(session, &account, &refusal);
            session.go(Place::Home);
        }
    });
}

/// Signs in with the one-time link from another of the player's devices.
pub fn redeem(session: &mut Session, pass: Secret, then: Then) {
    session.try_call(requests::redeem(pass), |session, reply| match reply {
        Ok(signed_in) => {
            session.tell(&phrase!(signed_in_as, alias = signed_in.account.alias));
            welcome(session, signed_in, then);
        }
        Err(refusal) => {
            session.refused(&refusal);
            session.go(Place::Home);
        }
    });
}

fn ask_password(session: &mut Session, alias: String, then: Then) {
    let question = Question::secret(phrase!(ask_password, alias = alias), passwords::read_any).midway();
    session.ask(question, |session, password| {
        session.try_call(requests::login(alias.clone(), password), |session, reply| match reply {
            Ok(signed_in) => welcome(session, signed_in, then),
            Err(refusal) => {
                session.refused(&refusal);
                // Or the next try would be typed in the open.
                if Cause::of(&refusal) == Some(Cause::WrongPassword) {
                    become_player(session, alias, then);
                }
            }
        });
    });
}

pub fn welcome(session: &mut Session, SignedIn { account, has_password, rooms }: SignedIn, then: Then) {
    session.remember(Change::Use(account.clone()));
    set_account(session, Some(account));
    let identity = &mut session.identity;
    (identity.has_password, identity.rooms_at_welcome, identity.errand) = (has_password, rooms, None);
    // The player's rooms follow the welcome.
    session.catch_up(Wait::Everyone, |session| {
        then(session);
        crate::pages::tournament::news::take_to_game(session);
    });
}

fn set_account(session: &mut Session, account: Option<Account>) {
    if account.as_ref().map(|account| account.alias.as_str()) != session.alias() {
        if session.table().is_some() {
            session.place = Place::Home;
        }
        session.tables.clear();
        session.returning.missed.clear();
    }
    session.identity.account = account;
}

/// Takes note that the server would not sign `account` in.
pub fn lose_account(session: &mut Session, account: &Account, refusal: &Refusal) {
    let is_in_use = session.identity.uses(account);
    // A password set in another terminal here has replaced the token.
    if is_in_use && session.whereabouts.remembered(&account.alias).is_some_and(|newer| newer != account) {
        session.remember(Change::Forget(account.token.clone()));
        return become_player(session, account.alias.clone(), Box::new(|_| {}));
    }
    let cause = refusal.say(session.settings.language);
    session.complain(&phrase!(account_refused, alias = account.alias, cause = cause));
    // A ban can be lifted and a disk mended, and the token then works again.
    if Cause::of(refusal) == Some(Cause::UnknownToken) {
        session.remember(Change::Forget(account.token.clone()));
    }
    if is_in_use {
        set_account(session, None);
        session.go(Place::Home);
    }
}

pub fn log_out(session: &mut Session) {
    let Some(Account { alias, token }) = session.identity.account.clone() else {
        return session.complain(&phrase!(not_signed_in));
    };
    let warning = phrase!(confirm_logout, alias = alias);
    let log_out = |session: &mut Session| {
        session.call(requests::logout(), move |session, ()| {
            session.remember(Change::Forget(token));
            set_account(session, None);
            session.tell(&phrase!(logged_out, alias = alias));
            session.go(Place::Home);
        });
    };
    if session.identity.has_password {
        return session.confirm(phrase!(confirm_logout_with_password), log_out);
    }
    // Even a script is asked, since the account would be lost.
    session.ask_whether(
        warning,
        false,
        |session, is_sure| {
            if is_sure { log_out(session) } else { session.go(Place::Home) }
        },
    );
}
