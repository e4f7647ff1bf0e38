//! Who the player is on the present server.

use crate::{accounts::Account, action::PlayerAction};
use protocol::room_code::RoomCode;

#[derive(Default)]
pub struct Identity {
    /// `None` for a visitor.
    pub account: Option<Account>,
    pub has_password: bool,
    /// The rooms that the player already had on signing in, which are no news when they arrive.
    pub rooms_at_welcome: Vec<RoomCode>,
    /// What the player was about to do when asked who they are.
    pub errand: Option<PlayerAction>,
}

impl Identity {
    pub fn alias(&self) -> Option<&str> {
        self.account.as_ref().map(|account| account.alias.as_str())
    }

    pub fn is(&self, alias: &str) -> bool {
        self.alias() == Some(alias)
    }

    pub fn uses(&self, account: &Account) -> bool {
        self.account.as_ref() == Some(account)
    }
}
