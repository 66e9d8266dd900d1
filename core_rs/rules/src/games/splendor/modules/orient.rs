//! The Orient: three more decks, whose cards have powers.

use std::sync::{Arc, LazyLock};

use super::orient_tables::CARDS;
use crate::splendor::action::bits;
use crate::splendor::causes;
use crate::splendor::legal::may_reserve;
use crate::splendor::{
    Action, ActionKind, ActionSet, BoxContents, BuyingPower, Card, CardId, CardSet,
    ComponentTables, DECKS, Event, Gem, Gems, LEVELS, MAX_PLAYERS, MAX_RESERVED, Module,
    ModuleEvent, ModuleMove, Move, NOBLE_PLACES, OrientCardPower, PLACES, PLACES_PER_LEVEL, Phase,
    Splendor, State, TurnFlow, tables, turn,
};
use crate::{Cause, CauseArgument};
use crate::{EventSink, Seat};

pub const ORIENT_PLACES_PER_LEVEL: usize = 2;
const ORIENT_PLACES: usize = LEVELS * ORIENT_PLACES_PER_LEVEL;

// The first number of each kind of Orient action, counted from the module's first action id.
const RESERVE: u8 = 0;
const RESERVE_TOP: u8 = 6;
const BUY: u8 = 9;
const COLOUR: u8 = 15;
const FREE_CARD: u8 = 20;
const RESERVE_NOBLE: u8 = 26;
const DISCARD: u8 = 31;
const COUNT: u8 = 64;

/// The Orient module, which adds three decks of cards with powers.
#[derive(Debug)]
pub struct Orient;

/// The decision that the buyer of an Orient card must make before the turn goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OrientQuestion {
    /// Which colour the joker `card` takes. The place `vacant` is refilled after the answer.
    Colour {
        card: CardId,
        vacant: Option<u8>,
    },
    FreeCard {
        level: u8,
    },
    ReserveNoble,
    Discard {
        colour: Gem,
        owed: u8,
    },
}

/// The state that the Orient module adds to a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OrientState {
    /// The face-up Orient cards, two for each level, which are the market's places 12 to 17.
    pub market: [CardId; ORIENT_PLACES],
    /// For each colour, the joker cards that were given that colour.
    pub jokers: [CardSet; 5],
    pub gold_cards: [u8; MAX_PLAYERS],
    /// For each noble's place, the seat that has reserved the noble.
    pub reserved_nobles: [Option<Seat>; NOBLE_PLACES],
    pub discarded: CardSet,
    pub question: Option<OrientQuestion>,
}

type OrientGame = Splendor<Orient>;

impl OrientState {
    pub fn joker_colour(&self, card: CardId) -> Option<Gem> {
        Gem::COLOURS.into_iter().find(|&colour| self.jokers[colour as usize].contains(card))
    }
}

impl Module for Orient {
    type Extra = OrientState;
    type Move = Move;

    const NAME: Option<&str> = Some("orient");
    const DECKS: usize = DECKS;
    const PLACES: usize = PLACES + ORIENT_PLACES;
    const ACTIONS: u8 = COUNT;
    const ASKS: bool = true;

