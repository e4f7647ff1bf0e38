//! Requests that await their reply. They outlive a lost link, and are sent again if that is safe.

use super::links::{LinkId, MAIN};
use super::{Effect, Note, Output, Session, Tone};
use protocol::phrase;
use protocol::wire::{Code, Envelope, Refusal, Reply, Request};
use std::time::{Duration, Instant};

type Then = Box<dyn FnOnce(&mut Session, Result<Reply, Refusal>)>;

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

impl Calls {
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

    /// Moves the call just made ahead of the others.
    pub fn put_last_first(&mut self) {
        let last = self.waiting.pop();
        self.waiting.splice(..0, last);
    }

    pub fn forget(&mut self, is_stale: impl Fn(LinkId, &Request) -> bool) {
        self.waiting.retain(|call| !is_stale(call.link, &call.request));
    }
}

/// Whether a request that may have been carried out can be sent again.
fn is_repeatable(request: &Request) -> bool {
    !matches!(
        request,
        Request::Create(_)
            | Request::Seek { .. }
            | Request::Retry { .. }
            | Request::Chat { .. }
            | Request::Password { .. }
    )
}

impl Session {
    pub(super) fn try_call(
        &mut self,
        link: LinkId,
        wait: Wait,
        request: Request,
        then: impl FnOnce(&mut Self, Result<Reply, Refusal>) + 'static,
    ) {
        self.calls.last_id += 1;
        self.calls.waiting.push(Call {
            id: self.calls.last_id,
            link,
            request,
            wait,
            is_sent: false,
            then: Box::new(then),
        });
    }

    /// A request of the player's whose reply leads somewhere. A refusal is shown instead.
    pub(super) fn call(&mut self, request: Request, then: impl FnOnce(&mut Self, Reply) + 'static) {
        self.try_call(MAIN, Wait::Everyone, request, |session, reply| match reply {
            Ok(reply) => then(session, reply),
            Err(refusal) => session.refused(&refusal),
        });
    }

    /// A request whose reply is heard like any broadcast. A refusal is shown.
    pub(super) fn send(&mut self, link: LinkId, request: Request) {
        self.try_call(link, Wait::Scripts, request, |session, reply| {
            if let Err(refusal) = reply {
                session.refused(&refusal);
            }
        });
    }

    /// Runs `then` once all that the server has said so far has been heard.
    pub(super) fn catch_up(&mut self, wait: Wait, then: impl FnOnce(&mut Self) + 'static) {
        self.try_call(MAIN, wait, Request::Ping, |session, _| then(session));
    }

    pub(super) fn refused(&mut self, refusal: &Refusal) {
        self.show(Output::Note(Note { tone: Tone::Problem, text: refusal.say(self.settings.language) }));
    }

    pub(super) fn send_calls(&mut self) {
        self.calls.paused_until.take_if(|until| *until <= self.now);
        let is_ready = |call: &&mut Call| {
            !call.is_sent && self.calls.paused_until.is_none() && self.links.is_up(call.link)
        };
        for call in self.calls.waiting.iter_mut().filter(is_ready) {
            call.is_sent = true;
            self.effects
                .push(Effect::Send(call.link, Envelope { id: Some(call.id), message: call.request.clone() }));
        }
    }

    pub(super) fn finish_call(&mut self, id: i64, reply: Reply) {
        let Some(index) = self.calls.waiting.iter().position(|call| call.id == id) else { return };
        let is_resuming = matches!(self.calls.waiting[index].request, Request::Resume { .. });
        match reply {
            Reply::Error(refusal)
                if refusal.asks_to_slow_down() || is_resuming && refusal.code == Code::Unavailable =>
            {
                self.calls.waiting[index].is_sent = false;
                self.calls.pause(self.now);
            }
            Reply::Error(refusal) => (self.calls.waiting.remove(index).then)(self, Err(refusal)),
            reply => (self.calls.waiting.remove(index).then)(self, Ok(reply)),
        }
    }

    /// Nobody knows whether the calls in flight on a lost link were carried out.
    pub(super) fn doubt_calls(&mut self, link: LinkId) {
        let is_unsafe = |call: &mut Call| {
            call.link == link && std::mem::take(&mut call.is_sent) && !is_repeatable(&call.request)
        };
        for call in self.calls.waiting.extract_if(.., is_unsafe).collect::<Vec<_>>() {
            (call.then)(self, Err(Code::Unavailable.because(phrase!("request_in_doubt"))));
        }
    }
}
