use std::hash::{Hash, Hasher};

use getset::CopyGetters;

use super::components::MAX_CARDS;
use super::{Card, CardId, CardSet, DECKS, Gems, LEVELS, NobleId};
use crate::{Ending, Seat};

pub const MAX_PLAYERS: usize = 4;
pub const PLACES_PER_LEVEL: usize = 4;
pub const PLACES: usize = LEVELS * PLACES_PER_LEVEL;
pub const NOBLE_PLACES: usize = MAX_PLAYERS + 1;
pub const MAX_RESERVED: usize = 3;
pub const MAX_TOKENS: u8 = 10;

/// A whole Splendor position, hidden cards included. `X` is the state that a module adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, CopyGetters)]
#[getset(get_copy = "pub")]
pub struct State<X = ()> {
    /// The tokens that nobody holds.
    pub(crate) bank: Gems,
    /// The face-up cards: level 1 in places 0 to 3, level 2 in 4 to 7, level 3 in 8 to 11.
    #[doc(hidden)]
    pub(crate) market: [CardId; PLACES],
    #[doc(hidden)]
    #[getset(skip)]
    pub(crate) decks: Decks,
    /// The nobles that were dealt. Each keeps its index here after it has visited a seat.
    #[doc(hidden)]
    pub(crate) nobles: [NobleId; NOBLE_PLACES],
    /// A bit for each place whose noble has not visited anyone yet.
    #[doc(hidden)]
    pub(crate) waiting_nobles: u8,
    #[doc(hidden)]
    #[getset(skip)]
    pub(crate) players: [Player; MAX_PLAYERS],
    /// The seat whose turn it is.
    pub(crate) turn: Seat,
    #[doc(hidden)]
    pub(crate) phase: Phase,
    /// How many rounds are complete.
    pub(crate) rounds: u16,
    /// Whether someone has reached the target, so that this round is the last.
    pub(crate) last_round: bool,
    #[doc(hidden)]
    pub(crate) passes_in_a_row: u8,
    #[doc(hidden)]
    #[getset(skip)]
    pub(crate) extra: X,
}

/// What the seat whose turn it is has to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Act,
    ReturnTokens,
    ChooseNoble,
    /// A decision that the module asks for.
    Module,
    Over(Ending),
}

/// One Splendor seat's tokens, cards, nobles and prestige.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, CopyGetters)]
#[getset(get_copy = "pub")]
pub struct Player {
    /// The seat's tokens, gold included.
    pub(crate) tokens: Gems,
    /// The bonuses of the seat's cards.
    pub(crate) bonuses: Gems,
    /// The cards that the seat has bought.
    pub(crate) cards: CardSet,
    /// The seat's reserved cards, oldest first, with unused slots at the end.
    #[doc(hidden)]
    #[getset(skip)]
    pub(crate) reserved: [ReservedCard; MAX_RESERVED],
    #[doc(hidden)]
    pub(crate) reserved_count: u8,
    /// A bit for each place of [`State::nobles`] whose noble visited this player.
    #[doc(hidden)]
    pub(crate) nobles: u8,
    /// The seat's prestige points.
    pub(crate) prestige: u8,
}

/// A card that a seat has reserved, and whether the other seats saw it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ReservedCard {
    pub card: CardId,
    /// If the card was drawn unseen from a deck, that deck's number counted from 1; otherwise 0.
    pub blind_level: u8,
}

/// The face-down cards, deck after deck in one array, each with its top card last.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Decks {
    cards: [CardId; MAX_CARDS],
    bottoms: [u8; DECKS],
    sizes: [u8; DECKS],
}

impl<X> State<X> {
    #[doc(hidden)]
    #[inline]
    pub fn decks(&self) -> &Decks {
        &self.decks
    }

    #[doc(hidden)]
    #[inline]
    pub fn players(&self) -> &[Player; MAX_PLAYERS] {
        &self.players
    }

    #[doc(hidden)]
    #[inline]
    pub fn extra(&self) -> &X {
        &self.extra
    }

    #[doc(hidden)]
    #[inline]
    pub fn mover(&self) -> &Player {
        self.player(self.turn)
    }

    #[inline]
    pub(crate) fn mover_mut(&mut self) -> &mut Player {
        self.player_mut(self.turn)
    }

