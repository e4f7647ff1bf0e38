//! Every limit and deadline of the server. `docs/limits.md` lists them for hosts.

use protocol::{game::OptionSpec, phrase, text::excerpt, wire::Page, words::Phrase};
use std::{num::NonZeroU32, ops::Range, time::Duration};

const DEFAULT_ROWS: i64 = 100;
const OFFSET: OptionSpec = OptionSpec { name: "offset", range: 0..=i32::MAX as i64, default: None };

macro_rules! limits {
    ($($(#[$doc:meta])+ $name:ident = $default:literal,)+) => {
        /// The limits in force. A host changes one with `--limit NAME=VALUE`.
        #[derive(Clone, Debug)]
        pub struct Limits { $($(#[$doc])+ pub(crate) $name: Limit,)+ }

        impl Default for Limits {
            fn default() -> Self {
                Self { $($name: Limit(const { NonZeroU32::new($default).expect("limits are positive") }),)+ }
            }
        }

        impl Limits {
            /// The name and default of each limit.
            pub const DEFAULTS: &[(&str, u32)] = &[$((stringify!($name), $default)),+];

            fn named(&mut self, name: &str) -> Option<&mut Limit> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)+
                    _ => None,
                }
            }
        }
    };
}

limits! {
    /// A larger message closes its connection.
    message_bytes = 16_384,
    /// For each connection, with bursts of four seconds' worth.
    messages_per_second = 100,
    /// Messages refused for their rate, within a minute, that close a connection.
    flood_messages = 2_000,
    /// A reader with more than this waiting for it is dropped.
    backlog_bytes = 4_194_304,
    /// The head of an HTTP request. Less than 8,192 counts as that.
    header_bytes = 16_384,
    /// HTTP requests on one connection, with bursts of four seconds' worth, as the next three have.
    requests_per_second = 100,
    /// HTTP requests from one address, each second.
    requests_per_address = 2_000,
    /// Pages for one player, each second.
    pages_per_player = 100,
    /// Pages for all those with no account at one address, each second.
    pages_per_address = 200,
    /// Open sockets in all.
    connections = 50_000,
    /// Open sockets from one IPv4 address or IPv6 /64.
    connections_per_address = 2_000,
    /// Sockets past those limits for the programs that have the data folder.
    own_connections = 16,
    /// Sockets past a limit that are being told so.
    refused_connections = 256,
    /// Accounts made from one address.
    registrations_per_hour = 500,
    /// Accounts made on one connection, in an hour.
    registrations_per_connection = 100,
    /// Wrong join codes from one address.
    join_codes_per_hour = 1_000,
    /// Failed logins from one address.
    passwords_per_hour = 1_000,
    /// Wrong guesses at one password from one address, in ten minutes.
    password_attempts = 30,
    /// Wrong passwords and join codes on one connection, in ten minutes.
    guesses_per_connection = 10,
    /// Correct logins and password changes of one player.
    logins_per_minute = 60,
    /// One player's games under way; and as many waiting rooms, and as many rooms of bots.
    rooms_per_player = 50,
    /// One player's waiting rooms that anyone may join from the list.
    listed_rooms_per_player = 10,
    /// Rooms created by one player.
    rooms_per_hour = 1_000,
    /// Challenges that wait for one player's answer.
    pending_challenges = 20,
    /// Those of them that come from one other player.
    pending_challenges_each = 5,
    /// Challenges from one player to another that are not accepted, in ten minutes.
    unaccepted_challenges = 10,
    /// Unfinished tournaments organised by one player.
    tournaments_per_player = 10,
    /// Tournaments organised by one player.
    tournaments_per_hour = 30,
    /// Entrants of one tournament.
    tournament_players = 500,
    /// A tournament in which nothing happens for this long is closed.
    idle_tournament_seconds = 604_800,
    /// The rows of one class list.
    class_pupils = 2_000,
    /// Rooms watched by one connection.
    watched_rooms = 100,
    /// Players muted by one player.
    muted_players = 200,
    /// The length of a chat line.
    chat_characters = 300,
    /// For each player.
    chat_lines_per_minute = 20,
    /// The lines that a room keeps for its players.
    kept_chat_lines = 100,
    /// The largest `limit` of a list.
    page_rows = 1_000,
    /// The least time between two updates of a list to those who follow it.
    topic_millis = 1_000,
    /// Bot moves, hints and review steps waiting for a thread.
    queued_searches = 4_096,
    /// Hints and reviews that one connection may be waiting for.
    searches_per_connection = 4,
    /// Hints, and steps of reviews, that one player may have queued.
    searches_per_player = 8,
    /// To finish TLS, again to send the head of an HTTP request, and again its body.
    handshake_seconds = 10,
    /// A connection that stays HTTP is asked to close after this long.
    http_seconds = 60,
    /// A connection that answers no ping for this long is dropped.
    silence_seconds = 40,
    /// A player still counts as here this long after their web page closes, since the next may be loading.
    page_change_millis = 5_000,
    /// With nobody connected for this long, a waiting room expires and a started one leaves memory.
    idle_room_seconds = 600,
    /// How long a challenge or a link waits, if its game is slow or untimed.
    challenge_seconds = 604_800,
    /// How long chat is kept after its room has ended.
    kept_chat_seconds = 604_800,
    /// How long the link that signs another device in is valid.
    pass_seconds = 300,
    /// How long a room that was called off is kept.
    called_off_seconds = 604_800,
    /// How long a player must be away before the others may claim.
    away_seconds = 60,
    /// How long a move of an untimed game for two must also have been due.
    adjourned_seconds = 1_209_600,
    /// The time for a first move, for every five minutes on the clock. The game is then called off.
    first_move_seconds = 60,
    /// The most of a link's delay that is forgiven in one move.
    lag_millis = 1_000,
    /// How long clocks wait for players after a restart or another outage.
    clock_grace_seconds = 120,
    /// How long a mistake that was missed again waits before it is set once more.
    mistake_return_seconds = 600,
    /// The least that a bot takes over a move, so that people can follow it.
    bot_pace_millis = 700,
}

impl Limits {
    /// Applies `NAME=VALUE`. Fails on an unknown name or a value below 1.
    pub fn set(&mut self, setting: &str) -> Result<(), Phrase> {
        let names: Vec<_> = Self::DEFAULTS.iter().map(|(name, _)| *name).collect();
        let refusal = || phrase!(bad_limit, text = excerpt(setting), names = names.join(", "));
        let (name, value) = setting.split_once('=').ok_or_else(refusal)?;
        *self.named(name.trim()).ok_or_else(refusal)? = Limit(value.trim().parse().map_err(|_| refusal())?);
        Ok(())
    }

    /// The rows that `page` asks for. Fails with the range allowed.
    pub(crate) fn rows(&self, page: Page) -> Result<Range<usize>, Phrase> {
        let most = i64::from(self.page_rows.0.get());
        let limit = OptionSpec { name: "limit", range: 1..=most, default: None }
            .check(page.limit.unwrap_or(DEFAULT_ROWS.min(most)))?;
        let offset = OFFSET.check(page.offset.unwrap_or(0))? as usize;
        Ok(offset..offset.saturating_add(limit as usize))
    }
}

/// One limit. Its name says which of these readings applies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limit(pub NonZeroU32);

impl Limit {
    pub fn count(self) -> usize {
        self.0.get() as usize
    }

    pub fn seconds(self) -> Duration {
        Duration::from_secs(self.0.get().into())
    }

    pub fn millis(self) -> Duration {
        Duration::from_millis(self.0.get().into())
    }
}
