//! Encodes a session's state as an `Update` message for one seat or a spectator.

use croupier_rules::Seat;
use croupier_wire::field_numbers::{MoveResult, MultiplexResponse, Update};
use croupier_wire::framing::{field, message_field};
use croupier_wire::pb;
use croupier_wire::pb::event::{Abandoned, Kind as EventKind, Outage, Started};
use prost::Message;

use crate::clock::Clocks;
use crate::entry::EntryKind;
use crate::fields::{duration, timestamp};
use crate::proposal::{Offer, Proposal};
use crate::session::Session;

/// Which optional parts an `Update` message includes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct UpdateContents {
    pub omit: pb::Omit,
    pub with_observation: bool,
}

/// The viewer that an update is encoded for, and the kind of response that carries the update.
#[derive(Clone, Copy)]
pub struct Recipient {
    /// The viewer's seat; `None` for a spectator.
    pub seat: Option<Seat>,
    pub contents: UpdateContents,
    /// If set, the update is sent with this id as one of many in a `MultiplexResponse`. Otherwise
    /// the update is a whole `WatchSessionResponse`.
    pub follow_id: Option<u64>,
}

impl Session {
    /// Appends a response for a watcher: the update for the latest log entry or, if `snapshot_ms`
    /// is given, a snapshot of the session at that time.
    pub fn write_response(&self, to: &Recipient, snapshot_ms: Option<i64>, out: &mut Vec<u8>) {
        let stamp = self.stamp();
        match to.follow_id {
            Some(follow_id) => field(out, MultiplexResponse::UPDATES, |out| {
                self.write_update(to.seat, to.contents, snapshot_ms, out);
                pb::FollowUpdate { update: None, follow_id, stamp }.encode_raw(out);
            }),
            None => {
                self.write_update(to.seat, to.contents, snapshot_ms, out);
                pb::WatchSessionResponse { update: None, stamp }.encode_raw(out);
            }
        }
    }

    /// The encoded answer to the move that made the latest entry. If the move has a `number` in a
    /// batch or a stream, the answer is one `MoveResult` of a larger response.
    pub fn move_response(&self, contents: UpdateContents, number: Option<u64>) -> Vec<u8> {
        let mut out = Vec::with_capacity(if contents.omit.view { 128 } else { 2048 });
        let update = |out: &mut Vec<u8>| {
            field(out, MoveResult::UPDATE, |out| {
                let start = out.len();
                self.write_step(self.latest.seat, contents, out);
                if contents == UpdateContents::default() && !self.changed_info() {
                    self.for_mover.get_or_init(|| out[start..].into());
                }
            })
        };
        match number {
            // `BatchMakeMovesResponse` has its results under the same number.
            Some(number) => field(&mut out, MultiplexResponse::RESULTS, |out| {
                update(out);
                pb::MoveResult { outcome: None, number, stamp: self.stamp() }.encode_raw(out);
            }),
            None => update(&mut out),
        }
        out
    }

    /// Appends an `Update` as the field `update` of a response.
    pub fn write_update(
        &self,
        seat: Option<Seat>,
        contents: UpdateContents,
        snapshot_ms: Option<i64>,
        out: &mut Vec<u8>,
    ) {
        // Every message that wraps an update has it under the same number as `MoveResult`.
        field(out, MoveResult::UPDATE, |out| match snapshot_ms {
            Some(now_ms) => self.write_snapshot(seat, contents, now_ms, out),
            None => self.write_step(seat, contents, out),
        });
    }

    fn write_snapshot(
        &self,
        seat: Option<Seat>,
        contents: UpdateContents,
        now_ms: i64,
        out: &mut Vec<u8>,
    ) {
        self.clocks_at(now_ms).encode_raw(out);
        field(out, Update::SESSION, |out| self.write_info(out));
        self.write_game(seat, contents, false, out);
    }

