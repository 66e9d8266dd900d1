//! The exchange of lines with a `stdio:` bot, on its clock.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::time::{Duration, Instant};

use croupier_arena::FaultCause;
use croupier_rules::Error;
use croupier_wire::{pb, stdio};
use rustix::event::{PollFd, PollFlags, poll};

use crate::clock::{BotClock, TimeLimits};

/// A longer line is cut here, and so becomes an illegal move.
const MOST_ANSWER_BYTES: usize = 1000;
/// A program that has read its input, but whose threads never all sleep, is ready after this long.
const SECONDS_TO_SETTLE: f64 = 1.0;

/// Why a program gave no answer. The program must then be stopped.
pub struct ProgramFault {
    pub cause: FaultCause,
    pub detail: String,
}

/// A program's answer to one decision, and the time that is charged for it.
pub struct ProgramAnswer {
    pub text: Result<String, ProgramFault>,
    pub seconds: f64,
}

pub struct Program {
    input: Option<File>,
    /// The program's own end of its input, kept until it is ready to see whether it has read.
    unread_input: Option<OwnedFd>,
    output: File,
    unsent: Vec<u8>,
    received: Vec<u8>,
    /// Whether the brace that opens the first line has been sent ahead of that line.
    is_brace_ahead: bool,
    has_ended: bool,
    clock: BotClock,
}

impl Program {
    /// `input` has the reading end and the writing end of the pipe to the program's standard input.
    pub fn new(input: (OwnedFd, OwnedFd), output: OwnedFd, clock: BotClock) -> io::Result<Program> {
        rustix::io::ioctl_fionbio(&input.1, true)?;
        Ok(Program {
            input: Some(input.1.into()),
            unread_input: Some(input.0),
            output: output.into(),
            unsent: Vec::new(),
            received: Vec::new(),
            is_brace_ahead: false,
            has_ended: false,
            clock,
        })
    }

    /// Waits until the program has loaded, which is not charged.
    ///
    /// The lines have no greeting. So the program is sent the first byte of its first line, and is
    /// ready once it has read that byte and waits for more.
    pub fn wait_until_ready(&mut self, seconds: f64) -> Result<(), ProgramFault> {
        let Some(unread) = self.unread_input.take() else { return Ok(()) };
        self.send(b"{");
        self.is_brace_ahead = true;
        let (began, limits) = (Instant::now(), TimeLimits { move_timeout: seconds, bank: None });
        let mut active_since = None;
        loop {
            let pause = (began.elapsed().as_secs_f64() / 10.0).clamp(0.002, 0.05);
            self.exchange(pause);
            if self.has_ended {
                return Err(fault(FaultCause::Crash, "it ended before it read its input".into()));
            }
            let has_read = rustix::io::ioctl_fionread(&unread).is_ok_and(|bytes| bytes == 0);
            if has_read || !self.received.is_empty() {
                let active = active_since.get_or_insert_with(Instant::now).elapsed();
                if active.as_secs_f64() > SECONDS_TO_SETTLE || has_read && !self.clock.is_runnable()
                {
                    self.clock.reset();
                    return Ok(());
                }
            } else if self.clock.overrun(pause, limits).is_some() {
                let detail = format!("it did not read its input in {seconds} s");
                return Err(fault(FaultCause::Timeout, detail));
            }
        }
    }

    /// Asks for the move of the first of `decisions`.
    pub fn decide(&mut self, decisions: &pb::Decisions, limits: TimeLimits) -> ProgramAnswer {
        let line = stdio::decision_line(decisions);
        self.clock.start();
        self.send(&line);
        let text = self.wait_for_answer(limits);
        let seconds = self.clock.lap();
        let is_late = text.is_ok() && seconds > limits.move_timeout;
        let text = if is_late { Err(self.timeout(limits.move_timeout, true)) } else { text };
        ProgramAnswer { text, seconds }
    }

    pub fn tell(&mut self, result: &pb::GameResult) {
        self.send(&stdio::result_line(result));
    }

    /// Ends the program's input. Returns whether that input was whole lines, so that the program
    /// can be left to end by itself.
    pub fn close(&mut self) -> bool {
        let is_whole = !self.is_brace_ahead && self.unsent.is_empty();
        self.input.take_if(|_| is_whole);
        is_whole
    }

