//! Finding a host in the same home.

use super::lab::Lab;
use serde_json::{Value, json};

async fn found_from(lab: &Lab, place: &str) -> Value {
    let output = lab.replicado(place, &["find", "--json"]).output().await.unwrap();
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["hosts"].clone()
}

#[tokio::test]
#[ignore = "needs root and tools"]
async fn a_host_is_listed_with_the_key_on_its_screen_and_found_again_at_a_new_address() {
    let lab = Lab::new().await;
    // An adapter that leads nowhere, under a name that no list would have.
    lab.runs("ana", "ip link add aaa type bridge; ip addr add 10.9.8.7/24 dev aaa; ip link set aaa up").await;
    let mut ana = lab.terminal("ana", &["host"]);
    ana.sees("replicado connect https://192.168.1.20:7375/#").await;
    let key = ana.sees("listed as 192.168.1.20:7375, key ").await.replace('.', "");
    crate::fixture::assert_like(
        &found_from(&lab, "cruz").await,
        json!([{"address": "192.168.1.20:7375", "key": key}]),
    );
    assert_eq!(found_from(&lab, "beto").await, json!([]));

    let mut cruz = lab.terminal("cruz", &[]);
    cruz.chooses(&["Connect to a friend", &format!("192.168.1.20:7375, key {key}")]).await;
    cruz.registers("cruz").await;
    cruz.ends().await;

    ana.ends().await;
    lab.moves("ana", [1, 1], "192.168.1.99").await;
    let mut ana = lab.terminal("ana", &["host"]);
    ana.sees("listed as 192.168.1.99").await;
    let mut cruz = lab.terminal("cruz", &[]);
    cruz.chooses(&["Return to 192.168.1.20:7375"]).await;
    cruz.sees("Replicado · cruz").await;

    ana.ends().await;
    let mut ana = lab.terminal("ana", &["host", "--no-nearby"]);
    ana.sees("replicado connect").await;
    assert_eq!(found_from(&lab, "cruz").await, json!([]));
}
