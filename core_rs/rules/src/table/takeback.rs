//! What a host may do to a table beside the rules: halt it, and take a turn back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Table;
use crate::{Chance, Error, Game, Seat, Seed, TableMove, causes, refuse};

/// The undealt cards are shuffled after so many moves, as some were seen before a takeback.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shuffle {
    pub after: usize,
    /// With a secret seed, `seed` is derived from that and this number, so nobody could choose it.
    pub number: u32,
    pub seed: Seed,
}

impl<G: Game> Table<G> {
    /// While it is halted no seat is to move. When it goes on, those that are have a new decision.
    #[doc(hidden)]
    pub fn set_halted(&mut self, is_halted: bool) {
        self.is_halted = is_halted;
        self.to_move().iter().for_each(|seat| self.skipped[seat.index()] += 1);
    }

    /// The table before the seat's latest turn. If cards were shown since, the undealt ones are
    /// shuffled: from the secret seed and `number`, or if the deal was supplied, from `fresh`.
    #[doc(hidden)]
    pub fn taken_back(&self, seat: Seat, number: u32, fresh: Seed) -> Result<Table<G>, Error> {
        let after = self.start_of_latest_turn(seat)?;
        let mut table = self.rewound(after)?;
        if let Some(gone) = self.conceded.get(table.conceded.len()) {
            refuse!(Illegal: causes::given_up_since(gone.0));
        }
        // Undoing an earlier shuffle would bring back an order that is partly known.
        let undoes_shuffle = table.shuffles.len() < self.shuffles.len();
        if undoes_shuffle || self.game.has_shown_cards(&table.state, &self.state) {
            let seed = match self.chance() {
                Chance::Secret(secret) => secret.derived(number),
                _ => fresh,
            };
            table.shuffle(Shuffle { after, number, seed });
        }
        // A move that was meant for an undone decision must not answer a new one.
        for seat in Seat::all(self.game.players()) {
            table.skipped[seat.index()] = (self.decision(seat) + 1 - table.decision(seat)) as u32;
        }
        table.is_halted = self.is_halted;
        Ok(table)
    }

    /// Whether a takeback undid moves that had shown hidden cards.
    #[doc(hidden)]
    pub fn has_exposed_cards(&self) -> bool {
        !self.shuffles.is_empty()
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
