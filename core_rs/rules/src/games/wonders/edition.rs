//! The editions of 7 Wonders. Each has its own components, action ids and observation layout.

use super::cards::{self, FIRST, SECOND};
use super::{BOARD_SIDES, BoardId, CardId, CardSet, CardUse, City, FreeCardPower};

/// A wonder's power in an observation: its feature name, and a test of whether a city has it.
type ObservedPower = (&'static str, fn(&City) -> bool);

/// One edition of 7 Wonders: its cards, its boards and the rules that differ.
#[derive(Debug)]
pub struct Edition {
    pub year: u32,
    /// The edition's names for the two sides of a board.
    pub(super) sides: [&'static str; 2],
    pub(super) cards: CardSet,
    pub(super) first_board: u8,
    /// What a card can be used for, in the order of the action ids.
    pub(super) uses: &'static [CardUse],
    /// Whether Halikarnassos builds before Babylon plays an age's seventh card, and not after.
    pub(super) revives_before_seventh_card: bool,
    pub(super) observation_version: u32,
    pub(super) observed_powers: &'static [ObservedPower],
    /// How many different card names the edition has.
    pub(super) names: usize,
    by_number: [CardId; cards::FACES + 1],
}

pub static EDITIONS: [Edition; 2] = [
    Edition {
        year: 2010,
        sides: ["A", "B"],
        cards: cards::of_edition(FIRST),
        first_board: 0,
        uses: &CardUse::ALL,
        revives_before_seventh_card: false,
        observation_version: 1,
        observed_powers: &[
            ("free_build", City::may_build_free),
            ("copy_guild", City::copies_a_guild),
            ("seventh_card", City::plays_seventh_card),
        ],
        names: cards::of_edition(FIRST).0.count_ones() as usize,
        by_number: cards::by_number(FIRST),
    },
    Edition {
        year: 2020,
        sides: ["day", "night"],
        cards: cards::of_edition(SECOND),
        first_board: BOARD_SIDES as u8,
        uses: &[CardUse::Build, CardUse::Stage, CardUse::Discard, CardUse::Revive],
        revives_before_seventh_card: true,
        observation_version: 2,
        observed_powers: &[
            ("first_of_colour_free", |city| city.has_waiver(FreeCardPower::FirstOfColour)),
            ("first_of_age_free", |city| city.has_waiver(FreeCardPower::FirstOfAge)),
            ("last_of_age_free", |city| city.has_waiver(FreeCardPower::LastOfAge)),
            ("seventh_card", City::plays_seventh_card),
        ],
        names: cards::of_edition(SECOND).0.count_ones() as usize,
        by_number: cards::by_number(SECOND),
    },
];

impl Edition {
    /// The edition of that year, or the first edition if the year has none.
    pub fn of_year(year: u32) -> &'static Edition {
        EDITIONS.iter().find(|edition| edition.year == year).unwrap_or(&EDITIONS[0])
    }

    /// The edition's year; `None` for the first edition.
    pub fn newer_year(&self) -> Option<u32> {
        Some(self.year).filter(|&year| year != EDITIONS[0].year)
    }

    /// The edition's cards, by rising number.
    pub fn cards(&self) -> impl Iterator<Item = CardId> + Clone + use<> {
        self.cards.iter()
    }

    #[inline]
    pub fn card(&self, number: u32) -> Option<CardId> {
        self.by_number.get(number as usize)?.get()
    }

    /// The edition's board sides, in the order of their action ids.
    pub fn boards(&self) -> impl Iterator<Item = BoardId> + Clone + use<> {
        (self.first_board..self.first_board + BOARD_SIDES as u8).map(BoardId)
    }
}

impl BoardId {
    pub(super) fn edition(self) -> &'static Edition {
        &EDITIONS[self.index() / BOARD_SIDES]
    }

    /// The side's index among the board sides of its edition.
    #[inline]
    pub(super) fn place(self) -> usize {
        self.index() % BOARD_SIDES
    }
}
