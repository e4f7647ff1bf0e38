//! The event loop: it feeds the session, and carries out its effects on the network, the disk and a face.

use crate::memory::{Arrival, Memory};
use crate::net::{Destination, Dialer, Event, Host, Requests, Trust, keep_connected, nearby};
use crate::session::{Effect, Input, LinkEvent, LinkId, Output, Server, Session, Settings, Start};
use futures_util::future::{BoxFuture, OptionFuture};
use protocol::wire::{News, Reply};
use protocol::words::{Language, Phrase};
use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant, SystemTime};
use std::{io, ops::ControlFlow, sync::Arc};
use tokio::sync::mpsc;
use tokio_util::task::AbortOnDropHandle;

const QUEUED_EVENTS: usize = 256;
/// Waking this much later than asked means that the program was suspended.
const OVERSLEPT: Duration = Duration::from_secs(1);

const SCRIPT_PATIENCE: Duration = Duration::from_secs(30);
const LINES_READ_AHEAD: usize = 4096;

fn until(time: Option<Instant>) -> OptionFuture<tokio::time::Sleep> {
    time.map(|time| tokio::time::sleep_until(time.into())).into()
}

/// A way of showing a session and of reading what is typed.
pub trait Face {
    /// Waits for the player. Cancelling it loses nothing.
    async fn read(&mut self, session: &Session) -> Input;

    fn show(&mut self, session: &Session, outputs: &[Output]) -> io::Result<()>;
}

struct Link {
    _task: AbortOnDropHandle<()>,
    requests: Option<Requests>,
}

/// The links to one server. Replacing it ends them, and drops whatever they had still to report.
struct Network {
    dialer: Dialer,
    trust: Trust,
    identity: String,
    links: HashMap<LinkId, Link>,
    report: mpsc::Sender<(LinkId, Event)>,
    events: mpsc::Receiver<(LinkId, Event)>,
}

impl Network {
    fn new(dialer: Dialer, arrival: Arrival) -> Self {
        let (trust, (report, events)) = (arrival.connection.trust, mpsc::channel(QUEUED_EVENTS));
        let identity = trust.identity(&arrival.address);
        let mut network = Self { dialer, trust, identity, links: HashMap::new(), report, events };
        network.open(crate::session::MAIN, Some(arrival));
        network
    }

    fn open(&mut self, id: LinkId, first: Option<Arrival>) {
        let (first, report) = (first.map(|first| (first.connection, first.local)), self.report.clone());
        let report = move |event| {
            let report = report.clone();
            async move { drop(report.send((id, event)).await) }
        };
        let task = tokio::spawn(keep_connected(self.dialer.clone(), self.trust, first, report));
        self.links.insert(id, Link { _task: AbortOnDropHandle::new(task), requests: None });
    }

    async fn next(&mut self) -> Option<Input> {
        let (id, event) = self.events.recv().await?;
        let event = match event {
            Event::Up(requests, local) => {
                self.links.entry(id).and_modify(|link| link.requests = Some(requests));
                LinkEvent::Up(local)
            }
            Event::Heard(reply) => LinkEvent::Heard(reply),
            Event::Down(why) => LinkEvent::Down(why),
            Event::Broken(why) => LinkEvent::Broken(why),
        };
        Some(Input::Link(id, event))
    }
}

pub struct Driver {
    host: Arc<dyn Host>,
    memory: Memory,
    language: Language,
    looks_nearby: bool,
    searching: Option<BoxFuture<'static, Result<Vec<nearby::Announced>, Phrase>>>,
    network: Option<Network>,
    connecting: Option<BoxFuture<'static, (Dialer, Result<Arrival, Phrase>)>>,
    asking_elsewhere: Option<BoxFuture<'static, Option<News>>>,
    /// What was typed before the session was ready for it.
    typed: VecDeque<Input>,
    /// What the driver itself has to report.
    mishaps: VecDeque<Input>,
    /// Whether accounts on the present server are read from disk and saved there.
    remembers: bool,
    is_all_saved: bool,
    /// When a script whose input has ended stops waiting for its server.
    gives_up_at: Option<Instant>,
}

