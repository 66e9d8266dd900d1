//! Rules of thumb for Splendor: put a value on each card, buy the best that is in reach, and
//! otherwise collect the tokens that bring good cards closest.

use std::cell::OnceCell;

use croupier_rules::splendor::{
    Action, ActionKind, CardId, Gem, Gems, MAX_TOKENS, Module, ModuleMove, NOBLE_PLACES,
    OrientCardPower, Player, RemainingGoal, Splendor, StateOf,
};
use croupier_rules::{Game, Seat};

/// The factor that discounts a card's value, indexed by how many tokens the seat still needs.
static DISCOUNTS: [f32; 32] = {
    let (mut shares, mut distance) = ([1.0; 32], 1);
    while distance < shares.len() {
        shares[distance] = shares[distance - 1] * 0.68;
        distance += 1;
    }
    shares
};
/// The most cards that a seat can work toward: 18 face-up cards with the Orient, and 3 reserved.
const MAX_TARGETS: usize = 21;

/// Rates one seat's Splendor actions by rules of thumb.
pub(super) struct SplendorHeuristic<'a, M: Module> {
    pub game: &'a Splendor<M>,
    pub state: &'a StateOf<M>,
    pub seat: Seat,
    pub me: &'a Player,
    /// What one more bonus of each colour is worth, in prestige.
    bonus_values: [f32; 5],
    pub need: RemainingGoal,
    /// The price after bonuses, and the value, of each of `cards`.
    targets: [(Gems, f32); MAX_TARGETS],
    target_count: usize,
    /// Caches `tokens_value` with one more gold token, which is the same for every reservation.
    with_gold: OnceCell<f32>,
}

