//! A connection made of plain requests, for a page whose WebSocket cannot open.
//!
//! A `POST` to `/poll` opens one, and is answered with its name. With that name in a header, a `POST`
//! with a body sends one request, and one without waits for whatever the server has to say. A page
//! treats any failure as a lost link and opens another, so nothing is ever sent twice.

use super::{Net, arrival::Arrival};
use crate::live::guards::{Pace, Permit, TooFast};
use crate::live::link::{Frame, Link, Outgoing};
use crate::{model::token, web::Visit};
use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{Method, StatusCode, request::Parts};
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use parking_lot::Mutex;
use std::{collections::HashMap, future::poll_fn, sync::Arc, time::Duration};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout};

const NAME: &str = "replicado-link";
/// A page that sends faster than its requests are handled is made to wait.
const QUEUED_REQUESTS: usize = 8;

#[derive(Default)]
pub struct Polls(Mutex<HashMap<String, Arc<Poll>>>);

struct Poll {
    link: Arc<Link>,
    /// The page's requests. An empty one only shows that it is still there.
    heard: mpsc::Sender<String>,
    /// When the last wait was answered. The next one comes a round trip later.
    answered: Mutex<Option<Instant>>,
}

/// Short of the time that an old HTTP connection is given to finish, and that proxies wait.
fn longest_wait(net: &Net) -> Duration {
    net.hub.config.limits.handshake_seconds.seconds().mul_f64(0.8)
}

fn json(text: impl IntoResponse) -> Response {
    ([(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-store")], text).into_response()
}

pub async fn respond(net: &Arc<Net>, visit: &Visit, head: &Parts, body: &Bytes) -> Response {
    if head.method != Method::POST {
        return StatusCode::METHOD_NOT_ALLOWED.into_response();
    }
    let Some(name) = head.headers.get(NAME) else { return open(net, visit, head).await };
    let Some(poll) = name.to_str().ok().and_then(|name| net.polls.0.lock().get(name).cloned()) else {
        return StatusCode::GONE.into_response();
    };
    let Ok(text) = str::from_utf8(body) else { return StatusCode::BAD_REQUEST.into_response() };
    let answer = match poll.heard.send(text.to_owned()).await {
        Ok(()) if text.is_empty() => poll.wait(longest_wait(net)).await,
        sent => sent.ok().map(|()| Vec::new()),
    };
    answer
        .map_or_else(|| StatusCode::GONE.into_response(), |frames| json([&b"["[..], &frames, b"]"].concat()))
}

async fn open(net: &Arc<Net>, visit: &Visit, head: &Parts) -> Response {
    let connections = &net.hub.guards.connections;
    let permit = match connections.admit().and_then(|it| connections.attribute(it, visit.caller.source)) {
        Ok(permit) => permit,
        Err(refusal) => return visit.refuse(refusal),
    };
    let arrival = Arrival::new(&net.hub, visit, true, &head.uri, &head.headers);
    let (named, name) = oneshot::channel();
    // In a task, since this future is dropped if the page hangs up, and a client must always leave.
    net.connections.spawn(serve(net.clone(), arrival, named, permit));
    name.await.map_or_else(|_| StatusCode::GONE.into_response(), |name| json(format!("\"{name}\"")))
}

/// Serves one connection to its end. `_permit` holds its place until then.
async fn serve(net: Arc<Net>, arrival: Arrival, named: oneshot::Sender<String>, _permit: Permit) {
    let mut client = arrival.into_client(&net.hub).await;
    let ((heard, mut requests), name) = (mpsc::channel(QUEUED_REQUESTS), token::fresh().0);
    let poll = Poll { link: client.link.clone(), heard, answered: Mutex::default() };
    net.polls.0.lock().insert(name.clone(), Arc::new(poll));
    let _ = named.send(name.clone());

    let mut pace = Pace::new();
    loop {
        let next = tokio::select! {
            next = timeout(2 * longest_wait(&net), requests.recv()) => next.ok().flatten(),
            () = net.hub.tasks.stopped() => None,
        };
        let Some(text) = next else { break };
        client.link.note_alive();
        match pace.check(&net.hub.config) {
            Err(TooFast::Flood) => break,
            _ if text.is_empty() => {}
            Err(TooFast::Refuse(refusal)) => client.refuse_unread(&text, refusal),
            Ok(()) => client.handle(&text).await,
        }
    }
    net.polls.0.lock().remove(&name);
    client.leave().await;
}

impl Poll {
    /// The frames that are ready within `patience`, between commas, or `None` if the link has ended.
    async fn wait(&self, patience: Duration) -> Option<Vec<u8>> {
        self.answered.lock().take().inspect(|answered| self.link.note_lag(answered.elapsed()));
        let next = || poll_fn(|context| self.link.poll_outgoing(context));
        let (mut ready, mut frames) = (timeout(patience, next()).await.ok(), Vec::new());
        while let Some(outgoing) = ready {
            match outgoing {
                Outgoing::Frame(frame) => frames.push(frame),
                // An answer of any kind measures the link.
                Outgoing::Ping => {}
                Outgoing::End if frames.is_empty() => return None,
                Outgoing::End => break,
            }
            ready = next().now_or_never();
        }
        *self.answered.lock() = Some(Instant::now());
        Some(frames.iter().map(Frame::json).collect::<Vec<_>>().join(&b','))
    }
}
