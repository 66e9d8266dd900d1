//! Tables of components, as JSON or as a spreadsheet saves them.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use crate::Error;

const MAX_BYTES: usize = 256 << 10;
const MAX_NAME_LENGTH: usize = 40;
/// A title and notes may stand above the header, up to this line.
const LAST_HEADER_LINE: usize = 30;

#[derive(Clone)]
pub struct Column {
    name: &'static str,
    kind: Kind,
    /// Whether a sheet may leave the whole column out.
    optional: bool,
}

#[derive(Clone)]
enum Kind {
    /// An empty cell is 0.
    Number(RangeInclusive<u8>),
    /// By name or by letter.
    Choice(&'static [&'static str], &'static [char]),
    Text,
}

/// Where a row stands, in words, and its cells by column.
type Row = (String, Vec<String>);

impl Column {
    pub fn number(name: &'static str, range: RangeInclusive<u8>) -> Column {
        Column { name, kind: Kind::Number(range), optional: false }
    }

    pub fn choice(name: &'static str, names: &'static [&str], letters: &'static [char]) -> Column {
        Column { name, kind: Kind::Choice(names, letters), optional: false }
    }

    pub fn name() -> Column {
        Column { name: "name", kind: Kind::Text, optional: true }
    }

    pub fn optional(self) -> Column {
        Column { optional: true, ..self }
    }

    /// `None` for an empty cell or a 0, which the standard form leaves out.
    fn read(&self, cell: &str) -> Result<Option<Value>, String> {
        let (value, expected) = match &self.kind {
            Kind::Number(range) => (
                whole_number(cell).filter(|number| range.contains(number)).map(Value::from),
                format!("a whole number from {} to {}", range.start(), range.end()),
            ),
            Kind::Choice(names, letters) => {
                let is_meant = |(name, letter): &(&&str, &char)| {
                    name.eq_ignore_ascii_case(cell) || letter.to_string().eq_ignore_ascii_case(cell)
                };
                let found = names.iter().zip(*letters).find(is_meant);
                (found.map(|(&name, _)| name.into()), format!("one of {}", names.join(", ")))
            }
            Kind::Text => {
                let fits =
                    cell.chars().count() <= MAX_NAME_LENGTH && !cell.contains(char::is_control);
                (
                    fits.then(|| cell.into()),
                    format!("one line of at most {MAX_NAME_LENGTH} characters"),
                )
            }
        };
        let value = value
            .ok_or_else(|| format!("{} takes {expected}, not {}", self.name, Error::quote(cell)))?;
        Ok((value != 0 && value != "").then_some(value))
    }
}

/// Checks a list of objects, or JSON or CSV text, and gives it as a list of objects in the order
/// of their ids. An error names the row.
pub fn tidy(sheet: &Value, columns: &[Column], max_rows: usize) -> Result<Value, String> {
    let id = Column::number("id", 0..=max_rows as u8).optional();
    let columns: Vec<Column> = std::iter::once(id).chain(columns.iter().cloned()).collect();
    let rows = match sheet {
        Value::Array(items) => json_rows(items, &columns, max_rows)?,
        Value::String(text) => text_rows(text, &columns, max_rows)?,
        _ => return Err("give a list of rows, or the text of a CSV or JSON file".into()),
    };
    if !(1..=max_rows).contains(&rows.len()) {
        return Err(format!("it takes 1 to {max_rows} rows"));
    }
    let has_ids = rows.iter().any(|(_, cells)| !cells[0].is_empty());
    let mut by_id = vec![Value::Null; rows.len()];
    for (position, (place, cells)) in (1..).zip(&rows) {
        let mut row =
            Map::from_iter([("id".to_owned(), Value::from(if has_ids { 0 } else { position }))]);
        for (column, cell) in columns.iter().zip(cells) {
            let value = column.read(cell).map_err(|cause| format!("{place}: {cause}"))?;
            row.extend(value.map(|value| (column.name.to_owned(), value)));
        }
        if row.len() == 1 {
            return Err(format!("{place} has no values"));
        }
        let index = row["id"].as_u64().and_then(|id| (id as usize).checked_sub(1));
        match index.and_then(|index| by_id.get_mut(index)) {
            Some(slot) if slot.is_null() => *slot = row.into(),
            _ => {
                return Err(format!(
                    "{place}: the ids must run from 1 to {}, each once",
                    rows.len()
                ));
            }
        }
    }
    Ok(by_id.into())
}

