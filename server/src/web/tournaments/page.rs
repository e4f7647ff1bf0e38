//! A tournament's two pages: the one for a projector, and the one with every round, where results are set.

use crate::accounts::not_signed_in;
use crate::tournaments::{Actor, Window};
use crate::web::visitor::{Reader, Visitor};
use crate::web::{download, problem, qr};
use askama::Template;
use axum::extract::{Form, Path};
use axum::{http::StatusCode, response::Response};
use protocol::table::clock_text;
use protocol::tournament::{Deed, points_text};
use protocol::wire::{
    PairingInfo, Participation, Placing, Refusal, RoomStatus, System, Topic, TournamentState,
};
use protocol::{phrase, player::Bot, words::Word};
use serde::Deserialize;
use std::{collections::HashMap, ops::Range, time::Duration};

/// More rows than fit a projector are shown in two columns.
const ROWS_A_COLUMN: usize = 12;
const PAIRINGS_A_PAGE: usize = 200;

struct View {
    state: TournamentState,
    /// Whether the visitor is its organiser or a host.
    directs: bool,
    is_host: bool,
}

impl View {
    async fn of(v: &Visitor, code: &str, window: Window) -> Result<Self, Refusal> {
        let state = v.hub.lists.tournament(v.reader()?, code, window).await?;
        Ok(Self { directs: v.is(&state.info.organiser) || v.is_host(), is_host: v.is_host(), state })
    }

    fn address(&self, v: &Visitor) -> String {
        format!("{}t/{}", v.root(), self.state.info.tournament)
    }

    fn topics(&self, v: &Visitor) -> String {
        v.following(&[Topic::Tournament { tournament: self.state.info.tournament }])
    }

    fn result(&self, v: &Visitor, pairing: &PairingInfo) -> String {
        let pending = if pairing.is_in_play() { Word::tournament_in_play } else { Word::tournament_to_come };
        pairing.result.as_ref().map_or_else(|| v.word(pending), |award| award.text(v.visit.language))
    }
}

#[derive(Template)]
#[template(path = "tournaments/page.html")]
struct Page<'a> {
    v: &'a Visitor,
    view: View,
    alias: Option<String>,
    refusal: Option<Refusal>,
}

impl Page<'_> {
    fn columns(&self) -> impl Iterator<Item = &[Placing]> {
        let standings = &self.view.state.standings;
        standings.chunks(if standings.len() > ROWS_A_COLUMN {
            standings.len().div_ceil(2)
        } else {
            ROWS_A_COLUMN
        })
    }

    /// The podium's steps. Those who share a place share one.
    fn steps(&self) -> impl Iterator<Item = &[Placing]> {
        let state = &self.view.state;
        state.standings[..state.podium().count()].chunk_by(|one, other| one.place == other.place)
    }

    fn deeds(&self) -> Vec<Deed> {
        self.view.state.deeds(self.alias.as_deref(), self.view.directs)
    }

    fn advice(&self) -> Option<String> {
        Some(self.v.say(&self.view.state.advice(self.alias.as_ref()?)?))
    }

    fn own_game(&self) -> Option<protocol::room_code::RoomCode> {
        self.view.state.game_of(self.alias.as_ref()?)?.room
    }

    fn how_programs_enter(&self) -> Option<String> {
        let info = &self.view.state.info;
        let is_wanted = info.status == RoomStatus::Waiting && info.takes != protocol::wire::Takes::People;
        is_wanted.then(|| self.v.say(&phrase!(how_programs_enter, tournament = info.tournament)))
    }

    fn has_entered(&self) -> bool {
        self.advice().is_some()
    }

    /// What it is counting down to, the milliseconds left, and those as text.
    fn countdown(&self) -> Option<(String, u64, String)> {
        let (what, left) = self.view.state.countdown()?;
        Some((self.v.say(&what), left, clock_text(Duration::from_millis(left))))
    }

    fn invitation(&self) -> protocol::wire::Invitation {
        self.v.invitation().to_tournament(self.view.state.info.tournament)
    }

    fn qr_code(&self) -> String {
        qr::svg(&self.invitation().browser_link(None))
    }
}

#[derive(Template)]
#[template(path = "tournaments/rounds.html")]
struct Rounds<'a> {
    v: &'a Visitor,
    view: View,
    shown: Range<usize>,
    /// By alias, and only for a host, as the groups are.
    names: HashMap<String, String>,
    groups: Vec<String>,
    refusal: Option<Refusal>,
}

impl Rounds<'_> {
    /// The latest first. An arena has no rounds to speak of.
    fn rounds(&self) -> impl Iterator<Item = &[PairingInfo]> {
        let is_arena = self.view.state.info.system == System::Arena;
        self.view.state.pairings.chunk_by(move |one, other| is_arena || one.round == other.round).rev()
    }

    fn levels(&self) -> Vec<String> {
        Bot::LEVELS.filter_map(Bot::new).map(|bot| bot.to_string()).collect()
    }

    fn name(&self, alias: &str) -> &str {
        self.names.get(alias).map_or("", String::as_str)
    }
}

