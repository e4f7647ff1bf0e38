//! Who asks for a page, and what every template needs to answer them. Templates call it `v`.

use super::{assets, problem, voice::Voice};
use crate::accounts::Player;
use crate::hub::Hub;
use crate::lists;
use crate::model::{PlayerId, token};
use crate::web::{Visit, cookies};
use askama::Template;
use axum::extract::FromRequestParts;
use axum::http::header::{CACHE_CONTROL, HeaderName, SET_COOKIE};
use axum::http::{StatusCode, Uri, request::Parts};
use axum::response::{AppendHeaders, Html, IntoResponse, Redirect, Response};
use protocol::wire::{Code, Invitation, OwnGame, Reach, Refusal, Revocation, RoomInfo, Secret, Topic};
use protocol::words::{Key, Phrase};
use protocol::{phrase, room_code::RoomCode};
use std::{
    str::FromStr,
    sync::{Arc, OnceLock},
};

pub struct Visitor {
    pub hub: Arc<Hub>,
    pub visit: Visit,
    pub session: Option<Session>,
    /// The visitor's unfinished rooms, first those that wait for them.
    pub rooms: Vec<OwnRoom>,
    /// The token in the session cookie, even if it no longer holds.
    pub presented: Option<Secret>,
    /// Why that token no longer holds, if it was not the visitor who ended it.
    pub dismissal: Option<Refusal>,
    /// The token in the [draft cookie](cookies::DRAFT).
    pub draft: Option<Secret>,
    /// The one to put there, once a page has shown the form to register.
    new_draft: OnceLock<Secret>,
    uri: Uri,
    voice: Voice,
}

impl std::ops::Deref for Visitor {
    type Target = Voice;

    fn deref(&self) -> &Voice {
        &self.voice
    }
}

pub struct Session {
    pub player: Arc<Player>,
    pub token: Secret,
    pub has_password: bool,
    /// Whether the browser keeps it after its window closes.
    pub is_lasting: bool,
    needs_renewing: bool,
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
        let visit: Visit =
            parts.extensions.remove().ok_or_else(|| StatusCode::BAD_REQUEST.into_response())?;
        let cookie = cookies::session(hub, &parts.headers);
        let draft = cookies::read(&parts.headers, &cookies::name(hub, cookies::DRAFT));
        let draft = draft.filter(|_| !hub.host.shares_computers());
        let mut v = Self {
            hub: hub.clone(),
            voice: Voice { language: visit.language, root: visit.root.clone() },
            visit,
            session: None,
            rooms: Vec::new(),
            dismissal: None,
            presented: cookie.as_ref().map(|cookie| cookie.token.clone()),
            draft: draft.and_then(|cookie| token::check(Secret(cookie.value().to_owned())).ok()),
            new_draft: OnceLock::new(),
            uri: parts.uri.clone(),
        };
        // Offering to register again would make a failing disk cost the visitor their account.
        v.recognise(cookie).await.map_err(|refusal| problem::explain(&v, &refusal))?;
        Ok(v)
    }
}

/// A visitor who may read the players and their games: anyone, unless the server is closed.
pub struct Reader(pub Visitor);

impl FromRequestParts<Arc<Hub>> for Reader {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, hub: &Arc<Hub>) -> Result<Self, Response> {
        let v = Visitor::from_request_parts(parts, hub).await?;
        if v.may_read() { Ok(Self(v)) } else { Err(super::account::way_in(&v)) }
    }
}

async fn rooms_of(hub: &Hub, player: &Player) -> Vec<OwnRoom> {
    let own = |game: OwnGame| OwnRoom { call: game.call(), is_challenge: game.challenge, info: game.info };
    hub.play.games_of(player).await.into_iter().map(own).collect()
}

