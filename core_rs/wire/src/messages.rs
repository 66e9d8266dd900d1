//! Builds the protobuf messages that all games share, each from only what its viewer knows.

use croupier_rules::observation::{feature_count, write_observation};
use croupier_rules::{
    Cause, Ending, Error, Game, Known, Outcome, Position, Seat, SeatScore, Table, TableEvent,
    TableMove, causes,
};

use crate::pb::event::{Kind, Moved};
use crate::wire::PurchaseCost;
use crate::{Wire, pb};

pub fn view<G: Wire>(table: &Table<G>, known: &Known<G>) -> pb::View {
    let game = table.game();
    pb::View {
        game: G::INFO.name.into(),
        seat: known.viewer().map(number),
        to_move: table.to_move().iter().map(number).collect(),
        move_count: table.move_count() as u32,
        decision: known.viewer().map_or(0, |seat| table.decision(seat) as u32),
        scores: scores(game, known.state()),
        result: table.outcome().map(|outcome| result(table, outcome)),
        conceded: table.conceded().iter().copied().map(number).collect(),
        deal_supplied: table.chance().is_supplied(),
        can_withdraw: known.viewer().is_some_and(|seat| table.can_withdraw(seat)),
        conceded_together: table.conceded_together().iter().map(number).collect(),
        table: Some(game.view(known, table.outcome().is_some())),
    }
}

pub fn legal_moves<G: Wire>(table: &Table<G>, known: &Known<G>) -> Vec<pb::LegalMove> {
    let Some(seat) = known.viewer().filter(|&seat| table.to_move().contains(seat)) else {
        return Vec::new();
    };
    let (game, state) = (table.game(), known.state());
    let listed = |action| legal_move(game, known, seat, action);
    let mut moves = Vec::with_capacity(32);
    game.legal(state, seat, |action| {
        let mut legal = listed(action);
        game.other_payments(state, seat, action, |other| legal.other_payments.push(listed(other)));
        moves.push(legal);
    });
    moves
}

pub fn legal_move<G: Wire>(
    game: &G,
    known: &Known<G>,
    seat: Seat,
    action: G::Action,
) -> pb::LegalMove {
    pb::LegalMove {
        text: game.describe(known.state(), seat, action).to_string(),
        action_id: game.action_id(action) as u32,
        r#move: Some(game.listed_move(known, seat, action)),
        other_payments: Vec::new(),
        cost: game.price(known, seat, action).map(cost::<G>),
        gain: game.gain(known, seat, action).into(),
    }
}

fn cost<G: Wire>(price: PurchaseCost) -> pb::Cost {
    let amount = |(index, count): (usize, u16)| pb::cost::Amount {
        unit: G::unit(index),
        count: count.into(),
    };
    let counts = price.into_iter().enumerate().filter(|&(_, count)| count > 0);
    pb::Cost { amounts: counts.map(amount).collect() }
}

pub fn blocked_moves<G: Wire>(table: &Table<G>, seat: Seat) -> Vec<pb::BlockedMove> {
    let blocked = |(mv, error): (G::Move, Error)| pb::BlockedMove {
        text: mv.to_string(),
        r#move: Some(G::typed_move(mv)),
        cause: Some(cause(error.cause())),
    };
    table.blocked(seat).into_iter().map(blocked).collect()
}

pub fn cause(cause: &Cause) -> pb::Cause {
    let parameters = cause.parameters().iter().map(|(name, value)| ((*name).into(), value.clone()));
    pb::Cause {
        code: cause.code().into(),
        parameters: parameters.collect(),
        text: cause.to_string(),
    }
}

/// The reason of the `Refusal` that stands for an error.
pub fn reason(error: &Error) -> &'static str {
    match error {
        Error::Setup(_) => "INVALID_SETUP",
        Error::Notation(_) => "INVALID_NOTATION",
        Error::Illegal(_) => "ILLEGAL_MOVE",
        Error::OutOfTurn(_) => "OUT_OF_TURN",
        Error::Record(_) => "INVALID_RECORD",
    }
}

/// Appends the ids of the seat's legal moves, each once.
pub fn add_action_ids<G: Wire>(table: &Table<G>, seat: Seat, ids: &mut Vec<u32>) {
    let first = ids.len();
    table.legal(seat, |action| {
        let id = table.game().action_id(action) as u32;
        if ids[first..].last() != Some(&id) {
            ids.push(id);
        }
    });
}

/// Builds a remote bot's batch of decisions, with the fields that its `Hello` asked for.
#[cfg(not(target_family = "wasm"))]
pub fn decisions<'a, G: Wire>(
    seats: impl ExactSizeIterator<Item = (&'a Table<G>, Seat)>,
    hello: &pb::Hello,
) -> pb::Decisions {
    let (mut batch, count) = (pb::Decisions::default(), seats.len());
    for (row, (table, seat)) in seats.enumerate() {
        let (game, first) = (table.game(), batch.action_ids.len());
        add_action_ids(table, seat, &mut batch.action_ids);
        batch.action_counts.push((batch.action_ids.len() - first) as u32);
        batch.seats.push(number(seat));
        if hello.with_observations {
            let rows = batch.observations.get_or_insert_with(|| blank_rows(table, count));
            let (features, actions) = (rows.features.len() / count, game.action_count());
            write_observation(game, table.state(), seat, &mut rows.features[row * features..]);
            for &id in &batch.action_ids[first..] {
                rows.action_mask[row * actions + id as usize] = 1;
            }
        }
        if hello.with_positions {
            batch.positions.extend(table.position_for(seat).map(Position::into_json));
        }
        if !hello.omit_views {
            if row == 0 && !table.options().is_empty() {
                batch.options = Some(crate::json::json_as_struct(table.options()));
            }
            batch.views.push(view(table, &table.known(Some(seat))));
        }
        if !hello.omit_legal_moves {
            let moves = legal_moves(table, &table.known(Some(seat)));
            batch.legal_moves.push(pb::decisions::LegalMoves { moves });
        }
    }
    batch
}

