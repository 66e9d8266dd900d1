mod features;
mod heuristic;
mod hints;

use self::heuristic::SplendorHeuristic;
use crate::network::{NetworkEvaluator, NetworkFeatures};
use crate::search::{Evaluator, SearchParameters};
use crate::training::Trainable;
use crate::{Heuristic, LEVELS, LevelStrategy};
use croupier_rules::splendor::{Action, Module, Splendor};
use croupier_rules::{Cause, FastRandom, Known, Seat, Wording};

impl<M: Module> Heuristic for Splendor<M> {
    const MARGIN_SHARE: f32 = 0.15;
    const SEARCH_PARAMETERS: SearchParameters = SearchParameters {
        exploration: 0.2,
        first_play_reduction: 0.02,
        widening: 0.3,
        ..SearchParameters::PLAIN
    };
    const CLEAR_LEAD: f32 = 5.0;
    const LEVELS: [LevelStrategy; LEVELS] = {
        use LevelStrategy::{SamplePrior, Search};
        [
            SamplePrior(0.6),
            SamplePrior(0.85),
            SamplePrior(1.27),
            SamplePrior(3.0),
            Search(8),
            Search(60),
            Search(700),
            Search(20_000),
        ]
    };

    fn advise(&self, known: &Known<Self>, seat: Seat, random: &mut FastRandom) -> Action {
        let heuristic = SplendorHeuristic::new(self, known.state(), seat);
        crate::best_rated(self, known.state(), seat, random, |action| heuristic.rate(action))
    }

    const HINTS: &'static [Wording] = hints::WORDINGS;

    fn explain(&self, known: &Known<Self>, seat: Seat, action: Action) -> Cause {
        SplendorHeuristic::new(self, known.state(), seat).explain(action)
    }

    fn evaluator(&self, _seed: u64) -> impl Evaluator<Self> {
        NetworkEvaluator::new(Self::network())
    }

    fn trainable(&self) -> Option<&dyn Trainable> {
        Some(self)
    }
}
