//! Enforces the limits on rates and on open connections.

use crate::{Config, limits::Limit, players::PlayerId};
use governor::clock::{Clock, DefaultClock};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, NotUntil, Quota, RateLimiter};
use parking_lot::Mutex;
use protocol::wire::{Code, Refusal};
use protocol::{phrase, words::Phrase};
use std::collections::hash_map::{Entry, HashMap};
use std::net::{IpAddr, Ipv6Addr};
use std::{hash::Hash, num::NonZeroU32, sync::Arc, time::Duration};

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(4).expect("not zero");
/// Nobody knows when a connection will close; this is only advice.
const RETRY_WHEN_FULL: Duration = Duration::from_secs(30);
/// Open files kept for the database, and for telling the connections past the limit that they are.
const SPARE_FILES: usize = 320;

/// Raises the limit on open files as far as the system allows, and returns the part left for sockets.
fn sockets_allowed() -> usize {
    let files = rlimit::increase_nofile_limit(u64::MAX).ok().and_then(|files| files.try_into().ok());
    files.map_or(usize::MAX, |files: usize| files - SPARE_FILES.min(files / 2))
}

/// A refusal that says when to try again.
fn retry_in(wait: Duration, why: Phrase) -> Refusal {
    let seconds = wait.as_secs() + u64::from(wait.subsec_nanos() > 0);
    Refusal { retry_after: Some(seconds), ..Code::RateLimited.because(why.with("seconds", &seconds)) }
}

fn too_soon(until: &NotUntil<<DefaultClock as Clock>::Instant>, why: Phrase) -> Refusal {
    retry_in(until.wait_time_from(DefaultClock::default().now()), why)
}

/// `count` in each `period`, all of which may come at once.
fn quota(count: NonZeroU32, period: Duration) -> Quota {
    Quota::with_period(period / count.get()).unwrap_or(Quota::per_second(count)).allow_burst(count)
}

/// Where a connection comes from. One IPv6 customer owns a whole /64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Source(IpAddr);

impl From<IpAddr> for Source {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

/// A rate for each key, or none if rates are lifted.
pub struct Rate<K: Hash + Eq + Clone> {
    limiter: Option<DefaultKeyedRateLimiter<K>>,
    refusal: Phrase,
}

impl<K: Hash + Eq + Clone> Rate<K> {
    fn new(config: &Config, limit: Limit, period: Duration, refusal: Phrase) -> Self {
        Self { limiter: (!config.no_rate_limit).then(|| RateLimiter::keyed(quota(limit.0, period))), refusal }
    }

    pub fn check(&self, key: &K) -> Result<(), Refusal> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        limiter.check_key(key).map_err(|until| too_soon(&until, self.refusal.clone()))
    }

    fn forget_old(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

pub struct Guards {
    pub registrations: Rate<Source>,
    pub passwords: Rate<Source>,
    /// By alias and address, so that a stranger's guesses do not lock the owner out.
    pub password_attempts: Rate<(PlayerId, Source)>,
    pub new_rooms: Rate<PlayerId>,
    pub chat: Rate<PlayerId>,
    open: Arc<Mutex<Open>>,
    most_open: usize,
    most_per_source: usize,
}

#[derive(Default)]
struct Open {
    total: usize,
    by_source: HashMap<Source, usize>,
}

impl Guards {
    pub fn new(config: &Config) -> Self {
        let limits = &config.limits;
        Self {
            registrations: Rate::new(
                config,
                limits.registrations_per_hour,
                HOUR,
                phrase!("too_many_registrations"),
            ),
            passwords: Rate::new(config, limits.passwords_per_hour, HOUR, phrase!("too_many_passwords")),
            password_attempts: Rate::new(
                config,
                limits.password_attempts,
                10 * MINUTE,
                phrase!("too_many_passwords"),
            ),
            new_rooms: Rate::new(config, limits.rooms_per_hour, HOUR, phrase!("too_many_new_rooms")),
            chat: Rate::new(config, limits.chat_lines_per_minute, MINUTE, phrase!("too_much_chat")),
            open: Arc::default(),
            most_open: limits.connections.count().min(sockets_allowed()),
            most_per_source: if config.no_rate_limit {
                usize::MAX
            } else {
                limits.connections_per_address.count()
            },
        }
    }

    /// Counts one more connection, whose source may not be known yet.
    pub fn admit(&self) -> Result<Permit, Refusal> {
        let mut open = self.open.lock();
        if open.total >= self.most_open {
            return Err(retry_in(RETRY_WHEN_FULL, phrase!("server_full")));
        }
        open.total += 1;
        Ok(Permit { open: self.open.clone(), source: None })
    }

    /// Counts `permit` against its source too, unless it already is.
    pub fn attribute(&self, mut permit: Permit, source: Source) -> Result<Permit, Refusal> {
        if permit.source.is_none() {
            let mut open = self.open.lock();
            let count = open.by_source.entry(source).or_default();
            if *count >= self.most_per_source {
                return Err(retry_in(RETRY_WHEN_FULL, phrase!("too_many_connections")));
            }
            *count += 1;
            permit.source = Some(source);
        }
        Ok(permit)
    }

    pub fn forget_old(&self) {
        self.registrations.forget_old();
        self.passwords.forget_old();
        self.password_attempts.forget_old();
        self.new_rooms.forget_old();
        self.chat.forget_old();
    }
}

/// One open connection. Dropping it makes room for another.
pub struct Permit {
    open: Arc<Mutex<Open>>,
    source: Option<Source>,
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut open = self.open.lock();
        open.total -= 1;
        if let Some(Entry::Occupied(mut count)) = self.source.map(|source| open.by_source.entry(source)) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

/// The rate of one connection's messages.
pub struct Pace {
    messages: DefaultDirectRateLimiter,
    refusals: DefaultDirectRateLimiter,
}

pub enum TooFast {
    Refuse(Refusal),
    /// The sender pays no heed to refusals.
    Flood,
}

impl Pace {
    /// `None` if rates are lifted.
    pub fn new(config: &Config) -> Option<Self> {
        let per_second = config.limits.messages_per_second.0;
        let messages = Quota::per_second(per_second).allow_burst(per_second.saturating_mul(BURST_SECONDS));
        let refusals = quota(config.limits.flood_messages.0, MINUTE);
        (!config.no_rate_limit).then(|| Self {
            messages: RateLimiter::direct(messages),
            refusals: RateLimiter::direct(refusals),
        })
    }

    pub fn check(&self) -> Result<(), TooFast> {
        self.messages.check().map_err(|until| match self.refusals.check() {
            Ok(()) => TooFast::Refuse(too_soon(&until, phrase!("too_many_messages"))),
            Err(_) => TooFast::Flood,
        })
    }
}
