//! `replicado match`.

use super::{Desk, FIRST_MOVE, example};
use crate::fixture::{assert_like, failure};
use serde_json::{Value, json};

/// For a busy machine, where no program should lose on time by accident.
const AT_LEISURE: [&str; 2] = ["--time", "30"];

#[tokio::test]
async fn the_python_examples_lose_to_level_1_and_beat_it() {
    for (name, games, is_stronger) in [("first.py", "2", false), ("greedy.py", "20", true)] {
        let arguments = [
            "match",
            "--json",
            "--time",
            "30",
            "--games",
            games,
            "--with",
            "python3",
            &example(name),
            "bot:1",
        ];
        let results: Value = serde_json::from_slice(&Desk::new().run(&arguments).await.stdout).unwrap();
        assert_eq!(results["players"][0]["forfeits"], 0, "{results}");
        assert_eq!(results["scores"][0].as_f64() > results["scores"][1].as_f64(), is_stronger, "{results}");
    }
}

#[tokio::test]
#[ignore = "needs Java"]
async fn the_java_example_plays_every_game() {
    for game in ["replicado", "sacaito", "dados"] {
        let java = format!("java '{}'", example("First.java"));
        let (results, _) =
            Desk::new().plays(&["--game", game, "--games", "1", "--time", "30", &java, "bot:1"]).await;
        assert_like(&results, json!({"games": 1, "players": [{"forfeits": 0}, {"forfeits": 0}]}));
    }
}

