//! The engine's best moves in any position.

use super::Study;
use crate::accounts::Player;
use crate::live::thinker::Purpose;
use protocol::game::OptionSpec;
use protocol::replicado::{Replicado, TURNS};
use protocol::wire::{Refusal, Reply};
use protocol::{review::Candidate, words::Phrase};
use std::time::Duration;

const BEST_MOVES: usize = 3;
const ANALYSIS_TIME: Duration = Duration::from_millis(500);
const PLIES_LEFT: OptionSpec =
    OptionSpec { name: "plies_left", range: 0..=2 * *TURNS.range.end(), default: None };

/// The game at `position`: Por turnos if it has `plies_left`, or else Sin Fichas.
pub fn read_game(position: &str, plies_left: Option<i64>) -> Result<Replicado, Phrase> {
    let plies_left = plies_left.map(|plies| PLIES_LEFT.check(plies)).transpose()?;
    Ok(Replicado::from_position(position.parse()?, plies_left.map(|plies| plies as u16)))
}

impl Study {
    /// Checks the request, and returns the search. It takes turns with other players' hints and analyses.
    pub async fn best_moves(
        &self,
        player: &Player,
        game: Replicado,
    ) -> Result<impl Future<Output = Result<Vec<Candidate>, Refusal>> + use<>, Refusal> {
        self.play.refuse_own_live(player, game.position()).await?;
        let (thinker, player) = (self.thinker.clone(), player.id);
        let search = move |time| engine::best_moves(&game, BEST_MOVES, time);
        Ok(async move { thinker.think(player, Purpose::Hint, ANALYSIS_TIME, search).await })
    }

    pub async fn analyse(
        &self,
        player: &Player,
        position: &str,
        plies_left: Option<i64>,
    ) -> Result<impl Future<Output = Result<Reply, Refusal>> + use<>, Refusal> {
        let game = read_game(position, plies_left)?;
        let search = self.best_moves(player, game).await?;
        Ok(async move { Ok(Reply::Analysis { position: *game.position(), best: search.await? }) })
    }
}
