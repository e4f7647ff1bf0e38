//! The host's say over accounts. The log names a player by number, since it would outlive an erasure.

use super::{Host, Powers};
use crate::accounts::{Player, hashing};
use crate::store::AccountChange;
use protocol::wire::{Account, Code, Page, Refusal, Revocation, Secret};
use protocol::{phrase, player::erased_alias, room_code::RoomCode};
use std::time::Duration;
use tokio::task::JoinHandle;

/// After this long the host is told that an erasure goes on in the background.
const WAIT_FOR_SCRUBBING: Duration = Duration::from_secs(8);
const LONGEST_BETWEEN_SCRUBS: Duration = Duration::from_mins(1);

impl Host {
    /// Finishes an erasure in the background, however long the disk or a backup holds it up.
    pub fn keep_scrubbing(&self) -> JoinHandle<Option<()>> {
        let store = self.store.clone();
        self.tasks.spawn(async move {
            let mut wait = Duration::from_millis(100);
            while store.needs_scrubbing() && !store.scrub().await {
                tokio::time::sleep(wait).await;
                wait = LONGEST_BETWEEN_SCRUBS.min(wait.mul_f32(1.2));
            }
        })
    }

    /// Acts on a ban, an erasure or the lifting of a ban that has been stored.
    async fn bar(&self, player: &Player, cause: Option<Revocation>) {
        player.state().is_barred = cause.is_some();
        if let Some(cause) = cause {
            self.sessions.eject_all(player, cause, |_| true).await;
            self.play.withdraw_everywhere(player).await;
            self.tournaments.review_players();
        }
        self.play.tell_rooms_of(player).await;
    }
}

impl Powers<'_> {
    /// A page of the players with their personal data, and how many they are.
    pub async fn accounts(&self, page: Page) -> Result<(Vec<Account>, usize), Refusal> {
        let host = self.0;
        let (players, total) =
            host.store.by_alias(host.config.limits.rows(page)?, |name| name.player).await?;
        Ok((
            host.store.members_among(&players).await?.into_iter().map(|it| host.account(it)).collect(),
            total,
        ))
    }

    /// Gives a player a new password and revokes their tokens. Returns their alias with it.
    pub async fn reset(&self, alias: &str) -> Result<(String, Secret), Refusal> {
        let (host, player) = (self.0, self.0.players.named_exactly(alias).await?);
        // Two codes make 60 bits that are easy to read aloud.
        let [first, second] = [(); 2].map(|()| RoomCode::from_bits(rand::random()));
        let password = Secret(format!("{first}-{second}").to_lowercase());
        let change = AccountChange::Password { hash: hashing::hash(&password).await?, token: None };
        host.store.change_account(player.id, change).await?;
        tracing::info!(player = player.id, "the host resets a password");
        host.sessions.eject_all(&player, Revocation::Reset, |_| true).await;
        Ok((player.alias(), password))
    }

    pub async fn ban(&self, alias: &str, on: bool) -> Result<(), Refusal> {
        let (host, player) = (self.0, self.0.players.named_exactly(alias).await?);
        host.store.change_account(player.id, AccountChange::Ban(on)).await?;
        tracing::info!(player = player.id, on, "the host bans a player");
        host.bar(&player, on.then_some(Revocation::Banned)).await;
        Ok(())
    }

    /// Succeeds only once no file holds the player's name or alias.
    pub async fn erase(&self, alias: &str) -> Result<(), Refusal> {
        let host = self.0;
        match host.players.named_exactly(alias).await {
            Ok(player) => {
                let stand_in = erased_alias(player.id);
                host.store.erase(player.id, stand_in.clone()).await?;
                tracing::info!(player = player.id, "the host erases a player");
                host.bar(&player, Some(Revocation::Erased)).await;
                player.state().alias = stand_in;
                host.tournaments.review_players();
                host.play.tell_rooms_of(&player).await;
            }
            // The host is trying again.
            Err(refusal) if refusal.code == Code::NotFound && host.store.needs_scrubbing() => {}
            Err(refusal) => return Err(refusal),
        }
        let scrubbed = tokio::time::timeout(WAIT_FOR_SCRUBBING, host.keep_scrubbing()).await;
        matches!(scrubbed, Ok(Ok(Some(())))).ok_or_else(|| Code::Unavailable.because(phrase!(not_scrubbed)))
    }
}
