//! Continuous play of Replicado, with or without bystanders.

use super::bystanders::{keep_reading, keep_watching_bots};
use super::{exchange, open_all};
use crate::meter::{Meter, Tasks};
use crate::{script::Script, settings::Settings, tables::Table};
use anyhow::Result;
use serde_json::Value;

const READERS: usize = 100;

pub async fn run<T: Table>(settings: &'static Settings) -> Result<Value> {
    let mut rng = settings.rng();
    let scripts = Script::repertoire(&mut rng, settings.turns);
    // First games of uneven length spread the room changes evenly over time.
    let shortened = |number| Script::random(&mut rng, settings.turns - number as u32 % settings.turns);
    let first_games: Vec<_> = (0..settings.games).map(shortened).collect();
    let tables =
        open_all(settings.games, async |number| T::open(settings, number, &first_games[number]).await)
            .await?;

    let (meter, mut tasks) = (Meter::new(settings), Tasks::new());
    for (mut table, first_game) in tables.into_iter().zip(first_games) {
        let (mut pace, mut rng) = (meter.pace(settings.rate, settings.games, &mut rng), rng.fork());
        tasks.spawn_local(async move {
            let mut game = &first_game;
            loop {
                for step in &game.steps {
                    if !pace.next().await {
                        return Ok(());
                    }
                    pace.make_move(exchange(&mut table, step)).await?;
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
    for number in 0..settings.bots {
        let pace = meter.pace(None, settings.bots, &mut rng);
        tasks.spawn_local(keep_watching_bots(settings, 2 * settings.games + READERS + number, pace));
    }
    meter.measure(tasks, settings).await
}
