//! Players who come and go, and claims against those who stay away.

use super::Table;
use crate::accounts::Player;
use crate::live::link::Asker;
use crate::model::PlayerId;
use crate::model::room::{Attendance, Event, Patience, Remedy};
use crate::play::not_seated;
use protocol::game::Reason;
use protocol::wire::{Cause, Claim, Code, Refusal, RoomStatus};
use protocol::{phrase, words::span};
use std::time::Duration;

impl Table {
    /// Notes that `player` came or went, and tells everyone else.
    pub fn note_presence(&mut self, player: &Player) {
        self.note_outages();
        self.attended = self.now();
        if let Some(seat) = self.room.seat_of(player.id).filter(|_| player.is_online()) {
            self.stand_ins.set(seat, false);
        }
        self.release_clock_if_all_here();
        self.list();
        self.measure_links();
        self.schedule();
        self.announce_to(|other| other != Some(player.id), &self.snapshot(), None);
    }

    fn attendance(&self) -> Attendance {
        let since_move = Duration::from_millis(self.room.progress.since_move);
        let turn_began = self.counts_from.saturating_sub(since_move);
        let mut attendance = Attendance { changed: self.attended, turn_began, ..Attendance::default() };
        for (seat, _) in self.room.contenders().filter(|(seat, _)| !self.stand_ins.has(*seat)) {
            if let Some(absent) = self.person_at(seat).filter(|person| !person.is_online()) {
                attendance.away.set(seat, true);
                attendance.barred.set(seat, absent.state().is_barred);
            }
        }
        attendance
    }

    pub(super) fn remedy(&self) -> Option<Remedy> {
        let limits = &self.play.config.limits;
        let patience =
            Patience { away: limits.away_seconds.seconds(), adjourned: limits.adjourned_seconds.seconds() };
        self.room.remedy(self.attendance(), patience)
    }

    pub async fn claim(&mut self, player: PlayerId, asker: Option<Asker<'_>>) -> Result<(), Refusal> {
        self.room.contenders().find(|(_, id)| *id == player).ok_or_else(not_seated)?;
        self.enforce_deadline().await?;
        if self.room.status() == RoomStatus::Over {
            return Err(Code::GameOver.because(phrase!(game_over)));
        }
        let Some(Remedy { claim, against, due }) = self.remedy() else {
            let away = self.attendance().away;
            let is_anyone_away =
                self.room.progress.turn.is_some() && self.room.people().any(|(seat, _)| away.has(seat));
            let why = if self.room.setup.is_slow() {
                phrase!(no_claims_in_slow_games)
            } else if is_anyone_away {
                phrase!(absent_not_on_turn)
            } else {
                phrase!(nobody_is_away)
            };
            return Err(Code::IllegalMove.because(why));
        };
        let wait = due.saturating_sub(self.now());
        if !wait.is_zero() {
            let ((count, unit), seconds) = (span(wait), wait.as_secs() + 1);
            return Err(Code::IllegalMove.because(phrase!(
                too_soon_to_claim,
                seconds = seconds,
                count = count,
                unit = unit
            )));
        }
        match claim {
            Claim::Forfeit => self.record(Event::Forfeit(against, Reason::Left), asker).await,
            Claim::CallOff => self.record(Event::call_off(Cause::Left, Some(against)), asker).await,
            Claim::StandIn => {
                self.stand_ins.set(against, true);
                self.list();
                self.schedule();
                self.announce(&self.snapshot(), asker);
                Ok(())
            }
        }
    }
}
