//! The host's pages. Each gets its operations from [`Visitor::powers`], which refuses anyone else.

mod cards;
mod import;
mod link;
mod results;

pub use import::PATH as IMPORT_PATH;

use super::{problem, visitor::Visitor};
use crate::host::Powers;
use crate::hub::Hub;
use askama::Template;
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::{Router, extract::Form, http::StatusCode, routing::get};
use protocol::wire::{Account, Code, Page, Refusal, Topic};
use protocol::words::{Phrase, Word};
use protocol::{phrase, player::alias_key, text::excerpt};
use serde::Deserialize;
use std::{ops::Range, sync::Arc};

const PLAYERS_A_PAGE: usize = 250;

pub fn routes() -> Router<Arc<Hub>> {
    Router::new()
        .route("/host", get(show).post(act))
        .route("/host/player", get(player))
        .route(IMPORT_PATH, get(async |v: Visitor| v.redirect("host")).post(import::submit))
        .route("/host/cards", get(cards::print))
        .route("/host/results", get(results::show))
        .route("/host/results.xlsx", get(results::workbook))
        .route("/host/link/{token}", get(link::offer).post(link::accept))
        .route("/card", get(cards::log_in))
}

impl Visitor {
    fn powers(&self) -> Result<Powers<'_>, Refusal> {
        self.hub.host.powers_of(self.player_id())
    }

    pub fn is_host(&self) -> bool {
        self.powers().is_ok()
    }

    /// A parameter of the address that is not blank.
    fn given(&self, name: &str) -> Option<String> {
        self.parameter::<String>(name).filter(|value| !value.trim().is_empty())
    }
}

/// `page?name=value`, from the site's root.
fn address(page: &str, name: &str, value: &str) -> String {
    format!("{page}?{name}={}", url::form_urlencoded::byte_serialize(value.as_bytes()).collect::<String>())
}

#[derive(Template)]
#[template(path = "host/home.html")]
struct Home<'a> {
    v: &'a Visitor,
    groups: Vec<String>,
    group: String,
    players: Vec<Account>,
    shown: Range<usize>,
    /// A list that was refused, to be mended.
    list: import::Fields,
    refusal: Option<Refusal>,
}

impl Home<'_> {
    fn topics(&self) -> String {
        let first = Page { offset: None, limit: Some(1) };
        self.v.following(&[Topic::Online(first), Topic::Rooms(first)])
    }

    fn online(&self) -> Phrase {
        let online = self.players.iter().filter(|player| player.online).count();
        phrase!(web_host_online, online = online, total = self.players.len())
    }

    fn page(&self) -> impl Iterator<Item = &Account> {
        self.players.iter().skip(self.shown.start).take(self.shown.len())
    }

    /// What the form that led here did.
    fn news(&self) -> Option<Phrase> {
        let number = |name| self.v.parameter::<usize>(name);
        let imported = number("added")
            .zip(number("known"))
            .map(|(added, known)| phrase!(imported, added = added, known = known));
        let voided = self
            .v
            .parameter::<protocol::room_code::RoomCode>("voided")
            .map(|room| phrase!(admin_voided, room = room));
        imported.or(voided).or(self.v.given("erased").map(|_| phrase!(web_host_erased)))
    }
}

async fn home(v: &Visitor, list: import::Fields, refusal: Option<Refusal>) -> Response {
    let status = refusal.as_ref().map_or(StatusCode::OK, problem::status);
    let page = async {
        let (host, group, start) =
            (v.powers()?, v.given("group"), v.parameter::<usize>("offset").unwrap_or_default());
        let (groups, players) = (host.groups().await?, host.roll(group.as_deref()).await?);
        let shown = start..start.saturating_add(PLAYERS_A_PAGE);
        Ok(Home { v, groups, group: group.unwrap_or_default(), players, shown, list, refusal })
    };
    page.await.map_or_else(|refusal| problem::explain(v, &refusal), |page| v.render(status, &page))
}

async fn show(v: Visitor) -> Response {
    home(&v, import::Fields::default(), None).await
}

#[derive(Template)]
#[template(path = "host/player.html")]
struct Player<'a> {
    v: &'a Visitor,
    account: Account,
}

async fn player(v: Visitor) -> Response {
    let page = async {
        let (roll, alias) = (v.powers()?.roll(None).await?, v.given("alias").unwrap_or_default());
        let account = roll.into_iter().find(|account| alias_key(&account.alias) == alias_key(&alias));
        let missing = || Code::NotFound.because(phrase!(no_such_player, alias = excerpt(&alias)));
        Ok(Player { v: &v, account: account.ok_or_else(missing)? })
    };
    v.show(page.await)
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Button {
    Share,
    Unshare,
    Void,
    Card,
    Ban,
    Unban,
    Erase,
}

#[derive(Deserialize)]
struct Press {
    deed: Button,
    /// The alias or the room that it is about.
    #[serde(default)]
    whom: String,
}

/// Returns the page that shows what was done.
async fn carry_out(v: &Visitor, Press { deed, whom }: Press) -> Result<String, Refusal> {
    let (host, player) = (v.powers()?, address("host/player", "alias", &whom));
    let is_self = v.alias().is_some_and(|own| alias_key(&own) == alias_key(&whom));
    match deed {
        Button::Card | Button::Ban | Button::Erase if is_self => Err(phrase!(not_on_yourself).into()),
        Button::Share => host.set_shared_computers(true).await.map(|()| "host".into()),
        Button::Unshare => host.set_shared_computers(false).await.map(|()| "host".into()),
        Button::Void => host.void(&whom).await.map(|()| address("host", "voided", &whom)),
        Button::Card => host.replace_card(&whom).await.map(|_| address("host/cards", "alias", &whom)),
        Button::Ban => host.ban(&whom, true).await.map(|()| player),
        Button::Unban => host.ban(&whom, false).await.map(|()| player),
        Button::Erase => host.erase(&whom).await.map(|()| "host?erased=true".into()),
    }
}

async fn act(v: Visitor, Form(press): Form<Press>) -> Response {
    // A cookie that outlasts the window stops working, and the host must not be logged out by their own press.
    let session = v.session.as_ref().filter(|_| matches!(press.deed, Button::Share));
    match carry_out(&v, press).await {
        Ok(page) => {
            (session.map(|it| AppendHeaders(v.sign_in(&it.token, false))), v.redirect(&page)).into_response()
        }
        Err(refusal) => home(&v, import::Fields::default(), Some(refusal)).await,
    }
}
