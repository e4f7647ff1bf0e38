//! The shipped puzzles, proved again by the plain rules: this file shares no search with the miner.
#![cfg(test)]

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};
use replicado_protocol::exercise::{Goal, Stage};
use replicado_protocol::game::Game;
use replicado_protocol::puzzles::{self, Puzzle, PuzzleId, Theme, Wanted};
use replicado_protocol::replicado::{Board, Colour, Move, Replicado};
use replicado_protocol::words::Language;
use sha2::{Digest, Sha256};
use std::collections::{HashMap, HashSet};

/// What `attacker` can force: a win, or else a lead of `enough` pieces that outlasts the reply.
struct Plain {
    attacker: Colour,
    enough: Option<i32>,
    known: HashMap<(Replicado, u8), bool>,
}

fn lead(game: &Replicado, colour: Colour) -> i32 {
    let count = |colour| {
        Board::BOTH.iter().map(|&board| game.position().pieces(board, colour).len() as i32).sum::<i32>()
    };
    count(colour) - count(!colour)
}

impl Plain {
    fn of(puzzle: &Puzzle) -> Self {
        let defends = matches!(puzzle.goal, Goal::Defend(_) | Goal::SavePiece);
        let attacker = if defends { !puzzle.position.turn() } else { puzzle.position.turn() };
        let enough = matches!(puzzle.goal, Goal::WinPiece(_) | Goal::SavePiece)
            .then(|| lead(&puzzle.game(), attacker) + 1);
        Self { attacker, enough, known: HashMap::new() }
    }

    fn forces(&mut self, game: Replicado, moves: u8) -> bool {
        if let Some((winner, _)) = game.verdict() {
            return winner == Some(self.attacker);
        }
        let attacks = game.position().turn() == self.attacker;
        if attacks && self.enough.is_some_and(|enough| lead(&game, self.attacker) >= enough) {
            return true;
        }
        if moves == 0 && (attacks || self.enough.is_none()) {
            return false;
        }
        if let Some(&known) = self.known.get(&(game, moves)) {
            return known;
        }
        let mut next = game.legal_moves().into_iter().map(|mv| game.after(mv));
        let forced = if attacks {
            next.any(|it| self.forces(it, moves - 1))
        } else {
            next.all(|it| self.forces(it, moves))
        };
        self.known.insert((game, moves), forced);
        forced
    }
}

/// Checks that at each step of the solution, the moves accepted are exactly those that keep the goal.
fn prove(puzzle: &Puzzle) {
    let (exercise, mut plain, id) = (puzzle.exercise(), Plain::of(puzzle), puzzle.id);
    let (length, defence) = match puzzle.goal {
        Goal::Win(moves) | Goal::WinPiece(moves) => (moves, None),
        Goal::Defend(moves) => (1, Some(moves)),
        Goal::SavePiece => (1, Some(1)),
        other => panic!("{id} asks for {other:?}"),
    };
    let mut attempt = exercise.begin();
    for left in (0..length).rev() {
        let (game, mut kept) = (attempt.game, HashSet::new());
        assert!(defence.is_some() || !plain.forces(game, left), "{id} has a shorter solution");
        for mv in game.legal_moves() {
            let keeps_goal = match defence {
                Some(moves) => !plain.forces(game.after(mv), moves),
                None => plain.forces(game.after(mv), left),
            };
            let is_accepted = !matches!(exercise.play(&attempt, mv).unwrap().stage, Stage::Missed { .. });
            assert_eq!(is_accepted, keeps_goal, "{mv} in {id}");
            kept.extend(keeps_goal.then(|| game.after(mv)));
        }
        let most = if defence.is_some() { 1 } else { 3 };
        assert!(
            !attempt.moves.is_empty() || (1..=most).contains(&kept.len()),
            "{id} has {} solutions",
            kept.len()
        );
        attempt = exercise.play(&attempt, puzzle.solution[2 * attempt.moves.len()]).unwrap();
    }
    assert_eq!(attempt.stage, Stage::Solved, "{id}");
}

