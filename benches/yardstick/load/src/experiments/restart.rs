//! Games left half played on one server, and taken up all at once on its successor.

use super::{OPENING_LIMIT, exchange, open_all};
use crate::tables::{Replicado, Table};
use crate::{client, process::cpu_time, script::Script, settings::Settings, wire::Socket};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout};

/// What the players remember: their room, and their tokens.
type Memory = (String, [String; 2]);

/// Each table's game and how far it gets. Both commands must be given the same seed.
fn games(settings: &Settings) -> impl Iterator<Item = (&'static Script, usize)> {
    let scripts = Script::repertoire(&mut settings.rng(), settings.turns);
    scripts.iter().cycle().enumerate().map(|(number, game)| (game, number % game.steps.len()))
}

pub async fn seat(settings: &Settings) -> Result<Value> {
    let games: Vec<_> = games(settings).take(settings.games).collect();
    let begin = async |number: usize| -> Result<Memory> {
        let (game, plies) = games[number];
        let mut table = Replicado::<true>::open(settings, number, game).await?;
        for step in &game.steps[..plies] {
            exchange(&mut table, step).await?;
        }
        Ok((table.room, table.tokens))
    };
    Ok(json!(open_all(settings.games, begin).await?))
}

/// How long it takes until every game has had its next move.
pub async fn resume(settings: &'static Settings) -> Result<Value> {
    let memories: Vec<Memory> = serde_json::from_reader(std::io::stdin().lock())?;
    let tables = memories.into_iter().zip(games(settings));
    let (started, before, mut tasks) = (Instant::now(), cpu_time(settings.pid)?, JoinSet::new());
    for ((room, tokens), (game, plies)) in tables {
        tasks.spawn_local(async move {
            let come_back = |seat: usize| come_back(settings, &tokens[seat], plies);
            let sockets = tokio::try_join!(come_back(0), come_back(1))?.into();
            let mut table = Replicado::<true> { sockets, tokens, room };
            exchange(&mut table, &game.steps[plies]).await.map(|_| table)
        });
    }
    let ended = timeout(OPENING_LIMIT, tasks.join_all()).await.context("resuming took too long")?;
    let tables = ended.into_iter().collect::<Result<Vec<_>>>()?;
    Ok(json!({
        "connections": 2 * tables.len(),
        "seconds": started.elapsed().as_secs_f64(),
        "cpu_seconds": (cpu_time(settings.pid)? - before).as_secs_f64(),
    }))
}

async fn come_back(settings: &Settings, token: &str, plies: usize) -> Result<Socket> {
    let (mut socket, _) = client::sign_in(settings, json!({"type": "resume", "token": token})).await?;
    let kept = client::wait(&mut socket, "room", |reply| reply.ply).await?;
    ensure!(kept == plies, "a game of {plies} moves came back with {kept}");
    Ok(socket)
}
