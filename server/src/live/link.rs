//! A connection as the rest of the server sees it: who it is, and a bounded queue of what to tell it.

use crate::model::PlayerId;
use crate::model::token::TokenHash;
use crate::settings::monitor;
use parking_lot::Mutex;
use protocol::room_code::RoomCode;
use protocol::wire::{Envelope, Reply};
use serde::Serialize;
use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicU64, Ordering};
use std::task::{Context, Poll, Waker};
use std::{sync::Arc, time::Duration};

/// A reply as JSON, written once however many hear it.
#[derive(Clone)]
pub struct Frame(Arc<[u8]>);

impl Frame {
    pub fn of(reply: &impl Serialize) -> Self {
        let mut json = Vec::with_capacity(512);
        serde_json::to_writer(&mut json, reply).expect("replies are plain data");
        Self(json.into())
    }

    fn answering(reply: &Reply, id: Option<i64>) -> Self {
        if id.is_some() { Self::of(&Envelope { id, message: reply }) } else { Self::of(reply) }
    }

    pub fn json(&self) -> &[u8] {
        &self.0
    }
}

pub type LinkId = u64;

/// In this order, so that what every move touches shares few cache lines.
#[repr(C)]
pub struct Link {
    pub id: LinkId,
    /// Whether it came from anything but a terminal on the server's own data folder.
    pub is_guest: bool,
    /// Set when the server was away and the other end may have given up, until it is heard again.
    is_in_doubt: AtomicBool,
    /// The round trip of its last ping.
    lag_millis: AtomicU16,
    outbox: Mutex<Outbox>,
    account: Mutex<Option<Account>>,
    /// The rooms that it watches, oldest first.
    pub watching: Mutex<Vec<RoomCode>>,
}

/// Who a connection is signed in as.
#[derive(Clone, Copy)]
pub struct Account {
    pub player: PlayerId,
    pub token: TokenHash,
}

struct Outbox {
    frames: VecDeque<Frame>,
    /// How many more bytes may be queued.
    room_left: usize,
    state: State,
    owes_ping: bool,
    reader: Waker,
    /// Whether `reader` is to be woken at the next change.
    is_awaited: bool,
}

impl Outbox {
    fn wake_at_next_change(&mut self, reader: &Waker) {
        self.reader.clone_from(reader);
        self.is_awaited = true;
    }
}

/// What a connection is to send next.
pub enum Outgoing {
    Frame(Frame),
    Ping,
    End,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    /// What is queued is still to be sent.
    Closing,
    /// The reader fell behind, and catches up by connecting again.
    Dropped,
}

impl Link {
    pub fn account(&self) -> Option<Account> {
        *self.account.lock()
    }

    pub fn player_id(&self) -> Option<PlayerId> {
        self.account().map(|account| account.player)
    }

    pub fn replace_account(&self, account: Option<Account>) -> Option<Account> {
        std::mem::replace(&mut self.account.lock(), account)
    }

    pub fn renew_token(&self, token: TokenHash) {
        self.account.lock().iter_mut().for_each(|account| account.token = token);
    }

    /// Queues a frame without ever waiting, so that a slow reader slows nobody else.
    pub fn send(&self, frame: Frame) {
        self.change_outbox(|outbox| match outbox.room_left.checked_sub(frame.0.len()) {
            Some(room_left) => {
                outbox.room_left = room_left;
                outbox.frames.push_back(frame);
            }
            None => {
                outbox.frames = VecDeque::new();
                outbox.state = State::Dropped;
            }
        });
    }

    /// Queues a frame that the reader can do without, unless that would leave less than `spare` bytes.
    pub fn send_if_spare(&self, frame: Frame, spare: usize) {
        if self.outbox.lock().room_left >= frame.0.len() + spare {
            self.send(frame);
        }
    }

    /// Has a ping sent ahead of whatever is queued, to measure the link.
    pub fn probe(&self) {
        self.change_outbox(|outbox| outbox.owes_ping = true);
    }

    pub fn lag(&self) -> Duration {
        Duration::from_millis(self.lag_millis.load(Ordering::Relaxed).into())
    }

