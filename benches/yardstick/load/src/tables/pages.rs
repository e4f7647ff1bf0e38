//! Replicado as its web pages use it: a cookie for a token, and each move pushed as HTML.

use super::{Table, Watched};
use crate::script::{Script, Step};
use crate::{client, settings::Settings, wire::Socket};
use anyhow::Result;

const LANGUAGES: [&str; 2] = ["es", "en"];

pub struct Pages {
    sockets: [Socket; 2],
    cookies: [String; 2],
    room: String,
}

async fn register(settings: &Settings, number: usize) -> Result<String> {
    let form = format!("alias={}&name=Load&age=30&remember=on", client::new_alias(number));
    settings.server.cookie_for("/register", &form).await
}

/// Returns once the page has been painted.
async fn open_page(settings: &Settings, room: &str, cookie: &str, language: &str) -> Result<Socket> {
    let mut page =
        settings.server.browser_socket(&format!("/ws?page={room}&lang={language}"), cookie).await?;
    client::wait(&mut page, "table", |reply| reply.push).await.map(|_| page)
}

async fn start(settings: &Settings, cookies: [String; 2], game: &Script) -> Result<Pages> {
    let connect = |seat: usize| settings.server.browser_socket("/ws", &cookies[seat]);
    let mut in_lobby = [connect(0).await?, connect(1).await?];
    let (room, _) = client::start_game(&mut in_lobby, "replicado", game.options()).await?;
    let open = |seat: usize| open_page(settings, &room, &cookies[seat], LANGUAGES[0]);
    let sockets = [open(0).await?, open(1).await?];
    Ok(Pages { sockets, cookies, room })
}

impl Table for Pages {
    async fn open(settings: &Settings, number: usize, game: &Script) -> Result<Self> {
        let cookies = [register(settings, 2 * number).await?, register(settings, 2 * number + 1).await?];
        start(settings, cookies, game).await
    }

    async fn rematch(self, settings: &Settings, game: &Script) -> Result<Self> {
        start(settings, self.cookies, game).await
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

impl Watched for Pages {
    async fn admit(&self, settings: &Settings, number: usize) -> Result<Socket> {
        open_page(settings, &self.room, "", LANGUAGES[number % LANGUAGES.len()]).await
    }

    async fn see(socket: &mut Socket, step: &Step) -> Result<usize> {
        // A page is also painted again at the same ply, as when a player connects.
        let newer =
            |reply: client::Reply| Some((reply.push.filter(|it| it.ply > step.ply)?.ply, reply.bytes));
        let (ply, bytes) = client::wait(socket, "table", newer).await?;
        step.check_ply(ply).map(|()| bytes)
    }
}