fn text_rows(text: &str, columns: &[Column], max_rows: usize) -> Result<Vec<Row>, String> {
    if text.len() > MAX_BYTES {
        return Err(format!("the file has more than {MAX_BYTES} bytes"));
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if text.trim_start().starts_with(['[', '{']) {
        let items: Vec<Value> = serde_json::from_str(&text)
            .map_err(|cause| format!("line {}: this is not a JSON list of rows", cause.line()))?;
        return json_rows(&items, columns, max_rows);
    }
    if !text.trim().is_empty() && !text.contains(['\n', ',', ';', '\t', '|']) {
        return Err("this is not a table; give a file as @FILE, or in Python as a Path".into());
    }
    // The header is the line that names the most columns, under any of the usual delimiters.
    let known = |cells: &[String]| {
        columns.iter().filter(|column| find(cells, column).next().is_some()).count()
    };
    let splits = [b'|', b'\t', b';', b','].map(|delimiter| lines(&text, delimiter));
    let candidates = splits.iter().flat_map(|lines| {
        (0..lines.len().min(LAST_HEADER_LINE)).rev().map(move |header| &lines[header..])
    });
    let Some([(header_place, header), body @ ..]) =
        candidates.max_by_key(|lines| known(&lines[0].1))
    else {
        return Err("the file is empty".into());
    };
    let mut positions = Vec::new();
    for column in columns {
        match find(header, column).collect::<Vec<_>>()[..] {
            [] if !column.optional => {
                let needed =
                    columns.iter().filter(|column| !column.optional).map(|column| column.name);
                let needed = needed.collect::<Vec<_>>().join(", ");
                return Err(format!(
                    "no column is called {}; the header needs {needed}",
                    column.name
                ));
            }
            [_, _, ..] => {
                return Err(format!("{header_place}: two columns are called {}", column.name));
            }
            ref found => positions.push(found.first().copied()),
        }
    }
    let row = |(place, cells): &Row| {
        if cells.iter().any(|cell| ["total", "totals", "sum"].contains(&&*cell.to_lowercase())) {
            return Err(format!("{place} is a row of totals; remove it"));
        }
        let beyond = cells.iter().skip(header.len()).any(|cell| !cell.is_empty());
        let needed = positions.iter().zip(columns).filter(|(_, column)| !column.optional);
        if beyond || needed.filter_map(|(position, _)| *position).any(|at| at >= cells.len()) {
            return Err(format!(
                "{place} has {} cells, and the header {}",
                cells.len(),
                header.len()
            ));
        }
        let cell = |position: &Option<usize>| position.and_then(|at| cells.get(at).cloned());
        Ok((place.clone(), positions.iter().map(|at| cell(at).unwrap_or_default()).collect()))
    };
    body.iter().take(max_rows + 1).map(row).collect()
}

/// The rows that are not blank, with their cells trimmed.
fn lines(text: &str, delimiter: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true);
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let row = |record: csv::StringRecord| {
        // The reader's position is that of any blank lines before the record.
        let (byte, line) =
            record.position().map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
        let blank_lines = text.bytes().skip(byte).take_while(|&byte| byte == b'\n').count();
        let cells = record.iter().map(|cell| cell.trim().trim_matches('"').trim().to_owned());
        (format!("row {}", line + blank_lines), cells.collect::<Vec<_>>())
    };
    records.map(row).filter(|(_, cells)| cells.iter().any(|cell| !cell.is_empty())).collect()
}

fn json_rows(items: &[Value], columns: &[Column], max_rows: usize) -> Result<Vec<Row>, String> {
    let row = |(number, item): (usize, &Value)| {
        let place = format!("row {number}");
        let mut cells = vec![String::new(); columns.len()];
        for (key, value) in item.as_object().ok_or_else(|| format!("{place} is not an object"))? {
            let Some(position) = columns.iter().position(|column| is_called(key, column)) else {
                return Err(format!("{place}: there is no column {}", Error::quote(key)));
            };
            if !cells[position].is_empty() {
                return Err(format!("{place}: two keys are called {}", columns[position].name));
            }
            cells[position] = match value {
                Value::Null => String::new(),
                Value::String(text) => text.trim().to_owned(),
                other => other.to_string(),
            };
        }
        Ok((place, cells))
    };
    (1..).zip(items.iter().take(max_rows + 1)).map(row).collect()
}

fn find(header: &[String], column: &Column) -> impl Iterator<Item = usize> {
    (0..header.len()).filter(move |&position| is_called(&header[position], column))
}

fn is_called(heading: &str, column: &Column) -> bool {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    letters(heading).replace("color", "colour") == letters(column.name)
}

/// Also "3.0" and "3,00", as spreadsheets write numbers; but not "1,000", which may be a thousand.
fn whole_number(cell: &str) -> Option<u8> {
    if matches!(cell, "" | "-") {
        return Some(0);
    }
    let (whole, decimals) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    if !matches!(decimals, "" | "0" | "00") {
        return None;
    }
    whole.parse().ok()
}
