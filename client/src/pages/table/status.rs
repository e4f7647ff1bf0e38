//! What a table says, and what it allows.

use super::Table;
use crate::{action::Command, session::Tone};
use protocol::game::{GameKind, Reason, Seat};
use protocol::words::{Language, Phrase};
use protocol::{phrase, wire::RoomStatus};
use std::time::{Duration, Instant};

/// In minutes, and seconds a move.
pub const USUAL_CLOCKS: [(i64, i64); 4] = [(3, 2), (5, 3), (10, 5), (30, 0)];

pub struct SeatLine<'a> {
    pub seat_name: Phrase,
    /// `None` while the seat is open.
    pub player: Option<&'a str>,
    /// The games won in a run of rematches.
    pub tally: Option<u32>,
    pub remark: Option<Phrase>,
    pub clock: Option<Duration>,
    pub is_on_turn: bool,
    pub has_won: bool,
}

/// What a seat is called in `game`: a colour, or a number.
pub fn seat_name(game: GameKind, seat: Seat) -> Phrase {
    match game {
        GameKind::Replicado => phrase!(seat_replicado, seat = seat + 1),
        GameKind::Sacaito => phrase!(seat_sacaito, seat = seat + 1),
        GameKind::Dados => phrase!(seat_dados, seat = seat + 1),
    }
}

