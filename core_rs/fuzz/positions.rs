//! Positions for the fuzz targets to throw moves at.

use std::sync::LazyLock;

use croupier_engine::bots::Bot;
use croupier_engine::{FastRandom, Seed, Setup};
use croupier_wire::{AnyTable, MoveForm, registry};

/// Every position of a few random games of each kind.
static POSITIONS: LazyLock<Vec<Box<dyn AnyTable>>> = LazyLock::new(|| {
    let mut positions = Vec::new();
    let setup = |seed| Setup::seeded(4, Seed::Number(seed));
    let plain = registry::GAMES.iter().flat_map(|game| (0..4).map(|n| (game.name(), setup(n))));
    let modules = ["cities", "trading_posts", "strongholds", "orient"]
        .map(|module| ("splendor", setup(0).with_option("modules", module)));
    for (seed, (name, setup)) in (0..).zip(plain.chain(modules)) {
        let mut table = registry::select(name, &setup).unwrap().open(setup).unwrap();
        let mut random = FastRandom::new(seed);
        while let Some(seat) = table.to_move().first() {
            positions.push(table.copy());
            let (mv, _) = table.choose(seat, Bot::Random, &mut random).unwrap();
            table.play(seat, MoveForm::Listed(mv)).unwrap();
        }
    }
    positions
});

/// Offers a move in the position that `pick` names. A refusal must change nothing, and an
/// accepted move must mean the same in the notation that the record gets.
pub fn offer(pick: [u8; 2], form: MoveForm) {
    let before = &POSITIONS[usize::from(u16::from_le_bytes(pick)) % POSITIONS.len()];
    let (mut after, seat) = (before.copy(), before.to_move().first().unwrap());
    let mut expected = before.copy();
    if after.play(seat, form).is_ok() {
        for (seat, text) in after.moves_since(before.move_count()) {
            expected.play(seat, MoveForm::Text(&text)).unwrap();
        }
    }
    assert_eq!(after.view(Some(seat)), expected.view(Some(seat)));
}
