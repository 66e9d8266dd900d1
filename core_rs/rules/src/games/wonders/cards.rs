//! The cards of all editions, by rising number. A card's number is public, and never changes.
//!
//! A card that an edition changed or replaced has a row for each edition, under one number.

use super::Colour::{self, Blue, Brown, Green, Grey, Purple, Red, Yellow};
use super::CountedCities::{Neighbours, Own, OwnAndNeighbours};
use super::CountedItem::{Cards, Defeats, Stages};
use super::Effect::{
    self, AnyScience, Coins, CoinsPer, Discount, Points, PointsIfComplete, PointsPer, Science,
    Shields,
};
use super::NeighbourSide::{Left, Right};
use super::Resource::{self, Clay, Glass, Loom, Ore, Papyrus, Stone, Wood};
use super::ResourceClass::{Manufactured, Raw};
use super::ScienceSymbol::{Compass, Gear, Tablet};
use super::{Card, CardId, CardSet, Cost, Goods};

/// A card's number, editions, name, colour, copies by age, cost, the cards that chain to it, and
/// its effects.
type WondersCardRow =
    (u8, EditionMask, &'static str, Colour, CopiesByAge, Cost, ChainSources, &'static [Effect]);
/// A bit mask of the editions that have a card.
type EditionMask = u8;
type ChainSources = &'static [&'static str];
type CopiesByAge = [&'static [u8]; 3];

pub(super) const FIRST: EditionMask = 1;
pub(super) const SECOND: EditionMask = 2;
const BOTH: EditionMask = FIRST | SECOND;

/// How many different cards the editions have between them.
pub(super) const FACES: usize = ROWS.len();

#[rustfmt::skip]
const ROWS: &[WondersCardRow] = &[
    (1, BOTH, "Clay Pit", Brown, age(1, &[3]), ONE_COIN, &[], &[one_of(&[Clay, Ore])]),
    (2, BOTH, "Clay Pool", Brown, age(1, &[3, 5]), FREE, &[], &[makes(&[Clay])]),
    (3, BOTH, "Excavation", Brown, age(1, &[4]), ONE_COIN, &[], &[one_of(&[Stone, Clay])]),
    (4, BOTH, "Forest Cave", Brown, age(1, &[5]), ONE_COIN, &[], &[one_of(&[Wood, Ore])]),
    (5, BOTH, "Lumber Yard", Brown, age(1, &[3, 4]), FREE, &[], &[makes(&[Wood])]),
    (6, BOTH, "Mine", Brown, age(1, &[6]), ONE_COIN, &[], &[one_of(&[Stone, Ore])]),
    (7, BOTH, "Ore Vein", Brown, age(1, &[3, 4]), FREE, &[], &[makes(&[Ore])]),
    (8, BOTH, "Stone Pit", Brown, age(1, &[3, 5]), FREE, &[], &[makes(&[Stone])]),
    (9, BOTH, "Timber Yard", Brown, age(1, &[3]), ONE_COIN, &[], &[one_of(&[Wood, Stone])]),
    (10, BOTH, "Tree Farm", Brown, age(1, &[6]), ONE_COIN, &[], &[one_of(&[Wood, Clay])]),
    (11, BOTH, "Glassworks", Grey, [&[3, 6], &[3, 5], &[]], FREE, &[], &[makes(&[Glass])]),
    (12, BOTH, "Loom", Grey, [&[3, 6], &[3, 5], &[]], FREE, &[], &[makes(&[Loom])]),
    (13, BOTH, "Press", Grey, [&[3, 6], &[3, 5], &[]], FREE, &[], &[makes(&[Papyrus])]),
    (14, BOTH, "East Trading Post", Yellow, age(1, &[3, 7]), FREE, &[], &[Discount(Raw, &[Right])]),
    (15, BOTH, "Marketplace", Yellow, age(1, &[3, 6]), FREE,
        &[], &[Discount(Manufactured, &[Left, Right])]),
    (16, BOTH, "Tavern", Yellow, age(1, &[4, 5, 7]), FREE, &[], &[Coins(5)]),
    (17, BOTH, "West Trading Post", Yellow, age(1, &[3, 7]), FREE, &[], &[Discount(Raw, &[Left])]),
    (18, FIRST, "Altar", Blue, age(1, &[3, 5]), FREE, &[], &[Points(2)]),
    (18, SECOND, "Altar", Blue, age(1, &[3, 5]), FREE, &[], &[Points(3)]),
    (19, BOTH, "Baths", Blue, age(1, &[3, 7]), cost(&[Stone]), &[], &[Points(3)]),
    (20, FIRST, "Pawnshop", Blue, age(1, &[4, 7]), FREE, &[], &[Points(3)]),
    (20, SECOND, "Well", Blue, age(1, &[4, 7]), FREE, &[], &[Points(3)]),
    (21, FIRST, "Theater", Blue, age(1, &[3, 6]), FREE, &[], &[Points(2)]),
    (21, SECOND, "Theater", Blue, age(1, &[3, 6]), FREE, &[], &[Points(3)]),
    (22, BOTH, "Barracks", Red, age(1, &[3, 5]), cost(&[Ore]), &[], &[Shields(1)]),
    (23, BOTH, "Guard Tower", Red, age(1, &[3, 4]), cost(&[Clay]), &[], &[Shields(1)]),
    (24, BOTH, "Stockade", Red, age(1, &[3, 7]), cost(&[Wood]), &[], &[Shields(1)]),
    (25, BOTH, "Apothecary", Green, age(1, &[3, 5]), cost(&[Loom]), &[], &[Science(Compass)]),
    (26, BOTH, "Scriptorium", Green, age(1, &[3, 4]), cost(&[Papyrus]), &[], &[Science(Tablet)]),
    (27, BOTH, "Workshop", Green, age(1, &[3, 7]), cost(&[Glass]), &[], &[Science(Gear)]),
    (28, BOTH, "Brickyard", Brown, age(2, &[3, 4]), ONE_COIN, &[], &[makes(&[Clay, Clay])]),
    (29, BOTH, "Foundry", Brown, age(2, &[3, 4]), ONE_COIN, &[], &[makes(&[Ore, Ore])]),
    (30, BOTH, "Quarry", Brown, age(2, &[3, 4]), ONE_COIN, &[], &[makes(&[Stone, Stone])]),
    (31, BOTH, "Sawmill", Brown, age(2, &[3, 4]), ONE_COIN, &[], &[makes(&[Wood, Wood])]),
    (32, BOTH, "Bazar", Yellow, age(2, &[4, 7]), FREE,
        &[], &[CoinsPer(2, Cards(&[Grey]), OwnAndNeighbours)]),
    (33, BOTH, "Caravansery", Yellow, age(2, &[3, 5, 6]), cost(&[Wood, Wood]),
        &["Marketplace"], &[one_of(&[Wood, Stone, Clay, Ore])]),
    (34, BOTH, "Forum", Yellow, age(2, &[3, 6, 7]), cost(&[Clay, Clay]),
        &["East Trading Post", "West Trading Post"], &[one_of(&[Glass, Papyrus, Loom])]),
    (35, BOTH, "Vineyard", Yellow, age(2, &[3, 6]), FREE,
        &[], &[CoinsPer(1, Cards(&[Brown]), OwnAndNeighbours)]),
    (36, BOTH, "Aqueduct", Blue, age(2, &[3, 7]), cost(&[Stone, Stone, Stone]),
        &["Baths"], &[Points(5)]),
    (37, BOTH, "Courthouse", Blue, age(2, &[3, 5]), cost(&[Clay, Clay, Loom]),
        &["Scriptorium"], &[Points(4)]),
    (38, FIRST, "Statue", Blue, age(2, &[3, 7]), cost(&[Wood, Ore, Ore]),
        &["Theater"], &[Points(4)]),
    (38, SECOND, "Statue", Blue, age(2, &[3, 7]), cost(&[Wood, Ore, Ore]), &["Well"], &[Points(4)]),
    (39, FIRST, "Temple", Blue, age(2, &[3, 6]), cost(&[Wood, Clay, Glass]),
        &["Altar"], &[Points(3)]),
    (39, SECOND, "Temple", Blue, age(2, &[3, 6]), cost(&[Wood, Clay, Glass]), &[], &[Points(4)]),
    (40, BOTH, "Archery Range", Red, age(2, &[3, 6]), cost(&[Wood, Wood, Ore]),
        &["Workshop"], &[Shields(2)]),
    (41, BOTH, "Stables", Red, age(2, &[3, 5]), cost(&[Wood, Clay, Ore]),
        &["Apothecary"], &[Shields(2)]),
    (42, BOTH, "Training Ground", Red, age(2, &[4, 6, 7]), cost(&[Wood, Ore, Ore]),
        &[], &[Shields(2)]),
    (43, BOTH, "Walls", Red, age(2, &[3, 7]), cost(&[Stone, Stone, Stone]), &[], &[Shields(2)]),
    (44, BOTH, "Dispensary", Green, age(2, &[3, 4]), cost(&[Ore, Ore, Glass]),
        &["Apothecary"], &[Science(Compass)]),
    (45, BOTH, "Laboratory", Green, age(2, &[3, 5]), cost(&[Clay, Clay, Papyrus]),
        &["Workshop"], &[Science(Gear)]),
    (46, BOTH, "Library", Green, age(2, &[3, 6]), cost(&[Stone, Stone, Loom]),
        &["Scriptorium"], &[Science(Tablet)]),
    (47, BOTH, "School", Green, age(2, &[3, 7]), cost(&[Wood, Papyrus]), &[], &[Science(Tablet)]),
    (48, FIRST, "Arena", Yellow, age(3, &[3, 5, 7]), cost(&[Stone, Stone, Ore]),
        &["Dispensary"], &[CoinsPer(3, Stages, Own), PointsPer(1, Stages, Own)]),
    (48, SECOND, "Arena", Yellow, age(3, &[3, 5]), cost(&[Stone, Stone, Ore]),
        &["Dispensary"], &[CoinsPer(3, Stages, Own), PointsPer(1, Stages, Own)]),
    (49, BOTH, "Chamber of Commerce", Yellow, age(3, &[4, 6]), cost(&[Clay, Clay, Papyrus]),
        &[], &[CoinsPer(2, Cards(&[Grey]), Own), PointsPer(2, Cards(&[Grey]), Own)]),
    (50, BOTH, "Haven", Yellow, age(3, &[3, 4]), cost(&[Wood, Ore, Loom]),
        &["Forum"], &[CoinsPer(1, Cards(&[Brown]), Own), PointsPer(1, Cards(&[Brown]), Own)]),
    (51, BOTH, "Lighthouse", Yellow, age(3, &[3, 6]), cost(&[Stone, Glass]),
        &["Caravansery"], &[CoinsPer(1, Cards(&[Yellow]), Own), PointsPer(1, Cards(&[Yellow]), Own)]),
    (52, FIRST, "Gardens", Blue, age(3, &[3, 4]), cost(&[Wood, Clay, Clay]),
        &["Statue"], &[Points(5)]),
    (52, SECOND, "Gardens", Blue, age(3, &[3, 4]), cost(&[Wood, Clay, Clay]),
        &["Theater"], &[Points(5)]),
    (53, BOTH, "Palace", Blue, age(3, &[3, 7]), cost(&[Wood, Stone, Clay, Ore, Glass, Papyrus, Loom]),
        &[], &[Points(8)]),
    (54, FIRST, "Pantheon", Blue, age(3, &[3, 6]), cost(&[Clay, Clay, Ore, Glass, Papyrus, Loom]),
        &["Temple"], &[Points(7)]),
    (54, SECOND, "Pantheon", Blue, age(3, &[3, 6]), cost(&[Clay, Clay, Ore, Glass, Papyrus, Loom]),
        &["Altar"], &[Points(7)]),
    (55, BOTH, "Senate", Blue, age(3, &[3, 5]), cost(&[Wood, Wood, Stone, Ore]),
        &["Library"], &[Points(6)]),
    (56, FIRST, "Town Hall", Blue, age(3, &[3, 5, 6]), cost(&[Stone, Stone, Ore, Glass]),
        &[], &[Points(6)]),
    (56, SECOND, "Town Hall", Blue, age(3, &[3, 6]), cost(&[Stone, Stone, Ore, Glass]),
        &[], &[Points(6)]),
    (57, FIRST, "Arsenal", Red, age(3, &[3, 4, 7]), cost(&[Wood, Wood, Ore, Loom]),
        &[], &[Shields(3)]),
    (57, SECOND, "Arsenal", Red, age(3, &[3, 5]), cost(&[Wood, Wood, Ore, Loom]),
        &[], &[Shields(3)]),
    (58, FIRST, "Circus", Red, age(3, &[4, 5, 6]), cost(&[Stone, Stone, Stone, Ore]),
        &["Training Ground"], &[Shields(3)]),
    (58, SECOND, "Circus", Red, age(3, &[4, 6]), cost(&[Stone, Stone, Stone, Ore]),
        &["Training Ground"], &[Shields(3)]),
    (59, FIRST, "Fortifications", Red, age(3, &[3, 7]), cost(&[Stone, Ore, Ore, Ore]),
        &["Walls"], &[Shields(3)]),
    (59, SECOND, "Fortifications", Red, age(3, &[3, 7]), cost(&[Clay, Ore, Ore, Ore]),
        &["Walls"], &[Shields(3)]),
    (60, BOTH, "Siege Workshop", Red, age(3, &[3, 5]), cost(&[Wood, Clay, Clay, Clay]),
        &["Laboratory"], &[Shields(3)]),
    (61, BOTH, "Academy", Green, age(3, &[3, 7]), cost(&[Stone, Stone, Stone, Glass]),
        &["School"], &[Science(Compass)]),
    (62, BOTH, "Lodge", Green, age(3, &[3, 6]), cost(&[Clay, Clay, Papyrus, Loom]),
        &["Dispensary"], &[Science(Compass)]),
    (63, BOTH, "Observatory", Green, age(3, &[3, 7]), cost(&[Ore, Ore, Glass, Loom]),
        &["Laboratory"], &[Science(Gear)]),
    (64, BOTH, "Study", Green, age(3, &[3, 5]), cost(&[Wood, Papyrus, Loom]),
        &["School"], &[Science(Gear)]),
    (65, BOTH, "University", Green, age(3, &[3, 4]), cost(&[Wood, Wood, Glass, Papyrus]),
        &["Library"], &[Science(Tablet)]),
    (66, FIRST, "Builders Guild", Purple, GUILD, cost(&[Stone, Stone, Clay, Clay, Glass]),
        &[], &[PointsPer(1, Stages, OwnAndNeighbours)]),
    (66, SECOND, "Builders Guild", Purple, GUILD, cost(&[Stone, Stone, Stone, Clay, Clay, Glass]),
        &[], &[PointsPer(1, Stages, OwnAndNeighbours)]),
    (67, BOTH, "Craftsmens Guild", Purple, GUILD, cost(&[Stone, Stone, Ore, Ore]),
        &[], &[PointsPer(2, Cards(&[Grey]), Neighbours)]),
    (68, BOTH, "Magistrates Guild", Purple, GUILD, cost(&[Wood, Wood, Wood, Stone, Loom]),
        &[], &[PointsPer(1, Cards(&[Blue]), Neighbours)]),
    (69, BOTH, "Philosophers Guild", Purple, GUILD, cost(&[Clay, Clay, Clay, Papyrus, Loom]),
        &[], &[PointsPer(1, Cards(&[Green]), Neighbours)]),
    (70, BOTH, "Scientists Guild", Purple, GUILD, cost(&[Wood, Wood, Ore, Ore, Papyrus]),
        &[], &[AnyScience]),
    (71, BOTH, "Shipowners Guild", Purple, GUILD, cost(&[Wood, Wood, Wood, Glass, Papyrus]),
        &[], &[PointsPer(1, Cards(&[Brown, Grey, Purple]), Own)]),
    (72, FIRST, "Spies Guild", Purple, GUILD, cost(&[Clay, Clay, Clay, Glass]),
        &[], &[PointsPer(1, Cards(&[Red]), Neighbours)]),
    (72, SECOND, "Spies Guild", Purple, GUILD, cost(&[Clay, Clay, Glass]),
        &[], &[PointsPer(1, Cards(&[Red]), Neighbours)]),
    (73, FIRST, "Strategists Guild", Purple, GUILD, cost(&[Stone, Ore, Ore, Loom]),
        &[], &[PointsPer(1, Defeats, Neighbours)]),
    (73, SECOND, "Decorators Guild", Purple, GUILD, cost(&[Stone, Ore, Ore, Loom]),
        &[], &[PointsIfComplete(7)]),
    (74, BOTH, "Traders Guild", Purple, GUILD, cost(&[Glass, Papyrus, Loom]),
        &[], &[PointsPer(1, Cards(&[Yellow]), Neighbours)]),
    (75, BOTH, "Workers Guild", Purple, GUILD, cost(&[Wood, Stone, Clay, Ore, Ore]),
        &[], &[PointsPer(1, Cards(&[Brown]), Neighbours)]),
    (76, SECOND, "Ludus", Yellow, age(3, &[5, 7]), cost(&[Stone, Ore]),
        &[], &[CoinsPer(3, Cards(&[Red]), Own), PointsPer(1, Cards(&[Red]), Own)]),
    (77, SECOND, "Castrum", Red, age(3, &[4, 7]), cost(&[Wood, Clay, Clay, Papyrus]),
        &[], &[Shields(3)]),
];

const FREE: Cost = Cost::new(0, &[]);
const ONE_COIN: Cost = Cost::new(1, &[]);
const GUILD: CopiesByAge = [&[]; 3];

pub(super) const fn cost(units: &[Resource]) -> Cost {
    Cost::new(0, units)
}

const fn makes(units: &[Resource]) -> Effect {
    Effect::Makes(Goods::of(units))
}

pub(super) const fn one_of(resources: &[Resource]) -> Effect {
    Effect::MakesOneOf(Goods::of(resources))
}

const fn age(age: usize, smallest_tables: &'static [u8]) -> CopiesByAge {
    let mut copies: CopiesByAge = [&[]; 3];
    copies[age - 1] = smallest_tables;
    copies
}

pub(super) const CARDS: [Card; FACES] = {
    let (mut cards, mut index) = ([const { card(ROWS[0]) }; FACES], 0);
    while index < FACES {
        cards[index] = card(ROWS[index]);
        index += 1;
    }
    cards
};

/// Each card's public number. It is a table of its own, as computing any action id reads it.
pub(super) const NUMBERS: [u8; 256] = {
    let (mut numbers, mut index) = ([0; 256], 0);
    while index < FACES {
        numbers[index + 1] = ROWS[index].0;
        index += 1;
    }
    numbers
};

pub(super) const fn by_number(edition: EditionMask) -> [CardId; FACES + 1] {
    let (mut cards, mut index) = ([CardId::NONE; FACES + 1], 0);
    while index < FACES {
        if ROWS[index].1 & edition != 0 {
            cards[ROWS[index].0 as usize] = CardId(index as u8 + 1);
        }
        index += 1;
    }
    cards
}

pub(super) const fn of_edition(edition: EditionMask) -> CardSet {
    let (mut set, mut index) = (0, 0);
    while index < FACES {
        set |= ((ROWS[index].1 & edition != 0) as u128) << (index + 1);
        index += 1;
    }
    CardSet(set)
}

/// Builds a card from its row. A chain that names no card of the same edition indexes past the end
/// of the table, which fails the build.
const fn card((_, editions, name, colour, copies, cost, chains, effects): WondersCardRow) -> Card {
    let (mut free_with, mut chain) = (0, 0);
    while chain < chains.len() {
        let mut index = 0;
        while ROWS[index].1 & editions != editions
            || !same_bytes(ROWS[index].2.as_bytes(), chains[chain].as_bytes())
        {
            index += 1;
        }
        free_with |= 1 << (index + 1);
        chain += 1;
    }
    Card { name, colour, copies, cost, free_with: CardSet(free_with), effects }
}

const fn same_bytes(one: &[u8], other: &[u8]) -> bool {
    match (one, other) {
        ([a, rest @ ..], [b, other_rest @ ..]) => *a == *b && same_bytes(rest, other_rest),
        _ => one.len() == other.len(),
    }
}
