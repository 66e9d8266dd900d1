use croupier_rules::{DealSource, Error, Seed, Setup};
use serde_json::{Map, Value};

/// Reads a JSON object with `players`, and perhaps `options` and a `seed` or a `deal`. With
/// neither, the seed is `fresh`.
pub fn read_setup(json: &str, fresh: impl FnOnce() -> Seed) -> Result<Setup, Error> {
    let mut fields: Map<String, Value> = serde_json::from_str(json)
        .map_err(|cause| Error::Setup(format!("the set-up cannot be read: {cause}").into()))?;
    let mut take = |name| fields.remove(name).filter(|value| !value.is_null());
    let players = take("players").unwrap_or_default();
    let Some(players) = players.as_u64() else {
        let shown = Error::quote(&players.to_string());
        return Err(Error::Setup(format!("players takes a number of seats, not {shown}").into()));
    };
    let options = match take("options") {
        Some(Value::Object(options)) => options,
        _ => Map::new(),
    };
    let chance = DealSource::choose(take("seed").as_ref(), take("deal"), fresh)?;
    Ok(Setup::new(players.try_into().unwrap_or(usize::MAX), options, chance))
}