pub fn observation<G: Wire>(table: &Table<G>, seat: Seat) -> pb::Observation {
    let (game, features) = (table.game(), features(table, seat));
    let mut action_mask = vec![0; game.action_count()];
    table.legal(seat, |action| action_mask[game.action_id(action)] = 1);
    pb::Observation { version: game.observation_version(), features, action_mask }
}

pub fn features<G: Wire>(table: &Table<G>, seat: Seat) -> Vec<u8> {
    let mut features = vec![0; feature_count(table.game(), table.state())];
    write_observation(table.game(), table.state(), seat, &mut features);
    features
}

fn blank_rows<G: Wire>(table: &Table<G>, count: usize) -> pb::Observation {
    pb::Observation {
        version: table.game().observation_version(),
        features: vec![0; count * feature_count(table.game(), table.state())],
        action_mask: vec![0; count * table.game().action_count()],
    }
}

pub fn events<G: Wire>(table: &Table<G>, known: &Known<G>) -> Vec<pb::Event> {
    let kind = |event| match event {
        TableEvent::Played(seat, TableMove::Move(mv)) => Kind::Moved(Moved {
            seat: number(seat),
            text: G::Move::to_string(&mv),
            r#move: Some(G::typed_move(mv)),
        }),
        TableEvent::Chose(seat) => Kind::Moved(Moved { seat: number(seat), ..Default::default() }),
        TableEvent::Played(seat, TableMove::Withdraw) => Kind::Withdrew(number(seat)),
        TableEvent::Played(seat, TableMove::Resign) => Kind::Resigned(number(seat)),
        TableEvent::Played(seat, TableMove::Forfeit | TableMove::ForfeitTogether) => {
            Kind::Forfeited(number(seat))
        }
        TableEvent::Event(event) => table.game().event(&event),
        TableEvent::Ended(outcome) => Kind::Ended(result(table, outcome)),
    };
    table
        .latest(known.viewer())
        .into_iter()
        .map(|one| pb::Event { kind: Some(kind(one)) })
        .collect()
}

/// What the seat saw happen after the table's first `moves` moves.
pub fn events_since<G: Wire>(
    table: &Table<G>,
    seat: Seat,
    moves: usize,
) -> Result<Vec<pb::Event>, Error> {
    let (mut replayed, mut seen) = (table.rewound(moves)?, Vec::new());
    for &(mover, play) in &table.history()[moves..] {
        replayed.play(mover, play)?;
        seen.extend(events(&replayed, &replayed.known(Some(seat))));
    }
    Ok(seen)
}

pub fn scores<G: Game>(game: &G, state: &G::State) -> Vec<i32> {
    Seat::all(game.players()).map(|seat| game.score(state, seat)).collect()
}

pub fn number(seat: Seat) -> u32 {
    seat.0.into()
}

pub fn wrong_game<G: Game>() -> Error {
    Error::Notation(causes::move_of_another_game(G::INFO.name))
}

pub fn result<G: Game>(table: &Table<G>, outcome: Outcome) -> pb::Result {
    let precedence = |(above, below, why)| pb::result::Precedence {
        above: number(above),
        below: number(below),
        cause: Some(cause(&why)),
    };
    let forfeiter =
        |(seat, play): &(Seat, TableMove<G::Move>)| play.is_forfeit().then(|| number(*seat));
    let ending = match outcome.ending() {
        Ending::Completed => pb::Ending::Completed,
        Ending::AllPassed => pb::Ending::AllPassed,
        Ending::RoundLimit => pb::Ending::RoundLimit,
        Ending::Conceded => pb::Ending::Conceded,
    };
    pb::Result {
        ending: ending.into(),
        scores: scores(table.game(), table.state()),
        ranks: outcome.ranks().iter().map(|&rank| rank.into()).collect(),
        precedences: table.precedences().into_iter().map(precedence).collect(),
        forfeited: table.history().iter().filter_map(forfeiter).collect(),
    }
}

pub fn seat_score(SeatScore { name, tally, total, rank }: SeatScore) -> pb::SeatScore {
    let category =
        |(name, points): (&str, i32)| pb::seat_score::Category { name: name.into(), points };
    let categories = tally.categories.into_iter().map(category).collect();
    let cause = tally.note.as_ref().map(cause);
    let note = tally.note.map(|note| note.to_string()).unwrap_or_default();
    pb::SeatScore { name, categories, total, rank: rank.into(), note, cause }
}
