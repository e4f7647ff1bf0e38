//! The list of tournaments, with the form that organises one.

mod page;

use super::visitor::{Reader, Visitor};
use super::{account::way_in, problem};
use crate::hub::Hub;
use askama::Template;
use axum::response::Response;
use axum::{Router, extract::Form, http::StatusCode, routing::get};
use protocol::game::{GameKind, Options};
use protocol::replicado::{ROWS, TURNS};
use protocol::table::CLOCK_PRESETS;
use protocol::tournament::{MINUTES, PAUSE};
use protocol::wire::{Organise, Refusal, System, Takes, Topic, TournamentInfo};
use protocol::words::{Phrase, Word};
use protocol::{phrase, text::excerpt};
use serde::Deserialize;
use std::sync::Arc;

pub fn routes() -> Router<Arc<Hub>> {
    Router::new()
        .route("/t", get(list).post(organise))
        .route("/t/{code}", get(page::show).post(page::act))
        .route("/t/{code}/rounds", get(page::rounds).post(page::act_in_rounds))
        .route("/t/{code}/games", get(page::games))
}

/// A browser sends the fields left blank as empty, and the hidden ones too.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    name: String,
    game: GameKind,
    system: System,
    clock: String,
    rows: String,
    turns: String,
    rounds: String,
    minutes: String,
    pause: String,
    double: Option<String>,
    group: String,
    takes: Takes,
}

fn number(typed: &str) -> Result<Option<i64>, Phrase> {
    let given = Some(typed.trim()).filter(|typed| !typed.is_empty());
    given.map(|typed| typed.parse().map_err(|_| phrase!(not_a_number, text = excerpt(typed)))).transpose()
}

impl Fields {
    fn wanted(&self) -> Result<Organise, Phrase> {
        let typed = [(ROWS.name, number(&self.rows)?), (TURNS.name, number(&self.turns)?)];
        let is_taken =
            |(name, _): &(&str, _)| self.game.traits().options.iter().any(|spec| spec.name == *name);
        let options: Options =
            typed.into_iter().filter(is_taken).map(|(name, value)| (name.into(), value)).collect();
        Ok(Organise {
            name: self.name.clone(),
            game: self.game,
            options: Some(options),
            clock: self.clock.parse()?,
            system: self.system,
            rounds: number(&self.rounds)?.filter(|_| self.system == System::Swiss),
            minutes: number(&self.minutes)?.filter(|_| self.system == System::Arena),
            pause: number(&self.pause)?,
            double: self.double.is_some(),
            takes: self.takes,
            group: Some(self.group.clone()).filter(|group| !group.is_empty()),
        })
    }
}

#[derive(Template)]
#[template(path = "tournaments/list.html")]
struct List<'a> {
    v: &'a Visitor,
    tournaments: Vec<TournamentInfo>,
    /// Empty unless the visitor is a host.
    groups: Vec<String>,
    fields: Fields,
    refusal: Option<Refusal>,
}

async fn answer(v: &Visitor, fields: Fields, refusal: Option<Refusal>) -> Response {
    let status = refusal.as_ref().map_or(StatusCode::OK, problem::status);
    let page = async {
        let groups = match v.hub.host.powers_of(v.player_id()) {
            Ok(host) => host.groups().await?,
            Err(_) => Vec::new(),
        };
        Ok(List { v, tournaments: v.hub.lists.tournaments(v.reader()?).await?, groups, fields, refusal })
    };
    page.await.map_or_else(|refusal| problem::explain(v, &refusal), |page| v.render(status, &page))
}

async fn list(Reader(v): Reader) -> Response {
    let (clock, group) = ("3+2".into(), v.parameter("group").unwrap_or_default());
    answer(&v, Fields { clock, group, takes: Takes::People, ..Fields::default() }, None).await
}

async fn organise(v: Visitor, Form(fields): Form<Fields>) -> Response {
    let Some(organiser) = v.player_id() else { return way_in(&v) };
    match async { v.hub.host.organise(organiser, fields.wanted()?).await }.await {
        Ok(state) => v.redirect(&format!("t/{}", state.info.tournament)),
        Err(refusal) => answer(&v, fields, Some(refusal)).await,
    }
}
