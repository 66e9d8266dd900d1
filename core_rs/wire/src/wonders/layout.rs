//! Converts a 7 Wonders view to the fields of a position.

use croupier_rules::wonders::position::{
    CardPlay, HistoryTurn, PendingChoice, WondersLayout, WondersPhaseName, WondersSeatLayout,
};
use croupier_rules::wonders::{
    CardDestination, CardId, Edition, Effect, RuleSet, SevenWonders, State,
};
use croupier_rules::{Error, refuse};
use serde_json::Map;

use super::{moves, view};
use crate::from_view::{ShownSetup, byte, phase_name};
use crate::pb::seven_wonders_view::{self as shown, City};
use crate::pb::{CardFate, SevenWondersPhase, SevenWondersView};

pub fn shown_setup(view: &SevenWondersView) -> ShownSetup {
    let mut options = Map::new();
    if view.edition > 0 {
        options.insert("edition".into(), view.edition.to_string().into());
    }
    if view.house_rules {
        options.insert("rules".into(), "house".into());
    }
    // The highest price at the table is the undiscounted price, as the game has too few discount
    // cards for every seat to have one on both sides.
    let prices = || view.cities.iter().flat_map(|city| city.prices);
    let raw = prices().map(|own| own.raw_left.max(own.raw_right)).max();
    let manufactured = prices().map(|own| own.manufactured_left.max(own.manufactured_right)).max();
    let rules = if view.house_rules { RuleSet::House } else { RuleSet::Official };
    let shown = [("raw_price", raw), ("manufactured_price", manufactured)];
    for ((name, price), usual) in shown.into_iter().zip(rules.usual_prices()) {
        options.extend(
            price
                .filter(|&price| price != u32::from(usual))
                .map(|price| (name.into(), price.into())),
        );
    }
    if view.phase() == SevenWondersPhase::ChooseBoard {
        options.insert("choose_boards".into(), true.into());
    }
    (view.cities.len(), options)
}

/// Converts a view to a position's fields. The caller has checked that `viewer` is a seat of the
/// table.
pub fn read(viewer: Option<u32>, view: &SevenWondersView) -> Result<WondersLayout, Error> {
    let (viewer, edition) = (viewer.map(|seat| seat as usize), Edition::of_year(view.edition));
    let mut seats =
        view.cities.iter().map(|city| read_city(edition, city)).collect::<Result<Vec<_>, _>>()?;
    if let Some(own) = viewer.and_then(|seat| seats.get_mut(seat)) {
        own.hand = cards(edition, view.hand.iter().map(|held| held.id))?;
        if let Some(choice) = view.choice.clone() {
            own.choice = Some(PendingChoice::Known(moves::read(edition, choice)?));
        }
    }
    let is_played =
        |turn: &&shown::Turn| turn.fates.iter().any(|&fate| fate != CardFate::Unspecified as i32);
    let mut history: Vec<Vec<HistoryTurn>> = Vec::new();
    for turn in view.turns.iter().filter(is_played) {
        let read = read_turn(viewer, view, turn)?;
        match history.last_mut().filter(|_| turn.turn > 1) {
            Some(age) => age.push(read),
            None => history.push(vec![read]),
        }
    }
    let phase = phase_name(view.phase().as_str_name()).unwrap_or(WondersPhaseName::Over);
    let (age, turn) = (Some(byte(view.age)), Some(byte(view.turn)));
    Ok(WondersLayout { age, turn, phase: Some(phase), seats, history, ..WondersLayout::default() })
}

pub fn disagreement(
    game: &SevenWonders,
    view: &SevenWondersView,
    state: &State,
) -> Option<&'static str> {
    let mut cities = game.seats().zip(&view.cities);
    let has_same_prices =
        cities.all(|(seat, city)| city.prices == Some(view::prices(game, state, seat)));
    (!has_same_prices || view.house_rules != (game.rule_set() == RuleSet::House))
        .then_some("rules of trade")
}

fn read_city(edition: &Edition, city: &City) -> Result<WondersSeatLayout, Error> {
    let board = (!city.board.is_empty())
        .then(|| edition.read_board(&city.board).map_err(Error::in_setup))
        .transpose()?;
    let stages =
        board.map_or(&[][..], |board| board.board().stages).iter().take(city.stages as usize);
    let has_free_build =
        stages.flat_map(|stage| stage.effects).any(|effect| *effect == Effect::FreeBuild);
    Ok(WondersSeatLayout {
        board,
        stages: Some(byte(city.stages)),
        coins: Some(city.coins.try_into().unwrap_or(u16::MAX)),
        cards: cards(edition, city.cards.iter().copied())?,
        conflict_tokens: city
            .conflict_tokens
            .iter()
            .map(|&points| points.try_into().unwrap_or(0))
            .collect(),
        used_free_build: Some(has_free_build && !city.may_build_free),
        hand: Vec::new(),
        choice: city.has_chosen.then_some(PendingChoice::Unknown),
    })
}

fn read_turn(
    viewer: Option<usize>,
    view: &SevenWondersView,
    turn: &shown::Turn,
) -> Result<HistoryTurn, Error> {
    let edition = Edition::of_year(view.edition);
    let play = |(fate, &id)| {
        let fate = match fate {
            CardFate::Unspecified => CardDestination::InHand,
            CardFate::Built => CardDestination::Built,
            CardFate::Staged => CardDestination::Staged,
            CardFate::Discarded => CardDestination::Discarded,
        };
        CardPlay { fate, card: edition.card(id) }
    };
    let mut read = HistoryTurn {
        plays: turn.fates().zip(&turn.cards).map(play).collect(),
        ..HistoryTurn::default()
    };
    if let Some(seat) = viewer {
        read.hands = vec![None; view.cities.len()];
        read.hands[seat] = Some(cards(edition, turn.hand.iter().copied())?);
    }
    if let Some(look) =
        view.looks.iter().find(|look| (look.age, look.turn) == (turn.age, turn.turn))
    {
        (read.pile, read.revived) =
            (cards(edition, look.pile.iter().copied())?, edition.card(look.revived));
    }
    Ok(read)
}

fn cards<T: From<CardId>>(
    edition: &Edition,
    ids: impl ExactSizeIterator<Item = u32>,
) -> Result<Vec<T>, Error> {
    let mut cards = Vec::with_capacity(ids.len());
    for id in ids {
        let Some(card) = edition.card(id) else { refuse!(Setup, "there is no card {id}") };
        cards.push(card.into());
    }
    Ok(cards)
}
