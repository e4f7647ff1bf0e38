//! A room's page: the invitation while it waits, then the table, then the replay.

use super::visitor::{Reader, Visitor};
use super::{account::Fields, boards::Boards, moment::Moment, parts::Parts, problem};
use crate::model::room::Origin;
use askama::Template;
use axum::extract::Path;
use axum::response::Response;
use protocol::game::{AnyGame, AnyMove, GameKind};
use protocol::table::{Action, Headline, TableView};
use protocol::wire::{Code, Invitation, Refusal, Request, RoomStatus, Snapshot};
use protocol::{phrase, record::Record, room_code::RoomCode, words::Word};
use std::time::Duration;

#[derive(Template)]
#[template(path = "room.html")]
struct Page<'a> {
    v: &'a Visitor,
    room: &'a Snapshot,
    view: TableView<'a>,
    parts: Parts<'a>,
    record: &'a Record,
    moments: &'a [Moment],
    /// The last, unless the address names another.
    shown: &'a Moment,
    /// The other people at the table, and whether the visitor has muted each.
    company: Vec<(String, bool)>,
    /// Whether the room was opened to play anyone who wants the same.
    is_sought: bool,
}

impl<'a> Page<'a> {
    /// The request that looks again for an opponent, while the visitor waits for one.
    fn seek(&self) -> Option<String> {
        let info = &self.room.info;
        let seek = Request::Seek { game: info.game, options: Some(info.options.clone()), clock: info.clock };
        let is_seeking = self.is_sought && info.status == RoomStatus::Waiting && self.view.is_host();
        serde_json::to_string(&is_seeking.then_some(seek)?).ok()
    }

    fn invitation(&self) -> Invitation {
        self.v.invitation()
    }

    /// Replicado's boards are outside its scene, so that their pieces last from move to move and can slide.
    fn boards(&self) -> Option<Boards<'a>> {
        let AnyGame::Replicado(start) = self.record.start else { return None };
        let moves = self.record.steps[..self.shown.ply].iter().filter_map(|step| match step.mv {
            AnyMove::Replicado(mv) => Some(mv),
            _ => None,
        });
        Some(Boards::new(self.v, start, moves))
    }
}

async fn page(v: &Visitor, code: &str) -> Result<Response, Refusal> {
    let table = v.hub.play.table_named(code).await?;
    let (room, is_sought) = (&table.state(), table.room.setup.origin == Origin::Seek);
    let others = table.members().iter().filter(|member| Some(member.id) != v.player_id());
    let company = others.map(|member| (member.alias(), v.has_muted(member.id))).collect();
    drop(table);

    if let Some(player) = v.player_id() {
        // If this cannot be stored, the front page tells of it once more.
        let _ = v.hub.play.mark_seen(player, Some(room.info.room)).await;
    }
    let rematch = v.hub.play.standing_rematch(room.rematch).await?.map(|table| table.room.code);
    let is_offered = |next| v.rooms.iter().any(|own| own.is_challenge && own.info.room == next);
    let record = &Record::of(room)?;
    let (names, viewer, moments) = (&v.names(&record.players), v.alias(), &Moment::all(record));
    let latest = &moments[record.steps.len()];
    let shown = v.parameter::<usize>("ply").and_then(|ply| moments.get(ply)).unwrap_or(latest);
    let view = TableView { room, names, viewers: viewer.as_slice(), age: Duration::ZERO };
    let parts = Parts {
        v,
        view,
        game: &latest.game,
        rematch: rematch.map(|next| (next, is_offered(next))),
        longest_chat_line: v.hub.config.limits.chat_characters.count(),
    };
    Ok(v.show(Ok(Page { v, room, view, parts, record, moments, shown, company, is_sought })))
}

pub async fn show(Reader(v): Reader, Path(code): Path<String>) -> Response {
    page(&v, &code).await.unwrap_or_else(|refusal| problem::explain(&v, &refusal))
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
        Ok(super::download(&format!("{}.txt", room.info.room), Record::of(&room)?.to_string()))
    };
    file.await.unwrap_or_else(|refusal| problem::explain(&v, &refusal))
}
