use serde_json::{Map, Value};

use crate::refuse;
use crate::{CauseArgument, causes};
use crate::{Error, SheetSchema};

/// One setting that the creator of a game may change.
#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub description: &'static str,
    pub kind: OptionKind,
}

/// The type of a game option's value, with its allowed range or names.
#[derive(Clone, Copy, Debug)]
pub enum OptionKind {
    /// A boolean option, which is false unless set.
    Flag,
    /// A whole number in a range. With no default, the game derives the value from its other
    /// options.
    Number { min: u32, max: u32, default: Option<u32> },
    /// One name from a list; the first name is the default.
    Choice(&'static [&'static str]),
    /// Any number of names from a list; none by default.
    List(&'static [&'static str]),
    /// A list with one name for each seat. The function maps a spelling to its standard name.
    /// Unknown names are passed on for the game to refuse, as it can suggest the nearest name.
    BySeat(&'static [&'static str], fn(&str) -> Option<&'static str>),
    /// A table of custom components, such as cards, with the given schema.
    Table(fn() -> SheetSchema),
}

/// The options that a creator set, checked against the game's specs and in their standard spelling.
#[derive(Clone, Debug)]
pub struct GameOptions {
    specs: &'static [OptionSpec],
    given: Map<String, Value>,
}

impl GameOptions {
    pub fn read(
        specs: &'static [OptionSpec],
        raw: &Map<String, Value>,
    ) -> Result<GameOptions, Error> {
        let mut given = Map::new();
        for (name, value) in raw {
            let Some(spec) = specs.iter().find(|spec| spec.name.eq_ignore_ascii_case(name)) else {
                let known: Vec<_> = specs.iter().map(|spec| spec.name).collect();
                refuse!(Setup: causes::unknown_option(CauseArgument::quoted(name), CauseArgument::names(&known)));
            };
            if value.is_null() {
                continue;
            }
            let value = spec.read(value)?;
            if given.insert(spec.name.to_owned(), value).is_some() {
                refuse!(Setup, "option {} is given twice", spec.name);
            }
        }
        Ok(GameOptions { specs, given })
    }

    pub fn into_json(self) -> Map<String, Value> {
        self.given
    }

    pub fn is_given(&self, name: &str) -> bool {
        self.given.contains_key(name)
    }

    pub fn table(&self, name: &str) -> Option<&[Value]> {
        self.given.get(name)?.as_array().map(Vec::as_slice)
    }

    pub fn flag(&self, name: &str) -> bool {
        self.value(name).as_bool().unwrap_or_default()
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        self.value(name).as_u64().map(|number| number as u32)
    }

    pub fn choice(&self, name: &str) -> String {
        self.value(name).as_str().unwrap_or_default().to_owned()
    }

    pub fn list(&self, name: &str) -> Vec<String> {
        serde_json::from_value(self.value(name)).unwrap_or_default()
    }

    fn value(&self, name: &str) -> Value {
        let spec = self.specs.iter().find(|spec| spec.name == name);
        let spec = spec.expect("a game reads only the options that it declares");
        self.given.get(name).cloned().unwrap_or_else(|| spec.kind.default_value())
    }
}

impl OptionSpec {
    fn read(&self, value: &Value) -> Result<Value, Error> {
        if let OptionKind::Table(sheet) = self.kind {
            return sheet()
                .check(self.name, value)
                .map_err(|cause| Error::Setup(format!("option {}: {cause}", self.name).into()));
        }
        if let OptionKind::BySeat(_, standard) = self.kind
            && let Some(names) = items(value).iter().map(Value::as_str).collect::<Option<Vec<_>>>()
        {
            return Ok(names.into_iter().map(|name| standard(name).unwrap_or(name)).collect());
        }
        self.kind.read(value).ok_or_else(|| {
            let shown = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            let (expected, shown) = (self.kind.expected(), Error::quote(&shown));
            Error::Setup(causes::bad_option(self.name, expected, shown))
        })
    }
}

impl OptionKind {
    fn default_value(self) -> Value {
        match self {
            OptionKind::Flag => false.into(),
            OptionKind::Number { default, .. } => default.into(),
            OptionKind::Choice(names) => names[0].into(),
            OptionKind::List(_) | OptionKind::BySeat(..) | OptionKind::Table(_) => {
                Value::Array(Vec::new())
            }
        }
    }

    fn read(self, value: &Value) -> Option<Value> {
        let named = |names: &[&str], value: &Value| {
            // An edition is named by its year, which most callers write as a JSON number.
            let number = value.as_f64().map(|number| number.to_string());
            let text = value.as_str().or(number.as_deref())?.trim();
            names
                .iter()
                .find(|name| {
                    name.eq_ignore_ascii_case(text)
                        || name.replace('_', " ").eq_ignore_ascii_case(&text.replace('-', " "))
                })
                .map(|&name| Value::from(name))
        };
        match self {
            OptionKind::Table(_) => None,
            OptionKind::Flag => value.as_bool().map(Value::from),
            OptionKind::Number { min, max, .. } => {
                let number = value.as_f64().filter(|number| number.fract() == 0.0)?;
                (f64::from(min)..=f64::from(max)).contains(&number).then(|| (number as u32).into())
            }
            OptionKind::Choice(names) => named(names, value),
            OptionKind::List(names) | OptionKind::BySeat(names, _) => {
                items(value).iter().map(|item| named(names, item)).collect()
            }
        }
    }

    fn expected(self) -> String {
        match self {
            OptionKind::Table(_) => "a table".to_owned(),
            OptionKind::Flag => "true or false".to_owned(),
            OptionKind::Number { min, max, .. } => format!("a whole number from {min} to {max}"),
            OptionKind::Choice(names) => format!("one of {}", names.join(", ")),
            OptionKind::List(names) | OptionKind::BySeat(names, _) => {
                format!("a list of {}", names.join(", "))
            }
        }
    }
}

/// The items of a list option. A single value counts as a list of one.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}
