//! What the engine makes of a finished game.

use super::{Study, require_replicado};
use crate::live::thinker::Purpose;
use crate::model::PlayerId;
use protocol::phrase;
use protocol::wire::{Refusal, Reply, RoomStatus};
use std::time::Duration;

/// For each position of a review, unless the whole would then take longer than [`LONGEST_REVIEW`].
const POSITION_TIME: Duration = Duration::from_millis(80);
const LONGEST_REVIEW: Duration = Duration::from_secs(10);
/// A review queues this many positions at a time, and tells of its progress after each lot.
const POSITIONS_A_SEARCH: usize = 4;

impl Study {
    /// Checks the request, and returns the work. That tells `progress` how far it has got.
    pub async fn review<P: Fn(Reply) + Send>(
        &self,
        player: PlayerId,
        room: &str,
        progress: P,
    ) -> Result<impl Future<Output = Result<Reply, Refusal>> + use<P>, Refusal> {
        let table = self.play.table_named(room).await?;
        require_replicado(&table.room)?;
        if table.room.status() != RoomStatus::Over {
            return Err(phrase!(not_over).into());
        }
        let ((start, steps), room, thinker) =
            (table.state().replay()?, table.room.code, self.thinker.clone());
        drop(table);
        let later = steps.iter().scan(start.clone(), |game, &step| {
            game.apply(step);
            Some(game.clone())
        });
        let positions: Vec<_> = [start].into_iter().chain(later).collect();
        let moves: Vec<_> = steps.iter().map(|step| step.mv).collect();
        Ok(async move {
            let total = positions.len();
            let each = POSITION_TIME.min(LONGEST_REVIEW / total as u32);
            let mut analyses = Vec::with_capacity(total);
            for lot in positions.chunks(POSITIONS_A_SEARCH) {
                progress(Reply::Reviewing { room, done: analyses.len(), total });
                let (lot, count) = (lot.to_vec(), lot.len() as u32);
                let search = move |time: Duration| -> Vec<_> {
                    lot.iter().map(|position| engine::analyse(position, time / count)).collect()
                };
                analyses.extend(thinker.think(player, Purpose::Review, each * count, search).await?);
            }
            Ok(Reply::Review { room, review: engine::review(&positions, &moves, &analyses) })
        })
    }
}
