//! One WebSocket: frames in, frames out, and the heartbeat that notices a dead link.

use super::Stream;
use crate::live::guards::{Pace, Permit, TooFast};
use crate::live::link::{Link, Outgoing};
use crate::wire::Client;
use futures_util::{SinkExt, StreamExt};
use protocol::phrase;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, ready};
use std::time::Duration;
use tokio::time::{Instant, Sleep, sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::{CloseFrame, coding::CloseCode};
use tokio_tungstenite::tungstenite::{Bytes, Error, Message, error::ProtocolError};

/// The silence allowed is split into this many beats, with a ping after each silent one.
const BEATS: u32 = 4;
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);

/// Why a connection ends.
enum End {
    /// Nothing more can be said on it.
    Gone,
    Close(CloseCode, &'static str),
}

struct Socket {
    stream: WebSocketStream<Stream>,
    period: Duration,
    silent_beats: u32,
    /// When the oldest ping that has had no answer was sent.
    pinged: Option<Instant>,
    is_flushed: bool,
}

impl Socket {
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
        let frame = ready!(self.stream.poll_next_unpin(context));
        self.silent_beats = 0;
        link.note_alive();
        link.note_busy();
        Poll::Ready(match frame {
            Some(Ok(frame)) => {
                self.pinged.take_if(|_| frame.is_pong()).inspect(|pinged| link.note_lag(pinged.elapsed()));
                Ok(frame)
            }
            Some(Err(Error::Utf8(_))) => Err(End::Close(CloseCode::Invalid, "text that is not UTF-8")),
            Some(Err(Error::Protocol(ProtocolError::ResetWithoutClosingHandshake))) => Err(End::Gone),
            Some(Err(Error::Protocol(_))) => Err(End::Close(CloseCode::Protocol, "")),
            Some(Err(Error::Capacity(_))) => Err(End::Close(CloseCode::Size, "message too large")),
            Some(Err(_)) | None => Err(End::Gone),
        })
    }

    fn poll_send(&mut self, link: &Link, context: &mut Context<'_>) -> Poll<Result<(), End>> {
        loop {
            ready!(self.stream.poll_ready_unpin(context)).map_err(|_| End::Gone)?;
            let message = match link.poll_outgoing(context) {
                Poll::Ready(Outgoing::Frame(frame)) => Message::Text(frame.0),
                Poll::Ready(Outgoing::Ping) => {
                    self.pinged.get_or_insert_with(Instant::now);
                    Message::Ping(Bytes::new())
                }
                Poll::Ready(Outgoing::End) => return Poll::Ready(Err(End::Close(CloseCode::Away, ""))),
                Poll::Pending => break,
            };
            self.stream.start_send_unpin(message).map_err(|_| End::Gone)?;
            self.is_flushed = false;
        }
        if !self.is_flushed {
            ready!(self.stream.poll_flush_unpin(context)).map_err(|_| End::Gone)?;
            self.is_flushed = true;
        }
        Poll::Ready(Ok(()))
    }
}

/// Serves one connection to its end. `permit` holds its place until then.
// An `async fn` would keep its arguments twice, for as long as the connection lasts.
pub fn serve(
    stream: WebSocketStream<Stream>,
    mut client: Client,
    permit: Permit,
) -> impl Future<Output = ()> {
    let period = client.hub.config.limits.silence_seconds.seconds() / BEATS;
    let mut pace = Pace::new();
    let mut socket = Socket { stream, period, silent_beats: 0, pinged: None, is_flushed: true };
    async move {
        let mut beat = pin!(sleep(period));
        let end = loop {
            let frame = match poll_fn(|context| socket.poll_frame(beat.as_mut(), &client.link, context)).await
            {
                Ok(frame) => frame,
                Err(end) => break end,
            };
            match (pace.check(&client.hub.config), frame) {
                (Err(TooFast::Flood), _) => break End::Close(CloseCode::Policy, "too many messages"),
                (Err(TooFast::Refuse(refusal)), Message::Text(text)) => client.refuse_unread(&text, refusal),
                (Ok(()), Message::Text(text)) => Box::pin(client.handle(&text)).await,
                (_, Message::Binary(_)) => client.refuse_unread("", phrase!(text_frames_only).into()),
                // tungstenite has queued the answer to a ping; it leaves before the next read.
                _ => socket.is_flushed = false,
            }
        };
        Box::pin(client.leave()).await;
        if let End::Close(code, reason) = end {
            let farewell = socket.stream.close(Some(CloseFrame { code, reason: reason.into() }));
            let _ = Box::pin(timeout(TIME_TO_CLOSE, farewell)).await;
        }
        drop(permit);
    }
}
