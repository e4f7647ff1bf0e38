//! A sheet of puzzles to print, with the answers on a page of their own.

use super::visitor::Visitor;
use askama::Template;
use axum::response::Response;
use protocol::puzzles::{self, Puzzle, shipped::SHEET_SIZE, write_moves};
use protocol::replicado::{Board, COLUMNS, Colour, row_letter};
use protocol::{phrase, words::Word};

const MOST_PUZZLES: usize = 60;

#[derive(Template)]
#[template(path = "sheet.html")]
struct Sheet<'a> {
    v: &'a Visitor,
    first: u16,
    puzzles: &'a [Puzzle],
}

pub async fn show(v: Visitor) -> Response {
    let (first, count) = (v.parameter("first").unwrap_or(1), v.parameter("count").unwrap_or(SHEET_SIZE));
    let puzzles = if (1..=MOST_PUZZLES).contains(&count) {
        puzzles::sheet(first, count)
    } else {
        Err(phrase!(sheet_size, max = MOST_PUZZLES))
    };
    v.show(puzzles.map(|puzzles| Sheet { v: &v, first, puzzles }).map_err(Into::into))
}
