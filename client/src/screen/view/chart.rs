//! The chart of a review.

use crate::pages::BoardAction;
use crate::screen::canvas::{ACCENT, Canvas, FAINT, RECENT, SEAT_COLOURS, Target, take_bottom};
use protocol::review::Review;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Sparkline, SparklineBar};

/// Seat 0's chances as bars, over an axis that marks the turning points and `ply`.
pub fn draw(canvas: &mut Canvas<'_, '_>, review: &Review, ply: usize, area: Rect) {
    let (positions, columns) = (review.chances.len().max(1), usize::from(area.width));
    let plies_at = |column: usize| {
        column * positions / columns
            ..((column + 1) * positions / columns).max(column * positions / columns + 1)
    };
    let bar = |column| {
        let chance = review.chances.get(plies_at(column).start).copied().unwrap_or_default();
        SparklineBar::from(u64::from(chance)).style(Style::new().fg(SEAT_COLOURS[usize::from(chance < 50)]))
    };
    let mut bars = area;
    let axis = take_bottom(&mut bars, 1);
    canvas.put(Sparkline::default().data((0..columns).map(bar)).max(100), bars);
    // A move that is several columns wide is marked on the first.
    let sign = |column: usize| match plies_at(column) {
        plies if column > 0 && plies == plies_at(column - 1) => Span::styled("─", FAINT),
        plies if plies.contains(&ply) => Span::styled("▲", ACCENT.bold()),
        plies if review.turning_points.iter().any(|point| plies.contains(&point.ply)) => {
            Span::styled("!", RECENT)
        }
        _ => Span::styled("─", FAINT),
    };
    canvas.put((0..columns).map(sign).collect::<Line<'_>>(), axis);
    for (column, strip) in area.columns().enumerate() {
        canvas.clickable(strip, Target::Act(BoardAction::Go(plies_at(column).start).into()));
    }
}
