//! Which certificate each caller is shown: the server's own, or a real one if the host has it.

use super::certificate::{Certificate, failed};
use crate::{settings::Config, store::Store};
use axum::http::HeaderValue;
use parking_lot::Mutex;
use protocol::fingerprint::{Fingerprint, OWN_KEY_NAME};
use protocol::words::Phrase;
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::{CipherSuite, ServerConfig, crypto::aws_lc_rs::default_provider, sign::CertifiedKey};
use std::{path::PathBuf, sync::Arc, time::Duration};
use tokio_rustls::TlsAcceptor;

/// What an authority asks for when it checks that the server has its name.
const CHALLENGE_PROTOCOL: &[u8] = b"acme-tls/1";
const BETWEEN_READINGS: Duration = Duration::from_secs(2);

pub struct Tls {
    pub acceptor: TlsAcceptor,
    pub own_fingerprint: Fingerprint,
    /// Lets terminals bring the accounts filed under the server's own key to its public name.
    pub(super) endorsement: Option<HeaderValue>,
    pub(super) certificates: Arc<Certificates>,
}

#[derive(Debug)]
pub(super) struct Certificates {
    own: Certificate,
    pub real: Mutex<Option<Certificate>>,
    pub challenge: Mutex<Option<Arc<CertifiedKey>>>,
    /// If so, whoever comes by IP address is still shown the certificate that they have accepted.
    is_for_a_name: bool,
}

impl ResolvesServerCert for Certificates {
    fn resolve(&self, hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        if hello.alpn().is_some_and(|mut protocols| protocols.all(|it| it == CHALLENGE_PROTOCOL)) {
            return self.challenge.lock().clone();
        }
        let wants_own = hello.server_name().map_or(self.is_for_a_name, |name| name == OWN_KEY_NAME);
        Some(self.real.lock().as_ref().filter(|_| !wants_own).unwrap_or(&self.own).key.clone())
    }
}

impl Tls {
    pub async fn new(config: &Config, store: &Store) -> Result<Self, Phrase> {
        let (own, site) = (Certificate::own(store).await?, config.public_url.as_ref());
        let real =
            config.certificate.as_ref().map(|(chain, key)| Certificate::read(chain, key)).transpose()?;
        let endorsement = site.and_then(|site| own.endorse(site.as_str())?.try_into().ok());
        let (own_fingerprint, is_for_a_name) =
            (own.fingerprint, site.is_some_and(|site| site.domain().is_some()));
        let certificates =
            Arc::new(Certificates { own, real: real.into(), challenge: None.into(), is_for_a_name });
        let mut provider = default_provider();
        // Its SHA-256 makes a handshake cheaper than SHA-384 does, which counts when everyone returns at once.
        provider.cipher_suites.sort_by_key(|suite| suite.suite() != CipherSuite::TLS13_AES_128_GCM_SHA256);
        let versions =
            ServerConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions();
        let mut server =
            versions.map_err(failed)?.with_no_client_auth().with_cert_resolver(certificates.clone());
        server.ignore_client_order = true;
        if config.acme.is_some() {
            server.alpn_protocols = vec![b"http/1.1".into(), CHALLENGE_PROTOCOL.into()];
        }
        Ok(Self { acceptor: Arc::new(server).into(), own_fingerprint, endorsement, certificates })
    }
}

impl Certificates {
    /// Takes up each renewal of the files. While they are half written, the last good pair is kept.
    pub async fn keep_reading(self: Arc<Self>, files: (PathBuf, PathBuf)) {
        let mut complaint = None;
        loop {
            tokio::time::sleep(BETWEEN_READINGS).await;
            let (chain, key) = files.clone();
            let Ok(read) = tokio::task::spawn_blocking(move || Certificate::read(&chain, &key)).await else {
                return;
            };
            match &read {
                Ok(new)
                    if self
                        .real
                        .lock()
                        .replace(new.clone())
                        .is_none_or(|old| old.key.cert != new.key.cert) =>
                {
                    tracing::info!("the certificate has changed");
                }
                Err(why) if complaint.as_ref() != Some(why) => {
                    tracing::warn!(%why, "the old certificate is kept")
                }
                _ => {}
            }
            complaint = read.err();
        }
    }
}
