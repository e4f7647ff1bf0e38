//! Passes: each signs one more device in, once, with no password.

use super::{Accounts, Credentials, unauthorized, unless_banned};
use crate::model::PlayerId;
use crate::model::token::{self, TokenHash};
use crate::store::AccountChange;
use parking_lot::Mutex;
use protocol::phrase;
use protocol::wire::{Refusal, Secret};
use std::{collections::HashMap, time::Duration};
use tokio::time::Instant;

/// They last minutes, so a restart may forget them.
#[derive(Default)]
pub struct Passes(Mutex<HashMap<TokenHash, Pass>>);

#[derive(Clone, Copy)]
struct Pass {
    player: PlayerId,
    /// The token that asked. Revoking it revokes the pass.
    issuer: TokenHash,
    expires: Instant,
}

impl Accounts {
    /// A pass in place of the player's last one, and how long it lasts.
    pub fn issue_pass(&self, player: PlayerId, issuer: TokenHash) -> Result<(Secret, Duration), Refusal> {
        self.guards.logins.take(&player)?;
        let (secret, life, now) = (token::fresh(), self.config.limits.pass_seconds.seconds(), Instant::now());
        let mut passes = self.passes.0.lock();
        passes.retain(|_, pass| pass.player != player && pass.expires > now);
        passes.insert(TokenHash::of(&secret), Pass { player, issuer, expires: now + life });
        Ok((secret, life))
    }

    /// The alias that a pass would sign in as, without using it up.
    pub async fn read_pass(&self, secret: &Secret) -> Result<String, Refusal> {
        let pass = valid(self.passes.0.lock().get(&TokenHash::of(secret)).copied())?;
        Ok(self.store.player_by_token(pass.issuer).await?.ok_or_else(spent)?.alias)
    }

    /// Uses a pass up, and issues a token.
    pub async fn redeem(&self, secret: &Secret) -> Result<Credentials, Refusal> {
        let Pass { issuer, .. } = valid(self.passes.0.lock().remove(&TokenHash::of(secret)))?;
        let (revocations, token) = (self.players.revocations(), token::fresh());
        let player = unless_banned(self.store.player_by_token(issuer).await?.ok_or_else(spent)?)?;
        let change = AccountChange::AddDevice { token: TokenHash::of(&token), issuer };
        self.store.change_account(player.id, change).await?.ok_or_else(spent)?;
        Ok(Credentials { player, token, revocations })
    }
}

fn valid(pass: Option<Pass>) -> Result<Pass, Refusal> {
    pass.filter(|pass| pass.expires > Instant::now()).ok_or_else(spent)
}

fn spent() -> Refusal {
    unauthorized(phrase!(bad_pass))
}
