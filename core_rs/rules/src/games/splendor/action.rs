//! Splendor's action ids. Their meanings are public and never change.

use super::{Gem, Gems};
use crate::packed::bits::{ones, pick_one};

/// The first action id of each kind of move. The ids up to `PASS` fit one 64-bit mask, and so do
/// the ids from `RETURN` on.
pub(super) const TAKE_ONE: u8 = 20;
pub(super) const TAKE_TWO: u8 = 25;
pub(super) const RESERVE: u8 = 30;
pub(super) const RESERVE_TOP: u8 = 42;
pub(super) const BUY: u8 = 45;
pub(super) const BUY_RESERVED: u8 = 57;
pub(super) const PASS: u8 = 60;
pub(super) const RETURN: u8 = 61;
pub(super) const NOBLE: u8 = 67;
/// The first action id of a module's own actions, of which it may have at most 64.
pub(super) const MODULE: u8 = 72;

/// For each action id that takes different colours, those colours as a bit mask with white lowest.
#[rustfmt::skip]
pub(super) const DIFFERENT_COLOURS: [u8; TAKE_TWO as usize] = [
    // WUG    WUR      WUK      WGR      WGK      WRK      UGR      UGK      URK      GRK
    0b00111, 0b01011, 0b10011, 0b01101, 0b10101, 0b11001, 0b01110, 0b10110, 0b11010, 0b11100,
    // WU     WG       WR       WK       UG       UR       UK       GR       GK       RK
    0b00011, 0b00101, 0b01001, 0b10001, 0b00110, 0b01010, 0b10010, 0b01100, 0b10100, 0b11000,
    // W      U        G        R        K
    0b00001, 0b00010, 0b00100, 0b01000, 0b10000,
];

/// The tokens that each taking action gets, by action id.
pub(super) const TAKES: [Gems; RESERVE as usize] = {
    let mut takes = [Gems::NONE; RESERVE as usize];
    let mut id = 0;
    while id < takes.len() {
        takes[id] = match id.checked_sub(TAKE_TWO as usize) {
            None => Gems::one_of_each(DIFFERENT_COLOURS[id]),
            Some(colour) => Gems::of(Gem::COLOURS[colour], 2),
        };
        id += 1;
    }
    takes
};

/// A legal Splendor move in one position: its action id, and any payment other than the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub(super) id: u8,
    /// In a purchase, the payment if it is not the default one.
    pub(super) paid: Gems,
}

/// What a Splendor action id means. It names places on the table, never cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionKind {
    Take(Gems),
    Reserve {
        place: usize,
    },
    ReserveTop {
        deck: usize,
    },
    Buy {
        place: usize,
    },
    BuyReserved {
        slot: usize,
    },
    Pass,
    Return(Gem),
    Noble {
        place: usize,
    },
    /// One of the module's own actions, numbered from 0.
    Module(u8),
}

impl Action {
    #[inline]
    pub(super) const fn new(id: u8) -> Action {
        Action { id, paid: Gems::NONE }
    }

    #[inline]
    pub(super) fn base_kind(self) -> ActionKind {
        let id = self.id;
        let after = |first: u8| usize::from(id - first);
        match id {
            ..RESERVE => ActionKind::Take(TAKES[after(0)]),
            RESERVE..RESERVE_TOP => ActionKind::Reserve { place: after(RESERVE) },
            RESERVE_TOP..BUY => ActionKind::ReserveTop { deck: after(RESERVE_TOP) },
            BUY..BUY_RESERVED => ActionKind::Buy { place: after(BUY) },
            BUY_RESERVED..PASS => ActionKind::BuyReserved { slot: after(BUY_RESERVED) },
            PASS => ActionKind::Pass,
            RETURN..NOBLE => ActionKind::Return(Gem::ALL[after(RETURN)]),
            NOBLE..MODULE => ActionKind::Noble { place: after(NOBLE) },
            MODULE.. => ActionKind::Module(id - MODULE),
        }
    }
}

/// A set of action ids as two bit masks: `bits` counts from the id `first`, and `module` holds the
/// module's own actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActionSet {
    pub(super) first: u8,
    pub(super) bits: u64,
    pub(super) module: u64,
}

impl ActionSet {
    pub(super) const fn from(first: u8, bits: u64) -> ActionSet {
        ActionSet { first, bits, module: 0 }
    }

    pub(super) const fn of_module(module: u64) -> ActionSet {
        ActionSet { first: 0, bits: 0, module }
    }

    #[inline]
    pub(super) const fn is_empty(self) -> bool {
        self.bits | self.module == 0
    }

    pub fn contains(self, action: Action) -> bool {
        let has = |first: u8, bits: u64| {
            let shifted = action.id.checked_sub(first).and_then(|bit| bits.checked_shr(bit.into()));
            shifted.is_some_and(|bits| bits & 1 == 1)
        };
        has(self.first, self.bits) || has(MODULE, self.module)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Action> {
        let run =
            |first: u8, bits: u64| ones(bits.into()).map(move |bit| Action::new(first + bit as u8));
        run(self.first, self.bits).chain(run(MODULE, self.module))
    }

    #[inline(always)]
    pub(super) fn pick(self, random: &mut impl crate::Random) -> Action {
        if self.module == 0 {
            return Action::new(
                self.first + pick_one(self.bits, |count| random.below(count)) as u8,
            );
        }
        let count = self.bits.count_ones() + self.module.count_ones();
        self.iter().nth(random.below(count as usize)).expect("the number is below the count")
    }
}

/// Packs flags into a bit mask, with the first flag as the lowest bit.
#[inline]
pub(super) fn bits(flags: impl Iterator<Item = bool>) -> u64 {
    flags.enumerate().fold(0, |bits, (position, flag)| bits | u64::from(flag) << position)
}
