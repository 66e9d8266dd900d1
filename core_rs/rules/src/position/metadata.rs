use serde::{Deserialize, Serialize};

use crate::{Error, Seat, Seats, refuse};

const MAX_MOVES: u32 = 1_000_000_000;

/// A position's facts apart from the pieces: who conceded, move counts and names. No rule reads
/// them, but views and results do.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PositionMetadata {
    /// The seats that resigned or forfeited, earliest first.
    pub conceded: Vec<u8>,
    /// The seats in `conceded` that forfeited at the same moment as the seat listed before them.
    pub conceded_together: Vec<u8>,
    /// How many moves all seats have made.
    pub move_count: Option<u32>,
    /// How many moves each seat has made. A view gives this count only for its own seat.
    pub decisions: Vec<Option<u32>>,
    /// Whether the game was dealt from a secret seed, and not from a seed or deal that someone
    /// chose.
    pub secret_deal: Option<bool>,
    /// The players' names, by seat, for a score sheet.
    pub names: Vec<String>,
}

impl PositionMetadata {
    pub(super) const FIELDS: [&str; 6] =
        ["conceded", "conceded_together", "move_count", "decisions", "secret_deal", "names"];

    pub(crate) fn check(&self, players: usize) -> Result<(), Error> {
        for (earlier, &seat) in self.conceded.iter().enumerate() {
            if usize::from(seat) >= players {
                refuse!(Setup, "there is no seat {seat} to have conceded");
            }
            if self.conceded[..earlier].contains(&seat) {
                refuse!(Setup, "seat {seat} has conceded twice");
            }
        }
        let later = self.conceded.get(1..).unwrap_or_default();
        if let Some(seat) = self.conceded_together.iter().find(|seat| !later.contains(seat)) {
            refuse!(Setup, "seat {seat} has conceded together, but follows no seat in `conceded`");
        }
        let ends_together = later.last().is_some_and(|seat| self.conceded_together.contains(seat));
        if self.conceded.len() == players && !ends_together {
            refuse!(Setup, "every seat has conceded, but the game ends when one is left");
        }
        for (name, count) in [("decisions", self.decisions.len()), ("names", self.names.len())] {
            if count != 0 && count != players {
                refuse!(Setup, "the position lists {count} {name} for {players} players");
            }
        }
        if self.decisions.iter().chain([&self.move_count]).any(|&count| count > Some(MAX_MOVES)) {
            refuse!(Setup, "a position counts at most {MAX_MOVES} moves");
        }
        Ok(())
    }

    pub(crate) fn conceded(&self) -> Vec<Seat> {
        self.conceded.iter().copied().map(Seat).collect()
    }

    pub(crate) fn together(&self) -> Seats {
        self.conceded_together.iter().copied().map(Seat).collect()
    }

    pub(crate) fn decision(&self, seat: Seat) -> usize {
        self.decisions.get(seat.index()).copied().flatten().unwrap_or(0) as usize
    }
}
