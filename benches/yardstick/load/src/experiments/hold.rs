//! How much a fresh server's resident memory grows for each connection seated in a started game.

use super::open_all;
use crate::meter::{Tasks, watch};
use crate::{process::resident_kib, script::Script, settings::Settings, tables::Table};
use anyhow::Result;
use serde_json::{Value, json};
use std::time::Duration;

const SETTLING_TIME: Duration = Duration::from_secs(1);

pub async fn run<T: Table>(settings: &Settings) -> Result<Value> {
    let scripts = Script::repertoire(&mut settings.rng(), settings.turns);
    let idle = resident_kib(settings.pid)?;
    let open = async |number| T::open(settings, number, &scripts[number % scripts.len()]).await;
    let tables = open_all(settings.games, open).await?;
    settings.server.close_idle_connections();

    let mut tasks = Tasks::new();
    for mut socket in tables.into_iter().flat_map(T::into_sockets) {
        tasks.spawn_local(async move {
            loop {
                socket.receive().await?;
            }
        });
    }
    watch(&mut tasks, SETTLING_TIME).await?;
    let loaded = resident_kib(settings.pid)?;
    Ok(json!({
        "connections": tasks.len(),
        "idle_rss_kib": idle,
        "loaded_rss_kib": loaded,
        "kib_per_connection": (loaded - idle) / tasks.len() as f64,
    }))
}
