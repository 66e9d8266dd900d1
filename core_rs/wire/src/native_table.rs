use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use croupier_bots::{Bot, SearchBudget};
use croupier_rules::observation::feature_names;
use croupier_rules::{Error, FastRandom, MoveNote, Record, Seat, SeatResult, Seats, Seed, Table};

use crate::any_table::listed;
use crate::registry::RegisteredGame;
use crate::{AnyMove, AnyTable, analysis, messages, pb};

/// The methods of [`AnyTable`] for sessions, bots and training. A build for WebAssembly has none of
/// them, as a linker keeps every method of a trait object.
pub trait NativeTable {
    fn rewound(&self, moves: usize) -> Result<Box<dyn AnyTable>, Error>;
    fn restarted(&self) -> Result<Box<dyn AnyTable>, Error>;
    fn opening_of(&self, record: &Record) -> Result<Box<dyn AnyTable>, Error>;
    fn without_options(&self) -> Result<Box<dyn AnyTable>, Error>;
    /// An estimate of the bytes that this table does not share with its copies.
    fn own_bytes(&self) -> usize;

    fn sign(&mut self, note: MoveNote);
    fn set_halted(&mut self, is_halted: bool);
    /// Whether the game itself would let the seat withdraw its choice.
    fn has_open_choice(&self, seat: Seat) -> bool;
    fn set_committed(&mut self, seats: Seats);
    fn forfeit(&mut self, seats: Seats) -> Result<(), Error>;
    /// Takes back the seat's latest turn, and returns whether the undone moves showed hidden cards.
    fn take_back(&mut self, seat: Seat, number: u32, fresh: Seed) -> Result<bool, Error>;
    fn shuffle_afresh(&mut self, number: u32, seed: Seed);
    fn standings(&self) -> Vec<SeatResult>;

    /// A bot's move, with its action id.
    fn choose(
        &self,
        seat: Seat,
        bot: Bot,
        random: &mut FastRandom,
    ) -> Result<(AnyMove, usize), Error>;
    fn hint(&self, seat: Seat, bot: Bot, random: &mut FastRandom) -> Result<pb::Hint, Error>;
    /// The seat's legal moves with the search's evaluation of each, best first.
    fn analyse(
        &self,
        seat: Seat,
        budget: SearchBudget,
        random: &mut FastRandom,
    ) -> Result<Vec<(AnyMove, pb::Candidate)>, Error>;
    /// Compares the move of that number, from 1, with the best move. It is `None` for a
    /// resignation, a forfeit or a withdrawal.
    fn review(
        &self,
        number: usize,
        budget: SearchBudget,
        random: &mut FastRandom,
    ) -> Result<Option<pb::MoveReview>, Error>;

    /// Whether the seat knows anything that a spectator does not.
    fn knows_a_secret(&self, seat: Seat) -> bool;
    /// A hash of the position, hidden cards included. It is stable only within one build.
    fn state_hash(&self) -> u64;
    fn observation_version(&self) -> u32;
    fn feature_names(&self) -> Vec<String>;
    fn action_count(&self) -> usize;
    fn features(&self, seat: Seat) -> Vec<u8>;
    fn observation(&self, seat: Seat) -> pb::Observation;
}

impl<G: RegisteredGame> NativeTable for Table<G> {
    fn rewound(&self, moves: usize) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(Table::rewound(self, moves)?))
    }

    fn restarted(&self) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(Table::restarted(self)?))
    }

    fn opening_of(&self, record: &Record) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(Table::opening_of(self, record)?))
    }

    fn without_options(&self) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(Table::without_options(self)?))
    }

    fn own_bytes(&self) -> usize {
        size_of::<Self>()
            + size_of_val(self.history())
            + self.history().len() * size_of::<MoveNote>()
    }

    fn sign(&mut self, note: MoveNote) {
        Table::sign(self, note);
    }

    fn set_halted(&mut self, is_halted: bool) {
        Table::set_halted(self, is_halted);
    }

    fn has_open_choice(&self, seat: Seat) -> bool {
        self.game().can_withdraw(self.state(), seat)
    }

    fn set_committed(&mut self, seats: Seats) {
        Table::set_committed(self, seats);
    }

    fn forfeit(&mut self, seats: Seats) -> Result<(), Error> {
        Table::forfeit(self, seats)
    }

    fn take_back(&mut self, seat: Seat, number: u32, fresh: Seed) -> Result<bool, Error> {
        let (earlier, exposes) = self.taken_back(seat, number, fresh)?;
        *self = earlier;
        Ok(exposes)
    }

    fn shuffle_afresh(&mut self, number: u32, seed: Seed) {
        Table::shuffle_afresh(self, number, seed);
    }

    fn standings(&self) -> Vec<SeatResult> {
        Table::standings(self)
    }

    fn choose(
        &self,
        seat: Seat,
        bot: Bot,
        random: &mut FastRandom,
    ) -> Result<(AnyMove, usize), Error> {
        self.check_turn(seat)?;
        Ok(listed(self, seat, bot.choose(self.game(), self.state(), seat, random)))
    }

    fn hint(&self, seat: Seat, bot: Bot, random: &mut FastRandom) -> Result<pb::Hint, Error> {
        analysis::hint(self, seat, bot, random)
    }

    fn analyse(
        &self,
        seat: Seat,
        budget: SearchBudget,
        random: &mut FastRandom,
    ) -> Result<Vec<(AnyMove, pb::Candidate)>, Error> {
        let all = analysis::analysed(self, seat, budget, None, random)?;
        Ok(all
            .into_iter()
            .map(|(action, candidate)| (listed(self, seat, action).0, candidate))
            .collect())
    }

    fn review(
        &self,
        number: usize,
        budget: SearchBudget,
        random: &mut FastRandom,
    ) -> Result<Option<pb::MoveReview>, Error> {
        analysis::review(self, number, budget, random)
    }

    fn knows_a_secret(&self, seat: Seat) -> bool {
        self.known(Some(seat)).state() != self.known(None).state()
    }

    fn state_hash(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one((self.state(), Table::conceded(self)))
    }

    fn observation_version(&self) -> u32 {
        self.game().observation_version()
    }

    fn feature_names(&self) -> Vec<String> {
        feature_names(self.game())
    }

    fn action_count(&self) -> usize {
        self.game().action_count()
    }

    fn features(&self, seat: Seat) -> Vec<u8> {
        messages::features(self, seat)
    }

    fn observation(&self, seat: Seat) -> pb::Observation {
        messages::observation(self, seat)
    }
}
