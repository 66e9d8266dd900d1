//! The aliases that people use for columns and colours in their tables of Splendor components.

use super::{Gem, GemNames};
use crate::AliasedName;

const OF_A_PIECE: &[&str] = &["card", "noble"];
const POINTS: &[&str] =
    &["points", "point", "pts", "pv", "vp", "vps", "victorypoints", "prestige", "score"];

pub const LEVEL: AliasedName =
    AliasedName { standard: "level", others: &["tier", "lvl", "deck"], fillers: OF_A_PIECE };
pub const BONUS: AliasedName = AliasedName {
    standard: "bonus",
    others: &["colour", "gem", "gemtype", "bonustype", "discount", "produces", "reward", "suit"],
    fillers: OF_A_PIECE,
};

/// The heading of a column of points. Its standard name is "points" for cards and nobles, and
/// "prestige" for cities.
pub const fn points(standard: &'static str) -> AliasedName {
    AliasedName { standard, others: POINTS, fillers: OF_A_PIECE }
}

pub const fn tags(standard: &'static str) -> AliasedName {
    AliasedName { standard, others: &["tags", "tag", "avengers", "avenger"], fillers: OF_A_PIECE }
}

/// The names of the five colours, as headings or as a card's bonus. "B" is ambiguous, as some
/// people use it for blue and others for black.
pub fn colours(palette: &GemNames) -> Vec<AliasedName> {
    let name = |colour: Gem| {
        let standard = palette.name(colour);
        let others: &[&str] = match standard {
            "white" => &["w", "wht", "d", "diamond", "diamonds"],
            "blue" if *palette != GemNames::CLASSIC => &["u", "b", "blu"],
            "blue" => &["u", "b", "blu", "s", "sapphire", "sapphires"],
            "green" => &["g", "grn", "e", "emerald", "emeralds"],
            "red" => &["r", "ruby", "rubies"],
            "black" => &["k", "b", "blk", "o", "onyx", "brown"],
            "yellow" => &["y"],
            "orange" => &["o"],
            "purple" => &["p"],
            _ => &[],
        };
        AliasedName { standard, others, fillers: OF_A_COLOUR }
    };
    Gem::COLOURS.map(name).into()
}

#[rustfmt::skip]
const OF_A_COLOUR: &[&str] = &[
    "cost", "costs", "price", "demand", "demands", "need", "needs", "needed", "req", "required",
    "requires", "requirement", "requirements", "bonuses", "cards", "gem", "gems", "token", "tokens",
    "count", "num", "in", "of",
];
