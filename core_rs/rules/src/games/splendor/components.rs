use std::fmt;

use getset::CopyGetters;

use super::tiles::TileGroups;
use super::{Gem, Gems, Module};

pub const LEVELS: usize = 3;
/// The most decks in a game: one for each level, and as many again for the Orient.
pub const DECKS: usize = 2 * LEVELS;
/// The most cards that a set of components may have.
pub const MAX_CARDS: usize = 120;

/// A development card's number, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardId(pub u8);

impl CardId {
    /// Stands for an empty place, or for a card that the viewer has not seen.
    pub const NONE: CardId = CardId(0);

    #[doc(hidden)]
    #[inline]
    pub fn get(self) -> Option<CardId> {
        (self != CardId::NONE).then_some(self)
    }
}

/// A noble's number, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NobleId(pub u8);

impl NobleId {
    /// Stands for a place with no noble.
    pub const NONE: NobleId = NobleId(0);

    #[inline]
    pub fn get(self) -> Option<NobleId> {
        (self != NobleId::NONE).then_some(self)
    }
}

impl fmt::Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for NobleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of cards. It iterates by rising id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u128);

impl CardSet {
    #[doc(hidden)]
    #[inline]
    pub fn insert(&mut self, card: CardId) {
        self.0 |= 1 << card.0;
    }

    #[doc(hidden)]
    pub fn remove(&mut self, card: CardId) {
        self.0 &= !(1 << card.0);
    }

    /// Whether the card is in the set.
    pub fn contains(self, card: CardId) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    /// How many cards the set has.
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    #[doc(hidden)]
    pub fn union(self, other: CardSet) -> CardSet {
        CardSet(self.0 | other.0)
    }

    /// The cards, by rising id.
    pub fn iter(self) -> impl Iterator<Item = CardId> {
        crate::packed::bits::ones(self.0).map(|id| CardId(id as u8))
    }
}

/// The face of a development card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, CopyGetters)]
#[getset(get_copy = "pub")]
pub struct Card {
    /// The card's level, from 1 to 3.
    pub(crate) level: u8,
    /// The colour of the card's bonus; gold if the card has no colour of its own.
    pub(crate) bonus: Gem,
    #[doc(hidden)]
    pub(crate) bonus_count: u8,
    /// The card's prestige points.
    pub(crate) points: u8,
    /// The card's cost before bonuses.
    pub(crate) cost: Gems,
    /// The card's power, which every Orient card has and no other card.
    #[doc(hidden)]
    pub(crate) power: Option<OrientCardPower>,
    /// How many Avengers tags the card has, in Splendor: Marvel.
    #[doc(hidden)]
    pub(crate) tags: u8,
}

/// The special power of a card of the Orient module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrientCardPower {
    Gold,
    Joker,
    Double,
    ReserveNoble,
    /// The buyer also takes a free card of the level below.
    FreeCard,
    JokerAndFreeCard,
    PaidWithCards,
}

impl Card {
    #[doc(hidden)]
    pub const fn new(level: u8, bonus: Gem, points: u8, cost: [u8; 5]) -> Card {
        Card {
            level,
            bonus,
            bonus_count: 1,
            points,
            cost: Gems::colours(cost),
            power: None,
            tags: 0,
        }
    }

    #[doc(hidden)]
    pub fn deck(&self) -> usize {
        usize::from(self.level) - 1 + if self.power.is_some() { LEVELS } else { 0 }
    }
}

/// A noble, or one side of a Marvel location.
#[derive(Clone, Copy, Debug, PartialEq, Eq, CopyGetters)]
#[getset(get_copy = "pub")]
pub struct Noble {
    /// The prestige that the noble brings.
    pub(crate) points: u8,
    /// The bonuses that a seat needs for the noble to visit.
    pub(crate) demand: Gems,
    /// The tile's number. Nobles with the same number are sides of one tile, so a game has at most
    /// one of them.
    #[doc(hidden)]
    pub(crate) tile: u8,
}

