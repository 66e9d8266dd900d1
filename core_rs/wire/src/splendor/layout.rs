//! Converts a Splendor view to the fields of a position.

use croupier_rules::splendor::position::{
    HeldCard, MarketSlot, SplendorLayout, SplendorPhaseName, SplendorSeatLayout,
};
use croupier_rules::splendor::{
    CardId, Gem, Gems, LEVELS, NOBLE_PLACES, NobleId, Splendor, StateOf,
};
use croupier_rules::{OptionKind, Seat};
use serde_json::Map;

use super::WireModule;
use super::components::{card, city, counts, gems, noble, read_gem};
use crate::from_view::{ShownSetup, byte, phase_name};
use crate::pb::splendor_view::{Player, Row};
use crate::pb::{self, SplendorView};

pub fn shown_setup<M: WireModule>(view: &SplendorView) -> ShownSetup {
    let mut options = Map::new();
    if !view.module.is_empty() {
        options.insert("modules".into(), [&*view.module].into());
    }
    if view.edition > 0 {
        options.insert("edition".into(), view.edition.to_string().into());
    }
    if view.take_fewer {
        options.insert("take_fewer".into(), true.into());
    }
    for (name, shown) in [("target", view.target), ("max_rounds", view.max_rounds)] {
        let kind = M::INFO.options.iter().find(|spec| spec.name == name).map(|spec| spec.kind);
        if shown > 0
            && !matches!(kind, Some(OptionKind::Number { default, .. }) if default == Some(shown))
        {
            options.insert(name.into(), shown.into());
        }
    }
    (view.players.len(), options)
}

pub fn read<M: WireModule>(whole: &pb::View, view: &SplendorView) -> SplendorLayout {
    let turn = whole.to_move.first().copied().unwrap_or(view.next_seat);
    let phase = phase_name(view.phase().as_str_name()).unwrap_or(SplendorPhaseName::Over);
    // When a game has ended with a complete round, a view names that round and a position the next.
    let round = view.round.saturating_add((phase == SplendorPhaseName::Over && turn == 0).into());
    let rows = |orient| view.rows.iter().filter(move |row| row.orient == orient);
    let nobles = nobles_by_place(view);
    SplendorLayout {
        round: Some(round.try_into().unwrap_or(u16::MAX)),
        to_move: byte(turn),
        phase: Some(phase),
        last_round: Some(view.last_round),
        passes_in_a_row: Some(byte(view.passes_in_a_row)),
        market: (0..).zip(rows(false)).map(|(deck, row)| places::<M>(deck, row)).collect(),
        orient_market: (LEVELS..)
            .zip(rows(true))
            .map(|(deck, row)| places::<M>(deck, row))
            .collect(),
        cities: view.cities.iter().map(|one| one.city.map(|city| byte(city.id))).collect(),
        discarded: view.discarded.iter().copied().map(byte).collect(),
        colours_offered: view.colours_offered.iter().map(|&colour| letter::<M>(colour)).collect(),
        free_card_level: (view.free_card_level > 0).then(|| byte(view.free_card_level)),
        owed: std::iter::repeat_n(letter::<M>(view.colour_owed), byte(view.bonuses_owed).into())
            .collect(),
        seats: (0..)
            .zip(&view.players)
            .map(|(seat, player)| read_seat::<M>(view, seat, player, &nobles))
            .collect(),
        nobles,
        ..SplendorLayout::default()
    }
}

/// Names the part of the view that differs from the state built from it, which happens when the
/// components or the options differ.
pub fn disagreement<M: WireModule>(
    game: &Splendor<M>,
    view: &SplendorView,
    state: &StateOf<M>,
) -> Option<&'static str> {
    let offers = view.rows.iter().flat_map(|row| &row.offers).flat_map(|offer| &offer.card);
    let reserved =
        view.players.iter().flat_map(|player| &player.reserved).flat_map(|held| &held.card);
    let mut cards = offers.chain(reserved).filter(|shown| shown.id > 0);
    let mut nobles = view.nobles.iter().flat_map(|waiting| &waiting.noble);
    let mut cities = view.cities.iter().flat_map(|one| one.city);
    let (boxed, mut players) = (game.components().contents(), (0..).map(Seat).zip(&view.players));
    let is_in = |id: u32, count: usize| (1..=count).contains(&(id as usize));
    let face = |card: &pb::SplendorCard| (card.bonus, card.points, card.cost, card.avengers_tags);
    let demand = |noble: &pb::SplendorNoble| (noble.points, noble.demand);
    let checks = [
        ("modules", M::NAME.map_or(view.module.is_empty(), |name| view.module == name)),
        ("rules", view.max_rounds == u32::from(game.max_rounds())),
        ("rules", view.target == 0 || view.target == u32::from(game.target())),
        ("rules", !view.take_fewer || game.allows_taking_fewer()),
        (
            "cards",
            cards.all(|shown| {
                is_in(shown.id, boxed.cards.len())
                    && face(shown) == face(&card(game, CardId(byte(shown.id))))
            }),
        ),
        (
            "cards",
            (0..M::DECKS)
                .zip(&view.rows)
                .all(|(deck, row)| state.decks().size(deck) == row.deck_size as usize),
        ),
        (
            "nobles",
            nobles.all(|shown| {
                is_in(shown.id, boxed.nobles.len())
                    && demand(shown) == demand(&noble(game, NobleId(byte(shown.id))))
            }),
        ),
        (
            "cities",
            cities.all(|shown| {
                is_in(shown.id, boxed.cities.len()) && shown == city(game, byte(shown.id))
            }),
        ),
        (
            "cards or nobles",
            players.all(|(seat, shown)| {
                let player = state.player(seat);
                (shown.prestige, shown.bonuses)
                    == (player.prestige().into(), Some(gems::<M>(player.bonuses())))
            }),
        ),
    ];
    checks.into_iter().find(|&(_, agrees)| !agrees).map(|(part, _)| part)
}

