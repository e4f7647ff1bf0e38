//! Checking passwords, at a rate that keeps guessing slow.

use super::{Accounts, Credentials, hashing, unauthorized, unless_banned};
use crate::live::guards::Caller;
use crate::model::PlayerId;
use crate::model::token::{self, TokenHash};
use crate::store::{AccountChange, StoredPlayer};
use protocol::wire::{Code, Refusal, Secret};
use protocol::{phrase, text::excerpt};

impl Accounts {
    /// Runs `attempt`, and charges `caller` for a wrong password if it is refused as unauthorized.
    async fn guessing<T>(
        &self,
        caller: Caller,
        attempt: impl Future<Output = Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        let deposits =
            (self.guards.guesses.deposit(caller.connection)?, self.guards.passwords.deposit(caller.source)?);
        attempt.await.inspect_err(|refusal| {
            if refusal.code == Code::Unauthorized {
                deposits.0.forfeit();
                deposits.1.forfeit();
            }
        })
    }

    /// Checks a password and issues a token.
    pub async fn log_in(
        &self,
        alias: &str,
        password: &Secret,
        caller: Caller,
    ) -> Result<Credentials, Refusal> {
        let revocations = self.players.revocations();
        let attempt = async {
            let unknown = || unauthorized(phrase!(no_such_player, alias = excerpt(alias.trim())));
            let player = self.store.player_like(alias).await?.ok_or_else(unknown)?;
            self.check_password(&player, password, caller).await.map(|checked| (player, checked))
        };
        let (player, checked) = self.guessing(caller, attempt).await.map_err(|refusal| {
            // The exact cause would tell a stranger which aliases exist.
            let is_secret = self.config.is_closed() && refusal.code == Code::Unauthorized;
            if is_secret { unauthorized(phrase!(wrong_alias_or_password)) } else { refusal }
        })?;
        let (player, token) = (unless_banned(player)?, token::fresh());
        if !self
            .store
            .change_account(player.id, AccountChange::LogIn { token: TokenHash::of(&token), checked })
            .await?
        {
            return Err(unauthorized(phrase!(wrong_password)));
        }
        Ok(Credentials { player, token, revocations })
    }

    /// Returns the hash that `password` matches.
    async fn check_password(
        &self,
        player: &StoredPlayer,
        password: &Secret,
        caller: Caller,
    ) -> Result<String, Refusal> {
        let hash = player
            .password
            .clone()
            .ok_or_else(|| unauthorized(phrase!(no_password, alias = player.alias)))?;
        let if_wrong = self.guards.password_attempts.deposit((hash.clone(), caller.source))?;
        let if_right = self.guards.logins.deposit(player.id)?;
        let is_right = match self.store.card_secret(&hash) {
            Some(secret) => token::matches(password, &secret),
            None => hashing::verify(password, &hash).await?,
        };
        if is_right {
            if_right.forfeit();
            Ok(hash)
        } else {
            if_wrong.forfeit();
            Err(unauthorized(phrase!(wrong_password)))
        }
    }

    /// The hash to store for a new password. `current` must be right if the player has one.
    pub async fn hash_new_password(
        &self,
        player: PlayerId,
        password: &Secret,
        current: Option<Secret>,
        caller: Caller,
    ) -> Result<String, Refusal> {
        let stored = self.store.player_by_id(player).await?;
        if stored.password.is_some() {
            let current = current.ok_or_else(|| unauthorized(phrase!(current_password_needed)))?;
            self.guessing(caller, self.check_password(&stored, &current, caller)).await?;
        }
        hashing::hash(password).await
    }
}
