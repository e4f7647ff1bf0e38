//! The command line of `replicado bot`.

use crate::Context;
use crate::arguments::Source;
use crate::contest::arguments::{Setup, seconds};
use clap::{Args, value_parser};
use client::bot::{Challenge, Errand, Identity};
use client::programs::Launch;
use protocol::wire::{Clock, Secret, read_tournament_code};
use protocol::{phrase, text::harmless, words::Phrase};
use std::io::{Write, stderr, stdout};
use std::{ffi::OsString, sync::Arc, time::Duration};

#[derive(Args)]
pub struct Arguments {
    #[arg(id = "program", required = true, trailing_var_arg = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    #[command(flatten)]
    source: Source,
    #[arg(
        id = "bot_join_code",
        long = "join-code",
        env = "REPLICADO_JOIN_CODE",
        value_name = "CODE",
        hide_env_values = true
    )]
    join_code: Option<String>,
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    #[arg(
        id = "bot_password",
        long = "password",
        env = "REPLICADO_PASSWORD",
        value_name = "PASSWORD",
        hide_env_values = true
    )]
    password: Option<String>,
    #[arg(id = "bot_games", long = "games", value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    #[arg(id = "move_time", long = "time", default_value = "5", value_name = "SECONDS", value_parser = seconds)]
    time: Duration,
    #[arg(long, default_value = "10", value_name = "SECONDS", value_parser = seconds)]
    startup: Duration,
    #[arg(id = "bot_tournament", long = "tournament", value_name = "CODE", conflicts_with_all = ["challenge", "bot_games"])]
    tournament: Option<String>,
    #[arg(long, value_name = "ALIAS|bot:N")]
    challenge: Option<String>,
    #[command(flatten)]
    setup: Setup,
    #[arg(id = "challenge_clock", long = "clock", value_name = "5+3", requires = "challenge")]
    clock: Option<Clock>,
}

pub async fn run(context: &Context, alias: Option<String>, arguments: Arguments) -> Result<(), Phrase> {
    let Arguments {
        command,
        source,
        join_code,
        author,
        password,
        games,
        time,
        startup,
        tournament,
        challenge,
        setup,
        clock,
    } = arguments;
    let alias = alias.ok_or_else(|| phrase!(bot_needs_alias))?.parse()?;
    let identity =
        Identity { alias, author, password: password.map(Secret), join_code: join_code.map(Secret) };
    let (command, arguments) = match &command[..] {
        // In quotes, as `match` takes it.
        [whole] if let Some(whole) = whole.to_str() => crate::contest::command(whole, None)?,
        _ => (command[0].clone(), command[1..].to_vec()),
    };
    let launch = Launch {
        name: identity.alias.to_string(),
        command,
        arguments,
        time,
        startup,
        log: Arc::new(|line| drop(writeln!(stderr(), "{}", harmless(line)))),
        language: context.language,
    };
    let options = setup.options()?;
    let errand = Errand {
        launch: Arc::new(launch),
        show: Arc::new(|line| drop(writeln!(stdout(), "{}", harmless(line)))),
        tournament: tournament.as_deref().map(read_tournament_code).transpose()?,
        games: games.or(challenge.as_ref().map(|_| 1)),
        challenge: challenge.map(|opponent| Challenge { opponent, game: setup.game, options, clock }),
    };
    client::bot::run(context.dialer(source.server)?, context.memory(), identity, errand).await
}
