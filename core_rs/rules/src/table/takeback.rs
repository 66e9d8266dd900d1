//! What a host may do to a table beside the rules: halt it, take a turn back, and shuffle.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Table;
use crate::{Chance, Error, Game, Seat, Seats, Seed, TableMove, causes, refuse};

/// The undealt cards are shuffled after so many moves, as their order may have become known.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shuffle {
    pub after: usize,
    /// With a secret seed, `seed` is derived from that and this number, so nobody could choose it.
    pub number: u32,
    pub seed: Seed,
    /// Whether `seed` is not derived, because the secret seed itself may have become known.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fresh: bool,
}

impl<G: Game> Table<G> {
    /// While it is halted no seat is to move. When it goes on, those that are have a new decision.
    #[doc(hidden)]
    pub fn set_halted(&mut self, is_halted: bool) {
        self.is_halted = is_halted;
        self.to_move().iter().for_each(|seat| self.skipped[seat.index()] += 1);
    }

    /// Views of these seats offer no withdrawal. The host refuses one itself.
    #[doc(hidden)]
    pub fn set_committed(&mut self, seats: Seats) {
        self.committed = seats;
    }

    /// The table before the seat's latest turn, and whether hidden cards were shown since.
    ///
    /// If any came from the undealt cards, those are shuffled: from the secret seed and `number`, or
    /// from `fresh` if the deal was supplied or that seed may be known.
    #[doc(hidden)]
    pub fn taken_back(
        &self,
        seat: Seat,
        number: u32,
        fresh: Seed,
    ) -> Result<(Table<G>, bool), Error> {
        let after = self.start_of_latest_turn(seat)?;
        let mut table = self.rewound(after)?;
        if let Some(gone) = self.conceded.get(table.conceded.len()) {
            refuse!(Illegal: causes::given_up_since(gone.0));
        }
        // Undoing an earlier shuffle would bring back an order that is partly known.
        let undoes_shuffle = table.shuffles.len() < self.shuffles.len();
        let must_shuffle = undoes_shuffle || self.game.has_shown_cards(&table.state, &self.state);
        let exposes = must_shuffle || self.game.has_shown_held_cards(&table.state, &self.state);
        if must_shuffle {
            let is_seed_known = self.shuffles.iter().any(|shuffle| shuffle.fresh);
            let seed = match self.chance() {
                Chance::Secret(secret) if !is_seed_known => secret.derived(number),
                _ => fresh,
            };
            table.shuffle(Shuffle { after, number, seed, fresh: is_seed_known });
        }
        // A move that was meant for an undone decision must not answer a new one.
        for seat in Seat::all(self.game.players()) {
            table.skipped[seat.index()] = (self.decision(seat) + 1 - table.decision(seat)) as u32;
        }
        table.is_halted = self.is_halted;
        Ok((table, exposes))
    }

    /// Shuffles the undealt cards from a new seed, as the game's own may have become known.
    #[doc(hidden)]
    pub fn shuffle_afresh(&mut self, number: u32, seed: Seed) {
        self.shuffle(Shuffle { after: self.history.len(), number, seed, fresh: true });
    }

    /// Makes the first shuffles of a list, if the history has just reached them.
    pub(super) fn make_due(&mut self, shuffles: &mut &[Shuffle]) {
        while let [next, later @ ..] = *shuffles
            && next.after == self.history.len()
        {
            self.shuffle(*next);
            *shuffles = later;
        }
    }

    fn shuffle(&mut self, shuffle: Shuffle) {
        self.game.shuffle_undealt(&mut self.state, &mut shuffle.seed.generator());
        self.shuffles.push(shuffle);
    }

    /// As a count of moves. Where seats choose at once, a turn starts before the first of them does.
    fn start_of_latest_turn(&self, seat: Seat) -> Result<usize, Error> {
        let mut past = Table::open(Arc::clone(&self.game), Arc::clone(&self.origin))?;
        let (mut shuffles, mut turn, mut found) = (&self.shuffles[..], 0, None);
        for (done, &(mover, play)) in self.history.iter().enumerate() {
            past.make_due(&mut shuffles);
            let has_choices = Seat::all(self.game.players()).any(|any| past.can_withdraw(any));
            if self.game.opens_turn(&past.state) && !has_choices {
                turn = done;
            }
            if mover == seat && matches!(play, TableMove::Move(_)) {
                found = Some(turn);
            }
            past.play(mover, play)?;
        }
        found.ok_or_else(|| Error::Illegal(causes::nothing_to_take_back(seat.0)))
    }
}
