//! The reasons for refusals, hints and tie-breaks, each as a stable code with parameters.

pub mod shared;

use std::fmt::{self, Display};

use crate::Error;

/// The reason for a refusal, a hint or a tie-break: a stable code, its parameters, and an English
/// text. `Display` gives the text.
#[derive(Clone, Debug, Eq)]
pub struct Cause(Box<CauseData>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct CauseData {
    code: &'static str,
    parameters: Vec<(&'static str, String)>,
    text: String,
}

impl Cause {
    #[doc(hidden)]
    pub fn new(code: &'static str, parameters: Vec<(&'static str, String)>, text: String) -> Cause {
        Cause(Box::new(CauseData { code, parameters, text }))
    }

    /// The stable code, such as "card_not_face_up". Croupier's API reference lists all codes.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// Each parameter's name and value.
    pub fn parameters(&self) -> &[(&'static str, String)] {
        &self.0.parameters
    }

    /// The reason in English. The wording may change in any release.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// A copy of this cause whose text starts with `place`, which says where the fault is.
    #[doc(hidden)]
    pub fn at(&self, place: impl Display) -> Cause {
        let text = format!("{place}: {self}");
        match self.code() {
            "other" => shared::other(text),
            code => Cause::new(code, self.0.parameters.clone(), text),
        }
    }
}

/// Two causes are equal if their English texts are equal.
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

/// Makes a cause with the code `other`, for a fault that only programmers meet and that therefore
/// needs no translation.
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

/// The declaration of a cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wording {
    pub code: &'static str,
    /// The English template, which has each parameter's name in braces.
    pub english: &'static str,
    pub parameters: &'static [(&'static str, ParameterKind)],
}

/// What a parameter's value stands for, so that a frontend can word it. `docs/site-developers/api.md`
/// says how each kind is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParameterKind {
    Number,
    Year,
    Seat,
    Seats,
    Card,
    Noble,
    City,
    Gem,
    Gems,
    Board,
    Building,
    Resource,
    Resources,
    Payment,
    Moves,
    Option,
    Names,
    Input,
    English,
}

/// A value that can be passed as a parameter of a [`Cause`].
pub trait IntoCauseArgument {
    fn argument(self) -> CauseArgument;
}

impl<T: Display> IntoCauseArgument for T {
    fn argument(self) -> CauseArgument {
        let value = self.to_string();
        CauseArgument { words: value.clone(), value }
    }
}

/// One parameter of a [`Cause`]: its machine-readable value, and its words in the English text.
pub struct CauseArgument {
    pub value: String,
    pub words: String,
}

impl IntoCauseArgument for CauseArgument {
    fn argument(self) -> CauseArgument {
        self
    }
}

impl CauseArgument {
    /// Text from a user, truncated, and quoted in the English text.
    pub fn quoted(text: &str) -> CauseArgument {
        CauseArgument {
            value: text.chars().take(Error::LONGEST_QUOTE).collect(),
            words: Error::quote(text),
        }
    }

    /// A list, whose machine-readable value has commas between the items.
    pub fn list<T: Display>(
        items: impl IntoIterator<Item = T>,
        words: impl Display,
    ) -> CauseArgument {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        CauseArgument { value: items.join(","), words: words.to_string() }
    }

    /// A list of names, which reads "none" in English if it is empty.
    pub fn names(names: &[&str]) -> CauseArgument {
        CauseArgument::list(names, if names.is_empty() { "none".into() } else { names.join(", ") })
    }

    /// A list of two or more example moves, each quoted in the English text.
    pub fn examples(moves: &[&str]) -> CauseArgument {
        let (last, others) = moves.split_last().expect("there are several");
        CauseArgument::list(moves, format!("\"{}\" and \"{last}\"", others.join("\", \"")))
    }

    /// A list whose value repeats each name as often as it is counted, as in "red,red,black".
    pub fn counted(
        counts: impl Iterator<Item = (&'static str, u8)>,
        words: impl Display,
    ) -> CauseArgument {
        CauseArgument::list(
            counts.flat_map(|(name, count)| std::iter::repeat_n(name, count.into())),
            words,
        )
    }
}

/// Declares causes: a constructor function for each code, and the table `WORDINGS`. A released code
/// keeps its parameters and their kinds, and may gain more.
#[doc(hidden)]
#[macro_export]
macro_rules! causes {
    ($($code:ident($($name:ident: $kind:ident),*) $english:literal;)*) => {
        $(pub fn $code($($name: impl $crate::IntoCauseArgument),*) -> $crate::Cause {
            $(let $name = $crate::IntoCauseArgument::argument($name);)*
            let text = format!($english, $($name = $name.words),*);
            $crate::Cause::new(stringify!($code), vec![$((stringify!($name), $name.value)),*], text)
        })*

        pub const WORDINGS: &[$crate::Wording] = &[$($crate::Wording {
            code: stringify!($code),
            english: $english,
            parameters: &[$((stringify!($name), $crate::ParameterKind::$kind)),*],
        }),*];
    };
}