impl Visitor {
    async fn recognise(&mut self, cookie: Option<cookies::SessionCookie>) -> Result<(), Refusal> {
        let hub = self.hub.clone();
        let draft = self.draft.clone().map(|token| cookies::SessionCookie { token, set_on: None });
        for cookies::SessionCookie { token, set_on } in cookie.into_iter().chain(draft) {
            let known = match hub.accounts.recognise(token).await {
                Err(refusal) if refusal.code == Code::Unauthorized => {
                    // A draft is expected to be unknown, and logging out is no news.
                    let logged_out =
                        Code::Unauthorized.because(phrase!(unknown_token, cause = Revocation::LoggedOut));
                    self.dismissal = self.dismissal.take().or((refusal != logged_out).then_some(refusal));
                    continue;
                }
                known => known?,
            };
            let (has_password, player) = (known.player.password.is_some(), hub.players.adopt(known.player));
            // With no password, the cookie is the only way in.
            let is_lasting = set_on.is_some() || !has_password;
            let needs_renewing = is_lasting && set_on != Some(cookies::today());
            self.session = Some(Session {
                player: player.clone(),
                token: known.token,
                has_password,
                is_lasting,
                needs_renewing,
            });
            self.dismissal = None;
            hub.guards.pages.take(&player.id)?;
            self.rooms = rooms_of(&hub, &player).await;
            return Ok(());
        }
        hub.guards.strangers_pages.take(&self.visit.caller.source)
    }

    pub fn reader(&self) -> Result<lists::Reader, Refusal> {
        self.hub.lists.admit(self.player_id(), false)
    }

    pub fn may_read(&self) -> bool {
        self.reader().is_ok()
    }

    /// What the page's script is to follow, for the `data-topics` of its `body`.
    pub fn following(&self, topics: &[Topic]) -> String {
        serde_json::to_string(topics).expect("topics are plain data")
    }

    /// The token for a registration form, which also has the browser given a draft cookie.
    pub fn begin_registration(&self) -> String {
        if self.draft.is_none() {
            self.new_draft.get_or_init(token::fresh);
        }
        token::fresh().0
    }

    /// The headers that make the browser known by `token`, and drop a draft that it no longer needs.
    pub fn sign_in(&self, token: &Secret, is_lasting: bool) -> Vec<(HeaderName, String)> {
        let session = cookies::for_session(&self.hub, &self.visit, token, is_lasting);
        let draft = self.draft.as_ref().map(|_| self.draft_cookie("").removal().build());
        [session].into_iter().chain(draft).map(|cookie| (SET_COOKIE, cookie.to_string())).collect()
    }

    fn draft_cookie(&self, token: &str) -> cookie::CookieBuilder<'static> {
        cookies::build(&self.visit, cookies::name(&self.hub, cookies::DRAFT), token.to_owned())
    }

    /// Registering again would cost them the cookie, which works again once the ban is lifted.
    pub fn is_banned(&self) -> bool {
        self.dismissal.as_ref().is_some_and(|refusal| refusal.is(Key::banned))
    }

    /// Where to go after registering or logging in, as a path from the site's root.
    pub fn onward(&self) -> String {
        let is_way_in = ["/login", "/register", "/logout", "/pass"].iter().any(|path| self.is_under(path));
        let here =
            || self.uri.path_and_query().map_or("", |path| path.as_str()).trim_start_matches('/').to_owned();
        if is_way_in { self.parameter("next").unwrap_or_default() } else { here() }
    }

    /// The address of `page`, which is `login` or `register`, that then leads on to `next`.
    pub fn way_in(&self, page: &str, next: &str) -> String {
        let next: String = url::form_urlencoded::byte_serialize(next.as_bytes()).collect();
        format!("{}{page}{}{next}", self.root(), if next.is_empty() { "" } else { "?next=" })
    }

    /// The room that this page is about.
    pub fn room_here(&self) -> Option<RoomCode> {
        self.uri.path().strip_prefix("/r/")?.parse().ok()
    }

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
        self.session.as_ref().is_some_and(|session| session.player.has_muted(player))
    }

    /// The rooms that wait for the visitor, but for the one on this page.
    pub fn calls(&self) -> Vec<(RoomCode, &Phrase)> {
        let here = self.room_here();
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

    /// How another machine reaches this site.
    pub fn invitation(&self) -> Invitation {
        self.hub.host.invitation().unwrap_or_else(|| {
            Invitation::new(
                self.visit.origin.ascii_serialization() + self.root(),
                Default::default(),
                Reach::ThisMachine,
            )
        })
    }

    pub fn asset(&self, name: &str) -> String {
        format!("{}static/{}/{name}", self.root(), *assets::VERSION)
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
        let renewal = self
            .session
            .iter()
            .find(|it| it.needs_renewing)
            .map(|it| AppendHeaders(self.sign_in(&it.token, true)));
        let draft = self
            .new_draft
            .get()
            .map(|token| cookies::set(self.draft_cookie(&token.0).max_age(cookies::LASTING)));
        (status, renewal, draft, [(CACHE_CONTROL, "no-store")], Html(html)).into_response()
    }
}
