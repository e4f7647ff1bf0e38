//! The experiments, each of which returns its figures.

mod bystanders;
pub mod chance;
pub mod hold;
pub mod play;
pub mod query;
pub mod register;
pub mod restart;
pub mod spectate;

use crate::{script::Step, tables::Table};
use anyhow::{Context, Result};
use futures_util::{StreamExt, TryStreamExt, stream};
use std::time::Duration;
use tokio::time::{Instant, timeout};

const OPENED_AT_ONCE: usize = 50;
const OPENING_LIMIT: Duration = Duration::from_secs(120);
const REPLY_LIMIT: Duration = Duration::from_secs(10);

/// Runs `open` for each number below `count`, a few at a time.
async fn open_all<T>(count: usize, open: impl AsyncFn(usize) -> Result<T>) -> Result<Vec<T>> {
    let all = stream::iter(0..count).map(|number| open(number)).buffered(OPENED_AT_ONCE).try_collect();
    timeout(OPENING_LIMIT, all).await.context("opening the connections took too long")?
}

async fn in_time<T>(reply: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(REPLY_LIMIT, reply).await.context("a request got no answer")?
}

/// Plays one move, and returns how long it took to reach the opponent.
async fn exchange(table: &mut impl Table, step: &Step) -> Result<Duration> {
    let sent = Instant::now();
    table.play(step).await?;
    let heard = timeout(REPLY_LIMIT, table.observe(1 - step.seat, step)).await.ok().transpose()?;
    let latency = sent.elapsed();
    // A refusal goes only to the mover, so read that side before blaming the silence.
    table.observe(step.seat, step).await?;
    heard.context("a move never reached the opponent")?;
    Ok(latency)
}
