//! Settles what a player can force, by the rules alone.
//!
//! Nothing is evaluated and no move is judged unpromising. A search leaves a position only when it has
//! the answer: one move that works for the attacker, or one that escapes for the defender.

use crate::replicado::{Board, Colour, Move, Position, Replicado};
use std::{collections::HashMap, ops::ControlFlow};

/// Whether some move of `game` passes `test`, which is given the move and the game after it.
/// Of two twins, which push nothing and swap preparation and replica, only one is tried.
fn any_move(game: &Replicado, mut test: impl FnMut(Move, Replicado) -> bool) -> bool {
    let found = game.position().try_each_slide(|slide| {
        let is_twin = |mv: &Move| mv.board == Board::Lower && slide.free[0].contains(mv.replica);
        let passes = slide.moves().filter(|mv| !is_twin(mv)).any(|mv| test(mv, game.after(mv)));
        if passes { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    found.is_break()
}

/// Each game that one move can lead to, with a move that does.
pub fn choices(game: &Replicado) -> Vec<(Move, Replicado)> {
    let mut all = Vec::new();
    if game.verdict().is_none() {
        any_move(game, |mv, after| {
            all.push((mv, after));
            false
        });
    }
    all
}

/// How many more pieces `colour` has than its opponent.
pub fn lead(position: &Position, colour: Colour) -> i32 {
    let count = |colour| Board::BOTH.map(|board| position.pieces(board, colour).len() as i32).iter().sum();
    let [own, enemy]: [i32; 2] = [count(colour), count(!colour)];
    own - enemy
}

/// An attacker's aim, and what has been settled about it so far.
pub struct Proof {
    attacker: Colour,
    /// A lead in pieces that does as well as a win, if it still stands after the defender's reply.
    enough: Option<i32>,
    settled: HashMap<(Replicado, u8), bool>,
    /// By the moves left, the reply that last escaped. It is tried first, as it often does again.
    escapes: HashMap<u8, Move>,
}

impl Proof {
    /// For `attacker` to win the game.
    pub fn of_win(attacker: Colour) -> Self {
        Self { attacker, enough: None, settled: HashMap::new(), escapes: HashMap::new() }
    }

    /// For `attacker` to gain a piece on the opponent, counting from `position`, or to win the game.
    pub fn of_piece(attacker: Colour, position: &Position) -> Self {
        Self { enough: Some(lead(position, attacker) + 1), ..Self::of_win(attacker) }
    }

    /// Whether the attacker, on turn, has reached the aim or can force it within `moves`.
    pub fn can_force(&mut self, game: &Replicado, moves: u8) -> bool {
        if let Some((winner, _)) = game.verdict() {
            return winner == Some(self.attacker);
        }
        if self.enough.is_some_and(|enough| lead(game.position(), self.attacker) >= enough) {
            return true;
        }
        let Some(left) = moves.checked_sub(1) else { return false };
        if let Some(&known) = self.settled.get(&(*game, moves)) {
            return known;
        }
        let can = any_move(game, |_, after| self.holds(&after, left));
        self.settled.insert((*game, moves), can);
        can
    }

    /// Whether the defender, on turn, cannot stop an attacker who has `moves` left.
    pub fn holds(&mut self, game: &Replicado, moves: u8) -> bool {
        match game.verdict() {
            Some((winner, _)) => winner == Some(self.attacker),
            // A win must come with the attacker's own last move.
            None if moves == 0 && self.enough.is_none() => false,
            // A reply gives no piece away, so a lead that is not there yet will not be there after it.
            None if moves == 0 && self.enough > Some(lead(game.position(), self.attacker)) => false,
            None => self.escape(game, moves).is_none(),
        }
    }

    /// A reply that stops an attacker who has `moves` left, if the defender has one.
    fn escape(&mut self, game: &Replicado, moves: u8) -> Option<Move> {
        let mut replies = choices(game);
        let last = self.escapes.get(&moves);
        if let Some(index) = replies.iter().position(|(reply, _)| Some(reply) == last) {
            replies.swap(0, index);
        }
        let (reply, _) = replies.into_iter().find(|(_, after)| !self.can_force(after, moves))?;
        self.escapes.insert(moves, reply);
        Some(reply)
    }

    /// The attacker's moves that force the aim within `moves`, counting themselves.
    pub fn solutions(&mut self, game: &Replicado, moves: u8) -> impl Iterator<Item = (Move, Replicado)> {
        choices(game).into_iter().filter(move |(_, after)| moves > 0 && self.holds(after, moves - 1))
    }
}
