//! Setting pieces up for the analysis board. A position that is refused comes back here, to be mended.

use super::boards::{self, Boards};
use super::visitor::{Reader, Visitor};
use askama::Template;
use axum::{http::StatusCode, response::Response};
use protocol::phrase;
use protocol::replicado::{Colour, Position, ROWS, Replicado};
use protocol::words::{Phrase, Word};

#[derive(Template)]
#[template(path = "setup.html")]
struct Page<'a> {
    v: &'a Visitor,
    draft: Position,
    /// The draft, or else what was typed and could not be read.
    text: String,
    refusal: Option<Phrase>,
}

impl<'a> Page<'a> {
    fn new(v: &'a Visitor, refusal: Option<Phrase>) -> Self {
        let (typed, start) = (v.parameter::<String>("position"), Position::start(*ROWS.range.start() as u8));
        match typed.as_deref().map_or(Ok(start), Position::read_draft) {
            Ok(draft) => Self { v, draft, text: draft.to_string(), refusal },
            Err(why) => Self { v, draft: start, text: typed.unwrap_or_default(), refusal: Some(why) },
        }
    }

    fn boards(&self) -> Boards<'a> {
        Boards::new(self.v, Replicado::from_position(self.draft, None), [])
    }

    /// Positions to begin from, each with its name.
    fn beginnings(&self) -> Vec<(Phrase, Position)> {
        let starts = ROWS.range.map(|rows| (phrase!(setup_start, rows = rows), Position::start(rows as u8)));
        [(phrase!(setup_clear), self.draft.emptied())].into_iter().chain(starts).collect()
    }
}

pub async fn show(Reader(v): Reader) -> Response {
    v.show(Ok(Page::new(&v, None)))
}

pub fn refuse(v: &Visitor, why: Phrase) -> Response {
    v.render(StatusCode::BAD_REQUEST, &Page::new(v, Some(why)))
}
