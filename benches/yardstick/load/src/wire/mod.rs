//! Minimal WebSocket and HTTP clients for loopback, lean enough not to be the bottleneck.

mod endpoint;
mod socket;

pub use endpoint::Endpoint;
pub use socket::{BINARY, Socket, TEXT};

use tokio::net::TcpStream;

type Stream = tokio_util::either::Either<TcpStream, Box<tokio_rustls::client::TlsStream<TcpStream>>>;
