use crate::Heuristic;
use croupier_rules::{MAX_SEATS, Outcome, Seat};

/// What is left of a standing's distance from par after each move, so that a win is not put off.
const PATIENCE: f32 = 0.995;

/// How a game is expected to end, by seat.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// The chance to win. Seats that tie for first place share the win.
    pub wins: [f32; MAX_SEATS],
    /// The share of its rivals that the seat beats, blended with its margins over them.
    pub standings: [f32; MAX_SEATS],
}

impl Outlook {
    pub fn at_end<G: Heuristic>(game: &G, state: &G::State) -> Outlook {
        let outcome = Outcome::of(game, state, &[]).expect("the game is over");
        let (ranks, mut outlook) = (outcome.ranks(), Outlook::default());
        let mut scores = [0.0; MAX_SEATS];
        Seat::all(ranks.len())
            .for_each(|seat| scores[seat.index()] = game.score(state, seat) as f32);
        let winners = ranks.iter().filter(|&&rank| rank == 1).count() as f32;
        for (seat, reward) in outcome.rewards().enumerate() {
            let leads =
                scores[..ranks.len()].iter().map(|rival| (scores[seat] - rival) / G::CLEAR_LEAD);
            let margins: f32 = leads.map(|lead| lead / (1.0 + lead * lead).sqrt()).sum();
            let margin = margins / (ranks.len() - 1) as f32;
            outlook.wins[seat] = f32::from(ranks[seat] == 1) / winners;
            outlook.standings[seat] = 0.5 + 0.5 * (reward + G::MARGIN_SHARE * (margin - reward));
        }
        outlook
    }

    /// What a seat plays for, from 0 to 1. One that cannot win any more still plays for a place.
    #[inline]
    pub fn worth(&self, seat: Seat) -> f32 {
        0.5 * (self.wins[seat.index()] + self.standings[seat.index()])
    }

    /// As it looks a move earlier.
    #[inline]
    pub(crate) fn put_off(self) -> Outlook {
        Outlook { standings: self.standings.map(|value| 0.5 + PATIENCE * (value - 0.5)), ..self }
    }

    #[inline]
    pub(crate) fn plus(mut self, times: f32, other: &Outlook) -> Outlook {
        for seat in 0..MAX_SEATS {
            self.wins[seat] += times * other.wins[seat];
            self.standings[seat] += times * other.standings[seat];
        }
        self
    }

    pub(crate) fn clamped(self) -> Outlook {
        let clamp = |values: [f32; MAX_SEATS]| values.map(|value| value.clamp(0.0, 1.0));
        Outlook { wins: clamp(self.wins), standings: clamp(self.standings) }
    }
}

/// How far apart moves tend to be at this worth, against an even game: less once it is decided.
#[inline]
pub(crate) fn stakes(worth: f32) -> f32 {
    2.0 * (worth * (1.0 - worth)).max(0.002).sqrt()
}

/// The mean of outlooks. Its sums are wide, as single precision would drift over millions.
#[derive(Clone, Copy, Default)]
pub(super) struct Mean {
    sums: [[f64; 2]; MAX_SEATS],
    count: u32,
}

impl Mean {
    pub fn add(&mut self, outlook: &Outlook) {
        for (seat, [wins, standings]) in self.sums.iter_mut().enumerate() {
            *wins += f64::from(outlook.wins[seat]);
            *standings += f64::from(outlook.standings[seat]);
        }
        self.count += 1;
    }

    pub fn get(&self) -> Option<Outlook> {
        let mean = |part: usize| self.sums.map(|sums| (sums[part] / f64::from(self.count)) as f32);
        (self.count > 0).then(|| Outlook { wins: mean(0), standings: mean(1) })
    }
}
