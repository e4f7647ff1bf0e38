//! Values that do no input or output. Time and chance are passed in.

pub mod alphabet;
pub mod class;
pub mod leaderboard;
pub mod room;
pub mod solving;
pub mod standing;
pub mod token;
pub mod tournament;

pub type PlayerId = i64;
