//! One client for each server's wire protocol.

mod boardgame;
mod colyseus;
mod pages;
mod replicado;

pub use {boardgame::Boardgame, colyseus::Colyseus, pages::Pages, replicado::Replicado};

use crate::script::{Script, Step};
use crate::settings::Settings;
use crate::wire::Socket;
use anyhow::{Context, Result};
use serde_json::Value;

/// Two players seated in a started game.
pub trait Table: Sized + 'static {
    /// Connects two new players and starts their first game.
    async fn open(settings: &Settings, number: usize, game: &Script) -> Result<Self>;
    /// Seats the same players in a new room.
    async fn rematch(self, settings: &Settings, game: &Script) -> Result<Self>;
    async fn play(&mut self, step: &Step) -> Result<()>;
    /// Waits until `seat` is told of `step`, and checks what it is told.
    async fn observe(&mut self, seat: usize, step: &Step) -> Result<()>;
    fn into_sockets(self) -> [Socket; 2];
}

/// A table that others can watch.
pub trait Watched: Table {
    /// Connects a spectator.
    async fn admit(&self, settings: &Settings, number: usize) -> Result<Socket>;
    /// Waits until `socket` is told of `step`, and checks what it is told. Returns the message's size.
    async fn see(socket: &mut Socket, step: &Step) -> Result<usize>;
}

fn field(reply: &Value, name: &str) -> Result<String> {
    reply[name].as_str().map(str::to_owned).with_context(|| format!("no {name} in {reply}"))
}