impl<'a, M: Module> SplendorHeuristic<'a, M> {
    pub fn new(
        game: &'a Splendor<M>,
        state: &'a StateOf<M>,
        seat: Seat,
    ) -> SplendorHeuristic<'a, M> {
        let mut heuristic = SplendorHeuristic {
            game,
            state,
            seat,
            me: state.player(seat),
            bonus_values: [0.0; 5],
            need: M::need(game, state, seat),
            targets: [(Gems::NONE, 0.0); MAX_TARGETS],
            target_count: 0,
            with_gold: OnceCell::new(),
        };
        heuristic.bonus_values = Gem::COLOURS.map(|colour| heuristic.bonus_value(colour));
        let (mut targets, mut count) = (heuristic.targets, 0);
        for card in heuristic.cards() {
            targets[count] = heuristic.target(card);
            count += 1;
        }
        (heuristic.targets, heuristic.target_count) = (targets, count);
        heuristic
    }

    /// What one more bonus of a colour is worth. It is worth more early in the game, when face-up
    /// cards cost that colour, and when a noble demands it.
    fn bonus_value(&self, colour: Gem) -> f32 {
        let leader = self.state.players().iter().map(|player| player.prestige()).max().unwrap_or(0);
        let game_left = 1.0 - f32::from(leader) / f32::from(self.game.target());
        let owned = self.me.bonuses().get(colour);
        let wanted_by = self.cards().filter(|&card| self.cost(card).get(colour) > owned).count();
        let discount = game_left.max(0.0) * (0.9 + 0.12 * wanted_by as f32);

        let toward_nobles = (0..NOBLE_PLACES)
            .filter_map(|place| self.state.waiting_noble(place).get())
            .map(|id| self.game.components().noble(id))
            .map(|noble| (noble.points(), noble.demand().saturating_sub(self.me.bonuses())))
            .filter(|(_, missing)| missing.get(colour) > 0)
            .map(|(points, missing)| f32::from(points) / f32::from(missing.total()));
        let toward_goal = f32::from(self.need.bonuses.get(colour).min(1));
        discount + 0.7 * toward_nobles.sum::<f32>() + 1.5 * toward_goal
    }

    /// The cards that the seat could work toward.
    pub fn cards(&self) -> impl Iterator<Item = CardId> {
        let reserved = self.me.reserved_cards();
        self.game.market(self.state).chain(reserved).filter_map(CardId::get)
    }

    fn cost(&self, card: CardId) -> Gems {
        self.game.components().card(card).cost()
    }

    fn value(&self, card: CardId) -> f32 {
        let face = self.game.components().card(card);
        let wins = face.points() >= self.need.prestige && self.need.bonuses.is_empty();
        let best_bonus = || self.bonus_values.into_iter().fold(0.0, f32::max);
        let bonus =
            self.bonus_values.get(face.bonus() as usize).copied().unwrap_or_else(best_bonus);
        let besides = match face.power() {
            None | Some(OrientCardPower::Joker) => 0.0,
            Some(OrientCardPower::Gold) => -0.5 * bonus,
            Some(OrientCardPower::ReserveNoble) => 0.5,
            Some(
                OrientCardPower::Double
                | OrientCardPower::FreeCard
                | OrientCardPower::JokerAndFreeCard,
            ) => bonus,
            Some(OrientCardPower::PaidWithCards) => -1.5 * bonus,
        };
        let time = self.need.bonuses.get(Gem::Time) * u8::from(face.level() == 3);
        f32::from(face.points() + face.tags() + time)
            + bonus
            + besides
            + if wins { 10.0 } else { 0.0 }
    }

    fn target(&self, card: CardId) -> (Gems, f32) {
        (self.cost(card).saturating_sub(self.me.bonuses()), self.value(card))
    }

    pub fn prospect(&self, card: CardId, tokens: Gems) -> f32 {
        self.discounted(self.target(card), tokens)
    }

    /// A card's value, discounted for each token that a seat with `tokens` would still lack.
    #[inline]
    fn discounted(&self, (price, value): (Gems, f32), tokens: Gems) -> f32 {
        let missing = price.saturating_sub(tokens);
        let not_in_bank = missing.saturating_sub(self.state.bank()).total();
        let most_of_one =
            Gem::COLOURS.into_iter().fold(0, |most, colour| missing.get(colour).max(most));
        let distance =
            (missing.total() + not_in_bank + most_of_one / 2).saturating_sub(tokens.get(Gem::Gold));
        value * DISCOUNTS[usize::from(distance).min(DISCOUNTS.len() - 1)]
    }

    /// Rates holding `tokens`: mostly by the best discounted card value, and a little by all the
    /// others.
    fn tokens_value(&self, tokens: Gems) -> f32 {
        let prospects =
            self.targets[..self.target_count].iter().map(|&target| self.discounted(target, tokens));
        let (best, sum) = prospects.fold((0.0, 0.0), |(best, sum), one| (one.max(best), sum + one));
        0.5 * best + 0.04 * sum - 0.15 * f32::from(tokens.total().saturating_sub(MAX_TOKENS))
    }

    pub fn rivals(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.game.players()).filter(|&rival| rival != self.seat)
    }

    /// A rival who could reach the target by buying the card.
    fn threat(&self, card: CardId) -> Option<Seat> {
        let face = self.game.components().card(card);
        self.rivals().find(|&rival| {
            let need = M::need(self.game, self.state, rival);
            let finishes = face.points() >= need.prestige && need.bonuses.is_empty();
            finishes && M::can_buy(&M::purse(self.state, rival), face)
        })
    }

    pub fn rate(&self, action: Action) -> f32 {
        let gold = Gems::of(Gem::Gold, self.state.bank().get(Gem::Gold).min(1));
        let denial = |card| if self.threat(card).is_some() { 5.0 } else { 0.0 };
        match self.game.action_kind(action) {
            ActionKind::Take(tokens) => self.tokens_value(self.me.tokens() + tokens),
            ActionKind::Return(gem) => self.tokens_value(self.me.tokens() - Gems::of(gem, 1)),
            ActionKind::Reserve { place } => {
                let (card, tokens) = (M::card_at(self.state, place), self.me.tokens() + gold);
                0.7 * self.with_gold.get_or_init(|| self.tokens_value(tokens))
                    + 0.15 * self.prospect(card, tokens)
                    + denial(card)
            }
            ActionKind::Buy { place } => {
                let card = M::card_at(self.state, place);
                self.rate_purchase(card, action) + denial(card)
            }
            ActionKind::BuyReserved { slot } => {
                self.rate_purchase(self.me.reserved()[slot].card, action)
            }
            ActionKind::ReserveTop { .. } | ActionKind::Noble { .. } | ActionKind::Pass => 0.0,
            ActionKind::Module(number) => self.rate_choice(self.named(number)),
        }
    }

    /// The module's move that a legal action number stands for.
    pub fn named(&self, number: u8) -> ModuleMove {
        M::name(self.game, self.state, number).expect("a legal action names no empty place")
    }

    fn rate_choice(&self, choice: ModuleMove) -> f32 {
        let prospect = |card| self.prospect(card, self.me.tokens());
        match choice {
            ModuleMove::Stronghold { to, from } => prospect(to) - from.map_or(0.0, prospect),
            ModuleMove::Evict(card) => prospect(card),
            ModuleMove::Colour(colour) => self.bonus_values[colour as usize],
            ModuleMove::FreeCard(card) => self.value(card),
            ModuleMove::Discard(card) => -self.value(card),
            ModuleMove::ReserveNoble(noble) => {
                let demand = self.game.components().noble(noble).demand();
                -f32::from(demand.saturating_sub(self.me.bonuses()).total())
            }
            ModuleMove::City(_) | ModuleMove::ReserveOrient(_) => 0.0,
        }
    }

    fn rate_purchase(&self, card: CardId, action: Action) -> f32 {
        let payment = self.game.payment(self.state, card, action);
        0.6 + self.value(card) - 0.1 * f32::from(payment.total() + payment.get(Gem::Gold))
    }
}
