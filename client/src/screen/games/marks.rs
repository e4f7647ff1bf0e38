//! What is marked on Replicado's boards: the last move, the arrows, or the move in the making.

use super::{Scene, arrows};
use crate::screen::canvas::{ACCENT, READY, RECENT, TROUBLE};
use crate::screen::picker::{Pick, Place};
use protocol::game::{AnyGame, AnyMove, Step};
use protocol::replicado::{Board, Direction, Effect, Move, PartialMove, Position, Square};
use ratatui::style::Style;
use std::collections::HashMap;

/// Each has signs of its own, so that none depends on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// What stands either side of the square's content.
    pub sides: Option<[char; 2]>,
    /// What an empty square shows.
    pub if_empty: char,
    pub style: Style,
}

const fn mark(sides: Option<[char; 2]>, if_empty: char, style: Style) -> Mark {
    Mark { sides, if_empty, style }
}

const LEFT_BEHIND: Mark = mark(None, '○', RECENT);
const LANDED: Mark = mark(Some(['[', ']']), ' ', RECENT);
const PUSHED: Mark = mark(Some(['(', ')']), ' ', RECENT);
const REMOVED: Mark = mark(Some(['(', ')']), '○', TROUBLE);
const MOVING: Mark = mark(Some(['[', ']']), ' ', ACCENT.bold());
const PATH: Mark = mark(None, '•', ACCENT.bold());
const LANDING: Mark = mark(None, '◆', ACCENT.bold());
const TO_BE_PUSHED: Mark = mark(Some(['(', ')']), '○', ACCENT.bold());
const LIT: Mark = mark(Some(['‹', '›']), '·', READY);
const CURSOR: Mark = mark(Some(['►', '◄']), '◆', READY);
const GOAL: Mark = mark(None, '★', READY);

#[derive(Default)]
pub struct Marks {
    squares: HashMap<Place, Mark>,
    /// Where a piece goes off a board: the last square on its way, and the direction.
    pub fall: Option<(Place, Direction)>,
}

impl Marks {
    pub fn of(scene: &Scene, position: &Position, picks: &[Pick], cursor: Option<Place>) -> Self {
        let mut marks = Self::default();
        let typed = PartialMove::of(&scene.draft);
        match (&scene.last, typed.board) {
            (Some((AnyGame::Replicado(before), Step { mv: AnyMove::Replicado(mv), .. })), None) => {
                marks.played(before.position(), *mv)
            }
            (_, Some(_)) if typed.replica.is_none() || cursor.is_some() => {
                marks.squares.extend(picks.iter().map(|pick| (pick.place, LIT)))
            }
            _ => {}
        }
        marks.squares.extend(scene.goal.filter(|_| typed.count.is_none()).map(|goal| (goal, GOAL)));
        if typed.board.is_none() {
            marks.squares.extend(arrows::marks(position, &scene.arrows));
        }
        marks.drafted(position, &scene.draft);
        marks.squares.extend(cursor.map(|cursor| (cursor, CURSOR)));
        marks
    }

    pub fn at(&self, place: Place) -> Option<Mark> {
        self.squares.get(&place).copied()
    }

    fn played(&mut self, before: &Position, mv: Move) {
        let Ok(effect) = before.check(mv) else { return };
        let (first, second) = (mv.board, mv.board.other());
        self.squares
            .extend([((first, mv.preparation), LEFT_BEHIND), ((first, effect.preparation_to), LANDED)]);
        self.squares.extend([((second, mv.replica), LEFT_BEHIND), ((second, effect.replica_to), LANDED)]);
        let Some(push) = effect.push else { return };
        match push.to {
            Some(to) => _ = self.squares.insert((second, to), PUSHED),
            None => {
                self.squares.entry((second, push.from)).or_insert(Mark { sides: None, ..REMOVED });
                self.fall = Some(((second, effect.replica_to), mv.direction));
            }
        }
    }

    fn drafted(&mut self, position: &Position, draft: &str) {
        let PartialMove { board: Some(board), preparation: Some(piece), direction, count, replica } =
            PartialMove::of(draft)
        else {
            return;
        };
        let way = direction.zip(count.map(u8::from));
        self.slide(board, piece, way);
        replica.into_iter().for_each(|replica| self.slide(board.other(), replica, way));
        if let Ok(mv) = draft.parse::<Move>()
            && let Ok(Effect { push: Some(push), replica_to, .. }) = position.check(mv)
        {
            self.squares
                .insert((board.other(), push.from), if push.to.is_some() { TO_BE_PUSHED } else { REMOVED });
            self.squares.extend(push.to.map(|to| ((board.other(), to), TO_BE_PUSHED)));
            self.fall = push.to.is_none().then_some(((board.other(), replica_to), mv.direction));
        }
    }

    fn slide(&mut self, board: Board, from: Square, way: Option<(Direction, u8)>) {
        self.squares.insert((board, from), MOVING);
        let Some((direction, count)) = way else { return };
        for (step, square) in (1..=count).map_while(|step| Some((step, from.toward(direction, step)?))) {
            // A square that can still be picked stays lit.
            self.squares.entry((board, square)).or_insert(if step == count { LANDING } else { PATH });
        }
    }
}
