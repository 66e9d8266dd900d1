use croupier_bots::Bot;
use croupier_rules::{Error, FastRandom, MAX_SEATS, Seat};
use croupier_wire::framing::SinglePass;
use croupier_wire::{AnyTable, pb, registry};
use numpy::PyArray1;
use prost::Message;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use serde_json::Value;

use crate::arguments::{read_bot_seed, read_seat, read_seed};
use crate::errors::guarded;
use crate::games::{decode, read_setup};
use crate::moves::{Move, legal_moves, with_form};

#[pyclass(module = "croupier._core")]
pub struct Table(pub(crate) Box<dyn AnyTable>);

impl Table {
    fn seat(&self, seat: &Bound<PyAny>) -> PyResult<Seat> {
        read_seat(&*self.0, seat, Error::Setup)
    }

    fn viewer(&self, seat: Option<&Bound<PyAny>>) -> PyResult<Option<Seat>> {
        seat.map(|seat| self.seat(seat)).transpose()
    }
}

#[pymethods]
impl Table {
    #[new]
    fn new(game: &Bound<PyString>, setup: &str) -> PyResult<Table> {
        let name = game.to_string_lossy();
        let open = || {
            let mut setup = read_setup(setup)?;
            registry::select(&name, &mut setup)?.open(setup)
        };
        game.py().detach(|| guarded(open)).map(Table)
    }

    #[staticmethod]
    fn replay(record: &Bound<PyString>) -> PyResult<Table> {
        let text = record.to_string_lossy();
        let unknown = croupier_rules::Seed::Number(0);
        record.py().detach(|| guarded(|| registry::replay(&text, unknown))).map(Table)
    }

    #[staticmethod]
    fn from_position(position: &Bound<PyString>, seed: Option<&Bound<PyAny>>) -> PyResult<Table> {
        let (text, seed) = (position.to_string_lossy(), read_seed(seed)?);
        position.py().detach(|| guarded(|| registry::from_position(&text, seed))).map(Table)
    }

    #[staticmethod]
    fn from_view(
        py: Python,
        view: &[u8],
        options: Option<&str>,
        seed: Option<&Bound<PyAny>>,
    ) -> PyResult<Table> {
        let seed = read_seed(seed)?;
        py.detach(|| guarded(|| croupier_wire::from_view(view, options, seed))).map(Table)
    }

    fn copy(&self) -> Table {
        Table(self.0.copy())
    }

