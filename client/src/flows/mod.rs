//! What takes several questions or requests, and belongs to no page. Each flow reads in the order that
//! it happens.

pub mod connection;
pub mod following;
pub mod keyboard;
pub mod new_game;
pub mod organising;
pub mod passwords;
mod plan;
pub mod registering;
pub mod retrying;
pub mod returning;
pub mod rooms;
pub mod servers;
pub mod signing_in;
mod sitters;

/// What to go on with once a flow is done.
type Then = Box<dyn FnOnce(&mut crate::session::Session)>;