#[test]
fn a_sample_of_each_goal_is_proved() {
    let (mut chance, mut goals) = (ChaCha8Rng::seed_from_u64(0), Vec::new());
    for puzzle in puzzles::all() {
        goals.extend(Some(puzzle.goal).filter(|goal| !goals.contains(goal)));
    }
    assert_eq!(goals.len(), 9);
    for goal in goals {
        // A win in four with many moves to choose from is slow, so that is left to the test below.
        let is_quick = |puzzle: &&Puzzle| goal != Goal::Win(4) || puzzle.game().legal_moves().len() <= 50;
        let count = match goal {
            Goal::Win(4) => 1,
            Goal::Win(3) | Goal::Defend(2) => 2,
            _ => 5,
        };
        let sample = puzzles::all()
            .iter()
            .filter(|puzzle| puzzle.goal == goal)
            .filter(is_quick)
            .sample(&mut chance, count);
        assert_eq!(sample.len(), count);
        sample.into_iter().for_each(prove);
    }
}

#[test]
#[ignore = "repeats the whole search of the miner, more slowly"]
fn all_are_proved() {
    puzzles::all().iter().for_each(prove);
}

#[test]
fn all_differ_and_every_line_is_legal_and_solves_its_puzzle() {
    let all = puzzles::all();
    assert_eq!(all.iter().map(|puzzle| puzzle.position).collect::<HashSet<_>>().len(), 1200);
    assert!(all.is_sorted_by_key(|puzzle| puzzle.rating));
    for puzzle in all {
        let exercise = puzzle.exercise();
        for line in &exercise.lines {
            let attempt = exercise.attempt(&line.iter().copied().step_by(2).collect::<Vec<_>>()).unwrap();
            assert_eq!(attempt.stage, Stage::Solved, "{}", puzzle.id);
            assert_eq!(attempt.game, line.iter().fold(exercise.game, |game, &mv| game.after(mv)));
            if let Some(moves) = puzzle.win_in {
                assert_eq!(line.len(), 2 * usize::from(moves) - 1);
                assert_eq!(attempt.game.verdict().unwrap().0, Some(exercise.solver()));
            }
        }
    }
}

#[test]
fn the_released_puzzles_keep_their_numbers() {
    let positions: String = puzzles::all()[..1200].iter().map(|puzzle| puzzle.position.to_string()).collect();
    assert_eq!(data_encoding::HEXLOWER.encode(&Sha256::digest(positions))[..16], *"56a26cd5ba23a5dc");
}

#[test]
fn no_daily_puzzle_returns_within_six_hundred_days() {
    let days: HashSet<_> = (20_000..20_600).map(|day| puzzles::daily(day).position).collect();
    assert_eq!(days.len(), 600);
    assert_eq!(puzzles::daily(20_823).id, PuzzleId::Shipped(560));
}

#[test]
fn a_quiet_solution_may_be_prepared_on_the_other_board() {
    let puzzle =
        puzzles::all().iter().find(|it| it.win_in == Some(2) && it.themes.contains(&Theme::Quiet)).unwrap();
    let (exercise, key) = (puzzle.exercise(), puzzle.solution[0]);
    let twin = Move { board: key.board.other(), preparation: key.replica, replica: key.preparation, ..key };
    assert_eq!(exercise.attempt(&[twin, puzzle.solution[2]]).unwrap().stage, Stage::Solved);
}

#[test]
fn a_failed_defence_is_shown_what_it_allows() {
    for puzzle in
        puzzles::all().iter().filter(|it| matches!(it.goal, Goal::Defend(1) | Goal::SavePiece)).step_by(20)
    {
        for mv in puzzle.game().legal_moves() {
            let attempt = puzzle.exercise().attempt(&[mv]).unwrap();
            let told: Vec<_> =
                puzzle.verdict(&attempt).iter().map(|told| Language::English.say(told)).collect();
            assert!(
                told == ["Solved!"] || told[1].contains("would answer") && told[2].starts_with("That "),
                "{told:?}"
            );
        }
    }
}

#[test]
fn a_puzzle_is_asked_for_as_people_type_it() {
    assert_eq!(" #212 ".parse(), Ok(Wanted::This(PuzzleId::Shipped(212))));
    assert_eq!("Diario".parse(), Ok(Wanted::Daily));
    assert_eq!("k7qfxm-14".parse::<Wanted>().unwrap().to_string(), "K7QFXM-14");
    assert!(["", "-3", "K7QFXM", "99999999"].iter().all(|bad| bad.parse::<Wanted>().is_err()));
    assert!(puzzles::numbered(0).is_err() && puzzles::numbered(1201).is_err());
}
