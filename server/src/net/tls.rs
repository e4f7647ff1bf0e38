//! The server's certificates: its own, made at first start, and a real one if the host has it.

use crate::settings::Config;
use crate::store::Store;
use protocol::fingerprint::{Fingerprint, OWN_KEY_NAME};
use protocol::{phrase, words::Phrase};
use rcgen::{CertificateParams, DnType, KeyPair, PKCS_ECDSA_P256_SHA256};
use rustls::pki_types::{CertificateDer, PrivateKeyDer, PrivatePkcs8KeyDer, pem::PemObject};
use rustls::server::{ClientHello, ParsedCertificate, ResolvesServerCert};
use rustls::{ServerConfig, crypto::aws_lc_rs::default_provider, sign::CertifiedKey};
use std::{error::Error, path::Path, sync::Arc};
use tokio_rustls::TlsAcceptor;

pub struct Tls {
    pub acceptor: TlsAcceptor,
    pub own_fingerprint: Fingerprint,
    /// Of the certificate that other machines are shown.
    pub public_fingerprint: Fingerprint,
}

#[derive(Clone, Debug)]
struct Certificate {
    key: Arc<CertifiedKey>,
    fingerprint: Fingerprint,
}

impl Certificate {
    fn new(chain: Vec<CertificateDer<'static>>, key: PrivateKeyDer<'static>) -> Result<Self, rustls::Error> {
        let key = Arc::new(CertifiedKey::from_der(chain, key, &default_provider())?);
        let public_key = ParsedCertificate::try_from(key.end_entity_cert()?)?.subject_public_key_info();
        Ok(Self { fingerprint: Fingerprint::of_public_key(&public_key), key })
    }

    /// The certificate is stored too, since a browser's exception is for one certificate.
    async fn own(store: &Store) -> Result<Self, Phrase> {
        // With rcgen's default, P-384, a handshake costs several times as much.
        let fresh = KeyPair::generate_for(&PKCS_ECDSA_P256_SHA256).map_err(failed)?;
        let key = store.secret("tls_key", fresh.serialize_der()).await?;
        let mut params = CertificateParams::new(["localhost".to_owned()]).map_err(failed)?;
        params.distinguished_name.push(DnType::CommonName, "Replicado");
        let fresh =
            KeyPair::try_from(key.as_slice()).and_then(|key| params.self_signed(&key)).map_err(failed)?;
        let certificate = store.secret("tls_certificate", fresh.der().to_vec()).await?;
        Self::new(vec![certificate.into()], PrivatePkcs8KeyDer::from(key).into()).map_err(failed)
    }

    fn read(chain_file: &Path, key_file: &Path) -> Result<Self, Phrase> {
        let unreadable =
            |path: &Path, cause: &dyn Error| phrase!(bad_certificate, path = path.display(), cause = cause);
        let chain = CertificateDer::pem_file_iter(chain_file).and_then(Iterator::collect);
        let chain = chain.map_err(|error| unreadable(chain_file, &error))?;
        let key = PrivateKeyDer::from_pem_file(key_file).map_err(|error| unreadable(key_file, &error))?;
        Self::new(chain, key).map_err(|error| unreadable(chain_file, &error))
    }
}

fn failed(error: impl Error) -> Phrase {
    phrase!(own_certificate_failed, cause = error)
}

#[derive(Debug)]
struct Certificates {
    own: Certificate,
    public: Certificate,
}

impl ResolvesServerCert for Certificates {
    fn resolve(&self, hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        Some(if hello.server_name() == Some(OWN_KEY_NAME) { &self.own } else { &self.public }.key.clone())
    }
}

impl Tls {
    pub async fn new(config: &Config, store: &Store) -> Result<Self, Phrase> {
        let own = Certificate::own(store).await?;
        let public = config
            .certificate
            .as_ref()
            .map_or_else(|| Ok(own.clone()), |(chain, key)| Certificate::read(chain, key))?;
        let (own_fingerprint, public_fingerprint) = (own.fingerprint, public.fingerprint);
        let versions = ServerConfig::builder_with_provider(default_provider().into())
            .with_safe_default_protocol_versions();
        let server = versions
            .map_err(failed)?
            .with_no_client_auth()
            .with_cert_resolver(Arc::new(Certificates { own, public }));
        Ok(Self { acceptor: Arc::new(server).into(), own_fingerprint, public_fingerprint })
    }
}
