//! An upgrade from format 1 that is cut short: in each migration, and in the rewrite that follows them.

use super::format_1::UNDER_WAY;
use crate::fixture::{TestServer, eventually, failure, replicado_under, soon};
use rusqlite::{Connection, OpenFlags};
use std::collections::BTreeMap;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;

/// The salt of a password that was changed. Format 1 left it in a gap of a page.
const STALE_SALT: &str = "5na3bFkpnNms6O/Aab8i/A";
/// Less than the smallest migration writes, and not a whole number of pages.
const STEP_BYTES: usize = 7_000;

fn log_size(server: &TestServer) -> u64 {
    server.folder().join("replicado.db-wal").metadata().unwrap().len()
}

/// `serve`, with no room in any file past `bytes`. A write there kills it, unless `prelude` says otherwise.
fn serve_within(server: &TestServer, bytes: u64, prelude: &str) -> Command {
    let script = format!("{prelude} exec prlimit --core=0 --fsize={bytes} \"$@\"");
    let mut command = replicado_under(&["sh", "-c", &script, "sh"].map(String::from), &server.folder());
    command.args(["serve", "--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Whether a start dies on writing past `bytes`. As with `kill -9`, no more of its code runs.
async fn is_killed_at(server: &TestServer, bytes: u64) -> bool {
    let mut child = serve_within(server, bytes, "").spawn().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    if soon("a start or a death", output.next_line()).await.unwrap().is_some() {
        child.kill().await.unwrap();
        return false;
    }
    let ended = child.wait_with_output().await.unwrap();
    assert!(ended.status.signal().is_some(), "{ended:?}");
    true
}

/// A connection that leaves the write-ahead log as it finds it.
fn reader(server: &TestServer) -> Connection {
    Connection::open_with_flags(server.folder().join("replicado.db"), OpenFlags::SQLITE_OPEN_READ_ONLY)
        .unwrap()
}

fn last_migration(server: &TestServer) -> u32 {
    reader(server).query_row("SELECT max(version) FROM _sqlx_migrations", [], |row| row.get(0)).unwrap()
}

async fn assert_upgraded(server: &TestServer) {
    UNDER_WAY.assert_same_replies(server).await;
    eventually("the stale copy to go", async || server.leaked(&[STALE_SALT]).is_empty()).await;
    assert_eq!(server.stored::<String>("PRAGMA integrity_check"), "ok");
}

#[tokio::test]
async fn wherever_it_is_killed_the_next_start_finishes_it() {
    let mut server = UNDER_WAY.stopped_server().await;
    // By the last migration that was whole. After the newest, the rewrite was under way.
    let mut kills = BTreeMap::<u32, u32>::new();

    for bytes in (log_size(&server) + 1..).step_by(STEP_BYTES) {
        if !is_killed_at(&server, bytes).await {
            break;
        }
        assert_eq!(server.leaked(&[STALE_SALT]), [STALE_SALT]);
        let count = kills.entry(last_migration(&server)).or_default();
        *count += 1;
        // A whole start is slow to check, so most kills are followed by another on the same folder.
        if *count % 8 == 1 {
            server.restart().await;
            assert_upgraded(&server).await;
            server.kill().await;
            UNDER_WAY.copy_to(&mut server);
        }
    }

    server.restart().await;
    assert_upgraded(&server).await;
    let newest = last_migration(&server);
    assert!(kills.keys().copied().eq(1..=newest) && kills[&newest] > 8, "{kills:?}");
    println!("kills after each migration: {kills:?}");
}

#[tokio::test]
async fn killed_after_the_rewrite_it_still_overwrites_the_old_pages() {
    let mut server = UNDER_WAY.stopped_server().await;
    // A reader keeps the rewritten pages in the log, and so the old ones in the database.
    let backup = reader(&server);
    backup.execute_batch("BEGIN; SELECT count(*) FROM players").unwrap();
    server.restart().await;
    server.kill().await;
    drop(backup);
    assert_eq!(server.leaked(&[STALE_SALT]), [STALE_SALT]);

    server.restart().await;

    assert_upgraded(&server).await;
    UNDER_WAY.assert_games_go_on(&mut server).await;
}

#[tokio::test]
async fn on_a_full_disk_it_says_so_and_finishes_when_there_is_space() {
    let mut server = UNDER_WAY.stopped_server().await;
    let room_for_some_migrations = log_size(&server) + 100_000;

    let refused = serve_within(&server, room_for_some_migrations, "trap '' XFSZ;").output().await.unwrap();

    assert!(failure(&refused).contains("its disk is full"));
    server.restart().await;
    assert_upgraded(&server).await;
}
