//! Who a player is: registering, passwords and tokens, and the players in memory.

pub mod hashing;
mod passes;
mod passwords;
mod player;
mod players;
mod registration;

pub use player::Player;
pub use players::Players;

use crate::live::guards::Guards;
use crate::model::token::TokenHash;
use crate::settings::Config;
use crate::store::{Store, StoredPlayer};
use protocol::wire::{Code, Refusal, Secret};
use protocol::{phrase, words::Phrase};
use std::sync::Arc;

pub struct Accounts {
    config: Arc<Config>,
    store: Arc<Store>,
    guards: Arc<Guards>,
    players: Arc<Players>,
    passes: passes::Passes,
}

/// A player who has proved who they are, and the token that proves it from now on.
pub struct Credentials {
    pub player: StoredPlayer,
    pub token: Secret,
    /// [`Players::revocations`] before the proof was checked.
    pub revocations: u64,
}

fn unauthorized(why: Phrase) -> Refusal {
    Code::Unauthorized.because(why)
}

fn unless_banned(player: StoredPlayer) -> Result<StoredPlayer, Refusal> {
    if player.banned { Err(unauthorized(phrase!(banned))) } else { Ok(player) }
}

pub fn not_signed_in() -> Refusal {
    unauthorized(phrase!(not_signed_in))
}

impl Accounts {
    pub fn new(config: Arc<Config>, store: Arc<Store>, guards: Arc<Guards>, players: Arc<Players>) -> Self {
        Self { config, store, guards, players, passes: Default::default() }
    }

    /// Checks a token.
    pub async fn recognise(&self, token: Secret) -> Result<Credentials, Refusal> {
        let revocations = self.players.revocations();
        let hash = TokenHash::of(&token);
        match self.store.player_by_token(hash).await? {
            Some(player) => Ok(Credentials { player: unless_banned(player)?, token, revocations }),
            None => Err(unauthorized(phrase!(unknown_token, cause = self.store.revocation(hash).await?))),
        }
    }
}
