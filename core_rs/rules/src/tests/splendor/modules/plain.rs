//! A second implementation of what the modules allow and conserve. It takes from the engine only
//! the components, and which question is being asked.

use std::array::from_fn;

use crate::Seat;
use crate::splendor::modules::cities::CitiesState;
use crate::splendor::modules::marvel::MarvelState;
use crate::splendor::modules::orient::{OrientQuestion, OrientState};
use crate::splendor::modules::strongholds::StrongholdsState;
use crate::splendor::modules::trading_posts::TradingPostsState;
use crate::splendor::{
    CardId, ComponentTables, Gem, Gems, ModuleMove, Move, OrientCardPower, Phase, State,
};

use crate::tests::splendor::plain::{Counts, GOLD, counts, total};

/// The state of every module. The fields of modules that are not in play stay empty.
#[derive(Clone, Copy, Default)]
pub struct PlainModuleState {
    pub row: CitiesState,
    pub route: TradingPostsState,
    pub strongholds: StrongholdsState,
    pub orient: OrientState,
    pub avengers: MarvelState,
}

pub struct Board {
    pub state: State<PlainModuleState>,
    pub parts: &'static ComponentTables,
    pub players: usize,
    pub module: &'static str,
}

impl Board {
    pub fn face_up(&self) -> impl Iterator<Item = CardId> {
        self.state.market.into_iter().chain(self.state.extra.orient.market).filter_map(CardId::get)
    }

    pub fn on_offer(&self) -> impl Iterator<Item = CardId> {
        self.face_up().chain(self.state.mover().reserved().iter().map(|held| held.card))
    }

    fn guard(&self, card: CardId) -> Option<(Seat, u8)> {
        self.state.extra.strongholds.guards[self.state.market.iter().position(|&id| id == card)?]
    }

    fn is_barred(&self, card: CardId) -> bool {
        self.guard(card).is_some_and(|(owner, _)| owner != self.state.turn)
    }

    fn placed(&self, seat: Seat) -> u8 {
        let guards = self.state.extra.strongholds.guards.iter().flatten();
        guards.filter(|guard| guard.0 == seat).map(|guard| guard.1).sum()
    }

    pub fn gold_cards(&self, seat: Seat) -> u8 {
        let cards = self.state.player(seat).cards.iter();
        cards.filter(|&id| self.parts.card(id).power == Some(OrientCardPower::Gold)).count() as u8
    }

    /// A card's bonuses of one colour.
    fn worth(&self, id: CardId, colour: usize) -> u8 {
        let card = self.parts.card(id);
        let is_copied = self.state.extra.orient.jokers[colour].contains(id);
        let printed = if card.power == Some(OrientCardPower::Double) { 2 } else { 1 };
        u8::from(is_copied) + if card.bonus as usize == colour { printed } else { 0 }
    }

    pub fn due(&self, id: CardId) -> Counts {
        let (card, bonuses) = (self.parts.card(id), counts(self.state.mover().bonuses));
        let cost = if card.power == Some(OrientCardPower::PaidWithCards) {
            [0; 6]
        } else {
            counts(card.cost)
        };
        from_fn(|gem| cost[gem].saturating_sub(bonuses[gem]))
    }

    fn has_bonuses(&self, demand: Gems) -> bool {
        Gem::COLOURS.iter().all(|&gem| self.state.mover().bonuses.get(gem) >= demand.get(gem))
    }

    pub fn can_pay(&self, id: CardId, named: Option<Gems>) -> bool {
        let (seat, card, due) = (self.state.turn, self.parts.card(id), self.due(id));
        let held = counts(self.state.mover().tokens);
        match card.power {
            Some(OrientCardPower::PaidWithCards) if !self.has_bonuses(card.cost) => return false,
            Some(OrientCardPower::Joker | OrientCardPower::JokerAndFreeCard)
                if self.state.mover().bonuses.is_empty() =>
            {
                return false;
            }
            _ => {}
        }
        let per_gold = 1 + (self.state.extra.route.posts[seat.index()] >> 2 & 1);
        let gold_beside = |paid: Counts| -> u8 {
            (0..5).map(|gem| due[gem].saturating_sub(paid[gem]).div_ceil(per_gold)).sum()
        };
        let Some(named) = named else {
            return gold_beside(held) <= held[GOLD] + 2 * self.gold_cards(seat);
        };
        let (paid, cards) = (counts(named), named.get(Gem::GoldCard));
        let (given, owed) = (paid[GOLD] + 2 * cards, gold_beside(paid));
        (0..6).all(|gem| paid[gem] <= held[gem] && (gem == GOLD || paid[gem] <= due[gem]))
            && named.get(Gem::Time) == 0
            && cards <= self.gold_cards(seat)
            && (given == owed || given == owed + 1 && paid[GOLD] == 0)
    }

