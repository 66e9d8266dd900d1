//! What a seat knows, as numbers for a neural network.

use crate::observation::{FeatureSink, Observe, capped, one_hot, round_the_table};
use crate::wonders::{
    Action, AgeAndTurn, BOARD_SIDES, BoardId, CardId, Colour, Edition, LAST_TURN, Phase, Resource,
    SevenWonders, State,
};
use crate::{Game, Known, Seat};

impl Observe for SevenWonders {
    fn observation_version(&self) -> u32 {
        self.edition.observation_version
    }

    fn observe(&self, known: &Known<Self>, seat: Seat, out: &mut impl FeatureSink) {
        let (state, edition) = (known.state(), self.edition);
        let phases = [Phase::ChooseBoard, Phase::ChooseCard, Phase::SeventhCard, Phase::Revive];
        let phases = phases.map(|phase| u8::from(phase == state.phase));
        out.labelled(|| "phase".into(), ["board", "card", "seventh_card", "revive"], phases);
        let facts = [state.age + 1, state.turn + 1, state.pile_size];
        out.labelled(|| "game".into(), ["age", "turn", "pile_size"], facts);

        cards(edition, || "hand".into(), self.hand(state, seat).iter().copied(), out);
        // The hand that the seat passed on last turn, which a neighbour now holds.
        let passed = (1..=LAST_TURN as u8).contains(&state.turn).then(|| {
            let before = AgeAndTurn { age: state.age, turn: state.turn - 1 };
            &self.pack(state, seat, before).cards[state.turn.into()..]
        });
        cards(edition, || "passed".into(), passed.unwrap_or_default().iter().copied(), out);
        let look = state.latest_look().filter(|_| state.phase == Phase::Revive);
        cards(edition, || "pile".into(), look.into_iter().flat_map(|look| look.pile.iter()), out);
        let choice = match state.choices[seat.index()] {
            Some(Action::Card(usage, card, _)) => Some((usage, card.number())),
            _ => None,
        };
        for &usage in edition.uses {
            let is_chosen = choice.is_some_and(|one| one.0 == usage);
            out.one(|| format!("choice.{}", usage.word()), is_chosen.into());
        }
        out.one(|| "choice.card".into(), choice.map_or(0, |one| one.1));

        for (far, other) in round_the_table(self.players(), seat) {
            city(self, state, other, || format!("seat{far}"), out);
        }
    }
}

/// Writes a feature for each card name, which counts that name's copies among `cards`.
fn cards(
    edition: &Edition,
    name: impl Fn() -> String,
    cards: impl Iterator<Item = CardId>,
    out: &mut impl FeatureSink,
) {
    let name = |index| format!("{}.{}", name(), edition.cards().nth(index).unwrap_or_default());
    let indexes = cards.filter_map(CardId::get).map(|card| usize::from(card.number()) - 1);
    out.counts(name, edition.names, indexes);
}

fn city(
    game: &SevenWonders,
    state: &State,
    seat: Seat,
    name: impl Fn() -> String,
    out: &mut impl FeatureSink,
) {
    let (city, edition) = (state.city(seat), game.edition);
    let within = |group: &'static str| {
        let name = &name;
        move || format!("{}.{group}", name())
    };
    let board_name = |index| edition.boards().nth(index).map_or("", |id| id.board().name);
    let board = one_hot::<BOARD_SIDES>(city.board.map(BoardId::place));
    out.run(|index| format!("{}.board.{}", name(), board_name(index)), board);
    let (points, to_move) = (capped(game.score(state, seat).max(0)), state.waiting.contains(seat));
    out.labelled(
        &name,
        ["to_move", "points", "stages", "coins", "shields", "defeats"],
        [to_move.into(), points, city.stages, capped(city.coins), city.shields, city.defeats],
    );
    out.labelled(within("victories"), ["age1", "age2", "age3"], city.victories);
    let [tablets, gears, compasses] = city.science;
    let symbols = [tablets, gears, compasses, city.any_science];
    out.labelled(within("science"), ["tablet", "gear", "compass", "any"], symbols);
    out.labelled(within("colours"), Colour::NAMES, city.colours);
    for (group, stock) in [("makes", &city.production), ("sells", &city.for_sale)] {
        let mut most = [0; 7];
        for resource in Resource::ALL {
            most[resource as usize] = stock.most_of(resource);
        }
        out.labelled(within(group), Resource::NAMES, most);
    }
    let next_cost = city.next_stage().map_or([0; 7], |stage| stage.cost.goods.0);
    out.labelled(within("next_stage"), Resource::NAMES, next_cost);
    let [raw, manufactured] = game.prices(state, seat);
    out.labelled(within("raw_price"), ["left", "right"], raw);
    out.labelled(within("manufactured_price"), ["left", "right"], manufactured);
    for (power, has_it) in edition.observed_powers {
        out.one(|| format!("{}.power.{power}", name()), has_it(city).into());
    }
    cards(edition, within("cards"), city.cards.iter(), out);
}
