//! Accepts TCP connections.

use super::{Net, Stream, gate::Gate};
use crate::settings::Listen;
use protocol::{DEFAULT_PORT, phrase, words::Phrase};
use socket2::{Domain, Socket, Type};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::{io, sync::Arc, time::Duration};
use tokio::{net::TcpListener, time::sleep};

/// Enough for everyone to come back at once after a restart. The system may allow fewer.
const BACKLOG: i32 = 65_535;

/// Starts accepting connections and returns the address bound.
pub fn listen(net: &Arc<Net>, listen: Listen) -> Result<SocketAddr, Phrase> {
    let own = SocketAddr::from((Ipv4Addr::LOCALHOST, 0));
    match listen {
        Listen::At(address) => start(net, address, bind(address), false),
        Listen::ThisMachine => start(net, own, bind(own), true),
        Listen::Everywhere => listen_everywhere(net, DEFAULT_PORT),
    }
}

pub(super) fn listen_everywhere(net: &Arc<Net>, port: u16) -> Result<SocketAddr, Phrase> {
    let everywhere = SocketAddr::from((Ipv4Addr::UNSPECIFIED, port));
    let bound = match bind((Ipv6Addr::UNSPECIFIED, port).into()) {
        // A machine without IPv6 cannot bind the address that takes both.
        Err(error) if error.kind() != io::ErrorKind::AddrInUse => bind(everywhere),
        bound => bound,
    };
    start(net, everywhere, bound, false)
}

fn start(
    net: &Arc<Net>,
    wanted: SocketAddr,
    bound: io::Result<(TcpListener, SocketAddr)>,
    is_own: bool,
) -> Result<SocketAddr, Phrase> {
    let (listener, address) = bound.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => phrase!(port_busy, port = wanted.port()),
        io::ErrorKind::PermissionDenied => phrase!(port_forbidden, port = wanted.port()),
        _ => phrase!(cannot_listen, address = wanted, cause = error),
    })?;
    net.hub.tasks.spawn(accept(net.clone(), listener, is_own));
    Ok(address)
}

fn bind(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // On Windows this option would let another program take over the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    let listener = TcpListener::from_std(socket.into())?;
    listener.local_addr().map(|address| (listener, address))
}

async fn accept(net: Arc<Net>, listener: TcpListener, is_own: bool) {
    let gate = Gate::new(&net, is_own);
    loop {
        match listener.accept().await {
            Ok((stream, from)) => {
                if let Some(entrant) = gate.admit(from.ip().to_canonical()) {
                    net.hub.tasks.spawn(
                        entrant.serve(async { stream.set_nodelay(true).map(|()| Stream::Left(stream)) }),
                    );
                }
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                // Most likely out of files, which only time can mend.
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_secs(1)).await;
            }
        }
    }
}
