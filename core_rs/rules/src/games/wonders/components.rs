use std::fmt;

use super::boards::BOARDS;
use super::cards::{CARDS, FACES, NUMBERS};
use super::{Colour, Effect, Goods, Resource, ResourceCapacity};

/// How many board sides one edition has: two for each of seven wonders.
pub const BOARD_SIDES: usize = 14;

/// The coins and goods that a card or a wonder stage costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    /// The coins that go to the bank.
    pub coins: u8,
    pub goods: Goods,
    pub(super) need: ResourceCapacity,
}

/// The face of a 7 Wonders card, which all its copies share.
#[derive(Debug)]
pub struct Card {
    pub name: &'static str,
    pub colour: Colour,
    /// For each age, the smallest number of players that uses each copy. Guilds list none, as they
    /// are drawn at random.
    pub copies: [&'static [u8]; 3],
    pub cost: Cost,
    /// The cards whose chain lets a city build this card for free.
    pub free_with: CardSet,
    pub effects: &'static [Effect],
}

/// One stage of a wonder: its cost and its effects.
#[derive(Debug)]
pub struct Stage {
    pub cost: Cost,
    pub effects: &'static [Effect],
}

/// One side of a wonder board.
#[derive(Debug)]
pub struct Board {
    /// The wonder's name with its side, as in "Gizah A".
    pub name: &'static str,
    pub resource: Resource,
    pub stages: &'static [Stage],
}

impl Cost {
    pub(super) const NOTHING: Cost = Cost::new(0, &[]);

    pub const fn new(coins: u8, units: &[Resource]) -> Cost {
        let goods = Goods::of(units);
        Cost { coins, goods, need: ResourceCapacity::fixed(goods) }
    }
}

/// Identifies a 7 Wonders card; all its copies share the id. `Display` gives its name. A card that
/// an edition changed has another id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardId(pub(super) u8);

impl CardId {
    /// Stands for a card that the viewer has not seen.
    #[doc(hidden)]
    pub const NONE: CardId = CardId(0);

    /// The cards of all editions.
    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = CardId> + Clone {
        (1..=FACES as u8).map(CardId)
    }

    /// The card's public number in its edition's catalogue and action ids, from 1.
    #[inline]
    pub fn number(self) -> u8 {
        static TABLE: [u8; 256] = NUMBERS;
        TABLE[self.index()]
    }

    /// The card's position in [`CardId::all`], from 1.
    #[doc(hidden)]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[doc(hidden)]
    #[inline]
    pub fn get(self) -> Option<CardId> {
        (self != CardId::NONE).then_some(self)
    }

    /// The card's face. Panics for `NONE`.
    #[doc(hidden)]
    #[inline]
    pub fn card(self) -> &'static Card {
        static TABLE: [Card; FACES] = CARDS;
        &TABLE[usize::from(self.0) - 1]
    }

    #[doc(hidden)]
    pub fn is_guild(self) -> bool {
        self.card().colour == Colour::Purple
    }
}

/// A side of a wonder board. `Display` gives its name.
// Sides are numbered from 0. A wonder's first side is even, and its second side follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoardId(pub(super) u8);

impl BoardId {
    /// The board sides of all editions.
    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = BoardId> + Clone {
        (0..BOARDS.len() as u8).map(BoardId)
    }

    #[doc(hidden)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[doc(hidden)]
    #[inline]
    pub fn board(self) -> &'static Board {
        static TABLE: [Board; BOARDS.len()] = BOARDS;
        &TABLE[self.index()]
    }

    #[doc(hidden)]
    pub fn same_wonder(self, other: BoardId) -> bool {
        self.0 / 2 == other.0 / 2
    }
}

/// The values that the option `boards` takes: every board side, and "random".
pub(super) const BOARD_NAMES: [&str; BOARDS.len() + 1] = {
    let (mut names, mut index) = ([super::deal::ANY_BOARD; BOARDS.len() + 1], 0);
    while index < BOARDS.len() {
        names[index] = BOARDS[index].name;
        index += 1;
    }
    names
};

impl fmt::Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.get().map_or("an unseen card", |id| id.card().name))
    }
}

impl fmt::Display for BoardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.board().name)
    }
}

/// A set of 7 Wonders cards, without copies. It iterates by rising id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardSet(pub(super) u128);

impl CardSet {
    /// Looks the set up, which is quicker than a shift of 128 bits.
    #[inline]
    fn of(card: CardId) -> CardSet {
        static SINGLETONS: [u128; 128] = {
            let (mut sets, mut id) = ([0; 128], 0);
            while id < sets.len() {
                sets[id] = 1 << id;
                id += 1;
            }
            sets
        };
        CardSet(SINGLETONS[usize::from(card.0) % 128])
    }

    /// Whether the card is in the set.
    #[inline]
    pub fn contains(self, card: CardId) -> bool {
        self.meets(CardSet::of(card))
    }

    #[doc(hidden)]
    #[inline]
    pub fn insert(&mut self, card: CardId) {
        self.0 |= CardSet::of(card).0;
    }

    #[doc(hidden)]
    #[inline]
    pub fn meets(self, other: CardSet) -> bool {
        self.0 & other.0 != 0
    }

    #[doc(hidden)]
    #[inline]
    pub fn without(self, other: CardSet) -> CardSet {
        CardSet(self.0 & !other.0)
    }

    /// The cards, by rising id.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = CardId> + Clone {
        crate::packed::bits::ones(self.0).map(|id| CardId(id as u8))
    }
}

impl FromIterator<CardId> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = CardId>>(cards: I) -> CardSet {
        CardSet(cards.into_iter().fold(0, |set, card| set | CardSet::of(card).0))
    }
}

/// A multiset of cards: how many copies there are of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CardMultiset([u8; FACES + 1]);

impl CardMultiset {
    pub const EMPTY: CardMultiset = CardMultiset([0; FACES + 1]);

    pub fn count(&self, card: CardId) -> u8 {
        self.0[usize::from(card.0)]
    }

    pub fn add(&mut self, card: CardId) {
        self.0[usize::from(card.0)] += 1;
    }

    pub fn with(self, other: &CardMultiset) -> CardMultiset {
        CardMultiset(std::array::from_fn(|card| self.0[card] + other.0[card]))
    }

    /// Removes one copy of the card, and returns whether there was one.
    pub fn take(&mut self, card: CardId) -> bool {
        let had = self.count(card) > 0;
        self.0[usize::from(card.0)] -= u8::from(had);
        had
    }

    /// Every copy of every card, by rising id.
    pub fn iter(&self) -> impl Iterator<Item = CardId> {
        CardId::all().flat_map(|card| std::iter::repeat_n(card, self.count(card).into()))
    }
}

impl FromIterator<CardId> for CardMultiset {
    fn from_iter<I: IntoIterator<Item = CardId>>(cards: I) -> CardMultiset {
        let mut heap = CardMultiset::EMPTY;
        cards.into_iter().for_each(|card| heap.add(card));
        heap
    }
}
