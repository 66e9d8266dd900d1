use serde::Deserialize;

use super::{
    AGES, BOARD_SIDES, BoardId, CardId, City, HAND, Heap, Packet, Phase, SevenWonders, State,
};
use crate::error::refuse;
use crate::{Error, MAX_SEATS, NoEvents, Random, Seat, Seats};

/// The most cards that an age's deck has.
pub(super) const MAX_DECK: usize = MAX_SEATS * HAND;
pub(super) const GUILDS: usize = 10;

/// A deal as a record writes it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with boards and hands")]
pub struct Deal {
    /// By seat. Left out when the options fix the boards or let the players choose.
    #[serde(default)]
    pub boards: Vec<String>,
    /// By age and seat.
    pub hands: [Vec<Vec<String>>; AGES],
}

/// How the seats get their boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Boards {
    /// All on one side (0 is A), or each on either.
    Random {
        side: Option<u8>,
    },
    Fixed(Vec<BoardId>),
    Chosen,
}

impl Boards {
    pub(super) fn fixed(names: &[String], players: usize) -> Result<Vec<BoardId>, Error> {
        if names.len() != players {
            refuse!(Setup, "{players} players need {players} boards, not {}", names.len());
        }
        let mut boards: Vec<BoardId> = Vec::new();
        for name in names {
            let board = BoardId::read(name).map_err(|cause| Error::Setup(cause.to_string()))?;
            if let Some(twin) = boards.iter().find(|other| other.same_wonder(board)) {
                refuse!(Setup, "{twin} and {board} are the same board");
            }
            boards.push(board);
        }
        Ok(boards)
    }
}

/// An age's cards for a table, without the guilds, by rising id.
pub(super) fn deck(age: usize, players: u8) -> Vec<CardId> {
    let copies = |id: CardId| {
        let in_play = id.card().copies[age].iter().filter(move |&&smallest| smallest <= players);
        in_play.map(move |_| id)
    };
    CardId::all().flat_map(copies).collect()
}

/// They are the last cards of the table.
pub(super) fn guilds() -> [CardId; GUILDS] {
    std::array::from_fn(|index| CardId((super::CARD_NAMES - GUILDS + index + 1) as u8))
}

impl SevenWonders {
    pub(super) fn guilds_dealt(&self, age: usize) -> usize {
        if age + 1 == AGES { usize::from(self.players) + 2 } else { 0 }
    }

    pub(super) fn shuffled(&self, random: &mut impl Random) -> State {
        let mut guilds = guilds();
        random.shuffle(&mut guilds);
        let hands = std::array::from_fn(|age| {
            let mut cards = [CardId::NONE; MAX_DECK];
            let deck = self.decks[age].iter().chain(&guilds[..self.guilds_dealt(age)]);
            cards.iter_mut().zip(deck).for_each(|(slot, &card)| *slot = card);
            random.shuffle(&mut cards[..usize::from(self.players) * HAND]);
            cards
        });
        match &self.boards {
            Boards::Fixed(boards) => self.lay_out(&hands, boards),
            Boards::Chosen => self.lay_out(&hands, &[]),
            Boards::Random { side } => {
                let mut wonders: [u8; BOARD_SIDES / 2] = std::array::from_fn(|index| index as u8);
                random.shuffle(&mut wonders);
                let mut side = || side.unwrap_or_else(|| random.below(2) as u8);
                let boards = wonders.map(|wonder| BoardId(2 * wonder + side()));
                self.lay_out(&hands, &boards[..self.players.into()])
            }
        }
    }

    pub(super) fn dealt(&self, deal: &Deal) -> Result<State, Error> {
        let mut hands = [[CardId::NONE; MAX_DECK]; AGES];
        for (age, cards) in hands.iter_mut().enumerate() {
            let read = self.read_age(age, &deal.hands[age])?;
            cards[..read.len()].copy_from_slice(&read);
        }
        let boards = match (&self.boards, &deal.boards[..]) {
            (Boards::Chosen, []) => Vec::new(),
            (Boards::Fixed(boards), []) => boards.clone(),
            (Boards::Chosen, _) => refuse!(Setup, "with choose_boards, a deal names no boards"),
            (_, names) => Boards::fixed(names, self.players.into())?,
        };
        let agrees = match &self.boards {
            Boards::Fixed(fixed) => *fixed == boards,
            Boards::Random { side: Some(side) } => boards.iter().all(|board| board.0 % 2 == *side),
            _ => true,
        };
        if !agrees {
            refuse!(Setup, "the deal's boards are not those that the options ask for");
        }
        Ok(self.lay_out(&hands, &boards))
    }

    fn read_age(&self, age: usize, hands: &[Vec<String>]) -> Result<Vec<CardId>, Error> {
        let (number, players) = (age + 1, usize::from(self.players));
        if hands.len() != players || hands.iter().any(|hand| hand.len() != HAND) {
            refuse!(Setup, "age {number} needs {players} hands of {HAND} cards");
        }
        let guilds = guilds().into_iter().filter(|_| self.guilds_dealt(age) > 0);
        let mut left: Heap = self.decks[age].iter().copied().chain(guilds).collect();
        let mut cards = Vec::new();
        for name in hands.iter().flatten() {
            let Some(card) = CardId::named(name) else {
                refuse!(Setup, "there is no card {}", Error::quote(name));
            };
            if !left.take(card) {
                refuse!(Setup, "age {number} for {players} players has no further {card}");
            }
            cards.push(card);
        }
        if let Some(card) = left.iter().find(|card| !card.is_guild()) {
            refuse!(Setup, "age {number} lacks {card}");
        }
        Ok(cards)
    }

    /// With no boards, the players choose them.
    fn lay_out(&self, hands: &[[CardId; MAX_DECK]; AGES], boards: &[BoardId]) -> State {
        let packet = |cards: &[CardId; MAX_DECK], seat: usize| Packet {
            cards: std::array::from_fn(|position| cards[seat * HAND + position]),
            fates: Default::default(),
        };
        let mut state = State {
            cities: std::array::from_fn(|seat| {
                boards.get(seat).map_or_else(City::default, |&board| City::new(board))
            }),
            packets: hands.each_ref().map(|cards| std::array::from_fn(|seat| packet(cards, seat))),
            choices: [None; MAX_SEATS],
            waiting: Seats::only(Seat(0)),
            phase: Phase::ChooseBoard,
            age: 0,
            turn: 0,
            pile_size: 0,
            revival_due: None,
            looks: [None; 3],
        };
        if !boards.is_empty() {
            self.begin_age(&mut state, 0, &mut NoEvents);
        }
        state
    }
}
