//! Taking over the terminal, and giving it back however the program ends.

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode};
use crossterm::{cursor::Show, execute};
use std::io::{self, Write, stderr, stdout};
use std::{panic, sync::mpsc};

const PANICS_KEPT: usize = 8;

pub struct Takeover {
    has_mouse: bool,
    /// Told once the screen is given back, since the embedded server survives its own.
    panics: mpsc::Receiver<String>,
}

impl Takeover {
    pub fn begin() -> io::Result<Self> {
        enable_raw_mode()?;
        let (report, panics) = mpsc::sync_channel(PANICS_KEPT);
        panic::set_hook(Box::new(move |panic| drop(report.try_send(panic.to_string()))));
        let takeover = Self { has_mouse: false, panics };
        execute!(stdout(), EnterAlternateScreen)?;
        // Old Windows consoles lack it, and paste as typing instead.
        let _ = execute!(stdout(), EnableBracketedPaste);
        Ok(takeover)
    }

    pub fn capture_mouse(&mut self, wanted: bool) {
        // Everything can be done without a mouse.
        let _ = match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => execute!(stdout(), EnableMouseCapture),
            (true, false) => execute!(stdout(), DisableMouseCapture),
            _ => Ok(()),
        };
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        self.capture_mouse(false);
        let _ = execute!(stdout(), DisableBracketedPaste);
        let _ = execute!(stdout(), LeaveAlternateScreen, Show);
        let _ = disable_raw_mode();
        let _ = self.panics.try_iter().try_for_each(|panic| writeln!(stderr(), "{panic}"));
    }
}
