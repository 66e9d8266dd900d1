use croupier_rules::{Cause, Error};

/// Why a request was refused. The cause is sent to the caller, so it must reveal no hidden
/// information.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// The name of a member of the Python service's `Reason`, which decides the gRPC status code.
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
    /// A JSON error here means a damaged log entry. The error's own text is left out, as it might
    /// quote a secret from the entry.
    fn from(error: serde_json::Error) -> Refusal {
        let cause = format!("its JSON is wrong at column {}", error.column()).into();
        Refusal { reason: "SESSION_DAMAGED", cause }
    }
}

/// Returns early with a [`Refusal`] of the named reason: `refuse!(REASON: cause)` takes a `Cause`,
/// and `refuse!(REASON, "text {x}")` takes a format string.
macro_rules! refuse {
    ($reason:ident: $cause:expr) => {
        return Err($crate::Refusal { reason: stringify!($reason), cause: $cause })
    };
    ($reason:ident, $($message:tt)*) => {
        refuse!($reason: format!($($message)*).into())
    };
}
pub(crate) use refuse;
