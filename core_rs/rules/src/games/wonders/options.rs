use super::SevenWonders;
use super::components::BOARD_NAMES;
use super::deal::{self, Boards};
use crate::refuse;
use crate::{Error, OptionKind, OptionSpec, Options};

/// The two differ only in trade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSet {
    Official,
    House,
}

impl RuleSet {
    /// Of a raw good and of a manufactured one, unless the options set them.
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
        description: "The side of the boards, when they are dealt at random.",
        kind: OptionKind::Choice(&["random", "A", "B"]),
    },
    OptionSpec {
        name: "boards",
        description: "Fixes each seat's board, in the order of the seats.",
        kind: OptionKind::BySeat(&BOARD_NAMES),
    },
    OptionSpec {
        name: "choose_boards",
        description: "The players choose their boards in turn, before the hands are dealt.",
        kind: OptionKind::Flag,
    },
];

impl SevenWonders {
    pub(super) fn with_options(players: usize, options: &Options) -> Result<SevenWonders, Error> {
        let rules =
            if options.choice("rules") == "house" { RuleSet::House } else { RuleSet::Official };
        let [raw, manufactured] = rules.usual_prices();
        let price = |name, default| options.number(name).map_or(default, |price| price as u8);
        let side = ["A", "B"].iter().position(|&side| side == options.choice("sides"));
        let boards = match (side, &options.list("boards")[..], options.flag("choose_boards")) {
            (side, [], false) => Boards::Random { side: side.map(|side| side as u8) },
            (None, names, false) => Boards::Fixed(Boards::fixed(names, players)?),
            (None, [], true) => Boards::Chosen,
            _ => refuse!(Setup, "set only one of sides, boards and choose_boards"),
        };
        let decks = std::array::from_fn(|age| deal::deck(age, players as u8));
        Ok(SevenWonders {
            players: players as u8,
            rules,
            full_prices: [price("raw_price", raw), price("manufactured_price", manufactured)],
            boards,
            possible_cards: std::array::from_fn(|age| {
                deal::with_guilds(&decks[age], age).collect()
            }),
            decks,
        })
    }
}