/// One side of a city tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CityTile {
    pub prestige: u8,
    pub demand: Gems,
    /// The city also demands this many bonuses of any one colour that `demand` does not name.
    pub other_colour: u8,
    pub tile: u8,
}

/// The cards, nobles and cities that a game is played with. Ids follow the order of each list, from
/// 1.
#[derive(Clone, Debug, Default)]
pub struct BoxContents {
    pub cards: Vec<Card>,
    pub nobles: Vec<Noble>,
    pub cities: Vec<CityTile>,
    /// A name for each card, or an empty list if the cards have no names.
    pub card_names: Vec<String>,
    pub noble_names: Vec<String>,
}

/// The cost of an empty place. Nobody can afford it, so the rules need no test for empty places.
const OUT_OF_REACH: [u8; 5] = [127, 0, 0, 0, 0];

/// A game's cards, nobles and cities, laid out in arrays for fast look-up by id.
#[derive(Debug)]
pub struct ComponentTables {
    cards: [Card; 256],
    /// What each card costs in tokens, kept apart because every turn reads many of them.
    prices: [Gems; 256],
    nobles: [Noble; 256],
    decks: [Vec<CardId>; DECKS],
    /// The smallest total demand of any noble. A seat with fewer bonuses needs no check for a
    /// visit.
    pub(super) least_demand: u8,
    pub(super) noble_tiles: TileGroups,
    pub(super) city_tiles: TileGroups,
    contents: BoxContents,
}

impl ComponentTables {
    /// The 90 cards and 10 nobles of the base game.
    pub fn base() -> &'static ComponentTables {
        <super::Base as Module>::components()
    }

    pub(super) fn new<M: Module>(contents: BoxContents) -> ComponentTables {
        let mut cards = [Card::new(0, Gem::Gold, 0, OUT_OF_REACH); 256];
        let mut nobles = [Noble { points: 0, demand: Gems::colours(OUT_OF_REACH), tile: 0 }; 256];
        cards[1..=contents.cards.len()].copy_from_slice(&contents.cards);
        nobles[1..][..contents.nobles.len()].copy_from_slice(&contents.nobles);
        let mut decks: [Vec<CardId>; DECKS] = Default::default();
        for (id, card) in (1..).zip(&contents.cards) {
            decks[card.deck()].push(CardId(id));
        }
        let noble_tiles = TileGroups::new(contents.nobles.iter().map(|noble| noble.tile));
        let city_tiles = TileGroups::new(contents.cities.iter().map(|city| city.tile));
        let least_demand =
            contents.nobles.iter().map(|noble| noble.demand.total()).min().unwrap_or(u8::MAX);
        let mut prices = [Gems::NONE; 256];
        prices.iter_mut().zip(&cards).for_each(|(price, card)| *price = M::price(card));
        ComponentTables {
            cards,
            prices,
            nobles,
            decks,
            least_demand,
            noble_tiles,
            city_tiles,
            contents,
        }
    }

    pub fn contents(&self) -> &BoxContents {
        &self.contents
    }

    #[inline]
    pub fn card(&self, id: CardId) -> &Card {
        &self.cards[usize::from(id.0)]
    }

    #[inline]
    pub(super) fn price(&self, id: CardId) -> Gems {
        self.prices[usize::from(id.0)]
    }

    #[inline]
    pub fn noble(&self, id: NobleId) -> &Noble {
        &self.nobles[usize::from(id.0)]
    }

    pub fn city(&self, id: u8) -> &CityTile {
        &self.contents.cities[usize::from(id) - 1]
    }

    /// The cards of one deck by rising id; deck 0 is level 1.
    pub fn deck(&self, deck: usize) -> &[CardId] {
        &self.decks[deck]
    }

    pub fn card_ids(&self) -> impl Iterator<Item = CardId> + use<> {
        (1..=self.contents.cards.len() as u8).map(CardId)
    }

    pub fn noble_ids(&self) -> impl Iterator<Item = NobleId> + use<> {
        (1..=self.contents.nobles.len() as u8).map(NobleId)
    }
}
