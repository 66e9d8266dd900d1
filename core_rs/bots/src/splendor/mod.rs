mod features;
mod hints;
mod plan;

use self::plan::Plan;
use crate::network::{Features, Learned};
use crate::search::{Evaluator, Tuning};
use crate::training::Trainable;
use crate::{Heuristic, LEVELS, Skill};
use croupier_rules::splendor::{Action, Module, Splendor};
use croupier_rules::{Cause, FastRandom, Known, Seat, Wording};

impl<M: Module> Heuristic for Splendor<M> {
    const MARGIN_SHARE: f32 = 0.15;
    const TUNING: Tuning =
        Tuning { exploration: 0.2, caution: 0.02, breadth: 0.3, ..Tuning::PLAIN };
    const CLEAR_LEAD: f32 = 5.0;
    const LEVELS: [Skill; LEVELS] = {
        use Skill::{Instinct, Search};
        [
            Instinct(0.6),
            Instinct(0.85),
            Instinct(1.27),
            Instinct(3.0),
            Search(8),
            Search(60),
            Search(700),
            Search(20_000),
        ]
    };

    fn advise(&self, known: &Known<Self>, seat: Seat, random: &mut FastRandom) -> Action {
        let plan = Plan::new(self, known.state(), seat);
        crate::best_rated(self, known.state(), seat, random, |action| plan.rate(action))
    }

    const HINTS: &'static [Wording] = hints::WORDINGS;

    fn explain(&self, known: &Known<Self>, seat: Seat, action: Action) -> Cause {
        Plan::new(self, known.state(), seat).explain(action)
    }

    fn evaluator(&self, _seed: u64) -> impl Evaluator<Self> {
        Learned::new(Self::network())
    }

    fn trainable(&self) -> Option<&dyn Trainable> {
        Some(self)
    }
}
