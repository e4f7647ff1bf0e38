//! The analysis board and the setting up of pieces, in lines.

use super::Printer;
use crate::pages::{Setup, Workbench};
use protocol::{phrase, review::Review, table::move_number};

/// The widest chart of a review.
const CHART_COLUMNS: usize = 72;

fn chart(review: &Review) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let step = review.chances.len().div_ceil(CHART_COLUMNS).max(1);
    review
        .chances
        .iter()
        .step_by(step)
        .map(|&chance| BARS[usize::from(chance.min(99)) * BARS.len() / 100])
        .collect()
}

impl Printer<'_> {
    pub(super) fn analysis(&mut self, bench: &Workbench) {
        let board = &bench.board;
        self.position(bench);
        self.say(&phrase!(analysis_position, position = board.game().position()));
        if let Some(review) = board.review().filter(|_| board.is_in_game()) {
            self.say(&phrase!(chances_of, player = board.names[0]));
            self.lines.push(chart(review));
            let numbers: Vec<_> =
                board.turning_points().iter().map(|point| move_number(point.ply).to_string()).collect();
            if !numbers.is_empty() {
                self.say(&phrase!(turning_points_at, numbers = numbers.join(", ")));
            }
        }
        let verdict = board.turning_point().map(|point| board.verdict(point));
        verdict.iter().chain(&board.story()).for_each(|told| self.say(told));
        let branches: Vec<_> = board.next_moves().map(|mv| mv.to_string()).collect();
        if branches.len() > 1 && verdict.is_none() {
            self.say(&phrase!(analysis_branches, moves = branches.join(", ")));
        }
        self.lines.extend(bench.legend(self.session).into_iter().map(|(line, _)| line));
        self.say(&phrase!(analysis_prompt));
        self.offers(bench);
    }

    pub(super) fn setup(&mut self, setup: &Setup) {
        self.position(setup);
        self.say(&phrase!(analysis_position, position = setup.draft));
        let shortcuts = setup.shortcuts().into_iter();
        self.lines.extend(shortcuts.map(|(key, label, _)| format!("  {key} = {}", self.session.say(&label))));
        self.say(&phrase!(setup_prompt));
    }
}
