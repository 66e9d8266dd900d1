//! The `anchor` bot, a flat Monte Carlo player that fixes the scale of ladder ratings. Ratings are
//! comparable over the years only if this bot never changes, so it uses no network and no tuned
//! parameter.

use croupier_rules::{FastRandom, Game, Known, NoEvents, Seat};

const PLAYOUTS_PER_ACTION: usize = 32;

/// Chooses the action whose random playouts end with the greatest total lead in points.
pub fn choose<G: Game>(
    game: &G,
    known: &Known<G>,
    seat: Seat,
    actions: &[G::Action],
    random: &mut FastRandom,
) -> G::Action {
    let mut leads = vec![0; actions.len()];
    for _ in 0..PLAYOUTS_PER_ACTION {
        let sample = game.sample(known, random);
        for (lead, &action) in leads.iter_mut().zip(actions) {
            let mut state = sample;
            game.apply(&mut state, seat, action, &mut NoEvents);
            while let Some(mover) = game.to_move(&state).first() {
                let action = game.random_action(&state, mover, random);
                game.apply(&mut state, mover, action, &mut NoEvents);
            }
            let over = |rival| game.score(&state, seat) - game.score(&state, rival);
            *lead += Seat::all(game.players()).map(over).sum::<i32>();
        }
    }
    let best = actions.iter().zip(leads).max_by_key(|&(_, lead)| lead);
    *best.expect("a seat to move has a legal action").0
}
