//! The analysis board, and a review on it. All of its state is in its address, so a link shares it.

use super::boards::{self, Boards};
use super::visitor::{Reader, Visitor};
use super::{moment::Scene, problem, setup};
use crate::study::read_game;
use askama::Template;
use axum::{extract::Path, response::Response};
use protocol::analysis::{Analysis, Step, plies_left};
use protocol::game::{AnyGame, Game, Options, Seat};
use protocol::replicado::{Move, Replicado};
use protocol::words::{Phrase, Word};
use protocol::{phrase, record::Record, room_code::RoomCode, table::move_number, wire::Refusal};
use url::form_urlencoded::Serializer;

/// The finished game that is on the board.
struct Source {
    room: RoomCode,
    /// The visitor's.
    seat: Option<Seat>,
    wants_review: bool,
}

#[derive(Template)]
#[template(path = "analysis.html")]
struct Page<'a> {
    v: &'a Visitor,
    board: Analysis,
    source: Option<Source>,
    shows_engine: bool,
    /// Why the address's last move was not made.
    objection: Option<Phrase>,
}

/// The query that names the position of `game`, and how it ends.
pub fn query_of(game: &Replicado) -> String {
    let plies = plies_left(game).map(|plies| ("plies_left", plies.to_string()));
    let mut query = Serializer::new(String::new());
    // A slash may stand in a query, and the link can then be read.
    query
        .append_pair("position", &game.position().to_string())
        .extend_pairs(plies)
        .finish()
        .replace("%2F", "/")
}

impl<'a> Page<'a> {
    /// Makes the moves in the address, and goes to the step that it names.
    fn new(v: &'a Visitor, board: Analysis, source: Option<Source>) -> Result<Self, Refusal> {
        let by_default = source.as_ref().is_none_or(|source| !source.wants_review);
        let shows_engine = v.parameter::<String>("engine").map_or(by_default, |switch| switch == "on");
        let mut page = Self { v, board, source, shows_engine, objection: None };
        // The review's moves will take the next steps, so none is added before it has come.
        let parameter = |name| v.parameter::<String>(name).filter(|_| !page.awaits_review());
        let (moves, typed) = (parameter("moves"), parameter("move"));
        page.board.add_moves(&moves.unwrap_or_default())?;
        page.board.go(v.parameter("at").unwrap_or(page.board.at()));
        page.objection = typed.and_then(|typed| typed.parse().and_then(|mv| page.board.play(mv)).err());
        Ok(page)
    }

    fn awaits_review(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.wants_review) && self.board.review().is_none()
    }

    fn title(&self) -> Word {
        if self.awaits_review() || self.board.review().is_some() {
            Word::review_title
        } else {
            Word::analysis_title
        }
    }

    /// What the next address is made of.
    fn state(&self) -> Vec<(&'static str, String)> {
        let kept = ["position", "plies_left", "engine"]
            .map(|name| (name, self.v.parameter(name).unwrap_or_default()));
        let state = kept.into_iter().chain([("moves", self.board.added_moves())]);
        state.filter(|(_, value): &(_, String)| !value.is_empty()).collect()
    }

    /// The moves of the line on show: each with its step, and with where it takes the pieces.
    fn line(&self) -> Vec<(Step, Move, String)> {
        let spelled = |step| {
            let (from, mv) = self.board.node(step).origin?;
            Some((step, mv, boards::places_text(self.board.node(from).game.position(), mv)))
        };
        self.board.line().into_iter().filter_map(spelled).collect()
    }

    fn boards(&self) -> Boards<'a> {
        let moves = self.line().into_iter().take(self.board.here().number).map(|(_, mv, _)| mv);
        Boards::new(self.v, self.board.node(0).game, moves)
    }

    fn scene(&self) -> askama::Result<String> {
        Scene { v: self.v, game: &AnyGame::Replicado(self.board.game()), names: &[] }.render()
    }

    /// The outline of the chart: Red's chances, in a box one unit wide for each move and 100 high.
    fn chart(&self) -> String {
        let chances = self.board.review().map_or(&[][..], |review| &review.chances);
        let points =
            chances.iter().enumerate().map(|(ply, chance)| format!("{ply},{} ", 100 - chance.min(&100)));
        format!("0,100 {}{},100", points.collect::<String>(), chances.len().saturating_sub(1))
    }
}

async fn of_position(v: &Visitor) -> Result<Response, Refusal> {
    let game = match v.parameter::<String>("position") {
        None => Replicado::new(&Options::new()),
        Some(position) => {
            let game = match read_game(&position, v.parameter("plies_left")) {
                Ok(game) => game,
                Err(why) => return Ok(setup::refuse(v, why)),
            };
            if let Some(session) = &v.session {
                v.hub.play.refuse_own_live(&session.player, game.position()).await?;
            }
            game
        }
    };
    Ok(v.show(Page::new(v, Analysis::new(game, v.language), None)))
}

async fn of_room(v: &Visitor, code: &str, wants_review: bool) -> Result<Response, Refusal> {
    let table = v.hub.play.table_named(code).await?;
    let (state, id) = (table.state(), table.room.id);
    let source = Source {
        room: table.room.code,
        seat: v.player_id().and_then(|it| table.room.seat_of(it)),
        wants_review,
    };
    drop(table);
    let record = Record::of(&state)?;
    let mut board = Analysis::of(&Record { players: v.names(&record.players), ..record })?;
    match (state.result, wants_review) {
        (None, true) => return Err(phrase!(not_over).into()),
        (None, false) => return Ok(v.redirect(&format!("analysis?{}", query_of(&board.game())))),
        (Some(_), true) => v
            .hub
            .study
            .kept_review(id)
            .await?
            .map_or(Ok(()), |review| board.add_review(review, source.seat))?,
        (Some(_), false) => {}
    }
    Ok(v.show(Page::new(v, board, Some(source))))
}

pub async fn position(Reader(v): Reader) -> Response {
    of_position(&v).await.unwrap_or_else(|refusal| problem::explain(&v, &refusal))
}

pub async fn game(Reader(v): Reader, Path(code): Path<String>) -> Response {
    of_room(&v, &code, false).await.unwrap_or_else(|refusal| problem::explain(&v, &refusal))
}

pub async fn review(Reader(v): Reader, Path(code): Path<String>) -> Response {
    of_room(&v, &code, true).await.unwrap_or_else(|refusal| problem::explain(&v, &refusal))
}
