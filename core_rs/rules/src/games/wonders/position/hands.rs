//! Puts a position's past, present and future hands into the draft packs.
//!
//! A known hand tells which cards a pack held from some turn on, but not the order in which they
//! were played. So the hand becomes a run, as [`secrets`](crate::wonders::secrets) defines it. A
//! card whose turn is known is a run of its own.

use super::history::turns;
use super::{HistoryTurn, PartlyKnownCards, WondersLayout};
use crate::wonders::secrets::{AllKnownCardRuns, KnownCardRuns};
use crate::wonders::{AGES, AgeAndTurn, CardId, DraftPack, HAND, Phase, SevenWonders, State};
use crate::{Error, Seat, refuse};

impl State {
    /// The first age whose hands have not been dealt.
    pub(super) fn next_age(&self) -> usize {
        if self.phase == Phase::ChooseBoard { 0 } else { usize::from(self.age) + 1 }
    }

    fn hand_size(&self, seat: Seat) -> usize {
        let kept = usize::from(self.seventh_card_holder == Some(seat));
        if self.phase == Phase::ChooseBoard {
            0
        } else {
            HAND - self.turns_played(self.age.into()) + kept
        }
    }
}

impl SevenWonders {
    pub(super) fn check_hand_sizes(
        &self,
        layout: &WondersLayout,
        state: &State,
    ) -> Result<(), Error> {
        for (seat, own) in self.seats().zip(&layout.seats) {
            let (size, now) = (state.hand_size(seat), state.now());
            if !own.hand.is_empty() && own.hand.len() != size {
                let held = own.hand.len();
                refuse!(
                    Setup,
                    "{seat} holds {held} cards, but a hand in {now} has {size}; null stands for an unknown card"
                );
            }
            if own.cards.contains(&None) && !layout.history.is_empty() {
                refuse!(Setup, "{seat} has an unknown card, so leave the history out");
            }
        }
        if !layout.discards.is_empty() && !layout.history.is_empty() {
            refuse!(Setup, "with a history, name the discards there");
        }
        let to_come = AGES - state.next_age();
        if layout.next_hands.len() > to_come {
            refuse!(
                Setup,
                "next_hands has {} ages, but {to_come} are to come",
                layout.next_hands.len()
            );
        }
        let is_too_long = |hands: &Vec<PartlyKnownCards>| {
            hands.len() > self.players.into() || hands.iter().any(|hand| hand.len() > HAND)
        };
        if layout.next_hands.iter().any(is_too_long) {
            refuse!(
                Setup,
                "an age of next_hands has at most {} hands of {HAND} cards",
                self.players
            );
        }
        Ok(())
    }

    /// Puts the position's hands into the draft packs, which already hold the cards that the
    /// history's plays name. Returns the runs within which cards may be reordered.
    pub(super) fn read_hands(
        &self,
        layout: &WondersLayout,
        history: &[Vec<HistoryTurn>],
        state: &mut State,
    ) -> Result<AllKnownCardRuns, Error> {
        let age = usize::from(state.age);
        let is_whole = |hand: &PartlyKnownCards| !hand.is_empty() && !hand.contains(&None);
        for (seat, own) in self.seats().zip(&layout.seats).filter(|(_, own)| !is_whole(&own.hand)) {
            let (pack, first) = (self.pack_index(seat, state.now()), HAND - state.hand_size(seat));
            place(&own.hand, &mut state.packs[age][pack].cards[first..]);
        }
        let next_age = state.next_age();
        for (hands, packs) in layout.next_hands.iter().zip(&mut state.packs[next_age..]) {
            hands.iter().zip(packs).for_each(|(hand, pack)| place(hand, &mut pack.cards));
        }
        let mut runs = AllKnownCardRuns::default();
        for (runs, packs) in runs.iter_mut().zip(&state.packs) {
            runs.iter_mut()
                .zip(&packs[..self.players.into()])
                .for_each(|(runs, pack)| *runs = runs_of_one(pack));
        }

        for (seat, own) in self.seats().zip(&layout.seats).filter(|(_, own)| is_whole(&own.hand)) {
            let pack = self.pack_index(seat, state.now());
            let mut hand = [CardId::NONE; HAND];
            place(&own.hand, &mut hand);
            add_run(&mut hand[..own.hand.len()], &mut state.packs[age][pack], &mut runs[age][pack]);
        }
        // Past hands are read from the last turn back, so that each hand adds only the cards that
        // later hands do not hold.
        for (at, turn) in turns(history).rev().filter(|(_, turn)| !turn.hands.is_empty()) {
            if turn.hands.len() != usize::from(self.players) {
                refuse!(Setup, "{at} has {} hands for {} players", turn.hands.len(), self.players);
            }
            for (seat, hand) in self.seats().zip(&turn.hands) {
                hand.as_ref()
                    .map_or(Ok(()), |hand| self.read_past_hand(hand, seat, at, state, &mut runs))?;
            }
        }
        for (age, packs) in state.packs.iter().enumerate() {
            let cards = packs.iter().flat_map(|pack| pack.cards).filter_map(CardId::get);
            self.check_copies(cards, age..age + 1, format_args!("age {}", age + 1))?;
        }
        Ok(runs)
    }

