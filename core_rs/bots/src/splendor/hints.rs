//! Chooses the reason that a hint gives for a Splendor move: the most important true statement
//! about it. Analysis also explains bad moves, so no reason claims that its move is the best.

use super::heuristic::SplendorHeuristic;
use croupier_rules::splendor::{
    Action, ActionKind, BuyingPower, CardId, Gem, Gems, MAX_TOKENS, Module, ModuleMove,
    OrientCardPower, Phase, RemainingGoal,
};
use croupier_rules::{Cause, Seat};

croupier_rules::causes! {
    hint_tokens_to_buy(card: Card) "With these tokens you can afford card {card}.";
    hint_tokens_for_card(card: Card) "These tokens bring you closer to card {card}.";
    hint_tokens_for_later() "These tokens are for cards that are still to come.";
    hint_spare_token(colour: Gem, card: Card) "You can spare a {colour} token while saving for card {card}.";
    hint_return_token(colour: Gem) "It gives back a {colour} token, as you hold too many.";
    hint_block_rival(card: Card, seat: Seat) "Card {card} would take seat {seat} to the target.";
    hint_block_city(card: Card, seat: Seat) "Card {card} would bring seat {seat} a city.";
    hint_gold_to_buy(card: Card, other: Card) "Reserving card {card} brings a gold, with which you can afford card {other}.";
    hint_deny_card(card: Card, seat: Seat) "Seat {seat} could buy card {card} on its turn.";
    hint_keep_card(card: Card) "It keeps card {card} for you and away from the others.";
    hint_unseen_card() "It gives you a card that no rival has seen.";
    hint_reach_target(card: Card) "Card {card} takes you to the target.";
    hint_reach_city(card: Card) "Card {card} brings you a city.";
    hint_attract_noble(card: Card, points: Number) "Card {card} brings a noble with {points} prestige.";
    hint_gold_card(card: Card) "Card {card} can be spent as two gold.";
    hint_joker_card(card: Card) "Card {card} gives a bonus in a colour that you choose from those you have.";
    hint_bonus(card: Card, colour: Gem) "Card {card} gives a {colour} bonus, which cheapens later cards.";
    hint_prestige(card: Card, points: Number, colour: Gem) "Card {card} gives {points} prestige and a {colour} bonus.";
    hint_noble(points: Number) "This noble brings {points} prestige now.";
    hint_only_move() "No other move is legal.";
    hint_save_tokens() "Passing up the extra purchase saves your tokens.";
    hint_city(city: City) "With city {city} you can win when the round ends.";
    hint_stronghold(card: Card) "With your stronghold on card {card}, no rival can buy or reserve it.";
    hint_reinforce(card: Card, count: Number) "It puts {count} of your strongholds on card {card}. Three allow an extra purchase.";
    hint_move_stronghold(card: Card, other: Card) "It guards card {card} with a stronghold from card {other}.";
    hint_open_card(card: Card) "It opens card {card} to everyone again.";
    hint_evict(card: Card) "It weakens a rival's hold on card {card}.";
    hint_joker_for_card(colour: Gem, card: Card) "A {colour} bonus makes card {card} cheaper.";
    hint_joker(colour: Gem) "A {colour} bonus cheapens later cards.";
    hint_reserve_noble(noble: Noble, missing: Number) "It keeps noble {noble} for you alone. You are {missing} short of its bonuses.";
    hint_give_up_card(card: Card, points: Number) "You pay with card {card}, and lose its bonus and its {points} prestige.";
}

