//! What a tournament's page says and allows, for the terminal and the site alike.

use crate::game::{GameKind, OptionSpec, Seat};
use crate::wire::{
    Award, Ending, Grounds, PairingInfo, Participation, Placing, RoomStatus, System, Takes, TournamentInfo,
    TournamentState,
};
use crate::words::{Language, Phrase};
use crate::{
    phrase,
    player::{check_label, marked_seats},
};

pub const ROUNDS: OptionSpec = OptionSpec { name: "rounds", range: 1..=30, default: None };
pub const MINUTES: OptionSpec = OptionSpec { name: "minutes", range: 1..=720, default: Some(30) };
pub const PAUSE: OptionSpec = OptionSpec { name: "pause", range: 0..=3600, default: Some(15) };

/// A tournament's name as it is stored, or why it is refused.
pub fn check_title(text: &str) -> Result<String, Phrase> {
    const LONGEST: usize = 60;
    check_label(text, LONGEST).ok_or_else(|| phrase!(bad_tournament_name, max = LONGEST))
}

/// The games that a tournament can be of.
pub fn games() -> impl Iterator<Item = GameKind> {
    GameKind::ALL.iter().copied().filter(|game| game.traits().seats == 2)
}

/// Points as a crosstable has them: `3½`, `¼`.
pub fn points_text(points: f64) -> String {
    let quarters = (points * 4.0).round() as u64;
    match (quarters / 4, ["", "¼", "½", "¾"][(quarters % 4) as usize]) {
        (0, fraction) if !fraction.is_empty() => fraction.to_owned(),
        (whole, fraction) => format!("{whole}{fraction}"),
    }
}

impl crate::wire::Clock {
    /// With days a move, nothing would tell who has not come.
    pub fn suits_a_tournament(self) -> bool {
        !matches!(self, Self::Slow { .. })
    }
}

impl System {
    pub const ALL: [Self; 3] = [Self::Swiss, Self::RoundRobin, Self::Arena];

    pub fn title(self) -> Phrase {
        match self {
            Self::Swiss => phrase!(system_swiss),
            Self::RoundRobin => phrase!(system_round_robin),
            Self::Arena => phrase!(system_arena),
        }
    }

    pub fn pitch(self) -> Phrase {
        match self {
            Self::Swiss => phrase!(system_swiss_pitch),
            Self::RoundRobin => phrase!(system_round_robin_pitch),
            Self::Arena => phrase!(system_arena_pitch),
        }
    }
}

impl Takes {
    pub const ALL: [Self; 3] = [Self::People, Self::Programs, Self::Both];

    pub fn title(self) -> Phrase {
        match self {
            Self::People => phrase!(takes_people),
            Self::Programs => phrase!(takes_programs),
            Self::Both => phrase!(takes_both),
        }
    }

    /// Fails saying who may enter.
    pub fn admit(self, is_program: bool) -> Result<(), Phrase> {
        match (self, is_program) {
            (Self::People, true) => Err(phrase!(tournament_is_for_people)),
            (Self::Programs, false) => Err(phrase!(tournament_is_for_programs)),
            _ => Ok(()),
        }
    }
}

impl Participation {
    /// What stands beside the name of someone who is not being paired.
    pub fn remark(self) -> Option<Phrase> {
        match self {
            Self::Active => None,
            Self::Paused => Some(phrase!(entrant_paused)),
            Self::Withdrawn => Some(phrase!(entrant_withdrawn)),
            Self::Removed => Some(phrase!(entrant_removed)),
        }
    }
}

impl Award {
    pub fn new(winner: Option<Seat>, reason: Grounds) -> Self {
        Self { winners: winner.into_iter().collect(), reason }
    }

    /// `1–0`, with the grounds unless it was played.
    pub fn text(&self, language: Language) -> String {
        let score = match self.winners.first() {
            Some(0) => "1–0",
            Some(_) => "0–1",
            None => "½–½",
        };
        language.say(&match self.reason {
            Grounds::Played => return score.to_owned(),
            Grounds::Forfeit => phrase!(award_forfeit, score = score),
            Grounds::Bye => phrase!(award_bye),
            Grounds::Adjudicated => phrase!(award_adjudicated, score = score),
            Grounds::Abandoned => phrase!(award_abandoned),
        })
    }
}

impl PairingInfo {
    /// What each seat's player is called.
    pub fn names(&self) -> Vec<String> {
        marked_seats(&self.seats, &self.programs)
    }

    pub fn is_in_play(&self) -> bool {
        self.room.is_some() && self.result.is_none()
    }

    pub fn has(&self, alias: &str) -> bool {
        self.seats.iter().any(|seat| seat == alias)
    }
}