    pub fn allows(&self, mv: Move) -> bool {
        let state = &self.state;
        match (state.phase, mv) {
            (Phase::Act, _) => self.allows_action(mv),
            (Phase::Module, Move::Module(mv)) => self.allows_answer(mv),
            (Phase::Module, Move::Take(token)) => {
                let offered = |gem: Gem| state.extra.route.colours_offered >> gem as u8 & 1 == 1;
                Gem::COLOURS
                    .into_iter()
                    .any(|gem| token == Gems::of(gem, 1) && state.bank.get(gem) > 0 && offered(gem))
            }
            (Phase::Module, Move::Pass) => state.extra.strongholds.offers_purchase,
            (Phase::Module, Move::Buy(card, paid)) => {
                state.extra.strongholds.offers_purchase
                    && self.guard(card) == Some((state.turn, 3))
                    && self.can_pay(card, paid)
            }
            (Phase::ReturnTokens, Move::Return(gem)) => {
                gem != Gem::Time && state.mover().tokens.get(gem) > 0
            }
            (Phase::ChooseNoble, Move::Noble(id)) => (0..5).any(|place| {
                state.waiting_noble(place).get() == Some(id)
                    && state.extra.orient.reserved_nobles[place].unwrap_or(state.turn) == state.turn
                    && self.has_bonuses(self.parts.noble(id).demand)
            }),
            _ => false,
        }
    }

    fn allows_action(&self, mv: Move) -> bool {
        let (has_room, bank) = (self.state.mover().reserved().len() < 3, counts(self.state.bank));
        let has_top = |deck: u8| has_room && self.state.decks.size(deck.into()) > 0;
        let colours = bank[..5].iter().filter(|&&stock| stock > 0).count().min(3) as u8;
        match mv {
            Move::Take(tokens) => {
                let take = counts(tokens);
                let is_pair =
                    (0..5).any(|gem| take[gem] == 2 && total(take) == 2 && bank[gem] >= 4);
                let differ = (0..5).all(|gem| take[gem] <= bank[gem].min(1)) && take[GOLD] == 0;
                is_pair || differ && colours > 0 && total(take) == colours
            }
            Move::Reserve(card) => {
                has_room && self.face_up().any(|id| id == card) && !self.is_barred(card)
            }
            Move::ReserveTop(level @ 1..=3) => has_top(level - 1),
            Move::Module(ModuleMove::ReserveOrient(level @ 1..=3)) => has_top(level + 2),
            Move::Buy(card, paid) => {
                self.on_offer().any(|id| id == card)
                    && !self.is_barred(card)
                    && self.can_pay(card, paid)
            }
            Move::Pass => {
                let mut others =
                    self.on_offer().flat_map(|id| [Move::Reserve(id), Move::Buy(id, None)]);
                colours == 0 && !(0..6).any(has_top) && !others.any(|mv| self.allows_action(mv))
            }
            _ => false,
        }
    }

    pub fn meets_city(&self, id: u8) -> bool {
        let (row, player) = (self.state.extra.row, self.state.mover());
        let is_free = id > 0 && (0..3).any(|at| row.ids[at] == id && row.owners[at].is_none());
        is_free && {
            let city = self.parts.city(id);
            let is_other = |&gem: &Gem| {
                city.demand.get(gem) == 0 && player.bonuses.get(gem) >= city.other_colour
            };
            player.prestige >= city.prestige
                && self.has_bonuses(city.demand)
                && (city.other_colour == 0 || Gem::COLOURS.iter().any(is_other))
        }
    }

    fn allows_answer(&self, mv: ModuleMove) -> bool {
        let (state, seat) = (&self.state, self.state.turn);
        let besieges = self.module == "strongholds" && !state.extra.strongholds.offers_purchase;
        let is_shown = |card| self.face_up().any(|id| id == card);
        match (mv, state.extra.orient.question) {
            (ModuleMove::City(id), _) => self.meets_city(id),
            (ModuleMove::Evict(card), _) => besieges && self.is_barred(card),
            (ModuleMove::Stronghold { to, from }, _) => {
                let is_own =
                    |from| from != to && self.guard(from).is_some_and(|(by, _)| by == seat);
                besieges
                    && is_shown(to)
                    && !self.is_barred(to)
                    && from.map_or(self.placed(seat) < 3, is_own)
            }
            (ModuleMove::Colour(gem), Some(OrientQuestion::Colour { .. })) => {
                state.mover().bonuses.get(gem) > 0
            }
            (ModuleMove::FreeCard(card), Some(OrientQuestion::FreeCard { level })) => {
                is_shown(card) && self.parts.card(card).level == level
            }
            (ModuleMove::ReserveNoble(id), Some(OrientQuestion::ReserveNoble)) => {
                (0..5).any(|place| {
                    state.waiting_noble(place).get() == Some(id)
                        && state.extra.orient.reserved_nobles[place].is_none()
                })
            }
            (ModuleMove::Discard(card), Some(OrientQuestion::Discard { colour, owed })) => {
                let (cards, colour) = (state.mover().cards, colour as usize);
                let jokers = state.extra.orient.jokers[colour];
                let singles = cards.iter().filter(|&id| self.worth(id, colour) == 1).count();
                cards.contains(card)
                    && match self.worth(card, colour) {
                        _ if cards.iter().any(|id| jokers.contains(id)) => jokers.contains(card),
                        1 => singles >= owed.into(),
                        2 => owed == 2 || singles == 0,
                        _ => false,
                    }
            }
            _ => false,
        }
    }

