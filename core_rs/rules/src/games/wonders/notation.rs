use std::fmt;

use super::{Action, BoardId, CardId, CardUse, EDITIONS, Edition, Payment, causes};
use crate::{CauseArgument, Error, refuse};

/// A 7 Wonders move as a player says it, which may be illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Plays a card with the given payment, or with the cheapest payment if none is given.
    Card(CardUse, CardId, Option<Payment>),
    Pass,
    Board(BoardId),
}

/// The move omits a payment of zero coins, which is then also the cheapest payment.
impl From<Action> for Move {
    #[inline]
    fn from(action: Action) -> Move {
        match action {
            Action::Card(usage, card, payment) => {
                Move::Card(usage, card, (payment != Payment::NONE).then_some(payment))
            }
            Action::Pass => Move::Pass,
            Action::Board(board) => Move::Board(board),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Card(usage, card, None) => write!(f, "{} {card}", usage.word()),
            Move::Card(usage, card, Some(payment)) => {
                write!(f, "{} {card} {payment}", usage.word())
            }
            Move::Pass => f.write_str("pass"),
            Move::Board(board) => write!(f, "board {board}"),
        }
    }
}

impl fmt::Display for Payment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "left {} right {}", self.left, self.right)
    }
}

impl Payment {
    /// Makes a payment from unchecked numbers of coins.
    pub fn new(left: u64, right: u64) -> Result<Payment, Error> {
        match (left.try_into(), right.try_into()) {
            (Ok(left), Ok(right)) => Ok(Payment { left, right }),
            _ => refuse!(Notation: causes::payment_too_large(left.max(right))),
        }
    }
}

/// Parses a move. With no edition, it accepts the card and board names of any edition.
pub(super) fn parse(text: &str, edition: Option<&Edition>) -> Result<Move, Error> {
    let card = |name: &str| edition.map_or_else(|| CardId::read(name), |own| own.read_card(name));
    let board =
        |name: &str| edition.map_or_else(|| BoardId::read(name), |own| own.read_board(name));
    let lower = text.to_ascii_lowercase();
    let words: Vec<&str> = lower.split_whitespace().collect();
    let usage = CardUse::ALL.into_iter().find(|usage| words.first() == Some(&usage.word()));
    match (usage, &words[..]) {
        (_, ["pass"]) => Ok(Move::Pass),
        (_, ["board", name @ ..]) => board(&name.join(" ")).map(Move::Board),
        (Some(usage), [_, rest @ ..]) if !rest.is_empty() => {
            let name_ends = rest.iter().position(|&word| word == "left" || word == "right");
            let (name, coins) = rest.split_at(name_ends.unwrap_or(rest.len()));
            let card = card(&name.join(" "))?;
            if !coins.is_empty() && !usage.is_paid() {
                refuse!(Notation: causes::takes_no_payment());
            }
            Ok(Move::Card(usage, card, payment(coins)?))
        }
        _ => {
            refuse!(Notation: crate::causes::not_a_move(CauseArgument::quoted(text), examples(edition.unwrap_or(&EDITIONS[0]))))
        }
    }
}

fn examples(edition: &Edition) -> CauseArgument {
    let mut moves: Vec<_> =
        edition.uses.iter().map(|usage| format!("{} Baths", usage.word())).collect();
    moves.insert(1, "build Baths left 2 right 0".into());
    moves.extend(["pass".into(), format!("board Gizah {}", edition.sides[0])]);
    CauseArgument::examples(&moves.iter().map(String::as_str).collect::<Vec<_>>())
}

fn payment(words: &[&str]) -> Result<Option<Payment>, Error> {
    let (left, right) = match *words {
        [] => return Ok(None),
        ["left", left, "right", right] | ["right", right, "left", left] => (left, right),
        ["left", left] => (left, "0"),
        ["right", right] => ("0", right),
        _ => ("", ""),
    };
    match (left.parse(), right.parse()) {
        (Ok(left), Ok(right)) => Payment::new(left, right).map(Some),
        _ => refuse!(Notation: causes::bad_payment()),
    }
}
