//! Computes Splendor's network features: how far each seat is from affording each card, and what it
//! holds and needs of each colour.

mod actions;
mod families;
mod seats;

use crate::network::{
    ActionFeatures, FeatureExtractor, MAX_PARTS, Network, NetworkFeatures, PartBag, built_in,
};
use croupier_rules::splendor::{
    Action, Base, BuyingPower, Card, CardId, Gem, Gems, MAX_PLAYERS, MAX_RESERVED, Module,
    NOBLE_PLACES, Phase, RemainingGoal, Splendor, StateOf,
};
use croupier_rules::{Game, Seat};

/// The most face-up cards in the market, the Orient module's included.
const MAX_PLACES: usize = 18;
/// The turns needed to afford a card, as recorded for an empty place of the market.
const FAR: u8 = 9;

impl<M: Module> NetworkFeatures for Splendor<M> {
    const NETWORK: &str = "splendor";
    const COUNT: usize = families::COUNT;
    const PARTS: usize = 1 + Gem::COLOURS.len();

    fn network() -> &'static Network {
        built_in!("splendor", families::COUNT)
    }

    #[inline]
    fn extractor<'a>(&'a self, state: &'a StateOf<M>) -> impl FeatureExtractor<Action> {
        SplendorFeatures::new(self, state)
    }
}

/// The feature extractor for a Splendor position. It holds the figures that all seats share.
struct SplendorFeatures<'a, M: Module> {
    game: &'a Splendor<M>,
    state: &'a StateOf<M>,
    /// The estimated turns needed to afford each face-up card, by seat and then by place.
    turns: [[u8; MAX_PLACES]; MAX_PLAYERS],
    needs: [RemainingGoal; MAX_PLAYERS],
    /// For each seat, how many other seats act before its next turn.
    waits: [u8; MAX_PLAYERS],
    /// The seat that acts next, or the number of seats if the next turn starts a round.
    next: u8,
    /// How far the leader is from finishing the game: 4 at the start, and 0 near the end.
    stage: u8,
}

/// What one card would cost a seat and bring it, and how soon the seat and its rivals can buy it.
#[derive(Clone, Copy)]
struct CardProspect<'a> {
    card: &'a Card,
    is_held: bool,
    /// The card's cost minus the seat's bonuses.
    price: Gems,
    /// The part of `price` that the seat's coloured tokens do not cover.
    missing: Gems,
    /// How many tokens the seat still lacks after using its gold.
    lacking: u8,
    turns: u8,
    points: u8,
    rival_turns: u8,
    /// Whether the seat acts before the nearest rival does.
    is_sooner: bool,
}

/// Computes the network features of one Splendor seat and of its actions.
struct SplendorSeatFeatures<'a, M: Module> {
    shared: &'a SplendorFeatures<'a, M>,
    seat: Seat,
    purse: BuyingPower,
    to_go: u8,
    /// For each bonus colour, the points of the noble that one more such bonus would attract.
    noble_points: [u8; 8],
    /// For each face-up card, twice the turns that the nearest rival needs to afford it, plus 1 if
    /// this seat acts before that rival.
    contests: [u8; MAX_PLACES],
}

impl<'a, M: Module> SplendorFeatures<'a, M> {
    #[inline]
    fn new(game: &'a Splendor<M>, state: &'a StateOf<M>) -> Self {
        let players = game.players() as u8;
        // A seat that only has to return tokens or choose a noble has had its turn.
        let next = state.turn().0 + u8::from(state.phase() != Phase::Act);
        let (turns, needs, waits) =
            ([[FAR; MAX_PLACES]; MAX_PLAYERS], Default::default(), [0; MAX_PLAYERS]);
        let mut shared = SplendorFeatures { game, state, turns, needs, waits, next, stage: 4 };
        for seat in Seat::all(game.players()) {
            let (at, purse) = (seat.index(), M::purse(state, seat));
            for place in 0..M::PLACES {
                if let Some(card) = M::card_at(state, place).get() {
                    let is_barred = M::guard(state, place).is_some_and(|(owner, _)| owner != seat);
                    shared.turns[at][place] =
                        shared.turns_to(&purse, game.card(card)) + 2 * u8::from(is_barred);
                }
            }
            shared.needs[at] = M::need(game, state, seat);
            shared.waits[at] = if seat.0 >= next { seat.0 - next } else { seat.0 + players - next };
            let distance = shared.needs[at].prestige.max(shared.needs[at].bonuses.total());
            shared.stage = shared.stage.min(distance.saturating_sub(1) / 3);
        }
        shared
    }

