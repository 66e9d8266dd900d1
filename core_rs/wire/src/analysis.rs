//! Converts a search's analysis of a decision or a played move into protobuf messages.

use croupier_bots::{AnalysedAction, Bot, SearchBudget, analyse};
use croupier_rules::{Error, FastRandom, Seat, Table, TableMove};

use crate::{Wire, messages, pb};

/// A bot's move for the seat, with what it does.
pub fn hint<G: Wire>(
    table: &Table<G>,
    seat: Seat,
    bot: Bot,
    random: &mut FastRandom,
) -> Result<pb::Hint, Error> {
    table.check_turn(seat)?;
    let (game, known) = (table.game(), table.known(Some(seat)));
    let action = bot.choose(game, table.state(), seat, random);
    let advised = messages::legal_move(game, &known, seat, action);
    let cause = messages::cause(&game.explain(&known, seat, action));
    Ok(pb::Hint { r#move: Some(advised), reason: cause.text.clone(), cause: Some(cause) })
}

/// Every legal action of the seat, best first, with each seat's chance to win after it.
pub fn analysed<G: Wire>(
    table: &Table<G>,
    seat: Seat,
    budget: SearchBudget,
    played: Option<G::Action>,
    random: &mut FastRandom,
) -> Result<Vec<(G::Action, pb::Candidate)>, Error> {
    table.check_turn(seat)?;
    let (game, known) = (table.game(), table.known(Some(seat)));
    let candidate = |one: AnalysedAction<G::Action>| {
        let chances = chances(table, &one.value.wins[..game.players()]);
        let candidate = pb::Candidate {
            r#move: Some(messages::legal_move(game, &known, seat, one.action)),
            visits: one.visits,
            value: chances[seat.index()],
            chances,
            reason: Some(messages::cause(&game.explain(&known, seat, one.action))),
        };
        (one.action, candidate)
    };
    Ok(analyse(game, &known, budget, played, random).into_iter().map(candidate).collect())
}

/// Compares the game's move of that number, from 1, with the best move. It is `None` for a
/// resignation, a forfeit or a withdrawal.
pub fn review<G: Wire>(
    table: &Table<G>,
    number: usize,
    budget: SearchBudget,
    random: &mut FastRandom,
) -> Result<Option<pb::MoveReview>, Error> {
    let Some(&(seat, TableMove::Move(mv))) = table.history().get(number.wrapping_sub(1)) else {
        return Ok(None);
    };
    let (game, before) = (table.game(), table.rewound(number - 1)?);
    let (action, known) = (game.check(before.state(), seat, mv)?, before.known(Some(seat)));
    // A move with an unlisted payment is analysed as the first listed action with the same id.
    let mut listed = None;
    before.legal(seat, |other| {
        let is_same_move = listed.is_none() && game.action_id(other) == game.action_id(action);
        listed = if other == action || is_same_move { Some(other) } else { listed };
    });
    let candidates = analysed(&before, seat, budget, listed, random)?;
    let found = candidates.iter().find(|(other, _)| Some(*other) == listed).expect("it was legal");
    let played = pb::Candidate {
        r#move: Some(messages::legal_move(game, &known, seat, action)),
        ..found.1.clone()
    };
    let best =
        Some(&candidates[0].1).filter(|best| best.value > played.value).unwrap_or(&played).clone();
    Ok(Some(pb::MoveReview {
        number: number as u32,
        seat: seat.0.into(),
        loss: best.value - played.value,
        played: Some(played),
        best: Some(best),
    }))
}

/// Normalises the chances to win. A seat that has conceded plays on in the search, but gets 0.
fn chances<G: Wire>(table: &Table<G>, wins: &[f32]) -> Vec<f64> {
    let share = |(seat, &win)| match table.conceded().contains(&Seat(seat)) {
        true => 0.0,
        false => f64::from(win).max(1e-9),
    };
    let shares: Vec<f64> = (0..).zip(wins).map(share).collect();
    let total: f64 = shares.iter().sum();
    shares.into_iter().map(|share| share / total).collect()
}
