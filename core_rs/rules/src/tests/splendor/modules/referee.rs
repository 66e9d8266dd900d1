//! Unlike the base referee, this one does not foretell the whole next position: it checks what
//! the move names, the order of turns and the ending. The named tests cover the order of questions.

use std::any::Any;
use std::array::from_fn;
use std::marker::PhantomData;

use crate::splendor::{
    CardId, Event, Gem, Gems, Module, ModuleMove, Move, NobleId, Phase, Splendor, State, StateOf,
};
use crate::{Ending, FastRandom, Seat, Setup};

use super::plain::{Board, PlainModuleState};
use crate::tests::referee::Referee;
use crate::tests::splendor::plain::{GOLD, counts, total};
use crate::tests::splendor::referee::{gems, turns_up, twin, up_to};
use crate::tests::splendor::scene::seeded;

pub struct ModuleReferee<M> {
    players: usize,
    target: u8,
    module: PhantomData<M>,
}

impl<M: Module> ModuleReferee<M> {
    fn board(&self, state: &StateOf<M>) -> Board {
        fn part<T: Copy + Default + 'static>(extra: &dyn Any) -> T {
            extra.downcast_ref().copied().unwrap_or_default()
        }
        let State {
            bank,
            market,
            decks,
            nobles,
            waiting_nobles,
            players,
            turn,
            phase,
            rounds,
            last_round,
            passes_in_a_row,
            ref extra,
        } = *state;
        let extra = PlainModuleState {
            row: part(extra),
            route: part(extra),
            strongholds: part(extra),
            orient: part(extra),
            avengers: part(extra),
        };
        Board {
            state: State {
                bank,
                market,
                decks,
                nobles,
                waiting_nobles,
                players,
                turn,
                phase,
                rounds,
                last_round,
                passes_in_a_row,
                extra,
            },
            parts: M::components(),
            players: self.players,
            module: M::NAME.unwrap_or("marvel"),
        }
    }
}

impl<M: Module> Referee for ModuleReferee<M> {
    type Game = Splendor<M>;

    fn setups() -> Vec<Setup> {
        let mut setups = Vec::from([2, 3, 4, 2, 3, 4].map(|players| seeded::<M>(players, 0)));
        if M::NAME != Some("cities") {
            // This game is long enough to empty the decks.
            setups.push(seeded::<M>(4, 0).with_option("target", 100).with_option("max_rounds", 70));
        }
        setups
    }

    fn new(setup: &Setup) -> Self {
        let usual = if M::NAME.is_some() { 15 } else { 16 };
        let target = setup.options.get("target").map_or(usual, |n| n.as_u64().unwrap() as u8);
        ModuleReferee { players: setup.players, target, module: PhantomData }
    }

    fn most_decisions(&self) -> usize {
        10 * self.players * 200
    }

    fn assert_sound(&self, state: &StateOf<M>) {
        self.board(state).assert_sound();
    }

    fn candidates(&self, state: &StateOf<M>, _seat: Seat) -> Vec<M::Move> {
        candidates(&self.board(state)).into_iter().map(Into::into).collect()
    }

    fn allows(&self, state: &StateOf<M>, seat: Seat, mv: M::Move) -> bool {
        seat == state.turn && self.board(state).allows(mv.into())
    }

    fn assert_effect(&self, before: &StateOf<M>, _seat: Seat, mv: M::Move, after: &StateOf<M>) {
        assert_effect(&self.board(before), mv.into(), &self.board(after), self.target);
    }

    fn twin(
        &self,
        state: &StateOf<M>,
        viewer: Option<Seat>,
        random: &mut FastRandom,
    ) -> StateOf<M> {
        twin(state, viewer, random)
    }

    fn turns_up(&self, event: &Event, viewer: Option<Seat>) -> bool {
        turns_up(event, viewer)
    }
}

