//! Starts a table from a deal or a position, and writes a table back as a position.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::Table;
use crate::position::PositionFields;
use crate::{
    DealSource, Error, Game, Outcome, Position, PositionMetadata, Record, Seat, Seats, Seed, Setup,
};

/// What a table started from: its options, and its deal or its starting position.
pub(super) struct TableOrigin<G: Game> {
    pub options: Arc<Map<String, Value>>,
    /// The source of the deal. If the table has a `start`, this is the seed that dealt the
    /// position's unknown cards.
    pub chance: DealSource,
    pub start: Option<Box<StartPosition<G>>>,
}

/// The position that a table started from, with all its unknown cards dealt.
pub(super) struct StartPosition<G: Game> {
    pub state: G::State,
    pub progress: PositionMetadata,
}

impl<G: Game> Table<G> {
    /// Deals a new game, or says what is wrong with the set-up.
    pub fn new(mut setup: Setup) -> Result<Table<G>, Error> {
        let game = setup.rules()?;
        Table::dealt(Arc::new(game), setup.options.into(), setup.chance)
    }

    /// Checks a position, and deals its unknown cards from the seed.
    pub fn from_position(position: &Position, seed: Seed) -> Result<Table<G>, Error> {
        let (game, options) = position.rules()?;
        let (layout, progress) = position.fields.read(&game)?;
        Table::arranged(Arc::new(game), options.into(), &layout, progress, seed)
    }

    /// A table that the seat cannot tell from this table, with the hidden cards dealt from `seed`.
    /// It starts from a position, and holds nothing of this table's seed or moves.
    pub fn sample(&self, seat: Seat, seed: Seed) -> Result<Table<G>, Error> {
        self.seat(seat.0.into())?;
        self.sample_for(Some(seat), seed)
    }

    /// Like [`Table::sample`], for a checked seat, or for a spectator if `viewer` is `None`.
    #[doc(hidden)]
    pub fn sample_for(&self, viewer: Option<Seat>, seed: Seed) -> Result<Table<G>, Error> {
        let state = self.game.sample(&self.known(viewer), &mut seed.dealer());
        let start = StartPosition { state, progress: self.progress(|seat| viewer == Some(seat)) };
        Table::started(Arc::clone(&self.game), Arc::clone(&self.origin.options), start, seed)
    }

    /// The whole position, secrets included.
    pub fn position(&self) -> Position {
        self.as_position(&self.game.whole_layout(&self.state), None)
    }

    /// The position as far as the seat knows it.
    pub fn position_for(&self, seat: Seat) -> Result<Position, Error> {
        self.seat(seat.0.into())?;
        Ok(self.as_position(&self.game.known_layout(&self.known(Some(seat))), Some(seat)))
    }

    /// Deals a new game that shares this table's rules and options.
    #[doc(hidden)]
    pub fn dealt_again(&self, chance: DealSource) -> Result<Table<G>, Error> {
        Table::dealt(Arc::clone(&self.game), Arc::clone(&self.origin.options), chance)
    }

    /// Starts a game from a position's layout, sharing this table's rules and options.
    #[doc(hidden)]
    pub fn with_layout(
        &self,
        layout: &G::Layout,
        progress: PositionMetadata,
        seed: Seed,
    ) -> Result<Table<G>, Error> {
        let options = Arc::clone(&self.origin.options);
        Table::arranged(Arc::clone(&self.game), options, layout, progress, seed)
    }

    /// A new game that starts from this table's current position. It counts its moves from 0, and
    /// its deal counts as supplied.
    #[doc(hidden)]
    pub fn restarted(&self) -> Result<Table<G>, Error> {
        let PositionMetadata { conceded, conceded_together, .. } = self.progress(|_| true);
        let progress =
            PositionMetadata { conceded, conceded_together, ..PositionMetadata::default() };
        self.with_layout(&self.game.whole_layout(&self.state), progress, Seed::Number(0))
    }

    /// A new game with the same rules but an empty list of options, because options with custom
    /// components can be large. A record or a position of that game needs the options added.
    #[doc(hidden)]
    pub fn without_options(&self) -> Result<Table<G>, Error> {
        Table::dealt(Arc::clone(&self.game), Arc::default(), DealSource::Seeded(Seed::Number(0)))
    }

