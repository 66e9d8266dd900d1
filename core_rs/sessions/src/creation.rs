//! Creates a session: from a `CreateSessionRequest`, or as the rematch of a finished game.

use std::collections::BTreeSet;

use croupier_rules::{CauseArgument, DealSource, Error, Setup};
use croupier_wire::entropy::secret_seed;
use croupier_wire::json::struct_as_map;
use croupier_wire::pb::create_session_request::Chance as RequestedChance;
use croupier_wire::{AnyTable, pb, registry};
use serde_json::Value;

use crate::causes;
use crate::entry::{Entry, EntryKind};
use crate::fields::{self, SHORTEST_TIME_MS, milliseconds};
use crate::opening::{LOG_FORMAT, Occupant, Opening, Site};
use crate::refusal::{Refusal, refuse};
use crate::secrets::{
    Credentials, OwnerClaim, RequestDigest, SiteKey, TokenHash, digest, random_hex,
};
use crate::session::Session;
use crate::step::Step;
use crate::terms::{Manner, StartMode, Terms, TimeControl};

/// Whether the request names players or labels, or withholds the record, which only a site may do.
fn needs_site_key(request: &pb::CreateSessionRequest) -> bool {
    let players = [&request.player_ids, &request.reserved_for, &request.names];
    players.iter().any(|by_seat| !by_seat.is_empty())
        || !request.labels.is_empty()
        || request.withhold_record
}

/// Checks the request, deals the game, and returns the new session with its first log entry.
/// `queue` names the queue that paired its players, or is empty.
pub fn create(
    request: &pb::CreateSessionRequest,
    queue: &str,
    credentials: &Credentials,
    max_bot_ms: u32,
    now_ms: i64,
) -> Result<Step, Refusal> {
    let key = credentials.site_key.as_ref();
    if key.is_none() && needs_site_key(request) {
        refuse!(KEY_MISSING: causes::key_missing());
    }
    let (table, terms) = (deal(request)?, read_terms(request)?);
    let mut seats = vec![None; table.players()];
    for (&seat, name) in &request.bots {
        let Some(place) = seats.get_mut(seat as usize) else {
            refuse!(INVALID_SETUP, "there is no seat {seat} for a bot");
        };
        let bot = fields::bot(name, max_bot_ms)?;
        *place = (!bot.is_empty()).then(|| Occupant { bot, ..Default::default() });
    }
    let site = key.map(|key| seat_players(request, queue, key, &mut seats)).transpose()?;
    let (record, owner_hash) =
        (table.record().into_json(), TokenHash::new(&credentials.new_token).hex());
    let opening = Opening { format: LOG_FORMAT, record, terms, owner_hash, seats, site };
    first_step(&opening, credentials.request, now_ms)
}

impl Session {
    /// A new game with the same options, terms and players, who each move one seat along. The owner
    /// or any player may ask for it.
    pub fn rematch(&self, claim: &OwnerClaim, now_ms: i64) -> Result<Step, Refusal> {
        if self.check_owner(claim).is_err() {
            self.seat_of(&claim.token)?;
        }
        if !self.is_over() {
            refuse!(WRONG_STATUS: causes::rematch_too_soon());
        }
        let mut seats = self.seats.to_vec();
        seats.rotate_right(1);
        for place in &mut seats {
            place.take_if(|held| held.erased && held.bot.is_empty());
        }
        for held in seats.iter_mut().flatten() {
            // Players' seats are only reserved, so that nobody is put in a game without agreeing to
            // it.
            held.awaited = held.bot.is_empty();
            if !held.awaited {
                // A player whose seat a bot took over has no part in the rematch.
                (held.name, held.player_id) = Default::default();
            }
        }
        let (fixed, awaits_players) =
            (&self.fixed, seats.iter().flatten().any(|held| held.awaited));
        let waits_for_owner = fixed.terms.clock.is_some() && !awaits_players;
        let terms = Terms {
            start: if waits_for_owner { StartMode::ByOwner } else { StartMode::WhenFull },
            no_hints_with_ids: fixed.terms.no_hints_with_ids.or(Some(true)),
            clocks_wait: true,
            withholds_record: false,
            ..fixed.terms.clone()
        };
        let chance = DealSource::Secret(secret_seed());
        let setup = Setup::new(seats.len(), fixed.rules.parsed_options(), chance);
        let record = open_table(self.table.game_name(), setup)?.record().into_json();
        // A rematch is not rated, or two players could raise one's rating at will.
        let mut site = fixed.site.clone().map(|site| Site { queue: String::new(), ..site });
        // With a challenge's labels, the rematch would be listed as a second try at that challenge.
        if let Some(site) = site.as_mut().filter(|_| fixed.terms.withholds_record) {
            site.labels.clear();
        }
        let owner_hash = fixed.owner_hash.clone();
        let opening = Opening { format: LOG_FORMAT, record, terms, owner_hash, seats, site };
        // The digest is the same whoever asks, so the store gives all of them the same rematch.
        first_step(&opening, Some(digest("rematch of ", fixed.id.as_bytes())), now_ms)
    }
}