    fn send(&mut self, line: &[u8]) {
        self.unsent.extend(&line[usize::from(std::mem::take(&mut self.is_brace_ahead))..]);
        self.write();
    }

    fn write(&mut self) {
        match self.input.as_ref().map(|mut input| input.write(&self.unsent)) {
            Some(Ok(count)) => drop(self.unsent.drain(..count)),
            Some(Err(error)) if is_passing(&error) => {}
            // The program has closed its input. Its output says whether it has ended.
            _ => self.unsent.clear(),
        }
    }

    fn wait_for_answer(&mut self, limits: TimeLimits) -> Result<String, ProgramFault> {
        let interval = limits.poll_seconds();
        let mut checked = Instant::now();
        loop {
            if let Some(answer) = self.next_line() {
                return Ok(answer);
            }
            if self.has_ended {
                return Err(fault(FaultCause::Crash, "its output ended".into()));
            }
            let left = interval - checked.elapsed().as_secs_f64();
            self.exchange(left.max(0.0));
            if left > 0.0 {
                continue;
            }
            if let Some(answer) = self.next_line() {
                return Ok(answer);
            }
            checked = Instant::now();
            if let Some(limit) = self.clock.overrun(interval, limits) {
                let is_thinking = self.clock.is_runnable();
                return Err(self.timeout(limit, is_thinking));
            }
            if let Some(most) = self.clock.overslept() {
                let detail = format!("it slept for over {most} s of one game{}", self.why_silent());
                return Err(fault(FaultCause::Timeout, detail));
            }
        }
    }

    /// Waits up to `seconds` for a pipe to be ready, and then reads or writes what it can.
    fn exchange(&mut self, seconds: f64) {
        let has_room = self.received.len() < MOST_ANSWER_BYTES;
        let reading = if has_room { PollFlags::IN } else { PollFlags::empty() };
        let mut pipes = vec![PollFd::new(&self.output, reading)];
        let input = self.input.as_ref().filter(|_| !self.unsent.is_empty());
        pipes.extend(input.map(|input| PollFd::new(input, PollFlags::OUT)));
        let timeout = Duration::from_secs_f64(seconds).try_into().ok();
        if !poll(&mut pipes, timeout.as_ref()).is_ok_and(|ready| ready > 0) {
            return;
        }
        if !pipes[0].revents().is_empty() {
            let mut chunk = [0; MOST_ANSWER_BYTES];
            match self.output.read(&mut chunk) {
                Ok(count @ 1..) => self.received.extend(&chunk[..count]),
                Err(error) if is_passing(&error) => {}
                _ => self.has_ended = true,
            }
        }
        if !self.unsent.is_empty() {
            self.write();
        }
    }

    /// The next line that is not blank. The last line may lack its newline.
    fn next_line(&mut self) -> Option<String> {
        while !self.received.is_empty() {
            let is_cut = self.has_ended || self.received.len() >= MOST_ANSWER_BYTES;
            let newline = self.received.iter().position(|&byte| byte == b'\n');
            let end = newline.map(|at| at + 1).or(is_cut.then_some(self.received.len()))?;
            let answer = stdio::answer_in(self.received.drain(..end).as_slice());
            if !answer.is_empty() {
                return Some(answer);
            }
        }
        None
    }

    fn timeout(&self, limit: f64, is_thinking: bool) -> ProgramFault {
        let limit = (limit * 1000.0).round() / 1000.0;
        let detail = if is_thinking {
            format!("it thought for over {limit} s, which was all its time")
        } else {
            format!("no answer in {limit} s{}", self.why_silent())
        };
        fault(FaultCause::Timeout, detail)
    }

    /// The likely reason why a program sleeps with no answer given, to end a sentence with.
    fn why_silent(&self) -> String {
        match stdio::answer_in(&self.received) {
            begun if begun.is_empty() => " (is each line flushed?)".into(),
            begun => format!(": it printed {} with no newline", Error::quote(&begun)),
        }
    }
}

fn fault(cause: FaultCause, detail: String) -> ProgramFault {
    ProgramFault { cause, detail }
}

fn is_passing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
