//! The built-in bots by name.

use std::fmt;
use std::str::FromStr;

use crate::analysis::searched;
use crate::levels::LEVELS;
use crate::{Heuristic, SearchBudget, anchor};
use croupier_rules::{CauseArgument, Error, FastRandom, Known, Seat, causes, refuse};

/// One of the built-in bots, with its parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Random,
    Heuristic,
    /// The bot of fixed strength that anchors a ladder's ratings. Frontends should not offer it as
    /// an opponent, so `NAMES` leaves it out.
    Anchor,
    /// Monte Carlo tree search. With no time limit, its choice depends only on what the seat knows
    /// and on the random generator.
    Mcts(SearchBudget),
    /// An opponent for people at a difficulty level, numbered from 1.
    Level {
        number: u32,
        /// Cuts the level's own search short.
        limit: SearchBudget,
    },
}

impl Bot {
    pub const NAMES: [&str; 3] = ["random", "heuristic", "mcts"];

    /// The bots of all difficulty levels, weakest first.
    pub fn levels() -> impl Iterator<Item = Bot> {
        (1..=LEVELS as u32).map(|number| Bot::Level { number, limit: SearchBudget::UNLIMITED })
    }

    /// Whether the bot takes long enough over a move to need a worker thread.
    pub fn searches(self) -> bool {
        matches!(self, Bot::Anchor | Bot::Mcts(_) | Bot::Level { .. })
    }

    /// Whether the bot asks its game's network, if the game has one.
    pub fn uses_network(self) -> bool {
        matches!(self, Bot::Mcts(_) | Bot::Level { .. })
    }

    /// The bot's name, with whatever else decides how it plays: the release, and its networks.
    pub fn version(self) -> String {
        let release = env!("CARGO_PKG_VERSION");
        match self {
            Bot::Random | Bot::Anchor => self.to_string(),
            _ if self.searches() => format!("{self} {release} {}", env!("NETWORK_HASHES")),
            _ => format!("{self} {release}"),
        }
    }

    /// The bot's search budget, for an analysis. Only `mcts` without a level has one.
    pub fn budget(self) -> Result<SearchBudget, Error> {
        let named = match self {
            Bot::Mcts(budget) => return Ok(budget),
            // The error message leaves out the time limit, which the server added and the caller
            // never wrote.
            Bot::Level { number, .. } => Bot::Level { number, limit: SearchBudget::UNLIMITED },
            Bot::Random | Bot::Heuristic | Bot::Anchor => self,
        };
        refuse!(Setup, "analysis takes mcts with iterations or ms, not {named}")
    }

    /// Limits the bot to `max_ms` a move. A bot that asks for more time is refused.
    pub fn within(self, max_ms: u32) -> Result<Bot, Error> {
        Ok(match self {
            Bot::Mcts(budget) => Bot::Mcts(budget.within(max_ms)?),
            Bot::Level { number, limit } => Bot::Level { number, limit: limit.within(max_ms)? },
            Bot::Random | Bot::Heuristic | Bot::Anchor => self,
        })
    }

    /// The bot with iterations in place of its time limit, so that a busy machine does not change
    /// its choice.
    pub fn repeatable(self) -> Bot {
        match self {
            Bot::Mcts(budget) => Bot::Mcts(budget.repeatable()),
            Bot::Level { number, limit } => Bot::Level { number, limit: limit.repeatable() },
            Bot::Random | Bot::Heuristic | Bot::Anchor => self,
        }
    }

    /// Chooses an action for a seat that is to move. No bot sees more of `state` than the seat
    /// does.
    #[inline]
    pub fn choose<G: Heuristic>(
        self,
        game: &G,
        state: &G::State,
        seat: Seat,
        random: &mut FastRandom,
    ) -> G::Action {
        match self {
            // The random bot reads only the seat's legal moves, so the state's secrets need no
            // wiping.
            Bot::Random => game.random_action(state, seat, random),
            Bot::Heuristic => game.advise(&Known::new(game, state, Some(seat)), seat, random),
            _ => self.think(game, &Known::new(game, state, Some(seat)), seat, random),
        }
    }

