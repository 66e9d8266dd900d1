//! The network features of 7 Wonders. A change here needs a newly trained network.
//!
//! No feature names a card or a board: `kind` is the class of an effect. An `era` is half an age.
//! `expense` runs from free to unaffordable. A `side` is 0 for the neighbour that hands are passed
//! to.

use super::cards::KINDS;

crate::network::families! {
    // Features of the seat's city, which go in its first bag.
    MOMENT[age: 3, turn: 7];
    TABLE[players: 5, age: 3];
    DECISION[phase: 4, is_own: 2];
    SCORE[fours: 24, age: 3];
    SCORE_REST[points: 4];
    COINS[coins: 20, era: 6];
    MAKES[resource: 7, own: 4, with_trade: 5, age: 3];
    RAW_LACKED[basket: 3, units: 10, era: 6];
    MANUFACTURED_LACKED[own: 4, with_trade: 4, era: 6];
    DISCOUNTS[raw: 3, manufactured: 2, era: 6];
    DISCOUNTED[raw_units: 9, age: 3];
    SALES[raw: 9, manufactured: 5, age: 3];
    ARMY[side: 2, era: 6, lead: 13];
    ARMY_LATE[age: 3, turns_left: 2, lead: 9];
    SHIELDS[shields: 12, age: 3];
    SCIENCE[least: 4, middle: 5, most: 6, wild: 3];
    SYMBOLS[total: 12, era: 6];
    SYMBOL[symbol: 3, count: 5, age: 3];
    SCIENCE_RIVALS[own: 6, neighbours: 7, age: 3];
    COLOURS[colour: 7, count: 8];
    COUNTS[kind: KINDS];
    CHAIN[kind: KINDS, ages_off: 3];
    STAGES_LEFT[count: 5, era: 6];
    STAGE[kind: KINDS, order: 3];
    STAGE_COST[order: 3, to_buy: 5, is_on_sale: 2, era: 6];
    POWER[power: 4, era: 6];

    // Features of the seat's hand, which go in its second bag.
    HAND_MOMENT[age: 3, turn: 7];
    HAND_STAGE[expense: 6, era: 6];
    HELD[kind: KINDS, expense: 5];
    HELD_GAIN[points: 15, expense: 5, age: 3];

    // Features of a legal action.
    USE[usage: 7, age: 3, turn: 7];
    PAY[paid: 9, left: 7, age: 3];
    PAY_TO[passes_left: 2, left_over_right: 5];
    BUILD[kind: KINDS, era: 6];
    GAIN[points: 16, era: 6];
    INCOME[coins: 12, held: 5];
    EASES[first: 3, second: 3, stages: 4, age: 3];
    OPENS[units: 4, age: 3];
    ARMS[lead: 11, shields: 3, era: 6];
    LEARNS[count: 4, least_other: 4, era: 6];
    UNLOCKS[kind: KINDS];
    RAISES[kind: KINDS, age: 3];
    RAISE_TIME[stages_left: 4, age: 3, turn: 7];
    BURIES[kind: KINDS];
    DENIES[points: 12, expense: 3, is_passed_on: 2];
    BOARD[kind: KINDS];
}
