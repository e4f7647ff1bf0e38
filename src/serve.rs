//! `replicado serve`: only the server, until it is told to stop.

use crate::{Context, SCHEMA};
use protocol::{phrase, words::Phrase};
use server::{Config, Folder, Server};
use std::io::{IsTerminal, stderr};
use tracing_subscriber::EnvFilter;

pub async fn serve(context: &Context, config: Config, log_json: bool) -> Result<(), Phrase> {
    let filter =
        EnvFilter::try_from_env("REPLICADO_LOG").unwrap_or_else(|_| "warn,replicado_server=info".into());
    // At trace level tungstenite logs whole messages, tokens included.
    let filter = filter.add_directive("tungstenite=info".parse().expect("a valid directive"));
    let logs =
        tracing_subscriber::fmt().with_env_filter(filter).with_writer(stderr).log_internal_errors(false);
    if log_json {
        logs.json().init()
    } else {
        logs.with_ansi(stderr().is_terminal()).init()
    }

    // Before anything is printed, so that a signal sent at once is not fatal.
    let stop = client::stop_signal();
    let server = Server::start(lock(context)?, config, &SCHEMA).await?;
    // Scripts wait for these words, so they are the same in every language.
    context.print(&format!("Replicado is listening on {}", server.address()));
    for phrase in server.invitation().iter().flat_map(|invitation| invitation.narrate(None)) {
        context.say(&phrase);
    }
    stop.await;
    server.stop().await;
    Ok(())
}

/// The data folder, unless another process serves it.
pub fn lock(context: &Context) -> Result<Folder, Phrase> {
    Folder::lock(&context.folder)?.ok_or_else(|| phrase!("folder_in_use", path = context.folder.display()))
}
