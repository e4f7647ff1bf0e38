//! Each game's position on the full screen.

mod arrows;
mod dados;
mod marks;
mod replicado;
mod sacaito;

use super::canvas::Canvas;
use crate::pages::Scene;
use protocol::game::AnyGame;
use ratatui::layout::{Rect, Size};

/// The largest way of drawing it that fits `room`, or else the smallest.
pub fn size(scene: &Scene, room: Size) -> Size {
    match &scene.game {
        AnyGame::Replicado(game) => replicado::Grid::within(game, room).size(),
        AnyGame::Sacaito(_) => sacaito::SIZE,
        AnyGame::Dados(_) => dados::SIZE,
    }
}

pub fn draw(scene: &Scene, canvas: &mut Canvas<'_, '_>, area: Rect) {
    match &scene.game {
        AnyGame::Replicado(game) => replicado::draw(canvas, scene, game, area),
        AnyGame::Sacaito(game) => sacaito::draw(canvas, scene, game, area),
        AnyGame::Dados(game) => dados::draw(canvas, scene, game, area),
    }
}
