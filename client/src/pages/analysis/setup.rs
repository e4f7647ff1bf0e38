//! Setting pieces up for the analysis board.

use super::opening::open_position;
use crate::action::{Action, Command};
use crate::pages::{Front, Key, Page, Place, Scene};
use crate::session::{Output, Session};
use protocol::game::{AnyGame, Game, Options};
use protocol::replicado::{Board, Colour, Position, ROWS, Replicado, Square, read_place};
use protocol::{analysis::plies_left, phrase, text::is_one_of, words::Phrase};

#[derive(Clone, Debug, PartialEq)]
pub enum SetupAction {
    /// From the position on screen, if there is one.
    Begin,
    Change(Position),
    Done,
}

pub struct Setup {
    pub draft: Position,
    plies_left: Option<u16>,
}

fn change(position: Position) -> Action {
    Action::Setup(SetupAction::Change(position))
}

impl Setup {
    fn game(&self) -> Replicado {
        Replicado::from_position(self.draft, self.plies_left)
    }

    /// What can be done besides changing a square: what to type, what it does, and the action.
    pub fn shortcuts(&self) -> Vec<(String, Phrase, Action)> {
        let turns = Colour::BOTH.map(|colour| {
            (
                colour.letter().to_string(),
                phrase!(setup_turn, colour = colour.letter()),
                self.draft.with_turn(colour),
            )
        });
        let starts = ROWS
            .range
            .map(|rows| (rows.to_string(), phrase!(setup_start, rows = rows), Position::start(rows as u8)));
        let all = turns
            .into_iter()
            .chain([("0".to_owned(), phrase!(setup_clear), self.draft.emptied())])
            .chain(starts);
        all.map(|(key, label, position)| (key, label, change(position))).collect()
    }
}

impl Front for Setup {
    fn keys(&self) -> Vec<(Key, Phrase)> {
        vec![(Key::Enter, phrase!(key_done)), (Key::Escape, phrase!(key_close))]
    }

    fn offers(&self, _: &Session) -> Vec<Command> {
        vec![Command::Analyse, Command::Help, Command::Menu]
    }
}

impl Page for Setup {
    fn heading(&self, session: &Session) -> String {
        session.say(&phrase!(setup_heading, colour = self.draft.turn().letter()))
    }

    fn read(&self, line: &str, _: &Session) -> Result<Action, Phrase> {
        if line.is_empty() {
            return Ok(Action::Setup(SetupAction::Done));
        } else if line.contains('/') {
            return Position::read_draft(line).map(change);
        } else if let Some((.., action)) =
            self.shortcuts().into_iter().find(|(key, ..)| is_one_of(line, &[key]))
        {
            return Ok(action);
        }
        let place = read_place(line).filter(|(_, square, _)| square.row() < self.draft.rows());
        let (board, square, rest) = place.ok_or_else(|| phrase!(setup_prompt))?;
        match Colour::BOTH.into_iter().find(|colour| is_one_of(rest, &[&colour.letter().to_string()])) {
            None if !is_one_of(rest, &[".", ""]) => Err(phrase!(setup_prompt)),
            piece => Ok(change(self.draft.with_piece(board, square, piece))),
        }
    }

    fn scene(&self) -> Option<Scene> {
        Some(Scene::new(AnyGame::Replicado(self.game()), None))
    }

    /// Goes round: red, blue, empty.
    fn touch(&self, board: Board, square: Square) -> Option<Action> {
        let piece = match self.draft.piece_at(board, square) {
            None => Some(Colour::Red),
            Some(Colour::Red) => Some(Colour::Blue),
            Some(Colour::Blue) => None,
        };
        Some(change(self.draft.with_piece(board, square, piece)))
    }
}

pub fn act(session: &mut Session, action: SetupAction) {
    match (action, &mut session.place) {
        (SetupAction::Change(draft), Place::Setup(setup)) => {
            setup.draft = draft;
            session.show(Output::Page);
        }
        (SetupAction::Done, Place::Setup(setup)) => {
            let game = setup.game();
            open_position(session, game);
        }
        _ => {
            let game = match session.page().scene().map(|scene| scene.game) {
                Some(AnyGame::Replicado(game)) => game,
                _ => Replicado::new(&Options::new()),
            };
            let plies_left = plies_left(&game).filter(|&plies| plies > 0);
            session.go(Place::Setup(Setup { draft: *game.position(), plies_left }));
        }
    }
}
