//! Finds cards and boards by name, in the spellings that people use.

use std::sync::LazyLock;

use super::{BoardId, CardId, EDITIONS, Edition, causes};
use crate::{CauseArgument, Error, refuse};

/// Each standard name with its other spellings, normalised as by [`letters`].
const SPELLINGS: &[(&str, &[&str])] = &[
    ("Apothecary", &["apothecarium"]),
    ("Aqueduct", &["aquaduct"]),
    ("Bazar", &["bazaar"]),
    ("Caravansery", &["caravanserai", "caravansary"]),
    ("Craftsmens Guild", &["craftsmansguild", "craftsmanguild", "craftmensguild"]),
    ("East Trading Post", &["tradingposteast", "easterntradingpost"]),
    ("Haven", &["harbor", "harbour"]),
    ("Theater", &["theatre"]),
    ("Training Ground", &["traininggrounds"]),
    ("West Trading Post", &["tradingpostwest", "westerntradingpost"]),
    ("Alexandria", &["alexandrie", "alexandreia"]),
    ("Babylon", &["babylone"]),
    ("Ephesos", &["ephesus", "ephese"]),
    ("Gizah", &["giza", "gizeh"]),
    ("Halikarnassos", &["halicarnassus", "halikarnassus", "halicarnassos", "halicarnasse"]),
    ("Olympia", &["olympie"]),
    ("Rhodos", &["rhodes"]),
];

/// Normalises a name: in lower case, and without accents, spaces or punctuation.
fn letters(text: &str) -> String {
    let plain = |letter| match letter {
        'é' | 'è' => 'e',
        'í' => 'i',
        'ó' => 'o',
        other => other,
    };
    text.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).map(plain).collect()
}

fn spellings(name: &str) -> impl Iterator<Item = String> {
    let listed = SPELLINGS.iter().filter(move |(standard, _)| *standard == name);
    let singular = name.strip_suffix("s Guild").map(|member| letters(member) + "guild");
    let others = listed.flat_map(|(_, others)| others.iter().map(|&other| other.to_owned()));
    std::iter::once(letters(name)).chain(singular).chain(others)
}

fn board_spellings(board: BoardId) -> impl Iterator<Item = String> {
    let (wonder, side) = board.board().name.split_once(' ').unwrap_or_default();
    let side = letters(side);
    spellings(wonder)
        .flat_map(move |wonder| ["", "side"].map(|word| [&wonder, word, &side].concat()))
}

static CARDS: LazyLock<Vec<Vec<String>>> =
    LazyLock::new(|| CardId::all().map(|id| spellings(id.card().name).collect()).collect());
static BOARDS: LazyLock<Vec<Vec<String>>> =
    LazyLock::new(|| BoardId::all().map(|id| board_spellings(id).collect()).collect());

/// Finds the card or board that the text names. The error holds the nearest match.
fn find<T: Copy>(
    text: &str,
    things: impl Iterator<Item = T> + Clone,
    name: impl Fn(T) -> &'static str,
    spellings: impl Fn(T) -> &'static [String],
) -> Result<T, T> {
    if let Some(thing) = things.clone().find(|&thing| name(thing).eq_ignore_ascii_case(text)) {
        return Ok(thing);
    }
    let given: String = letters(text).chars().take(Error::LONGEST_QUOTE).collect();
    if let Some(thing) = things.clone().find(|&thing| spellings(thing).contains(&given)) {
        return Ok(thing);
    }
    // A name that starts with the text is a better suggestion than a name at a small edit distance.
    let distance = |one: &String| (!one.starts_with(&given), strsim::osa_distance(one, &given));
    Err(things
        .min_by_key(|&thing| spellings(thing).iter().map(distance).min())
        .expect("there are some"))
}

fn find_card(text: &str, cards: impl Iterator<Item = CardId> + Clone) -> Result<CardId, Error> {
    find(text, cards, |id| id.card().name, |id| &CARDS[id.index() - 1]).map_err(|nearest| {
        Error::Notation(causes::unknown_card(CauseArgument::quoted(text), nearest))
    })
}

/// Finds a board side in these editions. The refusal suggests the nearest side in each edition.
fn find_board(text: &str, editions: &[Edition]) -> Result<BoardId, Error> {
    let boards = editions.iter().flat_map(Edition::boards);
    find(text, boards, |id| id.board().name, |id| &BOARDS[id.index()]).map_err(|nearest| {
        let sides = editions.iter().filter_map(|edition| edition.boards().nth(nearest.place()));
        let names: Vec<_> = sides.map(|side| side.board().name).collect();
        let nearest = CauseArgument::list(&names, names.join(" or "));
        Error::Notation(causes::no_such_board(CauseArgument::quoted(text), nearest))
    })
}

impl CardId {
    /// Finds a card of any edition by name. [`Edition::own_card`] then maps it to one edition's
    /// card.
    pub(super) fn read(text: &str) -> Result<CardId, Error> {
        find_card(text, CardId::all())
    }
}

impl BoardId {
    /// The side of that name, such as "Gizah A" or "Gizah day", in any usual spelling.
    pub fn named(name: &str) -> Option<BoardId> {
        BoardId::read(name).ok()
    }

    /// Finds a board side of any edition by name.
    #[doc(hidden)]
    pub fn read(text: &str) -> Result<BoardId, Error> {
        find_board(text, &EDITIONS)
    }
}

impl Edition {
    /// Finds this edition's card by name, or says which edition has it.
    pub(super) fn read_card(&self, text: &str) -> Result<CardId, Error> {
        find_card(text, self.cards())
            .or_else(|unknown| self.own_card(CardId::read(text).map_err(|_| unknown)?))
    }

    /// Finds this edition's board side by name, or says which edition has it.
    pub fn read_board(&self, text: &str) -> Result<BoardId, Error> {
        find_board(text, std::slice::from_ref(self))
            .or_else(|unknown| self.own_board(BoardId::read(text).map_err(|_| unknown)?))
    }

    /// This edition's card of the same name.
    pub(super) fn own_card(&self, card: CardId) -> Result<CardId, Error> {
        let own = self.card(card.number().into()).filter(|own| own.card().name == card.card().name);
        own.ok_or_else(|| {
            let other = EDITIONS.iter().find(|other| other.cards.contains(card)).unwrap_or(self);
            Error::Notation(causes::of_another_edition(card, other.year, self.year))
        })
    }

    pub(super) fn own_board(&self, board: BoardId) -> Result<BoardId, Error> {
        if board.edition().year != self.year {
            refuse!(Notation: causes::of_another_edition(board, board.edition().year, self.year));
        }
        Ok(board)
    }
}
