//! Scores a position, such as that of a game played at a real table.

use crate::{Cause, Error, Game, Outcome, Position, Seat, refuse};

const MAX_NAME_LENGTH: usize = 64;

/// One seat's points by category.
pub struct ScoreBreakdown {
    pub categories: Vec<(&'static str, i32)>,
    /// A choice that the scoring made for the seat, such as the guild that Olympia copies.
    pub note: Option<Cause>,
}

/// One seat's line of a score sheet.
pub struct SeatScore {
    pub name: String,
    pub tally: ScoreBreakdown,
    pub total: i32,
    /// The seat's rank if the game ended now.
    pub rank: u8,
}

impl Position {
    /// Scores each seat. Only the parts of the position that count for the score are checked.
    #[doc(hidden)]
    pub fn score<G: Game>(&self) -> Result<Vec<SeatScore>, Error> {
        let (game, _) = self.rules::<G>()?;
        let (layout, progress) = self.fields.read(&game)?;
        progress.check(game.players())?;
        if progress.names.iter().any(|name| name.chars().count() > MAX_NAME_LENGTH) {
            refuse!(Setup, "a name has at most {MAX_NAME_LENGTH} characters");
        }
        let state = game.arrange_for_scoring(&layout)?;
        let ranks = Outcome::rank(&game, &state, &progress.conceded(), progress.together());
        let score = |seat: Seat| SeatScore {
            name: progress.names.get(seat.index()).cloned().unwrap_or_default(),
            tally: game.tally(&state, seat),
            total: game.score(&state, seat),
            rank: ranks[seat.index()],
        };
        Ok(Seat::all(game.players()).map(score).collect())
    }
}
