//! Rules of thumb for Splendor: put a value on each card, buy the best that is in reach, and
//! otherwise collect the tokens that bring good cards closest.

use super::Heuristic;
use super::splendor_strength::strength;
use crate::splendor::{
    Action, CardId, Gem, Gems, MAX_TOKENS, NOBLE_PLACES, Phase, Player, Splendor, State, Step,
};
use crate::{FastRandom, Game, Known, MAX_SEATS, NoEvents, Seat};

/// How much of a card's value is left for each token that it still needs.
const DISCOUNT_PER_TOKEN: f32 = 0.68;
/// The search's reward for a unit of strength.
const RATING_SCALE: f32 = 0.5;

impl Heuristic for Splendor {
    const EXPLORATION: f32 = 0.1;
    const CLEAR_LEAD: f32 = 5.0;

    fn advise(&self, known: &Known<Splendor>, seat: Seat, random: &mut FastRandom) -> Action {
        let plan = Plan::new(self, known.state(), seat);
        super::best_rated(self, known.state(), seat, random, |action| plan.rate(action))
    }

    fn explain(&self, known: &Known<Splendor>, seat: Seat, action: Action) -> String {
        Plan::new(self, known.state(), seat).explain(action)
    }

    /// The seat's lead after the action, without the luck of the card that it would turn up.
    fn rater(&self, state: &State, seat: Seat) -> impl Fn(Action) -> f32 {
        let strongest_rival = move |state: &State| {
            let rivals = Seat::all(self.players()).filter(|&rival| rival != seat);
            rivals.map(|rival| strength(self, state, rival)).fold(f32::MIN, f32::max)
        };
        move |action| {
            let mut after = *state;
            self.apply(&mut after, seat, action, &mut NoEvents);
            match action.step() {
                Step::Buy { place } | Step::Reserve { place } => after.market[place] = CardId::NONE,
                Step::ReserveTop { .. } => {
                    let slot = usize::from(state.player(seat).reserved_count);
                    after.player_mut(seat).reserved[slot].card = CardId::NONE;
                }
                _ => {}
            }
            RATING_SCALE * (strength(self, &after, seat) - strongest_rival(&after))
        }
    }

    fn quick_action(&self, state: &State, seat: Seat, random: &mut FastRandom) -> Action {
        super::best_rated(self, state, seat, random, self.rater(state, seat))
    }

    fn evaluate(&self, state: &State) -> Option<[f32; MAX_SEATS]> {
        (state.phase == Phase::Act && !state.last_round)
            .then(|| super::by_seat(self, |seat| strength(self, state, seat)))
    }
}

/// One seat's outlook.
struct Plan<'a> {
    game: &'a Splendor,
    state: &'a State,
    seat: Seat,
    me: &'a Player,
    /// What one more bonus of each colour is worth, in prestige.
    bonus_values: [f32; 5],
}

