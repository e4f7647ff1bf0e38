//! Requests that only read: players, rooms, the ranking, profiles and history.

use super::{Client, Replied};
use crate::{hub::Hub, players::PlayerId};
use protocol::game::OptionSpec;
use protocol::phrase;
use protocol::wire::{Page, PlayerInfo, Profile, RankingPage, RankingQuery, Refusal, Reply, RoomInfo};
use std::{ops::Range, sync::Arc};

const DEFAULT_ROWS: i64 = 100;
const OFFSET: OptionSpec = OptionSpec { name: "offset", range: 0..=i32::MAX as i64, default: None };

impl Hub {
    /// The rows that `page` asks for, or a refusal that names the range allowed.
    pub fn rows(&self, page: Page) -> Result<Range<usize>, Refusal> {
        let most = i64::from(self.config.limits.page_rows.0.get());
        let limit = OptionSpec { name: "limit", range: 1..=most, default: None }
            .check(page.limit.unwrap_or(DEFAULT_ROWS.min(most)))?;
        let offset = OFFSET.check(page.offset.unwrap_or(0))? as usize;
        Ok(offset..offset.saturating_add(limit as usize))
    }

    /// A page of the rooms open to join or watch, and how many there are.
    pub async fn listed_rooms(self: &Arc<Self>, page: Page) -> Result<(Vec<RoomInfo>, usize), Refusal> {
        let (codes, total) = self.lobby.page(self.rows(page)?);
        // All at once, since each room may be waiting for a commit.
        let info = async |code| Some(self.loaded_table(code).await?.info());
        Ok((
            futures_util::future::join_all(codes.into_iter().map(info)).await.into_iter().flatten().collect(),
            total,
        ))
    }

    pub async fn ranking(
        &self,
        query: RankingQuery,
        asker: Option<PlayerId>,
    ) -> Result<RankingPage, Refusal> {
        let (game, order) = (query.game.unwrap_or_default(), query.order.unwrap_or_default());
        let page = self.store.ranking(game, order, self.rows(query.page)?, asker).await?;
        page.ok_or_else(|| phrase!(not_rated).into())
    }

    pub async fn profile(&self, alias: &str, asker: Option<PlayerId>) -> Result<Profile, Refusal> {
        let player = self.player_named(alias).await?;
        let (mut personal, mut head_to_head) = (None, Vec::new());
        match asker {
            Some(asker) if asker == player.id => personal = Some(self.store.personal_data(asker).await?),
            Some(asker) => head_to_head = self.store.head_to_head(player.id, asker).await?,
            None => {}
        }
        let ((name, age), totals) = (personal.unzip(), self.store.totals(player.id).await?);
        Ok(Profile { alias: player.alias(), online: player.is_online(), name, age, totals, head_to_head })
    }
}

impl Client {
    fn player_id(&self) -> Option<PlayerId> {
        self.link.player().map(|player| player.id)
    }

    pub(super) async fn players(&mut self, only_online: bool, page: Page) -> Replied {
        self.player()?;
        let (hub, rows) = (&self.hub, self.hub.rows(page)?);
        let (players, total) = if only_online {
            hub.players.online(rows)
        } else {
            let (aliases, total) = hub.store.by_alias(rows, |name| name.alias.to_string()).await?;
            (
                aliases
                    .into_iter()
                    .map(|alias| PlayerInfo { online: hub.players.is_online(&alias), alias })
                    .collect(),
                total,
            )
        };
        self.reply(&Reply::Players { players, total })
    }

    pub(super) async fn rooms(&mut self, page: Page) -> Replied {
        let (rooms, total) = self.hub.listed_rooms(page).await?;
        self.reply(&Reply::Rooms { rooms, total })
    }

    pub(super) async fn ranking(&mut self, query: RankingQuery) -> Replied {
        self.reply(&Reply::Ranking(self.hub.ranking(query, self.player_id()).await?))
    }

    pub(super) async fn profile(&mut self, alias: &str) -> Replied {
        self.reply(&Reply::Profile(self.hub.profile(alias, self.player_id()).await?))
    }

    pub(super) async fn history(&mut self, alias: &str, page: Page) -> Replied {
        let player = self.hub.player_named(alias).await?;
        let (games, total) =
            self.hub.store.history(player.id, self.player_id(), self.hub.rows(page)?).await?;
        self.reply(&Reply::History { alias: player.alias(), games, total })
    }
}
