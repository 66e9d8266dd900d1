use getset::CopyGetters;

use super::{Action, CardId, CardMultiset, City};
use crate::{MAX_SEATS, Seat, Seats};

pub const AGES: usize = 3;
pub const HAND: usize = 7;
/// The last turn of an age in which every seat plays, counted from 0.
pub const LAST_TURN: usize = HAND - 2;

/// A whole 7 Wonders position, hidden cards included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, CopyGetters)]
#[getset(get_copy = "pub")]
pub struct State {
    #[doc(hidden)]
    #[getset(skip)]
    pub(crate) cities: [City; MAX_SEATS],
    /// The draft packs, by age and then by the seat that each was dealt to.
    #[doc(hidden)]
    #[getset(skip)]
    pub(crate) packs: [[DraftPack; MAX_SEATS]; AGES],
    /// This turn's secret choices, by seat.
    #[doc(hidden)]
    #[getset(skip)]
    pub(crate) choices: [Option<Action>; MAX_SEATS],
    /// The seats that must decide now.
    #[doc(hidden)]
    pub(crate) waiting: Seats,
    #[doc(hidden)]
    pub(crate) phase: Phase,
    /// The age, from 0.
    pub(crate) age: u8,
    /// The turn of the age, from 0. The seventh card is turn 6.
    pub(crate) turn: u8,
    #[doc(hidden)]
    pub(crate) pile_size: u8,
    /// The seat that will build from the discard pile when this turn ends.
    #[doc(hidden)]
    pub(crate) revival_due: Option<Seat>,
    /// The seat that still holds its seventh card, when the other leftovers are in the pile.
    #[getset(skip)]
    pub(crate) seventh_card_holder: Option<Seat>,
    /// Halikarnassos's looks at the discard pile so far. Its second side has three stages that
    /// look.
    #[doc(hidden)]
    #[getset(skip)]
    pub(crate) looks: [Option<DiscardPileLook>; 3],
}

/// The kind of decision that a 7 Wonders game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    ChooseBoard,
    /// All seats choose a card at the same time.
    ChooseCard,
    SeventhCard,
    Revive,
    Over,
}

/// The seven cards dealt to one seat, which travel round the table as a hand.
///
/// The card played in turn `t` is moved to position `t`. So the current hand is the rest of the
/// pack, and the packs are also the history of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DraftPack {
    pub cards: [CardId; HAND],
    pub fates: [CardDestination; HAND],
}

/// What was done with a card of a draft pack. This is public even when the card is not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum CardDestination {
    #[default]
    InHand,
    Built,
    Staged,
    Discarded,
}

/// One occasion on which Halikarnassos looked through the discard pile for a card to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DiscardPileLook {
    pub seat: Seat,
    /// The last turn whose discards were in the pile.
    pub through: AgeAndTurn,
    /// The draft pack whose card of that turn was played only after this look, as Babylon's seventh
    /// card is in the second edition.
    pub kept: Option<u8>,
    /// The cards that were in the pile. Only `seat` has seen them.
    pub pile: CardMultiset,
    pub revived: Option<CardId>,
}

impl DiscardPileLook {
    /// Whether the card that a pack discarded in turn `at` had reached the pile by this look.
    #[inline]
    pub(super) fn comes_after(&self, at: AgeAndTurn, pack: u8) -> bool {
        at < self.through || at == self.through && self.kept != Some(pack)
    }
}

/// An age and a turn within it, both from 0. The turn is also an index into that age's draft packs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AgeAndTurn {
    pub age: u8,
    pub turn: u8,
}

impl std::fmt::Display for AgeAndTurn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "age {}, turn {}", self.age + 1, self.turn + 1)
    }
}

impl State {
    /// The state before any board is chosen or any card is dealt.
    pub(super) fn empty() -> State {
        State {
            cities: [City::default(); MAX_SEATS],
            packs: [[DraftPack::default(); MAX_SEATS]; AGES],
            choices: [None; MAX_SEATS],
            waiting: Seats::only(Seat(0)),
            phase: Phase::ChooseBoard,
            age: 0,
            turn: 0,
            pile_size: 0,
            revival_due: None,
            seventh_card_holder: None,
            looks: [None; 3],
        }
    }

    pub(super) fn add_look(&mut self, look: DiscardPileLook) {
        if let Some(unused) = self.looks.iter_mut().find(|slot| slot.is_none()) {
            *unused = Some(look);
        }
    }

    #[doc(hidden)]
    pub fn choice(&self, seat: Seat) -> Option<Action> {
        self.choices[seat.index()]
    }

    #[doc(hidden)]
    pub fn looks(&self) -> impl Iterator<Item = &DiscardPileLook> {
        self.looks.iter().flatten()
    }

    /// What a seat has built.
    #[inline]
    pub fn city(&self, seat: Seat) -> &City {
        &self.cities[seat.index()]
    }

    #[doc(hidden)]
    #[inline]
    pub fn now(&self) -> AgeAndTurn {
        AgeAndTurn { age: self.age, turn: self.turn }
    }

    /// The look at the discard pile that is being decided, or that was decided last.
    #[doc(hidden)]
    pub fn latest_look(&self) -> Option<&DiscardPileLook> {
        self.looks.iter().flatten().last()
    }

    /// The cards that were in the discard pile for a look.
    pub(crate) fn pile_at(&self, look: &DiscardPileLook) -> CardMultiset {
        let mut pile = CardMultiset::EMPTY;
        for (age, packs) in (0..).zip(&self.packs) {
            for (index, pack) in (0..).zip(packs) {
                for (turn, (card, fate)) in (0..).zip(pack.cards.into_iter().zip(pack.fates)) {
                    if fate == CardDestination::Discarded
                        && look.comes_after(AgeAndTurn { age, turn }, index)
                    {
                        pile.add(card);
                    }
                }
            }
        }
        for earlier in self.looks().filter(|earlier| earlier.through < look.through) {
            if let Some(card) = earlier.revived {
                pile.take(card);
            }
        }
        pile
    }
}

impl DraftPack {
    /// The cards that are not played yet.
    #[inline]
    pub fn hand(&self) -> &[CardId] {
        &self.cards[self.fates.iter().filter(|&&fate| fate != CardDestination::InHand).count()..]
    }

    #[inline]
    pub(super) fn play(&mut self, turn: usize, card: CardId, fate: CardDestination) {
        // A search that stops at the card would be mispredicted.
        let holding =
            self.cards.iter().rfold(0_u32, |bits, &held| bits << 1 | u32::from(held == card));
        self.cards.swap(turn, turn + (holding >> turn).trailing_zeros() as usize);
        self.fates[turn] = fate;
    }
}
