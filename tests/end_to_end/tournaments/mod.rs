//! Tournaments, and the classes that hold them.

mod classes;
mod crowd;
mod directing;
mod pages;
mod playing;

use crate::fixture::{TestServer, Wire, text};
use serde_json::{Value, json};

/// A tournament, with its organiser and the players `p0`, `p1` and so on who have entered it.
struct Event {
    code: String,
    organiser: Wire,
    players: Vec<Wire>,
}

/// A Swiss of Replicado with no pause, but for what `changes` says.
fn organise(changes: Value) -> Value {
    let mut request = json!({
        "type": "organise", "name": "Copa", "game": "replicado", "clock": {"seconds": 300}, "system": "swiss", "pause": 0,
    });
    request.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    request
}

impl Event {
    async fn gather(server: &TestServer, players: usize, changes: Value) -> Self {
        let mut organiser = server.register("profe").await;
        let code = text(&organiser.does(organise(changes)).await["tournament"]);
        let mut players = server.crowd(players).await;
        for player in &mut players {
            player.does(json!({"type": "enter", "tournament": code})).await;
        }
        Self { code, organiser, players }
    }

    fn request(&self, kind: &str, mut fields: Value) -> Value {
        (fields["type"], fields["tournament"]) = (kind.into(), self.code.clone().into());
        fields
    }

    async fn direct(&mut self, kind: &str, fields: Value) -> Value {
        let request = self.request(kind, fields);
        self.organiser.does(request).await
    }

    async fn start(&mut self) -> Value {
        self.direct("start", json!({})).await
    }

    /// Waits until the tournament is as `holds` wants it.
    async fn until(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        let mut state = self.direct("subscribe", json!({"topic": "tournament"})).await;
        while !holds(&state) {
            state = self.organiser.sees(json!({"type": "tournament"})).await;
        }
        state
    }

    fn player(&mut self, alias: &Value) -> &mut Wire {
        &mut self.players[text(alias)[1..].parse::<usize>().unwrap()]
    }

    /// The player in `seat` resigns.
    async fn loses(&mut self, pairing: &Value, seat: usize) {
        self.player(&pairing["seats"][seat]).plays(&text(&pairing["room"]), "X").await;
    }
}

fn in_play(state: &Value) -> Vec<Value> {
    let pairings = state["pairings"].as_array().unwrap().iter();
    pairings.filter(|pairing| pairing["result"].is_null() && pairing["room"].is_string()).cloned().collect()
}

fn placing<'a>(state: &'a Value, alias: &Value) -> &'a Value {
    state["standings"].as_array().unwrap().iter().find(|row| row["alias"] == *alias).unwrap()
}

const QUICK_TOPICS: [&str; 2] = ["--limit", "topic_millis=10"];
