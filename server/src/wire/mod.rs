//! One connection's requests, handled in the order they come. Each gets exactly one direct reply.
//!
//! This is an adapter: it reads a request, calls an operation and words the result.

mod admin;
mod dispatch;
mod puzzles;
mod reading;

use crate::accounts::{Player, not_signed_in};
use crate::hub::Hub;
use crate::lists::Reader;
use crate::live::link::{Asker, Link};
use crate::live::{guards::Caller, server_fault, topics::Subscription};
use crate::model::PlayerId;
use crate::settings::monitor;
use futures_util::{FutureExt, future::BoxFuture};
use protocol::wire::{Code, Envelope, Refusal, Reply, Request, Secret, Topic};
use protocol::{phrase, words::Language};
use std::{panic::AssertUnwindSafe, sync::Arc};
use tokio::task::JoinSet;

/// The server's side of one connection, without the socket.
pub struct Client {
    pub hub: Arc<Hub>,
    pub link: Arc<Link>,
    /// Whether it is a web page's, which a reload or a link replaces with another.
    pub is_page: bool,
    caller: Caller,
    /// Whether it has shown the key from the data folder.
    is_host: bool,
    /// The language of the `message` in refusals.
    language: Language,
    subscriptions: Vec<(Topic, Subscription)>,
    /// The parts of a class list that the host has sent so far.
    class_list: Vec<protocol::wire::Pupil>,
    /// The `id` of the request being handled.
    id: Option<i64>,
    /// The hints and reviews under way, which end with the connection.
    pending: JoinSet<()>,
}

impl Client {
    pub fn new(hub: Arc<Hub>, caller: Caller, is_guest: bool, language: Language) -> Self {
        let link = hub.links.open(is_guest, hub.config.limits.backlog_bytes.count());
        Self {
            hub,
            link,
            caller,
            is_page: false,
            is_host: false,
            language,
            subscriptions: Vec::new(),
            class_list: Vec::new(),
            id: None,
            pending: JoinSet::new(),
        }
    }

    /// Handles the text of one frame. It must not be cancelled: a room would miss its own write.
    pub fn handle(&mut self, text: &str) -> BoxFuture<'_, ()> {
        let Envelope { id, message } = match reading::request(text) {
            Ok(envelope) => envelope,
            Err(refusal) => {
                self.refuse_unread(text, refusal);
                return Box::pin(async {});
            }
        };
        self.id = id;
        match (message, self.link.player_id()) {
            // Apart, so that a move does not pay for the size of the largest handler.
            (Request::Play(order), Some(player)) => Box::pin(async move {
                let playing = self.hub.play.play(player, &order, Some(self.asker()));
                self.conclude(AssertUnwindSafe(playing).catch_unwind().await);
            }),
            (request, _) => Box::pin(async move {
                let outcome = AssertUnwindSafe(self.dispatch(request)).catch_unwind().await;
                self.conclude(outcome);
            }),
        }
    }

    /// Replies to a request that was refused, or whose handler panicked. Any other has had its reply.
    fn conclude(&self, outcome: std::thread::Result<Result<(), Refusal>>) {
        if let Err(refusal) = outcome.unwrap_or_else(|_| Err(server_fault())) {
            self.refuse(refusal);
        }
    }

    /// Refuses a frame without acting on it, echoing its `id` if it has one.
    pub fn refuse_unread(&mut self, text: &str, refusal: Refusal) {
        self.id = reading::id(text);
        self.refuse(refusal);
    }

    fn refuse(&self, refusal: Refusal) {
        metrics::counter!(monitor::REFUSALS, "reason" => refusal.reason.clone()).increment(1);
        self.asker().reply(&worded(refusal, self.language));
    }

    /// Replies with what `work` comes to, and goes on to other requests meanwhile.
    fn reply_later(
        &mut self,
        work: impl Future<Output = Result<Reply, Refusal>> + Send + 'static,
    ) -> Result<(), Refusal> {
        while self.pending.try_join_next().is_some() {}
        if self.pending.len() >= self.hub.config.limits.searches_per_connection.count() {
            return Err(Code::RateLimited.because(phrase!(too_many_searches)));
        }
        let (link, id, language) = (self.link.clone(), self.id, self.language);
        self.pending.spawn(async move {
            Asker { link: &link, id }.reply(&work.await.unwrap_or_else(|refusal| worded(refusal, language)));
        });
        Ok(())
    }

    /// Signs in a browser by the token in its cookie, which its scripts must never see. With a
    /// token that no longer holds, the connection stays anonymous.
    pub async fn resume_by_cookie(&self, token: Secret) {
        if let Ok(credentials) = self.hub.accounts.recognise(token).await {
            self.hub.sessions.sign_in(self.asker(), credentials, false).await;
        }
    }

    /// Tells the rooms that this connection is gone.
    pub async fn leave(self) {
        let Self { hub, link, is_page, .. } = self;
        hub.links.forget(&link);
        if hub.tasks.are_stopped() {
            return;
        }
        if is_page && link.account().is_some() {
            let (sessions, link) = (hub.sessions.clone(), link.clone());
            let pause = hub.config.limits.page_change_millis.millis();
            hub.tasks.spawn(async move {
                tokio::time::sleep(pause).await;
                sessions.sign_out(&link).await;
            });
        } else {
            hub.sessions.sign_out(&link).await;
        }
        let watching = link.watching.lock().clone();
        hub.play.stop_watching(&link, watching).await;
    }

    fn asker(&self) -> Asker<'_> {
        Asker { link: &self.link, id: self.id }
    }

    fn player_id(&self) -> Result<PlayerId, Refusal> {
        self.link.player_id().ok_or_else(not_signed_in)
    }

    fn player(&self) -> Result<Arc<Player>, Refusal> {
        self.hub.players.at(&self.link).ok_or_else(not_signed_in)
    }

    fn reader(&self) -> Result<Reader, Refusal> {
        self.hub.lists.admit(self.link.player_id(), self.is_host)
    }
}

fn worded(refusal: Refusal, language: Language) -> Reply {
    Reply::Error(Refusal { message: refusal.say(language), ..refusal })
}
