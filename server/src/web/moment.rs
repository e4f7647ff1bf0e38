//! A game after each of its moves, as an item of a page's list of moves.
//!
//! Each item carries its own drawing, so that the page can step through a game with no network.

use super::{boards, voice::Voice};
use askama::Template;
use protocol::game::{AnyGame, AnyMove, Chance, Game, Step};
use protocol::replicado::Ending;
use protocol::{phrase, record::Record, table::move_number, words::Word};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

#[derive(Clone)]
pub struct Moment {
    pub ply: usize,
    pub game: AnyGame,
    cause: Cause,
    /// A hash of the players and of all that has happened so far.
    mark: u32,
    /// The mark of the moment before.
    pub follows: u32,
}

#[derive(Clone)]
enum Cause {
    Opening(Vec<Chance>),
    /// With the position that it was played in.
    Step(AnyGame, Step),
}

fn hash(value: impl Hash) -> u32 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value) as u32
}

impl Moment {
    /// The start, and one for each move.
    pub fn all(record: &Record) -> Vec<Self> {
        let mark =
            hash((&record.players, record.opening.iter().map(ToString::to_string).collect::<String>()));
        let cause = Cause::Opening(record.opening.clone());
        let mut moments = vec![Self { ply: 0, game: record.start.clone(), cause, mark, follows: 0 }];
        for (ply, &step) in record.steps.iter().enumerate() {
            moments.push(moments[ply].after(step));
        }
        // A resignation can change what the last position shows.
        moments[record.steps.len()].game = record.position(record.steps.len());
        moments
    }

    pub fn after(&self, step: Step) -> Self {
        let mut game = self.game.clone();
        game.apply(step);
        let (cause, mark) = (Cause::Step(self.game.clone(), step), hash((self.mark, step.to_string())));
        Self { ply: self.ply + 1, game, cause, mark, follows: self.mark }
    }

    pub fn item<'a>(&'a self, v: &'a Voice, names: &'a [String]) -> Item<'a> {
        let phrases = match &self.cause {
            Cause::Opening(opening) => self.game.kind().narrate_opening(opening, names),
            Cause::Step(before, step) => before.narrate(*step, names),
        };
        let told = phrases.iter().map(|phrase| v.say(phrase)).collect::<Vec<_>>().join(" ");
        Item { moment: self, told, scene: Scene { v, game: &self.game, names } }
    }
}

#[derive(Template)]
#[template(path = "room/moment.html")]
pub struct Item<'a> {
    moment: &'a Moment,
    pub told: String,
    pub scene: Scene<'a>,
}

impl Item<'_> {
    /// A move that the list writes down rather than tells, and the squares that it takes pieces between.
    fn written(&self) -> Option<(AnyMove, String)> {
        match self.moment.cause {
            Cause::Step(AnyGame::Replicado(before), Step { mv: any @ AnyMove::Replicado(mv), .. }) => {
                Some((any, boards::places_text(before.position(), mv)))
            }
            _ => None,
        }
    }
}

/// The drawing of a position.
#[derive(Template)]
#[template(path = "room/scene.html")]
pub struct Scene<'a> {
    pub v: &'a Voice,
    pub game: &'a AnyGame,
    pub names: &'a [String],
}
