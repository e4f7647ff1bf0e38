//! What both ends agree on: each game's rules and notation, the wire messages and the words.
//!
//! Nothing here reads a socket, a file or a clock.

pub mod analysis;
pub mod dados;
pub mod exercise;
pub mod fingerprint;
pub mod game;
pub mod lessons;
pub mod player;
pub mod puzzles;
pub mod record;
pub mod replicado;
pub mod review;
pub mod room_code;
pub mod sacaito;
pub mod table;
pub mod text;
pub mod ticket;
pub mod tournament;
pub mod wire;
pub mod words;

/// The port that a server listens on unless told otherwise.
pub const DEFAULT_PORT: u16 = 7375;
/// The service that hosts announce by mDNS, and the TXT field that holds their fingerprint.
pub const NEARBY_SERVICE: &str = "_replicado._tcp.local.";
pub const NEARBY_KEY: &str = "key";
