//! Deciding who is at the other end of TLS, after the handshake and before anything is sent.

use super::{Address, connection::Duplex};
use data_encoding::BASE64;
use protocol::fingerprint::{Fingerprint, endorsement};
use protocol::{phrase, words::Phrase};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{CryptoProvider, aws_lc_rs, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::{CertificateDer, ServerName, SubjectPublicKeyInfoDer, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, LazyLock};
use tokio_rustls::{TlsConnector, client::TlsStream};
use webpki::{RawPublicKeyEntity, aws_lc_rs::ECDSA_P256_SHA256};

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
        match (address.ticket.fingerprint, known) {
            (Some(invited), _) if invited == key => Ok(Self::Pinned(key)),
            (Some(_), _) => Err(phrase!(not_the_invited_key, address = endpoint)),
            _ if is_vouched_for() => Ok(Self::Verified),
            (_, Some(Self::Verified)) => Err(phrase!(no_longer_verified, address = endpoint)),
            (_, Some(Self::Pinned(pinned))) if pinned != key => Err(phrase!(key_changed, address = endpoint)),
            _ => Ok(Self::Pinned(key)),
        }
    }
}

/// A stream whose server has proved only that it holds `key`. It is of no use until it is judged.
pub(super) struct Secured {
    stream: TlsStream<Box<dyn Duplex>>,
    name: ServerName<'static>,
    pub key: Fingerprint,
}

impl Secured {
    fn is_vouched_for(&self) -> bool {
        let Some([first, rest @ ..]) = self.stream.get_ref().1.peer_certificates() else { return false };
        let (algorithms, now) = (PROVIDER.signature_verification_algorithms.all, UnixTime::now());
        ParsedCertificate::try_from(first).is_ok_and(|first| {
            verify_server_name(&first, &self.name).is_ok()
                && verify_server_cert_signed_by_trust_anchor(&first, &SYSTEM_ROOTS, rest, now, algorithms)
                    .is_ok()
        })
    }

    pub fn judge(self, address: &Address, known: Option<Trust>) -> Result<(Box<dyn Duplex>, Trust), Phrase> {
        let trust = Trust::of_key(address, known, self.key, || self.is_vouched_for())?;
        Ok((Box::new(self.stream), trust))
    }
}

pub(super) async fn handshake(name: ServerName<'static>, stream: Box<dyn Duplex>) -> Option<Secured> {
    let versions =
        ClientConfig::builder_with_provider(PROVIDER.clone()).with_safe_default_protocol_versions();
    let config = versions.ok()?.dangerous().with_custom_certificate_verifier(Arc::new(KeyHolder));
    let connector = TlsConnector::from(Arc::new(config.with_no_client_auth()));
    let stream = connector.connect(name.clone(), stream).await.ok()?;
    let certificate = ParsedCertificate::try_from(stream.get_ref().1.peer_certificates()?.first()?).ok()?;
    let key = Fingerprint::of_public_key(&certificate.subject_public_key_info());
    Some(Secured { stream, name, key })
}

/// The key in `header`, if it signs for this very site. Another site's copy of the header is worthless.
pub(super) fn endorser(header: &str, address: &Address) -> Option<Fingerprint> {
    let (key, signature) = header.split_once('.')?;
    let key = SubjectPublicKeyInfoDer::from(BASE64.decode(key.as_bytes()).ok()?);
    let (signed, signature) = (endorsement(address.site.as_str()), BASE64.decode(signature.as_bytes()).ok()?);
    RawPublicKeyEntity::try_from(&key).ok()?.verify_signature(ECDSA_P256_SHA256, &signed, &signature).ok()?;
    Some(Fingerprint::of_public_key(&key))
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
            let mut address: Address = "casa".parse().unwrap();
            address.ticket.fingerprint = invited;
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
