//! A tournament as the wire describes it, and the list of them.

use super::Tournaments;
use crate::accounts::Player;
use crate::model::tournament::{Competitor, Entrant, Line, Pairing, Tournament};
use protocol::wire::{
    Award, PairingInfo, Participation, Placing, Refusal, RoomStatus, TournamentInfo, TournamentState,
};
use std::collections::HashSet;
use std::{ops::Range, sync::Arc};

/// The pairings in a reply, and the least in what is sent unasked.
const ASKED_PAIRINGS: usize = 5_000;
const LATEST_PAIRINGS: usize = 200;
const LISTED_UNFINISHED: u32 = 100;
const LISTED_OVER: u32 = 10;

/// Which of a tournament's pairings to tell of. A round robin of 200 has 19,900.
#[derive(Clone, Copy)]
pub enum Window {
    /// At least the last round and every game in play.
    Latest,
    /// From an offset, or else the last.
    Asked(Option<usize>),
}

/// A tournament with its people, whose aliases and presence are read when it is shown.
pub struct Shown {
    pub tournament: Tournament,
    pub standings: Vec<Line>,
    organiser: Arc<Player>,
    /// By slot. A bot has none.
    players: Vec<Option<Arc<Player>>>,
}

impl Shown {
    pub fn people(&self) -> impl Iterator<Item = (&Entrant, &Arc<Player>)> {
        let entrants = self.tournament.head.entrants.iter().zip(&self.players);
        entrants.filter_map(|(entrant, player)| Some((entrant, player.as_ref()?)))
    }

    fn is_online(&self, slot: usize) -> bool {
        self.players[slot].as_ref().is_none_or(|player| player.is_online())
    }

    fn is_program(&self, slot: usize) -> bool {
        self.players[slot].as_ref().is_some_and(|player| player.is_program)
    }

    pub fn present(&self) -> HashSet<Competitor> {
        let entrants = self.tournament.head.entrants.iter().enumerate();
        entrants.filter(|(slot, _)| self.is_online(*slot)).map(|(_, entrant)| entrant.who).collect()
    }

    /// Those who have been banned or erased, and are still in it.
    pub fn barred(&self) -> Vec<Competitor> {
        let still_in = self.people().filter(|(entrant, _)| entrant.state != Participation::Removed);
        still_in.filter(|(_, player)| player.state().is_barred).map(|(entrant, _)| entrant.who).collect()
    }

    fn aliases(&self) -> Vec<String> {
        let alias = |(entrant, player): (&Entrant, &Option<Arc<Player>>)| match entrant.who {
            Competitor::Bot(bot) => bot.to_string(),
            Competitor::Player(_) => player.as_ref().map_or_default(|player| player.alias()),
        };
        self.tournament.head.entrants.iter().zip(&self.players).map(alias).collect()
    }

    fn info(&self) -> TournamentInfo {
        let (tournament, setup) = (&self.tournament, &self.tournament.head.setup);
        TournamentInfo {
            tournament: tournament.code,
            name: setup.name.clone(),
            organiser: self.organiser.alias(),
            game: setup.game,
            options: setup.options.clone(),
            clock: setup.clock,
            system: setup.system,
            status: tournament.status(),
            entrants: self.standings.len(),
            round: tournament.round(),
            rounds: setup.rounds,
            minutes: setup.minutes,
            pause: setup.pause,
            double: setup.double,
            group: setup.group.clone(),
            takes: setup.takes,
        }
    }

    fn range(&self, window: Window) -> Range<usize> {
        let (pairings, round) = (&self.tournament.pairings, self.tournament.round());
        let start = match window {
            Window::Asked(offset) => offset.unwrap_or(pairings.len().saturating_sub(ASKED_PAIRINGS)),
            Window::Latest => {
                let current = pairings.iter().position(|it| it.round == round || it.decision.is_none());
                current.unwrap_or_default().min(pairings.len().saturating_sub(LATEST_PAIRINGS))
            }
        };
        start..start.saturating_add(ASKED_PAIRINGS).min(pairings.len())
    }

    pub fn state(&self, window: Window, now: u64) -> TournamentState {
        let (tournament, aliases) = (&self.tournament, self.aliases());
        let placing = |line: &Line| Placing {
            place: line.place,
            alias: aliases[line.slot].clone(),
            points: f64::from(line.halves) / 2.0,
            buchholz: f64::from(line.buchholz_halves) / 2.0,
            sonneborn_berger: f64::from(line.sonneborn_berger_quarters) / 4.0,
            games: line.games,
            wins: line.wins,
            draws: line.draws,
            state: tournament.head.entrants[line.slot].state,
            online: self.is_online(line.slot),
            program: self.is_program(line.slot),
        };
        let pairing = |index: usize| {
            let pairing @ Pairing { round, room, decision, .. } = tournament.pairings[index];
            let seats = pairing.slots().map(|slot| aliases[slot].clone()).collect();
            let result = decision.map(|decision| Award::new(decision.winner, decision.grounds));
            let programs =
                pairing.slots().enumerate().filter(|(_, slot)| self.is_program(*slot)).map(|(seat, _)| seat);
            PairingInfo { number: index + 1, round, seats, room, result, programs: programs.collect() }
        };
        TournamentState {
            info: self.info(),
            standings: self.standings.iter().map(placing).collect(),
            pairings: self.range(window).map(pairing).collect(),
            total: tournament.pairings.len(),
            held: tournament.head.held,
            next_in: tournament.next_round_at().map(|at| at.saturating_sub(now)),
            ends_in: tournament.ends_at().map(|at| at.saturating_sub(now)),
            ending: tournament.head.ending,
        }
    }
}

impl Tournaments {
    pub(super) async fn show(&self, tournament: Tournament) -> Result<Shown, Refusal> {
        let mut players = Vec::new();
        for entrant in &tournament.head.entrants {
            players.push(match entrant.who.player() {
                Some(player) => Some(self.players.by_id(player).await?),
                None => None,
            });
        }
        let organiser = self.players.by_id(tournament.head.setup.organiser).await?;
        Ok(Shown { standings: tournament.standings(), tournament, organiser, players })
    }

    pub async fn state(self: &Arc<Self>, code: &str, window: Window) -> Result<TournamentState, Refusal> {
        Ok(self.named(code).await?.shown().state(window, self.now()))
    }

    /// Those that are not over, then the latest that are, each newest first.
    pub async fn list(self: &Arc<Self>) -> Result<Vec<TournamentInfo>, Refusal> {
        let mut listed = Vec::new();
        for (are_over, most) in [(false, LISTED_UNFINISHED), (true, LISTED_OVER)] {
            for code in self.store.tournament_codes(are_over, most).await? {
                // One that cannot be loaded has been logged, and must not hide the others.
                let Ok(running) = self.get(code).await else { continue };
                let info = running.shown().info();
                let has_just_ended =
                    are_over && listed.iter().any(|it: &TournamentInfo| it.tournament == code);
                let never_began = info.status == RoomStatus::Over && info.round == 0;
                listed.extend((!has_just_ended && !never_began).then_some(info));
            }
        }
        Ok(listed)
    }
}
