//! Moving to a real certificate, and renewing it.

use crate::fixture::{Relay, Terminal, TestServer, eventually, failure, replicado};
use std::fs;
use tempfile::TempDir;

/// Writes a new certificate for `localhost`, and returns the options that name its files.
fn issue(server: &TestServer) -> [String; 4] {
    let issued = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
    let [chain, key] = ["chain.pem", "key.pem"].map(|name| server.file(name).display().to_string());
    fs::write(&chain, issued.cert.pem()).unwrap();
    fs::write(&key, issued.signing_key.serialize_pem()).unwrap();
    ["--tls-cert".into(), chain, "--tls-key".into(), key]
}

/// What a terminal that trusts only the newest certificate shows on arriving at `address`.
async fn visit(server: &TestServer, home: &std::path::Path, address: &str) -> String {
    let mut command = replicado(home);
    let output = command
        .env("SSL_CERT_FILE", server.file("chain.pem"))
        .args(["connect", address])
        .output()
        .await
        .unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[tokio::test]
async fn changed_files_are_read_again_and_broken_ones_are_not_taken() {
    let (mut server, home) = (TestServer::start().await, TempDir::new().unwrap());
    server.arguments = issue(&server).into();
    server.kill_and_restart().await;
    let name = format!("localhost:{}", server.address.port());
    let is_trusted = async || visit(&server, home.path(), &name).await.contains("Register a player");
    assert!(is_trusted().await);

    fs::write(server.file("key.pem"), "half written").unwrap();
    eventually("the complaint", async || server.log().contains("the old certificate is kept")).await;
    assert!(is_trusted().await);

    issue(&server);
    eventually("the renewal", async || server.log().contains("the certificate has changed")).await;
    assert!(is_trusted().await);
}

#[tokio::test]
async fn accounts_follow_the_server_to_its_real_name_and_to_no_other() {
    let mut server = TestServer::start().await;
    let old = format!("localhost:{}", server.address.port());
    let invitation = server.prints("replicado connect ").await;
    let mut ana = Terminal::guest(&old, "ana").await;

    // The other site is just as well certified, and passes on all that the server says.
    let [site, other] = [Relay::to(server.address).await, Relay::to(server.address).await];
    let [public, elsewhere] =
        [&site, &other].map(|relay| format!("https://localhost:{}/", relay.address.port()));
    server.arguments = issue(&server).into();
    server.arguments.extend(["--public-url".into(), public.clone()]);
    server.kill_and_restart().await;

    ana.sees("Connected again").await;
    ana.ends().await;
    for address in [&old, &invitation, &public] {
        assert!(visit(&server, ana.folder(), address).await.contains("Replicado · ana"), "{address}");
    }
    assert!(visit(&server, ana.folder(), &elsewhere).await.contains("New to Replicado?"));
}

#[tokio::test]
async fn no_authority_is_asked_until_its_terms_are_accepted() {
    let home = TempDir::new().unwrap();
    let serve = ["serve", "--listen", "127.0.0.1:0", "--acme", "--acme-directory", "https://127.0.0.1:1/"];
    let cause =
        async |more: &[&str]| failure(&replicado(home.path()).args(serve).args(more).output().await.unwrap());
    assert!(cause(&[]).await.contains("needs a --public-url"));
    assert!(cause(&["--public-url", "https://localhost/"]).await.contains("then add --acme-accept-terms"));
}
