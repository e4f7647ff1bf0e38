//! boardgame.io: matches made through the HTTP lobby, then played over Socket.IO.

use super::{Table, field};
use crate::script::{Outcome, Script, Step};
use crate::settings::Settings;
use crate::wire::{Endpoint, Socket, TEXT};
use anyhow::{Result, ensure};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::json;

const CONNECT: &str = "40/replicado,";
const EVENT: &str = "42/replicado,";

pub struct Boardgame {
    sockets: [Socket; 2],
    match_id: String,
    credentials: [String; 2],
}

#[derive(Deserialize)]
struct State {
    #[serde(rename = "G")]
    position: Position,
}

#[derive(Deserialize)]
struct Position {
    ply: usize,
    boards: String,
    result: Option<Outcome>,
}

async fn connect(server: &Endpoint) -> Result<Socket> {
    let mut socket = server.websocket("/socket.io/?EIO=4&transport=websocket").await?;
    ensure!(socket.receive().await?.starts_with(b"0"), "no Engine.IO handshake");
    socket.send(TEXT, CONNECT.as_bytes()).await?;
    ensure!(socket.receive().await?.starts_with(CONNECT.as_bytes()), "namespace refused");
    Ok(socket)
}

/// The next event as a JSON array, which must be called `name`. Presence updates are skipped.
async fn expect(socket: &mut Socket, name: &str) -> Result<String> {
    loop {
        let packet = str::from_utf8(socket.receive().await?)?;
        let event = packet.strip_prefix(EVENT).unwrap_or_default();
        let called = event.split('"').nth(1);
        if called != Some("matchData") {
            ensure!(called == Some(name), "the server replied {packet}");
            return Ok(event.to_owned());
        }
    }
}

impl Table for Boardgame {
    async fn open(settings: &Settings, _: usize, game: &Script) -> Result<Self> {
        let sockets = [connect(&settings.server).await?, connect(&settings.server).await?];
        Self { sockets, match_id: String::new(), credentials: Default::default() }
            .rematch(settings, game)
            .await
    }

    async fn rematch(mut self, settings: &Settings, game: &Script) -> Result<Self> {
        let server = &settings.server;
        let setup = json!({"numPlayers": 2, "setupData": game.options()});
        self.match_id = field(&server.post("/games/replicado/create", setup).await?, "matchID")?;
        for (seat, socket) in self.sockets.iter_mut().enumerate() {
            let player = json!({"playerID": seat.to_string(), "playerName": "Load"});
            let joined = server.post(&format!("/games/replicado/{}/join", self.match_id), player).await?;
            self.credentials[seat] = field(&joined, "playerCredentials")?;
            let sync = json!(["sync", self.match_id, seat.to_string(), self.credentials[seat], 2]);
            socket.send_text(format_args!("{EVENT}{sync}")).await?;
            expect(socket, "sync").await?;
        }
        Ok(self)
    }

    async fn play(&mut self, step: &Step) -> Result<()> {
        let (player, credentials) = (step.seat.to_string(), &self.credentials[step.seat]);
        let payload =
            json!({"type": "play", "args": [step.text], "playerID": player, "credentials": credentials});
        let update =
            json!(["update", {"type": "MAKE_MOVE", "payload": payload}, step.ply, self.match_id, player]);
        self.sockets[step.seat].send_text(format_args!("{EVENT}{update}")).await
    }

    async fn observe(&mut self, seat: usize, step: &Step) -> Result<()> {
        let event = expect(&mut self.sockets[seat], "update").await?;
        let (_, _, State { position }, _): (IgnoredAny, IgnoredAny, State, IgnoredAny) =
            serde_json::from_str(&event)?;
        // A refused move comes back as an update with the ply unchanged.
        step.check_ply(position.ply)?;
        step.check_position(&position.boards, position.result)
    }

    fn into_sockets(self) -> [Socket; 2] {
        self.sockets
    }
}
