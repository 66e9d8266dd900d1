use std::fmt;

use crate::Cause;

/// Why the engine refused something. A refusal never changes a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// An unknown game or bot, or a bad player count, option, seed, deal or position.
    Setup(Cause),
    /// Text, or a typed message, that names no move.
    Notation(Cause),
    /// A move that breaks a rule in this position.
    Illegal(Cause),
    /// A move by a seat that has nothing to decide.
    OutOfTurn(Cause),
    /// A record that cannot be read or replayed.
    Record(Cause),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause().fmt(f)
    }
}

impl std::error::Error for Error {}

impl Error {
    pub(crate) const LONGEST_QUOTE: usize = 60;

    /// The reason for the refusal, with its code, parameters and text.
    pub fn cause(&self) -> &Cause {
        let (Self::Setup(cause)
        | Self::Notation(cause)
        | Self::Illegal(cause)
        | Self::OutOfTurn(cause)
        | Self::Record(cause)) = self;
        cause
    }

    /// Turns this error into [`Error::Setup`], keeping its cause.
    #[doc(hidden)]
    pub fn in_setup(self) -> Error {
        Error::Setup(self.cause().clone())
    }

    /// Quotes, escapes and truncates text from a user, for use in an error message.
    #[doc(hidden)]
    pub fn quote(text: &str) -> String {
        match text.char_indices().nth(Error::LONGEST_QUOTE) {
            Some((end, _)) => format!("{:?}…", &text[..end]),
            None => format!("{text:?}"),
        }
    }
}

/// Returns early with an [`Error`] of the named kind. Write `refuse!(Kind: cause)` for a [`Cause`],
/// or `refuse!(Kind, "text {value}")` for a formatted message.
#[doc(hidden)]
#[macro_export]
macro_rules! refuse {
    ($kind:ident: $cause:expr) => {
        return Err($crate::Error::$kind($cause))
    };
    ($kind:ident, $($cause:tt)*) => {
        return Err($crate::Error::$kind(format!($($cause)*).into()))
    };
}
