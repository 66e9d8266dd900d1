//! Chooses the reason that a hint gives for a 7 Wonders move: its main effect on the city.

use croupier_rules::wonders::{
    Action, CardId, CardUse, DISCARD_COINS, Effect, Goods, LAST_TURN, Neighbourhood, SevenWonders,
    State,
};
use croupier_rules::{Cause, CauseArgument, Seat};

croupier_rules::causes! {
    hint_stage(stage: Number, card: Card) "It builds stage {stage} of your wonder, and keeps {card} from the others.";
    hint_stage_with_last_cards(stage: Number) "It builds stage {stage} of your wonder.";
    hint_discard(coins: Number, card: Card) "It brings {coins} coins and keeps {card} from the others.";
    hint_discard_last_cards(coins: Number) "It brings {coins} coins.";
    hint_goods(card: Card, goods: Resources) "{card} makes {goods} each turn, so you will buy less.";
    hint_choice_of_goods(card: Card, goods: Resources) "{card} makes {goods} each turn, as you need.";
    hint_discount(card: Card) "{card} lowers what you pay to a neighbour.";
    hint_overtake(card: Card, shields: Number) "{card} brings your shields to {shields}, past a neighbour's.";
    hint_shields(card: Card, shields: Number) "{card} brings your shields to {shields}.";
    hint_science(card: Card, points: Number) "{card} adds {points} to your science score.";
    hint_points(card: Card, points: Number) "{card} adds {points} to your score as things stand.";
    hint_points_and_coins(card: Card, points: Number, coins: Number) "{card} adds {points} to your score as things stand, and {coins} to your coins.";
    hint_coins(card: Card, coins: Number) "{card} adds {coins} to your coins.";
    hint_grows(card: Card) "{card} gives nothing yet, and counts what is built from now on.";
    hint_if_complete(card: Card, points: Number) "{card} will add {points} to your score if you complete your wonder.";
    hint_nothing_to_revive() "It leaves the discard pile as it is.";
    hint_board(board: Board, resource: Resource, stages: Number) "{board} makes {resource}, and has {stages} stages.";
}

pub(super) fn explain(game: &SevenWonders, state: &State, seat: Seat, action: Action) -> Cause {
    let (stage, is_passed_on) =
        (state.city(seat).stages() + 1, usize::from(state.turn()) < LAST_TURN);
    match action {
        Action::Card(CardUse::Stage, card, _) if is_passed_on => hint_stage(stage, card),
        Action::Card(CardUse::Stage, ..) => hint_stage_with_last_cards(stage),
        Action::Card(CardUse::Discard, card, _) if is_passed_on => {
            hint_discard(DISCARD_COINS, card)
        }
        Action::Card(CardUse::Discard, ..) => hint_discard_last_cards(DISCARD_COINS),
        Action::Card(_, card, _) => explain_card(game.neighbourhood(state, seat), card),
        Action::Pass => hint_nothing_to_revive(),
        Action::Board(board) => {
            hint_board(board, board.board().resource.name(), board.board().stages.len())
        }
    }
}

fn explain_card(before: Neighbourhood, card: CardId) -> Cause {
    let mut own = *before.own;
    let effects = own.add_card(card);
    let after = Neighbourhood { own: &own, ..before };
    let points = after.score_sheet().total() - before.score_sheet().total();
    let named = |goods: Goods| goods.iter().map(|(resource, count)| (resource.name(), count));
    match effects[0] {
        Effect::Makes(goods) => hint_goods(card, CauseArgument::counted(named(goods), goods)),
        Effect::MakesOneOf(goods) => {
            let names: Vec<_> = named(goods).map(|(name, _)| name).collect();
            hint_choice_of_goods(card, CauseArgument::list(&names, names.join(" or ")))
        }
        Effect::Discount(..) => hint_discount(card),
        Effect::Shields(_) => {
            let passed = before.own.shields()..own.shields();
            match [before.left, before.right].iter().any(|rival| passed.contains(&rival.shields()))
            {
                true => hint_overtake(card, own.shields()),
                false => hint_shields(card, own.shields()),
            }
        }
        Effect::Science(_) | Effect::AnyScience => hint_science(card, points),
        _ if points > 0 && after.income(effects) > 0 => {
            hint_points_and_coins(card, points, after.income(effects))
        }
        _ if points > 0 => hint_points(card, points),
        Effect::PointsIfComplete(later) => hint_if_complete(card, later),
        _ if after.income(effects) > 0
            || !effects.iter().any(|effect| matches!(effect, Effect::PointsPer(..))) =>
        {
            hint_coins(card, after.income(effects))
        }
        _ => hint_grows(card),
    }
}
