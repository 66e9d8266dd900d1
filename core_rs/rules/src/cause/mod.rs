//! Why something is refused, advised or ranked, as a stable code with parameters.

pub mod shared;

use std::fmt::{self, Display};

use crate::Error;

/// A stable code with parameters, and the English that is made from them, which it displays.
#[derive(Clone, Debug, Eq)]
pub struct Cause(Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    code: &'static str,
    parameters: Vec<(&'static str, String)>,
    text: String,
}

impl Cause {
    #[doc(hidden)]
    pub fn new(code: &'static str, parameters: Vec<(&'static str, String)>, text: String) -> Cause {
        Cause(Box::new(Parts { code, parameters, text }))
    }

    /// Such as "card_not_face_up". Croupier's API reference lists them.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// Each parameter's name and value.
    pub fn parameters(&self) -> &[(&'static str, String)] {
        &self.0.parameters
    }

    /// In English. The words may change in any release.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The same code and parameters, with the place of the fault before the text.
    #[doc(hidden)]
    pub fn at(&self, place: impl Display) -> Cause {
        let text = format!("{place}: {self}");
        match self.code() {
            "other" => shared::other(text),
            code => Cause::new(code, self.0.parameters.clone(), text),
        }
    }
}

/// Causes are equal if they say the same.
impl PartialEq for Cause {
    fn eq(&self, other: &Cause) -> bool {
        self.text() == other.text()
    }
}

impl Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

/// A fault that a programmer mends and no player meets, so it needs no code of its own.
impl From<String> for Cause {
    fn from(detail: String) -> Cause {
        shared::other(detail)
    }
}

impl From<&str> for Cause {
    fn from(detail: &str) -> Cause {
        shared::other(detail)
    }
}

/// A code, and its English with each parameter's name in braces.
pub type Wording = (&'static str, &'static str);

pub trait Parameter {
    fn said(self) -> Said;
}

impl<T: Display> Parameter for T {
    fn said(self) -> Said {
        let value = self.to_string();
        Said { words: value.clone(), value }
    }
}

/// A parameter whose value is not how English puts it.
pub struct Said {
    pub value: String,
    pub words: String,
}

impl Parameter for Said {
    fn said(self) -> Said {
        self
    }
}

impl Said {
    /// A user's text, cut short.
    pub fn quoted(text: &str) -> Said {
        Said { value: text.chars().take(Error::LONGEST_QUOTE).collect(), words: Error::quote(text) }
    }

    /// Its value has commas between the items.
    pub fn list<T: Display>(items: impl IntoIterator<Item = T>, words: impl Display) -> Said {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        Said { value: items.join(","), words: words.to_string() }
    }

    /// A list of names, or "none".
    pub fn names(names: &[&str]) -> Said {
        Said::list(names, if names.is_empty() { "none".into() } else { names.join(", ") })
    }

    /// A list of several moves.
    pub fn examples(moves: &[&str]) -> Said {
        let (last, others) = moves.split_last().expect("there are several");
        Said::list(moves, format!("\"{}\" and \"{last}\"", others.join("\", \"")))
    }

    /// A list that names each thing as many times as it is counted.
    pub fn counted(counts: impl Iterator<Item = (&'static str, u8)>, words: impl Display) -> Said {
        Said::list(counts.flat_map(|(name, count)| std::iter::repeat_n(name, count.into())), words)
    }
}

/// Makes a function for each code, and `WORDINGS`. A released code and its parameters never change.
#[doc(hidden)]
#[macro_export]
macro_rules! causes {
    ($($code:ident($($name:ident),*) $english:literal;)*) => {
        $(pub fn $code($($name: impl $crate::Parameter),*) -> $crate::Cause {
            $(let $name = $crate::Parameter::said($name);)*
            let text = format!($english, $($name = $name.words),*);
            $crate::Cause::new(stringify!($code), vec![$((stringify!($name), $name.value)),*], text)
        })*

        pub const WORDINGS: &[$crate::Wording] = &[$((stringify!($code), $english)),*];
    };
}
