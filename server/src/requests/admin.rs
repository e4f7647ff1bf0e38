//! What the host may do, with the key from the data folder.

use super::{Client, Replied};
use crate::room::Role;
use crate::store::AccountChange;
use crate::{Listen, net, passwords, players::Player, token};
use protocol::wire::{Admin, Code, Refusal, Reply, Secret};
use protocol::{phrase, room_code::RoomCode};

impl Client {
    pub(super) async fn admin(&mut self, key: &Secret, command: Admin) -> Replied {
        if !token::matches(key, &self.hub.admin_key) {
            return Err(Code::Unauthorized.because(phrase!("not_the_host")));
        }
        if matches!(command, Admin::Reset { .. } | Admin::Ban { .. }) {
            // `Debug` escapes the alias. An erased one is kept out of the log.
            tracing::info!(?command, "the host changes an account");
        }
        let reply = match command {
            Admin::Players(page) => {
                let (accounts, total) = self.hub.store.accounts(self.hub.rows(page)?).await?;
                Reply::Accounts { accounts, total }
            }
            Admin::Reset { alias } => self.reset(&*self.hub.player_named(&alias).await?).await?,
            Admin::Ban { alias, on } => {
                let player = self.hub.player_named(&alias).await?;
                self.hub.revoke(&player, AccountChange::Ban(on), |_| on).await?;
                if on {
                    self.hub.stop_waiting(&player, None).await;
                }
                Reply::Ok
            }
            Admin::Erase { alias } => self.erase(&*self.hub.player_named(&alias).await?).await?,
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
        Ok(Reply::Password { alias: player.alias(), password })
    }

    async fn erase(&self, player: &Player) -> Result<Reply, Refusal> {
        // No alias has a tilde, so nobody can register this one.
        let stand_in = format!("~{}", player.id);
        self.hub.revoke(player, AccountChange::Erase { stand_in: stand_in.clone() }, |_| true).await?;
        player.state().alias = stand_in;
        self.hub.stop_waiting(player, None).await;
        self.hub.tell_rooms_of(player).await;
        self.hub.store.scrub().await.map_err(|_| Code::Unavailable.because(phrase!("not_scrubbed")))?;
        Ok(Reply::Ok)
    }

    fn invite(&self) -> Result<Reply, Refusal> {
        let unavailable = |why| Code::Unavailable.because(why);
        if net::invitation(&self.hub).is_none() {
            net::listen(&self.hub, Listen::Everywhere).map_err(unavailable)?;
        }
        net::invitation(&self.hub).map(Reply::Invitation).ok_or_else(|| unavailable(phrase!("server_fault")))
    }
}
