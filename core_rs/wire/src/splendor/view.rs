use croupier_rules::splendor::position::ModuleLayout;
use croupier_rules::splendor::{LEVELS, NOBLE_PLACES, Phase, Splendor, StateOf};
use croupier_rules::{Game, Seat};

use super::WireModule;
use super::components::{card_or_back, gems, noble, offer};
use crate::pb;
use crate::pb::splendor_view::{Player, Reserved, Row, WaitingNoble};

/// Builds Splendor's view message from a state that is already redacted for its viewer.
pub fn write<M: WireModule>(
    game: &Splendor<M>,
    state: &StateOf<M>,
    is_over: bool,
) -> pb::SplendorView {
    let waiting = (0..NOBLE_PLACES).filter_map(|place| {
        let id = state.waiting_noble(place).get()?;
        Some(WaitingNoble { place: place as u32, noble: Some(noble(game, id)), reserved_by: None })
    });
    let phase = match state.phase() {
        Phase::Act => pb::SplendorPhase::Act,
        Phase::ReturnTokens => pb::SplendorPhase::ReturnTokens,
        Phase::ChooseNoble => pb::SplendorPhase::ChooseNoble,
        Phase::Module => {
            let name = format!("SPLENDOR_PHASE_{}", state.extra().question()).to_uppercase();
            pb::SplendorPhase::from_str_name(&name).expect("the protocol names every phase")
        }
        Phase::Over(_) => pb::SplendorPhase::Unspecified,
    };
    let between_rounds = game.ending(state).is_some() && state.turn() == Seat(0);
    let mut view = pb::SplendorView {
        bank: Some(gems::<M>(state.bank())),
        rows: (0..M::DECKS).map(|deck| row(game, state, deck)).collect(),
        nobles: waiting.collect(),
        players: Seat::all(game.players()).map(|seat| player(game, state, seat)).collect(),
        phase: phase.into(),
        round: u32::from(state.rounds()) + u32::from(!between_rounds),
        last_round: state.last_round(),
        target: game.target().into(),
        edition: game.newer_edition().unwrap_or_default(),
        max_rounds: game.max_rounds().into(),
        passes_in_a_row: state.passes_in_a_row().into(),
        next_seat: if is_over { state.turn().0.into() } else { 0 },
        take_fewer: game.allows_taking_fewer(),
        module: M::NAME.unwrap_or_default().to_owned(),
        ..Default::default()
    };
    M::show(game, state, &mut view);
    view
}

fn row<M: WireModule>(game: &Splendor<M>, state: &StateOf<M>, deck: usize) -> Row {
    let offers = (0..M::PLACES)
        .filter(|&place| M::deck_of(place) == deck)
        .filter_map(|place| Some(offer(game, place, M::card_at(state, place).get()?)));
    Row {
        level: (deck % LEVELS) as u32 + 1,
        orient: deck >= LEVELS,
        deck_size: state.decks().size(deck) as u32,
        offers: offers.collect(),
    }
}

fn player<M: WireModule>(game: &Splendor<M>, state: &StateOf<M>, seat: Seat) -> Player {
    let player = state.player(seat);
    let reserved = player.reserved().iter().map(|held| Reserved {
        card: Some(card_or_back(game, held.card, held.blind_level)),
        blind: held.blind_level > 0,
    });
    Player {
        tokens: Some(gems::<M>(player.tokens())),
        bonuses: Some(gems::<M>(player.bonuses())),
        prestige: player.prestige().into(),
        cards: player.cards().iter().map(|card| card.0.into()).collect(),
        reserved: reserved.collect(),
        nobles: state.nobles_of(seat).map(|id| noble(game, id)).collect(),
        noble_places: (0..NOBLE_PLACES as u32)
            .filter(|place| player.nobles() >> place & 1 == 1)
            .collect(),
        ..Default::default()
    }
}
