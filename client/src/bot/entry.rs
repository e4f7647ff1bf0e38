//! The program's place in a tournament.

use super::Player;
use protocol::wire::{Participation, Request, RoomStatus, TournamentCode, TournamentState};
use protocol::{phrase, words::Phrase};

pub struct Entry {
    code: TournamentCode,
    /// `None` until the server has taken it.
    status: Option<RoomStatus>,
    /// What was last told of it.
    told: String,
}

impl Entry {
    pub fn new(code: TournamentCode) -> Self {
        Self { code, status: None, told: String::new() }
    }

    pub fn is(&self, status: RoomStatus) -> bool {
        self.status == Some(status)
    }

    /// After signing in: enters, or finds out what was missed.
    pub fn request(&self) -> Request {
        let tournament = self.code.to_string();
        match self.status {
            None => Request::Enter { tournament, alias: None },
            Some(_) => Request::Tournament { tournament, offset: None },
        }
    }
}

impl Player {
    /// Fails if the organiser has removed it.
    pub(super) fn hear_tournament(&mut self, state: &TournamentState) -> Result<(), Phrase> {
        let Some(entry) = self.entry.as_mut().filter(|entry| entry.code == state.info.tournament) else {
            return Ok(());
        };
        let own = state.placing_of(&self.line.credentials.alias);
        let news = match (own.map(|own| (own.state, own.place)), state.info.status) {
            (Some((Participation::Removed, _)), _) => return Err(phrase!(you_were_removed)),
            (Some((_, place)), RoomStatus::Over) => {
                Some(phrase!(entrant_finished, place = place, total = state.standings.len()))
            }
            // It missed a first move while it was cut off, and is back.
            (Some((Participation::Paused, _)), _) => {
                self.line.send(Request::Enter { tournament: entry.code.to_string(), alias: None });
                None
            }
            _ => None,
        };
        let language = self.errand.launch.language;
        let parts = [state.headline()].into_iter().chain(news).map(|part| language.say(&part));
        let told = [state.info.name.clone()].into_iter().chain(parts).collect::<Vec<_>>().join(" · ");
        if told != entry.told {
            (self.errand.show)(&told);
        }
        (entry.status, entry.told) = (Some(state.info.status), told);
        Ok(())
    }
}
