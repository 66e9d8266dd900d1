//! What is hidden: the order of the decks, and cards that others reserved unseen.

use super::components::MAX_CARDS;
use super::{CardId, CardSet, Event, LEVELS, Splendor, State};
use crate::{Random, Seat};

#[inline]
pub(super) fn redact(state: &State, viewer: Option<Seat>) -> State {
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

pub(super) fn redact_event(event: &Event, viewer: Option<Seat>) -> Event {
    match *event {
        Event::Reserved { seat, level, place: None, .. } if viewer != Some(seat) => {
            Event::Reserved { seat, card: CardId::NONE, level, place: None }
        }
        public => public,
    }
}

impl Splendor {
    /// Deals the unseen cards at random into the blanks of a redacted state.
    pub(super) fn fill_blanks(&self, redacted: &State, random: &mut impl Random) -> State {
        let mut state = *redacted;
        let seen = seen_cards(&state);
        for deck in 0..LEVELS {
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

fn seen_cards(state: &State) -> CardSet {
    let mut seen = CardSet::default();
    for player in &state.players {
        seen = seen.union(player.cards);
        player.reserved().iter().for_each(|held| seen.insert(held.card));
    }
    state.market.iter().for_each(|&card| seen.insert(card));
    seen
}