fn candidates(board: &Board) -> Vec<Move> {
    let (state, seat) = (&board.state, board.state.turn);
    let takes = up_to([2, 2, 2, 2, 2, 1]).into_iter().filter(|&take| total(take) <= 3);
    let mut moves: Vec<_> = takes.map(|take| Move::Take(gems(take))).collect();
    moves.extend((0..=121).map(CardId).flat_map(|id| [Move::Reserve(id), Move::Buy(id, None)]));
    moves.extend((0..=4).map(Move::ReserveTop).chain(Gem::KINDS.map(Move::Return)));
    moves.extend((0..=11).map(NobleId).map(Move::Noble).chain([Move::Pass]));

    let mut own = Vec::from(Gem::KINDS.map(ModuleMove::Colour));
    own.extend((0..=15).map(ModuleMove::City).chain((0..=4).map(ModuleMove::ReserveOrient)));
    own.extend((0..=11).map(NobleId).map(ModuleMove::ReserveNoble));
    own.extend(state.mover().cards.iter().map(ModuleMove::Discard));
    let guarded = state
        .market
        .iter()
        .zip(state.extra.strongholds.guards)
        .filter_map(|(&id, by)| by.and(Some(id)));
    for to in board.on_offer() {
        own.extend([ModuleMove::Evict(to), ModuleMove::FreeCard(to), ModuleMove::Discard(to)]);
        own.extend(
            guarded.clone().map(Some).chain([None]).map(|from| ModuleMove::Stronghold { to, from }),
        );
        let (due, held) = (board.due(to), counts(state.mover().tokens));
        moves.extend([gems(due), state.mover().tokens].map(|paid| Move::Buy(to, Some(paid))));
        if board.can_pay(to, None) {
            // The candidate payments go up to one more of each gem than could be right.
            for paid in up_to(from_fn(|gem| {
                if gem == GOLD { held[gem] + 1 } else { held[gem].min(due[gem] + 1) }
            })) {
                let cards = (0..=board.gold_cards(seat) + 1).map(|n| Gems::of(Gem::GoldCard, n));
                moves.extend(cards.map(|cards| Move::Buy(to, Some(gems(paid) + cards))));
            }
        }
    }
    moves.extend(own.into_iter().map(Move::Module));
    moves
}

fn assert_effect(before: &Board, mv: Move, after: &Board, target: u8) {
    assert!(before.allows(mv), "{mv} is not allowed");
    let (seat, state) = (before.state.turn, &after.state);
    let (was, is) = (before.state.player(seat), state.player(seat));
    let has_effect = match mv {
        Move::Take(tokens) => is.tokens == was.tokens + tokens,
        Move::Return(gem) => is.tokens + Gems::of(gem, 1) == was.tokens,
        Move::Reserve(card) => is.reserved().last().unwrap().card == card,
        Move::Buy(card, _) => {
            let (had, has) = (counts(was.tokens), counts(is.tokens));
            let cards = before.gold_cards(seat) + u8::from((96..=100).contains(&card.0))
                - after.gold_cards(seat);
            let paid = gems(from_fn(|gem| had[gem] - has[gem])) + Gems::of(Gem::GoldCard, cards);
            is.cards.contains(card) && before.can_pay(card, Some(paid))
        }
        Move::Noble(noble) => state.nobles_of(seat).any(|id| id == noble),
        Move::Module(ModuleMove::FreeCard(card)) => {
            is.cards.contains(card) && is.tokens == was.tokens
        }
        Move::Module(ModuleMove::Discard(card)) => state.extra.orient.discarded.contains(card),
        Move::ReserveTop(_) | Move::Module(ModuleMove::ReserveOrient(_)) => {
            is.reserved_count == was.reserved_count + 1
        }
        _ => (is.tokens, is.cards) == (was.tokens, was.cards),
    };
    assert!(has_effect, "after {mv}");
    for rival in Seat::all(after.players).filter(|&other| other != seat) {
        let [was, is] = [before, after].map(|board| board.state.player(rival));
        assert_eq!((was.tokens, was.cards, was.reserved), (is.tokens, is.cards, is.reserved));
    }
    if !matches!(state.phase, Phase::Act | Phase::Over(_)) {
        return assert_eq!(state.turn, seat);
    }
    assert_eq!(state.turn.index(), (seat.index() + 1) % after.players);
    let reached = Seat::all(after.players).any(|seat| after.has_reached_goal(seat, target));
    assert_eq!(state.phase == Phase::Over(Ending::Completed), reached && state.turn == Seat(0));
}
