//! A class's programs: marked at home, and then in a tournament on another network.

use super::lab::Lab;
use crate::programs::{FIRST_MOVE, tournaments::organises_for_programs};
use serde_json::Value;

#[tokio::test]
#[ignore = "needs root and tools"]
async fn eight_programs_finish_a_match_and_the_six_sound_ones_a_tournament_on_another_network() {
    let lab = Lab::new().await;
    let scripts = [&[FIRST_MOVE; 6][..], &["exit 1", "echo nonsense; cat"]].concat();
    let mut files = Vec::new();
    for (number, script) in scripts.iter().enumerate() {
        lab.write(&format!("p{number}"), script);
        files.push(lab.file(&format!("p{number}")).display().to_string());
    }
    let marking = ["match", "--json", "--games", "2", "--turns", "5", "--time", "30", "--with", "sh"];
    let marked = lab.replicado("beto", &marking).args(&files).output().await.unwrap();
    let results: Value = serde_json::from_slice(&marked.stdout).unwrap();
    let players = results["players"].as_array().unwrap().iter();
    let sound: Vec<_> =
        players.zip(&files).filter(|(player, _)| player["forfeits"] == 0).map(|(_, file)| file).collect();
    assert_eq!((results["games"].as_u64(), sound.len()), (Some(56), 6));

    let mut server = lab.terminal("internet", &["serve", "--listen", &format!("{}:7375", lab.internet)]);
    let invitation = server.sees("replicado connect ").await;
    let mut profe = lab.terminal("ana", &["connect", &invitation]);
    profe.registers("profe").await;
    let code = organises_for_programs(&mut profe).await;
    let mut bots = Vec::new();
    for (number, file) in sound.iter().enumerate() {
        let alias = format!("p{number}");
        let mut bot = lab.terminal(
            "beto",
            &[
                "bot",
                "--server",
                &invitation,
                "--as",
                &alias,
                "--tournament",
                &code,
                "--time",
                "30",
                "--",
                "sh",
                file.as_str(),
            ],
        );
        bot.sees("Copa").await;
        bots.push(bot);
    }
    profe.types(&["start"]).await;
    for bot in &mut bots {
        assert!(bot.ends().await.status.success());
        assert_eq!((bot.count("the columns were counted"), bot.count("You finished in place")), (5, 1));
    }
}
