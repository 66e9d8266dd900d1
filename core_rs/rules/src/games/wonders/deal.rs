use serde::{Deserialize, Serialize};

use super::{
    AGES, BOARD_SIDES, BoardId, CardId, CardMultiset, City, Edition, HAND, SevenWonders, State,
    causes,
};
use crate::refuse;
use crate::{Error, MAX_SEATS, NoEvents, Random};

/// The most cards that an age's deck has.
pub(super) const MAX_DECK: usize = MAX_SEATS * HAND;
pub(super) const GUILDS: usize = 10;
/// The value in the option `boards` that gives a seat a random board.
pub(super) const ANY_BOARD: &str = "random";

/// The boards and all hands of a 7 Wonders game, in the form that a record stores.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with boards and hands")]
pub struct WondersDeal {
    /// Each seat's board. It is left out when the options fix all boards or let the players choose.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub boards: Vec<String>,
    /// The hands, by age and then by seat. `None` is a card that was not seen.
    pub hands: Vec<Vec<Vec<Option<String>>>>,
}

/// How the seats get their boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum BoardAssignment {
    /// Boards are dealt at random: all on the given side (0 is the first), or each on a random
    /// side.
    Random {
        side: Option<u8>,
    },
    /// Each seat's board is fixed. A seat with `None` draws from the wonders that are left.
    Fixed(Vec<Option<BoardId>>),
    Chosen,
}

impl BoardAssignment {
    pub(super) fn fixed(
        edition: &Edition,
        names: &[String],
        players: usize,
    ) -> Result<Vec<Option<BoardId>>, Error> {
        if names.len() != players {
            refuse!(Setup: causes::wrong_board_count(players, names.len()));
        }
        let read =
            |name: &String| (name != ANY_BOARD).then(|| edition.read_board(name)).transpose();
        let boards =
            names.iter().map(read).collect::<Result<Vec<_>, _>>().map_err(Error::in_setup)?;
        BoardAssignment::check_different(&boards.iter().flatten().copied().collect::<Vec<_>>())?;
        Ok(boards)
    }

    pub(super) fn check_different(boards: &[BoardId]) -> Result<(), Error> {
        for (seat, &board) in boards.iter().enumerate() {
            if let Some(twin) = boards[..seat].iter().find(|other| other.same_wonder(board)) {
                refuse!(Setup: causes::same_board(board, twin));
            }
        }
        Ok(())
    }

    /// Whether these boards, by seat, agree with this way of assigning boards.
    pub(super) fn allows(&self, boards: &[BoardId]) -> bool {
        match self {
            BoardAssignment::Fixed(fixed) => {
                fixed.iter().zip(boards).all(|(fixed, &board)| fixed.is_none_or(|one| one == board))
            }
            BoardAssignment::Random { side: Some(side) } => {
                boards.iter().all(|board| board.0 % 2 == *side)
            }
            _ => true,
        }
    }
}

/// An age's cards for a table, without the guilds, by rising id.
pub(super) fn deck(edition: &Edition, age: usize, players: u8) -> Vec<CardId> {
    let copies = |id: CardId| {
        let in_play = id.card().copies[age].iter().filter(move |&&smallest| smallest <= players);
        in_play.map(move |_| id)
    };
    edition.cards().flat_map(copies).collect()
}

pub(super) fn guilds(edition: &Edition) -> [CardId; GUILDS] {
    let mut guilds = edition.cards().filter(|card| card.is_guild());
    std::array::from_fn(|_| guilds.next().expect("every edition has as many"))
}

/// The cards of an age's deck, followed in the last age by all guilds.
pub(super) fn with_guilds(
    deck: &[CardId],
    guilds: [CardId; GUILDS],
    age: usize,
) -> impl Iterator<Item = CardId> {
    deck.iter().copied().chain(guilds.into_iter().filter(move |_| age + 1 == AGES))
}

impl SevenWonders {
    pub(super) fn guilds_dealt(&self, age: usize) -> usize {
        if age + 1 == AGES { usize::from(self.players) + 2 } else { 0 }
    }

    /// Deals the unused cards into the gaps of a partial deal, and returns whether it had gaps. A
    /// hand that is too long, or a card that the age lacks, is left for `dealt` to refuse.
    pub(super) fn fill_gaps(&self, deal: &mut WondersDeal, random: &mut impl Random) -> bool {
        let mut had_gaps = false;
        deal.hands.resize(deal.hands.len().max(AGES), Vec::new());
        for (age, hands) in deal.hands.iter_mut().enumerate().take(AGES) {
            if hands.len() > self.players.into() || hands.iter().any(|hand| hand.len() > HAND) {
                continue;
            }
            hands.resize(self.players.into(), Vec::new());
            hands.iter_mut().for_each(|hand| hand.resize(HAND, None));
            let mut named: CardMultiset =
                hands.iter().flatten().flatten().filter_map(|name| self.card_named(name)).collect();
            let mut unseen: Vec<_> = with_guilds(&self.decks[age], self.guilds, age)
                .filter(|&card| !named.take(card))
                .collect();
            let gaps: Vec<_> = hands.iter_mut().flatten().filter(|name| name.is_none()).collect();
            // Only some guilds are in a game. They come last in `unseen`, so shuffling them and
            // then truncating the list picks which.
            let first_guild = unseen.partition_point(|card| !card.is_guild());
            random.shuffle(&mut unseen[first_guild..]);
            unseen.truncate(gaps.len());
            random.shuffle(&mut unseen);
            had_gaps |= !gaps.is_empty();
            gaps.into_iter().zip(unseen).for_each(|(gap, card)| *gap = Some(card.to_string()));
        }
        had_gaps
    }

