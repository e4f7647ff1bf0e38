//! Which server the session is on, or on its way to.

use crate::accounts::{Account, Accounts};
use crate::net::{Address, Destination, Local};
use protocol::{
    fingerprint::Fingerprint,
    wire::{Invitation, Secret},
    words::{Language, Word},
};

#[derive(Debug)]
pub struct Server {
    pub address: Address,
    pub fingerprint: Option<Fingerprint>,
    /// Set if it is this machine's.
    pub local: Option<Local>,
    pub accounts: Accounts,
    /// Whether this machine keeps accounts on it from one run to the next.
    pub remembers: bool,
    /// The last server played on that was not this machine's.
    pub last_remote: Option<Address>,
    /// Set once this machine's server is open to others.
    pub invitation: Option<Invitation>,
}

#[derive(Default)]
pub struct Whereabouts {
    /// `None` until the first connection.
    pub server: Option<Server>,
    /// Where a first connection is being made to.
    pub connecting: Option<Destination>,
    /// Whether this machine's server is to be opened to others on arrival.
    pub must_invite: bool,
    /// Whether a server that others can reach stops with this process.
    pub is_hosting: bool,
}

impl Whereabouts {
    /// The server in a few words, for every screen.
    pub fn name(&self, language: Language) -> Option<String> {
        let address = match (&self.server, &self.connecting) {
            (_, Some(Destination::Remote(address))) => Some(address),
            (_, Some(Destination::ThisMachine)) => None,
            (Some(server), None) => server.local.is_none().then_some(&server.address),
            (None, None) => return None,
        };
        Some(address.map_or_else(|| language.word(Word::this_machine), ToString::to_string))
    }

    pub fn local(&self) -> Option<&Local> {
        self.server.as_ref()?.local.as_ref()
    }

    /// That of this machine's server, once it is open to others.
    pub fn invitation(&self) -> Option<&Invitation> {
        self.server.as_ref()?.invitation.as_ref()
    }

    /// The code that came with the invitation, whether it was received or made here.
    pub fn join_code(&self) -> Option<Secret> {
        let received = &self.server.as_ref()?.address.ticket;
        self.invitation().map_or(received, |own| &own.ticket).join_code.clone()
    }

    /// The accounts that this machine has on the server.
    pub fn accounts(&self) -> &[Account] {
        self.server.as_ref().map_or(&[], |server| &server.accounts.players)
    }

    pub fn remembered(&self, alias: &str) -> Option<&Account> {
        self.server.as_ref()?.accounts.named(alias)
    }

    pub(super) fn replace_accounts(&mut self, accounts: Accounts) {
        if let Some(server) = &mut self.server {
            server.accounts = accounts;
        }
    }
}
