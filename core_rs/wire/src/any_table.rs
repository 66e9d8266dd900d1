use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use croupier_engine::bots::Bot;
use croupier_engine::observation::feature_names;
use croupier_engine::{Chance, Error, FastRandom, Game, Outcome, Play, Seat, Seats, Setup, Table};
use prost::Message;

use crate::registry::Registered;
use crate::{AnyMove, messages, pb, update};

/// A move as it arrives from outside.
#[derive(Clone, Copy, Debug)]
pub enum MoveForm<'a> {
    Listed(AnyMove),
    Text(&'a str),
    Id(i64),
    /// An encoded `croupier.v1.Move`.
    Typed(&'a [u8]),
}

/// A [`Table`] of a game whose name is known only at run time. Seats come from `seat`.
pub trait AnyTable: Send + Sync {
    fn copy(&self) -> Box<dyn AnyTable>;
    fn rewound(&self, moves: usize) -> Result<Box<dyn AnyTable>, Error>;
    fn dealt_again(&self, chance: Chance) -> Result<Box<dyn AnyTable>, Error>;
    /// The memory that it does not share with its copies.
    fn own_bytes(&self) -> usize;

    fn game_name(&self) -> &'static str;
    fn setup(&self) -> &Setup;
    fn seat(&self, number: i64) -> Result<Seat, Error>;
    fn to_move(&self) -> Seats;
    fn check_turn(&self, seat: Seat) -> Result<(), Error>;
    fn conceded(&self) -> &[Seat];
    fn move_count(&self) -> usize;
    fn decision(&self, seat: Seat) -> usize;
    fn scores(&self) -> Vec<i32>;
    fn outcome(&self) -> Option<Outcome>;
    /// The notation of the moves from number `first` (counted from 0) on.
    fn moves_since(&self, first: usize) -> Vec<(Seat, String)>;
    fn record(&self) -> String;

    /// Visits each legal move with its action id.
    fn legal(&self, seat: Seat, visit: &mut dyn FnMut(AnyMove, usize));
    fn play(&mut self, seat: Seat, form: MoveForm) -> Result<(), Error>;
    /// A bot's move, with its action id.
    fn choose(
        &self,
        seat: Seat,
        bot: Bot,
        random: &mut FastRandom,
    ) -> Result<(AnyMove, usize), Error>;

    fn hint(&self, seat: Seat, bot: Bot, random: &mut FastRandom) -> Result<pb::Hint, Error>;

    /// Whether the seat knows anything that a spectator does not.
    fn knows_a_secret(&self, seat: Seat) -> bool;
    fn resampled(&self, seat: Seat, random: &mut FastRandom) -> Box<dyn AnyTable>;
    /// Equal for equal positions, within one build.
    fn state_hash(&self) -> u64;
    fn feature_names(&self) -> Vec<String>;
    fn action_count(&self) -> usize;
    fn observation(&self, seat: Seat) -> pb::Observation;

    fn catalogue(&self) -> pb::Catalogue;
    fn view(&self, viewer: Option<Seat>) -> pb::View;
    fn result(&self) -> Option<pb::Result>;
    /// Appends the game's own fields of an encoded `Update`. The events are the latest play's.
    fn write_update(&self, viewer: Option<Seat>, omit: pb::Omit, out: &mut Vec<u8>);
}

impl<G: Registered> AnyTable for Table<G> {
    fn copy(&self) -> Box<dyn AnyTable> {
        Box::new(self.clone())
    }

    fn rewound(&self, moves: usize) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(Table::rewound(self, moves)?))
    }

    fn dealt_again(&self, chance: Chance) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(Table::dealt_again(self, chance)?))
    }

    fn own_bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.history())
    }

    fn game_name(&self) -> &'static str {
        G::INFO.name
    }

    fn setup(&self) -> &Setup {
        Table::setup(self)
    }

    fn seat(&self, number: i64) -> Result<Seat, Error> {
        Table::seat(self, number)
    }

    fn to_move(&self) -> Seats {
        Table::to_move(self)
    }

    fn check_turn(&self, seat: Seat) -> Result<(), Error> {
        Table::check_turn(self, seat)
    }

    fn conceded(&self) -> &[Seat] {
        Table::conceded(self)
    }

    fn move_count(&self) -> usize {
        self.history().len()
    }

    fn decision(&self, seat: Seat) -> usize {
        Table::decision(self, seat)
    }

    fn scores(&self) -> Vec<i32> {
        messages::scores(self.game(), self.state())
    }

    fn outcome(&self) -> Option<Outcome> {
        Table::outcome(self)
    }

    fn moves_since(&self, first: usize) -> Vec<(Seat, String)> {
        self.history().iter().skip(first).map(|(seat, play)| (*seat, play.to_string())).collect()
    }

    fn record(&self) -> String {
        Table::record(self).into_json()
    }

    fn legal(&self, seat: Seat, visit: &mut dyn FnMut(AnyMove, usize)) {
        Table::legal(self, seat, |action| {
            let (mv, id) = listed(self, seat, action);
            visit(mv, id);
        });
    }

    fn play(&mut self, seat: Seat, form: MoveForm) -> Result<(), Error> {
        let mv = match form {
            MoveForm::Text(text) => return self.play_text(seat, text),
            MoveForm::Id(id) => return self.play_id(seat, id),
            MoveForm::Listed(mv) => G::recover(mv).ok_or_else(messages::wrong_game::<G>)?,
            MoveForm::Typed(bytes) => match pb::Move::decode(bytes) {
                Ok(typed) => G::read_move(typed)?,
                Err(_) => return Err(Error::Notation("the typed move cannot be decoded".into())),
            },
        };
        Table::play(self, seat, Play::Move(mv))
    }

    fn choose(
        &self,
        seat: Seat,
        bot: Bot,
        random: &mut FastRandom,
    ) -> Result<(AnyMove, usize), Error> {
        self.check_turn(seat)?;
        Ok(listed(self, seat, bot.choose(self.game(), self.state(), seat, random)))
    }

    fn hint(&self, seat: Seat, bot: Bot, random: &mut FastRandom) -> Result<pb::Hint, Error> {
        self.check_turn(seat)?;
        let (game, known) = (self.game(), self.known(Some(seat)));
        let action = bot.choose(game, self.state(), seat, random);
        let advised = messages::legal_move(game, &known, seat, action);
        Ok(pb::Hint { r#move: Some(advised), reason: game.explain(&known, seat, action) })
    }

    fn knows_a_secret(&self, seat: Seat) -> bool {
        self.known(Some(seat)).state() != self.known(None).state()
    }

    fn resampled(&self, seat: Seat, random: &mut FastRandom) -> Box<dyn AnyTable> {
        Box::new(Table::resampled(self, seat, random))
    }

    fn state_hash(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one((self.state(), Table::conceded(self)))
    }

    fn feature_names(&self) -> Vec<String> {
        feature_names(self.game())
    }

    fn action_count(&self) -> usize {
        self.game().action_count()
    }

    fn observation(&self, seat: Seat) -> pb::Observation {
        messages::observation(self, seat)
    }

    fn catalogue(&self) -> pb::Catalogue {
        pb::Catalogue { game: Some(self.game().catalogue()) }
    }

    fn view(&self, viewer: Option<Seat>) -> pb::View {
        messages::view(self, &self.known(viewer))
    }

    fn result(&self) -> Option<pb::Result> {
        Table::outcome(self).map(|ended| messages::result(self.game(), &self.known(None), ended))
    }

    fn write_update(&self, viewer: Option<Seat>, omit: pb::Omit, out: &mut Vec<u8>) {
        update::write(self, viewer, omit, out);
    }
}

fn listed<G: Registered>(
    table: &Table<G>,
    seat: Seat,
    action: <G as Game>::Action,
) -> (AnyMove, usize) {
    let game = table.game();
    (G::erase(game.describe(table.state(), seat, action)), game.action_id(action))
}
