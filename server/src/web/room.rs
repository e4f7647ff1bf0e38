//! A room's page: the invitation while it waits, then the table, then the replay.

use super::{
    account::Fields,
    boards::Boards,
    problem,
    visitor::{Reader, Visitor},
};
use crate::model::room::{Occupant, Origin};
use askama::Template;
use axum::extract::Path;
use axum::http::header::CONTENT_DISPOSITION;
use axum::response::{IntoResponse, Response};
use protocol::game::{AnyGame, AnyMove, GameKind, Seat};
use protocol::wire::{Claim, Code, Invitation, Reach, Refusal, Request, RoomStatus, SeatInfo, Snapshot};
use protocol::{
    phrase,
    player::Bot,
    record::Record,
    room_code::RoomCode,
    words::{Phrase, Word, span},
};
use std::time::Duration;

#[derive(Template)]
#[template(path = "room.html")]
struct Page<'a> {
    v: &'a Visitor,
    room: Snapshot,
    record: Record,
    /// The ply on show, which is the last unless the address names another.
    ply: usize,
    /// The position at that ply.
    game: AnyGame,
    /// The visitor's, taken or only reserved.
    seat: Option<Seat>,
    /// The other people at the table, and whether the visitor has muted each.
    company: Vec<(String, bool)>,
    /// The room of a rematch that still stands.
    rematch: Option<RoomCode>,
    /// Whether the room was opened to play anyone who wants the same.
    is_sought: bool,
}

impl<'a> Page<'a> {
    async fn load(v: &'a Visitor, code: &str) -> Result<Self, Refusal> {
        let table = v.hub.play.table_named(code).await?;
        let (room, latest) = (table.state(), table.room.progress.game.clone());
        let is_visitors = |seat: &Occupant| seat.player().is_some() && seat.player() == v.player_id();
        let seat = table.room.seats.iter().position(is_visitors);
        let others = table.members().iter().filter(|member| Some(member.id) != v.player_id());
        let company = others.map(|member| (member.alias(), v.has_muted(member.id))).collect();
        let is_sought = table.room.setup.origin == Origin::Seek;
        drop(table);

        let mut record = Record::of(&room)?;
        record.players = v.names(&record.players);
        let earlier = v.parameter("ply").filter(|&ply| ply < record.steps.len());
        let (ply, game) = earlier.map_or((record.steps.len(), latest), |ply| (ply, record.position(ply)));
        let rematch = v.hub.play.standing_rematch(room.rematch).await?.map(|table| table.room.code);
        Ok(Self { v, room, record, ply, game, seat, company, rematch, is_sought })
    }

    fn own_seat(&self) -> Option<&SeatInfo> {
        self.room.info.seats[self.seat?].as_ref()
    }

    fn is_invited(&self) -> bool {
        self.own_seat().is_some_and(|seat| seat.invited)
    }

    fn is_offered_rematch(&self) -> bool {
        self.v.rooms.iter().any(|own| own.is_challenge && Some(own.info.room) == self.rematch)
    }

    /// The request that looks again for an opponent, while the visitor waits for one.
    fn seek(&self) -> Option<String> {
        let info = &self.room.info;
        let seek = Request::Seek { game: info.game, options: Some(info.options.clone()), clock: info.clock };
        let is_seeking = self.is_sought && info.status == RoomStatus::Waiting && self.v.is(&self.room.host);
        serde_json::to_string(&is_seeking.then_some(seek)?).ok()
    }

    fn has_open_seat(&self) -> bool {
        self.room.info.seats.contains(&None)
    }

    fn was_called_off_unstarted(&self) -> bool {
        let is_short = self.room.info.seats.iter().any(|seat| seat.as_ref().is_none_or(|seat| seat.invited));
        self.room.result.is_some() && is_short
    }

