//! Draws and takebacks, which one player offers and the other answers. One offer stands at a time.

use super::{Event, Progress, Seats};
use protocol::game::{Order, Seat};
use protocol::wire::{Declined, Offer};
use protocol::{phrase, words::Phrase};

/// Each makes the log longer and the game no shorter.
const MOST_TAKEBACKS: u32 = 200;

#[derive(Clone, Copy, Debug, Default)]
pub struct Offers {
    /// With the seat that made it.
    pub standing: Option<(Offer, Seat)>,
    /// Until the next move or offer.
    pub declined: Option<Declined>,
    /// For each kind, the seats that were turned down and have not moved since.
    rebuffed: [Seats; 2],
}

impl Offers {
    pub fn maker_of(&self, wanted: Offer) -> Option<Seat> {
        self.standing.filter(|(offer, _)| *offer == wanted).map(|(_, maker)| maker)
    }

    pub(super) fn make(&mut self, offer: Offer, seat: Seat) {
        (self.standing, self.declined) = (Some((offer, seat)), None);
    }

    pub(super) fn decline(&mut self) {
        if let Some((offer, maker)) = self.standing.take() {
            self.rebuffed[offer as usize].set(maker, true);
            self.declined = Some(Declined { offer, seat: maker ^ 1 });
        }
    }

    /// A move declines the other player's offer. Of the mover's own, only a draw still stands.
    pub(super) fn note_move(&mut self, seat: Seat) {
        self.declined = None;
        match self.standing {
            Some((_, maker)) if maker != seat => self.decline(),
            Some((Offer::Undo, _)) => self.standing = None,
            Some((Offer::Draw, _)) | None => {}
        }
        self.rebuffed.iter_mut().for_each(|seats| seats.set(seat, false));
    }
}

impl Progress {
    /// The event that accepts the standing offer.
    pub fn agreement(&self) -> Option<Event> {
        Some(match self.offers.standing? {
            (Offer::Draw, _) => Event::AgreeDraw,
            (Offer::Undo, maker) => {
                Event::TakeBack(self.ply.checked_sub(if self.turn == Some(maker) { 2 } else { 1 })?)
            }
        })
    }

    /// What `seat`'s offer or answer leads to; `None` if it changes nothing.
    pub(super) fn negotiate(&self, seat: Seat, order: Order) -> Result<Option<Event>, Phrase> {
        let proposed = match order {
            Order::Draw => Some(Offer::Draw),
            Order::Undo => Some(Offer::Undo),
            _ => None,
        };
        if !self.game.kind().traits().draw_offers {
            return Err(if proposed == Some(Offer::Undo) {
                phrase!(no_takebacks)
            } else {
                phrase!(no_draws)
            });
        }
        match (self.offers.standing, proposed) {
            (Some((standing, _)), Some(offer)) if standing != offer => Err(phrase!(offer_stands)),
            (Some((_, maker)), Some(_)) if maker == seat => Ok(None),
            (Some((_, maker)), None) if maker != seat && order == Order::DeclineDraw => {
                Ok(Some(Event::Decline))
            }
            (Some((_, maker)), _) if maker != seat => Ok(self.agreement()),
            (_, Some(offer)) => self.allow(offer, seat).map(|()| Some(Event::Offer(offer, seat))),
            (_, None) => Err(phrase!(no_draw_offered)),
        }
    }

    fn allow(&self, offer: Offer, seat: Seat) -> Result<(), Phrase> {
        let is_rebuffed = self.offers.rebuffed[offer as usize].has(seat);
        match offer {
            Offer::Draw if is_rebuffed => Err(phrase!(move_before_offering)),
            Offer::Undo if is_rebuffed => Err(phrase!(move_before_asking)),
            Offer::Undo if !self.moved.has(seat) => Err(phrase!(nothing_to_undo)),
            Offer::Undo if self.takebacks >= MOST_TAKEBACKS => {
                Err(phrase!(too_many_takebacks, max = MOST_TAKEBACKS))
            }
            Offer::Draw | Offer::Undo => Ok(()),
        }
    }
}