fn first_step(
    opening: &Opening,
    request: Option<RequestDigest>,
    time_ms: i64,
) -> Result<Step, Refusal> {
    let detail = serde_json::to_string(opening)?;
    let entry = Entry { n: 1, time_ms, kind: EntryKind::Create, seat: None, detail, request };
    Ok(Step { session: Session::open(random_hex(fields::SESSION_ID_LENGTH), &entry)?, entry })
}

fn open_table(game: &str, mut setup: Setup) -> Result<Box<dyn AnyTable>, Error> {
    registry::select(game, &mut setup)?.open(setup)
}

fn deal(request: &pb::CreateSessionRequest) -> Result<Box<dyn AnyTable>, Refusal> {
    let as_map = |fields: &prost_types::Struct| {
        let cause = |error| format!("the set-up must be made of JSON values: {error}");
        struct_as_map(fields.clone()).map_err(|error| Error::Setup(cause(error).into()))
    };
    let options = request.options.as_ref().map(as_map).transpose()?.unwrap_or_default();
    let (seed, deal) = match &request.chance {
        None => (None, None),
        Some(RequestedChance::Seed(seed)) => (Some(Value::from(seed.as_str())), None),
        Some(RequestedChance::Deal(deal)) => (None, Some(Value::Object(as_map(deal)?))),
        Some(_) if !options.is_empty() => refuse!(
            INVALID_SETUP,
            "a position or a record brings its own options, so give none beside it"
        ),
        Some(RequestedChance::Position(position)) => {
            return start_midway(request, &*registry::from_position(position, secret_seed())?);
        }
        Some(RequestedChance::FromRecord(moment)) => {
            let table = registry::replay(&moment.record, secret_seed())?;
            let past = moment.move_count.map(|moves| table.rewound(moves as usize)).transpose()?;
            return start_midway(request, &*past.unwrap_or(table));
        }
    };
    let chance = DealSource::choose(seed.as_ref(), deal, secret_seed)?;
    Ok(open_table(&request.game, Setup::new(request.players as usize, options, chance))?)
}

/// A game that starts from where `source` stands, if the request's game and seat count agree with
/// it.
fn start_midway(
    request: &pb::CreateSessionRequest,
    source: &dyn AnyTable,
) -> Result<Box<dyn AnyTable>, Refusal> {
    let table = source.restarted()?;
    let (game, players, named) = (table.game_name(), table.players(), request.game.trim());
    if !named.is_empty() && !named.eq_ignore_ascii_case(game) {
        refuse!(INVALID_SETUP, "the position is of {game}, not {}", Error::quote(&request.game));
    }
    if ![0, players].contains(&(request.players as usize)) {
        refuse!(INVALID_SETUP, "the position has {players} seats, not {}", request.players);
    }
    if table.outcome().is_some() {
        refuse!(INVALID_SETUP, "the game is over in that position; choose an earlier move");
    }
    Ok(table)
}

