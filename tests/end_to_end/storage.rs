//! The data folder: its lock and permissions, stopping, damage, a full disk, and backups.

use crate::fixture::{OPENING, TestServer, assert_like, eventually, failure, replicado};
use serde_json::json;
use std::{fs, process::Stdio};

#[tokio::test]
async fn a_folder_has_one_server_and_a_port_too() {
    let server = TestServer::start().await;
    let contact = server.contact();

    assert!(server.fails_to_start().await.contains("already serving"));
    let mut neighbour = replicado(&server.file("other"));
    let busy = neighbour.args(["serve", "--listen", &server.address.to_string()]).output().await.unwrap();
    assert!(failure(&busy).contains(&format!("Port {} is in use", server.address.port())));

    assert_eq!(server.contact(), contact);
    server.register("ana").await;
}

#[tokio::test]
async fn a_folder_that_cannot_be_made_is_named() {
    let server = TestServer::start().await;

    let output =
        replicado(&server.file("log/data")).args(["serve", "--listen", "127.0.0.1:0"]).output().await;

    assert!(failure(&output.unwrap()).contains("--data-dir"));
}

#[cfg(unix)]
#[tokio::test]
async fn data_and_backups_are_for_their_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let server = TestServer::start_under(&["sh", "-c", "umask 0; exec \"$@\"", "sh"], &[]).await;
    server.register("ana").await;
    server.run(&["backup", server.file("copy").to_str().unwrap()]).await;

    let files: Vec<_> = fs::read_dir(server.folder()).unwrap().map(|file| file.unwrap().path()).collect();

    assert!(files.contains(&server.folder().join("replicado.db-wal")));
    for path in files.into_iter().chain([server.folder(), server.file("copy")]) {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_stops_the_server_cleanly_whatever_its_connections_do() {
    let mut server = TestServer::start().await;
    let (mut ana, _beto, room) = server.game(json!({})).await;
    for (signal, offer) in [("TERM", OPENING[0]), ("INT", "E")] {
        let relay = crate::fixture::Relay::to(server.address).await;
        let _asleep = ana.other_device(relay.address).await;
        let _wordless = tokio::net::TcpStream::connect(server.address).await.unwrap();
        relay.stall();
        ana.plays(&room, offer).await;

        assert!(server.terminate(signal).await.success());

        ana.sees(json!({"type": "closing"})).await;
        assert_eq!(ana.is_disconnected().await, Some(json!({"type": "close", "code": 1001})));
        assert!(
            !server.folder().join("server.json").exists()
                && !server.folder().join("replicado.db-wal").exists()
        );
        server.restart().await;
        ana.resumes(server.address).await;
    }
    ana.sees(json!({"moves": [OPENING[0]], "draw_offer": 0})).await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_damaged_database_is_refused_with_its_cause_and_left_as_it_is() {
    let mut server = TestServer::start().await;
    server.game(json!({})).await;
    server.terminate("TERM").await;
    let path = server.folder().join("replicado.db");
    let whole = fs::read(&path).unwrap();
    let scribbled = [&whole[..8192], &vec![0xAA; whole.len() - 8192]].concat();

    for damaged in [&b"these are not the bytes of a database"[..], &whole[..whole.len() / 2], &scribbled] {
        fs::write(&path, damaged).unwrap();
        assert!(server.fails_to_start().await.contains("is damaged ("));
        assert!(
            failure(&server.run(&["backup", server.file("copy").to_str().unwrap()]).await)
                .contains("damaged")
        );
        assert_eq!(fs::read(&path).unwrap(), damaged);
    }

    // The way out that the message gives.
    fs::write(server.file("backup"), whole).unwrap();
    fs::remove_file(path).unwrap();
    let restored = server.run(&["restore", server.file("backup").to_str().unwrap()]).await;
    assert!(restored.status.success(), "{restored:?}");
}

#[tokio::test]
async fn a_log_whose_database_is_gone_is_not_thrown_away() {
    let mut server = TestServer::start().await;
    server.register("ana").await;
    server.kill().await;
    let [database, log] = ["replicado.db", "replicado.db-wal"].map(|name| server.folder().join(name));
    let written = fs::read(&log).unwrap();

    fs::write(database, "").unwrap();

    assert!(server.fails_to_start().await.contains("is damaged ("));
    assert_eq!(fs::read(&log).unwrap(), written);
}

#[tokio::test]
async fn a_newer_database_is_refused_and_left_as_it_is() {
    let mut server = TestServer::start().await;
    server.kill().await;
    let later = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                 VALUES (9999, 'from the future', true, x'00', 0)";
    server.tamper(later);
    let before = fs::read(server.folder().join("replicado.db")).unwrap();

    assert!(server.fails_to_start().await.contains("newer version"));

    assert_eq!(fs::read(server.folder().join("replicado.db")).unwrap(), before);
}

#[tokio::test]
async fn a_room_that_cannot_be_read_takes_no_other_with_it() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto, broken) = server.game(json!({"clock": {"seconds": 600}})).await;
    let sound = ana.creates(json!({})).await;
    beto.joins(&sound).await;
    server.kill().await;

    server.tamper("UPDATE rooms SET log = 'nonsense' || char(10) WHERE id = 1");
    server.restart().await;
    ana.resumes(server.address).await;

    ana.cannot_play(&broken, OPENING[0], "unavailable").await;
    ana.plays(&sound, OPENING[0]).await;
    assert!(server.log().contains(&broken));
}

