//! What a game under way asks the players to notice, besides whose turn it is.

use super::{Remark, TableView};
use crate::game::Seat;
use crate::wire::{Claim, Clock, Declined};
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The game is called off unless `seat` moves in time.
    FirstMove {
        seat: Seat,
        left: Duration,
    },
    /// `answerer` is the seat at this screen that can accept it.
    DrawOffer {
        maker: Seat,
        answerer: Option<Seat>,
    },
    UndoOffer {
        maker: Seat,
        answerer: Option<Seat>,
    },
    Declined(Declined),
    /// `claim` is what the viewer may do about it, and how long until then.
    Away {
        seats: Vec<Seat>,
        claim: Option<(Claim, Duration)>,
    },
}

impl TableView<'_> {
    pub fn notices(self) -> impl Iterator<Item = Notice> {
        [self.offer(), self.room.declined.map(Notice::Declined), self.first_move(), self.absence()]
            .into_iter()
            .flatten()
    }

    pub fn offer(self) -> Option<Notice> {
        let answerer = self.offered_seat();
        let draw = self.room.draw_offer.map(|maker| Notice::DrawOffer { maker, answerer });
        draw.or(self.room.undo_offer.map(|maker| Notice::UndoOffer { maker, answerer }))
    }

    /// The seat at this screen that can answer the offer of a draw or a takeback.
    pub fn offered_seat(self) -> Option<Seat> {
        let maker = self.room.draw_offer.or(self.room.undo_offer)?;
        self.seats().find(|&seat| seat != maker && self.is_ours(seat))
    }

    fn first_move(self) -> Option<Notice> {
        Some(Notice::FirstMove { seat: self.room.turn?, left: self.left_of(self.room.first_move_in?) })
    }

    pub fn absence(self) -> Option<Notice> {
        // Being away is the usual state of a slow game.
        let is_slow = self.room.info.clock.is_some_and(Clock::is_slow);
        let is_missed = |&seat: &Seat| {
            self.remark(seat).is_some_and(|it| it == Remark::Gone || it == Remark::Away && !is_slow)
        };
        let seats: Vec<_> = self.seats().filter(is_missed).collect();
        (self.room.turn.is_some() && !seats.is_empty()).then(|| Notice::Away { seats, claim: self.claim() })
    }

    pub(super) fn claim(self) -> Option<(Claim, Duration)> {
        // While the server takes the viewer for absent, the claim that it describes may be against them.
        let is_present = |seat| self.is_ours(seat) && self.sitter(seat).is_some_and(|sitter| sitter.online);
        let claim = self.room.claim.filter(|_| self.seats().any(is_present))?;
        // A tournament gives the point to whoever calls off a game that the other never came to.
        let claim = if self.room.tournament.is_some() { Claim::Forfeit } else { claim };
        Some((claim, self.left_of(self.room.claim_in?)))
    }
}
