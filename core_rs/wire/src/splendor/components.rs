use croupier_rules::splendor::{CardId, Gem, Gems, LEVELS, NobleId, Splendor};

use super::WireModule;
use crate::pb;

pub fn gem<M: WireModule>(gem: Gem) -> pb::Gem {
    M::COLOURS.get(gem as usize).copied().unwrap_or(pb::Gem::Gold)
}

pub fn read_gem<M: WireModule>(value: i32) -> Option<Gem> {
    Gem::ALL.into_iter().find(|&known| i32::from(gem::<M>(known)) == value)
}

fn field(gems: &mut pb::Gems, gem: pb::Gem) -> &mut u32 {
    match gem {
        pb::Gem::White => &mut gems.white,
        pb::Gem::Blue => &mut gems.blue,
        pb::Gem::Green => &mut gems.green,
        pb::Gem::Red => &mut gems.red,
        pb::Gem::Black => &mut gems.black,
        pb::Gem::Yellow => &mut gems.yellow,
        pb::Gem::Orange => &mut gems.orange,
        pb::Gem::Purple => &mut gems.purple,
        pb::Gem::Gold | pb::Gem::Unspecified => &mut gems.gold,
    }
}

pub fn gems<M: WireModule>(gems: Gems) -> pb::Gems {
    let (gold_cards, time) = (gems.get(Gem::GoldCard).into(), gems.get(Gem::Time).into());
    let mut message = pb::Gems { gold_cards, time, ..Default::default() };
    for kind in Gem::ALL {
        *field(&mut message, gem::<M>(kind)) = gems.get(kind).into();
    }
    message
}

/// A `Gems` message's counts in the order of [`Gem::KINDS`]; `None` if it has a colour of another
/// game.
pub fn counts<M: WireModule>(mut gems: pb::Gems) -> Option<[u32; 8]> {
    let counts = Gem::KINDS.map(|kind| match kind {
        Gem::GoldCard => std::mem::take(&mut gems.gold_cards),
        Gem::Time => std::mem::take(&mut gems.time),
        token => std::mem::take(field(&mut gems, gem::<M>(token))),
    });
    (gems == pb::Gems::default()).then_some(counts)
}

fn name(names: &[String], id: u8) -> String {
    names.get(usize::from(id) - 1).cloned().unwrap_or_default()
}

pub fn card<M: WireModule>(game: &Splendor<M>, id: CardId) -> pb::SplendorCard {
    let face = game.components().card(id);
    pb::SplendorCard {
        id: id.0.into(),
        level: face.level().into(),
        bonus: if face.bonus_count() == 0 { 0 } else { gem::<M>(face.bonus()).into() },
        points: face.points().into(),
        cost: Some(gems::<M>(face.cost())),
        name: name(&game.components().contents().card_names, id.0),
        orient: face.power().is_some(),
        // The protocol lists the powers in the engine's order, after its unspecified zero.
        power: face.power().map_or(0, |power| power as i32 + 1),
        avengers_tags: face.tags().into(),
    }
}

/// The card's message, or if the viewer has not seen the card, a message with only the level of its
/// deck (counted from 1).
pub fn card_or_back<M: WireModule>(game: &Splendor<M>, id: CardId, deck: u8) -> pb::SplendorCard {
    let back = || {
        let (orient, level) = (usize::from(deck) > LEVELS, usize::from(deck - 1) % LEVELS + 1);
        pb::SplendorCard { level: level as u32, orient, ..Default::default() }
    };
    id.get().map_or_else(back, |id| card(game, id))
}

pub fn offer<M: WireModule>(
    game: &Splendor<M>,
    place: usize,
    id: CardId,
) -> pb::splendor_view::Offer {
    pb::splendor_view::Offer {
        place: place as u32,
        card: Some(card(game, id)),
        ..Default::default()
    }
}

pub fn noble<M: WireModule>(game: &Splendor<M>, id: NobleId) -> pb::SplendorNoble {
    let face = game.components().noble(id);
    pb::SplendorNoble {
        id: id.0.into(),
        points: face.points().into(),
        demand: Some(gems::<M>(face.demand())),
        name: name(&game.components().contents().noble_names, id.0),
        tile: face.tile().into(),
    }
}

pub fn city<M: WireModule>(game: &Splendor<M>, id: u8) -> pb::SplendorCity {
    let face = game.components().city(id);
    pb::SplendorCity {
        id: id.into(),
        prestige: face.prestige.into(),
        demand: Some(gems::<M>(face.demand)),
        any_other_colour: face.other_colour.into(),
        tile: face.tile.into(),
    }
}

pub fn catalogue<M: WireModule>(game: &Splendor<M>) -> pb::SplendorCatalogue {
    let components = game.components();
    pb::SplendorCatalogue {
        cards: components.card_ids().map(|id| card(game, id)).collect(),
        nobles: components.noble_ids().map(|id| noble(game, id)).collect(),
        colours: M::COLOURS.map(i32::from).into(),
        cities: (1..=components.contents().cities.len() as u8).map(|id| city(game, id)).collect(),
        posts: M::posts(),
    }
}
