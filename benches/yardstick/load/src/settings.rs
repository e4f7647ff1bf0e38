//! The options of an experiment.

use crate::{script::MOST_TURNS, wire::Endpoint};
use anyhow::{Result, ensure};
use pico_args::Arguments;
use std::{path::PathBuf, time::Duration};

const MOST_GAMES: usize = 9000;

pub struct Settings {
    pub server: Endpoint,
    pub pid: u32,
    pub games: usize,
    pub turns: u32,
    pub seed: u64,
    /// Moves per second over all games; without it each move follows the last at once.
    pub rate: Option<f64>,
    /// The most moves that may be under way at once.
    pub under_way: usize,
    /// Pages per second that others read meanwhile.
    pub reads: Option<f64>,
    /// Games between two bots that keep the engine busy meanwhile.
    pub bots: usize,
    /// How many moves are made before the spectators come.
    pub after: usize,
    /// How many players the database was filled with.
    pub known: Option<usize>,
    pub count: usize,
    pub warmup: Duration,
    pub duration: Duration,
}

impl Settings {
    pub fn read(mut args: Arguments) -> Result<Self> {
        let certificate: Option<PathBuf> = args.opt_value_from_str("--certificate")?;
        let addresses = args.opt_value_from_str("--addresses")?.unwrap_or(1);
        let settings = Self {
            server: Endpoint::new(args.value_from_str("--port")?, certificate.as_deref(), addresses)?,
            pid: args.value_from_str("--pid")?,
            games: args.opt_value_from_str("--games")?.unwrap_or(1000),
            turns: args.opt_value_from_str("--turns")?.unwrap_or(40),
            seed: args.opt_value_from_str("--seed")?.unwrap_or(1),
            rate: args.opt_value_from_str("--rate")?,
            under_way: args.opt_value_from_str("--under-way")?.unwrap_or(MOST_GAMES),
            reads: args.opt_value_from_str("--reads")?,
            bots: args.opt_value_from_str("--bots")?.unwrap_or(0),
            after: args.opt_value_from_str("--after")?.unwrap_or(0),
            known: args.opt_value_from_str("--known")?,
            count: args.opt_value_from_str("--count")?.unwrap_or(1000),
            warmup: Duration::try_from_secs_f64(args.opt_value_from_str("--warmup")?.unwrap_or(2.0))?,
            duration: Duration::try_from_secs_f64(args.opt_value_from_str("--seconds")?.unwrap_or(5.0))?,
        };
        let unknown = args.finish();
        ensure!(unknown.is_empty(), "unknown arguments: {unknown:?}");
        ensure!((1..=MOST_GAMES).contains(&settings.games), "--games must be from 1 to {MOST_GAMES}");
        ensure!((1..=MOST_GAMES).contains(&settings.under_way), "--under-way must be from 1 to {MOST_GAMES}");
        ensure!(settings.bots <= MOST_GAMES, "--bots must be at most {MOST_GAMES}");
        ensure!((1..=MOST_TURNS).contains(&settings.turns), "--turns must be from 1 to {MOST_TURNS}");
        ensure!((1..=100_000).contains(&settings.count), "--count must be from 1 to 100000");
        ensure!(settings.rate.is_none_or(|rate| rate >= 1.0), "--rate must be at least 1");
        ensure!(settings.reads.is_none_or(|rate| rate >= 1.0), "--reads must be at least 1");
        ensure!(settings.known.is_none_or(|known| known >= 1), "--known must be at least 1");
        ensure!((settings.warmup + settings.duration).as_secs() <= 600, "a run lasts at most 600 s");
        Ok(settings)
    }

    pub fn rng(&self) -> fastrand::Rng {
        fastrand::Rng::with_seed(self.seed)
    }
}