    fn think<G: Heuristic>(
        self,
        game: &G,
        known: &Known<G>,
        seat: Seat,
        random: &mut FastRandom,
    ) -> G::Action {
        let mut actions = Vec::with_capacity(64);
        game.legal(known.state(), seat, |action| actions.push(action));
        match self {
            Bot::Mcts(budget) if actions.len() > 1 => {
                searched(game, known, budget, random).candidates()[0].action
            }
            Bot::Level { number, limit } if actions.len() > 1 => {
                G::LEVELS[number as usize - 1].choose(game, known, &actions, limit, random)
            }
            Bot::Anchor if actions.len() > 1 => anchor::choose(game, known, seat, &actions, random),
            _ => actions[0],
        }
    }

    /// Reads `iterations=N` or `level=N`, and `ms=N`, with commas between them.
    fn with_parameters(text: &str) -> Result<Bot, Error> {
        let (mut iterations, mut ms, mut level) = (None, None, None);
        for parameter in text.split(',') {
            let (given, value) = parameter.split_once('=').unwrap_or((parameter, ""));
            let name = given.trim().to_ascii_lowercase();
            let (limit, max) = match name.as_str() {
                "iterations" => (&mut iterations, SearchBudget::MAX_ITERATIONS),
                "ms" => (&mut ms, SearchBudget::MAX_MS),
                "level" => (&mut level, LEVELS as u32),
                _ => {
                    let given = Error::quote(given);
                    refuse!(Setup, "unknown parameter {given}; mcts has iterations, ms, level")
                }
            };
            let Some(number) = value.trim().parse().ok().filter(|n| (1..=max).contains(n)) else {
                let value = Error::quote(value);
                refuse!(Setup, "parameter {name} takes a whole number from 1 to {max}, not {value}")
            };
            if limit.replace(number).is_some() {
                refuse!(Setup, "parameter {name} is given twice");
            }
        }
        match (level, iterations) {
            (None, _) => Ok(Bot::Mcts(SearchBudget { iterations, ms })),
            (Some(number), None) => {
                Ok(Bot::Level { number, limit: SearchBudget { iterations, ms } })
            }
            (Some(_), Some(_)) => {
                refuse!(Setup, "a level sets its own iterations; give one or the other")
            }
        }
    }
}

impl FromStr for Bot {
    type Err = Error;

    fn from_str(text: &str) -> Result<Bot, Error> {
        let (name, parameters) =
            text.split_once(':').map_or((text, None), |(name, rest)| (name, Some(rest)));
        match (name.trim().to_ascii_lowercase().as_str(), parameters) {
            ("random", None) => Ok(Bot::Random),
            ("heuristic", None) => Ok(Bot::Heuristic),
            ("anchor", None) => Ok(Bot::Anchor),
            ("mcts", None) => Ok(Bot::Mcts(SearchBudget::DEFAULT)),
            ("mcts", Some(parameters)) => Bot::with_parameters(parameters),
            (name @ ("random" | "heuristic" | "anchor"), _) => {
                refuse!(Setup, "{name} takes no parameters")
            }
            _ => {
                refuse!(Setup: causes::unknown_bot(CauseArgument::quoted(text), CauseArgument::names(&Bot::NAMES)))
            }
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, ms) = match *self {
            Bot::Random => return f.write_str("random"),
            Bot::Heuristic => return f.write_str("heuristic"),
            Bot::Anchor => return f.write_str("anchor"),
            Bot::Mcts(SearchBudget::DEFAULT) => return f.write_str("mcts"),
            Bot::Mcts(SearchBudget { iterations, ms }) => {
                (iterations.map(|count| format!("iterations={count}")), ms)
            }
            Bot::Level { number, limit } => (Some(format!("level={number}")), limit.ms),
        };
        let parameters: Vec<_> = first.into_iter().chain(ms.map(|ms| format!("ms={ms}"))).collect();
        write!(f, "mcts:{}", parameters.join(","))
    }
}
