//! Paces the tables, and measures a window of their play.

use crate::process::{cpu_time, resident_kib};
use crate::settings::Settings;
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::cell::{Cell, RefCell};
use std::{rc::Rc, time::Duration};
use tokio::sync::Semaphore;
use tokio::task::{JoinSet, spawn_local, yield_now};
use tokio::time::{Instant, sleep, sleep_until, timeout};

const STALL_LIMIT: Duration = Duration::from_secs(30);

pub type Tasks = JoinSet<Result<()>>;

pub struct Meter {
    /// A permit for each move that may be under way.
    places: Semaphore,
    /// One entry for each move that reached every player.
    latencies: RefCell<Vec<Duration>>,
    finished_games: Cell<usize>,
    pages: Cell<usize>,
    bot_moves: Cell<usize>,
    stopping: Cell<bool>,
}

/// One task's share of a rate.
pub struct Pace {
    meter: Rc<Meter>,
    period: Option<Duration>,
    due: Instant,
}

impl Pace {
    /// Waits for the task's next turn. Returns `false` once the measurement is over.
    pub async fn next(&mut self) -> bool {
        if let Some(period) = self.period {
            sleep_until(self.due).await;
            self.due += period;
        }
        !self.meter.stopping.get()
    }

    /// Makes a move once there is a place for it. `exchange` returns the move's latency.
    pub async fn make_move(&self, exchange: impl Future<Output = Result<Duration>>) -> Result<()> {
        let _place = self.meter.places.acquire().await?;
        let latency = exchange.await?;
        self.meter.latencies.borrow_mut().push(latency);
        Ok(())
    }

    pub fn saw_bot_move(&self) {
        self.meter.bot_moves.update(|moves| moves + 1);
    }

    pub fn finished_game(&self) {
        self.meter.finished_games.update(|games| games + 1);
    }

    pub fn read_page(&self) {
        self.meter.pages.update(|pages| pages + 1);
    }
}

impl Meter {
    pub fn new(settings: &Settings) -> Rc<Self> {
        Rc::new(Self {
            places: Semaphore::new(settings.under_way),
            latencies: RefCell::default(),
            finished_games: Cell::new(0),
            pages: Cell::new(0),
            bot_moves: Cell::new(0),
            stopping: Cell::new(false),
        })
    }

    /// For one of `tasks` that share `rate`. They start at random moments of their first period.
    pub fn pace(self: &Rc<Self>, rate: Option<f64>, tasks: usize, rng: &mut fastrand::Rng) -> Pace {
        let period = rate.map(|rate| Duration::from_secs_f64(tasks as f64 / rate));
        let due = Instant::now() + period.unwrap_or_default().mul_f64(rng.f64());
        Pace { meter: self.clone(), period, due }
    }

    /// Throughput, CPU per move and latency, once `tasks` have warmed up.
    pub async fn measure(&self, mut tasks: Tasks, settings: &Settings) -> Result<Value> {
        spawn_local(stay_awake());
        watch(&mut tasks, settings.warmup).await?;
        self.latencies.borrow_mut().clear();
        self.finished_games.set(0);
        self.pages.set(0);
        self.bot_moves.set(0);
        let (started, before) = (Instant::now(), cpu_time(settings.pid)?);
        watch(&mut tasks, settings.duration).await?;
        let seconds = started.elapsed().as_secs_f64();
        let server_cpu = (cpu_time(settings.pid)? - before).as_secs_f64();
        let mut latencies = self.latencies.take();
        let moves = latencies.len();
        let report = json!({
            "moves": moves,
            "finished_games": self.finished_games.get(),
            "moves_per_s": moves as f64 / seconds,
            "pages_per_s": self.pages.get() as f64 / seconds,
            "bot_moves_per_s": self.bot_moves.get() as f64 / seconds,
            // By Little's law, the mean number of moves sent and not yet with the opponent.
            "under_way": latencies.iter().sum::<Duration>().as_secs_f64() / seconds,
            "cpu_us_per_move": server_cpu * 1e6 / moves as f64,
            "p50_us": percentile_us(&mut latencies, 50)?,
            "p99_us": percentile_us(&mut latencies, 99)?,
            "server_busy": server_cpu / seconds,
            "rss_kib": resident_kib(settings.pid)?,
        });

        self.stopping.set(true);
        while let Some(ended) =
            timeout(STALL_LIMIT, tasks.join_next()).await.context("a game got no answer")?
        {
            ended??;
        }
        Ok(report)
    }
}

pub fn percentile_us(times: &mut [Duration], percent: usize) -> Result<f64> {
    times.sort_unstable();
    Ok(times.get(times.len() * percent / 100).context("nothing was measured")?.as_secs_f64() * 1e6)
}

/// On loopback the sender pays for waking a sleeping receiver. That would tax the slower
/// servers most, because they leave the generator idle, so the generator never sleeps.
pub async fn stay_awake() {
    loop {
        yield_now().await;
    }
}

/// Lets the tasks run for `time`, failing as soon as one of them does.
pub async fn watch(tasks: &mut Tasks, time: Duration) -> Result<()> {
    tokio::select! {
        Some(ended) = tasks.join_next() => ended?,
        () = sleep(time) => Ok(()),
    }
}
