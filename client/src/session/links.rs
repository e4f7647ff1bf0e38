//! The connections: the player's own, and one for each other player at this keyboard.
//!
//! Only the player's own is listened to. The others just send their owners' moves.

use crate::{accounts::Account, net::Local};
use protocol::wire::{Envelope, Reply};
use protocol::words::{Key, Phrase};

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
pub struct Links {
    companions: Vec<(LinkId, Account)>,
    up: Vec<LinkId>,
    last_id: LinkId,
    /// Why the main link is down, once it has been up.
    trouble: Option<Phrase>,
}

impl Links {
    pub fn is_up(&self, id: LinkId) -> bool {
        self.up.contains(&id)
    }

    pub fn set_up(&mut self, id: LinkId, is_up: bool) {
        self.up.retain(|&other| other != id);
        self.up.extend(is_up.then_some(id));
    }

    /// Whom the companion link `id` acts for.
    pub fn companion(&self, id: LinkId) -> Option<&Account> {
        self.companions.iter().find(|(other, _)| *other == id).map(|(_, account)| account)
    }

    pub fn companion_of(&self, alias: &str) -> Option<LinkId> {
        self.companions.iter().find(|(_, account)| account.alias == alias).map(|(id, _)| *id)
    }

    pub fn add_companion(&mut self, account: Account) -> LinkId {
        self.last_id += 1;
        self.companions.push((self.last_id, account));
        self.last_id
    }

    pub fn remove_companions(&mut self, is_idle: impl Fn(LinkId) -> bool) -> Vec<LinkId> {
        let idle: Vec<_> = self.companions.extract_if(.., |(id, _)| is_idle(*id)).map(|(id, _)| id).collect();
        self.up.retain(|id| !idle.contains(id));
        idle
    }

    pub fn is_reconnecting(&self) -> bool {
        self.trouble.is_some()
    }

    /// Takes note of why the main link is down, and returns whether that is worth telling.
    pub fn start_trouble(&mut self, why: &Phrase, is_local: bool) -> bool {
        let is_routine = matches!(why.key(), Key::link_lost | Key::nobody_listens);
        // Another terminal's server takes over this machine's games within a moment.
        let is_handover = is_local && (is_routine || why.key() == Key::server_closed);
        let earlier = self.trouble.replace(why.clone());
        !is_handover && earlier.is_none_or(|earlier| !is_routine && earlier.key() != why.key())
    }

    /// Returns whether there was any.
    pub fn end_trouble(&mut self) -> bool {
        self.trouble.take().is_some()
    }
}
