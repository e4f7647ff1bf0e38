//! The role that opens the host's pages, and the one-time link that gives it.

use super::{Host, Powers};
use crate::model::PlayerId;
use crate::model::token::{self, TokenHash};
use protocol::phrase;
use protocol::wire::{Code, Refusal, Secret};
use std::time::Duration;
use tokio::time::Instant;

const LINK_MINUTES: u64 = 15;

/// A link that has been given out, and who used it.
pub(super) struct Link {
    token: TokenHash,
    expires: Instant,
    used_by: Option<PlayerId>,
}

fn spent() -> Refusal {
    Code::Unauthorized.because(phrase!(host_link_spent))
}

impl Host {
    /// The operations of a player who has the role.
    pub fn powers_of(&self, player: Option<PlayerId>) -> Result<Powers<'_>, Refusal> {
        let has_role = player.is_some_and(|player| self.store.is_host(player));
        has_role.then_some(Powers(self)).ok_or_else(|| Code::Unauthorized.because(phrase!(only_for_the_host)))
    }

    /// Runs `visit` on a link that `player` may use. Whoever used it may again, as a double click does.
    fn with_link(
        &self,
        token: &Secret,
        player: Option<PlayerId>,
        visit: impl FnOnce(&mut Link),
    ) -> Result<(), Refusal> {
        let mut links = self.links.lock();
        links.retain(|link| link.expires > Instant::now());
        let is_usable = |link: &&mut Link| {
            link.token == TokenHash::of(token) && link.used_by.is_none_or(|user| Some(user) == player)
        };
        links.iter_mut().find(is_usable).map(visit).ok_or_else(spent)
    }

    pub fn check_link(&self, token: &Secret, player: Option<PlayerId>) -> Result<(), Refusal> {
        self.with_link(token, player, |_| ())
    }

    pub async fn use_link(&self, token: &Secret, player: PlayerId) -> Result<(), Refusal> {
        self.with_link(token, Some(player), |link| link.used_by = Some(player))?;
        self.store.set_host(player, true).await?;
        tracing::info!(player, "a player becomes a host");
        Ok(())
    }

    /// Whether players share computers, which must then remember none of them.
    pub fn shares_computers(&self) -> bool {
        self.store.shares_computers()
    }
}

impl Powers<'_> {
    /// A link that gives the role to the first player who uses it, and for how many minutes it works.
    pub async fn link(&self) -> Result<(Secret, u64), Refusal> {
        let (site, token) = (self.invite(false).await?.url, token::fresh());
        let expires = Instant::now() + Duration::from_mins(LINK_MINUTES);
        self.0.links.lock().push(Link { token: TokenHash::of(&token), expires, used_by: None });
        Ok((Secret(format!("{site}host/link/{}", token.0)), LINK_MINUTES))
    }

    pub async fn dismiss(&self, alias: &str) -> Result<(), Refusal> {
        let player = self.0.players.named_exactly(alias).await?.id;
        self.0.links.lock().retain(|link| link.used_by != Some(player));
        Ok(self.0.store.set_host(player, false).await?)
    }

    pub async fn set_shared_computers(&self, on: bool) -> Result<(), Refusal> {
        Ok(self.0.store.set_shared_computers(on).await?)
    }
}
