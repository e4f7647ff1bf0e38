//! What others do on the server while the measured games go on.

use crate::{client, meter::Pace, settings::Settings};
use anyhow::{Result, ensure};
use serde_json::json;

const PAGE_ROWS: usize = 20;

/// Reads a random page of the ranking and of the lobby in turn.
pub async fn keep_reading(
    settings: &Settings,
    number: usize,
    mut pace: Pace,
    mut rng: fastrand::Rng,
) -> Result<()> {
    let (mut socket, _) = client::player(settings, number).await?;
    for list in ["ranking", "rooms"].iter().cycle() {
        if !pace.next().await {
            break;
        }
        let request = json!({"type": list, "offset": rng.usize(..settings.games), "limit": PAGE_ROWS});
        ensure!(client::list(&mut socket, &request).await? > 0, "{request} found nothing");
        pace.read_page();
    }
    Ok(())
}

/// Watches the strongest bot play itself, one game after another.
pub async fn keep_watching_bots(settings: &Settings, number: usize, mut pace: Pace) -> Result<()> {
    let (mut socket, _) = client::player(settings, number).await?;
    let mut is_over = true;
    while pace.next().await {
        if is_over {
            let request = json!({"type": "create", "game": "replicado", "seats": ["bot:5", "bot:5"]});
            socket.send_text(format_args!("{request}")).await?;
        }
        is_over = client::wait(&mut socket, "played", |reply| Some(reply.result.is_some())).await?;
        pace.saw_bot_move();
    }
    Ok(())
}
