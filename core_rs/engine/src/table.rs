use std::sync::Arc;

use crate::error::refuse;
use crate::{
    Chance, Error, EventSink, Game, Happening, Known, Outcome, Play, Record, RecordedMove, Seat,
    Seats, Setup,
};

const MAX_MOVE_BYTES: usize = 200;

type Happenings<G> = Vec<Happening<<G as Game>::Move, <G as Game>::Event>>;

/// One game being played, with its history. It checks everything that comes from outside.
pub struct Table<G: Game> {
    game: Arc<G>,
    setup: Arc<Setup>,
    state: G::State,
    history: Vec<(Seat, Play<G::Move>)>,
    conceded: Vec<Seat>,
    outcome: Option<Outcome>,
    latest: Happenings<G>,
}

impl<G: Game> Clone for Table<G> {
    fn clone(&self) -> Self {
        // A copy is nearly always played on, which must not have to move the history again.
        let mut history = Vec::with_capacity(self.history.len() + 1);
        history.extend_from_slice(&self.history);
        Table {
            game: Arc::clone(&self.game),
            setup: Arc::clone(&self.setup),
            history,
            conceded: self.conceded.clone(),
            latest: self.latest.clone(),
            ..*self
        }
    }
}

impl<G: Game> Table<G> {
    pub fn new(mut setup: Setup) -> Result<Table<G>, Error> {
        let game = setup.rules()?;
        Table::open(Arc::new(game), Arc::new(setup))
    }

    pub(crate) fn open(game: Arc<G>, setup: Arc<Setup>) -> Result<Table<G>, Error> {
        let state = setup.opening(&*game)?;
        let (history, conceded, latest) = Default::default();
        Ok(Table { game, setup, state, history, conceded, outcome: None, latest })
    }

