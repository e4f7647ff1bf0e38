//! The moves added to a board, as text for a link: `1A1SE2A3.1E1N1E1.1-1E2N1E2`.
//!
//! Each move follows the one before it, unless it starts with the step that it is made from.

use super::{Analysis, Step};
use crate::{phrase, text::excerpt, words::Phrase};

impl Analysis {
    pub fn added_moves(&self) -> String {
        let (mut moves, mut last) = (Vec::new(), 0);
        for (step, (from, mv)) in self.added().filter_map(|(step, node)| Some((step, node.origin?))) {
            let mv = mv.to_string().replace(' ', "");
            moves.push(if from == last { mv } else { format!("{from}-{mv}") });
            last = step;
        }
        moves.join(".")
    }

    /// Makes the moves that [`Analysis::added_moves`] gave, and shows the last. Fails on one that is not legal.
    pub fn add_moves(&mut self, text: &str) -> Result<(), Phrase> {
        let mut last = 0;
        for entry in text.split('.').filter(|entry| !entry.is_empty()) {
            let (from, mv) =
                entry.split_once('-').map_or((Some(last), entry), |(from, mv)| (from.parse().ok(), mv));
            let from = from.filter(|&from: &Step| from < self.nodes.len());
            self.go(from.ok_or_else(|| phrase!(analysis_bad_link, text = excerpt(entry)))?);
            self.play(mv.parse()?)?;
            last = self.at;
        }
        Ok(())
    }
}
