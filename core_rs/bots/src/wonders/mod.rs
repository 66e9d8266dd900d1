mod features;
mod heuristic;
mod hints;

use self::heuristic::WondersHeuristic;
use crate::network::{NetworkEvaluator, NetworkFeatures};
use crate::search::{Evaluator, SearchParameters};
use crate::training::Trainable;
use crate::{Heuristic, LEVELS, LevelStrategy};
use croupier_rules::wonders::{Action, SevenWonders};
use croupier_rules::{Cause, FastRandom, Known, Seat, Wording};

impl Heuristic for SevenWonders {
    const MARGIN_SHARE: f32 = 0.5;
    const CONFIDENCE: f32 = 0.85;
    const SEARCH_PARAMETERS: SearchParameters = SearchParameters {
        exploration: 0.3,
        first_play_reduction: 0.02,
        widening: 1.0,
        rival_inverse_temperature: 1.5,
        ..SearchParameters::PLAIN
    };
    const LEVELS: [LevelStrategy; LEVELS] = {
        use LevelStrategy::{SamplePrior, Search};
        [
            SamplePrior(0.35),
            SamplePrior(0.44),
            SamplePrior(0.56),
            SamplePrior(0.75),
            SamplePrior(1.12),
            Search(3),
            Search(60),
            Search(20_000),
        ]
    };

    fn advise(&self, known: &Known<SevenWonders>, seat: Seat, random: &mut FastRandom) -> Action {
        let heuristic = WondersHeuristic::new(self, known.state(), seat);
        crate::best_rated(self, known.state(), seat, random, |action| heuristic.rate(action))
    }

    fn evaluator(&self, _seed: u64) -> impl Evaluator<Self> {
        NetworkEvaluator::new(Self::network())
    }

    fn trainable(&self) -> Option<&dyn Trainable> {
        Some(self)
    }

    const HINTS: &'static [Wording] = hints::WORDINGS;

    fn explain(&self, known: &Known<SevenWonders>, seat: Seat, action: Action) -> Cause {
        hints::explain(self, known.state(), seat, action)
    }
}
