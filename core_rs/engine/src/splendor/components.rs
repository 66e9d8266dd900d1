use std::fmt;

use super::{Gem, Gems, tables};

pub const LEVELS: usize = 3;
/// The most cards that a set of components may have.
pub const MAX_CARDS: usize = 120;

/// A development card's number, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardId(pub u8);

impl CardId {
    /// An empty place, or a card that the viewer has not seen.
    pub const NONE: CardId = CardId(0);

    pub fn get(self) -> Option<CardId> {
        (self != CardId::NONE).then_some(self)
    }
}

/// A noble's number, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NobleId(pub u8);

impl NobleId {
    /// An empty place.
    pub const NONE: NobleId = NobleId(0);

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
    #[inline]
    pub fn insert(&mut self, card: CardId) {
        self.0 |= 1 << card.0;
    }

    pub fn contains(self, card: CardId) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn union(self, other: CardSet) -> CardSet {
        CardSet(self.0 | other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = CardId> {
        crate::bits::ones(self.0).map(|id| CardId(id as u8))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// 1 to 3.
    pub level: u8,
    pub bonus: Gem,
    pub points: u8,
    pub cost: Gems,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Noble {
    pub points: u8,
    /// The bonuses that bring a visit.
    pub demand: Gems,
}

/// What an empty place asks for. Nobody can meet it, so the rules need no test for "empty".
const OUT_OF_REACH: Gems = Gems::of(Gem::White, 127);

/// The cards and nobles in the box, packed for look-up by id.
#[derive(Debug)]
pub struct Components {
    cards: [Card; 256],
    nobles: [Noble; 256],
    decks: [Vec<CardId>; LEVELS],
    noble_count: u8,
}

impl Components {
    /// The 90 cards and 10 nobles of the base game.
    pub fn base() -> &'static Components {
        static BASE: std::sync::LazyLock<Components> =
            std::sync::LazyLock::new(|| Components::new(&tables::CARDS, &tables::NOBLES));
        &BASE
    }

    /// Ids follow the order of the slices, from 1.
    fn new(cards: &[Card], nobles: &[Noble]) -> Components {
        let mut components = Components {
            cards: [Card { level: 0, bonus: Gem::Gold, points: 0, cost: OUT_OF_REACH }; 256],
            nobles: [Noble { points: 0, demand: OUT_OF_REACH }; 256],
            decks: Default::default(),
            noble_count: nobles.len() as u8,
        };
        components.cards[1..=cards.len()].copy_from_slice(cards);
        components.nobles[1..=nobles.len()].copy_from_slice(nobles);
        for (id, card) in (1..).zip(cards) {
            components.decks[usize::from(card.level) - 1].push(CardId(id));
        }
        components
    }

    #[inline]
    pub fn card(&self, id: CardId) -> &Card {
        &self.cards[usize::from(id.0)]
    }

    #[inline]
    pub fn noble(&self, id: NobleId) -> &Noble {
        &self.nobles[usize::from(id.0)]
    }

    /// The cards of one deck by rising id; deck 0 is level 1.
    pub fn deck(&self, deck: usize) -> &[CardId] {
        &self.decks[deck]
    }

    pub fn card_ids(&self) -> impl Iterator<Item = CardId> + use<> {
        (1..=self.decks.iter().map(Vec::len).sum::<usize>() as u8).map(CardId)
    }

    pub fn noble_ids(&self) -> impl Iterator<Item = NobleId> + use<> {
        (1..=self.noble_count).map(NobleId)
    }
}
