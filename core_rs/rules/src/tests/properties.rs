//! What holds for every game, checked over seeded play. Any number of seats may be to move.

use std::collections::HashSet;
use std::hint::black_box;

use crate::tests::policy::Policy;
use crate::{
    DealSource, FastRandom, Game, Known, NoEvents, Random, Record, Seat, Seed, Setup, Table,
    TableEvent, TableMove,
};

use crate::tests::positions::{assert_reads_back, play_out, read};
use crate::tests::referee::{Referee, State};

/// Declares a test for each property, for the game of a [`Referee`]. A game whose moves take
/// longer to referee plays a share of the games.
macro_rules! hold_for {
    ($referee:ty) => {
        $crate::tests::properties::hold_for!($referee, one_game_in: 1);
    };
    ($referee:ty, one_game_in: $share:literal) => {
        $crate::tests::properties::hold_for! { $referee, $share:
            each_move_has_its_effect_and_conserves_the_components: 1500,
            every_game_ends_and_its_record_replays: 1000,
            a_move_is_accepted_exactly_when_the_rules_allow_it: 150,
            notation_and_action_ids_round_trip: 200,
            random_actions_are_the_legal_ones: 120,
            legal_apply_and_score_allocate_nothing: 200,
            what_is_known_gives_the_legal_moves_and_scores: 200,
            hidden_facts_change_nothing_that_a_viewer_sees: 200,
            hidden_facts_change_no_move_or_refusal: 60,
            only_a_waiting_choice_is_withdrawn_and_it_leaves_no_trace: 120,
            others_learn_of_a_secret_move_only_that_it_was_made: 120,
            a_whole_position_reads_back_equal: 100,
            a_seats_position_gives_games_that_it_cannot_tell_from_the_real_one: 60,
        }
    };
    ($referee:ty, $share:literal: $($property:ident: $games:literal,)*) => {$(
        #[test]
        fn $property() {
            $crate::tests::properties::$property::<$referee>(usize::div_ceil($games, $share));
        }
    )*};
}
pub(crate) use hold_for;

/// A position in which `seat` is about to play `action`.
struct Decision<'a, R: Referee> {
    referee: &'a R,
    table: &'a Table<R::Game>,
    game: &'a R::Game,
    state: &'a State<R>,
    seat: Seat,
    action: <R::Game as Game>::Action,
}

impl<R: Referee> Decision<'_, R> {
    /// Two states that the viewer cannot tell from the real state: one shuffled by the referee, and
    /// one sampled by the engine.
    fn twins(&self, viewer: Option<Seat>, random: &mut FastRandom) -> [State<R>; 2] {
        let sampled = self.game.sample(&self.table.known(viewer), random);
        [self.referee.twin(self.state, viewer, random), sampled]
    }
}

/// Names the game being played when a test panics.
struct SetupOnPanic(Setup);

impl Drop for SetupOnPanic {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in the game of {:?}", self.0);
        }
    }
}

/// Plays games by random, building and mixed seats, which now and then withdraw or overpay, and
/// returns the finished tables.
fn play<R: Referee>(
    games: usize,
    mut inspect: impl FnMut(&Decision<R>, &mut FastRandom),
) -> Vec<Table<R::Game>> {
    let play_one = |(number, setup): (u64, &Setup)| {
        let setup = Setup { chance: DealSource::Seeded(Seed::Number(number)), ..setup.clone() };
        let _witness = SetupOnPanic(setup.clone());
        let referee = &R::new(&setup);
        let mut table = Table::<R::Game>::new(setup).unwrap();
        let (random, spare) = (&mut FastRandom::new(number), &mut FastRandom::new(!number));
        let advised_in_two = random.below(3);
        let mut standing = 0;
        while !table.to_move().is_empty() {
            assert!(standing < referee.most_decisions(), "the game does not end");
            let doubter = Seat(random.below(table.game().players()) as u8);
            if random.below(8) == 0 && referee.may_withdraw(table.state(), doubter) {
                table.play(doubter, TableMove::Withdraw).unwrap();
                standing -= 1;
            }
            standing += 1;
            let seat = pick(&table.to_move().iter().collect::<Vec<_>>(), random);
            let policy =
                if random.below(2) < advised_in_two { Policy::Builder } else { Policy::Random };
            let (game, state) = (table.game(), table.state());
            let chosen = policy.choose(game, state, seat, random);
            let mut actions = payments(game, state, seat, chosen);
            if random.below(8) == 0 {
                let unlisted = referee.unlisted(state, seat).into_iter();
                actions.extend(unlisted.map(|mv| game.check(state, seat, mv).unwrap()));
            }
            let action = pick(&actions, random);
            inspect(&Decision { referee, table: &table, game, state, seat, action }, spare);
            table.play(seat, TableMove::Move(game.describe(state, seat, action))).unwrap();
        }
        table
    };
    (0..).zip(R::setups().iter().cycle()).take(games).map(play_one).collect()
}