    /// The game of a record before its first move, under this table's rules and options.
    #[doc(hidden)]
    pub fn opening_of(&self, record: &Record) -> Result<Table<G>, Error> {
        let (options, chance) = (Arc::clone(&self.origin.options), record.setup.chance.clone());
        Table::begin(Arc::clone(&self.game), options, chance, record.position.as_ref())
    }

    pub(super) fn begin(
        game: Arc<G>,
        options: Arc<Map<String, Value>>,
        chance: DealSource,
        position: Option<&PositionFields>,
    ) -> Result<Table<G>, Error> {
        match (position, chance) {
            (Some(position), DealSource::Seeded(seed) | DealSource::Secret(seed)) => {
                let (layout, progress) = position.read(&*game)?;
                Table::arranged(game, options, &layout, progress, seed)
            }
            (_, chance) => Table::dealt(game, options, chance),
        }
    }

    fn dealt(
        game: Arc<G>,
        options: Arc<Map<String, Value>>,
        chance: DealSource,
    ) -> Result<Table<G>, Error> {
        let chance = chance.completed(&*game)?;
        Table::open(game, Arc::new(TableOrigin { options, chance, start: None }))
    }

    fn arranged(
        game: Arc<G>,
        options: Arc<Map<String, Value>>,
        layout: &G::Layout,
        progress: PositionMetadata,
        seed: Seed,
    ) -> Result<Table<G>, Error> {
        progress.check(game.players())?;
        let state = game.arrange(layout, &mut seed.dealer())?;
        Table::started(game, options, StartPosition { state, progress }, seed)
    }

    fn started(
        game: Arc<G>,
        options: Arc<Map<String, Value>>,
        start: StartPosition<G>,
        seed: Seed,
    ) -> Result<Table<G>, Error> {
        let is_secret = start.progress.secret_deal == Some(true);
        let chance = if is_secret { DealSource::Secret(seed) } else { DealSource::Seeded(seed) };
        let start = Some(Box::new(start));
        Table::open(game, Arc::new(TableOrigin { options, chance, start }))
    }

    pub(super) fn open(game: Arc<G>, origin: Arc<TableOrigin<G>>) -> Result<Table<G>, Error> {
        let (state, conceded, together) = match &origin.start {
            Some(start) => (start.state, start.progress.conceded(), start.progress.together()),
            None => (origin.chance.opening(&*game)?, Vec::new(), Seats::NONE),
        };
        Ok(Table {
            outcome: Outcome::with_ties(&*game, &state, &conceded, together),
            game,
            origin,
            state,
            conceded,
            together,
            history: Vec::new(),
            latest: Vec::new(),
            shuffles: Vec::new(),
            notes: Default::default(),
            is_halted: false,
            committed: Seats::NONE,
            skipped: Default::default(),
        })
    }

    /// The table's position metadata, with decision counts only for the seats that `is_counted`.
    fn progress(&self, is_counted: impl Fn(Seat) -> bool) -> PositionMetadata {
        let count = |seat| is_counted(seat).then(|| self.decision(seat) as u32);
        let decisions: Vec<_> = Seat::all(self.game.players()).map(count).collect();
        PositionMetadata {
            conceded: self.conceded.iter().map(|seat| seat.0).collect(),
            conceded_together: self.together.iter().map(|seat| seat.0).collect(),
            move_count: Some(self.move_count() as u32).filter(|&count| count > 0),
            decisions: if decisions.iter().any(|&count| count > Some(0)) {
                decisions
            } else {
                Vec::new()
            },
            secret_deal: (!self.chance().is_supplied()).then_some(true),
            names: Vec::new(),
        }
    }

    /// The set-up to write with a position. It has no seed, and its options are in a fixed order,
    /// so that equal positions have equal text.
    pub(super) fn setup_of_position(&self) -> Setup {
        let names = G::INFO.options.iter().map(|spec| spec.name);
        let options =
            names.filter_map(|name| Some((name.into(), self.options().get(name)?.clone())));
        Setup::new(self.game.players(), options.collect(), DealSource::Secret(Seed::Number(0)))
    }

    fn as_position(&self, layout: &G::Layout, viewer: Option<Seat>) -> Position {
        Position {
            game: G::INFO.name.into(),
            setup: self.setup_of_position(),
            fields: PositionFields::new(
                layout,
                &self.progress(|seat| viewer.is_none_or(|own| own == seat)),
            ),
        }
    }
}
