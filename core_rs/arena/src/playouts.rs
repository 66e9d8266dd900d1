use croupier_rules::{FastRandom, Game, NoEvents};

/// How many turns and decisions a series of random playouts took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayoutCount {
    pub turns: u64,
    pub decisions: u64,
}

/// Deals, plays at random to the end, and scores `games` games: the work that `croupier bench` times.
pub fn random_playouts<G: Game>(game: &G, games: u64, random: &mut FastRandom) -> PlayoutCount {
    let mut count = PlayoutCount::default();
    for _ in 0..games {
        let mut state = game.shuffle(random);
        while let Some(seat) = game.to_move(&state).first() {
            count.turns += u64::from(game.opens_turn(&state));
            count.decisions += 1;
            let action = game.random_action(&state, seat, random);
            game.apply(&mut state, seat, action, &mut NoEvents);
        }
        std::hint::black_box(croupier_rules::Outcome::of(game, &state, &[]));
    }
    count
}
