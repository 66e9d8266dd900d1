use croupier_rules::{Cause, Error};

/// Its cause goes to the caller, so it tells nothing that the caller may not know.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// The name of one of the API's reasons.
    pub reason: &'static str,
    pub cause: Cause,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        let (reason, cause) = match error {
            Error::Setup(cause) => ("INVALID_SETUP", cause),
            Error::Notation(cause) => ("INVALID_NOTATION", cause),
            Error::Illegal(cause) => ("ILLEGAL_MOVE", cause),
            Error::OutOfTurn(cause) => ("OUT_OF_TURN", cause),
            Error::Record(cause) => ("INVALID_RECORD", cause),
        };
        Refusal { reason, cause }
    }
}

impl From<serde_json::Error> for Refusal {
    /// Only a stored entry is read as JSON. The error's own text might quote a secret from it.
    fn from(error: serde_json::Error) -> Refusal {
        let cause = format!("its JSON is wrong at column {}", error.column()).into();
        Refusal { reason: "SESSION_DAMAGED", cause }
    }
}

/// Returns early with a [`Refusal`] of the named reason: with a `Cause` after a colon, or a
/// formatted one after a comma.
macro_rules! refuse {
    ($reason:ident: $cause:expr) => {
        return Err($crate::Refusal { reason: stringify!($reason), cause: $cause })
    };
    ($reason:ident, $($message:tt)*) => {
        refuse!($reason: format!($($message)*).into())
    };
}
pub(crate) use refuse;
