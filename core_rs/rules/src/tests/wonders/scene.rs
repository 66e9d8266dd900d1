//! Sets up positions. Seat 0 is the one under test: seat 1 is on its left, the last on its right.
//!
//! A card that a move names is first slipped into the mover's hand.

use crate::wonders::{
    CardDestination, CardId, CardUse, City, Edition, Event, Move, ScoreSheet, SevenWonders, State,
};
use crate::{Error, Game, Seat, Seed, Setup, Table};
use serde_json::{Value, json};

pub fn card(name: &str) -> CardId {
    card_of(2010, name)
}

pub fn card_of(year: u32, name: &str) -> CardId {
    Edition::of_year(year)
        .cards()
        .find(|id| id.card().name == name)
        .unwrap_or_else(|| panic!("there is no card {name}"))
}

pub fn edition_of(board: &str) -> u32 {
    if board.ends_with(['A', 'B']) { 2010 } else { 2020 }
}

pub fn sides(year: u32) -> [&'static str; 2] {
    if year == 2010 { ["A", "B"] } else { ["day", "night"] }
}

pub fn seeded(players: usize, options: Value) -> Setup {
    let options = serde_json::from_value(options).unwrap();
    Setup { options, ..Setup::seeded(players, Seed::Number(7)) }
}

pub fn table(players: usize, options: Value) -> Table<SevenWonders> {
    Table::new(seeded(players, options)).unwrap()
}

/// A state's draft packs, as the `hands` of a deal's JSON.
pub fn hands_of(state: &State, players: usize) -> Value {
    json!(state.packs.map(|packs| {
        Vec::from_iter(packs[..players].iter().map(|one| one.cards.map(|id| id.card().name)))
    }))
}

pub struct Scene {
    pub game: SevenWonders,
    pub state: State,
    /// The events of the latest move.
    pub events: Vec<Event>,
}

impl Scene {
    /// A position in which seat 0 has this board, between Ephesos on the left, which sells papyrus,
    /// and Alexandria, which sells glass.
    pub fn of(board: &str) -> Scene {
        match edition_of(board) {
            2010 => Scene::ring(&[board, "Ephesos A", "Alexandria A"]),
            _ => Scene::ring(&[board, "Ephesos day", "Alexandria day"]),
        }
    }

    pub fn ring(boards: &[&str]) -> Scene {
        let mut setup =
            seeded(boards.len(), json!({"boards": boards, "edition": edition_of(boards[0])}));
        let game: SevenWonders = setup.rules().unwrap();
        let state = game.shuffle(&mut Seed::Number(7).generator());
        Scene { game, state, events: Vec::new() }
    }

    pub fn options(self, options: Value) -> Scene {
        Scene { game: seeded(self.game.players(), options).rules().unwrap(), ..self }
    }

    /// Skips to a turn of an age, both counted from 1, with the discard pile still empty.
    pub fn at(mut self, age: u8, turn: u8) -> Scene {
        (self.state.age, self.state.turn) = (age - 1, turn - 1);
        for pack in &mut self.state.packs[usize::from(age - 1)][..self.game.players()] {
            pack.fates[..usize::from(turn - 1)].fill(CardDestination::Staged);
        }
        self
    }

    pub fn built(mut self, seat: usize, names: &[&str]) -> Scene {
        for name in names {
            let card = self.card(name);
            self.state.cities[seat].add_card(card);
        }
        self
    }

    pub fn stages(mut self, seat: usize, count: usize) -> Scene {
        (0..count).for_each(|_| _ = self.state.cities[seat].add_stage());
        self
    }

    pub fn coins(mut self, seat: usize, coins: u16) -> Scene {
        self.state.cities[seat].coins = coins;
        self
    }

    /// Replaces the first cards of the seat's hand.
    pub fn holding(mut self, seat: u8, names: &[&str]) -> Scene {
        let cards = Vec::from_iter(names.iter().map(|name| self.card(name)));
        self.state = self.with_in_hand(seat, &cards);
        self
    }

    fn with_in_hand(&self, seat: u8, cards: &[CardId]) -> State {
        let mut state = self.state;
        let pack = self.game.pack_index(Seat(seat), state.now());
        let hand = &mut state.packs[usize::from(state.age)][pack].cards[state.turn.into()..];
        hand[..cards.len()].copy_from_slice(cards);
        state
    }

    fn ready_for(&self, seat: u8, text: &str) -> (State, Move) {
        match self.game.parse(text).unwrap()[0] {
            mv @ Move::Card(usage, card, _) if usage != CardUse::Revive => {
                (self.with_in_hand(seat, &[card]), mv)
            }
            mv => (self.state, mv),
        }
    }

    #[track_caller]
    pub fn play(mut self, seat: u8, text: &str) -> Scene {
        assert!(self.state.waiting.contains(Seat(seat)), "seat {seat} is not to move");
        let (mut state, mv) = self.ready_for(seat, text);
        let (action, mut events) = (self.game.check(&state, Seat(seat), mv).unwrap(), Vec::new());
        self.game.apply(&mut state, Seat(seat), action, &mut events);
        (self.state, self.events) = (state, events);
        self
    }

    /// The first seats play these moves, and each of the others discards a Tavern for 3 coins.
    #[track_caller]
    pub fn turn(mut self, moves: &[&str]) -> Scene {
        for seat in self.game.seats() {
            self = self.play(seat.0, moves.get(seat.index()).unwrap_or(&"discard Tavern"));
        }
        self
    }

    #[track_caller]
    pub fn refuses(&self, text: &str, words: &str) {
        let (state, mv) = self.ready_for(0, text);
        assert_eq!(self.game.check(&state, Seat(0), mv), Err(Error::Illegal(words.into())));
    }

    /// The payments listed for a move of seat 0, as coins to the left and to the right.
    pub fn payments(&self, text: &str) -> Vec<(u8, u8)> {
        let ((state, wanted), mut payments) = (self.ready_for(0, text), Vec::new());
        self.game.legal(&state, Seat(0), |action| {
            if let Move::Card(usage, card, paid) = action.into()
                && Move::Card(usage, card, None) == wanted
            {
                payments.push(paid.map_or((0, 0), |paid| (paid.left, paid.right)));
            }
        });
        payments
    }

    pub fn legal(&self) -> Vec<String> {
        let mut moves = Vec::new();
        self.game.legal(&self.state, Seat(0), |action| moves.push(Move::from(action).to_string()));
        moves
    }

    pub fn card(&self, name: &str) -> CardId {
        card_of(self.game.edition().year, name)
    }

    pub fn city(&self, seat: usize) -> &City {
        &self.state.cities[seat]
    }

    pub fn has(&self, name: &str) -> bool {
        self.city(0).cards.contains(self.card(name))
    }

    pub fn purses(&self) -> Vec<u16> {
        self.game.seats().map(|seat| self.state.city(seat).coins).collect()
    }

    pub fn sheet(&self, seat: u8) -> ScoreSheet {
        self.game.neighbourhood(&self.state, Seat(seat)).score_sheet()
    }
}
