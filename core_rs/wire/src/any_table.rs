use std::any::Any;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use croupier_bots::{Bot, SearchBudget};
use croupier_rules::observation::feature_names;
use croupier_rules::{
    DealSource, Error, FastRandom, Game, MoveNote, Outcome, Record, Seat, SeatResult, Seats, Seed,
    Table, TableMove,
};
use prost::Message;
use serde_json::{Map, Value};

use crate::registry::RegisteredGame;
use crate::{AnyMove, analysis, from_view, messages, pb, update};

/// A move in one of the forms that callers send: a listed move, text, an action id or a message.
#[derive(Clone, Copy, Debug)]
pub enum MoveForm<'a> {
    Listed(AnyMove),
    Text(&'a str),
    Id(i64),
    /// An encoded `croupier.v1.Move`.
    Typed(&'a [u8]),
}

/// A [`Table`] of a game whose name is known only at run time. Pass its methods only seats that the
/// method `seat` has checked.
pub trait AnyTable: Any + Send + Sync {
    fn copy(&self) -> Box<dyn AnyTable>;
    fn rewound(&self, moves: usize) -> Result<Box<dyn AnyTable>, Error>;
    fn restarted(&self) -> Result<Box<dyn AnyTable>, Error>;
    fn opening_of(&self, record: &Record) -> Result<Box<dyn AnyTable>, Error>;
    fn with_view(&self, view: &pb::View, seed: Seed) -> Result<Box<dyn AnyTable>, Error>;
    fn without_options(&self) -> Result<Box<dyn AnyTable>, Error>;
    /// The position as JSON: with every hidden card, or with only what `seat` knows.
    fn position(&self, seat: Option<Seat>) -> Result<String, Error>;
    /// An estimate of the bytes that this table does not share with its copies.
    fn own_bytes(&self) -> usize;

    fn game_name(&self) -> &'static str;
    fn players(&self) -> usize;
    fn options(&self) -> &Map<String, Value>;
    fn chance(&self) -> &DealSource;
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
    fn record(&self) -> Record;

    /// Visits each legal move with its action id.
    fn legal(&self, seat: Seat, visit: &mut dyn FnMut(AnyMove, usize));
    fn play(&mut self, seat: Seat, form: MoveForm) -> Result<(), Error>;
    /// The legal move that `text` names, in the form that a list of legal moves shows.
    fn as_listed(&self, seat: Seat, text: &str) -> Option<pb::LegalMove>;
    fn blocked(&self, seat: Seat) -> Vec<pb::BlockedMove>;

    fn sign(&mut self, note: MoveNote);
    fn set_halted(&mut self, is_halted: bool);
    /// Whether the game itself would let the seat withdraw its choice.
    fn has_open_choice(&self, seat: Seat) -> bool;
    fn set_committed(&mut self, seats: Seats);
    fn forfeit(&mut self, seats: Seats) -> Result<(), Error>;
    /// Takes back the seat's latest turn, and returns whether the undone moves showed hidden cards.
    fn take_back(&mut self, seat: Seat, number: u32, fresh: Seed) -> Result<bool, Error>;
    fn shuffle_afresh(&mut self, number: u32, seed: Seed);
    fn standings(&self) -> Vec<SeatResult>;

    /// A bot's move, with its action id.
    fn choose(
        &self,
        seat: Seat,
        bot: Bot,
        random: &mut FastRandom,
    ) -> Result<(AnyMove, usize), Error>;

    fn hint(&self, seat: Seat, bot: Bot, random: &mut FastRandom) -> Result<pb::Hint, Error>;

    /// The seat's legal moves with the search's evaluation of each, best first.
    fn analyse(
        &self,
        seat: Seat,
        budget: SearchBudget,
        random: &mut FastRandom,
    ) -> Result<Vec<(AnyMove, pb::Candidate)>, Error>;
    /// Compares the move of that number, from 1, with the best move. It is `None` for a
    /// resignation, a forfeit or a withdrawal.
    fn review(
        &self,
        number: usize,
        budget: SearchBudget,
        random: &mut FastRandom,
    ) -> Result<Option<pb::MoveReview>, Error>;

    /// Whether the seat knows anything that a spectator does not.
    fn knows_a_secret(&self, seat: Seat) -> bool;
    fn sample(&self, viewer: Option<Seat>, seed: Seed) -> Result<Box<dyn AnyTable>, Error>;
    /// A hash of the position, hidden cards included. It is stable only within one build.
    fn state_hash(&self) -> u64;
    fn observation_version(&self) -> u32;
    fn feature_names(&self) -> Vec<String>;
    fn action_count(&self) -> usize;
    fn features(&self, seat: Seat) -> Vec<u8>;
    fn observation(&self, seat: Seat) -> pb::Observation;

    fn catalogue(&self) -> pb::Catalogue;
    fn view(&self, viewer: Option<Seat>) -> pb::View;
    fn result(&self) -> Option<pb::Result>;
    /// Appends the encoded events, view and legal moves of an `Update`. The events are those of the
    /// latest move.
    fn write_update(&self, viewer: Option<Seat>, omit: pb::Omit, out: &mut Vec<u8>);
}

impl<G: RegisteredGame> AnyTable for Table<G> {
    fn copy(&self) -> Box<dyn AnyTable> {
        Box::new(self.clone())
    }

    fn rewound(&self, moves: usize) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(Table::rewound(self, moves)?))
    }

    fn restarted(&self) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(Table::restarted(self)?))
    }

    fn opening_of(&self, record: &Record) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(Table::opening_of(self, record)?))
    }

    fn with_view(&self, view: &pb::View, seed: Seed) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(from_view::with_view(self, view, seed)?))
    }

    fn without_options(&self) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(Table::without_options(self)?))
    }

    fn position(&self, seat: Option<Seat>) -> Result<String, Error> {
        Ok(seat
            .map_or_else(|| Ok(Table::position(self)), |seat| self.position_for(seat))?
            .into_json())
    }

    fn own_bytes(&self) -> usize {
        size_of::<Self>()
            + size_of_val(self.history())
            + self.history().len() * size_of::<MoveNote>()
    }

    fn game_name(&self) -> &'static str {
        G::INFO.name
    }

    fn players(&self) -> usize {
        self.game().players()
    }

    fn options(&self) -> &Map<String, Value> {
        Table::options(self)
    }

    fn chance(&self) -> &DealSource {
        Table::chance(self)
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

    fn record(&self) -> Record {
        Table::record(self)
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
                Ok(typed) => self.game().read_move(typed)?,
                Err(_) => return Err(Error::Notation("the typed move cannot be decoded".into())),
            },
        };
        Table::play(self, seat, TableMove::Move(mv))
    }

    fn as_listed(&self, seat: Seat, text: &str) -> Option<pb::LegalMove> {
        let (game, known) = (self.game(), self.known(Some(seat)));
        let action = game.check(known.state(), seat, *game.parse(text).ok()?.first()?).ok()?;
        Some(messages::legal_move(game, &known, seat, action))
    }

    fn blocked(&self, seat: Seat) -> Vec<pb::BlockedMove> {
        messages::blocked_moves(self, seat)
    }

    fn sign(&mut self, note: MoveNote) {
        Table::sign(self, note);
    }

    fn set_halted(&mut self, is_halted: bool) {
        Table::set_halted(self, is_halted);
    }

    fn has_open_choice(&self, seat: Seat) -> bool {
        self.game().can_withdraw(self.state(), seat)
    }

    fn set_committed(&mut self, seats: Seats) {
        Table::set_committed(self, seats);
    }

    fn forfeit(&mut self, seats: Seats) -> Result<(), Error> {
        Table::forfeit(self, seats)
    }

    fn take_back(&mut self, seat: Seat, number: u32, fresh: Seed) -> Result<bool, Error> {
        let (earlier, exposes) = self.taken_back(seat, number, fresh)?;
        *self = earlier;
        Ok(exposes)
    }

    fn shuffle_afresh(&mut self, number: u32, seed: Seed) {
        Table::shuffle_afresh(self, number, seed);
    }

    fn standings(&self) -> Vec<SeatResult> {
        Table::standings(self)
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
        let cause = messages::cause(&game.explain(&known, seat, action));
        Ok(pb::Hint { r#move: Some(advised), reason: cause.text.clone(), cause: Some(cause) })
    }

    fn analyse(
        &self,
        seat: Seat,
        budget: SearchBudget,
        random: &mut FastRandom,
    ) -> Result<Vec<(AnyMove, pb::Candidate)>, Error> {
        let all = analysis::analysed(self, seat, budget, None, random)?;
        Ok(all
            .into_iter()
            .map(|(action, candidate)| (listed(self, seat, action).0, candidate))
            .collect())
    }

    fn review(
        &self,
        number: usize,
        budget: SearchBudget,
        random: &mut FastRandom,
    ) -> Result<Option<pb::MoveReview>, Error> {
        analysis::review(self, number, budget, random)
    }

    fn knows_a_secret(&self, seat: Seat) -> bool {
        self.known(Some(seat)).state() != self.known(None).state()
    }

    fn sample(&self, viewer: Option<Seat>, seed: Seed) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(self.sample_for(viewer, seed)?))
    }

    fn state_hash(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one((self.state(), Table::conceded(self)))
    }

    fn observation_version(&self) -> u32 {
        self.game().observation_version()
    }

    fn feature_names(&self) -> Vec<String> {
        feature_names(self.game())
    }

    fn action_count(&self) -> usize {
        self.game().action_count()
    }

    fn features(&self, seat: Seat) -> Vec<u8> {
        messages::features(self, seat)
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
        Table::outcome(self).map(|ended| messages::result(self, ended))
    }

    fn write_update(&self, viewer: Option<Seat>, omit: pb::Omit, out: &mut Vec<u8>) {
        update::write(self, viewer, omit, out);
    }
}

fn listed<G: RegisteredGame>(
    table: &Table<G>,
    seat: Seat,
    action: <G as Game>::Action,
) -> (AnyMove, usize) {
    let game = table.game();
    (G::erase(game.describe(table.state(), seat, action)), game.action_id(action))
}
