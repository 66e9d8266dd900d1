//! Checks a creator's own table of components, row by row.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use crate::Error;

const MAX_NAME_LENGTH: usize = 40;

#[derive(Clone)]
pub struct Column {
    pub name: &'static str,
    kind: Kind,
    /// Whether a sheet may leave the whole column out.
    pub optional: bool,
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
pub type Row = (String, Vec<String>);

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

    /// Ignores letter case, spaces and punctuation.
    pub fn is_called(&self, heading: &str) -> bool {
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        letters(heading).replace("color", "colour") == letters(self.name)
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

/// The shape of one table of components.
pub struct Sheet {
    /// The first is the id.
    pub columns: Vec<Column>,
    pub max_rows: usize,
}

impl Sheet {
    pub fn new(columns: Vec<Column>, max_rows: usize) -> Sheet {
        let id = Column::number("id", 0..=max_rows as u8).optional();
        Sheet { columns: std::iter::once(id).chain(columns).collect(), max_rows }
    }

    /// As [`Sheet::check_rows`], for a list of objects.
    pub fn check(&self, sheet: &Value) -> Result<Value, String> {
        let items =
            sheet.as_array().ok_or("give a list of rows, or the text of a CSV or JSON file")?;
        self.check_rows(json_rows(items, &self.columns, self.max_rows)?)
    }

    /// Gives the rows as a list of objects in the order of their ids. An error names the row.
    pub fn check_rows(&self, rows: Vec<Row>) -> Result<Value, String> {
        let (columns, max_rows) = (&self.columns, self.max_rows);
        if !(1..=max_rows).contains(&rows.len()) {
            return Err(format!("it takes 1 to {max_rows} rows"));
        }
        let has_ids = rows.iter().any(|(_, cells)| !cells[0].is_empty());
        let mut by_id = vec![Value::Null; rows.len()];
        for (position, (place, cells)) in (1..).zip(&rows) {
            let mut row = Map::from_iter([(
                "id".to_owned(),
                Value::from(if has_ids { 0 } else { position }),
            )]);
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
}

fn json_rows(items: &[Value], columns: &[Column], max_rows: usize) -> Result<Vec<Row>, String> {
    let row = |(number, item): (usize, &Value)| {
        let place = format!("row {number}");
        let mut cells = vec![String::new(); columns.len()];
        for (key, value) in item.as_object().ok_or_else(|| format!("{place} is not an object"))? {
            let Some(position) = columns.iter().position(|column| column.is_called(key)) else {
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
