use croupier_engine::splendor::{
    Components, LEVELS, NOBLE_PLACES, PLACES_PER_LEVEL, Phase, Splendor, State,
};
use croupier_engine::{Game, Seat};

use super::components::{card_or_back, gems, noble, offer};
use crate::pb;
use crate::pb::splendor_view::{Player, Reserved, Row, WaitingNoble};

/// `state` is redacted.
pub fn write(game: &Splendor, state: &State) -> pb::SplendorView {
    let components = game.components();
    let waiting = (0..NOBLE_PLACES).filter_map(|place| {
        let id = state.waiting_noble(place).get()?;
        Some(WaitingNoble { place: place as u32, noble: Some(noble(components, id)) })
    });
    let phase = match state.phase {
        Phase::Act => pb::SplendorPhase::Act,
        Phase::ReturnTokens => pb::SplendorPhase::ReturnTokens,
        Phase::ChooseNoble => pb::SplendorPhase::ChooseNoble,
        Phase::Over(_) => pb::SplendorPhase::Unspecified,
    };
    let between_rounds = game.ending(state).is_some() && state.turn == Seat(0);
    pb::SplendorView {
        bank: Some(gems(state.bank)),
        rows: (0..LEVELS).map(|deck| row(components, state, deck)).collect(),
        nobles: waiting.collect(),
        players: Seat::all(game.players()).map(|seat| player(components, state, seat)).collect(),
        phase: phase.into(),
        round: u32::from(state.rounds) + u32::from(!between_rounds),
        last_round: state.last_round,
        target: game.target().into(),
        max_rounds: game.max_rounds().into(),
        passes_in_a_row: state.passes_in_a_row.into(),
    }
}

fn row(components: &Components, state: &State, deck: usize) -> Row {
    let offers = (deck * PLACES_PER_LEVEL..(deck + 1) * PLACES_PER_LEVEL)
        .filter_map(|place| Some(offer(components, place, state.market[place].get()?)));
    Row {
        level: deck as u32 + 1,
        deck_size: state.decks.size(deck) as u32,
        offers: offers.collect(),
    }
}

fn player(components: &Components, state: &State, seat: Seat) -> Player {
    let player = state.player(seat);
    let reserved = player.reserved().iter().map(|held| Reserved {
        card: Some(card_or_back(components, held.card, held.blind_level)),
        blind: held.blind_level > 0,
    });
    Player {
        tokens: Some(gems(player.tokens)),
        bonuses: Some(gems(player.bonuses)),
        prestige: player.prestige.into(),
        cards: player.cards.iter().map(|card| card.0.into()).collect(),
        reserved: reserved.collect(),
        nobles: state.nobles_of(seat).map(|id| noble(components, id)).collect(),
    }
}
