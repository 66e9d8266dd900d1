pub mod history;
pub mod notes;
pub mod record;

mod origin;
mod takeback;

use std::sync::Arc;

use serde_json::{Map, Value};

use crate::refuse;
use crate::{
    CauseArgument, DealSource, Error, EventSink, Game, Known, MAX_SEATS, Outcome, Record,
    RecordedMove, Seat, Seats, Setup, TableEvent, TableMove, causes,
};

use crate::position::PositionFields;
use notes::RecordNotes;
use origin::TableOrigin;
use takeback::Reshuffle;

const MAX_MOVE_BYTES: usize = 200;

type TableEvents<G> = Vec<TableEvent<<G as Game>::Move, <G as Game>::Event>>;

/// One game being played, with its history. It checks everything that comes from outside.
pub struct Table<G: Game> {
    game: Arc<G>,
    origin: Arc<TableOrigin<G>>,
    state: G::State,
    history: Vec<(Seat, TableMove<G::Move>)>,
    conceded: Vec<Seat>,
    /// The seats in `conceded` that forfeited at the same moment as the seat listed before them.
    together: Seats,
    outcome: Option<Outcome>,
    latest: TableEvents<G>,
    shuffles: Vec<Reshuffle>,
    notes: RecordNotes,
    /// Whether the server has paused the game, so that no seat is to move.
    is_halted: bool,
    /// The seats that the server does not allow to withdraw a secret choice.
    committed: Seats,
    /// For each seat, how many decision numbers were used up by pauses and takebacks, and so match
    /// no move in the history.
    skipped: [u32; MAX_SEATS],
}

impl<G: Game> Clone for Table<G> {
    fn clone(&self) -> Self {
        // A move is nearly always played on a clone, so its history gets room for one more entry
        // and need not be reallocated.
        let mut history = Vec::with_capacity(self.history.len() + 1);
        history.extend_from_slice(&self.history);
        Table {
            game: Arc::clone(&self.game),
            origin: Arc::clone(&self.origin),
            history,
            conceded: self.conceded.clone(),
            latest: self.latest.clone(),
            shuffles: self.shuffles.clone(),
            notes: self.notes.clone(),
            ..*self
        }
    }
}

impl<G: Game> Table<G> {
    /// Replays a record, checking each move.
    pub fn from_record(record: Record) -> Result<Table<G>, Error> {
        if !record.game.trim().eq_ignore_ascii_case(G::INFO.name) {
            refuse!(
                Record,
                "the record is of {}, not {}",
                Error::quote(&record.game),
                G::INFO.name
            );
        }
        let Record { mut setup, position, moves, shuffles, notes, .. } = record;
        setup.read_as_recorded(G::INFO.options);
        let opened = setup.rules().and_then(|game| {
            Table::begin(Arc::new(game), setup.options.into(), setup.chance, position.as_ref())
        });
        let mut table = opened.map_err(Error::in_record)?;
        let mut shuffles = &shuffles[..];
        for (number, RecordedMove { seat, text }) in (1..).zip(&moves) {
            table.make_due(&mut shuffles);
            if let Err(cause) = table.seat(*seat).and_then(|seat| table.play_text(seat, text)) {
                refuse!(Record, "move {number} ({} by seat {seat}): {cause}", Error::quote(text));
            }
            table.sign(notes.moves.get(number - 1).copied().unwrap_or_default());
        }
        table.make_due(&mut shuffles);
        if let Some(shuffle) = shuffles.first() {
            refuse!(
                Record,
                "the shuffle after {} moves is out of order, or past the last move",
                shuffle.after
            );
        }
        table.notes = notes.with_moves(table.notes.moves);
        Ok(table)
    }

    /// The game's record: its start and its moves, which show every hidden card.
    pub fn record(&self) -> Record {
        let moves = self
            .history
            .iter()
            .map(|(seat, play)| RecordedMove { seat: seat.0.into(), text: play.to_string() });
        let start = self.origin.start.as_ref();
        let position = start.map(|start| {
            PositionFields::new(&self.game.whole_layout(&start.state), &start.progress)
        });
        let setup = if start.is_some() { self.setup_of_position() } else { self.setup() };
        Record {
            game: G::INFO.name.into(),
            setup,
            position,
            moves: moves.collect(),
            shuffles: self.shuffles.clone(),
            notes: self.notes.clone(),
            result: self.result_as_json(),
        }
    }

    /// The table as it was after its first `moves` moves.
    pub fn rewound(&self, moves: usize) -> Result<Table<G>, Error> {
        let Some(history) = self.history.get(..moves) else {
            refuse!(Setup: causes::no_such_move(self.history.len(), moves));
        };
        let mut table = Table::open(Arc::clone(&self.game), Arc::clone(&self.origin))?;
        let mut shuffles = &self.shuffles[..];
        for &(seat, play) in history {
            table.make_due(&mut shuffles);
            table.play(seat, play)?;
        }
        table.make_due(&mut shuffles);
        table.notes = self.notes.until(moves);
        // Between two simultaneous forfeits the game has no result, although the seat that forfeits
        // second seems to have won.
        if matches!(self.history.get(moves), Some((_, TableMove::ForfeitTogether))) {
            table.retract_outcome();
        }
        Ok(table)
    }