fn pick<T: Copy>(items: &[T], random: &mut FastRandom) -> T {
    items[random.below(items.len())]
}

fn legal<G: Game>(game: &G, state: &G::State, seat: Seat) -> Vec<G::Action> {
    let mut actions = Vec::new();
    game.legal(state, seat, |action| actions.push(action));
    actions
}

/// The action, then the other ways to pay for it.
fn payments<G: Game>(game: &G, state: &G::State, seat: Seat, action: G::Action) -> Vec<G::Action> {
    let mut actions = vec![action];
    game.other_payments(state, seat, action, |other| actions.push(other));
    actions
}

/// Every legal move, with every way to pay for it.
fn listed_moves<G: Game>(game: &G, state: &G::State, seat: Seat) -> Vec<G::Move> {
    let actions = legal(game, state, seat).into_iter();
    let actions = actions.flat_map(|action| payments(game, state, seat, action));
    actions.map(|action| game.describe(state, seat, action)).collect()
}

fn viewers(game: &impl Game) -> impl Iterator<Item = Option<Seat>> {
    Seat::all(game.players()).map(Some).chain([None])
}

fn assert_same<G: Game>(table: &Table<G>, other: &Table<G>) {
    assert_eq!(table.state(), other.state());
    assert_eq!(table.history(), other.history());
    assert_eq!(table.outcome(), other.outcome());
    for viewer in viewers(table.game()) {
        assert_eq!(table.latest(viewer), other.latest(viewer));
    }
}

pub fn each_move_has_its_effect_and_conserves_the_components<R: Referee>(games: usize) {
    play::<R>(games, |&Decision { referee, game, state, seat, action, .. }, _| {
        let (mut after, mut told) = (*state, *state);
        game.apply(&mut after, seat, action, &mut NoEvents);
        game.apply(&mut told, seat, action, &mut Vec::new());
        assert_eq!(after, told, "collecting the events changes the game");
        referee.assert_effect(state, seat, game.describe(state, seat, action), &after);
        referee.assert_sound(&after);
    });
}

pub fn every_game_ends_and_its_record_replays<R: Referee>(games: usize) {
    for table in play::<R>(games, |now, _| assert_eq!(now.game.ending(now.state), None)) {
        assert!(table.game().to_move(table.state()).is_empty());
        assert!(table.outcome().expect("a finished game has a result").ranks().contains(&1));
        let record = Record::from_json(&table.record().into_json()).unwrap();
        assert_same(&table, &Table::from_record(record).unwrap());
    }
}

/// Also checks that `legal` and `other_payments` list exactly the allowed moves, apart from the
/// referee's unlisted payments, and that a refusal changes nothing.
pub fn a_move_is_accepted_exactly_when_the_rules_allow_it<R: Referee>(games: usize) {
    play::<R>(games, |&Decision { referee, table, game, state, seat: mover, .. }, random| {
        let mut refusing = table.clone();
        // Sometimes a random seat tries the move, whether or not it is to move.
        let anyone = (random.below(8) == 0).then(|| Seat(random.below(game.players()) as u8));
        for seat in anyone.into_iter().chain([mover]) {
            let mut accepted = HashSet::new();
            for mv in referee.candidates(state, seat) {
                if referee.allows(state, seat, mv) {
                    let action = table.check_turn(seat).and_then(|()| game.check(state, seat, mv));
                    let action = action.unwrap_or_else(|why| panic!("{mv} is refused: {why}"));
                    accepted.insert(game.describe(state, seat, action));
                } else {
                    assert!(refusing.play(seat, TableMove::Move(mv)).is_err(), "{mv} is accepted");
                }
            }
            let to_move = table.to_move().contains(seat);
            let mut listed = if to_move { listed_moves(game, state, seat) } else { Vec::new() };
            listed.extend(referee.unlisted(state, seat));
            assert_eq!(listed.len(), accepted.len(), "{listed:?} against {accepted:?}");
            assert_eq!(HashSet::from_iter(listed), accepted);
        }
        assert_same(table, &refusing);
    });
}

