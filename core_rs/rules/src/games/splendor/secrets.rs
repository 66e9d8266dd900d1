//! Hides and samples Splendor's secrets: the order of the decks, and cards reserved from a deck.

use super::components::MAX_CARDS;
use super::{Action, ActionKind, CardId, CardSet, Event, Module, Splendor, State, StateOf};
use crate::{NoEvents, Random, Seat};

#[inline]
pub(super) fn redact<X: Copy>(state: &State<X>, viewer: Option<Seat>) -> State<X> {
    let mut seen = *state;
    seen.decks.wipe();
    for (seat, player) in (0..).map(Seat).zip(&mut seen.players) {
        for reserved in &mut player.reserved {
            if reserved.blind_level > 0 && viewer != Some(seat) {
                reserved.card = CardId::NONE;
            }
        }
    }
    seen
}

/// How many cards the seats hold that they reserved from a deck.
pub(super) fn blind_reserves<X>(state: &State<X>) -> usize {
    let reserved = state.players.iter().flat_map(|player| player.reserved());
    reserved.filter(|held| held.blind_level > 0).count()
}

pub(super) fn redact_event(event: &Event, viewer: Option<Seat>) -> Event {
    match *event {
        Event::Reserved { seat, level, place: None, .. } if viewer != Some(seat) => {
            Event::Reserved { seat, card: CardId::NONE, level, place: None }
        }
        public => public,
    }
}

impl<M: Module> Splendor<M> {
    /// The state after an action, with a blank for the card that the action would turn up.
    #[doc(hidden)]
    #[inline]
    pub fn foreseen(&self, state: &StateOf<M>, action: Action) -> StateOf<M> {
        let mut after = *state;
        self.perform(&mut after, action, &mut NoEvents);
        match self.action_kind(action) {
            ActionKind::Buy { place } | ActionKind::Reserve { place } => {
                *M::place_mut(&mut after, place) = CardId::NONE
            }
            ActionKind::ReserveTop { .. } => {
                let slot = usize::from(state.mover().reserved_count);
                after.player_mut(state.turn).reserved[slot].card = CardId::NONE;
            }
            _ => {}
        }
        after
    }

    /// Deals the unseen cards at random into the blanks of a redacted state.
    pub(super) fn fill_blanks(
        &self,
        redacted: &StateOf<M>,
        random: &mut impl Random,
    ) -> StateOf<M> {
        let mut state = *redacted;
        let seen = seen_cards(&state).union(M::cards_seen(&state));
        for deck in 0..M::DECKS {
            let (mut unseen, mut count) = ([CardId::NONE; MAX_CARDS], 0);
            for &card in self.components.deck(deck) {
                unseen[count] = card;
                count += usize::from(!seen.contains(card));
            }
            random.shuffle(&mut unseen[..count]);

            let blind =
                state.players.iter_mut().flat_map(|player| &mut player.reserved).filter(|held| {
                    usize::from(held.blind_level) == deck + 1 && held.card == CardId::NONE
                });
            let blanks = blind.map(|held| &mut held.card).chain(state.decks.cards_mut(deck));
            blanks.zip(unseen).for_each(|(blank, card)| *blank = card);
        }
        state
    }
}

fn seen_cards<X>(state: &State<X>) -> CardSet {
    let mut seen = CardSet::default();
    for player in &state.players {
        seen = seen.union(player.cards);
        player.reserved().iter().for_each(|held| seen.insert(held.card));
    }
    state.market.iter().for_each(|&card| seen.insert(card));
    seen
}
