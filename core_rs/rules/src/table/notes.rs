//! A record's notes, which no rule reads: who made each move and when, and the standings built from
//! that.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Table;
use crate::{Cause, Game, Seat, TableMove, causes};

/// Who made a move for a seat: its player, a bot, or the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Author {
    Player,
    /// A built-in bot, playing its own seat or a seat whose player gave up.
    Bot,
    /// The seat's time ran out, and a bot moved or the seat forfeited.
    Clock,
}

/// When a move was made, and by whom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveNote {
    /// When the move was made, in milliseconds since 1970.
    pub time_ms: Option<NonZeroU64>,
    pub by: Option<Author>,
}

/// A record's note of why a bot forfeited a tournament game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FaultNote {
    seat: u8,
    cause: String,
    #[serde(default)]
    detail: String,
}

/// The parts of a record that do not affect play: names, move times and faults.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct RecordNotes {
    /// The players' names by seat; empty if the record has none.
    pub names: Vec<String>,
    /// A note for each move. The list may be shorter than the history.
    pub moves: Vec<MoveNote>,
    pub faults: Vec<FaultNote>,
    pub is_aborted: bool,
}

impl Clone for RecordNotes {
    fn clone(&self) -> RecordNotes {
        // A clone has room for one more note, as a move is nearly always played on it next.
        let mut moves = Vec::with_capacity(self.moves.len() + usize::from(!self.moves.is_empty()));
        moves.extend_from_slice(&self.moves);
        self.with_moves(moves)
    }
}

impl RecordNotes {
    pub fn with_moves(&self, moves: Vec<MoveNote>) -> RecordNotes {
        let (names, faults) = (self.names.clone(), self.faults.clone());
        RecordNotes { names, moves, faults, is_aborted: self.is_aborted }
    }

    pub fn until(&self, moves: usize) -> RecordNotes {
        let kept = self.moves.iter().take(moves).copied().collect();
        RecordNotes { faults: Vec::new(), is_aborted: false, ..self.with_moves(kept) }
    }
}

/// How a seat left a game before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Departure {
    Resigned,
    Forfeited,
    TimedOut,
}

/// One seat's line in the standings of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SeatResult {
    pub rank: u8,
    pub score: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub departure: Option<Departure>,
    pub moves: u32,
    pub bot_moves: u32,
}

impl<G: Game> Table<G> {
    /// Attaches the note to every move that has no note yet.
    #[doc(hidden)]
    pub fn sign(&mut self, note: MoveNote) {
        self.notes.moves.resize(self.history.len(), note);
    }

    /// Each seat's result; empty until the game is over.
    #[doc(hidden)]
    pub fn standings(&self) -> Vec<SeatResult> {
        let Some(outcome) = self.outcome else { return Vec::new() };
        let line = |(seat, &rank): (Seat, &u8)| SeatResult {
            rank,
            score: self.game.score(&self.state, seat),
            departure: self.conceded.contains(&seat).then_some(Departure::Resigned),
            moves: 0,
            bot_moves: 0,
        };
        let mut lines: Vec<_> =
            Seat::all(self.game.players()).zip(outcome.ranks()).map(line).collect();
        for (index, (seat, play)) in self.history.iter().enumerate() {
            let (line, by) =
                (&mut lines[seat.index()], self.notes.moves.get(index).and_then(|note| note.by));
            match (play, by) {
                (TableMove::Move(_), _) => {
                    line.moves += 1;
                    line.bot_moves += u32::from(matches!(by, Some(Author::Bot | Author::Clock)));
                }
                (TableMove::Forfeit | TableMove::ForfeitTogether, Some(Author::Clock)) => {
                    line.departure = Some(Departure::TimedOut)
                }
                (TableMove::Forfeit | TableMove::ForfeitTogether, _) => {
                    line.departure = Some(Departure::Forfeited)
                }
                (TableMove::Resign | TableMove::Withdraw, _) => {}
            }
        }
        lines
    }

    /// The tie-breaks of a finished game: each pair of seats in which the first ranks above the
    /// second without having more points, with the reason.
    #[doc(hidden)]
    pub fn precedences(&self) -> Vec<(Seat, Seat, Cause)> {
        let Some(outcome) = self.outcome else { return Vec::new() };
        let seats = || Seat::all(self.game.players());
        let scores: Vec<_> = seats().map(|seat| self.game.score(&self.state, seat)).collect();
        let needs_a_word = |(above, below): &(Seat, Seat)| {
            let (above, below) = (above.index(), below.index());
            outcome.ranks()[above] < outcome.ranks()[below] && scores[above] <= scores[below]
        };
        let explained = |(above, below): (Seat, Seat)| match self.conceded.contains(&below) {
            true => (above, below, causes::dropped_out(above.0, below.0)),
            false => (above, below, self.game.precedence(&self.state, above, below)),
        };
        let pairs = seats().flat_map(|above| seats().map(move |below| (above, below)));
        pairs.filter(needs_a_word).map(explained).collect()
    }

    /// The result as JSON for a record. A record with no names and no move notes has no result
    /// either.
    pub(super) fn result_as_json(&self) -> Option<Value> {
        let has_notes = !self.notes.names.is_empty()
            || self.notes.moves.iter().any(|note| *note != MoveNote::default());
        let ending = self.outcome.filter(|_| has_notes)?.ending().name();
        let precedence = |(above, below, cause): (Seat, Seat, Cause)| json!({"above": above.0, "below": below.0, "cause": cause.code()});
        let precedences: Vec<_> = self.precedences().into_iter().map(precedence).collect();
        Some(json!({"ending": ending, "standings": self.standings(), "precedences": precedences}))
    }
}
