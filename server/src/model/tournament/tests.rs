//! Whole tournaments played on the value alone, with seeded results.

use super::*;
use protocol::game::{GameKind, Outcome, Reason};
use protocol::wire::{CalledOff, Cause, Clock, Organise, System};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use std::collections::HashSet;

const FOR_EVER: u64 = u64::MAX;

fn player(number: usize) -> Competitor {
    Competitor::Player(number as PlayerId)
}

/// The lower the number, the higher the rating.
fn entrant(number: usize) -> Entrant {
    Entrant { who: player(number), rating: 2000 - number as i32, state: Participation::Active }
}

fn started(system: System, players: usize, change: impl FnOnce(&mut Organise)) -> Tournament {
    let mut wanted = Organise {
        name: "Copa".into(),
        game: GameKind::Replicado,
        options: None,
        clock: Clock::Live { seconds: 60, increment: 0 },
        system,
        rounds: None,
        minutes: None,
        pause: Some(0),
        double: false,
        group: None,
        takes: Default::default(),
    };
    change(&mut wanted);
    let mut tournament = Tournament::new(RoomCode::from_bits(1), Setup::new(wanted, 0).unwrap(), 0);
    (0..players).rev().for_each(|number| tournament.enter(entrant(number), 500, 0).unwrap());
    tournament.start(0).unwrap();
    tournament.advance(0, FOR_EVER, |_| true);
    tournament
}

fn swiss(players: usize, rounds: usize) -> Tournament {
    started(System::Swiss, players, |wanted| wanted.rounds = Some(rounds as i64))
}

fn end_game(tournament: &mut Tournament, index: usize, winner: Option<Seat>, now: u64) {
    tournament.score(index, &Outcome::new(winner, Reason::NoPieces), None, now);
}

fn play_round(tournament: &mut Tournament, mut winner: impl FnMut(&Pairing) -> Option<Seat>) {
    for index in tournament.undecided().collect::<Vec<_>>() {
        end_game(tournament, index, winner(&tournament.pairings[index]), 0);
    }
    tournament.advance(0, FOR_EVER, |_| true);
}

/// Each seed has its own share of wins for seat 0, since a lopsided game strains the rule on seats most.
fn play_out(tournament: &mut Tournament, seed: u64) {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let odds = [0.5, 1.0, 0.8, 0.0][seed as usize % 4];
    while tournament.head.ending.is_none() {
        play_round(tournament, |_| {
            (!chance.random_bool(0.15)).then(|| usize::from(!chance.random_bool(odds)))
        });
    }
}

fn games_of(tournament: &Tournament, round: u32) -> Vec<Vec<Slot>> {
    tournament.pairings.iter().filter(|it| it.round == round).map(|it| it.slots().collect()).collect()
}

fn assert_fair(tournament: &Tournament) {
    let mut met = HashSet::new();
    for pairing in &tournament.pairings {
        let mut slots: Vec<_> = pairing.slots().collect();
        slots.sort();
        assert!(met.insert(slots), "a second meeting or bye in {tournament:?}");
    }
    for slot in 0..tournament.head.entrants.len() {
        let games = tournament.pairings.iter().filter(|it| it.second.is_some());
        let seats: Vec<_> = games.filter_map(|it| it.slots().position(|seated| seated == slot)).collect();
        assert!(seats.windows(3).all(|run| run != [0; 3] && run != [1; 3]), "{seats:?}");
        let mut balance = 0_i32;
        for &seat in &seats {
            balance += if seat == 0 { 1 } else { -1 };
            assert!(balance.abs() <= 2, "{seats:?}");
        }
    }
}

#[test]
fn a_swiss_of_half_as_many_rounds_as_players_is_fair_and_never_runs_out() {
    for (players, seed) in
        (2..=21).flat_map(|players| (0..240 / players as u64).map(move |seed| (players, seed)))
    {
        let mut tournament = swiss(players, players / 2);
        play_out(&mut tournament, seed);
        assert_eq!(tournament.head.ending, Some(Ending::Completed), "{players} players, seed {seed}");
        assert_eq!(tournament.pairings.len(), players / 2 * players.div_ceil(2));
        assert_fair(&tournament);
    }
}

