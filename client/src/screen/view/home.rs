//! The menu, beside the player's games, the open rooms and who is online.

use crate::pages::{Entry, Group, Home};
use crate::screen::canvas::{
    ACCENT, Canvas, FAINT, Item, SEAT_COLOURS, STRONG, height_of, take_bottom, take_top, wrapped,
};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

const NARROWEST_MENU: u16 = 34;
/// Narrower than this, the lobby goes on in the menu's list.
const SIDE_BY_SIDE: u16 = 64;
/// The name in two halves, one for each colour.
const LOGO: [[&str; 2]; 3] = [
    ["┏━┓ ┏━╸ ┏━┓ ╻   ╻ ", "┏━╸ ┏━┓ ╺┳┓ ┏━┓"],
    ["┣┳┛ ┣╸  ┣━┛ ┃   ┃ ", "┃   ┣━┫  ┃┃ ┃ ┃"],
    ["╹┗╸ ┗━╸ ╹   ┗━╸ ╹ ", "┗━╸ ╹ ╹ ╺┻┛ ┗━┛"],
];

fn item(entry: &Entry) -> Item<'static> {
    let key = entry.group.is_numbered().then(|| Span::styled(format!("{:<3}", entry.key), FAINT));
    let label =
        Span::styled(entry.label.clone(), if entry.group == Group::Menu { STRONG } else { Style::new() });
    Item { text: key.into_iter().chain([label]).collect(), action: Some(entry.action.clone()) }
}

fn caption(text: impl Into<Line<'static>>) -> Item<'static> {
    Item { text: text.into(), action: None }
}

fn lobby(canvas: &Canvas<'_, '_>, home: &Home, entries: &[Entry]) -> Vec<Item<'static>> {
    let session = canvas.session;
    let mut items = Vec::new();
    for (group, if_none) in home.side_groups(session) {
        let mut members: Vec<_> = entries.iter().filter(|entry| entry.group == group).map(item).collect();
        members.extend(
            if_none
                .filter(|_| members.is_empty())
                .map(|told| caption(Span::styled(session.say(&told), FAINT))),
        );
        if !members.is_empty() {
            items.push(caption(Span::styled(session.say(&group.title(session)), ACCENT.bold())));
            items.extend(members.into_iter().chain([caption("")]));
        }
    }
    items.pop();
    items
}

pub fn draw(canvas: &mut Canvas<'_, '_>, home: &Home, mut area: Rect) {
    let (session, entries) = (canvas.session, home.entries(canvas.session));
    let group = |group| entries.iter().filter(move |entry| entry.group == group).map(item);
    let mut menu: Vec<_> = group(Group::Menu).chain([caption("")]).chain(group(Group::More)).collect();

    let told: Vec<_> = home.notices(session).iter().map(|notice| session.say(notice)).collect();
    let notices: Text<'_> = told
        .iter()
        .flat_map(|told| told.lines())
        .map(|line| Line::styled(line, if line.contains("://") { STRONG } else { Style::new() }))
        .collect();
    let spare = area.height.saturating_sub(menu.len() as u16 + 2);
    let for_notices = if told.is_empty() { 0 } else { height_of(&wrapped(notices.clone()), area.width) };
    if spare >= for_notices + 4 {
        let colour = |(half, colour): (&'static str, _)| Span::styled(half, Style::new().fg(colour));
        let logo: Text<'_> = LOGO
            .into_iter()
            .map(|row| row.into_iter().zip(SEAT_COLOURS).map(colour).collect::<Line<'_>>())
            .collect();
        take_top(&mut area, 1);
        canvas.put(logo.centered(), take_top(&mut area, 3 + u16::from(spare > for_notices + 4)));
    }
    let rows = take_top(&mut area, for_notices.min(spare.max(2)));
    canvas.put(if for_notices > 1 { wrapped(notices) } else { wrapped(notices).centered() }, rows);

    let lobby = lobby(canvas, home, &entries);
    if area.width < SIDE_BY_SIDE {
        menu.extend([caption("")].into_iter().chain(lobby));
    } else {
        // The frame and the pointer take six columns.
        let widest = menu.iter().map(|item| item.text.width() as u16 + 6).max().unwrap_or_default();
        let width = widest.clamp(NARROWEST_MENU, area.width * 2 / 3);
        let [left, right] = Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]).areas(area);
        let mut inside = canvas.card("", right);
        let selection = canvas.interface.selection(session);
        let selected = entries
            .iter()
            .find(|entry| Some(&entry.action) == selection.as_ref() && !entry.group.is_numbered());
        if let Some(cut) = selected.filter(|entry| item(entry).text.width() + 2 > inside.width.into()) {
            let whole = wrapped(Line::styled(&cut.label, ACCENT));
            let rows = height_of(&whole, inside.width);
            canvas.put(whole, take_bottom(&mut inside, rows));
        }
        canvas.list(lobby, inside);
        area = left;
    }
    let inside = canvas.card(&session.say(&Group::Menu.title(session)), area);
    canvas.list(menu, inside);
}
