//! What is on every screen: who and where the player is, the notices, the input line and the keys.

use crate::screen::canvas::{
    ACCENT, Canvas, FAINT, READY, STRONG, TROUBLE, Target, height_of, lines_of, take_bottom, wrapped,
};
use crate::screen::picker;
use crate::session::{Command, Page, Session, Sheet, Tone, Typing};
use protocol::{phrase, wire::RoomStatus, words::Phrase};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

pub fn title(canvas: &mut Canvas<'_, '_>, area: Rect) {
    let session = canvas.session;
    let link = match (session.is_reconnecting(), session.connecting.is_some()) {
        (true, _) => Span::styled(format!("○ {} ", session.word("reconnecting")), TROUBLE),
        (_, true) => Span::styled(format!("○ {} ", session.word("connecting")), ACCENT),
        _ => Span::styled("● ", READY),
    };
    let who = Span::styled(session.alias().map_or_default(|alias| format!("{alias} @ ")), STRONG);
    if let Some(server) = session.server_name() {
        canvas.put(Line::from(vec![link, who, server.into()]), area);
    }
    let shown = session.table().map(|table| table.code());
    let calling = session
        .tables
        .iter()
        .filter(|table| Some(table.code()) != shown && (table.is_challenge() || table.is_our_turn()));
    if let (count @ 1.., false) = (calling.count(), matches!(session.page, Page::Home)) {
        let badge = Span::styled(
            format!(" {} ", session.say(&phrase!("games_calling", count = count))),
            READY.reversed(),
        );
        let place = Rect {
            x: area.right().saturating_sub(badge.width() as u16),
            width: badge.width() as u16,
            ..area
        };
        canvas.put(badge, place);
        canvas.clickable(place, Target::Line(Command::Games.word(session.settings.language)));
    }
}

/// The keys that work now, each with what it does.
fn working_keys(canvas: &Canvas<'_, '_>) -> Vec<(String, String)> {
    let (session, is_picking) = (canvas.session, canvas.interface.cursor.is_some());
    let (enter, can_pick) = (session.word("key_enter"), picker::game_to_move(session).is_some());
    let enter = enter.as_str();
    let table = session.table().filter(|table| table.seat().is_some());
    let is_playing = table.is_some_and(|table| table.state.info.status == RoomStatus::Playing);
    let keys = match (&session.dialog, &session.sheet, &session.page) {
        (Some(dialog), ..) => vec![
            ("↑↓", "key_choose", !dialog.choices.is_empty()),
            (enter, "key_accept", true),
            ("Esc", "key_cancel", true),
        ],
        (_, Some(sheet), _) => vec![
            ("↑↓", "key_scroll", !matches!(sheet, Sheet::Invitation(..))),
            ("←→", "key_game", matches!(sheet, Sheet::Ranking { .. })),
            (enter, "key_open", canvas.interface.selection(session).is_some()),
            ("Esc", "key_close", true),
        ],
        (.., Page::Home) => {
            vec![("↑↓←→", "key_choose", true), (enter, "key_open", true), ("Ctrl-C", "key_quit", true)]
        }
        (.., Page::Replay(replay)) => {
            vec![
                ("←→", "key_step", true),
                (
                    "↑↓",
                    if replay.turning_points().is_empty() { "key_ends" } else { "key_turning_points" },
                    true,
                ),
                ("Esc", "key_close", true),
            ]
        }
        _ if is_picking && can_pick => {
            vec![("↑↓←→", "key_choose", true), (enter, "key_pick", true), ("Esc", "key_undo", true)]
        }
        _ => vec![
            ("Tab", "key_use_hint", table.is_some_and(|table| table.hint.is_some())),
            ("↑↓←→", "key_pick", can_pick),
            ("X", "key_resign", is_playing),
            (
                "E",
                "key_draw",
                is_playing && session.game().is_some_and(|game| game.kind().traits().draw_offers),
            ),
            ("Esc", "word_menu", true),
        ],
    };
    keys.into_iter().filter(|key| key.2).map(|(key, what, _)| (key.to_owned(), session.word(what))).collect()
}

/// Escape stands for the menu, and the arrows for a replay's steps.
fn words(session: &Session) -> Vec<String> {
    let has_key = |command: &Command| match command {
        Command::Next | Command::Previous => {
            session.sheet.is_none() && matches!(session.page, Page::Replay(_))
        }
        _ => *command == Command::Menu,
    };
    let offers = session.offers().into_iter().filter(|command| session.dialog.is_none() && !has_key(command));
    offers.map(|command| command.word(session.settings.language)).collect()
}

/// Flows the keys, and then the commands, into the last rows of `area`.
pub fn keys(canvas: &mut Canvas<'_, '_>, area: &mut Rect) {
    let keys = working_keys(canvas).into_iter().map(|(key, what)| {
        (Line::from(vec![Span::styled(key, STRONG), Span::styled(format!(" {what}"), FAINT)]), None)
    });
    let words = words(canvas.session)
        .into_iter()
        .map(|word| (Line::styled(word.clone(), ACCENT.underlined()), Some(word)));
    let (mut x, mut row, mut placed) = (0, 0, Vec::new());
    for (text, line) in keys.chain(words) {
        let width = text.width() as u16;
        if x > 0 && x + width > area.width {
            (x, row) = (0, row + 1);
        }
        placed.push((text, line, Rect::new(x, row, width, 1)));
        x += width + 2;
    }
    // Beside a game there are always two rows, so that the input line does not jump.
    let rows = take_bottom(area, (row + 1).max(if canvas.session.game().is_some() { 2 } else { 1 }));
    for (text, line, place) in placed {
        let place = Rect { x: rows.x + place.x, y: rows.y + place.y, ..place }.intersection(rows);
        canvas.put(text, place);
        line.into_iter().for_each(|line| canvas.clickable(place, Target::Line(line)));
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
    let is_secret = session.dialog.as_ref().is_some_and(|dialog| dialog.typing == Typing::Secret);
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