#[tokio::test]
async fn a_long_journal_is_folded_into_its_rooms_and_loses_nothing() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    ana.plays(&room, OPENING[0]).await;
    server.kill().await;
    // Three megabytes of moves, as games that have since ended would leave them.
    server.tamper("INSERT INTO journal (lines) VALUES (replace(printf('%.*c', 200000, 'x'), 'x', '99 5 1A1SE2A3' || char(10)))");
    server.restart().await;

    beto.resumes(server.address).await;
    beto.plays(&room, OPENING[1]).await;
    ana.resumes(server.address).await;
    ana.plays(&room, OPENING[2]).await;
    server.kill_and_restart().await;

    assert_eq!(server.connect().await.watches(&room).await["moves"], json!(OPENING[..3]));
    assert!(server.stored::<u32>("SELECT sum(length(lines)) FROM journal") < 100);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_every_change_and_play_resumes_when_space_returns() {
    let mut server = TestServer::start_on_small_disk(&[]).await;
    let (mut ana, mut beto, room) = server.game(json!({"clock": {"seconds": 600}})).await;
    ana.plays(&room, OPENING[0]).await;
    beto.plays(&room, OPENING[1]).await;
    beto.heard().await;
    let mut carla = server.connect().await;

    server.fill_disk().await;

    ana.cannot_play(&room, OPENING[2], "unavailable/storage_failed").await;
    ana.cannot_play(&room, "X", "unavailable").await;
    ana.is_refused(json!({"type": "create", "game": "dados"}), "unavailable").await;
    ana.is_refused(json!({"type": "logout"}), "unavailable").await;
    carla
        .is_refused(json!({"type": "register", "alias": "carla", "name": "C", "age": 9}), "unavailable")
        .await;
    let held =
        json!({"type": "room", "ply": 2, "result": null, "clocks": [600_000, 600_000], "ticking": null});
    assert_like(&beto.heard().await.into(), json!([held]));
    beto.sees_ranking("replicado", &[("ana", 0, 0), ("beto", 0, 0)]).await;

    server.free_disk().await;

    assert_like(&ana.plays(&room, OPENING[2]).await, json!({"ply": 3, "ticking": true}));
    carla.registers("carla").await;
    server.kill_and_restart().await;
    ana.resumes(server.address).await;
    assert_like(&ana.watches(&room).await, json!({"moves": OPENING[..3], "result": null}));
    ana.sees_ranking("replicado", &[("ana", 0, 0), ("beto", 0, 0), ("carla", 0, 0)]).await;
}

