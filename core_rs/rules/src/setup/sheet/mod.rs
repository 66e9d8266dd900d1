//! Checks a creator's own table of components, row by row.

mod column;
mod json;
mod names;

use serde_json::{Map, Value};

pub use column::{ColumnSchema, number};
pub use names::AliasedName;
use names::HeadingWords;

/// One row of a table: its place for error messages, such as "row 3", and its cells.
pub type SheetRow = (String, Vec<String>);

/// The schema of a table of custom components: its columns and its greatest number of rows.
pub struct SheetSchema {
    /// The table's columns, of which the first is always the id.
    pub columns: Vec<ColumnSchema>,
    pub max_rows: usize,
}

impl SheetSchema {
    pub fn new(columns: Vec<ColumnSchema>, max_rows: usize) -> SheetSchema {
        let id = ColumnSchema::number(AliasedName::plain("id"), 0..=u8::MAX).optional();
        SheetSchema { columns: std::iter::once(id).chain(columns).collect(), max_rows }
    }

    /// How many of the schema's columns a line's cells name. The best line is taken for the header.
    pub fn count_named(&self, line: &[String]) -> usize {
        let line: Vec<_> = line
            .iter()
            .filter(|cell| number(cell).is_none())
            .map(|cell| HeadingWords::of(cell))
            .collect();
        self.columns
            .iter()
            .filter(|column| line.iter().any(|cell| column.name.is_meant(cell)))
            .count()
    }

    /// For each column of the schema, the index of its heading, if it has one.
    pub fn find_columns(&self, headings: &[String]) -> Result<Vec<Option<usize>>, String> {
        names::assign(&self.names(), headings)
    }

    /// The missing column that these numbers, from a column with an unknown heading, may belong to.
    /// It is `None` if ignoring the numbers cannot change the table.
    pub fn may_hold(&self, found: &[Option<usize>], numbers: &[f64]) -> Option<&ColumnSchema> {
        let counts_rows = |numbers: &[f64]| numbers.is_sorted_by(|one, next| one + 1.0 == *next);
        if numbers.is_empty() || numbers.len() >= 5 && counts_rows(numbers) {
            return None;
        }
        let mut sorted = numbers.to_vec();
        sorted.sort_by(f64::total_cmp);
        let reorders_rows = sorted[0] == 1.0 && counts_rows(&sorted) && sorted != numbers;
        let matters = |at: usize| match &self.columns[at] {
            _ if at == 0 => reorders_rows,
            column if column.is_text() => false,
            column => column.usual.is_some() || numbers.iter().any(|&number| number != 0.0),
        };
        let mut missing = (1..self.columns.len()).chain([0]).filter(|&at| found[at].is_none());
        missing.find(|&at| matters(at)).map(|at| &self.columns[at])
    }

    /// Checks rows whose cells are in the schema's column order, and returns them as JSON objects
    /// sorted by id. An error names the row.
    pub fn check_rows(&self, rows: Vec<SheetRow>) -> Result<Value, String> {
        if !(1..=self.max_rows).contains(&rows.len()) {
            return Err(format!("it takes 1 to {} rows", self.max_rows));
        }
        let cells_of = |at: usize| rows.iter().map(|(_, cells)| cells[at].as_str()).collect();
        let by_column: Vec<Vec<&str>> = (0..self.columns.len()).map(cells_of).collect();
        // Labels such as "L1-07" cannot be named in a move, so rows with such ids are numbered in
        // order.
        let has_ids = by_column[0].iter().any(|id| !id.is_empty() && number(id).is_some());
        let mut by_id = vec![Map::new(); rows.len()];
        for (position, (place, cells)) in (1..).zip(&rows) {
            let mut row = Map::from_iter([("id".to_owned(), Value::from(position))]);
            for ((column, cell), all) in self.columns.iter().zip(cells).zip(&by_column).skip(1) {
                let value = column.read(cell, all).map_err(|cause| format!("{place}: {cause}"))?;
                row.extend(value.map(|value| (column.name.standard.to_owned(), value)));
            }
            if row.len() == 1 {
                return Err(format!("{place} has no values"));
            }
            if has_ids {
                row["id"] = self.columns[0].read(&cells[0], &[]).ok().flatten().into();
            }
            let index = row["id"].as_u64().and_then(|id| (id as usize).checked_sub(1));
            let Some(slot) = index.and_then(|at| by_id.get_mut(at)).filter(|slot| slot.is_empty())
            else {
                return Err(format!(
                    "{place}: the ids must run from 1 to {}, each once; with no column id, the rows are numbered in order",
                    rows.len()
                ));
            };
            *slot = row;
        }
        self.fill_usual(&by_column, &mut by_id);
        Ok(by_id.into_iter().map(Value::Object).collect())
    }

    /// Fills in each defaulted column that no row has a value for. A column of zeros is written out
    /// too, as it would otherwise be read back as missing and get the default.
    fn fill_usual(&self, by_column: &[Vec<&str>], rows: &mut [Map<String, Value>]) {
        for (column, cells) in self.columns.iter().zip(by_column) {
            let name = column.name.standard;
            if let Some(usual) = column.usual
                && !rows.iter().any(|row| row.contains_key(name))
            {
                let value = if cells.iter().all(|cell| cell.is_empty()) { usual } else { 0 };
                rows.iter_mut().for_each(|row| _ = row.shift_insert(1, name.into(), value.into()));
            }
        }
    }

    fn names(&self) -> Vec<AliasedName> {
        self.columns.iter().map(|column| column.name).collect()
    }
}
