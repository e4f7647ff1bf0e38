//! Puzzles, their ratings, and the command that prints them.

use crate::fixture::{Terminal, TestServer, Wire, assert_like, failure, replicado, text};
use protocol::puzzles::{self, Puzzle};
use serde_json::{Value, json};
use tempfile::TempDir;

/// The request that solves a puzzle as the server set it.
pub fn solution(posed: &Value) -> Value {
    let moves: Vec<_> = posed["solution"].as_array().unwrap().iter().step_by(2).collect();
    json!({"type": "solve", "puzzle": posed["puzzle"], "moves": moves})
}

pub fn giving_up(posed: &Value) -> Value {
    json!({"type": "solve", "puzzle": posed["puzzle"], "moves": []})
}

pub async fn puzzle(solver: &mut Wire, which: &str) -> Value {
    solver.does(json!({"type": "puzzle", "puzzle": which})).await
}

fn a_win_in_two() -> &'static Puzzle {
    puzzles::all().iter().find(|puzzle| puzzle.win_in == Some(2)).unwrap()
}

fn a_wrong_move(puzzle: &Puzzle) -> String {
    let is_wrong = |mv: &_| puzzle.exercise().attempt(&[*mv]).unwrap().moves.is_empty();
    puzzle.position.legal_moves().into_iter().find(is_wrong).unwrap().to_string()
}

#[tokio::test]
async fn a_visitor_tries_the_daily_puzzle_and_nothing_is_kept() {
    let server = TestServer::start_with(&["--join-code", "otter"]).await;
    let mut visitor = server.connect().await;
    let daily = puzzle(&mut visitor, "daily").await;
    assert_like(&daily, json!({"type": "puzzle", "daily": true, "solver": null}));
    assert_like(
        &visitor.does(solution(&daily)).await,
        json!({"type": "tried", "correct": true, "change": null}),
    );
    assert_eq!(puzzle(&mut visitor, &text(&daily["puzzle"])).await["rating"], daily["rating"]);

    let hard = visitor.does(json!({"type": "puzzle", "near": 1500})).await;
    assert!(hard["rating"].as_i64() > Some(1400), "{hard}");
    visitor.is_refused(json!({"type": "puzzle", "puzzle": "1201"}), "not_found/no_such_puzzle").await;
    visitor.is_refused(json!({"type": "puzzle", "puzzle": "mistakes"}), "unauthorized").await;
    visitor.is_refused(json!({"type": "progress", "alias": "ana"}), "unauthorized").await;
}

#[tokio::test]
async fn only_a_first_try_is_rated_and_it_moves_both_ratings() {
    let mut server = TestServer::start().await;
    let (mut ana, two) = (server.register("ana").await, a_win_in_two());
    let posed = puzzle(&mut ana, &two.id.to_string()).await;
    let tries = |moves: Value| json!({"type": "solve", "puzzle": posed["puzzle"], "moves": moves});
    ana.is_refused(tries(json!(["1 A1 N 1 A1"])), "illegal_move").await;
    ana.is_refused(tries(json!(["A1"])), "unreadable_move").await;

    let missed = ana.does(tries(json!([a_wrong_move(two)]))).await;
    assert_like(&missed, json!({"correct": false, "solver": {"tried": 1, "solved": 0, "provisional": true}}));
    assert!(missed["change"].as_i64().unwrap() < 0);
    assert_like(
        &ana.does(solution(&posed)).await,
        json!({"correct": true, "change": null, "solver": missed["solver"]}),
    );

    server.kill_and_restart().await;
    ana.resumes(server.address).await;
    let again = puzzle(&mut ana, &two.id.to_string()).await;
    assert!(again["rating"].as_i64() > posed["rating"].as_i64());
    assert_eq!(again["solver"], missed["solver"]);
}

#[tokio::test]
async fn puzzles_get_harder_for_one_who_solves_them_and_none_repeats() {
    let server = TestServer::start().await;
    let (mut ana, mut set) = (server.register("ana").await, Vec::<Value>::new());
    for _ in 0..12 {
        let posed = puzzle(&mut ana, "next").await;
        assert!(set.iter().all(|earlier| earlier["puzzle"] != posed["puzzle"]));
        assert!(ana.does(solution(&posed)).await["change"].as_i64() > Some(0));
        set.push(posed);
    }
    let ratings = [&set[0], &set[11]].map(|posed| posed["rating"].as_i64().unwrap());
    assert!(ratings[0] < 700 && ratings[1] > 1100, "{ratings:?}");

    let progress = ana.does(json!({"type": "progress", "alias": "ana"})).await;
    let graph: Vec<_> =
        progress["puzzle_ratings"].as_array().unwrap().iter().map(|it| it["rating"].as_i64()).collect();
    assert!(graph.len() == 12 && graph.is_sorted() && graph[11] == progress["solver"]["rating"].as_i64());
}

#[tokio::test]
async fn in_the_terminal_she_misses_takes_a_hint_solves_and_goes_on() {
    let server = TestServer::start().await;
    let (mut ana, two) = (Terminal::guest(server.address, "ana").await, a_win_in_two());
    ana.types(&[format!("puzzle {}", two.id), a_wrong_move(two)]).await;
    ana.sees("Win in 2 moves.").await;
    ana.sees("does not win in time.").await;
    ana.sees("Your puzzle rating goes down").await;
    ana.types(&["hint", "hint"]).await;
    ana.sees("Look at your piece on").await;
    let key = ana.sees("One way to do it: ").await;
    ana.types(&[key, two.solution[2].to_string(), String::new(), "progress".into()]).await;
    ana.sees(&format!("answers {}.", two.solution[1])).await;
    ana.sees("Solved!").await;
    ana.sees("to play.").await;
    ana.sees("The level to try next is 1.").await;
    ana.sees("0 of 1 at the first try").await;
    assert_eq!(ana.count("Your puzzle rating goes"), 1);
    assert!(ana.count("hint, analyse, next") > 0);
}

#[tokio::test]
async fn the_command_prints_all_as_json_or_a_sheet_with_the_answers_apart() {
    let home = TempDir::new().unwrap();
    let run = async |arguments: &[&str]| {
        replicado(home.path()).arg("puzzles").args(arguments).output().await.unwrap()
    };
    let all: Value = serde_json::from_slice(&run(&["--json"]).await.stdout).unwrap();
    let two = a_win_in_two();
    let printed = all["puzzles"].as_array().unwrap().iter().find(|it| it["win_in"] == 2).unwrap();
    assert_like(printed, json!({"position": two.position, "solution": two.solution}));
    assert_eq!(all["puzzles"].as_array().unwrap().len(), 1200);

    let sheet = String::from_utf8(run(&["--first", "1198", "--count", "6"]).await.stdout).unwrap();
    let (questions, answers) = sheet.split_once('\u{c}').unwrap();
    let key = puzzles::all()[1199].solution[0].to_string();
    assert!(
        questions.matches("to play.").count() == 3 && !questions.contains(&key) && answers.contains(&key)
    );
    assert!(failure(&run(&["--first", "0"]).await).contains("from 1 to 1200"));
}
