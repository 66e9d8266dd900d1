//! The cards of the first edition. A card's id is its position here, from 1, and never changes.

use super::Colour::{self, Blue, Brown, Green, Grey, Purple, Red, Yellow};
use super::Counted::{Cards, Defeats, Stages};
use super::Effect::{
    self, AnyScience, Coins, CoinsPer, Discount, Points, PointsPer, Science, Shields,
};
use super::Market::{Manufactured, Raw};
use super::Reach::{Neighbours, Own, OwnAndNeighbours};
use super::Resource::{self, Clay, Glass, Loom, Ore, Papyrus, Stone, Wood};
use super::Side::{Left, Right};
use super::Symbol::{Compass, Gear, Tablet};
use super::{Card, CardSet, Cost, Goods};

/// A card's name, colour, copies by age, cost, the cards that chain to it, and its effects.
type Row = (&'static str, Colour, Copies, Cost, &'static [&'static str], &'static [Effect]);
type Copies = [&'static [u8]; 3];

#[rustfmt::skip]
const ROWS: &[Row] = &[
    ("Clay Pit", Brown, age(1, &[3]), ONE_COIN, &[], &[one_of(&[Clay, Ore])]),
    ("Clay Pool", Brown, age(1, &[3, 5]), FREE, &[], &[makes(&[Clay])]),
    ("Excavation", Brown, age(1, &[4]), ONE_COIN, &[], &[one_of(&[Stone, Clay])]),
    ("Forest Cave", Brown, age(1, &[5]), ONE_COIN, &[], &[one_of(&[Wood, Ore])]),
    ("Lumber Yard", Brown, age(1, &[3, 4]), FREE, &[], &[makes(&[Wood])]),
    ("Mine", Brown, age(1, &[6]), ONE_COIN, &[], &[one_of(&[Stone, Ore])]),
    ("Ore Vein", Brown, age(1, &[3, 4]), FREE, &[], &[makes(&[Ore])]),
    ("Stone Pit", Brown, age(1, &[3, 5]), FREE, &[], &[makes(&[Stone])]),
    ("Timber Yard", Brown, age(1, &[3]), ONE_COIN, &[], &[one_of(&[Wood, Stone])]),
    ("Tree Farm", Brown, age(1, &[6]), ONE_COIN, &[], &[one_of(&[Wood, Clay])]),
    ("Glassworks", Grey, [&[3, 6], &[3, 5], &[]], FREE, &[], &[makes(&[Glass])]),
    ("Loom", Grey, [&[3, 6], &[3, 5], &[]], FREE, &[], &[makes(&[Loom])]),
    ("Press", Grey, [&[3, 6], &[3, 5], &[]], FREE, &[], &[makes(&[Papyrus])]),
    ("East Trading Post", Yellow, age(1, &[3, 7]), FREE, &[], &[Discount(Raw, &[Right])]),
    ("Marketplace", Yellow, age(1, &[3, 6]), FREE, &[], &[Discount(Manufactured, &[Left, Right])]),
    ("Tavern", Yellow, age(1, &[4, 5, 7]), FREE, &[], &[Coins(5)]),
    ("West Trading Post", Yellow, age(1, &[3, 7]), FREE, &[], &[Discount(Raw, &[Left])]),
    ("Altar", Blue, age(1, &[3, 5]), FREE, &[], &[Points(2)]),
    ("Baths", Blue, age(1, &[3, 7]), cost(&[Stone]), &[], &[Points(3)]),
    ("Pawnshop", Blue, age(1, &[4, 7]), FREE, &[], &[Points(3)]),
    ("Theater", Blue, age(1, &[3, 6]), FREE, &[], &[Points(2)]),
    ("Barracks", Red, age(1, &[3, 5]), cost(&[Ore]), &[], &[Shields(1)]),
    ("Guard Tower", Red, age(1, &[3, 4]), cost(&[Clay]), &[], &[Shields(1)]),
    ("Stockade", Red, age(1, &[3, 7]), cost(&[Wood]), &[], &[Shields(1)]),
    ("Apothecary", Green, age(1, &[3, 5]), cost(&[Loom]), &[], &[Science(Compass)]),
    ("Scriptorium", Green, age(1, &[3, 4]), cost(&[Papyrus]), &[], &[Science(Tablet)]),
    ("Workshop", Green, age(1, &[3, 7]), cost(&[Glass]), &[], &[Science(Gear)]),
    ("Brickyard", Brown, age(2, &[3, 4]), ONE_COIN, &[], &[makes(&[Clay, Clay])]),
    ("Foundry", Brown, age(2, &[3, 4]), ONE_COIN, &[], &[makes(&[Ore, Ore])]),
    ("Quarry", Brown, age(2, &[3, 4]), ONE_COIN, &[], &[makes(&[Stone, Stone])]),
    ("Sawmill", Brown, age(2, &[3, 4]), ONE_COIN, &[], &[makes(&[Wood, Wood])]),
    ("Bazar", Yellow, age(2, &[4, 7]), FREE, &[], &[CoinsPer(2, Cards(&[Grey]), OwnAndNeighbours)]),
    ("Caravansery", Yellow, age(2, &[3, 5, 6]), cost(&[Wood, Wood]),
        &["Marketplace"], &[one_of(&[Wood, Stone, Clay, Ore])]),
    ("Forum", Yellow, age(2, &[3, 6, 7]), cost(&[Clay, Clay]),
        &["East Trading Post", "West Trading Post"], &[one_of(&[Glass, Papyrus, Loom])]),
    ("Vineyard", Yellow, age(2, &[3, 6]), FREE,
        &[], &[CoinsPer(1, Cards(&[Brown]), OwnAndNeighbours)]),
    ("Aqueduct", Blue, age(2, &[3, 7]), cost(&[Stone, Stone, Stone]), &["Baths"], &[Points(5)]),
    ("Courthouse", Blue, age(2, &[3, 5]), cost(&[Clay, Clay, Loom]),
        &["Scriptorium"], &[Points(4)]),
    ("Statue", Blue, age(2, &[3, 7]), cost(&[Wood, Ore, Ore]), &["Theater"], &[Points(4)]),
    ("Temple", Blue, age(2, &[3, 6]), cost(&[Wood, Clay, Glass]), &["Altar"], &[Points(3)]),
    ("Archery Range", Red, age(2, &[3, 6]), cost(&[Wood, Wood, Ore]), &["Workshop"], &[Shields(2)]),
    ("Stables", Red, age(2, &[3, 5]), cost(&[Wood, Clay, Ore]), &["Apothecary"], &[Shields(2)]),
    ("Training Ground", Red, age(2, &[4, 6, 7]), cost(&[Wood, Ore, Ore]), &[], &[Shields(2)]),
    ("Walls", Red, age(2, &[3, 7]), cost(&[Stone, Stone, Stone]), &[], &[Shields(2)]),
    ("Dispensary", Green, age(2, &[3, 4]), cost(&[Ore, Ore, Glass]),
        &["Apothecary"], &[Science(Compass)]),
    ("Laboratory", Green, age(2, &[3, 5]), cost(&[Clay, Clay, Papyrus]),
        &["Workshop"], &[Science(Gear)]),
    ("Library", Green, age(2, &[3, 6]), cost(&[Stone, Stone, Loom]),
        &["Scriptorium"], &[Science(Tablet)]),
    ("School", Green, age(2, &[3, 7]), cost(&[Wood, Papyrus]), &[], &[Science(Tablet)]),
    ("Arena", Yellow, age(3, &[3, 5, 7]), cost(&[Stone, Stone, Ore]),
        &["Dispensary"], &[CoinsPer(3, Stages, Own), PointsPer(1, Stages, Own)]),
    ("Chamber of Commerce", Yellow, age(3, &[4, 6]), cost(&[Clay, Clay, Papyrus]),
        &[], &[CoinsPer(2, Cards(&[Grey]), Own), PointsPer(2, Cards(&[Grey]), Own)]),
    ("Haven", Yellow, age(3, &[3, 4]), cost(&[Wood, Ore, Loom]),
        &["Forum"], &[CoinsPer(1, Cards(&[Brown]), Own), PointsPer(1, Cards(&[Brown]), Own)]),
    ("Lighthouse", Yellow, age(3, &[3, 6]), cost(&[Stone, Glass]),
        &["Caravansery"], &[CoinsPer(1, Cards(&[Yellow]), Own), PointsPer(1, Cards(&[Yellow]), Own)]),
    ("Gardens", Blue, age(3, &[3, 4]), cost(&[Wood, Clay, Clay]), &["Statue"], &[Points(5)]),
    ("Palace", Blue, age(3, &[3, 7]), cost(&[Wood, Stone, Clay, Ore, Glass, Papyrus, Loom]),
        &[], &[Points(8)]),
    ("Pantheon", Blue, age(3, &[3, 6]), cost(&[Clay, Clay, Ore, Glass, Papyrus, Loom]),
        &["Temple"], &[Points(7)]),
    ("Senate", Blue, age(3, &[3, 5]), cost(&[Wood, Wood, Stone, Ore]), &["Library"], &[Points(6)]),
    ("Town Hall", Blue, age(3, &[3, 5, 6]), cost(&[Stone, Stone, Ore, Glass]), &[], &[Points(6)]),
    ("Arsenal", Red, age(3, &[3, 4, 7]), cost(&[Wood, Wood, Ore, Loom]), &[], &[Shields(3)]),
    ("Circus", Red, age(3, &[4, 5, 6]), cost(&[Stone, Stone, Stone, Ore]),
        &["Training Ground"], &[Shields(3)]),
    ("Fortifications", Red, age(3, &[3, 7]), cost(&[Stone, Ore, Ore, Ore]),
        &["Walls"], &[Shields(3)]),
    ("Siege Workshop", Red, age(3, &[3, 5]), cost(&[Wood, Clay, Clay, Clay]),
        &["Laboratory"], &[Shields(3)]),
    ("Academy", Green, age(3, &[3, 7]), cost(&[Stone, Stone, Stone, Glass]),
        &["School"], &[Science(Compass)]),
    ("Lodge", Green, age(3, &[3, 6]), cost(&[Clay, Clay, Papyrus, Loom]),
        &["Dispensary"], &[Science(Compass)]),
    ("Observatory", Green, age(3, &[3, 7]), cost(&[Ore, Ore, Glass, Loom]),
        &["Laboratory"], &[Science(Gear)]),
    ("Study", Green, age(3, &[3, 5]), cost(&[Wood, Papyrus, Loom]), &["School"], &[Science(Gear)]),
    ("University", Green, age(3, &[3, 4]), cost(&[Wood, Wood, Glass, Papyrus]),
        &["Library"], &[Science(Tablet)]),
    ("Builders Guild", Purple, GUILD, cost(&[Stone, Stone, Clay, Clay, Glass]),
        &[], &[PointsPer(1, Stages, OwnAndNeighbours)]),
    ("Craftsmens Guild", Purple, GUILD, cost(&[Stone, Stone, Ore, Ore]),
        &[], &[PointsPer(2, Cards(&[Grey]), Neighbours)]),
    ("Magistrates Guild", Purple, GUILD, cost(&[Wood, Wood, Wood, Stone, Loom]),
        &[], &[PointsPer(1, Cards(&[Blue]), Neighbours)]),
    ("Philosophers Guild", Purple, GUILD, cost(&[Clay, Clay, Clay, Papyrus, Loom]),
        &[], &[PointsPer(1, Cards(&[Green]), Neighbours)]),
    ("Scientists Guild", Purple, GUILD, cost(&[Wood, Wood, Ore, Ore, Papyrus]), &[], &[AnyScience]),
    ("Shipowners Guild", Purple, GUILD, cost(&[Wood, Wood, Wood, Glass, Papyrus]),
        &[], &[PointsPer(1, Cards(&[Brown, Grey, Purple]), Own)]),
    ("Spies Guild", Purple, GUILD, cost(&[Clay, Clay, Clay, Glass]),
        &[], &[PointsPer(1, Cards(&[Red]), Neighbours)]),
    ("Strategists Guild", Purple, GUILD, cost(&[Stone, Ore, Ore, Loom]),
        &[], &[PointsPer(1, Defeats, Neighbours)]),
    ("Traders Guild", Purple, GUILD, cost(&[Glass, Papyrus, Loom]),
        &[], &[PointsPer(1, Cards(&[Yellow]), Neighbours)]),
    ("Workers Guild", Purple, GUILD, cost(&[Wood, Stone, Clay, Ore, Ore]),
        &[], &[PointsPer(1, Cards(&[Brown]), Neighbours)]),
];

const FREE: Cost = Cost::new(0, &[]);
const ONE_COIN: Cost = Cost::new(1, &[]);
const GUILD: Copies = [&[]; 3];

pub(super) const fn cost(units: &[Resource]) -> Cost {
    Cost::new(0, units)
}

const fn makes(units: &[Resource]) -> Effect {
    Effect::Makes(Goods::of(units))
}

pub(super) const fn one_of(resources: &[Resource]) -> Effect {
    Effect::MakesOneOf(Goods::of(resources))
}

const fn age(age: usize, smallest_tables: &'static [u8]) -> Copies {
    let mut copies: Copies = [&[]; 3];
    copies[age - 1] = smallest_tables;
    copies
}

pub(super) const CARDS: [Card; ROWS.len()] = {
    let (mut cards, mut index) = ([const { card(ROWS[0]) }; ROWS.len()], 0);
    while index < ROWS.len() {
        cards[index] = card(ROWS[index]);
        index += 1;
    }
    cards
};

/// A chain that names no card runs off the table, which stops the build.
const fn card((name, colour, copies, cost, chains, effects): Row) -> Card {
    let (mut free_with, mut chain) = (0, 0);
    while chain < chains.len() {
        let mut index = 0;
        while !same_bytes(ROWS[index].0.as_bytes(), chains[chain].as_bytes()) {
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
