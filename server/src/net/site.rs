//! What every HTTP request passes before it reaches the WebSocket or a page.

use super::Net;
use super::gate::Peer;
use super::upgrade::{Admission, upgrade};
use crate::hub::Hub;
use crate::live::guards::{Caller, ConnectionId};
use crate::settings::Config;
use crate::web::{Visit, cookies};
use axum::http::header::{ACCEPT_LANGUAGE, CONNECTION, HOST, HeaderName, ORIGIN, RETRY_AFTER};
use axum::http::{HeaderMap, Request, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Router, body::Body};
use hyper::{body::Incoming, service::Service};
use hyper_util::service::TowerToHyperService;
use protocol::wire::{Refusal, Reply};
use std::{net::IpAddr, sync::Arc};
use url::{Host, Url};

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");

fn header<'a>(headers: &'a HeaderMap, name: &HeaderName) -> Option<&'a str> {
    headers.get_all(name).iter().next_back()?.to_str().ok()
}

/// The site that a request was addressed to, by its `Host`.
fn addressed(headers: &HeaderMap, scheme: &str) -> Option<Url> {
    Url::parse(&format!("{scheme}://{}/", header(headers, &HOST)?)).ok()
}

/// Loopback alone proves nothing: a tunnel brings strangers there, with their traffic in the open.
/// A page on another site can make its own name resolve to loopback, but cannot forge `Host`.
fn may_be_plain(config: &Config, peer: Peer, site: &Url) -> bool {
    let is_loopback_host = match site.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(ip)) => ip.is_loopback(),
        Some(Host::Ipv6(ip)) => ip.is_loopback(),
        None => false,
    };
    config.allow_plain || peer.ip.is_loopback() && (is_loopback_host || config.trusted_proxy == Some(peer.ip))
}

impl Visit {
    fn new<B>(
        config: &Config,
        peer: Peer,
        connection: ConnectionId,
        site: &Url,
        request: &Request<B>,
    ) -> Self {
        let (headers, public) = (request.headers(), config.public_url.as_ref());
        let is_proxied = config.trusted_proxy == Some(peer.ip);
        let forwarded = header(headers, &FORWARDED_FOR).filter(|_| is_proxied);
        let forwarded = forwarded.and_then(|list| list.rsplit(',').next()?.trim().parse::<IpAddr>().ok());
        let is_ours = |origin: Url| {
            [Some(site), public].into_iter().flatten().any(|ours| ours.origin() == origin.origin())
        };
        let is_behind_tls = public.is_some_and(|url| url.scheme() == "https") && is_proxied;
        // A proxy may carry many visitors' requests on one connection.
        let connection = if is_proxied { ConnectionId::fresh() } else { connection };

        let query = url::form_urlencoded::parse(request.uri().query().unwrap_or_default().as_bytes());
        let chosen = query.filter(|(name, _)| name == "lang").find_map(|(_, code)| code.parse().ok());
        let remembered = || cookies::read(headers, cookies::LANGUAGE)?.value().parse().ok();
        let accepted =
            || header(headers, &ACCEPT_LANGUAGE)?.split(',').find_map(|locale| locale.parse().ok());
        Self {
            caller: Caller { source: forwarded.unwrap_or(peer.ip).into(), connection },
            is_secure: peer.is_encrypted || is_behind_tls,
            is_same_origin: headers
                .get(ORIGIN)
                .map(|origin| origin.to_str().is_ok_and(|it| it.parse().is_ok_and(is_ours))),
            language: chosen.or_else(remembered).or_else(accepted).unwrap_or_default(),
            origin: site.origin(),
            root: public.map_or("/", Url::path).to_owned(),
        }
    }

    /// `uri` as a path from the site's root. A proxy may or may not have removed the prefix.
    fn within_site<'a>(&self, uri: &'a Uri) -> &'a str {
        let path = uri.path_and_query().map_or("/", |path| path.as_str());
        match path.strip_prefix(self.root.trim_end_matches('/')) {
            Some("") => "/",
            Some(rest) if rest.starts_with('/') => rest,
            _ => path,
        }
    }

    /// A refusal of the connection itself, with the same JSON as on the WebSocket.
    pub fn refuse(&self, refusal: Refusal) -> Response {
        let retry = refusal.retry_after.map(|seconds| [(RETRY_AFTER, seconds)]);
        let error = Reply::Error(Refusal { message: refusal.say(self.language), ..refusal });
        (StatusCode::TOO_MANY_REQUESTS, retry, serde_json::to_string(&error).expect("replies are plain data"))
            .into_response()
    }
}

