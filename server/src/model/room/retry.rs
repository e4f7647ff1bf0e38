//! Trying a game again from one of its earlier moves.

use super::{Entry, Event, Occupant, Origin, Progress, Room, Setup};
use crate::model::PlayerId;
use protocol::{phrase, player::Bot, words::Phrase};

impl Room {
    /// The setup, seats and log of an untimed game that goes on after the first `ply` moves of this
    /// one, between `player` and bots. Fails if no move could be made there.
    pub fn retry(
        &self,
        player: PlayerId,
        ply: u32,
        bot: Option<Bot>,
    ) -> Result<(Setup, Vec<Occupant>, Vec<Entry>), Phrase> {
        let setup = Setup {
            host: player,
            clock: None,
            origin: Origin::Retry,
            tally: Vec::new(),
            rematch: None,
            rematches: 0,
            ..self.setup.clone()
        };
        let moves = self
            .history()
            .0
            .into_iter()
            .filter(|entry| matches!(entry.event, Event::Start(_) | Event::Step(_)));
        let log: Vec<_> =
            (0..=ply).zip(moves).map(|(_, entry)| Entry { elapsed: 0, ..entry.clone() }).collect();
        let mut progress = Progress::new(&setup)?;
        log.iter().for_each(|entry| progress.apply(entry));
        let turn = progress.turn.filter(|_| progress.ply == ply).ok_or_else(|| phrase!(no_move_to_retry))?;

        let own = self.find(Occupant::Player(player)).unwrap_or(turn);
        let as_bot = |occupant: &Occupant| if let Occupant::Bot(bot) = *occupant { Some(bot) } else { None };
        let any_bot = self.seats.iter().find_map(as_bot).unwrap_or(Bot::STAND_IN);
        let rival = |occupant| Occupant::Bot(bot.or(as_bot(occupant)).unwrap_or(any_bot));
        let mut seats: Vec<_> = self.seats.iter().map(rival).collect();
        seats[own] = Occupant::Player(player);
        Ok((setup, seats, log))
    }
}
