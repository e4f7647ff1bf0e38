use super::*;
use protocol::game::{GameKind, Options};
use protocol::wire::{Cause, Claim, Code, Refusal};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use std::time::Duration;

const OPENING: [&str; 2] = ["1 A1 SE 2 A3", "1 E1 N 1 E1"];
const MINUTE: Duration = Duration::from_mins(1);
const PATIENCE: Patience = Patience { away: MINUTE, adjourned: Duration::from_hours(14 * 24) };

fn waiting(game: GameKind, clock: &str) -> Room {
    let options = game.complete_options(&Options::new()).unwrap();
    let setup = Setup { game, options, clock: clock.parse().ok(), host: 1, ..Setup::default() };
    let seats = (1..).take(game.traits().seats).map(Occupant::Player).collect();
    Room::new(1, RoomCode::from_bits(1), setup, seats).unwrap()
}

fn started(game: GameKind, clock: &str) -> Room {
    let mut room = waiting(game, clock);
    room.start_if_full(0, &mut ChaCha8Rng::seed_from_u64(1));
    room
}

/// `seat` types `text`, so many milliseconds after the last event.
fn types(room: &mut Room, seat: Seat, text: &str, elapsed: u64) -> Result<(), Refusal> {
    let event = room.progress.decide(seat, text, None, &mut ChaCha8Rng::seed_from_u64(2))?;
    event.into_iter().for_each(|event| room.apply(Entry { elapsed, event }));
    Ok(())
}

fn under_way(clock: &str) -> Room {
    let mut room = started(GameKind::Replicado, clock);
    (0..).zip(OPENING).for_each(|(seat, mv)| types(&mut room, seat, mv, 9_000).unwrap());
    room
}

fn remedy(room: &Room, away: Seat) -> Option<(Claim, Duration)> {
    let attendance = Attendance { away: [away].into_iter().collect(), ..Attendance::default() };
    room.remedy(attendance, PATIENCE).map(|remedy| (remedy.claim, remedy.due))
}

#[test]
fn a_room_starts_only_once_nobody_is_missing() {
    let mut room = waiting(GameKind::Dados, "");
    for (second, status) in [
        (Occupant::Open, RoomStatus::Waiting),
        (Occupant::Invited(2), RoomStatus::Waiting),
        (Occupant::Player(2), RoomStatus::Playing),
    ] {
        room.seats[1] = second;
        room.start_if_full(0, &mut rand::rng());
        assert_eq!(room.status(), status);
    }
}

#[test]
fn a_move_sent_twice_is_stale_rather_than_out_of_turn() {
    let mut room = started(GameKind::Replicado, "");
    types(&mut room, 0, OPENING[0], 0).unwrap();
    let again = |ply| room.progress.decide(0, OPENING[0], ply, &mut rand::rng()).unwrap_err().code;
    assert_eq!([again(Some(0)), again(None)], [Code::Stale, Code::NotYourTurn]);
}

#[test]
fn a_declined_draw_can_be_offered_again_only_after_moving() {
    let mut room = under_way("");
    types(&mut room, 0, "E", 0).unwrap();
    types(&mut room, 1, "no", 0).unwrap();
    assert_eq!(types(&mut room, 0, "E", 0).unwrap_err().reason, "move_before_offering");

    types(&mut room, 0, "1 A2 S 1 A2", 0).unwrap();
    types(&mut room, 0, "E", 0).unwrap();
    types(&mut room, 1, "yes", 0).unwrap();
    assert_eq!(room.progress.result, Some(Outcome::new([], Reason::Agreed)));
}

#[test]
fn a_clock_starts_after_the_first_move_and_then_earns_its_increment() {
    assert_eq!(
        started(GameKind::Replicado, "1+2").progress.deadline(30_000),
        Some((30_000, Event::call_off(Cause::NoFirstMove, Some(0))))
    );
    let mut room = under_way("1+2");
    types(&mut room, 0, "1 A2 S 1 A2", 5_000).unwrap();
    assert_eq!(room.progress.clocks.as_ref().unwrap().left(), [57_000, 60_000]);
    assert_eq!(room.progress.deadline(30_000), Some((60_000, Event::Forfeit(1, Reason::Time))));
}

