//! A load generator that plays against a server on 127.0.0.1 and prints JSON.

mod client;
mod experiments;
mod meter;
mod process;
mod rules;
mod script;
mod settings;
mod tables;
mod wire;

use anyhow::{Context, Result, bail, ensure};
use experiments::{chance, hold, play, query, register, restart, spectate};
use pico_args::Arguments;
use script::{MOST_TURNS, Script};
use serde_json::{Value, json};
use settings::Settings;
use tables::{Boardgame, Colyseus, Pages, Replicado};

const USAGE: &str = "usage:
  load EXPERIMENT SERVER --port PORT --pid PID [OPTIONS]
  load perft ROWS DEPTH   counts the sequences of moves
  load game TURNS SEED    prints a random game that lasts all of its turns

SERVER is replicado, relay, colyseus or boardgame. On any of them:
  play      Replicado games, one after another at each table
  hold      memory for each connection seated in a game
SERVER may also be pages, which is replicado as a browser uses it. On those two:
  play      as above
  spectate  --count spectators watch --turns of one game, --after that many moves
On replicado alone:
  sacaito   as play, with that game
  dados     likewise
  register  --count new players, each on a new connection
  seat      starts games and prints what resume needs
  resume    reads that from standard input, and takes up every game at once
  query     ranking and history pages of the --known players

  --games 1000  --turns 40  --seed 1  --warmup 2  --seconds 5  --count 1000  --after 0
  --rate N            moves a second in all; without it, as many as the server takes
  --under-way N       the most moves under way at once; the games take turns
  --bots N            games of level 5 against itself, beside the others
  --reads N           ranking and lobby pages a second, read beside the games
  --addresses N       loopback addresses to connect from
  --certificate FILE  use TLS, and trust this PEM certificate
  --known N           play as some of the N players that archive.py stored";

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let mut args = Arguments::from_env();
    let experiment = args.subcommand()?.context(USAGE)?;
    let report = match experiment.as_str() {
        "perft" => perft(args).context(USAGE)?,
        "game" => game(args).context(USAGE)?,
        _ => {
            let server = args.subcommand()?.context(USAGE)?;
            // Tasks borrow the settings, which last as long as the program.
            let settings = Box::leak(Box::new(Settings::read(args).context(USAGE)?));
            tokio::task::LocalSet::new().run_until(run(&experiment, &server, settings)).await?
        }
    };
    println!("{report}");
    Ok(())
}

fn perft(mut args: Arguments) -> Result<Value> {
    let (rows, depth) = (args.free_from_str()?, args.free_from_str()?);
    ensure!((5..=7).contains(&rows), "ROWS must be 5, 6 or 7");
    Ok(rules::Position::start(rows).perft(depth).into())
}

fn game(mut args: Arguments) -> Result<Value> {
    let (turns, seed) = (args.free_from_str()?, args.free_from_str()?);
    ensure!((1..=MOST_TURNS).contains(&turns), "TURNS must be from 1 to {MOST_TURNS}");
    let game = Script::lasting(&mut fastrand::Rng::with_seed(seed), turns);
    let moves: Vec<_> = game.steps.iter().map(|step| &step.text).collect();
    Ok(json!({"options": game.options(), "moves": moves}))
}

async fn run(experiment: &str, server: &str, settings: &'static Settings) -> Result<Value> {
    match (experiment, server) {
        ("play", "replicado") => play::run::<Replicado<true>>(settings).await,
        ("play", "pages") => play::run::<Pages>(settings).await,
        ("play", "relay") => play::run::<Replicado<false>>(settings).await,
        ("play", "colyseus") => play::run::<Colyseus>(settings).await,
        ("play", "boardgame") => play::run::<Boardgame>(settings).await,
        ("hold", "replicado") => hold::run::<Replicado<true>>(settings).await,
        ("hold", "relay") => hold::run::<Replicado<false>>(settings).await,
        ("hold", "colyseus") => hold::run::<Colyseus>(settings).await,
        ("hold", "boardgame") => hold::run::<Boardgame>(settings).await,
        ("sacaito", "replicado") => chance::run(&chance::SACAITO, settings).await,
        ("dados", "replicado") => chance::run(&chance::DADOS, settings).await,
        ("register", "replicado") => register::run(settings).await,
        ("seat", "replicado") => restart::seat(settings).await,
        ("resume", "replicado") => restart::resume(settings).await,
        ("spectate", "replicado") => spectate::run::<Replicado<true>>(settings).await,
        ("spectate", "pages") => spectate::run::<Pages>(settings).await,
        ("query", "replicado") => query::run(settings).await,
        _ => bail!(USAGE),
    }
}
