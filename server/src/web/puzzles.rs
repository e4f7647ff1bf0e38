//! Solving a puzzle. How far the solver has got is in the address: the moves `done`, and a new `move` or a `hint`.
//!
//! Getting the page changes nothing. Its script posts to the same address, which also hands the first result in.

use super::boards::{self, Boards};
use super::{analysis, moment::Scene, problem, visitor::Visitor};
use crate::study::puzzles::Lead;
use askama::Template;
use axum::{extract::Path, http::Method, response::Response};
use protocol::exercise::{Attempt, Stage};
use protocol::game::AnyGame;
use protocol::puzzles::{Hint, Puzzle, PuzzleId, Wanted, write_moves};
use protocol::replicado::Move;
use protocol::wire::{Code, Posed, Refusal, Tried};
use protocol::words::{Phrase, Word};
use url::form_urlencoded::Serializer;

/// What the address says of a solver's way through a puzzle.
struct Way {
    attempt: Attempt,
    /// Why the new move could not be played.
    objection: Option<Phrase>,
    hint: Option<(Hint, Move)>,
    /// Whether there was a miss or a hint before this step.
    slipped_before: bool,
}

impl Way {
    fn read(v: &Visitor, puzzle: &Puzzle) -> Result<Self, Phrase> {
        let (exercise, done) = (puzzle.exercise(), v.parameter::<String>("done").unwrap_or_default());
        let done: Vec<Move> = done.split_terminator(", ").map(str::parse).collect::<Result<_, _>>()?;
        let (mut attempt, mut objection) = (exercise.attempt(&done)?, None);
        if let Some(typed) = v.parameter::<String>("move").filter(|_| attempt.stage == Stage::Open) {
            match typed.parse().and_then(|mv| exercise.play(&attempt, mv)) {
                Ok(next) => attempt = next,
                Err(why) => objection = Some(why),
            }
        }
        let hint = v.parameter("hint").map(|number: u8| if number > 1 { Hint::Move } else { Hint::Piece });
        let slipped_before = v.parameter::<String>("slipped").is_some();
        Ok(Self { hint: hint.zip(attempt.way_on()), attempt, objection, slipped_before })
    }

    fn has_slipped(&self) -> bool {
        self.slipped_before || self.hint.is_some() || matches!(self.attempt.stage, Stage::Missed { .. })
    }

    /// Whether the first try was right, once that is settled.
    fn result(&self) -> Option<bool> {
        (self.has_slipped() || self.attempt.stage == Stage::Solved).then(|| !self.has_slipped())
    }

    /// The moves to draw. A miss is shown with its refutation.
    fn line(&self) -> Vec<Move> {
        let missed = match self.attempt.stage {
            Stage::Missed { tried, refutation } => [Some(tried), refutation],
            Stage::Open | Stage::Solved => [None; 2],
        };
        self.attempt.line.iter().copied().chain(missed.into_iter().flatten()).collect()
    }
}

#[derive(Template)]
#[template(path = "puzzle.html")]
struct Page<'a> {
    v: &'a Visitor,
    posed: &'a Posed,
    way: &'a Way,
    tried: Option<Tried>,
    /// The places of each move drawn.
    played: Vec<String>,
    boards: Boards<'a>,
    scene: Scene<'a>,
}

impl Page<'_> {
    fn only_mistakes(&self) -> bool {
        self.v.parameter::<String>("mistakes").is_some()
    }

    /// The query of this step, to which the next try is added.
    fn step(&self) -> String {
        let mut query = Serializer::new(String::new());
        query.append_pair("done", &write_moves(&self.way.attempt.moves));
        query.extend_keys_only::<_, &str>(self.way.has_slipped().then_some("slipped"));
        query.extend_keys_only::<_, &str>(self.only_mistakes().then_some("mistakes"));
        query.finish()
    }

    fn next(&self) -> String {
        let (puzzle, has_more) = (&self.posed.puzzle, self.posed.solver.is_some_and(|it| it.mistakes > 0));
        let which = if self.only_mistakes() && has_more { "/mistakes" } else { "" };
        let near = puzzle.rating_to_follow(self.way.result()).filter(|_| self.posed.solver.is_none());
        let near = near.map_or_default(|rating| format!("&near={rating}"));
        format!("{}puzzles{which}?after={}{near}", self.v.root(), puzzle.id)
    }

    fn analysis(&self) -> String {
        format!("{}analysis?{}", self.v.root(), analysis::query_of(&self.posed.puzzle.game()))
    }
}

/// `/puzzles` leads to one that fits the visitor.
pub async fn next(v: Visitor) -> Response {
    lead_to(v, Wanted::Next).await
}

async fn lead_to(v: Visitor, wanted: Wanted) -> Response {
    let lead = Lead { after: v.parameter("after"), near: v.parameter("near") };
    match v.hub.puzzles.choose(v.player_id(), wanted, lead).await {
        Ok(id) if wanted == Wanted::Mistakes => v.redirect(&format!("puzzles/{id}?mistakes")),
        Ok(id) => v.redirect(&format!("puzzles/{id}")),
        Err(refusal) => problem::explain(&v, &refusal),
    }
}

pub async fn show(v: Visitor, method: Method, Path(name): Path<String>) -> Response {
    match name.parse() {
        Ok(Wanted::This(id)) => page(&v, id, method == Method::POST)
            .await
            .unwrap_or_else(|refusal| problem::explain(&v, &refusal)),
        Ok(wanted) => lead_to(v, wanted).await,
        Err(why) => problem::explain(&v, &Code::NotFound.because(why)),
    }
}

async fn page(v: &Visitor, id: PuzzleId, hands_in: bool) -> Result<Response, Refusal> {
    let mut posed = v.hub.puzzles.pose(v.player_id(), id).await?;
    let (way, mut tried) = (Way::read(v, &posed.puzzle)?, None);
    if hands_in && way.result().is_some() && !way.slipped_before {
        let result = v.hub.puzzles.hand_in(v.player_id(), id, &way.attempt.tries()).await?;
        (posed.solver, tried) = (result.solver, Some(result));
    }
    let (start, line) = (posed.puzzle.game(), way.line());
    let (mut game, mut played) = (start, Vec::new());
    for &mv in &line {
        played.push(boards::places_text(game.position(), mv));
        game = game.after(mv);
    }
    let boards = Boards::new(v, start, line).aiming_at(way.hint.map(|(_, mv)| Hint::piece(mv)));
    let scene = Scene { v, game: &AnyGame::Replicado(game), names: &[] };
    Ok(v.show(Ok(Page { v, posed: &posed, way: &way, tried, played, boards, scene })))
}
