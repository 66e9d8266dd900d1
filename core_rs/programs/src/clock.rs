//! The clock of a bot that we start, which runs on processor time.

/// A bot that is asleep may overrun its time bank by this long before it counts as hung.
const SLEEP_BEYOND_THE_BANK: f64 = 1.0;
const LONGEST_POLL: f64 = 0.05;

/// All the processes and threads of one bot.
pub trait BotProcesses: Send {
    /// The processor time that they have used so far, in seconds. It never falls.
    fn processor_seconds(&mut self) -> f64;
    /// Whether any thread is running, or is waiting for a core.
    fn is_runnable(&mut self) -> bool;
    /// How much of the time that they use between decisions is charged to the next decision.
    fn most_carried_seconds(&self) -> f64;
}

/// The time that a bot has for its next answer, in seconds.
#[derive(Clone, Copy)]
pub struct TimeLimits {
    pub move_timeout: f64,
    /// What is left of the time bank, if there is one.
    pub bank: Option<f64>,
}

impl TimeLimits {
    /// How long to wait for an answer before looking at the bot's clock again.
    pub fn poll_seconds(self) -> f64 {
        (self.move_timeout / 5.0).clamp(0.001, LONGEST_POLL)
    }
}

/// Times one answer after another. Only processor time is charged. Time asleep counts towards the
/// limit for hangs, and time spent waiting for a core counts for nothing.
pub struct BotClock {
    processes: Box<dyn BotProcesses>,
    /// The processor time that has been charged or forgiven so far.
    settled: f64,
    /// The time that the bot has been asleep over its current answer, and over all its answers.
    asleep: f64,
    asleep_in_all: f64,
    most_asleep_in_all: f64,
}

impl BotClock {
    pub fn new(processes: impl BotProcesses + 'static, most_asleep_in_all: f64) -> BotClock {
        let processes = Box::new(processes);
        BotClock { processes, settled: 0.0, asleep: 0.0, asleep_in_all: 0.0, most_asleep_in_all }
    }

    /// Starts the clock, as the bot is asked.
    pub fn start(&mut self) {
        let forgiven = self.processes.processor_seconds() - self.processes.most_carried_seconds();
        (self.settled, self.asleep) = (self.settled.max(forgiven), 0.0);
    }

    /// Returns the time to charge for an answer, and goes on to time the next answer.
    pub fn lap(&mut self) -> f64 {
        let used = self.used();
        (self.settled, self.asleep) = (self.settled + used, 0.0);
        used
    }

    /// Notes a wait of `seconds` with no answer. Returns the limit that the bot has overrun, if any.
    ///
    /// `seconds` is the planned wait, not the measured one, so a pause of the whole machine is free.
    pub fn overrun(&mut self, seconds: f64, limits: TimeLimits) -> Option<f64> {
        if !self.processes.is_runnable() {
            self.asleep += seconds;
            self.asleep_in_all += seconds;
        }
        let (used, bank) = (self.used(), limits.bank.unwrap_or(f64::INFINITY));
        if used + self.asleep > limits.move_timeout {
            Some(limits.move_timeout)
        } else {
            (used > bank || used + self.asleep > bank + SLEEP_BEYOND_THE_BANK).then_some(bank)
        }
    }

    /// The limit on the sum of all the bot's sleeps, if it has overrun that.
    pub(crate) fn overslept(&self) -> Option<f64> {
        (self.asleep_in_all > self.most_asleep_in_all).then_some(self.most_asleep_in_all)
    }

    /// Forgives all the time so far, once the bot has started.
    pub fn reset(&mut self) {
        self.lap();
        self.asleep_in_all = 0.0;
    }

    pub(crate) fn is_runnable(&mut self) -> bool {
        self.processes.is_runnable()
    }

    fn used(&mut self) -> f64 {
        (self.processes.processor_seconds() - self.settled).max(0.0)
    }
}