    fn read_past_hand(
        &self,
        hand: &[CardId],
        seat: Seat,
        at: AgeAndTurn,
        state: &mut State,
        runs: &mut AllKnownCardRuns,
    ) -> Result<(), Error> {
        let (age, pack, first) =
            (usize::from(at.age), self.pack_index(seat, at), usize::from(at.turn));
        if hand.len() != HAND - first {
            refuse!(Setup, "a hand in {at} has {} cards, not {}", HAND - first, hand.len());
        }
        let (mut rest, mut left) = ([CardId::NONE; HAND], hand.len());
        rest[..left].copy_from_slice(hand);
        for later in state.packs[age][pack].cards[first..].iter().filter_map(|card| card.get()) {
            let Some(found) = rest[..left].iter().position(|&card| card == later) else {
                refuse!(
                    Setup,
                    "the hand of {seat} in {at} lacks {later}, which was in it then or later"
                );
            };
            left -= 1;
            rest.swap(found, left);
        }
        add_run(&mut rest[..left], &mut state.packs[age][pack], &mut runs[age][pack]);
        Ok(())
    }

    /// Restores the order in which the position lists each hand. The rules ignore that order, but a
    /// position must read back exactly as it was written.
    pub(super) fn keep_order_of_hands(&self, layout: &WondersLayout, state: &mut State) {
        for (seat, own) in
            self.seats().zip(&layout.seats).filter(|(_, own)| !own.hand.contains(&None))
        {
            let pack = self.pack_index(seat, state.now());
            place(
                &own.hand,
                &mut state.packs[usize::from(state.age)][pack].cards[HAND - own.hand.len()..],
            );
        }
    }
}

fn place(cards: &[Option<CardId>], places: &mut [CardId]) {
    places.iter_mut().zip(cards).for_each(|(place, card)| *place = card.unwrap_or(CardId::NONE));
}

fn runs_of_one(pack: &DraftPack) -> KnownCardRuns {
    std::array::from_fn(|position| pack.cards[position].get().map(|_| position as u8))
}

/// Puts the cards into the pack's last blank positions, and marks those positions as one run.
fn add_run(cards: &mut [CardId], pack: &mut DraftPack, runs: &mut KnownCardRuns) {
    cards.sort_unstable();
    let blanks = (0..HAND).rev().filter(|&position| runs[position].is_none());
    let Some(start) = blanks.take(cards.len()).last() else { return };
    let blanks = pack.cards.iter_mut().zip(runs).skip(start).filter(|(_, run)| run.is_none());
    for ((place, run), &mut card) in blanks.zip(cards) {
        (*place, *run) = (card, Some(start as u8));
    }
}
