//! Beside a game under way: the players and their clocks, what is awaited, the moves and the chat.

use crate::pages::table::describe_game;
use crate::pages::{Scene, Table};
use crate::screen::canvas::{Canvas, FAINT, READY, SEAT_COLOURS, STRONG, TROUBLE, lines_of, take_top};
use protocol::game::GameKind;
use protocol::record::Record;
use protocol::table::{SeatLine, clock_text, move_number};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};
use std::time::Duration;

const SHORT_OF_TIME: Duration = Duration::from_secs(20);
const MOVE_WIDTH: u16 = 20;
/// The moves take no more than this share of the room, and the narration has the rest.
const LINES_FOR_A_ROW_OF_MOVES: u16 = 4;

fn player(canvas: &mut Canvas<'_, '_>, game: GameKind, line: SeatLine<'_>, row: Rect) {
    let (session, is_on_turn) = (canvas.session, line.is_on_turn);
    let sign = match (is_on_turn, line.has_won) {
        (true, _) => "▸ ",
        (false, true) => "★ ",
        (false, false) => "  ",
    };
    let colour = Style::new().fg(SEAT_COLOURS[line.seat % SEAT_COLOURS.len()]);
    let spans = vec![
        Span::styled(sign, READY),
        Span::styled(format!("{:<5} ", session.say(&game.seat_name(line.seat))), colour.bold()),
        Span::styled(line.player.unwrap_or_default(), if is_on_turn { STRONG } else { Style::new() }),
        Span::styled(line.tally.map_or_default(|wins| format!(" ({wins})")), FAINT),
        Span::styled(
            line.remark.map_or_default(|remark| format!(" {}", session.say(&remark.phrase()))),
            FAINT.italic(),
        ),
    ];
    canvas.put(Line::from(spans), row);
    if let Some(left) = line.clock {
        let style = if left < SHORT_OF_TIME { TROUBLE } else { STRONG };
        let clock = Span::styled(
            format!(" {} ", clock_text(left)),
            if is_on_turn { style.reversed() } else { style },
        );
        canvas.put(Line::from(clock).right_aligned(), row);
    }
}

/// Draws a rule and then the moves up to `ply`, two to a row. Returns the room that is left under them.
pub fn moves(canvas: &mut Canvas<'_, '_>, record: &Record, ply: usize, mut area: Rect) -> Rect {
    canvas.put(Block::new().borders(Borders::TOP).border_style(FAINT), take_top(&mut area, 1));
    // In a game of chance a move says nothing without what it drew.
    if area.width < 2 * MOVE_WIDTH || !record.start.kind().traits().bot_levels {
        return area;
    }
    let rows = ply.div_ceil(2).min(usize::from(area.height / LINES_FOR_A_ROW_OF_MOVES));
    let (first, list) = (2 * (ply.div_ceil(2) - rows), take_top(&mut area, rows as u16));
    let cells = list.rows().flat_map(|row| Layout::horizontal([MOVE_WIDTH; 2]).areas::<2>(row));
    for ((earlier, step), cell) in record.steps.iter().enumerate().take(ply).skip(first).zip(cells) {
        let number = move_number(earlier);
        let text = Span::styled(step.mv.to_string(), if number == ply { STRONG } else { Style::new() });
        canvas.put(Line::from(vec![Span::styled(format!("{number:>3}. "), FAINT), text]), cell);
    }
    area
}

pub fn draw(canvas: &mut Canvas<'_, '_>, table: &Table, scene: Option<&Scene>, mut area: Rect) {
    let Some(scene) = scene else { return };
    let session = canvas.session;
    let title = format!("{} · {}", table.code(), describe_game(session, &table.state.info));
    let view = table.view_at(session.now);
    let seats = canvas.card(&title, take_top(&mut area, view.seats().len() as u16 + 2));
    for (line, row) in view.seat_lines().zip(seats.rows()) {
        player(canvas, table.game.kind(), line, row);
    }

    let captions = scene.captions().into_iter().filter(|_| table.has_begun());
    let captions: Vec<_> = captions.map(|caption| session.say(&caption)).collect();
    let status = table.status(session.now, session.settings.language);
    let mut status: Vec<_> =
        status.iter().flat_map(|(tone, told)| lines_of(&session.note(*tone, told))).collect();
    // The prompt comes and goes with the turn, and what is below it should stay still.
    status.resize(status.len().max(2), Line::default());
    status.extend((!captions.is_empty()).then(|| Line::styled(captions.join(" · "), FAINT)));
    canvas.write(status, &mut area);

    let text = moves(canvas, &table.record, table.record.steps.len(), area);
    let log = table.story().flat_map(|(note, is_old)| {
        lines_of(note).into_iter().map(move |line| if is_old { line.dim() } else { line })
    });
    canvas.scrolling(log.collect(), text, true);
}
