//! The line that a program reads.

use protocol::game::{AnyGame, AnyMove, Options, Seat, Step};
use serde_json::json;
use std::fmt::{Display, Write};
use std::time::Duration;

/// A position in which a program is to move.
pub struct Turn<'a> {
    pub game: &'a AnyGame,
    pub options: &'a Options,
    pub seat: Seat,
    pub steps: &'a [Step],
    /// How long it can think and be safe.
    pub time: Duration,
}

/// A list in JSON. These lists are most of a referee's work, and the notation needs no escapes.
fn list(items: impl Iterator<Item = impl Display>) -> String {
    let mut text = String::new();
    for item in items {
        write!(text, "\"{item}\",").expect("a String takes any write");
    }
    format!("[{}]", text.trim_suffix(','))
}

impl Turn<'_> {
    pub(super) fn line(&self, legal: &[AnyMove]) -> String {
        format!(
            concat!(
                r#"{{"game":"{}","options":{},"seat":{},"ply":{},"view":{},"#,
                r#""moves":{},"drawn":{},"legal":{},"time_ms":{}}}"#,
                "\n"
            ),
            self.game.kind(),
            json!(self.options),
            self.seat,
            self.steps.len(),
            json!(self.game.view()),
            list(self.steps.iter().map(|step| step.mv)),
            list(self.steps.iter().filter_map(|step| step.drawn)),
            list(legal.iter()),
            self.time.as_millis(),
        )
    }
}
