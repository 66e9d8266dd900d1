use super::cards::kind;
use super::families::*;
use super::{BASKETS, WondersSeatFeatures};
use crate::network::{PartBag, lead};
use croupier_rules::Game;
use croupier_rules::wonders::{LAST_TURN, NeighbourSide, Phase, Resource, ResourceClass};

impl WondersSeatFeatures<'_> {
    #[inline]
    pub(super) fn describe_city(&self, bag: &mut PartBag) {
        let (shared, state, own) = (self.shared, self.shared.state, self.cities.own);
        let decides_alone =
            state.phase() != Phase::ChooseCard && state.waiting().contains(self.seat);
        // Military defeats can take a score down to -6, so 6 is added to keep the feature positive.
        let score = (self.cities.score_sheet().total() + 6).clamp(0, 95) as u8;
        bag.add(MOMENT, [shared.age, state.turn()]);
        bag.add(TABLE, [shared.game.players() as u8 - 3, shared.age]);
        bag.add(DECISION, [state.phase() as u8, decides_alone.into()]);
        bag.add(SCORE, [score / 4, shared.age]);
        bag.add(SCORE_REST, [score % 4]);
        bag.add(COINS, [own.coins().min(255) as u8, shared.era]);
        self.describe_goods(bag);
        self.describe_army(bag);
        self.describe_science(bag);
        self.describe_cards(bag);
        self.describe_wonder(bag);
    }

    #[inline]
    fn describe_goods(&self, bag: &mut PartBag) {
        let (own, age, era) = (self.cities.own, self.shared.age, self.shared.era);
        for resource in Resource::ALL {
            bag.add(
                MAKES,
                [
                    resource as u8,
                    own.production().most_of(resource),
                    self.with_trade.most_of(resource),
                    age,
                ],
            );
        }
        let lacked = BASKETS.map(|basket| own.production().lacks(&basket));
        for (basket, [raw, _]) in (0..).zip(lacked) {
            bag.add(RAW_LACKED, [basket, raw, era]);
        }
        bag.add(MANUFACTURED_LACKED, [lacked[0][1], self.with_trade.lacks(&BASKETS[0])[1], era]);
        let sides = |market| {
            NeighbourSide::BOTH.into_iter().filter(|&side| own.has_discount(market, side)).count()
                as u8
        };
        bag.add(DISCOUNTS, [sides(ResourceClass::Raw), sides(ResourceClass::Manufactured), era]);
        bag.add(DISCOUNTED, [lacked[2][0] - self.with_bargains.lacks(&BASKETS[2])[0], age]);
        let (mut raw, mut manufactured) = (0, 0);
        for makes in self.neighbours.map(|city| city.production()) {
            let buying = makes + own.for_sale();
            raw += makes.lacks(&BASKETS[1])[0] - buying.lacks(&BASKETS[1])[0];
            manufactured += makes.lacks(&BASKETS[0])[1] - buying.lacks(&BASKETS[0])[1];
        }
        bag.add(SALES, [raw, manufactured, age]);
    }

    #[inline]
    fn describe_army(&self, bag: &mut PartBag) {
        let (shields, age) = (self.cities.own.shields(), self.shared.age);
        let turns_left = (LAST_TURN as u8 + 1).saturating_sub(self.shared.state.turn());
        for (side, rival) in (0..).zip(self.neighbours) {
            bag.add(ARMY, [side, self.shared.era, lead(shields, rival.shields(), 6)]);
            bag.add_if(
                turns_left <= 1,
                ARMY_LATE,
                [age, turns_left, lead(shields, rival.shields(), 4)],
            );
        }
        bag.add(SHIELDS, [shields, age]);
    }

    #[inline]
    fn describe_science(&self, bag: &mut PartBag) {
        let (own, age) = (self.cities.own, self.shared.age);
        let [a, b, c] = own.science();
        let (least, most, total) =
            (a.min(b).min(c), a.max(b).max(c), a + b + c + own.any_science());
        bag.add(SCIENCE, [least, a + b + c - least - most, most, own.any_science()]);
        bag.add(SYMBOLS, [total, self.shared.era]);
        for (symbol, count) in (0..).zip(own.science()) {
            bag.add_if(count > 0, SYMBOL, [symbol, count, age]);
        }
        let next_door = self.neighbours.iter().flat_map(|city| city.science()).sum();
        bag.add(SCIENCE_RIVALS, [total, next_door, age]);
    }

    #[inline]
    fn describe_cards(&self, bag: &mut PartBag) {
        let (own, card_table, age) = (self.cities.own, self.shared.card_table, self.shared.age);
        for (colour, count) in (0..).zip(own.colours()) {
            bag.add(COLOURS, [colour, count]);
        }
        for card in own.cards().without(card_table.without_counts).iter() {
            bag.add(COUNTS, [card_table.of(card).kind]);
        }
        for card in own.cards().without(card_table.without_chains).iter() {
            for &(later, kind, its_age) in &card_table.of(card).chains {
                let is_ahead = its_age >= age && !own.cards().contains(later);
                bag.add_if(is_ahead, CHAIN, [kind, its_age.wrapping_sub(age)]);
            }
        }
    }

    #[inline]
    fn describe_wonder(&self, bag: &mut PartBag) {
        let (own, era) = (self.cities.own, self.shared.era);
        bag.add(STAGES_LEFT, [self.stages_left().len() as u8, era]);
        for (order, (stage, need)) in (0..).zip(self.stages_left()) {
            stage.effects.iter().for_each(|effect| bag.add(STAGE, [kind(effect), order]));
            let to_buy = own.production().lacks(need).iter().sum();
            bag.add(STAGE_COST, [order, to_buy, self.with_trade.covers(need).into(), era]);
        }
        let powers = [
            own.has_free_build() || own.has_any_waiver(),
            own.may_build_free(),
            own.plays_seventh_card(),
            own.copies_a_guild(),
        ];
        for (power, has_it) in (0..).zip(powers) {
            bag.add_if(has_it, POWER, [power, era]);
        }
    }

    #[inline]
    pub(super) fn describe_hand(&self, bag: &mut PartBag) {
        let (shared, state) = (self.shared, self.shared.state);
        bag.add(HAND_MOMENT, [shared.age, state.turn()]);
        let stage =
            self.stages_left().next().map(|(stage, need)| self.expense(need, stage.cost.coins));
        bag.add(HAND_STAGE, [stage.unwrap_or(u8::MAX), shared.era]);
        for &card in shared.game.hand(state, self.seat) {
            let expense = self.card_expense(card);
            bag.add(HELD, [shared.card_table.of(card).kind, expense]);
            bag.add(HELD_GAIN, [self.gain(card.card().effects), expense, shared.age]);
        }
    }
}