    pub(super) fn shuffled(&self, random: &mut impl Random) -> State {
        let mut guilds = self.guilds;
        random.shuffle(&mut guilds);
        let hands = std::array::from_fn(|age| {
            let mut cards = [CardId::NONE; MAX_DECK];
            let deck = self.decks[age].iter().chain(&guilds[..self.guilds_dealt(age)]);
            cards.iter_mut().zip(deck).for_each(|(slot, &card)| *slot = card);
            random.shuffle(&mut cards[..usize::from(self.players) * HAND]);
            cards
        });
        match &self.boards {
            BoardAssignment::Fixed(fixed) if !fixed.contains(&None) => {
                self.lay_out(&hands, &fixed.iter().flatten().copied().collect::<Vec<_>>())
            }
            BoardAssignment::Fixed(fixed) => {
                let is_free =
                    |board: &BoardId| !fixed.iter().flatten().any(|held| held.same_wonder(*board));
                let mut drawn = self.drawn_boards(None, random).into_iter().filter(is_free);
                let boards: Vec<_> =
                    fixed.iter().filter_map(|board| board.or_else(|| drawn.next())).collect();
                self.lay_out(&hands, &boards)
            }
            BoardAssignment::Chosen => self.lay_out(&hands, &[]),
            BoardAssignment::Random { side } => {
                self.lay_out(&hands, &self.drawn_boards(*side, random)[..self.players.into()])
            }
        }
    }

    /// A side of every wonder, in a random order.
    fn drawn_boards(
        &self,
        side: Option<u8>,
        random: &mut impl Random,
    ) -> [BoardId; BOARD_SIDES / 2] {
        let mut wonders = std::array::from_fn(|index| index as u8);
        random.shuffle(&mut wonders);
        let mut side = || side.unwrap_or_else(|| random.below(2) as u8);
        wonders.map(|wonder| BoardId(self.edition.first_board + 2 * wonder + side()))
    }

    pub(super) fn dealt(&self, deal: &WondersDeal) -> Result<State, Error> {
        if deal.hands.len() != AGES {
            refuse!(Setup, "a deal has hands for {AGES} ages, not {}", deal.hands.len());
        }
        let mut hands = [[CardId::NONE; MAX_DECK]; AGES];
        for (age, cards) in hands.iter_mut().enumerate() {
            let read = self.read_age(age, &deal.hands[age])?;
            cards[..read.len()].copy_from_slice(&read);
        }
        let boards = match (&self.boards, &deal.boards[..]) {
            (BoardAssignment::Chosen, []) => Vec::new(),
            (BoardAssignment::Fixed(boards), []) => boards.clone(),
            (BoardAssignment::Chosen, _) => {
                refuse!(Setup, "with choose_boards, a deal names no boards")
            }
            (_, names) => BoardAssignment::fixed(self.edition, names, self.players.into())?,
        };
        if let Some(seat) = boards.iter().position(Option::is_none) {
            refuse!(Setup: causes::board_missing(seat));
        }
        let boards: Vec<_> = boards.into_iter().flatten().collect();
        if !self.boards.allows(&boards) {
            refuse!(Setup, "the deal's boards are not those that the options ask for");
        }
        Ok(self.lay_out(&hands, &boards))
    }

    fn read_age(&self, age: usize, hands: &[Vec<Option<String>>]) -> Result<Vec<CardId>, Error> {
        let (number, players) = (age + 1, usize::from(self.players));
        if hands.len() != players
            || hands.iter().any(|hand| hand.len() != HAND || hand.contains(&None))
        {
            refuse!(Setup, "age {number} needs {players} hands of {HAND} cards");
        }
        let mut left = self.possible_cards[age];
        let mut cards = Vec::new();
        for name in hands.iter().flatten().flatten() {
            let card = self.edition.read_card(name).map_err(Error::in_setup)?;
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

    /// Builds the opening state. If `boards` is empty, the game starts with the players choosing
    /// them.
    fn lay_out(&self, hands: &[[CardId; MAX_DECK]; AGES], boards: &[BoardId]) -> State {
        let mut state = State::empty();
        for (city, &board) in state.cities.iter_mut().zip(boards) {
            *city = City::new(board);
        }
        for (packs, cards) in state.packs.iter_mut().zip(hands) {
            for (pack, hand) in packs.iter_mut().zip(cards.as_chunks().0) {
                pack.cards = *hand;
            }
        }
        if !boards.is_empty() {
            self.begin_age(&mut state, 0, &mut NoEvents);
        }
        state
    }
}
