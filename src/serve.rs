//! `replicado serve`: only the server, until it is told to stop.

use crate::{Context, arguments::Monitoring, monitoring, schema::SCHEMA};
use protocol::wire::{Invitation, Obstacle};
use protocol::{phrase, words::Phrase};
use server::{Config, Folder, Server};

pub async fn serve(context: &Context, config: Config, monitoring: Monitoring) -> Result<(), Phrase> {
    monitoring::log_to_standard_error(monitoring.log_json);
    monitoring.metrics.map(monitoring::serve_metrics).transpose()?;
    // Before anything is printed, so that a signal sent at once is not fatal.
    let stop = client::stop_signal();
    let config = Config { is_dedicated: true, no_nearby: !context.looks_nearby, ..config };
    let server = Server::start(lock(context)?, config, SCHEMA).await?;
    // Scripts wait for these words, so they are the same in every language. Games go on even if
    // nobody can be told where.
    let _ = context.print(&format!("Replicado is listening on {}", server.address()));
    let mut told = Vec::new();
    let tell_news = |invitation: Invitation| {
        let lines: Vec<_> = invitation.narrate(None).into_iter().chain(invitation.advice()).collect();
        let before = std::mem::replace(&mut told, lines);
        let _ = told.iter().filter(|line| !before.contains(line)).try_for_each(|line| context.say(line));
        if before.contains(&Obstacle::NoRelay.explain()) && !invitation.obstacles.contains(&Obstacle::NoRelay)
        {
            let _ = context.say(&phrase!(relay_is_back));
        }
    };
    tokio::select! {
        () = stop => {}
        () = server.follow_invitation(tell_news) => {}
    }
    server.stop().await;
    Ok(())
}

/// The data folder, unless another process serves it.
pub fn lock(context: &Context) -> Result<Folder, Phrase> {
    Folder::lock(&context.folder)?.ok_or_else(|| phrase!(folder_in_use, path = context.folder.display()))
}
