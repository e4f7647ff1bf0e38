//! Beside a puzzle: its task, and what came of the last try.

use crate::pages::{Page, Scene, Solving};
use crate::screen::canvas::{Canvas, FAINT, lines_of};
use ratatui::{layout::Rect, text::Line};

pub fn draw(canvas: &mut Canvas<'_, '_>, solving: &Solving, scene: Option<&Scene>, area: Rect) {
    let session = canvas.session;
    let inside = canvas.card(&solving.heading(session), area);
    let story = solving.story(session);
    let paragraph =
        |told: &[_]| told.iter().flat_map(|(tone, told)| lines_of(&session.note(*tone, told))).collect();
    let mut paragraphs: Vec<Vec<_>> = story.chunk_by(|one, other| one.0 == other.0).map(paragraph).collect();
    let captions = scene.map_or_default(Scene::captions);
    paragraphs.extend(captions.iter().map(|caption| vec![Line::styled(session.say(caption), FAINT)]));
    canvas.scrolling(paragraphs.join(&Line::default()), inside, false);
}
