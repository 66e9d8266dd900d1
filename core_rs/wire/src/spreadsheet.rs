//! Parses tables of custom components from the text of a CSV or JSON file, as the rules take only
//! rows.

use croupier_rules::{
    Error, OptionKind, OptionSpec, SheetRow, SheetSchema, cell_number, without_mark,
};
use serde_json::{Map, Value};

const MAX_BYTES: usize = 256 << 10;
/// A title and notes may stand above the header, up to this line.
const LAST_HEADER_LINE: usize = 30;
/// The fewest known headings that make a row the header. Two are not enough, as a card's bonus "B"
/// matches both the blue and the black column.
const FEWEST_HEADINGS: usize = 3;
const TOTALS: [&str; 5] = ["total", "totals", "grand total", "sum", "average"];
/// Headings of a column that sums a row's cost. Such a column is ignored, and is never suspected of
/// being a misnamed column.
const TOTAL_HEADINGS: [&str; 3] = ["total", "total cost", "sum"];

/// Parses each table option that was given as a file's text, and replaces the text with its rows.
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

fn read(text: &str, sheet: &SheetSchema) -> Result<Value, String> {
    if text.len() > MAX_BYTES {
        return Err(format!("the file has more than {MAX_BYTES} bytes"));
    }
    let text = without_mark(text).replace("\r\n", "\n").replace('\r', "\n");
    if text.trim_start().starts_with(['[', '{']) {
        return serde_json::from_str(&text).map_err(|cause| {
            format!("line {}: this is not a JSON list of rows: {cause}", cause.line())
        });
    }
    if !text.trim().is_empty() && !text.contains(['\n', ',', ';', '\t', '|']) {
        return Err("this is not a table; give a file as @FILE, or in Python as a Path".into());
    }
    // The header is the line that names the most columns, under any of the usual delimiters.
    let splits = [b'|', b'\t', b';', b','].map(|delimiter| lines(&text, delimiter));
    let candidates = splits.iter().flat_map(|lines| {
        (0..lines.len().min(LAST_HEADER_LINE)).rev().map(move |header| &lines[header..])
    });
    let Some([header, body @ ..]) = candidates.max_by_key(|lines| sheet.count_named(&lines[0].1))
    else {
        return Err("the file is empty".into());
    };
    let body = &body[..body.len().min(sheet.max_rows + 1)];
    let found = find_columns(sheet, header, body)?;
    let values = sheet.columns.iter().zip(&found).skip(1).filter(|(column, _)| !column.is_text());
    let values: Vec<usize> = values.filter_map(|(_, &at)| at).collect();
    let row = |(above, row @ (place, cells)): (usize, &SheetRow)| {
        if is_totals(body, above, &found, &values) {
            return Err(format!("{place} is a row of totals; remove it"));
        }
        let beyond = cells.iter().skip(header.1.len()).any(|cell| !cell.is_empty());
        let needed =
            found.iter().zip(&sheet.columns).filter(|(_, column)| column.is_needed_in_each_row());
        if beyond || needed.filter_map(|(at, _)| *at).any(|at| at >= cells.len()) {
            let (own, headings) = (cells.len(), header.1.len());
            return Err(format!("{place} has {own} cells, and the header {headings}"));
        }
        if values.iter().all(|&at| cell(row, at).is_empty()) {
            return Err(format!("{place} has no values; remove it if it is a note or a title"));
        }
        let cell = |at: &Option<usize>| at.map_or("", |at| cell(row, at)).to_owned();
        Ok((place.clone(), found.iter().map(cell).collect()))
    };
    sheet.check_rows(body.iter().enumerate().map(row).collect::<Result<_, _>>()?)
}

fn find_columns(
    sheet: &SheetSchema,
    (place, header): &SheetRow,
    body: &[SheetRow],
) -> Result<Vec<Option<usize>>, String> {
    let needed = sheet.columns.iter().filter(|column| !column.optional);
    let needed = needed.map(|column| column.name.standard).collect::<Vec<_>>().join(", ");
    if sheet.count_named(header) < FEWEST_HEADINGS {
        return Err(format!(
            "no row is a header with columns that are known; the header needs {needed}"
        ));
    }
    let found = sheet.find_columns(header).map_err(|cause| format!("{place}: {cause}"))?;
    let mut columns = sheet.columns.iter().zip(&found);
    if let Some((missing, _)) = columns.find(|(column, at)| !column.optional && at.is_none()) {
        let missing = missing.name.standard;
        return Err(format!("no column is called {missing}; the header needs {needed}"));
    }
    for at in (0..header.len()).filter(|&at| !found.contains(&Some(at)) && !header[at].is_empty()) {
        let cells = body.iter().map(|row| cell(row, at)).filter(|cell| !cell.is_empty());
        let numbers: Vec<f64> = cells.filter_map(cell_number).collect();
        let is_total = TOTAL_HEADINGS.contains(&header[at].to_lowercase().as_str());
        if let Some(missing) = sheet.may_hold(&found, &numbers).filter(|_| !is_total) {
            let (missing, unknown) = (missing.name.standard, Error::quote(&header[at]));
            return Err(format!(
                "no column is called {missing}, and {unknown} may be it; if so call it {missing}, and if not remove it"
            ));
        }
    }
    Ok(found)
}

/// Whether a row holds totals. It does if a known column says so, or if it has such a label
/// elsewhere or ends the table, and its `values` are the sums of the rows above.
fn is_totals(body: &[SheetRow], number: usize, found: &[Option<usize>], values: &[usize]) -> bool {
    let (above, row) = (&body[..number], &body[number]);
    let says_so = |cell: &str| TOTALS.contains(&cell.to_lowercase().trim_end_matches([':', ' ']));
    let is_sum = |&at: &usize| {
        let sum = above.iter().filter_map(|row| cell_number(cell(row, at))).sum();
        cell(row, at).is_empty() || cell_number(cell(row, at)) == Some(sum)
    };
    let is_labelled = row.1.iter().any(|cell| says_so(cell)) && number > 0;
    let has_a_sum = values.iter().any(|&at| cell_number(cell(row, at)) > Some(0.0));
    let ends_a_table = number >= 3 && number + 1 == body.len() && has_a_sum;
    found.iter().flatten().any(|&at| says_so(cell(row, at)))
        || (is_labelled || ends_a_table) && values.iter().all(is_sum)
}

fn cell((_, cells): &SheetRow, at: usize) -> &str {
    cells.get(at).map_or("", String::as_str)
}

/// The rows that are not blank, with their cells trimmed.
fn lines(text: &str, delimiter: u8) -> Vec<SheetRow> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true);
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let row = |record: csv::StringRecord| {
        // The CSV reader reports the position of any blank lines before the record, so they are
        // added.
        let (byte, line) =
            record.position().map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
        let blank_lines = text.bytes().skip(byte).take_while(|&byte| byte == b'\n').count();
        (format!("row {}", line + blank_lines), record.iter().map(trimmed).collect::<Vec<_>>())
    };
    records.map(row).filter(|(_, cells)| cells.iter().any(|cell| !cell.is_empty())).collect()
}

/// Trims a cell. The CSV reader keeps quotes that follow a space, as in `1, "red"`, so they are
/// removed here.
fn trimmed(cell: &str) -> String {
    let quoted = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    match quoted.filter(|_| cell.starts_with(char::is_whitespace)) {
        Some(inside) => inside.replace("\"\"", "\"").trim().to_owned(),
        None => cell.trim().to_owned(),
    }
}
