//! Beside a game under way: the players and their clocks, what is awaited, the moves and the chat.

use crate::pages::table::describe_game;
use crate::pages::{Scene, Table};
use crate::screen::canvas::{Canvas, FAINT, READY, SEAT_COLOURS, STRONG, TROUBLE, lines_of, take_top};
use protocol::game::{GameKind, Step};
use protocol::table::{SeatLine, clock_text, move_number};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};
use std::time::Duration;

const SHORT_OF_TIME: Duration = Duration::from_secs(20);
const MOVES_WIDTH: u16 = 19;
/// A narrower panel has the moves only in its log.
const WIDE_ENOUGH_FOR_MOVES: u16 = 48;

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

/// The moves that fit, ending with the one at `ply`.
pub fn moves(canvas: &mut Canvas<'_, '_>, steps: &[Step], ply: usize, area: Rect) {
    let first = ply.saturating_sub(area.height.into());
    for ((earlier, step), row) in steps.iter().enumerate().skip(first).zip(area.rows()) {
        let number = move_number(earlier);
        let text = Span::styled(step.mv.to_string(), if number == ply { STRONG } else { Style::new() });
        canvas.put(Line::from(vec![Span::styled(format!("{number:>3}. "), FAINT), text]), row);
    }
}

/// Draws a rule, and splits what is under it into the text and, if they have a place, the moves.
pub fn under_a_rule(canvas: &mut Canvas<'_, '_>, scene: &Scene, mut area: Rect) -> (Rect, Rect) {
    canvas.put(Block::new().borders(Borders::TOP).border_style(FAINT), take_top(&mut area, 1));
    // In a game of chance a move says nothing without what it drew.
    let has_moves =
        area.width >= WIDE_ENOUGH_FOR_MOVES && scene.last.is_some() && scene.game.kind().traits().bot_levels;
    let [moves, text] = Layout::horizontal([
        Constraint::Length(if has_moves { MOVES_WIDTH } else { 0 }),
        Constraint::Fill(1),
    ])
    .areas(area);
    (text, moves)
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

    let (text, list) = under_a_rule(canvas, scene, area);
    moves(canvas, &table.record.steps, table.record.steps.len(), list);
    let log = table.story().flat_map(|(note, is_old)| {
        lines_of(note).into_iter().map(move |line| if is_old { line.dim() } else { line })
    });
    canvas.scrolling(log.collect(), text, true);
}
