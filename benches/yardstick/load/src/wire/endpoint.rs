//! The server under test, and the ways of connecting to it.

use super::{Socket, Stream};
use anyhow::{Context, Result};
use rustls::crypto::aws_lc_rs;
use rustls::pki_types::{CertificateDer, pem::PemObject};
use rustls::{ClientConfig, RootCertStore, client::Resumption};
use serde_json::Value;
use std::cell::{Cell, RefCell};
use std::{net::Ipv4Addr, path::Path, sync::Arc};
use tokio::net::TcpSocket;
use tokio_rustls::TlsConnector;

pub struct Endpoint {
    port: u16,
    tls: Option<TlsConnector>,
    /// How many loopback addresses the connections come from, in turn.
    addresses: u16,
    opened: Cell<u32>,
    kept_alive: RefCell<Vec<Socket>>,
}

/// Trusts one certificate, and makes a full handshake every time.
fn trusting(certificate: &Path) -> Result<TlsConnector> {
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_file(certificate)?)?;
    let mut provider = aws_lc_rs::default_provider();
    // The two that browsers make keys for. With P-384 too, a handshake takes longer here than in the server.
    provider.kx_groups = vec![aws_lc_rs::kx_group::X25519MLKEM768, aws_lc_rs::kx_group::X25519];
    let versions =
        ClientConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions()?;
    let mut config = versions.with_root_certificates(roots).with_no_client_auth();
    config.resumption = Resumption::disabled();
    Ok(Arc::new(config).into())
}

fn header<'a>(head: &'a str, name: &str) -> Result<&'a str> {
    let found =
        head.lines().filter_map(|line| line.split_once(':')).find(|(it, _)| it.eq_ignore_ascii_case(name));
    Ok(found.with_context(|| format!("no {name} in {head}"))?.1.trim())
}

impl Endpoint {
    /// With a `certificate`, connections use TLS.
    pub fn new(port: u16, certificate: Option<&Path>, addresses: u16) -> Result<Self> {
        let tls = certificate.map(trusting).transpose()?;
        Ok(Self { port, tls, addresses, opened: Cell::new(0), kept_alive: RefCell::default() })
    }

    async fn connect(&self) -> Result<Socket> {
        let socket = TcpSocket::new_v4()?;
        if self.addresses > 1 {
            let offset = self.opened.replace(self.opened.get() + 1) % u32::from(self.addresses);
            socket.bind((Ipv4Addr::from_bits(Ipv4Addr::LOCALHOST.to_bits() + offset), 0).into())?;
        }
        let stream = socket.connect((Ipv4Addr::LOCALHOST, self.port).into()).await?;
        stream.set_nodelay(true)?;
        Ok(Socket::new(match &self.tls {
            Some(tls) => Stream::Right(Box::new(tls.connect("localhost".try_into()?, stream).await?)),
            None => Stream::Left(stream),
        }))
    }

    pub async fn websocket(&self, path: &str) -> Result<Socket> {
        self.upgrade(path, "").await
    }

    /// A WebSocket as one of the site's own pages opens it.
    pub async fn browser_socket(&self, path: &str, cookie: &str) -> Result<Socket> {
        let scheme = if self.tls.is_some() { "https" } else { "http" };
        self.upgrade(path, &format!("Origin: {scheme}://127.0.0.1:{}\r\nCookie: {cookie}\r\n", self.port))
            .await
    }

    async fn upgrade(&self, path: &str, headers: &str) -> Result<Socket> {
        let mut socket = self.connect().await?;
        let request = format!(
            "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
             Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: eWFyZHN0aWNrLWxvYWQtMQ==\r\n{headers}\r\n",
            self.port
        );
        socket.request(&request, "101").await?;
        Ok(socket)
    }

    fn post_request(&self, path: &str, content_type: &str, body: &str) -> String {
        format!(
            "POST {path} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nContent-Type: {content_type}\r\n\
             Content-Length: {}\r\n\r\n{body}",
            self.port,
            body.len()
        )
    }

    /// Submits a form, and returns the cookie that the answer sets.
    pub async fn cookie_for(&self, path: &str, form: &str) -> Result<String> {
        let request = self.post_request(path, "application/x-www-form-urlencoded", form);
        let head = self.connect().await?.request(&request, "303").await?;
        Ok(header(&head, "set-cookie")?.split(';').take(1).collect())
    }

    pub async fn post(&self, path: &str, body: Value) -> Result<Value> {
        let idle = self.kept_alive.borrow_mut().pop();
        let mut socket = match idle {
            Some(socket) => socket,
            None => self.connect().await?,
        };
        let head =
            socket.request(&self.post_request(path, "application/json", &body.to_string()), "200").await?;
        let reply = socket.body(header(&head, "content-length")?.parse()?).await?;
        let reply = serde_json::from_slice(reply)?;
        self.kept_alive.borrow_mut().push(socket);
        Ok(reply)
    }

    pub fn close_idle_connections(&self) {
        self.kept_alive.take();
    }
}
