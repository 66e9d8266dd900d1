mod features;
mod hints;
mod plan;

use self::plan::Plan;
use crate::network::{Features, Learned};
use crate::search::{Evaluator, Tuning};
use crate::training::Trainable;
use crate::{Heuristic, LEVELS, Skill};
use croupier_rules::wonders::{Action, SevenWonders};
use croupier_rules::{Cause, FastRandom, Known, Seat, Wording};

impl Heuristic for SevenWonders {
    const MARGIN_SHARE: f32 = 0.5;
    const CONFIDENCE: f32 = 0.85;
    const TUNING: Tuning = Tuning {
        exploration: 0.3,
        caution: 0.02,
        breadth: 1.0,
        rivals_sharpness: 1.5,
        ..Tuning::PLAIN
    };
    const LEVELS: [Skill; LEVELS] = {
        use Skill::{Instinct, Search};
        [
            Instinct(0.35),
            Instinct(0.44),
            Instinct(0.56),
            Instinct(0.75),
            Instinct(1.12),
            Search(3),
            Search(60),
            Search(20_000),
        ]
    };

    fn advise(&self, known: &Known<SevenWonders>, seat: Seat, random: &mut FastRandom) -> Action {
        let plan = Plan::new(self, known.state(), seat);
        crate::best_rated(self, known.state(), seat, random, |action| plan.rate(action))
    }

    fn evaluator(&self, _seed: u64) -> impl Evaluator<Self> {
        Learned::new(Self::network())
    }

    fn trainable(&self) -> Option<&dyn Trainable> {
        Some(self)
    }

    const HINTS: &'static [Wording] = hints::WORDINGS;

    fn explain(&self, known: &Known<SevenWonders>, seat: Seat, action: Action) -> Cause {
        hints::explain(self, known.state(), seat, action)
    }
}
