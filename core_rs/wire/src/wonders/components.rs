use croupier_rules::wonders::{
    BoardId, CardId, Colour, CountedCities, CountedItem, Effect, FreeCardPower, Goods,
    NeighbourSide, ResourceClass, SevenWonders,
};

use crate::pb;
use crate::pb::seven_wonders_catalogue::Copy;
use crate::pb::seven_wonders_effect::{Discount, Kind, Tally};

pub fn id(card: CardId) -> u32 {
    card.number().into()
}

pub fn resources(goods: Goods) -> pb::Resources {
    let [wood, stone, clay, ore, glass, papyrus, loom] = goods.0.map(u32::from);
    pb::Resources { wood, stone, clay, ore, glass, papyrus, loom }
}

pub fn card(game: &SevenWonders, card_id: CardId) -> pb::SevenWondersCard {
    let card = card_id.card();
    pb::SevenWondersCard {
        id: id(card_id),
        name: card.name.into(),
        colour: colour(card.colour),
        cost: Some(resources(card.cost.goods)),
        coin_cost: card.cost.coins.into(),
        free_with: card.free_with.iter().map(id).collect(),
        effects: effects(game, card.effects),
    }
}

pub fn catalogue(game: &SevenWonders) -> pb::SevenWondersCatalogue {
    pb::SevenWondersCatalogue {
        cards: game.edition().cards().map(|id| card(game, id)).collect(),
        copies: game.edition().cards().flat_map(copies).collect(),
        boards: game.edition().boards().map(|id| board(game, id)).collect(),
    }
}

fn copies(card: CardId) -> Vec<Copy> {
    let copy = |age, smallest: u8| Copy { card: id(card), age, min_players: smallest.into() };
    let by_age = (1..).zip(card.card().copies);
    let numbered =
        by_age.flat_map(|(age, tables)| tables.iter().map(move |&table| copy(age, table)));
    numbered.chain(card.is_guild().then(|| copy(3, 0))).collect()
}

fn board(game: &SevenWonders, id: BoardId) -> pb::SevenWondersBoard {
    let board = id.board();
    let stages = board.stages.iter().map(|stage| pb::seven_wonders_board::Stage {
        cost: Some(resources(stage.cost.goods)),
        effects: effects(game, stage.effects),
    });
    pb::SevenWondersBoard {
        name: board.name.into(),
        makes: Some(resources(Goods::of(&[board.resource]))),
        stages: stages.collect(),
    }
}

/// Converts a colour to its protobuf enum value. The protocol lists colours and science symbols in
/// the engine's order, after its unspecified zero.
fn colour(colour: Colour) -> i32 {
    colour as i32 + 1
}

fn effects(game: &SevenWonders, effects: &[Effect]) -> Vec<pb::SevenWondersEffect> {
    let write = |effect: Effect| pb::SevenWondersEffect {
        text: effect.to_string(),
        kind: Some(kind(game, effect)),
    };
    effects.iter().map(|&effect| write(game.as_played(effect))).collect()
}

fn kind(game: &SevenWonders, effect: Effect) -> Kind {
    match effect {
        Effect::Makes(goods) => Kind::Makes(resources(goods)),
        Effect::MakesOneOf(goods) => Kind::MakesOneOf(resources(goods)),
        Effect::Discount(market, sides) => Kind::Discount(Discount {
            manufactured: market == ResourceClass::Manufactured,
            left: sides.contains(&NeighbourSide::Left),
            right: sides.contains(&NeighbourSide::Right),
            price: game.discounted_price(market).into(),
        }),
        Effect::Coins(coins) => Kind::Coins(coins.into()),
        Effect::Points(points) => Kind::Points(points.into()),
        Effect::Shields(shields) => Kind::Shields(shields.into()),
        Effect::Science(symbol) => Kind::Science(symbol as i32 + 1),
        Effect::AnyScience => Kind::Science(pb::ScienceSymbol::Any.into()),
        Effect::CoinsPer(each, counted, reach) => Kind::CoinsPer(tally(each, counted, reach)),
        Effect::PointsPer(each, counted, reach) => Kind::PointsPer(tally(each, counted, reach)),
        Effect::PointsIfComplete(points) => Kind::PointsIfComplete(points.into()),
        Effect::Waives(waiver) => Kind::Power(i32::from(match waiver {
            FreeCardPower::FirstOfColour => pb::WonderPower::FirstOfColourFree,
            FreeCardPower::FirstOfAge => pb::WonderPower::FirstOfAgeFree,
            FreeCardPower::LastOfAge => pb::WonderPower::LastOfAgeFree,
        })),
        Effect::FreeBuild => Kind::Power(pb::WonderPower::FreeBuild.into()),
        Effect::CopyGuild => Kind::Power(pb::WonderPower::CopyGuild.into()),
        Effect::Revive => Kind::Power(pb::WonderPower::Revive.into()),
        Effect::SeventhCard => Kind::Power(pb::WonderPower::SeventhCard.into()),
    }
}

fn tally(each: u8, counted: CountedItem, reach: CountedCities) -> Tally {
    let colours = if let CountedItem::Cards(colours) = counted { colours } else { &[] };
    Tally {
        each: each.into(),
        colours: colours.iter().copied().map(colour).collect(),
        stages: counted == CountedItem::Stages,
        defeats: counted == CountedItem::Defeats,
        own: reach != CountedCities::Neighbours,
        neighbours: reach != CountedCities::Own,
    }
}
