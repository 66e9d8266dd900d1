use super::cards::kind;
use super::families::*;
use super::{BASKETS, WondersSeatFeatures};
use crate::network::{ActionFeatures, FeatureBag, lead};
use croupier_rules::wonders::{
    Action, CardId, CardUse, DISCARD_COINS, Effect, HAND, LAST_TURN, NeighbourSide, Payment,
    ResourceCapacity, passing_side,
};

impl WondersSeatFeatures<'_> {
    #[inline]
    pub(super) fn describe_actions(&self, actions: &[Action], all: &mut [ActionFeatures]) {
        let (shared, state) = (self.shared, self.shared.state);
        let next = shared.seat_features(shared.game.neighbour(self.seat, passing_side(shared.age)));
        let is_passed_on = u8::from(usize::from(state.turn()) < LAST_TURN);
        let mut denials = [(CardId::NONE, [0; 3]); HAND];
        for (denial, &card) in denials.iter_mut().zip(shared.game.hand(state, self.seat)) {
            let expense = next.card_expense(card).div_ceil(2);
            *denial = (card, [next.gain(card.card().effects), expense, is_passed_on]);
        }
        for (&action, ActionFeatures { bag, .. }) in actions.iter().zip(all) {
            let usage = match action {
                Action::Card(usage, card, payment) => {
                    self.describe_use(usage, card, payment, bag);
                    if let Some(&(_, denial)) = denials.iter().find(|(held, _)| *held == card) {
                        bag.add_if(usage != CardUse::Revive, DENIES, denial);
                    }
                    usage as u8
                }
                Action::Pass => 5,
                Action::Board(board) => {
                    let effects = board.board().stages.iter().flat_map(|stage| stage.effects);
                    effects.for_each(|effect| bag.add(BOARD, [kind(effect)]));
                    6
                }
            };
            bag.add(USE, [usage, shared.age, state.turn()]);
        }
    }

    #[inline]
    fn describe_use(
        &self,
        usage: CardUse,
        card: CardId,
        payment: Payment,
        bag: &mut FeatureBag<32>,
    ) {
        let (shared, own, face) = (self.shared, self.cities.own, self.shared.card_table.of(card));
        let coins = own.coins().min(255) as u8;
        match usage {
            CardUse::Discard => {
                bag.add(BURIES, [face.kind]);
                return bag.add(INCOME, [DISCARD_COINS, coins / 2]);
            }
            CardUse::Stage => {
                let effects = own.next_stage().map_or(&[][..], |stage| stage.effects);
                effects.iter().for_each(|effect| bag.add(RAISES, [kind(effect), shared.age]));
                let left = self.stages_left().len() as u8;
                bag.add(RAISE_TIME, [left.wrapping_sub(1), shared.age, shared.state.turn()]);
                bag.add(BURIES, [face.kind]);
                self.describe_effects(effects, bag);
            }
            CardUse::Build | CardUse::Free | CardUse::Revive => {
                bag.add(BUILD, [face.kind, shared.era]);
                face.chains.iter().for_each(|&(_, kind, _)| bag.add(UNLOCKS, [kind]));
                self.describe_effects(card.card().effects, bag);
            }
        }
        let to_bank =
            shared.game.cost(shared.state, self.seat, usage, card).map_or(0, |cost| cost.coins);
        let paid = payment.total() as u8 + to_bank;
        bag.add(PAY, [paid, coins.saturating_sub(paid), shared.age]);
        let side = u8::from(passing_side(shared.age) == NeighbourSide::Left);
        bag.add_if(payment != Payment::NONE, PAY_TO, [side, lead(payment.left, payment.right, 2)]);
    }

    #[inline]
    fn describe_effects(&self, effects: &[Effect], bag: &mut FeatureBag<32>) {
        let (own, era) = (self.cities.own, self.shared.era);
        bag.add(GAIN, [self.gain(effects), era]);
        let income = self.cities.income(effects).min(255) as u8;
        bag.add_if(income > 0, INCOME, [income, own.coins().min(255) as u8 / 2]);
        for effect in effects {
            match *effect {
                Effect::Makes(goods) => self.describe_source(ResourceCapacity::fixed(goods), bag),
                Effect::MakesOneOf(goods) => {
                    self.describe_source(ResourceCapacity::one_of(goods), bag)
                }
                Effect::Shields(more) => {
                    for rival in self.neighbours {
                        bag.add(ARMS, [lead(own.shields(), rival.shields(), 5), more - 1, era]);
                    }
                }
                Effect::Science(symbol) => {
                    let count = |after: usize| own.science()[(symbol as usize + after) % 3];
                    bag.add(LEARNS, [count(0), count(1).min(count(2)), era]);
                }
                _ => {}
            }
        }
    }

    fn describe_source(&self, source: ResourceCapacity, bag: &mut FeatureBag<32>) {
        let (makes, age) = (self.cities.own.production(), self.shared.age);
        let eased = |stock: ResourceCapacity, need: &ResourceCapacity| -> u8 {
            stock.lacks(need).iter().sum::<u8>() - (stock + source).lacks(need).iter().sum::<u8>()
        };
        let stages = self.stages_left().map(|(_, need)| eased(makes, need)).sum();
        bag.add(EASES, [eased(makes, &BASKETS[0]), eased(makes, &BASKETS[1]), stages, age]);
        let opened: u8 = self.stages_left().map(|(_, need)| eased(self.with_trade, need)).sum();
        bag.add(OPENS, [opened + eased(self.with_trade, &BASKETS[0]), age]);
    }
}
