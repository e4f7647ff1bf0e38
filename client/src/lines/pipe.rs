//! Line mode with no terminal: lines in, lines out.

use super::printer::Printer;
use crate::driver::Face;
use crate::session::{Input, Output, Session};
use std::io::{self, BufRead, Read, Write, stdin, stdout};
use tokio::sync::mpsc;

/// More than the session takes, so that it refuses a longer line rather than a part of one.
const LONGEST_LINE_BYTES: u64 = 16_384;

pub struct Pipe {
    lines: mpsc::Receiver<String>,
}

fn next_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    input.take(LONGEST_LINE_BYTES).read_until(b'\n', &mut line).ok().filter(|&length| length > 0)?;
    if !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    Some(String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned())
}

impl Pipe {
    pub fn open() -> Self {
        let (sender, lines) = mpsc::channel(64);
        std::thread::spawn(move || {
            std::iter::from_fn(|| next_line(&mut stdin().lock()))
                .try_for_each(|line| sender.blocking_send(line))
        });
        Self { lines }
    }
}

impl Face for Pipe {
    async fn read(&mut self, _: &Session) -> Input {
        self.lines.recv().await.map_or(Input::End, Input::Line)
    }

    fn show(&mut self, session: &Session, outputs: &[Output]) -> io::Result<()> {
        stdout().write_all(Printer::print(session, outputs, false).as_bytes())
    }
}
