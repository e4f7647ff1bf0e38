//! Replicado, and the relay that speaks its protocol.

use super::{Table, Watched};
use crate::client::{self, Reply};
use crate::script::{Script, Step};
use crate::{settings::Settings, wire::Socket};
use anyhow::{Context, Result};

/// `RULES` is false for the relay, whose boards and results are only padding.
pub struct Replicado<const RULES: bool> {
    pub sockets: [Socket; 2],
    pub tokens: [String; 2],
    pub room: String,
}

impl<const RULES: bool> Watched for Replicado<RULES> {
    async fn admit(&self, settings: &Settings, _: usize) -> Result<Socket> {
        let mut socket = settings.server.websocket("/ws").await?;
        socket.send_text(format_args!(r#"{{"type":"watch","room":"{}"}}"#, self.room)).await?;
        client::wait_for_room(&mut socket, "playing").await.map(|_| socket)
    }

    async fn see(socket: &mut Socket, step: &Step) -> Result<usize> {
        let check = |reply: Reply| {
            step.check_ply(reply.ply.context("no ply")?)?;
            let boards = reply.view.and_then(|view| view.boards).context("no boards")?.get();
            if RULES {
                step.check_position(boards, reply.result)?;
            }
            Ok(reply.bytes)
        };
        client::wait(socket, "played", |reply| Some(check(reply))).await?
    }
}

impl<const RULES: bool> Table for Replicado<RULES> {
    async fn open(settings: &Settings, number: usize, game: &Script) -> Result<Self> {
        let host = client::player(settings, 2 * number).await?;
        let guest = client::player(settings, 2 * number + 1).await?;
        let table = Self { sockets: [host.0, guest.0], tokens: [host.1, guest.1], room: String::new() };
        table.rematch(settings, game).await
    }

    async fn rematch(mut self, _: &Settings, game: &Script) -> Result<Self> {
        (self.room, _) = client::start_game(&mut self.sockets, "replicado", game.options()).await?;
        Ok(self)
    }

    async fn play(&mut self, step: &Step) -> Result<()> {
        client::play(&mut self.sockets[step.seat], &self.room, step.ply, &step.text).await
    }

    async fn observe(&mut self, seat: usize, step: &Step) -> Result<()> {
        Self::see(&mut self.sockets[seat], step).await.map(drop)
    }

    fn into_sockets(self) -> [Socket; 2] {
        self.sockets
    }
}
