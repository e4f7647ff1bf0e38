//! One game before a crowd: how long each move takes to reach the last spectator, and what that costs.

use super::{exchange, in_time, open_all};
use crate::meter::{percentile_us, stay_awake};
use crate::script::{MOST_TURNS, Script};
use crate::{process::cpu_time, settings::Settings, tables::Watched};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use tokio::{task::spawn_local, time::Instant};

pub async fn run<T: Watched>(settings: &Settings) -> Result<Value> {
    let game = Script::lasting(&mut settings.rng(), MOST_TURNS);
    let (unwatched, rest) = game.steps.split_at_checked(settings.after).context("--after is past the end")?;
    let watched = rest.get(..2 * settings.turns as usize).context("--turns go past the end")?;
    let mut table = T::open(settings, 0, &game).await?;
    for step in unwatched {
        exchange(&mut table, step).await?;
    }
    let mut spectators = open_all(settings.count, async |number| table.admit(settings, number).await).await?;

    spawn_local(stay_awake());
    let (mut to_opponent, mut to_all, mut bytes, before) =
        (Vec::new(), Vec::new(), 0, cpu_time(settings.pid)?);
    for step in watched {
        let sent = Instant::now();
        to_opponent.push(exchange(&mut table, step).await?);
        for spectator in &mut spectators {
            bytes += in_time(T::see(spectator, step)).await?;
        }
        to_all.push(sent.elapsed());
    }
    let deliveries = (watched.len() * spectators.len()) as f64;
    Ok(json!({
        "opponent_p50_us": percentile_us(&mut to_opponent, 50)?,
        "p50_us": percentile_us(&mut to_all, 50)?,
        "p99_us": percentile_us(&mut to_all, 99)?,
        "cpu_us_per_spectator": (cpu_time(settings.pid)? - before).as_secs_f64() * 1e6 / deliveries,
        "bytes_per_move": bytes as f64 / deliveries,
    }))
}
