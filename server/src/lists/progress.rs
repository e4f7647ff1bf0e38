//! How a player has been getting on.

use super::{Lists, Reader};
use protocol::player::Bot;
use protocol::wire::{Progress, Refusal};

impl Lists {
    pub async fn progress(&self, reader: Reader, alias: &str) -> Result<Progress, Refusal> {
        let player = self.players.named(alias).await?;
        let [ratings, puzzle_ratings] = self.store.rating_graphs(player.id).await?;
        let (mut solver, strength) =
            (self.store.solver(player.id).await?, self.store.fitted_bot(player.id).await?);
        if reader.player != Some(player.id) {
            solver.mistakes = 0;
        }
        Ok(Progress {
            alias: player.alias(),
            ratings,
            puzzle_ratings,
            solver,
            levels: self.store.level_scores(player.id).await?,
            next_level: Bot::new(strength.level()).unwrap_or(Bot::STAND_IN),
            strength,
        })
    }
}
