//! Writes a Splendor state as the fields of a position.

use super::{
    HeldCard, MarketSlot, ModuleLayout, SplendorLayout, SplendorPhaseName, SplendorSeatLayout,
};
use crate::splendor::{CardId, Gem, Gems, LEVELS, Module, Phase, Splendor, StateOf};
use crate::{ScoreBreakdown, Seat};

impl<M: Module> Splendor<M> {
    /// Writes a state as a layout. A card that has been wiped from the state is written as unknown.
    pub(in crate::games::splendor) fn write_layout(&self, state: &StateOf<M>) -> SplendorLayout {
        let row = |deck| {
            let places = (0..M::PLACES).filter(|&place| M::deck_of(place) == deck);
            let shown = |place| {
                M::card_at(state, place)
                    .get()
                    .map_or(MarketSlot::Empty, |card| MarketSlot::Card(card.0))
            };
            places.map(shown).collect()
        };
        let decks = |decks: std::ops::Range<usize>| {
            let listed = |deck| {
                state.decks.cards(deck).iter().rev().map_while(|&card| id(card).map(Some)).collect()
            };
            let decks: Vec<Vec<_>> = decks.map(listed).collect();
            if decks.iter().all(Vec::is_empty) { Vec::new() } else { decks }
        };
        let mut layout = SplendorLayout {
            round: Some(state.rounds + 1),
            to_move: state.turn.0,
            phase: match state.phase {
                Phase::Act => None,
                Phase::ReturnTokens => Some(SplendorPhaseName::ReturnTokens),
                Phase::ChooseNoble => Some(SplendorPhaseName::ChooseNoble),
                Phase::Module => Some(state.extra.question()),
                Phase::Over(_) => Some(SplendorPhaseName::Over),
            },
            last_round: (state.last_round || self.suggests_last_round(state))
                .then_some(state.last_round),
            passes_in_a_row: Some(state.passes_in_a_row).filter(|&passes| passes > 0),
            market: (0..LEVELS).map(row).collect(),
            orient_market: (LEVELS..M::DECKS).map(row).collect(),
            decks: decks(0..LEVELS),
            orient_decks: decks(LEVELS..M::DECKS),
            nobles: state
                .nobles
                .iter()
                .filter_map(|noble| noble.get())
                .map(|noble| Some(noble.0))
                .collect(),
            seats: Seat::all(self.players.into())
                .map(|seat| Self::write_seat(state, seat))
                .collect(),
            ..SplendorLayout::default()
        };
        M::Extra::write(state, &mut layout);
        layout
    }

    fn write_seat(state: &StateOf<M>, seat: Seat) -> SplendorSeatLayout {
        let player = state.player(seat);
        let reserved = player.reserved().iter().map(|held| HeldCard {
            card: id(held.card),
            deck: usize::from(held.blind_level).checked_sub(1),
        });
        // Marvel's Time token is left out, as a reader derives it from the seat's cards.
        let tokens = player.tokens.saturating_sub(Gems::of(Gem::Time, 1));
        SplendorSeatLayout {
            tokens: M::PALETTE.letters(tokens).to_string(),
            cards: player
                .cards
                .iter()
                .map(|card| HeldCard { card: id(card), deck: None })
                .collect(),
            reserved: reserved.collect(),
            nobles: state.nobles_of(seat).map(|noble| noble.0).collect(),
            ..SplendorSeatLayout::default()
        }
    }

    pub(in crate::games::splendor) fn prestige_by_source(
        &self,
        state: &StateOf<M>,
        seat: Seat,
    ) -> ScoreBreakdown {
        let player = state.player(seat);
        let cards =
            player.cards.iter().map(|card| i32::from(self.components.card(card).points)).sum();
        let nobles =
            state.nobles_of(seat).map(|id| i32::from(self.components.noble(id).points)).sum();
        let mut categories = vec![("cards", cards), ("nobles", nobles)];
        let rest = i32::from(player.prestige) - cards - nobles;
        categories.extend(M::Extra::SCORES_AS.map(|name| (name, rest)));
        ScoreBreakdown { categories, note: None }
    }
}

fn id(card: CardId) -> Option<u8> {
    card.get().map(|card| card.0)
}
