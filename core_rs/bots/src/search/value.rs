//! The value of a position, and arithmetic on values.

use crate::Heuristic;
use croupier_rules::{MAX_SEATS, Outcome, Seat};

/// The discount per move of a standing's distance from 0.5. It makes the search prefer an earlier
/// win.
const DISCOUNT: f32 = 0.995;

/// The value of a position: how the game is expected to end for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ValueEstimate {
    /// Each seat's chance to win. Seats that tie for first place share the win.
    pub wins: [f32; MAX_SEATS],
    /// Each seat's standing: the share of its rivals that it beats, blended with its margins in
    /// points.
    pub standings: [f32; MAX_SEATS],
}

impl ValueEstimate {
    pub fn at_end<G: Heuristic>(game: &G, state: &G::State) -> ValueEstimate {
        let outcome = Outcome::of(game, state, &[]).expect("the game is over");
        let (ranks, mut value) = (outcome.ranks(), ValueEstimate::default());
        let mut scores = [0.0; MAX_SEATS];
        Seat::all(ranks.len())
            .for_each(|seat| scores[seat.index()] = game.score(state, seat) as f32);
        let winners = ranks.iter().filter(|&&rank| rank == 1).count() as f32;
        for (seat, reward) in outcome.rewards().enumerate() {
            let leads =
                scores[..ranks.len()].iter().map(|rival| (scores[seat] - rival) / G::CLEAR_LEAD);
            let margins: f32 = leads.map(|lead| lead / (1.0 + lead * lead).sqrt()).sum();
            let margin = margins / (ranks.len() - 1) as f32;
            value.wins[seat] = f32::from(ranks[seat] == 1) / winners;
            value.standings[seat] = 0.5 + 0.5 * (reward + G::MARGIN_SHARE * (margin - reward));
        }
        value
    }

    /// The number from 0 to 1 that a seat maximises: the mean of its chance to win and its
    /// standing. So a seat that can no longer win still plays for a better place.
    #[inline]
    pub fn utility(&self, seat: Seat) -> f32 {
        0.5 * (self.wins[seat.index()] + self.standings[seat.index()])
    }

    /// The value as seen from one move earlier, with the standings discounted.
    #[inline]
    pub(crate) fn discounted(self) -> ValueEstimate {
        ValueEstimate {
            standings: self.standings.map(|share| 0.5 + DISCOUNT * (share - 0.5)),
            ..self
        }
    }

    #[inline]
    pub(crate) fn add_scaled(mut self, times: f32, other: &ValueEstimate) -> ValueEstimate {
        for seat in 0..MAX_SEATS {
            self.wins[seat] += times * other.wins[seat];
            self.standings[seat] += times * other.standings[seat];
        }
        self
    }

    pub(crate) fn clamped(self) -> ValueEstimate {
        let clamp = |values: [f32; MAX_SEATS]| values.map(|value| value.clamp(0.0, 1.0));
        ValueEstimate { wins: clamp(self.wins), standings: clamp(self.standings) }
    }
}

/// Scales exploration and temperatures by how much moves tend to differ at this utility. It is 1 in
/// an even game, and nears 0 in a decided game.
#[inline]
pub(crate) fn utility_scale(utility: f32) -> f32 {
    2.0 * (utility * (1.0 - utility)).max(0.002).sqrt()
}

/// A running mean of values. It sums in `f64`, as `f32` would drift over millions of iterations.
#[derive(Clone, Copy, Default)]
pub(super) struct MeanValue {
    sums: [[f64; 2]; MAX_SEATS],
    count: u32,
}

impl MeanValue {
    pub fn add(&mut self, value: &ValueEstimate) {
        for (seat, [wins, standings]) in self.sums.iter_mut().enumerate() {
            *wins += f64::from(value.wins[seat]);
            *standings += f64::from(value.standings[seat]);
        }
        self.count += 1;
    }

    pub fn get(&self) -> Option<ValueEstimate> {
        let mean = |part: usize| self.sums.map(|sums| (sums[part] / f64::from(self.count)) as f32);
        (self.count > 0).then(|| ValueEstimate { wins: mean(0), standings: mean(1) })
    }
}