    /// Estimates the turns of taking tokens until the card is affordable. A turn brings three
    /// tokens but only one of a colour, and tokens that the bank lacks cost an extra turn.
    #[inline(always)]
    fn turns_to(&self, purse: &BuyingPower, card: &Card) -> u8 {
        let (missing, gold) = (purse.shortfall(M::price(card)), purse.gold());
        let by_count = missing.total().saturating_sub(gold).div_ceil(3);
        let is_blocked = missing.saturating_sub(self.state.bank()).total() > gold;
        let turns = by_count.max(most(missing).saturating_sub(gold)) + u8::from(is_blocked);
        if M::can_buy(purse, card) { 0 } else { turns.max(1) }
    }

    #[inline]
    fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<M> {
        Seat::all(self.game.players()).filter(move |&rival| rival != seat)
    }

    #[inline]
    fn seat_features(&self, seat: Seat) -> SplendorSeatFeatures<'_, M> {
        let (purse, mut noble_points) = (M::purse(self.state, seat), [0; 8]);
        for id in (0..NOBLE_PLACES).filter_map(|place| self.state.waiting_noble(place).get()) {
            let noble = self.game.components().noble(id);
            let missing = noble.demand().saturating_sub(purse.bonuses);
            if missing.total() == 1 {
                noble_points[missing.kinds_with(1).trailing_zeros() as usize] = noble.points();
            }
        }
        let mut contests = [2 * FAR; MAX_PLACES];
        for rival in self.rivals(seat) {
            let is_sooner = u8::from(self.waits[seat.index()] < self.waits[rival.index()]);
            for (contest, turns) in contests.iter_mut().zip(self.turns[rival.index()]) {
                *contest = (2 * turns.min(FAR) + is_sooner).min(*contest);
            }
        }
        let to_go = self.needs[seat.index()].prestige;
        SplendorSeatFeatures { shared: self, seat, purse, to_go, noble_points, contests }
    }
}

impl<'a, M: Module> SplendorSeatFeatures<'a, M> {
    /// The card at a place. Places number the market first, and then the seat's reserved cards.
    #[inline(always)]
    fn card(&self, place: usize) -> CardId {
        let state = self.shared.state;
        match place.checked_sub(M::PLACES) {
            None => M::card_at(state, place),
            Some(slot) => {
                state.player(self.seat).reserved().get(slot).map_or(CardId::NONE, |held| held.card)
            }
        }
    }

    #[inline(always)]
    fn offer(&self, place: usize) -> Option<CardProspect<'a>> {
        let (card, is_held) = (self.shared.game.card(self.card(place).get()?), place >= M::PLACES);
        let (turns, contest) = match is_held {
            true => (self.shared.turns_to(&self.purse, card), 2 * FAR + u8::from(self.wait() == 0)),
            false => (self.shared.turns[self.seat.index()][place], self.contests[place]),
        };
        let price = M::price(card).saturating_sub(self.purse.bonuses);
        let missing = price.saturating_sub(self.purse.tokens);
        Some(CardProspect {
            card,
            is_held,
            price,
            missing,
            lacking: missing.total().saturating_sub(self.purse.gold()),
            turns,
            points: card.points() + self.noble_points[card.bonus() as usize],
            rival_turns: contest / 2,
            is_sooner: contest % 2 == 1,
        })
    }

    fn places() -> std::ops::Range<usize> {
        0..M::PLACES + MAX_RESERVED
    }

    #[inline]
    fn wait(&self) -> u8 {
        self.shared.waits[self.seat.index()]
    }
}

impl CardProspect<'_> {
    /// A number from 1 for the card's Orient power or its Marvel tags; 0 if it has neither.
    #[inline]
    fn power(&self) -> u8 {
        self.card.power().map_or(self.card.tags().min(2), |power| 3 + power as u8)
    }
}

impl<M: Module> FeatureExtractor<Action> for SplendorFeatures<'_, M> {
    fn seat(&self, seat: Seat, parts: &mut [PartBag; MAX_PARTS]) {
        self.seat_features(seat).describe(parts);
    }

    fn actions(&self, seat: Seat, actions: &[Action], traits: &mut [ActionFeatures]) {
        self.seat_features(seat).describe_actions(actions, traits);
    }
}

/// The highest count of one colour.
#[inline(always)]
fn most(gems: Gems) -> u8 {
    let [white, blue, green, red, black, ..] = gems.counts();
    white.max(blue).max(green.max(red)).max(black)
}

#[inline(always)]
fn module_number<M: Module>() -> u8 {
    match M::NAME {
        Some("cities") => 1,
        Some("trading_posts") => 2,
        Some("strongholds") => 3,
        Some("orient") => 4,
        _ if is_marvel::<M>() => 5,
        _ => 0,
    }
}

#[inline(always)]
fn is_marvel<M: Module>() -> bool {
    M::INFO.name != Base::INFO.name
}
