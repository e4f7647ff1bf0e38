//! Turns an HTTP request into a WebSocket, handing over its place among the open connections.

use super::{Net, Stream, arrival::Arrival, gate::Peer, socket, websocket::WebSocket};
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
use tungstenite::error::{Error, ProtocolError};
use tungstenite::handshake::server::create_response_with_body;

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
        let largest = net.hub.config.limits.message_bytes.count();
        let websocket = WebSocket::new(parts.io.into_inner(), parts.read_buf.to_vec(), largest);
        let client = Box::pin(arrival.into_client(&net.hub)).await;
        net.connections.spawn(socket::serve(websocket, client, permit));
    });
    response
}
