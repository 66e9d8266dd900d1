//! Clocks. They follow from the times in a log, so every replica reads the same ones.

use croupier_rules::{Seat, Seats};

use crate::outages::Standstill;
use crate::terms::ClockRule;

/// A seat with less than this left may not withdraw, as it could hardly choose again in time. With
/// a short time control, the least is a fifth of its limit instead.
const LEAST_TO_WITHDRAW_MS: i64 = 3000;

/// One seat's clock.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clock {
    /// The time left when it stopped, or at `running_from_ms`.
    left_ms: i64,
    /// Set while it runs. Just after an outage, this lies in the future.
    running_from_ms: Option<i64>,
    /// What the present decision has cost, until `running_from_ms`.
    spent_ms: i64,
    /// All that the table has added to it.
    added_ms: i64,
    /// Set to `added_ms` when the seat moves, until that move can no longer be withdrawn. Only then
    /// is the clock refilled, so it always shows the time that a withdrawal would go on with.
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

    /// For how long it will yet stand after an outage, though it runs.
    pub fn standing_ms(&self, now_ms: i64) -> Option<i64> {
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

    fn refill(&mut self, rule: ClockRule) {
        if let Some(added_before_ms) = self.added_at_move_ms.take() {
            self.left_ms = match rule.is_bank {
                true => self.left_ms + rule.increment_ms,
                false => rule.limit_ms + self.added_ms - added_before_ms,
            };
            self.spent_ms = 0;
        }
    }

    /// The bank at the start of the present decision, without what the table has added.
    fn own_bank_ms(&self) -> i64 {
        self.left_ms + self.spent_ms - self.added_ms
    }
}

/// What a takeback needs to know of one move.
#[derive(Clone, Copy)]
struct BankBefore {
    /// How many moves the table had after this one.
    move_count: u32,
    seat: Seat,
    own_bank_ms: i64,
}

/// The clocks of one table.
#[derive(Clone)]
pub(crate) struct Clocks {
    pub rule: ClockRule,
    seats: Vec<Clock>,
    /// Kept only for a bank, at a table that allows takebacks.
    banks: Option<Vec<BankBefore>>,
    /// No clock counts down before this, the end of the latest standstill.
    standing_until_ms: i64,
}

impl Clocks {
    pub fn new(rule: ClockRule, players: usize, allows_takebacks: bool) -> Clocks {
        Clocks {
            rule,
            seats: vec![Clock { left_ms: rule.limit_ms, ..Clock::default() }; players],
            banks: (rule.is_bank && allows_takebacks).then(Vec::new),
            standing_until_ms: i64::MIN,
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

    /// The seats whose deadline is the first, if that has passed.
    pub fn first_out_of_time(&self, now_ms: i64) -> Seats {
        let first = self.deadline_ms().filter(|&deadline| deadline <= now_ms);
        let is_first = |&seat: &Seat| first.is_some() && self.of(seat).deadline_ms() == first;
        Seat::all(self.seats.len()).filter(is_first).collect()
    }

    /// Whether the seat has moved with too little time left to choose again.
    pub fn is_too_late_to_withdraw(&self, seat: Seat) -> bool {
        let (clock, least_ms) = (self.of(seat), LEAST_TO_WITHDRAW_MS.min(self.rule.limit_ms / 5));
        clock.added_at_move_ms.is_some() && clock.left_ms < least_ms
    }

    /// Charges the seat for a move, after which the table has `move_count` of them.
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

    /// Refills the clocks of moves that have become final, and runs those of `running` alone.
    pub fn run(&mut self, running: Seats, has_open_choice: impl Fn(Seat) -> bool, now_ms: i64) {
        for (seat, clock) in (0..).map(Seat).zip(&mut self.seats) {
            if clock.added_at_move_ms.is_some() && !has_open_choice(seat) {
                clock.refill(self.rule);
            }
            if running.contains(seat) {
                clock.running_from_ms.get_or_insert(now_ms.max(self.standing_until_ms));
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

    /// For a table that has gone back to `move_count` moves. A time for each move starts afresh.
    /// With `banks_go_back`, each bank is what it was there, with any time that was added since.
    pub fn take_back(&mut self, move_count: usize, banks_go_back: bool, now_ms: i64) {
        let undone = self.banks.as_mut().map_or_else(Vec::new, |banks| {
            banks.split_off(banks.partition_point(|bank| bank.move_count as usize <= move_count))
        });
        for (seat, clock) in (0..).map(Seat).zip(&mut self.seats) {
            let earliest = undone.iter().find(|bank| bank.seat == seat);
            let own_bank_ms = earliest.map_or(clock.own_bank_ms(), |bank| bank.own_bank_ms);
            clock.stop(now_ms);
            clock.refill(self.rule);
            if !self.rule.is_bank {
                clock.left_ms = self.rule.limit_ms;
            } else if banks_go_back {
                clock.left_ms = own_bank_ms + clock.added_ms;
            }
            clock.spent_ms = 0;
        }
    }

    /// When the clock that has run longest began to.
    pub fn running_from_ms(&self) -> Option<i64> {
        self.seats.iter().filter_map(|clock| clock.running_from_ms).min()
    }

    /// Whether a running clock has been charged for any of that time, or would be.
    pub fn is_owed(&self, standstill: Standstill) -> bool {
        let ran_before_its_end = |clock: &Clock| {
            clock.running_from_ms.is_some_and(|from| {
                from < standstill.outage_end_ms || from <= self.standing_until_ms
            })
        };
        let had_time = |clock: &Clock| !clock.has_run_out(standstill.from_ms);
        standstill.until_ms > self.standing_until_ms
            && self.seats.iter().any(|clock| ran_before_its_end(clock) && had_time(clock))
    }

    /// Charges no clock for that time, but for those that had run out before it.
    pub fn stand(&mut self, Standstill { from_ms, until_ms, .. }: Standstill) {
        for clock in self.seats.iter_mut().filter(|clock| clock.deadline_ms() > Some(from_ms)) {
            let next_ms = clock.running_from_ms.max(Some(until_ms));
            clock.stop(from_ms);
            clock.running_from_ms = next_ms;
        }
        self.standing_until_ms = until_ms;
    }

    pub fn own_bytes(&self) -> usize {
        self.banks.as_ref().map_or(0, |banks| banks.capacity() * size_of::<BankBefore>())
    }
}