    fn components() -> &'static Arc<ComponentTables> {
        static BOX: LazyLock<Arc<ComponentTables>> = LazyLock::new(|| {
            let mut contents = tables::contents();
            Orient::add_cards(&mut contents);
            ComponentTables::new::<Orient>(contents).into()
        });
        &BOX
    }

    fn add_cards(contents: &mut BoxContents) {
        contents.cards.extend(CARDS);
    }

    fn card_at(state: &State<OrientState>, place: usize) -> CardId {
        place.checked_sub(PLACES).map_or_else(|| state.market[place], |own| state.extra.market[own])
    }

    fn place_mut(state: &mut State<OrientState>, place: usize) -> &mut CardId {
        match place.checked_sub(PLACES) {
            Some(own) => &mut state.extra.market[own],
            None => &mut state.market[place],
        }
    }

    fn deck_of(place: usize) -> usize {
        place
            .checked_sub(PLACES)
            .map_or(place / PLACES_PER_LEVEL, |own| LEVELS + own / ORIENT_PLACES_PER_LEVEL)
    }

    fn cards_seen(state: &State<OrientState>) -> CardSet {
        let mut seen = state.extra.discarded;
        state.extra.market.iter().for_each(|&card| seen.insert(card));
        seen
    }

    fn open_nobles(state: &State<OrientState>) -> u8 {
        let open =
            state.extra.reserved_nobles.iter().map(|by| by.is_none_or(|seat| seat == state.turn));
        state.waiting_nobles & bits(open) as u8
    }

    fn purse(state: &State<OrientState>, seat: Seat) -> BuyingPower {
        BuyingPower {
            gold_cards: state.extra.gold_cards[seat.index()],
            ..BuyingPower::of(state.player(seat))
        }
    }

    fn price(card: &Card) -> Gems {
        if card.power == Some(OrientCardPower::PaidWithCards) { Gems::NONE } else { card.cost }
    }

    fn qualifies(purse: &BuyingPower, card: &Card) -> bool {
        match card.power {
            Some(OrientCardPower::PaidWithCards) => purse.bonuses.covers(card.cost),
            _ => !(is_joker(card) && purse.bonuses.is_empty()),
        }
    }

    fn pay(
        game: &OrientGame,
        state: &mut State<OrientState>,
        payment: Gems,
        events: &mut impl EventSink<Event>,
    ) {
        let used = payment.get(Gem::GoldCard);
        turn::spend(state, payment - Gems::of(Gem::GoldCard, used));
        state.extra.gold_cards[state.turn.index()] -= used;
        let is_gold =
            |&card: &CardId| game.components().card(card).power == Some(OrientCardPower::Gold);
        for card in state.mover().cards.iter().filter(is_gold).take(used.into()) {
            discard(game, state, card, events);
        }
    }

    fn actions(game: &OrientGame, state: &State<OrientState>, base: ActionSet) -> ActionSet {
        let (purse, market) = (Orient::purse(state, state.turn), state.extra.market);
        let affordable =
            market.iter().map(|&card| Orient::can_buy(&purse, game.components().card(card)));
        let reservations = bits(market.iter().map(|&card| card != CardId::NONE)) << RESERVE
            | bits((LEVELS..DECKS).map(|deck| state.decks.size(deck) > 0)) << RESERVE_TOP;
        ActionSet {
            module: bits(affordable) << BUY | if may_reserve(state) { reservations } else { 0 },
            ..base
        }
    }

    fn choices(game: &OrientGame, state: &State<OrientState>) -> ActionSet {
        ActionSet::of_module(match state.extra.question {
            Some(OrientQuestion::Colour { .. }) => {
                u64::from(state.mover().bonuses.kinds_with(1)) << COLOUR
            }
            Some(OrientQuestion::FreeCard { level }) => {
                bits(row(level).map(|place| Orient::card_at(state, place) != CardId::NONE))
                    << FREE_CARD
            }
            Some(OrientQuestion::ReserveNoble) => {
                let unreserved = bits(state.extra.reserved_nobles.iter().map(Option::is_none));
                (unreserved & u64::from(state.waiting_nobles)) << RESERVE_NOBLE
            }
            Some(OrientQuestion::Discard { .. }) => {
                bits(discardable(game, state).map(|_| true)) << DISCARD
            }
            None => 0,
        })
    }

    fn task(state: &State<OrientState>, examples: CauseArgument) -> Cause {
        match state.extra.question {
            Some(OrientQuestion::Colour { .. }) => causes::must_colour_joker(examples),
            Some(OrientQuestion::FreeCard { .. }) => causes::must_take_free_card(examples),
            Some(OrientQuestion::ReserveNoble) => causes::must_reserve_noble(examples),
            _ => causes::must_discard_cards(examples),
        }
    }

    fn action_kind(number: u8) -> ActionKind {
        let after = |first: u8| usize::from(number - first);
        match number {
            ..RESERVE_TOP => ActionKind::Reserve { place: PLACES + after(RESERVE) },
            RESERVE_TOP..BUY => ActionKind::ReserveTop { deck: LEVELS + after(RESERVE_TOP) },
            BUY..COLOUR => ActionKind::Buy { place: PLACES + after(BUY) },
            COLOUR.. => ActionKind::Module(number),
        }
    }

    fn name(game: &OrientGame, state: &State<OrientState>, number: u8) -> Option<ModuleMove> {
        let after = |first: u8| usize::from(number - first);
        Some(match (number, state.extra.question) {
            (..FREE_CARD, _) => ModuleMove::Colour(Gem::COLOURS[after(COLOUR)]),
            (..RESERVE_NOBLE, Some(OrientQuestion::FreeCard { level })) => ModuleMove::FreeCard(
                Orient::card_at(state, row(level).nth(after(FREE_CARD))?).get()?,
            ),
            (..RESERVE_NOBLE, _) => return None,
            (..DISCARD, _) => {
                ModuleMove::ReserveNoble(state.waiting_noble(after(RESERVE_NOBLE)).get()?)
            }
            _ => ModuleMove::Discard(discardable(game, state).nth(after(DISCARD))?),
        })
    }

    fn broken_rule(game: &OrientGame, state: &State<OrientState>, mv: Move) -> Option<Cause> {
        match mv {
            Move::Module(ModuleMove::ReserveOrient(level)) if may_reserve(state) => {
                Some(causes::orient_deck_empty(level))
            }
            Move::Module(ModuleMove::ReserveOrient(_)) => {
                Some(causes::too_many_reserved(MAX_RESERVED))
            }
            Move::Buy(id, _) => match game.components().card(id) {
                card if card.power == Some(OrientCardPower::PaidWithCards) => {
                    let missing = card.cost.saturating_sub(state.mover().bonuses);
                    let [due, missing] =
                        [card.cost, missing].map(|it| Orient::PALETTE.argument(it));
                    Some(causes::paid_with_cards(id, due, missing))
                }
                card if is_joker(card) && state.mover().bonuses.is_empty() => {
                    Some(causes::joker_needs_bonus())
                }
                _ => None,
            },
            Move::Noble(noble) => {
                let by = state.extra.reserved_nobles
                    [state.nobles.iter().position(|&id| id == noble)?]?;
                (by != state.turn).then(|| causes::noble_reserved(by.0, noble))
            }
            _ => None,
        }
    }

    fn decide(
        game: &OrientGame,
        state: &mut State<OrientState>,
        action: Action,
        events: &mut impl EventSink<Event>,
    ) {
        let ActionKind::Module(number) = game.action_kind(action) else { return };
        let (seat, mv) = (state.turn, Orient::name(game, state, number));
        let flow = match (mv, state.extra.question.take()) {
            (Some(ModuleMove::Colour(colour)), Some(OrientQuestion::Colour { card, vacant })) => {
                state.extra.jokers[colour as usize].insert(card);
                state.mover_mut().bonuses += Gems::of(colour, 1);
                events.emit(|| Event::Module(ModuleEvent::Coloured { seat, card, colour }));
                game.refill(state, vacant.map(usize::from), events);
                use_power(game, state, card)
            }
            (Some(ModuleMove::FreeCard(card)), Some(OrientQuestion::FreeCard { level })) => {
                let place = row(level).nth((number - FREE_CARD).into());
                game.acquire(state, card, place, Gems::NONE, events)
            }
            (Some(ModuleMove::ReserveNoble(noble)), _) => {
                state.extra.reserved_nobles[usize::from(number - RESERVE_NOBLE)] = Some(seat);
                events.emit(|| Event::Module(ModuleEvent::NobleReserved { seat, noble }));
                TurnFlow::Continue
            }
            (Some(ModuleMove::Discard(card)), Some(OrientQuestion::Discard { colour, owed })) => {
                match owed.saturating_sub(discard(game, state, card, events)) {
                    0 => TurnFlow::Continue,
                    owed => ask(game, state, OrientQuestion::Discard { colour, owed }),
                }
            }
            _ => TurnFlow::Continue,
        };
        if flow == TurnFlow::Continue {
            game.finish_action(state, events);
        }
    }

    fn after_purchase(
        game: &OrientGame,
        state: &mut State<OrientState>,
        card: CardId,
        place: Option<usize>,
        events: &mut impl EventSink<Event>,
    ) -> TurnFlow {
        if is_joker(game.components().card(card)) {
            return ask(
                game,
                state,
                OrientQuestion::Colour { card, vacant: turn::to_refill::<Orient>(state, place) },
            );
        }
        let flow = use_power(game, state, card);
        if flow == TurnFlow::Halt {
            game.refill(state, place, events);
        }
        flow
    }
}

