//! What a viewer is offered at a table.

use super::TableView;
use crate::wire::RoomStatus;
use strum::IntoEnumIterator;

/// In the order in which they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Action {
    /// Take an open seat.
    Join,
    /// Accept or decline the seat reserved for the viewer.
    AnswerChallenge,
    /// Get the link that brings a friend, or the player who is challenged.
    Invite,
    /// Give the empty seats to bots.
    Fill,
    /// Give up a seat before the game starts.
    Leave,
    Move,
    /// Accept or decline a draw, or a takeback.
    AnswerDraw,
    OfferDraw,
    AskUndo,
    Resign,
    Claim,
    Hint,
    Rematch,
    Review,
    Replay,
    /// Play on against a bot from an earlier move.
    Retry,
    Chat,
    /// Turn the room's chat on or off.
    SwitchChat,
}

impl TableView<'_> {
    pub fn actions(self) -> impl Iterator<Item = Action> {
        Action::iter().filter(move |&action| self.allows(action))
    }

    pub fn allows(self, action: Action) -> bool {
        let (room, traits) = (self.room, self.room.info.game.traits());
        let (is_waiting, is_over) = (room.info.status == RoomStatus::Waiting, room.result.is_some());
        let is_signed_in = !self.viewers.is_empty();
        let is_coached = || {
            traits.bot_levels
                && room.tournament.is_none()
                && self.is_playing()
                && self.seats().any(|it| self.is_bot(it))
        };
        let is_studied = traits.bot_levels && is_signed_in && is_over && room.ply > 0;
        match action {
            Action::Join => is_waiting && is_signed_in && self.seat().is_none() && self.has_open_seat(),
            Action::AnswerChallenge => self.is_challenge(),
            Action::Invite => self.allows(Action::Leave),
            Action::Fill => is_waiting && self.is_host(),
            Action::Leave => is_waiting && self.seat().is_some() && !self.is_challenge(),
            Action::Move => self.is_our_turn(),
            Action::AnswerDraw => self.offered_seat().is_some(),
            Action::OfferDraw => traits.draw_offers && self.is_playing(),
            Action::AskUndo => self.allows(Action::OfferDraw) && room.tournament.is_none(),
            Action::Resign => self.is_playing(),
            Action::Claim => self.claim().is_some_and(|(_, wait)| wait.is_zero()),
            Action::Hint => is_coached(),
            Action::Rematch => {
                is_over
                    && self.seat().is_some()
                    && self.has_started()
                    && !room.info.seats.iter().flatten().any(|sitter| sitter.gone)
                    && room.tournament.is_none()
            }
            Action::Review => is_studied,
            Action::Replay => is_over && room.ply > 0,
            Action::Retry => is_studied || is_coached(),
            Action::Chat => !is_waiting && is_signed_in && !room.chat_off && !self.is_alone(),
            Action::SwitchChat => !is_waiting && self.is_host() && !self.is_alone(),
        }
    }
}
