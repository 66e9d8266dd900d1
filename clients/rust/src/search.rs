//! Flat Monte Carlo: play each move in many sampled games, finish them at random, and keep the best.

use croupier_rules::splendor::{Cities, Marvel, Orient, Splendor, Strongholds, TradingPosts};
use croupier_rules::wonders::SevenWonders;
use croupier_rules::{Error, FastRandom, Game, NoEvents, Outcome, Position, Seat, Seed, Table};

const SAMPLES: usize = 30;

/// Returns the action id to play. The search is deterministic, so seeded tournaments repeat.
pub fn choose(position: &str, seat: u8, seed: u64) -> Result<u32, Error> {
    let position = Position::from_json(position)?;
    let module = position.options().get("modules").and_then(|modules| modules[0].as_str());
    let search = match (position.game().as_str(), module) {
        ("seven-wonders", _) => search::<SevenWonders>,
        ("splendor-marvel", _) => search::<Splendor<Marvel>>,
        (_, Some("cities")) => search::<Splendor<Cities>>,
        (_, Some("trading_posts")) => search::<Splendor<TradingPosts>>,
        (_, Some("strongholds")) => search::<Splendor<Strongholds>>,
        (_, Some("orient")) => search::<Splendor<Orient>>,
        _ => search::<Splendor>,
    };
    search(&position, Seat(seat), seed)
}

fn search<G: Game>(position: &Position, seat: Seat, seed: u64) -> Result<u32, Error> {
    let table = Table::<G>::from_position(position, Seed::Number(seed))?;
    let (game, known) = (table.game(), table.known(Some(seat)));
    let random = &mut FastRandom::new(seed.wrapping_add(table.move_count() as u64));

    let mut totals = Vec::new();
    table.legal(seat, |action| totals.push((action, 0.0)));
    // Alternative payments share an action id, which stands for the first, so the rest are dropped.
    totals.dedup_by_key(|&mut (action, _)| game.action_id(action));
    for _ in 0..SAMPLES {
        let sample = game.sample(&known, random);
        for (action, total) in &mut totals {
            let mut state = sample;
            game.apply(&mut state, seat, *action, &mut NoEvents);
            *total += play_out(game, state, random).rewards().nth(seat.index()).unwrap_or(0.0);
        }
    }
    let (best, _) =
        totals.into_iter().max_by(|a, b| f32::total_cmp(&a.1, &b.1)).expect("the seat is to move");
    Ok(game.action_id(best) as u32)
}

fn play_out<G: Game>(game: &G, mut state: G::State, random: &mut FastRandom) -> Outcome {
    while let Some(seat) = game.to_move(&state).first() {
        let action = game.random_action(&state, seat, random);
        game.apply(&mut state, seat, action, &mut NoEvents);
    }
    Outcome::of(game, &state, &[]).expect("with nobody to move, the game is over")
}
