//! The cards and locations of Splendor: Marvel. Costs run yellow, blue, orange, red, purple.
//!
//! The colours of the costs, and which locations share a tile, are not certain. The options
//! `cards` and `nobles` replace these tables.

use crate::splendor::Gem::{self, Black as Purple, Blue, Green as Orange, Red, White as Yellow};
use crate::splendor::{BoxContents, Card, Gems, Noble};

pub fn contents() -> BoxContents {
    let card = |(_, level, bonus, points, tags, cost)| Card {
        tags,
        ..Card::new(level, bonus, points, cost)
    };
    let location = |(_, tile, demand)| Noble { points: 3, demand: Gems::colours(demand), tile };
    BoxContents {
        cards: CARDS.map(card).into(),
        card_names: CARDS.map(|row| row.0.to_owned()).into(),
        nobles: LOCATIONS.map(location).into(),
        noble_names: LOCATIONS.map(|row| row.0.to_owned()).into(),
        cities: Vec::new(),
    }
}

/// One Marvel card: its name, level, bonus, points, Avengers tags and cost.
type MarvelCardRow = (&'static str, u8, Gem, u8, u8, [u8; 5]);

const CARDS: [MarvelCardRow; 90] = [
    ("Baron Zemo", 1, Yellow, 0, 0, [0, 0, 0, 3, 0]),
    ("Grandmaster", 1, Yellow, 0, 0, [0, 1, 1, 1, 1]),
    ("MODOK", 1, Yellow, 0, 0, [0, 2, 0, 2, 0]),
    ("Prowler", 1, Yellow, 0, 0, [0, 1, 2, 1, 1]),
    ("Rocket", 1, Yellow, 0, 0, [0, 1, 0, 0, 2]),
    ("Spider-Woman", 1, Yellow, 0, 1, [1, 3, 0, 0, 1]),
    ("Squirrel Girl", 1, Yellow, 0, 1, [0, 1, 2, 2, 0]),
    ("Vulture", 1, Yellow, 1, 0, [0, 0, 4, 0, 0]),
    ("Bullseye", 1, Blue, 0, 0, [1, 0, 1, 2, 1]),
    ("Elektra", 1, Blue, 0, 0, [2, 0, 2, 0, 0]),
    ("Lockjaw", 1, Blue, 0, 0, [1, 0, 1, 1, 1]),
    ("Moon Knight", 1, Blue, 0, 0, [0, 0, 3, 0, 0]),
    ("Spider-Man 2099", 1, Blue, 0, 0, [0, 0, 2, 0, 1]),
    ("Valkyrie", 1, Blue, 0, 1, [3, 1, 0, 1, 0]),
    ("Wasp", 1, Blue, 0, 1, [2, 0, 0, 2, 1]),
    ("Taskmaster", 1, Blue, 1, 0, [0, 0, 0, 4, 0]),
    ("Hawkeye", 1, Orange, 0, 1, [0, 2, 0, 1, 2]),
    ("Kate Bishop", 1, Orange, 0, 1, [1, 0, 1, 3, 0]),
    ("Kingpin", 1, Orange, 0, 0, [2, 0, 0, 1, 0]),
    ("Scarlet Spider", 1, Orange, 0, 0, [1, 2, 0, 1, 1]),
    ("Silver Sable", 1, Orange, 0, 0, [3, 0, 0, 0, 0]),
    ("Spider-Girl", 1, Orange, 0, 0, [1, 1, 0, 1, 1]),
    ("Spider-Ham", 1, Orange, 0, 0, [2, 0, 0, 0, 2]),
    ("Yondu", 1, Orange, 1, 0, [0, 4, 0, 0, 0]),
    ("Crystal", 1, Red, 0, 0, [0, 0, 0, 2, 2]),
    ("Electro", 1, Red, 0, 0, [1, 2, 0, 0, 0]),
    ("Ms. Marvel", 1, Red, 0, 1, [1, 0, 2, 0, 2]),
    ("Mysterio", 1, Red, 0, 0, [0, 0, 0, 0, 3]),
    ("Quake", 1, Red, 0, 1, [0, 0, 3, 1, 1]),
    ("Triton", 1, Red, 0, 0, [1, 1, 1, 0, 1]),
    ("Wong", 1, Red, 0, 0, [1, 1, 1, 0, 2]),
    ("Sandman", 1, Red, 1, 0, [0, 0, 0, 0, 4]),
    ("Abomination", 1, Purple, 0, 0, [2, 1, 1, 1, 0]),
    ("America Chavez", 1, Purple, 0, 1, [2, 2, 1, 0, 0]),
    ("Gorgon", 1, Purple, 0, 0, [2, 2, 0, 0, 0]),
    ("Kraven", 1, Purple, 0, 0, [0, 3, 0, 0, 0]),
    ("Lizard", 1, Purple, 0, 0, [0, 0, 1, 2, 0]),
    ("Rhino", 1, Purple, 0, 0, [1, 1, 1, 1, 0]),
    ("Winter Soldier", 1, Purple, 0, 1, [0, 1, 1, 0, 3]),
    ("Scorpion", 1, Purple, 1, 0, [4, 0, 0, 0, 0]),
    ("Maria Hill", 2, Yellow, 1, 1, [0, 3, 2, 0, 2]),
    ("Shuri", 2, Yellow, 1, 1, [2, 0, 0, 3, 3]),
    ("Karnak", 2, Yellow, 2, 0, [3, 5, 0, 0, 0]),
    ("Maximus", 2, Yellow, 2, 0, [0, 2, 1, 0, 4]),
    ("The Collector", 2, Yellow, 2, 0, [5, 0, 0, 0, 0]),
    ("Red Skull", 2, Yellow, 3, 0, [6, 0, 0, 0, 0]),
    ("Quicksilver", 2, Blue, 1, 1, [3, 2, 3, 0, 0]),
    ("War Machine", 2, Blue, 1, 1, [2, 2, 0, 3, 0]),
    ("Black Cat", 2, Blue, 2, 0, [0, 3, 0, 0, 5]),
    ("Ghost-Spider", 2, Blue, 2, 0, [0, 0, 4, 1, 2]),
    ("Miles Morales", 2, Blue, 2, 0, [0, 5, 0, 0, 0]),
    ("Nebula", 2, Blue, 3, 0, [0, 6, 0, 0, 0]),
    ("Falcon", 2, Orange, 1, 1, [3, 0, 2, 0, 3]),
    ("Nick Fury", 2, Orange, 1, 1, [2, 2, 0, 0, 3]),
    ("Groot", 2, Orange, 2, 0, [5, 0, 0, 3, 0]),
    ("Punisher", 2, Orange, 2, 0, [0, 0, 0, 0, 5]),
    ("Star-Lord", 2, Orange, 2, 0, [4, 1, 0, 2, 0]),
    ("Daredevil", 2, Orange, 3, 0, [0, 0, 6, 0, 0]),
    ("Beta Ray Bill", 2, Red, 1, 1, [0, 3, 3, 2, 0]),
    ("Scarlet Witch", 2, Red, 1, 1, [0, 0, 3, 2, 2]),
    ("Ghost Rider", 2, Red, 2, 0, [2, 4, 0, 0, 1]),
    ("Medusa", 2, Red, 2, 0, [0, 0, 5, 0, 3]),
    ("Venom", 2, Red, 2, 0, [0, 0, 5, 0, 0]),
    ("Hela", 2, Red, 3, 0, [0, 0, 0, 6, 0]),
    ("Okoye", 2, Purple, 1, 1, [0, 3, 0, 3, 2]),
    ("She-Hulk", 2, Purple, 1, 1, [3, 0, 2, 2, 0]),
    ("Carnage", 2, Purple, 2, 0, [0, 0, 3, 5, 0]),
    ("Crossbones", 2, Purple, 2, 0, [1, 0, 2, 4, 0]),
    ("Ronan", 2, Purple, 2, 0, [0, 0, 0, 5, 0]),
    ("Jessica Jones", 2, Purple, 3, 0, [0, 0, 0, 0, 6]),
    ("Iron Man", 3, Yellow, 3, 2, [0, 3, 3, 3, 5]),
    ("Doctor Octopus", 3, Yellow, 4, 0, [0, 7, 0, 0, 0]),
    ("Vision", 3, Yellow, 4, 1, [3, 6, 0, 0, 3]),
    ("Green Goblin", 3, Yellow, 5, 0, [3, 7, 0, 0, 0]),
    ("Black Widow", 3, Blue, 3, 2, [3, 0, 5, 3, 3]),
    ("Ant-Man", 3, Blue, 4, 1, [0, 3, 3, 0, 6]),
    ("Iron Fist", 3, Blue, 4, 0, [0, 0, 0, 0, 7]),
    ("Gamora", 3, Blue, 5, 0, [0, 3, 0, 0, 7]),
    ("Captain America", 3, Orange, 3, 2, [5, 3, 0, 3, 3]),
    ("Black Bolt", 3, Orange, 4, 0, [0, 0, 0, 7, 0]),
    ("Black Panther", 3, Orange, 4, 1, [3, 0, 3, 6, 0]),
    ("Spider-Man", 3, Orange, 5, 0, [0, 0, 3, 7, 0]),
    ("Thor", 3, Red, 3, 2, [3, 5, 3, 0, 3]),
    ("Doctor Strange", 3, Red, 4, 1, [6, 3, 0, 3, 0]),
    ("Nova", 3, Red, 4, 0, [7, 0, 0, 0, 0]),
    ("Loki", 3, Red, 5, 0, [7, 0, 0, 3, 0]),
    ("Hulk", 3, Purple, 3, 2, [3, 3, 3, 5, 0]),
    ("Captain Marvel", 3, Purple, 4, 1, [0, 0, 6, 3, 3]),
    ("Drax", 3, Purple, 4, 0, [0, 0, 7, 0, 0]),
    ("Luke Cage", 3, Purple, 5, 0, [0, 0, 7, 0, 3]),
];

/// Marvel's locations, each with its name, its tile number and its demand.
const LOCATIONS: [(&str, u8, [u8; 5]); 8] = [
    ("Triskelion", 1, [0, 0, 4, 0, 4]),
    ("Hell's Kitchen", 1, [4, 0, 4, 0, 0]),
    ("Wakanda", 2, [0, 4, 0, 4, 0]),
    ("Asgard", 2, [3, 0, 3, 0, 3]),
    ("Attilan", 3, [0, 0, 0, 4, 4]),
    ("Avengers Tower", 3, [4, 4, 0, 0, 0]),
    ("Knowhere", 4, [3, 3, 0, 3, 0]),
    ("Atlantis", 4, [0, 3, 0, 3, 3]),
];
