use std::cell::{Ref, RefCell};
use std::collections::BTreeMap;

use crate::wonders::{
    Action, BoardId, CardDestination, CardId, CardUse, Event, Move, Payment, Phase, SevenWonders,
    State,
};
use crate::{FastRandom, Game, Random, Seat, Seed, Setup};
use serde_json::Value;

use super::brute_force::is_beaten;
use super::plain::{PlainWondersRules, PlainWondersState, discards, holder, remove, was_in_time};
use super::scene::sides;
use crate::tests::referee::Referee;

pub struct WondersReferee<const YEAR: u32> {
    rules: PlainWondersRules,
    /// The engine's rules, used only for the scores that are compared with the referee's own.
    game: SevenWonders,
    /// Caches the last state that was unpacked, since hundreds of moves are tried in each state.
    unpacked: RefCell<Option<(State, PlainWondersState)>>,
}

impl<const YEAR: u32> WondersReferee<YEAR> {
    fn ring(&self, state: &State) -> Ref<'_, PlainWondersState> {
        if self.unpacked.borrow().as_ref().is_none_or(|(last, _)| last != state) {
            self.unpacked.replace(Some((*state, PlainWondersState::of(state, self.rules.players))));
        }
        Ref::map(self.unpacked.borrow(), |unpacked| &unpacked.as_ref().unwrap().1)
    }

    /// Each use of each card in the hand, with its lawful payments.
    fn uses(&self, ring: &PlainWondersState, seat: usize) -> Vec<(CardUse, CardId, Vec<Payment>)> {
        let mut hand = ring.hand(seat).to_vec();
        hand.dedup();
        let uses = hand.into_iter().flat_map(|card| CardUse::ALL.map(|usage| (usage, card)));
        uses.map(|(usage, card)| (usage, card, ring.payments(self.rules, seat, usage, card)))
            .collect()
    }

    /// Sorts an age's face-down places into sets whose cards the viewer cannot tell apart.
    fn alike(&self, state: &State, age: usize, viewer: Option<Seat>) -> Vec<Vec<[usize; 2]>> {
        let players = self.rules.players;
        let begun = |turn: usize| {
            state.phase != Phase::ChooseBoard && (age as u8, turn as u8) <= (state.age, state.turn)
        };
        let looks = || state.looks.iter().flatten();
        let mut sets = BTreeMap::<_, Vec<_>>::new();
        for [first, at] in (0..players).flat_map(|first| (0..7).map(move |at| [first, at])) {
            let pack = state.packs[age][first];
            let held = |&turn: &usize| {
                begun(turn) && viewer == Some(Seat(holder(players, first, age, turn) as u8))
            };
            let played = pack.fates[at] != CardDestination::InHand;
            let revived = looks().any(|look| look.revived == Some(pack.cards[at]));
            if pack.fates[at] == CardDestination::Built || revived || played && held(&at) {
                continue;
            }
            let in_hand = (0..=at).rev().find(held).map(|turn| (first, turn));
            let in_pile = looks().position(|look| {
                viewer == Some(look.seat)
                    && pack.fates[at] == CardDestination::Discarded
                    && was_in_time(state, look, age, first, at)
            });
            sets.entry((in_hand, in_pile)).or_default().push([first, at]);
        }
        sets.into_values().collect()
    }
}

/// What was in the pile at each look. Panics if a revived card was not.
fn piles(state: &State) -> Vec<Vec<CardId>> {
    let (mut piles, mut revived) = (Vec::new(), Vec::new());
    for look in state.looks.iter().flatten() {
        let mut pile = discards(state, Some(look));
        revived.iter().for_each(|&card| remove(&mut pile, card));
        assert!(look.revived.is_none_or(|card| pile.contains(&card)));
        revived.extend(look.revived);
        pile.sort();
        piles.push(pile);
    }
    piles
}

impl<const YEAR: u32> Referee for WondersReferee<YEAR> {
    type Game = SevenWonders;

