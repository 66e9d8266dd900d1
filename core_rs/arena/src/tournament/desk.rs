//! What waits for an outside bot.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex};

use croupier_rules::{Game, MAX_SEATS, Outcome, Seat, Table};

use super::live::{Fault, Live, Replies, Reply};

/// An entrant, and one of its desks. All of a game's decisions come to the same one.
pub type DeskId = (u32, u32);

/// A game that waits for outside bots. Whoever gives the last reply holds the last reference.
struct Asking<G: Game> {
    live: Box<Live<G>>,
    replies: Mutex<Replies<G::Move>>,
}

/// A decision that waits for an outside bot.
pub struct Question<G: Game> {
    game: Arc<Asking<G>>,
    pub seat: Seat,
    /// How many of the game's moves were made when the seat was last asked.
    pub known_moves: usize,
    /// The time that the bot has had for it so far.
    pub seconds: f64,
}

impl<G: Game> Question<G> {
    /// One for each seat that is to move.
    pub(super) fn all_of(mut live: Box<Live<G>>) -> Vec<Question<G>> {
        let (before, to_move) = (live.seats, live.table.to_move());
        for seat in to_move.iter() {
            live.seats[seat.index()].asked_at = live.table.history().len();
        }
        let game = Arc::new(Asking { live, replies: Mutex::default() });
        let question = |seat: Seat| Question {
            game: Arc::clone(&game),
            seat,
            known_moves: before[seat.index()].asked_at,
            seconds: 0.0,
        };
        to_move.iter().map(question).collect()
    }

    pub fn table(&self) -> &Table<G> {
        &self.game.live.table
    }

    pub fn alias(&self) -> u64 {
        self.game.live.seats[self.seat.index()].alias
    }

    pub fn seconds_left(&self) -> Option<f64> {
        Some((self.game.live.seconds_left(self.seat)? - self.seconds).max(0.0))
    }

    pub(super) fn number(&self) -> u64 {
        self.game.live.number
    }

    pub(super) fn entrant(&self) -> u32 {
        self.game.live.seats[self.seat.index()].entrant
    }

    /// The game, if this was the last reply that it waited for.
    pub(super) fn answer(self, reply: Reply<G::Move>) -> Option<Box<Live<G>>> {
        const SOUND: &str = "nothing panics while it holds the replies";
        self.game.replies.lock().expect(SOUND).push((self.seat, reply, self.seconds));
        let Asking { mut live, replies } = Arc::into_inner(self.game)?;
        live.replies = replies.into_inner().expect(SOUND);
        Some(live)
    }
}

/// How a game ended for one seat of an outside bot.
pub struct Verdict {
    pub alias: u64,
    pub seat: Seat,
    pub points: [i32; MAX_SEATS],
    pub outcome: Outcome,
    pub fault: Option<(Fault, String)>,
}

pub(super) struct Desk<G: Game> {
    /// Oldest game first, so that new games only fill the time that old ones leave.
    pub questions: BTreeMap<(u64, u8), Question<G>>,
    /// `None` if the bot has not asked for them.
    pub verdicts: Option<VecDeque<Verdict>>,
    /// While fewer questions than this wait, more games are dealt.
    pub appetite: usize,
}

impl<G: Game> Desk<G> {
    pub fn new() -> Desk<G> {
        Desk { questions: BTreeMap::new(), verdicts: None, appetite: 1 }
    }
}
