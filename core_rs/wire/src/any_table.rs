use std::any::Any;

use croupier_rules::{
    DealSource, Error, Game, Outcome, Record, Seat, Seats, Seed, Table, TableMove,
};
use prost::Message;
use serde_json::{Map, Value};

use crate::registry::RegisteredGame;
use crate::{AnyMove, NativeTable, from_view, messages, pb, update};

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
pub trait AnyTable: NativeTable + Any + Send + Sync {
    fn copy(&self) -> Box<dyn AnyTable>;
    fn with_view(&self, view: &pb::View, seed: Seed) -> Result<Box<dyn AnyTable>, Error>;
    /// The position as JSON: with every hidden card, or with only what `seat` knows.
    fn position(&self, seat: Option<Seat>) -> Result<String, Error>;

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

    fn sample(&self, viewer: Option<Seat>, seed: Seed) -> Result<Box<dyn AnyTable>, Error>;

    fn catalogue(&self) -> pb::Catalogue;
    fn view(&self, viewer: Option<Seat>) -> pb::View;
    /// The view after the latest move, of a table that was sampled from `before`, without the
    /// sample's made-up cards.
    fn foreseen_view(&self, before: &pb::View, seat: Seat) -> pb::View;
    fn result(&self) -> Option<pb::Result>;
    /// Appends the encoded events, view and legal moves of an `Update`. The events are those of the
    /// latest move.
    fn write_update(&self, viewer: Option<Seat>, omit: pb::Omit, out: &mut Vec<u8>);
}

impl<G: RegisteredGame> AnyTable for Table<G> {
    fn copy(&self) -> Box<dyn AnyTable> {
        Box::new(self.clone())
    }

    fn with_view(&self, view: &pb::View, seed: Seed) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(from_view::with_view(self, view, seed)?))
    }

    fn position(&self, seat: Option<Seat>) -> Result<String, Error> {
        Ok(seat
            .map_or_else(|| Ok(Table::position(self)), |seat| self.position_for(seat))?
            .into_json())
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

    fn sample(&self, viewer: Option<Seat>, seed: Seed) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(self.sample_for(viewer, seed)?))
    }

    fn catalogue(&self) -> pb::Catalogue {
        pb::Catalogue { game: Some(self.game().catalogue()) }
    }

    fn view(&self, viewer: Option<Seat>) -> pb::View {
        messages::view(self, &self.known(viewer))
    }

    fn foreseen_view(&self, before: &pb::View, seat: Seat) -> pb::View {
        let mut after = self.view(Some(seat));
        if let Some(&(_, TableMove::Move(mv))) = self.history().last() {
            G::conceal(before, mv, &mut after);
        }
        after
    }

    fn result(&self) -> Option<pb::Result> {
        Table::outcome(self).map(|ended| messages::result(self, ended))
    }

    fn write_update(&self, viewer: Option<Seat>, omit: pb::Omit, out: &mut Vec<u8>) {
        update::write(self, viewer, omit, out);
    }
}

pub fn listed<G: RegisteredGame>(
    table: &Table<G>,
    seat: Seat,
    action: <G as Game>::Action,
) -> (AnyMove, usize) {
    let game = table.game();
    (G::erase(game.describe(table.state(), seat, action)), game.action_id(action))
}
