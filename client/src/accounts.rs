//! What a machine remembers of one server: its players here, and the games they share a keyboard in.

use protocol::{player::alias_key, room_code::RoomCode, wire::Secret};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub alias: String,
    pub token: Secret,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Accounts {
    /// The one last used is last.
    pub players: Vec<Account>,
    /// The aliases at this keyboard, for each unfinished room with more than one.
    pub shared: BTreeMap<RoomCode, Vec<String>>,
}

/// Changes rather than whole lists are saved, so that two terminals do not undo each other's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Keeps a token that is about to be registered, beside any other under that alias.
    Prepare(Account),
    /// The server accepted this account, which is now the one last used.
    Use(Account),
    Forget(Secret),
    Share(RoomCode, Vec<String>),
    Unshare(RoomCode),
}

impl Accounts {
    pub fn named(&self, alias: &str) -> Option<&Account> {
        self.players.iter().rfind(|account| alias_key(&account.alias) == alias_key(alias))
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Prepare(account) => self.players.insert(0, account),
            Change::Use(account) => {
                self.players.retain(|other| alias_key(&other.alias) != alias_key(&account.alias));
                self.players.push(account);
            }
            Change::Forget(token) => self.players.retain(|account| account.token != token),
            Change::Share(room, aliases) => drop(self.shared.insert(room, aliases)),
            Change::Unshare(room) => drop(self.shared.remove(&room)),
        }
    }
}
