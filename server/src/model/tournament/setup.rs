//! What an organiser chooses.

use crate::model::PlayerId;
use protocol::game::{GameKind, OptionSpec, Options};
use protocol::tournament::{MINUTES, PAUSE, ROUNDS, check_title};
use protocol::wire::{Clock, Organise, System, Takes};
use protocol::{phrase, words::Phrase};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub name: String,
    pub organiser: PlayerId,
    pub game: GameKind,
    pub options: Options,
    pub clock: Clock,
    pub system: System,
    /// Settled at the start, if it was left out. An arena has none.
    pub rounds: Option<u32>,
    /// Only an arena has them.
    pub minutes: Option<u32>,
    /// In seconds.
    pub pause: u32,
    pub double: bool,
    pub group: Option<String>,
    #[serde(default)]
    pub takes: Takes,
}

fn checked(spec: &OptionSpec, given: Option<i64>) -> Result<Option<u32>, Phrase> {
    given.or(spec.default).map(|value| spec.check(value).map(|value| value as u32)).transpose()
}

impl Setup {
    /// Fails naming what is missing, out of range or of another system.
    pub fn new(wanted: Organise, organiser: PlayerId) -> Result<Self, Phrase> {
        let Organise { name, game, options, clock, system, rounds, minutes, pause, double, group, takes } =
            wanted;
        if game.traits().seats != 2 {
            return Err(phrase!(tournament_needs_two_seats));
        }
        clock.suits_a_tournament().ok_or_else(|| phrase!(tournament_needs_a_quick_clock))?;
        let (rounds, minutes) = match (system, rounds, minutes) {
            (System::Arena, None, minutes) => (None, checked(&MINUTES, minutes)?),
            (System::Swiss | System::RoundRobin, rounds, None) => (checked(&ROUNDS, rounds)?, None),
            _ => return Err(phrase!(rounds_or_minutes)),
        };
        Ok(Self {
            name: check_title(&name)?,
            organiser,
            game,
            options: game.complete_options(&options.unwrap_or_default())?,
            clock: clock.check()?,
            system,
            rounds,
            minutes,
            pause: checked(&PAUSE, pause)?.unwrap_or_default(),
            double,
            group,
            takes,
        })
    }

    /// The rounds to play with so many players at the start.
    pub(super) fn rounds_for(&self, players: usize) -> Option<u32> {
        let to_meet_all = players.next_multiple_of(2) as u32 - 1;
        let to_find_a_winner = players.next_power_of_two().ilog2();
        match self.system {
            System::Swiss => Some(self.rounds.unwrap_or(to_find_a_winner.min(players as u32 / 2))),
            System::RoundRobin => Some(self.rounds.map_or(to_meet_all, |rounds| rounds.min(to_meet_all))),
            System::Arena => None,
        }
    }
}
