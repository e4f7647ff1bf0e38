//! A class of 200 behind one address finishes each system under the default limits, through a `kill -9`.
//!
//! Half of the pupils come as terminals do, and half as browsers do: with a form, a cookie and pages.

use super::classes::{import, logged_in};
use super::{Event, in_play};
use crate::fixture::{Browser, TestServer, Wire, text};
use futures_util::future::join_all;
use serde_json::{Value, json};
use std::collections::{BTreeMap, HashSet};

const PUPILS: usize = 200;

struct Pupil {
    alias: String,
    token: String,
    /// Only for one who uses a browser.
    cookies: Option<BTreeMap<String, (String, bool)>>,
    /// The winners of each of their games, as they were told.
    results: BTreeMap<String, Value>,
}

impl Pupil {
    async fn new(server: &TestServer, card: &Value, uses_a_browser: bool) -> Self {
        let (alias, results) = (text(&card["alias"]), BTreeMap::new());
        if !uses_a_browser {
            return Self { alias, token: logged_in(server, card).await.token, cookies: None, results };
        }
        let mut browser = Browser::new(server);
        let form = format!("alias={alias}&password={}", text(&card["password"]));
        assert_eq!(browser.posts("/login", &form).await.status, 303);
        Self { alias, token: String::new(), cookies: Some(browser.cookies), results }
    }

    /// Plays Dados for as long as it is polled. A browser loads the page of each game.
    async fn play(&mut self, server: &TestServer) {
        let mut browser = self.cookies.clone().map(|cookies| Browser { cookies, ..Browser::new(server) });
        let mut wire = match &browser {
            Some(browser) => browser.opens_socket(Some(&browser.origin)).await.unwrap(),
            None => server.connect().await,
        };
        if browser.is_none() {
            wire.sends(json!({"type": "resume", "token": self.token}));
        }
        let mut seats = BTreeMap::new();
        while let Some(news) = wire.next().await {
            assert!(
                news["type"] != "error" || ["stale", "game_over"].contains(&&*text(&news["code"])),
                "{news}"
            );
            let Some(room) = news["room"].as_str() else { continue };
            if news["type"] == "room" {
                let seat = usize::from(news["seats"][1]["alias"] == *self.alias);
                if let (None, Some(browser)) = (seats.insert(room.to_owned(), seat), &mut browser) {
                    browser.gets(&format!("/r/{room}")).await.assert(200, &self.alias);
                }
            }
            if seats.get(room).is_some_and(|seat| news["turn"] == *seat) {
                wire.sends(json!({"type": "play", "room": room, "move": "tirar", "ply": news["ply"]}));
            } else if news["result"].is_object() && news["result"]["reason"] != "abandoned" {
                self.results.insert(room.to_owned(), news["result"]["winners"].clone());
            }
        }
    }
}

async fn play_until(
    server: &TestServer,
    pupils: &mut [Pupil],
    awaited: impl Future<Output = Value>,
) -> Value {
    tokio::select! {
        _ = join_all(pupils.iter_mut().map(|pupil| pupil.play(server))) => panic!("every pupil was disconnected"),
        state = awaited => state,
    }
}

async fn all_pairings(organiser: &mut Wire, code: &str) -> Vec<Value> {
    let mut all = Vec::new();
    loop {
        let page =
            organiser.does(json!({"type": "tournament", "tournament": code, "offset": all.len()})).await;
        all.extend(page["pairings"].as_array().unwrap().clone());
        if page["total"] == all.len() {
            return all;
        }
    }
}

/// Returns the games. An arena is ended by its organiser once it has had `stop_after` of them.
async fn class_plays(mut changes: Value, stop_after: Option<u64>) -> Vec<Value> {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let mut server = TestServer::start().await;
    changes["game"] = "dados".into();
    let mut event = Event::gather(&server, 0, changes).await;
    let cards = import(&server, &"Ana Gil,10,,5B\n".repeat(PUPILS)).await;
    let mut pupils =
        join_all((0..).zip(&cards).map(|(at, card)| Pupil::new(&server, card, at % 2 == 0))).await;
    server.admin(json!({"action": "enter", "tournament": event.code, "group": "5B"})).await;
    event.start().await;

    // One pupil's game is never finished before the crash, so that it comes in mid-round.
    let is_half_done = |state: &Value| state["standings"][PUPILS / 4]["games"] != 0;
    let before = play_until(&server, &mut pupils[1..], event.until(is_half_done)).await;
    assert!(stop_after.is_some() || !in_play(&before).is_empty());
    server.kill_and_restart().await;
    event.organiser.resumes(server.address).await;

    let finish = async {
        if let Some(games) = stop_after {
            event.until(|state| state["total"].as_u64() > Some(games)).await;
            event.direct("hold", json!({"on": true})).await;
            event.until(|state| in_play(state).is_empty()).await;
            event.direct("end", json!({})).await;
        }
        event.until(|state| state["status"] == "over").await
    };
    let last = play_until(&server, &mut pupils, finish).await;

    let games = all_pairings(&mut event.organiser, &event.code).await;
    let by_room: BTreeMap<_, _> = games.iter().map(|game| (text(&game["room"]), &game["result"])).collect();
    assert!(by_room.len() == games.len() && by_room.values().all(|result| result["reason"] == "played"));
    for (room, winners) in pupils.iter().flat_map(|pupil| &pupil.results) {
        assert_eq!(by_room[room]["winners"], *winners);
    }
    let points = last["standings"].as_array().unwrap().iter().map(|row| row["points"].as_f64().unwrap());
    assert_eq!(points.sum::<f64>(), games.len() as f64);
    let rooms = "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM rooms)";
    let rooms: u32 = server.stored(rooms);
    assert_eq!(rooms as usize, games.len(), "no room was opened twice");
    games
}

fn assert_no_two_meet_twice(games: &[Value], rounds: usize) {
    let pair = |game: &Value| {
        [0, 1].map(|seat| text(&game["seats"][seat])).into_iter().collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!([games.len(), games.iter().map(pair).collect::<HashSet<_>>().len()], [rounds * PUPILS / 2; 2]);
}

#[tokio::test]
async fn a_class_of_200_finishes_a_swiss() {
    assert_no_two_meet_twice(&class_plays(json!({"rounds": 3}), None).await, 3);
}

#[tokio::test]
async fn a_class_of_200_finishes_a_short_round_robin() {
    assert_no_two_meet_twice(&class_plays(json!({"system": "round_robin", "rounds": 2}), None).await, 2);
}

#[tokio::test]
async fn a_class_of_200_plays_an_arena() {
    class_plays(json!({"system": "arena"}), Some(250)).await;
}

#[tokio::test]
#[ignore = "19,900 games take minutes"]
async fn a_class_of_200_finishes_a_whole_round_robin() {
    assert_no_two_meet_twice(&class_plays(json!({"system": "round_robin"}), None).await, PUPILS - 1);
}
