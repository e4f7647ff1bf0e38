//! A player's progress as a sheet: their record against the computer, and their ratings as graphs.

use super::{Sheet, listing::aligned};
use crate::session::{Session, requests};
use protocol::phrase;
use protocol::wire::{Graph, LevelScore, Progress, RatingPoint};
use protocol::words::{Language, Word};

const GRAPH_ROWS: usize = 3;
const GRAPH_COLUMNS: usize = 40;
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The latest ratings as bars, between the highest and the lowest.
fn graph(points: &[RatingPoint], if_none: Word, language: Language) -> Vec<String> {
    let Some(graph) = Graph::of(&points[points.len().saturating_sub(GRAPH_COLUMNS)..]) else {
        return vec![language.word(if_none)];
    };
    let eighths = |height: f64| 1 + (height * (8 * GRAPH_ROWS - 1) as f64).round() as usize;
    let row = |row: usize| {
        let bars: String =
            graph.heights().map(|height| BARS[eighths(height).saturating_sub(8 * row).min(8)]).collect();
        let label =
            [(0, graph.lowest), (GRAPH_ROWS - 1, graph.highest)].into_iter().find(|(at, _)| *at == row);
        format!("{:>4} {bars}", label.map_or_default(|(_, rating)| rating.to_string())).trim_end().to_owned()
    };
    (0..GRAPH_ROWS).rev().map(row).chain([language.say(&graph.describe())]).collect()
}

fn text(progress: &Progress, language: Language) -> String {
    let headings = [Word::progress_won, Word::progress_drawn, Word::progress_lost];
    let cells = |score: &LevelScore| {
        let counts = [score.wins, score.draws, score.losses()].map(|count| count.to_string());
        [language.say(&score.name())].into_iter().chain(counts).collect()
    };
    let mut levels =
        vec![[String::new()].into_iter().chain(headings.map(|heading| language.word(heading))).collect()];
    levels.extend(progress.levels.iter().map(cells));
    let parts = [
        [
            [vec![language.word(Word::progress_levels)], aligned(&levels)].concat(),
            progress.advice().map(|advice| language.say(&advice)).to_vec(),
        ],
        [
            vec![language.say(&progress.solver.describe())],
            graph(&progress.puzzle_ratings, Word::progress_no_puzzles, language),
        ],
        [
            vec![language.word(Word::progress_rating)],
            graph(&progress.ratings, Word::progress_no_rating, language),
        ],
    ];
    let mistakes = progress.solver.mistakes_left().map(|left| language.say(&left));
    parts.map(|part| part.concat().join("\n")).into_iter().chain(mistakes).collect::<Vec<_>>().join("\n\n")
}

pub fn show(session: &mut Session, alias: String) {
    session.call(requests::progress(alias), |session, progress| {
        let title = session.say(&phrase!(progress_of, player = progress.alias));
        Sheet::Text { title, body: text(&progress, session.settings.language) }.open(session);
    });
}
