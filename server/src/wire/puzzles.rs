//! The requests about puzzles.

use super::Client;
use crate::study::puzzles::Lead;
use protocol::puzzles::{PuzzleId, Wanted};
use protocol::wire::{Code, Refusal, Reply};

impl Client {
    /// The reply may wait for the engine, the first time that a mistake is set.
    pub(super) fn set_puzzle(&mut self, wanted: Option<String>, lead: Lead) -> Result<(), Refusal> {
        let wanted = wanted
            .map_or(Ok(Wanted::Next), |text| text.parse())
            .map_err(|why| Code::NotFound.because(why))?;
        let (hub, player) = (self.hub.clone(), self.link.player_id());
        self.reply_later(async move {
            let id = hub.puzzles.choose(player, wanted, lead).await?;
            Ok(Reply::Puzzle(Box::new(hub.puzzles.pose(player, id).await?)))
        })
    }

    pub(super) async fn hand_in(&self, puzzle: PuzzleId, moves: &[String]) -> Result<(), Refusal> {
        let moves: Result<Vec<_>, _> = moves.iter().map(|mv| mv.parse()).collect();
        let moves = moves.map_err(|why| Code::UnreadableMove.because(why))?;
        let tried = self.hub.puzzles.hand_in(self.link.player_id(), puzzle, &moves).await?;
        self.asker().reply(&Reply::Tried(tried));
        Ok(())
    }
}
