//! Players that are programs: each reads a line for its turn, and prints a line with its move.

mod fault;
mod process;
mod strays;
mod turn;

pub use fault::Fault;
pub use strays::Strays;
pub use turn::Turn;

use process::Process;
use protocol::game::{AnyMove, Order, Step};
use protocol::text::excerpt;
use protocol::words::Language;
use std::{ffi::OsString, sync::Arc, time::Duration};

/// Shows a line to a program's author.
pub type Log = Arc<dyn Fn(&str) + Send + Sync>;

/// How to start a program, and how long to wait for it.
#[derive(Clone)]
pub struct Launch {
    /// What messages call it.
    pub name: String,
    pub command: OsString,
    pub arguments: Vec<OsString>,
    /// The most that it may take over a move.
    pub time: Duration,
    /// What its first move may take besides.
    pub startup: Duration,
    /// Where its standard error goes.
    pub log: Log,
    pub language: Language,
}

/// A program in one seat of one game. Dropping it kills the program and all that it started.
pub struct Program {
    launch: Arc<Launch>,
    /// Started at its first turn, so that the two programs of a game do not slow each other's start.
    process: Option<Process>,
}

impl Program {
    pub fn new(launch: Arc<Launch>) -> Self {
        Self { launch, process: None }
    }

    /// The program's move, which is legal. After a fault it has been ended, and its last words shown.
    pub async fn choose(&mut self, turn: &Turn<'_>) -> Result<AnyMove, Fault> {
        let chosen = self.ask(turn).await;
        if chosen.is_err()
            && let Some(process) = self.process.take()
        {
            process.kill().await;
        }
        chosen
    }

    async fn ask(&mut self, turn: &Turn<'_>) -> Result<AnyMove, Fault> {
        let Launch { time, startup, .. } = *self.launch;
        let (process, limit) = match &mut self.process {
            Some(process) => {
                process.check_silence()?;
                (process, time)
            }
            none => (none.insert(Process::start(&self.launch)?), time + startup),
        };
        let legal = turn.game.legal_moves();
        let printed = process.exchange(turn.line(&legal).as_bytes(), limit).await?;
        let refused = |why| Fault::BadMove { printed: excerpt(&printed), why };
        let mv = match Order::read(turn.game.kind(), &printed) {
            Ok(Order::Resign) => return Err(Fault::Resigned),
            _ => turn.game.kind().read_move(&printed).map_err(refused)?,
        };
        if !legal.contains(&mv) {
            turn.game.check(Step { mv, drawn: None }).map_err(refused)?;
        }
        Ok(mv)
    }

    /// Ends the program's input, gives it a moment to finish, and kills what is left.
    pub async fn dismiss(self) {
        if let Some(process) = self.process {
            process.dismiss().await;
        }
    }
}
