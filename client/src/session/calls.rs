//! Requests that await their reply. They outlive a lost link, and are sent again if that is safe.

use super::links::{LinkId, Links, MAIN};
use super::requests::{self, Ask, Cause};
use super::{Effect, Session};
use protocol::wire::{Code, Envelope, Refusal, Reply, Request};
use std::time::{Duration, Instant};

type Then = Box<dyn FnOnce(&mut Session, Reply)>;

/// Who waits for a reply before the next line is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wait {
    Nobody,
    Scripts,
    /// The reply decides what the next line means.
    Everyone,
}

struct Call {
    id: i64,
    link: LinkId,
    request: Request,
    wait: Wait,
    is_sent: bool,
    then: Then,
}

#[derive(Default)]
pub struct Calls {
    /// In the order they are to be sent.
    waiting: Vec<Call>,
    last_id: i64,
    paused_until: Option<Instant>,
}

/// Whether a request that may have been carried out can be sent again.
fn is_repeatable(request: &Request) -> bool {
    !matches!(
        request,
        Request::Create(_)
            | Request::Organise(_)
            | Request::Seek { .. }
            | Request::Retry { .. }
            | Request::Chat { .. }
            | Request::Password { .. }
    )
}

impl Calls {
    pub fn add<R: 'static>(
        &mut self,
        link: LinkId,
        wait: Wait,
        Ask { request, read }: Ask<R>,
        then: impl FnOnce(&mut Session, Result<R, Refusal>) + 'static,
    ) {
        self.last_id += 1;
        let then: Then = Box::new(move |session, reply| then(session, read(reply)));
        self.waiting.push(Call { id: self.last_id, link, request, wait, is_sent: false, then });
    }

    /// Adds a call ahead of the others, in place of any that asks the same.
    pub fn add_first<R: 'static>(
        &mut self,
        link: LinkId,
        ask: Ask<R>,
        then: impl FnOnce(&mut Session, Result<R, Refusal>) + 'static,
    ) {
        self.waiting.retain(|call| call.link != link || call.request != ask.request);
        self.add(link, Wait::Nobody, ask, then);
        self.waiting.rotate_right(1);
    }

    pub fn any_awaited_by(&self, wait: Wait) -> bool {
        self.waiting.iter().any(|call| call.wait >= wait)
    }

    pub fn any_on(&self, link: LinkId) -> bool {
        self.waiting.iter().any(|call| call.link == link)
    }

    pub fn retry_at(&self) -> Option<Instant> {
        self.paused_until
    }

    /// Sends nothing for a second.
    pub fn pause(&mut self, now: Instant) {
        self.paused_until = Some(now + Duration::from_secs(1));
    }

    pub(super) fn send(&mut self, links: &Links, now: Instant) -> Vec<Effect> {
        self.paused_until.take_if(|until| *until <= now);
        let is_ready =
            |call: &&mut Call| !call.is_sent && self.paused_until.is_none() && links.is_up(call.link);
        let send = |call: &mut Call| {
            call.is_sent = true;
            Effect::Send(call.link, Envelope { id: Some(call.id), message: call.request.clone() })
        };
        self.waiting.iter_mut().filter(is_ready).map(send).collect()
    }

    /// Ends the call that `reply` answers and returns its next step, unless it is to be sent again.
    pub fn finish(&mut self, id: i64, reply: &Reply, now: Instant) -> Option<Then> {
        let index = self.waiting.iter().position(|call| call.id == id)?;
        let is_resuming = matches!(self.waiting[index].request, Request::Resume { .. });
        if let Reply::Error(refusal) = reply
            && (refusal.asks_to_slow_down() || is_resuming && refusal.code == Code::Unavailable)
        {
            self.waiting[index].is_sent = false;
            self.pause(now);
            return None;
        }
        Some(self.waiting.remove(index).then)
    }

    /// Nobody knows whether the calls in flight on a lost link were carried out. Ends those that
    /// cannot be sent again, and returns their next steps.
    pub fn doubt(&mut self, link: LinkId) -> Vec<Then> {
        let is_unsafe = |call: &mut Call| {
            call.link == link && std::mem::take(&mut call.is_sent) && !is_repeatable(&call.request)
        };
        self.waiting.extract_if(.., is_unsafe).map(|call| call.then).collect()
    }
}

/// The usual ways of asking on the player's own link.
impl Session {
    /// A request whose reply or refusal leads somewhere.
    pub fn try_call<R: 'static>(
        &mut self,
        ask: Ask<R>,
        then: impl FnOnce(&mut Self, Result<R, Refusal>) + 'static,
    ) {
        self.calls.add(MAIN, Wait::Everyone, ask, then);
    }

    /// A request whose reply leads somewhere. A refusal is shown instead.
    pub fn call<R: 'static>(&mut self, ask: Ask<R>, then: impl FnOnce(&mut Self, R) + 'static) {
        self.call_for(Wait::Everyone, ask, then);
    }

    /// The same, where a person may go on typing unless `wait` says otherwise.
    pub fn call_for<R: 'static>(
        &mut self,
        wait: Wait,
        ask: Ask<R>,
        then: impl FnOnce(&mut Self, R) + 'static,
    ) {
        self.calls.add(MAIN, wait, ask, |session, reply| match reply {
            Ok(reply) => then(session, reply),
            Err(refusal) => session.refused(&refusal),
        });
    }

    /// A request that the player did not make, so that its refusal is none of their business.
    pub fn call_quietly<R: 'static>(
        &mut self,
        wait: Wait,
        ask: Ask<R>,
        then: impl FnOnce(&mut Self, Option<R>) + 'static,
    ) {
        self.calls.add(MAIN, wait, ask, |session, reply| {
            if let Err(refusal) = &reply
                && Cause::of(refusal) == Some(Cause::UnexpectedReply)
            {
                session.refused(refusal);
            }
            then(session, reply.ok());
        });
    }

    /// Runs `then` once all that the server has said so far has been heard.
    pub fn catch_up(&mut self, wait: Wait, then: impl FnOnce(&mut Self) + 'static) {
        self.call_quietly(wait, requests::ping(), |session, _| then(session));
    }
}