    /// The rules that this table plays by.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The options that were set, in their standard spelling.
    pub fn options(&self) -> &Map<String, Value> {
        &self.origin.options
    }

    #[doc(hidden)]
    pub fn chance(&self) -> &DealSource {
        &self.origin.chance
    }

    pub(crate) fn setup(&self) -> Setup {
        Setup::new(self.game.players(), self.options().clone(), self.chance().clone())
    }

    /// The whole position, secrets included. For views and bots, use [`Table::known`].
    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// What a seat knows, or with `None` a spectator.
    pub fn known(&self, viewer: Option<Seat>) -> Known<G> {
        Known::new(&self.game, &self.state, viewer)
    }

    #[doc(hidden)]
    pub fn history(&self) -> &[(Seat, TableMove<G::Move>)] {
        &self.history
    }

    /// The seats that resigned or forfeited, earliest first.
    pub fn conceded(&self) -> &[Seat] {
        &self.conceded
    }

    #[doc(hidden)]
    pub fn conceded_together(&self) -> Seats {
        self.together
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The seats that must decide now.
    pub fn to_move(&self) -> Seats {
        if self.outcome.is_some() || self.is_halted {
            Seats::NONE
        } else {
            self.game.to_move(&self.state)
        }
    }

    /// How many moves the seat has made, which numbers its next decision.
    pub fn decision(&self, seat: Seat) -> usize {
        let before = self.origin.start.as_ref().map_or(0, |start| start.progress.decision(seat));
        let before = before + self.skipped[seat.index()] as usize;
        before + self.history.iter().filter(|(mover, _)| *mover == seat).count()
    }

    /// How many moves all seats have made, with those before the position that it started from.
    pub fn move_count(&self) -> usize {
        let before = self.origin.start.as_ref().and_then(|start| start.progress.move_count);
        before.unwrap_or(0) as usize + self.history.len()
    }

    #[doc(hidden)]
    pub fn can_withdraw(&self, seat: Seat) -> bool {
        let is_open = self.outcome.is_none() && !self.is_halted && !self.committed.contains(seat);
        is_open && self.game.can_withdraw(&self.state, seat)
    }

    /// Checks a seat number from outside.
    #[doc(hidden)]
    pub fn seat(&self, number: i64) -> Result<Seat, Error> {
        let players = self.game.players();
        if !(0..players as i64).contains(&number) {
            refuse!(Setup: causes::no_such_seat(number, players - 1));
        }
        Ok(Seat(number as u8))
    }

    /// Visits the seat's legal actions; none while it has nothing to decide.
    pub fn legal(&self, seat: Seat, visit: impl FnMut(G::Action)) {
        if self.to_move().contains(seat) {
            self.game.legal(&self.state, seat, visit);
        }
    }

    /// The cards that the seat can see but cannot buy or build at this decision, each with the
    /// reason.
    #[doc(hidden)]
    pub fn blocked(&self, seat: Seat) -> Vec<(G::Move, Error)> {
        let (mut blocked, known) = (Vec::new(), self.known(Some(seat)));
        if self.to_move().contains(seat) {
            self.game.purchases(known.state(), seat, |mv| {
                blocked.extend(self.game.check(known.state(), seat, mv).err().map(|why| (mv, why)));
            });
        }
        blocked
    }

    /// The events of the latest accepted move, as the viewer sees them.
    #[doc(hidden)]
    pub fn latest(&self, viewer: Option<Seat>) -> TableEvents<G> {
        self.latest.iter().map(|event| event.redact(&*self.game, viewer)).collect()
    }

    /// Plays notation. Text that stands for several moves is played whole or not at all.
    pub fn play_text(&mut self, seat: Seat, text: &str) -> Result<(), Error> {
        if text.len() > MAX_MOVE_BYTES {
            refuse!(Notation: causes::move_too_long(MAX_MOVE_BYTES, text.len()));
        }
        if let Some(play) = TableMove::shared(text) {
            return self.play(seat, play);
        }
        match self.game.parse(text)?[..] {
            [mv] => self.play(seat, TableMove::Move(mv)),
            ref moves => self.play_all(seat, moves),
        }
    }

    /// Plays the move that an action id stands for, with its default payment.
    pub fn play_id(&mut self, seat: Seat, id: i64) -> Result<(), Error> {
        let count = self.game.action_count();
        if !(0..count as i64).contains(&id) {
            refuse!(Notation: causes::no_such_action(id, count - 1));
        }
        self.check_turn(seat)?;
        let mv = self.game.move_of_id(&self.state, seat, id as usize)?;
        self.play(seat, TableMove::Move(mv))
    }

    #[doc(hidden)]
    pub fn play(&mut self, seat: Seat, play: TableMove<G::Move>) -> Result<(), Error> {
        match play {
            TableMove::Move(mv) => {
                self.check_turn(seat)?;
                let action = self.game.check(&self.state, seat, mv)?;
                self.log(seat, TableMove::Move(self.game.describe(&self.state, seat, action)));
                self.game.apply(
                    &mut self.state,
                    seat,
                    action,
                    &mut TableEventSink(&mut self.latest),
                );
            }
            TableMove::Withdraw => {
                self.check_seated(seat)?;
                self.game.withdraw(&mut self.state, seat)?;
                self.log(seat, play);
            }
            TableMove::Resign | TableMove::Forfeit => {
                self.check_seated(seat)?;
                self.concede(seat)?;
                self.log(seat, play);
            }
            // A simultaneous forfeit is allowed even if the previous forfeit ended the game, and
            // its events are added to that forfeit's events.
            TableMove::ForfeitTogether => {
                if !self.history.last().is_some_and(|(_, before)| before.is_forfeit()) {
                    refuse!(Illegal, "`{play}` comes only straight after another seat's forfeit");
                }
                self.concede(self.seat(seat.0.into())?)?;
                self.together.insert(seat);
                self.retract_outcome();
                self.history.push((seat, play));
                self.latest.push(TableEvent::Played(seat, play));
            }
        }
        self.outcome = Outcome::with_ties(&*self.game, &self.state, &self.conceded, self.together);
        self.latest.extend(self.outcome.map(TableEvent::Ended));
        Ok(())
    }

    /// Makes these seats forfeit at the same moment, so that they share a rank.
    #[doc(hidden)]
    pub fn forfeit(&mut self, seats: Seats) -> Result<(), Error> {
        let plays = std::iter::once(TableMove::Forfeit)
            .chain(std::iter::repeat(TableMove::ForfeitTogether));
        seats.iter().zip(plays).try_for_each(|(seat, play)| self.play(seat, play))
    }

    fn concede(&mut self, seat: Seat) -> Result<(), Error> {
        if self.conceded.contains(&seat) {
            refuse!(OutOfTurn: causes::already_given_up(seat.0));
        }
        self.conceded.push(seat);
        Ok(())
    }

    fn retract_outcome(&mut self) {
        self.outcome = None;
        self.latest.retain(|event| !matches!(event, TableEvent::Ended(_)));
    }

    /// Plays a built-in bot's action, with no checks and no events.
    #[inline]
    #[doc(hidden)]
    pub fn play_trusted(&mut self, seat: Seat, action: G::Action) {
        self.history.push((seat, TableMove::Move(self.game.describe(&self.state, seat, action))));
        self.game.apply(&mut self.state, seat, action, &mut crate::NoEvents);
        self.outcome = Outcome::with_ties(&*self.game, &self.state, &self.conceded, self.together);
    }

    fn play_all(&mut self, seat: Seat, moves: &[G::Move]) -> Result<(), Error> {
        // The moves are tried on a copy of the state first, so that a refusal halfway changes
        // nothing.
        self.check_turn(seat)?;
        let mut trial = self.state;
        for (done, &mv) in moves.iter().enumerate() {
            if !self.game.to_move(&trial).contains(seat) {
                refuse!(Illegal: causes::turn_ends_sooner(moves.len(), done));
            }
            let action = self.game.check(&trial, seat, mv)?;
            self.game.apply(&mut trial, seat, action, &mut crate::NoEvents);
        }
        let mut events = Vec::new();
        for &mv in moves {
            self.play(seat, TableMove::Move(mv))?;
            events.append(&mut self.latest);
        }
        self.latest = events;
        Ok(())
    }

    fn log(&mut self, seat: Seat, play: TableMove<G::Move>) {
        self.history.push((seat, play));
        self.latest.clear();
        self.latest.push(TableEvent::Played(seat, play));
    }

    /// Refuses a seat that the table does not have, and any seat once the game is over.
    fn check_seated(&self, seat: Seat) -> Result<(), Error> {
        self.seat(seat.0.into())?;
        if self.outcome.is_some() {
            refuse!(OutOfTurn: causes::game_over());
        }
        Ok(())
    }

    /// Refuses a seat that has nothing to decide.
    #[doc(hidden)]
    pub fn check_turn(&self, seat: Seat) -> Result<(), Error> {
        self.check_seated(seat)?;
        if !self.to_move().contains(seat) {
            let waiting: Vec<_> = self.to_move().iter().map(|seat| seat.to_string()).collect();
            let numbers = self.to_move().iter().map(Seat::index);
            refuse!(OutOfTurn: causes::not_your_turn(seat.0, CauseArgument::list(numbers, waiting.join(", "))));
        }
        Ok(())
    }
}

/// Collects a game's own events into a table's list of events.
struct TableEventSink<'a, M, E>(&'a mut Vec<TableEvent<M, E>>);

impl<M, E> EventSink<E> for TableEventSink<'_, M, E> {
    fn emit(&mut self, event: impl FnOnce() -> E) {
        self.0.push(TableEvent::Event(event()));
    }
}
