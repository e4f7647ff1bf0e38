//! A tournament on screen: how far it has got, its games and its standings.

pub mod actions;
pub mod news;
mod rows;

pub use actions::TournamentAction;

use super::{Front, Key, Page};
use crate::action::{Action, Command, PlayerAction};
use crate::session::Session;
use protocol::tournament::Deed;
use protocol::wire::{TournamentCode, TournamentState};
use protocol::{phrase, text::excerpt, words::Phrase};
use std::time::{Duration, Instant};

pub struct Tournament {
    pub state: TournamentState,
    /// When the state came, which its countdown runs from.
    heard: Instant,
}

impl Tournament {
    pub fn code(&self) -> TournamentCode {
        self.state.info.tournament
    }

    /// What is being counted down to, and the time left.
    fn countdown(&self, now: Instant) -> Option<(Phrase, Duration)> {
        let (what, left) = self.state.countdown()?;
        Some((what, Duration::from_millis(left).saturating_sub(now - self.heard)))
    }

    /// When the countdown next shows another second.
    pub fn changes_at(&self, now: Instant) -> Option<Instant> {
        let (_, left) = self.countdown(now).filter(|(_, left)| !left.is_zero())?;
        Some(now + Duration::from_millis(u64::from(left.subsec_millis()) + 1))
    }

    fn is_directed_here(&self, session: &Session) -> bool {
        session.identity.is(&self.state.info.organiser)
    }

    /// What goes to the player's own game.
    fn go_on(&self, session: &Session) -> Option<Action> {
        let room = self.state.game_of(session.alias()?)?.room?;
        Some(PlayerAction::Join(Some(room.into())).into())
    }
}

impl Front for Tournament {
    fn keys(&self) -> Vec<(Key, Phrase)> {
        vec![
            (Key::UpDown, phrase!(key_scroll)),
            (Key::EnterOnRow, phrase!(key_open)),
            (Key::Escape, phrase!(word_menu)),
        ]
    }

    fn offers(&self, session: &Session) -> Vec<Command> {
        let directs = self.is_directed_here(session);
        let command = |deed| match deed {
            Deed::Enter => Command::Enter,
            Deed::Withdraw => Command::Withdraw,
            Deed::Start => Command::Start,
            Deed::Hold => Command::Hold,
            Deed::Release => Command::Release,
            Deed::End => Command::End,
        };
        let deeds = self.state.deeds(session.alias(), directs).into_iter().map(command);
        let result = (directs && self.state.total > 0).then_some(Command::Result);
        let levels = (directs && self.state.ending.is_none()).then_some(Command::Bots);
        deeds.chain(result).chain(levels).chain([Command::Invite, Command::Help, Command::Menu]).collect()
    }

    fn choices(&self, session: &Session) -> Vec<Action> {
        self.rows(session).into_iter().filter_map(|row| row.action).collect()
    }
}

impl Page for Tournament {
    fn heading(&self, session: &Session) -> String {
        session.say(&phrase!(tournament_title, tournament = self.code(), name = self.state.info.name))
    }

    fn read(&self, line: &str, session: &Session) -> Result<Action, Phrase> {
        if line.is_empty() {
            return Ok(self.go_on(session).unwrap_or(Action::Board));
        }
        Err(phrase!(not_a_tournament_command, text = excerpt(line)))
    }

    fn tournament(&self) -> Option<TournamentCode> {
        Some(self.code())
    }
}