    pub fn assert_sound(&self) {
        let (state, extra) = (&self.state, &self.state.extra);
        let mut cards: Vec<_> = self.face_up().chain(extra.orient.discarded.iter()).collect();
        cards.extend((0..6).flat_map(|deck| state.decks.cards(deck)));
        let (mut tokens, mut nobles) = (counts(state.bank), state.waiting_nobles);
        assert_eq!(state.bank.total(), total(tokens), "the bank holds only tokens");
        for seat in Seat::all(self.players) {
            let player = state.player(seat);
            cards.extend(player.cards.iter().chain(player.reserved().iter().map(|held| held.card)));
            tokens = from_fn(|gem| tokens[gem] + counts(player.tokens)[gem]);
            assert_eq!(nobles & player.nobles, 0);
            nobles |= player.nobles;
            self.assert_seat_is_sound(seat);
        }
        let each = [4, 5, 7][self.players - 2];
        assert_eq!(tokens, [each, each, each, each, each, 5]);
        cards.sort();
        let last = if self.module == "orient" { 120 } else { 90 };
        assert!(cards.iter().map(|card| card.0).eq(1..=last), "{cards:?}");
        let dealt = match self.module {
            "cities" => 0,
            "marvel" => self.players,
            _ => self.players + 1,
        };
        assert_eq!(nobles, (1 << dealt) - 1);
        for (place, card) in state.market.iter().chain(&extra.orient.market).enumerate() {
            let deck = if place < 12 { place / 4 } else { place / 2 - 3 };
            match card.get() {
                Some(id) => assert_eq!(
                    (usize::from(self.parts.card(id).level), id.0 > 90),
                    (deck % 3 + 1, deck > 2)
                ),
                None => assert!(state.phase == Phase::Module || state.decks.size(deck) == 0),
            }
        }
        assert!(self.guard(CardId::NONE).is_none(), "a stronghold stands on no card");
    }

    fn assert_seat_is_sound(&self, seat: Seat) {
        let (state, extra, player) = (&self.state, &self.state.extra, self.state.player(seat));
        let faces = || player.cards.iter().map(|id| self.parts.card(id));
        let bonuses = from_fn(|colour| player.cards.iter().map(|id| self.worth(id, colour)).sum());
        assert_eq!(player.bonuses, Gems::colours(bonuses));
        let is_mid_turn = state.turn == seat
            && matches!(state.phase, Phase::Module | Phase::ReturnTokens | Phase::ChooseNoble);
        assert!(player.tokens.total() <= 10 || is_mid_turn);

        let [white, blue, green, red, black] = bonuses;
        let met = [
            red >= 3 && white >= 1,
            white >= 2,
            blue >= 3 && black >= 1,
            green >= 5 && player.nobles != 0,
            black >= 3,
        ];
        let posts: [bool; 5] = from_fn(|post| extra.route.posts[seat.index()] >> post & 1 == 1);
        assert!(self.module != "trading_posts" || is_mid_turn || posts == met);
        let post_count = posts.iter().filter(|&&held| held).count() as u8;

        let has_time = self.module == "marvel" && faces().any(|card| card.level == 3);
        assert_eq!(player.tokens.total(), total(counts(player.tokens)) + u8::from(has_time));
        let MarvelState { tags, tile } = extra.avengers;
        assert_eq!(tags[seat.index()], faces().map(|card| card.tags).sum::<u8>());
        assert!(tags[seat.index()] <= tile.map_or(2, |holder| tags[holder.index()]));
        assert!(tile != Some(seat) || tags[seat.index()] >= 3);

        let prestige = faces().map(|card| card.points).sum::<u8>()
            + 3 * (player.nobles.count_ones() as u8 + u8::from(tile == Some(seat)))
            + 5 * u8::from(posts[3])
            + post_count * u8::from(posts[4]);
        assert_eq!(player.prestige, prestige);
        assert_eq!(extra.orient.gold_cards[seat.index()], self.gold_cards(seat));
        assert!(self.placed(seat) <= 3);
        for (place, by) in extra.orient.reserved_nobles.iter().enumerate() {
            assert!(player.nobles >> place & 1 == 0 || by.unwrap_or(seat) == seat);
        }
    }

    pub fn has_reached_goal(&self, seat: Seat, target: u8) -> bool {
        let player = self.state.player(seat);
        let has_gauntlet =
            player.tokens.get(Gem::Time) == 1 && !counts(player.bonuses)[..5].contains(&0);
        match self.module {
            "cities" => self.state.extra.row.owners.contains(&Some(seat)),
            module => player.prestige >= target && (module != "marvel" || has_gauntlet),
        }
    }
}