impl<M: Module> SplendorHeuristic<'_, M> {
    pub(super) fn explain(&self, action: Action) -> Cause {
        match self.game.action_kind(action) {
            ActionKind::Take(tokens) => match (self.brought_by(tokens), self.helped_by(tokens)) {
                (Some(card), _) => hint_tokens_to_buy(card),
                (None, Some(card)) => hint_tokens_for_card(card),
                (None, None) => hint_tokens_for_later(),
            },
            ActionKind::Return(gem) => self.explain_return(gem),
            ActionKind::Reserve { place } => {
                self.explain_reservation(M::card_at(self.state, place))
            }
            ActionKind::ReserveTop { .. } => hint_unseen_card(),
            ActionKind::Buy { place } => self.explain_card(action, M::card_at(self.state, place)),
            ActionKind::BuyReserved { slot } => {
                self.explain_card(action, self.me.reserved()[slot].card)
            }
            ActionKind::Noble { place } => {
                hint_noble(self.game.components().noble(self.state.nobles()[place]).points())
            }
            ActionKind::Pass if self.state.phase() == Phase::Act => hint_only_move(),
            ActionKind::Pass => hint_save_tokens(),
            ActionKind::Module(number) => self.explain_choice(action, self.named(number)),
        }
    }

    fn explain_return(&self, gem: Gem) -> Cause {
        let (held, colour) = (self.me.tokens(), M::PALETTE.name(gem));
        let is_unharmed =
            |card| self.lacking(card, held - Gems::of(gem, 1)) == self.lacking(card, held);
        match self.best_card(held, |_| true).filter(|&card| is_unharmed(card)) {
            Some(card) => hint_spare_token(colour, card),
            None => hint_return_token(colour),
        }
    }

    fn explain_reservation(&self, card: CardId) -> Cause {
        let gold = Gems::of(Gem::Gold, self.state.bank().get(Gem::Gold).min(1));
        let buyer = self.buyers(card).next().filter(|_| self.game.card(card).points() > 0);
        self.blocking(card).unwrap_or_else(|| match (buyer, self.brought_by(gold)) {
            (Some(rival), _) => hint_deny_card(card, rival.0),
            (_, Some(other)) if other != card => hint_gold_to_buy(card, other),
            _ => hint_keep_card(card),
        })
    }

    fn explain_card(&self, action: Action, card: CardId) -> Cause {
        let (face, after) = (self.game.card(card), self.game.foreseen(self.state, action));
        let is_met = |need: RemainingGoal| need.prestige == 0 && need.bonuses.is_empty();
        // An Orient card that is paid for by discarding cards can lower the seat's prestige, so the
        // hint does not promise that it reaches the target.
        if is_met(M::need(self.game, &after, self.seat))
            && !is_met(self.need)
            && self.game.cards_owed(card).is_empty()
        {
            return if M::CITIES_DEALT > 0 {
                hint_reach_city(card)
            } else {
                hint_reach_target(card)
            };
        }
        let noble = after
            .nobles_of(self.seat)
            .find(|&noble| !self.state.nobles_of(self.seat).any(|had| had == noble));
        let colour = M::PALETTE.name(face.bonus());
        self.blocking(card).unwrap_or_else(|| match (noble, face.power()) {
            (Some(noble), _) => {
                hint_attract_noble(card, self.game.components().noble(noble).points())
            }
            (_, Some(OrientCardPower::Gold)) => hint_gold_card(card),
            (_, Some(OrientCardPower::Joker | OrientCardPower::JokerAndFreeCard)) => {
                hint_joker_card(card)
            }
            _ if face.points() == 0 => hint_bonus(card, colour),
            _ => hint_prestige(card, face.points(), colour),
        })
    }

    fn explain_choice(&self, action: Action, choice: ModuleMove) -> Cause {
        let strongholds = |card| {
            self.place_of(card)
                .and_then(|place| M::guard(self.state, place))
                .map_or(0, |(_, count)| count)
        };
        match choice {
            ModuleMove::City(city) => hint_city(city),
            ModuleMove::Stronghold { to, from: Some(from) } => hint_move_stronghold(to, from),
            ModuleMove::Stronghold { to, .. } if strongholds(to) == 0 => hint_stronghold(to),
            ModuleMove::Stronghold { to, .. } => hint_reinforce(to, strongholds(to) + 1),
            ModuleMove::Evict(card) if strongholds(card) == 1 => hint_open_card(card),
            ModuleMove::Evict(card) => hint_evict(card),
            ModuleMove::ReserveOrient(_) => hint_unseen_card(),
            ModuleMove::FreeCard(card) => self.explain_card(action, card),
            ModuleMove::ReserveNoble(noble) => {
                let demand = self.game.components().noble(noble).demand();
                hint_reserve_noble(noble.0, demand.saturating_sub(self.me.bonuses()).total())
            }
            ModuleMove::Discard(card) => hint_give_up_card(card, self.game.card(card).points()),
            ModuleMove::Colour(gem) => {
                let is_cheapened =
                    |card| M::price(self.game.card(card)).get(gem) > self.me.bonuses().get(gem);
                match self.best_card(self.me.tokens(), is_cheapened) {
                    Some(card) => hint_joker_for_card(M::PALETTE.name(gem), card),
                    None => hint_joker(M::PALETTE.name(gem)),
                }
            }
        }
    }

    fn blocking(&self, card: CardId) -> Option<Cause> {
        let finishes = |&rival: &Seat| {
            let need = M::need(self.game, self.state, rival);
            (1..=self.game.card(card).points()).contains(&need.prestige) && need.bonuses.is_empty()
        };
        let rival = self.buyers(card).find(finishes)?.0;
        Some(if M::CITIES_DEALT > 0 {
            hint_block_city(card, rival)
        } else {
            hint_block_rival(card, rival)
        })
    }

    /// The rivals who still have a turn to come, and could afford the card now.
    fn buyers(&self, card: CardId) -> impl Iterator<Item = Seat> {
        let place = self.place_of(card);
        self.rivals().filter(move |&rival| {
            let is_open = place.is_some_and(|place| {
                M::guard(self.state, place).is_none_or(|(owner, _)| owner == rival)
            });
            let plays_on = !self.state.last_round() || rival > self.seat;
            is_open && plays_on && M::can_buy(&M::purse(self.state, rival), self.game.card(card))
        })
    }

    fn place_of(&self, card: CardId) -> Option<usize> {
        self.game.market(self.state).position(|shown| shown == card)
    }

    /// The best card that the seat can afford only with these further tokens. There is none if some
    /// tokens must go back, as the card may need those.
    fn brought_by(&self, tokens: Gems) -> Option<CardId> {
        let before = M::purse(self.state, self.seat);
        let mut after = before;
        after.tokens += tokens;
        let is_brought = |card| {
            M::can_buy(&after, self.game.card(card)) && !M::can_buy(&before, self.game.card(card))
        };
        self.best_card(after.tokens, is_brought).filter(|_| after.tokens.total() <= MAX_TOKENS)
    }

    fn helped_by(&self, tokens: Gems) -> Option<CardId> {
        let (before, after) = (self.me.tokens(), self.me.tokens() + tokens);
        self.best_card(after, |card| self.lacking(card, after) < self.lacking(card, before))
    }

    fn best_card(&self, tokens: Gems, fits: impl Fn(CardId) -> bool) -> Option<CardId> {
        let by_prospect = |a: &CardId, b: &CardId| {
            self.prospect(*a, tokens).total_cmp(&self.prospect(*b, tokens))
        };
        self.cards().filter(|&card| fits(card)).max_by(by_prospect)
    }

    fn lacking(&self, card: CardId, tokens: Gems) -> u8 {
        let purse = BuyingPower { tokens, ..M::purse(self.state, self.seat) };
        purse.gold_lacking(M::price(self.game.card(card)))
    }
}
