//! What a game under way asks the players to notice, besides whose turn it is.

use super::{Remark, TableView};
use crate::game::Seat;
use crate::wire::Claim;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The game is called off unless `seat` moves in time.
    FirstMove { seat: Seat, left: Duration },
    /// `answerer` is the seat at this screen that can accept it.
    DrawOffer { maker: Seat, answerer: Option<Seat> },
    /// `claim` is what the viewer may do about it, and how long until then.
    Away { seats: Vec<Seat>, claim: Option<(Claim, Duration)> },
}

impl TableView<'_> {
    pub fn notices(self) -> impl Iterator<Item = Notice> {
        [self.draw_offer(), self.first_move(), self.absence()].into_iter().flatten()
    }

    pub fn draw_offer(self) -> Option<Notice> {
        Some(Notice::DrawOffer { maker: self.room.draw_offer?, answerer: self.offered_seat() })
    }

    /// The seat at this screen that can answer a draw offer.
    pub fn offered_seat(self) -> Option<Seat> {
        let maker = self.room.draw_offer?;
        self.seats().find(|&seat| seat != maker && self.is_ours(seat))
    }

    fn first_move(self) -> Option<Notice> {
        Some(Notice::FirstMove { seat: self.room.turn?, left: self.left_of(self.room.first_move_in?) })
    }

    pub fn absence(self) -> Option<Notice> {
        let seats: Vec<_> = self.seats().filter(|&seat| self.remark(seat) == Some(Remark::Away)).collect();
        (self.room.turn.is_some() && !seats.is_empty()).then(|| Notice::Away { seats, claim: self.claim() })
    }

    pub(super) fn claim(self) -> Option<(Claim, Duration)> {
        // While the server takes the viewer for absent, the claim that it describes may be against them.
        let is_present = |seat| self.is_ours(seat) && self.sitter(seat).is_some_and(|sitter| sitter.online);
        let claim = self.room.claim.filter(|_| self.seats().any(is_present))?;
        Some((claim, self.left_of(self.room.claim_in?)))
    }
}
