//! What the player asks for. A typed line, a key, a click and an entry of a list all become one of these.

mod command;

pub use command::Command;

use crate::net::Destination;
use crate::pages::analysis::{BoardAction, opening::Subject, setup::SetupAction};
use crate::pages::{LessonAction, TableAction, Topic, TournamentAction};
use protocol::game::{GameKind, Order};
use protocol::{replicado::Replicado, room_code::RoomCode, wire::RankingOrder};

/// An argument that is `None` is taken from the page in front, or else asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A stray Enter.
    Nothing,
    Answer(Answer),
    /// Closes the question, sheet or page in front.
    Back,
    Menu,
    Quit,
    /// Shows the page again.
    Board,
    /// Goes so many pages, moves or lessons forward.
    Turn(isize),
    Hint,
    LookUp(Topic),
    /// To the table on screen.
    Order(Order),
    /// In the replay on screen.
    GoToMove(usize),
    Analyse(Option<Subject>),
    /// On the analysis board.
    Analysis(BoardAction),
    Setup(SetupAction),
    Lesson(LessonAction),
    Puzzle(crate::pages::PuzzleAction),
    Visitor(VisitorAction),
    Player(PlayerAction),
}

/// To the question on screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// By its place in the list, from 0.
    Choice(usize),
    Text(String),
}

/// What needs a server.
#[derive(Clone, Debug, PartialEq)]
pub enum VisitorAction {
    Tutorial {
        lesson: usize,
    },
    Puzzle(protocol::puzzles::Wanted),
    Progress(String),
    Invite,
    Connect(Option<Destination>),
    Register,
    Login(Option<String>),
    LoginWithPassword,
    Password,
    Logout,
    /// What is left out stays as in the ranking on show.
    Ranking {
        game: Option<GameKind>,
        order: RankingOrder,
        programs: Option<bool>,
        offset: usize,
    },
    Profile {
        alias: String,
        offset: usize,
    },
    Rooms,
    Watch(Option<RoomName>),
    Replay(Option<RoomName>),
    Tournament(Option<protocol::wire::TournamentCode>),
    HostPages,
}

/// What needs a player. A visitor registers or logs in on the way.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayerAction {
    Play(Option<GameKind>),
    PlayComputer,
    PlayAtKeyboard,
    /// A game that is not ranked, from this point on.
    PlayFrom(Replicado),
    Challenge(Option<String>),
    Accept(Option<RoomName>),
    Decline(Option<RoomName>),
    Join(Option<RoomName>),
    Rematch,
    Games,
    Who,
    Mute(Option<String>),
    Unmute(Option<String>),
    OwnProfile,
    AddDevice,
    OwnProgress,
    Review(Option<RoomName>),
    /// Turns the engine of the analysis board on or off.
    Engine,
    /// With how many moves to keep.
    Retry(Option<usize>),
    Table(TableAction),
    Organise,
    Tournament(TournamentAction),
}

impl From<VisitorAction> for Action {
    fn from(action: VisitorAction) -> Self {
        Self::Visitor(action)
    }
}

impl From<PlayerAction> for Action {
    fn from(action: PlayerAction) -> Self {
        Self::Player(action)
    }
}

impl From<TableAction> for Action {
    fn from(action: TableAction) -> Self {
        PlayerAction::Table(action).into()
    }
}

/// A room's code, or the alias of someone in it. Six letters can be either.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomName {
    pub text: String,
    pub code: Option<RoomCode>,
}

impl From<&str> for RoomName {
    fn from(typed: &str) -> Self {
        Self { text: typed.to_owned(), code: typed.parse().ok() }
    }
}

impl From<RoomCode> for RoomName {
    fn from(code: RoomCode) -> Self {
        Self { text: code.to_string(), code: Some(code) }
    }
}
