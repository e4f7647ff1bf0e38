//! Colyseus: a seat reserved over HTTP, then one WebSocket per room carrying MessagePack.

use super::{Table, field};
use crate::script::{Outcome, Script, Step};
use crate::settings::Settings;
use crate::wire::{BINARY, Endpoint, Socket};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const JOIN_ROOM: &[u8] = b"\x0a";
// ROOM_DATA (13), then the message type as a MessagePack string.
const STARTED: &[u8] = b"\x0d\xa7started";
const PLAY: &[u8] = b"\x0d\xa4play";
const PLAYED: &[u8] = b"\x0d\xa6played";

pub struct Colyseus([Socket; 2]);

#[derive(Serialize)]
struct Play<'a> {
    ply: usize,
    r#move: &'a str,
}

#[derive(Deserialize)]
struct Played<'a> {
    ply: usize,
    boards: &'a str,
    result: Option<Outcome>,
}

async fn expect<'a>(socket: &'a mut Socket, header: &[u8]) -> Result<&'a [u8]> {
    let message = socket.receive().await?;
    message.strip_prefix(header).with_context(|| format!("the server replied {}", message.escape_ascii()))
}

async fn take_seat(server: &Endpoint, reservation: &Value) -> Result<Socket> {
    let [process, room, session] = ["processId", "roomId", "sessionId"].map(|name| field(reservation, name));
    let mut socket = server.websocket(&format!("/{}/{}?sessionId={}", process?, room?, session?)).await?;
    expect(&mut socket, JOIN_ROOM).await?;
    socket.send(BINARY, JOIN_ROOM).await?;
    Ok(socket)
}

async fn start(server: &Endpoint, game: &Script) -> Result<Colyseus> {
    let created = server.post("/matchmake/create/replicado", game.options()).await?;
    let host = take_seat(server, &created).await?;
    let joined =
        server.post(&format!("/matchmake/joinById/{}", field(&created, "roomId")?), json!({})).await?;
    let mut sockets = [host, take_seat(server, &joined).await?];
    for socket in &mut sockets {
        expect(socket, STARTED).await?;
    }
    Ok(Colyseus(sockets))
}

impl Table for Colyseus {
    async fn open(settings: &Settings, _: usize, game: &Script) -> Result<Self> {
        start(&settings.server, game).await
    }

    async fn rematch(self, settings: &Settings, game: &Script) -> Result<Self> {
        let [host, guest] = self.0;
        tokio::try_join!(host.close(), guest.close())?;
        start(&settings.server, game).await
    }

    async fn play(&mut self, step: &Step) -> Result<()> {
        let mut message = PLAY.to_vec();
        rmp_serde::encode::write_named(&mut message, &Play { ply: step.ply, r#move: &step.text })?;
        self.0[step.seat].send(BINARY, &message).await
    }

    async fn observe(&mut self, seat: usize, step: &Step) -> Result<()> {
        let played: Played = rmp_serde::from_slice(expect(&mut self.0[seat], PLAYED).await?)?;
        step.check_ply(played.ply)?;
        step.check_position(played.boards, played.result)
    }

    fn into_sockets(self) -> [Socket; 2] {
        self.0
    }
}
