//! Tables of components that come as the text of a CSV or JSON file. The rules take only rows.

use croupier_rules::{Column, Error, OptionKind, OptionSpec, Row, Sheet};
use serde_json::{Map, Value};

const MAX_BYTES: usize = 256 << 10;
/// A title and notes may stand above the header, up to this line.
const LAST_HEADER_LINE: usize = 30;

/// Replaces each table among the options that is text with its rows.
pub fn read_tables(specs: &[OptionSpec], options: &mut Map<String, Value>) -> Result<(), Error> {
    for (name, value) in options {
        let spec = specs.iter().find(|spec| spec.name.eq_ignore_ascii_case(name));
        if let Some(OptionSpec { name, kind: OptionKind::Table(sheet), .. }) = spec
            && let Value::String(text) = value
        {
            *value = read(text, &sheet())
                .map_err(|cause| Error::Setup(format!("option {name}: {cause}").into()))?;
        }
    }
    Ok(())
}

fn read(text: &str, sheet: &Sheet) -> Result<Value, String> {
    let (columns, max_rows) = (&sheet.columns, sheet.max_rows);
    if text.len() > MAX_BYTES {
        return Err(format!("the file has more than {MAX_BYTES} bytes"));
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if text.trim_start().starts_with(['[', '{']) {
        let items: Vec<Value> = serde_json::from_str(&text)
            .map_err(|cause| format!("line {}: this is not a JSON list of rows", cause.line()))?;
        return sheet.check(&items.into());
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
    sheet.check_rows(body.iter().take(max_rows + 1).map(row).collect::<Result<_, _>>()?)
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

fn find(header: &[String], column: &Column) -> impl Iterator<Item = usize> {
    (0..header.len()).filter(move |&position| column.is_called(&header[position]))
}