impl Driver {
    pub fn new(host: Arc<dyn Host>, memory: Memory, language: Language, looks_nearby: bool) -> Self {
        Self {
            host,
            memory,
            language,
            looks_nearby,
            searching: None,
            network: None,
            connecting: None,
            asking_elsewhere: None,
            typed: VecDeque::new(),
            mishaps: VecDeque::new(),
            remembers: false,
            is_all_saved: true,
            gives_up_at: None,
        }
    }

    pub async fn run(mut self, settings: Settings, start: Start, face: impl Face) -> Result<(), Phrase> {
        let outcome = self.drive(settings, start, face).await;
        // While the links are still up, or guests would hear that the host is away and can be claimed against.
        self.host.stop().await;
        outcome
    }

    async fn drive(&mut self, settings: Settings, start: Start, mut face: impl Face) -> Result<(), Phrase> {
        let mut stop = std::pin::pin!(crate::stop_signal());
        let mut closed =
            std::pin::pin!(OptionFuture::from(settings.is_interactive.then(crate::signal::window_closed)));
        let (mut session, mut effects) = Session::start(settings, start, Instant::now());
        loop {
            let mut outputs = Vec::new();
            let flow = effects.into_iter().try_for_each(|effect| self.carry_out(effect, &mut outputs));
            let shown = face.show(&session, &outputs);
            match (flow, shown) {
                (ControlFlow::Break(outcome), _) => return outcome,
                // Nobody is looking any more: the window is closed, or the pipe's reader has left.
                (_, Err(_)) => return Ok(()),
                _ => {}
            }
            let input = tokio::select! {
                () = &mut stop => Input::End,
                Some(()) = &mut closed => Input::End,
                input = self.next_input(&session, &mut face) => input,
            };
            let now = Instant::now();
            effects = self
                .reread_accounts(&input)
                .into_iter()
                .chain([input])
                .flat_map(|input| session.update(input, now))
                .collect();
        }
    }

    /// Before anything that may need an account that another terminal has just saved.
    fn reread_accounts(&self, input: &Input) -> Option<Input> {
        let is_refusal = matches!(input, Input::Link(_, LinkEvent::Heard(reply)) if matches!(reply.message, Reply::Error(_)));
        let network = self.network.as_ref().filter(|_| {
            self.remembers
                && self.is_all_saved
                && (is_refusal || matches!(input, Input::Line(_) | Input::Act(_)))
        })?;
        self.memory.accounts(&network.identity).map(Input::Accounts)
    }

    async fn next_input(&mut self, session: &Session, face: &mut impl Face) -> Input {
        let is_interactive = session.settings.is_interactive;
        loop {
            if let Some(input) = self.mishaps.pop_front().or_else(|| self.take_typed(session)) {
                return input;
            }
            let is_stranded =
                session.links.is_reconnecting() && matches!(self.typed.back(), Some(Input::End));
            self.gives_up_at =
                is_stranded.then(|| self.gives_up_at.unwrap_or(Instant::now() + SCRIPT_PATIENCE));
            let may_read =
                self.typed.len() < LINES_READ_AHEAD && !matches!(self.typed.back(), Some(Input::End));
            let alarm = session.wakes_at();
            let due = alarm.map(|alarm| SystemTime::now() + alarm.saturating_duration_since(Instant::now()));
            let input = tokio::select! {
                            Some(Some(input)) = OptionFuture::from(self.network.as_mut().map(Network::next)) => input,
                            Some((dialer, arrival)) = OptionFuture::from(self.connecting.as_mut()) => {
                                self.connecting = None;
                                Input::Arrived(arrival.and_then(|arrival| self.settle(dialer, arrival)))
                            }
                            Some(news) = OptionFuture::from(self.asking_elsewhere.as_mut()) => {
                                self.asking_elsewhere = None;
                                news.map_or(Input::Tick, Input::Elsewhere)
            }
                            Some(hosts) = OptionFuture::from(self.searching.as_mut()) => {
                                self.searching = None;
                                Input::Nearby(hosts)
                            }
                            Some(()) = until(alarm) => Input::Tick,
                            Some(()) = until(self.gives_up_at) => Input::OutOfPatience,
                            input = face.read(session), if is_interactive || may_read => match input {
                                Input::Line(_) | Input::End if !is_interactive => {
                                    self.typed.push_back(input);
                                    continue;
                                }
                                Input::Line(_) | Input::Act(_) if !session.is_way_out(&input) => {
                                    self.typed.push_back(input);
                                    self.take_typed(session).unwrap_or(Input::Tick)
                                }
                                other => other,
                            },
                        };
            // The wall clock, because the monotonic one may stand still while the machine sleeps.
            if due.is_some_and(|due| due.elapsed().is_ok_and(|late| late > OVERSLEPT)) {
                self.mishaps.push_back(Input::Woke);
            }
            return input;
        }
    }

