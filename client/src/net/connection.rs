//! One WebSocket to a server whose identity has been checked.

use super::{Address, Trust, trust};
use futures_util::{SinkExt, StreamExt};
use protocol::fingerprint::{ENDORSEMENT_HEADER, Fingerprint};
use protocol::wire::{Envelope, Reply, Request};
use protocol::words::{Language, Phrase};
use protocol::{phrase, text::harmless};
use serde_json::Value;
use std::time::Duration;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::{Bytes, Error, Message, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// A link this quiet is pinged, and given up after as long again.
const QUIET: Duration = Duration::from_secs(15);
const READ_BUFFER_BYTES: usize = 4096;

pub(super) trait Duplex: AsyncRead + AsyncWrite + Unpin + Send + Sync {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send + Sync> Duplex for T {}

pub struct Connection {
    socket: WebSocketStream<Box<dyn Duplex>>,
    pub trust: Trust,
    /// Whether the host has said that players share computers.
    pub is_shared: bool,
    /// The server's own key, if that signs for the verified site.
    pub endorser: Option<Fingerprint>,
    /// Where the server was found.
    pub address: Address,
    /// When to ping next or, if [`Self::is_pinged`], to give up.
    deadline: tokio::time::Instant,
    is_pinged: bool,
}

/// Why there is no connection.
#[derive(Debug)]
pub enum Failure {
    /// It may work later, but not before this long.
    Passing(Phrase, Duration),
    /// The server is not the one meant.
    Untrusted(Phrase),
}

impl From<Phrase> for Failure {
    fn from(why: Phrase) -> Self {
        Self::Passing(why, Duration::ZERO)
    }
}

impl From<Failure> for Phrase {
    fn from(failure: Failure) -> Self {
        let (Failure::Passing(why, _) | Failure::Untrusted(why)) = failure;
        why
    }
}

impl Connection {
    /// Opens the WebSocket on a stream to the server that is trusted as `trust`.
    pub(super) async fn over(
        stream: Box<dyn Duplex>,
        trust: Trust,
        address: &Address,
        language: Language,
    ) -> Result<Self, Failure> {
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let upgraded = client_async_with_config(address.socket_url(language), stream, Some(config)).await;
        let (socket, response) = upgraded.map_err(|error| turned_away(&error, &address.endpoint()))?;
        let endorsement = response.headers().get(ENDORSEMENT_HEADER).filter(|_| trust == Trust::Verified);
        Ok(Self {
            socket,
            trust,
            endorser: endorsement.and_then(|header| trust::endorser(header.to_str().ok()?, address)),
            address: address.clone(),
            is_shared: response.headers().contains_key(protocol::wire::SHARED_COMPUTERS),
            deadline: tokio::time::Instant::now() + QUIET,
            is_pinged: false,
        })
    }

    fn lost(&self) -> Phrase {
        phrase!(link_lost, address = self.address.endpoint())
    }

    async fn send_frame(&mut self, frame: Message) -> Result<(), Phrase> {
        timeout(QUIET, self.socket.send(frame)).await.ok().and_then(Result::ok).ok_or_else(|| self.lost())
    }

    pub(super) async fn send(&mut self, request: &Envelope<Request>) -> Result<(), Phrase> {
        self.send_frame(serde_json::to_string(request).expect("requests are plain data").into()).await
    }

    /// The next message, or the loss of the link. Cancelling it loses nothing.
    pub(super) async fn next(&mut self) -> Result<Envelope<Reply>, Phrase> {
        loop {
            match tokio::time::timeout_at(self.deadline, self.socket.next()).await {
                Ok(Some(Ok(frame))) => {
                    (self.deadline, self.is_pinged) = (tokio::time::Instant::now() + QUIET, false);
                    if let Some(reply) = frame.to_text().ok().filter(|_| frame.is_text()).and_then(read_reply)
                    {
                        return Ok(reply);
                    }
                }
                Err(_) if !self.is_pinged => {
                    (self.deadline, self.is_pinged) = (tokio::time::Instant::now() + QUIET, true);
                    self.send_frame(Message::Ping(Bytes::new())).await?;
                }
                _ => return Err(self.lost()),
            }
        }
    }

    /// Sends a request and waits for its reply. A refusal is an error.
    pub async fn ask(&mut self, request: Request) -> Result<Reply, Phrase> {
        let request = Envelope { id: Some(0), message: request };
        self.send(&request).await?;
        loop {
            match self.next().await? {
                Envelope { id: None, .. } => {}
                Envelope { message: Reply::Error(refusal), .. } if refusal.asks_to_slow_down() => {
                    tokio::time::sleep(Duration::from_secs(1)).await;
                    self.send(&request).await?;
                }
                Envelope { message: Reply::Error(refusal), .. } => {
                    return Err(phrase!(quoted, text = refusal.message));
                }
                Envelope { message, .. } => return Ok(message),
            }
        }
    }
}

fn turned_away(error: &Error, endpoint: &str) -> Failure {
    let Error::Http(response) = error else { return phrase!(not_replicado, address = endpoint).into() };
    match response.body().as_deref().and_then(|body| read_reply(str::from_utf8(body).ok()?)) {
        Some(Envelope { message: Reply::Error(refusal), .. }) => {
            let wait = Duration::from_secs(refusal.retry_after.unwrap_or_default());
            Failure::Passing(phrase!(turned_away, address = endpoint, cause = refusal.message), wait)
        }
        _ if response.status().is_redirection() => phrase!(needs_tls, address = endpoint).into(),
        _ => phrase!(not_replicado, address = endpoint).into(),
    }
}

/// Everything that a server says comes through here, so none of it can act on the terminal.
fn read_reply(json: &str) -> Option<Envelope<Reply>> {
    fn disarmed(value: Value) -> Value {
        match value {
            Value::String(text) => harmless(&text).into(),
            Value::Array(items) => items.into_iter().map(disarmed).collect(),
            Value::Object(fields) => {
                fields.into_iter().map(|(name, value)| (harmless(&name), disarmed(value))).collect()
            }
            other => other,
        }
    }
    let value = disarmed(serde_json::from_str(json).ok()?);
    // A reply that this version cannot read still ends the wait for it.
    let unknown = Envelope { id: value.get("id").and_then(Value::as_i64), message: Reply::Unknown };
    Some(serde_json::from_value(value).unwrap_or(unknown))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_from_a_server_become_plain_text() {
        let json = r#"{"type":"chat","room":"K7QFXM","alias":"a\u001b[2J","text":"\u009b31m\r\nhi"}"#;
        let Reply::Chat { alias, text, .. } = read_reply(json).unwrap().message else { panic!() };
        assert_eq!([alias, text], ["a\u{fffd}[2J", "\u{fffd}31m\u{fffd}\u{fffd}hi"]);
    }
}
