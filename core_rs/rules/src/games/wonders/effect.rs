//! What cards and wonder stages do.

use super::{Goods, ResourceClass};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Brown,
    Grey,
    Yellow,
    Blue,
    Red,
    Green,
    Purple,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScienceSymbol {
    Tablet,
    Gear,
    Compass,
}

/// A seat's left or right neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NeighbourSide {
    Left,
    Right,
}

/// What an effect counts to give its coins or points, such as cards of certain colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountedItem {
    Cards(&'static [Colour]),
    Stages,
    Defeats,
}

/// The cities in which an effect counts cards, stages or defeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountedCities {
    Own,
    Neighbours,
    OwnAndNeighbours,
}

/// A power of Olympia in the second edition, named for the card that it makes free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FreeCardPower {
    FirstOfColour,
    FirstOfAge,
    LastOfAge,
}

/// What a card or a wonder stage gives to its city.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Produces all of these goods each turn.
    Makes(Goods),
    /// Produces any one of these goods each turn.
    MakesOneOf(Goods),
    /// Makes goods from these neighbours cheaper. The sides are those of the official rules.
    Discount(ResourceClass, &'static [NeighbourSide]),
    Coins(u8),
    Points(u8),
    Shields(u8),
    Science(ScienceSymbol),
    AnyScience,
    CoinsPer(u8, CountedItem, CountedCities),
    PointsPer(u8, CountedItem, CountedCities),
    /// Scores these points if every stage of the wonder is built.
    PointsIfComplete(u8),
    Waives(FreeCardPower),
    FreeBuild,
    CopyGuild,
    Revive,
    SeventhCard,
}

impl Colour {
    pub const ALL: [Colour; 7] = {
        use Colour::*;
        [Brown, Grey, Yellow, Blue, Red, Green, Purple]
    };

    pub(super) const NAMES: [&str; 7] =
        ["brown", "grey", "yellow", "blue", "red", "green", "purple"];

    pub const fn name(self) -> &'static str {
        Colour::NAMES[self as usize]
    }
}

impl NeighbourSide {
    pub const BOTH: [NeighbourSide; 2] = [NeighbourSide::Left, NeighbourSide::Right];

    pub const fn name(self) -> &'static str {
        ["left", "right"][self as usize]
    }

    pub const fn opposite(self) -> NeighbourSide {
        NeighbourSide::BOTH[1 - self as usize]
    }
}

/// Describes the effect in a few English words, as in "1 point per blue card next door".
impl std::fmt::Display for Effect {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let some = |count: u8, unit| format!("{count} {unit}{}", if count == 1 { "" } else { "s" });
        f.write_str(&match *self {
            Effect::Makes(goods) => format!("makes {goods}"),
            Effect::MakesOneOf(goods) => {
                format!("makes {}", joined(goods.iter().map(|(one, _)| one.name()), "/"))
            }
            Effect::Discount(market, sides) => {
                let goods = ["raw", "manufactured"][market as usize];
                let sides = joined(sides.iter().map(|side| side.name()), " and ");
                format!("cheaper {goods} goods from the {sides}")
            }
            Effect::Coins(coins) => some(coins, "coin"),
            Effect::Points(points) => some(points, "point"),
            Effect::Shields(shields) => some(shields, "shield"),
            Effect::Science(symbol) => ["a tablet", "a gear", "a compass"][symbol as usize].into(),
            Effect::AnyScience => "any science symbol".into(),
            Effect::CoinsPer(coins, counted, reach) => per(some(coins, "coin"), counted, reach),
            Effect::PointsPer(points, counted, reach) => per(some(points, "point"), counted, reach),
            Effect::PointsIfComplete(points) => {
                some(points, "point") + " if the wonder is complete"
            }
            Effect::Waives(FreeCardPower::FirstOfColour) => "each colour's first card free".into(),
            Effect::Waives(FreeCardPower::FirstOfAge) => "each age's first card free".into(),
            Effect::Waives(FreeCardPower::LastOfAge) => "each age's sixth card free".into(),
            Effect::FreeBuild => "a free build each age".into(),
            Effect::CopyGuild => "a copy of a neighbour's guild".into(),
            Effect::Revive => "a build from the discard pile".into(),
            Effect::SeventhCard => "each age's seventh card".into(),
        })
    }
}

fn per(gain: String, counted: CountedItem, reach: CountedCities) -> String {
    let thing = match counted {
        CountedItem::Cards(colours) => joined(colours.iter().map(|one| one.name()), "/") + " card",
        CountedItem::Stages => "stage".into(),
        CountedItem::Defeats => "defeat".into(),
    };
    let place = ["at home", "next door", "at home and next door"][reach as usize];
    format!("{gain} per {thing} {place}")
}

fn joined<'a>(words: impl Iterator<Item = &'a str>, between: &str) -> String {
    words.collect::<Vec<_>>().join(between)
}
