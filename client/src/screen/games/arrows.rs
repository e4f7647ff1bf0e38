//! Several moves drawn at once. Each has its letter beside the pieces that go, and where they land.

use super::marks::Mark;
use crate::screen::{canvas::arrow_style, picker::Place};
use protocol::analysis::Arrow;
use protocol::replicado::Position;
use std::collections::HashMap;

/// In the order of [`protocol::replicado::Direction::ALL`].
const WAYS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];

/// Each sign for a square, the most telling first: the letters, then what is pushed off, then the paths.
fn signs(position: &Position, arrows: &[(char, Arrow)]) -> Vec<(Place, char, Arrow)> {
    let (mut letters, mut others) = (Vec::new(), Vec::new());
    for &(letter, arrow @ Arrow { mv, .. }) in arrows {
        let Ok(effect) = position.check(mv) else { continue };
        let removed = effect.push.filter(|push| push.to.is_none());
        others.splice(..0, removed.map(|push| ((mv.board.other(), push.from), '×', arrow)));
        for (board, from, to) in [
            (mv.board, mv.preparation, effect.preparation_to),
            (mv.board.other(), mv.replica, effect.replica_to),
        ] {
            letters.extend([from, to].map(|square| ((board, square), letter, arrow)));
            let path = (1..mv.count.get()).filter_map(|steps| from.toward(mv.direction, steps));
            others.extend(path.map(|square| ((board, square), WAYS[mv.direction as usize], arrow)));
        }
    }
    [letters, others].concat()
}

/// A square has room for a sign on either side, and for a third if it is empty.
pub fn marks(position: &Position, arrows: &[(char, Arrow)]) -> HashMap<Place, Mark> {
    let mut marks = HashMap::new();
    for (place, sign, arrow) in signs(position, arrows) {
        let blank = Mark { sides: Some([' '; 2]), if_empty: ' ', style: arrow_style(arrow.meaning) };
        let Mark { sides: Some([left, right]), if_empty, .. } = marks.entry(place).or_insert(blank) else {
            continue;
        };
        let centre = position.piece_at(place.0, place.1).is_none().then_some(if_empty);
        if let Some(free) =
            centre.into_iter().chain([left, right]).find(|slot| **slot == ' ' || **slot == sign)
        {
            *free = sign;
        }
    }
    marks
}