fn pace(hub: &Hub, caller: Caller, admission: &Admission) -> Result<(), Refusal> {
    // The connection's own allowance first, so that what it is refused costs its address nothing.
    hub.guards.requests_by_connection.take(&caller.connection)?;
    if admission.is_own { Ok(()) } else { hub.guards.requests.take(&caller.source) }
}

pub async fn respond(
    net: &Arc<Net>,
    pages: &Router,
    peer: Peer,
    admission: &Admission,
    request: Request<Incoming>,
) -> Result<Response, !> {
    let (hub, config) = (&net.hub, &net.hub.config);
    let Some(site) = addressed(request.headers(), if peer.is_encrypted { "https" } else { "http" }) else {
        return Ok(StatusCode::BAD_REQUEST.into_response());
    };
    let visit = Visit::new(config, peer, admission.connection, &site, &request);
    let path = visit.within_site(request.uri());
    // It says nothing private, and a monitor may call the server by any name.
    let is_health_check = path == "/healthz";
    if !peer.is_encrypted && !is_health_check && !may_be_plain(config, peer, &site) {
        let public = config.public_url.clone().filter(|url| url.scheme() == "https");
        let root = public.or_else(|| addressed(request.headers(), "https")).unwrap_or(site);
        return Ok(Redirect::temporary(&format!("{root}{}", path.trim_start_matches('/'))).into_response());
    }
    if let Some(refusal) = admission.refusal() {
        return Ok(visit.refuse(refusal));
    }
    if let Err(refusal) = pace(hub, visit.caller, admission) {
        return Ok(visit.refuse(refusal));
    }
    // Another site's page may link here, but may neither open the socket nor submit a form.
    let Ok(uri) = path.parse::<Uri>() else { return Ok(StatusCode::BAD_REQUEST.into_response()) };
    let is_socket = uri.path() == "/ws";
    if visit.is_same_origin == Some(false) && (is_socket || !request.method().is_safe()) {
        return Ok(StatusCode::FORBIDDEN.into_response());
    }
    if is_socket {
        return Ok(upgrade(net, peer, admission, &visit, request));
    }
    let (mut head, body) = request.into_parts();
    let (body, upload) = match uri.path() {
        crate::web::IMPORT_PATH => (Body::empty(), Some(Body::new(body))),
        _ => (Body::new(body), None),
    };
    let body = axum::body::to_bytes(body, config.limits.message_bytes.count());
    let body = match tokio::time::timeout(config.limits.handshake_seconds.seconds(), body).await {
        Ok(Ok(body)) => body,
        Ok(Err(_)) => return Ok((StatusCode::PAYLOAD_TOO_LARGE, [(CONNECTION, "close")]).into_response()),
        Err(_) => return Ok((StatusCode::REQUEST_TIMEOUT, [(CONNECTION, "close")]).into_response()),
    };
    head.uri = uri;
    if head.uri.path() == "/poll" {
        return Ok(super::poll::respond(net, &visit, &head, &body).await);
    }
    head.extensions.insert(visit);
    let request = Request::from_parts(head, upload.unwrap_or_else(|| body.into()));
    // hyper drops this future if the visitor hangs up, and a change must not stop halfway: a revoked
    // token's connections would stay signed in, and a password would be hashed out of its turn.
    let page = tokio::spawn(TowerToHyperService::new(pages.clone()).call(request));
    page.await.unwrap_or_else(|_| Ok(StatusCode::INTERNAL_SERVER_ERROR.into_response()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_machine_needs_tls_whatever_host_it_names_unless_plain_is_allowed() {
        let peer = Peer { ip: [192, 0, 2, 1].into(), is_encrypted: false, is_guest: true };
        let public = Url::parse("https://club.example/").unwrap();
        let strict =
            Config { public_url: Some(public.clone()), trusted_proxy: Some(peer.ip), ..Config::default() };
        for site in [public, Url::parse("http://localhost/").unwrap()] {
            assert!(!may_be_plain(&strict, peer, &site));
            assert!(may_be_plain(&Config { allow_plain: true, ..strict.clone() }, peer, &site));
        }
    }
}
