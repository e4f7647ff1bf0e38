//! What can be read of the players and their games: who they are, the ranking, profiles and history.

mod following;
mod progress;

use crate::accounts::{Players, not_signed_in};
use crate::live::{Tasks, topics::Topics};
use crate::model::{PlayerId, leaderboard::List};
use crate::play::Play;
use crate::settings::Config;
use crate::store::Store;
use crate::tournaments::{Tournaments, Window};
use protocol::phrase;
use protocol::wire::{
    GameSummary, Page, PlayerInfo, Profile, RankingPage, RankingQuery, Refusal, RoomInfo, Topic,
    TournamentInfo, TournamentState,
};
use std::sync::Arc;

pub struct Lists {
    config: Arc<Config>,
    store: Arc<Store>,
    players: Arc<Players>,
    play: Arc<Play>,
    tournaments: Arc<Tournaments>,
    topics: Topics<Topic>,
}

/// Someone who may read the players and their games. Only [`Lists::admit`] makes one.
#[derive(Clone, Copy)]
pub struct Reader {
    player: Option<PlayerId>,
    is_host: bool,
}

impl Lists {
    pub fn new(
        config: Arc<Config>,
        store: Arc<Store>,
        players: Arc<Players>,
        play: Arc<Play>,
        tournaments: Arc<Tournaments>,
        tasks: Tasks,
    ) -> Self {
        Self {
            topics: Topics::new(config.limits.topic_millis.millis(), tasks),
            config,
            store,
            players,
            play,
            tournaments,
        }
    }

    /// Anyone may read, unless the server is closed to strangers.
    pub fn admit(&self, player: Option<PlayerId>, is_host: bool) -> Result<Reader, Refusal> {
        let may_read = player.is_some() || is_host || !self.config.is_closed();
        may_read.then_some(Reader { player, is_host }).ok_or_else(not_signed_in)
    }

    /// A page of the players by alias, and how many they are. It takes an account.
    pub async fn players(
        &self,
        reader: Reader,
        only_online: bool,
        page: Page,
    ) -> Result<(Vec<PlayerInfo>, usize), Refusal> {
        reader.player.ok_or_else(not_signed_in)?;
        let rows = self.config.limits.rows(page)?;
        if only_online {
            return Ok(self.players.online(rows));
        }
        let (aliases, total) =
            self.store.by_alias(rows, |name| (name.alias.to_string(), name.is_program)).await?;
        let info = |(alias, program): (String, bool)| PlayerInfo {
            online: self.players.is_online(&alias),
            alias,
            program,
        };
        Ok((aliases.into_iter().map(info).collect(), total))
    }

    /// A page of the rooms open to join or watch, and how many there are.
    pub fn rooms(&self, _: Reader, page: Page) -> Result<(Vec<RoomInfo>, usize), Refusal> {
        Ok(self.play.listed_rooms(self.config.limits.rows(page)?))
    }

    pub async fn tournaments(&self, _: Reader) -> Result<Vec<TournamentInfo>, Refusal> {
        self.tournaments.list().await
    }

    pub async fn tournament(
        &self,
        _: Reader,
        code: &str,
        window: Window,
    ) -> Result<TournamentState, Refusal> {
        self.tournaments.state(code, window).await
    }

    pub async fn ranking(&self, reader: Reader, query: RankingQuery) -> Result<RankingPage, Refusal> {
        let (game, order) = (query.game.unwrap_or_default(), query.order.unwrap_or_default());
        let list = List { game, order, programs: query.programs };
        let page = self.store.ranking(list, self.config.limits.rows(query.page)?, reader.player).await?;
        page.ok_or_else(|| phrase!(not_rated).into())
    }

    pub async fn profile(&self, reader: Reader, alias: &str) -> Result<Profile, Refusal> {
        let player = self.players.named(alias).await?;
        let (mut personal, mut head_to_head) = (None, Vec::new());
        match reader.player {
            Some(asker) if asker == player.id => personal = Some(self.store.personal_data(asker).await?),
            Some(asker) => head_to_head = self.store.head_to_head(player.id, asker).await?,
            None => {}
        }
        let ((name, age), totals) = (personal.unzip(), self.store.totals(player.id).await?);
        Ok(Profile {
            alias: player.alias(),
            online: player.is_online(),
            name,
            age,
            totals,
            head_to_head,
            program: player.is_program,
        })
    }

    /// A page of a player's finished games, and how many there are.
    pub async fn history(
        &self,
        reader: Reader,
        player: PlayerId,
        page: Page,
    ) -> Result<(Vec<GameSummary>, usize), Refusal> {
        Ok(self.store.history(player, reader.player, self.config.limits.rows(page)?).await?)
    }
}
