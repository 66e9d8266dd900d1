use super::{Action, CardId, City, Heap};
use crate::{MAX_SEATS, Seat, Seats};

pub const AGES: usize = 3;
pub const HAND: usize = 7;
/// The last turn of an age in which all play, counted from 0.
pub const LAST_TURN: usize = HAND - 2;

/// A whole position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub cities: [City; MAX_SEATS],
    /// By age, then by the seat that each was dealt to.
    pub packets: [[Packet; MAX_SEATS]; AGES],
    /// This turn's secret choices, by seat.
    pub choices: [Option<Action>; MAX_SEATS],
    /// The seats that must decide now.
    pub waiting: Seats,
    pub phase: Phase,
    /// From 0.
    pub age: u8,
    /// From 0; the seventh card is turn 6.
    pub turn: u8,
    pub pile_size: u8,
    /// The seat that will look at the discard pile when this turn ends.
    pub revival_due: Option<Seat>,
    /// Halikarnassos's looks at the discard pile so far. Its B side has three.
    pub looks: [Option<Look>; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    ChooseBoard,
    /// All choose a card at once.
    ChooseCard,
    SeventhCard,
    Revive,
    Over,
}

/// The seven cards dealt to one seat, which travel round the table as a hand.
///
/// The card played in turn `t` is moved to position `t`, so the hand is what follows, and the
/// packets are also the history of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Packet {
    pub cards: [CardId; HAND],
    pub fates: [Fate; HAND],
}

/// What became of a card. This is public even when the card is not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Fate {
    #[default]
    InHand,
    Built,
    Staged,
    Discarded,
}

/// One look at the discard pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    pub seat: Seat,
    /// The last moment whose discards were in the pile.
    pub through: Moment,
    /// Only `seat` has seen it.
    pub pile: Heap,
    pub revived: Option<CardId>,
}

/// A turn of the game, which is also a position in that age's packets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Moment {
    pub age: u8,
    pub turn: u8,
}

impl State {
    #[inline]
    pub fn city(&self, seat: Seat) -> &City {
        &self.cities[seat.index()]
    }

    #[inline]
    pub fn now(&self) -> Moment {
        Moment { age: self.age, turn: self.turn }
    }

    /// The look that is being decided, or was decided last.
    pub fn latest_look(&self) -> Option<&Look> {
        self.looks.iter().flatten().last()
    }

    /// The cards that were in the discard pile for a look through that moment.
    pub(super) fn pile_through(&self, through: Moment) -> Heap {
        let mut pile = Heap::EMPTY;
        for (age, packets) in (0..).zip(&self.packets) {
            for packet in packets {
                for (turn, (card, fate)) in (0..).zip(packet.cards.into_iter().zip(packet.fates)) {
                    if fate == Fate::Discarded && (Moment { age, turn }) <= through {
                        pile.add(card);
                    }
                }
            }
        }
        for look in self.looks.iter().flatten().filter(|look| look.through < through) {
            if let Some(card) = look.revived {
                pile.take(card);
            }
        }
        pile
    }
}

impl Packet {
    /// The cards that are not played yet.
    #[inline]
    pub fn hand(&self) -> &[CardId] {
        &self.cards[self.fates.iter().filter(|&&fate| fate != Fate::InHand).count()..]
    }

    #[inline]
    pub(super) fn play(&mut self, turn: usize, card: CardId, fate: Fate) {
        let offset = self.cards[turn..].iter().position(|&held| held == card);
        self.cards.swap(turn, turn + offset.expect("a legal action plays a card of the hand"));
        self.fates[turn] = fate;
    }
}
