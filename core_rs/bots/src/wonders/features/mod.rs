//! Computes the network features of 7 Wonders: each city compared with its neighbours, and its
//! hand.

mod actions;
mod cards;
mod families;
mod seats;

use self::cards::{CardFeatureTable, card_features_of};
use crate::network::{
    ActionFeatures, FeatureExtractor, MAX_PARTS, Network, NetworkFeatures, PartBag, built_in,
};
use croupier_rules::Seat;
use croupier_rules::wonders::{
    Action, CardId, City, Effect, Goods, NeighbourSide, Neighbourhood, ResourceCapacity,
    ResourceClass, SevenWonders, Stage, State, VICTORY_POINTS, passing_side, science_points,
};

/// Reference costs that measure a city's production: one, two and three units of every resource.
const BASKETS: [ResourceCapacity; 3] = [
    ResourceCapacity::fixed(Goods([1; 7])),
    ResourceCapacity::fixed(Goods([2; 7])),
    ResourceCapacity::fixed(Goods([3; 7])),
];
const OUT_OF_REACH: u8 = 4;

impl NetworkFeatures for SevenWonders {
    const NETWORK: &str = "seven-wonders";
    const COUNT: usize = families::COUNT;
    const PARTS: usize = 2;

    fn network() -> &'static Network {
        built_in!("seven-wonders", families::COUNT)
    }

    fn extractor<'a>(&'a self, state: &'a State) -> impl FeatureExtractor<Action> {
        let era = 2 * state.age() + u8::from(state.turn() >= 3);
        WondersFeatures {
            game: self,
            state,
            card_table: card_features_of(self.edition()),
            age: state.age(),
            era,
        }
    }
}

/// The feature extractor for a 7 Wonders position. It holds the figures that all seats share.
#[derive(Clone, Copy)]
struct WondersFeatures<'a> {
    game: &'a SevenWonders,
    state: &'a State,
    card_table: &'a CardFeatureTable,
    age: u8,
    era: u8,
}

/// Computes the network features of one 7 Wonders seat and of its actions.
struct WondersSeatFeatures<'a> {
    shared: WondersFeatures<'a>,
    seat: Seat,
    cities: Neighbourhood<'a>,
    /// The two neighbouring cities, starting with the city that hands are passed to.
    neighbours: [&'a City; 2],
    with_trade: ResourceCapacity,
    /// The city's own production, plus the goods that it can buy at a discount.
    with_bargains: ResourceCapacity,
}

impl<'a> WondersFeatures<'a> {
    #[inline]
    fn seat_features(self, seat: Seat) -> WondersSeatFeatures<'a> {
        let cities = self.game.neighbourhood(self.state, seat);
        let Neighbourhood { own, left, right } = cities;
        let [raw, _] = self.game.prices(self.state, seat);
        let bargain = |city: &City, price: u8| {
            if price < 2 { city.for_sale() } else { ResourceCapacity::default() }
        };
        WondersSeatFeatures {
            shared: self,
            seat,
            cities,
            neighbours: if passing_side(self.age) == NeighbourSide::Left {
                [left, right]
            } else {
                [right, left]
            },
            with_trade: own.production() + left.for_sale() + right.for_sale(),
            with_bargains: own.production() + bargain(left, raw[0]) + bargain(right, raw[1]),
        }
    }
}

impl WondersSeatFeatures<'_> {
    /// Estimates what goods cost, which is far quicker than listing the payments: 0 if they are
    /// free, 1 for up to two coins, 2 for more, 3 for more coins than the city has, or
    /// [`OUT_OF_REACH`] if nobody sells them.
    #[inline]
    fn expense(&self, need: &ResourceCapacity, to_bank: u8) -> u8 {
        let own = self.cities.own;
        let [raw, manufactured] = own.production().lacks(need);
        let each = 2 - u8::from(own.has_discount(ResourceClass::Manufactured, NeighbourSide::Left));
        let coins = to_bank + raw + self.with_bargains.lacks(need)[0] + each * manufactured;
        let expense = if u16::from(coins) > own.coins() { 3 } else { coins.div_ceil(2).min(2) };
        if self.with_trade.covers(need) { expense } else { OUT_OF_REACH }
    }

    #[inline]
    fn card_expense(&self, card: CardId) -> u8 {
        let (built, face) = (self.cities.own.cards(), card.card());
        let expense = self.expense(&self.shared.card_table.of(card).need, face.cost.coins);
        let expense = if self.shared.state.is_free(self.cities.own, face) { 0 } else { expense };
        if built.contains(card) { OUT_OF_REACH } else { expense }
    }

    /// The points that effects would bring if nothing else changed before this age's conflicts.
    #[inline]
    fn gain(&self, effects: &[Effect]) -> u8 {
        let own = self.cities.own;
        let (mut symbols, mut wild, mut conflicts) = (own.science(), own.any_science(), 0);
        for effect in effects {
            match *effect {
                Effect::Science(symbol) => symbols[symbol as usize] += 1,
                Effect::AnyScience => wild += 1,
                Effect::Shields(more) => {
                    conflicts +=
                        self.conflicts(own.shields() + more) - self.conflicts(own.shields())
                }
                _ => {}
            }
        }
        let science = match (symbols, wild) == (own.science(), own.any_science()) {
            true => 0,
            false => {
                science_points(symbols, wild) - science_points(own.science(), own.any_science())
            }
        };
        (self.cities.points(effects) + science + conflicts) as u8
    }

    fn conflicts(&self, shields: u8) -> i32 {
        let won = i32::from(VICTORY_POINTS[usize::from(self.shared.age)]);
        let result = |rival: &City| {
            won * i32::from(shields > rival.shields()) - i32::from(shields < rival.shields())
        };
        self.neighbours.into_iter().map(result).sum()
    }

    /// The wonder stages that are not yet built, each with the goods that it costs.
    #[inline]
    fn stages_left(&self) -> impl ExactSizeIterator<Item = (&'static Stage, &ResourceCapacity)> {
        let (own, built) = (self.cities.own, usize::from(self.cities.own.stages()));
        let stages = own.board().map_or(&[][..], |board| &board.board().stages[built..]);
        stages.iter().zip(
            own.board()
                .map_or(&[][..], |board| &self.shared.card_table.stage_needs(board)[built..]),
        )
    }
}

impl FeatureExtractor<Action> for WondersFeatures<'_> {
    fn seat(&self, seat: Seat, [city, hand, ..]: &mut [PartBag; MAX_PARTS]) {
        let features = self.seat_features(seat);
        features.describe_city(city);
        features.describe_hand(hand);
    }

    fn actions(&self, seat: Seat, actions: &[Action], traits: &mut [ActionFeatures]) {
        self.seat_features(seat).describe_actions(actions, traits);
    }
}
