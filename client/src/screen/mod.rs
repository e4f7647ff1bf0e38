//! The full-screen face. Keys update an [`Interface`]; drawing only reads it and the session.

mod canvas;
mod games;
mod interface;
mod keys;
mod picker;
mod takeover;
#[cfg(test)]
mod tests;
mod view;

use crate::driver::Face;
use crate::pages::Sheet;
use crate::session::{Input, Output, Session};
use crossterm::cursor::{MoveTo, RestorePosition, SavePosition};
use crossterm::style::{Print, Stylize};
use crossterm::{event::EventStream, execute};
use futures_util::StreamExt;
use interface::Interface;
use ratatui::{DefaultTerminal, Terminal, backend::CrosstermBackend};
use std::io::{self, Write, stdout};
use takeover::Takeover;

pub struct Screen {
    interface: Interface,
    events: EventStream,
    terminal: DefaultTerminal,
    takeover: Takeover,
}

impl Screen {
    pub fn open(in_colour: bool) -> io::Result<Self> {
        let takeover = Takeover::begin()?;
        let terminal = Terminal::new(CrosstermBackend::new(stdout()))?;
        Ok(Self { interface: Interface::new(in_colour), events: EventStream::new(), terminal, takeover })
    }
}

impl Face for Screen {
    async fn read(&mut self, session: &Session) -> Input {
        while let Some(Ok(event)) = self.events.next().await {
            if let Some(input) = self.interface.handle(&event, session) {
                return input;
            }
        }
        Input::End
    }

    fn show(&mut self, session: &Session, outputs: &[Output]) -> io::Result<()> {
        self.interface.absorb(outputs);
        if outputs.contains(&Output::Bell) {
            stdout().write_all(b"\x07")?;
        }
        // An invitation is there to be selected and copied, which needs the mouse.
        self.takeover.capture_mouse(!session.sheet.as_ref().is_some_and(Sheet::has_link));
        let before = self.interface.drawn.unbroken.take();
        self.terminal.draw(|frame| self.interface.drawn = view::draw(frame, session, &self.interface))?;
        match &self.interface.drawn.unbroken {
            // A terminal copies rows as one line only if it wrapped them itself.
            Some((rows, line)) if before != self.interface.drawn.unbroken => {
                execute!(
                    stdout(),
                    SavePosition,
                    MoveTo(rows.x, rows.y),
                    Print(line.as_str().bold()),
                    RestorePosition
                )
            }
            _ => Ok(()),
        }
    }
}
