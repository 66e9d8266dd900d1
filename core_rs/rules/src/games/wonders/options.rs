use super::action::ActionIds;
use super::components::BOARD_NAMES;
use super::deal::{self, ANY_BOARD, BoardAssignment};
use super::{BoardId, EDITIONS, Edition, SevenWonders, causes};
use crate::refuse;
use crate::{Error, GameOptions, OptionKind, OptionSpec};

/// The official rules or the house rules, which differ only in trade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSet {
    Official,
    House,
}

impl RuleSet {
    /// The default prices of a neighbour's raw good and of a manufactured good.
    pub fn usual_prices(self) -> [u8; 2] {
        match self {
            RuleSet::Official => [2, 2],
            RuleSet::House => [2, 1],
        }
    }
}

const PRICE: OptionKind = OptionKind::Number { min: 0, max: 9, default: None };

pub(super) const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        name: "edition",
        description: "The box, by its year: the first edition, or the second with day and night sides.",
        kind: OptionKind::Choice(&["2010", "2020"]),
    },
    OptionSpec {
        name: "rules",
        description: "Under house rules a manufactured good costs 1, a discount takes 1 off, and \
                      the two Trading Posts swap sides.",
        kind: OptionKind::Choice(&["official", "house"]),
    },
    OptionSpec {
        name: "raw_price",
        description: "The coins for a neighbour's raw good; 2 unless set.",
        kind: PRICE,
    },
    OptionSpec {
        name: "manufactured_price",
        description: "The coins for a neighbour's manufactured good; as the rules say unless set.",
        kind: PRICE,
    },
    OptionSpec {
        name: "sides",
        description: "The side of boards that are dealt at random: A or B in 2010, day or night in 2020.",
        kind: OptionKind::Choice(&["random", "A", "B", "day", "night"]),
    },
    OptionSpec {
        name: "boards",
        description: "Fixes each seat's board, in the order of the seats; random leaves one to chance.",
        kind: OptionKind::BySeat(&BOARD_NAMES, standard_board),
    },
    OptionSpec {
        name: "choose_boards",
        description: "The players choose their boards in turn, before the hands are dealt.",
        kind: OptionKind::Flag,
    },
];

impl SevenWonders {
    pub(super) fn with_options(
        players: usize,
        options: &GameOptions,
    ) -> Result<SevenWonders, Error> {
        let rules =
            if options.choice("rules") == "house" { RuleSet::House } else { RuleSet::Official };
        let [raw, manufactured] = rules.usual_prices();
        let price = |name, default| options.number(name).map_or(default, |price| price as u8);
        let edition = Edition::of_year(options.choice("edition").parse().unwrap_or_default());
        let side = read_side(edition, &options.choice("sides"))?;
        let boards = match (side, &options.list("boards")[..], options.flag("choose_boards")) {
            (side, [], false) => BoardAssignment::Random { side },
            (None, names, false) => {
                BoardAssignment::Fixed(BoardAssignment::fixed(edition, names, players)?)
            }
            (None, [], true) => BoardAssignment::Chosen,
            _ => refuse!(Setup: causes::boards_set_twice()),
        };
        let decks = std::array::from_fn(|age| deal::deck(edition, age, players as u8));
        let guilds = deal::guilds(edition);
        Ok(SevenWonders {
            players: players as u8,
            edition,
            action_ids: ActionIds::of(edition),
            guilds,
            rules,
            unit_prices: [price("raw_price", raw), price("manufactured_price", manufactured)].map(
                |full| match rules {
                    RuleSet::Official => [full, full.min(1)],
                    RuleSet::House => [full, full.saturating_sub(1)],
                },
            ),
            boards,
            possible_cards: std::array::from_fn(|age| {
                deal::with_guilds(&decks[age], guilds, age).collect()
            }),
            decks,
        })
    }
}

fn standard_board(name: &str) -> Option<&'static str> {
    let any = name.trim().eq_ignore_ascii_case(ANY_BOARD).then_some(ANY_BOARD);
    any.or_else(|| Some(BoardId::named(name)?.board().name))
}

/// Reads the option `sides` as the index of a side; `None` for "random".
fn read_side(edition: &Edition, name: &str) -> Result<Option<u8>, Error> {
    if let Some(other) = EDITIONS.iter().find(|other| other.sides.contains(&name))
        && other.year != edition.year
    {
        refuse!(Setup: causes::of_another_edition(format!("sides={name}"), other.year, edition.year));
    }
    Ok(edition.sides.iter().position(|&side| side == name).map(|side| side as u8))
}
