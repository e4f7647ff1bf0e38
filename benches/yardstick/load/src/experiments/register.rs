//! Registrations, each on a new connection and with a token that the client made, as real ones are.

use super::{OPENING_LIMIT, in_time};
use crate::{client, meter::Tasks, process::cpu_time, settings::Settings};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use tokio::time::{Instant, timeout};

const AT_ONCE: usize = 200;

/// A version-4 UUID.
fn token() -> String {
    let hex = format!("{:032x}", fastrand::u128(..));
    format!("{}-{}-4{}-a{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
}

pub async fn run(settings: &'static Settings) -> Result<Value> {
    let (started, before, mut tasks) = (Instant::now(), cpu_time(settings.pid)?, Tasks::new());
    for first in 0..AT_ONCE {
        tasks.spawn_local(async move {
            for number in (first..settings.count).step_by(AT_ONCE) {
                let mut request = client::registration(number);
                request["token"] = token().into();
                in_time(client::sign_in(settings, request)).await?;
            }
            Ok(())
        });
    }
    let ended = timeout(OPENING_LIMIT, tasks.join_all()).await.context("registering took too long")?;
    ended.into_iter().collect::<Result<()>>()?;
    Ok(json!({
        "per_s": settings.count as f64 / started.elapsed().as_secs_f64(),
        "cpu_us_each": (cpu_time(settings.pid)? - before).as_secs_f64() * 1e6 / settings.count as f64,
    }))
}
