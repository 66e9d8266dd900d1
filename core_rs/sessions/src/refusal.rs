use croupier_engine::Error;

/// Its message goes to the caller, so it tells nothing that the caller may not know.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// The name of one of the API's reasons.
    pub reason: &'static str,
    pub message: String,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        let (reason, message) = match error {
            Error::Setup(message) => ("INVALID_SETUP", message),
            Error::Notation(message) => ("INVALID_NOTATION", message),
            Error::Illegal(message) => ("ILLEGAL_MOVE", message),
            Error::OutOfTurn(message) => ("OUT_OF_TURN", message),
            Error::Record(message) => ("INVALID_RECORD", message),
        };
        Refusal { reason, message }
    }
}

impl From<serde_json::Error> for Refusal {
    /// Only a stored entry is read as JSON. The error's own text might quote a secret from it.
    fn from(error: serde_json::Error) -> Refusal {
        let message = format!("its JSON is wrong at column {}", error.column());
        Refusal { reason: "SESSION_DAMAGED", message }
    }
}

/// Returns early with a [`Refusal`] of the named reason and a formatted message.
macro_rules! refuse {
    ($reason:ident, $($message:tt)*) => {
        return Err($crate::Refusal { reason: stringify!($reason), message: format!($($message)*) })
    };
}
pub(crate) use refuse;