#[test]
fn only_a_player_who_is_away_on_their_turn_can_lose_by_it() {
    assert_eq!(remedy(&started(GameKind::Replicado, "5+0"), 1), Some((Claim::CallOff, MINUTE)));
    assert_eq!(remedy(&under_way("5+0"), 1), None);
    assert_eq!(remedy(&under_way("5+0"), 0), Some((Claim::Forfeit, MINUTE)));
    assert_eq!(remedy(&under_way(""), 0), Some((Claim::Forfeit, PATIENCE.adjourned)));
}

#[test]
fn a_table_of_four_goes_on_until_one_seat_is_left() {
    let mut room = started(GameKind::Sacaito, "");
    (0..2).for_each(|seat| types(&mut room, seat, "X", 0).unwrap());
    assert_eq!((room.status(), room.role_of(1)), (RoomStatus::Playing, Some(Role::Out)));
    assert_eq!([0, 2].map(|seat| room.bot_at(seat)), [Some(Bot::STAND_IN), None]);

    types(&mut room, 3, "X", 0).unwrap();
    assert_eq!(room.progress.result, Some(Outcome::new([2], Reason::Resigned)));
}

#[test]
fn a_log_rebuilds_its_room_and_one_that_breaks_the_rules_is_refused() {
    let mut room = under_way("1+2");
    types(&mut room, 1, "E", 700).unwrap();
    let log = room.log_text();

    let rebuilt = waiting(GameKind::Replicado, "1+2").replaying(&log).unwrap();

    assert_eq!(format!("{rebuilt:?}"), format!("{room:?}"));
    assert!(waiting(GameKind::Replicado, "1+2").replaying(&(log + "0 1E1N1E1\n")).is_none());
}

#[test]
fn a_rematch_swaps_the_seats_and_each_tally_follows_its_player() {
    let mut room = under_way("");
    types(&mut room, 1, "X", 0).unwrap();
    let (setup, seats) = room.rematch(2);
    assert_eq!((seats, setup.tally), (vec![Occupant::Player(2), Occupant::Invited(1)], vec![0, 1]));
}

#[test]
fn a_takeback_restores_the_position_and_the_clocks_and_survives_the_log() {
    let mut room = under_way("1+2");
    let before = (room.progress.game.view(), room.progress.clocks.as_ref().unwrap().left());
    types(&mut room, 0, "1 A2 S 1 A2", 5_000).unwrap();
    types(&mut room, 1, "1 E2 N 1 E2", 7_000).unwrap();

    types(&mut room, 0, "undo", 1_000).unwrap();
    assert_eq!(types(&mut room, 1, "E", 0).unwrap_err().reason, "offer_stands");
    types(&mut room, 1, "yes", 1_000).unwrap();

    assert_eq!((room.progress.game.view(), room.progress.clocks.as_ref().unwrap().left()), before);
    assert_eq!((room.progress.ply, room.progress.turn, room.steps().count()), (2, Some(0), 2));
    let log = room.log_text();
    let rebuilt = waiting(GameKind::Replicado, "1+2").replaying(&log).unwrap();
    assert_eq!(format!("{rebuilt:?}"), format!("{room:?}"));
}

#[test]
fn takebacks_go_as_far_as_the_start_and_no_further() {
    let mut room = under_way("");
    for (asker, ply) in [(1, 1), (0, 0)] {
        types(&mut room, asker, "deshacer", 0).unwrap();
        types(&mut room, asker ^ 1, "undo", 0).unwrap();
        assert_eq!(room.progress.ply, ply);
    }
    assert_eq!(types(&mut room, 0, "undo", 0).unwrap_err().reason, "nothing_to_undo");
    assert_eq!(types(&mut started(GameKind::Dados, ""), 0, "undo", 0).unwrap_err().reason, "no_takebacks");
}

#[test]
fn a_slow_clock_runs_from_the_start_and_is_full_again_after_each_move() {
    const DAYS: u64 = 3 * 86_400_000;
    let room = started(GameKind::Replicado, "3d");
    assert_eq!(room.progress.deadline(1), Some((DAYS, Event::call_off(Cause::NoFirstMove, Some(0)))));

    let room = under_way("3d");
    assert_eq!(room.progress.deadline(1), Some((DAYS, Event::Forfeit(0, Reason::Time))));
    assert_eq!((room.due(0), room.runs_alone(), remedy(&room, 0)), (Some(18_000 + DAYS), false, None));
}
