//! Reads a creator's own cards, nobles and cities, from rows that their schema has checked.
//!
//! The limits here keep every count within the byte that holds it.

use serde_json::Value;

use super::components::MAX_CARDS;
use super::tables::NOBLE_POINTS;
use super::tiles::MAX_FACES;
use super::{BoxContents, Card, CityTile, Gem, GemNames, Gems, NOBLE_PLACES, Noble, headings};
use crate::Error;
use crate::refuse;
use crate::{AliasedName, ColumnSchema, SheetSchema};

const MAX_OWN_CARDS: usize = 100;
const MAX_COST: u8 = 12;
const MAX_POINTS: u8 = 15;
const MAX_TOTAL_POINTS: u32 = 220;
const TAGS: &str = "avengers_tags";

pub fn card_sheet(palette: &'static GemNames) -> SheetSchema {
    let mut columns = vec![
        ColumnSchema::number(headings::LEVEL, 1..=3),
        ColumnSchema::choice(headings::BONUS, headings::colours(palette)),
        ColumnSchema::number(headings::points("points"), 0..=MAX_POINTS),
        ColumnSchema::name(),
    ];
    if *palette != GemNames::CLASSIC {
        columns.push(ColumnSchema::number(headings::tags(TAGS), 0..=2).optional());
    }
    SheetSchema::new(with_colours(columns, palette), MAX_OWN_CARDS)
}

pub fn noble_sheet(palette: &'static GemNames) -> SheetSchema {
    let points = ColumnSchema::number(headings::points("points"), 0..=MAX_POINTS);
    let columns = vec![points.usually(NOBLE_POINTS), tile_column(), ColumnSchema::name()];
    SheetSchema::new(with_colours(columns, palette), MAX_FACES)
}

pub fn city_sheet() -> SheetSchema {
    let other =
        ColumnSchema::number(AliasedName::plain("any_other_colour"), 0..=MAX_COST).optional();
    let columns =
        vec![ColumnSchema::number(headings::points("prestige"), 0..=100), tile_column(), other];
    SheetSchema::new(with_colours(columns, &GemNames::CLASSIC), MAX_FACES)
}

/// The schema of the `tile` column. The upper half of its range accepts the automatic tile numbers,
/// which an exported catalogue shows.
fn tile_column() -> ColumnSchema {
    ColumnSchema::number(AliasedName::plain("tile"), 0..=2 * MAX_FACES as u8).optional()
}

fn with_colours(mut columns: Vec<ColumnSchema>, palette: &GemNames) -> Vec<ColumnSchema> {
    columns.extend(
        headings::colours(palette)
            .into_iter()
            .map(|colour| ColumnSchema::number(colour, 0..=MAX_COST)),
    );
    columns
}

pub fn cards(rows: &[Value], palette: &GemNames) -> (Vec<Card>, Vec<String>) {
    let card = |row: &Value| {
        let bonus = Gem::COLOURS.into_iter().find(|&colour| row["bonus"] == palette.name(colour));
        let (level, points) = (number(row, "level"), number(row, "points"));
        let plain = Card::new(level, bonus.unwrap_or(Gem::White), points, colours(row, palette));
        Card { tags: number(row, TAGS), ..plain }
    };
    (rows.iter().map(card).collect(), names(rows))
}

pub fn nobles(rows: &[Value], palette: &GemNames) -> (Vec<Noble>, Vec<String>) {
    let noble = |row: &Value| Noble {
        points: number(row, "points"),
        demand: Gems::colours(colours(row, palette)),
        tile: tile(row),
    };
    (rows.iter().map(noble).collect(), names(rows))
}

pub fn cities(rows: &[Value]) -> Vec<CityTile> {
    let city = |row: &Value| CityTile {
        prestige: number(row, "prestige"),
        demand: Gems::colours(colours(row, &GemNames::CLASSIC)),
        other_colour: number(row, "any_other_colour"),
        tile: tile(row),
    };
    rows.iter().map(city).collect()
}

pub fn check_totals(contents: &BoxContents) -> Result<(), Error> {
    if contents.cards.len() > MAX_CARDS {
        refuse!(Setup, "a game has at most {MAX_CARDS} cards, the Orient's 30 included");
    }
    let best_noble = contents.nobles.iter().map(|noble| u32::from(noble.points)).max();
    let of_cards: u32 = contents.cards.iter().map(|card| u32::from(card.points)).sum();
    let total = of_cards + NOBLE_PLACES as u32 * best_noble.unwrap_or(0);
    if total > MAX_TOTAL_POINTS {
        refuse!(
            Setup,
            "all cards and five nobles are worth {total}; the most is {MAX_TOTAL_POINTS}"
        );
    }
    Ok(())
}

fn number(row: &Value, column: &str) -> u8 {
    row[column].as_u64().unwrap_or(0) as u8
}

fn colours(row: &Value, palette: &GemNames) -> [u8; 5] {
    Gem::COLOURS.map(|colour| number(row, palette.name(colour)))
}

/// The row's tile number. A row without one gets a tile of its own.
fn tile(row: &Value) -> u8 {
    match number(row, "tile") {
        0 => MAX_FACES as u8 + number(row, "id"),
        shared => shared,
    }
}

fn names(rows: &[Value]) -> Vec<String> {
    rows.iter().map(|row| row["name"].as_str().unwrap_or_default().to_owned()).collect()
}
