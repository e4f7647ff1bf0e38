//! One game before a crowd: how long each move takes to reach the last spectator.

use super::{exchange, in_time, open_all};
use crate::meter::{percentile_us, stay_awake};
use crate::tables::{Replicado, Table, observe};
use crate::{client, script::Script, settings::Settings};
use anyhow::Result;
use serde_json::{Value, json};
use tokio::{task::spawn_local, time::Instant};

pub async fn run(settings: &Settings) -> Result<Value> {
    let game = Script::random(&mut settings.rng(), settings.turns);
    let mut table = Replicado::<true>::open(settings, 0, &game).await?;
    let watch = async |_| {
        let mut socket = settings.server.websocket("/ws").await?;
        socket.send_text(format_args!(r#"{{"type":"watch","room":"{}"}}"#, table.room)).await?;
        client::wait_for_room(&mut socket, "playing").await.map(|_| socket)
    };
    let mut spectators = open_all(settings.count, watch).await?;

    spawn_local(stay_awake());
    let (mut to_opponent, mut to_all) = (Vec::new(), Vec::new());
    for step in &game.steps {
        let sent = Instant::now();
        to_opponent.push(exchange(&mut table, step).await?);
        for spectator in &mut spectators {
            in_time(observe::<true>(spectator, step)).await?;
        }
        to_all.push(sent.elapsed());
    }
    Ok(json!({
        "opponent_p50_us": percentile_us(&mut to_opponent, 50)?,
        "p50_us": percentile_us(&mut to_all, 50)?,
        "p99_us": percentile_us(&mut to_all, 99)?,
    }))
}
