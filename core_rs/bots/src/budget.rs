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
    pub(super) const UNLIMITED: SearchBudget = SearchBudget { iterations: None, ms: None };

    pub const fn of_iterations(count: u32) -> SearchBudget {
        SearchBudget { iterations: Some(count), ms: None }
    }

    pub(super) fn at_most(self, iterations: u32) -> SearchBudget {
        let iterations = self.iterations.map_or(iterations, |own| own.min(iterations));
        SearchBudget { iterations: Some(iterations), ..self }
    }

    /// Turns the time limit into about half of the iterations that a core makes in that time. A far
    /// longer limit stays, because custom components can make an iteration very slow. That limit is
    /// never short, as a busy machine may stop a thread for longer than a short search takes.
    pub(super) fn repeatable(self) -> SearchBudget {
        const ITERATIONS_PER_MS: u32 = 100;
        const CUT_OFF_FACTOR: u32 = 10;
        const LEAST_CUT_OFF_MS: u32 = 10_000;
        let Some(ms) = self.ms else { return self };
        let counted = self.at_most(Self::MAX_ITERATIONS.min(ms * ITERATIONS_PER_MS));
        SearchBudget { ms: Some(LEAST_CUT_OFF_MS.max(ms * CUT_OFF_FACTOR)), ..counted }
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
