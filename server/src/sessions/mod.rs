//! Signing connections in and out, and the changes to an account that sign others out.
//!
//! It stands above `accounts` and `play`, since a player's rooms are told who comes and goes.

use crate::accounts::{Accounts, Credentials, Player, Players, not_signed_in};
use crate::live::guards::Caller;
use crate::live::link::{Account, Asker, Frame, Link};
use crate::model::token::TokenHash;
use crate::play::Play;
use crate::store::{AccountChange, Store};
use protocol::wire::{Refusal, Reply, Revocation, Secret, Welcome};
use std::sync::Arc;

pub struct Sessions {
    store: Arc<Store>,
    players: Arc<Players>,
    accounts: Arc<Accounts>,
    play: Arc<Play>,
}

pub struct PasswordChange {
    pub password: Secret,
    /// Needed if the player has one.
    pub current: Option<Secret>,
    /// The token that asks, and the only one that will hold afterwards.
    pub old_token: TokenHash,
    pub new_token: TokenHash,
}

impl Sessions {
    pub fn new(store: Arc<Store>, players: Arc<Players>, accounts: Arc<Accounts>, play: Arc<Play>) -> Self {
        Self { store, players, accounts, play }
    }

    /// Replies with `welcome`, then sends each of the player's rooms with its chat, and what they missed.
    pub async fn sign_in(&self, asker: Asker<'_>, credentials: Credentials, tells_token: bool) {
        let (link, Credentials { player, token, revocations }) = (asker.link, credentials);
        let (has_password, has_mail, player) =
            (player.password.is_some(), player.has_mail, self.players.adopt(player));
        // Signing in again as the same player is no news to anyone.
        if link.player_id() != Some(player.id) {
            self.sign_out(link).await;
        }
        link.replace_account(Some(Account { player: player.id, token: TokenHash::of(&token) }));
        let mut rooms = Vec::new();
        let is_first = self.players.attach(&player, link, |state| {
            rooms.extend(state.rooms.iter().map(|(code, _)| *code));
            let (alias, token) = (state.alias.clone(), tells_token.then(|| token.clone()));
            asker.reply(&Reply::Welcome(Welcome {
                alias,
                token,
                rooms: rooms.clone(),
                has_password,
                program: player.is_program,
            }));
        });
        // A revocation since the check may have missed this connection.
        if self.players.revocations() != revocations && self.accounts.recognise(token.clone()).await.is_err()
        {
            let cause = self.store.revocation(TokenHash::of(&token)).await.unwrap_or_default();
            let is_banned = cause == Revocation::LoggedOut && player.state().is_barred;
            return self.eject(link, if is_banned { Revocation::Banned } else { cause }).await;
        }
        for code in rooms {
            // A room that cannot be loaded has been logged, and must not lock its players out.
            let Ok(mut table) = self.play.table(code).await else { continue };
            if is_first {
                table.note_presence(&player);
            }
            link.send(Frame::of(&table.snapshot()));
            if has_mail {
                self.play.send_chat_log(&table, link).await;
            }
        }
        if has_mail
            && let Ok(news) = self.play.news(&player).await
            && !news.missed.is_empty()
        {
            link.send(Frame::of(&Reply::News(news)));
        }
    }

    /// Makes `link` anonymous again.
    pub async fn sign_out(&self, link: &Link) {
        let player = self.players.at(link);
        link.replace_account(None);
        if let Some(player) = player.filter(|player| self.players.detach(player, link)) {
            self.play.tell_rooms_of(&player).await;
        }
    }

    /// Revokes a token. The connections that used it are told, but for the one that asked.
    pub async fn log_out(
        &self,
        player: &Player,
        token: TokenHash,
        asker: Option<&Link>,
    ) -> Result<(), Refusal> {
        self.store.change_account(player.id, AccountChange::LogOut(token)).await?;
        if let Some(link) = asker {
            self.sign_out(link).await;
        }
        self.eject_all(player, Revocation::LoggedOut, |link| {
            link.account().is_some_and(|account| account.token == token)
        })
        .await;
        Ok(())
    }

    /// Sets a password. Every connection is signed out but the one that asked, which gets the new token.
    pub async fn change_password(
        &self,
        player: &Player,
        PasswordChange { password, current, old_token, new_token }: PasswordChange,
        caller: Caller,
        asker: Option<&Link>,
    ) -> Result<(), Refusal> {
        let _turn = player.turn.lock().await;
        let require_token = async || {
            let holder = self.store.player_by_token(old_token).await?;
            holder.is_some_and(|holder| !holder.banned).ok_or_else(not_signed_in)
        };
        require_token().await?;
        let hash = self.accounts.hash_new_password(player.id, &password, current, caller).await?;
        // The host may have taken the account back while that was hashed.
        require_token().await?;
        self.store
            .change_account(player.id, AccountChange::Password { hash, token: Some(new_token) })
            .await?;
        asker.inspect(|link| link.renew_token(new_token));
        self.eject_all(player, Revocation::PasswordChanged, |link| {
            asker.is_none_or(|asker| asker.id != link.id)
        })
        .await;
        Ok(())
    }

    /// Signs out the connections that a revocation, already stored, `affects`.
    pub async fn eject_all(&self, player: &Player, cause: Revocation, affects: impl Fn(&Link) -> bool) {
        self.players.note_revocation();
        for link in player.links().iter().filter(|link| affects(link)) {
            self.eject(link, cause).await;
        }
    }

    async fn eject(&self, link: &Link, cause: Revocation) {
        self.sign_out(link).await;
        link.send(Frame::of(&Reply::SignedOut { cause }));
    }
}
