//! Seeded random sessions with every kind of change, checked only by what their updates show.

use std::collections::BTreeSet;

use croupier_rules::{FastRandom, Random};
use croupier_wire::pb::{self, Manner, event::Kind as Event};
use serde_json::Value;

use super::test_session::*;
use crate::Session;

const MANNERS: [Manner; 4] = [Manner::Pause, Manner::Resume, Manner::AddTime, Manner::TakeBack];

struct Model {
    game: TestSession,
    random: FastRandom,
    players: u8,
    /// The events and refusals that have occurred, to show that the test covers them.
    met: BTreeSet<&'static str>,
}

impl Model {
    fn below(&mut self, count: usize) -> usize {
        self.random.next_u32() as usize % count
    }

    /// Makes one random change, by a player, the owner or an outage. The change may be refused.
    fn act(&mut self) {
        let (seat, about) =
            (self.below(self.players.into()) as u8, self.below(self.players.into()));
        let (roll, pick) = (self.below(100), self.below(1000));
        let (game, manner) = (&mut self.game, MANNERS[pick % MANNERS.len()]);
        let about = matches!(manner, Manner::AddTime | Manner::TakeBack).then_some(about as u8);
        let _ = match roll {
            0..36 => match &game.update(seat).legal_moves[..] {
                [] => Ok(()),
                legal => game.play(seat, &legal[pick % legal.len()].text),
            },
            36..46 => self.withdraw(seat),
            46..56 => game.propose(Some(seat), manner, about),
            56..60 => game.propose(None, manner, about),
            60..72 => game.answer(seat, pick % 5 != 0),
            72..75 => game.free(seat, ["", "", "random"][pick % 3]),
            75..82 => game.join(seat, None),
            82 if pick % 3 == 0 => game.play(seat, "resign"),
            83..85 => Ok(_ = game.outage(pick as i64 * 40, pick % 4 == 0).upkeep()),
            85..90 => Ok(_ = game.move_bots()),
            _ => Ok(_ = game.wait(pick as i64 * 8).upkeep()),
        };
    }

    fn withdraw(&mut self, seat: u8) -> Result<(), crate::Refusal> {
        let game = &mut self.game;
        let holder = &game.info().seats[usize::from(seat)];
        if !(holder.taken && holder.bot.is_empty() && game.can_withdraw(seat)) {
            return game.play(seat, "withdraw");
        }
        let shown_ms = game.clocks().get(usize::from(seat)).copied();
        game.play(seat, "withdraw").expect("a withdrawal that is offered is taken");
        assert_eq!(game.clocks().get(usize::from(seat)).copied(), shown_ms);
        assert!(shown_ms.is_none_or(|ms| ms >= 2000));
        self.met.insert("a withdrawal");
        Ok(())
    }

    /// How long servers were up between two times.
    fn uptime_ms(&self, from_ms: i64, until_ms: i64) -> i64 {
        let outages = self.game.outages.iter();
        let down = outages.map(|it| (it.end_ms.min(until_ms) - it.start_ms.max(from_ms)).max(0));
        until_ms - from_ms - down.sum::<i64>()
    }

    /// No clock loses more than the time for which it was shown to run, and no seat runs out
    /// sooner.
    fn check_step(&mut self, before: &Session, after: &Session, rule: &Value) {
        let (then, now) = (shown(before, 0, Some(before.updated_ms())), shown(after, 0, None));
        let events: Vec<_> = now.events.into_iter().filter_map(|event| event.kind).collect();
        let takes_back =
            |event: &Event| matches!(event, Event::Granted(it) if it.manner() == Manner::TakeBack);
        let uptime_ms = self.uptime_ms(before.updated_ms(), after.updated_ms());
        for (seat, (was, is)) in (0..).zip(then.clocks.iter().zip(&now.clocks)) {
            let least_ms = remaining_ms(was) - if was.running { uptime_ms } else { 0 };
            if events.contains(&Event::TimedOut(seat)) {
                assert!(was.running && least_ms <= 0, "seat {seat} lost with {least_ms} ms shown");
                self.met.insert("a time-out");
            }
            // A per-move limit starts afresh, without the time that was added to the previous move.
            let is_afresh = rule["is_bank"] == false && remaining_ms(is) >= 10_000;
            assert!(remaining_ms(is) >= least_ms || is_afresh || events.iter().any(takes_back));
        }
        let offer = |update: pb::Update| update.session.and_then(|session| session.offer);
        let has_ended = offer(then).is_some() && offer(shown(after, 0, Some(0))).is_none();
        let says_so =
            |event| matches!(event, &(Event::Lapsed(_) | Event::Declined(_) | Event::Granted(_)));
        assert!(!has_ended || events.iter().any(says_so));
        self.met.extend(events.iter().filter_map(|event| match event {
            Event::Outage(_) => Some("an outage"),
            Event::Lapsed(_) => Some("a lapse"),
            _ => takes_back(event).then_some("a takeback"),
        }));
    }

    /// Checks that the game is never stuck: if everyone who can act does so, a move is made. The
    /// owner is needed only to end a pause that the owner made.
    fn check_progress(&mut self, is_owners_pause: bool) {
        let mut game = self.game.clone();
        let moves = game.wait(1).session.moves_made();
        (0..self.players).for_each(|seat| _ = game.join(seat, None));
        if game.info().paused {
            self.met.insert("a pause");
            (0..self.players).for_each(|seat| _ = game.answer(seat, false));
            (0..self.players).for_each(|seat| _ = game.propose(Some(seat), Manner::Resume, None));
            if is_owners_pause {
                _ = game.propose(None, Manner::Resume, None);
            }
        }
        for seat in game.move_bots().info().to_move {
            if let Some(first) = game.update(seat as u8).legal_moves.first() {
                _ = game.play(seat as u8, &first.text);
            }
        }
        assert!(game.session.moves_made() > moves, "nobody can act");
    }
}

#[test]
fn nobody_loses_on_time_that_was_shown_and_someone_can_always_act() {
    let mut met = BTreeSet::new();
    for seed in 0..64 {
        let (game, players) = [(SPLENDOR, 2), (SPLENDOR, 3), (WONDERS, 3), (WONDERS, 4)][seed % 4];
        let mut rule = [per_move(10_000), bank(30_000, 0), bank(15_000, 3000)][seed % 3].clone();
        rule["forfeits"] = (seed % 5 < 3).into();
        let (game, random) =
            (TestSession::new(game, players, rule.clone()), FastRandom::new(seed as u64));
        let (mut model, mut is_owners_pause) = (Model { game, random, players, met }, false);
        for _ in 0..120 {
            let mut before = model.game.session.clone();
            model.game.steps.clear();
            model.act();
            for after in model.game.steps.clone() {
                model.check_step(&before, &after, &rule);
                if after.is_paused() && !before.is_paused() {
                    is_owners_pause = after.latest.seat.is_none();
                }
                before = after;
            }
            let TestSession { session, replayed, now_ms, .. } = &model.game;
            assert_eq!(shown(replayed, 0, Some(*now_ms)), shown(session, 0, Some(*now_ms)));
            if session.is_over() {
                break;
            }
            model.check_progress(is_owners_pause);
        }
        let table = model.game.session.table();
        assert_eq!(model.game.recorded().state_hash(), table.state_hash(), "seed {seed}");
        met = model.met;
    }
    let all = ["a lapse", "a pause", "a takeback", "a time-out", "a withdrawal", "an outage"];
    assert_eq!(met, BTreeSet::from(all));
}
