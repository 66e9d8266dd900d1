//! Strongholds guard face-up cards, and three on one card allow a second purchase.

use crate::packed::bits::ones;
use crate::splendor::action::{BUY, PASS, RESERVE, bits};
use crate::splendor::causes;
use crate::splendor::{
    Action, ActionKind, ActionSet, CardId, Event, Module, ModuleEvent, ModuleMove, Move, PLACES,
    Phase, Splendor, State, TurnFlow, turn,
};
use crate::{Cause, CauseArgument};
use crate::{EventSink, Seat};

pub const STRONGHOLDS: u8 = 3;

// The module's action ids come in blocks, each with an id for every target place: one block for a
// stronghold from the supply, three for moves from the seat's guarded cards (lowest place first),
// and one for evictions.
const FROM_SUPPLY: usize = 0;
const EVICT: usize = 1 + STRONGHOLDS as usize;

/// The Strongholds module, in which seats guard face-up cards against their rivals.
#[derive(Debug)]
pub struct Strongholds;

/// The state that the Strongholds module adds to a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct StrongholdsState {
    /// For each place of the market, whose strongholds stand there and how many.
    pub guards: [Option<(Seat, u8)>; PLACES],
    /// Whether the seat is asked about the extra purchase, and not about a stronghold.
    pub offers_purchase: bool,
    /// The place to refill after the stronghold move.
    pub vacant: Option<u8>,
}

impl StrongholdsState {
    pub fn supply(&self, seat: Seat) -> u8 {
        let own = self.guards.iter().flatten().filter(|(owner, _)| *owner == seat);
        STRONGHOLDS - own.map(|(_, count)| count).sum::<u8>()
    }

    fn places_where(&self, wanted: impl Fn(Seat, u8) -> bool) -> u64 {
        bits(
            self.guards
                .iter()
                .map(|guard| guard.is_some_and(|(owner, count)| wanted(owner, count))),
        )
    }

    fn held_against(&self, seat: Seat) -> u64 {
        self.places_where(|owner, _| owner != seat)
    }

    /// The places that a seat guards, lowest first.
    fn held_by(&self, seat: Seat) -> impl Iterator<Item = usize> + use<> {
        ones(self.places_where(|owner, _| owner == seat).into())
    }

    fn shift(
        &mut self,
        owner: Seat,
        from: Option<usize>,
        to: Option<usize>,
        events: &mut impl EventSink<Event>,
    ) {
        if let Some(from) = from {
            self.guards[from] =
                self.guards[from].and_then(|(_, n)| (n > 1).then(|| (owner, n - 1)));
        }
        if let Some(to) = to {
            self.guards[to] = Some((owner, self.guards[to].map_or(1, |(_, count)| count + 1)));
        }
        events.emit(|| Event::Module(ModuleEvent::StrongholdMoved { owner, from, to }));
    }
}

impl Module for Strongholds {
    type Extra = StrongholdsState;
    type Move = Move;

    const NAME: Option<&str> = Some("strongholds");
    const ACTIONS: u8 = ((EVICT + 1) * PLACES) as u8;
    const ASKS: bool = true;

    fn guard(state: &State<StrongholdsState>, place: usize) -> Option<(Seat, u8)> {
        state.extra.guards[place]
    }

    fn actions(
        _game: &Splendor<Strongholds>,
        state: &State<StrongholdsState>,
        base: ActionSet,
    ) -> ActionSet {
        let barred = state.extra.held_against(state.turn);
        ActionSet { bits: base.bits & !(barred << RESERVE | barred << BUY), ..base }
    }

    fn choices(game: &Splendor<Strongholds>, state: &State<StrongholdsState>) -> ActionSet {
        if state.extra.offers_purchase {
            return ActionSet::from(0, conquests(game, state) << BUY | 1 << PASS);
        }
        let (strongholds, seat) = (&state.extra, state.turn);
        let rivals = strongholds.held_against(seat);
        let open = bits(state.market.iter().map(|&card| card != CardId::NONE)) & !rivals;
        let placed = if strongholds.supply(seat) > 0 { open } else { 0 };
        let moved = (1..)
            .zip(strongholds.held_by(seat))
            .map(|(run, from)| (open & !(1 << from)) << (run * PLACES));
        ActionSet::of_module(moved.sum::<u64>() | placed | rivals << (EVICT * PLACES))
    }

