use super::families::*;
use super::{CardProspect, SplendorSeatFeatures, is_marvel, module_number, most};
use crate::network::{MAX_PARTS, PartBag, lead};
use croupier_rules::Game;
use croupier_rules::splendor::{Gem, Module, NOBLE_PLACES, Phase};

impl<M: Module> SplendorSeatFeatures<'_, M> {
    #[inline]
    pub(super) fn describe(&self, parts: &mut [PartBag; MAX_PARTS]) {
        let [whole, colours @ ..] = parts;
        self.describe_race(whole);
        self.describe_colours(colours);
        self.describe_nobles(whole, colours);
        for place in Self::places() {
            let Some(offer) = self.offer(place) else { continue };
            self.describe_offer(&offer, whole, colours);
            if let Some((owner, count)) =
                (!offer.is_held).then(|| M::guard(self.shared.state, place)).flatten()
            {
                whole.add(
                    GUARD,
                    [u8::from(owner == self.seat), count - 1, offer.points, offer.turns],
                );
            }
        }
    }

    #[inline]
    fn describe_race(&self, whole: &mut PartBag) {
        let (shared, state) = (self.shared, self.shared.state);
        let (me, need) = (state.player(self.seat), shared.needs[self.seat.index()]);
        let (wait, stage, has_moved) =
            (self.wait(), shared.stage, u8::from(self.seat.0 < shared.next));
        let leader =
            shared.rivals(self.seat).min_by_key(|rival| shared.needs[rival.index()].prestige);
        let leader = leader.expect("a table has two seats");
        let (rival, rival_to_go) = (state.player(leader), shared.needs[leader.index()].prestige);
        let phase = match state.phase() {
            Phase::Act | Phase::Over(_) => 0,
            _ if state.turn() != self.seat => 1,
            Phase::ReturnTokens => 2,
            Phase::ChooseNoble => 3,
            Phase::Module => 4,
        };
        let stocked = state.bank().without_gold().kinds_with(1).count_ones() as u8;
        whole.add(TABLE, [shared.game.players() as u8 - 2, self.seat.0, wait]);
        whole.add(MODULE, [module_number::<M>(), stage]);
        whole.add(DECISION, [phase, wait]);
        whole.add(TO_GO, [self.to_go, has_moved]);
        whole.add(RACE, [self.to_go, rival_to_go]);
        whole.add(
            LEAD,
            [lead(me.prestige(), rival.prestige(), 8), has_moved, state.last_round().into()],
        );
        whole.add(
            TIE_BREAK,
            [lead(me.cards().count() as u8, rival.cards().count() as u8, 1), stage],
        );
        whole.add(BONUSES, [me.bonuses().total(), stage]);
        whole.add(TOKENS, [me.tokens().total(), self.purse.gold(), wait]);
        whole.add(RESERVED, [me.reserved_count(), stage]);
        whole.add(BANK, [stocked, state.bank().get(Gem::Gold), wait]);
        let goal =
            [need.bonuses.total(), need.bonuses.get(Gem::Time), self.purse.doubles_gold.into()];
        whole.add_if(module_number::<M>() > 0, GOAL, goal);
        if is_marvel::<M>() {
            whole.add(TAGS, [me.cards().iter().map(|card| shared.game.card(card).tags()).sum()]);
        }
    }

    #[inline]
    fn describe_colours(&self, colours: &mut [PartBag; 5]) {
        let (shared, module) = (self.shared, module_number::<M>());
        let mut rival_bonuses = [0; 8];
        for rival in shared.rivals(self.seat) {
            let counts = shared.state.player(rival).bonuses().counts();
            rival_bonuses = std::array::from_fn(|at| rival_bonuses[at].max(counts[at]));
        }
        for (part, colour) in colours.iter_mut().zip(Gem::COLOURS) {
            let (bonuses, tokens) = (self.purse.bonuses.get(colour), self.purse.tokens.get(colour));
            part.add(HOLDING, [bonuses, tokens]);
            part.add(STOCK, [shared.state.bank().get(colour), tokens, self.wait()]);
            part.add(COLOUR_STAGE, [shared.stage, bonuses]);
            part.add(CONTEST, [bonuses, rival_bonuses[colour as usize]]);
            if module > 0 {
                part.add(MODULE_COLOUR, [module, colour as u8, bonuses]);
                part.add(GOAL_COLOUR, [shared.needs[self.seat.index()].bonuses.get(colour)]);
            }
        }
    }

    #[inline]
    fn describe_nobles(&self, whole: &mut PartBag, colours: &mut [PartBag; 5]) {
        let (shared, state) = (self.shared, self.shared.state);
        for id in (0..NOBLE_PLACES).filter_map(|place| state.waiting_noble(place).get()) {
            let noble = shared.game.components().noble(id);
            let missing_for = |seat| noble.demand().saturating_sub(state.player(seat).bonuses());
            let missing = missing_for(self.seat);
            let nearest = shared.rivals(self.seat).map(|rival| missing_for(rival).total()).min();
            whole.add(NOBLE, [missing.total(), nearest.unwrap_or(0)]);
            whole.add(NOBLE_SHAPE, [missing.total(), most(missing), u8::from(noble.points() >= 3)]);
            for (part, count) in colours.iter_mut().zip(missing.counts()) {
                part.add_if(count > 0, NOBLE_COLOUR, [count.wrapping_sub(1), missing.total()]);
            }
        }
    }

    #[inline(always)]
    fn describe_offer(
        &self,
        offer: &CardProspect,
        whole: &mut PartBag,
        colours: &mut [PartBag; 5],
    ) {
        let &CardProspect { points, turns, rival_turns, price, missing, .. } = offer;
        let (held, is_sooner) = (u8::from(offer.is_held), u8::from(offer.is_sooner));
        let short = self.to_go.saturating_sub(points);
        whole.add(REACH, [held, points, turns, rival_turns, is_sooner]);
        whole.add(PRICE, [held, points, price.total(), offer.lacking]);
        whole.add_if(short < 6 && points > 0, FINISH, [short, held, turns, rival_turns, is_sooner]);
        if module_number::<M>() > 0 {
            whole.add_if(offer.power() > 0, POWER, [offer.power(), turns]);
        }
        for (part, colour) in colours.iter_mut().zip(Gem::COLOURS) {
            let (due, lacked) = (price.get(colour), missing.get(colour));
            let elsewhere = (missing.total() - lacked).div_ceil(2);
            part.add_if(due > 0, DEMAND, [held, points, due.wrapping_sub(1), lacked, elsewhere]);
        }
        if let Some(part) = colours.get_mut(offer.card.bonus() as usize) {
            part.add(SUPPLY, [held, points, turns, price.total()]);
        }
    }
}
