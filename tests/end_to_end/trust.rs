//! Who may connect, and how: TLS, plain requests, `Host`, `Origin` and proxies.

use crate::fixture::{TestServer, Wire, handshake, http, http_over, text};
use protocol::fingerprint::Fingerprint;
use serde_json::json;
use std::sync::Arc;
use tokio::net::TcpStream;
use tokio_rustls::rustls::crypto::aws_lc_rs;
use tokio_rustls::rustls::server::ParsedCertificate;
use tokio_rustls::rustls::{ClientConfig, RootCertStore, pki_types::CertificateDer};
use tokio_rustls::{TlsConnector, client::TlsStream};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::{
    Frame,
    coding::{Data, OpCode},
};

/// A TLS connection to `name` that trusts only `certificate`.
async fn secure(server: &TestServer, name: &str, certificate: &CertificateDer<'_>) -> TlsStream<TcpStream> {
    let mut roots = RootCertStore::empty();
    roots.add(certificate.clone()).unwrap();
    let versions = ClientConfig::builder_with_provider(aws_lc_rs::default_provider().into())
        .with_safe_default_protocol_versions();
    let config = versions.unwrap().with_root_certificates(roots).with_no_client_auth();
    let stream = TcpStream::connect(server.address).await.unwrap();
    TlsConnector::from(Arc::new(config)).connect(name.to_owned().try_into().unwrap(), stream).await.unwrap()
}