    fn take_typed(&mut self, session: &Session) -> Option<Input> {
        self.typed.pop_front_if(|input| session.is_ready_for(input))
    }

    fn settle(&mut self, dialer: Dialer, arrival: Arrival) -> Result<Box<Server>, Phrase> {
        let (accounts, last_remote) = self.memory.settle(&arrival)?;
        let remembers = self.memory.remembers(&arrival);
        let (address, local, fingerprint) =
            (arrival.address.clone(), arrival.local.clone(), arrival.connection.trust.fingerprint());
        self.network = Some(Network::new(dialer, arrival));
        self.remembers = remembers;
        Ok(Box::new(Server {
            address,
            fingerprint,
            local,
            accounts,
            remembers,
            last_remote,
            invitation: None,
        }))
    }

    fn dialer(&self, destination: Destination) -> Dialer {
        Dialer {
            host: self.host.clone(),
            destination,
            language: self.language,
            looks_nearby: self.looks_nearby,
        }
    }

    fn connect(&mut self, destination: Destination) {
        let (dialer, memory) = (self.dialer(destination), self.memory.clone());
        self.connecting = Some(Box::pin(async move {
            let arrival = memory.connect(&dialer).await;
            (dialer, arrival)
        }));
    }

    fn carry_out(&mut self, effect: Effect, outputs: &mut Vec<Output>) -> ControlFlow<Result<(), Phrase>> {
        match (effect, &mut self.network) {
            (Effect::Show(output), _) => outputs.push(output),
            (Effect::Connect(destination), _) => self.connect(destination),
            (Effect::AskElsewhere(address), _) => {
                let (memory, dialer) = (self.memory.clone(), self.dialer(Destination::Remote(address)));
                self.asking_elsewhere = Some(Box::pin(async move { memory.news(&dialer).await }));
            }
            (Effect::StopConnecting, _) => self.connecting = None,
            (Effect::LookNearby, _) => {
                self.searching = self.looks_nearby.then(|| Box::pin(nearby::find()) as _)
            }
            (Effect::Quit(outcome), _) => return ControlFlow::Break(outcome),
            (Effect::Open(id), Some(network)) => network.open(id, None),
            (Effect::Close(id), Some(network)) => drop(network.links.remove(&id)),
            (Effect::Send(id, request), Some(network)) => {
                if let Some(Link { requests: Some(requests), .. }) = network.links.get(&id) {
                    // If the link has just been lost, the session is about to hear so and send again.
                    let _ = requests.send(request);
                }
            }
            (Effect::Save(_), _) if !self.remembers => {}
            (Effect::Save(change), Some(network)) => {
                let saved = self.memory.save(&network.identity, change);
                self.is_all_saved &= saved.is_ok();
                self.mishaps.extend(saved.err().map(Input::NotSaved));
            }
            (_, None) => {}
        }
        ControlFlow::Continue(())
    }
}