impl TournamentInfo {
    /// The system, the game and the clock in one line.
    pub fn describe(&self, language: Language) -> String {
        let length = self.minutes.map(|minutes| phrase!(tournament_minutes, minutes = minutes));
        let length = length.or(self.rounds.map(|rounds| phrase!(tournament_rounds, rounds = rounds)));
        let parts = [
            Some(self.system.title()),
            length,
            Some(self.game.describe(&self.options)),
            self.double.then(|| phrase!(tournament_double)),
            (self.takes != Takes::Both).then(|| self.takes.title()),
            self.group.as_ref().map(|group| phrase!(tournament_for_group, group = group)),
        ];
        let told = parts.iter().flatten().map(|part| language.say(part));
        told.chain([self.clock.to_string()]).collect::<Vec<_>>().join(" · ")
    }

    /// How far it has got.
    pub fn progress(&self) -> Phrase {
        match (self.status, self.rounds) {
            (RoomStatus::Waiting, _) => phrase!(tournament_waiting, count = self.entrants),
            (RoomStatus::Playing, Some(rounds)) => {
                phrase!(tournament_round, round = self.round, rounds = rounds)
            }
            (RoomStatus::Playing, None) => phrase!(tournament_under_way),
            (RoomStatus::Over, _) => phrase!(tournament_over),
        }
    }
}

/// What can be done on a tournament's page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Enter,
    Withdraw,
    Start,
    Hold,
    Release,
    End,
}

impl TournamentState {
    pub fn headline(&self) -> Phrase {
        match self.ending {
            None if self.held => phrase!(tournament_held),
            None | Some(Ending::Completed) => self.info.progress(),
            Some(Ending::Stopped) => phrase!(tournament_stopped),
            Some(Ending::TooFewPlayers) => phrase!(tournament_too_few),
            Some(Ending::NoPairings) => phrase!(tournament_no_pairings),
            Some(Ending::Expired) => phrase!(tournament_expired),
        }
    }

    /// What is being counted down to, and the milliseconds left.
    pub fn countdown(&self) -> Option<(Phrase, u64)> {
        let next = self.next_in.map(|left| (phrase!(tournament_next_in), left));
        next.or(self.ends_in.map(|left| (phrase!(tournament_ends_in), left)))
    }

    pub fn placing_of(&self, alias: &str) -> Option<&Placing> {
        self.standings.iter().find(|row| row.alias == alias)
    }

    /// Those in the first three places, once it is over and they have scored.
    pub fn podium(&self) -> impl Iterator<Item = &Placing> {
        self.standings.iter().filter(|row| self.ending.is_some() && row.place <= 3 && row.points > 0.0)
    }

    /// The last round, or in an arena the games in play.
    pub fn boards(&self) -> impl Iterator<Item = &PairingInfo> {
        self.pairings.iter().filter(|pairing| match self.info.system {
            System::Arena => pairing.is_in_play(),
            System::Swiss | System::RoundRobin => pairing.round == self.info.round,
        })
    }

    pub fn game_of(&self, alias: &str) -> Option<&PairingInfo> {
        self.pairings.iter().find(|pairing| pairing.is_in_play() && pairing.has(alias))
    }

    /// Where an entrant stands, and what they should do.
    pub fn advice(&self, alias: &str) -> Option<Phrase> {
        let own = self.placing_of(alias)?;
        let has_bye = || self.boards().any(|pairing| pairing.seats == [alias]);
        Some(match (self.info.status, own.state) {
            (RoomStatus::Over, _) => {
                phrase!(entrant_finished, place = own.place, total = self.standings.len())
            }
            (_, Participation::Paused) => phrase!(you_are_paused),
            (_, Participation::Withdrawn) => phrase!(you_withdrew),
            (_, Participation::Removed) => phrase!(you_were_removed),
            _ if self.game_of(alias).is_some() => phrase!(your_game_is_on),
            _ if has_bye() => phrase!(you_have_a_bye),
            _ => phrase!(you_are_entered),
        })
    }

    /// What `viewer` may do. `directs` if they are its organiser or the host.
    pub fn deeds(&self, viewer: Option<&str>, directs: bool) -> Vec<Deed> {
        let state = viewer.and_then(|alias| self.placing_of(alias)).map(|own| own.state);
        let is_playing = self.info.status == RoomStatus::Playing;
        let is_outside = matches!(state, None | Some(Participation::Paused | Participation::Withdrawn));
        let deeds = [
            // Whoever reads a page is a person.
            (Deed::Enter, is_outside && self.info.takes != Takes::Programs),
            (Deed::Withdraw, state == Some(Participation::Active)),
            (Deed::Start, directs && !is_playing),
            (Deed::Hold, directs && is_playing && !self.held),
            (Deed::Release, directs && self.held),
            (Deed::End, directs),
        ];
        let allowed = deeds.into_iter().filter(|(_, is_allowed)| *is_allowed && self.ending.is_none());
        allowed.map(|(deed, _)| deed).collect()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn points_are_written_with_fractions() {
        assert_eq!([0.0, 0.5, 3.0, 3.5, 10.25].map(super::points_text), ["0", "½", "3", "3½", "10¼"]);
    }
}
