//! The WebSocket protocol over a stream.
//!
//! tungstenite is driven directly. Its adapter for tokio keeps two more wakers and a write buffer for each
//! connection, and a busy server pays a cache miss for each of them at every move.

use super::Stream;
use std::io::{self, ErrorKind, Read, Write};
use std::task::{Context, Poll, ready};
use std::{future::poll_fn, pin::Pin};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tungstenite::protocol::frame::coding::{Control, Data, OpCode};
use tungstenite::protocol::frame::{CloseFrame, FrameHeader};
use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};
use tungstenite::{Error, Message};

/// tungstenite zeroes its whole read buffer at every read, and a move is about 70 bytes.
const READ_BUFFER_BYTES: usize = 128;
const LONGEST_HEADER_BYTES: usize = 10;

pub struct WebSocket {
    protocol: WebSocketContext,
    stream: Stream,
    /// It has no memory while it is empty.
    unsent: Vec<u8>,
    is_flushed: bool,
    /// Whether the last read found no whole message.
    is_drained: bool,
}

impl WebSocket {
    /// `unread` came behind the request that opened it.
    pub fn new(stream: Stream, unread: Vec<u8>, largest_message: usize) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_message_size(Some(largest_message))
            .max_frame_size(Some(largest_message));
        let protocol = WebSocketContext::from_partially_read(unread, Role::Server, Some(config));
        Self { protocol, stream, unsent: Vec::new(), is_flushed: true, is_drained: false }
    }

    /// The next message. The answer to a ping is queued.
    pub fn poll_message(&mut self, context: &mut Context<'_>) -> Poll<Result<Message, Error>> {
        // A connection that woke only to send leaves its read buffer alone.
        if let (true, Stream::Left(tcp)) = (self.is_drained, &self.stream) {
            ready!(tcp.poll_read_ready(context))?;
        }
        let mut ends = Ends { stream: Some((&mut self.stream, context)), unsent: &mut self.unsent };
        let message = self.protocol.read(&mut ends);
        self.is_drained = matches!(&message, Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock);
        if let Ok(Message::Ping(_)) = message {
            self.protocol.flush(&mut ends)?;
        }
        if self.is_drained { Poll::Pending } else { Poll::Ready(message) }
    }

    pub fn queue_text(&mut self, text: &[u8]) {
        self.queue(OpCode::Data(Data::Text), text);
    }

    pub fn queue_ping(&mut self) {
        self.queue(OpCode::Control(Control::Ping), &[]);
    }

    fn queue(&mut self, opcode: OpCode, payload: &[u8]) {
        self.unsent.reserve(LONGEST_HEADER_BYTES + payload.len());
        let header = FrameHeader { opcode, ..FrameHeader::default() };
        header.format(payload.len() as u64, &mut self.unsent).expect("a Vec takes any write");
        self.unsent.extend_from_slice(payload);
    }

    pub fn queued_bytes(&self) -> usize {
        self.unsent.len()
    }

    /// Sends all that is queued.
    pub fn poll_flush(&mut self, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        while !self.unsent.is_empty() {
            match ready!(Pin::new(&mut self.stream).poll_write(context, &self.unsent))? {
                0 => return Poll::Ready(Err(ErrorKind::WriteZero.into())),
                all if all == self.unsent.len() => self.unsent = Vec::new(),
                part => drop(self.unsent.drain(..part)),
            }
            self.is_flushed = false;
        }
        if !self.is_flushed {
            ready!(Pin::new(&mut self.stream).poll_flush(context))?;
            self.is_flushed = true;
        }
        Poll::Ready(Ok(()))
    }

    /// Sends what is queued and then `farewell`, or else the answer to the other end's own.
    pub async fn close(&mut self, farewell: CloseFrame) -> io::Result<()> {
        // When both ends have said farewell, tungstenite reports that as an error.
        let _ = self.protocol.close(&mut Ends { stream: None, unsent: &mut self.unsent }, Some(farewell));
        poll_fn(|context| self.poll_flush(context)).await
    }
}

/// What tungstenite reads from and writes to.
struct Ends<'a, 'b> {
    stream: Option<(&'a mut Stream, &'a mut Context<'b>)>,
    unsent: &'a mut Vec<u8>,
}

impl Read for Ends<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut buffer = ReadBuf::new(buffer);
        let (stream, context) = self.stream.as_mut().ok_or(ErrorKind::WouldBlock)?;
        match Pin::new(stream).poll_read(context, &mut buffer) {
            Poll::Ready(outcome) => outcome.map(|()| buffer.filled().len()),
            Poll::Pending => Err(ErrorKind::WouldBlock.into()),
        }
    }
}

impl Write for Ends<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unsent.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
