//! A second implementation of the rules of 7 Wonders, with lists of cards for hands and cities. It
//! takes only the components from the engine.

use crate::Seat;
use crate::wonders::{
    Action, BoardId, CardDestination, CardId, CardUse, Colour, Cost, CountedCities, CountedItem,
    DiscardPileLook, Effect, FreeCardPower, Move, NeighbourSide, Payment, Phase, State,
};

use super::brute_force::{self, Source, units};

#[derive(Clone, Copy)]
pub struct PlainWondersRules {
    pub players: usize,
    pub is_second_edition: bool,
    pub house: bool,
    /// The prices of a raw good and of a manufactured good.
    pub prices: [u8; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlainCity {
    pub board: Option<BoardId>,
    pub stages: usize,
    pub coins: u16,
    pub cards: Vec<CardId>,
    pub victories: [u8; 3],
    pub defeats: u8,
    used_free_build: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlainWondersState {
    pub towns: Vec<PlainCity>,
    /// The hands, by age and then by seat.
    pub hands: [Vec<Vec<CardId>>; 3],
    pub pile: Vec<CardId>,
    pub choices: Vec<Option<Action>>,
    pub waiting: Vec<usize>,
    phase: Phase,
    age: usize,
    turn: usize,
    reviver: Option<usize>,
}

/// The seat that holds, in some turn, the cards that were dealt to `first`.
pub fn holder(players: usize, first: usize, age: usize, turn: usize) -> usize {
    let step = if age == 1 { players - 1 } else { 1 };
    (first + step * turn.min(5)) % players
}

pub fn remove(cards: &mut Vec<CardId>, card: CardId) {
    let at = cards.iter().position(|&one| one == card);
    cards.remove(at.unwrap_or_else(|| panic!("{card} is not among {cards:?}")));
}

/// Whether a discard was made before a look at the pile. Babylon night plays its seventh card after
/// that age's last look.
pub fn was_in_time(
    state: &State,
    look: &DiscardPileLook,
    age: usize,
    first: usize,
    turn: usize,
) -> bool {
    let (at, through) = ((age, turn), (look.through.age.into(), look.through.turn.into()));
    let players = state.cities.iter().filter(|city| city.board.is_some()).count();
    let seat = holder(players, first, age, turn);
    let staged = |(age, turn): (usize, usize)| {
        let first = (0..players).find(|&first| holder(players, first, age, turn) == seat);
        state.packs[age][first.unwrap()].fates[turn] == CardDestination::Staged
    };
    let is_late = || {
        state.cities[seat].board.unwrap().board().name == "Babylon night"
            && (0..=age).flat_map(|age| (0..6).map(move |turn| (age, turn))).any(staged)
    };
    at < through || at == through && !(turn == 6 && is_late())
}

/// The cards discarded before a look at the pile, or all so far, including any that were revived.
pub fn discards(state: &State, look: Option<&DiscardPileLook>) -> Vec<CardId> {
    let mut cards = Vec::new();
    for (age, packs) in state.packs.iter().enumerate() {
        for (first, pack) in packs.iter().enumerate() {
            let thrown = (0..7).filter(|&turn| pack.fates[turn] == CardDestination::Discarded);
            let in_time = thrown
                .filter(|&turn| look.is_none_or(|look| was_in_time(state, look, age, first, turn)));
            cards.extend(in_time.map(|turn| pack.cards[turn]));
        }
    }
    cards
}

impl PlainCity {
    fn stage_effects(&self) -> impl Iterator<Item = Effect> {
        let stages = self.board.iter().flat_map(|id| &id.board().stages[..self.stages]);
        stages.flat_map(|stage| stage.effects).copied()
    }

    fn effects(&self) -> impl Iterator<Item = Effect> {
        self.cards.iter().flat_map(|id| id.card().effects).copied().chain(self.stage_effects())
    }

    fn has(&self, power: Effect) -> usize {
        self.effects().filter(|&effect| effect == power).count()
    }

    fn sources(&self, for_sale: bool) -> Vec<Source> {
        let sold = self.cards.iter().map(|id| id.card());
        let sold = sold.filter(|card| [Colour::Brown, Colour::Grey].contains(&card.colour));
        let effects: Vec<Effect> = if for_sale {
            sold.flat_map(|card| card.effects).copied().collect()
        } else {
            self.effects().collect()
        };
        let mut sources = vec![vec![self.board.unwrap().board().resource as usize]];
        for effect in effects {
            match effect {
                Effect::Makes(goods) => sources.extend(units(goods).into_iter().map(|u| vec![u])),
                Effect::MakesOneOf(goods) => sources.push(units(goods)),
                _ => {}
            }
        }
        sources
    }

    fn shields(&self) -> u8 {
        self.effects().map(|effect| if let Effect::Shields(n) = effect { n } else { 0 }).sum()
    }

    fn cost(&self, usage: CardUse, card: CardId, turn: usize) -> Cost {
        let chained = self.cards.iter().any(|&built| card.card().free_with.contains(built));
        let is_new_colour =
            self.cards.iter().all(|built| built.card().colour != card.card().colour);
        let waived = self.effects().any(|effect| match effect {
            Effect::Waives(FreeCardPower::FirstOfColour) => is_new_colour,
            Effect::Waives(FreeCardPower::FirstOfAge) => turn == 0,
            Effect::Waives(FreeCardPower::LastOfAge) => turn == 5,
            _ => false,
        });
        match usage {
            CardUse::Build if !chained && !waived => card.card().cost,
            CardUse::Stage => self.board.unwrap().board().stages[self.stages].cost,
            _ => Cost::new(0, &[]),
        }
    }
}

impl PlainWondersState {
    pub fn of(state: &State, players: usize) -> PlainWondersState {
        let (age, turn) = (usize::from(state.age), usize::from(state.turn));
        let towns = state.cities[..players].iter().map(|city| PlainCity {
            board: city.board,
            stages: city.stages.into(),
            coins: city.coins,
            cards: city.cards.iter().collect(),
            victories: city.victories,
            defeats: city.defeats,
            used_free_build: city.used_free_build,
        });
        let hands = std::array::from_fn(|of_age| {
            let mut hands = vec![Vec::new(); players];
            for (first, pack) in state.packs[of_age][..players].iter().enumerate() {
                let held = (0..7).filter(|&at| pack.fates[at] == CardDestination::InHand);
                let seat = holder(players, first, of_age, if of_age == age { turn } else { 0 });
                hands[seat].extend(held.map(|at| pack.cards[at]));
            }
            hands
        });
        let mut pile = discards(state, None);
        let revived = state.looks.iter().flatten().filter_map(|look| look.revived);
        revived.for_each(|card| remove(&mut pile, card));
        let mut ring = PlainWondersState {
            towns: towns.collect(),
            hands,
            pile,
            choices: state.choices[..players].to_vec(),
            waiting: state.waiting.iter().map(Seat::index).collect(),
            phase: state.phase,
            age,
            turn,
            reviver: state.revival_due.map(Seat::index),
        };
        ring.tidy();
        ring
    }

    fn tidy(&mut self) {
        let cities = self.towns.iter_mut().map(|town| &mut town.cards);
        let hands = self.hands.iter_mut().flatten();
        cities.chain(hands).chain([&mut self.pile]).for_each(|cards| cards.sort());
    }

    pub fn hand(&self, seat: usize) -> &[CardId] {
        &self.hands[self.age][seat]
    }

    /// The seat's left and right neighbours.
    fn next_door(&self, seat: usize) -> [usize; 2] {
        [1, self.towns.len() - 1].map(|step| (seat + step) % self.towns.len())
    }

    /// Every lawful payment for a use of a card, cheapest first.
    pub fn payments(
        &self,
        rules: PlainWondersRules,
        seat: usize,
        usage: CardUse,
        card: CardId,
    ) -> Vec<Payment> {
        let town = &self.towns[seat];
        let (reviving, new) = (self.phase == Phase::Revive, !town.cards.contains(&card));
        if self.phase == Phase::ChooseBoard {
            return Vec::new();
        }
        let allowed = match usage {
            CardUse::Revive => reviving && new && self.pile.contains(&card),
            _ if reviving || !self.hand(seat).contains(&card) => false,
            CardUse::Build => new,
            CardUse::Stage => town.stages < town.board.unwrap().board().stages.len(),
            CardUse::Discard => true,
            CardUse::Free => new && town.has(Effect::FreeBuild) > 0 && !town.used_free_build,
        };
        if !allowed {
            return Vec::new();
        }
        let mut prices = rules.prices.map(|full| [full; 2]);
        for effect in town.effects() {
            let Effect::Discount(market, sides) = effect else { continue };
            let full = rules.prices[market as usize];
            for &side in sides {
                prices[market as usize]
                    [usize::from((side == NeighbourSide::Right) != rules.house)] =
                    if rules.house { full.max(1) - 1 } else { full.min(1) };
            }
        }
        let [left, right] = self.next_door(seat).map(|other| self.towns[other].sources(true));
        let cost = town.cost(usage, card, self.turn);
        let purchases = brute_force::purchases(&[town.sources(false), left, right], cost.goods);
        let mut payments = brute_force::payments(&purchases, prices);
        payments.retain(|paid| u16::from(paid.left + paid.right + cost.coins) <= town.coins);
        payments
    }

    pub fn allows(&self, rules: PlainWondersRules, seat: usize, mv: Move) -> bool {
        let deciding = |phase| self.phase == phase && self.waiting == [seat];
        let wonder = |id: BoardId| id.board().name.split(' ').next();
        match mv {
            Move::Pass => deciding(Phase::Revive),
            Move::Board(board) => {
                let mut taken = self.towns.iter().filter_map(|town| town.board);
                let is_second = !board.board().name.ends_with(['A', 'B']);
                deciding(Phase::ChooseBoard)
                    && is_second == rules.is_second_edition
                    && taken.all(|other| wonder(other) != wonder(board))
            }
            Move::Card(usage, card, named) => {
                let lawful = self.payments(rules, seat, usage, card);
                lawful.iter().any(|&paid| named.is_none_or(|named| named == paid))
            }
        }
    }

    pub fn play(&mut self, rules: PlainWondersRules, seat: usize, mv: Move) {
        match mv {
            Move::Board(board) => {
                (self.towns[seat].board, self.towns[seat].coins) = (Some(board), 3);
                self.waiting = vec![seat + 1];
                if seat + 1 == rules.players {
                    self.all_choose();
                }
            }
            Move::Pass => self.move_on(),
            Move::Card(usage, card, named) => {
                let paid = named.unwrap_or_else(|| self.payments(rules, seat, usage, card)[0]);
                self.choices[seat] = Some(Action::Card(usage, card, paid));
                self.waiting.retain(|&other| other != seat);
                if self.waiting.is_empty() {
                    self.reveal();
                    self.end_turn(rules);
                }
            }
        }
        self.tidy();
    }

    fn reveal(&mut self) {
        let mut triggered = Vec::new();
        for seat in 0..self.towns.len() {
            let Some(Action::Card(usage, card, paid)) = self.choices[seat].take() else { continue };
            let [left, right] = self.next_door(seat);
            self.towns[left].coins += u16::from(paid.left);
            self.towns[right].coins += u16::from(paid.right);
            let town = &mut self.towns[seat];
            town.coins -=
                u16::from(paid.left + paid.right + town.cost(usage, card, self.turn).coins);
            town.used_free_build |= usage == CardUse::Free;
            let hand = &mut self.hands[self.age][seat];
            remove(if usage == CardUse::Revive { &mut self.pile } else { hand }, card);
            if usage == CardUse::Discard {
                town.coins += 3;
                self.pile.push(card);
            } else if usage == CardUse::Stage {
                triggered.push((seat, town.board.unwrap().board().stages[town.stages].effects));
                town.stages += 1;
            } else {
                triggered.push((seat, card.card().effects));
                town.cards.push(card);
            }
        }
        for (seat, effects) in triggered {
            for &effect in effects {
                self.towns[seat].coins += u16::from(match effect {
                    Effect::Coins(coins) => coins,
                    Effect::CoinsPer(each, what, reach) => each * self.count(seat, what, reach),
                    _ => 0,
                });
            }
            if effects.contains(&Effect::Revive) {
                self.reviver = Some(seat);
            }
        }
    }

    fn end_turn(&mut self, rules: PlainWondersRules) {
        let babylon = self.towns.iter().position(|town| town.has(Effect::SeventhCard) > 0);
        if self.turn == 5 {
            self.turn = 6;
            if let Some(seat) = babylon.filter(|_| !rules.is_second_edition) {
                (self.phase, self.waiting) = (Phase::SeventhCard, vec![seat]);
                return;
            }
        }
        if self.turn == 6 {
            let hands = self.hands[self.age].iter_mut().enumerate();
            hands
                .filter(|&(seat, _)| Some(seat) != babylon)
                .for_each(|(_, hand)| self.pile.append(hand));
        }
        match self.reviver.take().filter(|_| !self.pile.is_empty()) {
            Some(seat) => (self.phase, self.waiting) = (Phase::Revive, vec![seat]),
            None => self.move_on(),
        }
    }

    fn move_on(&mut self) {
        self.all_choose();
        if self.turn < 6 {
            self.turn += 1;
            let hands = &mut self.hands[self.age];
            return if self.age == 1 { hands.rotate_left(1) } else { hands.rotate_right(1) };
        }
        if let Some(seat) = self.hands[self.age].iter().position(|hand| !hand.is_empty()) {
            (self.phase, self.waiting) = (Phase::SeventhCard, vec![seat]);
            return;
        }
        for seat in 0..self.towns.len() {
            for rival in self.next_door(seat).map(|other| self.towns[other].shields()) {
                let town = &mut self.towns[seat];
                town.victories[self.age] += u8::from(town.shields() > rival);
                town.defeats += u8::from(town.shields() < rival);
            }
        }
        if self.age == 2 {
            (self.phase, self.waiting) = (Phase::Over, Vec::new());
        } else {
            (self.age, self.turn) = (self.age + 1, 0);
            self.towns.iter_mut().for_each(|town| town.used_free_build = false);
        }
    }

    fn all_choose(&mut self) {
        (self.phase, self.waiting) = (Phase::ChooseCard, (0..self.towns.len()).collect());
    }

    fn count(&self, seat: usize, counted: CountedItem, reach: CountedCities) -> u8 {
        let own = (reach != CountedCities::Neighbours).then_some(seat);
        let others = self.next_door(seat).into_iter().filter(|_| reach != CountedCities::Own);
        let count = |town: &PlainCity| match counted {
            CountedItem::Cards(colours) => {
                town.cards.iter().filter(|id| colours.contains(&id.card().colour)).count() as u8
            }
            CountedItem::Stages => town.stages as u8,
            CountedItem::Defeats => town.defeats,
        };
        others.chain(own).map(|seat| count(&self.towns[seat])).sum()
    }

    pub fn score(&self, seat: usize) -> i32 {
        let mut best = self.score_as_built(seat);
        if self.towns[seat].has(Effect::CopyGuild) > 0 {
            let cards = self.next_door(seat).into_iter().flat_map(|other| &self.towns[other].cards);
            for &guild in cards.filter(|id| id.card().colour == Colour::Purple) {
                let mut copied = self.clone();
                copied.towns[seat].cards.push(guild);
                best = best.max(copied.score_as_built(seat));
            }
        }
        best
    }

    fn score_as_built(&self, seat: usize) -> i32 {
        let (town, mut symbols) = (&self.towns[seat], [0; 3]);
        let [first, second, third] = town.victories;
        let mut points = i32::from(first + 3 * second + 5 * third) - i32::from(town.defeats);
        for effect in town.effects() {
            match effect {
                Effect::Points(printed) => points += i32::from(printed),
                Effect::PointsPer(each, counted, reach) => {
                    points += i32::from(each * self.count(seat, counted, reach));
                }
                Effect::PointsIfComplete(printed)
                    if town.stages == town.board.unwrap().board().stages.len() =>
                {
                    points += i32::from(printed);
                }
                Effect::Science(symbol) => symbols[symbol as usize] += 1,
                _ => {}
            }
        }
        let science = brute_force::science(symbols, town.has(Effect::AnyScience) as u8);
        points + i32::from(town.coins / 3) + science
    }
}
