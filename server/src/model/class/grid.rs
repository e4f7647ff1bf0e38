//! The cells of a file: a workbook's sheets, or text split at a separator.

use calamine::Reader;
use protocol::{phrase, words::Phrase};
use std::io::Cursor;

/// A row that is not empty, with its number as its program shows it.
pub struct Row {
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    fn new(number: usize, cells: impl Iterator<Item = impl AsRef<str>>) -> Option<Self> {
        let is_invisible = |c: char| matches!(c, '\u{200b}' | '\u{feff}' | '\u{ad}');
        let tidy =
            |cell: &str| cell.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ");
        let cells: Vec<_> = cells.map(|cell| tidy(cell.as_ref())).collect();
        cells.iter().any(|cell| !cell.is_empty()).then_some(Self { number, cells })
    }

    pub fn cell(&self, column: usize) -> Option<&str> {
        self.cells.get(column).map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// Whether it is an `.xlsx`, an `.ods` or an `.xls`.
pub fn is_workbook(file: &[u8]) -> bool {
    file.starts_with(b"PK\x03\x04") || file.starts_with(b"\xd0\xcf\x11\xe0")
}

/// The name and rows of each sheet.
pub fn sheets(file: &[u8]) -> Result<Vec<(String, Vec<Row>)>, Phrase> {
    let unreadable = |cause: calamine::Error| phrase!(unreadable_workbook, cause = cause);
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(file)).map_err(unreadable)?;
    let names = workbook.sheet_names();
    let read = |name: String| {
        let range = workbook.worksheet_range(&name).map_err(unreadable)?;
        let first = range.start().map_or(0, |(row, _)| row as usize) + 1;
        let rows = (first..).zip(range.rows());
        Ok((
            name,
            rows.filter_map(|(number, cells)| Row::new(number, cells.iter().map(ToString::to_string)))
                .collect(),
        ))
    };
    names.into_iter().map(read).collect()
}

/// UTF-8, or what a byte order mark says. Fails naming the first line that is neither.
pub fn text(file: &[u8]) -> Result<String, Phrase> {
    let text = encoding_rs::UTF_8.decode(file).0.replace("\r\n", "\n").replace('\r', "\n");
    match text.lines().position(|line| line.contains(['\u{fffd}', '\0'])) {
        Some(index) => Err(phrase!(bad_encoding, row = index + 1)),
        None => Ok(text),
    }
}

pub fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // A record's position is where the one before it ended, so it may be on an empty line.
        let start = record.position()?;
        let skipped = text.bytes().skip(start.byte() as usize).take_while(|&byte| byte == b'\n').count();
        Row::new(start.line() as usize + skipped, record.iter())
    };
    reader.records().flatten().filter_map(row).collect()
}
