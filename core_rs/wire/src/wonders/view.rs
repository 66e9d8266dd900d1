use croupier_rules::wonders::{
    AgeAndTurn, CardDestination, CardId, NeighbourSide, Phase, RuleSet, SevenWonders, State,
    passing_side,
};
use croupier_rules::{Known, Seat};

use super::components::{card, id};
use super::moves;
use crate::messages::number;
use crate::pb;
use crate::pb::seven_wonders_view::{City, Look, Prices, ScoreSheet, Turn};

pub fn write(game: &SevenWonders, known: &Known<SevenWonders>) -> pb::SevenWondersView {
    let (state, viewer) = (known.state(), known.viewer());
    let phase = match state.phase() {
        Phase::ChooseBoard => pb::SevenWondersPhase::ChooseBoard,
        Phase::ChooseCard => pb::SevenWondersPhase::ChooseCard,
        Phase::SeventhCard => pb::SevenWondersPhase::SeventhCard,
        Phase::Revive => pb::SevenWondersPhase::Revive,
        Phase::Over => pb::SevenWondersPhase::Unspecified,
    };
    let hand = viewer.map_or(&[][..], |seat| game.hand(state, seat));
    let choice = viewer.and_then(|seat| state.choice(seat));
    let looks = state.looks().map(|look| Look {
        seat: number(look.seat),
        age: counted_from_one(look.through.age),
        turn: counted_from_one(look.through.turn),
        pile: look.pile.iter().map(id).collect(),
        revived: look.revived.map_or(0, id),
    });
    pb::SevenWondersView {
        phase: phase.into(),
        age: counted_from_one(state.age()),
        turn: counted_from_one(state.turn()),
        passes_left: passing_side(state.age()) == NeighbourSide::Left,
        cities: game.seats().map(|seat| city(game, state, seat)).collect(),
        hand: hand.iter().map(|&held| card(game, held)).collect(),
        choice: choice.map(|action| moves::write(action.into(), None)),
        pile_size: state.pile_size().into(),
        turns: game.moments(state).map(|moment| turn(game, known, moment)).collect(),
        looks: looks.collect(),
        revival_due: state.revival_due().map(number),
        house_rules: game.rule_set() == RuleSet::House,
        edition: game.edition().newer_year().unwrap_or_default(),
    }
}

fn counted_from_one(index: u8) -> u32 {
    u32::from(index) + 1
}

fn city(game: &SevenWonders, state: &State, seat: Seat) -> City {
    let (city, sheet) = (state.city(seat), game.score_sheet(state, seat));
    City {
        board: city.board().map(|board| board.to_string()).unwrap_or_default(),
        stages: city.stages().into(),
        coins: city.coins().into(),
        cards: city.cards().iter().map(id).collect(),
        shields: city.shields().into(),
        conflict_tokens: city.conflict_tokens().map(i32::from).collect(),
        score: Some(ScoreSheet {
            military: sheet.military(),
            treasury: sheet.treasury(),
            wonder: sheet.wonder(),
            civilian: sheet.civilian(),
            commerce: sheet.commerce(),
            guilds: sheet.guilds(),
            science: sheet.science(),
            copied_guild: sheet.copied_guild().map_or(0, id),
        }),
        prices: Some(prices(game, state, seat)),
        may_build_free: city.may_build_free(),
        has_chosen: state.phase() == Phase::ChooseCard && !state.waiting().contains(seat),
    }
}

pub fn prices(game: &SevenWonders, state: &State, seat: Seat) -> Prices {
    let [[raw_left, raw_right], [manufactured_left, manufactured_right]] =
        game.prices(state, seat).map(|market| market.map(u32::from));
    Prices { raw_left, raw_right, manufactured_left, manufactured_right }
}

fn turn(game: &SevenWonders, known: &Known<SevenWonders>, moment: AgeAndTurn) -> Turn {
    let position = usize::from(moment.turn);
    let pack = |seat| game.pack(known.state(), seat, moment);
    let mut hand = known.viewer().map_or(Vec::new(), |seat| pack(seat).cards[position..].to_vec());
    hand.sort_unstable();

    let fate = |seat| match pack(seat).fates[position] {
        CardDestination::InHand => pb::CardFate::Unspecified,
        CardDestination::Built => pb::CardFate::Built,
        CardDestination::Staged => pb::CardFate::Staged,
        CardDestination::Discarded => pb::CardFate::Discarded,
    };
    // Only built cards and the viewer's own plays are shown. Redaction has reordered the other
    // cards of a draft pack, so their positions mean nothing.
    let shown = |seat| match pack(seat).fates[position] {
        CardDestination::Built => pack(seat).cards[position],
        CardDestination::Staged | CardDestination::Discarded if known.viewer() == Some(seat) => {
            pack(seat).cards[position]
        }
        _ => CardId::NONE,
    };
    Turn {
        age: counted_from_one(moment.age),
        turn: counted_from_one(moment.turn),
        hand: hand.into_iter().map(id).collect(),
        fates: game.seats().map(|seat| fate(seat).into()).collect(),
        cards: game.seats().map(|seat| id(shown(seat))).collect(),
    }
}
