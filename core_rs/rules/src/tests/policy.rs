//! Two policies for playing test games. Pinned results depend on them, so unlike the built-in bots
//! they never change.

use crate::{FastRandom, Game, Random, Seat};

#[derive(Clone, Copy)]
pub enum Policy {
    Random,
    /// Buys or builds whenever it can, and so reaches full cities and high scores.
    Builder,
}

impl Policy {
    pub fn choose<G: Game>(
        self,
        game: &G,
        state: &G::State,
        seat: Seat,
        random: &mut FastRandom,
    ) -> G::Action {
        if let Policy::Builder = self {
            let mut wanted = Vec::new();
            for verbs in [&["buy", "build", "stage", "free", "revive"][..], &["take"]] {
                game.legal(state, seat, |action| {
                    let text = game.describe(state, seat, action).to_string();
                    wanted
                        .extend(verbs.iter().any(|verb| text.starts_with(verb)).then_some(action));
                });
                if !wanted.is_empty() {
                    return wanted[random.below(wanted.len())];
                }
            }
        }
        game.random_action(state, seat, random)
    }
}