    pub fn note_lag(&self, round_trip: Duration) {
        self.lag_millis.store(round_trip.as_millis().try_into().unwrap_or(u16::MAX), Ordering::Relaxed);
    }

    /// Stops counting on the link until it shows that it is alive.
    pub fn doubt(&self) {
        self.is_in_doubt.store(true, Ordering::Relaxed);
        self.probe();
    }

    pub fn is_in_doubt(&self) -> bool {
        self.is_in_doubt.load(Ordering::Relaxed)
    }

    pub fn note_alive(&self) {
        self.is_in_doubt.store(false, Ordering::Relaxed);
    }

    /// Ends the connection once what is queued has been sent.
    pub fn close(&self) {
        self.change_outbox(|outbox| outbox.state = State::Closing);
    }

    fn change_outbox(&self, change: impl FnOnce(&mut Outbox)) {
        let mut outbox = self.outbox.lock();
        if outbox.state == State::Open {
            change(&mut outbox);
            if std::mem::take(&mut outbox.is_awaited) {
                outbox.reader.wake_by_ref();
            }
        }
    }

    /// The reader is busy, and will look at the queue when it is done. So its own reply wakes nobody.
    pub fn note_busy(&self) {
        self.outbox.lock().is_awaited = false;
    }

    /// Whether the reader fell behind. If not, `waker` is woken at the next change.
    pub fn is_dropped(&self, waker: &Waker) -> bool {
        let mut outbox = self.outbox.lock();
        outbox.wake_at_next_change(waker);
        outbox.state == State::Dropped
    }

    pub fn poll_outgoing(&self, context: &Context<'_>) -> Poll<Outgoing> {
        let mut outbox = self.outbox.lock();
        if std::mem::take(&mut outbox.owes_ping) {
            return Poll::Ready(Outgoing::Ping);
        }
        match outbox.frames.pop_front() {
            Some(frame) => {
                outbox.room_left += frame.0.len();
                Poll::Ready(Outgoing::Frame(frame))
            }
            None if outbox.state == State::Open => {
                outbox.wake_at_next_change(context.waker());
                Poll::Pending
            }
            None => Poll::Ready(Outgoing::End),
        }
    }
}

/// The sender of a request, who is owed one direct reply.
#[derive(Clone, Copy)]
pub struct Asker<'a> {
    pub link: &'a Arc<Link>,
    pub id: Option<i64>,
}

impl Asker<'_> {
    pub fn reply(self, reply: &Reply) {
        self.link.send(Frame::answering(reply, self.id));
    }

    /// Replies with a broadcast that was already written as `frame`.
    pub fn reply_with_copy(self, reply: &Reply, frame: Frame) {
        if self.id.is_some() { self.reply(reply) } else { self.link.send(frame) }
    }
}

/// Every open connection.
#[derive(Default)]
pub struct Links {
    open: Mutex<HashMap<LinkId, Arc<Link>>>,
    last_id: AtomicU64,
}

impl Links {
    pub fn open(&self, is_guest: bool, backlog_bytes: usize) -> Arc<Link> {
        let outbox = Outbox {
            frames: VecDeque::new(),
            room_left: backlog_bytes,
            state: State::Open,
            owes_ping: false,
            reader: Waker::noop().clone(),
            is_awaited: false,
        };
        let id = self.last_id.fetch_add(1, Ordering::Relaxed);
        let link = Arc::new(Link {
            id,
            is_guest,
            lag_millis: 0.into(),
            is_in_doubt: false.into(),
            account: Mutex::default(),
            watching: Mutex::default(),
            outbox: Mutex::new(outbox),
        });
        self.open.lock().insert(id, link.clone());
        metrics::gauge!(monitor::CONNECTIONS).increment(1);
        link
    }

    pub fn forget(&self, link: &Link) {
        link.close();
        self.open.lock().remove(&link.id);
        metrics::gauge!(monitor::CONNECTIONS).decrement(1);
    }

    pub fn close_all(&self) {
        let farewell = Frame::of(&Reply::Closing);
        for link in self.open.lock().values() {
            link.send(farewell.clone());
            link.close();
        }
    }
}
