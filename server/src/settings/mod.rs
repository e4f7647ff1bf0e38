//! What the host chose, and the names by which the host sees the server: its folder and its metrics.

mod config;
pub mod folder;
pub mod limits;
pub mod monitor;

pub use config::{Acme, Config, Listen};
pub use limits::Limits;