/// `4:59`, or `1:04:59`. Part of a second counts as one, so `0:00` means that the time is up.
pub fn clock_text(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

impl Table {
    /// What the table waits for: whose turn it is, and what the player can do about it.
    pub fn status(&self, now: Instant, language: Language) -> Vec<(Tone, Phrase)> {
        let Some(turn) = self.state.turn else {
            return match &self.state.result {
                Some(_) => self.ending().into_iter().map(|ending| (Tone::Urgent, ending)).collect(),
                None => self.waiting_for(),
            };
        };
        let (player, seat) = (self.name(turn), language.say(&seat_name(self.game.kind(), turn)));
        let whose = if self.is_ours(turn) {
            (Tone::Urgent, phrase!(your_turn, player = player, seat = seat))
        } else {
            (Tone::Plain, phrase!(their_turn, player = player, seat = seat))
        };
        let prompt = match (self.pending, &self.hint) {
            (Some(order), _) => Some(phrase!(sending, order = order)),
            (None, Some(hint)) => Some(phrase!(hint_is, notation = hint)),
            (None, None) => self.is_ours(turn).then(|| self.game.prompt()),
        };
        [whose]
            .into_iter()
            .chain(prompt.map(|prompt| (Tone::Plain, prompt)))
            .chain(self.offer())
            .chain(self.absence(now))
            .collect()
    }

    pub(super) fn ending(&self) -> Option<Phrase> {
        let was_never_accepted = self.state.info.seats.iter().flatten().any(|sitter| sitter.invited);
        let result = self.state.result.as_ref()?;
        Some(if was_never_accepted { phrase!(challenge_off) } else { result.narrate(&self.record.players) })
    }

    fn waiting_for(&self) -> Vec<(Tone, Phrase)> {
        let invited: Vec<_> = self
            .seats()
            .filter_map(|seat| self.sitter(seat))
            .filter(|it| it.invited)
            .map(|it| &*it.alias)
            .collect();
        let invited = (!invited.is_empty()).then(|| phrase!(waiting_for, players = invited.join(", ")));
        let (room, host) = (self.code(), &self.state.host);
        let open = if self.state.unlisted {
            phrase!(waiting_unlisted, room = room, host = host)
        } else {
            phrase!(waiting_open, room = room, host = host)
        };
        let open = self.state.info.seats.contains(&None).then_some(open);
        let cancel = self.seat().map(|_| phrase!(waiting_cancel));
        invited.into_iter().chain(open).chain(cancel).map(|phrase| (Tone::Plain, phrase)).collect()
    }

    pub(super) fn offer(&self) -> Option<(Tone, Phrase)> {
        let maker = self.name(self.state.draw_offer?);
        Some(match self.offered_seat() {
            Some(seat) => (Tone::Urgent, phrase!(draw_question, player = self.name(seat), maker = maker)),
            None => (Tone::Plain, phrase!(draw_offered, maker = maker)),
        })
    }

    pub(super) fn absence(&self, now: Instant) -> Option<(Tone, Phrase)> {
        let is_away =
            |&seat: &Seat| !self.is_ours(seat) && self.sitter(seat).is_some_and(|it| !it.online && !it.out);
        let away: Vec<_> = self.seats().filter(is_away).map(|seat| self.name(seat)).collect();
        let players = away.join(", ");
        let told = match self.claim_in(now).filter(|_| self.seat().is_some()) {
            None => (Tone::Plain, phrase!(away, players = players)),
            Some(Duration::ZERO) => (Tone::Urgent, phrase!(away_claim, players = players)),
            Some(wait) => (Tone::Plain, phrase!(away_countdown, players = players, time = clock_text(wait))),
        };
        (self.state.turn.is_some() && !away.is_empty()).then_some(told)
    }

    pub fn seat_lines(&self, now: Instant) -> Vec<SeatLine<'_>> {
        let state = &self.state;
        let line = |seat| SeatLine {
            seat_name: seat_name(state.info.game, seat),
            player: self.sitter(seat).map(|_| self.name(seat)),
            tally: state.tally.get(seat).copied(),
            remark: match self.sitter(seat) {
                None => Some(phrase!(seat_is_open)),
                Some(_) if state.result.is_some() => None,
                Some(sitter) if sitter.invited => Some(phrase!(seat_is_invited)),
                Some(sitter) if sitter.out => Some(phrase!(seat_is_out)),
                Some(sitter) => (!sitter.online && !self.is_ours(seat)).then(|| phrase!(seat_is_away)),
            },
            clock: self.clock(seat, now),
            is_on_turn: state.turn == Some(seat),
            has_won: state.result.as_ref().is_some_and(|result| result.winners.contains(&seat)),
        };
        self.seats().map(line).collect()
    }

    /// Whether there is a position worth showing.
    pub fn has_begun(&self) -> bool {
        self.state.turn.is_some() || self.state.ply > 0
    }

    pub(super) fn may_resign(&self) -> bool {
        self.seat().is_some() && self.state.info.status == RoomStatus::Playing
    }

    pub(super) fn may_offer_draw(&self) -> bool {
        self.may_resign() && self.game.kind().traits().draw_offers
    }

    pub(super) fn commands(&self, now: Instant) -> Vec<Command> {
        let (is_seated, is_coached) = (self.seat().is_some(), self.game.kind().traits().bot_levels);
        let has_bot = self.seats().any(|seat| self.is_bot(seat));
        let can_chat = !self.state.chat_off
            && self.seats().any(|seat| {
                !self.is_bot(seat) && !self.keyboard.iter().any(|alias| alias == self.name(seat))
            });
        let is_host = self.keyboard.first() == Some(&self.state.host);
        let offers = match self.state.info.status {
            RoomStatus::Waiting => vec![(Command::Invite, true), (Command::Bots, is_host)],
            RoomStatus::Playing => vec![
                (Command::Claim, self.may_claim(now)),
                (Command::Hint, is_seated && has_bot && is_coached),
                (Command::Retry, is_seated && has_bot && is_coached),
                (Command::Moves, is_seated && is_coached),
                (Command::Say, can_chat),
                (Command::Rules, true),
            ],
            RoomStatus::Over => {
                let has_moves = self.state.ply > 0;
                vec![
                    (
                        Command::Rematch,
                        is_seated
                            && self.state.result.as_ref().is_some_and(|it| it.reason != Reason::Abandoned),
                    ),
                    (Command::Review, has_moves && is_coached),
                    (Command::Replay, has_moves),
                    (Command::Say, can_chat),
                ]
            }
        };
        offers.into_iter().filter_map(|(command, is_offered)| is_offered.then_some(command)).collect()
    }
}
