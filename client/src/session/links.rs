//! The connections: the player's own, and one for each other player at this keyboard.
//!
//! Only the player's own is listened to. The others just send their owners' moves.

use super::calls::Wait;
use super::{Effect, Session};
use crate::{accounts::Account, net::Local};
use protocol::wire::{Envelope, Reply, Request};
use protocol::{phrase, words::Phrase};

pub type LinkId = u32;

pub const MAIN: LinkId = 0;

#[derive(Debug)]
pub enum LinkEvent {
    Up(Option<Local>),
    Heard(Envelope<Reply>),
    Down(Phrase),
    Broken(Phrase),
}

#[derive(Default)]
struct Link {
    id: LinkId,
    account: Option<Account>,
    is_up: bool,
}

#[derive(Default)]
pub struct Links {
    main: Link,
    companions: Vec<Link>,
    last_id: LinkId,
    /// Why the main link is down, once it has been up.
    trouble: Option<Phrase>,
}

impl Links {
    fn get_mut(&mut self, id: LinkId) -> Option<&mut Link> {
        self.companions.iter_mut().chain([&mut self.main]).find(|link| link.id == id)
    }

    pub fn is_up(&self, id: LinkId) -> bool {
        self.companions.iter().chain([&self.main]).any(|link| link.id == id && link.is_up)
    }
}

impl Session {
    /// The player's alias, once signed in.
    pub fn alias(&self) -> Option<&str> {
        self.account().map(|account| account.alias.as_str())
    }

    pub(super) fn account(&self) -> Option<&Account> {
        self.links.main.account.as_ref()
    }

    pub(super) fn set_account(&mut self, account: Option<Account>) {
        if account.as_ref().map(|account| account.alias.as_str()) != self.alias() {
            self.tables.clear();
            if matches!(self.page, super::Page::Table(_)) {
                self.page = super::Page::Home;
            }
        }
        self.links.main.account = account;
        self.lobby.hurry();
    }

    pub fn is_reconnecting(&self) -> bool {
        self.links.trouble.is_some()
    }

    /// The link that acts for `alias`, who is at this keyboard. It is opened if need be.
    pub(super) fn link_for(&mut self, alias: &str) -> LinkId {
        let is_theirs = |link: &&Link| link.account.as_ref().is_some_and(|account| account.alias == alias);
        if let Some(link) = [&self.links.main].into_iter().chain(&self.links.companions).find(is_theirs) {
            return link.id;
        }
        let Some(account) = self.remembered(alias).cloned() else { return MAIN };
        self.links.last_id += 1;
        self.links.companions.push(Link { id: self.links.last_id, account: Some(account), is_up: false });
        self.effects.push(Effect::Open(self.links.last_id));
        self.links.last_id
    }

    /// Keeps connected those who share the table on screen, and no others.
    pub(super) fn tidy_links(&mut self) {
        let aliases = self.table().map_or_default(|table| table.keyboard.clone());
        let wanted: Vec<_> = aliases.iter().map(|alias| self.link_for(alias)).collect();
        let is_idle = |link: &mut Link| !wanted.contains(&link.id) && !self.calls.any_on(link.id);
        self.effects.extend(self.links.companions.extract_if(.., is_idle).map(|link| Effect::Close(link.id)));
    }

    pub(super) fn on_link(&mut self, id: LinkId, event: LinkEvent) {
        let Some(link) = self.links.get_mut(id) else { return };
        match event {
            LinkEvent::Up(local) => {
                link.is_up = true;
                let account = link.account.clone();
                self.sign_in_again(id, account);
                if id == MAIN && self.links.trouble.take().is_some() {
                    self.recover(local);
                }
            }
            LinkEvent::Heard(Envelope { id: call, message }) => {
                if id == MAIN {
                    self.hear(&message, call.is_some());
                }
                call.into_iter().for_each(|call| self.finish_call(call, message.clone()));
            }
            LinkEvent::Down(why) => {
                link.is_up = false;
                self.doubt_calls(id);
                if id == MAIN {
                    self.report_trouble(why);
                }
            }
            LinkEvent::Broken(why) => self.effects.push(Effect::Quit(Err(why))),
        }
    }

    pub(super) fn sign_in_again(&mut self, id: LinkId, account: Option<Account>) {
        let Some(account) = account else { return };
        let request = Request::Resume { token: account.token.clone() };
        self.calls.forget(|link, other| link == id && *other == request);
        self.try_call(id, Wait::Nobody, request, move |session, reply| {
            if let Err(refusal) = reply {
                session.lose_account(&account, &refusal);
            }
        });
        self.calls.put_last_first();
    }

    /// Says why the link is down, once for each cause.
    pub(super) fn report_trouble(&mut self, why: Phrase) {
        let earlier = self.links.trouble.replace(why.clone());
        // Another terminal's server takes over this machine's games within a moment.
        let is_handover =
            self.local().is_some() && matches!(&*why.key, "link_lost" | "server_closed" | "nobody_listens");
        let is_news = earlier.is_none()
            || !matches!(&*why.key, "link_lost" | "nobody_listens")
                && earlier.is_some_and(|it| it.key != why.key);
        if is_news && !is_handover {
            self.complain(&phrase!("reconnecting_because", cause = self.say(&why)));
        }
    }

    fn recover(&mut self, local: Option<Local>) {
        if local.is_none() {
            self.tell(&phrase!("reconnected"));
        }
        if let Some(server) = &mut self.server {
            // It may be another process's server now, which is not open to others.
            (server.local, server.invitation) = (local, None);
        }
        self.refresh_tables();
    }
}
