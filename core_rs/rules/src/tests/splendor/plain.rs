//! A second implementation of Splendor's rules, in plain arrays and lists. It takes only the cards
//! from the engine.

use std::array::from_fn;

use crate::Ending;
use crate::splendor::{CardId, ComponentTables, Gem, Gems, Move, NobleId, Phase, State};

/// Counts of white, blue, green, red, black and gold.
pub type Counts = [u8; 6];
pub const GOLD: usize = 5;

pub fn counts(gems: Gems) -> Counts {
    Gem::ALL.map(|gem| gems.get(gem))
}

pub fn total(counts: Counts) -> u8 {
    counts.iter().sum()
}

#[derive(Clone, Copy)]
pub struct PlainSplendorRules {
    pub players: usize,
    pub target: u8,
    pub take_fewer: bool,
    pub max_rounds: u16,
}

#[derive(Debug, PartialEq)]
pub struct PlainPlayer {
    pub tokens: Counts,
    pub cards: Vec<CardId>,
    /// The reserved cards, each with whether it came unseen from a deck.
    pub reserved: Vec<(CardId, bool)>,
    pub nobles: Vec<NobleId>,
}

#[derive(Debug, PartialEq)]
pub struct Board {
    pub bank: Counts,
    pub market: [Option<CardId>; 12],
    /// Each level's deck, with its top card last.
    pub decks: [Vec<CardId>; 3],
    pub nobles: Vec<NobleId>,
    pub hands: Vec<PlainPlayer>,
    pub turn: usize,
    pub phase: Phase,
    rounds: u16,
    passes: usize,
}

impl PlainPlayer {
    pub fn bonuses(&self) -> Counts {
        let mut bonuses = [0; 6];
        for &card in &self.cards {
            bonuses[ComponentTables::base().card(card).bonus as usize] += 1;
        }
        bonuses
    }

    pub fn prestige(&self) -> u8 {
        let points = self.cards.iter().map(|&card| ComponentTables::base().card(card).points);
        points.sum::<u8>() + 3 * self.nobles.len() as u8
    }

    pub fn due(&self, card: CardId) -> Counts {
        let (cost, bonuses) = (counts(ComponentTables::base().card(card).cost), self.bonuses());
        from_fn(|gem| cost[gem].saturating_sub(bonuses[gem]))
    }

    pub fn default_payment(&self, card: CardId) -> Counts {
        let due = self.due(card);
        let mut payment = from_fn(|gem| due[gem].min(self.tokens[gem]));
        payment[GOLD] = total(due) - total(payment);
        payment
    }

    fn can_pay(&self, card: CardId, payment: Counts) -> bool {
        let due = self.due(card);
        (0..6).all(|gem| payment[gem] <= self.tokens[gem])
            && (0..5).all(|colour| payment[colour] <= due[colour])
            && total(payment) == total(due)
    }

    fn attracts(&self, noble: NobleId) -> bool {
        let (demand, bonuses) =
            (counts(ComponentTables::base().noble(noble).demand), self.bonuses());
        (0..5).all(|colour| bonuses[colour] >= demand[colour])
    }
}

impl Board {
    pub fn of(state: &State, players: usize) -> Board {
        let nobles_in = |places: u8| {
            let places = (0..5).filter(|place| places >> place & 1 == 1);
            let mut nobles: Vec<_> = places.map(|place| state.nobles[place]).collect();
            nobles.sort();
            nobles
        };
        let hands = state.players[..players].iter().map(|player| PlainPlayer {
            tokens: counts(player.tokens),
            cards: player.cards.iter().collect(),
            reserved: player.reserved().iter().map(|r| (r.card, r.blind_level > 0)).collect(),
            nobles: nobles_in(player.nobles),
        });
        Board {
            bank: counts(state.bank),
            market: state.market.map(CardId::get),
            decks: from_fn(|deck| state.decks.cards(deck).to_vec()),
            nobles: nobles_in(state.waiting_nobles),
            hands: hands.collect(),
            turn: state.turn.index(),
            phase: state.phase,
            rounds: state.rounds,
            passes: state.passes_in_a_row.into(),
        }
    }

    /// The face-up cards, and those reserved by the seat whose turn it is.
    pub fn on_offer(&self) -> impl Iterator<Item = CardId> {
        let reserved = self.hands[self.turn].reserved.iter().map(|&(card, _)| card);
        self.market.into_iter().flatten().chain(reserved)
    }

