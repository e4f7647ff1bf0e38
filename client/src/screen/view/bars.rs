//! What is on every screen: who and where the player is, the notices, the input line and the keys.

use crate::action::{Action, Command, PlayerAction};
use crate::pages::{Key, View};
use crate::screen::canvas::{
    ACCENT, Canvas, FAINT, READY, STRONG, TROUBLE, Target, height_of, lines_of, take_bottom, wrapped,
};
use crate::screen::picker;
use crate::session::{Dialog, Session, Tone};
use protocol::{phrase, words::Phrase};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

pub fn title(canvas: &mut Canvas<'_, '_>, area: Rect) {
    let session = canvas.session;
    let link = match (session.links.is_reconnecting(), session.whereabouts.connecting.is_some()) {
        (true, _) => Span::styled(format!("○ {} ", session.say(&phrase!(reconnecting))), TROUBLE),
        (_, true) => Span::styled(format!("○ {} ", session.say(&phrase!(connecting))), ACCENT),
        _ => Span::styled("● ", READY),
    };
    let who = Span::styled(session.alias().map_or_default(|alias| format!("{alias} @ ")), STRONG);
    if let Some(server) = session.server_name() {
        canvas.put(Line::from(vec![link, who, server.into()]), area);
    }
    let calling =
        session.tables.iter().filter(|table| table.awaits_player() && !session.is_showing(table.code()));
    if let (count @ 1.., false) = (calling.count(), matches!(session.view(), View::Home(_))) {
        let badge = Span::styled(
            format!(" {} ", session.say(&phrase!(games_calling, count = count))),
            READY.reversed(),
        );
        let place = Rect {
            x: area.right().saturating_sub(badge.width() as u16),
            width: badge.width() as u16,
            ..area
        };
        canvas.put(badge, place);
        canvas.clickable(place, Target::Act(PlayerAction::Games.into()));
    }
}

fn key_name(key: Key, session: &Session) -> String {
    match key {
        Key::Arrows => "↑↓←→".into(),
        Key::UpDown => "↑↓".into(),
        Key::LeftRight => "←→".into(),
        Key::Enter | Key::EnterOnRow => session.say(&phrase!(key_enter)),
        Key::Escape => "Esc".into(),
        Key::Tab => "Tab".into(),
        Key::CtrlC => "Ctrl-C".into(),
        Key::Letter(letter) => letter.into(),
    }
}

/// The keys of what is in front, and those for picking a move on the boards.
fn working_keys(canvas: &Canvas<'_, '_>) -> Vec<(Key, Phrase)> {
    let (session, interface) = (canvas.session, canvas.interface);
    let can_pick = session.sheet.is_none() && picker::game_to_move(session).is_some();
    if can_pick && interface.cursor.is_some() {
        return vec![
            (Key::Arrows, phrase!(key_choose)),
            (Key::Enter, phrase!(key_pick)),
            (Key::Escape, phrase!(key_undo)),
        ];
    }
    let mut keys = session.front().keys();
    keys.retain(|(key, _)| *key != Key::EnterOnRow || interface.selection(session).is_some());
    if can_pick && session.front().arrow((0, 1)).is_none() {
        let after_tab = keys.iter().take_while(|(key, _)| *key == Key::Tab).count();
        keys.insert(after_tab, (Key::Arrows, phrase!(key_pick)));
    }
    keys
}

/// The commands on offer, but for those that Escape or an arrow stands for.
fn words(session: &Session) -> Vec<(String, Action)> {
    let front = session.front();
    let keyed = [Some(Action::Menu), front.arrow((0, -1)), front.arrow((0, 1))];
    let word = |command: Command| Some((command.word(session.settings.language), command.action("").ok()?));
    let words = front.offers(session).into_iter().filter_map(word);
    words.filter(|(_, action)| !keyed.iter().flatten().any(|keyed| keyed == action)).collect()
}

/// Flows the keys, and then the commands, into the last rows of `area`.
pub fn keys(canvas: &mut Canvas<'_, '_>, area: &mut Rect) {
    let keys = working_keys(canvas).into_iter().map(|(key, what)| {
        let (key, what) = (key_name(key, canvas.session), canvas.session.say(&what));
        (Line::from(vec![Span::styled(key, STRONG), Span::styled(format!(" {what}"), FAINT)]), None)
    });
    let words = words(canvas.session)
        .into_iter()
        .map(|(word, action)| (Line::styled(word, ACCENT.underlined()), Some(action)));
    let (mut x, mut row, mut placed) = (0, 0, Vec::new());
    for (text, action) in keys.chain(words) {
        let width = text.width() as u16;
        if x > 0 && x + width > area.width {
            (x, row) = (0, row + 1);
        }
        placed.push((text, action, Rect::new(x, row, width, 1)));
        x += width + 2;
    }
    // Beside a game there are always two rows, so that the input line does not jump.
    let rows = take_bottom(area, (row + 1).max(if canvas.session.page().scene().is_some() { 2 } else { 1 }));
    for (text, action, place) in placed {
        let place = Rect { x: rows.x + place.x, y: rows.y + place.y, ..place }.intersection(rows);
        canvas.put(text, place);
        action.into_iter().for_each(|action| canvas.clickable(place, Target::Act(action)));
    }
}

/// The notices since the last line, with `objection` to the one being written.
pub fn notices(canvas: &Canvas<'_, '_>, objection: Option<Phrase>) -> Vec<Line<'static>> {
    let objection = objection.map(|why| canvas.session.note(Tone::Problem, &why));
    let notices =
        canvas.interface.notices.iter().filter(|note| objection.is_none() || note.tone != Tone::Problem);
    notices.chain(&objection).flat_map(lines_of).collect()
}

/// The input box with the notices above it, in the last rows of `area`.
pub fn prompt(canvas: &mut Canvas<'_, '_>, objection: Option<Phrase>, area: &mut Rect) {
    let inside = canvas.card("", take_bottom(area, 3));
    input(canvas, inside);
    let notices = notices(canvas, objection);
    if !notices.is_empty() {
        let notices = wrapped(notices);
        let rows = take_bottom(area, height_of(&notices, area.width).min(area.height * 2 / 3));
        canvas.put(notices, rows);
    }
}

/// The line being typed, and faintly what the cursor or the hint would add to it.
pub fn input(canvas: &mut Canvas<'_, '_>, area: Rect) {
    let (session, editor) = (canvas.session, &canvas.interface.input);
    canvas.put(Span::styled("› ", ACCENT.bold()), area);
    let field = Rect { x: area.x + 2, width: area.width.saturating_sub(2), ..area };
    let is_secret = session.dialog.as_ref().is_some_and(Dialog::is_secret);
    let masked = is_secret.then(|| {
        tui_input::Input::new("•".repeat(editor.value().chars().count())).with_cursor(editor.cursor())
    });
    let editor = masked.as_ref().unwrap_or(editor);

    let draft = picker::game_to_move(session).map_or_default(|_| canvas.interface.draft(session));
    let ghost = draft.strip_prefix(editor.value()).unwrap_or_default().to_owned();
    let scroll = editor.visual_scroll(usize::from(field.width.saturating_sub(1)));
    let line = Line::from(vec![Span::raw(editor.value().to_owned()), Span::styled(ghost, FAINT)]);
    canvas.put(Paragraph::new(line).scroll((0, scroll as u16)), field);
    canvas
        .frame
        .set_cursor_position((field.x + editor.visual_cursor().saturating_sub(scroll) as u16, field.y));
}
