//! Line mode on a terminal: editing, history, and messages that appear above the line being typed.

use super::printer::Printer;
use crate::driver::Face;
use crate::session::{Dialog, Input, Output, Session};
use crossterm::event::{EventStream, KeyCode, KeyModifiers};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use futures_util::StreamExt;
use protocol::phrase;
use rustyline_async::{Readline, ReadlineEvent, SharedWriter};
use std::io::{self, Write, stdout};

pub struct Console {
    /// `None` only while one reader gives way to the other: the terminal takes one at a time.
    reader: Option<Reader>,
    history: Vec<String>,
    in_colour: bool,
}

enum Reader {
    Editing {
        editor: Box<Readline>,
        above: SharedWriter,
        prompt: String,
    },
    /// The editor cannot hide a password, so its keys are read directly.
    Hidden {
        keys: EventStream,
        typed: String,
    },
}

impl Drop for Reader {
    fn drop(&mut self) {
        match self {
            Self::Editing { editor, .. } => drop(editor.flush()),
            Self::Hidden { .. } => drop(disable_raw_mode()),
        }
    }
}

fn prompt_of(session: &Session) -> String {
    let who = session.alias().map_or_default(|alias| format!("{alias} @ "));
    let trouble = if session.links.is_reconnecting() {
        format!(" ({})", session.say(&phrase!(reconnecting)))
    } else {
        String::new()
    };
    format!("{who}{}{trouble}> ", session.server_name().unwrap_or_default())
}

async fn read_hidden(keys: &mut EventStream, typed: &mut String) -> Input {
    while let Some(Ok(event)) = keys.next().await {
        let Some(key) = event.as_key_press_event() else { continue };
        match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Enter, _) => return Input::Line(std::mem::take(typed)),
            (KeyCode::Char('c' | 'd'), true) | (KeyCode::Esc, _) => return Input::Back,
            (KeyCode::Char('u'), true) => typed.clear(),
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => drop(typed.pop()),
            (KeyCode::Char(letter), false) => typed.push(letter),
            _ => {}
        }
    }
    Input::End
}

impl Console {
    pub fn new(in_colour: bool) -> Self {
        Self { reader: None, history: Vec::new(), in_colour }
    }

    fn open_reader(&self, is_hidden: bool) -> io::Result<Reader> {
        if is_hidden {
            enable_raw_mode()?;
            return Ok(Reader::Hidden { keys: EventStream::new(), typed: String::new() });
        }
        let (mut editor, above) = Readline::new(String::new()).map_err(io::Error::other)?;
        editor.set_history_entries(self.history.iter().rev().cloned());
        Ok(Reader::Editing { editor: Box::new(editor), above, prompt: String::new() })
    }
}

impl Face for Console {
    async fn read(&mut self, _: &Session) -> Input {
        match &mut self.reader {
            Some(Reader::Hidden { keys, typed }) => read_hidden(keys, typed).await,
            Some(Reader::Editing { editor, .. }) => match editor.readline().await {
                Ok(ReadlineEvent::Line(line)) => {
                    editor.add_history_entry(line.clone());
                    self.history.push(line.clone());
                    Input::Line(line)
                }
                Ok(ReadlineEvent::Interrupted | ReadlineEvent::Eof) => Input::Interrupt,
                Err(_) => Input::End,
            },
            None => Input::End,
        }
    }

    fn show(&mut self, session: &Session, outputs: &[Output]) -> io::Result<()> {
        let is_hidden = session.dialog.as_ref().is_some_and(Dialog::is_secret);
        if self.reader.as_ref().is_none_or(|reader| matches!(reader, Reader::Hidden { .. }) != is_hidden) {
            self.reader = None;
            self.reader = Some(self.open_reader(is_hidden)?);
        }
        let text = Printer::print(session, outputs, self.in_colour);
        let mut direct = if outputs.contains(&Output::Bell) { "\x07".to_owned() } else { String::new() };
        if let Some(Reader::Editing { editor, above, prompt }) = &mut self.reader {
            if std::mem::replace(prompt, prompt_of(session)) != *prompt {
                editor.update_prompt(prompt).map_err(io::Error::other)?;
            }
            // If its queue is full, the writer keeps the text and sends it with the next.
            let _ = above.write(text.as_bytes());
        } else {
            direct += &text.replace('\n', "\r\n");
        }
        stdout().write_all(direct.as_bytes()).and_then(|()| stdout().flush())
    }
}
