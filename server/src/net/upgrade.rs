//! Turns an HTTP request into a WebSocket, handing over its place among the open connections.

use super::{Net, Stream, arrival::Arrival, gate::Peer, socket};
use crate::hub::Hub;
use crate::live::guards::{ConnectionId, Permit};
use crate::web::Visit;
use axum::body::Body;
use axum::http::header::{CONNECTION, SEC_WEBSOCKET_VERSION};
use axum::http::{Request, StatusCode};
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use hyper_util::rt::TokioIo;
use parking_lot::Mutex;
use protocol::{fingerprint::ENDORSEMENT_HEADER, wire::Refusal};
use std::{net::IpAddr, sync::Arc};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::{Error, ProtocolError};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

/// tungstenite zeroes its whole read buffer at every read, and a request is about 70 bytes.
const READ_BUFFER_BYTES: usize = 256;
/// Frames that are ready together share a write, up to this much.
const WRITE_BUFFER_BYTES: usize = 4096;

/// Whether a TCP connection is within the limits. Its permit leaves with the WebSocket.
pub struct Admission {
    permit: Result<Mutex<Option<Permit>>, Refusal>,
    pub connection: ConnectionId,
    /// Whether it came to the port that only the data folder's own programs know.
    pub is_own: bool,
}

impl Admission {
    pub fn new(hub: &Hub, ip: IpAddr, is_own: bool) -> Self {
        let connections = &hub.guards.connections;
        let permit = if is_own {
            connections.admit_own()
        } else if hub.config.trusted_proxy == Some(ip) {
            // Behind the proxy, the source is known only once a request names it.
            connections.admit()
        } else {
            connections.admit().and_then(|permit| connections.attribute(permit, ip.into()))
        };
        Self {
            permit: permit.map(|permit| Mutex::new(Some(permit))),
            connection: ConnectionId::fresh(),
            is_own,
        }
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.permit.as_ref().err().cloned()
    }

    fn take(&self) -> Option<Permit> {
        self.permit.as_ref().ok()?.lock().take()
    }
}

pub fn upgrade(
    net: &Arc<Net>,
    peer: Peer,
    admission: &Admission,
    visit: &Visit,
    request: Request<Incoming>,
) -> Response {
    let hub = &net.hub;
    let (mut response, permit) =
        match create_response_with_body(&request, Body::empty).map(|ok| (ok, admission.take())) {
            Ok((response, Some(permit))) => (response, permit),
            Err(Error::Protocol(ProtocolError::MissingSecWebSocketVersionHeader)) => {
                return (StatusCode::UPGRADE_REQUIRED, [(SEC_WEBSOCKET_VERSION, "13")]).into_response();
            }
            _ => {
                return (StatusCode::BAD_REQUEST, "This address takes only WebSocket connections.\n")
                    .into_response();
            }
        };
    let permit = if admission.is_own {
        Ok(permit)
    } else {
        hub.guards.connections.attribute(permit, visit.caller.source)
    };
    let permit = match permit {
        Ok(permit) => permit,
        Err(refusal) => {
            return ([(CONNECTION, "close")], visit.refuse(refusal)).into_response();
        }
    };
    if hub.host.shares_computers() {
        response.headers_mut().insert(protocol::wire::SHARED_COMPUTERS, 1.into());
    }
    if let Some(endorsement) = &net.tls.endorsement {
        response.headers_mut().insert(ENDORSEMENT_HEADER, endorsement.clone());
    }
    let arrival = Arrival::new(hub, visit, peer.is_guest, request.uri(), request.headers());
    let (net, upgraded) = (net.clone(), hyper::upgrade::on(request));
    hub.tasks.spawn(async move {
        // Taking the stream back from hyper frees its 8 KiB of buffers.
        let Ok(Ok(parts)) = upgraded.await.map(|upgraded| upgraded.downcast::<TokioIo<Stream>>()) else {
            return;
        };
        let largest = Some(net.hub.config.limits.message_bytes.count());
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(WRITE_BUFFER_BYTES)
            .max_message_size(largest)
            .max_frame_size(largest);
        let (stream, unread) = (parts.io.into_inner(), parts.read_buf.to_vec());
        let websocket =
            WebSocketStream::from_partially_read(stream, unread, Role::Server, Some(config)).await;
        let client = Box::pin(arrival.into_client(&net.hub)).await;
        net.connections.spawn(socket::serve(websocket, client, permit));
    });
    response
}
