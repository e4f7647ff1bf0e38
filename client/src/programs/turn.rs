//! The line that a program reads.

use protocol::game::{AnyGame, AnyMove, Chance, GameKind, Options, Seat, Step, View};
use serde::{Serialize, Serializer};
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

#[derive(Serialize)]
struct Line<'a> {
    game: GameKind,
    options: &'a Options,
    seat: Seat,
    ply: usize,
    view: View,
    moves: Vec<Printed>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    drawn: Vec<Chance>,
    legal: Vec<Printed>,
    time_ms: u128,
}

struct Printed(AnyMove);

impl Serialize for Printed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl Turn<'_> {
    pub(super) fn line(&self, legal: &[AnyMove]) -> Vec<u8> {
        let line = Line {
            game: self.game.kind(),
            options: self.options,
            seat: self.seat,
            ply: self.steps.len(),
            view: self.game.view(),
            moves: self.steps.iter().map(|step| Printed(step.mv)).collect(),
            drawn: self.steps.iter().filter_map(|step| step.drawn).collect(),
            legal: legal.iter().copied().map(Printed).collect(),
            time_ms: self.time.as_millis(),
        };
        let mut json = serde_json::to_vec(&line).expect("a turn is plain data");
        json.push(b'\n');
        json
    }
}
