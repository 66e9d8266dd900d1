//! Action ids. Their meanings are public and never change.

use super::{Gem, Gems};

/// The first id of each run. Ids up to `PASS` fit one word, as do those from `RETURN`.
pub(super) const TAKE_TWO: u8 = 25;
pub(super) const RESERVE: u8 = 30;
pub(super) const RESERVE_TOP: u8 = 42;
pub(super) const BUY: u8 = 45;
pub(super) const BUY_RESERVED: u8 = 57;
pub(super) const PASS: u8 = 60;
pub(super) const RETURN: u8 = 61;
pub(super) const NOBLE: u8 = 67;
pub(super) const COUNT: u8 = 72;

/// The colours of each take of different colours, a bit each with white lowest.
#[rustfmt::skip]
pub(super) const DIFFERENT_COLOURS: [u8; TAKE_TWO as usize] = [
    // WUG    WUR      WUK      WGR      WGK      WRK      UGR      UGK      URK      GRK
    0b00111, 0b01011, 0b10011, 0b01101, 0b10101, 0b11001, 0b01110, 0b10110, 0b11010, 0b11100,
    // WU     WG       WR       WK       UG       UR       UK       GR       GK       RK
    0b00011, 0b00101, 0b01001, 0b10001, 0b00110, 0b01010, 0b10010, 0b01100, 0b10100, 0b11000,
    // W      U        G        R        K
    0b00001, 0b00010, 0b00100, 0b01000, 0b10000,
];

/// The tokens of each take, by id.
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

/// A legal move of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub(super) id: u8,
    /// In a purchase, the coloured tokens that the buyer keeps by paying gold instead.
    pub(super) kept: Gems,
}

/// What an action id means. It names places on the table, never cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Take(Gems),
    Reserve { place: usize },
    ReserveTop { deck: usize },
    Buy { place: usize },
    BuyReserved { slot: usize },
    Pass,
    Return(Gem),
    Noble { place: usize },
}

impl Action {
    #[inline]
    pub(super) const fn new(id: u8) -> Action {
        Action { id, kept: Gems::NONE }
    }

    #[inline]
    pub fn step(self) -> Step {
        let id = self.id;
        let after = |first: u8| usize::from(id - first);
        match id {
            ..RESERVE => Step::Take(TAKES[after(0)]),
            RESERVE..RESERVE_TOP => Step::Reserve { place: after(RESERVE) },
            RESERVE_TOP..BUY => Step::ReserveTop { deck: after(RESERVE_TOP) },
            BUY..BUY_RESERVED => Step::Buy { place: after(BUY) },
            BUY_RESERVED..PASS => Step::BuyReserved { slot: after(BUY_RESERVED) },
            PASS => Step::Pass,
            RETURN..NOBLE => Step::Return(Gem::ALL[after(RETURN)]),
            NOBLE.. => Step::Noble { place: after(NOBLE) },
        }
    }
}

/// A set of action ids: `first` plus the position of each set bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActionSet {
    pub(super) first: u8,
    pub(super) bits: u64,
}

impl ActionSet {
    pub fn contains(self, action: Action) -> bool {
        let bit = action.id.checked_sub(self.first);
        bit.and_then(|bit| self.bits.checked_shr(bit.into())).is_some_and(|rest| rest & 1 == 1)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Action> {
        crate::bits::ones(self.bits.into()).map(move |bit| Action::new(self.first + bit as u8))
    }

    #[inline]
    pub(super) fn pick(self, random: &mut impl crate::Random) -> Action {
        Action::new(
            self.first + crate::bits::pick_one(self.bits, |count| random.below(count)) as u8,
        )
    }
}