pub(crate) fn is_joker(card: &Card) -> bool {
    matches!(card.power, Some(OrientCardPower::Joker | OrientCardPower::JokerAndFreeCard))
}

/// The market places of one level: its four base places, and then its two Orient places.
fn row(level: u8) -> impl Iterator<Item = usize> {
    (0..Orient::PLACES)
        .filter(move |&place| Orient::deck_of(place) % LEVELS + 1 == usize::from(level))
}

fn use_power(game: &OrientGame, state: &mut State<OrientState>, id: CardId) -> TurnFlow {
    let card = game.components().card(id);
    state.extra.gold_cards[state.turn.index()] +=
        u8::from(card.power == Some(OrientCardPower::Gold));
    let question = match (card.power, card.cost.iter().next()) {
        (Some(OrientCardPower::FreeCard | OrientCardPower::JokerAndFreeCard), _) => {
            OrientQuestion::FreeCard { level: card.level - 1 }
        }
        (Some(OrientCardPower::ReserveNoble), _) => OrientQuestion::ReserveNoble,
        (Some(OrientCardPower::PaidWithCards), Some((colour, owed))) => {
            OrientQuestion::Discard { colour, owed }
        }
        _ => return TurnFlow::Continue,
    };
    ask(game, state, question)
}

/// Halts the turn to ask the seat a question. A question with no legal answer, as when no noble is
/// left to reserve, is skipped.
fn ask(game: &OrientGame, state: &mut State<OrientState>, question: OrientQuestion) -> TurnFlow {
    state.extra.question = Some(question);
    if Orient::choices(game, state).is_empty() {
        state.extra.question = None;
        return TurnFlow::Continue;
    }
    state.phase = Phase::Module;
    TurnFlow::Halt
}

