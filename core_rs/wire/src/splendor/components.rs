use croupier_engine::splendor::{CardId, Components, Gem, Gems, NobleId};

use crate::pb;

pub fn gem(gem: Gem) -> i32 {
    // The protocol lists the gems in the engine's order, after its unspecified zero.
    gem as i32 + 1
}

pub fn read_gem(value: i32) -> Option<Gem> {
    Gem::ALL.into_iter().find(|&known| gem(known) == value)
}

pub fn gems(gems: Gems) -> pb::Gems {
    let [white, blue, green, red, black, gold] = Gem::ALL.map(|gem| gems.get(gem).into());
    pb::Gems { white, blue, green, red, black, gold }
}

/// In the order of [`Gem::ALL`].
pub fn counts(gems: pb::Gems) -> [u32; 6] {
    [gems.white, gems.blue, gems.green, gems.red, gems.black, gems.gold]
}

pub fn card(components: &Components, id: CardId) -> pb::SplendorCard {
    let face = components.card(id);
    pb::SplendorCard {
        id: id.0.into(),
        level: face.level.into(),
        bonus: gem(face.bonus),
        points: face.points.into(),
        cost: Some(gems(face.cost)),
    }
}

/// The card, or just its back if the viewer has not seen it.
pub fn card_or_back(components: &Components, id: CardId, level: u8) -> pb::SplendorCard {
    let back = pb::SplendorCard { level: level.into(), ..Default::default() };
    id.get().map_or(back, |id| card(components, id))
}

pub fn offer(components: &Components, place: usize, id: CardId) -> pb::splendor_view::Offer {
    pb::splendor_view::Offer { place: place as u32, card: Some(card(components, id)) }
}

pub fn noble(components: &Components, id: NobleId) -> pb::SplendorNoble {
    let face = components.noble(id);
    pb::SplendorNoble {
        id: id.0.into(),
        points: face.points.into(),
        demand: Some(gems(face.demand)),
    }
}

pub fn catalogue(components: &Components) -> pb::SplendorCatalogue {
    pb::SplendorCatalogue {
        cards: components.card_ids().map(|id| card(components, id)).collect(),
        nobles: components.noble_ids().map(|id| noble(components, id)).collect(),
    }
}
