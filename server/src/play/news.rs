//! What a player finds on coming back: where they are awaited, and what they missed.

use super::{Play, Summary};
use crate::accounts::Player;
use crate::model::{PlayerId, room::millis};
use protocol::room_code::RoomCode;
use protocol::wire::{Code, Missed, News, OwnGame, Refusal};
use std::sync::Arc;

/// Of each room. The rest are read in the room itself.
const MOST_LINES: usize = 3;

impl Play {
    /// A player's unfinished rooms: challenges first, then where it is their turn, the most urgent first.
    pub async fn games_of(self: &Arc<Self>, player: &Player) -> Vec<OwnGame> {
        let (alias, now, mut games) = (player.alias(), self.store.uptime.now(), Vec::new());
        for code in player.rooms_where(|_| true).into_iter().rev() {
            let summary = match self.tables.summary(code) {
                // A room that cannot be loaded has been logged, and must not hide the others.
                None => self.table(code).await.ok().map(|table| table.summary()),
                summary => summary,
            };
            games.extend(summary.map(|Summary { info, host, on_turn, due }| OwnGame {
                challenge: info.seats.iter().flatten().any(|seat| seat.invited && seat.alias == alias),
                your_turn: on_turn == Some(player.id),
                left: due.map(|due| millis(due.saturating_sub(now))),
                info,
                host,
            }));
        }
        games.sort_by_key(|game| {
            (!game.challenge, !game.your_turn, game.left.filter(|_| game.your_turn).unwrap_or(u64::MAX))
        });
        games
    }

    /// Newest first.
    pub async fn missed_by(self: &Arc<Self>, player: PlayerId) -> Result<Vec<Missed>, Refusal> {
        let mut all = Vec::new();
        for missed in self.store.missed(player).await? {
            let (info, result, called_off) = match self.table(missed.room).await {
                Ok(table) => {
                    let progress = &table.room.progress;
                    (table.info(), progress.result.clone().filter(|_| missed.ending), progress.called_off)
                }
                // It was called off, and has since been deleted.
                Err(refusal) if refusal.code == Code::NotFound => {
                    self.store.mark_seen(player, Some(missed.room)).await?;
                    continue;
                }
                // It has been logged, and must not hide the others.
                Err(_) => continue,
            };
            let mut lines = match missed.first_line.filter(|_| !self.config.no_chat) {
                Some(first) => self.store.chat(missed.room, player, first).await?,
                None => Vec::new(),
            };
            lines.drain(..lines.len().saturating_sub(MOST_LINES));
            if result.is_some() || !lines.is_empty() {
                all.push(Missed { info, called_off: called_off.filter(|_| result.is_some()), result, lines });
            }
        }
        Ok(all)
    }

    pub async fn news(self: &Arc<Self>, player: &Player) -> Result<News, Refusal> {
        Ok(News { games: self.games_of(player).await, missed: self.missed_by(player.id).await? })
    }

    /// Notes that `player` has now seen what they missed in `room`, or everywhere.
    pub async fn mark_seen(&self, player: PlayerId, room: Option<RoomCode>) -> Result<(), Refusal> {
        Ok(self.store.mark_seen(player, room).await?)
    }
}
