//! Four piles round the deck, with arrows for the direction of play.

use super::Scene;
use crate::screen::canvas::{ACCENT, Canvas, FAINT, READY, RECENT, SEAT_COLOURS, take_top};
use protocol::game::Chance;
use protocol::phrase;
use protocol::sacaito::{Card, SEATS, Sacaito};
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph};

const PLACE: Size = Size::new(13, 7);
pub const SIZE: Size = Size::new(3 * PLACE.width, 3 * PLACE.height);
const CARD: Size = Size::new(9, 5);
/// The column and row of the viewer, and of each seat to the right of the one before.
const RING: [(u16, u16); SEATS] = [(1, 2), (2, 1), (1, 0), (0, 1)];
/// Each corner, with its arrow for play to the left and to the right.
const CORNERS: [((u16, u16), [&str; 2]); 4] =
    [((2, 2), ["↙", "↗"]), ((2, 0), ["↘", "↖"]), ((0, 0), ["↗", "↙"]), ((0, 2), ["↖", "↘"])];

fn framed(lines: Vec<Line<'static>>, border: BorderType, style: Style) -> Paragraph<'static> {
    Paragraph::new(lines).block(Block::bordered().border_type(border).border_style(style))
}

fn face(card: Option<Card>, is_new: bool) -> Paragraph<'static> {
    let Some(card) = card else { return framed(Vec::new(), BorderType::LightDoubleDashed, FAINT) };
    let ink = if card.suit.is_red() { Style::new().fg(Color::Red) } else { Style::new() }.bold();
    let name = Line::styled(format!(" {} ", card.name()), ink);
    let lines = vec![
        name.clone(),
        Line::styled(card.suit.symbol().to_string(), ink).centered(),
        name.right_aligned(),
    ];
    if is_new {
        framed(lines, BorderType::Thick, RECENT)
    } else {
        framed(lines, BorderType::Rounded, Style::new())
    }
}

pub fn draw(canvas: &mut Canvas<'_, '_>, scene: &Scene, game: &Sacaito, area: Rect) {
    let place = |(column, row): (u16, u16)| {
        Rect::new(area.x + column * PLACE.width, area.y + row * PLACE.height, PLACE.width, PLACE.height)
    };
    let card_in = |area: Rect| area.centered(Constraint::Length(CARD.width), Constraint::Length(CARD.height));

    for (step, spot) in RING.into_iter().enumerate() {
        let seat = (scene.viewer + step) % SEATS;
        let (player, mut spot) = (&game.players()[seat], place(spot));
        let name = Style::new().fg(SEAT_COLOURS[seat]).bold();
        let name = if scene.turn == Some(seat) {
            Span::styled(format!("▸ {} ", scene.names[seat]), name.reversed())
        } else {
            Span::styled(&scene.names[seat], name)
        };
        let fits = name.width() <= PLACE.width.into();
        canvas.put(if fits { Line::from(name).centered() } else { name.into() }, take_top(&mut spot, 1));

        let top = player.pile.last().copied();
        let is_new = scene
            .last
            .as_ref()
            .is_some_and(|(_, step)| step.drawn.is_some() && step.drawn == top.map(Chance::Card));
        canvas.put(face(top, is_new), card_in(take_top(&mut spot, CARD.height)));
        let points = canvas.session.say(&phrase!(points, count = player.points()));
        let powers = Span::styled(
            if player.powers > 0 {
                format!(" {}", "★".repeat(player.powers.into()))
            } else {
                String::new()
            },
            READY,
        );
        canvas.put(Line::from(vec![points.into(), powers]).centered(), spot);
    }

    if game.cards_in_deck() > 0 {
        let back = Line::styled("░░░░░░░", ACCENT);
        let count = Line::styled(format!("░{:^5}░", game.cards_in_deck()), ACCENT);
        canvas.put(
            framed(vec![back.clone(), count, back], BorderType::Rounded, ACCENT),
            card_in(place((1, 1))),
        );
    }
    for (corner, arrows) in CORNERS.into_iter().filter(|_| scene.turn.is_some()) {
        let arrow = Line::styled(arrows[usize::from(game.goes_right())], ACCENT.bold());
        canvas.put(arrow, place(corner).centered(Constraint::Length(1), Constraint::Length(1)));
    }
}
