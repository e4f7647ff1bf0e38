//! How long the lists of a filled database take, one request at a time.

use super::in_time;
use crate::meter::{percentile_us, stay_awake};
use crate::{client, settings::Settings, wire::Socket};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::time::Duration;
use tokio::{task::spawn_local, time::Instant};

async fn timed(socket: &mut Socket, request: Value) -> Result<Duration> {
    let sent = Instant::now();
    ensure!(in_time(client::list(socket, &request)).await? > 0, "{request} found nothing");
    Ok(sent.elapsed())
}

pub async fn run(settings: &Settings) -> Result<Value> {
    let (known, mut rng) = (settings.known.context("query needs --known")?, settings.rng());
    let mut stranger = settings.server.websocket("/ws").await?;
    let first = timed(&mut stranger, json!({"type": "ranking"})).await?;

    spawn_local(stay_awake());
    let (mut ranking, mut own_place, mut history) = (Vec::new(), Vec::new(), Vec::new());
    for number in 0..settings.count {
        let (mut player, _) = client::player(settings, number).await?;
        ranking.push(timed(&mut stranger, json!({"type": "ranking", "offset": rng.usize(..known)})).await?);
        own_place.push(timed(&mut player, json!({"type": "ranking", "limit": 1})).await?);
        let alias = client::known_player(number, known);
        history.push(timed(&mut player, json!({"type": "history", "alias": alias})).await?);
    }
    let mut report = json!({"first_ranking_ms": first.as_secs_f64() * 1e3});
    for (name, mut times) in [("ranking", ranking), ("own_place", own_place), ("history", history)] {
        for percent in [50, 99] {
            report[format!("{name}_p{percent}_us")] = percentile_us(&mut times, percent)?.into();
        }
    }
    Ok(report)
}