fn answer(v: &Visitor, status: StatusCode, page: Result<impl Template, Refusal>) -> Response {
    page.map_or_else(|refusal| problem::explain(v, &refusal), |page| v.render(status, &page))
}

fn status(refusal: Option<&Refusal>) -> StatusCode {
    refusal.map_or(StatusCode::OK, problem::status)
}

async fn page(v: &Visitor, code: &str, refusal: Option<Refusal>) -> Response {
    let (status, view) = (status(refusal.as_ref()), View::of(v, code, Window::Latest).await);
    answer(v, status, view.map(|view| Page { v, view, alias: v.alias(), refusal }))
}

async fn rounds_page(v: &Visitor, code: &str, refusal: Option<Refusal>) -> Response {
    let status = status(refusal.as_ref());
    let page = async {
        let total = View::of(v, code, Window::Asked(Some(usize::MAX))).await?.state.total;
        let start = v.parameter("offset").unwrap_or(total.saturating_sub(PAIRINGS_A_PAGE)).min(total);
        let mut view = View::of(v, code, Window::Asked(Some(start))).await?;
        view.state.pairings.truncate(PAIRINGS_A_PAGE);
        let (mut names, mut groups) = Default::default();
        if let Ok(host) = v.hub.host.powers_of(v.player_id()) {
            names = host.roll(None).await?.into_iter().map(|account| (account.alias, account.name)).collect();
            groups = host.groups().await?;
        }
        Ok(Rounds { v, view, shown: start..start + PAIRINGS_A_PAGE, names, groups, refusal })
    };
    answer(v, status, page.await)
}

pub async fn show(Reader(v): Reader, Path(code): Path<String>) -> Response {
    page(&v, &code, None).await
}

pub async fn rounds(Reader(v): Reader, Path(code): Path<String>) -> Response {
    rounds_page(&v, &code, None).await
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Button {
    Enter,
    Withdraw,
    Start,
    Hold,
    Release,
    End,
    Remove,
    Readmit,
    FirstWins,
    SecondWins,
    Draw,
    EnterGroup,
}

#[derive(Deserialize)]
pub struct Press {
    deed: Button,
    /// The alias or the group that it is about.
    #[serde(default)]
    whom: String,
    #[serde(default)]
    number: usize,
    online: Option<String>,
}

async fn carry_out(v: &Visitor, code: &str, press: Press) -> Result<TournamentState, Refusal> {
    let (tournaments, player) = (&v.hub.tournaments, v.player_id().ok_or_else(not_signed_in)?);
    let (actor, Press { deed, whom, number, online }) = (Actor::Player(player), press);
    match deed {
        Button::Enter => tournaments.enter(player, code).await,
        Button::Withdraw => tournaments.withdraw(player, code).await,
        Button::Start => tournaments.start(actor, code).await,
        Button::Hold => tournaments.hold(actor, code, true).await,
        Button::Release => tournaments.hold(actor, code, false).await,
        Button::End => tournaments.end(actor, code).await,
        Button::Remove => tournaments.remove(actor, code, &whom).await,
        Button::Readmit => tournaments.readmit(actor, code, &whom).await,
        Button::FirstWins => tournaments.adjudicate(actor, code, number, &[0]).await,
        Button::SecondWins => tournaments.adjudicate(actor, code, number, &[1]).await,
        Button::Draw => tournaments.adjudicate(actor, code, number, &[]).await,
        Button::EnterGroup => {
            v.hub.host.powers_of(Some(player))?.enter_group(code, &whom, online.is_some()).await
        }
    }
}

pub async fn act(Reader(v): Reader, Path(code): Path<String>, Form(press): Form<Press>) -> Response {
    match carry_out(&v, &code, press).await {
        Ok(state) => v.redirect(&format!("t/{}", state.info.tournament)),
        Err(refusal) => page(&v, &code, Some(refusal)).await,
    }
}

pub async fn act_in_rounds(
    Reader(v): Reader,
    Path(code): Path<String>,
    Form(press): Form<Press>,
) -> Response {
    let query = v.parameter::<usize>("offset").map_or_default(|offset| format!("?offset={offset}"));
    match carry_out(&v, &code, press).await {
        Ok(state) => v.redirect(&format!("t/{}/rounds{query}", state.info.tournament)),
        Err(refusal) => rounds_page(&v, &code, Some(refusal)).await,
    }
}

pub async fn games(Reader(v): Reader, Path(code): Path<String>) -> Response {
    let file = async {
        let actor = Actor::Player(v.player_id().ok_or_else(not_signed_in)?);
        let (mut all, mut rest) = (String::new(), Some(0));
        while let Some(offset) = rest {
            let (records, next) = v.hub.tournaments.records(actor, &code, offset).await?;
            (all, rest) = (all + &records, next);
        }
        Ok(download(&format!("{}.txt", code.trim().to_uppercase()), all))
    };
    file.await.unwrap_or_else(|refusal| problem::explain(&v, &refusal))
}
