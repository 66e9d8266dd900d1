//! The Orient's cards. Costs run white, blue, green, red, black; ids follow the base cards'.

use crate::splendor::Gem::{Black, Blue, Green, Red, White};
use crate::splendor::OrientCardPower::{
    self, Double, FreeCard, Gold, Joker, JokerAndFreeCard, PaidWithCards, ReserveNoble,
};
use crate::splendor::{Card, Gem};

const fn card(level: u8, power: OrientCardPower, bonus: Gem, points: u8, cost: [u8; 5]) -> Card {
    let bonus_count = if matches!(power, Double) { 2 } else { 1 };
    Card { power: Some(power), bonus_count, ..Card::new(level, bonus, points, cost) }
}

const fn colourless(level: u8, power: OrientCardPower, cost: [u8; 5]) -> Card {
    Card { bonus_count: 0, ..card(level, power, Gem::Gold, 0, cost) }
}

pub const CARDS: [Card; 30] = [
    colourless(1, Joker, [0, 2, 0, 3, 0]),             // 91
    colourless(1, Joker, [3, 0, 0, 2, 0]),             // 92
    colourless(1, Joker, [0, 3, 2, 0, 0]),             // 93
    colourless(1, Joker, [0, 0, 3, 0, 2]),             // 94
    colourless(1, Joker, [2, 0, 0, 0, 3]),             // 95
    colourless(1, Gold, [0, 0, 0, 3, 0]),              // 96
    colourless(1, Gold, [0, 0, 3, 0, 0]),              // 97
    colourless(1, Gold, [0, 3, 0, 0, 0]),              // 98
    colourless(1, Gold, [3, 0, 0, 0, 0]),              // 99
    colourless(1, Gold, [0, 0, 0, 0, 3]),              // 100
    card(2, Double, Blue, 0, [3, 0, 0, 0, 4]),         // 101
    card(2, Double, White, 0, [0, 4, 3, 0, 0]),        // 102
    card(2, Double, Green, 0, [4, 0, 0, 3, 0]),        // 103
    card(2, Double, Red, 0, [0, 0, 4, 0, 3]),          // 104
    card(2, Double, Black, 0, [0, 3, 0, 4, 0]),        // 105
    card(2, ReserveNoble, White, 1, [0, 2, 2, 2, 2]),  // 106
    card(2, ReserveNoble, Green, 1, [2, 2, 0, 2, 2]),  // 107
    card(2, ReserveNoble, Red, 1, [2, 2, 2, 0, 2]),    // 108
    colourless(2, JokerAndFreeCard, [0, 0, 4, 3, 1]),  // 109
    colourless(2, JokerAndFreeCard, [4, 3, 0, 0, 1]),  // 110
    card(3, PaidWithCards, Green, 3, [0, 2, 0, 0, 0]), // 111
    card(3, PaidWithCards, Black, 3, [0, 0, 0, 2, 0]), // 112
    card(3, PaidWithCards, Red, 3, [0, 0, 2, 0, 0]),   // 113
    card(3, PaidWithCards, White, 3, [0, 0, 0, 0, 2]), // 114
    card(3, PaidWithCards, Blue, 3, [2, 0, 0, 0, 0]),  // 115
    card(3, FreeCard, White, 0, [1, 6, 3, 0, 0]),      // 116
    card(3, FreeCard, Blue, 0, [0, 1, 6, 3, 0]),       // 117
    card(3, FreeCard, Green, 0, [0, 0, 1, 6, 3]),      // 118
    card(3, FreeCard, Red, 0, [3, 0, 0, 1, 6]),        // 119
    card(3, FreeCard, Black, 0, [6, 3, 0, 0, 1]),      // 120
];
