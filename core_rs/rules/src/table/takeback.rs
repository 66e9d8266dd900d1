//! What a server may do to a table outside the rules: pause it, take a turn back, and reshuffle.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Table;
use crate::{DealSource, Error, Game, Seat, Seats, Seed, TableMove, causes, refuse};

/// A shuffle of the undealt cards in mid-game, made after `after` moves because their order may
/// have become known.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reshuffle {
    pub after: usize,
    /// If the game has a secret seed, `seed` is derived from that seed and this number, so that
    /// nobody could choose it.
    pub number: u32,
    pub seed: Seed,
    /// Whether `seed` is new and not derived, because the game's secret seed may have become known.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fresh: bool,
}

impl<G: Game> Table<G> {
    /// Pauses or resumes the game. No seat is to move during a pause, and on resuming, the seats to
    /// move get a new decision number.
    #[doc(hidden)]
    pub fn set_halted(&mut self, is_halted: bool) {
        self.is_halted = is_halted;
        self.to_move().iter().for_each(|seat| self.skipped[seat.index()] += 1);
    }

    /// Stops these seats' views from offering a withdrawal. The server itself refuses the move.
    #[doc(hidden)]
    pub fn set_committed(&mut self, seats: Seats) {
        self.committed = seats;
    }

    /// Returns the table as it was before the seat's latest turn, and whether hidden cards were
    /// shown since.
    ///
    /// If any shown card came from the undealt cards, those are reshuffled. The new seed is derived
    /// from the secret seed and `number`, or is `fresh` if the deal was supplied or the secret seed
    /// may be known.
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
                DealSource::Secret(secret) if !is_seed_known => secret.derived(number),
                _ => fresh,
            };
            table.shuffle(Reshuffle { after, number, seed, fresh: is_seed_known });
        }
        // Every seat gets a new decision number, so that a move sent for an undone decision is
        // refused.
        for seat in Seat::all(self.game.players()) {
            table.skipped[seat.index()] = (self.decision(seat) + 1 - table.decision(seat)) as u32;
        }
        table.is_halted = self.is_halted;
        Ok((table, exposes))
    }

    /// Shuffles the undealt cards from a new seed, as the game's own seed may have become known.
    #[doc(hidden)]
    pub fn shuffle_afresh(&mut self, number: u32, seed: Seed) {
        self.shuffle(Reshuffle { after: self.history.len(), number, seed, fresh: true });
    }

    /// During a replay, applies the shuffles at the front of the list that are due after the moves
    /// so far, and removes them from the list.
    pub(super) fn make_due(&mut self, shuffles: &mut &[Reshuffle]) {
        while let [next, later @ ..] = *shuffles
            && next.after == self.history.len()
        {
            self.shuffle(*next);
            *shuffles = later;
        }
    }

    fn shuffle(&mut self, shuffle: Reshuffle) {
        self.game.shuffle_undealt(&mut self.state, &mut shuffle.seed.generator());
        self.shuffles.push(shuffle);
    }

    /// How many moves were made before the seat's latest turn. A simultaneous turn starts before
    /// the first seat chooses.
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