    /// Any 30 consecutive set-ups pair each table size with each kind of option. So they include
    /// every board side, as seven seats play once all on the first side and once all on the second.
    fn setups() -> Vec<Setup> {
        let setup = |number: usize| {
            let players = 3 + number % 5;
            let plain = Setup::seeded(players, Seed::Number(0)).with_option("edition", YEAR);
            let [first, second] = sides(YEAR);
            let fixed =
                ["Halikarnassos", "Babylon", "Olympia", "Alexandria", "Rhodos", "Ephesos", "Gizah"];
            let side = |wonder| {
                if wonder == "Olympia" && (YEAR == 2010 || number % 12 == 3) {
                    first
                } else {
                    second
                }
            };
            let fixed = fixed.into_iter().map(|wonder| format!("{wonder} {}", side(wonder)));
            let setup = match number % 6 {
                0 => plain.with_option("sides", first),
                1 => plain.with_option("sides", second),
                2 => plain.with_option("choose_boards", true),
                3 => plain.with_option("boards", Vec::from_iter(fixed.take(players))),
                4 => plain.with_option("raw_price", number % 4),
                _ => plain.with_option("manufactured_price", [0, 3, 9, 1][number / 6 % 4]),
            };
            setup.with_option("rules", ["official", "house"][number % 7 % 2])
        };
        (0..210).map(setup).collect()
    }

    fn new(setup: &Setup) -> Self {
        let house = setup.options.get("rules") == Some(&"house".into());
        let price = |name: &str, usual| {
            setup.options.get(name).and_then(Value::as_u64).map_or(usual, |price| price as u8)
        };
        let prices = [price("raw_price", 2), price("manufactured_price", 2 - u8::from(house))];
        let rules = PlainWondersRules {
            players: setup.players,
            is_second_edition: YEAR == 2020,
            house,
            prices,
        };
        WondersReferee { rules, game: setup.clone().rules().unwrap(), unpacked: RefCell::default() }
    }

    fn most_decisions(&self) -> usize {
        // Each seat chooses a board and 18 cards, and there are up to three seventh cards and three
        // looks at the pile.
        19 * self.rules.players + 6
    }

    fn assert_sound(&self, state: &State) {
        let (ring, players) = (self.ring(state), self.rules.players);
        let (mut built, mut staged) = (vec![Vec::new(); players], vec![0; players]);
        for (age, packs) in state.packs.iter().enumerate() {
            let mut cards = Vec::new();
            for (first, pack) in packs[..players].iter().enumerate() {
                cards.extend(pack.cards);
                for (turn, fate) in pack.fates.into_iter().enumerate() {
                    let seat = holder(players, first, age, turn);
                    built[seat]
                        .extend((fate == CardDestination::Built).then_some(pack.cards[turn]));
                    staged[seat] += usize::from(fate == CardDestination::Staged);
                }
            }
            cards.sort();
            let (guilds, others): (Vec<_>, Vec<_>) = cards.iter().partition(|id| id.is_guild());
            let deck = self.game.edition().cards().flat_map(|id| {
                let copies = id.card().copies[age].iter();
                copies.filter(|&&fewest| usize::from(fewest) <= players).map(move |_| id)
            });
            assert_eq!(others, Vec::from_iter(deck));
            assert_eq!(guilds.len(), if age == 2 { players + 2 } else { 0 });
            assert!(guilds.is_sorted_by(|a: &CardId, b| a < b));
        }
        for (look, pile) in state.looks.iter().flatten().zip(piles(state)) {
            assert_eq!(Vec::from_iter(look.pile.iter()), pile);
            built[look.seat.index()].extend(look.revived);
        }
        assert_eq!(usize::from(state.pile_size), ring.pile.len());
        for (seat, town) in ring.towns.iter().enumerate() {
            built[seat].sort();
            assert_eq!((&town.cards, town.stages), (&built[seat], staged[seat]));
            let chosen = state.phase == Phase::ChooseCard && !ring.waiting.contains(&seat);
            assert_eq!(ring.choices[seat].is_some(), chosen);
            if let Some(Action::Card(usage, card, paid)) = ring.choices[seat] {
                assert!(ring.payments(self.rules, seat, usage, card).contains(&paid));
            }
        }
    }