fn read_terms(request: &pb::CreateSessionRequest) -> Result<Terms, Refusal> {
    let clock = request.clock.map(read_clock).transpose()?;
    let start = match StartMode::from_repr(request.start) {
        Some(start) => start,
        None if request.start != 0 => {
            refuse!(BAD_REQUEST, "there is no start mode {}", request.start)
        }
        None if clock.is_some() || !request.reserved_for.is_empty() => StartMode::WhenFull,
        None => StartMode::AtOnce,
    };
    if request.hints_disabled && request.hints_enabled {
        refuse!(BAD_REQUEST, "give hints_disabled or hints_enabled, not both");
    }
    Ok(Terms {
        private: request.private,
        start,
        clock,
        hints: !request.hints_disabled,
        no_hints_with_ids: Some(!request.hints_enabled),
        clocks_wait: true,
        owner_may: read_permissions(&request.owner_may)?,
        players_may: read_permissions(&request.players_may)?,
        withholds_record: request.withhold_record,
    })
}

fn read_permissions(numbers: &[i32]) -> Result<Vec<Manner>, Refusal> {
    let read = |&number: &i32| match Manner::from_repr(number) {
        Some(manner) => Ok(manner.permission()),
        None => refuse!(BAD_REQUEST, "there is no manner {number}"),
    };
    let distinct: BTreeSet<_> = numbers.iter().map(read).collect::<Result<_, _>>()?;
    Ok(distinct.into_iter().collect())
}

fn read_clock(clock: pb::Clock) -> Result<TimeControl, Refusal> {
    let named = |field: &str| CauseArgument { value: field.into(), words: field.into() };
    let (limit, is_bank, field) = match clock.limit {
        Some(pb::clock::Limit::PerMove(limit)) => (limit, false, "per_move"),
        Some(pb::clock::Limit::Bank(limit)) => (limit, true, "bank"),
        None => refuse!(BAD_REQUEST, "a clock needs per_move or bank"),
    };
    let increment_ms = milliseconds(clock.increment.unwrap_or_default(), named("increment"), 0)?;
    if increment_ms > 0 && !is_bank {
        refuse!(BAD_REQUEST, "only a bank has an increment");
    }
    let Ok(on_expiry) = pb::Expiry::try_from(clock.on_expiry) else {
        refuse!(BAD_REQUEST, "there is no expiry {}", clock.on_expiry);
    };
    let limit_ms = milliseconds(limit, named(field), SHORTEST_TIME_MS)?;
    Ok(TimeControl { limit_ms, is_bank, increment_ms, forfeits: on_expiry == pb::Expiry::Forfeit })
}

/// Fills or reserves the seats that the request gives to a site's players.
fn seat_players(
    request: &pb::CreateSessionRequest,
    queue: &str,
    key: &SiteKey,
    seats: &mut [Option<Occupant>],
) -> Result<Site, Refusal> {
    for (players, awaited) in [(&request.player_ids, false), (&request.reserved_for, true)] {
        for (seat, player_id) in players {
            match seats.get(*seat as usize) {
                None => refuse!(INVALID_SETUP, "there is no seat {seat} for a player"),
                Some(Some(_)) => refuse!(INVALID_SETUP, "seat {seat} is given out twice"),
                Some(None) => {}
            }
            let name = request.names.get(seat).map_or("", String::as_str);
            let player = Occupant::of_site(key, player_id, name)?;
            if seats.iter().flatten().any(|held| held.player_id == *player_id) {
                refuse!(INVALID_SETUP, "one player's id is given for two seats");
            }
            seats[*seat as usize] = Some(Occupant { awaited, ..player });
        }
    }
    let has_player =
        |seat| request.player_ids.contains_key(seat) || request.reserved_for.contains_key(seat);
    if let Some(seat) = request.names.keys().find(|seat| !has_player(*seat)) {
        refuse!(INVALID_SETUP, "seat {seat} has a name, but no player's id");
    }
    fields::check_labels(&request.labels)?;
    Ok(Site {
        name: key.site.clone(),
        manages: needs_site_key(request),
        labels: request.labels.clone(),
        queue: queue.into(),
    })
}
