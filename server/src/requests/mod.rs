//! One client's requests, handled in the order they come. Each gets exactly one direct reply.

mod accounts;
mod admin;
mod chat;
mod coaching;
mod lists;
mod playing;
mod seating;
mod watching;

use crate::hub::Hub;
use crate::link::{Asker, Link};
use crate::players::Player;
use crate::{guards::Caller, monitor};
use futures_util::FutureExt;
use protocol::room_code::RoomCode;
use protocol::text::{excerpt, harmless};
use protocol::wire::{Code, Envelope, Refusal, Reply, Request};
use protocol::{phrase, words::Language};
use serde::Deserialize;
use std::{panic::AssertUnwindSafe, sync::Arc};
use tokio::task::JoinSet;

/// The server's side of one connection, without the socket.
pub struct Client {
    pub hub: Arc<Hub>,
    pub link: Arc<Link>,
    caller: Caller,
    /// Whether it has shown the key from the data folder.
    is_host: bool,
    /// The language of the `message` in refusals.
    language: Language,
    watching: Vec<RoomCode>,
    /// The `id` of the request being handled.
    id: Option<i64>,
    /// The hints and reviews under way, which end with the connection.
    pending: JoinSet<()>,
}

/// A handler that returns this has sent its reply, unless it refuses.
type Replied = Result<(), Refusal>;

impl Client {
    pub fn new(hub: Arc<Hub>, caller: Caller, is_guest: bool, language: Language) -> Self {
        let link = hub.links.open(is_guest, hub.config.limits.backlog_bytes.count());
        Self {
            hub,
            link,
            caller,
            is_host: false,
            language,
            watching: Vec::new(),
            id: None,
            pending: JoinSet::new(),
        }
    }

    /// Handles the text of one frame. It must not be cancelled: a room would miss its own write.
    pub async fn handle(&mut self, text: &str) {
        let Envelope { id, message } = match serde_json::from_str::<Envelope<Request>>(text) {
            Ok(envelope) => envelope,
            Err(error) => {
                let cause: String = harmless(&error.to_string()).chars().take(120).collect();
                return self.refuse_unread(text, phrase!(malformed, cause = cause).into());
            }
        };
        self.id = id;
        let fault = |_| Err(Code::Unavailable.because(phrase!(server_fault)));
        if let Err(refusal) =
            AssertUnwindSafe(self.dispatch(message)).catch_unwind().await.unwrap_or_else(fault)
        {
            self.refuse(refusal);
        }
    }

    /// Refuses a frame without acting on it, echoing its `id` if it has one.
    pub fn refuse_unread(&mut self, text: &str, refusal: Refusal) {
        #[derive(Deserialize)]
        struct OnlyId {
            id: i64,
        }
        self.id = serde_json::from_str(text).ok().map(|OnlyId { id }| id);
        self.refuse(refusal);
    }

    fn refuse(&self, refusal: Refusal) {
        metrics::counter!(monitor::REFUSALS, "reason" => refusal.reason.clone()).increment(1);
        self.asker().reply(&worded(refusal, self.language));
    }

    async fn dispatch(&mut self, request: Request) -> Replied {
        match request {
            Request::Play(play) => self.play(play).await,
            // Boxed, so that a move does not pay for the size of the largest handler.
            other => Box::pin(self.dispatch_seldom(other)).await,
        }
    }

    async fn dispatch_seldom(&mut self, request: Request) -> Replied {
        let is_way_in = matches!(
            request,
            Request::Ping
                | Request::Register(_)
                | Request::Login { .. }
                | Request::Resume { .. }
                | Request::Admin { .. }
        );
        if self.hub.config.is_closed() && !is_way_in && !self.is_host {
            self.player()?;
        }
        match request {
            Request::Ping => self.reply(&Reply::Pong),

            Request::Register(register) => self.register(register).await,
            Request::Login { alias, password } => self.log_in(&alias, &password).await,
            Request::Resume { token } => self.resume(token).await,
            Request::Logout => self.log_out().await,
            Request::Password { password, current } => self.set_password(&password, current).await,

            Request::Players { online, page } => self.players(online, page).await,
            Request::Rooms(page) => self.rooms(page).await,
            Request::Ranking(query) => self.ranking(query).await,
            Request::Profile { alias } => self.profile(&alias).await,
            Request::History { alias, page } => self.history(&alias, page).await,

            Request::Create(create) => self.create(create).await,
            Request::Seek { game, options, clock } => self.seek(game, options, clock).await,
            Request::Join(room) => self.join(room).await,
            Request::Decline { room } => self.decline(&room).await,
            Request::Fill { room, bot } => self.fill(&room, bot).await,
            Request::Rematch { room } => self.rematch(&room).await,

            Request::Watch(room) => self.watch(room).await,
            Request::Unwatch { room } => self.unwatch(&room).await,
            Request::Play(play) => self.play(play).await,
            Request::Legal { room } => self.legal(&room).await,
            Request::Claim { room } => self.claim(&room).await,

            Request::Hint { room } => self.hint(&room).await,
            Request::Review { room } => self.review(&room).await,
            Request::Retry { room, ply, bot } => self.retry(&room, ply, bot).await,

            Request::Chat { room, text } => self.chat(&room, &text).await,
            Request::AllowChat { room, on } => self.allow_chat(&room, on).await,
            Request::Mute { alias, on } => self.mute(&alias, on).await,

            Request::Admin { key, command } => self.admin(&key, command).await,
        }
    }

    /// Tells the rooms that this connection is gone.
    pub async fn leave(mut self) {
        self.hub.links.forget(&self.link);
        if !self.hub.stopping.is_cancelled() {
            self.hub.sign_out(&self.link).await;
            self.unwatch_all().await;
        }
    }

    fn asker(&self) -> Asker<'_> {
        Asker { link: &self.link, id: self.id }
    }

    fn reply(&self, reply: &Reply) -> Replied {
        self.asker().reply(reply);
        Ok(())
    }

    fn player(&self) -> Result<Arc<Player>, Refusal> {
        self.link.player().ok_or_else(not_signed_in)
    }
}

fn worded(refusal: Refusal, language: Language) -> Reply {
    Reply::Error(Refusal { message: refusal.say(language), ..refusal })
}

fn not_signed_in() -> Refusal {
    Code::Unauthorized.because(phrase!(not_signed_in))
}

fn not_seated() -> Refusal {
    Code::NotSeated.because(phrase!(not_seated))
}

impl Hub {
    pub async fn player_named(&self, alias: &str) -> Result<Arc<Player>, Refusal> {
        let missing = || Code::NotFound.because(phrase!(no_such_player, alias = excerpt(alias.trim())));
        self.players.by_alias(&self.store, alias).await?.ok_or_else(missing)
    }
}
