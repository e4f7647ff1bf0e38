//! What the screens of a puzzle and of a player's progress are given to show.

use super::rig::Rig;
use protocol::words::Language;
use serde_json::{Value, json};

fn solver() -> Value {
    json!({"rating": 1012, "provisional": true, "tried": 9, "solved": 6, "mistakes": 2})
}

/// A win in two, after its first move.
pub fn puzzle(language: Language) -> Rig {
    let puzzle = protocol::puzzles::all().iter().find(|puzzle| puzzle.win_in == Some(2)).unwrap();
    let (mut rig, mut posed) = (Rig::new(language), json!(puzzle));
    (posed["type"], posed["solver"]) = ("puzzle".into(), solver());
    rig.enters("puzzle");
    rig.answers(posed);
    rig.enters(&puzzle.solution[0].to_string());
    rig
}

pub fn progress() -> Value {
    let points = [700, 820, 905, 860, 940, 990, 950, 985, 1012]
        .map(|rating| json!({"day": "2027-01-02", "rating": rating}));
    let levels = [("1", 3, 3), ("2", 5, 2), ("3", 1, 0), ("4", 0, 0), ("5", 0, 0), ("auto", 4, 2)].map(
        |(bot, games, wins)| json!({"bot": format!("bot:{bot}"), "games": games, "wins": wins, "draws": 0}),
    );
    json!({"type": "progress", "alias": "ana", "ratings": [], "puzzle_ratings": points, "solver": solver(),
           "levels": levels, "next_level": "bot:2", "strength": "bot:1.9"})
}