    fn candidates(&self, state: &State, seat: Seat) -> Vec<Move> {
        let mut moves = Vec::from_iter(BoardId::all().map(Move::Board).chain([Move::Pass]));
        let cards = self.game.edition().cards().chain([CardId::NONE]);
        moves
            .extend(cards.flat_map(|card| CardUse::ALL.map(|usage| Move::Card(usage, card, None))));
        for (usage, card, lawful) in self.uses(&self.ring(state), seat.index()) {
            let near = lawful.iter().flat_map(|&Payment { left, right }| {
                [(left, right), (left + 1, right), (left, right + 1), (right, left)]
            });
            for (left, right) in near.chain([(0, 0), (2, 2)]) {
                moves.push(Move::Card(usage, card, Some(Payment { left, right })));
            }
        }
        moves
    }

    fn allows(&self, state: &State, seat: Seat, mv: Move) -> bool {
        state.waiting.contains(seat) && self.ring(state).allows(self.rules, seat.index(), mv)
    }

    fn unlisted(&self, state: &State, seat: Seat) -> Vec<Move> {
        let mut moves = Vec::new();
        if state.waiting.contains(seat) {
            for (usage, card, lawful) in self.uses(&self.ring(state), seat.index()) {
                let beaten = lawful.iter().filter(|&&paid| is_beaten(paid, &lawful));
                moves.extend(beaten.map(|&paid| Move::Card(usage, card, Some(paid))));
            }
        }
        moves
    }

    fn may_withdraw(&self, state: &State, seat: Seat) -> bool {
        state.phase == Phase::ChooseCard && !state.waiting.contains(seat)
    }

    fn chooses_in_secret(&self, state: &State) -> bool {
        matches!(state.phase, Phase::ChooseCard | Phase::SeventhCard)
    }

    fn assert_effect(&self, before: &State, seat: Seat, mv: Move, after: &State) {
        assert!(self.allows(before, seat, mv), "{mv} in {:?}", self.ring(before));
        let mut ring = self.ring(before).clone();
        ring.play(self.rules, seat.index(), mv);
        assert_eq!(*self.ring(after), ring, "after {mv}");
        if after.cities != before.cities {
            for seat in Seat::all(self.rules.players) {
                assert_eq!(self.game.score(after, seat), ring.score(seat.index()), "{ring:?}");
            }
        }
    }

    fn twin(&self, state: &State, viewer: Option<Seat>, random: &mut FastRandom) -> State {
        let mut twin = *state;
        for age in 0..3 {
            for places in self.alike(state, age, viewer) {
                let mut sources = places.clone();
                random.shuffle(&mut sources);
                for ([first, at], [from, from_at]) in places.into_iter().zip(sources) {
                    twin.packs[age][first].cards[at] = state.packs[age][from].cards[from_at];
                }
            }
        }
        let piles = piles(&twin);
        for (look, pile) in twin.looks.iter_mut().flatten().zip(piles) {
            look.pile = pile.into_iter().collect();
        }
        let ring = PlainWondersState::of(&twin, self.rules.players);
        for seat in Seat::all(self.rules.players).filter(|&seat| viewer != Some(seat)) {
            if let Some(choice) = &mut twin.choices[seat.index()] {
                let hand = ring.hand(seat.index());
                *choice =
                    Action::Card(CardUse::Discard, hand[random.below(hand.len())], Payment::NONE);
            }
        }
        twin
    }

    fn turns_up(&self, event: &Event, viewer: Option<Seat>) -> bool {
        match *event {
            Event::Revealed { seat, usage, .. } => viewer != Some(seat) && usage != CardUse::Revive,
            Event::HandsPassed(_) | Event::AgeBegan(_) => viewer.is_some(),
            _ => false,
        }
    }
}
