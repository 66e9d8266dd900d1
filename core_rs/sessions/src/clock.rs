//! Game clocks. They are computed from the times in a session's log, so all replicas agree on them.

use croupier_rules::{Seat, Seats};

use crate::outages::ClockFreeze;
use crate::terms::TimeControl;

/// A seat with less time left than this may not withdraw its choice, as it could hardly choose
/// again in time. With a short time control, the threshold is a fifth of the time limit instead.
const LEAST_TO_WITHDRAW_MS: i64 = 3000;

/// One seat's clock.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clock {
    /// The time that was left when the clock stopped or, if it runs, at `running_from_ms`.
    left_ms: i64,
    /// When the clock started to run; `None` if it is stopped. Just after an outage, this is in the
    /// future.
    running_from_ms: Option<i64>,
    /// The time that the seat had spent on its present decision by `running_from_ms`.
    spent_ms: i64,
    /// The total time that the owner or the other players have added to this clock.
    added_ms: i64,
    /// The value of `added_ms` when the seat moved, kept while that move can still be withdrawn.
    /// The clock is refilled only once the move is final, so that withdrawing a move gains no time.
    added_at_move_ms: Option<i64>,
    /// When the seat last ran out of time.
    pub expired_ms: Option<i64>,
}

impl Clock {
    pub fn deadline_ms(&self) -> Option<i64> {
        self.running_from_ms.map(|from| from + self.left_ms)
    }

    pub fn remaining_ms(&self, now_ms: i64) -> i64 {
        let elapsed = self.running_from_ms.map_or(0, |from| (now_ms - from).max(0));
        (self.left_ms - elapsed).max(0)
    }

    /// How much longer this running clock stays frozen after an outage.
    pub fn frozen_ms(&self, now_ms: i64) -> Option<i64> {
        self.running_from_ms.map(|from| from - now_ms).filter(|&ms| ms > 0)
    }

    pub fn has_run_out(&self, now_ms: i64) -> bool {
        self.deadline_ms().is_some_and(|deadline| deadline <= now_ms)
    }

    fn stop(&mut self, now_ms: i64) {
        let remaining_ms = self.remaining_ms(now_ms);
        self.spent_ms += self.left_ms - remaining_ms;
        (self.left_ms, self.running_from_ms) = (remaining_ms, None);
    }

    fn refill(&mut self, control: TimeControl) {
        if let Some(added_before_ms) = self.added_at_move_ms.take() {
            self.left_ms = match control.is_bank {
                true => self.left_ms + control.increment_ms,
                false => control.limit_ms + self.added_ms - added_before_ms,
            };
            self.spent_ms = 0;
        }
    }

    /// The time bank as it was at the start of the present decision, not counting added time.
    fn own_bank_ms(&self) -> i64 {
        self.left_ms + self.spent_ms - self.added_ms
    }
}

/// A seat's time bank before one of its moves, kept so that a takeback can restore the bank.
#[derive(Clone, Copy)]
struct BankBefore {
    /// The table's move count just after the move.
    move_count: u32,
    seat: Seat,
    own_bank_ms: i64,
}

/// The clocks of one table.
#[derive(Clone)]
pub(crate) struct Clocks {
    pub control: TimeControl,
    seats: Vec<Clock>,
    /// The time banks before each move. Kept only if the game has time banks and allows takebacks.
    banks: Option<Vec<BankBefore>>,
    /// When the latest freeze for an outage ends. No clock counts down before this time.
    frozen_until_ms: i64,
}

impl Clocks {
    pub fn new(control: TimeControl, players: usize, allows_takebacks: bool) -> Clocks {
        Clocks {
            control,
            seats: vec![Clock { left_ms: control.limit_ms, ..Clock::default() }; players],
            banks: (control.is_bank && allows_takebacks).then(Vec::new),
            frozen_until_ms: i64::MIN,
        }
    }

    pub fn of(&self, seat: Seat) -> &Clock {
        &self.seats[seat.index()]
    }

    pub fn all(&self) -> &[Clock] {
        &self.seats
    }

    /// When the first running clock runs out.
    pub fn deadline_ms(&self) -> Option<i64> {
        self.seats.iter().filter_map(Clock::deadline_ms).min()
    }

    /// The seats that share the earliest deadline, if that deadline has passed.
    pub fn first_out_of_time(&self, now_ms: i64) -> Seats {
        let first = self.deadline_ms().filter(|&deadline| deadline <= now_ms);
        let is_first = |&seat: &Seat| first.is_some() && self.of(seat).deadline_ms() == first;
        Seat::all(self.seats.len()).filter(is_first).collect()
    }

