//! The published cards and nobles. Costs and demands run white, blue, green, red, black.

use std::sync::{Arc, LazyLock};

use super::Gem::{Black, Blue, Green, Red, White};
use super::{Base, BoxContents, Card, ComponentTables, Gem, Gems, Noble};
use crate::{Error, refuse};

pub const NOBLE_POINTS: u8 = 3;
const FIRST_NOBLES: usize = 10;

/// The cards and nobles of the 2014 edition.
pub fn contents() -> BoxContents {
    with_nobles(FIRST_NOBLES)
}

pub fn box_of_2024() -> &'static Arc<ComponentTables> {
    static BOX: LazyLock<Arc<ComponentTables>> =
        LazyLock::new(|| ComponentTables::new::<Base>(with_nobles(NOBLES.len())).into());
    &BOX
}

/// Refuses a noble of 2024 in a game that has the nobles of 2014.
pub fn check_edition(
    components: &ComponentTables,
    mut named: impl Iterator<Item = u8>,
) -> Result<(), Error> {
    let is_newer = |&id: &u8| (FIRST_NOBLES + 1..=NOBLES.len()).contains(&id.into());
    match named.find(is_newer) {
        Some(id) if components.contents().nobles == ComponentTables::base().contents().nobles => {
            refuse!(
                Setup,
                "there is no noble {id} in the edition of 2014; it takes the option edition=2024"
            )
        }
        _ => Ok(()),
    }
}

fn with_nobles(count: usize) -> BoxContents {
    let noble =
        |(tile, demand)| Noble { points: NOBLE_POINTS, demand: Gems::colours(demand), tile };
    let nobles = (1..).zip(NOBLES).take(count).map(noble).collect();
    BoxContents { cards: CARDS.into(), nobles, ..BoxContents::default() }
}

const fn card(level: u8, bonus: Gem, points: u8, cost: [u8; 5]) -> Card {
    Card::new(level, bonus, points, cost)
}