    #[getter]
    fn game(&self) -> &'static str {
        self.0.game_name()
    }

    #[getter]
    fn players(&self) -> usize {
        self.0.players()
    }

    #[getter]
    fn options(&self) -> String {
        Value::Object(self.0.options().clone()).to_string()
    }

    #[getter]
    pub fn to_move<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let (mut seats, mut count) = ([0; MAX_SEATS], 0);
        for seat in self.0.to_move().iter() {
            (seats[count], count) = (seat.index(), count + 1);
        }
        PyList::new(py, &seats[..count])
    }

    #[getter]
    pub fn is_over(&self) -> bool {
        self.0.outcome().is_some()
    }

    #[getter]
    fn move_count(&self) -> usize {
        self.0.move_count()
    }

    #[getter]
    fn scores(&self) -> Vec<i32> {
        self.0.scores()
    }

    #[getter]
    fn ranks(&self) -> Option<Vec<u32>> {
        self.0.outcome().map(|outcome| outcome.ranks().iter().map(|&rank| rank.into()).collect())
    }

    #[getter]
    fn ending(&self) -> Option<&'static str> {
        self.0.outcome().map(|outcome| outcome.ending().name())
    }

    fn decision(&self, seat: &Bound<PyAny>) -> PyResult<usize> {
        Ok(self.0.decision(self.seat(seat)?))
    }

    fn moves_since(&self, first: usize) -> Vec<(usize, String)> {
        self.0.moves_since(first).into_iter().map(|(seat, text)| (seat.index(), text)).collect()
    }

    fn record(&self) -> String {
        self.0.record().into_json()
    }

    pub fn legal_moves(&self, seat: &Bound<PyAny>) -> PyResult<Vec<Py<Move>>> {
        legal_moves(seat.py(), &*self.0, self.seat(seat)?)
    }

    pub fn play(&mut self, seat: &Bound<PyAny>, r#move: &Bound<PyAny>) -> PyResult<()> {
        let seat = read_seat(&*self.0, seat, Error::OutOfTurn)?;
        with_form(r#move, |form| guarded(|| self.0.play(seat, form)))
    }

    #[pyo3(signature = (seat, bot, seed=None))]
    fn choose(
        this: &Bound<Table>,
        seat: &Bound<PyAny>,
        bot: &Bound<PyString>,
        seed: Option<&Bound<PyAny>>,
    ) -> PyResult<Move> {
        let seat = this.try_borrow()?.seat(seat)?;
        let (mv, id) =
            think(this, bot, seed, |table, bot, random| table.choose(seat, bot, random))?;
        Ok(Move::new(mv, id))
    }

    fn analyse(
        this: &Bound<Table>,
        seat: &Bound<PyAny>,
        bot: &Bound<PyString>,
        seed: Option<&Bound<PyAny>>,
    ) -> PyResult<Vec<(Move, Vec<u8>)>> {
        let seat = this.try_borrow()?.seat(seat)?;
        let all = think(this, bot, seed, |table, bot, random| {
            table.analyse(seat, bot.budget()?, random)
        })?;
        let with_move = |(mv, candidate): (_, pb::Candidate)| {
            let id = candidate.r#move.as_ref().map_or(0, |listed| listed.action_id);
            (Move::new(mv, id as usize), candidate.encode_to_vec())
        };
        Ok(all.into_iter().map(with_move).collect())
    }

    fn review(
        this: &Bound<Table>,
        number: usize,
        bot: &Bound<PyString>,
        seed: Option<&Bound<PyAny>>,
    ) -> PyResult<Option<Vec<u8>>> {
        let review = think(this, bot, seed, |table, bot, random| {
            table.review(number, bot.budget()?, random)
        })?;
        Ok(review.map(|review| review.encode_to_vec()))
    }

    fn sample(&self, seat: &Bound<PyAny>, seed: Option<&Bound<PyAny>>) -> PyResult<Table> {
        let (seat, seed) = (self.seat(seat)?, read_seed(seed)?);
        guarded(|| self.0.sample(Some(seat), seed)).map(Table)
    }

    fn position(&self, seat: Option<&Bound<PyAny>>) -> PyResult<String> {
        let seat = self.viewer(seat)?;
        guarded(|| self.0.position(seat))
    }

    fn restarted(&self, moves: usize) -> PyResult<Table> {
        guarded(|| self.0.rewound(moves)?.restarted().map(Table))
    }

    fn update(&self, seat: Option<&Bound<PyAny>>, omit: &[u8]) -> PyResult<Vec<u8>> {
        let (viewer, mut out) = (self.viewer(seat)?, Vec::new());
        guarded(|| decode(omit).map(|omit| self.0.write_update(viewer, omit, &mut out)))?;
        Ok(out)
    }

    fn state_hash(&self) -> u64 {
        self.0.state_hash()
    }

    #[getter]
    fn rewards(&self) -> Vec<f32> {
        self.0
            .outcome()
            .map_or_else(|| vec![0.0; self.players()], |outcome| outcome.rewards().collect())
    }

    fn layout(&self) -> (u32, Vec<String>, usize) {
        (self.0.observation_version(), self.0.feature_names(), self.0.action_count())
    }

    fn features<'py>(&self, seat: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray1<u8>>> {
        let (py, seat) = (seat.py(), self.seat(seat)?);
        guarded(|| Ok(PyArray1::from_slice(py, &self.0.features(seat))))
    }

    fn action_mask<'py>(&self, seat: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray1<bool>>> {
        let (py, seat) = (seat.py(), self.seat(seat)?);
        let mut mask = vec![false; self.0.action_count()];
        guarded(|| {
            self.0.legal(seat, &mut |_, id| mask[id] = true);
            Ok(PyArray1::from_slice(py, &mask))
        })
    }

    fn catalogue(&self) -> Vec<u8> {
        self.0.catalogue().encoded()
    }

    fn view(&self, seat: Option<&Bound<PyAny>>) -> PyResult<Vec<u8>> {
        let viewer = self.viewer(seat)?;
        guarded(|| Ok(self.0.view(viewer).encoded()))
    }

    fn past_update(&self, seat: Option<&Bound<PyAny>>, moves: Option<usize>) -> PyResult<Vec<u8>> {
        past_update(&*self.0, self.viewer(seat)?, moves)
    }
}

/// Runs a bot on a copy of the table with the GIL released, so that other threads may use the table
/// meanwhile.
fn think<T: Send>(
    this: &Bound<Table>,
    bot: &Bound<PyString>,
    seed: Option<&Bound<PyAny>>,
    work: impl FnOnce(&dyn AnyTable, Bot, &mut FastRandom) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let (bot, seed) = (bot.to_string_lossy(), seed.map(read_bot_seed).transpose()?);
    let table = this.try_borrow()?.0.copy();
    let mut random = seed.map_or_else(croupier_wire::entropy::fresh_random, FastRandom::new);
    this.py().detach(|| guarded(|| work(&*table, bot.parse()?, &mut random)))
}

/// Encodes an `Update` that shows the game after its first `moves` moves, or after all moves.
pub fn past_update(
    table: &dyn AnyTable,
    viewer: Option<Seat>,
    moves: Option<usize>,
) -> PyResult<Vec<u8>> {
    guarded(|| {
        let (past, mut out) = (moves.map(|moves| table.rewound(moves)).transpose()?, Vec::new());
        past.as_deref().unwrap_or(table).write_update(viewer, Default::default(), &mut out);
        Ok(out)
    })
}
