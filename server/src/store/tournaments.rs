//! Storing and loading tournaments. Each change is one transaction, of only the rows that it touches.

use super::sql::{Json, Sql};
use super::{Store, StoreError};
use crate::model::room::millis;
use crate::model::tournament::{Decision, Head, Pairing, Tournament};
use protocol::room_code::RoomCode;
use protocol::wire::{Grounds, TournamentCode};
use rusqlite::params;

/// The columns of `pairings` after `tournament`.
type Row = (usize, u32, usize, Option<usize>, Option<u32>, Option<usize>, Option<Grounds>, Option<u64>);

fn row((position, pairing): (usize, &Pairing)) -> Row {
    let Pairing { round, first, second, room, decision } = *pairing;
    let (winner, grounds, at) =
        (decision.and_then(|it| it.winner), decision.map(|it| it.grounds), decision.map(|it| it.at));
    (position, round, first, second, room.map(RoomCode::bits), winner, grounds, at)
}

fn pairing((_, round, first, second, room, winner, grounds, at): Row) -> Pairing {
    let decision = grounds.zip(at).map(|(grounds, at)| Decision { winner, grounds, at });
    Pairing { round, first, second, room: room.map(RoomCode::from_bits), decision }
}

// The uptime goes with it, since a crash must not take the present back to before these times.
const SAVE: &str = "
    UPDATE tournaments SET head = ?2, is_over = ?2 ->> 'ending' IS NOT NULL WHERE code = ?1 AND ?2 IS NOT NULL;

    INSERT OR REPLACE INTO pairings
    SELECT ?1, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6, value ->> 7
    FROM jsonb_each(?3);

    UPDATE counters SET value = max(value, ?4) WHERE name = 'uptime'";

impl Store {
    /// Returns `false` if its code is another's.
    pub async fn add_tournament(&self, new: &Tournament) -> Result<bool, StoreError> {
        let add = "INSERT INTO tournaments (code, head) VALUES (?, ?) ON CONFLICT DO NOTHING";
        let (code, head) = (new.code.bits(), Json(new.head.clone()));
        Ok(self.writer.lend(move |database| database.run(add, params![code, head])).await? > 0)
    }

    pub async fn save_tournament(&self, before: &Tournament, after: &Tournament) -> Result<(), StoreError> {
        let is_new = |(index, pairing): &(usize, &Pairing)| before.pairings.get(*index) != Some(pairing);
        let rows: Vec<_> = after.pairings.iter().enumerate().filter(is_new).map(row).collect();
        let head = (before.head != after.head).then(|| Json(after.head.clone()));
        let (code, uptime) = (after.code.bits(), millis(self.uptime.now()));
        let saved = self.writer.lend(move |database| {
            database.atomically(|| database.run(SAVE, params![code, head, Json(rows), uptime]))
        });
        saved.await.map(drop)
    }

    pub async fn tournament(&self, code: TournamentCode) -> Result<Option<Tournament>, StoreError> {
        let query = "SELECT head, (
                 SELECT json_group_array(json_array(position, round, first, second, room, winner, grounds, decided) ORDER BY position)
                 FROM pairings WHERE tournament = code
             ) FROM tournaments WHERE code = ?";
        let stored =
            self.readers.read(move |database| database.optional(query, params![code.bits()])).await?;
        let tournament = |(Json(head), Json(rows)): (Json<Head>, Json<Vec<Row>>)| Tournament {
            code,
            head,
            pairings: rows.into_iter().map(pairing).collect(),
        };
        Ok(stored.map(tournament))
    }

    /// At most `most` of those that are over, or of those that are not, newest first.
    pub async fn tournament_codes(
        &self,
        are_over: bool,
        most: u32,
    ) -> Result<Vec<TournamentCode>, StoreError> {
        let query = "SELECT code FROM tournaments WHERE is_over = ? ORDER BY id DESC LIMIT ?";
        let codes =
            self.readers.read(move |database| database.values(query, params![are_over, most])).await?;
        Ok(codes.into_iter().map(RoomCode::from_bits).collect())
    }
}
