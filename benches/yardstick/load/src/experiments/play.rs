//! Continuous play of Replicado, with or without others reading the ranking and the lobby.

use super::{exchange, open_all};
use crate::meter::{Meter, Pace, Tasks};
use crate::{client, script::Script, settings::Settings, tables::Table};
use anyhow::{Result, ensure};
use serde_json::{Value, json};
use std::rc::Rc;

const READERS: usize = 100;
const PAGE_ROWS: usize = 20;

pub async fn run<T: Table>(settings: &'static Settings) -> Result<Value> {
    let mut rng = settings.rng();
    let scripts = Script::repertoire(&mut rng, settings.turns);
    // First games of uneven length spread the room changes evenly over time.
    let shortened = |number| Script::random(&mut rng, settings.turns - number as u32 % settings.turns);
    let first_games: Vec<_> = (0..settings.games).map(shortened).collect();
    let tables =
        open_all(settings.games, async |number| T::open(settings, number, &first_games[number]).await)
            .await?;

    let (meter, mut tasks) = (Rc::<Meter>::default(), Tasks::new());
    for (mut table, first_game) in tables.into_iter().zip(first_games) {
        let (mut pace, mut rng) = (meter.pace(settings.rate, settings.games, &mut rng), rng.fork());
        tasks.spawn_local(async move {
            let mut game = &first_game;
            loop {
                for step in &game.steps {
                    if !pace.next().await {
                        return Ok(());
                    }
                    pace.moved(exchange(&mut table, step).await?);
                }
                pace.finished_game();
                game = &scripts[rng.usize(..scripts.len())];
                table = table.rematch(settings, game).await?;
            }
        });
    }
    if settings.reads.is_some() {
        for number in 0..READERS {
            let pace = meter.pace(settings.reads, READERS, &mut rng);
            tasks.spawn_local(keep_reading(settings, 2 * settings.games + number, pace, rng.fork()));
        }
    }
    meter.measure(tasks, settings).await
}

/// Reads a random page of the ranking and of the lobby in turn.
async fn keep_reading(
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
