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
use serde_json::Value;
use settings::Settings;
use tables::{Boardgame, Colyseus, Replicado};

const USAGE: &str = "usage:
  load EXPERIMENT SERVER --port PORT --pid PID [OPTIONS]
  load perft ROWS DEPTH

SERVER is replicado, relay, colyseus or boardgame. On any of them:
  play      Replicado games, one after another at each table
  hold      memory for each connection seated in a game
On replicado alone:
  sacaito   as play, with that game
  dados     likewise
  register  --count new players, each on a new connection
  seat      starts games and prints what resume needs
  resume    reads that from standard input, and takes up every game at once
  spectate  one game before --count spectators
  query     ranking and history pages of the --known players

  --games 1000  --turns 40  --seed 1  --warmup 2  --seconds 5  --count 1000
  --rate N            moves a second in all; without it, as many as the server takes
  --reads N           ranking and lobby pages a second, read beside the games
  --addresses N       loopback addresses to connect from
  --certificate FILE  use TLS, and trust this PEM certificate
  --known N           play as some of the N players that archive.py stored";

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let mut args = Arguments::from_env();
    let experiment = args.subcommand()?.context(USAGE)?;
    let report = if experiment == "perft" {
        perft(args).context(USAGE)?
    } else {
        let server = args.subcommand()?.context(USAGE)?;
        // Tasks borrow the settings, which last as long as the program.
        let settings = Box::leak(Box::new(Settings::read(args).context(USAGE)?));
        tokio::task::LocalSet::new().run_until(run(&experiment, &server, settings)).await?
    };
    println!("{report}");
    Ok(())
}

fn perft(mut args: Arguments) -> Result<Value> {
    let (rows, depth) = (args.free_from_str()?, args.free_from_str()?);
    ensure!((5..=7).contains(&rows), "ROWS must be 5, 6 or 7");
    Ok(rules::Position::start(rows).perft(depth).into())
}

async fn run(experiment: &str, server: &str, settings: &'static Settings) -> Result<Value> {
    match (experiment, server) {
        ("play", "replicado") => play::run::<Replicado<true>>(settings).await,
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
        ("spectate", "replicado") => spectate::run(settings).await,
        ("query", "replicado") => query::run(settings).await,
        _ => bail!(USAGE),
    }
}
