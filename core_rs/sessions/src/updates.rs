//! A session's steps as `Update` messages, for one viewer each.

use croupier_rules::Seat;
use croupier_wire::framing::{field, message_field};
use croupier_wire::pb;
use croupier_wire::pb::event::{Abandoned, Kind as EventKind, Outage, Started};
use prost::Message;

use crate::change::Move;
use crate::clock::Clocks;
use crate::info::{duration, timestamp};
use crate::manners::{Offer, Proposal};
use crate::session::bits;
use crate::{Kind, Session};

/// The field's number in `MakeMoveResponse`, `WatchSessionResponse`, `MoveResult` and
/// `FollowUpdate` alike.
const UPDATE: u32 = 1;
/// The field's number in `BatchMakeMovesResponse` and `MultiplexResponse` alike.
const RESULTS: u32 = 1;
const FOLLOW_UPDATES: u32 = 2;
const SESSION_IN_UPDATE: u32 = 5;
const OBSERVATION_IN_UPDATE: u32 = 8;

/// What an update holds.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Detail {
    pub omit: pb::Omit,
    pub with_observation: bool,
}

/// Who an update is for, and how it is sent.
#[derive(Clone, Copy)]
pub struct Recipient {
    /// `None` is a spectator.
    pub seat: Option<Seat>,
    pub detail: Detail,
    /// With a follow's id, the update is one of many in a `MultiplexResponse`. Without one, it is
    /// the whole response.
    pub follow_id: Option<u64>,
}

impl Session {
    /// Appends what a watch or a follow gets: the latest step, or a snapshot as of `snapshot_ms`.
    pub fn write_response(&self, to: &Recipient, snapshot_ms: Option<i64>, out: &mut Vec<u8>) {
        let stamp = self.stamp();
        match to.follow_id {
            Some(follow_id) => field(out, FOLLOW_UPDATES, |out| {
                self.write_update(to.seat, to.detail, snapshot_ms, out);
                pb::FollowUpdate { update: None, follow_id, stamp }.encode_raw(out);
            }),
            None => {
                self.write_update(to.seat, to.detail, snapshot_ms, out);
                pb::WatchSessionResponse { update: None, stamp }.encode_raw(out);
            }
        }
    }

    /// The response to the move that made the latest step, or its part of a response.
    pub fn answer(&self, asked: &Move) -> Vec<u8> {
        let mut out = Vec::with_capacity(if asked.detail.omit.view { 128 } else { 2048 });
        let update =
            |out: &mut Vec<u8>| self.write_update(self.latest.seat, asked.detail, None, out);
        match asked.number {
            Some(number) => field(&mut out, RESULTS, |out| {
                update(out);
                pb::MoveResult { outcome: None, number, stamp: self.stamp() }.encode_raw(out);
            }),
            None => update(&mut out),
        }
        out
    }

    /// Appends a response's field `update`.
    pub fn write_update(
        &self,
        seat: Option<Seat>,
        detail: Detail,
        snapshot_ms: Option<i64>,
        out: &mut Vec<u8>,
    ) {
        field(out, UPDATE, |out| match snapshot_ms {
            Some(now_ms) => self.write_snapshot(seat, detail, now_ms, out),
            None => self.write_step(seat, detail, out),
        });
    }

    /// The seats whose players the latest step gave a new decision, as a bit each.
    pub fn turns(&self) -> u8 {
        bits(self.called_players())
    }

    pub(crate) fn called_players(&self) -> impl Iterator<Item = Seat> {
        self.called.iter().filter(|&seat| self.bot_of(seat).is_none())
    }

    fn write_snapshot(&self, seat: Option<Seat>, detail: Detail, now_ms: i64, out: &mut Vec<u8>) {
        self.clocks_at(now_ms).encode_raw(out);
        field(out, SESSION_IN_UPDATE, |out| self.write_info(out));
        self.write_game(seat, detail, false, out);
    }

