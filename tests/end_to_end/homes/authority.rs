//! Certificates from Pebble, the test authority of Let's Encrypt.

use super::lab::Lab;
use crate::fixture::{Terminal, eventually};
use serde_json::json;
use tokio::process::Child;

/// Starts the authority, and has the lab trust what it issues.
async fn authority(lab: &Lab, seconds_valid: u32) -> Child {
    let ip = &lab.internet;
    let settings = json!({"pebble": {
        "listenAddress": format!("{ip}:14000"), "managementListenAddress": format!("{ip}:15000"),
        "certificate": "lab.pem", "privateKey": "lab.key",
        "httpPort": 80, "tlsPort": 443, "certificateValidityPeriod": seconds_valid,
    }});
    lab.write("pebble.json", &settings.to_string());
    let pebble = lab.starts("internet", "env PEBBLE_VA_NOSLEEP=1 pebble -config pebble.json", 14000).await;
    let root = format!(
        "curl -ksf --noproxy '*' --retry 5 --retry-connrefused https://{ip}:15000/roots/0 >>trusted.pem"
    );
    lab.runs("internet", &root).await;
    pebble
}

fn serves(lab: &Lab, site: &str) -> Terminal {
    let directory = format!("https://{}:14000/dir", lab.internet);
    let acme =
        ["serve", "--acme", "--acme-accept-terms", "--acme-directory", &directory, "--public-url", site];
    lab.terminal("internet", &acme)
}

/// The serial number of the certificate at `site`, if it is one that a browser would take.
async fn serial(lab: &Lab, site: &str) -> Option<String> {
    let curl = format!("curl -sf --noproxy '*' --cacert trusted.pem -w '%{{certs}}' {site}healthz");
    lab.tries("internet", &format!("{curl} >certs; grep -m1 'Serial Number' certs")).await
}

#[tokio::test]
#[ignore = "needs root and tools"]
async fn a_certificate_is_got_and_kept_and_accounts_move_to_it() {
    let lab = Lab::new().await;
    let mut pebble = authority(&lab, 3600).await;
    let mut server = lab.terminal("internet", &["serve", "--listen", "198.51.100.1:7375"]);
    let old = server.sees("replicado connect ").await;
    let mut ana = lab.terminal("ana", &["connect", &old]);
    ana.registers("ana").await;
    ana.ends().await;
    server.kills().await;

    let site = "https://198.51.100.1/";
    let mut server = serves(&lab, site);
    assert_eq!(server.sees("replicado connect ").await, site);
    let issued = serial(&lab, site).await.unwrap();
    for address in [site, &old] {
        lab.terminal("ana", &["connect", address]).sees("Replicado · ana").await;
    }

    pebble.kill().await.unwrap();
    server.kills().await;
    let mut server = serves(&lab, site);
    assert_eq!(server.sees("replicado connect ").await, site);
    assert_eq!(serial(&lab, site).await, Some(issued));
}

#[tokio::test]
#[ignore = "needs root and tools"]
async fn a_certificate_for_a_name_is_renewed_while_the_server_runs() {
    let (lab, site) = (Lab::new().await, "https://localhost/");
    let _pebble = authority(&lab, 15).await;
    let mut server = serves(&lab, site);
    server.sees("The link also opens in a browser.").await;
    let first = serial(&lab, site).await.unwrap();
    eventually("the renewal", async || serial(&lab, site).await.is_some_and(|now| now != first)).await;
}

#[tokio::test]
#[ignore = "needs root and tools"]
async fn a_refusal_is_told_and_the_server_goes_on_with_its_own_key() {
    let lab = Lab::new().await;
    let _pebble = authority(&lab, 3600).await;
    lab.runs("router1", "nft flush chain ip home unasked").await;
    let mut server = serves(&lab, "https://198.51.100.11/");
    server.sees("replicado connect https://198.51.100.11/#").await;
    assert!(server.sees("No certificate was issued").await.contains("198.51.100.11:443"));
}