    fn invitation(&self) -> Invitation {
        self.v.hub.host.invitation().unwrap_or_else(|| Invitation {
            url: self.v.visit.origin.ascii_serialization() + self.v.root(),
            fingerprint: None,
            reach: Reach::ThisMachine,
            self_made: false,
        })
    }

    /// Whether the visitor has a seat in a game under way, and has not given it up.
    fn is_playing(&self) -> bool {
        self.room.info.status == RoomStatus::Playing && self.own_seat().is_some_and(|seat| !seat.out)
    }

    fn is_on_turn(&self) -> bool {
        self.is_playing() && self.room.turn == self.seat
    }

    fn is_latest(&self) -> bool {
        self.ply == self.record.steps.len()
    }

    fn may_move(&self) -> bool {
        self.is_on_turn() && self.is_latest()
    }

    fn may_play(&self, notation: &str) -> bool {
        self.may_move() && self.game.legal_moves().iter().any(|mv| mv.to_string() == notation)
    }

    fn is_against_bots(&self) -> bool {
        self.seat.is_some() && self.company.is_empty()
    }

    /// The seat on turn at the ply on show.
    fn turn(&self) -> Option<Seat> {
        if self.is_latest() { self.room.turn } else { self.game.status().turn() }
    }

    fn has_won(&self, seat: &Seat) -> bool {
        self.is_latest() && self.room.result.as_ref().is_some_and(|result| result.winners.contains(seat))
    }

    /// The games that `seat` has won in this run of rematches.
    fn tally(&self, seat: &Seat) -> Option<u32> {
        self.room.tally.get(*seat).map(|wins| wins.saturating_add(self.has_won(seat).into()))
    }

    fn headline(&self) -> Phrase {
        match (&self.room.result, self.room.turn) {
            (Some(result), _) => match self.room.called_off {
                Some(why) => why.narrate(&self.record.players),
                None => result.narrate(&self.record.players),
            },
            _ if self.is_on_turn() => phrase!(web_your_turn),
            (_, Some(seat)) => phrase!(web_turn_of, player = self.record.players[seat]),
            (_, None) if self.is_invited() => phrase!(web_challenges_you, alias = self.room.host),
            (_, None) => phrase!(web_waiting),
        }
    }

    /// The wait for a claim in words, if it is too long to count down.
    fn long_wait(&self) -> Option<Phrase> {
        let wait = Duration::from_millis(self.room.claim_in?);
        let (count, unit) = span(wait);
        (wait > Duration::from_hours(1))
            .then(|| phrase!(too_soon_to_claim, seconds = wait.as_secs(), count = count, unit = unit))
    }

    fn boards(&self) -> Option<Boards<'a>> {
        let AnyGame::Replicado(start) = self.record.start else { return None };
        let moves = self.record.steps[..self.ply].iter().filter_map(|step| match step.mv {
            AnyMove::Replicado(mv) => Some(mv),
            _ => None,
        });
        Some(Boards::new(self.v, start, moves).playable(self.may_move()))
    }
}

pub async fn show(Reader(v): Reader, Path(code): Path<String>) -> Response {
    v.show(Page::load(&v, &code).await)
}

/// Takes a code typed into a form.
pub async fn find(v: Visitor) -> Response {
    match v.parameter::<String>("code").unwrap_or_default().parse::<RoomCode>() {
        Ok(code) => v.redirect(&format!("r/{code}")),
        Err(why) => problem::explain(&v, &Code::NotFound.because(why)),
    }
}

/// The game as a file that `replicado replay` reads.
pub async fn record(Reader(v): Reader, Path(code): Path<String>) -> Response {
    let file = async {
        let room = v.hub.play.table_named(&code).await?.state();
        let name = format!("attachment; filename=\"{}.txt\"", room.info.room);
        Ok(([(CONTENT_DISPOSITION, name)], Record::of(&room)?.to_string()).into_response())
    };
    file.await.unwrap_or_else(|refusal| problem::explain(&v, &refusal))
}
