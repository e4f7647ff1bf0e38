//! The ways by which others reach the server. Each opens only when the host asks, and closes with the server.

use super::acme::{self, Renewer};
use super::invitation::{invitation, own_address};
use super::listener::{listen, listen_everywhere};
use super::{Net, nearby::Announcement, router, tunnel};
use crate::settings::Listen;
use protocol::wire::{Invitation, Obstacle, Reach, Secret};
use protocol::{phrase, room_code::RoomCode, ticket::Tunnel, words::Phrase};
use std::{net::SocketAddr, path::Path, sync::Arc, time::Duration};
use tokio::sync::{OnceCell, watch};
use tokio::time::timeout;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

/// How long a relay has to answer before the host is told that it does not.
const PATIENCE: Duration = Duration::from_secs(7);
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Ways {
    pub(super) state: watch::Sender<State>,
    listening: OnceCell<SocketAddr>,
    anywhere: OnceCell<()>,
    /// What must be given back or withdrawn once the server stops.
    borrowed: TaskTracker,
    stopping: CancellationToken,
}

#[derive(Clone, Default, PartialEq)]
pub struct State {
    /// Where it listens for other machines.
    pub(super) bound: Option<SocketAddr>,
    pub(super) is_announced: bool,
    pub(super) tunnel: Option<Tunnel>,
    /// The router's address and port that lead here.
    pub(super) outside: Option<SocketAddr>,
    /// How things stand with the relay, the router and the authority.
    pub(super) errands: [Errand; 3],
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Errand {
    #[default]
    Done,
    Waiting,
    Failed(Obstacle),
}

#[derive(Clone, Copy)]
enum Party {
    Relay,
    Router,
    Authority,
}

impl Ways {
    fn change(&self, change: impl FnOnce(&mut State)) {
        self.state.send_if_modified(|state| {
            let before = state.clone();
            change(state);
            *state != before
        });
    }

    /// Changes whenever the invitation may have.
    pub fn changes(&self) -> watch::Receiver<State> {
        self.state.subscribe()
    }

    /// Waits a little for first answers, so that the host is shown one invitation and not three.
    pub async fn settle(&self) {
        let mut changes = self.changes();
        let settled = changes.wait_for(|state| !state.errands.contains(&Errand::Waiting));
        let _ = timeout(PATIENCE + Duration::from_secs(1), settled).await;
    }

    pub async fn close(&self) {
        self.stopping.cancel();
        self.borrowed.close();
        let _ = timeout(TIME_TO_CLOSE, self.borrowed.wait()).await;
    }
}

/// Notes that `party` has been asked, and returns the way to report its answers.
fn ask(net: &Arc<Net>, party: Party) -> impl Fn(Option<Obstacle>) + use<> {
    net.ways.change(|state| state.errands[party as usize] = Errand::Waiting);
    let net = net.clone();
    move |obstacle| {
        net.ways.change(|state| state.errands[party as usize] = obstacle.map_or(Errand::Done, Errand::Failed))
    }
}

/// Opens what the configuration asks for, and returns the address bound.
pub async fn open(net: &Arc<Net>, folder: &Path) -> Result<SocketAddr, Phrase> {
    let config = &net.hub.config;
    if matches!(config.listen, Listen::ThisMachine) {
        return listen(net, Listen::ThisMachine);
    }
    let address = if config.anywhere {
        open_anywhere(net, config.listen).await?
    } else {
        open_here(net, config.listen).await?
    };
    if let Some(files) = config.certificate.clone() {
        net.hub.tasks.spawn(net.tls.certificates.clone().keep_reading(files));
    }
    if let Some(acme) = &config.acme {
        // The usual port stays open too, for the invitations that were sent before.
        if matches!(config.listen, Listen::Everywhere) {
            listen_everywhere(net, acme::PORT)?;
        }
        let renewer = Renewer::new(acme, folder, &net.store, net.tls.certificates.clone()).await?;
        net.hub.tasks.spawn(renewer.keep_renewing(ask(net, Party::Authority)));
    }
    Ok(address)
}

/// Opens the server to this network, or to any, unless it is so already.
pub async fn invite(net: &Arc<Net>, anywhere: bool) -> Result<Invitation, Phrase> {
    if anywhere && net.hub.config.public_url.is_none() {
        open_anywhere(net, Listen::Everywhere).await?;
    } else {
        open_here(net, Listen::Everywhere).await?;
    }
    net.ways.settle().await;
    invitation(net).ok_or_else(|| phrase!(server_fault))
}

async fn open_here(net: &Arc<Net>, wanted: Listen) -> Result<SocketAddr, Phrase> {
    let start = async || {
        let bound = listen(net, wanted)?;
        let is_announced = !net.hub.config.no_nearby && !bound.ip().is_loopback() && announce(net, bound);
        net.ways.change(|state| (state.bound, state.is_announced) = (Some(bound), is_announced));
        Ok(bound)
    };
    net.ways.listening.get_or_try_init(start).await.copied()
}

fn announce(net: &Net, bound: SocketAddr) -> bool {
    let started = Announcement::start(bound, net.tls.own_fingerprint);
    let Ok(announcement) = started.inspect_err(|error| tracing::warn!(%error, "cannot announce the server"))
    else {
        return false;
    };
    let stopping = net.ways.stopping.clone();
    net.ways.borrowed.spawn(async move {
        stopping.cancelled().await;
        announcement.withdraw().await;
    });
    true
}

async fn open_anywhere(net: &Arc<Net>, wanted: Listen) -> Result<SocketAddr, Phrase> {
    // The code is stored, so that an invitation outlasts a restart. One that the host gave comes first.
    let fresh = [(); 2].map(|()| RoomCode::from_bits(rand::random()).to_string().to_lowercase()).concat();
    let code = net.store.secret("join_code", fresh.into()).await?;
    net.hub.config.join_code.get_or_init(|| Secret(String::from_utf8_lossy(&code).into()));

    let bound = open_here(net, wanted).await?;
    let start = async || {
        open_tunnel(net).await?;
        let own = own_address(bound).ip();
        if own.is_ipv4() && Reach::of(own) == Reach::ThisNetwork {
            borrow_port(net, bound);
        }
        Ok::<_, Phrase>(())
    };
    net.ways.anywhere.get_or_try_init(start).await.map(|()| bound)
}

async fn open_tunnel(net: &Arc<Net>) -> Result<(), Phrase> {
    let (endpoint, tunnel) = tunnel::bind(net).await?;
    net.ways.change(|state| state.tunnel = Some(tunnel));
    net.hub.tasks.spawn(tunnel::accept(net.clone(), endpoint.clone()));
    net.hub.tasks.spawn(tunnel::keep_watch(endpoint.clone(), PATIENCE, ask(net, Party::Relay)));
    let stopping = net.ways.stopping.clone();
    net.ways.borrowed.spawn(async move {
        stopping.cancelled().await;
        endpoint.close().await;
    });
    Ok(())
}

fn borrow_port(net: &Arc<Net>, bound: SocketAddr) {
    let (shared, answer) = (net.clone(), ask(net, Party::Router));
    let report = move |outside: Result<SocketAddr, Obstacle>| {
        shared.ways.change(|state| state.outside = outside.clone().ok());
        answer(outside.err());
    };
    net.ways.borrowed.spawn(router::keep_port(move || own_address(bound), report, net.ways.stopping.clone()));
}