    pub fn allows(&self, rules: PlainSplendorRules, mv: Move) -> bool {
        let hand = &self.hands[self.turn];
        let has_room = hand.reserved.len() < 3;
        match (self.phase, mv) {
            (Phase::Act, Move::Take(tokens)) => self.allows_take(rules, counts(tokens)),
            (Phase::Act, Move::Reserve(card)) => has_room && self.market.contains(&Some(card)),
            (Phase::Act, Move::ReserveTop(level @ 1..=3)) => {
                has_room && !self.decks[usize::from(level) - 1].is_empty()
            }
            (Phase::Act, Move::Buy(card, named)) => {
                self.on_offer().any(|offered| offered == card)
                    && hand.can_pay(card, named.map_or_else(|| hand.default_payment(card), counts))
            }
            (Phase::Act, Move::Pass) => {
                let cards = self.on_offer().flat_map(|id| [Move::Reserve(id), Move::Buy(id, None)]);
                let mut others = cards.chain((1..=3).map(Move::ReserveTop));
                self.bank[..5] == [0; 5] && !others.any(|other| self.allows(rules, other))
            }
            (Phase::ReturnTokens, Move::Return(gem)) => hand.tokens[gem as usize] > 0,
            (Phase::ChooseNoble, Move::Noble(id)) => self.nobles.contains(&id) && hand.attracts(id),
            _ => false,
        }
    }

    fn allows_take(&self, rules: PlainSplendorRules, take: Counts) -> bool {
        if take[GOLD] > 0 || (0..5).any(|colour| take[colour] > self.bank[colour]) {
            return false;
        }
        if let Some(colour) = take.iter().position(|&count| count > 1) {
            return total(take) == 2 && self.bank[colour] >= 4;
        }
        let full = self.bank[..5].iter().filter(|&&stock| stock > 0).count().min(3) as u8;
        total(take) > 0 && (total(take) == full || rules.take_fewer && total(take) < full)
    }

    /// Plays a move that the rules allow.
    pub fn play(&mut self, rules: PlainSplendorRules, mv: Move) {
        if self.phase == Phase::Act {
            self.passes = if mv == Move::Pass { self.passes + 1 } else { 0 };
        }
        match mv {
            Move::Take(tokens) => self.trade(counts(tokens), [0; 6]),
            Move::Return(gem) => self.trade([0; 6], counts(Gems::of(gem, 1))),
            Move::Reserve(card) => {
                self.replace(card);
                self.reserve(card, false);
            }
            Move::ReserveTop(level) => {
                let card = self.decks[usize::from(level) - 1].pop().unwrap();
                self.reserve(card, true);
            }
            Move::Buy(card, named) => {
                let default = self.hands[self.turn].default_payment(card);
                self.trade([0; 6], named.map_or(default, counts));
                self.replace(card);
                let hand = &mut self.hands[self.turn];
                hand.reserved.retain(|&(held, _)| held != card);
                hand.cards.push(card);
                hand.cards.sort();
            }
            Move::Noble(noble) => return self.end_turn(rules, Some(noble)),
            Move::Pass => {}
            Move::Module(_) => unreachable!("the base rules never allow {mv}"),
        }
        let hand = &self.hands[self.turn];
        let drawn: Vec<_> = self.nobles.iter().copied().filter(|&id| hand.attracts(id)).collect();
        if total(hand.tokens) > 10 {
            self.phase = Phase::ReturnTokens;
        } else if drawn.len() > 1 {
            self.phase = Phase::ChooseNoble;
        } else {
            self.end_turn(rules, drawn.first().copied());
        }
    }

    fn trade(&mut self, taken: Counts, given: Counts) {
        let hand = &mut self.hands[self.turn];
        hand.tokens = from_fn(|gem| hand.tokens[gem] + taken[gem] - given[gem]);
        self.bank = from_fn(|gem| self.bank[gem] + given[gem] - taken[gem]);
    }

    fn replace(&mut self, card: CardId) {
        if let Some(place) = self.market.iter().position(|&shown| shown == Some(card)) {
            self.market[place] = self.decks[place / 4].pop();
        }
    }

    fn reserve(&mut self, card: CardId, unseen: bool) {
        self.hands[self.turn].reserved.push((card, unseen));
        self.trade([0, 0, 0, 0, 0, self.bank[GOLD].min(1)], [0; 6]);
    }

    fn end_turn(&mut self, rules: PlainSplendorRules, visitor: Option<NobleId>) {
        self.nobles.retain(|&noble| Some(noble) != visitor);
        self.hands[self.turn].nobles.extend(visitor);
        self.hands[self.turn].nobles.sort();
        self.turn = (self.turn + 1) % rules.players;
        self.rounds += u16::from(self.turn == 0);
        let reached = self.hands.iter().any(|hand| hand.prestige() >= rules.target);
        let endings = [
            (reached && self.turn == 0, Ending::Completed),
            (self.passes == rules.players, Ending::AllPassed),
            (self.rounds == rules.max_rounds, Ending::RoundLimit),
        ];
        let ending = endings.into_iter().find(|&(applies, _)| applies);
        self.phase = ending.map_or(Phase::Act, |(_, ending)| Phase::Over(ending));
    }
}
