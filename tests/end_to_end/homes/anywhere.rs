//! One invitation from one home to the other.

use super::lab::Lab;
use crate::fixture::{OPENING, Terminal, eventually, failure};
use crate::terminal::{OPEN_A_ROOM, games::game_that_empties_a_board};

/// Ana hosts and Beto follows her invitation, which is also returned. She is to move.
async fn game_across(lab: &Lab, relay: &str) -> (Terminal, Terminal, String) {
    let mut ana = lab.terminal("ana", &["host", "--anywhere", "--relay", relay]);
    let link = ana.sees("replicado connect ").await;
    ana.sees(&format!("through the relay at {}", relay.split(',').next().unwrap())).await;
    ana.registers("ana").await;
    ana.chooses(&OPEN_A_ROOM).await;
    ana.sees_room().await;

    let mut beto = lab.terminal("beto", &["connect", &link]);
    beto.registers("beto").await;
    beto.types(&["join ana"]).await;
    ana.sees("Your turn, ana").await;
    (ana, beto, link)
}

async fn play_to_the_end(ana: &mut Terminal, beto: &mut Terminal) {
    let moves = game_that_empties_a_board();
    ana.types(&moves.iter().step_by(2).collect::<Vec<_>>()).await;
    beto.types(&moves.iter().skip(1).step_by(2).collect::<Vec<_>>()).await;
    tokio::join!(ana.sees("ana wins"), beto.sees("ana wins"));
    assert_eq!(beto.count("Reconnecting"), 0);
}

#[tokio::test]
#[ignore = "needs root and tools"]
async fn through_kind_routers_a_whole_game_goes_on_without_the_relay() {
    let lab = Lab::new().await;
    let (mut relay, url) = lab.relay().await;
    lab.filters("router2", "ip saddr 198.51.100.11 ip protocol udp counter").await;
    let (mut ana, mut beto, _) = game_across(&lab, &url).await;
    assert_eq!(ana.count("UDP"), 0);

    eventually("a direct link", async || {
        beto.types(&["ranking", "board"]).await;
        lab.counted("router2").await > 20
    })
    .await;
    relay.kill().await.unwrap();
    play_to_the_end(&mut ana, &mut beto).await;

    ana.ends().await;
    beto.sees("The host has stopped the server").await;
}

#[tokio::test]
#[ignore = "needs root and tools"]
async fn through_strict_routers_a_whole_game_is_relayed_by_the_one_relay_that_answers() {
    let lab = Lab::with("198.51.100", true).await;
    let (_relay, url) = lab.relay().await;
    lab.filters("router2", "ip saddr 198.51.100.11 counter").await;
    let (mut ana, mut beto, _) = game_across(&lab, &format!("https://198.51.100.99/,{url}")).await;
    play_to_the_end(&mut ana, &mut beto).await;
    assert_eq!(lab.counted("router2").await, 0);
}

#[tokio::test]
#[ignore = "needs root and tools"]
async fn a_game_and_its_invitation_outlast_either_player_moving_and_a_restart() {
    let lab = Lab::new().await;
    let (_relay, url) = lab.relay().await;
    let (mut ana, mut beto, link) = game_across(&lab, &url).await;

    lab.moves("beto", [2, 1], "192.168.1.77").await;
    ana.types(&[OPENING[0]]).await;
    beto.types(&[OPENING[1]]).await;
    ana.sees("beto played").await;

    lab.moves("ana", [1, 2], "192.168.2.88").await;
    ana.types(&[OPENING[2]]).await;
    beto.sees(&format!("ana played {}", OPENING[2])).await;

    ana.kills().await;
    beto.sees("Reconnecting…").await;
    let mut ana = lab.terminal("ana", &["host", "--anywhere", "--relay", &url]);
    beto.types(&[OPENING[3]]).await;
    beto.sees(&format!("beto played {}", OPENING[3])).await;
    lab.terminal("cruz", &["connect", &link]).registers("cruz").await;

    beto.ends().await;
    let mut beto = lab.terminal("beto", &[]);
    beto.chooses(&["Return to 192.168.1.20:7375"]).await;
    beto.sees("Replicado · beto").await;
    assert!(ana.ends().await.status.success());
}

#[tokio::test]
#[ignore = "needs root and tools"]
async fn nothing_leaves_the_home_until_the_host_says_that_the_friend_is_elsewhere() {
    let lab = Lab::new().await;
    let (_relay, url) = lab.relay().await;
    lab.filters("router1", "oifname eth0 counter").await;
    let mut ana = lab.terminal("ana", &["host", "--relay", &url]);
    ana.chooses(&["Invite a friend", "On this network"]).await;
    let link = ana.sees("replicado connect ").await;
    lab.terminal("cruz", &["connect", &link]).registers("cruz").await;
    assert_eq!(lab.counted("router1").await, 0);

    ana.types(&["invite"]).await;
    ana.chooses(&["Elsewhere"]).await;
    ana.sees("Calling the relay").await;
    let link = ana.sees("replicado connect ").await;
    lab.terminal("beto", &["connect", &link]).registers("beto").await;
    let stranger =
        lab.replicado("cruz", &["ranking", "--no-remember", "--server", "192.168.1.20"]).output().await;
    assert!(failure(&stranger.unwrap()).contains("log in"));
}

#[tokio::test]
#[ignore = "needs root and tools"]
async fn relayed_guests_share_the_limits_of_one_address() {
    let lab = Lab::with("198.51.100", true).await;
    let (_relay, url) = lab.relay().await;
    let serve = ["serve", "--anywhere", "--relay", &url, "--limit", "connections_per_address=1"];
    let mut server = lab.terminal("ana", &serve);
    let link = server.sees("replicado connect ").await;
    let mut beto = lab.terminal("beto", &["connect", &link]);
    beto.registers("beto").await;

    let connect = async || lab.replicado("internet", &["connect", &link]).output().await.unwrap();
    assert!(failure(&connect().await).contains("Too many connections"));
    beto.ends().await;
    assert!(connect().await.status.success());
}

#[tokio::test]
#[ignore = "needs root and tools"]
async fn each_failure_has_its_own_sentence() {
    let lab = Lab::new().await;
    let (mut relay, url) = lab.relay().await;
    lab.filters("router1", "ip protocol udp drop").await;
    let mut server = lab.terminal("ana", &["serve", "--anywhere", "--relay", &url]);
    let link = server.sees("replicado connect ").await;
    server.sees("UDP seems blocked").await;
    server.sees("Your router opened no port").await;
    let connect = async |link: &str| lab.replicado("beto", &["connect", link]).output().await.unwrap();
    assert!(connect(&link).await.status.success());

    let (address, ticket) = link.split_once('#').unwrap();
    let wrong_key = format!("{address}#{}{}", "a".repeat(24), &ticket[24..]);
    assert!(failure(&connect(&wrong_key).await).contains("is not the one in the invitation"));

    server.kills().await;
    assert!(failure(&connect(&link).await).contains("The relay answers but the host does not"));
    relay.kill().await.unwrap();
    assert!(failure(&connect(&link).await).contains("The relay does not answer"));
}
