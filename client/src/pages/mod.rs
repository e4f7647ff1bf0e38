//! The pages. Each owns its state, the actions that it offers and what it shows; the faces only draw it.
//!
//! A new page is a module that implements [`Page`], and a variant of [`Place`] and of [`View`].

pub mod analysis;
pub mod home;
pub mod puzzle;
pub mod replay;
mod scene;
pub mod sheet;
pub mod table;
pub mod tournament;
pub mod tutorial;

pub use analysis::{BoardAction, Workbench, setup::Setup};
pub use home::{Entry, Group, Home, Lobby};
pub use puzzle::{PuzzleAction, Solving};
pub use replay::Replay;
pub use scene::Scene;
pub use sheet::{Sheet, Topic};
pub use table::{Table, TableAction, Tables};
pub use tournament::{Tournament, TournamentAction};
pub use tutorial::{LessonAction, Tutorial};

use crate::action::{Action, Command};
use crate::session::Session;
use protocol::replicado::{Board, Move, Square};
use protocol::{room_code::RoomCode, words::Phrase};

/// Where the player is. A table is only named, since it goes on while they are elsewhere.
pub enum Place {
    Home,
    Table(RoomCode),
    Replay(Box<Replay>),
    Tournament(Box<Tournament>),
    Analysis(Box<Workbench>),
    Setup(Setup),
    Tutorial(Tutorial),
    Puzzle(Box<Solving>),
}

/// The page on screen, for a face to draw.
#[derive(Clone, Copy)]
pub enum View<'a> {
    Home(&'a Home),
    Table(&'a Table),
    Replay(&'a Replay),
    Tournament(&'a Tournament),
    Analysis(&'a Workbench),
    Setup(&'a Setup),
    Tutorial(&'a Tutorial),
    Puzzle(&'a Solving),
}

impl<'a> View<'a> {
    pub fn page(self) -> &'a dyn Page {
        match self {
            Self::Home(home) => home,
            Self::Table(table) => table,
            Self::Replay(replay) => replay,
            Self::Tournament(tournament) => tournament,
            Self::Analysis(bench) => bench,
            Self::Setup(setup) => setup,
            Self::Tutorial(tutorial) => tutorial,
            Self::Puzzle(solving) => solving,
        }
    }
}

/// A key of the full screen that is worth pointing out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrows,
    UpDown,
    LeftRight,
    Enter,
    /// Enter, once a row is selected.
    EnterOnRow,
    Escape,
    Tab,
    CtrlC,
    /// An order that is one letter long.
    Letter(char),
}

/// So many rows down and columns to the right.
pub type Arrow = (i32, i32);

/// Whatever can be in front of the player: a page, a sheet or a question.
pub trait Front {
    /// The keys that work now, each with what it does.
    fn keys(&self) -> Vec<(Key, Phrase)>;

    /// The commands worth showing.
    fn offers(&self, _: &Session) -> Vec<Command> {
        Vec::new()
    }

    /// What the arrow keys choose among.
    fn choices(&self, _: &Session) -> Vec<Action> {
        Vec::new()
    }

    /// The choice that is most likely wanted.
    fn usual(&self, _: &Session) -> Option<Action> {
        None
    }

    /// What an arrow key does, if it does more than move a selection.
    fn arrow(&self, _: Arrow) -> Option<Action> {
        None
    }

    /// What lies `step` pages, moves or lessons ahead.
    fn turn(&self, _step: isize) -> Option<Action> {
        None
    }
}

pub trait Page: Front {
    fn heading(&self, session: &Session) -> String;

    /// What a line means here that is neither an answer nor a command.
    fn read(&self, line: &str, session: &Session) -> Result<Action, Phrase>;

    /// The position to draw.
    fn scene(&self) -> Option<Scene> {
        None
    }

    /// What it does to pick `mv` on the boards.
    fn pick(&self, _mv: Move) -> Action {
        Action::Nothing
    }

    /// What a click on a square does, if it is no part of a move.
    fn touch(&self, _: Board, _: Square) -> Option<Action> {
        None
    }

    /// What `cancel` does.
    fn cancel(&self) -> Action {
        Action::Back
    }

    /// What `hint` does.
    fn hint(&self) -> Action {
        TableAction::Hint.into()
    }

    /// The room that `replay`, `review` and `retry` are about.
    fn room(&self) -> Option<RoomCode> {
        None
    }

    /// The tournament that `enter`, `withdraw` and the organiser's commands are about.
    fn tournament(&self) -> Option<protocol::wire::TournamentCode> {
        None
    }

    /// How many moves `retry` keeps.
    fn retry_ply(&self) -> usize {
        0
    }
}
