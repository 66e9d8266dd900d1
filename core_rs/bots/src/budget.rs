use croupier_rules::Error;
use croupier_rules::refuse;

/// How long a search may go on: it stops at whichever of its limits comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchBudget {
    pub(super) iterations: Option<u32>,
    pub(super) ms: Option<u32>,
}

impl SearchBudget {
    pub(super) const MAX_ITERATIONS: u32 = 10_000_000;
    pub(super) const MAX_MS: u32 = 600_000;
    pub(super) const DEFAULT: SearchBudget = SearchBudget { iterations: Some(2000), ms: None };

    pub const fn of_iterations(count: u32) -> SearchBudget {
        SearchBudget { iterations: Some(count), ms: None }
    }

    /// Turns the time limit into about half of the iterations that a core makes in that time. A
    /// longer limit stays, because custom components can make an iteration far slower.
    pub(super) fn repeatable(self) -> SearchBudget {
        const ITERATIONS_PER_MS: u32 = 100;
        const PATIENCE: u32 = 5;
        let Some(ms) = self.ms else { return self };
        let iterations =
            self.iterations.unwrap_or(Self::MAX_ITERATIONS).min(ms * ITERATIONS_PER_MS);
        SearchBudget { iterations: Some(iterations), ms: Some(ms * PATIENCE) }
    }

    pub(super) fn within(self, max_ms: u32) -> Result<SearchBudget, Error> {
        match self.ms {
            Some(ms) if ms > max_ms => {
                refuse!(Setup, "a bot may think for at most {max_ms} ms a move here, not {ms}")
            }
            Some(_) => Ok(self),
            None => Ok(SearchBudget { ms: Some(max_ms.clamp(1, SearchBudget::MAX_MS)), ..self }),
        }
    }
}
