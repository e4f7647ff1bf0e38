//! A Replicado move in the making. The input line is its only state: picking a square types its part.

use crate::session::Session;
use protocol::game::{AnyGame, Game};
use protocol::replicado::{Board, Move, PartialMove, Replicado, Square};

pub type Place = (Board, Square);

/// A square that can be picked next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pick {
    pub place: Place,
    /// The input line once it is picked.
    pub text: String,
    /// The move, if this pick completes it.
    pub whole: Option<Move>,
}

/// The game in which the player is to move now, if a move can be picked on its boards.
pub fn game_to_move(session: &Session) -> Option<Replicado> {
    let scene = session.page().scene().filter(|scene| scene.awaits_move && session.dialog.is_none())?;
    if let AnyGame::Replicado(game) = scene.game { Some(game) } else { None }
}

fn agrees<T: PartialEq>(typed: Option<T>, part: T) -> bool {
    typed.is_none_or(|typed| typed == part)
}

/// The legal choices for the first part that `text` lacks: the piece, its destination, or the replica.
pub fn picks(game: &Replicado, text: &str) -> Vec<Pick> {
    let typed = PartialMove::of(text);
    let fits = |mv: &Move| {
        agrees(typed.board, mv.board)
            && agrees(typed.preparation, mv.preparation)
            && agrees(typed.direction, mv.direction)
            && agrees(typed.count, mv.count)
    };
    let pick = |mv: Move| {
        let Move { board, preparation, direction, count, replica } = mv;
        let (place, text) = match (typed.preparation, typed.count) {
            (None, _) => ((board, preparation), format!("{board} {preparation} ")),
            (_, None) => (
                (board, preparation.toward(direction, count.get())?),
                format!("{board} {preparation} {direction} {count} "),
            ),
            _ => ((board.other(), replica), mv.to_string()),
        };
        Some(Pick { place, text, whole: typed.count.map(|_| mv) })
    };
    let mut picks: Vec<_> = game.legal_moves().into_iter().filter(fits).filter_map(pick).collect();
    picks.sort_by_key(|pick| (pick.place.0 as u8, pick.place.1.index()));
    picks.dedup();
    picks
}

/// `text` without its last pick.
pub fn unpicked(text: &str) -> String {
    match PartialMove::of(text) {
        PartialMove { board: Some(board), preparation: Some(piece), direction: Some(_), .. } => {
            format!("{board} {piece} ")
        }
        _ => String::new(),
    }
}

/// The pick nearest to `from` that lies `down` rows and `right` columns from it, with the boards stacked.
pub fn toward(picks: &[Pick], from: Place, (down, right): (i32, i32), rows: u8) -> Option<Place> {
    let point = |(board, square): Place| {
        (i32::from(board as u8 * (rows + 1) + square.row()), i32::from(square.column()))
    };
    let distance = |pick: &Pick| {
        let (rows, columns) = (point(pick.place).0 - point(from).0, point(pick.place).1 - point(from).1);
        let (ahead, aside) = (rows * down + columns * right, (rows * right).abs() + (columns * down).abs());
        (ahead > 0).then_some((ahead + 3 * aside, pick.place))
    };
    picks.iter().filter_map(distance).min_by_key(|(distance, _)| *distance).map(|(_, place)| place)
}
