//! A tournament: how far it has got, above its standings and its games.

use crate::pages::{Page, Tournament};
use crate::screen::canvas::{Canvas, FAINT, Item, READY, STRONG};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

pub fn draw(canvas: &mut Canvas<'_, '_>, tournament: &Tournament, area: Rect) {
    let session = canvas.session;
    let mut inside = canvas.card(&tournament.heading(session), area);
    let styles = [STRONG, FAINT].into_iter().chain(std::iter::repeat(READY));
    for (line, style) in tournament.summary(session).into_iter().zip(styles) {
        canvas.write(Line::styled(line, style), &mut inside);
    }
    canvas.write(Line::raw(" "), &mut inside);
    let items = tournament.rows(session).into_iter().map(|row| Item {
        text: Span::styled(row.text, if row.is_strong { STRONG } else { Style::new() }).into(),
        action: row.action,
    });
    canvas.list(items.collect(), inside);
}
