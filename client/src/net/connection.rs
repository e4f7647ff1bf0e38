//! One WebSocket to a server whose identity has been checked.

use super::{Address, Trust, trust};
use futures_util::{SinkExt, StreamExt, future::select_ok};
use protocol::wire::{Envelope, Reply, Request};
use protocol::words::{Language, Phrase};
use protocol::{fingerprint::OWN_KEY_NAME, phrase, text::harmless};
use rustls::pki_types::ServerName;
use serde_json::Value;
use std::{io, time::Duration};
use tokio::net::{TcpStream, lookup_host};
use tokio::time::timeout;
use tokio_rustls::client::TlsStream;
use tokio_tungstenite::tungstenite::{Bytes, Error, Message, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tokio_util::either::Either;

const TIME_TO_CONNECT: Duration = Duration::from_secs(10);
/// A link this quiet is pinged, and given up after as long again.
const QUIET: Duration = Duration::from_secs(15);
const READ_BUFFER_BYTES: usize = 4096;

pub struct Connection {
    socket: WebSocketStream<Either<TcpStream, TlsStream<TcpStream>>>,
    pub trust: Trust,
    /// Whether the host has said that players share computers.
    pub is_shared: bool,
    endpoint: String,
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

/// What a connection is opened with.
pub(super) struct Call<'a> {
    pub address: &'a Address,
    /// How this host was trusted before.
    pub known: Option<Trust>,
    /// Asks for the server's own key rather than for its public certificate.
    pub is_local: bool,
    pub language: Language,
}

impl Connection {
    pub(super) async fn open(call: Call<'_>) -> Result<Self, Failure> {
        let timed_out = phrase!(connect_timed_out, address = call.address.endpoint());
        timeout(TIME_TO_CONNECT, Self::open_in_time(call)).await.map_err(|_| timed_out)?
    }

    async fn open_in_time(Call { address, known, is_local, language }: Call<'_>) -> Result<Self, Failure> {
        let endpoint = address.endpoint();
        let stream = reach(&endpoint).await?;
        let (stream, trust) = if address.is_encrypted() {
            let name = if is_local { OWN_KEY_NAME } else { address.host().trim_matches(['[', ']']) };
            let name =
                ServerName::try_from(name.to_owned()).map_err(|_| phrase!(bad_address, text = name))?;
            let stream = trust::handshake(name.clone(), stream).await;
            let stream = stream.map_err(|_| phrase!(not_replicado, address = endpoint))?;
            let trust = Trust::of_chain(address, known, &name, &stream);
            (Either::Right(stream), trust)
        } else {
            (Either::Left(stream), Trust::plain(address, known))
        };
        let trust = trust.map_err(Failure::Untrusted)?;
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let upgraded = client_async_with_config(address.socket_url(language), stream, Some(config)).await;
        let (socket, response) = upgraded.map_err(|error| turned_away(&error, &endpoint))?;
        let is_shared = response.headers().contains_key(protocol::wire::SHARED_COMPUTERS);
        Ok(Self {
            socket,
            trust,
            is_shared,
            endpoint,
            deadline: tokio::time::Instant::now() + QUIET,
            is_pinged: false,
        })
    }

    fn lost(&self) -> Phrase {
        phrase!(link_lost, address = self.endpoint)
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

/// Tries all of a name's addresses at once, so that a dead IPv6 route costs nothing.
async fn reach(endpoint: &str) -> Result<TcpStream, Phrase> {
    let found = lookup_host(endpoint).await.into_iter().flatten();
    let attempts: Vec<_> = found.map(|address| Box::pin(TcpStream::connect(address))).collect();
    if attempts.is_empty() {
        return Err(phrase!(unknown_host, address = endpoint));
    }
    let connected =
        select_ok(attempts).await.and_then(|(stream, _)| stream.set_nodelay(true).map(|()| stream));
    connected.map_err(|error| match error.kind() {
        io::ErrorKind::ConnectionRefused => phrase!(nobody_listens, address = endpoint),
        _ => phrase!(unreachable, address = endpoint),
    })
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
