//! Borrows a port of the home's router, for friends who have only a browser: by PCP, NAT-PMP or UPnP.

use crab_nat::{InternetProtocol, PortMapping, PortMappingOptions, PortMappingType, TimeoutConfig, natpmp};
use igd_next::aio::{Gateway, tokio::Tokio, tokio::search_gateway};
use igd_next::{AddPortError, GetExternalIpError, PortMappingProtocol::TCP, RequestError, SearchOptions};
use protocol::wire::{Obstacle, Reach};
use std::net::{IpAddr, SocketAddr};
use std::{num::NonZeroU16, time::Duration};
use tokio_util::sync::CancellationToken;

/// If the server is killed, the router takes its port back after this long.
const LEASE_SECONDS: u32 = 600;
/// Also how soon a new router or a new outside address is noticed.
const BETWEEN_RENEWALS: Duration = Duration::from_mins(2);
const PCP_PATIENCE: TimeoutConfig =
    TimeoutConfig { initial_timeout: Duration::from_millis(250), max_retries: 1, max_retry_timeout: None };
const UPNP_PATIENCE: Duration = Duration::from_secs(2);

struct Lease {
    inside: SocketAddr,
    outside: SocketAddr,
    lender: Lender,
}

enum Lender {
    /// Or NAT-PMP, which it falls back to.
    Pcp(PortMapping),
    Upnp(Box<Gateway<Tokio>>),
}

/// An outside address that is itself private belongs to the provider, or to a second router.
fn public(ip: IpAddr) -> Result<IpAddr, Obstacle> {
    let ip = ip.to_canonical();
    if Reach::of(ip) == Reach::Anywhere && !ip.is_unspecified() {
        Ok(ip)
    } else {
        Err(Obstacle::SharedAddress)
    }
}

fn refused(error: impl std::fmt::Display) -> Obstacle {
    tracing::debug!(%error, "the router lends no port");
    Obstacle::NoPort
}

impl Lease {
    /// Asks for the same port as inside, or as last time, so that a link keeps working.
    async fn take(inside: SocketAddr, port: u16) -> Result<Self, Obstacle> {
        match Self::by_pcp(inside, port).await {
            Err(Obstacle::NoPort) => Self::by_upnp(inside, port).await,
            answered => answered,
        }
    }

    async fn by_pcp(inside: SocketAddr, port: u16) -> Result<Self, Obstacle> {
        let router = tokio::task::spawn_blocking(netdev::get_default_gateway).await.map_err(refused)?;
        let router = (*router.map_err(refused)?.ipv4.first().ok_or(Obstacle::NoPort)?).into();
        let options = PortMappingOptions {
            external_port: NonZeroU16::new(port),
            lifetime_seconds: Some(LEASE_SECONDS),
            timeout_config: Some(PCP_PATIENCE),
        };
        let own_port = NonZeroU16::new(inside.port()).ok_or(Obstacle::NoPort)?;
        let mapping = PortMapping::new(router, inside.ip(), InternetProtocol::Tcp, own_port, options).await;
        let mapping = mapping.map_err(refused)?;
        match outside_of(&mapping).await {
            Ok(outside) => Ok(Self { inside, outside, lender: Lender::Pcp(mapping) }),
            Err(obstacle) => {
                let _ = mapping.try_drop().await;
                Err(obstacle)
            }
        }
    }

    async fn by_upnp(inside: SocketAddr, port: u16) -> Result<Self, Obstacle> {
        let mut search = SearchOptions::default();
        (search.bind_addr, search.timeout) = ((inside.ip(), 0).into(), Some(UPNP_PATIENCE));
        let router = search_gateway(search).await.map_err(refused)?;
        // A router that knows that it has no public address answers with none.
        let ip = public(router.get_external_ip().await.map_err(|error| match error {
            GetExternalIpError::RequestError(
                RequestError::InvalidResponse(_) | RequestError::ErrorCode(..),
            ) => Obstacle::SharedAddress,
            other => refused(other),
        })?)?;
        let add = |seconds| router.add_port(TCP, port, inside, seconds, "Replicado");
        let port = match add(LEASE_SECONDS).await {
            Ok(()) => port,
            Err(AddPortError::OnlyPermanentLeasesSupported) => {
                add(0).await.map(|()| port).map_err(refused)?
            }
            Err(_) => router.add_any_port(TCP, inside, LEASE_SECONDS, "Replicado").await.map_err(refused)?,
        };
        Ok(Self { inside, outside: (ip, port).into(), lender: Lender::Upnp(router.into()) })
    }

    async fn renew(mut self, inside: SocketAddr) -> Result<Self, Obstacle> {
        if self.inside != inside {
            let port = self.outside.port();
            self.give_back().await;
            return Self::take(inside, port).await;
        }
        // PCP lets only the holder of a mapping's nonce renew it.
        if let Lender::Pcp(mapping) = &mut self.lender
            && mapping.renew().await.is_ok()
            && let Ok(outside) = outside_of(mapping).await
        {
            return Ok(Self { outside, ..self });
        }
        Self::take(inside, self.outside.port()).await
    }

    /// If this fails, the lease runs out.
    async fn give_back(self) {
        match self.lender {
            Lender::Pcp(mapping) => drop(mapping.try_drop().await),
            Lender::Upnp(router) => drop(router.remove_port(TCP, self.outside.port()).await),
        }
    }
}

async fn outside_of(mapping: &PortMapping) -> Result<SocketAddr, Obstacle> {
    let ip = match mapping.mapping_type() {
        PortMappingType::Pcp { external_ip, .. } => external_ip,
        PortMappingType::NatPmp => {
            natpmp::external_address(mapping.gateway(), Some(PCP_PATIENCE)).await.map_err(refused)?.into()
        }
    };
    Ok((public(ip)?, mapping.external_port().get()).into())
}

/// Keeps a port leading to `inside` until `stopping`, and reports where it is or why there is none.
pub async fn keep_port(
    inside: impl Fn() -> SocketAddr,
    report: impl Fn(Result<SocketAddr, Obstacle>),
    stopping: CancellationToken,
) {
    let mut lease = Lease::take(inside(), inside().port()).await;
    loop {
        report(lease.as_ref().map(|lease| lease.outside).map_err(Clone::clone));
        if stopping.run_until_cancelled(tokio::time::sleep(BETWEEN_RENEWALS)).await.is_none() {
            break;
        }
        lease = match lease {
            Ok(lease) => lease.renew(inside()).await,
            Err(_) => Lease::take(inside(), inside().port()).await,
        };
    }
    if let Ok(lease) = lease {
        lease.give_back().await;
    }
}
