use std::fmt;

/// Why the engine refused something. A refusal never changes a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// An unknown game or bot, or a bad player count, option, seed or deal.
    Setup(String),
    /// Text, or a typed message, that names no move.
    Notation(String),
    /// A move that breaks a rule in this position.
    Illegal(String),
    /// A move by a seat that has nothing to decide.
    OutOfTurn(String),
    /// A record that cannot be read or replayed.
    Record(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Setup(cause)
        | Self::Notation(cause)
        | Self::Illegal(cause)
        | Self::OutOfTurn(cause)
        | Self::Record(cause)) = self;
        f.write_str(cause)
    }
}

impl std::error::Error for Error {}

impl Error {
    /// A user's text as it may stand in a message: quoted, escaped and short.
    pub fn quote(text: &str) -> String {
        const LONGEST: usize = 60;
        match text.char_indices().nth(LONGEST) {
            Some((end, _)) => format!("{:?}…", &text[..end]),
            None => format!("{text:?}"),
        }
    }
}

/// Returns early with an [`Error`] of the named kind and a formatted cause.
macro_rules! refuse {
    ($kind:ident, $($cause:tt)*) => {
        return Err($crate::Error::$kind(format!($($cause)*)))
    };
}
pub(crate) use refuse;
