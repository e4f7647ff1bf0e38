//! Another try against the computer, from an earlier move.

use crate::pages::table;
use crate::session::{Session, Wait, requests};
use protocol::{game::Order, phrase};

/// Plays on after `ply` moves of the game on screen, or else from where its page suggests.
pub fn retry(session: &mut Session, ply: Option<usize>) {
    let Some(code) = session.page().room() else { return session.complain(&phrase!(needs_a_table)) };
    let ply = ply.unwrap_or_else(|| session.page().retry_ply());
    session.call(requests::retry(code, u32::try_from(ply).unwrap_or(u32::MAX)), move |session, state| {
        // The first game waits, but tries do not pile up.
        if session.table().is_some_and(|old| old.is_a_try && old.state.result.is_none()) {
            session.call_quietly(Wait::Scripts, requests::play(code, Order::Resign, 0, 0), |_, _| {});
            session.tables.remove(code);
        }
        table::open(session, &state);
        if let Some(table) = session.tables.get_mut(state.info.room) {
            table.is_a_try = true;
        }
    });
}
