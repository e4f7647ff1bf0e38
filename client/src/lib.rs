//! The terminal client.

mod signal;

pub use signal::stop_signal;
