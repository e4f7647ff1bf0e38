//! Registering, signing in and out, and passwords.

use super::{Client, Replied, not_signed_in};
use crate::guards::Caller;
use crate::hub::Hub;
use crate::link::{Account, Frame, Link};
use crate::passwords;
use crate::players::{Player, PlayerId};
use crate::store::{AccountChange, NewPlayer, StoredPlayer};
use crate::token::{self, TokenHash};
use protocol::player::{Alias, alias_key, check_age, check_name};
use protocol::text::excerpt;
use protocol::wire::{Code, Refusal, Register, Reply, Secret, Welcome};
use protocol::{phrase, words::Phrase};
use std::sync::Arc;

/// A player who has proved who they are, and the token that proves it from now on.
pub struct Credentials {
    pub player: StoredPlayer,
    pub token: Secret,
    /// [`crate::players::Players::revocations`] before the proof was checked.
    revocations: u64,
}

fn unauthorized(why: Phrase) -> Refusal {
    Code::Unauthorized.because(why)
}

fn unless_banned(player: StoredPlayer) -> Result<StoredPlayer, Refusal> {
    if player.banned { Err(unauthorized(phrase!(banned))) } else { Ok(player) }
}

impl Hub {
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
            Some(password) => Some(passwords::hash(password).await?),
            None => None,
        };
        let token = own_token.clone().unwrap_or_else(token::fresh);
        match self
            .store
            .register(NewPlayer { alias: alias.clone(), name, age, password, token: TokenHash::of(&token) })
            .await?
        {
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
        let Some(expected) = &self.config.join_code else { return Ok(()) };
        let given = given.ok_or_else(|| unauthorized(phrase!(join_code_needed)))?;
        let deposits =
            (self.guards.guesses.deposit(caller.connection)?, self.guards.join_codes.deposit(caller.source)?);
        token::matches(given, expected).ok_or_else(|| {
            deposits.0.forfeit();
            deposits.1.forfeit();
            unauthorized(phrase!(wrong_join_code))
        })
    }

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
            let player = self.store.player_by_alias(alias).await?.ok_or_else(unknown)?;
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
        if passwords::verify(password, &hash).await? {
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
        passwords::hash(password).await
    }

    /// Checks a token.
    pub async fn recognise(&self, token: Secret) -> Result<Credentials, Refusal> {
        let revocations = self.players.revocations();
        let player = self.store.player_by_token(TokenHash::of(&token)).await?;
        Ok(Credentials {
            player: unless_banned(player.ok_or_else(|| unauthorized(phrase!(unknown_token)))?)?,
            token,
            revocations,
        })
    }

    /// Makes `link` anonymous again.
    pub async fn sign_out(self: &Arc<Self>, link: &Link) {
        let Some(Account { player, .. }) = link.replace_account(None) else { return };
        if self.players.detach(&player, link) {
            self.tell_rooms_of(&player).await;
        }
    }

    /// Shows a change in `player`'s presence or alias to the others in their rooms.
    pub async fn tell_rooms_of(self: &Arc<Self>, player: &Player) {
        for code in player.rooms_where(|_| true) {
            if let Some(mut table) = self.loaded_table(code).await {
                table.note_presence(player);
            }
        }
    }

    /// Stores a change that revokes tokens, and signs out the connections that it `affects`.
    pub async fn revoke(
        self: &Arc<Self>,
        player: &Player,
        change: AccountChange,
        affects: impl Fn(&Link) -> bool,
    ) -> Result<(), Refusal> {
        self.store.change_account(player.id, change).await?;
        self.eject_links(player, affects).await;
        Ok(())
    }

    /// Signs out the connections that a revocation, already stored, `affects`.
    pub async fn eject_links(self: &Arc<Self>, player: &Player, affects: impl Fn(&Link) -> bool) {
        self.players.note_revocation();
        for link in player.links().iter().filter(|link| affects(link)) {
            self.eject(link).await;
        }
    }

    async fn eject(self: &Arc<Self>, link: &Link) {
        self.sign_out(link).await;
        link.send(Frame::of(&Reply::SignedOut));
    }
}

impl Client {
    pub(super) async fn register(&mut self, request: Register) -> Replied {
        self.sign_in(self.hub.register(request, self.caller).await?, true).await
    }

    pub(super) async fn log_in(&mut self, alias: &str, password: &Secret) -> Replied {
        self.sign_in(self.hub.log_in(alias, password, self.caller).await?, true).await
    }

    pub(super) async fn resume(&mut self, token: Secret) -> Replied {
        self.sign_in(self.hub.recognise(token).await?, true).await
    }

    /// Signs in a browser by the token in its cookie, which its scripts must never see. With a
    /// token that no longer holds, the connection stays anonymous.
    pub async fn resume_by_cookie(&self, token: Secret) {
        if let Ok(credentials) = self.hub.recognise(token).await {
            let _ = self.sign_in(credentials, false).await;
        }
    }

    /// Replies with `welcome`, then sends a snapshot of each of the player's rooms.
    async fn sign_in(
        &self,
        Credentials { player, token, revocations }: Credentials,
        tells_token: bool,
    ) -> Replied {
        let (hub, has_password) = (&self.hub, player.password.is_some());
        let player = hub.players.adopt(player);
        // Signing in again as the same player is no news to anyone.
        if self.link.player().is_none_or(|before| before.id != player.id) {
            hub.sign_out(&self.link).await;
        }
        self.link.replace_account(Some(Account { player: player.clone(), token: TokenHash::of(&token) }));
        let mut rooms = Vec::new();
        let is_first = hub.players.attach(&player, &self.link, |state| {
            rooms.extend(state.rooms.iter().map(|(code, _)| *code));
            let welcome = Welcome {
                alias: state.alias.clone(),
                token: tells_token.then(|| token.clone()),
                rooms: rooms.clone(),
                has_password,
            };
            self.asker().reply(&Reply::Welcome(welcome));
        });
        // A revocation since the check may have missed this connection.
        if hub.players.revocations() != revocations && hub.recognise(token).await.is_err() {
            hub.eject(&self.link).await;
            return Ok(());
        }
        for code in rooms {
            // A room that cannot be loaded has been logged, and must not lock its players out.
            let Ok(mut table) = hub.table(code).await else { continue };
            if is_first {
                table.note_presence(&player);
            }
            self.link.send(Frame::of(&table.snapshot()));
        }
        Ok(())
    }

    pub(super) async fn log_out(&mut self) -> Replied {
        let Account { player, token } = self.link.account().ok_or_else(not_signed_in)?;
        let shares_token =
            |link: &Link| link.id != self.link.id && link.account().is_some_and(|other| other.token == token);
        self.hub.revoke(&player, AccountChange::LogOut(token), shares_token).await?;
        self.hub.sign_out(&self.link).await;
        self.reply(&Reply::Ok)
    }

    pub(super) async fn set_password(&mut self, password: &Secret, current: Option<Secret>) -> Replied {
        let player = self.player()?;
        let hash = self.hub.hash_new_password(player.id, password, current, self.caller).await?;
        let token = token::fresh();
        // The host may have taken the account back while that was hashed.
        self.player()?;
        let change = AccountChange::Password { hash, token: Some(TokenHash::of(&token)) };
        self.hub.revoke(&player, change, |link| link.id != self.link.id).await?;
        self.link.renew_token(TokenHash::of(&token));
        let rooms = player.rooms_where(|_| true);
        self.reply(&Reply::Welcome(Welcome {
            alias: player.alias(),
            token: Some(token),
            rooms,
            has_password: true,
        }))
    }
}
