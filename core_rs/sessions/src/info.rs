//! Builds the public `Session` message, which anyone may see.

use croupier_rules::{DealSource, Departure, Seat, SeatResult};
use croupier_wire::pb;
use prost::Message;

use crate::fields::timestamp;
use crate::proposal::Offer;
use crate::session::Session;
use crate::terms::{Manner, TimeControl};

impl Session {
    /// Appends the encoded `Session` message to `out`.
    pub fn write_info(&self, out: &mut Vec<u8>) {
        out.extend(self.listing());
        self.progress().encode_raw(out);
    }

    /// The encoded `Session` message without the fields that every move changes. The store keeps
    /// this, so that it can list sessions without replaying them.
    pub fn listing(&self) -> Vec<u8> {
        [self.stable_info().encode_to_vec().as_slice(), &self.fixed.rules.info].concat()
    }

    /// The fields of the `Session` message that every move changes.
    pub(crate) fn progress(&self) -> pb::Session {
        pb::Session {
            sequence: self.latest.n,
            update_time: Some(timestamp(self.latest.time_ms)),
            to_move: self.deciding().iter().map(|seat| seat.0.into()).collect(),
            deadline: self.deadline_ms().map(timestamp),
            ..Default::default()
        }
    }

    /// The fields of the `Session` message that a move does not usually change. The game's name and
    /// options are left out, because `SharedRules` holds them already encoded.
    pub(crate) fn stable_info(&self) -> pb::Session {
        let (fixed, chance) = (&self.fixed, self.table.chance());
        let secret = if let DealSource::Secret(seed) = chance { Some(seed) } else { None };
        let shown = secret.filter(|_| self.is_over() && !self.is_record_withheld);
        let numbers = |manners: &[Manner]| manners.iter().map(|&manner| manner as i32).collect();
        pb::Session {
            id: fixed.id.clone(),
            seats: Seat::all(self.seats.len()).map(|seat| self.seat_info(seat)).collect(),
            status: self.status().into(),
            create_time: Some(timestamp(fixed.created_ms)),
            deal_supplied: chance.is_supplied(),
            result: self.table.result(),
            private: fixed.terms.private,
            start: fixed.terms.start as i32,
            clock: fixed.terms.clock.map(TimeControl::message),
            hints_disabled: !self.allows_hints(),
            seed_commitment: secret.map(|seed| seed.commitment()).unwrap_or_default(),
            seed: shown.map(|seed| seed.to_hex()).unwrap_or_default(),
            rematch_id: self.rematch_id.clone(),
            standings: (0..)
                .zip(self.table.standings())
                .zip(self.hints.decisions)
                .map(standing)
                .collect(),
            aborted: self.proposals.is_aborted,
            paused: self.is_paused(),
            offer: self.proposals.offer.map(Offer::message),
            owner_may: numbers(&fixed.terms.owner_may),
            players_may: numbers(&fixed.terms.players_may),
            cards_exposed: self.has_exposed_cards,
            abandoned: self.proposals.is_abandoned,
            queue: self.queue().into(),
            no_shows: self.no_shows.iter().map(|seat| seat.0.into()).collect(),
            record_withheld: self.is_record_withheld,
            ..Default::default()
        }
    }

    pub(crate) fn seat_info(&self, seat: Seat) -> pb::SeatInfo {
        let open = pb::SeatInfo { seat: seat.0.into(), ..Default::default() };
        match &self.seats[seat.index()] {
            Some(held) => pb::SeatInfo {
                taken: true,
                name: held.name.clone(),
                bot: held.bot.clone(),
                awaited: held.awaited,
                ..open
            },
            None => open,
        }
    }
}

fn standing(((seat, result), hints): ((u32, SeatResult), u16)) -> pb::SeatResult {
    let SeatResult { rank, score, departure, moves, bot_moves } = result;
    let departure = match departure {
        None => pb::Departure::Unspecified,
        Some(Departure::Resigned) => pb::Departure::Resigned,
        Some(Departure::Forfeited) => pb::Departure::Forfeited,
        Some(Departure::TimedOut) => pb::Departure::TimedOut,
    };
    pb::SeatResult {
        seat,
        rank: rank.into(),
        score,
        departure: departure.into(),
        moves,
        bot_moves,
        hints: hints.into(),
    }
}