#[test]
fn a_swiss_avoids_a_round_that_would_leave_no_legal_one_after_it() {
    // Paired by score alone, these results leave nothing for the fifth round.
    let (mut tournament, mut winners) = (swiss(10, 5), "=000001=0000=0=10=01".chars());
    (0..5).for_each(|_| play_round(&mut tournament, |_| Some(winners.next()?.to_digit(2)? as Seat)));
    assert_eq!(tournament.head.ending, Some(Ending::Completed));
    assert_fair(&tournament);
}

#[test]
fn a_swiss_stays_fair_while_players_come_and_go() {
    for seed in 0..60 {
        let (mut tournament, mut chance) = (swiss(9, 8), ChaCha8Rng::seed_from_u64(seed));
        while tournament.head.ending.is_none() {
            let _ = tournament.withdraw(player(chance.random_range(0..14)), 0);
            tournament.enter(entrant(chance.random_range(0..14)), 500, 0).unwrap();
            play_round(&mut tournament, |_| Some(chance.random_range(0..2)));
        }
        assert_fair(&tournament);
    }
}

#[test]
fn a_swiss_pairs_by_score_then_the_top_half_against_the_bottom_half() {
    let mut tournament = swiss(9, 3);
    assert_eq!(games_of(&tournament, 1), [vec![0, 4], vec![5, 1], vec![2, 6], vec![7, 3], vec![8]]);
    let mut even = swiss(8, 3);
    play_round(&mut even, |game| Some(usize::from(Some(game.first) > game.second)));
    assert!(games_of(&even, 2).iter().all(|game| (game[0] < 4) == (game[1] < 4)));
    play_round(&mut tournament, |game| Some(usize::from(Some(game.first) > game.second)));
    assert_eq!(games_of(&tournament, 2).last(), Some(&vec![7]));
}

#[test]
fn a_swiss_with_too_many_rounds_ends_and_says_why() {
    let mut tournament = swiss(4, 9);
    play_out(&mut tournament, 0);
    assert_eq!((tournament.round(), tournament.head.ending), (3, Some(Ending::NoPairings)));
}

#[test]
fn in_a_round_robin_everyone_meets_once_on_balanced_seats() {
    for players in 2..=17 {
        let mut tournament = started(System::RoundRobin, players, |_| {});
        play_out(&mut tournament, 0);
        assert!(tournament.standings().iter().all(|line| line.games as usize == players - 1));
        assert_fair(&tournament);
    }
}

#[test]
fn a_round_robin_gives_the_bye_to_a_latecomer_and_the_games_of_one_who_left_to_the_others() {
    let mut tournament = started(System::RoundRobin, 3, |_| {});
    tournament.enter(entrant(3), 500, 0).unwrap();
    assert_eq!(tournament.enter(entrant(4), 500, 0).unwrap_err().reason, "round_robin_has_started");
    tournament.withdraw(player(0), 0).unwrap();
    play_out(&mut tournament, 0);
    let forfeits = tournament.pairings.iter().filter(|it| it.decision.unwrap().grounds == Grounds::Forfeit);
    assert_eq!(forfeits.count(), 2);
    assert_eq!(tournament.tally()[3].games, 2);
}

#[test]
fn ties_go_to_buchholz_then_sonneborn_berger_and_are_then_shared() {
    let places = |results: &[(Slot, Slot, Option<Seat>)]| {
        let mut tournament = swiss(6, 1);
        let pairing = |&(first, second, winner)| {
            let decision = Some(Decision { winner, grounds: Grounds::Played, at: 0 });
            Pairing { round: 1, first, second: Some(second), room: None, decision }
        };
        tournament.pairings = results.iter().map(pairing).collect();
        tournament.standings().iter().map(|line| (line.slot, line.place)).collect::<Vec<_>>()
    };
    // 1, 2 and 3 have a point each, but 3 beat someone who has one too, and 1 lost to someone who has.
    let by_buchholz = places(&[(3, 1, Some(0)), (1, 4, Some(0)), (2, 5, Some(0))]);
    assert_eq!(by_buchholz, [(3, 1), (1, 2), (2, 3), (4, 4), (5, 4), (0, 6)]);
    // Four have a point and the same Buchholz, but only 2 and 3 beat someone who scored.
    let results = [(3, 1, Some(0)), (1, 0, Some(0)), (2, 4, Some(0)), (4, 5, Some(0))];
    assert_eq!(places(&results)[..4], [(2, 1), (3, 1), (1, 3), (4, 3)]);
}