    fn write_step(&self, seat: Option<Seat>, detail: Detail, out: &mut Vec<u8>) {
        let write = |out: &mut Vec<u8>| {
            let events = if detail.omit.events { Vec::new() } else { self.own_events() };
            pb::Update { events, ..self.clocks_at(self.latest.time_ms) }.encode_raw(out);
            if self.changed_info() {
                field(out, SESSION_IN_UPDATE, |out| self.write_info(out));
            }
            self.write_game(seat, detail, self.latest.kind.is_move(), out);
        };
        // An update that holds the `Session` message may be large and is rare, so it is not cached.
        if seat.is_some() || detail.omit != pb::Omit::default() || self.changed_info() {
            return write(out);
        }
        out.extend_from_slice(self.for_spectators.get_or_init(|| {
            let mut shared = Vec::new();
            write(&mut shared);
            shared
        }));
    }

    fn write_game(&self, seat: Option<Seat>, detail: Detail, moved: bool, out: &mut Vec<u8>) {
        if self.started_at.is_none() {
            return;
        }
        let omit = pb::Omit { events: detail.omit.events || !moved, ..detail.omit };
        self.table.write_update(seat, omit, out);
        let observer =
            seat.filter(|&seat| detail.with_observation && self.deciding().contains(seat));
        if let Some(seat) = observer {
            message_field(out, OBSERVATION_IN_UPDATE, &self.table.observation(seat));
        }
    }

    /// An update with only its sequence number, its time and its clocks.
    fn clocks_at(&self, time_ms: i64) -> pb::Update {
        let clocks = self.clocks.iter().flat_map(Clocks::all).map(|clock| pb::SeatClock {
            remaining: Some(duration(clock.remaining_ms(time_ms))),
            running: clock.deadline_ms().is_some(),
            delay: clock.standing_ms(time_ms).map(duration),
        });
        pb::Update {
            sequence: self.latest.n,
            time: Some(timestamp(self.latest.time_ms)),
            clocks: clocks.collect(),
            clock_time: self.origin.terms.clock.map(|_| timestamp(time_ms)),
            ..Default::default()
        }
    }

    /// The events of the latest step that are the session's and not the game's.
    fn own_events(&self) -> Vec<pb::Event> {
        let seat = self.latest.seat.unwrap_or_default();
        let own = match self.latest.kind {
            Kind::Join | Kind::Arrive => Some(EventKind::Joined(self.seat_info(seat))),
            Kind::Leave => Some(EventKind::Left(seat.0.into())),
            Kind::Reissue => Some(EventKind::TokenReissued(seat.0.into())),
            Kind::Token => Some(EventKind::TokenAdded(seat.0.into())),
            Kind::Offer | Kind::Agree => {
                self.manners.offer.map(Offer::message).map(EventKind::Offered)
            }
            Kind::Decline => Some(EventKind::Declined(seat.0.into())),
            Kind::Grant => self.manners.granted.map(Proposal::message).map(EventKind::Granted),
            Kind::Rematch => Some(EventKind::Rematch(self.rematch_id.clone())),
            Kind::Outage => {
                let cards_shuffled = self.restored.is_some_and(|(n, _)| n == self.latest.n);
                Some(EventKind::Outage(Outage { cards_shuffled }))
            }
            Kind::Hint => Some(EventKind::Hinted(seat.0.into())),
            Kind::Abandon => Some(EventKind::Abandoned(Abandoned {})),
            Kind::Create | Kind::Start | Kind::Move | Kind::Timeout | Kind::Forfeits => None,
        };
        let lapsed = self.manners.lapsed.filter(|&(n, _)| n == self.latest.n);
        let lapsed = lapsed.map(|(_, offer)| EventKind::Lapsed(offer.message()));
        let timed_out = self.latest.timed_out.iter().map(|seat| EventKind::TimedOut(seat.0.into()));
        let started = (self.started_at == Some(self.latest.n)).then_some(Started {});
        let kinds =
            lapsed.into_iter().chain(timed_out).chain(own).chain(started.map(EventKind::Started));
        kinds.map(|kind| pb::Event { kind: Some(kind) }).collect()
    }
}