pub fn notation_and_action_ids_round_trip<R: Referee>(games: usize) {
    play::<R>(games, |&Decision { game, state, seat, .. }, _| {
        let actions = legal(game, state, seat);
        let ids: Vec<_> = actions.iter().map(|&action| game.action_id(action)).collect();
        assert!(ids.is_sorted(), "{ids:?}");
        for (&action, &id) in actions.iter().zip(&ids) {
            assert!(id < game.action_count());
            for payment in payments(game, state, seat, action) {
                let mv = game.describe(state, seat, payment);
                assert_eq!(game.parse(&mv.to_string()), Ok(vec![mv]));
                assert_eq!(game.check(state, seat, mv), Ok(payment));
                assert_eq!(game.action_id(payment), id);
            }
        }
        for id in 0..game.action_count() {
            let named = game.move_of_id(state, seat, id).and_then(|mv| game.check(state, seat, mv));
            let first_listed = ids.iter().position(|&listed| listed == id).map(|at| actions[at]);
            assert_eq!(named.ok(), first_listed, "action id {id}");
        }
    });
}

pub fn random_actions_are_the_legal_ones<R: Referee>(games: usize) {
    play::<R>(games, |&Decision { game, state, seat, .. }, random| {
        let actions = legal(game, state, seat);
        let mut drawn = vec![false; actions.len()];
        for _ in 0..30 * actions.len() {
            let action = game.random_action(state, seat, random);
            drawn[actions.iter().position(|&legal| legal == action).expect("it is legal")] = true;
        }
        assert!(!drawn.contains(&false), "{drawn:?} of {actions:?}");
    });
}

pub fn legal_apply_and_score_allocate_nothing<R: Referee>(games: usize) {
    let allocations = |work: &mut dyn FnMut()| allocation_counter::measure(work).count_total;
    assert_eq!(allocations(&mut || drop(black_box(Box::new(1)))), 1, "the counter counts");
    play::<R>(games, |&Decision { game, state, seat, action, .. }, random| {
        let mut after = *state;
        let count = allocations(&mut || {
            game.legal(state, seat, |action| _ = black_box(action));
            black_box(game.random_action(state, seat, random));
            game.apply(black_box(&mut after), seat, action, &mut NoEvents);
            black_box(game.score(&after, seat));
        });
        assert_eq!(count, 0);
    });
}

pub fn what_is_known_gives_the_legal_moves_and_scores<R: Referee>(games: usize) {
    play::<R>(games, |&Decision { table, game, state, seat, .. }, _| {
        let known = table.known(Some(seat));
        assert_eq!(listed_moves(game, known.state(), seat), listed_moves(game, state, seat));
        let public = table.known(None);
        assert_eq!(game.to_move(public.state()), game.to_move(state));
        for seat in Seat::all(game.players()) {
            assert_eq!(game.score(public.state(), seat), game.score(state, seat));
        }
    });
}

pub fn hidden_facts_change_nothing_that_a_viewer_sees<R: Referee>(games: usize) {
    let (mut different, mut followed) = ([0; 2], 0);
    play::<R>(games, |now @ &Decision { referee, game, state, seat, action, .. }, random| {
        let viewer = pick(&viewers(game).collect::<Vec<_>>(), random);
        let mv = game.describe(state, seat, action);
        // What the viewer sees of the move: its events until a card is turned up and, if no card
        // is, the redacted state afterwards.
        let seen_of_move = |mut state: State<R>| {
            let (action, mut events) = (game.check(&state, seat, mv).ok()?, Vec::new());
            game.apply(&mut state, seat, action, &mut events);
            let quiet = events.iter().take_while(|event| !referee.turns_up(event, viewer));
            let seen: Vec<_> = quiet.map(|event| game.redact_event(event, viewer)).collect();
            let known = (seen.len() == events.len()).then(|| game.redact(&state, viewer));
            Some((seen, known))
        };
        for (twin, different) in now.twins(viewer, random).into_iter().zip(&mut different) {
            *different += usize::from(twin != *state);
            referee.assert_sound(&twin);
            assert_eq!(Known::new(game, &twin, viewer).state(), now.table.known(viewer).state());
            // The twin is skipped if the move is illegal there, as another seat may not hold the
            // same cards in it.
            if let Some(seen) = seen_of_move(twin) {
                assert_eq!(Some(seen), seen_of_move(*state), "{mv} as {viewer:?} sees it");
                followed += 1;
            }
        }
    });
    assert!(different[0] > games && different[1] > games && followed > games);
}

