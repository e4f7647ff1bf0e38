//! The rules of the games, and the tutorial. A lesson's state is the move in its address.

use super::boards::{self, Boards};
use super::{moment::Scene, problem, visitor::Visitor};
use askama::Template;
use axum::{extract::Path, response::Response};
use protocol::game::{AnyGame, GameKind};
use protocol::lessons::{Attempt, LESSONS, Lesson};
use protocol::phrase;
use protocol::words::Word;

#[derive(Template)]
#[template(path = "rules.html")]
struct Rules<'a> {
    v: &'a Visitor,
}

pub async fn show(v: Visitor) -> Response {
    v.show(Ok(Rules { v: &v }))
}

#[derive(Template)]
#[template(path = "lesson.html")]
struct Page<'a> {
    v: &'a Visitor,
    /// From 1, so it is also the index of the next.
    number: usize,
    lesson: &'a Lesson,
    attempt: Option<Attempt>,
    boards: Boards<'a>,
    scene: Scene<'a>,
}

pub async fn lesson(v: Visitor, Path(name): Path<String>) -> Response {
    let Some((number, lesson)) = (1..).zip(&LESSONS).find(|(_, lesson)| lesson.name == name) else {
        return problem::no_such_page(v).await;
    };
    let attempt = v.parameter::<String>("move").map(|typed| lesson.judge(&typed));
    let played = attempt.as_ref().and_then(|attempt| attempt.played);
    let boards = Boards::new(&v, lesson.game(), played.map(|(mv, _)| mv)).aiming_at(lesson.target());
    let game = &AnyGame::Replicado(played.map_or_else(|| lesson.game(), |(_, after)| after));
    v.show(Ok(Page { v: &v, number, lesson, attempt, boards, scene: Scene { v: &v, game, names: &[] } }))
}
