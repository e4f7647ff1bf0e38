//! `replicado serve`: only the server, until it is told to stop.

use crate::{Context, SCHEMA, arguments::Monitoring, monitoring};
use protocol::{phrase, words::Phrase};
use server::{Config, Folder, Server};

pub async fn serve(context: &Context, config: Config, monitoring: Monitoring) -> Result<(), Phrase> {
    monitoring::log_to_standard_error(monitoring.log_json);
    monitoring.metrics.map(monitoring::serve_metrics).transpose()?;
    // Before anything is printed, so that a signal sent at once is not fatal.
    let stop = client::stop_signal();
    let server = Server::start(lock(context)?, Config { is_dedicated: true, ..config }, &SCHEMA).await?;
    // Scripts wait for these words, so they are the same in every language.
    let ready = format!("Replicado is listening on {}", server.address());
    let invitation = server.invitation().map_or_default(|invitation| invitation.narrate(None));
    let lines: Vec<_> =
        [ready].into_iter().chain(invitation.iter().map(|told| context.language.say(told))).collect();
    // Games go on even if nobody can be told where.
    let _ = context.print(&lines.join("\n"));
    stop.await;
    server.stop().await;
    Ok(())
}

/// The data folder, unless another process serves it.
pub fn lock(context: &Context) -> Result<Folder, Phrase> {
    Folder::lock(&context.folder)?.ok_or_else(|| phrase!(folder_in_use, path = context.folder.display()))
}
