//! Programs as players: in a match, on a server, and in a tournament.

mod accounts;
mod matches;
mod on_a_server;
pub mod tournaments;

use crate::fixture::{replicado, soon};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::{fs, process::Output};
use tempfile::TempDir;

/// A shell script that plays the first legal move.
pub const FIRST_MOVE: &str =
    r#"while read -r turn; do turn=${turn#*'"legal":["'}; echo "${turn%%'"'*}"; done"#;

/// A student's folder.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn with(self, name: &str, script: &str) -> Self {
        fs::write(self.path(name), script).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    fn command(&self, arguments: &[&str]) -> tokio::process::Command {
        let mut command = replicado(&self.path("data"));
        command.current_dir(self.0.path()).args(arguments);
        command
    }

    async fn run(&self, arguments: &[&str]) -> Output {
        soon(arguments.join(" "), self.command(arguments).output()).await.unwrap()
    }

    /// The results of a match in which files are shell scripts, and its standard error.
    async fn plays(&self, arguments: &[&str]) -> (Value, String) {
        let output = self.run(&[&["match", "--json", "--with", "sh"], arguments].concat()).await;
        assert!(output.status.success(), "{output:?}");
        (serde_json::from_slice(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    }
}

fn example(name: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").join(name).display().to_string()
}

/// Whether any of the processes whose ids are in `ids` is running.
#[cfg(target_os = "linux")]
fn any_runs(ids: &str) -> bool {
    let runs = |id| fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z "));
    ids.split_whitespace().any(runs)
}
