//! Decides whether a position makes a puzzle. The engine suggests and vetoes; only a proof accepts.

use protocol::exercise::Goal;
use protocol::exercise::proof::{Proof, choices};
use protocol::replicado::{Board, Colour, Move, Position, Replicado};
use replicado_engine::replicado::{Effort, Found, Searcher, is_decided, plies_to_end};

/// Every way to solve a puzzle: the solver's moves, with the reply between each two.
type Lines = Vec<Vec<Move>>;

/// With fewer moves to choose from, a puzzle can be guessed.
const FEWEST_CHOICES: usize = 12;
/// With more, the proof of a long puzzle takes too long.
const MOST_CHOICES_IF_LONG: usize = 56;
const MOST_FIRST_MOVES: usize = 3;
const MOST_LINES: usize = 8;
/// A piece is not won if the engine thinks this little of the winner's chances afterwards.
const POISONED: i32 = -100;

pub fn solve(position: &Position, goal: Goal, searcher: &mut Searcher) -> Option<Lines> {
    let (game, solver) = (Replicado::from_position(*position, None), position.turn());
    let choices = choices(&game).len();
    if choices < FEWEST_CHOICES || goal == Goal::Win(4) && choices > MOST_CHOICES_IF_LONG {
        return None;
    }
    match goal {
        Goal::Win(moves) => {
            (weakest_board(position, !solver) <= u32::from(moves).min(2)).then_some(())?;
            shortest(Proof::of_win(solver), &game, goal, moves, searcher)
        }
        Goal::WinPiece(moves) => {
            let lines = shortest(Proof::of_piece(solver, position), &game, goal, moves, searcher)?;
            // A learner should not be praised for a piece that loses, or for one that misses a win.
            let mut is_sound = |line: &Vec<Move>| {
                let end = line.iter().fold(game, |game, &mv| game.after(mv));
                opinion(&end, 4, searcher).is_some_and(|found| -found.score > POISONED)
            };
            (lines.iter().all(&mut is_sound) && !is_decided(opinion(&game, 6, searcher)?.score))
                .then_some(lines)
        }
        Goal::Defend(moves) => {
            (weakest_board(position, solver) <= u32::from(moves)).then_some(())?;
            let defence = only_defence(Proof::of_win(!solver), &game, moves)?;
            // It must do more than put the loss off by a move.
            let is_lost = Proof::of_win(!solver).can_force(&game.after(defence), moves + 1);
            (!is_lost).then(|| vec![vec![defence]])
        }
        Goal::SavePiece => {
            let defence = only_defence(Proof::of_piece(!solver, position), &game, 1)?;
            // The engine must agree that nothing is worth more than the piece, and that the game goes on.
            let Found { best, score, .. } = opinion(&game, 6, searcher)?;
            let is_best = game.after(best) == game.after(defence) && !is_decided(score);
            let is_a_gain = Proof::of_piece(solver, position).can_force(&game, 1);
            (is_best && !is_a_gain).then(|| vec![vec![defence]])
        }
        Goal::Improve | Goal::Reach(..) | Goal::Push | Goal::PushOff => None,
    }
}

fn weakest_board(position: &Position, colour: Colour) -> u32 {
    let [upper, lower] = Board::BOTH.map(|board| position.pieces(board, colour).len());
    upper.min(lower)
}

fn opinion(game: &Replicado, depth: u8, searcher: &mut Searcher) -> Option<Found> {
    searcher.analyse(game, Effort { depth: depth.into(), positions: 8_000, ..Effort::FULL })
}

/// The few lines that reach the aim in `moves`, if none does in fewer.
fn shortest(
    mut proof: Proof,
    game: &Replicado,
    goal: Goal,
    moves: u8,
    searcher: &mut Searcher,
) -> Option<Lines> {
    let is_shorter = |proof: &mut Proof, fewer| fewer < moves && proof.can_force(game, fewer);
    if is_shorter(&mut proof, 1) || is_shorter(&mut proof, 2) {
        return None;
    }
    // A long proof is begun only if the engine's own move passes it.
    if moves > 2 {
        let found = opinion(game, 2 * moves, searcher)?;
        let expected = matches!(goal, Goal::Win(_)).then_some(2 * i32::from(moves) - 1);
        let is_promising = found.score > 0 && plies_to_end(found.score) == expected;
        if !is_promising || !proof.holds(&game.after(found.best), moves - 1) || is_shorter(&mut proof, 3) {
            return None;
        }
    }
    let first_moves = proof.solutions(game, moves).take(MOST_FIRST_MOVES + 1).count();
    (1..=MOST_FIRST_MOVES).contains(&first_moves).then(|| lines(&mut proof, game, moves))?
}

/// Each solution, met by the reply that holds out longest and then leaves the fewest ways on. One
/// last move stands for all, since the rules judge it at a glance.
fn lines(proof: &mut Proof, game: &Replicado, moves: u8) -> Option<Lines> {
    if moves == 1 {
        return proof.solutions(game, 1).next().map(|(last, _)| vec![vec![last]]);
    }
    let mut all = Lines::new();
    for (mv, after) in proof.solutions(game, moves).take(MOST_LINES + 1).collect::<Vec<_>>() {
        let mut stubborn = choices(&after);
        stubborn.retain(|(_, next)| !proof.can_force(next, moves - 2));
        let mut fewest = (usize::MAX, None);
        for (reply, next) in stubborn {
            let ways = proof.solutions(&next, moves - 1).take(fewest.0).count();
            if ways < fewest.0 {
                fewest = (ways, Some((reply, next)));
            }
        }
        let (reply, next) = fewest.1?;
        all.extend(lines(proof, &next, moves - 1)?.into_iter().map(|rest| [vec![mv, reply], rest].concat()));
    }
    (all.len() <= MOST_LINES).then_some(all)
}

/// The one move after which the opponent cannot force the aim in `moves`, if a shorter look would
/// not single it out.
fn only_defence(mut proof: Proof, game: &Replicado, moves: u8) -> Option<Move> {
    let mut defences = |moves| -> Vec<_> {
        choices(game).into_iter().filter(|(_, after)| !proof.can_force(after, moves)).take(2).collect()
    };
    let [(defence, _)] = defences(moves)[..] else { return None };
    (defences(moves - 1).len() > 1).then_some(defence)
}