/// The cards that the seat may discard next to pay for a card, by rising id. Jokers must go first,
/// and no bonus may be wasted if that can be avoided.
fn discardable(
    game: &OrientGame,
    state: &State<OrientState>,
) -> impl Iterator<Item = CardId> + use<> {
    let [mut jokers, mut singles, mut doubles] = [CardSet::default(); 3];
    let mut eligible = CardSet::default();
    if let Some(OrientQuestion::Discard { colour, owed }) = state.extra.question {
        for id in state.mover().cards.iter() {
            match game.components().card(id) {
                _ if state.extra.joker_colour(id) == Some(colour) => jokers.insert(id),
                card if card.bonus == colour && card.bonus_count == 1 => singles.insert(id),
                card if card.bonus == colour => doubles.insert(id),
                _ => {}
            }
        }
        eligible = match (jokers.count(), singles.count(), owed) {
            (1.., _, _) => jokers,
            (0, 1.., 1) => singles,
            (0, 2.., _) => singles.union(doubles),
            _ => doubles,
        };
    }
    eligible.iter().take((COUNT - DISCARD).into())
}

/// Removes a card and its prestige from the seat, and returns how many bonuses the seat lost.
fn discard(
    game: &OrientGame,
    state: &mut State<OrientState>,
    card: CardId,
    events: &mut impl EventSink<Event>,
) -> u8 {
    let (seat, face) = (state.turn, game.components().card(card));
    let bonuses = match state.extra.joker_colour(card) {
        Some(colour) => {
            state.extra.jokers[colour as usize].remove(card);
            Gems::of(colour, 1)
        }
        None => Gems::of(face.bonus, face.bonus_count),
    };
    state.extra.discarded.insert(card);
    let player = state.mover_mut();
    player.cards.remove(card);
    player.bonuses -= bonuses;
    player.prestige -= face.points;
    events.emit(|| Event::Module(ModuleEvent::Discarded { seat, card }));
    bonuses.total()
}
