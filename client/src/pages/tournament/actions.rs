//! Finding a tournament, playing in it and directing it.

use super::Tournament;
use crate::action::{Action, Command, PlayerAction, VisitorAction};
use crate::pages::Place;
use crate::session::{Session, requests};
use protocol::game::Seat;
use protocol::wire::{Request, TournamentCode, TournamentState};
use protocol::{phrase, player::Bot, words::Phrase};

/// All but entering are about the tournament on screen, or that of the game on screen.
#[derive(Clone, Debug, PartialEq)]
pub enum TournamentAction {
    Enter(Option<TournamentCode>),
    Withdraw,
    Start,
    Hold(bool),
    End,
    Remove(Option<String>),
    Readmit(Option<String>),
    /// A game's number, and the seat that wins it.
    Result(Option<(usize, Option<Seat>)>),
}

impl From<TournamentAction> for Action {
    fn from(action: TournamentAction) -> Self {
        PlayerAction::Tournament(action).into()
    }
}

/// `3 1-0`, `3 0-1` or `3 =`.
pub fn read_result(typed: &str) -> Result<(usize, Option<Seat>), Phrase> {
    let (number, score) = typed.split_once(char::is_whitespace).unwrap_or_default();
    let winner = match score.replace(char::is_whitespace, "").replace('–', "-").as_str() {
        "1-0" => Some(0),
        "0-1" => Some(1),
        "=" | "½-½" | "1/2-1/2" | "½" | "1/2" => None,
        _ => return Err(phrase!(unreadable_result)),
    };
    Ok((number.parse().map_err(|_| phrase!(unreadable_result))?, winner))
}

pub fn show(session: &mut Session, state: TournamentState) {
    session.go(Place::Tournament(Box::new(Tournament { state, heard: session.now })));
}

/// The tournament named, or that of the game on screen, or else the list of them.
pub fn open(session: &mut Session, code: Option<TournamentCode>) {
    match code.or_else(|| session.table()?.state.tournament) {
        Some(code) => session.call(
            requests::tournament(Request::Tournament { tournament: code.to_string(), offset: None }),
            show,
        ),
        None => offer(session),
    }
}

fn offer(session: &mut Session) {
    session.call(requests::tournaments(), |session, tournaments| {
        let listed = tournaments.iter().map(|info| {
            let label = format!("{} · {}", info.name, session.say(&info.progress()));
            (label, VisitorAction::Tournament(Some(info.tournament)).into())
        });
        let organise = (session.say(&phrase!(organise_tournament)), PlayerAction::Organise.into());
        let offers: Vec<(String, Action)> = listed.chain([organise]).collect();
        session.offer(phrase!(ask_tournament), offers);
    });
}

pub fn act(session: &mut Session, action: TournamentAction) {
    let tournament = match (&action, session.page().tournament()) {
        (TournamentAction::Enter(Some(code)), _) => code.to_string(),
        (_, Some(code)) => code.to_string(),
        (TournamentAction::Enter(None), None) => return offer(session),
        (_, None) => return session.complain(&phrase!(needs_a_tournament)),
    };
    let request = match action {
        TournamentAction::Enter(_) => Request::Enter { tournament, alias: None },
        TournamentAction::Withdraw => Request::Withdraw { tournament, alias: None },
        TournamentAction::Start => Request::Start { tournament },
        TournamentAction::Hold(on) => Request::Hold { tournament, on },
        TournamentAction::End => {
            let end = |session: &mut Session| send(session, Request::End { tournament });
            return session.confirm(phrase!(confirm_end_tournament), end);
        }
        TournamentAction::Remove(alias @ Some(_)) => Request::Withdraw { tournament, alias },
        TournamentAction::Remove(None) => return session.ask_argument(Command::Remove, phrase!(ask_player)),
        TournamentAction::Readmit(alias @ Some(_)) => Request::Enter { tournament, alias },
        TournamentAction::Readmit(None) => {
            return session.ask_argument(Command::Readmit, phrase!(ask_player));
        }
        TournamentAction::Result(Some((number, winner))) => {
            Request::Adjudicate { tournament, number, winners: winner.into_iter().collect() }
        }
        TournamentAction::Result(None) => return session.ask_argument(Command::Result, phrase!(ask_result)),
    };
    send(session, request);
}

/// `bots`, on a tournament's page.
pub fn add_level(session: &mut Session, level: Option<Bot>) {
    match level {
        Some(bot) => act(session, TournamentAction::Readmit(Some(bot.to_string()))),
        None => session.ask_argument(Command::Bots, phrase!(ask_level_to_add)),
    }
}

fn send(session: &mut Session, request: Request) {
    session.call(requests::tournament(request), |session, state| {
        // The request may have led to the player's own game, which has opened meanwhile.
        if !super::news::is_playing(session) {
            show(session, state);
        }
    });
}
