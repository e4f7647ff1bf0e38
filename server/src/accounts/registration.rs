//! Making an account.

use super::{Accounts, Credentials, hashing, unauthorized, unless_banned};
use crate::live::guards::Caller;
use crate::model::token::{self, TokenHash};
use crate::store::NewPlayer;
use protocol::phrase;
use protocol::player::{Alias, alias_key, check_age, check_name};
use protocol::wire::{Code, Refusal, Register, Secret};

impl Accounts {
    /// Creates a player. Repeating it with the same alias and token gives the same account.
    pub async fn register(&self, request: Register, caller: Caller) -> Result<Credentials, Refusal> {
        let (alias, name, age) =
            (request.alias.parse::<Alias>()?, check_name(&request.name)?, check_age(request.age)?);
        let (revocations, own_token) =
            (self.players.revocations(), request.token.map(token::check).transpose()?);
        let earlier = async || -> Result<Option<Credentials>, Refusal> {
            let Some(token) = own_token.clone() else { return Ok(None) };
            match self.store.player_by_token(TokenHash::of(&token)).await? {
                Some(player) if alias_key(&player.alias) != alias_key(alias.as_str()) => {
                    Err(phrase!(bad_token).into())
                }
                Some(player) => Ok(Some(Credentials { player: unless_banned(player)?, token, revocations })),
                None => Ok(None),
            }
        };
        if let Some(earlier) = earlier().await? {
            return Ok(earlier);
        }

        self.check_join_code(request.join_code.as_ref(), caller)?;
        let guards = &self.guards;
        let deposits = (
            guards.registrations_by_connection.deposit(caller.connection)?,
            guards.registrations.deposit(caller.source)?,
        );
        let taken = || Code::AliasTaken.because(phrase!(alias_taken, alias = alias));
        // A registration that fails is free, so it must not cost a hash.
        if request.password.is_some() && self.store.player_by_alias(alias.as_str()).await?.is_some() {
            return earlier().await?.ok_or_else(taken);
        }
        let password = match &request.password {
            Some(password) => Some(hashing::hash(password).await?),
            None => None,
        };
        let token = own_token.clone().unwrap_or_else(token::fresh);
        let (hash, is_program) = (TokenHash::of(&token), request.program);
        let new = NewPlayer { alias: alias.clone(), name, age, password, token: hash, is_program };
        match self.store.register(new).await? {
            Some(player) => {
                deposits.0.forfeit();
                deposits.1.forfeit();
                Ok(Credentials { player, token, revocations })
            }
            // The same request may have got there first, on a connection that its sender gave up on.
            None => earlier().await?.ok_or_else(taken),
        }
    }

    fn check_join_code(&self, given: Option<&Secret>, caller: Caller) -> Result<(), Refusal> {
        let Some(expected) = self.config.join_code.get() else { return Ok(()) };
        let given = given.ok_or_else(|| unauthorized(phrase!(join_code_needed)))?;
        let deposits =
            (self.guards.guesses.deposit(caller.connection)?, self.guards.join_codes.deposit(caller.source)?);
        token::matches(given, expected).ok_or_else(|| {
            deposits.0.forfeit();
            deposits.1.forfeit();
            unauthorized(phrase!(wrong_join_code))
        })
    }
}
