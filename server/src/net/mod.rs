//! From a TCP connection to a request: listening, TLS, who may ask what, and the WebSocket.

pub mod cookies;
mod invitation;
mod listener;
mod site;
mod socket;
mod tls;
mod upgrade;

pub use invitation::invitation;
pub use listener::listen;
pub use site::Visit;
pub use tls::Tls;

/// Boxed, so that a plain connection does not carry the size of a TLS one.
type Stream = tokio_util::either::Either<
    tokio::net::TcpStream,
    Box<tokio_rustls::server::TlsStream<tokio::net::TcpStream>>,
>;
