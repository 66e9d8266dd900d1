//! Real games for the fuzz targets to start from, and what must hold of any game.

use std::sync::LazyLock;

use croupier_bots::Bot;
use croupier_rules::{FastRandom, Seed, Setup};
use croupier_wire::{AnyTable, MoveForm, from_view, registry};
use prost::Message;

/// Every position of a few random games of each kind.
static POSITIONS: LazyLock<Vec<Box<dyn AnyTable>>> = LazyLock::new(|| {
    let mut positions = Vec::new();
    let setup = |seed| Setup::seeded(4, Seed::Number(seed));
    let plain = registry::GAMES.iter().flat_map(|game| (0..4).map(|n| (game.name(), setup(n))));
    let modules = ["cities", "trading_posts", "strongholds", "orient"]
        .map(|module| ("splendor", setup(0).with_option("modules", module)));
    let boards = ["Halikarnassos B", "Babylon B", "Olympia A", "Gizah B"];
    let with_powers = |n| setup(n).with_option("boards", &boards[..]).with_option("raw_price", 0);
    let powers = (0..4).map(|n| ("seven-wonders", with_powers(n)));
    let nights = ["Halikarnassos night", "Babylon night", "Olympia night", "Gizah night"];
    let of_2020 =
        |n| with_powers(n).with_option("edition", 2020).with_option("boards", &nights[..]);
    let newer = (0..4).map(|n| ("seven-wonders", of_2020(n)));
    for (seed, (name, mut setup)) in (0..).zip(plain.chain(modules).chain(powers).chain(newer)) {
        let mut table = registry::select(name, &mut setup).unwrap().open(setup).unwrap();
        let mut random = FastRandom::new(seed);
        while let Some(seat) = table.to_move().first() {
            positions.push(table.copy());
            let (mv, _) = table.choose(seat, Bot::Random, &mut random).unwrap();
            table.play(seat, MoveForm::Listed(mv)).unwrap();
        }
    }
    positions
});

pub fn table(pick: [u8; 2]) -> &'static dyn AnyTable {
    &*POSITIONS[usize::from(u16::from_le_bytes(pick)) % POSITIONS.len()]
}

/// Plays a game to its end, checking on the way that its position reads back equal and that each
/// seat's view gives a game.
pub fn play_out(mut table: Box<dyn AnyTable>) {
    let mut random = FastRandom::new(table.state_hash());
    let options = serde_json::to_string(table.options()).unwrap();
    for moves in 0.. {
        assert!(moves < 100_000, "the game does not end");
        let seat = table.to_move().first();
        if moves < 3 || seat.is_none() {
            let text = table.position(None).unwrap();
            let again = registry::from_position(&text, Seed::Number(0)).expect(&text);
            assert_eq!(again.state_hash(), table.state_hash(), "{text}");
            let view = table.view(seat);
            let twin = from_view(&view.encode_to_vec(), Some(&options), Seed::Number(1));
            assert_eq!(twin.expect(&text).view(seat), view, "{text}");
        }
        let Some(seat) = seat else { break };
        let bot = if moves < 3 { Bot::Heuristic } else { Bot::Random };
        let (mv, _) = table.choose(seat, bot, &mut random).unwrap();
        table.play(seat, MoveForm::Listed(mv)).unwrap();
    }
    assert!(table.outcome().is_some());
}

/// Offers a move in the position that `pick` names. A refusal must change nothing, and an
/// accepted move must mean the same in the notation that the record gets.
pub fn offer(pick: [u8; 2], form: MoveForm) {
    let before = table(pick);
    let (mut after, seat) = (before.copy(), before.to_move().first().unwrap());
    let mut expected = before.copy();
    if after.play(seat, form).is_ok() {
        for (seat, text) in after.moves_since(before.move_count()) {
            expected.play(seat, MoveForm::Text(&text)).unwrap();
        }
    }
    assert_eq!(after.view(Some(seat)), expected.view(Some(seat)));
}
