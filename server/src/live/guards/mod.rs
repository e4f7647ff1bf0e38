//! Enforces the limits on rates and on open connections.
//!
//! A class shares one address, so each allowance of an address has a much smaller one for a single
//! connection beside it, and guessing is charged only when the guess is wrong.

mod connections;
mod rate;

pub use connections::Permit;

use crate::model::PlayerId;
use crate::settings::Config;
use connections::Connections;
use protocol::{phrase, wire::Refusal};
use rate::{Allowance, Rate, retry_in};
use std::net::{IpAddr, Ipv6Addr};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use tokio::time::Instant;

const MINUTE: Duration = Duration::from_mins(1);
const TEN_MINUTES: Duration = Duration::from_mins(10);
const HOUR: Duration = Duration::from_hours(1);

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConnectionId(u64);

impl ConnectionId {
    pub fn fresh() -> Self {
        static LAST: AtomicU64 = AtomicU64::new(0);
        Self(LAST.fetch_add(1, Ordering::Relaxed))
    }
}

/// Whose allowances a request uses before anyone has signed in.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub source: Source,
    pub connection: ConnectionId,
}

macro_rules! guards {
    ($limits:ident; $($(#[$doc:meta])* $name:ident: $key:ty = $allowance:expr, $wording:expr;)+) => {
        pub struct Guards {
            pub connections: Connections,
            $($(#[$doc])* pub $name: Rate<$key>,)+
        }

        impl Guards {
            pub fn new(config: &Config) -> Self {
                let ($limits, are_on) = (&config.limits, !config.no_rate_limit);
                Self {
                    connections: Connections::new(config),
                    $($name: Rate::new(are_on.then(|| $allowance), $wording),)+
                }
            }

            pub fn forget_old(&self) {
                $(self.$name.forget_old();)+
            }
        }
    };
}

guards! { limits;
    requests: Source = Allowance::per_second(limits.requests_per_address),
        |seconds| phrase!(too_many_requests, seconds = seconds);
    requests_by_connection: ConnectionId = Allowance::per_second(limits.requests_per_second),
        |seconds| phrase!(too_many_requests, seconds = seconds);
    pages: PlayerId = Allowance::per_second(limits.pages_per_player),
        |seconds| phrase!(too_many_requests, seconds = seconds);
    strangers_pages: Source = Allowance::per_second(limits.pages_per_address),
        |seconds| phrase!(too_many_requests, seconds = seconds);
    registrations: Source = Allowance::per(HOUR, limits.registrations_per_hour),
        |seconds| phrase!(too_many_registrations, seconds = seconds);
    registrations_by_connection: ConnectionId = Allowance::per(HOUR, limits.registrations_per_connection),
        |seconds| phrase!(too_many_registrations, seconds = seconds);
    join_codes: Source = Allowance::per(HOUR, limits.join_codes_per_hour),
        |seconds| phrase!(too_many_join_codes, seconds = seconds);
    passwords: Source = Allowance::per(HOUR, limits.passwords_per_hour),
        |seconds| phrase!(too_many_passwords, seconds = seconds);
    /// By the password's hash, so that a new password starts afresh, and by address, so that a
    /// stranger's guesses do not lock the owner out.
    password_attempts: (String, Source) = Allowance::per(TEN_MINUTES, limits.password_attempts),
        |seconds| phrase!(too_many_passwords, seconds = seconds);
    guesses: ConnectionId = Allowance::per(TEN_MINUTES, limits.guesses_per_connection),
        |seconds| phrase!(too_many_guesses, seconds = seconds);
    logins: PlayerId = Allowance::per(MINUTE, limits.logins_per_minute),
        |seconds| phrase!(too_many_passwords, seconds = seconds);
    new_rooms: PlayerId = Allowance::per(HOUR, limits.rooms_per_hour),
        |seconds| phrase!(too_many_new_rooms, seconds = seconds);
    new_tournaments: PlayerId = Allowance::per(HOUR, limits.tournaments_per_hour),
        |seconds| phrase!(too_many_new_tournaments, seconds = seconds);
    /// By who challenges whom.
    challenges: (PlayerId, PlayerId) = Allowance::per(TEN_MINUTES, limits.unaccepted_challenges),
        |seconds| phrase!(too_many_challenges, seconds = seconds);
    chat: PlayerId = Allowance::per(MINUTE, limits.chat_lines_per_minute),
        |seconds| phrase!(too_much_chat, seconds = seconds);
}

/// The rate of one WebSocket's messages.
pub struct Pace {
    messages: Instant,
    refusals: Instant,
}

pub enum TooFast {
    Refuse(Refusal),
    /// The sender pays no heed to refusals.
    Flood,
}

impl Pace {
    pub fn new() -> Self {
        Self { messages: Instant::now(), refusals: Instant::now() }
    }

    pub fn check(&mut self, config: &Config) -> Result<(), TooFast> {
        if config.no_rate_limit {
            return Ok(());
        }
        let Err(wait) = Allowance::per_second(config.limits.messages_per_second).take(&mut self.messages)
        else {
            return Ok(());
        };
        Allowance::per(MINUTE, config.limits.flood_messages)
            .take(&mut self.refusals)
            .map_err(|_| TooFast::Flood)?;
        Err(TooFast::Refuse(retry_in(wait, |seconds| phrase!(too_many_messages, seconds = seconds))))
    }
}