    /// Whether the seat has moved with too little time left to choose again.
    pub fn is_too_late_to_withdraw(&self, seat: Seat) -> bool {
        let (clock, least_ms) =
            (self.of(seat), LEAST_TO_WITHDRAW_MS.min(self.control.limit_ms / 5));
        clock.added_at_move_ms.is_some() && clock.left_ms < least_ms
    }

    /// Stops the seat's clock for a move. `move_count` is the table's move count after that move.
    pub fn moved(&mut self, seat: Seat, move_count: usize, is_withdrawal: bool, now_ms: i64) {
        let clock = &mut self.seats[seat.index()];
        if let Some(banks) = &mut self.banks {
            let (move_count, own_bank_ms) = (move_count as u32, clock.own_bank_ms());
            banks.push(BankBefore { move_count, seat, own_bank_ms });
        }
        clock.stop(now_ms);
        clock.added_at_move_ms = (!is_withdrawal).then_some(clock.added_ms);
    }

    pub fn note_expiry(&mut self, seat: Seat, now_ms: i64) {
        self.seats[seat.index()].expired_ms = Some(now_ms);
    }

    /// Refills the clocks of seats whose move has become final. Then runs the clocks of the seats
    /// in `running`, and stops all others.
    pub fn run(&mut self, running: Seats, has_open_choice: impl Fn(Seat) -> bool, now_ms: i64) {
        for (seat, clock) in (0..).map(Seat).zip(&mut self.seats) {
            if clock.added_at_move_ms.is_some() && !has_open_choice(seat) {
                clock.refill(self.control);
            }
            if running.contains(seat) {
                clock.running_from_ms.get_or_insert(now_ms.max(self.frozen_until_ms));
            } else {
                clock.stop(now_ms);
            }
        }
    }

    pub fn add(&mut self, seat: Seat, ms: i64) {
        let clock = &mut self.seats[seat.index()];
        clock.left_ms += ms;
        clock.added_ms += ms;
    }

    /// Resets the clocks after a takeback to `move_count` moves. A per-move limit starts afresh.
    /// With `banks_go_back`, each time bank returns to its value at that move, plus any time added
    /// since.
    pub fn take_back(&mut self, move_count: usize, banks_go_back: bool, now_ms: i64) {
        let undone = self.banks.as_mut().map_or_else(Vec::new, |banks| {
            banks.split_off(banks.partition_point(|bank| bank.move_count as usize <= move_count))
        });
        for (seat, clock) in (0..).map(Seat).zip(&mut self.seats) {
            let earliest = undone.iter().find(|bank| bank.seat == seat);
            let own_bank_ms = earliest.map_or(clock.own_bank_ms(), |bank| bank.own_bank_ms);
            clock.stop(now_ms);
            clock.refill(self.control);
            if !self.control.is_bank {
                clock.left_ms = self.control.limit_ms;
            } else if banks_go_back {
                clock.left_ms = own_bank_ms + clock.added_ms;
            }
            clock.spent_ms = 0;
        }
    }

    /// The earliest time at which any of the running clocks started.
    pub fn running_from_ms(&self) -> Option<i64> {
        self.seats.iter().filter_map(|clock| clock.running_from_ms).min()
    }

    /// Whether some running clock overlaps the freeze, and has not been credited for the freeze
    /// yet.
    pub fn is_owed(&self, freeze: ClockFreeze) -> bool {
        let ran_before_its_end = |clock: &Clock| {
            clock
                .running_from_ms
                .is_some_and(|from| from < freeze.outage_end_ms || from <= self.frozen_until_ms)
        };
        let had_time = |clock: &Clock| !clock.has_run_out(freeze.from_ms);
        freeze.until_ms > self.frozen_until_ms
            && self.seats.iter().any(|clock| ran_before_its_end(clock) && had_time(clock))
    }

    /// Credits the freeze to each running clock, except clocks that had run out before the freeze
    /// began.
    pub fn freeze(&mut self, ClockFreeze { from_ms, until_ms, .. }: ClockFreeze) {
        for clock in self.seats.iter_mut().filter(|clock| clock.deadline_ms() > Some(from_ms)) {
            let next_ms = clock.running_from_ms.max(Some(until_ms));
            clock.stop(from_ms);
            clock.running_from_ms = next_ms;
        }
        self.frozen_until_ms = until_ms;
    }

    pub fn own_bytes(&self) -> usize {
        self.banks.as_ref().map_or(0, |banks| banks.capacity() * size_of::<BankBefore>())
    }
}