pub fn hidden_facts_change_no_move_or_refusal<R: Referee>(games: usize) {
    play::<R>(games, |now @ &Decision { referee, game, state, seat, .. }, random| {
        let candidates = referee.candidates(state, seat);
        let faced = |state: &State<R>| {
            let answers: Vec<_> =
                candidates.iter().map(|&mv| game.check(state, seat, mv)).collect();
            let ids = (0..game.action_count()).map(|id| game.move_of_id(state, seat, id));
            (listed_moves(game, state, seat), answers, ids.collect::<Vec<_>>())
        };
        let real = faced(state);
        for twin in now.twins(Some(seat), random) {
            assert_eq!(faced(&twin), real);
        }
    });
}

pub fn only_a_waiting_choice_is_withdrawn_and_it_leaves_no_trace<R: Referee>(games: usize) {
    play::<R>(games, |&Decision { referee, table, game, state, seat: mover, action }, _| {
        let mut after = table.clone();
        after.play(mover, TableMove::Move(game.describe(state, mover, action))).unwrap();
        for seat in Seat::all(game.players()) {
            let mut trial = after.clone();
            let withdrew = trial.play(seat, TableMove::Withdraw).is_ok();
            assert_eq!(withdrew, referee.may_withdraw(after.state(), seat), "{seat}");
            if !withdrew {
                assert_same(&trial, &after);
            } else if seat == mover {
                assert_eq!(trial.state(), state);
            } else {
                assert!(trial.to_move().contains(seat));
                referee.assert_sound(trial.state());
            }
        }
    });
}

pub fn others_learn_of_a_secret_move_only_that_it_was_made<R: Referee>(games: usize) {
    play::<R>(games, |&Decision { referee, table, game, state, seat, action }, random| {
        let moves = [action, game.random_action(state, seat, random)]
            .map(|action| TableMove::Move(game.describe(state, seat, action)));
        let [after, otherwise] = moves.map(|play| {
            let mut table = table.clone();
            table.play(seat, play).unwrap();
            table
        });
        for viewer in viewers(game) {
            let secret = viewer != Some(seat) && referee.chooses_in_secret(state);
            let told =
                if secret { TableEvent::Chose(seat) } else { TableEvent::Played(seat, moves[0]) };
            assert_eq!(after.latest(viewer)[0], told);
            if secret && referee.may_withdraw(after.state(), seat) {
                assert_eq!(after.latest(viewer), [told]);
                assert_eq!(after.known(viewer).state(), otherwise.known(viewer).state());
            }
        }
    });
}

pub fn a_whole_position_reads_back_equal<R: Referee>(games: usize) {
    let finished = play::<R>(games, |now, _| assert_reads_back(now.table));
    finished.iter().for_each(assert_reads_back);
}

/// Also checks that such a game gives the seat the same position and the same samples, that its
/// record tells nothing of the real game, and that it plays to an end.
pub fn a_seats_position_gives_games_that_it_cannot_tell_from_the_real_one<R: Referee>(
    games: usize,
) {
    let mut different = 0;
    play::<R>(games, |&Decision { referee, table, game, state, .. }, random| {
        let (seat, seed) =
            (Seat(random.below(game.players()) as u8), Seed::Number(random.next_u64()));
        let text = table.position_for(seat).unwrap().into_json();
        let twin = read::<R::Game>(&text, random.next_u64())
            .unwrap_or_else(|why| panic!("{why} in {text}"));
        referee.assert_sound(twin.state());
        different += usize::from(twin.state() != state);
        assert_eq!(twin.known(Some(seat)).state(), table.known(Some(seat)).state(), "{text}");
        assert_eq!(twin.position_for(seat).unwrap().into_json(), text);

        let [sample, twins_sample] = [table, &twin].map(|table| table.sample(seat, seed).unwrap());
        assert_eq!(sample.record().into_json(), twins_sample.record().into_json());
        assert_eq!(
            Table::<R::Game>::from_position(&table.position_for(seat).unwrap(), seed)
                .unwrap()
                .state(),
            sample.state()
        );
        if random.below(8) == 0 {
            let ended = play_out(sample, random);
            assert_same(
                &ended,
                &Table::from_record(Record::from_json(&ended.record().into_json()).unwrap())
                    .unwrap(),
            );
        }
    });
    assert!(different > games);
}
