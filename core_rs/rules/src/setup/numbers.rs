//! Reads integers that are written as floats, since many JSON writers spell 2 as 2.0.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::{Number, Value};

/// 2^53. A float this large may have been rounded from a different integer.
const FIRST_INEXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

/// Respells each float that is exactly an integer as that integer.
pub(crate) fn respell_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(respell_whole),
        Value::Object(fields) => fields.values_mut().for_each(respell_whole),
        _ => {
            let exact = |float: &f64| float.fract() == 0.0 && float.abs() < FIRST_INEXACT;
            if let Some(whole) = value.as_f64().filter(exact) {
                *value = (whole as i64).into();
            }
        }
    }
}

/// Deserialises an integer field that may be written as 2 or as 2.0.
pub(crate) fn whole<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    field: D,
) -> Result<T, D::Error> {
    let mut number = Value::Number(Number::deserialize(field)?);
    respell_whole(&mut number);
    T::deserialize(&number)
        .map_err(|_| D::Error::custom(format!("{number} is out of range or not a whole number")))
}
