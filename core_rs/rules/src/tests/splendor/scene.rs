//! Sets up positions. The deal is in id order, so these cards lie face up:
//!
//! | Level | Cards | Next | Costs of the first two |
//! |---|---|---|---|
//! | 1 | 1 to 4 | 5 | `RRK`, `UUU` |
//! | 2 | 41 to 44 | 45 | `GGGRRKK`, `WWUUURRR` |
//! | 3 | 71 to 74 | 75 | |
//!
//! Cards 1 to 8 give white bonuses. Noble 1 asks `WWWWUUUU`, and noble 2 `UUUUGGGG`.

use crate::splendor::{Base, CardId, Decks, Event, Gem, Gems, Module, Player, Splendor, StateOf};
use crate::{DealSource, Error, Game, Outcome, Seat, Seed, Setup, Table};
use serde_json::{Value, json};

pub fn ordered_deal(players: usize) -> Value {
    let decks = [1..=40, 41..=70, 71..=90].map(Vec::from_iter);
    json!({"decks": decks, "nobles": Vec::from_iter(1..=players + 1)})
}

pub fn module_deal<M: Module>(players: usize) -> Value {
    let mut deal = ordered_deal(players);
    match (M::INFO.name, M::NAME) {
        ("splendor-marvel", _) => deal["nobles"] = json!([1, 3, 5, 7][..players]),
        (_, Some("cities")) => (deal["nobles"], deal["cities"]) = (json!([]), json!([3, 4, 14])),
        (_, Some("orient")) => {
            deal["orient"] = json!([91..=100, 101..=110, 111..=120].map(Vec::from_iter))
        }
        _ => {}
    }
    deal
}

pub fn seeded<M: Module>(players: usize, seed: u64) -> Setup {
    let setup = Setup::seeded(players, Seed::Number(seed));
    M::NAME.into_iter().fold(setup, |setup, name| setup.with_option("modules", json!([name])))
}

pub fn dealt(players: usize, deal: Value) -> Setup {
    Setup { players, options: Default::default(), chance: DealSource::Dealt(deal) }
}

/// A table of the ordered deal, after moves by whichever seat is to move.
pub fn table_after(players: usize, moves: &[&str]) -> Table<Splendor> {
    let mut table = Table::new(dealt(players, ordered_deal(players))).unwrap();
    for text in moves {
        table.play_text(table.to_move().first().unwrap(), text).unwrap();
    }
    table
}

pub fn gems(letters: &str) -> Gems {
    let tokens = letters.chars().map(|letter| Gems::of(Gem::from_letter(letter).unwrap(), 1));
    tokens.fold(Gems::NONE, |sum, token| sum + token)
}

/// A builder of Splendor test positions. Its methods change the seat whose turn it is, and leave
/// the bank alone.
pub struct Scene<M: Module = Base> {
    pub game: Splendor<M>,
    pub state: StateOf<M>,
}

impl Scene {
    pub fn new(players: usize) -> Scene {
        Scene::with_options(players, json!({}))
    }

    pub fn with_options(players: usize, options: Value) -> Scene {
        let mut setup = dealt(players, ordered_deal(players));
        setup.options = serde_json::from_value(options).unwrap();
        Scene { game: setup.rules().unwrap(), state: *table_after(players, &[]).state() }
    }
}

impl<M: Module> Scene<M> {
    /// The opening position of the ordered deal. The Orient shows the cards 91, 92, 101, 102, 111
    /// and 112. The cities are 3, 4 and 14, and Marvel's locations have the odd ids.
    pub fn opening(players: usize) -> Self {
        let game: Splendor<M> = seeded::<M>(players, 0).rules().unwrap();
        let deal = serde_json::from_value(module_deal::<M>(players)).unwrap();
        Scene { state: game.start(&deal).unwrap(), game }
    }

    /// Lays a card face up, in place of the one that is there.
    pub fn showing(mut self, place: usize, card: u8) -> Self {
        *M::place_mut(&mut self.state, place) = CardId(card);
        self
    }

    pub fn with(mut self, change: impl FnOnce(&mut StateOf<M>)) -> Self {
        change(&mut self.state);
        self
    }

    pub fn turn(self, seat: u8) -> Self {
        self.with(|state| state.turn = Seat(seat))
    }

    /// Ends a turn with a move that gains no card or bonus.
    #[track_caller]
    pub fn wait(self) -> Self {
        self.play("reserve deck 1")
    }

    #[track_caller]
    pub fn ranks(&self) -> Vec<u8> {
        self.outcome().expect("the game is over").ranks().to_vec()
    }

    fn mover(mut self, change: impl FnOnce(&mut Player)) -> Self {
        change(self.state.player_mut(self.state.turn));
        self
    }

    pub fn bank(mut self, letters: &str) -> Self {
        self.state.bank = gems(letters);
        self
    }

    pub fn tokens(self, letters: &str) -> Self {
        self.mover(|player| player.tokens = gems(letters))
    }

    pub fn bonuses(self, letters: &str) -> Self {
        self.mover(|player| player.bonuses = gems(letters))
    }

    pub fn prestige(self, prestige: u8) -> Self {
        self.mover(|player| player.prestige = prestige)
    }

    pub fn bought(self, cards: &[u8]) -> Self {
        self.mover(|player| cards.iter().for_each(|&id| player.cards.insert(CardId(id))))
    }

    pub fn reserved(self, cards: &[u8]) -> Self {
        self.mover(|player| {
            player.reserved.iter_mut().zip(cards).for_each(|(held, &id)| held.card = CardId(id));
            player.reserved_count = cards.len() as u8;
        })
    }

    /// Leaves the seat with no token to take, no room to reserve and nothing to pay with.
    pub fn stuck(self) -> Self {
        let first = 79 + 3 * self.state.turn.0;
        self.bank("").reserved(&[first, first + 1, first + 2])
    }

    pub fn without_level_one_deck(mut self) -> Self {
        let decks = self.state.decks;
        self.state.decks = Decks::new([&[], decks.cards(1), decks.cards(2)]);
        self
    }

    /// Plays a move for the seat whose turn it is.
    #[track_caller]
    pub fn play(mut self, text: &str) -> Self {
        self.events_of(text);
        self
    }

    #[track_caller]
    pub fn events_of(&mut self, text: &str) -> Vec<Event> {
        let (seat, mut events) = (self.state.turn, Vec::new());
        let action = self.game.check(&self.state, seat, self.game.parse(text).unwrap()[0]).unwrap();
        self.game.apply(&mut self.state, seat, action, &mut events);
        events
    }

    #[track_caller]
    pub fn refuses(&self, text: &str, words: &str) {
        let answer =
            self.game.check(&self.state, self.state.turn, self.game.parse(text).unwrap()[0]);
        assert_eq!(answer, Err(Error::Illegal(words.into())));
    }

    /// The legal moves whose notation starts with `word`.
    pub fn legal(&self, word: &str) -> Vec<String> {
        let actions = self.game.legal_actions(&self.state).iter();
        let moves = actions.map(|action| self.game.describe(&self.state, self.state.turn, action));
        moves.map(|mv| mv.to_string()).filter(|text| text.starts_with(word)).collect()
    }

    pub fn seat(&self, seat: u8) -> &Player {
        self.state.player(Seat(seat))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::of(&self.game, &self.state, &[])
    }
}
