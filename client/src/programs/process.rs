//! A program's process: bounded in what it may print and how long it may take, and killed whole.

use super::{Fault, Launch};
use futures_util::FutureExt;
use process_wrap::tokio::{ChildWrapper, CommandWrap, KillOnDrop};
use protocol::phrase;
use protocol::text::{excerpt, harmless};
use std::{process::Stdio, sync::Arc, time::Duration};
use tokio::io::{self, AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{ChildStderr, ChildStdin, ChildStdout};
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

/// The most that is read for one move, empty lines included.
const LONGEST_ANSWER: u64 = 4096;
/// The most of its standard error that is shown in one game.
const LONGEST_LOG: u64 = 64 << 10;
/// How long it has to exit by itself, and again for its last words to be shown.
const FAREWELL: Duration = Duration::from_millis(500);

pub struct Process {
    family: Family,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    log: AbortOnDropHandle<()>,
}

/// A process and all that it starts.
struct Family(Box<dyn ChildWrapper>);

impl Drop for Family {
    fn drop(&mut self) {
        // It fails only when nobody is left.
        let _ = self.0.start_kill();
    }
}

impl Family {
    /// How the first process ended, if it does within a moment.
    async fn exit(&mut self) -> Option<std::process::ExitStatus> {
        timeout(FAREWELL, self.0.inner_mut().wait()).await.ok()?.ok()
    }

    async fn end(mut self, log: AbortOnDropHandle<()>) {
        let _ = self.0.start_kill();
        let _ = timeout(FAREWELL, futures_util::future::join(self.0.wait(), log)).await;
    }
}

impl Process {
    pub fn start(launch: &Arc<Launch>) -> Result<Self, Fault> {
        let mut family = spawn(launch).map(Family).map_err(|error| Fault::CannotStart {
            command: harmless(&launch.command.to_string_lossy()),
            cause: error.to_string(),
        })?;
        let child = &mut family.0;
        let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        let (Some(input), Some(output), Some(errors)) = pipes else { unreachable!("all three are piped") };
        let log = AbortOnDropHandle::new(tokio::spawn(pass_on(errors, launch.clone())));
        Ok(Self { family, input, output: BufReader::new(output), log })
    }

    /// Writes a line, and reads the next one that is not empty.
    pub async fn exchange(&mut self, line: &[u8], limit: Duration) -> Result<String, Fault> {
        let mut answer = Vec::new();
        let exchange = async {
            // A program that has ended refuses the line, which the read finds out.
            let _ = self.input.write_all(line).await;
            let mut output = (&mut self.output).take(LONGEST_ANSWER);
            while text(&answer).is_empty()
                && output.read_until(b'\n', &mut answer).await.is_ok_and(|read| read > 0)
            {}
            output.limit() == 0
        };
        let is_flood = timeout(limit, exchange).await;
        let printed = text(&answer);
        match is_flood {
            Err(_) => Err(Fault::Late { limit, printed: excerpt(&printed) }),
            Ok(true) => Err(Fault::Flood { printed: excerpt(&printed) }),
            Ok(false) if printed.is_empty() => Err(Fault::Ended(self.family.exit().await)),
            Ok(false) => Ok(printed),
        }
    }

    /// Fails if it has printed more since its last move, which would be taken for the next one.
    pub fn check_silence(&mut self) -> Result<(), Fault> {
        let unasked = self.output.fill_buf().now_or_never().and_then(Result::ok).map_or_default(text);
        unasked.lines().next().map_or(Ok(()), |line| Err(Fault::OutOfTurn { printed: excerpt(line) }))
    }

    pub async fn dismiss(self) {
        let Self { mut family, input, output: _still_open, log } = self;
        drop(input);
        family.exit().await;
        family.end(log).await;
    }

    pub async fn kill(self) {
        self.family.end(self.log).await;
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').trim().to_owned()
}

fn spawn(launch: &Launch) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::with_new(&launch.command, |command| {
        command.args(&launch.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Python holds back what it prints to a pipe, so most first programs would seem to hang.
        command.env("PYTHONUNBUFFERED", "1");
    });
    command.wrap(KillOnDrop);
    #[cfg(unix)]
    command.wrap(process_wrap::tokio::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::tokio::JobObject);
    #[cfg(target_os = "linux")]
    command.wrap(process_wrap::tokio::PropagateThreadDeath::new(nix::sys::signal::SIGKILL as i32)?);
    command.spawn()
}

/// Shows standard error a line at a time. Past the limit it is still read, or the program would block.
async fn pass_on(errors: ChildStderr, launch: Arc<Launch>) {
    let show = |line: &str| (launch.log)(&harmless(&format!("[{}] {line}", launch.name)));
    let mut errors = BufReader::new(errors);
    let mut lines = (&mut errors).take(LONGEST_LOG).split(b'\n');
    while let Ok(Some(line)) = lines.next_segment().await {
        show(&String::from_utf8_lossy(&line).trim_end().replace('\t', "    "));
    }
    if errors.read_u8().await.is_ok() {
        show(&launch.language.say(&phrase!(log_cut_short, kilobytes = LONGEST_LOG >> 10)));
        let _ = io::copy_buf(&mut errors, &mut io::sink()).await;
    }
}
