//! One frame: the game, if there is one, beside a panel with the page, the input line and the keys.

mod analysis;
mod bars;
mod chart;
mod home;
mod overlays;
mod puzzle;
mod study;
mod table;
mod tournament;

use super::canvas::{Canvas, Drawn, take_top, wrapped};
use super::{games, interface::Interface, picker};
use crate::pages::{Scene, Sheet, View};
use crate::session::Session;
use protocol::phrase;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::Color;

const SMALLEST_PANEL: Size = Size::new(32, 14);
const WIDEST_PANEL: u16 = 100;
const GUTTER: u16 = 2;
/// A panel this tall holds all that it needs, so a taller one only parts it from the game.
const TALL_ENOUGH: u16 = 36;

/// The page's position, with the move that is being written.
fn scene(session: &Session, interface: &Interface) -> Option<Scene> {
    let mut scene =
        session.page().scene().filter(|_| session.sheet.as_ref().is_none_or(Sheet::leaves_scene))?;
    if picker::game_to_move(session).is_some() {
        scene.draft = interface.draft(session);
    }
    Some(scene)
}

pub fn draw(frame: &mut Frame<'_>, session: &Session, interface: &Interface) -> Drawn {
    let (screen, scene) = (frame.area(), scene(session, interface));
    let mut canvas = Canvas { frame, session, interface, drawn: Drawn::default() };

    let room = Size::new(screen.width.saturating_sub(SMALLEST_PANEL.width + 2 * GUTTER), screen.height);
    let stage = scene.as_ref().map_or(Size::ZERO, |scene| games::size(scene, room));
    let beside = if scene.is_some() { stage.width + GUTTER } else { 0 };
    let needed = Size::new(beside + SMALLEST_PANEL.width + GUTTER, stage.height.max(SMALLEST_PANEL.height));
    if screen.width < needed.width || screen.height < needed.height {
        let notice = session.say(&phrase!(too_small, columns = needed.width, rows = needed.height));
        canvas.put(wrapped(notice), screen);
    } else {
        let [width, height] = [beside + WIDEST_PANEL, stage.height.max(TALL_ENOUGH)].map(Constraint::Max);
        let whole = screen.inner(Margin::new(1, 0)).centered(width, height);
        let [left, panel] =
            Layout::horizontal([Constraint::Length(beside), Constraint::Fill(1)]).areas(whole);
        if let Some(scene) = &scene {
            games::draw(
                scene,
                &mut canvas,
                Rect { width: stage.width, ..left.centered_vertically(Constraint::Length(stage.height)) },
            );
        }
        draw_panel(&mut canvas, scene.as_ref(), panel);
    }

    let Canvas { frame, drawn, .. } = canvas;
    if !interface.in_colour {
        frame
            .buffer_mut()
            .content
            .iter_mut()
            .for_each(|cell| (cell.fg, cell.bg) = (Color::Reset, Color::Reset));
    }
    drawn
}

fn draw_panel(canvas: &mut Canvas<'_, '_>, scene: Option<&Scene>, mut area: Rect) {
    let session = canvas.session;
    bars::title(canvas, take_top(&mut area, 1));
    bars::keys(canvas, &mut area);
    // An invitation's code needs every row.
    let is_invitation =
        matches!(session.sheet, Some(Sheet::Invitation(..))) && canvas.interface.input.value().is_empty();
    if session.dialog.is_none() && !is_invitation {
        bars::prompt(canvas, scene.and_then(Scene::objection), &mut area);
    }
    match (&session.sheet, session.view()) {
        (Some(sheet), _) => overlays::sheet(canvas, sheet, area),
        (None, View::Home(_)) if session.dialog.is_some() => {}
        (None, View::Home(home)) => home::draw(canvas, home, area),
        (None, View::Table(table)) => table::draw(canvas, table, scene, area),
        (None, View::Replay(replay)) => study::replay(canvas, replay, scene, area),
        (None, View::Tournament(tournament)) => tournament::draw(canvas, tournament, area),
        (None, View::Analysis(bench)) => analysis::draw(canvas, bench, scene, area),
        (None, View::Setup(setup)) => analysis::setup(canvas, setup, area),
        (None, View::Tutorial(tutorial)) => study::lesson(canvas, tutorial, scene, area),
        (None, View::Puzzle(solving)) => puzzle::draw(canvas, solving, scene, area),
    }
    if let Some(dialog) = &session.dialog {
        overlays::dialog(canvas, dialog, area);
    }
}