const CARDS: [Card; 90] = [
    card(1, White, 0, [0, 0, 0, 2, 1]), // 1
    card(1, White, 0, [0, 3, 0, 0, 0]), // 2
    card(1, White, 0, [0, 1, 1, 1, 1]), // 3
    card(1, White, 0, [0, 2, 0, 0, 2]), // 4
    card(1, White, 0, [0, 1, 2, 1, 1]), // 5
    card(1, White, 0, [0, 2, 2, 0, 1]), // 6
    card(1, White, 0, [3, 1, 0, 0, 1]), // 7
    card(1, White, 1, [0, 0, 4, 0, 0]), // 8
    card(1, Blue, 0, [0, 0, 0, 0, 3]),  // 9
    card(1, Blue, 0, [1, 0, 0, 0, 2]),  // 10
    card(1, Blue, 0, [0, 0, 2, 0, 2]),  // 11
    card(1, Blue, 0, [1, 0, 1, 1, 1]),  // 12
    card(1, Blue, 0, [0, 1, 3, 1, 0]),  // 13
    card(1, Blue, 0, [1, 0, 1, 2, 1]),  // 14
    card(1, Blue, 0, [1, 0, 2, 2, 0]),  // 15
    card(1, Blue, 1, [0, 0, 0, 4, 0]),  // 16
    card(1, Green, 0, [0, 0, 0, 3, 0]), // 17
    card(1, Green, 0, [2, 1, 0, 0, 0]), // 18
    card(1, Green, 0, [0, 2, 0, 2, 0]), // 19
    card(1, Green, 0, [1, 1, 0, 1, 1]), // 20
    card(1, Green, 0, [0, 1, 0, 2, 2]), // 21
    card(1, Green, 0, [1, 1, 0, 1, 2]), // 22
    card(1, Green, 0, [1, 3, 1, 0, 0]), // 23
    card(1, Green, 1, [0, 0, 0, 0, 4]), // 24
    card(1, Red, 0, [0, 2, 1, 0, 0]),   // 25
    card(1, Red, 0, [3, 0, 0, 0, 0]),   // 26
    card(1, Red, 0, [1, 1, 1, 0, 1]),   // 27
    card(1, Red, 0, [2, 0, 0, 2, 0]),   // 28
    card(1, Red, 0, [1, 0, 0, 1, 3]),   // 29
    card(1, Red, 0, [2, 0, 1, 0, 2]),   // 30
    card(1, Red, 0, [2, 1, 1, 0, 1]),   // 31
    card(1, Red, 1, [4, 0, 0, 0, 0]),   // 32
    card(1, Black, 0, [0, 0, 2, 1, 0]), // 33
    card(1, Black, 0, [0, 0, 3, 0, 0]), // 34
    card(1, Black, 0, [1, 1, 1, 1, 0]), // 35
    card(1, Black, 0, [2, 0, 2, 0, 0]), // 36
    card(1, Black, 0, [0, 0, 1, 3, 1]), // 37
    card(1, Black, 0, [1, 2, 1, 1, 0]), // 38
    card(1, Black, 0, [2, 2, 0, 1, 0]), // 39
    card(1, Black, 1, [0, 4, 0, 0, 0]), // 40
    card(2, White, 1, [0, 0, 3, 2, 2]), // 41
    card(2, White, 1, [2, 3, 0, 3, 0]), // 42
    card(2, White, 2, [0, 0, 0, 5, 0]), // 43
    card(2, White, 2, [0, 0, 1, 4, 2]), // 44
    card(2, White, 2, [0, 0, 0, 5, 3]), // 45
    card(2, White, 3, [6, 0, 0, 0, 0]), // 46
    card(2, Blue, 1, [0, 2, 2, 3, 0]),  // 47
    card(2, Blue, 1, [0, 2, 3, 0, 3]),  // 48
    card(2, Blue, 2, [0, 5, 0, 0, 0]),  // 49
    card(2, Blue, 2, [2, 0, 0, 1, 4]),  // 50
    card(2, Blue, 2, [5, 3, 0, 0, 0]),  // 51
    card(2, Blue, 3, [0, 6, 0, 0, 0]),  // 52
    card(2, Green, 1, [2, 3, 0, 0, 2]), // 53
    card(2, Green, 1, [3, 0, 2, 3, 0]), // 54
    card(2, Green, 2, [0, 0, 5, 0, 0]), // 55
    card(2, Green, 2, [4, 2, 0, 0, 1]), // 56
    card(2, Green, 2, [0, 5, 3, 0, 0]), // 57
    card(2, Green, 3, [0, 0, 6, 0, 0]), // 58
    card(2, Red, 1, [2, 0, 0, 2, 3]),   // 59
    card(2, Red, 1, [0, 3, 0, 2, 3]),   // 60
    card(2, Red, 2, [0, 0, 0, 0, 5]),   // 61
    card(2, Red, 2, [1, 4, 2, 0, 0]),   // 62
    card(2, Red, 2, [3, 0, 0, 0, 5]),   // 63
    card(2, Red, 3, [0, 0, 0, 6, 0]),   // 64
    card(2, Black, 1, [3, 2, 2, 0, 0]), // 65
    card(2, Black, 1, [3, 0, 3, 0, 2]), // 66
    card(2, Black, 2, [5, 0, 0, 0, 0]), // 67
    card(2, Black, 2, [0, 1, 4, 2, 0]), // 68
    card(2, Black, 2, [0, 0, 5, 3, 0]), // 69
    card(2, Black, 3, [0, 0, 0, 0, 6]), // 70
    card(3, White, 3, [0, 3, 3, 5, 3]), // 71
    card(3, White, 4, [0, 0, 0, 0, 7]), // 72
    card(3, White, 4, [3, 0, 0, 3, 6]), // 73
    card(3, White, 5, [3, 0, 0, 0, 7]), // 74
    card(3, Blue, 3, [3, 0, 3, 3, 5]),  // 75
    card(3, Blue, 4, [7, 0, 0, 0, 0]),  // 76
    card(3, Blue, 4, [6, 3, 0, 0, 3]),  // 77
    card(3, Blue, 5, [7, 3, 0, 0, 0]),  // 78
    card(3, Green, 3, [5, 3, 0, 3, 3]), // 79
    card(3, Green, 4, [0, 7, 0, 0, 0]), // 80
    card(3, Green, 4, [3, 6, 3, 0, 0]), // 81
    card(3, Green, 5, [0, 7, 3, 0, 0]), // 82
    card(3, Red, 3, [3, 5, 3, 0, 3]),   // 83
    card(3, Red, 4, [0, 0, 7, 0, 0]),   // 84
    card(3, Red, 4, [0, 3, 6, 3, 0]),   // 85
    card(3, Red, 5, [0, 0, 7, 3, 0]),   // 86
    card(3, Black, 3, [3, 3, 5, 3, 0]), // 87
    card(3, Black, 4, [0, 0, 0, 7, 0]), // 88
    card(3, Black, 4, [0, 0, 3, 6, 3]), // 89
    card(3, Black, 5, [0, 0, 0, 7, 3]), // 90
];

const NOBLES: [[u8; 5]; 12] = [
    [4, 4, 0, 0, 0], // 1
    [0, 4, 4, 0, 0], // 2
    [0, 0, 4, 4, 0], // 3
    [0, 0, 0, 4, 4], // 4
    [4, 0, 0, 0, 4], // 5
    [3, 3, 3, 0, 0], // 6
    [0, 3, 3, 3, 0], // 7
    [0, 0, 3, 3, 3], // 8
    [3, 0, 0, 3, 3], // 9
    [3, 3, 0, 0, 3], // 10
    [0, 3, 3, 0, 3], // 11
    [4, 0, 0, 4, 0], // 12
];
