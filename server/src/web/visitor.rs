//! Who asks for a page, and what every template needs to answer them. Templates call it `v`.

use super::{assets, problem};
use crate::hub::Hub;
use crate::net::{Visit, cookies};
use crate::players::{Player, PlayerId};
use crate::room::Role;
use askama::Template;
use axum::extract::FromRequestParts;
use axum::http::header::CACHE_CONTROL;
use axum::http::{StatusCode, Uri, request::Parts};
use axum::response::{Html, IntoResponse, Redirect, Response};
use protocol::wire::{Code, Refusal, RoomInfo, Secret};
use protocol::words::{Language, Phrase};
use protocol::{phrase, player::Bot, room_code::RoomCode};
use std::{str::FromStr, sync::Arc};

pub struct Visitor {
    pub hub: Arc<Hub>,
    pub visit: Visit,
    pub session: Option<Session>,
    /// The visitor's unfinished rooms, first those that wait for them.
    pub rooms: Vec<OwnRoom>,
    uri: Uri,
}

pub struct Session {
    pub player: Arc<Player>,
    pub token: Secret,
    pub has_password: bool,
}

pub struct OwnRoom {
    pub info: RoomInfo,
    pub is_challenge: bool,
    /// What the visitor is asked to do there, if anything.
    pub call: Option<Phrase>,
}

impl FromRequestParts<Arc<Hub>> for Visitor {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, hub: &Arc<Hub>) -> Result<Self, Response> {
        let visit = parts.extensions.remove().ok_or_else(|| StatusCode::BAD_REQUEST.into_response())?;
        let mut v =
            Self { hub: hub.clone(), visit, session: None, rooms: Vec::new(), uri: parts.uri.clone() };
        let Some(token) = cookies::session(hub, &parts.headers) else { return Ok(v) };
        match hub.recognise(token).await {
            Ok(known) => {
                let has_password = known.player.password.is_some();
                let player = hub.players.adopt(known.player);
                v.rooms = rooms_of(hub, &player).await;
                v.session = Some(Session { player, token: known.token, has_password });
            }
            Err(refusal) if refusal.code == Code::Unauthorized => {}
            // Offering to register again would make a failing disk cost the visitor their account.
            Err(refusal) => return Err(problem::explain(&v, &refusal)),
        }
        Ok(v)
    }
}

async fn rooms_of(hub: &Arc<Hub>, player: &Player) -> Vec<OwnRoom> {
    let mut rooms = Vec::new();
    for code in player.rooms_where(|_| true).into_iter().rev() {
        // A room that cannot be loaded has been logged, and must not take every page with it.
        let Ok(table) = hub.table(code).await else { continue };
        let room = &table.room;
        let is_challenge = room.role_of(player.id) == Some(Role::Invited);
        let is_on_turn =
            room.contenders().any(|(seat, id)| id == player.id && room.progress.turn == Some(seat));
        let challenger = table.member(room.setup.host).filter(|_| is_challenge);
        let call = challenger.map(|host| phrase!("web_challenges_you", alias = host.alias()));
        let call = call.or_else(|| is_on_turn.then(|| phrase!("web_your_turn")));
        rooms.push(OwnRoom { info: table.info(), is_challenge, call });
    }
    rooms.sort_by_key(|room| room.call.is_none());
    rooms
}

impl Visitor {
    pub fn player_id(&self) -> Option<PlayerId> {
        self.session.as_ref().map(|session| session.player.id)
    }

    pub fn alias(&self) -> Option<String> {
        self.session.as_ref().map(|session| session.player.alias())
    }

    pub fn is(&self, alias: &str) -> bool {
        self.alias().is_some_and(|own| own == alias)
    }

    pub fn has_muted(&self, player: PlayerId) -> bool {
        self.session.as_ref().is_some_and(|session| session.player.state().muted.contains(&player))
    }

    /// The rooms that wait for the visitor, but for the one on this page.
    pub fn calls(&self) -> Vec<(RoomCode, &Phrase)> {
        let here = self.uri.path().strip_prefix("/r/").and_then(|code| code.parse().ok());
        let elsewhere = self.rooms.iter().filter(|room| Some(room.info.room) != here);
        elsewhere.filter_map(|room| Some((room.info.room, room.call.as_ref()?))).collect()
    }

    /// A parameter of the address. One that cannot be read counts as absent.
    pub fn parameter<T: FromStr>(&self, name: &str) -> Option<T> {
        let mut pairs = url::form_urlencoded::parse(self.uri.query()?.as_bytes());
        pairs.find(|(other, _)| other == name)?.1.parse().ok()
    }

    pub fn is_under(&self, path: &str) -> bool {
        self.uri.path().starts_with(path)
    }

    /// This page's query, with one parameter changed.
    pub fn query_with(&self, name: &str, value: impl ToString) -> String {
        let pairs = url::form_urlencoded::parse(self.uri.query().unwrap_or_default().as_bytes());
        let mut query = url::form_urlencoded::Serializer::for_suffix("?".to_owned(), 1);
        query.extend_pairs(pairs.filter(|(other, _)| other != name)).append_pair(name, &value.to_string());
        query.finish()
    }

    pub fn root(&self) -> &str {
        &self.visit.root
    }

    pub fn asset(&self, name: &str) -> String {
        format!("{}static/{}/{name}", self.root(), *assets::VERSION)
    }

    pub fn profile(&self, alias: &str) -> String {
        // Browsers take `.` and `..` for folders. An alias is read without the space after it.
        format!("{}u/{alias}{}", self.root(), if matches!(alias, "." | "..") { "%20" } else { "" })
    }

    pub fn word(&self, key: impl Into<String>) -> String {
        self.visit.language.word(key.into())
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        self.visit.language.say(phrase)
    }

    pub fn paragraphs(&self, phrase: &Phrase) -> Vec<String> {
        self.say(phrase).split("\n\n").map(str::to_owned).collect()
    }

    /// A seat's name for reading: `bot:3` becomes `Bot 3`.
    pub fn name(&self, name: &str) -> String {
        match name.split_once(':').filter(|_| Bot::is_meant_by(name)) {
            Some((_, level)) => self.say(&phrase!("web_bot", level = level)),
            None => name.to_owned(),
        }
    }

    pub fn names(&self, names: &[String]) -> Vec<String> {
        names.iter().map(|name| self.name(name)).collect()
    }

    pub fn redirect(&self, path: &str) -> Response {
        Redirect::to(&format!("{}{path}", self.root())).into_response()
    }

    /// The page, or another that explains the refusal.
    pub fn show(&self, page: Result<impl Template, Refusal>) -> Response {
        page.map_or_else(
            |refusal| problem::explain(self, &refusal),
            |page| self.render(StatusCode::OK, &page),
        )
    }

    pub fn render(&self, status: StatusCode, page: &impl Template) -> Response {
        let Ok(html) = page.render() else { return StatusCode::INTERNAL_SERVER_ERROR.into_response() };
        let remember = |language: Language| {
            let cookie = cookies::build(&self.visit, cookies::LANGUAGE, language.to_string());
            cookies::set(cookie.max_age(cookies::LASTING))
        };
        (status, self.parameter("lang").map(remember), [(CACHE_CONTROL, "no-store")], Html(html))
            .into_response()
    }
}
