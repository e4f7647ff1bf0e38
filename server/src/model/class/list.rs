//! Finds the pupils in a list as a teacher saved or pasted it.

use super::folded;
use super::grid::{self, Row};
use protocol::wire::Pupil;
use protocol::words::{Language, Phrase};
use protocol::{phrase, text::excerpt};

/// A workbook of thousands of pupils takes a tenth of this.
pub const LARGEST_LIST_BYTES: usize = 2_000_000;

pub fn list_too_large() -> Phrase {
    phrase!(list_too_large, max = LARGEST_LIST_BYTES / 1000)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    Name,
    Surname,
    Age,
    Alias,
    Group,
    Other,
}

impl Column {
    fn under(heading: &str) -> Self {
        let heading = folded(heading);
        let words: Vec<_> = heading.split(' ').collect();
        let has = |wanted: &str| wanted.split(' ').any(|word| words.contains(&word));
        let is_about_someone_else =
            has("tutor tutora padre madre profesor profesora parent guardian teacher school centro colegio");
        let is_a_number = has("id no n num numero number codigo code");
        if is_about_someone_else || is_a_number || words.len() > 5 {
            Self::Other
        } else if has("alias apodo nick nickname usuario username user") {
            Self::Alias
        } else if has("edad edades age ages") || heading == "anos" {
            Self::Age
        } else if has("apellido apellidos apellido1 apellido2 surname surnames lastname last family")
            && !has("nombre nombres first")
        {
            Self::Surname
        } else if has("grupo group clase class curso seccion aula grade form") {
            Self::Group
        } else if has("nombre nombres name names firstname fullname")
            || has("alumno alumna alumnos alumnado estudiante student pupil jugador player")
                && words.len() <= 2
                && !has("email correo")
        {
            Self::Name
        } else {
            Self::Other
        }
    }
}

/// `10`, `10.0`, `10,0` or `10 años`.
fn read_age(cell: &str) -> Option<i64> {
    let cell = folded(cell.strip_prefix(['-', '.', ',']).map_or(cell, |_| ""));
    let (number, rest) = cell.split_at(cell.find(|c: char| !c.is_ascii_digit()).unwrap_or(cell.len()));
    let is_whole = matches!(rest.trim(), "" | "0" | "00" | "anos" | "ano" | "years" | "year" | "years old");
    number.parse().ok().filter(|_| is_whole)
}

/// The columns of a list with no headings.
const USUAL: [Column; 4] = [Column::Name, Column::Age, Column::Alias, Column::Group];

fn headings(row: &Row) -> Option<Vec<Column>> {
    let columns: Vec<_> = row.cells.iter().map(|cell| Column::under(cell)).collect();
    (columns.contains(&Column::Name) && columns.contains(&Column::Age)).then_some(columns)
}

/// Whether it sums the others up, as the last row of a sheet often does.
fn is_a_total(row: &Row) -> bool {
    let label = row.cells.iter().find(|cell| !cell.is_empty()).map_or_default(|cell| folded(cell));
    matches!(label.split(' ').next(), Some("total" | "totals" | "totales" | "average" | "promedio" | "media"))
}

/// The columns and the rows of pupils. What stands above the headings is a title.
fn layout(rows: &[Row]) -> Option<(Vec<Column>, &[Row])> {
    let headed = rows.iter().enumerate().find_map(|(index, row)| Some((headings(row)?, &rows[index + 1..])));
    headed.or_else(|| {
        // With no headings, a first row that is no pupil could be a title or a mistake, and so is refused.
        let is_pupil = |row: &Row| {
            row.cell(0).is_some_and(|name| read_age(name).is_none())
                && row.cell(1).and_then(read_age).is_some()
        };
        rows.iter().any(is_pupil).then(|| (USUAL.to_vec(), rows))
    })
}

fn pupil(row: &Row, columns: &[Column], place: String) -> Result<Pupil, Phrase> {
    let cells = |wanted: Column| {
        (0..columns.len()).filter(move |&at| columns[at] == wanted).filter_map(|at| row.cell(at))
    };
    let joined = |parts: Vec<&str>| (!parts.is_empty()).then(|| parts.join(" "));
    if let Some(extra) = (columns.len()..row.cells.len()).find_map(|at| row.cell(at)) {
        return Err(phrase!(cell_too_many, text = excerpt(extra)));
    }
    let name = joined(cells(Column::Name).chain(cells(Column::Surname)).collect())
        .ok_or_else(|| phrase!(name_missing))?;
    let age = cells(Column::Age).next().ok_or_else(|| phrase!(age_missing, name = excerpt(&name)))?;
    Ok(Pupil {
        row: place,
        age: read_age(age).ok_or_else(|| phrase!(not_an_age, text = excerpt(age)))?,
        name,
        alias: cells(Column::Alias).next().map(String::from),
        group: joined(cells(Column::Group).collect()),
    })
}

