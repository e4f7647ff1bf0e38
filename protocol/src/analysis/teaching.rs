//! What a board says and points at: the review's turning points, and the engine's best moves.

use super::{Analysis, Source, Step};
use crate::game::{Game, Seat, Status};
use crate::replicado::Move;
use crate::review::{Candidate, Review, TurningPoint};
use crate::{phrase, table::move_number, words::Phrase};

/// A move that is drawn on the boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub meaning: Meaning,
    pub mv: Move,
    /// For the player on turn, if the move is made.
    pub chances: Option<u8>,
    /// Where it leads, if the review has put it on the board.
    pub step: Option<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Meaning {
    Played,
    Better,
    /// The next move of a refutation.
    Follows,
    Engine,
}

impl Arrow {
    pub fn label(&self) -> Phrase {
        phrase!(arrow_label, meaning = self.meaning, notation = self.mv)
    }
}

impl From<Candidate> for Arrow {
    fn from(Candidate { mv, chances }: Candidate) -> Self {
        Self { meaning: Meaning::Engine, mv, chances: Some(chances), step: None }
    }
}

impl Analysis {
    /// Adds two branches for each turning point, its refutation and the better move, and shows the first
    /// mistake of `viewer`, or else of anyone. Fails if the review is not of this game.
    pub fn add_review(&mut self, review: Review, viewer: Option<Seat>) -> Result<(), Phrase> {
        for point in &review.turning_points {
            if point.ply >= self.played {
                return Err(phrase!(unexpected_reply));
            }
            let mut line = [&point.played].into_iter().chain(&point.refutation);
            line.try_fold(point.ply, |from, &mv| self.add(from, mv, Source::Refutation))?;
            self.add(point.ply, point.better, Source::Better)?;
        }
        let own = review.turning_points.iter().find(|point| Some(point.seat) == viewer);
        self.at = own.or(review.turning_points.first()).map_or(self.played, |point| point.ply);
        self.review = Some(review);
        Ok(())
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn turning_points(&self) -> &[TurningPoint] {
        self.review.as_ref().map_or(&[], |review| &review.turning_points)
    }

    /// The mistake that is about to be made in the position on show.
    pub fn turning_point(&self) -> Option<&TurningPoint> {
        self.turning_points().iter().find(|point| point.ply == self.at)
    }

    /// Whether `step` is a move of the game that the review calls a mistake.
    pub fn is_mistake(&self, step: Step) -> bool {
        self.turning_points().iter().any(|point| point.ply + 1 == step)
    }

    /// The position on show if it is the game's, or else the one where its branch left the game.
    pub fn place_in_game(&self) -> Step {
        self.back_from(self.at).find(|&step| step <= self.played).unwrap_or_default()
    }

    /// The nearest turning point after the position on show, or before it. From a branch, the one it left counts as before.
    pub fn next_turning_point(&self, is_forward: bool) -> Option<Step> {
        let (place, mut steps) = (self.place_in_game(), self.turning_points().iter().map(|point| point.ply));
        if is_forward {
            steps.find(|&step| step > place)
        } else {
            steps.rfind(|&step| step <= place && step != self.at)
        }
    }

    /// What the review draws on the position on show.
    pub fn arrows(&self) -> Vec<Arrow> {
        let point = self.turning_point();
        let arrow = |&step: &Step| {
            let (meaning, chances) = match (self.nodes[step].source, point) {
                (Source::Refutation, Some(point)) => (Meaning::Played, Some(point.after)),
                (Source::Better, Some(point)) => (Meaning::Better, Some(point.before)),
                (Source::Refutation, None) => (Meaning::Follows, None),
                _ => return None,
            };
            Some(Arrow { meaning, mv: self.nodes[step].origin?.1, chances, step: Some(step) })
        };
        self.here().next.iter().filter_map(arrow).collect()
    }

    /// Makes the move that `arrow` draws.
    pub fn follow(&mut self, arrow: Arrow) -> Result<(), Phrase> {
        match arrow.step {
            Some(step) => self.go(step),
            None => self.play(arrow.mv)?,
        }
        Ok(())
    }

    /// The move that is to be made, by the number that it has in every list.
    pub fn heading(&self) -> Phrase {
        let (game, number) = (self.game(), self.here().number);
        if self.outcome().is_some() {
            return phrase!(analysis_ended, number = number);
        }
        phrase!(analysis_heading, number = move_number(number), colour = game.position().turn().letter())
    }

    fn outcome(&self) -> Option<Phrase> {
        match self.game().status() {
            Status::Over(outcome) => Some(outcome.narrate(&self.names)),
            Status::ToMove(_) => {
                Some(self.result.as_ref().filter(|_| self.at == self.played)?.narrate(&self.names))
            }
        }
    }

    /// Whose mistake `point` is, and what it cost.
    pub fn verdict(&self, point: &TurningPoint) -> Phrase {
        let (TurningPoint { played, better, before, after, .. }, number) = (point, move_number(point.ply));
        let player = &self.names[self.nodes[point.ply].game.position().turn().seat()];
        phrase!(
            turning_point,
            number = number,
            player = player,
            played = played,
            better = better,
            before = before,
            after = after
        )
    }

    /// What is wrong with the move played at `point`. It has at least one sentence.
    pub fn reasons(&self, point: &TurningPoint) -> Vec<Phrase> {
        let mover = self.nodes[point.ply].game.position().turn();
        let told: Vec<_> = point.facts.iter().filter_map(|fact| fact.tell(mover)).collect();
        if told.is_empty() { vec![phrase!(fact_none, colour = mover.letter())] } else { told }
    }

    /// What there is to say of the position on show: its turning point, or else the move that led to it.
    pub fn story(&self) -> Vec<Phrase> {
        if let Some(point) = self.turning_point() {
            let moves: Vec<_> = point.refutation.iter().map(Move::to_string).collect();
            let follows = (!moves.is_empty()).then(|| phrase!(refutation_is, moves = moves.join(" → ")));
            return self.reasons(point).into_iter().chain(follows).collect();
        }
        let number = move_number(self.place_in_game());
        let setting = match self.here().source {
            Source::Refutation => Some(phrase!(in_refutation, number = number)),
            Source::Better => Some(phrase!(in_better_line, number = number)),
            Source::Game | Source::Player => None,
        };
        let moved = self
            .here()
            .origin
            .map_or_default(|(from, mv)| self.nodes[from].game.narrate(mv, None, &self.names));
        let flawless =
            self.review.as_ref().filter(|review| review.turning_points.is_empty() && self.is_in_game());
        setting
            .into_iter()
            .chain(moved)
            .chain(self.outcome())
            .chain(flawless.map(|_| phrase!(no_turning_points)))
            .collect()
    }
}
