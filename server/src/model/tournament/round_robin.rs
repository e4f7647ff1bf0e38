//! Round-robin pairing: one place stays still while the others go round a circle.

use super::pairing::Draw;

/// The round that follows `played` rounds. In an odd field the still place is empty, and gives the bye.
pub fn pair(players: usize, played: u32) -> Draw {
    let (circle, turn) = (players.next_multiple_of(2) - 1, played as usize);
    let across = |step: usize| {
        let (ahead, behind) = ((turn + step) % circle, (turn + circle - step) % circle);
        if step.is_multiple_of(2) { [behind, ahead] } else { [ahead, behind] }
    };
    let (still, opposite) = (circle, turn % circle);
    let with_still = if turn.is_multiple_of(2) { [opposite, still] } else { [still, opposite] };
    let is_odd = still == players;
    Draw {
        games: (!is_odd).then_some(with_still).into_iter().chain((1..=circle / 2).map(across)).collect(),
        bye: is_odd.then_some(opposite),
    }
}
