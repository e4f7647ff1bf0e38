//! What the host may do, with the key from the data folder.

use super::{Client, Replied};
use crate::room::Role;
use crate::store::AccountChange;
use crate::{Listen, net, passwords, players::Player, token};
use protocol::wire::{Admin, Code, Refusal, Reply, Secret};
use protocol::{phrase, room_code::RoomCode};
use std::time::Duration;

/// After this long the host is told that an erasure goes on in the background.
const WAIT_FOR_SCRUBBING: Duration = Duration::from_secs(8);

impl Client {
    pub(super) async fn admin(&mut self, key: &Secret, command: Admin) -> Replied {
        if !token::matches(key, &self.hub.admin_key) {
            return Err(Code::Unauthorized.because(phrase!(not_the_host)));
        }
        self.is_host = true;
        let reply = match command {
            Admin::Players(page) => {
                let (accounts, total) = self.hub.store.accounts(self.hub.rows(page)?).await?;
                Reply::Accounts { accounts, total }
            }
            Admin::Reset { alias } => self.reset(&*self.hub.player_named(&alias).await?).await?,
            Admin::Ban { alias, on } => {
                let player = self.hub.player_named(&alias).await?;
                self.hub.store.change_account(player.id, AccountChange::Ban(on)).await?;
                // The log names a player by number, since it would outlive an erasure.
                tracing::info!(player = player.id, on, "the host bans a player");
                self.bar(&player, on).await;
                Reply::Ok
            }
            Admin::Void { room } => {
                let code = self.hub.table_named(&room).await?.room.code;
                self.hub.store.void(code).await?.ok_or_else(|| phrase!(nothing_to_void, room = code))?;
                tracing::info!(room = %code, "the host voids a game");
                Reply::Ok
            }
            Admin::Erase { alias } => self.erase(&alias).await?,
            Admin::Invite => self.invite()?,
            Admin::Guests => {
                let is_playing =
                    |player: &Player| !player.rooms_where(|role| role == Role::Playing).is_empty();
                let is_guest = |player: &Player| player.links().iter().any(|link| link.is_guest);
                Reply::Guests {
                    playing: self.hub.players.count_online(|player| is_playing(player) && is_guest(player)),
                }
            }
        };
        self.reply(&reply)
    }

    async fn reset(&self, player: &Player) -> Result<Reply, Refusal> {
        // Two codes make 60 bits that are easy to read aloud.
        let [first, second] = [(); 2].map(|()| RoomCode::from_bits(rand::random()));
        let password = Secret(format!("{first}-{second}").to_lowercase());
        let change = AccountChange::Password { hash: passwords::hash(&password).await?, token: None };
        self.hub.revoke(player, change, |_| true).await?;
        tracing::info!(player = player.id, "the host resets a password");
        Ok(Reply::Password { alias: player.alias(), password })
    }

    /// Acts on a ban, an erasure or the lifting of a ban that has been stored.
    async fn bar(&self, player: &Player, is_barred: bool) {
        if std::mem::replace(&mut player.state().is_barred, is_barred) == is_barred {
            return;
        }
        if is_barred {
            self.hub.eject_links(player, |_| true).await;
            self.hub.stop_waiting(player, None).await;
        }
        self.hub.tell_rooms_of(player).await;
    }

    async fn erase(&self, alias: &str) -> Result<Reply, Refusal> {
        let hub = &self.hub;
        match hub.player_named(alias).await {
            Ok(player) => {
                // No alias has a tilde, so nobody can register this one.
                let stand_in = format!("~{}", player.id);
                hub.store.erase(player.id, stand_in.clone()).await?;
                tracing::info!(player = player.id, "the host erases a player");
                self.bar(&player, true).await;
                player.state().alias = stand_in;
                hub.tell_rooms_of(&player).await;
            }
            // The host is trying again.
            Err(refusal) if refusal.code == Code::NotFound && hub.store.needs_scrubbing() => {}
            Err(refusal) => return Err(refusal),
        }
        let scrubbed = tokio::time::timeout(WAIT_FOR_SCRUBBING, hub.keep_scrubbing()).await;
        matches!(scrubbed, Ok(Ok(Some(()))))
            .then_some(Reply::Ok)
            .ok_or_else(|| Code::Unavailable.because(phrase!(not_scrubbed)))
    }

    fn invite(&self) -> Result<Reply, Refusal> {
        let unavailable = |why| Code::Unavailable.because(why);
        if net::invitation(&self.hub).is_none() {
            net::listen(&self.hub, Listen::Everywhere).map_err(unavailable)?;
        }
        net::invitation(&self.hub).map(Reply::Invitation).ok_or_else(|| unavailable(phrase!(server_fault)))
    }
}
