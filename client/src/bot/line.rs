//! A link that signs in by itself, and sends each request until it is answered.

use super::account::Credentials;
use crate::memory::Arrival;
use crate::net::{Dialer, Event, Requests, keep_connected};
use protocol::wire::{Code, Envelope, Refusal, Reply, Request, Welcome};
use protocol::words::{Language, Phrase};
use std::{collections::BTreeMap, time::Duration};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};
use tokio_util::task::AbortOnDropHandle;

const QUEUED_EVENTS: usize = 256;
const SIGN_IN: i64 = 0;
/// Two quick programs can pass the server's limit on messages, and their clocks run meanwhile.
const AFTER_TOO_FAST: Duration = Duration::from_millis(100);
const AFTER_UNAVAILABLE: Duration = Duration::from_secs(1);

pub enum News {
    SignedIn(Welcome),
    Heard(Reply),
    Refused(Request, Refusal),
    Down(Phrase),
}

pub struct Line {
    _task: AbortOnDropHandle<()>,
    events: mpsc::Receiver<Event>,
    requests: Option<Requests>,
    is_signed_in: bool,
    pub credentials: Credentials,
    language: Language,
    unanswered: BTreeMap<i64, Request>,
    last_id: i64,
    /// Those of them to send again, and when.
    postponed: Vec<(Instant, i64)>,
}

impl Line {
    pub fn open(dialer: Dialer, arrival: Arrival, credentials: Credentials) -> Self {
        let (language, trust, (report, events)) =
            (dialer.language, arrival.connection.trust, mpsc::channel(QUEUED_EVENTS));
        let report = move |event| {
            let report = report.clone();
            async move { drop(report.send(event).await) }
        };
        let task =
            tokio::spawn(keep_connected(dialer, trust, Some((arrival.connection, arrival.local)), report));
        Self {
            _task: AbortOnDropHandle::new(task),
            events,
            requests: None,
            is_signed_in: false,
            credentials,
            language,
            unanswered: BTreeMap::new(),
            last_id: SIGN_IN,
            postponed: Vec::new(),
        }
    }

    pub fn send(&mut self, request: Request) {
        self.last_id += 1;
        self.unanswered.insert(self.last_id, request);
        if self.is_signed_in {
            self.transmit(self.last_id);
        }
    }

    pub fn unanswered(&self) -> impl Iterator<Item = &Request> {
        self.unanswered.values()
    }

    fn transmit(&self, id: i64) {
        let request = if id == SIGN_IN { Some(&self.credentials.request) } else { self.unanswered.get(&id) };
        if let (Some(requests), Some(request)) = (&self.requests, request) {
            // If the link has just been lost, it is sent on the next.
            let _ = requests.send(Envelope { id: Some(id), message: request.clone() });
        }
    }

    /// Fails if the server is no longer trusted, or refuses the account. Cancelling it loses nothing.
    pub async fn next(&mut self) -> Result<News, Phrase> {
        loop {
            let due = self.postponed.last().copied();
            let event = tokio::select! {
                event = self.events.recv() => event.expect("a link reports why it ends"),
                () = sleep_until(due.map_or_else(Instant::now, |(time, _)| time)), if due.is_some() => {
                    self.postponed.pop().into_iter().for_each(|(_, id)| self.transmit(id));
                    continue;
                }
            };
            match event {
                Event::Up(requests, _) => {
                    self.requests = Some(requests);
                    self.transmit(SIGN_IN);
                }
                Event::Heard(reply) => {
                    if let Some(news) = self.hear(reply)? {
                        return Ok(news);
                    }
                }
                Event::Down(why) => {
                    self.postponed.clear();
                    if std::mem::take(&mut self.is_signed_in) {
                        return Ok(News::Down(why));
                    }
                }
                Event::Broken(why) => return Err(why),
            }
        }
    }

    fn hear(&mut self, Envelope { id, message }: Envelope<Reply>) -> Result<Option<News>, Phrase> {
        match (id, message) {
            (Some(id), Reply::Error(refusal)) if let Some(wait) = wait_after(&refusal) => {
                self.postponed.push((Instant::now() + wait, id));
                self.postponed.sort_by(|one, other| other.cmp(one));
            }
            (Some(SIGN_IN), Reply::Error(refusal)) => {
                self.credentials.refused(&refusal, self.language)?;
                self.transmit(SIGN_IN);
            }
            (Some(SIGN_IN), Reply::Welcome(welcome)) => {
                self.credentials.accepted(&welcome)?;
                self.is_signed_in = true;
                self.unanswered.keys().for_each(|&id| self.transmit(id));
                return Ok(Some(News::SignedIn(welcome)));
            }
            // Signing in again tells why.
            (_, Reply::SignedOut { .. }) => {
                self.is_signed_in = false;
                self.transmit(SIGN_IN);
            }
            (id, reply) => {
                return Ok(Some(match (id.and_then(|id| self.unanswered.remove(&id)), reply) {
                    (Some(request), Reply::Error(refusal)) => News::Refused(request, refusal),
                    (_, reply) => News::Heard(reply),
                }));
            }
        }
        Ok(None)
    }
}

/// How long to wait, if the same request may then be taken.
fn wait_after(refusal: &Refusal) -> Option<Duration> {
    let unavailable = (refusal.code == Code::Unavailable).then_some(AFTER_UNAVAILABLE);
    refusal.asks_to_slow_down().then_some(AFTER_TOO_FAST).or(unavailable)
}
