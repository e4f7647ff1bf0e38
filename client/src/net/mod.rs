//! Reaching a server, knowing that it is the right one, and staying connected to it.

mod address;
mod connection;
mod dialer;
mod link;
pub mod nearby;
mod trust;
mod tunnel;
mod ways;

pub use address::Address;
pub use connection::Connection;
pub use dialer::{Destination, Dialer, Host, Local};
pub use link::{Event, Requests, keep_connected};
pub use trust::Trust;
pub use tunnel::hang_up;
