//! A room as the wire describes it.

use super::Table;
use crate::model::{
    PlayerId,
    room::{Occupant, millis},
};
use crate::play::card::Summary;
use protocol::game::{Seat, Step};
use protocol::wire::{Claim, Offer, Played, Reply, RoomInfo, SeatInfo, Snapshot};

impl Table {
    fn seat_info(&self, seat: Seat) -> Option<SeatInfo> {
        let occupant = self.room.seats[seat];
        let (alias, online) = match occupant {
            Occupant::Bot(bot) => (bot.to_string(), true),
            _ => self.member(occupant.player()?).map(|member| (member.alias(), member.is_online()))?,
        };
        Some(SeatInfo {
            alias,
            online,
            invited: matches!(occupant, Occupant::Invited(_)),
            out: self.room.progress.is_out(seat),
            stand_in: self.stand_ins.has(seat),
            program: self.is_program(seat),
            gone: self.person_at(seat).is_some_and(|person| person.state().is_barred),
        })
    }

    pub fn is_program(&self, seat: Seat) -> bool {
        self.room.seats[seat].player().and_then(|id| self.member(id)).is_some_and(|member| member.is_program)
    }

    /// Whether both a person and a program sit at it.
    pub(super) fn is_mixed(&self) -> bool {
        [false, true].iter().all(|&kind| self.room.people().any(|(seat, _)| self.is_program(seat) == kind))
    }

    pub fn info(&self) -> RoomInfo {
        let setup = &self.room.setup;
        RoomInfo {
            room: self.room.code,
            game: setup.game,
            options: setup.options.clone(),
            status: self.room.status(),
            seats: (0..self.room.seats.len()).map(|seat| self.seat_info(seat)).collect(),
            clock: setup.clock,
            position: setup.position,
            rematches: setup.rematches,
        }
    }

    pub(super) fn person_on_turn(&self) -> Option<PlayerId> {
        let turn = self.room.progress.turn.filter(|&seat| !self.room.progress.is_out(seat))?;
        self.room.seats[turn].player()
    }

    fn host_alias(&self) -> String {
        self.member(self.room.setup.host).map_or_default(|host| host.alias())
    }

    pub fn summary(&self) -> Summary {
        Summary {
            info: self.info(),
            host: self.host_alias(),
            on_turn: self.person_on_turn(),
            due: self.limit_of_turn().map(|(due, _)| due),
        }
    }

    pub fn state(&self) -> Snapshot {
        let (room, progress) = (&self.room, &self.room.progress);
        let (claim, claim_in) = self.claim_ahead().unzip();
        Snapshot {
            info: self.info(),
            ply: progress.ply,
            turn: progress.turn,
            moves: room.steps().map(|step| step.mv.to_string()).collect(),
            draw_offer: progress.offers.maker_of(Offer::Draw),
            undo_offer: progress.offers.maker_of(Offer::Undo),
            declined: progress.offers.declined,
            takebacks: progress.takebacks,
            result: progress.result.clone(),
            view: progress.game.view(),
            host: self.host_alias(),
            opening: room.opening().to_vec(),
            drawn: room.steps().filter_map(|step| step.drawn).collect(),
            clocks: self.clocks(),
            ticking: self.is_ticking(),
            first_move_in: self.first_move_in(),
            claim_in,
            claim,
            called_off: progress.called_off,
            tally: room.setup.tally.clone(),
            rematch: room.setup.rematch,
            unlisted: room.setup.unlisted,
            chat_off: self.is_chat_off(),
            tournament: room.setup.origin.tournament(),
        }
    }

    /// What a claim would do, and in how many milliseconds it may be made.
    fn claim_ahead(&self) -> Option<(Claim, u64)> {
        self.remedy().map(|remedy| (remedy.claim, millis(remedy.due.saturating_sub(self.now()))))
    }

    pub fn is_chat_off(&self) -> bool {
        self.room.setup.chat_off || self.play.config.no_chat
    }

    pub fn snapshot(&self) -> Reply {
        Reply::Room(Box::new(self.state()))
    }

    /// The announcement of a step that `seat` has just made.
    pub(super) fn played(&self, seat: Seat, step: Step) -> Reply {
        let (progress, (claim, claim_in)) = (&self.room.progress, self.claim_ahead().unzip());
        Reply::Played(Played {
            room: self.room.code,
            ply: progress.ply,
            seat,
            text: step.mv.to_string(),
            drawn: step.drawn,
            declined: progress.offers.declined,
            turn: progress.turn,
            result: progress.result.clone(),
            view: progress.game.view(),
            clocks: self.clocks(),
            ticking: self.is_ticking(),
            first_move_in: self.first_move_in(),
            claim_in,
            claim,
        })
    }
}
