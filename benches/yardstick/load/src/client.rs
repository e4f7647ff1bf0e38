//! Replicado's own protocol: JSON text frames, on connections that outlive a game.

use crate::wire::{Socket, TEXT};
use crate::{script::Outcome, settings::Settings};
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};

/// The fields that any experiment reads.
#[derive(Deserialize)]
pub struct Reply<'a> {
    pub r#type: &'a str,
    pub token: Option<&'a str>,
    pub room: Option<&'a str>,
    pub status: Option<&'a str>,
    pub ply: Option<usize>,
    pub turn: Option<usize>,
    #[serde(borrow)]
    pub view: Option<View<'a>>,
    pub result: Option<Outcome>,
    pub total: Option<usize>,
    pub push: Option<Push>,
    /// The size of the whole message.
    #[serde(skip)]
    pub bytes: usize,
}

/// What a web page is sent when its room changes.
#[derive(Deserialize)]
pub struct Push {
    pub ply: usize,
}

#[derive(Deserialize)]
pub struct View<'a> {
    #[serde(borrow)]
    pub boards: Option<&'a RawValue>,
    #[serde(default)]
    pub asking: bool,
}

/// Skips replies until `pick` takes one of type `wanted`. An error reply fails the run.
pub async fn wait<T>(socket: &mut Socket, wanted: &str, pick: impl Fn(Reply) -> Option<T>) -> Result<T> {
    loop {
        let text = str::from_utf8(socket.receive().await?)?;
        let reply =
            Reply { bytes: text.len(), ..serde_json::from_str(text).with_context(|| text.to_owned())? };
        ensure!(reply.r#type != "error", "the server replied {text}");
        if let Some(picked) = Some(reply).filter(|reply| reply.r#type == wanted).and_then(&pick) {
            return Ok(picked);
        }
    }
}

/// Returns the room's code, and the seat on turn.
pub async fn wait_for_room(socket: &mut Socket, status: &str) -> Result<(String, Option<usize>)> {
    let pick = |reply: Reply| Some((reply.room.filter(|_| reply.status == Some(status))?.into(), reply.turn));
    wait(socket, "room", pick).await
}

/// Asks for a page of a list, and returns how long the whole list is.
pub async fn list(socket: &mut Socket, request: &Value) -> Result<usize> {
    socket.send_text(format_args!("{request}")).await?;
    wait(socket, request["type"].as_str().context("no type")?, |reply| reply.total).await
}

/// Connects and signs in with `request`. Returns the token too.
pub async fn sign_in(settings: &Settings, request: Value) -> Result<(Socket, String)> {
    let mut socket = settings.server.websocket("/ws").await?;
    socket.send_text(format_args!("{request}")).await?;
    let token =
        wait(&mut socket, "welcome", |reply| Some(reply.token.unwrap_or_default().to_owned())).await?;
    Ok((socket, token))
}

pub fn new_alias(number: usize) -> String {
    format!("p{:x}n{number}", std::process::id())
}

pub fn registration(number: usize) -> Value {
    json!({"type": "register", "alias": new_alias(number), "name": "Load", "age": 30})
}

/// The alias, and also the token, of one of the players that `archive.py` stored.
pub fn known_player(number: usize, known: usize) -> String {
    // A prime step spreads consecutive numbers over the whole database.
    format!("known{}", number * 7919 % known + 1)
}

/// Connects a player: a new one, unless the database has its own.
pub async fn player(settings: &Settings, number: usize) -> Result<(Socket, String)> {
    let resume = |known| json!({"type": "resume", "token": known_player(number, known)});
    sign_in(settings, settings.known.map_or_else(|| registration(number), resume)).await
}

/// Seats `players` in a new room, in order. Returns its code, and the seat that moves first.
pub async fn start_game(
    players: &mut [Socket],
    game: &str,
    options: Value,
) -> Result<(String, Option<usize>)> {
    let [host, early @ .., last] = players else { bail!("a game needs two players") };
    host.send_text(format_args!(r#"{{"type":"create","game":"{game}","options":{options}}}"#)).await?;
    let (room, _) = wait_for_room(host, "waiting").await?;
    let join = format!(r#"{{"type":"join","room":"{room}"}}"#);
    for guest in early {
        guest.send(TEXT, join.as_bytes()).await?;
        wait_for_room(guest, "waiting").await?;
    }
    last.send(TEXT, join.as_bytes()).await?;
    for guest in &mut players[1..] {
        wait_for_room(guest, "playing").await?;
    }
    wait_for_room(&mut players[0], "playing").await
}

pub async fn play(socket: &mut Socket, room: &str, ply: usize, text: &str) -> Result<()> {
    socket.send_text(format_args!(r#"{{"type":"play","room":"{room}","ply":{ply},"move":"{text}"}}"#)).await
}
