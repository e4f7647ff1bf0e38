//! The part of a profile that shows how the player has been getting on.

use super::visitor::Visitor;
use askama::Template;
use protocol::phrase;
use protocol::wire::{self, Graph};
use protocol::words::Word;

#[derive(Template)]
#[template(path = "progress.html")]
pub struct Progress<'a> {
    pub v: &'a Visitor,
    pub progress: wire::Progress,
}

/// The corners of a graph's line in a box of 100 by 100. A lone rating is a level line.
fn corners(graph: &Graph<'_>) -> String {
    let mut heights: Vec<_> = graph.heights().collect();
    heights.resize(heights.len().max(2), heights[0]);
    let step = 100.0 / (heights.len() - 1) as f64;
    let corner =
        |(index, height): (usize, &f64)| format!("{:.1},{:.1} ", index as f64 * step, 95.0 - 90.0 * height);
    heights.iter().enumerate().map(corner).collect()
}
