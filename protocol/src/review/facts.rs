//! Why a move was a mistake, as far as the rules alone can tell.

use crate::game::Game;
use crate::replicado::{Colour, Ending, Move, Replicado};
use crate::{phrase, words::Phrase};
use serde::{Deserialize, Serialize};

/// Something true of a mistake. The engine only chose the moves that it is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "fact", rename_all = "snake_case")]
pub enum Fact {
    /// The better move wins at once.
    MissedWin,
    /// The better move pushes a piece off, and the one played does not.
    MissedRemoval(Victim),
    /// The move played loses at once.
    Loses,
    /// The opponent's answer wins at once.
    AllowsWin,
    /// After the answer, the opponent can win against every move.
    AllowsForcedWin,
    /// The answer pushes a piece off.
    AllowsRemoval(Victim),
    /// After the answer, the opponent can push a piece off against every move.
    AllowsForcedRemoval,
    /// The answer sets up a move that pushes a piece off.
    AllowsThreat(Victim),
    /// The pieces that leave the boards with the move played and its refutation.
    LosesPieces { lost: u32, taken: u32 },
    /// In Por turnos, the columns held at the end of the refutation.
    LosesColumns { own: usize, other: usize },
    /// After the better move, no piece can be pushed off.
    BetterIsSafe,
    /// The better move sets up one that pushes a piece off, and the one played does not.
    MissedThreat(Victim),
    /// Sent by a later version.
    #[serde(other)]
    #[cfg_attr(test, schemars(skip))]
    Unknown,
}

/// Where a piece stands that is pushed off.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Victim {
    pub board: u8,
    pub square: String,
}

fn victim(game: &Replicado, mv: Move) -> Option<Victim> {
    let push = game.position().check(mv).ok()?.push.filter(|push| push.to.is_none())?;
    Some(Victim { board: mv.board.other() as u8 + 1, square: push.from.to_string() })
}

/// A piece that the player on turn can push off.
fn any_victim(game: &Replicado) -> Option<Victim> {
    game.legal_moves().into_iter().find_map(|mv| victim(game, mv))
}

/// A piece that the player who has just moved could push off if it were their turn again.
fn threat(game: &Replicado) -> Option<Victim> {
    let position = game.position();
    let again = Replicado::from_position(position.with_turn(!position.turn()), None);
    any_victim(&again).filter(|_| game.verdict().is_none() && game.plies_left() > 1)
}

fn is_won_by(game: &Replicado, colour: Colour) -> bool {
    game.verdict().is_some_and(|(winner, _)| winner == Some(colour))
}

/// Whether `holds` after each of the moves of a game that is not over.
fn after_every_move(game: &Replicado, holds: impl Fn(&Replicado) -> bool) -> bool {
    game.verdict().is_none() && game.legal_moves().into_iter().all(|mv| holds(&game.after(mv)))
}

/// The worst that `answer` does to the player who left `game` as it is.
fn harm(game: &Replicado, answer: Move) -> Option<Fact> {
    let (rival, next) = (game.position().turn(), game.after(answer));
    let can_win = |game: &Replicado| {
        is_won_by(game, rival) || game.legal_moves().into_iter().any(|mv| is_won_by(&game.after(mv), rival))
    };
    if is_won_by(&next, rival) {
        Some(Fact::AllowsWin)
    } else if after_every_move(&next, can_win) {
        Some(Fact::AllowsForcedWin)
    } else if let Some(victim) = victim(game, answer) {
        Some(Fact::AllowsRemoval(victim))
    } else if after_every_move(&next, |game| any_victim(game).is_some()) {
        Some(Fact::AllowsForcedRemoval)
    } else {
        threat(&next).map(Fact::AllowsThreat)
    }
}

/// What the player on turn in `game` is behind by at `end`.
fn cost(game: &Replicado, end: &Replicado) -> Option<Fact> {
    let mover = game.position().turn();
    let [lost, taken] =
        [mover, !mover].map(|colour| game.position().count(colour) - end.position().count(colour));
    let [own, other] = [mover, !mover].map(|colour| end.position().columns_held()[colour.seat()]);
    if game.ending() == Ending::Turns && end.plies_left() == 0 {
        (own <= other).then_some(Fact::LosesColumns { own, other })
    } else {
        (lost > taken).then_some(Fact::LosesPieces { lost, taken })
    }
}

impl Fact {
    /// What the rules can tell of `played` in `game`. All the moves must be legal.
    pub fn find(game: &Replicado, played: Move, better: Move, refutation: &[Move]) -> Vec<Self> {
        let (mover, after, instead) = (game.position().turn(), game.after(played), game.after(better));
        let missed = if is_won_by(&instead, mover) {
            Some(Self::MissedWin)
        } else {
            victim(game, better).filter(|_| victim(game, played).is_none()).map(Self::MissedRemoval)
        };
        let harm = match refutation.first() {
            Some(&answer) => harm(&after, answer),
            None => is_won_by(&after, !mover).then_some(Self::Loses),
        };
        let cost = cost(game, &refutation.iter().fold(after, |game, &mv| game.after(mv)));
        let cost = cost.filter(|cost| match (&harm, cost) {
            // These would say the same twice.
            (Some(Self::AllowsRemoval(_)), Self::LosesPieces { lost: 1, .. }) => false,
            (Some(Self::AllowsWin | Self::AllowsForcedWin), Self::LosesPieces { .. }) => false,
            _ => true,
        });
        let merit = if missed.is_some() {
            None
        } else if any_victim(&after).is_some() && any_victim(&instead).is_none() {
            Some(Self::BetterIsSafe)
        } else {
            threat(&instead).filter(|_| threat(&after).is_none()).map(Self::MissedThreat)
        };
        [missed, harm, cost, merit].into_iter().flatten().collect()
    }

    /// This fact in words, for a mistake by `mover`.
    pub fn tell(&self, mover: Colour) -> Option<Phrase> {
        let (colour, rival) = (mover.letter(), (!mover).letter());
        Some(match self {
            Self::MissedWin => phrase!(fact_missed_win),
            Self::MissedRemoval(Victim { board, square }) => {
                phrase!(fact_missed_removal, board = board, square = square)
            }
            Self::Loses => phrase!(fact_loses),
            Self::AllowsWin => phrase!(fact_allows_win, rival = rival),
            Self::AllowsForcedWin => phrase!(fact_allows_forced_win, colour = colour, rival = rival),
            Self::AllowsRemoval(Victim { board, square }) => {
                phrase!(fact_allows_removal, rival = rival, board = board, square = square)
            }
            Self::AllowsForcedRemoval => phrase!(fact_allows_forced_removal, colour = colour, rival = rival),
            Self::AllowsThreat(Victim { board, square }) => {
                phrase!(fact_allows_threat, rival = rival, board = board, square = square)
            }
            Self::LosesPieces { lost, taken } => {
                phrase!(fact_loses_pieces, colour = colour, lost = lost, taken = taken)
            }
            Self::LosesColumns { own, other } => {
                phrase!(fact_loses_columns, colour = colour, rival = rival, own = own, other = other)
            }
            Self::BetterIsSafe => phrase!(fact_better_is_safe),
            Self::MissedThreat(Victim { board, square }) => {
                phrase!(fact_missed_threat, board = board, square = square)
            }
            Self::Unknown => return None,
        })
    }
}