    /// A seat's tokens, cards and prestige.
    #[inline]
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index() % MAX_PLAYERS]
    }

    #[inline]
    pub(crate) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index() % MAX_PLAYERS]
    }

    /// The noble that still waits in a place, if any.
    #[doc(hidden)]
    #[inline]
    pub fn waiting_noble(&self, place: usize) -> NobleId {
        if self.waiting_nobles >> place & 1 == 1 { self.nobles[place] } else { NobleId::NONE }
    }

    /// The nobles that have visited a seat.
    #[doc(hidden)]
    pub fn nobles_of(&self, seat: Seat) -> impl Iterator<Item = NobleId> {
        crate::packed::bits::ones(self.player(seat).nobles.into()).map(|place| self.nobles[place])
    }
}

impl Player {
    /// The seat's reserved cards, oldest first. A card that the viewer has not seen is
    /// [`CardId::NONE`].
    pub fn reserved_cards(&self) -> impl Iterator<Item = CardId> {
        self.reserved().iter().map(|held| held.card)
    }

    #[doc(hidden)]
    #[inline]
    pub fn reserved(&self) -> &[ReservedCard] {
        &self.reserved[..self.reserved_count.into()]
    }

    #[inline]
    pub(super) fn gain(&mut self, card: CardId, face: &Card) {
        self.cards.insert(card);
        self.bonuses += Gems::of(face.bonus, face.bonus_count);
        self.prestige += face.points;
    }

    #[inline]
    pub(super) fn reserve(&mut self, reserved: ReservedCard) {
        self.reserved[usize::from(self.reserved_count)] = reserved;
        self.reserved_count += 1;
    }

    #[inline]
    pub(super) fn take_reserved(&mut self, slot: usize) -> CardId {
        let card = self.reserved[slot].card;
        let [first, second, third] = self.reserved;
        let first = if slot == 0 { second } else { first };
        let second = if slot <= 1 { third } else { second };
        self.reserved = [first, second, ReservedCard::default()];
        self.reserved_count -= 1;
        card
    }
}

/// Decks are compared by their cards alone, and not by their offsets in the shared array.
impl PartialEq for Decks {
    fn eq(&self, other: &Decks) -> bool {
        (0..DECKS).all(|deck| self.cards(deck) == other.cards(deck))
    }
}

impl Hash for Decks {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (0..DECKS).for_each(|deck| self.cards(deck).hash(hasher));
    }
}

impl Decks {
    /// Decks of these cards, each given bottom first.
    pub fn new<const N: usize>(decks: [&[CardId]; N]) -> Decks {
        let mut packed =
            Decks { cards: [CardId::NONE; MAX_CARDS], bottoms: [0; DECKS], sizes: [0; DECKS] };
        let mut bottom = 0;
        for (deck, cards) in decks.into_iter().enumerate() {
            packed.cards[bottom..][..cards.len()].copy_from_slice(cards);
            (packed.bottoms[deck], packed.sizes[deck]) = (bottom as u8, cards.len() as u8);
            bottom += cards.len();
        }
        packed
    }

    #[inline]
    pub fn size(&self, deck: usize) -> usize {
        self.sizes[deck].into()
    }

    /// The cards of one deck, bottom first.
    pub fn cards(&self, deck: usize) -> &[CardId] {
        &self.cards[self.bottoms[deck].into()..][..self.size(deck)]
    }

    pub(super) fn cards_mut(&mut self, deck: usize) -> &mut [CardId] {
        &mut self.cards[self.bottoms[deck].into()..][..self.sizes[deck].into()]
    }

    /// Removes and returns the top card, or returns `NONE` if the deck is empty.
    #[inline]
    pub(super) fn draw(&mut self, deck: usize) -> CardId {
        let Some(top) = self.sizes[deck].checked_sub(1) else { return CardId::NONE };
        self.sizes[deck] = top;
        std::mem::take(&mut self.cards[usize::from(self.bottoms[deck] + top)])
    }

    /// Forgets which cards are where, and keeps only the sizes.
    #[inline]
    pub(super) fn wipe(&mut self) {
        self.cards = [CardId::NONE; MAX_CARDS];
    }
}
