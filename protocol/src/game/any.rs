//! The list of games, and the types that stand for any one of them.

use super::{Chance, Game, Options, Seat, Shortcut, Status, Step, Traits, options};
use crate::text::{excerpt, is_one_of};
use crate::{dados::Dados, phrase, replicado::Replicado, sacaito::Sacaito, words::Phrase};
use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

/// Forwards [`Game`] to each listed type. Enums rather than trait objects keep moves `Copy`, and
/// let a client match on the game to draw it.
macro_rules! games {
    ($($game:ident),+) => {
        /// Which game is played. Replicado is the default.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
        pub enum GameKind { #[default] $($game),+ }

        /// A position of any game.
        #[derive(Clone, Debug)]
        pub enum AnyGame { $($game($game)),+ }

        /// A move of any game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum AnyMove { $($game(<$game as Game>::Move)),+ }

        /// What anyone may see of a position.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(untagged)]
        pub enum View { $($game(<$game as Game>::View)),+ }

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$game),+];

            pub fn traits(self) -> &'static Traits {
                match self { $(Self::$game => &$game::TRAITS),+ }
            }

            /// The starting position. Fails on an unknown option or one out of range.
            pub fn start(self, options: &Options) -> Result<AnyGame, Phrase> {
                let options = self.complete_options(options)?;
                Ok(match self { $(Self::$game => AnyGame::$game($game::new(&options))),+ })
            }

            /// Reads a move as people type it. The error names the part that is wrong.
            pub fn read_move(self, text: &str) -> Result<AnyMove, Phrase> {
                match self { $(Self::$game => text.parse().map(AnyMove::$game)),+ }
            }

            /// The game and its options in a few words.
            pub fn describe(self, options: &Options) -> Phrase {
                match self { $(Self::$game => $game::describe(options)),+ }
            }

            pub fn draw_opening(self, chance: &mut impl Rng) -> Vec<Chance> {
                match self { $(Self::$game => $game::draw_opening(chance)),+ }
            }

            pub fn narrate_opening(self, opening: &[Chance], names: &[String]) -> Vec<Phrase> {
                match self { $(Self::$game => $game::narrate_opening(opening, names)),+ }
            }
        }

        impl AnyGame {
            pub fn kind(&self) -> GameKind {
                match self { $(Self::$game(_) => GameKind::$game),+ }
            }

            pub fn status(&self) -> Status {
                match self { $(Self::$game(game) => game.status()),+ }
            }

            pub fn view(&self) -> View {
                match self { $(Self::$game(game) => View::$game(game.view())),+ }
            }

            pub fn legal_moves(&self) -> Vec<AnyMove> {
                match self { $(Self::$game(game) => game.legal_moves().into_iter().map(AnyMove::$game).collect()),+ }
            }

            pub fn prompt(&self) -> Phrase {
                match self { $(Self::$game(game) => game.prompt()),+ }
            }

            pub fn shortcut(&self, shortcut: Shortcut) -> Option<AnyMove> {
                match self { $(Self::$game(game) => game.shortcut(shortcut).map(AnyMove::$game)),+ }
            }

            pub fn open(&mut self, opening: &[Chance]) -> Result<(), Phrase> {
                match self { $(Self::$game(game) => game.open(opening)),+ }
            }

            pub fn retire(&mut self, seat: Seat) {
                match self { $(Self::$game(game) => game.retire(seat)),+ }
            }

            pub fn carry(&mut self, wins: &[u32]) {
                match self { $(Self::$game(game) => game.carry(wins)),+ }
            }

            /// What `mv` may draw, or the rule that forbids it.
            fn chances(&self, mv: AnyMove) -> Result<Vec<Chance>, Phrase> {
                match (self, mv) {
                    $((Self::$game(game), AnyMove::$game(mv)) => game.check(mv).map(|()| game.chances(mv)),)+
                    _ => Err(phrase!(another_game)),
                }
            }

            /// Plays a step that came from [`Self::judge`] or passed [`Self::check`].
            pub fn apply(&mut self, step: Step) {
                match (self, step.mv) {
                    $((Self::$game(game), AnyMove::$game(mv)) => game.apply(mv, step.drawn),)+
                    _ => {}
                }
            }

            /// Tells what [`Self::apply`] is about to do. `names` has one entry a seat.
            pub fn narrate(&self, step: Step, names: &[String]) -> Vec<Phrase> {
                match (self, step.mv) {
                    $((Self::$game(game), AnyMove::$game(mv)) => game.narrate(mv, step.drawn, names),)+
                    _ => Vec::new(),
                }
            }
        }

        impl fmt::Display for AnyMove {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(Self::$game(mv) => mv.fmt(f)),+ }
            }
        }
    };
}

games!(Replicado, Sacaito, Dados);

impl GameKind {
    /// `given` with its defaults filled in. Fails on an unknown option or one out of range.
    pub fn complete_options(self, given: &Options) -> Result<Options, Phrase> {
        options::complete(self.traits().options, given)
    }

    /// The game's name for players.
    pub fn title(self) -> Phrase {
        self.traits().title.into()
    }

    /// What a seat is called: a colour, or a number.
    pub fn seat_name(self, seat: Seat) -> Phrase {
        match self {
            Self::Replicado => phrase!(seat_replicado, seat = seat + 1),
            Self::Sacaito | Self::Dados => phrase!(seat_numbered, seat = seat + 1),
        }
    }

    /// The rules, in a few paragraphs.
    pub fn rules(self) -> Phrase {
        self.traits().rules.into()
    }
}

impl AnyGame {
    /// The step that `mv` leads to, or the rule that forbids it. The game must not be over.
    pub fn judge(&self, mv: AnyMove, chance: &mut impl Rng) -> Result<Step, Phrase> {
        Ok(Step { mv, drawn: self.chances(mv)?.choose(chance).copied() })
    }

    /// Whether a step from a record or another machine could have happened here.
    pub fn check(&self, step: Step) -> Result<(), Phrase> {
        if self.status().turn().is_none() {
            return Err(phrase!(game_over));
        }
        let chances = self.chances(step.mv)?;
        match step.drawn {
            Some(drawn) if !chances.contains(&drawn) => Err(phrase!(bad_chance, text = drawn)),
            None if !chances.is_empty() => Err(phrase!(missing_chance, step = step.mv)),
            _ => Ok(()),
        }
    }

    /// Checks and plays a step.
    pub fn play(&mut self, step: Step) -> Result<(), Phrase> {
        self.check(step).map(|()| self.apply(step))
    }

    /// Reads a printed move, and takes the next of `drawn` if it draws anything.
    pub fn read_step(&self, mv: &str, drawn: &mut impl Iterator<Item = Chance>) -> Result<Step, Phrase> {
        let mv = self.kind().read_move(mv)?;
        Ok(Step { mv, drawn: if self.chances(mv)?.is_empty() { None } else { drawn.next() } })
    }
}

impl FromStr for GameKind {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        Self::ALL.iter().copied().find(|game| is_one_of(text, &[game.traits().name])).ok_or_else(|| {
            let games: Vec<_> = Self::ALL.iter().map(|game| game.traits().name).collect();
            phrase!(unknown_game, game = excerpt(text), games = games.join(", "))
        })
    }
}

impl TryFrom<String> for GameKind {
    type Error = Phrase;

    fn try_from(text: String) -> Result<Self, Phrase> {
        text.parse()
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.traits().name)
    }
}
