//! The two homes, and the programs that run in them.

use crate::fixture::{Terminal, eventually, replicado_under, soon};
use std::process::Stdio;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{fs, path::PathBuf};
use tempfile::TempDir;
use tokio::process::{Child, Command};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/two-homes");

pub struct Lab {
    name: String,
    /// The address of the machine that stands for the internet.
    pub internet: String,
    files: TempDir,
}

impl Lab {
    pub async fn new() -> Self {
        Self::with("198.51.100", false).await
    }

    pub async fn with(internet: &str, is_strict: bool) -> Self {
        static LABS: AtomicU32 = AtomicU32::new(0);
        let name = format!("lab{}-{}", std::process::id(), LABS.fetch_add(1, Ordering::Relaxed));
        let lab = Self { name, internet: format!("{internet}.1"), files: TempDir::new().unwrap() };
        let mut up = Command::new(SCRIPT);
        up.args(["up", &lab.name]).env("INTERNET", internet).env("STRICT", if is_strict { "1" } else { "" });
        assert!(up.status().await.unwrap().success());
        // Every program here trusts this certificate alone, which the relay and the authority show.
        let issued = rcgen::generate_simple_self_signed([lab.internet.clone()]).unwrap();
        lab.write("lab.pem", &issued.cert.pem());
        lab.write("lab.key", &issued.signing_key.serialize_pem());
        lab.write("trusted.pem", &issued.cert.pem());
        lab
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.files.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.file(name), text).unwrap();
    }

    fn entering(&self, place: &str) -> [String; 4] {
        ["ip", "netns", "exec", &format!("{}-{place}", self.name)].map(String::from)
    }

    fn shell(&self, place: &str, script: &str) -> Command {
        let mut command = Command::new("ip");
        command.args(&self.entering(place)[1..]).args(["sh", "-ec", script]).current_dir(self.files.path());
        command.stdin(Stdio::null()).kill_on_drop(true);
        command
    }

    /// What a script prints at `place`, if it succeeds.
    pub async fn tries(&self, place: &str, script: &str) -> Option<String> {
        let output = soon(script, self.shell(place, script).output()).await.unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into())
    }

    pub async fn runs(&self, place: &str, script: &str) -> String {
        self.tries(place, script).await.unwrap_or_else(|| panic!("{place} failed at: {script}"))
    }

    /// Starts a program that ends when it is dropped, and waits for it to open `port`.
    pub async fn starts(&self, place: &str, program: &str, port: u16) -> Child {
        let child = self.shell(place, &format!("exec {program} >>programs.log 2>&1")).spawn().unwrap();
        let is_open = format!("ss -Htuln sport = {port} | grep -q .");
        eventually(program, async || self.tries(place, &is_open).await.is_some()).await;
        child
    }

    /// A relay that also tells each caller its outside address, and its URL.
    pub async fn relay(&self) -> (Child, String) {
        let ip = &self.internet;
        let settings = format!(
            "enable_metrics = false\nenable_quic_addr_discovery = true\nhttp_bind_addr = '{ip}:80'\n\
             [tls]\ncert_mode = 'Manual'\nmanual_cert_path = 'lab.pem'\nmanual_key_path = 'lab.key'\n"
        );
        self.write("relay.toml", &settings);
        (self.starts("internet", "iroh-relay -c relay.toml", 443).await, format!("https://{ip}/"))
    }

    /// The program at `place`, on that machine's data folder.
    pub fn replicado(&self, place: &str, arguments: &[&str]) -> Command {
        let mut command = replicado_under(&self.entering(place), &self.file(place));
        command
            .args(arguments)
            .env_remove("REPLICADO_NO_NEARBY")
            .env("SSL_CERT_FILE", self.file("trusted.pem"));
        command
    }

    pub fn terminal(&self, place: &str, arguments: &[&str]) -> Terminal {
        Terminal::of(&mut self.replicado(place, arguments))
    }

    /// Carries a machine from one home to another, or to the same, where it gets `ip`.
    pub async fn moves(&self, place: &str, [from, to]: [u8; 2], ip: &str) {
        self.runs(
            &format!("router{from}"),
            &format!("ip link set to-{place} netns {}-router{to}", self.name),
        )
        .await;
        self.runs(&format!("router{to}"), &format!("ip link set to-{place} master lan up")).await;
        let script = format!(
            "ip addr flush eth0; ip addr add {ip}/24 dev eth0; ip route add default via 192.168.{to}.1"
        );
        self.runs(place, &script).await;
    }

    /// Has `router` apply an nftables rule to all that it passes on.
    pub async fn filters(&self, router: &str, rule: &str) {
        let chain = "nft add chain ip home passing '{ type filter hook forward priority 0; }'";
        self.runs(router, &format!("{chain}; nft add rule ip home passing {rule}")).await;
    }

    /// How many packets the `counter` in such a rule has seen.
    pub async fn counted(&self, router: &str) -> u32 {
        let rules = self.runs(router, "nft list chain ip home passing").await;
        rules.split("packets ").nth(1).and_then(|rest| rest.split(' ').next()).unwrap().parse().unwrap()
    }
}

impl Drop for Lab {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!(
                "The other programs said:\n{}",
                fs::read_to_string(self.file("programs.log")).unwrap_or_default()
            );
        }
        let _ = std::process::Command::new(SCRIPT).args(["down", &self.name]).status();
    }
}