#[test]
fn the_second_game_of_a_pairing_waits_for_the_first_and_swaps_the_seats() {
    let mut tournament = started(System::Swiss, 2, |wanted| (wanted.double, wanted.pause) = (true, Some(60)));
    assert_eq!(games_of(&tournament, 1), [[0, 1], [1, 0]]);
    assert_eq!(tournament.games_to_open(), [(0, 0)]);
    end_game(&mut tournament, 0, None, 1000);
    assert_eq!(tournament.games_to_open(), [(1, 6000)]);
}

#[test]
fn who_never_moves_forfeits_and_is_paused_until_they_enter_again() {
    let mut tournament = swiss(6, 3);
    let called_off = CalledOff { cause: Cause::NoFirstMove, seat: Some(0) };
    tournament.score(0, &Outcome::new([], Reason::Abandoned), Some(called_off), 0);
    assert_eq!(tournament.tally()[3].halves, 2);
    play_round(&mut tournament, |_| None);
    assert!(!games_of(&tournament, 2).concat().contains(&0));
    tournament.enter(entrant(0), 500, 0).unwrap();
    play_round(&mut tournament, |_| None);
    assert!(games_of(&tournament, 3).concat().contains(&0));
}

#[test]
fn the_next_round_waits_for_the_pause_and_for_the_organiser() {
    let mut tournament = started(System::RoundRobin, 3, |wanted| wanted.pause = Some(10));
    end_game(&mut tournament, 0, None, 5000);
    let round_at = |tournament: &mut Tournament, now| {
        tournament.advance(now, FOR_EVER, |_| true);
        tournament.round()
    };
    assert_eq!(round_at(&mut tournament, 14_999), 1);
    tournament.hold(true, 14_999).unwrap();
    assert_eq!(round_at(&mut tournament, 99_000), 1);
    tournament.hold(false, 99_000).unwrap();
    assert_eq!(round_at(&mut tournament, 99_000), 2);
    assert_eq!(round_at(&mut tournament, 999_000), 2);
}

#[test]
fn it_ends_when_everyone_withdraws_or_nothing_happens() {
    for system in System::ALL {
        let mut tournament = started(system, 4, |_| {});
        (0..4).for_each(|number| tournament.withdraw(player(number), 0).unwrap());
        play_round(&mut tournament, |_| None);
        assert_eq!(tournament.head.ending, Some(Ending::TooFewPlayers));
    }
    let mut forgotten = Tournament::new(RoomCode::from_bits(1), swiss(2, 1).head.setup, 0);
    forgotten.advance(1000, 1000, |_| true);
    assert_eq!(forgotten.head.ending, Some(Ending::Expired));
}

#[test]
fn an_arena_pairs_those_who_are_free_and_present_until_its_time_is_up() {
    let mut arena = started(System::Arena, 4, |wanted| wanted.minutes = Some(1));
    let first = games_of(&arena, 1);
    end_game(&mut arena, 0, Some(0), 1000);
    arena.advance(1000, FOR_EVER, |_| true);
    assert_eq!(arena.round(), 1, "two who have just met wait for others");
    end_game(&mut arena, 1, Some(0), 2000);
    arena.advance(2000, FOR_EVER, |who| who != player(first[1][1]));
    assert_eq!(
        games_of(&arena, 2).concat().into_iter().collect::<HashSet<_>>(),
        [first[0][0], first[1][0]].into()
    );
    arena.advance(60_000, FOR_EVER, |_| true);
    assert_eq!(arena.head.ending, Some(Ending::Completed));
    assert_eq!(arena.standings().iter().map(|line| line.games).sum::<u32>(), 4);
}
