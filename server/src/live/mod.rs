//! What every subject may use while the server runs: the connections' queues, topics to follow,
//! the guards on rates, the queue of searches and background tasks.

pub mod guards;
pub mod link;
mod tasks;
pub mod thinker;
pub mod topics;

pub use tasks::{Tasks, aside, server_fault};
