//! What a hint says of a move of Splendor: the weightiest thing that is true of it.

use super::plan::Plan;
use croupier_rules::Cause;
use croupier_rules::splendor::{Action, ActionKind, CardId, Gem, Gems, Module, ModuleMove, Phase};

croupier_rules::causes! {
    hint_tokens_to_buy(card) "With these tokens you can afford card {card}.";
    hint_tokens_for_card(card) "These tokens bring you closer to card {card}.";
    hint_tokens_for_later() "These tokens are for cards that are still to come.";
    hint_spare_token(colour, card) "You can spare a {colour} token while saving for card {card}.";
    hint_spare_token_for_later(colour) "One token has to go back, and you will miss a {colour} one least.";
    hint_block_rival(card, seat) "Card {card} would take seat {seat} to the target.";
    hint_gold_to_buy(card, other) "Reserving card {card} brings a gold, with which you can afford card {other}.";
    hint_deny_card(card, seat) "Seat {seat} could buy card {card} now.";
    hint_keep_card(card) "It keeps card {card} for you and away from the others.";
    hint_unseen_card() "It gives you a card that no rival has seen.";
    hint_reach_target(card) "Card {card} takes you to the target.";
    hint_attract_noble(card, points) "Card {card} brings a noble with {points} prestige.";
    hint_power(card) "Card {card} has a power that cheapens later cards.";
    hint_bonus(card, colour) "Card {card} gives a {colour} bonus, which cheapens later cards.";
    hint_prestige(card, points, colour) "Card {card} gives {points} prestige and a {colour} bonus.";
    hint_noble(points) "This noble brings {points} prestige now.";
    hint_only_move() "No other move is legal.";
    hint_save_tokens() "Passing up the extra purchase saves your tokens for a better card.";
    hint_city(city) "City {city} lets you win when the round ends.";
    hint_stronghold(card) "With your stronghold on card {card}, no rival can buy or reserve it.";
    hint_evict(card) "It weakens a rival's hold on card {card}.";
    hint_joker_for_card(colour, card) "A {colour} bonus makes card {card} cheaper.";
    hint_joker(colour) "A {colour} bonus cheapens later cards.";
    hint_reserve_noble(points) "It keeps a noble with {points} prestige for you alone.";
    hint_give_up_card(card, points) "Card {card} has to pay for the purchase, and takes {points} prestige with it.";
}

impl<M: Module> Plan<'_, M> {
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
            ActionKind::Buy { place } => self.explain_card(M::card_at(self.state, place), true),
            ActionKind::BuyReserved { slot } => {
                self.explain_card(self.me.reserved()[slot].card, false)
            }
            ActionKind::Noble { place } => {
                hint_noble(self.game.components().noble(self.state.nobles()[place]).points())
            }
            ActionKind::Pass if self.state.phase() == Phase::Act => hint_only_move(),
            ActionKind::Pass => hint_save_tokens(),
            ActionKind::Module(number) => self.explain_choice(self.named(number)),
        }
    }

    fn explain_return(&self, gem: Gem) -> Cause {
        let (held, colour) = (self.me.tokens(), M::PALETTE.name(gem));
        let is_unharmed =
            |card| self.lacking(card, held - Gems::of(gem, 1)) == self.lacking(card, held);
        match self.best_card(held, |_| true).filter(|&card| is_unharmed(card)) {
            Some(card) => hint_spare_token(colour, card),
            None => hint_spare_token_for_later(colour),
        }
    }

    fn explain_reservation(&self, card: CardId) -> Cause {
        let gold = Gems::of(Gem::Gold, self.state.bank().get(Gem::Gold).min(1));
        let can_buy = |&rival: &_| M::can_buy(&M::purse(self.state, rival), self.game.card(card));
        match (self.threat(card), self.rivals().find(can_buy), self.brought_by(gold)) {
            (Some(rival), ..) => hint_block_rival(card, rival.0),
            (_, Some(rival), _) if self.game.card(card).points() > 0 => {
                hint_deny_card(card, rival.0)
            }
            (.., Some(other)) if other != card => hint_gold_to_buy(card, other),
            _ => hint_keep_card(card),
        }
    }

    fn explain_card(&self, card: CardId, is_on_show: bool) -> Cause {
        let face = self.game.card(card);
        let (colour, gained) =
            (M::PALETTE.name(face.bonus()), Gems::of(face.bonus(), face.bonus_count()));
        // The Orient's cards may cost bonuses, and its nobles may be reserved.
        let is_plain =
            face.power().is_none() && M::open_nobles(self.state) == self.state.waiting_nobles();
        let nobles = self
            .game
            .waiting_nobles(self.state)
            .filter(|noble| is_plain && (self.me.bonuses() + gained).covers(noble.demand()));
        let noble = nobles.map(|noble| noble.points()).max();
        let finishes = face.points() + noble.unwrap_or(0) >= self.need.prestige
            && gained.covers(self.need.bonuses);
        match (self.threat(card).filter(|_| is_on_show), noble) {
            _ if finishes && self.game.cards_owed(card).is_empty() => hint_reach_target(card),
            (Some(rival), _) => hint_block_rival(card, rival.0),
            (_, Some(points)) => hint_attract_noble(card, points),
            _ if face.bonus() >= Gem::Gold || face.bonus_count() == 0 => hint_power(card),
            _ if face.points() == 0 => hint_bonus(card, colour),
            _ => hint_prestige(card, face.points(), colour),
        }
    }

    fn explain_choice(&self, choice: ModuleMove) -> Cause {
        match choice {
            ModuleMove::City(city) => hint_city(city),
            ModuleMove::Stronghold { to, .. } => hint_stronghold(to),
            ModuleMove::Evict(card) => hint_evict(card),
            ModuleMove::ReserveOrient(_) => hint_unseen_card(),
            ModuleMove::FreeCard(card) => self.explain_card(card, true),
            ModuleMove::ReserveNoble(noble) => {
                hint_reserve_noble(self.game.components().noble(noble).points())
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

    /// The best card that the seat can afford only with these further tokens.
    fn brought_by(&self, tokens: Gems) -> Option<CardId> {
        let before = M::purse(self.state, self.seat);
        let mut after = before;
        after.tokens += tokens;
        let is_brought = |card| {
            M::can_buy(&after, self.game.card(card)) && !M::can_buy(&before, self.game.card(card))
        };
        self.best_card(after.tokens, is_brought)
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
        let missing = M::price(self.game.card(card)).saturating_sub(self.me.bonuses() + tokens);
        missing.total().saturating_sub(tokens.get(Gem::Gold))
    }
}
