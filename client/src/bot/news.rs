//! What the bot makes of all that the server says.

use super::Player;
use super::entry::Entry;
use super::line::News;
use super::seat::{Mind, Seated};
use protocol::game::Order;
use protocol::wire::{Code, Played, Refusal, Reply, Request, RoomRef, RoomStatus, Snapshot, Welcome};
use protocol::{phrase, room_code::RoomCode, words::Phrase};

impl Player {
    pub(super) fn hear(&mut self, news: News) -> Result<(), Phrase> {
        match news {
            News::SignedIn(welcome) => self.signed_in(&welcome),
            News::Heard(Reply::Room(room)) => self.catch_up(*room),
            News::Heard(Reply::Played(played)) => self.advance(played),
            News::Heard(Reply::Tournament(state)) => self.hear_tournament(&state)?,
            News::Heard(_) => {}
            News::Refused(request, refusal) => self.refused(&request, &refusal)?,
            News::Down(why) => {
                self.tell(&phrase!(bot_reconnecting, cause = self.errand.launch.language.say(&why)))
            }
        }
        Ok(())
    }

    fn signed_in(&mut self, welcome: &Welcome) {
        self.tell(&phrase!(bot_ready, alias = welcome.alias));
        self.has_signed_in = true;
        // The rooms follow the welcome, and the reply to this follows them.
        self.line.send(self.entry.as_ref().map_or(Request::Ping, Entry::request));
        let ended: Vec<_> = self.rooms.keys().copied().filter(|room| !welcome.rooms.contains(room)).collect();
        ended.into_iter().for_each(|room| self.look_at(room));
    }

    fn look_at(&mut self, room: RoomCode) {
        self.line.send(Request::Watch(RoomRef::code(room)));
    }

    fn catch_up(&mut self, room: Snapshot) {
        let (code, seat) = (room.info.room, room.info.seat_of(&self.line.credentials.alias));
        let Some(seat) = seat else { return self.forget(code) };
        let earlier = self.rooms.get(&code).map(|seated| (seated.has_started(), seated.room.draw_offer));
        let (had_started, earlier_offer) = earlier.unwrap_or_default();
        let (offer, turn, is_asked_to_undo) = (room.draw_offer, room.turn, room.undo_offer.is_some());
        match self.rooms.get_mut(&code) {
            Some(seated) => seated.catch_up(room),
            None => {
                let seated = Seated::new(room, seat);
                if seated.is_done() {
                    return;
                }
                self.rooms.insert(code, seated);
            }
        }
        if !had_started && turn.is_some() {
            let (info, language) = (&self.rooms[&code].room.info, self.errand.launch.language);
            let game = language.say(&info.describe());
            self.tell(&phrase!(bot_playing, room = code, game = game, players = info.names().join(", ")));
        }
        if is_asked_to_undo {
            self.order(code, Order::AcceptDraw, None);
        }
        // On its own turn, moving declines.
        if offer.is_some() && offer != earlier_offer && turn != Some(seat) {
            self.order(code, Order::DeclineDraw, None);
        }
        self.leave_if_done(code);
    }

    fn advance(&mut self, played: Played) {
        let code = played.room;
        match self.rooms.get_mut(&code) {
            Some(seated) if played.ply == seated.room.ply + 1 => seated.advance(&played),
            Some(_) => self.look_at(code),
            None => {}
        }
        self.leave_if_done(code);
    }

    fn leave_if_done(&mut self, code: RoomCode) {
        let Some(seated) = self.rooms.get(&code).filter(|seated| seated.is_done()) else { return };
        let Snapshot { info, result, called_off, .. } = &seated.room;
        let ending = match (called_off, result) {
            (Some(called_off), _) => called_off.narrate(&info.names()),
            (None, Some(result)) => result.narrate(&info.names()),
            (None, None) => phrase!(bot_is_out),
        };
        self.tell(&phrase!(bot_in_room, room = code, text = self.errand.launch.language.say(&ending)));
        self.finished += u32::from(!seated.is_invited());
        self.forget(code);
    }

    fn forget(&mut self, code: RoomCode) {
        match self.rooms.remove(&code).map(|seated| seated.mind) {
            Some(Mind::Resting(Some(program))) => drop(self.farewells.spawn(program.dismiss())),
            Some(Mind::Thinking(thought)) => thought.abort(),
            Some(Mind::Resting(None) | Mind::Resigned) | None => {}
        }
    }

    /// Fails if it was something that the command line asked for.
    fn refused(&mut self, request: &Request, refusal: &Refusal) -> Result<(), Phrase> {
        let cause = refusal.say(self.errand.launch.language);
        let room = match request {
            Request::Play(play) => Some(&play.room),
            Request::Join(room) | Request::Watch(room) => room.room.as_ref(),
            Request::Decline { room } => Some(room),
            Request::Claim { .. } => return Ok(()),
            // It ended while the program was paused, which is told next.
            Request::Enter { .. } if self.is_in_tournament(RoomStatus::Playing) => {
                self.entry.iter().for_each(|entry| self.line.send(entry.request()));
                return Ok(());
            }
            _ => None,
        };
        let known = room.and_then(|room| room.parse().ok()).filter(|room| self.rooms.contains_key(room));
        match (request, known, refusal.code) {
            // The game went on, or ended, while the program thought.
            (
                Request::Play(_),
                Some(room),
                Code::Stale | Code::NotYourTurn | Code::GameOver | Code::IllegalMove,
            ) => self.look_at(room),
            (Request::Play(_) | Request::Watch(_) | Request::Decline { .. }, None, _) => {}
            // A challenge that was withdrawn just as it was taken.
            (Request::Join(joined), None, _) if Some(joined) != self.invited_to.as_ref() => {}
            (_, Some(room), _) => {
                self.tell(&phrase!(bot_in_room, room = room, text = cause));
                self.forget(room);
            }
            (_, None, _) => return Err(phrase!(quoted, text = cause)),
        }
        Ok(())
    }
}
