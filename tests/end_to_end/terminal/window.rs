//! The client in a real pseudo-terminal, seen through a terminal emulator.

use crate::fixture::soon;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use std::io::{Read, Write};
use tempfile::TempDir;
use tokio::sync::mpsc;

pub struct Window {
    pub emulator: vt100::Parser,
    /// All that the client has written.
    pub output: Vec<u8>,
    pub child: Box<dyn Child + Send + Sync>,
    pty: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    chunks: mpsc::UnboundedReceiver<Vec<u8>>,
    _home: TempDir,
}

impl Window {
    pub fn open(arguments: &[&str], environment: &[(&str, &str)]) -> Self {
        Self::open_in(TempDir::new().unwrap(), arguments, environment)
    }

    pub fn open_in(home: TempDir, arguments: &[&str], environment: &[(&str, &str)]) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_replicado"));
        command.env_clear();
        command.args(["--lang", "en", "--data-dir", home.path().to_str().unwrap()].iter().chain(arguments));
        environment
            .iter()
            .chain(&[("TERM", "xterm"), ("REPLICADO_NO_NEARBY", "1")])
            .for_each(|(name, value)| command.env(name, value));
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, chunks)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::unbounded_channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let (emulator, keys) = (vt100::Parser::default(), pty.master.take_writer().unwrap());
        Self { emulator, output: Vec::new(), child, pty: pty.master, keys, chunks, _home: home }
    }

    pub fn types(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    /// Returns whether the client is still writing.
    async fn read(&mut self, awaited: &str) -> bool {
        let chunk = soon(awaited, self.chunks.recv()).await;
        chunk.iter().for_each(|chunk| self.emulator.process(chunk));
        self.output.extend(chunk.iter().flatten());
        chunk.is_some()
    }

    pub async fn shows(&mut self, text: &str) {
        while !self.emulator.screen().contents().contains(text) {
            assert!(self.read(text).await, "the client ended without showing {text:?}");
        }
    }

    pub async fn answers(&mut self, question: &str, answer: &str) {
        self.shows(question).await;
        self.types(&format!("{answer}\r"));
    }

    /// Types the number that stands before `label` on the screen.
    pub async fn chooses(&mut self, label: &str) {
        let key = loop {
            let screen = self.emulator.screen().contents();
            let mut before =
                screen.match_indices(label).map(|(at, _)| screen[..at].trim_end_matches([' ', '.']));
            if let Some(key) = before.find_map(|text| text.chars().next_back().filter(char::is_ascii_digit)) {
                break key;
            }
            assert!(self.read(label).await, "the client ended without offering {label:?}");
        };
        self.types(&format!("{key}\r"));
    }

    pub async fn registers(&mut self, alias: &str) {
        self.chooses("Register a player").await;
        for (question, answer) in [("Your name", "Ana"), ("Your age", "20"), ("Your alias", alias)] {
            self.answers(question, answer).await;
        }
        self.shows("My account").await;
    }

    /// Waits for the client to end well, with the terminal as it found it.
    pub async fn ends_cleanly(&mut self) {
        while self.read("the client to end").await {}
        assert!(self.child.wait().unwrap().success());
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(format!("{:?}", self.pty.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill();
        if std::thread::panicking() {
            eprintln!("A window showed:\n{}", self.emulator.screen().contents());
        }
    }
}