    fn write_step(&self, seat: Option<Seat>, contents: UpdateContents, out: &mut Vec<u8>) {
        let write = |out: &mut Vec<u8>| {
            let events = if contents.omit.events { Vec::new() } else { self.own_events() };
            pb::Update { events, ..self.clocks_at(self.latest.time_ms) }.encode_raw(out);
            if self.changed_info() {
                field(out, Update::SESSION, |out| self.write_info(out));
            }
            self.write_game(seat, contents, self.latest.kind.is_move(), out);
        };
        let is_as_answered = seat == self.latest.seat && contents == UpdateContents::default();
        if let Some(answered) = self.for_mover.get().filter(|_| is_as_answered) {
            return out.extend_from_slice(answered);
        }
        // An update that holds the `Session` message may be large and is rare, so it is not cached.
        if seat.is_some() || contents.omit != pb::Omit::default() || self.changed_info() {
            return write(out);
        }
        out.extend_from_slice(self.for_spectators.get_or_init(|| {
            let mut shared = Vec::new();
            write(&mut shared);
            shared
        }));
    }

    fn write_game(
        &self,
        seat: Option<Seat>,
        contents: UpdateContents,
        moved: bool,
        out: &mut Vec<u8>,
    ) {
        if self.started_at.is_none() {
            return;
        }
        let omit = pb::Omit { events: contents.omit.events || !moved, ..contents.omit };
        self.table.write_update(seat, omit, out);
        let observer =
            seat.filter(|&seat| contents.with_observation && self.deciding().contains(seat));
        if let Some(seat) = observer {
            message_field(out, Update::OBSERVATION, &self.table.observation(seat));
        }
    }

    /// An update with only its sequence number, its time and its clocks.
    fn clocks_at(&self, time_ms: i64) -> pb::Update {
        let clocks = self.clocks.iter().flat_map(Clocks::all).map(|clock| pb::SeatClock {
            remaining: Some(duration(clock.remaining_ms(time_ms))),
            running: clock.deadline_ms().is_some(),
            delay: clock.frozen_ms(time_ms).map(duration),
        });
        pb::Update {
            sequence: self.latest.n,
            time: Some(timestamp(self.latest.time_ms)),
            clocks: clocks.collect(),
            clock_time: self.fixed.terms.clock.map(|_| timestamp(time_ms)),
            ..Default::default()
        }
    }

    /// The latest entry's session events, such as a join or a time-out, as opposed to the game's
    /// events.
    fn own_events(&self) -> Vec<pb::Event> {
        let seat = self.latest.seat.unwrap_or_default();
        let own = match self.latest.kind {
            EntryKind::Join if self.is_over() => None, // A player was erased.
            EntryKind::Join | EntryKind::Arrive => Some(EventKind::Joined(self.seat_info(seat))),
            EntryKind::Leave => Some(EventKind::Left(seat.0.into())),
            EntryKind::Reissue => Some(EventKind::TokenReissued(seat.0.into())),
            EntryKind::Token => Some(EventKind::TokenAdded(seat.0.into())),
            EntryKind::Offer | EntryKind::Agree => {
                self.proposals.offer.map(Offer::message).map(EventKind::Offered)
            }
            EntryKind::Decline => Some(EventKind::Declined(seat.0.into())),
            EntryKind::Grant => {
                self.proposals.granted.map(Proposal::message).map(EventKind::Granted)
            }
            EntryKind::Rematch => Some(EventKind::Rematch(self.rematch_id.clone())),
            EntryKind::Outage => {
                let cards_shuffled = self.restored.is_some_and(|(n, _)| n == self.latest.n);
                Some(EventKind::Outage(Outage { cards_shuffled }))
            }
            EntryKind::Hint => Some(EventKind::Hinted(seat.0.into())),
            EntryKind::Abandon | EntryKind::NoShows => Some(EventKind::Abandoned(Abandoned {})),
            EntryKind::Create
            | EntryKind::Start
            | EntryKind::Release
            | EntryKind::Move
            | EntryKind::Timeout
            | EntryKind::Forfeits => None,
        };
        let lapsed = self.proposals.lapsed.filter(|&(n, _)| n == self.latest.n);
        let lapsed = lapsed.map(|(_, offer)| EventKind::Lapsed(offer.message()));
        let timed_out = self.latest.timed_out.iter().map(|seat| EventKind::TimedOut(seat.0.into()));
        let started = (self.started_at == Some(self.latest.n)).then_some(Started {});
        let kinds =
            lapsed.into_iter().chain(timed_out).chain(own).chain(started.map(EventKind::Started));
        kinds.map(|kind| pb::Event { kind: Some(kind) }).collect()
    }
}
