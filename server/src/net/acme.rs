//! Gets a real certificate from an authority, and renews it. The authority checks the name on port 443.

use super::certificate::{Certificate, failed, fresh_key};
use super::tls::Certificates;
use crate::{settings::Acme, store::Store};
use instant_acme::{
    Account, AuthorizationStatus, ChallengeType, Identifier, Key, LetsEncrypt, NewOrder, Order, OrderStatus,
    RetryPolicy,
};
use protocol::{wire::Obstacle, words::Phrase};
use rcgen::{CertificateParams, CustomExtension, DistinguishedName};
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::{crypto::aws_lc_rs::sign::any_ecdsa_type, sign::CertifiedKey};
use sha2::{Digest, Sha256};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{io::Write, sync::Arc};
use tempfile::NamedTempFile;
use tokio::time::{sleep, timeout};
use url::{Host, Url};

pub(super) const PORT: u16 = 443;
/// Let's Encrypt allows five failures an hour.
const FIRST_RETRY: Duration = Duration::from_mins(5);
const SLOWEST_RETRY: Duration = Duration::from_hours(6);
const TIME_TO_ISSUE: Duration = Duration::from_mins(3);
/// A timer stands still while the machine sleeps, so the date is looked at this often.
const LONGEST_SLEEP: Duration = Duration::from_hours(1);
/// Let's Encrypt issues for an IP address under this profile alone.
const FOR_ADDRESSES: &str = "shortlived";

type Error = Box<dyn std::error::Error + Send + Sync>;

pub(super) struct Renewer {
    identifier: Identifier,
    name: String,
    directory: String,
    account_key: PrivatePkcs8KeyDer<'static>,
    /// The key and the chain.
    file: PathBuf,
    shown: Arc<Certificates>,
}

impl Renewer {
    /// Takes up the certificate of an earlier run, if it is for this name and from this authority.
    pub async fn new(
        acme: &Acme,
        folder: &Path,
        store: &Store,
        shown: Arc<Certificates>,
    ) -> Result<Self, Phrase> {
        let (identifier, name) = match acme.host.clone() {
            Host::Domain(name) => (Identifier::Dns(name.clone()), name),
            Host::Ipv4(ip) => (Identifier::Ip(ip.into()), ip.to_string()),
            Host::Ipv6(ip) => (Identifier::Ip(ip.into()), ip.to_string()),
        };
        let directory = acme.directory.as_ref().map_or(LetsEncrypt::Production.url(), Url::as_str).to_owned();
        let tag = data_encoding::HEXLOWER.encode(&Sha256::digest(format!("{name} {directory}"))[..4]);
        let file = folder.join(format!("certificate-{tag}.pem"));
        *shown.real.lock() = Certificate::read(&file, &file).ok();
        let account_key =
            store.secret("acme_key", fresh_key().map_err(failed)?.serialize_der()).await?.into();
        Ok(Self { identifier, name, directory, account_key, file, shown })
    }

    /// Until two thirds of the certificate's life have passed, which leaves time for failures.
    fn time_to_renewal(&self) -> Option<Duration> {
        let life = self.shown.real.lock().as_ref()?.validity()?;
        let due = life.start + life.end.duration_since(life.start).ok()? * 2 / 3;
        due.duration_since(SystemTime::now()).ok()
    }

    pub async fn keep_renewing(self, report: impl Fn(Option<Obstacle>)) {
        let mut retry = FIRST_RETRY;
        loop {
            while let Some(wait) = self.time_to_renewal() {
                report(None);
                retry = FIRST_RETRY;
                sleep(wait.min(LONGEST_SLEEP)).await;
            }
            let renewed = timeout(TIME_TO_ISSUE, self.renew()).await.unwrap_or_else(|late| Err(late.into()));
            *self.shown.challenge.lock() = None;
            match renewed {
                Ok(()) => tracing::info!(name = self.name, "a certificate was issued"),
                Err(error) => {
                    let causes =
                        std::iter::successors(Some(&*error as &dyn std::error::Error), |it| it.source());
                    let cause = causes.last().map_or_default(ToString::to_string);
                    tracing::warn!(cause, "no certificate was issued");
                    report(Some(Obstacle::NoCertificate { cause }));
                }
            }
            // Also after a success, in case this machine's date makes every certificate look old.
            if self.time_to_renewal().is_none() {
                sleep(retry).await;
                retry = SLOWEST_RETRY.min(retry * 2);
            }
        }
    }

    async fn renew(&self) -> Result<(), Error> {
        let key = (Key::from_pkcs8_der(self.account_key.clone_key())?, self.account_key.clone_key().into());
        let (account, _) = Account::builder()?.create_from_key(key, self.directory.clone()).await?;
        let mut wanted = NewOrder::new(std::slice::from_ref(&self.identifier));
        if matches!(self.identifier, Identifier::Ip(_))
            && account.profiles().any(|it| it.name == FOR_ADDRESSES)
        {
            wanted = wanted.profile(FOR_ADDRESSES);
        }
        let mut order = account.new_order(&wanted).await?;
        self.prove_name(&mut order).await?;

        let key = fresh_key()?;
        order.finalize_csr(self.request()?.serialize_request(&key)?.der()).await?;
        let chain = order.poll_certificate(&RetryPolicy::new()).await?;
        let mut draft = NamedTempFile::new_in(self.file.parent().ok_or("no data folder")?)?;
        draft.write_all((key.serialize_pem() + &chain).as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(&self.file)?;
        *self.shown.real.lock() = Some(Certificate::read(&self.file, &self.file)?);
        Ok(())
    }

    fn request(&self) -> Result<CertificateParams, rcgen::Error> {
        let mut params = CertificateParams::new([self.name.clone()])?;
        params.distinguished_name = DistinguishedName::new();
        Ok(params)
    }

    async fn prove_name(&self, order: &mut Order) -> Result<(), Error> {
        let mut authorizations = order.authorizations();
        let mut authorization = authorizations.next().await.ok_or("the order names nothing")??;
        if authorization.status == AuthorizationStatus::Pending {
            let mut challenge =
                authorization.challenge(ChallengeType::TlsAlpn01).ok_or("tls-alpn-01 is not offered")?;
            let (key, mut params) = (fresh_key()?, CertificateParams::new([self.name.clone()])?);
            let proof = CustomExtension::new_acme_identifier(challenge.key_authorization().digest().as_ref());
            params.custom_extensions.push(proof);
            // rustls cannot check a certificate with that extension against its key.
            let signer = any_ecdsa_type(&PrivatePkcs8KeyDer::from(key.serialize_der()).into())?;
            let answer = CertifiedKey::new(vec![params.self_signed(&key)?.der().clone()], signer);
            *self.shown.challenge.lock() = Some(answer.into());
            challenge.set_ready().await?;
        }
        if order.poll_ready(&RetryPolicy::new()).await? == OrderStatus::Ready {
            return Ok(());
        }
        // It is the challenge that says why.
        let mut authorizations = order.authorizations();
        let mut authorization = authorizations.next().await.ok_or("the order names nothing")??;
        let problem =
            authorization.refresh().await?.challenges.iter().find_map(|it| it.error.as_ref()?.detail.clone());
        Err(problem.unwrap_or_else(|| "the name was not validated".into()).into())
    }
}
