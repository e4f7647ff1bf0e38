//! Finding the way among a board's lines.

use super::{Analysis, Step};
use crate::replicado::Move;
use std::iter::successors;

/// Moves that follow each other, as they are listed.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    /// How many branches deep they lie.
    pub depth: usize,
    pub moves: Vec<(Step, Move)>,
}

impl Analysis {
    pub(super) fn before(&self, step: Step) -> Option<Step> {
        self.nodes[step].origin.map(|(from, _)| from)
    }

    /// `step`, and those that lead to it, the latest first.
    pub(super) fn back_from(&self, step: Step) -> impl Iterator<Item = Step> {
        successors(Some(step), |&step| self.before(step))
    }

    /// The steps from the start, through the one on show, to the end of its line.
    pub fn line(&self) -> Vec<Step> {
        let ahead = successors(Some(self.at), |&step| self.nodes[step].next.first().copied());
        let mut line: Vec<_> = self.back_from(ahead.last().unwrap_or(self.at)).collect();
        line.reverse();
        line
    }

    /// The step after the move with this number in the line on show, or else the end of that line.
    pub fn numbered(&self, number: usize) -> Step {
        let line = self.line();
        line[number.min(line.len() - 1)]
    }

    /// The step so many moves ahead in the line on show, or as far as it goes.
    pub fn ahead(&self, moves: isize) -> Step {
        self.numbered(self.here().number.saturating_add_signed(moves))
    }

    /// The moves on the board that are made from the position on show.
    pub fn next_moves(&self) -> impl Iterator<Item = Move> {
        self.here().next.iter().filter_map(|&step| Some(self.nodes[step].origin?.1))
    }

    /// The first move of another line from the nearest fork: the one `turn` places on, going round.
    pub fn other_branch(&self, turn: isize) -> Option<Step> {
        let mut steps = self.back_from(self.at).chain(self.here().next.first().copied());
        steps.find_map(|step| {
            let fork = &self.nodes[self.before(step)?].next;
            let place = fork.iter().position(|&other| other == step).filter(|_| fork.len() > 1)?;
            Some(fork[(place as isize + turn).rem_euclid(fork.len() as isize) as usize])
        })
    }

    /// Every move, with each branch listed after the move that it replaces.
    pub fn outline(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        // Where each line that is still to be listed goes on, the next one last.
        let mut pending: Vec<_> = self.nodes[0].next.first().map(|&first| (first, 0)).into_iter().collect();
        while let Some((first, depth)) = pending.pop() {
            let (mut moves, mut next) = (Vec::new(), Some(first));
            while let Some((step, (from, mv))) = next.and_then(|step| Some((step, self.nodes[step].origin?)))
            {
                moves.push((step, mv));
                next = self.nodes[step].next.first().copied();
                if let [main, branches @ ..] = &self.nodes[from].next[..]
                    && *main == step
                    && !branches.is_empty()
                {
                    pending.extend(next.take().map(|next| (next, depth)));
                    pending.extend(branches.iter().rev().map(|&branch| (branch, depth + 1)));
                }
            }
            runs.push(Run { depth, moves });
        }
        runs
    }
}