#[tokio::test]
async fn a_backup_made_during_play_restores_the_games_the_accounts_and_the_key() {
    let mut server = TestServer::start().await;
    let (mut ana, mut beto, room) = server.game(json!({})).await;
    ana.plays(&room, OPENING[0]).await;
    let (copy, fingerprint) =
        (server.file("copia ñ.db").display().to_string(), server.contact()["fingerprint"].clone());

    assert!(server.run(&["backup", &copy]).await.status.success());
    beto.plays(&room, "X").await;

    assert!(failure(&server.run(&["backup", &copy]).await).contains("already exists"));
    assert!(failure(&server.run(&["restore", &copy]).await).contains("already serving"));
    server.kill().await;
    assert!(failure(&server.run(&["restore", &copy]).await).contains("already exists"));
    fs::remove_dir_all(server.folder()).unwrap();
    assert!(
        failure(&server.run(&["restore", server.file("log").to_str().unwrap()]).await).contains("damaged")
    );
    assert!(server.run(&["restore", &copy]).await.status.success());

    server.restart().await;
    beto.resumes(server.address).await;
    beto.plays(&room, OPENING[1]).await;
    assert_eq!(server.contact()["fingerprint"], fingerprint);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn on_a_full_disk_a_stopped_server_names_the_cause() {
    let mut server = TestServer::start().await;
    server.register("ana").await;
    server.terminate("TERM").await;
    let mut full = tokio::process::Command::new("sh");
    full.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_replicado")]);
    full.args(["serve", "--lang", "en", "--listen", "127.0.0.1:0", "--data-dir"]).arg(server.folder());

    assert!(failure(&full.output().await.unwrap()).contains("its disk is full"));

    server.restart().await;
    server.connect().await.sees_ranking("replicado", &[("ana", 0, 0)]).await;
}

#[cfg(unix)]
#[tokio::test]
async fn an_interrupted_backup_leaves_nothing_hidden() {
    let mut server = TestServer::start().await;
    server.kill().await;
    // A writer that holds the whole file makes the backup wait with its copy begun.
    let writer = server.database();
    writer.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE").unwrap();
    let (shelf, copy) = (server.file("shelf"), server.file("shelf/club.db"));
    fs::create_dir(&shelf).unwrap();
    let names = || -> Vec<_> {
        fs::read_dir(&shelf).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect()
    };
    let interrupt = async |signal: &str| {
        let backup =
            replicado(&server.folder()).arg("backup").arg(&copy).stderr(Stdio::null()).spawn().unwrap();
        eventually("the copy to begin", async || !names().is_empty()).await;
        let kill = format!("kill -{signal} {}", backup.id().unwrap());
        tokio::process::Command::new("sh").args(["-c", &kill]).status().await.unwrap();
        backup.wait_with_output().await.unwrap();
    };

    interrupt("INT").await;
    assert_eq!(names(), [""; 0]);

    interrupt("KILL").await;
    assert!(names().iter().all(|name| name.starts_with("club.db.") && name.ends_with(".partial")));
    drop(writer);
    assert!(server.run(&["backup", copy.to_str().unwrap()]).await.status.success());
    assert_eq!(names(), ["club.db"]);
}

#[tokio::test]
async fn a_database_moves_to_another_folder_once_with_its_latest_moves() {
    let mut server = TestServer::start().await;
    let (mut ana, _beto, room) = server.game_under_way(json!({})).await;
    server.kill().await;
    let roaming = server.file("roaming");
    fs::rename(server.folder(), &roaming).unwrap();

    server::move_database(&roaming, &server.folder()).await.unwrap();

    assert!(!roaming.join("replicado.db").exists());
    fs::write(roaming.join("replicado.db"), "another machine's").unwrap();
    server::move_database(&roaming, &server.folder()).await.unwrap();
    server.restart().await;
    ana.resumes(server.address).await;
    ana.plays(&room, OPENING[2]).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "mounts a small disk, which needs root"]
async fn on_a_really_full_disk_a_stopped_server_can_be_backed_up_and_started() {
    let mut server = TestServer::start().await;
    server.register("ana").await;
    server.terminate("TERM").await;
    let story = r#"
        set -e; mkdir disk; mount -t tmpfs -o size=2m none disk; cp -a data disk/
        export REPLICADO_DATA_DIR=disk/data
        cat /dev/zero > disk/filler || true
        "$0" backup copy.db
        "$0" ranking"#;
    let mut shell = tokio::process::Command::new("unshare");
    shell.args(["--mount", "sh", "-c", story, env!("CARGO_BIN_EXE_replicado")]).current_dir(server.file(""));

    let output = shell.output().await.unwrap();

    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("ana"), "{output:?}");
    assert!(server.file("copy.db").exists());
}
