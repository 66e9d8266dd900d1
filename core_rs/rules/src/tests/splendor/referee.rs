use std::array::from_fn;
use std::cell::RefCell;

use crate::splendor::{
    CardId, ComponentTables, Decks, Event, Gem, Gems, Move, NobleId, Phase, Splendor, State,
};
use crate::{FastRandom, Random, Seat, Seed, Setup};
use serde_json::Value;

use super::plain::{Board, Counts, GOLD, PlainSplendorRules, counts, total};
use crate::tests::referee::Referee;

pub struct SplendorReferee {
    rules: PlainSplendorRules,
    /// Caches the last state that was unpacked, since hundreds of moves are tried in each state.
    unpacked: RefCell<Option<(State, Board)>>,
}

impl Referee for SplendorReferee {
    type Game = Splendor;

    fn setups() -> Vec<Setup> {
        let with_options = |players| {
            let plain = || Setup::seeded(players, Seed::Number(0));
            [
                plain(),
                plain().with_option("take_fewer", true),
                plain().with_option("target", 4),
                plain().with_option("max_rounds", 12).with_option("target", 2),
                // This game is long enough to empty the decks.
                plain().with_option("max_rounds", 70).with_option("target", 100),
            ]
        };
        (2..=4).flat_map(with_options).collect()
    }

    fn new(setup: &Setup) -> SplendorReferee {
        let number = |name: &str| setup.options.get(name).and_then(Value::as_u64);
        let rules = PlainSplendorRules {
            players: setup.players,
            target: number("target").unwrap_or(15) as u8,
            take_fewer: setup.options.get("take_fewer") == Some(&true.into()),
            max_rounds: number("max_rounds").unwrap_or(200) as u16,
        };
        SplendorReferee { rules, unpacked: RefCell::default() }
    }

    fn most_decisions(&self) -> usize {
        // A turn has at most five decisions: an action, three returned tokens and a noble.
        5 * self.rules.players * usize::from(self.rules.max_rounds)
    }

    fn assert_sound(&self, state: &State) {
        let board = Board::of(state, self.rules.players);
        let level = |card| usize::from(ComponentTables::base().card(card).level);
        let (mut tokens, mut nobles) = (board.bank, board.nobles.clone());
        let mut cards = board.decks.concat();
        cards.extend(board.market.iter().flatten());
        for (seat, (hand, player)) in board.hands.iter().zip(&state.players).enumerate() {
            tokens = from_fn(|gem| tokens[gem] + hand.tokens[gem]);
            nobles.extend(&hand.nobles);
            cards.extend(hand.reserved.iter().map(|(card, _)| card).chain(&hand.cards));
            let returning = board.phase == Phase::ReturnTokens && board.turn == seat;
            assert_eq!(total(hand.tokens) > 10, returning);
            assert_eq!(counts(player.bonuses), hand.bonuses());
            assert_eq!(player.prestige, hand.prestige());
            for held in player.reserved() {
                assert!([0, level(held.card)].contains(&held.blind_level.into()));
            }
        }
        let each = [4, 5, 7][self.rules.players - 2];
        assert_eq!(tokens, [each, each, each, each, each, 5]);
        cards.sort();
        assert!(cards.iter().map(|card| card.0).eq(1..=90), "{cards:?}");
        nobles.sort();
        assert!(nobles.len() == self.rules.players + 1 && nobles.is_sorted_by(|a, b| a < b));
        for (deck, row) in board.market.chunks(4).enumerate() {
            assert!(row.iter().flatten().chain(&board.decks[deck]).all(|&c| level(c) == deck + 1));
            assert!(board.decks[deck].is_empty() || !row.contains(&None));
        }
    }

