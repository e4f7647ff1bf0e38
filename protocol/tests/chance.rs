//! Sacaito and Dados over thousands of seeded games.
#![cfg(test)]

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use replicado_protocol::game::{
    AnyGame, Chance, Game, GameKind, Options, Outcome, Reason, Seat, Status, Step,
};
use replicado_protocol::sacaito::Sacaito;
use std::collections::{BTreeMap, BTreeSet};

/// A game of random legal moves: each step with its seat, and the last position.
fn random_game(kind: GameKind, seed: u64) -> (Vec<(Seat, Step)>, AnyGame) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = kind.start(&Options::new()).unwrap();
    game.open(&kind.draw_opening(&mut rng)).unwrap();
    let mut steps = Vec::new();
    while let Status::ToMove(seat) = game.status() {
        let step = game.judge(*game.legal_moves().choose(&mut rng).unwrap(), &mut rng).unwrap();
        game.apply(step);
        steps.push((seat, step));
    }
    (steps, game)
}

fn cards(text: &str) -> Vec<Chance> {
    text.split(' ').map(|card| card.parse().unwrap()).collect()
}

fn play(game: &mut AnyGame, steps: &str) -> Result<(), String> {
    let kind = game.kind();
    steps
        .split(',')
        .try_for_each(|step| game.play(Step::read(kind, step)?))
        .map_err(|why| why.key().name().into())
}

fn sacaito_from_seat_2() -> AnyGame {
    let mut game = GameKind::Sacaito.start(&Options::new()).unwrap();
    game.open(&cards("KH AS KD 2C 3H 4H")).unwrap();
    game
}

fn table(game: &AnyGame) -> &Sacaito {
    let AnyGame::Sacaito(table) = game else { panic!("not Sacaito") };
    table
}

#[test]
fn sacaito_deals_every_card_once_back_and_forth() {
    for seed in 0..2000 {
        let (steps, game) = random_game(GameKind::Sacaito, seed);
        let draws: Vec<_> =
            steps.iter().filter_map(|(seat, step)| Some((*seat, step.drawn?.to_string()))).collect();
        assert_eq!(draws.iter().map(|(_, card)| card).collect::<BTreeSet<_>>().len(), 52);
        let order = [0, 1, 2, 3, 3, 2, 1, 0].map(|offset| (draws[0].0 + offset) % 4);
        assert!(draws.iter().map(|(seat, _)| seat).eq(order.iter().cycle().take(52)), "seed {seed}");
        assert!((0..4).all(|seat| draws.iter().filter(|draw| draw.0 == seat).count() == 13));

        let points = table(&game).players().each_ref().map(|player| player.points());
        assert_eq!(points.iter().sum::<u32>(), 360);
        let best = (0..4).filter(|&seat| Some(&points[seat]) == points.iter().max());
        assert_eq!(game.status(), Status::Over(Outcome::new(best, Reason::Points)));
    }
}

#[test]
fn a_power_steals_the_top_cards_from_the_right_and_a_stolen_ace_gives_none() {
    let mut game = sacaito_from_seat_2();
    play(&mut game, "sacar = AH, guardar, sacar = 9C, sacar = AS").unwrap();
    assert_eq!(play(&mut game, "sacar = 2H"), Err("answer_first".into()));
    play(&mut game, "robar").unwrap();

    let players = table(&game).players();
    assert_eq!(players[0].pile.iter().map(|&card| Chance::Card(card)).collect::<Vec<_>>(), cards("AS AH 9C"));
    assert_eq!(players.each_ref().map(|player| player.powers), [0, 0, 1, 0]);
    assert_eq!(play(&mut game, "robar"), Err("no_power".into()));
    assert_eq!(play(&mut game, "sacar = 9C"), Err("bad_chance".into()));
}

#[test]
fn the_question_returns_while_a_power_remains() {
    let mut game = sacaito_from_seat_2();
    play(&mut game, "sacar = 2H, sacar = 3H, sacar = 4H, sacar = AH, guardar").unwrap();
    assert_eq!(play(&mut game, "robar"), Err("draw_first".into()));
    play(&mut game, "sacar = AS, robar").unwrap();
    assert!(table(&game).is_asking());
    play(&mut game, "robar").unwrap();
    assert_eq!(game.status(), Status::ToMove(0));
}

#[test]
fn a_retired_seat_cannot_win() {
    let (_, mut game) = random_game(GameKind::Sacaito, 1);
    let [first, second, ..] = table(&game).standings();
    game.retire(first);
    assert_eq!(game.status(), Status::Over(Outcome::new([second], Reason::Points)));
}

#[test]
fn an_impossible_opening_is_refused() {
    for opening in ["KH AS KD 2C", "KH AS QD 2C 3H", "KH 2C 2C 3C", "1 2 3 4"] {
        assert!(Sacaito::new(&Options::new()).open(&cards(opening)).is_err(), "{opening}");
    }
}

#[test]
fn dados_ends_at_the_third_roll_won() {
    for seed in 0..5000 {
        let (steps, game) = random_game(GameKind::Dados, seed);
        let mut won = [0, 0];
        for pair in steps.chunks(2) {
            assert!(won.iter().all(|&rolls| rolls < 3));
            assert_eq!([pair[0].0, pair[1].0], [0, 1]);
            let [first, second] = [0, 1].map(|seat| pair[seat].1.drawn.unwrap().to_string());
            won[usize::from(second > first)] += u8::from(first != second);
        }
        let winner = won.iter().position(|&rolls| rolls == 3).unwrap();
        assert_eq!(game.status(), Status::Over(Outcome::new([winner], Reason::Rolls)));
        let AnyGame::Dados(dados) = game else { panic!("not Dados") };
        assert_eq!((dados.rolls, dados.games[winner], dados.games[1 - winner]), (won, 1, 0));
    }
}

fn chi_squared(samples: impl Iterator<Item = String>, kinds: usize) -> f64 {
    let mut counts = BTreeMap::<String, f64>::new();
    samples.for_each(|sample| *counts.entry(sample).or_default() += 1.0);
    assert_eq!(counts.len(), kinds);
    let expected = counts.values().sum::<f64>() / kinds as f64;
    counts.values().map(|count| (count - expected).powi(2) / expected).sum()
}

/// Each bound is the 99.9th percentile of the chi-squared distribution for that many kinds.
#[test]
fn cards_dice_and_the_starting_seat_are_uniform() {
    let games = |kind| (0..2000).map(move |seed| random_game(kind, seed).0);
    let drawn =
        |steps: &Vec<(Seat, Step)>| -> Vec<_> { steps.iter().filter_map(|(_, step)| step.drawn).collect() };
    let sacaito: Vec<_> = games(GameKind::Sacaito).collect();
    for nth in [0, 25, 51] {
        assert!(chi_squared(sacaito.iter().map(|steps| drawn(steps)[nth].to_string()), 52) < 87.97);
    }
    assert!(chi_squared(sacaito.iter().map(|steps| steps[0].0.to_string()), 4) < 16.27);
    let dice = games(GameKind::Dados).flat_map(|steps| drawn(&steps));
    assert!(chi_squared(dice.map(|die| die.to_string()), 6) < 20.52);
}
