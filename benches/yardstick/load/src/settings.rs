//! The options of an experiment.

use crate::wire::Endpoint;
use anyhow::{Result, ensure};
use pico_args::Arguments;
use std::{path::PathBuf, time::Duration};

pub struct Settings {
    pub server: Endpoint,
    pub pid: u32,
    pub games: usize,
    pub turns: u32,
    pub seed: u64,
    /// Moves per second over all games; without it each move follows the last at once.
    pub rate: Option<f64>,
    /// Pages per second that others read meanwhile.
    pub reads: Option<f64>,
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
            reads: args.opt_value_from_str("--reads")?,
            known: args.opt_value_from_str("--known")?,
            count: args.opt_value_from_str("--count")?.unwrap_or(1000),
            warmup: Duration::try_from_secs_f64(args.opt_value_from_str("--warmup")?.unwrap_or(2.0))?,
            duration: Duration::try_from_secs_f64(args.opt_value_from_str("--seconds")?.unwrap_or(5.0))?,
        };
        let unknown = args.finish();
        ensure!(unknown.is_empty(), "unknown arguments: {unknown:?}");
        ensure!((1..=9000).contains(&settings.games), "--games must be from 1 to 9000");
        ensure!((1..=500).contains(&settings.turns), "--turns must be from 1 to 500");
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
