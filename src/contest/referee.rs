//! One game of a match, from its opening to its record.

use super::players::{Kind, Player};
use client::programs::{Fault, Program, Turn};
use engine::contest::{Tally, opening};
use futures_util::future::join_all;
use protocol::game::{AnyGame, AnyMove, Options, Outcome, Seat, Status, Step};
use protocol::{player::Bot, record::Record};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use std::time::Duration;

/// What all the games of a match have in common.
pub struct Referee {
    pub players: Vec<Player>,
    pub start: AnyGame,
    pub options: Options,
    pub time: Duration,
    pub seed: u64,
}

/// A game to be played.
#[derive(Clone, Copy)]
pub struct Fixture {
    /// Places in the list of players, the earlier first.
    pub pair: [usize; 2],
    /// How many games of this pair come before it.
    pub round: u32,
}

impl Fixture {
    /// The two take alternate seats, so at a table of four each has two. They swap after each game.
    pub fn player_at(self, seat: Seat) -> usize {
        self.pair[(seat + self.round as usize) % 2]
    }
}

pub struct Finished {
    pub fixture: Fixture,
    pub record: Record,
    /// For the earlier of the pair.
    pub tally: Tally,
    pub forfeit: Option<(Seat, Fault)>,
}

enum Sitter {
    Level(Bot),
    Program(Box<Program>),
}

impl Referee {
    pub async fn play(&self, fixture: Fixture) -> Finished {
        // Both games of an opening, and every pair, get the same moves, cards and dice.
        let mut chance = ChaCha8Rng::seed_from_u64(self.seed);
        chance.set_stream((fixture.round / 2).into());
        let mut whim = ChaCha8Rng::from_rng(&mut chance);
        whim.set_stream(fixture.round.into());

        let seated: Vec<_> = (0..self.start.kind().traits().seats)
            .map(|seat| &self.players[fixture.player_at(seat)])
            .collect();
        let mut record = self.open(&seated, &mut chance);
        let mut game = record.start.clone();
        let mut given = opening(&game, &mut chance).into_iter();
        let mut sitters: Vec<_> = seated.iter().map(|player| Sitter::of(player)).collect();

        let (result, forfeit) = loop {
            let seat = match game.status() {
                Status::ToMove(seat) => seat,
                Status::Over(result) => break (result, None),
            };
            let turn =
                Turn { game: &game, options: &self.options, seat, steps: &record.steps, time: self.time };
            let chosen = match given.next() {
                Some(mv) => Ok(mv),
                None => sitters[seat].choose(&turn, whim.random()).await,
            };
            match chosen {
                Ok(mv) => {
                    let step: Step = game.judge(mv, &mut chance).expect("a chosen move is legal");
                    game.apply(step);
                    record.steps.push(step);
                }
                Err(fault) => {
                    break (Outcome::new([(seat + 1) % sitters.len()], fault.reason()), Some((seat, fault)));
                }
            }
        };
        join_all(sitters.into_iter().map(Sitter::dismiss)).await;

        let [first, second] =
            fixture.pair.map(|player| result.winners.iter().any(|&seat| fixture.player_at(seat) == player));
        let tally = Tally {
            wins: (first && !second).into(),
            draws: (first == second).into(),
            losses: (second && !first).into(),
        };
        record.result = Some(result);
        Finished { fixture, record, tally, forfeit }
    }

    /// The record of a game in which nobody has moved yet.
    fn open(&self, seated: &[&Player], chance: &mut ChaCha8Rng) -> Record {
        let (mut start, opening) = (self.start.clone(), self.start.kind().draw_opening(chance));
        start.open(&opening).expect("a game takes the opening that it drew");
        // In a record, commas part the names and `#` starts a remark.
        let players = seated.iter().map(|player| player.name.replace([',', '#'], " ")).collect();
        Record {
            options: self.options.clone(),
            set_up: None,
            players,
            opening,
            out: Vec::new(),
            start,
            steps: Vec::new(),
            result: None,
        }
    }
}

impl Sitter {
    fn of(player: &Player) -> Self {
        match &player.kind {
            Kind::Level(bot) => Self::Level(*bot),
            Kind::Program(launch) => Self::Program(Box::new(Program::new(launch.clone()))),
        }
    }

    async fn choose(&mut self, turn: &Turn<'_>, seed: u64) -> Result<AnyMove, Fault> {
        match self {
            Self::Program(program) => program.choose(turn).await,
            &mut Self::Level(bot) => {
                let (game, time) = (turn.game.clone(), turn.time);
                let search = move || engine::choose(&game, bot, time, &mut ChaCha8Rng::seed_from_u64(seed));
                tokio::task::spawn_blocking(search).await.ok().flatten().ok_or(Fault::Resigned)
            }
        }
    }

    async fn dismiss(self) {
        if let Self::Program(program) = self {
            program.dismiss().await;
        }
    }
}
