//! The pages that only read: the ranking, and a player's profile with their games.

use super::visitor::{Reader, Visitor};
use askama::Template;
use axum::{extract::Path, response::Response};
use protocol::game::GameKind;
use protocol::phrase;
use protocol::wire::{GameSummary, Page, Profile, RankingOrder, RankingPage, RankingQuery, Topic};
use protocol::words::Word;
use std::ops::Range;

const PAGE_ROWS: u32 = 50;

/// The rows that the address asks for.
fn page(v: &Visitor) -> Page {
    let limit = PAGE_ROWS.min(v.hub.config.limits.page_rows.0.get());
    Page { offset: v.parameter("offset"), limit: Some(limit.into()) }
}

#[derive(Template)]
#[template(path = "ranking.html")]
struct Ranking<'a> {
    v: &'a Visitor,
    ranking: RankingPage,
    is_by_rating: bool,
    topics: String,
    shown: Range<usize>,
}

impl Ranking<'_> {
    /// The query of the first page of a ranking.
    fn link(&self, game: &GameKind, programs: &bool) -> String {
        format!("?game={game}{}", if *programs { "&programs=true" } else { "" })
    }
}

pub async fn ranking(Reader(v): Reader) -> Response {
    let is_by_rating = v.parameter::<String>("order").is_some_and(|order| order == "rating");
    let order = is_by_rating.then_some(RankingOrder::Rating);
    let programs = v.parameter("programs").unwrap_or_default();
    let query = RankingQuery { game: v.parameter("game"), order, programs, page: page(&v) };
    let page = async {
        let mut ranking = v.hub.lists.ranking(v.reader()?, query).await?;
        let own_row = ranking.you.take().filter(|own| !ranking.rows.contains(own));
        ranking.rows.extend(own_row);
        ranking.rows.sort_by_key(|row| row.place);
        Ok(Ranking {
            v: &v,
            ranking,
            is_by_rating,
            shown: v.hub.config.limits.rows(query.page)?,
            topics: v.following(&[Topic::Ranking(query)]),
        })
    };
    v.show(page.await)
}

#[derive(Template)]
#[template(path = "profile.html")]
struct Player<'a> {
    v: &'a Visitor,
    profile: Profile,
    progress: super::progress::Progress<'a>,
    is_muted: bool,
    games: Vec<GameSummary>,
    total: usize,
    shown: Range<usize>,
}

impl Player<'_> {
    /// How a game went for this player: a class of the page, and its name.
    fn fate(&self, game: &GameSummary) -> (&'static str, String) {
        let (class, name) = match &game.result {
            _ if game.void => ("void", Word::web_fate_void),
            result if result.winners.is_empty() => ("drawn", Word::web_fate_drawn),
            _ if game.was_won_by(&self.profile.alias) => ("won", Word::web_fate_won),
            _ => ("lost", Word::web_fate_lost),
        };
        (class, self.v.word(name))
    }
}

pub async fn profile(Reader(v): Reader, Path(alias): Path<String>) -> Response {
    let page = async {
        let (reader, player) = (v.reader()?, v.hub.players.named(&alias).await?.id);
        let (games, total) = v.hub.lists.history(reader, player, page(&v)).await?;
        let (profile, shown) =
            (v.hub.lists.profile(reader, &alias).await?, v.hub.config.limits.rows(page(&v))?);
        let progress =
            super::progress::Progress { v: &v, progress: v.hub.lists.progress(reader, &alias).await? };
        Ok(Player { progress, v: &v, profile, is_muted: v.has_muted(player), games, total, shown })
    };
    v.show(page.await)
}
