//! Splendor's network features. A change here needs a newly trained network.
//!
//! No feature names a card or, without a module, a colour. `turns` estimates how many turns of
//! taking tokens the seat needs to afford a card. `points` includes a noble that the card would
//! bring. `rival` is the least `turns` among the rivals.

crate::network::families! {
    // Features of the seat as a whole, which go in its first bag.
    TABLE[players: 3, seat: 4, wait: 4];
    MODULE[module: 6, stage: 5];
    DECISION[phase: 5, wait: 2];
    TO_GO[to_go: 23, has_moved: 2];
    RACE[to_go: 17, rival_to_go: 17];
    LEAD[prestige: 17, has_moved: 2, last_round: 2];
    TIE_BREAK[cards: 3, stage: 5];
    BONUSES[total: 19, stage: 5];
    TOKENS[total: 13, gold: 5, wait: 2];
    RESERVED[count: 4, stage: 5];
    BANK[colours: 6, gold: 2, wait: 3];
    GOAL[bonuses: 13, time: 2, doubles_gold: 2];
    TAGS[tags: 8];
    REACH[held: 2, points: 7, turns: 6, rival: 4, is_sooner: 2];
    PRICE[held: 2, points: 6, price: 13, lacking: 7];
    FINISH[short: 6, held: 2, turns: 5, rival: 3, is_sooner: 2];
    POWER[power: 10, turns: 4];
    GUARD[is_own: 2, strongholds: 3, points: 4, turns: 4];
    NOBLE[missing: 11, rival_missing: 9];
    NOBLE_SHAPE[missing: 11, most: 5, points: 2];

    // Features of one gem colour. A seat has a bag for each colour.
    HOLDING[bonuses: 8, tokens: 8];
    STOCK[bank: 6, tokens: 4, wait: 2];
    COLOUR_STAGE[stage: 5, bonuses: 6];
    CONTEST[bonuses: 6, rival_bonuses: 6];
    MODULE_COLOUR[module: 6, colour: 5, bonuses: 6];
    GOAL_COLOUR[missing: 6];
    DEMAND[held: 2, points: 5, price: 6, missing: 4, missing_elsewhere: 5];
    SUPPLY[held: 2, points: 3, turns: 4, price: 8];
    NOBLE_COLOUR[missing: 4, missing_in_all: 11];

    // Features of a legal action.
    TAKE[count: 3, is_double: 2, tokens_after: 14];
    TAKE_LEAVES[emptied: 4, colours_left: 6];
    BRINGS[cards: 4, best_points: 7, finishes: 2];
    BRINGS_NEARER[rank: 3, tokens: 4, turns: 5];
    BUY[held: 2, points: 7, paid: 9];
    BUY_PURSE[gold: 4, tokens: 11];
    BUY_RACE[finishes: 2, stage: 5, points: 7];
    BUY_RIVAL[rival: 4, rival_finishes: 2, points: 6];
    BUY_POWER[power: 10];
    RESERVE[points: 7, turns: 6, rival: 4];
    RESERVE_PRICE[points: 6, price: 11, most: 7];
    RESERVE_PURSE[reserved: 3, has_gold: 2, tokens: 11];
    RESERVE_RACE[finishes: 2, rival_finishes: 2, rival: 3];
    RESERVE_TOP[deck: 3];
    RETURN[is_gold: 2, held: 5];
    RETURN_LOSES[cards: 3, best_points: 6];
    OTHER[kind: 10, module: 6];
    OTHER_CARD[kind: 10, points: 5, turns: 4];
    OTHER_RIVAL[kind: 10, rival: 4, is_from: 2];
    OTHER_GAINS[prestige: 6, bonuses: 5, goal: 3];
}
