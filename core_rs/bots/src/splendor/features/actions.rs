use super::families::*;
use super::{CardProspect, MAX_PLACES, SplendorSeatFeatures, module_number, most};
use crate::network::{ActionFeatures, lead};
use croupier_rules::splendor::{
    Action, ActionKind, CardId, Gem, Gems, MAX_RESERVED, Module, ModuleMove,
};

/// The cards that a seat is collecting tokens for, which the features of a token take refer to.
struct TargetCards {
    /// The missing tokens and the points of each card that one more take could make affordable.
    near: [(Gems, u8); MAX_PLACES + MAX_RESERVED],
    near_count: usize,
    /// The three cards most worth saving for, each with its merit, its missing tokens and the turns
    /// needed to afford it.
    best: [(u16, Gems, u8); 3],
}

impl<M: Module> SplendorSeatFeatures<'_, M> {
    #[inline]
    pub(super) fn describe_actions(&self, actions: &[Action], all: &mut [ActionFeatures]) {
        let (game, target_cards) = (self.shared.game, self.target_cards());
        for (&action, traits) in actions.iter().zip(all) {
            match game.action_kind(action) {
                ActionKind::Take(tokens) => self.describe_take(tokens, &target_cards, traits),
                ActionKind::Buy { place } => self.describe_purchase(place, traits),
                ActionKind::BuyReserved { slot } => {
                    self.describe_purchase(M::PLACES + slot, traits)
                }
                ActionKind::Reserve { place } => self.describe_reservation(Some(place), traits),
                ActionKind::ReserveTop { deck } => {
                    self.describe_reservation(None, traits);
                    traits.bag.add(RESERVE_TOP, [deck as u8 % 3]);
                }
                ActionKind::Return(gem) => self.describe_return(gem, traits),
                ActionKind::Pass => self.describe_other(action, 0, traits),
                ActionKind::Noble { .. } => self.describe_other(action, 1, traits),
                ActionKind::Module(number) => self.describe_choice(action, number, traits),
            }
        }
    }

    #[inline]
    fn target_cards(&self) -> TargetCards {
        let mut target_cards =
            TargetCards { near: Default::default(), near_count: 0, best: [(0, Gems::NONE, 0); 3] };
        for offer in Self::places().filter_map(|place| self.offer(place)) {
            target_cards.near[target_cards.near_count] = (offer.missing, offer.points);
            target_cards.near_count += usize::from((1..=3).contains(&offer.lacking));
            let worth = 64 * (2 * u16::from(offer.points) + 2 + u16::from(offer.is_held));
            let merit = u16::from(offer.lacking > 0) * worth
                / u16::from(offer.lacking + offer.turns).max(1);
            let mut aim = (merit, offer.missing, offer.turns);
            for best in &mut target_cards.best {
                (*best, aim) = if aim.0 > best.0 { (aim, *best) } else { (*best, aim) };
            }
        }
        target_cards
    }

    #[inline]
    fn describe_take(
        &self,
        tokens: Gems,
        target_cards: &TargetCards,
        ActionFeatures { bag, parts }: &mut ActionFeatures,
    ) {
        let (bank, colours) = (self.shared.state.bank().without_gold(), tokens.kinds_with(1));
        let left = bank.saturating_sub(tokens).kinds_with(1);
        let held = self.purse.tokens.total() + tokens.total();
        bag.add(TAKE, [tokens.total() - 1, u8::from(tokens.kinds_with(2) > 0), held]);
        bag.add(TAKE_LEAVES, [(colours & !left).count_ones() as u8, left.count_ones() as u8]);
        let (mut cards, mut best) = (0, 0);
        for &(missing, points) in &target_cards.near[..target_cards.near_count] {
            let is_brought = u8::from(missing.saturating_sub(tokens).total() <= self.purse.gold());
            (cards, best) = (cards + is_brought, best.max(is_brought * points));
        }
        bag.add(BRINGS, [cards, best, u8::from(best >= self.to_go)]);
        for (rank, &(_, missing, turns)) in (0..).zip(&target_cards.best) {
            bag.add(
                BRINGS_NEARER,
                [rank, missing.total() - missing.saturating_sub(tokens).total(), turns],
            );
        }
        *parts = colours << 1;
    }

    #[inline]
    fn describe_purchase(&self, place: usize, ActionFeatures { bag, parts }: &mut ActionFeatures) {
        let Some(offer) = self.offer(place) else { return };
        let points = offer.points;
        bag.add(BUY, [offer.is_held.into(), points, offer.price.total()]);
        bag.add(BUY_PURSE, [offer.missing.total(), self.purse.tokens.total()]);
        bag.add(BUY_RACE, [u8::from(points >= self.to_go), self.shared.stage, points]);
        bag.add(BUY_RIVAL, [offer.rival_turns, self.finishes_for_rival(&offer), points]);
        bag.add_if(offer.power() > 0, BUY_POWER, [offer.power()]);
        *parts = part_of(offer.card.bonus());
    }

    #[inline]
    fn describe_reservation(
        &self,
        place: Option<usize>,
        ActionFeatures { bag, parts }: &mut ActionFeatures,
    ) {
        let (state, tokens) = (self.shared.state, self.purse.tokens.total());
        bag.add(
            RESERVE_PURSE,
            [state.player(self.seat).reserved_count(), state.bank().get(Gem::Gold), tokens],
        );
        let Some(offer) = place.and_then(|place| self.offer(place)) else { return };
        let (points, dearest) = (offer.points, most(offer.price));
        bag.add(RESERVE, [points, offer.turns, offer.rival_turns]);
        bag.add(RESERVE_PRICE, [points, offer.price.total(), dearest]);
        bag.add(
            RESERVE_RACE,
            [u8::from(points >= self.to_go), self.finishes_for_rival(&offer), offer.rival_turns],
        );
        *parts = offer.price.kinds_with(dearest.max(3)) << 1;
    }

    fn describe_return(&self, gem: Gem, ActionFeatures { bag, parts }: &mut ActionFeatures) {
        let mut after = self.purse;
        after.tokens -= Gems::of(gem, 1);
        let (mut cards, mut best) = (0, 0);
        for offer in Self::places().filter_map(|place| self.offer(place)) {
            let is_lost = u8::from(offer.turns == 0 && !M::can_buy(&after, offer.card));
            (cards, best) = (cards + is_lost, best.max(is_lost * offer.points));
        }
        bag.add(RETURN, [u8::from(gem == Gem::Gold), after.tokens.get(gem)]);
        bag.add(RETURN_LOSES, [cards, best]);
        *parts = part_of(gem);
    }

    fn describe_choice(&self, action: Action, number: u8, traits: &mut ActionFeatures) {
        let (kind, card, from) = match M::name(self.shared.game, self.shared.state, number) {
            Some(ModuleMove::Stronghold { to, from }) => (2, Some(to), from),
            Some(ModuleMove::Evict(card)) => (3, Some(card), None),
            Some(ModuleMove::FreeCard(card)) => (4, Some(card), None),
            Some(ModuleMove::Colour(_)) => (5, None, None),
            Some(ModuleMove::Discard(_)) => (6, None, None),
            Some(ModuleMove::ReserveNoble(_)) => (7, None, None),
            Some(ModuleMove::ReserveOrient(_)) => (8, None, None),
            Some(ModuleMove::City(_)) | None => (9, None, None),
        };
        let offer =
            |card: CardId| self.offer(Self::places().find(|&place| self.card(place) == card)?);
        if let Some(offer) = card.and_then(offer) {
            traits.bag.add(OTHER_CARD, [kind, offer.points, offer.turns]);
            traits.bag.add(OTHER_RIVAL, [kind, offer.rival_turns, from.is_some().into()]);
        }
        self.describe_other(action, kind, traits);
    }

    /// Describes any other action by the prestige and bonuses that it gains for the seat.
    fn describe_other(
        &self,
        action: Action,
        kind: u8,
        ActionFeatures { bag, parts }: &mut ActionFeatures,
    ) {
        let (game, state) = (self.shared.game, self.shared.state);
        let after = game.foreseen(state, action);
        let (was, is) = (state.player(self.seat), after.player(self.seat));
        let goals = [self.shared.needs[self.seat.index()], M::need(game, &after, self.seat)];
        bag.add(OTHER, [kind, module_number::<M>()]);
        let prestige = is.prestige().saturating_sub(was.prestige());
        let bonuses = lead(is.bonuses().total(), was.bonuses().total(), 2);
        bag.add(
            OTHER_GAINS,
            [prestige, bonuses, lead(goals[0].bonuses.total(), goals[1].bonuses.total(), 1)],
        );
        let changed =
            is.bonuses().saturating_sub(was.bonuses()) + was.bonuses().saturating_sub(is.bonuses());
        *parts = changed.without_gold().kinds_with(1) << 1;
    }

    #[inline]
    fn finishes_for_rival(&self, offer: &CardProspect) -> u8 {
        let finishes = |rival: croupier_rules::Seat| {
            self.shared.needs[rival.index()].prestige <= offer.card.points()
        };
        u8::from(!offer.is_held && self.shared.rivals(self.seat).any(finishes))
    }
}

fn part_of(gem: Gem) -> u8 {
    if gem < Gem::Gold { 2 << gem as u8 } else { 0 }
}
