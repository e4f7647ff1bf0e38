//! `replicado bot`: a program plays on a server, under an account of its own.

mod account;
mod entry;
mod line;
mod news;
mod seat;

pub use account::Identity;

use crate::programs::{Launch, Log, Strays};
use crate::{Dialer, Memory};
use account::Credentials;
use entry::Entry;
use line::Line;
use protocol::game::{GameKind, Options, Order};
use protocol::wire::{Clock, Create, Play, Request, RoomRef, RoomStatus, TournamentCode};
use protocol::{phrase, player::Bot, room_code::RoomCode, words::Phrase};
use seat::{Mind, Seated, Thought};
use std::{collections::BTreeMap, sync::Arc, time::Duration};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

/// An opponent who takes longer than this over a move no longer holds up the next challenger.
const PATIENCE: Duration = Duration::from_secs(120);
/// After this long with no move, the game's process ends. Another starts if the game goes on.
const SLUMBER: Duration = Duration::from_secs(1800);
const TICK: Duration = Duration::from_secs(1);

/// What the program is there for.
pub struct Errand {
    pub launch: Arc<Launch>,
    /// Where to tell what happens.
    pub show: Log,
    /// A game to ask for whenever it is free.
    pub challenge: Option<Challenge>,
    /// One to enter. It stops when that is over.
    pub tournament: Option<TournamentCode>,
    /// It stops after this many games.
    pub games: Option<u32>,
}

pub struct Challenge {
    /// An alias or a built-in level.
    pub opponent: String,
    pub game: GameKind,
    pub options: Options,
    pub clock: Option<Clock>,
}

struct Player {
    errand: Errand,
    line: Line,
    entry: Option<Entry>,
    /// The room that the invitation leads into.
    invited_to: Option<RoomRef>,
    rooms: BTreeMap<RoomCode, Seated>,
    thoughts: JoinSet<Thought>,
    farewells: JoinSet<()>,
    finished: u32,
    has_signed_in: bool,
}

/// Plays until the errand is done or it is told to stop. Fails if the server cannot be reached at
/// first, or refuses the account or what the errand asks for.
pub async fn run(dialer: Dialer, memory: Memory, identity: Identity, errand: Errand) -> Result<(), Phrase> {
    let arrival = memory.connect(&dialer).await?;
    let (credentials, invited_to) =
        (Credentials::recall(identity, memory, &arrival)?, arrival.address.room.map(RoomRef::code));
    let entry = errand.tournament.or(arrival.address.tournament).map(Entry::new);
    let (strays, mut line) = (Strays::adopt(), Line::open(dialer, arrival, credentials));
    invited_to.iter().for_each(|room| line.send(Request::Join(room.clone())));
    let (rooms, thoughts, farewells) = (BTreeMap::new(), JoinSet::new(), JoinSet::new());
    let mut player = Player {
        errand,
        line,
        entry,
        invited_to,
        rooms,
        thoughts,
        farewells,
        finished: 0,
        has_signed_in: false,
    };
    let outcome = tokio::select! {
        () = crate::stop_signal() => Ok(()),
        outcome = player.play(&strays) => outcome,
    };
    player.thoughts.shutdown().await;
    player.farewells.join_all().await;
    outcome
}

impl Player {
    async fn play(&mut self, strays: &Strays) -> Result<(), Phrase> {
        while !self.is_done() {
            self.tend()?;
            tokio::select! {
                news = self.line.next() => self.hear(news?)?,
                Some(Ok(thought)) = self.thoughts.join_next() => self.answer(thought),
                Some(_) = self.farewells.join_next() => {
                    if self.farewells.is_empty() && self.rooms.values().all(|seated| matches!(seated.mind, Mind::Resting(None))) {
                        strays.end();
                    }
                }
                () = sleep(TICK) => {}
            }
        }
        Ok(())
    }

    fn is_in_tournament(&self, status: RoomStatus) -> bool {
        self.entry.as_ref().is_some_and(|entry| entry.is(status))
    }

