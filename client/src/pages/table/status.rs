//! The table's view in the terminal's words, which also say what to type.

use super::Table;
use crate::{action::Command, session::Tone};
use protocol::table::{Action, Headline, Notice, Remark, clock_text, long_wait};
use protocol::words::{Language, Phrase};
use protocol::{phrase, wire::RoomStatus};
use std::time::{Duration, Instant};

/// The command that does `action`. The others are typed as orders, or are told of elsewhere.
fn command(action: Action) -> Option<Command> {
    match action {
        Action::Invite => Some(Command::Invite),
        Action::Fill => Some(Command::Bots),
        Action::Claim => Some(Command::Claim),
        Action::Hint => Some(Command::Hint),
        Action::Rematch => Some(Command::Rematch),
        Action::Review => Some(Command::Review),
        Action::Replay => Some(Command::Replay),
        Action::Retry => Some(Command::Retry),
        Action::Chat => Some(Command::Say),
        Action::Join | Action::AnswerChallenge | Action::Leave | Action::SwitchChat => None,
        Action::Move | Action::AnswerDraw | Action::OfferDraw | Action::AskUndo | Action::Resign => None,
    }
}

impl Table {
    /// What the table waits for: whose turn it is, and what the player can do about it.
    pub fn status(&self, now: Instant, language: Language) -> Vec<(Tone, Phrase)> {
        let view = self.view_at(now);
        let seat_name = |seat| language.say(&self.game.kind().seat_name(seat));
        let whose = match view.headline() {
            Headline::Ended(how) => return vec![(Tone::Urgent, how)],
            Headline::Challenge(_) | Headline::Invitation | Headline::Waiting => return self.waiting_for(),
            Headline::YourTurn(turn) => {
                (Tone::Urgent, phrase!(your_turn, player = view.name(turn), seat = seat_name(turn)))
            }
            Headline::TheirTurn(turn) => {
                (Tone::Plain, phrase!(their_turn, player = view.name(turn), seat = seat_name(turn)))
            }
        };
        let prompt = match (self.pending, &self.hint) {
            (Some(order), _) => Some(phrase!(sending, order = order)),
            (None, Some(hint)) => Some(phrase!(hint_is, notation = hint)),
            (None, None) => view.allows(Action::Move).then(|| self.game.prompt()),
        };
        let notices = view.notices().map(|notice| self.tell(&notice, language));
        [whose].into_iter().chain(prompt.map(|prompt| (Tone::Plain, prompt))).chain(notices).collect()
    }

    fn waiting_for(&self) -> Vec<(Tone, Phrase)> {
        let view = self.view();
        let invited = view.seats().filter(|&seat| view.remark(seat) == Some(Remark::Invited));
        let invited: Vec<_> = invited.map(|seat| view.name(seat)).collect();
        let invited = (!invited.is_empty()).then(|| phrase!(waiting_for, players = invited.join(", ")));
        let (room, host) = (self.code(), &self.state.host);
        let open = if self.state.unlisted {
            phrase!(waiting_unlisted, room = room, host = host)
        } else {
            phrase!(waiting_open, room = room, host = host)
        };
        let open = view.has_open_seat().then_some(open);
        let cancel = view.seat().map(|_| phrase!(waiting_cancel));
        let link = (view.allows(Action::Invite) && open.is_none()).then(|| phrase!(challenge_link));
        invited
            .into_iter()
            .chain(link)
            .chain(open)
            .chain(cancel)
            .map(|phrase| (Tone::Plain, phrase))
            .collect()
    }

    pub(super) fn tell(&self, notice: &Notice, language: Language) -> (Tone, Phrase) {
        let view = self.view();
        let time = |wait| long_wait(wait).map_or_else(|| clock_text(wait), |words| language.say(&words));
        match *notice {
            Notice::FirstMove { seat, left } if self.state.tournament.is_some() => (
                Tone::Plain,
                phrase!(tournament_first_move_countdown, player = view.name(seat), time = time(left)),
            ),
            Notice::FirstMove { seat, left } => {
                (Tone::Plain, phrase!(first_move_countdown, player = view.name(seat), time = time(left)))
            }
            Notice::DrawOffer { maker, answerer: Some(seat) } => {
                (Tone::Urgent, phrase!(draw_question, player = view.name(seat), maker = view.name(maker)))
            }
            Notice::DrawOffer { maker, answerer: None } => {
                (Tone::Plain, phrase!(draw_offered, maker = view.name(maker)))
            }
            Notice::UndoOffer { maker, answerer: Some(seat) } => {
                (Tone::Urgent, phrase!(undo_question, player = view.name(seat), maker = view.name(maker)))
            }
            Notice::UndoOffer { maker, answerer: None } => {
                (Tone::Plain, phrase!(undo_asked, maker = view.name(maker)))
            }
            Notice::Declined(declined) => (Tone::Plain, declined.narrate(view.names)),
            Notice::Away { ref seats, claim } => {
                let players = seats.iter().map(|&seat| view.name(seat)).collect::<Vec<_>>().join(", ");
                match claim.map(|(claim, wait)| (language.say(&claim.effect()), wait)) {
                    None => (Tone::Plain, phrase!(away, players = players)),
                    Some((effect, Duration::ZERO)) => {
                        (Tone::Urgent, phrase!(away_claim, players = players, effect = effect))
                    }
                    Some((effect, wait)) => (
                        Tone::Plain,
                        phrase!(away_countdown, players = players, effect = effect, time = time(wait)),
                    ),
                }
            }
        }
    }

    /// Whether there is a position worth showing.
    pub fn has_begun(&self) -> bool {
        self.state.turn.is_some() || self.state.ply > 0
    }

    pub(super) fn commands(&self, now: Instant) -> Vec<Command> {
        let view = self.view_at(now);
        let lists_moves = view.is_playing() && self.game.kind().traits().bot_levels;
        let aids = [
            (Command::Tournament, self.state.tournament.is_some()),
            (Command::Moves, lists_moves),
            (Command::Rules, self.state.info.status == RoomStatus::Playing),
        ];
        let aids = aids.into_iter().filter_map(|(command, is_offered)| is_offered.then_some(command));
        view.actions().filter_map(command).chain(aids).collect()
    }
}
