//! Beside a position that is being studied: a replay with its review, or a lesson.

use super::table::{moves, under_a_rule};
use crate::action::Action;
use crate::pages::{Page, Replay, Scene, Tutorial};
use crate::screen::canvas::{
    ACCENT, Canvas, FAINT, RECENT, SEAT_COLOURS, STRONG, Target, lines_of, take_top,
};
use protocol::{phrase, review::Review};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, Sparkline, SparklineBar};

const CHART_HEIGHT: u16 = 4;

/// Seat 0's chances as bars, over an axis that marks the turning points and the move on screen.
fn chart(canvas: &mut Canvas<'_, '_>, replay: &Replay, review: &Review, mut area: Rect) {
    let (positions, columns) = (review.chances.len().max(1), usize::from(area.width));
    let plies_at = |column: usize| {
        column * positions / columns
            ..((column + 1) * positions / columns).max(column * positions / columns + 1)
    };
    let bar = |column| {
        let chance = review.chances.get(plies_at(column).start).copied().unwrap_or_default();
        SparklineBar::from(u64::from(chance)).style(Style::new().fg(SEAT_COLOURS[usize::from(chance < 50)]))
    };
    let bars = take_top(&mut area, CHART_HEIGHT);
    canvas.put(Sparkline::default().data((0..columns).map(bar)).max(100), bars);
    // A move that is several columns wide is marked on the first.
    let sign = |column: usize| match plies_at(column) {
        plies if column > 0 && plies == plies_at(column - 1) => Span::styled("─", FAINT),
        plies if plies.contains(&replay.ply) => Span::styled("▲", ACCENT.bold()),
        plies if review.turning_points.iter().any(|point| plies.contains(&point.ply)) => {
            Span::styled("!", RECENT)
        }
        _ => Span::styled("─", FAINT),
    };
    canvas.put((0..columns).map(sign).collect::<Line<'_>>(), area);
    for (column, strip) in bars.union(area).columns().enumerate() {
        canvas.clickable(strip, Target::Act(Action::GoToMove(plies_at(column).start)));
    }
}

pub fn replay(canvas: &mut Canvas<'_, '_>, replay: &Replay, scene: Option<&Scene>, mut area: Rect) {
    let session = canvas.session;
    canvas.write(Line::styled(replay.heading(session), STRONG), &mut area);
    if let Some((done, total)) = replay.progress {
        let label = session.say(&phrase!(reviewing, done = done, total = total));
        let gauge = LineGauge::default()
            .ratio((done as f64 / total.max(1) as f64).min(1.0))
            .label(label)
            .filled_symbol("━");
        canvas.put(gauge.filled_style(ACCENT).unfilled_style(FAINT), take_top(&mut area, 1));
    }
    let mut told: Vec<_> = replay.story().iter().map(|told| Line::raw(session.say(told))).collect();
    if let Some(review) = &replay.review {
        canvas.write(
            Line::styled(session.say(&phrase!(chances_of, player = replay.record.players[0])), FAINT),
            &mut area,
        );
        chart(canvas, replay, review, take_top(&mut area, CHART_HEIGHT + 1));
        told.splice(..0, replay.verdict().map(|verdict| Line::styled(session.say(&verdict), RECENT)));
    }
    let Some(scene) = scene else { return };
    told.extend(scene.captions().iter().map(|caption| Line::styled(session.say(caption), FAINT)));
    let (text, list) = under_a_rule(canvas, scene, area);
    moves(canvas, &replay.record.steps, replay.ply, list);
    canvas.scrolling(told, text, false);
}

pub fn lesson(canvas: &mut Canvas<'_, '_>, tutorial: &Tutorial, scene: Option<&Scene>, area: Rect) {
    let session = canvas.session;
    let inside = canvas.card(&tutorial.heading(session), area);
    let mut story: Vec<_> =
        tutorial.story().iter().map(|(tone, told)| lines_of(&session.note(*tone, told))).collect();
    // The task goes first, so that it shows however short the screen is.
    story.rotate_right(usize::from(!tutorial.is_solved()));
    let captions = scene.map_or_default(Scene::captions);
    story.push(captions.iter().map(|caption| Line::styled(session.say(caption), FAINT)).collect());
    story.retain(|paragraph| !paragraph.is_empty());
    canvas.scrolling(story.join(&Line::default()), inside, false);
}
