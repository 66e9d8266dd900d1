use std::fmt;

use super::{CardId, Gem, GemNames, Gems, LEVELS, ModuleMove, NobleId, causes};
use crate::refuse;
use crate::{Cause, CauseArgument, Error};

/// A Splendor move as a player says it. It names cards, not places, and may be illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Take(Gems),
    Reserve(CardId),
    /// Reserves the top card of a level's deck; the level is 1 to 3.
    ReserveTop(u8),
    /// Buys a card with the given tokens, or with the default payment if none are given.
    Buy(CardId, Option<Gems>),
    Return(Gem),
    Noble(NobleId),
    Pass,
    Module(ModuleMove),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(&GemNames::CLASSIC, f)
    }
}

impl Move {
    pub(super) fn write(
        self,
        palette: &'static GemNames,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        match self {
            Move::Take(tokens) => write!(f, "take {}", palette.letters(tokens)),
            Move::Reserve(card) => write!(f, "reserve {card}"),
            Move::ReserveTop(level) => write!(f, "reserve deck {level}"),
            Move::Buy(card, None) => write!(f, "buy {card}"),
            Move::Buy(card, Some(paid)) => write!(f, "buy {card} pay {}", palette.letters(paid)),
            Move::Return(gem) => write!(f, "return {}", palette.letter(gem)),
            Move::Noble(noble) => write!(f, "noble {noble}"),
            Move::Pass => f.write_str("pass"),
            Move::Module(mv) => write!(f, "{mv}"),
        }
    }

    pub fn reserve_top(level: u64) -> Result<Move, Error> {
        if !(1..=LEVELS as u64).contains(&level) {
            refuse!(Notation: causes::no_such_deck(level, LEVELS));
        }
        Ok(Move::ReserveTop(level as u8))
    }
}

impl CardId {
    /// Makes a card id from an unchecked number. Whether the game has such a card is checked later.
    #[doc(hidden)]
    pub fn new(number: u64) -> Result<CardId, Error> {
        id(number, crate::causes::no_such_card).map(CardId)
    }
}

impl NobleId {
    /// Makes a noble id from an unchecked number. Whether the game has such a noble is checked
    /// later.
    pub fn new(number: u64) -> Result<NobleId, Error> {
        id(number, causes::no_such_noble).map(NobleId)
    }
}

impl Gems {
    /// Makes gems from unchecked counts, given in the order of [`Gem::KINDS`].
    #[doc(hidden)]
    pub fn from_counts<const N: usize>(counts: [u32; N]) -> Result<Gems, Error> {
        Gems::counted(counts, |_| "of a kind")
    }

    fn counted<const N: usize>(
        counts: [u32; N],
        name: impl Fn(Gem) -> &'static str,
    ) -> Result<Gems, Error> {
        Gem::KINDS.into_iter().zip(counts).try_fold(Gems::NONE, |gems, (gem, count)| {
            if count > Gems::MAX_NAMED.into() {
                refuse!(Notation: causes::too_many_named(Gems::MAX_NAMED, name(gem), count));
            }
            Ok(gems + Gems::of(gem, count as u8))
        })
    }
}

pub(super) fn parse(text: &str, palette: &GemNames) -> Result<Vec<Move>, Error> {
    let lower = text.to_ascii_lowercase();
    let words: Vec<&str> = lower.split_whitespace().collect();
    if let Some(mv) = ModuleMove::parse(&words)? {
        return Ok(vec![Move::Module(mv)]);
    }
    let gems = |letters| gems(letters, palette);
    let mv = match words[..] {
        ["take", ref letters @ ..] => Move::Take(gems(letters)?),
        ["reserve", "deck", level] => Move::reserve_top(number(level)?)?,
        ["reserve", card] if card != "deck" => Move::Reserve(CardId::new(number(card)?)?),
        ["buy", card] => Move::Buy(CardId::new(number(card)?)?, None),
        ["buy", card, "pay", ref letters @ ..] => {
            Move::Buy(CardId::new(number(card)?)?, Some(gems(letters)?))
        }
        ["return", ref letters @ ..] => {
            let returns = |(gem, count): (Gem, u8)| vec![Move::Return(gem); count.into()];
            return Ok(gems(letters)?.iter().flat_map(returns).collect());
        }
        ["noble" | "location", noble] => Move::Noble(NobleId::new(number(noble)?)?),
        ["pass"] => Move::Pass,
        _ => {
            refuse!(Notation: crate::causes::not_a_move(CauseArgument::quoted(text), examples(palette)))
        }
    };
    Ok(vec![mv])
}

fn examples(palette: &GemNames) -> CauseArgument {
    let paid = palette.letters(Gems::of(Gem::White, 2) + Gems::of(Gem::Gold, 1));
    CauseArgument::examples(&[
        &format!("take {}", palette.letters(Gems::one_of_each(0b111))),
        "reserve 17",
        "reserve deck 2",
        "buy 17",
        &format!("buy 17 pay {paid}"),
        &format!("return {}", palette.letter(Gem::Black)),
        "noble 3",
        "pass",
    ])
}

fn gems(words: &[&str], palette: &GemNames) -> Result<Gems, Error> {
    if words.is_empty() {
        refuse!(Notation: causes::tokens_missing(palette.legend()));
    }
    let mut counts = [0; Gem::KINDS.len()];
    for letter in words.iter().flat_map(|word| word.chars()) {
        let Some(gem) = palette.gem(letter) else {
            let letter = letter.to_ascii_uppercase();
            let given = CauseArgument { value: letter.into(), words: format!("{letter:?}") };
            refuse!(Notation: causes::not_a_gem(given, palette.legend()));
        };
        counts[gem as usize] += 1;
    }
    Gems::counted(counts, |gem| palette.name(gem))
}

pub(super) fn number(word: &str) -> Result<u64, Error> {
    word.parse().map_err(|_| Error::Notation(causes::not_a_number(CauseArgument::quoted(word))))
}

pub(super) fn id(number: u64, unknown: fn(u64) -> Cause) -> Result<u8, Error> {
    match u8::try_from(number) {
        Ok(id) if id > 0 => Ok(id),
        _ => refuse!(Notation: unknown(number)),
    }
}