fn places<M: WireModule>(deck: usize, row: &Row) -> Vec<MarketSlot> {
    let shown = |place: usize| {
        let offer = row.offers.iter().find(|offer| offer.place as usize == place);
        offer
            .and_then(|offer| offer.card.as_ref())
            .map_or(MarketSlot::Empty, |card| MarketSlot::Card(byte(card.id)))
    };
    (0..M::PLACES).filter(|&place| M::deck_of(place) == deck).map(shown).collect()
}

fn nobles_by_place(view: &SplendorView) -> Vec<Option<u8>> {
    let waiting = view.nobles.iter().flat_map(|one| Some((one.place, one.noble.as_ref()?)));
    let visited = view
        .players
        .iter()
        .flat_map(|player| player.noble_places.iter().copied().zip(&player.nobles));
    let mut nobles = Vec::new();
    for (place, noble) in waiting.chain(visited) {
        let place = NOBLE_PLACES.min(place as usize);
        nobles.resize(nobles.len().max(place + 1), None);
        nobles[place] = Some(byte(noble.id));
    }
    nobles
}

fn read_seat<M: WireModule>(
    view: &SplendorView,
    seat: u32,
    player: &Player,
    nobles: &[Option<u8>],
) -> SplendorSeatLayout {
    let reserved = player.reserved.iter().filter_map(|held| {
        let card = held.card.as_ref()?;
        let deck =
            (card.level as usize).clamp(1, LEVELS) - 1 + if card.orient { LEVELS } else { 0 };
        Some(HeldCard {
            card: (card.id > 0).then(|| byte(card.id)),
            deck: held.blind.then_some(deck),
        })
    });
    let offers = view.rows.iter().flat_map(|row| &row.offers);
    let guarded = offers
        .filter(|offer| offer.strongholds > 0 && offer.stronghold_seat == seat)
        .flat_map(|offer| {
            let id = offer.card.as_ref().map_or(0, |card| byte(card.id));
            std::iter::repeat_n(id, byte(offer.strongholds).into())
        });
    let jokers = player.jokers.iter().map(|joker| (byte(joker.card), letter::<M>(joker.colour)));
    let own_city = view.cities.iter().find(|one| one.owner == Some(seat)).and_then(|one| one.city);
    SplendorSeatLayout {
        tokens: tokens::<M>(player.tokens),
        cards: player
            .cards
            .iter()
            .map(|&id| HeldCard { card: Some(byte(id)), deck: None })
            .collect(),
        bonuses: String::new(),
        prestige: None,
        reserved: reserved.collect(),
        nobles: player.nobles.iter().map(|noble| byte(noble.id)).collect(),
        city: own_city.map(|city| byte(city.id)),
        unopened_posts: M::posts_lacked(player),
        strongholds: guarded.collect(),
        jokers: (!player.jokers.is_empty()).then(|| jokers.collect()),
        reserved_nobles: player
            .reserved_noble_places
            .iter()
            .filter_map(|&place| *nobles.get(place as usize)?)
            .collect(),
        avengers_tile: player.avengers_tile.then_some(true),
    }
}

fn tokens<M: WireModule>(tokens: Option<pb::Gems>) -> String {
    let counts = tokens.and_then(counts::<M>).unwrap_or_default();
    let letters = |(gem, count)| {
        std::iter::repeat_n(M::PALETTE.letter(gem), byte(count).min(Gems::MAX_NAMED).into())
    };
    Gem::ALL.into_iter().zip(counts).flat_map(letters).collect()
}

fn letter<M: WireModule>(colour: i32) -> char {
    read_gem::<M>(colour).map_or('?', |gem| M::PALETTE.letter(gem))
}
