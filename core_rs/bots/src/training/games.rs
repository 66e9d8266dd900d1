//! Games of self-play.

use super::lessons::{Lessons, MAX_ACTIONS};
use crate::Budget;
use crate::levels::by_instinct;
use crate::network::{Features, Learned, Network};
use crate::odds::{draw, softmax, uniform};
use crate::search::{Candidate, Evaluator, Outlook, Search, at_once, stakes};
use croupier_rules::{FastRandom, Known, NoEvents, Seat, Seats};

/// How closely a quick game with no search keeps to the priors' favourite.
const QUICK_SHARPNESS: f32 = 3.0;

/// The recipe's settings for self-play, which `training/README.md` explains.
#[derive(Clone, Copy, Debug)]
pub struct Teaching {
    /// A quick game teaches only outlooks.
    pub is_quick: bool,
    pub iterations: u32,
    pub temperature: f32,
    pub inertia: f32,
    pub wandering: f32,
    pub trace: f32,
}

/// What was expected at a decision, of the best move and of the one that was played.
struct Verdict {
    seat: Seat,
    best: Outlook,
    played: Outlook,
}

pub(super) struct SelfPlay<'a, G> {
    pub game: &'a G,
    pub network: &'a Network,
    pub teaching: Teaching,
    pub random: FastRandom,
    pub lessons: Lessons,
}

impl<'a, G: Features> SelfPlay<'a, G> {
    pub fn play_game(&mut self) {
        let (game, mut decisions) = (self.game, Vec::new());
        let mut state = game.shuffle(&mut self.random);
        while let Some(seat) = game.to_move(&state).first() {
            let (action, verdict) = match self.teaching {
                Teaching { is_quick: false, .. } => self.decide_with_care(&state, seat),
                Teaching { iterations: 0, .. } => self.decide_by_instinct(&state, seat),
                Teaching { .. } => self.decide_quickly(&state, seat),
            };
            decisions.push((verdict, game.to_move(&state) == Seats::only(seat)));
            game.apply(&mut state, seat, action, &mut NoEvents);
        }
        self.teach_outlooks(Outlook::at_end(game, &state), decisions);
    }

    fn search(&mut self, state: &G::State, seat: Seat) -> Vec<Candidate<G::Action>> {
        let (known, learned) =
            (Known::new(self.game, state, Some(seat)), Learned::new(self.network));
        let mut search =
            at_once(Search::new(self.game, &known, learned, G::TUNING, self.random.next_u64()));
        at_once(search.look_at(1, |_| !self.teaching.is_quick));
        at_once(search.run(Budget::of_iterations(self.teaching.iterations)));
        search.candidates()
    }

    fn decide_with_care(&mut self, state: &G::State, seat: Seat) -> (G::Action, Option<Verdict>) {
        let mut candidates = self.search(state, seat);
        candidates.truncate(MAX_ACTIONS);
        let policy = improved_policy(&candidates, seat, self.teaching);
        let wanders = uniform(&mut self.random) < self.teaching.wandering;
        let chosen = if wanders { draw(&policy, &mut self.random) } else { 0 };
        let [best, played] = [0, chosen].map(|at| outlook(&candidates[at]));
        let actions: Vec<_> = candidates.iter().map(|candidate| candidate.action).collect();
        let learned = &mut Learned::new(self.network);
        self.lessons.add_seats(self.game, learned, state, seat);
        self.lessons.add_actions(self.game, learned, state, seat, &actions, policy);
        (actions[chosen], Some(Verdict { seat, best, played }))
    }

    fn decide_quickly(&mut self, state: &G::State, seat: Seat) -> (G::Action, Option<Verdict>) {
        let first = self.search(state, seat)[0];
        self.lessons.add_seats(self.game, &mut Learned::new(self.network), state, seat);
        (first.action, Some(Verdict { seat, best: outlook(&first), played: outlook(&first) }))
    }

    /// Seats that choose at once stand before the same table, so only the last makes a lesson of it.
    fn decide_by_instinct(&mut self, state: &G::State, seat: Seat) -> (G::Action, Option<Verdict>) {
        let (learned, mut actions) = (&mut Learned::new(self.network), Vec::new());
        self.game.legal(state, seat, |action| actions.push(action));
        let action = by_instinct(
            self.game,
            learned,
            state,
            seat,
            &actions,
            QUICK_SHARPNESS,
            &mut self.random,
        );
        let verdict = (self.game.to_move(state) == Seats::only(seat)).then(|| {
            self.lessons.add_seats(self.game, learned, state, seat);
            let best = at_once(learned.outlook(self.game, state, seat));
            Verdict { seat, best, played: best }
        });
        (action, verdict)
    }

    /// Temporal differences: each verdict, corrected by a share of the surprises that followed. A
    /// move that wandered off is no surprise, so it does not count against its position.
    fn teach_outlooks(&mut self, end: Outlook, decisions: Vec<(Option<Verdict>, bool)>) {
        let players = self.game.players();
        let by_decision = libm::powf(self.teaching.trace, 1.0 / players as f32);
        let (mut later, mut kept, mut targets) = (end, 1.0, Vec::new());
        for (verdict, moves_the_game_on) in decisions.into_iter().rev() {
            later = if moves_the_game_on { later.put_off() } else { later };
            kept *= by_decision;
            if let Some(Verdict { seat, best, played }) = verdict {
                (later, kept) = (best.plus(kept, &later.plus(-1.0, &played)), 1.0);
                targets.push((later.clamped(), seat));
            }
        }
        targets
            .into_iter()
            .rev()
            .for_each(|(target, seat)| self.lessons.add_outlook(target, seat, players));
    }
}

/// The priors, moved toward the actions that the search found better. Visits would say much less
/// after so short a search.
fn improved_policy<A>(candidates: &[Candidate<A>], seat: Seat, teaching: Teaching) -> Vec<f32> {
    let temperature = teaching.temperature * stakes(outlook(&candidates[0]).worth(seat));
    let logit = |one: &Candidate<A>| {
        teaching.inertia * libm::logf(one.prior) + outlook(one).worth(seat) / temperature
    };
    let mut policy: Vec<_> = candidates.iter().map(logit).collect();
    softmax(&mut policy, 1.0);
    policy
}

fn outlook<A>(candidate: &Candidate<A>) -> Outlook {
    candidate.outlook.expect("it was looked at")
}
