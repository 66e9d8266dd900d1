//! Tests of the messages, through the dynamic interface alone, so that no game is compiled again.

mod json;
mod previews;
mod spreadsheets;
mod updates;
mod views;

use croupier_bots::Bot;
use croupier_rules::{Error, FastRandom, Seat, Seed, Setup};
use croupier_wire::{AnyTable, MoveForm, registry};
use serde_json::{Value, json};

fn open(game: &str, players: usize, options: Value) -> Result<Box<dyn AnyTable>, Error> {
    let mut setup = Setup::seeded(players, Seed::Number(7));
    setup.options_mut().extend(options.as_object().unwrap().clone());
    registry::select(game, &mut setup)?.open(setup)
}

/// Visits every position of a seeded game of each game, module and edition, the last included.
fn each_position(mut visit: impl FnMut(&dyn AnyTable)) {
    let wonders = |edition: u32, boards: [&str; 3]| json!({"edition": edition, "boards": boards});
    for (game, players, options) in [
        ("splendor", 2, json!({"edition": 2024, "target": 10, "take_fewer": true})),
        ("splendor", 2, json!({"modules": ["cities"]})),
        ("splendor", 2, json!({"modules": ["trading_posts"], "target": 30})),
        ("splendor", 2, json!({"modules": ["strongholds"]})),
        ("splendor", 3, json!({"modules": ["orient"]})),
        ("splendor-marvel", 2, json!({})),
        ("seven-wonders", 3, json!({"choose_boards": true, "rules": "house"})),
        ("seven-wonders", 3, wonders(2010, ["Halikarnassos B", "Babylon B", "Olympia A"])),
        ("seven-wonders", 3, wonders(2020, ["Halikarnassos night", "Babylon night", "Gizah day"])),
    ] {
        let (mut table, random) = (open(game, players, options).unwrap(), &mut FastRandom::new(1));
        visit(&*table);
        while let Some(seat) = table.to_move().first() {
            // Random moves reserve from the decks and discard, which the heuristic seldom does.
            let bot = if table.move_count() % 5 == 0 { Bot::Random } else { Bot::Heuristic };
            let (mv, _) = table.choose(seat, bot, random).unwrap();
            table.play(seat, MoveForm::Listed(mv)).unwrap();
            visit(&*table);
        }
    }
}

/// A spectator, and each seat.
fn viewers(table: &dyn AnyTable) -> impl Iterator<Item = Option<Seat>> {
    [None].into_iter().chain(Seat::all(table.players()).map(Some))
}
