use crate::{Game, Seat};

/// What one seat, or a spectator, knows of a game: the state with the secrets wiped.
///
/// Views and bots are built from this type and never from a whole state. Its only constructor wipes
/// the secrets, so code that takes a `Known` has nothing to leak.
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

    /// The seat whose knowledge this is; `None` for a spectator.
    pub fn viewer(&self) -> Option<Seat> {
        self.viewer
    }

    /// The state with blanks in place of hidden cards. It is enough for the viewer's legal actions
    /// and for all scores. To play on from it, fill the blanks with [`Game::sample`].
    pub fn state(&self) -> &G::State {
        &self.state
    }
}
