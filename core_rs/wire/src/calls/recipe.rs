//! Builds a game from what it started as and the moves since.

use std::cell::Cell;

use base64::prelude::{BASE64_STANDARD, Engine};
use croupier_rules::{Error, Seed};
use serde::Deserialize;

use crate::{AnyTable, MoveForm, from_view, read_setup, registry};

/// A game as JavaScript keeps it.
#[derive(Deserialize)]
pub struct Recipe {
    start: Start,
    moves: Vec<(i64, SentMove)>,
}

/// Set-ups, records, positions and options are JSON texts, which the rules read themselves.
#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
enum Start {
    Setup { game: String, text: String, fresh: String },
    Record(String),
    Position { text: String, seed: String },
    View { view: Base64, options: Option<String>, seed: String },
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
pub enum SentMove {
    Text(String),
    ActionId(i64),
    Typed(Base64),
}

/// An encoded message, which JSON carries in base64.
#[derive(Deserialize, PartialEq)]
#[serde(try_from = "String")]
pub struct Base64(pub Vec<u8>);

thread_local! {
    /// The game of the last call. The next call is nearly always about that game or a move later.
    static LATEST: Cell<Option<(Recipe, Box<dyn AnyTable>)>> = const { Cell::new(None) };
}

impl Recipe {
    pub fn with_table<T>(
        self,
        work: impl FnOnce(&dyn AnyTable) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (played, mut table) = match LATEST.take() {
            Some((old, table)) if old.start == self.start && self.moves.starts_with(&old.moves) => {
                (old.moves.len(), table)
            }
            _ => (0, self.start.open()?),
        };
        for (seat, mv) in &self.moves[played..] {
            table.play(table.seat(*seat)?, mv.form())?;
        }
        let outcome = work(&*table);
        LATEST.set(Some((self, table)));
        outcome
    }
}

impl Start {
    fn open(&self) -> Result<Box<dyn AnyTable>, Error> {
        let read = |seed: &str| Seed::from_json(&seed.into());
        match self {
            Start::Setup { game, text, fresh } => {
                let fresh = read(fresh)?;
                let mut setup = read_setup(text, || fresh)?;
                registry::select(game, &mut setup)?.open(setup)
            }
            // The library deals a record's missing cards from this seed too.
            Start::Record(text) => registry::replay(text, Seed::Number(0)),
            Start::Position { text, seed } => registry::from_position(text, read(seed)?),
            Start::View { view, options, seed } => {
                from_view(&view.0, options.as_deref(), read(seed)?)
            }
        }
    }
}

impl SentMove {
    pub fn form(&self) -> MoveForm<'_> {
        match self {
            SentMove::Text(text) => MoveForm::Text(text),
            SentMove::ActionId(id) => MoveForm::Id(*id),
            SentMove::Typed(encoded) => MoveForm::Typed(&encoded.0),
        }
    }
}

impl TryFrom<String> for Base64 {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Base64, Self::Error> {
        BASE64_STANDARD.decode(text).map(Base64)
    }
}
