//! Rules of thumb for 7 Wonders: rate each use of a card in points, now and to come.

use croupier_rules::Seat;
use croupier_rules::wonders::{
    AGES, Action, CardId, CardUse, City, Colour, DISCARD_COINS, Effect, Goods, LAST_TURN,
    Neighbourhood, Payment, Resource, ResourceCapacity, ResourceClass, SevenWonders, State,
    VICTORY_POINTS, science_points,
};

/// Rates one seat's 7 Wonders actions by rules of thumb.
pub(super) struct WondersHeuristic<'a> {
    game: &'a SevenWonders,
    state: &'a State,
    seat: Seat,
    cities: Neighbourhood<'a>,
    /// The share of the game that is still to come.
    future: f32,
}

impl<'a> WondersHeuristic<'a> {
    pub fn new(game: &'a SevenWonders, state: &'a State, seat: Seat) -> WondersHeuristic<'a> {
        let turns = LAST_TURN + 1;
        let played =
            usize::from(state.age()) * turns + usize::from(state.turn()).min(LAST_TURN) + 1;
        let future = 1.0 - played as f32 / (AGES * turns) as f32;
        WondersHeuristic { game, state, seat, cities: game.neighbourhood(state, seat), future }
    }

    pub fn rate(&self, action: Action) -> f32 {
        let Action::Card(usage, card, payment) = action else { return 0.0 };
        let gain = match usage {
            CardUse::Build | CardUse::Revive => self.card_value(card),
            CardUse::Free => self.card_value(card) - 1.0,
            CardUse::Stage => {
                // A wonder stage is discounted, because it can still be built next turn, while the
                // cards in the hand are passed on.
                let mut city = *self.cities.own;
                let effects = city.add_stage();
                self.value(&city, effects) * (1.0 - 0.3 * self.future) + self.completion_bonus()
            }
            CardUse::Discard => self.coin_value() * f32::from(DISCARD_COINS) * 0.8,
        };
        gain - self.price(usage, card, payment)
    }

    fn price(&self, usage: CardUse, card: CardId, payment: Payment) -> f32 {
        let to_bank =
            self.game.cost(self.state, self.seat, usage, card).map_or(0, |cost| cost.coins);
        self.coin_value() * (f32::from(to_bank) + 1.2 * f32::from(payment.total()))
    }

    fn coin_value(&self) -> f32 {
        let scarcity = if self.cities.own.coins() < 4 { 0.3 } else { 0.1 };
        1.0 / 3.0 + scarcity * self.future
    }

    fn card_value(&self, card: CardId) -> f32 {
        let mut city = *self.cities.own;
        let effects = city.add_card(card);
        self.value(&city, effects)
    }

    /// The value in points of the `effects` that `city` has just gained, now and in later turns.
    fn value(&self, city: &City, effects: &[Effect]) -> f32 {
        let cities = Neighbourhood { own: city, ..self.cities };
        let lasting = effects.iter().map(|effect| match *effect {
            Effect::Makes(_) | Effect::MakesOneOf(_) => self.production_gain(city),
            Effect::Discount(market, sides) => {
                sides.len() as f32
                    * self.future
                    * if market == ResourceClass::Raw { 2.2 } else { 1.4 }
            }
            Effect::Shields(_) => {
                self.military(city.shields()) - self.military(self.cities.own.shields())
            }
            Effect::Science(_) | Effect::AnyScience => {
                let points =
                    |city: &City| science_points(city.science(), city.any_science()) as f32;
                points(city) - points(self.cities.own) + 3.0 * self.future
            }
            Effect::FreeBuild | Effect::SeventhCard => 2.0 + 6.0 * self.future,
            Effect::Waives(_) => 5.0 * self.future,
            // A wonder that lacks only one stage is likely to be completed, so its bonus counts in
            // part.
            Effect::PointsIfComplete(points) if self.stages_left() == 1 => {
                f32::from(points) * (3.0 * self.future).min(0.6)
            }
            Effect::CopyGuild | Effect::Revive => 5.0,
            _ => 0.0,
        });
        let now =
            cities.points(effects) as f32 + self.coin_value() * f32::from(cities.income(effects));
        now + lasting.sum::<f32>()
    }

    /// The points that the city's cards score if the next stage completes the wonder.
    fn completion_bonus(&self) -> f32 {
        let effects = self.cities.own.cards().iter().flat_map(|card| card.card().effects);
        let points = |effect: &Effect| match *effect {
            Effect::PointsIfComplete(points) => f32::from(points),
            _ => 0.0,
        };
        let has_a_guild = self.cities.own.colours()[Colour::Purple as usize] > 0;
        if has_a_guild && self.stages_left() == 1 { effects.map(points).sum() } else { 0.0 }
    }

    fn stages_left(&self) -> usize {
        let own = self.cities.own;
        own.board().map_or(0, |board| board.board().stages.len() - usize::from(own.stages()))
    }

    /// The value of the city's new production: how much it helps to pay typical card costs and the
    /// remaining wonder stages.
    fn production_gain(&self, city: &City) -> f32 {
        const BASKETS: [ResourceCapacity; 2] = [
            ResourceCapacity::fixed(Goods::of(&Resource::ALL)),
            ResourceCapacity::fixed(Goods([2, 2, 2, 2, 1, 1, 1])),
        ];
        let stages =
            city.board().map_or(&[][..], |board| &board.board().stages[city.stages().into()..]);
        let eased = |need: ResourceCapacity| {
            let lack = |city: &City| city.production().lacks(&need).iter().sum::<u8>();
            f32::from(lack(self.cities.own) - lack(city))
        };
        let for_stages: f32 =
            stages.iter().map(|stage| eased(ResourceCapacity::fixed(stage.cost.goods))).sum();
        self.future * (1.7 * eased(BASKETS[0]) + 2.0 * eased(BASKETS[1]) + 0.9 * for_stages)
    }

    /// The conflict points to expect with this many shields. A lead over a neighbour counts for
    /// less the further off the conflict is.
    fn military(&self, shields: u8) -> f32 {
        let turns_left = LAST_TURN.saturating_sub(self.state.turn().into()) as f32;
        let mut expected = 0.0;
        for (ages_off, points) in VICTORY_POINTS[self.state.age().into()..].iter().enumerate() {
            let doubt =
                0.6 + 0.15 * turns_left * f32::from(self.state.age() + 1) + 3.0 * ages_off as f32;
            for rival in [self.cities.left, self.cities.right] {
                let lead = f32::from(shields) - f32::from(rival.shields());
                expected += f32::from(points + 1) / 2.0 * lead / (lead.abs() + doubt);
            }
        }
        expected
    }
}
