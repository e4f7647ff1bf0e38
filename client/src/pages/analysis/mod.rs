//! The analysis board, which also shows a game's review.

pub mod engine;
pub mod opening;
pub mod setup;

use super::{Front, Key, Page, Place, Scene};
use crate::action::{Action, Command, PlayerAction};
use crate::session::{Output, Session};
use protocol::analysis::{Analysis, Arrow, Step};
use protocol::game::{self, AnyGame, AnyMove};
use protocol::replicado::{Move, Replicado};
use protocol::{phrase, review::Candidate, room_code::RoomCode, text::excerpt, words::Phrase};
use std::collections::HashMap;

#[derive(Clone, Debug, PartialEq)]
pub enum BoardAction {
    Play(Move),
    Follow(Arrow),
    Go(Step),
    /// So many places on, at the nearest fork.
    Branch(isize),
}

impl From<BoardAction> for Action {
    fn from(action: BoardAction) -> Self {
        Self::Analysis(action)
    }
}

pub struct Workbench {
    pub board: Analysis,
    /// The room whose game is on the board.
    room: Option<RoomCode>,
    /// While the review is being made: the positions done, and all of them.
    pub progress: Option<(usize, usize)>,
    shows_engine: bool,
    /// Whether the engine has been asked, and has not answered yet.
    pub is_thinking: bool,
    best: HashMap<Replicado, Vec<Candidate>>,
}

impl Workbench {
    fn new(board: Analysis, room: Option<RoomCode>, shows_engine: bool) -> Self {
        Self { board, room, progress: None, shows_engine, is_thinking: false, best: HashMap::new() }
    }

    /// The moves drawn on the boards, each with the letter that makes it.
    pub fn arrows(&self) -> Vec<(char, Arrow)> {
        let best = self.best.get(&self.board.game()).filter(|_| self.shows_engine).into_iter().flatten();
        ('a'..='z').zip(self.board.arrows().into_iter().chain(best.map(|&best| best.into()))).collect()
    }

    /// A line for each of [`Workbench::arrows`], under a heading if they are all the engine's.
    pub fn legend(&self, session: &Session) -> Vec<(String, Option<Arrow>)> {
        let (arrows, colour) = (self.arrows(), self.board.game().position().turn().letter());
        let is_engines = arrows.first().is_some_and(|(_, arrow)| arrow.step.is_none());
        let heading = is_engines.then(|| (session.say(&phrase!(analysis_best, colour = colour)), None));
        let line = |(letter, arrow): (char, Arrow)| {
            let chances = arrow.chances.map_or_default(|chances| format!("{chances:>3}%"));
            (
                format!("{letter}) {:<22}{chances}", session.say(&arrow.label())).trim_end().to_owned(),
                Some(arrow),
            )
        };
        heading.into_iter().chain(arrows.into_iter().map(line)).collect()
    }
}

impl Front for Workbench {
    fn keys(&self) -> Vec<(Key, Phrase)> {
        let stops = if self.board.turning_points().is_empty() {
            phrase!(key_branches)
        } else {
            phrase!(key_turning_points)
        };
        vec![(Key::LeftRight, phrase!(key_step)), (Key::UpDown, stops), (Key::Escape, phrase!(key_close))]
    }

    fn offers(&self, _: &Session) -> Vec<Command> {
        let may_review = self.room.is_some() && self.board.review().is_none() && self.progress.is_none();
        let offers = [
            (Command::Next, true),
            (Command::Previous, true),
            (Command::Branch, self.board.other_branch(1).is_some()),
            (Command::Engine, true),
            (Command::Review, may_review),
            (Command::Retry, self.room.is_some()),
            (Command::Setup, self.room.is_none()),
            (Command::Play, true),
            (Command::Help, true),
            (Command::Menu, true),
        ];
        offers.into_iter().filter_map(|(command, is_offered)| is_offered.then_some(command)).collect()
    }

    /// Sideways goes by moves; up and down by turning points, or else by branches.
    fn arrow(&self, (down, right): super::Arrow) -> Option<Action> {
        Some(match down {
            0 => Action::Turn(right as isize),
            _ if self.board.turning_points().is_empty() => BoardAction::Branch(down as isize).into(),
            _ => BoardAction::Go(self.board.next_turning_point(down > 0).unwrap_or(self.board.at())).into(),
        })
    }

    fn turn(&self, step: isize) -> Option<Action> {
        Some(BoardAction::Go(self.board.ahead(step)).into())
    }
}

impl Page for Workbench {
    fn heading(&self, session: &Session) -> String {
        let title =
            if self.board.review().is_some() { phrase!(review_title) } else { phrase!(analysis_title) };
        format!("{} · {}", session.say(&title), session.say(&self.board.heading()))
    }

    fn read(&self, line: &str, _: &Session) -> Result<Action, Phrase> {
        if line.is_empty() {
            Ok(Action::Turn(1))
        } else if let Ok(number) = line.parse() {
            Ok(BoardAction::Go(self.board.numbered(number)).into())
        } else if let Ok(typed) = line.to_lowercase().parse::<char>() {
            let arrow = self.arrows().into_iter().find(|(letter, _)| *letter == typed);
            arrow
                .map(|(_, arrow)| BoardAction::Follow(arrow).into())
                .ok_or_else(|| phrase!(analysis_no_letter, letter = excerpt(line)))
        } else if line.contains('/') {
            Command::Analyse.action(line)
        } else {
            line.parse().map(|mv| self.pick(mv))
        }
    }

    fn scene(&self) -> Option<Scene> {
        let (board, game) = (&self.board, self.board.game());
        // At a turning point, the move before would be mistaken for the one that is meant.
        let last = board.here().origin.filter(|_| board.turning_point().is_none()).map(|(from, mv)| {
            (
                AnyGame::Replicado(board.node(from).game),
                game::Step { mv: AnyMove::Replicado(mv), drawn: None },
            )
        });
        Some(Scene {
            names: board.names.clone(),
            awaits_move: game.verdict().is_none(),
            arrows: self.arrows(),
            ..Scene::new(AnyGame::Replicado(game), last)
        })
    }

    fn pick(&self, mv: Move) -> Action {
        BoardAction::Play(mv).into()
    }

    fn hint(&self) -> Action {
        if self.shows_engine { Action::Board } else { PlayerAction::Engine.into() }
    }

    fn room(&self) -> Option<RoomCode> {
        self.room
    }

    fn retry_ply(&self) -> usize {
        self.board.place_in_game()
    }
}

/// The analysis board, if it is on screen.
fn showing(session: &mut Session) -> Option<&mut Workbench> {
    if let Place::Analysis(bench) = &mut session.place { Some(bench) } else { None }
}

pub fn act(session: &mut Session, action: BoardAction) {
    let Some(Workbench { board, .. }) = showing(session) else {
        return session.complain(&phrase!(analysis_needed));
    };
    let done = match action {
        BoardAction::Play(mv) => board.play(mv),
        BoardAction::Follow(arrow) => board.follow(arrow),
        BoardAction::Go(step) => {
            board.go(step);
            Ok(())
        }
        BoardAction::Branch(turn) => {
            board.other_branch(turn).map(|step| board.go(step)).ok_or_else(|| phrase!(analysis_no_branch))
        }
    };
    match done {
        Ok(()) => session.show(Output::Page),
        Err(why) => return session.complain(&why),
    }
    engine::consult(session);
}
