//! What every view draws with: the frame, the palette, and a record of what can be clicked.
//!
//! Only the terminal's own sixteen colours are used, and no yellow or white, so that both light
//! and dark backgrounds read well.

use super::interface::Interface;
use super::picker::Place;
use crate::action::Action;
use crate::session::{Note, Session, Tone};
use protocol::analysis::Meaning;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Widget, Wrap};
use ratatui::{Frame, style::Stylize};

pub const FAINT: Style = Style::new().dim();
pub const STRONG: Style = Style::new().bold();
pub const ACCENT: Style = Style::new().fg(Color::Cyan);
/// What the player can or should do now.
pub const READY: Style = Style::new().fg(Color::Green).bold();
pub const TROUBLE: Style = Style::new().fg(Color::Red).bold();
/// What has just happened.
pub const RECENT: Style = Style::new().fg(Color::Magenta).bold();
pub const SEAT_COLOURS: [Color; 4] = [Color::Red, Color::LightBlue, Color::Green, Color::Magenta];

pub fn arrow_style(meaning: Meaning) -> Style {
    match meaning {
        Meaning::Played | Meaning::Follows => RECENT,
        Meaning::Better | Meaning::Engine => READY,
    }
}

#[derive(Clone, Debug)]
pub enum Target {
    Act(Action),
    Square(Place),
}

/// What the keys and the mouse need to know of the last frame.
#[derive(Default)]
pub struct Drawn {
    targets: Vec<(Rect, Target)>,
    pub most_scroll: usize,
    /// A line that fills whole rows, and is to be copied as one.
    pub unbroken: Option<(Rect, String)>,
}

impl Drawn {
    pub fn target_at(&self, column: u16, row: u16) -> Option<Target> {
        self.targets
            .iter()
            .rfind(|(area, _)| area.contains(Position::new(column, row)))
            .map(|(_, target)| target.clone())
    }
}

pub struct Canvas<'a, 'frame> {
    pub frame: &'a mut Frame<'frame>,
    pub session: &'a Session,
    pub interface: &'a Interface,
    pub drawn: Drawn,
}

/// A row of a list, which can be selected and clicked if it has an action.
pub struct Item<'a> {
    pub text: Line<'a>,
    pub action: Option<Action>,
}

pub fn wrapped<'a>(text: impl Into<Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).wrap(Wrap { trim: false })
}

pub fn height_of(paragraph: &Paragraph<'_>, width: u16) -> u16 {
    paragraph.line_count(width).try_into().unwrap_or(u16::MAX)
}

/// A problem has a sign of its own, since colour may be off.
pub fn lines_of(note: &Note) -> Vec<Line<'static>> {
    let (sign, style) = match note.tone {
        Tone::Problem => ("✗ ", TROUBLE),
        Tone::Urgent => ("", READY),
        Tone::Chat => ("", ACCENT),
        Tone::Plain | Tone::Story => ("", Style::new()),
    };
    format!("{sign}{}", note.text).lines().map(|line| Line::styled(line.to_owned(), style)).collect()
}

pub fn card(title: &str) -> Block<'static> {
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(FAINT)
        .padding(Padding::horizontal(1));
    if title.is_empty() { block } else { block.title(format!(" {title} ").not_dim().bold()) }
}

/// Takes up to `height` rows off the top of `area`.
pub fn take_top(area: &mut Rect, height: u16) -> Rect {
    let taken = Rect { height: height.min(area.height), ..*area };
    (area.y, area.height) = (taken.bottom(), area.height - taken.height);
    taken
}

pub fn take_bottom(area: &mut Rect, height: u16) -> Rect {
    let height = height.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

impl Canvas<'_, '_> {
    /// Draws `widget`, leaving out whatever falls off the screen.
    pub fn put(&mut self, widget: impl Widget, area: Rect) {
        self.frame.render_widget(widget, area.intersection(self.frame.area()));
    }

    pub fn clickable(&mut self, area: Rect, target: Target) {
        self.drawn.targets.push((area, target));
    }

    pub fn cover_targets(&mut self) {
        self.drawn.targets.clear();
    }

    /// Draws a card round `area`, and returns what is inside.
    pub fn card(&mut self, title: &str, area: Rect) -> Rect {
        let (card, inside) = (card(title), card(title).inner(area));
        self.put(card, area);
        inside
    }

    /// Writes wrapped text at the top of `area`, and takes those rows off it.
    pub fn write<'a>(&mut self, text: impl Into<Text<'a>>, area: &mut Rect) {
        let text = text.into();
        if !text.lines.is_empty() {
            let paragraph = wrapped(text);
            let rows = take_top(area, height_of(&paragraph, area.width));
            self.put(paragraph, rows);
        }
    }

    /// Draws a line of ASCII at the top of `area`, broken only by the window's edge.
    pub fn write_unbroken(&mut self, line: String, area: &mut Rect) {
        if line.len() <= area.width.into() {
            return self.write(Line::styled(line, STRONG), area);
        }
        let Rect { x, width, .. } = self.frame.area();
        let rows = line.as_bytes().chunks(width.max(1).into()).map(String::from_utf8_lossy);
        let text = Text::from_iter(rows.map(String::from)).style(STRONG);
        let (height, rows) = (text.height(), Rect { x, width, ..take_top(area, text.height() as u16) });
        self.put(text, rows);
        self.drawn.unbroken = (usize::from(rows.height) == height).then_some((rows, line));
    }

    /// Draws wrapped text that can be scrolled away from its start, or else from its end.
    pub fn scrolling(&mut self, lines: Vec<Line<'_>>, area: Rect, is_at_end: bool) {
        let paragraph = wrapped(lines);
        let hidden = height_of(&paragraph, area.width).saturating_sub(area.height);
        let scroll = u16::try_from(self.interface.scroll).unwrap_or(u16::MAX).min(hidden);
        self.drawn.most_scroll = hidden.into();
        let above = if is_at_end { hidden - scroll } else { scroll };
        self.put(paragraph.scroll((above, 0)), area);
        self.mark_more(area, above > 0 && !is_at_end, above < hidden);
    }

    /// Draws one item a row, scrolled so that the selected one shows.
    pub fn list(&mut self, items: Vec<Item<'_>>, area: Rect) {
        let selection = self.interface.selection(self.session);
        let selected = items.iter().position(|item| item.action.is_some() && item.action == selection);
        let hidden = items.len().saturating_sub(area.height.into());
        let above = selected.unwrap_or_default().saturating_sub(usize::from(area.height) / 2).min(hidden);
        for ((index, Item { mut text, action }), row) in
            items.into_iter().enumerate().skip(above).zip(area.rows())
        {
            let is_selected = selected == Some(index);
            text.spans.insert(0, if is_selected { "▸ " } else { "  " }.into());
            self.put(text, row);
            if is_selected {
                self.frame.buffer_mut().set_style(row, ACCENT.reversed().not_dim());
            }
            action.into_iter().for_each(|action| self.clickable(row, Target::Act(action)));
        }
        self.mark_more(area, above > 0, above < hidden);
    }

    fn mark_more(&mut self, area: Rect, above: bool, below: bool) {
        for (_, sign, y) in [(above, "↑", area.y), (below, "↓", area.bottom().saturating_sub(1))]
            .into_iter()
            .filter(|mark| mark.0)
        {
            self.put(Line::styled(sign, ACCENT.not_dim()), Rect::new(area.right(), y, 1, 1));
        }
    }
}