    fn task(state: &State<StrongholdsState>, examples: CauseArgument) -> Cause {
        match state.extra.offers_purchase {
            true => causes::must_buy_guarded_card(examples),
            false => causes::must_use_stronghold(examples),
        }
    }

    fn name(
        _game: &Splendor<Strongholds>,
        state: &State<StrongholdsState>,
        number: u8,
    ) -> Option<ModuleMove> {
        let (run, place) = (usize::from(number) / PLACES, usize::from(number) % PLACES);
        let to = state.market[place].get()?;
        Some(match run {
            FROM_SUPPLY => ModuleMove::Stronghold { to, from: None },
            EVICT => ModuleMove::Evict(to),
            _ => {
                let from = state.market[state.extra.held_by(state.turn).nth(run - 1)?];
                ModuleMove::Stronghold { to, from: Some(from) }
            }
        })
    }

    fn broken_rule(
        _game: &Splendor<Strongholds>,
        state: &State<StrongholdsState>,
        mv: Move,
    ) -> Option<Cause> {
        let (Move::Reserve(card) | Move::Buy(card, _)) = mv else { return None };
        let (owner, _) =
            state.extra.guards[state.market.iter().position(|&shown| shown == card)?]?;
        (owner != state.turn).then(|| causes::card_guarded(owner.0, card))
    }

    fn decide(
        game: &Splendor<Strongholds>,
        state: &mut State<StrongholdsState>,
        action: Action,
        events: &mut impl EventSink<Event>,
    ) {
        state.extra.offers_purchase = false;
        let flow = match game.action_kind(action) {
            ActionKind::Buy { place } => {
                game.buy(state, state.market[place], Some(place), action, events)
            }
            ActionKind::Module(number) => {
                let (run, place) = (usize::from(number) / PLACES, usize::from(number) % PLACES);
                let (strongholds, seat) = (&mut state.extra, state.turn);
                match (run, strongholds.guards[place]) {
                    (EVICT, Some((rival, _))) => {
                        strongholds.shift(rival, Some(place), None, events)
                    }
                    (FROM_SUPPLY, _) => strongholds.shift(seat, None, Some(place), events),
                    _ => strongholds.shift(
                        seat,
                        strongholds.held_by(seat).nth(run - 1),
                        Some(place),
                        events,
                    ),
                }
                let vacant = strongholds.vacant.take();
                game.refill(state, vacant.map(usize::from), events);
                TurnFlow::Continue
            }
            _ => return game.close_turn(state, events),
        };
        // The extra purchase returns all three strongholds to the supply, so `finish_action` cannot
        // offer it again.
        if flow == TurnFlow::Continue {
            game.finish_action(state, events);
        }
    }

    fn vacate(
        state: &mut State<StrongholdsState>,
        place: usize,
        events: &mut impl EventSink<Event>,
    ) {
        state.market[place] = CardId::NONE;
        while let Some((owner, _)) = state.extra.guards[place] {
            state.extra.shift(owner, Some(place), None, events);
        }
    }

    fn after_purchase(
        game: &Splendor<Strongholds>,
        state: &mut State<StrongholdsState>,
        _card: CardId,
        place: Option<usize>,
        _events: &mut impl EventSink<Event>,
    ) -> TurnFlow {
        if Strongholds::choices(game, state).is_empty() {
            return TurnFlow::Continue;
        }
        (state.phase, state.extra.vacant) =
            (Phase::Module, turn::to_refill::<Strongholds>(state, place));
        TurnFlow::Halt
    }

    fn after_action(game: &Splendor<Strongholds>, state: &mut State<StrongholdsState>) -> TurnFlow {
        if conquests(game, state) == 0 {
            return TurnFlow::Continue;
        }
        (state.phase, state.extra.offers_purchase) = (Phase::Module, true);
        TurnFlow::Halt
    }
}

/// A bit mask with the place that all three of the seat's strongholds guard, if the seat can afford
/// its card. That card is the seat's extra purchase.
fn conquests(game: &Splendor<Strongholds>, state: &State<StrongholdsState>) -> u64 {
    let purse = Strongholds::purse(state, state.turn);
    let full = state.extra.places_where(|owner, count| (owner, count) == (state.turn, STRONGHOLDS));
    let is_affordable =
        |place: usize| purse.can_afford(game.components().card(state.market[place]).cost);
    if ones(full.into()).all(is_affordable) { full } else { 0 }
}
