//! Beside a game under way: the players and their clocks, what is awaited, the moves and the chat.

use crate::screen::canvas::{Canvas, FAINT, READY, SEAT_COLOURS, STRONG, TROUBLE, lines_of, take_top};
use crate::screen::games::Scene;
use crate::session::{Table, Tone, clock_text};
use protocol::game::{Seat, Step};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};
use std::time::Duration;

const SHORT_OF_TIME: Duration = Duration::from_secs(20);
const MOVES_WIDTH: u16 = 19;
/// A narrower panel has the moves only in its log.
const WIDE_ENOUGH_FOR_MOVES: u16 = 48;

fn player(canvas: &mut Canvas<'_, '_>, table: &Table, seat: Seat, row: Rect) {
    let (session, state) = (canvas.session, &table.state);
    let is_on_turn = state.turn == Some(seat);
    let has_won = state.result.as_ref().is_some_and(|result| result.winners.contains(&seat));
    let remark = match table.sitter(seat) {
        None => Some("seat_is_open"),
        Some(_) if state.result.is_some() => None,
        Some(sitter) if sitter.invited => Some("seat_is_invited"),
        Some(sitter) if sitter.out => Some("seat_is_out"),
        Some(sitter) => (!sitter.online && !table.is_ours(seat)).then_some("seat_is_away"),
    };
    let line = Line::from(vec![
        Span::styled(
            if is_on_turn {
                "▸ "
            } else if has_won {
                "★ "
            } else {
                "  "
            },
            READY,
        ),
        Span::styled(
            format!("{:<5} ", session.seat_name(state.info.game, seat)),
            Style::new().fg(SEAT_COLOURS[seat % SEAT_COLOURS.len()]).bold(),
        ),
        Span::styled(
            table.sitter(seat).map_or("", |_| table.name(seat)),
            if is_on_turn { STRONG } else { Style::new() },
        ),
        Span::styled(state.tally.get(seat).map_or_default(|wins| format!(" ({wins})")), FAINT),
        Span::styled(remark.map_or_default(|key| format!(" {}", session.word(key))), FAINT.italic()),
    ]);
    canvas.put(line, row);
    if let Some(left) = table.clock(seat, session.now) {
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
    for ((number, step), row) in (1..).zip(steps).skip(first).zip(area.rows()) {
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

pub fn draw(canvas: &mut Canvas<'_, '_>, scene: &Scene, table: &Table, mut area: Rect) {
    let session = canvas.session;
    let title = format!("{} · {}", table.code(), session.describe_game(&table.state.info));
    let seats = canvas.card(&title, take_top(&mut area, table.seats().len() as u16 + 2));
    table.seats().zip(seats.rows()).for_each(|(seat, row)| player(canvas, table, seat, row));

    let captions = scene.captions().into_iter().filter(|_| table.state.ply > 0 || table.state.turn.is_some());
    let captions: Vec<_> = captions.map(|caption| session.say(&caption)).collect();
    let mut status: Vec<_> = session.status(table).iter().flat_map(lines_of).collect();
    // The prompt comes and goes with the turn, and what is below it should stay still.
    status.resize(status.len().max(2), Line::default());
    status.extend((!captions.is_empty()).then(|| Line::styled(captions.join(" · "), FAINT)));
    canvas.write(status, &mut area);

    let (text, list) = under_a_rule(canvas, scene, area);
    moves(canvas, &table.record.steps, table.record.steps.len(), list);
    let is_old = |index: usize| {
        index < table.log.len().saturating_sub(table.fresh) && table.log[index].tone == Tone::Story
    };
    let log = table.log.iter().enumerate().flat_map(|(index, note)| {
        lines_of(note).into_iter().map(move |line| if is_old(index) { line.dim() } else { line })
    });
    canvas.scrolling(log.collect(), text, true);
}