impl<'a> Plan<'a> {
    fn new(game: &'a Splendor, state: &'a State, seat: Seat) -> Plan<'a> {
        let mut plan = Plan { game, state, seat, me: state.player(seat), bonus_values: [0.0; 5] };
        plan.bonus_values = Gem::COLOURS.map(|colour| plan.bonus_value(colour));
        plan
    }

    /// Bonuses matter early, where cards on show need them, and toward a noble.
    fn bonus_value(&self, colour: Gem) -> f32 {
        let leader = self.state.players.iter().map(|player| player.prestige).max().unwrap_or(0);
        let game_left = 1.0 - f32::from(leader) / f32::from(self.game.target());
        let owned = self.me.bonuses.get(colour);
        let wanted_by = self.cards().filter(|&card| self.cost(card).get(colour) > owned).count();
        let discount = game_left.max(0.0) * (0.9 + 0.12 * wanted_by as f32);

        let toward_nobles = (0..NOBLE_PLACES)
            .filter_map(|place| self.state.waiting_noble(place).get())
            .map(|id| self.game.components().noble(id))
            .map(|noble| (noble.points, noble.demand.saturating_sub(self.me.bonuses)))
            .filter(|(_, missing)| missing.get(colour) > 0)
            .map(|(points, missing)| f32::from(points) / f32::from(missing.total()));
        discount + 0.7 * toward_nobles.sum::<f32>()
    }

    /// The cards that the seat could work toward.
    fn cards(&self) -> impl Iterator<Item = CardId> {
        let reserved = self.me.reserved().iter().map(|held| held.card);
        self.state.market.into_iter().chain(reserved).filter_map(CardId::get)
    }

    fn cost(&self, card: CardId) -> Gems {
        self.game.components().card(card).cost
    }

    fn value(&self, card: CardId) -> f32 {
        let face = self.game.components().card(card);
        let wins = self.me.prestige + face.points >= self.game.target();
        f32::from(face.points)
            + self.bonus_values[face.bonus as usize]
            + if wins { 10.0 } else { 0.0 }
    }

    /// A card's value, less for each token that a seat with `tokens` would still lack.
    fn prospect(&self, card: CardId, tokens: Gems) -> f32 {
        let missing = Player { tokens, ..*self.me }.shortfall(self.cost(card));
        let not_in_bank = missing.saturating_sub(self.state.bank).total();
        let most_of_one = missing.iter().map(|(_, count)| count).max().unwrap_or(0);
        let distance =
            (missing.total() + not_in_bank + most_of_one / 2).saturating_sub(tokens.get(Gem::Gold));
        (0..distance).fold(self.value(card), |value, _| value * DISCOUNT_PER_TOKEN)
    }

    /// How good it is to hold `tokens`: mostly the best prospect, and a little of all others.
    fn outlook(&self, tokens: Gems) -> f32 {
        let prospects = self.cards().map(|card| self.prospect(card, tokens));
        let (best, sum) = prospects.fold((0.0, 0.0), |(best, sum), one| (one.max(best), sum + one));
        0.5 * best + 0.04 * sum - 0.15 * f32::from(tokens.total().saturating_sub(MAX_TOKENS))
    }

    /// A rival who could reach the target by buying the card.
    fn threat(&self, card: CardId) -> Option<Seat> {
        let points = self.game.components().card(card).points;
        Seat::all(self.game.players()).filter(|&rival| rival != self.seat).find(|&rival| {
            let rival = self.state.player(rival);
            rival.prestige + points >= self.game.target() && rival.can_afford(self.cost(card))
        })
    }

    fn rate(&self, action: Action) -> f32 {
        let gold = Gems::of(Gem::Gold, self.state.bank.get(Gem::Gold).min(1));
        let denial = |card| if self.threat(card).is_some() { 5.0 } else { 0.0 };
        match action.step() {
            Step::Take(tokens) => self.outlook(self.me.tokens + tokens),
            Step::Return(gem) => self.outlook(self.me.tokens - Gems::of(gem, 1)),
            Step::Reserve { place } => {
                let (card, tokens) = (self.state.market[place], self.me.tokens + gold);
                0.7 * self.outlook(tokens) + 0.15 * self.prospect(card, tokens) + denial(card)
            }
            Step::Buy { place } => {
                let card = self.state.market[place];
                self.rate_purchase(card, action) + denial(card)
            }
            Step::BuyReserved { slot } => self.rate_purchase(self.me.reserved[slot].card, action),
            Step::ReserveTop { .. } | Step::Noble { .. } | Step::Pass => 0.0,
        }
    }

    fn rate_purchase(&self, card: CardId, action: Action) -> f32 {
        let payment = self.game.payment(self.state, card, action);
        0.6 + self.value(card) - 0.1 * f32::from(payment.total() + payment.get(Gem::Gold))
    }

    fn explain(&self, action: Action) -> String {
        let best_with = |tokens: Gems| {
            let by_prospect = |a: &CardId, b: &CardId| {
                self.prospect(*a, tokens).total_cmp(&self.prospect(*b, tokens))
            };
            self.cards()
                .max_by(by_prospect)
                .map_or("a later card".into(), |id| format!("card {id}"))
        };
        match action.step() {
            Step::Take(tokens) => {
                format!("These tokens bring you closer to {}.", best_with(self.me.tokens + tokens))
            }
            Step::Return(gem) => {
                let left = self.me.tokens - Gems::of(gem, 1);
                format!("You can spare a {gem} token while saving for {}.", best_with(left))
            }
            Step::Reserve { place } => {
                match (self.state.market[place], self.threat(self.state.market[place])) {
                    (card, Some(rival)) => format!("Card {card} would take {rival} to the target."),
                    (card, None) => {
                        format!("It keeps card {card} for you and away from the others.")
                    }
                }
            }
            Step::ReserveTop { .. } => "It gives you a card that no rival has seen.".to_owned(),
            Step::Buy { place } => self.explain_purchase(self.state.market[place]),
            Step::BuyReserved { slot } => self.explain_purchase(self.me.reserved[slot].card),
            Step::Noble { place } => {
                let noble = self.game.components().noble(self.state.nobles[place]);
                format!("This noble brings {} prestige now.", noble.points)
            }
            Step::Pass => "No other move is legal.".to_owned(),
        }
    }

    fn explain_purchase(&self, card: CardId) -> String {
        let face = self.game.components().card(card);
        match face.points {
            0 => format!("Card {card} gives a {} bonus, which cheapens later cards.", face.bonus),
            points => format!("Card {card} gives {points} prestige and a {} bonus.", face.bonus),
        }
    }
}