    /// A game that outlasts an arena is played to its end.
    fn is_done(&self) -> bool {
        let is_in_play = |seated: &Seated| seated.room.tournament.is_some();
        self.is_in_tournament(RoomStatus::Over) && !self.rooms.values().any(is_in_play)
            || self.errand.games.is_some_and(|games| self.finished >= games)
    }

    fn tell(&self, phrase: &Phrase) {
        (self.errand.show)(&self.errand.launch.language.say(phrase));
    }

    /// Does whatever the rooms now call for.
    fn tend(&mut self) -> Result<(), Phrase> {
        for (code, seated) in &mut self.rooms {
            let room = code.to_string();
            let is_in_flight = |request: &Request| match request {
                Request::Play(play) => play.room == room,
                Request::Watch(watched) => watched.room.as_ref() == Some(&room),
                _ => false,
            };
            if let Mind::Resting(program) = &mut seated.mind
                && let Some(program) = program
                    .take_if(|_| seated.stirred.elapsed() > SLUMBER && seated.room.turn != Some(seated.seat))
            {
                self.farewells.spawn(program.dismiss());
            }
            if !self.line.unanswered().any(is_in_flight) {
                seated.prompt(&self.errand.launch, &mut self.thoughts)?;
            }
            if seated.claim_at.take_if(|time| *time <= Instant::now()).is_some() {
                self.line.send(Request::Claim { room });
            }
        }
        let is_busy =
            self.rooms.values().any(|seated| !seated.is_invited() && seated.stirred.elapsed() < PATIENCE);
        let is_competing = self.is_in_tournament(RoomStatus::Playing);
        if self.has_signed_in && (is_competing || !is_busy) && self.line.unanswered().next().is_none() {
            self.next_game(is_competing).into_iter().for_each(|request| self.line.send(request));
        }
        Ok(())
    }

    /// Takes the challenge that has waited longest, or else makes its own. During a tournament it declines,
    /// so that no other game slows its moves.
    fn next_game(&self, is_competing: bool) -> Option<Request> {
        let challenges = self.rooms.values().filter(|seated| seated.is_invited());
        if let Some(oldest) = challenges.min_by_key(|seated| seated.stirred) {
            let room = oldest.room.info.room.to_string();
            return Some(if is_competing {
                Request::Decline { room }
            } else {
                Request::Join(RoomRef::code(room))
            });
        }
        let challenge = self.errand.challenge.as_ref().filter(|_| self.rooms.is_empty())?;
        let mut seats = vec![Some(self.line.credentials.alias.clone()), Some(challenge.opponent.clone())];
        seats.rotate_left(self.finished as usize % 2);
        seats.resize(challenge.game.traits().seats, Some(Bot::STAND_IN.to_string()));
        let (game, options, clock) = (challenge.game, Some(challenge.options.clone()), challenge.clock);
        Some(Request::Create(Create { game, options, seats: Some(seats), clock, ..Create::default() }))
    }

    fn answer(&mut self, Thought { room, ply, takebacks, game, program, chosen }: Thought) {
        let Some(seated) = self.rooms.get_mut(&room) else { return };
        match chosen {
            Ok(mv) => {
                seated.mind = Mind::Resting(Some(program));
                self.order(room, Order::Move(mv), Some((ply, takebacks)));
            }
            Err(fault) => {
                seated.mind = Mind::Resigned;
                let Launch { log, language, .. } = &*self.errand.launch;
                log(&language.say(&phrase!(
                    bot_forfeits,
                    room = room,
                    ply = ply,
                    cause = fault.say(*language)
                )));
                fault.position(&game, &seated.room.info.names(), *language).iter().for_each(|line| log(line));
                self.order(room, Order::Resign, None);
            }
        }
    }

    /// A move names the moves and the takebacks that were `seen` before it.
    fn order(&mut self, room: RoomCode, order: Order, seen: Option<(u32, u32)>) {
        let (ply, takebacks) = seen.unzip();
        self.line.send(Request::Play(Play {
            room: room.to_string(),
            text: order.to_string(),
            ply,
            takebacks,
        }));
    }
}
