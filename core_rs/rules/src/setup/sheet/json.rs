//! Reads a table of custom components from a list of JSON objects.

use std::collections::BTreeMap;

use serde_json::Value;

use super::names::{HeadingWords, assign};
use super::{SheetRow, SheetSchema};
use crate::Error;

/// Keys that are ignored, as no rule could depend on them. Any other unknown key is refused, as it
/// may be a misspelt column.
#[rustfmt::skip]
const DECORATIONS: &[&str] = &[
    "art", "comment", "comments", "description", "illustration", "image", "imagepath", "imageurl",
    "img", "note", "notes", "picture", "url",
];

impl SheetSchema {
    /// Checks a JSON table with [`SheetSchema::check_rows`]. The table is a list of objects, or an object
    /// that has such a list under `key`.
    pub fn check(&self, key: &str, table: &Value) -> Result<Value, String> {
        let items = list_in(table, key).ok_or_else(|| match table {
            Value::Object(_) => format!(
                "the object has no list called {key}; give one list of rows, each an object"
            ),
            _ => "give a list of rows, or the text of a CSV or JSON file".into(),
        })?;
        let mut headings = Vec::new();
        let mut places = BTreeMap::new();
        let mut objects = Vec::new();
        for (number, item) in (1..).zip(items.iter().take(self.max_rows + 1)) {
            let mut cells = BTreeMap::new();
            for (heading, value) in fields(item).map_err(|cause| format!("row {number}{cause}"))? {
                let letters = HeadingWords::of(&heading).joined();
                if DECORATIONS.contains(&letters.as_str()) {
                    continue;
                }
                let place = *places.entry(letters.clone()).or_insert_with(|| {
                    headings.push(heading);
                    headings.len() - 1
                });
                if cells.insert(place, text(value)).is_some_and(|earlier| !earlier.is_empty()) {
                    return Err(format!("row {number}: two keys are called {letters:.60}"));
                }
            }
            objects.push((format!("row {number}"), cells));
        }
        let found = assign(&self.names(), &headings)?;
        let row = |(place, mut cells): (String, BTreeMap<usize, String>)| {
            let own = found.iter().map(|at| cells.remove(&(*at)?));
            let own = own.map(Option::unwrap_or_default).collect();
            match cells.iter().filter(|(_, cell)| !says_nothing(cell)).map(|(&at, _)| at).min() {
                Some(at) => Err(format!("{place}: {}", self.no_such_column(&headings[at]))),
                None => Ok((place, own)),
            }
        };
        self.check_rows(objects.into_iter().map(row).collect::<Result<Vec<SheetRow>, _>>()?)
    }

    /// Restores the zeros that a record omits: a column that no row has becomes 0 in every row, so
    /// that it does not get its default value.
    pub(crate) fn keep_zeros(&self, table: &mut Value) {
        let Some(rows) = table.as_array_mut() else { return };
        for column in self.columns.iter().filter(|column| column.usual.is_some()) {
            let mut fields = rows.iter().filter_map(Value::as_object).flatten();
            if !fields.any(|(key, value)| {
                column.name.is_meant(&HeadingWords::of(key)) && !text(value).is_empty()
            }) {
                let rows = rows.iter_mut().filter_map(Value::as_object_mut);
                rows.for_each(|row| _ = row.insert(column.name.standard.into(), 0.into()));
            }
        }
    }

    fn no_such_column(&self, heading: &str) -> String {
        let names: Vec<_> = self.columns.iter().map(|column| column.name.standard).collect();
        format!(
            "there is no column {}; the columns are {}",
            Error::quote(heading),
            names.join(", ")
        )
    }
}

/// Finds the list of rows called `key`. An exported catalogue nests it a few objects deep.
fn list_in<'a>(value: &'a Value, key: &str) -> Option<&'a Vec<Value>> {
    let Value::Object(fields) = value else { return value.as_array() };
    let named = fields.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
    named.and_then(|(_, list)| list.as_array()).or_else(|| {
        fields.values().filter(|inner| inner.is_object()).find_map(|inner| list_in(inner, key))
    })
}

/// Flattens a JSON row into headings and values. A nested field's heading joins both keys, as in
/// "cost.red".
fn fields(item: &Value) -> Result<Vec<(String, &Value)>, String> {
    let mut all = Vec::new();
    for (key, value) in item.as_object().ok_or(" is not an object")? {
        match value {
            Value::Object(inner) => {
                all.extend(inner.iter().map(|(name, value)| (format!("{key:.60}.{name}"), value)));
            }
            Value::Array(_) => {
                let key = Error::quote(key);
                return Err(format!(
                    ": {key} is a list, which does not say what each place is; give an object with a key for each"
                ));
            }
            _ => all.push((key.clone(), value)),
        }
    }
    Ok(all)
}

fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    }
}

/// Whether a cell holds a protobuf default value, as an exported catalogue's fields for other games
/// and modules do.
fn says_nothing(cell: &str) -> bool {
    cell == "false" || cell.ends_with("_UNSPECIFIED") || super::number(cell) == Some(0.0)
}
