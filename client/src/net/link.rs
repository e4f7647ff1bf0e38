//! A connection that comes back by itself, for as long as it takes.

use super::connection::Failure;
use super::{Connection, Dialer, Local, Trust};
use backon::{BackoffBuilder, ExponentialBuilder};
use protocol::wire::{Envelope, Reply, Request};
use protocol::words::Phrase;
use std::time::{Duration, Instant};
use tokio::sync::mpsc;

const FIRST_RETRY: Duration = Duration::from_millis(50);
const SLOWEST_RETRY: Duration = Duration::from_secs(2);

/// The way to send on one connection. What it holds when that is lost is never sent on the next.
pub type Requests = mpsc::UnboundedSender<Envelope<Request>>;

#[derive(Debug)]
pub enum Event {
    Up(Requests, Option<Local>),
    Heard(Envelope<Reply>),
    /// Lost, or still not back.
    Down(Phrase),
    /// Another server answers at that address, so no more is tried.
    Broken(Phrase),
}

/// Tells `report` all that happens on a link, starting with `first` if it is open already.
pub async fn keep_connected<F: Future<Output = ()>>(
    dialer: Dialer,
    trust: Trust,
    mut first: Option<(Connection, Option<Local>)>,
    report: impl Fn(Event) -> F,
) {
    let backoff = ExponentialBuilder::new().with_min_delay(FIRST_RETRY).with_max_delay(SLOWEST_RETRY);
    let backoff = backoff.with_jitter().without_max_times();
    let mut delays = backoff.build();
    loop {
        let opened = match first.take() {
            Some(first) => Ok(first),
            None => dialer.redial(trust).await,
        };
        let (why, least) = match opened {
            Ok((connection, local)) => {
                let since = Instant::now();
                let why = carry(connection, local, &report).await;
                // A server that accepts and drops at once is not tried at full speed.
                if since.elapsed() > SLOWEST_RETRY {
                    delays = backoff.build();
                }
                (why, Duration::ZERO)
            }
            Err(Failure::Passing(why, least)) => (why, least),
            Err(Failure::Untrusted(why)) => return report(Event::Broken(why)).await,
        };
        report(Event::Down(why)).await;
        tokio::time::sleep(delays.next().unwrap_or(SLOWEST_RETRY).max(least)).await;
    }
}

/// Passes messages both ways until the connection is lost.
async fn carry<F: Future<Output = ()>>(
    mut connection: Connection,
    local: Option<Local>,
    report: &impl Fn(Event) -> F,
) -> Phrase {
    let (requests, mut outbox) = mpsc::unbounded_channel();
    report(Event::Up(requests, local)).await;
    loop {
        let passed = tokio::select! {
            Some(request) = outbox.recv() => connection.send(&request).await,
            reply = connection.next() => match reply {
                Ok(reply) => {
                    report(Event::Heard(reply)).await;
                    Ok(())
                }
                Err(why) => Err(why),
            },
        };
        if let Err(why) = passed {
            return why;
        }
    }
}
