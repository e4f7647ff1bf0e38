//! The data folder: its lock and permissions, stopping, damage, a full disk, and backups.

use crate::fixture::{OPENING, TestServer, assert_like, failure, replicado};
use serde_json::json;
use std::fs;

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
    server.tamper(later).await;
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

    server.tamper("UPDATE rooms SET log = 'nonsense' || char(10) WHERE id = 1").await;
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
    server.tamper("INSERT INTO journal (lines) VALUES (replace(printf('%.*c', 200000, 'x'), 'x', '99 5 1A1SE2A3' || char(10)))").await;
    server.restart().await;

    beto.resumes(server.address).await;
    beto.plays(&room, OPENING[1]).await;
    ana.resumes(server.address).await;
    ana.plays(&room, OPENING[2]).await;
    server.kill_and_restart().await;

    assert_eq!(server.connect().await.watches(&room).await["moves"], json!(OPENING[..3]));
    let size = sqlx::query_scalar::<_, u32>("SELECT sum(length(lines)) FROM journal");
    assert!(size.fetch_one(&mut server.database().await).await.unwrap() < 100);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_every_change_and_play_resumes_when_space_returns() {
    // Past its file size limit, a process that ignores this signal gets an error from `write`.
    let mut server = TestServer::start_under(&["sh", "-c", "trap '' XFSZ; exec \"$@\"", "sh"], &[]).await;
    let process = server.process_id().to_string();
    let limit_files_to = async |bytes: &str| {
        let mut prlimit = tokio::process::Command::new("prlimit");
        assert!(
            prlimit.args(["--pid", &process, &format!("--fsize={bytes}:")]).status().await.unwrap().success()
        );
    };
    let (mut ana, mut beto, room) = server.game(json!({"clock": {"seconds": 600}})).await;
    ana.plays(&room, OPENING[0]).await;
    beto.plays(&room, OPENING[1]).await;
    beto.heard().await;
    let mut carla = server.connect().await;

    // Part of the next page still fits.
    let log_size = server.folder().join("replicado.db-wal").metadata().unwrap().len();
    limit_files_to(&(log_size + 100).to_string()).await;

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

    limit_files_to("unlimited").await;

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