async fn status(server: &TestServer, url: &str, headers: &[(&'static str, &str)]) -> u16 {
    handshake(server.address, url, headers).await.map_or_else(|refusal| refusal.status().as_u16(), |_| 101)
}

#[tokio::test]
async fn one_port_takes_tls_with_a_certificate_that_the_server_makes_and_keeps() {
    let mut server = TestServer::start().await;
    let certificate: Vec<u8> = server.stored("SELECT value FROM secrets WHERE name = 'tls_certificate'");
    let certificate = CertificateDer::from(certificate);

    server.kill_and_restart().await;

    let key = ParsedCertificate::try_from(&certificate).unwrap().subject_public_key_info();
    assert_eq!(text(&server.contact()["fingerprint"]), Fingerprint::of_public_key(&key).to_string());
    let stream = secure(&server, "localhost", &certificate).await;
    let (socket, _) = tokio_tungstenite::client_async("wss://any.example/ws", stream).await.unwrap();
    Wire::over(socket).registers("ana").await;
    assert_eq!(http(server.address, "GET /healthz", &[], "").await.status, 200);
}

#[tokio::test]
async fn a_real_certificate_is_served_and_a_key_that_is_not_its_own_is_refused() {
    let mut server = TestServer::start().await;
    let [real, other] =
        [(); 2].map(|()| rcgen::generate_simple_self_signed(["juego.example".into()]).unwrap());
    let [chain, key] = ["chain.pem", "key.pem"].map(|name| server.file(name).display().to_string());
    let options = ["--tls-cert", &chain, "--tls-key", &key];
    std::fs::write(&chain, real.cert.pem()).unwrap();
    std::fs::write(&key, other.signing_key.serialize_pem()).unwrap();
    server.arguments = options.map(String::from).into();
    server.kill().await;
    assert!(server.fails_to_start().await.contains("chain.pem"));

    std::fs::write(&key, real.signing_key.serialize_pem()).unwrap();
    server.restart().await;

    let stream = secure(&server, "juego.example", real.cert.der()).await;
    assert_eq!(http_over(stream, "GET /healthz", &["Host: juego.example"], "").await.status, 200);
}

#[tokio::test]
async fn a_plain_request_for_another_host_gets_only_a_redirect() {
    let mut server = TestServer::start().await;
    for host in ["localhost:1", "127.0.0.1", "[::1]:7375"] {
        assert_eq!(status(&server, &format!("ws://{host}/ws"), &[]).await, 101);
    }
    for host in ["rebound.example", "localhost.rebound.example", "192.0.2.1"] {
        assert_eq!(status(&server, &format!("ws://{host}/ws"), &[]).await, 307);
    }
    let answer = http(server.address, "GET /dados?lang=es", &["Host: juego.example:7375"], "").await;
    assert_eq!(answer.header("location"), Some("https://juego.example:7375/dados?lang=es"));
    assert_eq!(answer.body, "");

    server.arguments.push("--allow-plain".into());
    server.kill_and_restart().await;
    assert_eq!(status(&server, "ws://juego.example/ws", &[]).await, 101);
}

#[tokio::test]
async fn another_sites_page_cannot_open_the_socket() {
    let server = TestServer::start().await;
    for (origin, expected) in [
        ("http://localhost:7375", 101),
        ("http://localhost:8080", 403),
        ("https://localhost:7375", 403),
        ("https://other.example", 403),
        ("null", 403),
    ] {
        assert_eq!(
            status(&server, "ws://localhost:7375/ws", &[("origin", origin)]).await,
            expected,
            "{origin}"
        );
    }
}

#[tokio::test]
async fn the_site_can_sit_under_a_path_behind_a_tls_proxy() {
    let mut server = TestServer::start_with(&[
        "--public-url",
        "https://club.example/juego",
        "--trusted-proxy",
        "127.0.0.1",
    ])
    .await;
    assert_eq!(server.prints("replicado connect ").await, "https://club.example/juego/");

    // A proxy may or may not remove the prefix, or pass on the `Host`.
    for url in ["ws://club.example/juego/ws", "ws://club.example/ws", "ws://127.0.0.1/ws"] {
        assert_eq!(status(&server, url, &[("origin", "https://club.example")]).await, 101, "{url}");
        assert_eq!(status(&server, url, &[("origin", "https://other.example")]).await, 403, "{url}");
    }
    let page = http(server.address, "GET /juego/dados", &["Host: club.example"], "").await;
    let cookie = page.header("set-cookie").unwrap();
    assert!(cookie.contains("; Secure") && cookie.contains("Path=/juego/"), "{cookie}");
    assert!(page.body.contains(r#"action="/juego/dados/accion"#));
}

#[tokio::test]
async fn only_the_trusted_proxys_last_forwarded_address_is_believed() {
    for (proxy, is_believed) in [("127.0.0.1", true), ("192.0.2.200", false)] {
        let server =
            TestServer::start_with(&["--limit", "registrations_per_hour=1", "--trusted-proxy", proxy]).await;
        let registers = async |alias: &str, from: &str| {
            let visitor = handshake(server.address, "ws://localhost/ws", &[("x-forwarded-for", from)]).await;
            let register = json!({"type": "register", "alias": alias, "name": "A", "age": 9});
            visitor.unwrap().asks(register).await["type"] == "welcome"
        };

        assert!(registers("ana", "192.0.2.1").await);
        assert!(!registers("beto", "192.0.2.2, 192.0.2.1").await);
        assert_eq!(registers("beto", "192.0.2.1, 2001:db8::1").await, is_believed);
        assert!(!registers("carla", "2001:db8::2").await, "a /64 is one address");
    }
}

#[tokio::test]
async fn behind_the_trusted_proxy_connections_count_against_their_own_address() {
    let server =
        TestServer::start_with(&["--limit", "connections_per_address=1", "--trusted-proxy", "127.0.0.1"])
            .await;
    let from = async |ip| handshake(server.address, "ws://localhost/ws", &[("x-forwarded-for", ip)]).await;

    let _both = [from("192.0.2.1").await.unwrap(), from("192.0.2.2").await.unwrap()];

    assert_eq!(from("192.0.2.1").await.err().unwrap().status(), 429);
}

#[tokio::test]
async fn through_a_tunnel_plain_requests_are_redirected_and_the_invitation_pins_the_key() {
    for (public, host) in
        [("https://relay.example:7375/", "relay.example:7375"), ("https://192.0.2.7:443/", "192.0.2.7")]
    {
        let mut server = TestServer::start_with(&["--public-url", public]).await;
        let fingerprint = text(&server.contact()["fingerprint"]);
        assert_eq!(server.prints("replicado connect ").await, format!("https://{host}/#{fingerprint}"));

        let headers = [&*format!("Host: {host}")];
        let form = http(server.address, "GET /login", &headers, "").await;
        assert_eq!(form.header("location"), Some(&*format!("https://{host}/login")));
        assert_eq!(http(server.address, "GET /healthz", &headers, "").await.status, 200);
    }
}

#[tokio::test]
async fn a_websocket_that_breaks_the_standard_is_answered_as_the_standard_says() {
    let server = TestServer::start().await;
    let mut visitor = server.connect().await;
    visitor.sends_frame(Message::Frame(Frame::message(vec![0xff], OpCode::Data(Data::Text), true)));
    assert_eq!(visitor.is_disconnected().await, Some(json!({"type": "close", "code": 1007})));

    let old = [
        "Connection: Upgrade",
        "Upgrade: websocket",
        "Sec-WebSocket-Version: 8",
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
    ];
    let answer = http(server.address, "GET /ws", &old, "").await;
    assert_eq!((answer.status, answer.header("sec-websocket-version")), (426, Some("13")));
}