    /// A new game under the same rules, which the two tables share. Its set-up names no options,
    /// so that many tables need not each hold a copy of large ones: its record needs them added.
    pub fn dealt_again(&self, chance: Chance) -> Result<Table<G>, Error> {
        let setup = Setup { players: self.setup.players, options: Default::default(), chance };
        Table::open(Arc::clone(&self.game), Arc::new(setup))
    }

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
        let mut table = Table::new(record.setup).map_err(Error::in_record)?;
        for (number, RecordedMove { seat, text }) in (1..).zip(&record.moves) {
            if let Err(cause) = table.seat(*seat).and_then(|seat| table.play_text(seat, text)) {
                refuse!(Record, "move {number} ({} by seat {seat}): {cause}", Error::quote(text));
            }
        }
        Ok(table)
    }

    pub fn record(&self) -> Record {
        let moves = self
            .history
            .iter()
            .map(|(seat, play)| RecordedMove { seat: seat.0.into(), text: play.to_string() });
        Record { game: G::INFO.name.into(), setup: (*self.setup).clone(), moves: moves.collect() }
    }

    /// The table as it was after its first `moves` moves.
    pub fn rewound(&self, moves: usize) -> Result<Table<G>, Error> {
        let Some(history) = self.history.get(..moves) else {
            refuse!(Setup, "the game has {} moves, so it has no move {moves}", self.history.len());
        };
        let mut table = Table::open(Arc::clone(&self.game), Arc::clone(&self.setup))?;
        for &(seat, play) in history {
            table.play(seat, play)?;
        }
        Ok(table)
    }

    /// A table that the seat cannot tell from this one, with its secrets drawn anew. Its set-up
    /// and history are still this table's, so it has no record.
    pub fn resampled(&self, seat: Seat, random: &mut impl crate::Random) -> Table<G> {
        let state = self.game.sample(&self.known(Some(seat)), random);
        Table { state, latest: Vec::new(), ..self.clone() }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The whole position, secrets included. For views and bots, use [`Table::known`].
    pub fn state(&self) -> &G::State {
        &self.state
    }

    pub fn known(&self, viewer: Option<Seat>) -> Known<G> {
        Known::new(&self.game, &self.state, viewer)
    }

    pub fn history(&self) -> &[(Seat, Play<G::Move>)] {
        &self.history
    }

    /// The seats that resigned or forfeited, earliest first.
    pub fn conceded(&self) -> &[Seat] {
        &self.conceded
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn to_move(&self) -> Seats {
        if self.outcome.is_some() { Seats::NONE } else { self.game.to_move(&self.state) }
    }

    /// How many moves the seat has made, which numbers its next decision.
    pub fn decision(&self, seat: Seat) -> usize {
        self.history.iter().filter(|(mover, _)| *mover == seat).count()
    }

    pub fn can_withdraw(&self, seat: Seat) -> bool {
        self.outcome.is_none() && self.game.can_withdraw(&self.state, seat)
    }

    /// Checks a seat number from outside.
    pub fn seat(&self, number: i64) -> Result<Seat, Error> {
        let players = self.game.players();
        if !(0..players as i64).contains(&number) {
            refuse!(Setup, "there is no seat {number}; the seats are 0 to {}", players - 1);
        }
        Ok(Seat(number as u8))
    }

    /// Visits the seat's legal actions; none while it has nothing to decide.
    pub fn legal(&self, seat: Seat, visit: impl FnMut(G::Action)) {
        if self.to_move().contains(seat) {
            self.game.legal(&self.state, seat, visit);
        }
    }

    /// What the latest accepted call of a `play` method caused, as the viewer sees it.
    pub fn latest(&self, viewer: Option<Seat>) -> Happenings<G> {
        self.latest.iter().map(|happening| happening.redact(&*self.game, viewer)).collect()
    }

    /// Plays notation. Text that stands for several moves is played whole or not at all.
    pub fn play_text(&mut self, seat: Seat, text: &str) -> Result<(), Error> {
        if text.len() > MAX_MOVE_BYTES {
            refuse!(Notation, "a move has at most {MAX_MOVE_BYTES} bytes, not {}", text.len());
        }
        if let Some(play) = Play::shared(text) {
            return self.play(seat, play);
        }
        match self.game.parse(text)?[..] {
            [mv] => self.play(seat, Play::Move(mv)),
            ref moves => self.play_all(seat, moves),
        }
    }

    pub fn play_id(&mut self, seat: Seat, id: i64) -> Result<(), Error> {
        let count = self.game.action_count();
        if !(0..count as i64).contains(&id) {
            refuse!(Notation, "there is no action id {id}; the ids are 0 to {}", count - 1);
        }
        self.check_turn(seat)?;
        let mv = self.game.move_of_id(&self.state, seat, id as usize)?;
        self.play(seat, Play::Move(mv))
    }

    pub fn play(&mut self, seat: Seat, play: Play<G::Move>) -> Result<(), Error> {
        match play {
            Play::Move(mv) => {
                self.check_turn(seat)?;
                let action = self.game.check(&self.state, seat, mv)?;
                self.log(seat, Play::Move(self.game.describe(&self.state, seat, action)));
                self.game.apply(&mut self.state, seat, action, &mut Sink(&mut self.latest));
            }
            Play::Withdraw => {
                self.check_seated(seat)?;
                self.game.withdraw(&mut self.state, seat)?;
                self.log(seat, play);
            }
            Play::Resign | Play::Forfeit => {
                self.check_seated(seat)?;
                if self.conceded.contains(&seat) {
                    refuse!(OutOfTurn, "{seat} has already given up");
                }
                self.conceded.push(seat);
                self.log(seat, play);
            }
        }
        self.outcome = Outcome::of(&*self.game, &self.state, &self.conceded);
        self.latest.extend(self.outcome.map(Happening::Ended));
        Ok(())
    }

    /// Plays a built-in bot's action, with no checks and no events.
    #[inline]
    pub(crate) fn play_trusted(&mut self, seat: Seat, action: G::Action) {
        self.history.push((seat, Play::Move(self.game.describe(&self.state, seat, action))));
        self.game.apply(&mut self.state, seat, action, &mut crate::NoEvents);
        self.outcome = Outcome::of(&*self.game, &self.state, &self.conceded);
    }

    fn play_all(&mut self, seat: Seat, moves: &[G::Move]) -> Result<(), Error> {
        // A trial on a copy of the state keeps a refusal halfway from changing anything.
        self.check_turn(seat)?;
        let mut trial = self.state;
        for (done, &mv) in moves.iter().enumerate() {
            if !self.game.to_move(&trial).contains(seat) {
                refuse!(Illegal, "that is {} moves, but the turn ends after {done}", moves.len());
            }
            let action = self.game.check(&trial, seat, mv)?;
            self.game.apply(&mut trial, seat, action, &mut crate::NoEvents);
        }
        let mut happenings = Vec::new();
        for &mv in moves {
            self.play(seat, Play::Move(mv))?;
            happenings.append(&mut self.latest);
        }
        self.latest = happenings;
        Ok(())
    }

    fn log(&mut self, seat: Seat, play: Play<G::Move>) {
        self.history.push((seat, play));
        self.latest.clear();
        self.latest.push(Happening::Played(seat, play));
    }

    /// Refuses a seat that the table does not have, and any seat once the game is over.
    fn check_seated(&self, seat: Seat) -> Result<(), Error> {
        self.seat(seat.0.into())?;
        if self.outcome.is_some() {
            refuse!(OutOfTurn, "the game is over");
        }
        Ok(())
    }

    /// Refuses a seat that has nothing to decide.
    pub fn check_turn(&self, seat: Seat) -> Result<(), Error> {
        self.check_seated(seat)?;
        if !self.to_move().contains(seat) {
            let waiting: Vec<_> = self.to_move().iter().map(|seat| seat.to_string()).collect();
            refuse!(
                OutOfTurn,
                "it is not {seat}'s turn; the game waits for {}",
                waiting.join(", ")
            );
        }
        Ok(())
    }
}

struct Sink<'a, M, E>(&'a mut Vec<Happening<M, E>>);

impl<M, E> EventSink<E> for Sink<'_, M, E> {
    fn emit(&mut self, event: impl FnOnce() -> E) {
        self.0.push(Happening::Event(event()));
    }
}
