//! What stands in front of a page: a sheet, or a question.

use super::bars;
use crate::pages::sheet::listing::{Listing, qr_code};
use crate::pages::{Front, Sheet};
use crate::screen::canvas::{
    ACCENT, Canvas, FAINT, Item, STRONG, card, height_of, take_bottom, take_top, wrapped,
};
use crate::session::Dialog;
use protocol::phrase;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Clear;

const DIALOG_WIDTH: u16 = 64;

pub fn sheet(canvas: &mut Canvas<'_, '_>, sheet: &Sheet, area: Rect) {
    let Listing { title, rows } = Listing::of(sheet, canvas.session.settings.language);
    let items = rows.into_iter().map(|row| Item {
        text: Span::styled(row.text, if row.is_strong { STRONG } else { Style::new() }).into(),
        action: row.action,
    });
    let items: Vec<_> = items.collect();
    if let Some(link) = sheet.link() {
        let mut lines: Vec<_> = items.into_iter().map(|item| item.text).collect();
        if let (Sheet::Invitation(..), Some(opening)) = (sheet, lines.first_mut()) {
            *opening = canvas.session.say(&phrase!(invitation_above)).into();
        }
        return invitation(canvas, lines, qr_code(&link), area);
    }
    if sheet.has_link() {
        return canvas.scrolling(items.into_iter().map(|item| item.text).collect(), area, false);
    }
    let inside = canvas.card(&title, area);
    if items.iter().any(|item| item.action.is_some()) {
        canvas.list(items, inside);
    } else {
        canvas.scrolling(items.into_iter().map(|item| item.text).collect(), inside, false);
    }
}

/// The link has the whole width and no border, so that it can be copied in one piece.
fn invitation(canvas: &mut Canvas<'_, '_>, mut lines: Vec<Line<'_>>, code: Vec<String>, mut area: Rect) {
    let link =
        lines.iter().position(|line| line.to_string().contains("://")).map(|place| lines.remove(place));
    canvas.write_unbroken(link.unwrap_or_default().to_string(), &mut area);

    let code = Text::from_iter(code).style(Style::new().fg(Color::White).bg(Color::Black));
    let beside = area.width.saturating_sub(code.width() as u16 + 2);
    let fits = beside > 0
        && code.height() <= area.height.into()
        && height_of(&wrapped(lines.clone()), beside) <= area.height;
    let [left, right] = Layout::horizontal([
        Constraint::Length(if fits { code.width() as u16 } else { 0 }),
        Constraint::Fill(1),
    ])
    .spacing(2)
    .areas(area);
    canvas.put(code.clone(), Rect { height: code.height() as u16, ..left });
    lines.push(Line::styled(
        canvas.session.say(&if fits { phrase!(invitation_scan) } else { phrase!(invitation_no_room) }),
        FAINT,
    ));
    let spaced = wrapped(lines.iter().flat_map(|line| [Line::default(), line.clone()]).collect::<Vec<_>>());
    canvas.put(if height_of(&spaced, right.width) <= right.height { spaced } else { wrapped(lines) }, right);
}

pub fn dialog(canvas: &mut Canvas<'_, '_>, dialog: &Dialog, area: Rect) {
    canvas.cover_targets();
    canvas.frame.buffer_mut().set_style(area, Style::reset().dim());
    let width = DIALOG_WIDTH.min(area.width);
    let text_width = card("").inner(Rect { width, ..area }).width;
    let (question, notices) = (wrapped(Line::styled(&dialog.question, STRONG)), bars::notices(canvas, None));
    let for_notices =
        if notices.is_empty() { 0 } else { height_of(&wrapped(notices.clone()), text_width) + 1 };
    let for_choices = if dialog.choices.is_empty() { 0 } else { dialog.choices.len() as u16 + 1 };
    let height = for_notices + height_of(&question, text_width) + for_choices + 4;

    let whole = area.centered(Constraint::Length(width), Constraint::Length(height));
    canvas.put(Clear, whole);
    canvas.put(card("").border_style(ACCENT), whole);
    let mut inside = card("").inner(whole);
    bars::input(canvas, take_bottom(&mut inside, 1));
    take_bottom(&mut inside, 1);
    canvas.put(wrapped(notices), take_top(&mut inside, for_notices));
    let rows = take_top(&mut inside, height_of(&question, text_width) + 1);
    canvas.put(question, rows);

    let key_width = dialog.choices.iter().map(|choice| choice.key.len()).max().unwrap_or_default();
    let items = dialog.choices.iter().zip(dialog.choices(canvas.session)).map(|(choice, action)| Item {
        text: Line::from(vec![
            Span::styled(format!("{:>key_width$}  ", choice.key), FAINT),
            Span::raw(&choice.label),
        ]),
        action: Some(action),
    });
    canvas.list(items.collect(), inside);
}
