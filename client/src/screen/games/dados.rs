//! Two dice, with the rolls and the games won under each.

use super::Scene;
use crate::screen::canvas::{Canvas, FAINT, SEAT_COLOURS, STRONG, take_top};
use protocol::dados::{Dados, ROLLS_TO_WIN};
use protocol::phrase;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Paragraph};

const DIE: Size = Size::new(15, 7);
const GAP: u16 = 3;
pub const SIZE: Size = Size::new(2 * DIE.width + GAP, DIE.height + 8);

pub fn draw(canvas: &mut Canvas<'_, '_>, scene: &Scene, game: &Dados, area: Rect) {
    for (seat, x) in [area.x, area.x + DIE.width + GAP].into_iter().enumerate() {
        let (mut column, colour) =
            (Rect { x, width: DIE.width, ..area }, Style::new().fg(SEAT_COLOURS[seat]));
        canvas.put(Line::styled(&scene.names[seat], colour.bold()).centered(), take_top(&mut column, 1));

        let pips = game.dice[seat].map_or_default(|die| die.pips());
        let row = |row: [bool; 3]| {
            [
                Line::styled(row.map(|pip| if pip { "●" } else { " " }).join("   "), colour).centered(),
                Line::default(),
            ]
        };
        let border = if game.higher() == Some(seat) { BorderType::Thick } else { BorderType::Rounded };
        let block = Block::bordered().border_type(border).border_style(if game.dice[seat].is_some() {
            colour
        } else {
            FAINT
        });
        canvas.put(
            Paragraph::new(pips.into_iter().flat_map(row).collect::<Vec<_>>()).block(block),
            take_top(&mut column, DIE.height),
        );

        let rolls: Vec<_> =
            (0..ROLLS_TO_WIN).map(|roll| if roll < game.rolls[seat] { "■" } else { "□" }).collect();
        let counts = vec![
            Line::default(),
            Line::styled(canvas.session.say(&phrase!(dados_rolls)), FAINT),
            Line::styled(rolls.join(" "), colour),
            Line::default(),
            Line::styled(canvas.session.say(&phrase!(dados_games)), FAINT),
            Line::styled(game.games[seat].to_string(), STRONG),
        ];
        canvas.put(Paragraph::new(counts).centered(), column);
    }
}
