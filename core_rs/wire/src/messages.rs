//! The messages that all games share. Each is built from what its viewer knows.

use croupier_engine::observation::{OBSERVATION_VERSION, feature_count, write_observation};
use croupier_engine::{Ending, Error, Game, Happening, Known, Outcome, Play, Seat, Table};

use crate::pb::event::{Kind, Moved};
use crate::{Wire, pb};

pub fn view<G: Wire>(table: &Table<G>, known: &Known<G>) -> pb::View {
    let game = table.game();
    pb::View {
        game: G::INFO.name.into(),
        seat: known.viewer().map(number),
        to_move: table.to_move().iter().map(number).collect(),
        move_count: table.history().len() as u32,
        decision: known.viewer().map_or(0, |seat| table.decision(seat) as u32),
        scores: scores(game, known.state()),
        result: table.outcome().map(|outcome| result(game, known, outcome)),
        conceded: table.conceded().iter().copied().map(number).collect(),
        deal_supplied: table.setup().chance.is_supplied(),
        can_withdraw: known.viewer().is_some_and(|seat| table.can_withdraw(seat)),
        table: Some(game.view(known)),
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

/// A batch of decisions, with what the bot's hello asked for.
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
        if !hello.omit_views {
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
    let (game, mut row) = (table.game(), blank_rows(table, 1));
    write_observation(game, table.state(), seat, &mut row.features);
    table.legal(seat, |action| row.action_mask[game.action_id(action)] = 1);
    row
}

fn blank_rows<G: Wire>(table: &Table<G>, count: usize) -> pb::Observation {
    pb::Observation {
        version: OBSERVATION_VERSION,
        features: vec![0; count * feature_count(table.game(), table.state())],
        action_mask: vec![0; count * table.game().action_count()],
    }
}

pub fn events<G: Wire>(table: &Table<G>, known: &Known<G>) -> Vec<pb::Event> {
    let kind = |happening| match happening {
        Happening::Played(seat, Play::Move(mv)) => Kind::Moved(Moved {
            seat: number(seat),
            text: G::Move::to_string(&mv),
            r#move: Some(G::typed_move(mv)),
        }),
        Happening::Chose(seat) => Kind::Moved(Moved { seat: number(seat), ..Default::default() }),
        Happening::Played(seat, Play::Withdraw) => Kind::Withdrew(number(seat)),
        Happening::Played(seat, Play::Resign) => Kind::Resigned(number(seat)),
        Happening::Played(seat, Play::Forfeit) => Kind::Forfeited(number(seat)),
        Happening::Event(event) => table.game().event(&event),
        Happening::Ended(outcome) => Kind::Ended(result(table.game(), known, outcome)),
    };
    table
        .latest(known.viewer())
        .into_iter()
        .map(|one| pb::Event { kind: Some(kind(one)) })
        .collect()
}

pub fn scores<G: Game>(game: &G, state: &G::State) -> Vec<i32> {
    Seat::all(game.players()).map(|seat| game.score(state, seat)).collect()
}

pub fn number(seat: Seat) -> u32 {
    seat.0.into()
}

pub fn wrong_game<G: Game>() -> Error {
    Error::Notation(format!("that is not a move of {}", G::INFO.name))
}

pub fn result<G: Game>(game: &G, known: &Known<G>, outcome: Outcome) -> pb::Result {
    let ending = match outcome.ending {
        Ending::Completed => pb::Ending::Completed,
        Ending::AllPassed => pb::Ending::AllPassed,
        Ending::RoundLimit => pb::Ending::RoundLimit,
        Ending::Conceded => pb::Ending::Conceded,
    };
    pb::Result {
        ending: ending.into(),
        scores: scores(game, known.state()),
        ranks: outcome.ranks().iter().map(|&rank| rank.into()).collect(),
    }
}
