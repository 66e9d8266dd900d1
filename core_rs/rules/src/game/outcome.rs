use crate::{Game, MAX_SEATS, Seat, Seats};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// The game was played to the end that the rule book gives it.
    Completed,
    /// Every seat passed in a row.
    AllPassed,
    /// The game reached its limit of rounds.
    RoundLimit,
    /// At most one seat had not resigned or forfeited.
    Conceded,
}

impl Ending {
    /// The ending's name in records and in the library, such as "all_passed".
    pub fn name(self) -> &'static str {
        match self {
            Ending::Completed => "completed",
            Ending::AllPassed => "all_passed",
            Ending::RoundLimit => "round_limit",
            Ending::Conceded => "conceded",
        }
    }
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) ending: Ending,
    players: usize,
    ranks: [u8; MAX_SEATS],
}

impl Outcome {
    /// The result, if the game is over. Seats that `conceded` rank below all others, and the
    /// earlier a seat conceded, the lower it ranks.
    pub fn of<G: Game>(game: &G, state: &G::State, conceded: &[Seat]) -> Option<Outcome> {
        Outcome::with_ties(game, state, conceded, Seats::NONE)
    }

    /// Like [`Outcome::of`], but each seat in `together` shares the rank of the seat before it in
    /// `conceded`.
    #[inline]
    pub(crate) fn with_ties<G: Game>(
        game: &G,
        state: &G::State,
        conceded: &[Seat],
        together: Seats,
    ) -> Option<Outcome> {
        let players = game.players();
        let alone = conceded.len() + 1 >= players;
        let ending = game.ending(state).or(alone.then_some(Ending::Conceded))?;
        Some(Outcome { ending, players, ranks: Outcome::rank(game, state, conceded, together) })
    }

    /// Each seat's rank if the game ended now.
    pub(crate) fn rank<G: Game>(
        game: &G,
        state: &G::State,
        conceded: &[Seat],
        together: Seats,
    ) -> [u8; MAX_SEATS] {
        let players = game.players();
        let mut keys = [None; MAX_SEATS];
        for seat in Seat::all(players) {
            keys[seat.index()] = Some((players, Some(game.standing(state, seat))));
        }
        let mut lasted = 0;
        for (place, &seat) in conceded.iter().enumerate() {
            if !together.contains(seat) {
                lasted = place;
            }
            keys[seat.index()] = Some((lasted, None));
        }
        keys.map(|key| 1 + keys.iter().filter(|&&other| other > key).count() as u8)
    }

    /// Why the game ended.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Each seat's reward, from -1 to 1: the rivals that it beat minus the rivals that beat it,
    /// divided by the number of rivals.
    pub fn rewards(&self) -> impl Iterator<Item = f32> {
        let lead = |rank: &u8| self.ranks().iter().map(|other| other.cmp(rank) as i32).sum::<i32>();
        self.ranks().iter().map(move |rank| lead(rank) as f32 / (self.players - 1) as f32)
    }

    /// Each seat's rank. Rank 1 is best, and ties share a rank.
    pub fn ranks(&self) -> &[u8] {
        &self.ranks[..self.players]
    }
}
