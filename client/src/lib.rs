//! The terminal client: the connection, one session, and its two faces, line mode and full screen.

mod accounts;
mod action;
pub mod bot;
mod driver;
mod flows;
mod lines;
mod memory;
mod net;
mod pages;
pub mod programs;
mod screen;
mod session;
mod signal;

pub use lines::record_text;
pub use memory::{Arrival, Memory};
pub use net::{Address, Connection, Destination, Dialer, Host, Local, hang_up, nearby};
pub use pages::sheet::listing::{accounts_text, aligned, ranking_text};
pub use session::Start;
pub use signal::stop_signal;

use protocol::words::{Language, Phrase};
use protocol::{phrase, wire::Secret};
use std::io::{IsTerminal, stdin, stdout};
use std::{path::Path, sync::Arc};

/// What the command line chose.
pub struct Options<'a> {
    pub folder: &'a Path,
    pub language: Language,
    pub wants_lines: bool,
    pub remembers: bool,
    pub looks_nearby: bool,
    pub alias: Option<String>,
}

/// Whether a person is at both ends, rather than a pipe or a file.
pub fn is_on_a_terminal() -> bool {
    stdin().is_terminal() && stdout().is_terminal()
}

fn may_use_colour() -> bool {
    is_on_a_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

fn terminal_failed(error: impl std::error::Error) -> Phrase {
    phrase!(terminal_failed, cause = error)
}

/// Runs the client until the player quits. Fails if the first server cannot be reached or trusted.
pub async fn run(start: Start, options: Options<'_>, host: Arc<dyn Host>) -> Result<(), Phrase> {
    let Options { folder, language, wants_lines, remembers, looks_nearby, alias } = options;
    let is_interactive = is_on_a_terminal();
    let shows_lobby =
        is_interactive && !wants_lines && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    let fresh_token = || Secret(uuid::Uuid::new_v4().to_string());
    let settings = session::Settings { language, is_interactive, shows_lobby, remembers, alias, fresh_token };
    let driver = driver::Driver::new(host, Memory::new(folder, !remembers), language, looks_nearby);
    if shows_lobby {
        driver.run(settings, start, screen::Screen::open(may_use_colour()).map_err(terminal_failed)?).await
    } else if is_interactive {
        driver.run(settings, start, lines::Console::new(may_use_colour())).await
    } else {
        driver.run(settings, start, lines::Pipe::open()).await
    }
}
