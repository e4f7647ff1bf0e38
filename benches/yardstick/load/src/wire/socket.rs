//! One connection: an HTTP exchange, or WebSocket frames.

use super::Stream;
use anyhow::{Result, bail, ensure};
use std::{io::Write, ops::Range};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

pub const TEXT: u8 = 1;
pub const BINARY: u8 = 2;
const CLOSE: u8 = 8;
const PING: u8 = 9;
const PONG: u8 = 10;
const FINAL: u8 = 0x80;
const MASKED: u8 = 0x80;
const MASK: [u8; 4] = [0x5a, 0xc3, 0x17, 0x9e];

pub struct Socket {
    stream: Stream,
    inbox: Vec<u8>,
    taken: usize,
    outbox: Vec<u8>,
}

impl Socket {
    pub(super) fn new(stream: Stream) -> Self {
        Self { stream, inbox: Vec::with_capacity(2048), taken: 0, outbox: Vec::new() }
    }

    /// Consumes `count` bytes. Their range in the inbox is valid until the next call.
    async fn take(&mut self, count: usize) -> Result<Range<usize>> {
        while self.inbox.len() - self.taken < count {
            self.inbox.drain(..std::mem::take(&mut self.taken));
            ensure!(self.stream.read_buf(&mut self.inbox).await? > 0, "the server hung up");
        }
        self.taken += count;
        Ok(self.taken - count..self.taken)
    }

    async fn take_array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let bytes = self.take(N).await?;
        Ok(self.inbox[bytes].try_into()?)
    }

    /// Sends an HTTP request and returns the head of the response.
    pub(super) async fn request(&mut self, request: &str, status: &str) -> Result<String> {
        self.stream.write_all(request.as_bytes()).await?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            let [byte] = self.take_array().await?;
            head.push(byte.into());
        }
        ensure!(head.split(' ').nth(1) == Some(status), "{request}\nwas answered with\n{head}");
        Ok(head)
    }

    pub(super) async fn body(&mut self, length: usize) -> Result<&[u8]> {
        let body = self.take(length).await?;
        Ok(&self.inbox[body])
    }

    /// Sends as one frame whatever `fill` appends.
    async fn send_with(&mut self, opcode: u8, fill: impl FnOnce(&mut Vec<u8>)) -> Result<()> {
        self.outbox.clear();
        self.outbox.extend([FINAL | opcode, MASKED]);
        self.outbox.extend(MASK);
        fill(&mut self.outbox);
        let payload = &mut self.outbox[6..];
        payload.iter_mut().enumerate().for_each(|(at, byte)| *byte ^= MASK[at % 4]);
        match u16::try_from(payload.len())? {
            short @ ..126 => self.outbox[1] |= short as u8,
            long => {
                self.outbox[1] |= 126;
                self.outbox.splice(2..2, long.to_be_bytes());
            }
        }
        Ok(self.stream.write_all(&self.outbox).await?)
    }

    pub async fn send(&mut self, opcode: u8, payload: &[u8]) -> Result<()> {
        self.send_with(opcode, |frame| frame.extend(payload)).await
    }

    pub async fn send_text(&mut self, text: std::fmt::Arguments<'_>) -> Result<()> {
        self.send_with(TEXT, |frame| frame.write_fmt(text).expect("a Vec takes any write")).await
    }

    async fn frame(&mut self) -> Result<(u8, Range<usize>)> {
        let [first, length] = self.take_array().await?;
        ensure!(first & FINAL != 0 && length < 127, "fragmented, masked or huge frame");
        let length = match length {
            126 => u16::from_be_bytes(self.take_array().await?),
            short => short.into(),
        };
        Ok((first & !FINAL, self.take(length.into()).await?))
    }

    /// The next message. Heartbeats, WebSocket's and Engine.IO's, are answered on the way.
    pub async fn receive(&mut self) -> Result<&[u8]> {
        loop {
            let (opcode, payload) = self.frame().await?;
            match (opcode, &self.inbox[payload.clone()]) {
                (TEXT, b"2") => self.send(TEXT, b"3").await?,
                (TEXT | BINARY, _) => return Ok(&self.inbox[payload]),
                (PING, echo) => {
                    let echo = echo.to_vec();
                    self.send(PONG, &echo).await?;
                }
                (_, other) => bail!("frame with opcode {opcode}: {}", other.escape_ascii()),
            }
        }
    }

    pub async fn close(mut self) -> Result<()> {
        self.send(CLOSE, &1000_u16.to_be_bytes()).await?;
        while self.frame().await?.0 != CLOSE {}
        Ok(())
    }
}
