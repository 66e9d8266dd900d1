//! The calls that run a bot or an analysis.

use std::any::Any;

use croupier_bots::{Bot, SearchBudget};
use croupier_rules::{Error, FastRandom, Seat, Table, causes, refuse};
use prost::Message;
use serde::Deserialize;

use crate::{AnyTable, Wire, analysis, pb};

/// One game's searches. Generic code is compiled in the crate that names its type, so the caller of
/// [`Searches::of`] can compile these for speed, while this crate compiles the rest for size.
pub struct Searches {
    hint: fn(&dyn Any, Seat, Bot, &mut FastRandom) -> Result<pb::Hint, Error>,
    analyse: fn(&dyn Any, Seat, SearchBudget, &mut FastRandom) -> Result<Candidates, Error>,
    review: fn(&dyn Any, usize, SearchBudget, &mut FastRandom) -> Result<Review, Error>,
}

type Candidates = Vec<pb::Candidate>;
type Review = Option<pb::MoveReview>;

impl Searches {
    pub fn of<G: Wire>() -> Searches {
        fn typed<G: Wire>(table: &dyn Any) -> &Table<G> {
            table.downcast_ref().expect("a module has one game")
        }
        Searches {
            hint: |table, seat, bot, random| analysis::hint(typed::<G>(table), seat, bot, random),
            analyse: |table, seat, budget, random| {
                let all = analysis::analysed(typed::<G>(table), seat, budget, None, random)?;
                Ok(all.into_iter().map(|(_, candidate)| candidate).collect())
            },
            review: |table, number, budget, random| {
                analysis::review(typed::<G>(table), number, budget, random)
            },
        }
    }
}

#[derive(Deserialize)]
pub struct Search {
    goal: Goal,
    bot: String,
    seed: String,
}

/// A seat's move, the analysis of a seat's decision, or the review of a move by its number.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Goal {
    Move(i64),
    Analysis(i64),
    Review(usize),
}

impl Search {
    pub fn run(self, table: &dyn AnyTable, searches: &Searches) -> Result<Vec<u8>, Error> {
        let Ok(seed) = self.seed.parse() else {
            refuse!(Setup, "a bot's seed is an integer from 0 to 2^64 - 1");
        };
        let (bot, random): (Bot, _) = (self.bot.parse()?, &mut FastRandom::new(seed));
        Ok(match self.goal {
            Goal::Move(seat) => {
                (searches.hint)(table, table.seat(seat)?, bot, random)?.encode_to_vec()
            }
            Goal::Analysis(seat) => {
                let seat = table.seat(seat)?;
                let candidates = (searches.analyse)(table, seat, bot.budget()?, random)?;
                pb::AnalysePositionResponse { seat: seat.0.into(), candidates }.encode_to_vec()
            }
            Goal::Review(number) => {
                if !(1..=table.move_count()).contains(&number) {
                    refuse!(Setup: causes::no_such_move(table.move_count(), number));
                }
                let review = (searches.review)(table, number, bot.budget()?, random)?;
                pb::AnalyseRecordResponse { moves: Vec::from_iter(review) }.encode_to_vec()
            }
        })
    }
}
