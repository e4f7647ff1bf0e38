//! The two boards, stacked, as large as the screen allows.

use super::Scene;
use super::marks::{Mark, Marks};
use crate::screen::canvas::{Canvas, FAINT, SEAT_COLOURS, STRONG, TROUBLE, Target, take_top};
use protocol::replicado::{Board, COLUMNS, Colour, Direction, Replicado, Square, row_letter};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};

/// The board's number and the row letters stand in these columns.
const MARGIN: u16 = 6;

#[derive(Clone, Copy)]
pub struct Grid {
    rows: u16,
    /// The inside of a square.
    cell: Size,
    has_row_lines: bool,
}

impl Grid {
    pub fn within(game: &Replicado, room: Size) -> Self {
        let rows = game.position().rows().into();
        let grid =
            |width, height, has_row_lines| Self { rows, cell: Size::new(width, height), has_row_lines };
        let fits = |grid: &Self| grid.size().width <= room.width && grid.size().height <= room.height;
        [grid(7, 3, true), grid(3, 1, true)].into_iter().find(fits).unwrap_or(grid(3, 1, false))
    }

    pub fn size(self) -> Size {
        let lines = if self.has_row_lines { self.rows + 1 } else { 2 };
        let board = 1 + lines + self.rows * self.cell.height;
        Size::new(MARGIN + u16::from(COLUMNS) * (self.cell.width + 1) + 1, 2 * board + 1)
    }

    /// A row of the grid: its edges, and `cell` between each two.
    fn across(self, [left, middle, right]: [&str; 3], cell: &str) -> Line<'static> {
        let cells = vec![cell.repeat(self.cell.width.into()); COLUMNS.into()];
        Line::styled(format!("{:1$}{left}{2}{right}", "", MARGIN.into(), cells.join(middle)), FAINT)
    }

    /// The point of the frame that a piece crosses, going off the board from `cell`.
    fn edge(self, cell: Rect, direction: Direction) -> Rect {
        let (down, right) = direction.delta();
        let past = |start: u16, length: u16, step: i32| {
            (start + length / 2).saturating_add_signed(step as i16 * (length / 2 + 1) as i16)
        };
        Rect::new(past(cell.x, self.cell.width, right), past(cell.y, self.cell.height, down), 1, 1)
    }

    fn square(self, piece: Option<Colour>, mark: Option<Mark>) -> Text<'static> {
        let sides =
            mark.and_then(|mark| Some(mark.sides?.map(|side| Span::styled(side.to_string(), mark.style))));
        let is_large = self.cell.height > 1;
        let colour = piece.map_or(Style::new(), |piece| Style::new().fg(SEAT_COLOURS[piece.seat()]));
        let centre = match (piece, mark) {
            (Some(piece), _) => Span::styled(piece.letter().to_string(), colour.bold().reversed()),
            (None, Some(mark)) => Span::styled(mark.if_empty.to_string(), mark.style),
            (None, None) => Span::styled(if self.has_row_lines { " " } else { "·" }, FAINT),
        };
        let chip = if piece.is_some() && !is_large { ["▐", "▌"] } else { [" ", " "] };
        let [left, right] = sides.unwrap_or(chip.map(|edge| Span::styled(edge, colour)));
        if !is_large {
            return Line::from(vec![left, centre, right]).into();
        }
        let [top, bottom] =
            [" ▄███▄", " ▀███▀"].map(|rim| Line::styled(if piece.is_some() { rim } else { "" }, colour));
        let centre = Span::styled(format!("{:^5}", centre.content), centre.style);
        Text::from(vec![top, Line::from(vec![left, centre, right]), bottom])
    }
}

pub fn draw(canvas: &mut Canvas<'_, '_>, scene: &Scene, game: &Replicado, mut area: Rect) {
    let (grid, position) = (Grid::within(game, area.as_size()), game.position());
    let cursor = canvas.interface.pick_at_cursor(canvas.session).map(|pick| pick.place);
    let marks = Marks::of(scene, position, &canvas.interface.picks(canvas.session), cursor);
    let label = |text: String, x: u16, row: Rect| {
        (Line::raw(text), Rect::new(row.x + x, row.y + row.height / 2, 1, 1))
    };
    let left_of = |column: u8| MARGIN + 1 + u16::from(column) * (grid.cell.width + 1);

    let mut fall = None;
    for board in Board::BOTH {
        let (top, heading) = (area.y, take_top(&mut area, 1));
        let mut labels: Vec<_> = (0..COLUMNS)
            .map(|column| label((column + 1).to_string(), left_of(column) + grid.cell.width / 2, heading))
            .collect();
        canvas.put(grid.across(["╭", "┬", "╮"], "─"), take_top(&mut area, 1));
        for row in 0..position.rows() {
            if row > 0 && grid.has_row_lines {
                canvas.put(grid.across(["├", "┼", "┤"], "─"), take_top(&mut area, 1));
            }
            let strip = take_top(&mut area, grid.cell.height);
            strip.rows().for_each(|line| canvas.put(grid.across(["│"; 3], " "), line));
            labels.push(label(row_letter(row).to_string(), MARGIN - 2, strip));
            for square in (0..COLUMNS).filter_map(|column| Square::new(row, column)) {
                let cell = Rect { x: strip.x + left_of(square.column()), width: grid.cell.width, ..strip };
                canvas.put(
                    grid.square(position.piece_at(board, square), marks.at((board, square))).not_dim(),
                    cell,
                );
                canvas.clickable(cell, Target::Square((board, square)));
                if let Some((_, direction)) = marks.fall.filter(|(place, _)| *place == (board, square)) {
                    fall = Some(grid.edge(cell, direction));
                }
            }
        }
        canvas.put(grid.across(["╰", "┴", "╯"], "─"), take_top(&mut area, 1));
        labels.into_iter().for_each(|(text, place)| canvas.put(text.not_dim(), place));
        canvas.put(
            Line::styled(format!(" {board} "), STRONG.reversed().not_dim()),
            Rect::new(area.x, (top + area.y) / 2, 3, 1),
        );
    }
    fall.into_iter().for_each(|edge| canvas.put(Line::styled("×", TROUBLE.bold().not_dim()), edge));
    canvas.put(Line::styled("━".repeat(area.width.into()), FAINT), area);
}
