use crate::{Game, Seat};

/// What one seat, or a spectator, knows of a game.
///
/// Views and bots are built from this and never from a whole state. Its only constructor
/// wipes the secrets, so code that holds one has nothing to leak.
pub struct Known<G: Game> {
    viewer: Option<Seat>,
    state: G::State,
}

impl<G: Game> Known<G> {
    /// What the viewer knows of the state.
    #[inline]
    pub fn new(game: &G, state: &G::State, viewer: Option<Seat>) -> Known<G> {
        Known { viewer, state: game.redact(state, viewer) }
    }

    /// The seat that knows this; `None` for a spectator.
    pub fn viewer(&self) -> Option<Seat> {
        self.viewer
    }

    /// The state with blanks for its secrets. It gives the viewer's legal actions and all
    /// scores; to play on from it, [`Game::sample`] fills the blanks.
    pub fn state(&self) -> &G::State {
        &self.state
    }
}
