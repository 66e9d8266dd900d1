//! Cities take the place of nobles, and taking one ends the game.

use std::sync::{Arc, LazyLock};

use crate::splendor::action::bits;
use crate::splendor::causes;
use crate::splendor::{
    Action, ActionKind, ActionSet, BoxContents, CityTile, ComponentTables, Event, Gem, Gems,
    Module, ModuleEvent, ModuleMove, Move, Phase, Player, RemainingGoal, Splendor, State, TurnFlow,
    tables,
};
use crate::{Cause, CauseArgument};
use crate::{EventSink, Seat};

pub const CITY_PLACES: usize = 3;

/// The Cities module, in which city tiles replace the nobles and decide the end of the game.
#[derive(Debug)]
pub struct Cities;

/// The state that the Cities module adds: the three city tiles, and who has taken each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CitiesState {
    pub ids: [u8; CITY_PLACES],
    pub owners: [Option<Seat>; CITY_PLACES],
}

const fn city(tile: u8, prestige: u8, demand: [u8; 5], other_colour: u8) -> CityTile {
    CityTile { prestige, demand: Gems::colours(demand), other_colour, tile }
}

/// The published city tiles. Which sides share a tile is not certain, so the option `cities` can
/// replace this table.
const CITIES: [CityTile; 14] = [
    city(1, 11, [3, 0, 3, 3, 3], 0), // 1
    city(1, 11, [3, 3, 0, 3, 3], 0), // 2
    city(2, 12, [0, 0, 0, 0, 0], 6), // 3
    city(3, 13, [0, 0, 0, 4, 3], 0), // 4
    city(3, 13, [0, 0, 3, 0, 4], 0), // 5
    city(4, 13, [0, 3, 4, 0, 0], 0), // 6
    city(5, 13, [2, 2, 2, 2, 2], 0), // 7
    city(6, 13, [3, 4, 0, 0, 0], 0), // 8
    city(6, 13, [4, 0, 0, 3, 0], 0), // 9
    city(4, 14, [0, 0, 4, 0, 0], 4), // 10
    city(5, 14, [2, 1, 1, 2, 2], 0), // 11
    city(2, 15, [0, 0, 0, 0, 0], 5), // 12
    city(7, 16, [1, 1, 1, 1, 1], 0), // 13
    city(7, 17, [0, 0, 0, 0, 0], 0), // 14
];

impl Module for Cities {
    type Extra = CitiesState;
    type Move = Move;

    const NAME: Option<&str> = Some("cities");
    const CITIES_DEALT: usize = CITY_PLACES;
    const ACTIONS: u8 = CITY_PLACES as u8;
    const ASKS: bool = true;

    fn components() -> &'static Arc<ComponentTables> {
        static BOX: LazyLock<Arc<ComponentTables>> = LazyLock::new(|| {
            let cards = tables::contents().cards;
            ComponentTables::new::<Cities>(BoxContents {
                cards,
                cities: CITIES.into(),
                ..BoxContents::default()
            })
            .into()
        });
        &BOX
    }

    fn nobles_dealt(_players: usize) -> usize {
        0
    }

    fn set_up(cities: &[u8]) -> CitiesState {
        CitiesState { ids: std::array::from_fn(|place| cities[place]), owners: [None; CITY_PLACES] }
    }

    fn choices(game: &Splendor<Cities>, state: &State<CitiesState>) -> ActionSet {
        let is_met = |need: RemainingGoal| need.prestige == 0 && need.bonuses.is_empty();
        ActionSet::of_module(bits(
            needs(game, state, state.turn).map(|need| need.is_some_and(is_met)),
        ))
    }

    fn task(_state: &State<CitiesState>, examples: CauseArgument) -> Cause {
        causes::must_choose_city(examples)
    }

    fn name(_game: &Splendor<Cities>, state: &State<CitiesState>, place: u8) -> Option<ModuleMove> {
        Some(ModuleMove::City(state.extra.ids[usize::from(place)]))
    }

    fn decide(
        game: &Splendor<Cities>,
        state: &mut State<CitiesState>,
        action: Action,
        events: &mut impl EventSink<Event>,
    ) {
        if let ActionKind::Module(place) = game.action_kind(action) {
            take_city(state, place.into(), events);
        }
        game.end_turn(state, events);
    }

    fn after_nobles(
        game: &Splendor<Cities>,
        state: &mut State<CitiesState>,
        events: &mut impl EventSink<Event>,
    ) -> TurnFlow {
        match Cities::choices(game, state).module {
            0 => {}
            one if one.is_power_of_two() => take_city(state, one.ilog2() as usize, events),
            _ => {
                state.phase = Phase::Module;
                return TurnFlow::Halt;
            }
        }
        TurnFlow::Continue
    }

    fn has_reached_goal(_game: &Splendor<Cities>, state: &State<CitiesState>, seat: Seat) -> bool {
        state.extra.owners.contains(&Some(seat))
    }

    fn precedence(game: &Splendor<Cities>, state: &State<CitiesState>, seat: Seat) -> (bool, bool) {
        (Cities::has_reached_goal(game, state, seat), false)
    }

    fn precedence_cause(_is_by_goal: bool, above: Seat, below: Seat) -> Option<Cause> {
        Some(causes::met_city(above.0, below.0))
    }

    fn need(game: &Splendor<Cities>, state: &State<CitiesState>, seat: Seat) -> RemainingGoal {
        let nearest = needs(game, state, seat)
            .flatten()
            .min_by_key(|need| need.prestige + 2 * need.bonuses.total());
        nearest.filter(|_| !Cities::has_reached_goal(game, state, seat)).unwrap_or_default()
    }
}

/// What the seat lacks for each city on the table; `None` for a city that is taken.
fn needs(
    game: &Splendor<Cities>,
    state: &State<CitiesState>,
    seat: Seat,
) -> impl Iterator<Item = Option<RemainingGoal>> {
    let places = state.extra.ids.into_iter().zip(state.extra.owners);
    places.map(move |(id, owner)| {
        owner.is_none().then(|| need_for(game.components().city(id), state.player(seat)))
    })
}

fn need_for(city: &CityTile, player: &Player) -> RemainingGoal {
    let unnamed = Gem::COLOURS.into_iter().filter(|&colour| city.demand.get(colour) == 0);
    // If a city names all five colours and also demands another, gold stands in, so that the demand
    // can never be met.
    let other = unnamed.max_by_key(|&colour| player.bonuses.get(colour)).unwrap_or(Gem::Gold);
    let demand = city.demand + Gems::of(other, city.other_colour);
    RemainingGoal {
        prestige: city.prestige.saturating_sub(player.prestige),
        bonuses: demand.saturating_sub(player.bonuses),
    }
}

fn take_city(state: &mut State<CitiesState>, place: usize, events: &mut impl EventSink<Event>) {
    let (seat, city) = (state.turn, state.extra.ids[place]);
    state.extra.owners[place] = Some(seat);
    events.emit(|| Event::Module(ModuleEvent::CityTaken { seat, city }));
}
