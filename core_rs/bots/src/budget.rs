use std::fmt;

use croupier_rules::Error;
use croupier_rules::refuse;

/// How long a search may go on: it stops at whichever of its limits comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(super) iterations: Option<u32>,
    pub(super) ms: Option<u32>,
}

impl Budget {
    pub(super) const MAX_ITERATIONS: u32 = 10_000_000;
    const MAX_MS: u32 = 600_000;
    pub(super) const DEFAULT: Budget = Budget { iterations: Some(2000), ms: None };

    /// Reads `iterations=N`, `ms=N`, or both with a comma.
    pub(super) fn parse(text: &str) -> Result<Budget, Error> {
        let mut budget = Budget { iterations: None, ms: None };
        for parameter in text.split(',') {
            let (given, value) = parameter.split_once('=').unwrap_or((parameter, ""));
            let name = given.trim().to_ascii_lowercase();
            let (limit, max) = match name.as_str() {
                "iterations" => (&mut budget.iterations, Budget::MAX_ITERATIONS),
                "ms" => (&mut budget.ms, Budget::MAX_MS),
                _ => {
                    let given = Error::quote(given);
                    refuse!(Setup, "unknown parameter {given}; mcts has iterations, ms")
                }
            };
            let Some(number) = value.trim().parse().ok().filter(|n| (1..=max).contains(n)) else {
                let value = Error::quote(value);
                refuse!(Setup, "parameter {name} takes a whole number from 1 to {max}, not {value}")
            };
            if limit.replace(number).is_some() {
                refuse!(Setup, "parameter {name} is given twice");
            }
        }
        Ok(budget)
    }

    pub(super) fn within(self, max_ms: u32) -> Result<Budget, Error> {
        match self.ms {
            Some(ms) if ms > max_ms => {
                refuse!(Setup, "a bot may think for at most {max_ms} ms a move here, not {ms}")
            }
            Some(_) => Ok(self),
            None => Ok(Budget { ms: Some(max_ms.clamp(1, Budget::MAX_MS)), ..self }),
        }
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let iterations = self.iterations.map(|count| format!("iterations={count}"));
        let limits = iterations.into_iter().chain(self.ms.map(|ms| format!("ms={ms}")));
        f.write_str(&limits.collect::<Vec<_>>().join(","))
    }
}
