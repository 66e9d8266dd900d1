//! What the cells of one column may hold.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::names::{AliasedName, HeadingWords, ambiguity};
use crate::Error;

const MAX_NAME_LENGTH: usize = 40;

/// The schema of one column in a table of custom components.
#[derive(Clone)]
pub struct ColumnSchema {
    pub name: AliasedName,
    kind: CellKind,
    /// Whether a sheet may leave the whole column out.
    pub optional: bool,
    /// The value that every row gets if the whole column is left out.
    pub(super) usual: Option<u8>,
}

/// The type of value that a column's cells hold.
#[derive(Clone)]
enum CellKind {
    /// A whole number in a range. An empty cell is 0.
    Number(RangeInclusive<u8>),
    Choice(Vec<AliasedName>),
    Text,
}

impl ColumnSchema {
    pub fn number(name: AliasedName, range: RangeInclusive<u8>) -> ColumnSchema {
        ColumnSchema { name, kind: CellKind::Number(range), optional: false, usual: None }
    }

    pub fn choice(name: AliasedName, values: Vec<AliasedName>) -> ColumnSchema {
        ColumnSchema { name, kind: CellKind::Choice(values), optional: false, usual: None }
    }

    pub fn name() -> ColumnSchema {
        ColumnSchema {
            name: AliasedName::plain("name"),
            kind: CellKind::Text,
            optional: true,
            usual: None,
        }
    }

    pub fn optional(self) -> ColumnSchema {
        ColumnSchema { optional: true, ..self }
    }

    pub fn usually(self, value: u8) -> ColumnSchema {
        ColumnSchema { usual: Some(value), ..self.optional() }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind, CellKind::Text)
    }

    /// Whether every CSV row must reach this column. A shorter row has probably lost cells.
    pub fn is_needed_in_each_row(&self) -> bool {
        !self.optional || self.usual.is_some()
    }

    /// Parses one cell; `all` are all the cells of the column. Returns `None` for an empty cell or
    /// a 0, which the standard form leaves out.
    pub(super) fn read(&self, cell: &str, all: &[&str]) -> Result<Option<Value>, String> {
        let (value, expected) = match &self.kind {
            CellKind::Number(range) => (
                whole_number(cell).filter(|number| range.contains(number)).map(Value::from),
                format!("a whole number from {} to {}", range.start(), range.end()),
            ),
            CellKind::Choice(values) => {
                let names: Vec<_> = values.iter().map(|name| name.standard).collect();
                (
                    choose(values, cell, all)?.map(Value::from),
                    format!("one of {}", names.join(", ")),
                )
            }
            CellKind::Text => {
                let fits =
                    cell.chars().count() <= MAX_NAME_LENGTH && !cell.contains(char::is_control);
                (
                    fits.then(|| cell.into()),
                    format!("one line of at most {MAX_NAME_LENGTH} characters"),
                )
            }
        };
        let name = self.name.standard;
        let value =
            value.ok_or_else(|| format!("{name} takes {expected}, not {}", Error::quote(cell)))?;
        Ok((value != 0 && value != "").then_some(value))
    }
}

/// Finds the value that a cell names. An ambiguous letter, such as B for blue or black, means the
/// value for which the column uses no other letter.
fn choose(
    values: &[AliasedName],
    cell: &str,
    all: &[&str],
) -> Result<Option<&'static str>, String> {
    let words = HeadingWords::of(cell);
    let fitting: Vec<_> = values.iter().filter(|name| name.is_meant(&words)).collect();
    let [one, other, ..] = fitting[..] else {
        return Ok(fitting.first().map(|name| name.standard));
    };
    let letters = all.iter().filter(|other| other.len() == 1 && !other.eq_ignore_ascii_case(cell));
    let letters: Vec<_> = letters.map(|letter| HeadingWords::of(letter)).collect();
    let mut left =
        fitting.iter().filter(|name| !letters.iter().any(|letter| name.is_meant(letter)));
    match (left.next(), left.next()) {
        (Some(only), None) => Ok(Some(only.standard)),
        _ => Err(ambiguity(cell, *one, *other)),
    }
}

/// Parses a number as spreadsheets write it, such as "3,00" or "3E+00". It refuses "1,000", which
/// may be a thousand.
pub fn number(cell: &str) -> Option<f64> {
    if matches!(cell, "" | "-") {
        return Some(0.0);
    }
    let may_be_thousands = cell.split_once(['.', ',']).is_some_and(|(_, decimals)| {
        decimals.len() == 3 && decimals.bytes().all(|digit| digit.is_ascii_digit())
    });
    cell.replace(',', ".")
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite() && !may_be_thousands)
}

fn whole_number(cell: &str) -> Option<u8> {
    number(cell).filter(|&number| f64::from(number as u8) == number).map(|number| number as u8)
}
