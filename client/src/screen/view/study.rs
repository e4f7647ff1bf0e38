//! Beside a position that is being studied: a replay or a lesson.

use super::table::moves;
use crate::pages::{Page, Replay, Scene, Tutorial};
use crate::screen::canvas::{Canvas, FAINT, STRONG, lines_of};
use ratatui::{layout::Rect, text::Line};

pub fn replay(canvas: &mut Canvas<'_, '_>, replay: &Replay, scene: Option<&Scene>, mut area: Rect) {
    let session = canvas.session;
    canvas.write(Line::styled(replay.heading(session), STRONG), &mut area);
    let mut told: Vec<_> = replay.story().iter().map(|told| Line::raw(session.say(told))).collect();
    let Some(scene) = scene else { return };
    told.extend(scene.captions().iter().map(|caption| Line::styled(session.say(caption), FAINT)));
    let text = moves(canvas, &replay.record, replay.ply, area);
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
