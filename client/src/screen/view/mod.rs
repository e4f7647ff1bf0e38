//! One frame: the game, if there is one, beside a panel with the page, the input line and the keys.

mod bars;
mod home;
mod overlays;
mod study;
mod table;

use super::canvas::{Canvas, Drawn, take_top, wrapped};
use super::games::Scene;
use super::{interface::Interface, picker};
use crate::session::{Page, Session, Sheet};
use protocol::game::{AnyGame, AnyMove, Step};
use protocol::{phrase, record::Record};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::Color;

const SMALLEST_PANEL: Size = Size::new(32, 14);
const WIDEST_PANEL: u16 = 100;
const GUTTER: u16 = 2;
/// A panel this tall holds all that it needs, so a taller one only parts it from the game.
const TALL_ENOUGH: u16 = 36;

fn scene_of(record: &Record, ply: usize) -> Scene {
    let (game, before) = (record.position(ply), ply.checked_sub(1));
    let last = before.and_then(|before| Some((record.position(before), *record.steps.get(before)?)));
    Scene {
        turn: game.status().turn(),
        game,
        last,
        names: record.players.clone(),
        viewer: 0,
        draft: String::new(),
        goal: None,
    }
}

fn scene(session: &Session, interface: &Interface) -> Option<Scene> {
    let draft = picker::game_to_move(session).map_or_default(|_| interface.draft(session));
    match (&session.page, session.table()) {
        _ if !matches!(session.sheet, None | Some(Sheet::Text { .. })) => None,
        (_, Some(table)) => {
            let draft = table.pending.map_or(draft, |order| order.to_string());
            let (turn, viewer) = (table.state.turn, table.seat().unwrap_or_default());
            Some(Scene { draft, turn, viewer, ..scene_of(&table.record, table.record.steps.len()) })
        }
        (Page::Replay(replay), _) => {
            let better = replay.turning_points().iter().find(|point| point.ply == replay.ply);
            Some(Scene {
                draft: better.map_or_default(|point| point.better.clone()),
                ..scene_of(&replay.record, replay.ply)
            })
        }
        (Page::Tutorial(tutorial), _) => {
            let (lesson, solved) =
                (tutorial.lesson(), tutorial.attempt.as_ref().filter(|attempt| attempt.solved));
            let step = solved
                .and_then(|attempt| attempt.played)
                .map(|(mv, _)| Step { mv: AnyMove::Replicado(mv), drawn: None });
            let (game, last) = (
                AnyGame::Replicado(tutorial.game()),
                step.map(|step| (AnyGame::Replicado(lesson.game()), step)),
            );
            let goal = lesson.target().filter(|_| solved.is_none());
            Some(Scene { turn: game.status().turn(), game, last, names: Vec::new(), viewer: 0, draft, goal })
        }
        (Page::Home | Page::Table(_), _) => None,
    }
}

pub fn draw(frame: &mut Frame<'_>, session: &Session, interface: &Interface) -> Drawn {
    let (screen, scene) = (frame.area(), scene(session, interface));
    let mut canvas = Canvas { frame, session, interface, drawn: Drawn::default() };

    let room = Size::new(screen.width.saturating_sub(SMALLEST_PANEL.width + 2 * GUTTER), screen.height);
    let stage = scene.as_ref().map_or(Size::ZERO, |scene| scene.size(room));
    let beside = if scene.is_some() { stage.width + GUTTER } else { 0 };
    let needed = Size::new(beside + SMALLEST_PANEL.width + GUTTER, stage.height.max(SMALLEST_PANEL.height));
    if screen.width < needed.width || screen.height < needed.height {
        let notice = session.say(&phrase!("too_small", columns = needed.width, rows = needed.height));
        canvas.put(wrapped(notice), screen);
    } else {
        let [width, height] = [beside + WIDEST_PANEL, stage.height.max(TALL_ENOUGH)].map(Constraint::Max);
        let whole = screen.inner(Margin::new(1, 0)).centered(width, height);
        let [left, panel] =
            Layout::horizontal([Constraint::Length(beside), Constraint::Fill(1)]).areas(whole);
        if let Some(scene) = &scene {
            scene.draw(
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
    match (&session.sheet, &session.page, scene.zip(session.table())) {
        (Some(sheet), ..) => overlays::sheet(canvas, sheet, area),
        (.., Some((scene, table))) => table::draw(canvas, scene, table, area),
        (_, Page::Replay(replay), _) => study::replay(canvas, replay, scene, area),
        (_, Page::Tutorial(tutorial), _) => study::lesson(canvas, tutorial, scene, area),
        _ if session.dialog.is_none() => home::draw(canvas, area),
        _ => {}
    }
    if let Some(dialog) = &session.dialog {
        overlays::dialog(canvas, dialog, area);
    }
}
