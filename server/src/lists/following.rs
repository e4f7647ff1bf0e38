//! The lists as topics, which are sent again when they change.

use super::{Lists, Reader};
use crate::accounts::not_signed_in;
use crate::live::link::Asker;
use crate::live::topics::{Source, Subscription};
use crate::tournaments::Window;
use protocol::wire::{Refusal, Reply, Topic};
use std::sync::Arc;
use tokio::sync::watch;

/// A topic's one reading is for all of its followers, so it has nothing of any one player's.
const EVERYONE: Reader = Reader { player: None, is_host: false };

struct List(Arc<Lists>, Topic);

impl Source for List {
    fn changes(&self) -> watch::Receiver<()> {
        let Self(lists, topic) = self;
        match topic {
            Topic::Rooms(_) => lists.play.lobby_changes(),
            Topic::Online(_) => lists.players.online_changes(),
            Topic::Ranking(_) => lists.store.ranking_changes(),
            Topic::Tournaments => lists.tournaments.list_changes(),
            Topic::Tournament { tournament } => lists.tournaments.changes(*tournament),
        }
    }

    async fn read(&self) -> Result<Reply, Refusal> {
        let Self(lists, topic) = self;
        Ok(match topic {
            Topic::Rooms(page) => {
                let (rooms, total) = lists.rooms(EVERYONE, *page)?;
                Reply::Rooms { rooms, total }
            }
            Topic::Online(page) => {
                let (players, total) = lists.players.online(lists.config.limits.rows(*page)?);
                Reply::Players { players, total }
            }
            Topic::Ranking(query) => Reply::Ranking(lists.ranking(EVERYONE, *query).await?),
            Topic::Tournaments => Reply::Tournaments { tournaments: lists.tournaments(EVERYONE).await? },
            Topic::Tournament { tournament } => Reply::Tournament(Box::new(
                lists.tournament(EVERYONE, &tournament.to_string(), Window::Latest).await?,
            )),
        })
    }
}

impl Lists {
    /// Replies with a list, and sends it again when it changes, until the subscription is dropped.
    pub async fn follow(
        self: &Arc<Self>,
        reader: Reader,
        topic: Topic,
        asker: Asker<'_>,
    ) -> Result<Subscription, Refusal> {
        let needs_account = matches!(topic, Topic::Online(_)) || self.admit(None, reader.is_host).is_err();
        if needs_account && reader.player.is_none() {
            return Err(not_signed_in());
        }
        if let Topic::Tournament { tournament } = topic {
            self.tournaments.refresh(tournament).await?;
        }
        self.topics.follow(topic, List(self.clone(), topic), asker, needs_account).await
    }
}
