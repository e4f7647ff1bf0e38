//! Results as a table for a spreadsheet program, in which a name is never a formula.

use protocol::phrase;
use protocol::wire::ResultRow;
use protocol::words::{Language, Phrase};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

enum Cell {
    Text(String),
    Number(f64),
}

/// Its first row is the headings.
pub struct Spreadsheet {
    rows: Vec<Vec<Cell>>,
    language: Language,
}

fn columns(row: &ResultRow) -> Vec<(Phrase, Cell)> {
    let count = |count: u32| Cell::Number(count.into());
    let mut columns = vec![
        (phrase!(results_place), Cell::Number(row.place as f64)),
        (phrase!(column_name), Cell::Text(row.name.clone())),
        (phrase!(column_alias), Cell::Text(row.alias.clone())),
        (phrase!(column_group), Cell::Text(row.group.clone().unwrap_or_default())),
        (phrase!(column_points), Cell::Number(row.points)),
        (phrase!(column_games), count(row.games)),
        (phrase!(column_wins), count(row.wins)),
        (phrase!(column_draws), count(row.draws)),
        (phrase!(column_losses), count(row.games.saturating_sub(row.wins).saturating_sub(row.draws))),
    ];
    columns.extend(row.buchholz.map(|score| (phrase!(column_buchholz), Cell::Number(score))));
    columns.extend(row.sonneborn_berger.map(|score| (phrase!(column_sonneborn_berger), Cell::Number(score))));
    columns
}

impl Spreadsheet {
    pub fn of(results: &[ResultRow], language: Language) -> Self {
        let headings = columns(results.first().unwrap_or(&ResultRow::default()));
        let headings = headings.iter().map(|(heading, _)| Cell::Text(language.say(heading))).collect();
        let rows = results.iter().map(|row| columns(row).into_iter().map(|(_, cell)| cell).collect());
        Self { rows: [headings].into_iter().chain(rows).collect(), language }
    }

    fn written(&self, text: impl Fn(&str) -> String) -> Vec<Vec<String>> {
        let write = |cell: &Cell| match (cell, self.language) {
            (Cell::Text(it), _) => text(it),
            (Cell::Number(number), Language::English) => number.to_string(),
            (Cell::Number(number), Language::Spanish) => number.to_string().replace('.', ","),
        };
        self.rows.iter().map(|row| row.iter().map(write).collect()).collect()
    }

    /// As people read it.
    pub fn cells(&self) -> Vec<Vec<String>> {
        self.written(str::to_owned)
    }

    /// With the separator and the decimal mark that a program in its language expects.
    pub fn csv(&self) -> Result<Vec<u8>, csv::Error> {
        let separator = match self.language {
            Language::English => b',',
            Language::Spanish => b';',
        };
        // Without the byte order mark, Excel garbles accents.
        let mut writer = csv::WriterBuilder::new()
            .delimiter(separator)
            .terminator(csv::Terminator::CRLF)
            .from_writer("\u{feff}".as_bytes().to_vec());
        self.written(defused).iter().try_for_each(|row| writer.write_record(row))?;
        writer.into_inner().map_err(|error| error.into_error().into())
    }

    /// A workbook's cells have types, so it opens alike in every language.
    pub fn xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        sheet.set_row_format(0, &Format::new().set_bold())?.set_freeze_panes(1, 0)?;
        for (row, cells) in (0..).zip(&self.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Text(text) => sheet.write_string(row, column, text)?,
                    Cell::Number(number) => sheet.write_number(row, column, *number)?,
                };
            }
        }
        sheet.autofit();
        workbook.save_to_buffer()
    }
}

/// Puts an apostrophe before whatever could start a formula. A program that expects the other
/// separator starts a cell after each one.
fn defused(text: &str) -> String {
    let defuse = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    text.split_inclusive([',', ';']).map(defuse).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use calamine::{Data, Reader};

    fn sheet(language: Language) -> Spreadsheet {
        let (name, alias) = ("=Muñoz;@Ana".into(), "007".into());
        Spreadsheet::of(&[ResultRow { place: 1, name, alias, points: 2.5, ..ResultRow::default() }], language)
    }

    #[test]
    fn a_csv_follows_its_language_and_holds_no_formula() {
        let last_line = |language| {
            String::from_utf8(sheet(language).csv().unwrap()).unwrap().lines().last().unwrap().to_owned()
        };
        assert_eq!(last_line(Language::English), "1,'=Muñoz;'@Ana,007,,2.5,0,0,0,0");
        assert_eq!(last_line(Language::Spanish), "1;\"'=Muñoz;'@Ana\";007;;2,5;0;0;0;0");
    }

    #[test]
    fn a_workbook_keeps_text_as_text_and_numbers_as_numbers() {
        let file = std::io::Cursor::new(sheet(Language::Spanish).xlsx().unwrap());
        let (_, cells) = calamine::Xlsx::new(file).unwrap().worksheets().remove(0);
        let wanted = [Data::String("=Muñoz;@Ana".into()), Data::String("007".into()), Data::Float(2.5)];
        assert_eq!([1, 2, 4].map(|column| cells[(1, column)].clone()), wanted);
    }
}