#[tokio::test]
async fn a_program_is_told_each_turn_and_colours_alternate_over_the_same_opening() {
    let desk = Desk::new().with("spy", &FIRST_MOVE.replace("; do ", r#"; do echo "$turn" >> turns; "#));
    desk.plays(&[
        "--games", "4", "--jobs", "1", "--rows", "6", "--turns", "3", "--time", "30s", "spy", "bot:1",
    ])
    .await;
    let turns: Vec<Value> =
        desk.read("turns").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [red, blue] = [(0, 4), (1, 5)].map(|(seat, ply)| {
        json!({"game": "replicado", "options": {"rows": 6, "turns": 3}, "seat": seat, "ply": ply, "time_ms": 30_000})
    });
    assert_like(&turns.clone().into(), json!([red, blue, red, blue]));
    let openings: Vec<_> = turns.iter().map(|turn| &turn["moves"].as_array().unwrap()[..4]).collect();
    assert!(openings[0] == openings[1] && openings[1] != openings[2] && openings[2] == openings[3]);
    assert_eq!(turns[0]["view"]["boards"][1].as_array().unwrap().len(), 6);
}

#[tokio::test]
async fn a_seed_gives_the_same_games_however_many_run_at_once_and_their_records_replay() {
    let desk = Desk::new().with("a, #1", FIRST_MOVE);
    for game in ["replicado", "sacaito", "dados"] {
        for (seed, jobs) in [("7", "1"), ("7", "3"), ("8", "3")] {
            let options = ["--game", game, "--games", "2", "--seed", seed, "--jobs", jobs, "--save", game];
            let (results, _) = desk.plays(&[&options[..], &AT_LEISURE, &["a, #1", "bot:2"]].concat()).await;
            assert_like(&results, json!({"games": 2, "players": [{"forfeits": 0}, {"forfeits": 0}]}));
        }
        let [first, again, other] = [2, 4, 6].map(|number| desk.read(&format!("{game}/{number:04}.txt")));
        assert!(first == again && first != other, "{game}");
        assert!(desk.run(&["replay", &format!("{game}/0006.txt")]).await.status.success());
    }
}

#[tokio::test]
async fn each_kind_of_broken_program_loses_and_its_author_is_told_why() {
    let quick = ["--time", "100ms", "--startup", "100ms"];
    let chatty = FIRST_MOVE.replace(r#"echo "${turn%%'"'*}""#, r#"printf '%s\nthinking\n' "${turn%%'"'*}""#);
    for (script, time, cause) in [
        ("exit 3", &AT_LEISURE[..], "It crashed (exit status: 3)."),
        ("exit", &AT_LEISURE, "It ended before the game did."),
        ("sleep 600", &quick, "It printed nothing in 200 ms."),
        ("yes >&2", &quick, "It printed nothing in 200 ms."),
        ("yes ab | tr -d '\\n'", &AT_LEISURE, "It flooded its output, starting with \"abab"),
        ("yes ''", &AT_LEISURE, "It flooded its output"),
        (
            "printf '\\033[2J\\377\\n'; cat",
            &AT_LEISURE,
            "It printed \"\u{fffd}[2J\u{fffd}\", which is not a legal move.",
        ),
        ("echo 1 A1 N 4 A1; cat", &AT_LEISURE, "It printed \"1 A1 N 4 A1\", which is not a legal move."),
        (&chatty, &AT_LEISURE, "It printed \"thinking\" after its last move."),
    ] {
        let desk = Desk::new().with("mine", script);
        let (results, told) =
            desk.plays(&[time, &["--games", "2", "--save", "kept", "mine", "bot:1"]].concat()).await;
        assert_like(&results, json!({"scores": [0.0, 2.0], "players": [{"forfeits": 2}, {"forfeits": 0}]}));
        assert!(told.contains("Game 2: mine loses to bot:1") && told.contains(cause), "{script}: {told}");
        assert!(told.contains("to move:\n  1 2 3 4 5\n") && told.len() < 1 << 20, "{script}: {told}");
        assert!(desk.read("kept/0001.txt").contains(cause));
        assert!(desk.run(&["replay", "kept/0001.txt"]).await.status.success());
    }
}

#[tokio::test]
async fn a_program_that_fails_once_loses_that_game_alone_and_its_standard_error_is_shown() {
    let once = format!("[ -e seen ] || {{ touch seen; echo 'no such list' >&2; exit 1; }}; {FIRST_MOVE}");
    let desk = Desk::new().with("mine", &once);
    let (results, told) = desk
        .plays(&["--game", "sacaito", "--games", "3", "--jobs", "1", "--time", "30", "mine", "bot:1"])
        .await;
    assert_like(&results, json!({"games": 3, "players": [{"forfeits": 1}, {"forfeits": 0}]}));
    assert!(told.starts_with("[mine] no such list\nGame 1: mine loses"), "{told}");
}

#[tokio::test]
async fn eight_programs_finish_a_round_robin_though_two_are_broken() {
    let names = ["a", "b", "crashes", "c", "d", "e", "no-such-program", "f's \"bot\""];
    let desk = names
        .iter()
        .filter(|name| **name != names[6])
        .fold(Desk::new(), |desk, name| desk.with(name, FIRST_MOVE));
    let desk = desk.with("crashes", "kill -SEGV $$");
    let (results, told) =
        desk.plays(&[&["--games", "2", "--turns", "5"], &AT_LEISURE[..], &names].concat()).await;
    // The same moves with either colour split every pair of games.
    assert_like(&results, json!({"games": 56, "scores": [9.0, 9.0, 1.0, 9.0, 9.0, 9.0, 1.0, 9.0]}));
    assert!(told.contains("It could not be started: \"no-such-program\""), "{told}");
}

#[tokio::test]
async fn the_table_gives_each_players_results_with_their_interval() {
    let desk = Desk::new().with("resigns", "echo X");
    let output = desk.run(&["match", "--games", "10", "--time", "30", "sh resigns", "bot:1"]).await;
    let expected = "\
Replicado, 5 rows, Sin Fichas · 10 games · seed 0
#  Player      Won  Drawn  Lost  Points  Score   95% interval
1  bot:1        10      0     0    10.0  100.0%   72.2 – 100.0
2  sh resigns    0      0    10     0.0    0.0%    0.0 –  27.8
sh resigns forfeited 10 games. The first: It resigned.
bot:1 is stronger than sh resigns.
";
    assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);

    for (arguments, cause) in
        [(&["bot:9"][..], "bot:9"), (&["sh 'open"], "leaves a quote open"), (&["x", "--rows", "9"], "5 to 7")]
    {
        assert!(
            failure(&desk.run(&[&["match", "bot:1"], arguments].concat()).await).contains(cause),
            "{cause}"
        );
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn no_process_is_left_behind_by_a_match_that_ends_or_is_interrupted() {
    use super::any_runs;
    use crate::fixture::{eventually, soon};

    let family = "trap '' TERM HUP; sleep 600 & child=$!; setsid sleep 600 & echo $$ $child $! >> ids";
    let desk = Desk::new()
        .with("plays", &format!("{family}; {FIRST_MOVE}; wait"))
        .with("hangs", &format!("{family}; wait"));
    desk.plays(&["--games", "2", "--turns", "3", "--time", "30", "plays", "bot:1"]).await;
    assert!(desk.read("ids").lines().count() == 2 && !any_runs(&desk.read("ids")));

    let mut command = desk.command(&["match", "--jobs", "2", "--time", "600", "sh hangs", "bot:1"]);
    let running =
        command.stdout(std::process::Stdio::piped()).stderr(std::process::Stdio::piped()).spawn().unwrap();
    eventually("both games to start", async || desk.read("ids").lines().count() == 4).await;
    tokio::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", running.id().unwrap())])
        .status()
        .await
        .unwrap();
    assert!(
        failure(&soon("the match to stop", running.wait_with_output()).await.unwrap())
            .contains("interrupted")
    );
    assert!(!any_runs(&desk.read("ids")));
}
