//! Deciding who is at the other end of TLS, after the handshake and before anything is sent.

use super::Address;
use protocol::{fingerprint::Fingerprint, phrase, words::Phrase};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{CryptoProvider, aws_lc_rs, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use serde::{Deserialize, Serialize};
use std::io;
use std::sync::{Arc, LazyLock};
use tokio::net::TcpStream;
use tokio_rustls::{TlsConnector, client::TlsStream};

static PROVIDER: LazyLock<Arc<CryptoProvider>> = LazyLock::new(|| aws_lc_rs::default_provider().into());

static SYSTEM_ROOTS: LazyLock<RootCertStore> = LazyLock::new(|| {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    roots
});

/// Why a server is believed to be the one meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trust {
    /// It holds this key.
    Pinned(Fingerprint),
    /// The system's roots vouch for its name.
    Verified,
    /// The user asked for no encryption.
    Plain,
}

impl Trust {
    /// What a server's accounts are filed under, so that no other server can obtain a token.
    pub fn identity(self, address: &Address) -> String {
        self.fingerprint().map_or_else(|| address.site.to_string(), |fingerprint| fingerprint.to_string())
    }

    pub fn fingerprint(self) -> Option<Fingerprint> {
        if let Self::Pinned(fingerprint) = self { Some(fingerprint) } else { None }
    }

    /// Judges a connection without TLS. `known` is how that host was trusted before.
    pub(super) fn plain(address: &Address, known: Option<Self>) -> Result<Self, Phrase> {
        match known {
            Some(Self::Verified) => Err(phrase!(no_downgrade, address = address.endpoint())),
            _ => Ok(Self::Plain),
        }
    }

    /// Judges the key that a server proved it holds.
    fn of_key(
        address: &Address,
        known: Option<Self>,
        key: Fingerprint,
        is_vouched_for: impl FnOnce() -> bool,
    ) -> Result<Self, Phrase> {
        let endpoint = address.endpoint();
        match (address.fingerprint, known) {
            (Some(invited), _) if invited == key => Ok(Self::Pinned(key)),
            (Some(_), _) => Err(phrase!(not_the_invited_key, address = endpoint)),
            _ if is_vouched_for() => Ok(Self::Verified),
            (_, Some(Self::Verified)) => Err(phrase!(no_longer_verified, address = endpoint)),
            (_, Some(Self::Pinned(pinned))) if pinned != key => Err(phrase!(key_changed, address = endpoint)),
            _ => Ok(Self::Pinned(key)),
        }
    }

    pub(super) fn of_chain(
        address: &Address,
        known: Option<Self>,
        name: &ServerName<'_>,
        stream: &TlsStream<TcpStream>,
    ) -> Result<Self, Phrase> {
        let chain = stream.get_ref().1.peer_certificates().and_then(<[_]>::split_first);
        let parsed = chain.and_then(|(first, rest)| Some((ParsedCertificate::try_from(first).ok()?, rest)));
        let (certificate, rest) =
            parsed.ok_or_else(|| phrase!(not_replicado, address = address.endpoint()))?;
        let key = Fingerprint::of_public_key(&certificate.subject_public_key_info());
        Self::of_key(address, known, key, || {
            let (algorithms, now) = (PROVIDER.signature_verification_algorithms.all, UnixTime::now());
            verify_server_name(&certificate, name).is_ok()
                && verify_server_cert_signed_by_trust_anchor(
                    &certificate,
                    &SYSTEM_ROOTS,
                    rest,
                    now,
                    algorithms,
                )
                .is_ok()
        })
    }
}

/// A handshake that proves only that the server holds its certificate's key. The caller must pass
/// the stream to [`Trust::of_chain`] before using it.
pub(super) async fn handshake(
    name: ServerName<'static>,
    stream: TcpStream,
) -> io::Result<TlsStream<TcpStream>> {
    let versions =
        ClientConfig::builder_with_provider(PROVIDER.clone()).with_safe_default_protocol_versions();
    let config =
        versions.map_err(io::Error::other)?.dangerous().with_custom_certificate_verifier(Arc::new(KeyHolder));
    TlsConnector::from(Arc::new(config.with_no_client_auth())).connect(name, stream).await
}

#[derive(Debug)]
struct KeyHolder;

impl ServerCertVerifier for KeyHolder {
    fn verify_server_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, certificate, signature, &PROVIDER.signature_verification_algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, certificate, signature, &PROVIDER.signature_verification_algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        PROVIDER.signature_verification_algorithms.supported_schemes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_decides_then_the_roots_then_the_pin() {
        let [old, new] = [b"old", b"new"].map(|key| Fingerprint::of_public_key(key));
        let judged = |invited, known, is_vouched_for| {
            let address = Address { fingerprint: invited, .."casa".parse().unwrap() };
            Trust::of_key(&address, known, new, || is_vouched_for).map_err(|why| why.key().name())
        };
        assert_eq!(judged(Some(new), Some(Trust::Pinned(old)), false), Ok(Trust::Pinned(new)));
        assert_eq!(judged(Some(old), None, true), Err("not_the_invited_key"));
        assert_eq!(judged(None, Some(Trust::Pinned(old)), true), Ok(Trust::Verified));
        assert_eq!(judged(None, Some(Trust::Verified), false), Err("no_longer_verified"));
        assert_eq!(judged(None, Some(Trust::Pinned(old)), false), Err("key_changed"));
        assert_eq!(judged(None, None, false), Ok(Trust::Pinned(new)));
    }
}
