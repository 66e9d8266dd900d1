//! The `Session` message, as anyone may see it.

use croupier_rules::{DealSource, Departure, Seat, SeatResult};
use croupier_wire::pb;
use prost::Message;
use prost_types::{Duration, Timestamp};

use crate::Session;
use crate::manners::Offer;
use crate::terms::{ClockRule, Manner, Start};

impl Session {
    /// Appends the encoded message.
    pub fn write_info(&self, out: &mut Vec<u8>) {
        out.extend(self.listing());
        self.progress().encode_raw(out);
    }

    /// The encoded message without the fields that every move changes.
    pub fn listing(&self) -> Vec<u8> {
        [self.standing_info().encode_to_vec().as_slice(), &self.origin.rules.info].concat()
    }

    /// The fields that every move changes.
    pub(crate) fn progress(&self) -> pb::Session {
        pb::Session {
            sequence: self.latest.n,
            update_time: Some(timestamp(self.latest.time_ms)),
            to_move: self.deciding().iter().map(|seat| seat.0.into()).collect(),
            deadline: self.deadline_ms().map(timestamp),
            ..Default::default()
        }
    }

    /// The other fields, but for the game and its options, which are encoded once with the rules.
    pub(crate) fn standing_info(&self) -> pb::Session {
        let (origin, chance) = (&self.origin, self.table.chance());
        let secret = if let DealSource::Secret(seed) = chance { Some(seed) } else { None };
        let status = match self.started_at {
            _ if self.is_over() => pb::SessionStatus::Finished,
            None => pb::SessionStatus::Lobby,
            Some(_) => pb::SessionStatus::Playing,
        };
        let start = match origin.terms.start {
            Start::AtOnce => pb::StartMode::AtOnce,
            Start::WhenFull => pb::StartMode::WhenFull,
            Start::ByOwner => pb::StartMode::ByOwner,
        };
        let numbers = |manners: &[Manner]| manners.iter().map(|manner| manner.number()).collect();
        pb::Session {
            id: origin.id.clone(),
            seats: Seat::all(self.seats.len()).map(|seat| self.seat_info(seat)).collect(),
            status: status.into(),
            create_time: Some(timestamp(origin.created_ms)),
            deal_supplied: chance.is_supplied(),
            result: self.table.result(),
            private: origin.terms.private,
            start: start.into(),
            clock: origin.terms.clock.map(clock),
            hints_disabled: !self.allows_hints(),
            seed_commitment: secret.map(|seed| seed.commitment()).unwrap_or_default(),
            seed: secret.filter(|_| self.is_over()).map(|seed| seed.to_hex()).unwrap_or_default(),
            rematch_id: self.rematch_id.clone(),
            standings: (0..)
                .zip(self.table.standings())
                .zip(self.hints.decisions)
                .map(standing)
                .collect(),
            aborted: self.manners.is_aborted,
            paused: self.is_paused(),
            offer: self.manners.offer.map(Offer::message),
            owner_may: numbers(&origin.terms.owner_may),
            players_may: numbers(&origin.terms.players_may),
            cards_exposed: self.has_exposed_cards,
            abandoned: self.manners.is_abandoned,
            ..Default::default()
        }
    }

    pub fn is_private(&self) -> bool {
        self.origin.terms.private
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

fn clock(rule: ClockRule) -> pb::Clock {
    use pb::clock::Limit;
    let limit = duration(rule.limit_ms);
    pb::Clock {
        limit: Some(if rule.is_bank { Limit::Bank(limit) } else { Limit::PerMove(limit) }),
        increment: rule.is_bank.then(|| duration(rule.increment_ms)),
        on_expiry: if rule.forfeits { pb::Expiry::Forfeit } else { pb::Expiry::BotMoves }.into(),
    }
}

pub fn duration(ms: i64) -> Duration {
    Duration { seconds: ms.div_euclid(1000), nanos: ms.rem_euclid(1000) as i32 * 1_000_000 }
}

pub fn timestamp(ms: i64) -> Timestamp {
    let Duration { seconds, nanos } = duration(ms);
    Timestamp { seconds, nanos }
}
