//! One connection: frames in, frames out, and the heartbeat that notices a dead link.

use super::websocket::WebSocket;
use crate::live::guards::{Pace, Permit, TooFast};
use crate::live::link::{Link, Outgoing};
use crate::wire::Client;
use protocol::phrase;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, ready};
use std::time::Duration;
use tokio::time::{Instant, Sleep, sleep, timeout};
use tungstenite::protocol::frame::{CloseFrame, coding::CloseCode};
use tungstenite::{Error, Message, Utf8Bytes, error::ProtocolError};

/// The silence allowed is split into this many beats, with a ping after each silent one.
const BEATS: u32 = 4;
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);
/// Frames that are ready together share a write, up to this much.
const SHARED_WRITE_BYTES: usize = 4096;

/// Why a connection ends.
enum End {
    /// Nothing more can be said on it.
    Gone,
    Close(CloseCode, &'static str),
}

impl From<Error> for End {
    fn from(error: Error) -> Self {
        match error {
            Error::Utf8(_) => Self::Close(CloseCode::Invalid, "text that is not UTF-8"),
            Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => Self::Gone,
            Error::Protocol(_) => Self::Close(CloseCode::Protocol, ""),
            Error::Capacity(_) => Self::Close(CloseCode::Size, "message too large"),
            _ => Self::Gone,
        }
    }
}

struct Socket {
    websocket: WebSocket,
    period: Duration,
    silent_beats: u32,
    /// When the oldest ping that has had no answer was sent.
    pinged: Option<Instant>,
    pace: Pace,
}

impl Socket {
    /// Waits for a request that is within the limits, and deals with any other frame.
    fn poll_request(
        &mut self,
        mut beat: Pin<&mut Sleep>,
        client: &mut Client,
        context: &mut Context<'_>,
    ) -> Poll<Result<Utf8Bytes, End>> {
        loop {
            let frame = ready!(self.poll_frame(beat.as_mut(), &client.link, context))?;
            match (self.pace.check(&client.hub.config), frame) {
                (Err(TooFast::Flood), _) => {
                    return Poll::Ready(Err(End::Close(CloseCode::Policy, "too many messages")));
                }
                (Err(TooFast::Refuse(refusal)), Message::Text(text)) => client.refuse_unread(&text, refusal),
                (Ok(()), Message::Text(text)) => return Poll::Ready(Ok(text)),
                (_, Message::Binary(_)) => client.refuse_unread("", phrase!(text_frames_only).into()),
                (_, Message::Pong(_)) => {
                    _ = self.pinged.take().inspect(|at| client.link.note_lag(at.elapsed()))
                }
                (_, Message::Close(_)) => return Poll::Ready(Err(End::Close(CloseCode::Normal, ""))),
                (_, Message::Ping(_) | Message::Frame(_)) => {}
            }
        }
    }

    /// Sends what is queued, then waits for a frame. Nothing is read until all is sent, so a client
    /// that does not read cannot make the server work, and soon counts as silent.
    fn poll_frame(
        &mut self,
        mut beat: Pin<&mut Sleep>,
        link: &Link,
        context: &mut Context<'_>,
    ) -> Poll<Result<Message, End>> {
        while beat.as_mut().poll(context).is_ready() {
            beat.as_mut().reset(Instant::now() + self.period);
            if self.silent_beats > 0 {
                link.probe();
            }
            self.silent_beats += 1;
            if self.silent_beats >= BEATS {
                return Poll::Ready(Err(End::Gone));
            }
        }
        match self.poll_send(link, context) {
            Poll::Ready(sent) => sent?,
            Poll::Pending if link.is_dropped(context.waker()) => return Poll::Ready(Err(End::Gone)),
            Poll::Pending => return Poll::Pending,
        }
        let frame = ready!(self.websocket.poll_message(context))?;
        self.silent_beats = 0;
        link.note_alive();
        link.note_busy();
        Poll::Ready(Ok(frame))
    }

    fn poll_send(&mut self, link: &Link, context: &mut Context<'_>) -> Poll<Result<(), End>> {
        loop {
            ready!(self.websocket.poll_flush(context)).map_err(|_| End::Gone)?;
            while self.websocket.queued_bytes() < SHARED_WRITE_BYTES {
                match link.poll_outgoing(context) {
                    Poll::Ready(Outgoing::Frame(frame)) => self.websocket.queue_text(frame.json()),
                    Poll::Ready(Outgoing::Ping) => {
                        self.pinged.get_or_insert_with(Instant::now);
                        self.websocket.queue_ping();
                    }
                    Poll::Ready(Outgoing::End) => return Poll::Ready(Err(End::Close(CloseCode::Away, ""))),
                    Poll::Pending => return self.websocket.poll_flush(context).map_err(|_| End::Gone),
                }
            }
        }
    }
}

/// Serves one connection to its end. `permit` holds its place until then.
// An `async fn` would keep its arguments twice, for as long as the connection lasts.
pub fn serve(websocket: WebSocket, mut client: Client, permit: Permit) -> impl Future<Output = ()> {
    let period = client.hub.config.limits.silence_seconds.seconds() / BEATS;
    let mut socket = Socket { websocket, period, silent_beats: 0, pinged: None, pace: Pace::new() };
    async move {
        let mut beat = pin!(sleep(socket.period));
        let end = loop {
            let handling =
                match poll_fn(|context| socket.poll_request(beat.as_mut(), &mut client, context)).await {
                    Ok(text) => client.handle(&text),
                    Err(end) => break end,
                };
            handling.await;
        };
        Box::pin(client.leave()).await;
        if let End::Close(code, reason) = end {
            let farewell = socket.websocket.close(CloseFrame { code, reason: reason.into() });
            let _ = Box::pin(timeout(TIME_TO_CLOSE, farewell)).await;
        }
        drop(permit);
    }
}
