//! Beside the analysis board: the review, the moves drawn, and every line. Or the ways to set pieces up.

use super::chart;
use crate::pages::{BoardAction, Page, Scene, Setup, Workbench};
use crate::screen::canvas::{
    ACCENT, Canvas, FAINT, RECENT, STRONG, Target, arrow_style, height_of, take_bottom, take_top, wrapped,
};
use protocol::analysis::Analysis;
use protocol::phrase;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, LineGauge};

const CHART_HEIGHT: u16 = 4;
/// The engine's heading and its three moves. Their place is kept, so that what is below stays still.
const ENGINE_HEIGHT: u16 = 4;
const MOVE_WIDTH: u16 = 19;
const DEEPEST_INDENT: usize = 4;
/// With fewer rows left, they all go to the moves.
const ROOM_FOR_POSITION: u16 = 6;

/// Every move, a row for each few, scrolled so that the one on show is in sight.
fn outline(canvas: &mut Canvas<'_, '_>, board: &Analysis, area: Rect) {
    let runs = board.outline();
    let rows = runs.iter().flat_map(|run| {
        let indent = 2 * run.depth.min(DEEPEST_INDENT) as u16;
        let fitting = (area.width.saturating_sub(indent) / MOVE_WIDTH).max(1);
        run.moves.chunks(fitting.into()).map(move |moves| (indent, moves))
    });
    let rows: Vec<_> = rows.collect();
    let current = rows.iter().position(|(_, moves)| moves.iter().any(|(step, _)| *step == board.at()));
    let hidden = rows.len().saturating_sub(area.height.into());
    let above = current
        .unwrap_or_default()
        .saturating_sub(usize::from(area.height.saturating_sub(1)) / 2)
        .min(hidden);
    for (&(indent, moves), row) in rows.iter().skip(above).zip(area.rows()) {
        canvas.put(Span::styled("┆ ".repeat(usize::from(indent / 2)), FAINT), row);
        for (column, &(step, mv)) in (0..).zip(moves) {
            let place =
                Rect { x: row.x + indent + column * MOVE_WIDTH, width: MOVE_WIDTH, ..row }.intersection(row);
            let style = if step == board.at() { STRONG.reversed() } else { Style::new() };
            let number = Span::styled(format!("{:>3}. ", board.node(step).number), FAINT);
            let sign = Span::styled(if board.is_mistake(step) { "?" } else { "" }, RECENT);
            canvas.put(Line::from(vec![number, Span::styled(mv.to_string(), style), sign]), place);
            canvas.clickable(place, Target::Act(BoardAction::Go(step).into()));
        }
    }
}

fn legend(canvas: &mut Canvas<'_, '_>, bench: &Workbench, area: &mut Rect) {
    let (session, lines) = (canvas.session, bench.legend(canvas.session));
    if lines.is_empty() && bench.is_thinking {
        canvas.put(
            Line::styled(session.say(&phrase!(analysis_thinking)), FAINT),
            take_top(area, ENGINE_HEIGHT),
        );
    }
    for (text, arrow) in lines {
        let row = take_top(area, 1);
        canvas.put(Line::styled(text, arrow.map_or(FAINT, |arrow| arrow_style(arrow.meaning))), row);
        arrow
            .into_iter()
            .for_each(|arrow| canvas.clickable(row, Target::Act(BoardAction::Follow(arrow).into())));
    }
}

pub fn draw(canvas: &mut Canvas<'_, '_>, bench: &Workbench, scene: Option<&Scene>, mut area: Rect) {
    let (session, board) = (canvas.session, &bench.board);
    canvas.write(Line::styled(bench.heading(session), STRONG), &mut area);
    if let Some((done, total)) = bench.progress {
        let label = session.say(&phrase!(reviewing, done = done, total = total));
        let gauge = LineGauge::default()
            .ratio((done as f64 / total.max(1) as f64).min(1.0))
            .label(label)
            .filled_symbol("━");
        canvas.put(gauge.filled_style(ACCENT).unfilled_style(FAINT), take_top(&mut area, 1));
    }
    if let Some(review) = board.review() {
        canvas.write(
            Line::styled(session.say(&phrase!(chances_of, player = board.names[0])), FAINT),
            &mut area,
        );
        chart::draw(canvas, review, board.place_in_game(), take_top(&mut area, CHART_HEIGHT));
    }
    legend(canvas, bench, &mut area);

    let story: Vec<_> = board.story().iter().map(|told| session.say(told)).collect();
    let story = if story.is_empty() { session.say(&phrase!(analysis_prompt)) } else { story.join(" ") };
    let captions = scene.map_or_default(Scene::captions);
    let mut told = vec![Line::raw(story)];
    told.extend(captions.iter().map(|caption| Line::styled(session.say(caption), FAINT)));
    let height = height_of(&wrapped(told.clone()), area.width);
    canvas.scrolling(told, take_top(&mut area, height), false);

    if area.height >= ROOM_FOR_POSITION {
        let position = wrapped(Line::styled(board.game().position().to_string(), FAINT));
        let height = height_of(&position, area.width);
        canvas.put(position, take_bottom(&mut area, height));
    }
    canvas.put(Block::new().borders(Borders::TOP).border_style(FAINT), take_top(&mut area, 1));
    outline(canvas, board, area);
}

pub fn setup(canvas: &mut Canvas<'_, '_>, setup: &Setup, area: Rect) {
    let session = canvas.session;
    let mut area = canvas.card(&setup.heading(session), area);
    let help = [phrase!(setup_prompt), phrase!(setup_click)].map(|told| session.say(&told));
    canvas.write(help.join(" "), &mut area);
    for (key, label, action) in setup.shortcuts() {
        let row = take_top(&mut area, 1);
        canvas
            .put(Line::from(vec![Span::styled(key + "  ", ACCENT.bold()), session.say(&label).into()]), row);
        canvas.clickable(row, Target::Act(action));
    }
    canvas.write(Line::styled(setup.draft.to_string(), FAINT), &mut area);
}
