//! What goes into a session, and what comes out.

use super::{LinkEvent, LinkId, Server};
use crate::accounts::{Accounts, Change};
use crate::action::Action;
use crate::net::{Address, Destination, nearby::Announced};
use protocol::wire::{Envelope, News, Request};
use protocol::words::Phrase;

#[derive(Debug)]
pub enum Input {
    Line(String),
    /// What a key or a click stands for.
    Act(Action),
    /// Escape, which unlike a typed [`Action::Back`] never waits behind other lines.
    Back,
    /// Ctrl-C.
    Interrupt,
    /// The end of input, or a signal.
    End,
    /// The outcome of [`Effect::Connect`].
    Arrived(Result<Box<Server>, Phrase>),
    /// The outcome of [`Effect::LookNearby`].
    Nearby(Result<Vec<Announced>, Phrase>),
    Link(LinkId, LinkEvent),
    /// The accounts as they are on disk, where another terminal may have changed them.
    Accounts(Accounts),
    /// The answer to [`Effect::AskElsewhere`], if there is one.
    Elsewhere(News),
    NotSaved(Phrase),
    /// A script has ended, and its server has not come back.
    OutOfPatience,
    /// The program was suspended, so what it has heard since may be old.
    Woke,
    Tick,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Show(Output),
    /// Connects to a server. If that works, it takes the place of the present one and all its links.
    Connect(Destination),
    StopConnecting,
    /// Asks another server for the news of the player last used there, without signing in.
    AskElsewhere(Address),
    LookNearby,
    Open(LinkId),
    Close(LinkId),
    Send(LinkId, Envelope<Request>),
    Save(Change),
    Quit(Result<(), Phrase>),
}

/// What there is to show. All but a note are read from the session.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    Note(Note),
    Page,
    Sheet,
    Dialog,
    Bell,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Problem,
    /// Something that waits for the player.
    Urgent,
    /// What happened at a table. It is in the table's log too, as is chat.
    Story,
    Chat,
}
