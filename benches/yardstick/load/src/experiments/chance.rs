//! Continuous play of Sacaito or Dados. The server draws, so the check is that every seat is told
//! of each move in order, and of the same next turn.

use super::{in_time, open_all};
use crate::client::{self, Reply};
use crate::meter::{Meter, Pace, Tasks};
use crate::{settings::Settings, wire::Socket};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::time::Duration;
use tokio::time::Instant;

pub struct Game {
    name: &'static str,
    seats: usize,
    r#move: &'static str,
}

pub const SACAITO: Game = Game { name: "sacaito", seats: 4, r#move: "sacar" };
pub const DADOS: Game = Game { name: "dados", seats: 2, r#move: "tirar" };

#[derive(Clone, Copy, Debug, PartialEq)]
struct State {
    ply: usize,
    turn: Option<usize>,
    asking: bool,
}

impl State {
    fn of(reply: Reply) -> Option<Self> {
        Some(Self { ply: reply.ply?, turn: reply.turn, asking: reply.view?.asking })
    }
}

pub async fn run(game: &'static Game, settings: &Settings) -> Result<Value> {
    let connect = async |number| Ok(client::player(settings, number).await?.0);
    let mut players = open_all(settings.games * game.seats, connect).await?;
    let (meter, mut tasks, mut rng) = (Meter::new(settings), Tasks::new(), settings.rng());
    while !players.is_empty() {
        let table = players.split_off(players.len() - game.seats);
        tasks.spawn_local(keep_playing(game, table, meter.pace(settings.rate, settings.games, &mut rng)));
    }
    meter.measure(tasks, settings).await
}

async fn keep_playing(game: &Game, mut players: Vec<Socket>, mut pace: Pace) -> Result<()> {
    loop {
        let (room, turn) = client::start_game(&mut players, game.name, json!({})).await?;
        let mut state = State { ply: 0, turn, asking: false };
        while let Some(seat) = state.turn {
            if !pace.next().await {
                return Ok(());
            }
            pace.make_move(exchange(game, &mut players, &room, seat, &mut state)).await?;
        }
        pace.finished_game();
    }
}

/// Plays one move and brings `state` up to date. Returns how long it took to reach every seat.
async fn exchange(
    game: &Game,
    players: &mut [Socket],
    room: &str,
    seat: usize,
    state: &mut State,
) -> Result<Duration> {
    let (sent, text) = (Instant::now(), if state.asking { "robar" } else { game.r#move });
    let mover = players.get_mut(seat).context("the turn names no seat")?;
    client::play(mover, room, state.ply, text).await?;
    let next = in_time(client::wait(mover, "played", State::of)).await?;
    ensure!(next.ply == state.ply + 1, "{next:?} follows {state:?}");
    for other in (0..game.seats).filter(|&other| other != seat) {
        let told = in_time(client::wait(&mut players[other], "played", State::of)).await?;
        ensure!(told == next, "one seat was told {next:?} and another {told:?}");
    }
    *state = next;
    Ok(sent.elapsed())
}