    fn candidates(&self, state: &State, _seat: Seat) -> Vec<Move> {
        let board = Board::of(state, self.rules.players);
        let hand = &board.hands[board.turn];
        let takes = up_to([3, 2, 2, 2, 2, 1]).into_iter().filter(|&take| total(take) <= 4);
        let mut moves: Vec<_> = takes.map(|take| Move::Take(gems(take))).collect();
        moves.extend((0..=91).map(CardId).flat_map(|id| [Move::Reserve(id), Move::Buy(id, None)]));
        moves.extend((0..=4).map(Move::ReserveTop));
        moves.extend((0..=11).map(NobleId).map(Move::Noble));
        moves.extend(Gem::ALL.map(Move::Return));
        moves.push(Move::Pass);
        for card in board.on_offer() {
            let (due, default) = (hand.due(card), hand.default_payment(card));
            let mut payments = vec![due, default, hand.tokens, [0, 0, 0, 0, 0, total(due)]];
            if board.phase == Phase::Act && default[GOLD] <= hand.tokens[GOLD] {
                // The candidates are all payments that the seat holds, and those with one gold
                // more.
                payments.extend(up_to(from_fn(|gem| hand.tokens[gem] + u8::from(gem == GOLD))));
            }
            moves.extend(payments.into_iter().map(|paid| Move::Buy(card, Some(gems(paid)))));
        }
        moves
    }

    fn allows(&self, state: &State, seat: Seat, mv: Move) -> bool {
        let mut unpacked = self.unpacked.borrow_mut();
        unpacked.take_if(|(last, _)| last != state);
        let (_, board) =
            unpacked.get_or_insert_with(|| (*state, Board::of(state, self.rules.players)));
        seat.index() == board.turn && board.allows(self.rules, mv)
    }

    fn assert_effect(&self, before: &State, _seat: Seat, mv: Move, after: &State) {
        let mut board = Board::of(before, self.rules.players);
        assert!(board.allows(self.rules, mv), "{mv} in {board:?}");
        board.play(self.rules, mv);
        assert_eq!(Board::of(after, self.rules.players), board, "after {mv}");
    }

    fn twin(&self, state: &State, viewer: Option<Seat>, random: &mut FastRandom) -> State {
        twin(state, viewer, random)
    }

    fn turns_up(&self, event: &Event, viewer: Option<Seat>) -> bool {
        turns_up(event, viewer)
    }
}

pub fn gems(counts: Counts) -> Gems {
    Gems::from_counts(counts.map(u32::from)).unwrap()
}

/// Every handful with at most `most` of each gem.
pub fn up_to(most: Counts) -> Vec<Counts> {
    let mut handfuls = vec![[0; 6]];
    for (gem, most) in most.into_iter().enumerate() {
        for without in 0..handfuls.len() {
            for count in 1..=most {
                let mut handful = handfuls[without];
                handful[gem] = count;
                handfuls.push(handful);
            }
        }
    }
    handfuls
}

pub fn twin<X: Copy>(state: &State<X>, viewer: Option<Seat>, random: &mut FastRandom) -> State<X> {
    let mut twin = *state;
    let decks: [Vec<CardId>; 6] = from_fn(|deck| {
        let others = (0..).zip(&mut twin.players).filter(|(n, _)| viewer != Some(Seat(*n)));
        let held = others.flat_map(|(_, player)| &mut player.reserved);
        let unseen: Vec<_> = held.filter(|r| usize::from(r.blind_level) == deck + 1).collect();
        let mut cards = state.decks.cards(deck).to_vec();
        cards.extend(unseen.iter().map(|held| held.card));
        random.shuffle(&mut cards);
        unseen.into_iter().for_each(|held| held.card = cards.pop().unwrap());
        cards
    });
    twin.decks = Decks::new(decks.each_ref().map(Vec::as_slice));
    twin
}

pub fn turns_up(event: &Event, viewer: Option<Seat>) -> bool {
    match *event {
        Event::Dealt { .. } => true,
        Event::Reserved { seat, place: None, .. } => viewer == Some(seat),
        Event::Bought { seat, place: None, .. } => viewer != Some(seat),
        _ => false,
    }
}
