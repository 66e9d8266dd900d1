//! Clocks. They follow from the times in a log, so every replica reads the same ones.

use crate::terms::ClockRule;

/// One seat's clock.
#[derive(Clone, Copy)]
pub struct Clock {
    /// The time that the seat has for its present or next decision.
    allowance_ms: i64,
    /// Set while the clock runs.
    pub deadline_ms: Option<i64>,
    /// The allowance and deadline that a withdrawal goes back to, so that it gains no time.
    before_choice: Option<(i64, i64)>,
    /// When the seat last ran out of time.
    pub(crate) expired_ms: Option<i64>,
}

impl Clock {
    pub(crate) fn new(rule: ClockRule) -> Clock {
        let allowance_ms = rule.limit_ms;
        Clock { allowance_ms, deadline_ms: None, before_choice: None, expired_ms: None }
    }

    pub(crate) fn remaining_ms(&self, now_ms: i64) -> i64 {
        self.deadline_ms.map_or(self.allowance_ms, |deadline| (deadline - now_ms).max(0))
    }

    pub(crate) fn has_run_out(&self, now_ms: i64) -> bool {
        self.deadline_ms.is_some_and(|deadline| deadline <= now_ms)
    }

    pub(crate) fn decide(&mut self, rule: ClockRule, now_ms: i64) {
        self.before_choice = self.deadline_ms.map(|deadline| (self.allowance_ms, deadline));
        if self.deadline_ms.is_some() {
            let banked = self.remaining_ms(now_ms) + rule.increment_ms;
            self.allowance_ms = if rule.is_bank { banked } else { rule.limit_ms };
            self.deadline_ms = None;
        }
    }

    pub(crate) fn withdraw(&mut self) {
        if let Some((allowance, deadline)) = self.before_choice.take() {
            (self.allowance_ms, self.deadline_ms) = (allowance, Some(deadline));
        }
    }

    pub(crate) fn add(&mut self, ms: i64) {
        self.allowance_ms += ms;
        self.deadline_ms = self.deadline_ms.map(|deadline| deadline + ms);
        self.before_choice =
            self.before_choice.map(|(allowance, deadline)| (allowance + ms, deadline + ms));
    }

    /// After a pause of that length, a withdrawal has the time that it would have had before.
    pub(crate) fn resume(&mut self, paused_ms: i64) {
        self.before_choice =
            self.before_choice.map(|(allowance, deadline)| (allowance, deadline + paused_ms));
    }

    /// After a takeback a bank stays as it is, and the time for a move starts afresh.
    pub(crate) fn take_back(&mut self, rule: ClockRule, now_ms: i64) {
        self.allowance_ms = if rule.is_bank { self.remaining_ms(now_ms) } else { rule.limit_ms };
        (self.deadline_ms, self.before_choice) = (None, None);
    }

    pub(crate) fn set_running(&mut self, running: bool, now_ms: i64) {
        if running != self.deadline_ms.is_some() {
            self.allowance_ms = self.remaining_ms(now_ms);
            self.deadline_ms = running.then_some(now_ms + self.allowance_ms);
            self.before_choice = None;
        }
    }
}
