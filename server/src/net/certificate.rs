//! A certificate chain with its key.

use crate::store::Store;
use data_encoding::BASE64;
use protocol::fingerprint::{Fingerprint, endorsement};
use protocol::{phrase, words::Phrase};
use rcgen::{CertificateParams, DnType, KeyPair, PKCS_ECDSA_P256_SHA256};
use rustls::pki_types::{CertificateDer, PrivateKeyDer, PrivatePkcs8KeyDer, pem::PemObject};
use rustls::{SignatureScheme, crypto::aws_lc_rs::default_provider, sign::CertifiedKey};
use std::{error::Error, ops::Range, path::Path, sync::Arc, time::SystemTime};

#[derive(Clone, Debug)]
pub struct Certificate {
    pub key: Arc<CertifiedKey>,
    pub fingerprint: Fingerprint,
}

/// With rcgen's default, P-384, a handshake costs several times as much.
pub fn fresh_key() -> Result<KeyPair, rcgen::Error> {
    KeyPair::generate_for(&PKCS_ECDSA_P256_SHA256)
}

pub fn failed(error: impl Error) -> Phrase {
    phrase!(own_certificate_failed, cause = error)
}

impl Certificate {
    fn new(chain: Vec<CertificateDer<'static>>, key: PrivateKeyDer<'static>) -> Result<Self, rustls::Error> {
        let key = Arc::new(CertifiedKey::from_der(chain, key, &default_provider())?);
        let public_key =
            rustls::server::ParsedCertificate::try_from(key.end_entity_cert()?)?.subject_public_key_info();
        Ok(Self { fingerprint: Fingerprint::of_public_key(&public_key), key })
    }

    /// The one made at first start. It is stored with its key, since a browser's exception is for one certificate.
    pub async fn own(store: &Store) -> Result<Self, Phrase> {
        let key = store.secret("tls_key", fresh_key().map_err(failed)?.serialize_der()).await?;
        let mut params = CertificateParams::new(["localhost".to_owned()]).map_err(failed)?;
        params.distinguished_name.push(DnType::CommonName, "Replicado");
        let fresh =
            KeyPair::try_from(key.as_slice()).and_then(|key| params.self_signed(&key)).map_err(failed)?;
        let certificate = store.secret("tls_certificate", fresh.der().to_vec()).await?;
        Self::new(vec![certificate.into()], PrivatePkcs8KeyDer::from(key).into()).map_err(failed)
    }

    pub fn read(chain_file: &Path, key_file: &Path) -> Result<Self, Phrase> {
        let unreadable =
            |path: &Path, cause: &dyn Error| phrase!(bad_certificate, path = path.display(), cause = cause);
        let chain = CertificateDer::pem_file_iter(chain_file).and_then(Iterator::collect);
        let chain = chain.map_err(|error| unreadable(chain_file, &error))?;
        let key = PrivateKeyDer::from_pem_file(key_file).map_err(|error| unreadable(key_file, &error))?;
        Self::new(chain, key).map_err(|error| unreadable(chain_file, &error))
    }

    /// The value of [`protocol::fingerprint::ENDORSEMENT_HEADER`] for `site`.
    pub fn endorse(&self, site: &str) -> Option<String> {
        let signer = self.key.key.choose_scheme(&[SignatureScheme::ECDSA_NISTP256_SHA256])?;
        let (public_key, signature) = (self.key.key.public_key()?, signer.sign(&endorsement(site)).ok()?);
        Some(format!("{}.{}", BASE64.encode(&public_key), BASE64.encode(&signature)))
    }

    pub fn validity(&self) -> Option<Range<SystemTime>> {
        const PLACE_OF_VALIDITY: usize = 4;
        let fields =
            |der: &[u8]| yasna::parse_der(der, |it| it.collect_sequence_of(|field| field.read_der())).ok();
        let time = |der: &[u8]| {
            let near = yasna::parse_der(der, |it| it.read_utctime()).map(|time| *time.datetime());
            let far = || yasna::parse_der(der, |it| it.read_generalized_time()).map(|time| *time.datetime());
            near.or_else(|_| far()).ok().map(SystemTime::from)
        };
        let signed = fields(fields(self.key.end_entity_cert().ok()?)?.first()?)?;
        let ends = fields(signed.get(PLACE_OF_VALIDITY)?)?;
        Some(time(ends.first()?)?..time(ends.last()?)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rcgen::date_time_ymd;

    #[test]
    fn its_dates_are_read_in_both_of_their_forms() {
        let (key, mut params) = (fresh_key().unwrap(), CertificateParams::default());
        (params.not_before, params.not_after) = (date_time_ymd(2030, 1, 2), date_time_ymd(2060, 3, 4));
        let chain = vec![params.self_signed(&key).unwrap().der().clone()];
        let certificate =
            Certificate::new(chain, PrivatePkcs8KeyDer::from(key.serialize_der()).into()).unwrap();
        assert_eq!(certificate.validity(), Some(params.not_before.into()..params.not_after.into()));
    }
}