/// The pupils in a workbook or in text, in `group` unless their rows name another. Fails naming, in `language`, the first row that cannot be read.
pub fn read_list(file: &[u8], group: Option<&str>, language: Language) -> Result<Vec<Pupil>, Phrase> {
    let mut sheets = if grid::is_workbook(file) {
        grid::sheets(file)?
    } else {
        let text = grid::text(file)?;
        let splits = (*b"\t;,|").map(|separator| grid::split(&text, separator));
        splits
            .into_iter()
            .find(|rows| layout(rows).is_some())
            .map(|rows| (String::new(), rows))
            .into_iter()
            .collect()
    };
    sheets.retain(|(_, rows)| layout(rows).is_some());
    let mut pupils = Vec::new();
    for (sheet, rows) in &sheets {
        let Some((columns, rows)) = layout(rows) else { continue };
        // A long list repeats its headings on each page.
        for row in rows.iter().filter(|row| headings(row).as_ref() != Some(&columns) && !is_a_total(row)) {
            let place = if sheets.len() > 1 {
                format!("{} ({})", row.number, excerpt(sheet))
            } else {
                row.number.to_string()
            };
            let read = pupil(row, &columns, place.clone());
            pupils.push(read.map_err(|why| phrase!(bad_row, row = place, cause = language.say(&why)))?);
        }
    }
    pupils
        .iter_mut()
        .filter(|pupil| pupil.group.is_none())
        .for_each(|pupil| pupil.group = group.map(String::from));
    if pupils.is_empty() { Err(phrase!(no_pupils)) } else { Ok(pupils) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(file: impl AsRef<[u8]>) -> Result<Vec<(String, i64, Option<String>)>, String> {
        let pupils = read_list(file.as_ref(), None, Language::English).map_err(|why| why.to_string())?;
        Ok(pupils.into_iter().map(|pupil| (pupil.name, pupil.age, pupil.group)).collect())
    }

    fn workbook() -> Vec<u8> {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        workbook.add_worksheet().write(0, 0, "Notas").unwrap();
        let sheet = workbook.add_worksheet();
        sheet.write(1, 1, "Lista de clase").unwrap().write_row(3, 1, ["Nombre", "Grupo", "Edad"]).unwrap();
        sheet.write_row(4, 1, ["Ana Muñoz", "5B"]).unwrap().write(4, 3, 10).unwrap();
        sheet.write(6, 1, "Íñigo Paz").unwrap().write(6, 3, "11").unwrap();
        workbook.save_to_buffer().unwrap()
    }

    #[test]
    fn lists_as_teachers_save_them_give_the_same_pupils() {
        let utf16 = "\u{feff}name\tage\tgroup\r\nAna Muñoz\t10\t5B\r\nÍñigo Paz\t11\t\r\n";
        let files: [Vec<u8>; 7] = [
            "name,age,group\nAna Muñoz,10,5B\nÍñigo Paz,11,\nTotal,21,".into(),
            "\u{feff}Lista de 5º, curso 2027;;\r\n;;\r\nNº;Nombre;Apellidos;Edad (años);Curso\r\n1;Ana;Muñoz;10,0;5B\r\n\r\n2; Íñigo ;Paz;11 años;\r\n".into(),
            "Ana Muñoz, 10, , 5B\n\nÍñigo  Paz, 11".into(),
            "sep=;\r\"Last name\";\"First name\";AGE;Class;Parent name\rMuñoz;Ana;10;5B;Eva\rPaz;Íñigo;11;;Luis".into(),
            "Apellidos y nombre\tEdad\tGrupo\nAna\u{a0}Muñoz\t10\t5B\nApellidos y nombre\tEdad\tGrupo\nÍñigo Paz\t11".into(),
            utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            workbook(),
        ];
        let wanted =
            vec![("Ana Muñoz".to_owned(), 10, Some("5B".to_owned())), ("Íñigo Paz".to_owned(), 11, None)];
        for file in files {
            assert_eq!(read(&file), Ok(wanted.clone()), "{}", String::from_utf8_lossy(&file));
        }
    }

    #[test]
    fn a_bad_row_or_encoding_is_named() {
        let files: [(&[u8], &str); 8] = [
            (b"name,age\nAna,10\n\n\nBeto,ten", "Row 5: \"ten\""),
            (b"name,age\nAna,10.5", "Row 2: \"10.5\""),
            (b"name,age\nAna,-10", "Row 2: \"-10\""),
            (b"Ana\nBeto,10", "Row 1: Ana has no age"),
            (b"name,age\nGil,10,Ana", "Row 2: \"Ana\""),
            (b"name;age\nAna;10\nMu\xf1oz;10", "Row 3 is not UTF-8"),
            (b"name,born\nAna,2016-01-02", "names and ages"),
            (b"PK\x03\x04broken", "workbook"),
        ];
        for (file, cause) in files {
            let refusal = read(file).unwrap_err();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
