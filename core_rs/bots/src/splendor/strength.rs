//! How well a seat stands in Splendor, for the search. The weights are fitted to the results of
//! two-player self-play.

use crate::weights::Weights;
use croupier_rules::splendor::{
    CardId, Gem, Gems, MAX_TOKENS, Module, NOBLE_PLACES, Phase, Splendor, StateOf,
};
use croupier_rules::{Game, Seat};

const FEATURES: usize = 32;
/// The weights are for a race of this much prestige; a longer game has a longer opening.
const RACE: f32 = 15.0;
/// What each bonus is worth that a module's goal still needs. This one is a guess, not fitted.
const GOAL_BONUS: f32 = 0.4;

/// With the leader 15, 10, 5 and 0 short of the target.
#[rustfmt::skip]
static WEIGHTS: Weights<FEATURES, 4> = Weights::new([
    [ 0.116,  0.242,  0.379,  0.570], // prestige
    [ 0.000,  0.000, -0.087, -0.002], // prestige within 4 of the target
    [ 0.223,  0.223,  0.223,  1.587], // has reached the target
    [-0.094, -0.471, -0.742, -1.889], // has moved in this round
    [ 0.075, -0.085, -0.137, -0.384], // moves next
    [ 0.528,  0.363,  0.026, -0.223], // bonuses
    [-0.101, -0.035,  0.058,  0.064], // bonuses beyond 1 of a colour
    [-0.152, -0.124,  0.018,  0.052], // bonuses beyond 2 of a colour
    [-0.010, -0.105,  0.000,  0.130], // bonuses beyond 4 of a colour
    [ 0.068,  0.103,  0.117,  0.044], // tokens
    [ 0.005,  0.018,  0.106, -0.068], // gold
    [-0.019, -0.053, -0.087, -0.033], // tokens that leave no room for a take
    [-0.080, -0.092, -0.089,  0.037], // tokens to return
    [-0.006, -0.004,  0.020, -0.017], // tokens beyond 1 of a colour
    [-0.003, -0.084, -0.159, -0.167], // reserved cards
    [-0.070, -0.065, -0.200, -0.126], // no room to reserve
    [ 0.387,  0.342,  0.155, -0.016], // nobles
    [ 0.058,  0.273,  0.239, -0.059], // the nearest noble
    [ 0.030,  0.019,  0.063,  0.104], // market: cards
    [ 0.020,  0.027,  0.007, -0.003], // market: points
    [-0.060, -0.085, -0.085, -0.117], // market: best points
    [-0.011, -0.014,  0.026,  0.030], // market: cheap points
    [ 0.029,  0.059,  0.084,  0.105], // reserved: cards
    [-0.008, -0.001, -0.008,  0.000], // reserved: points
    [ 0.019,  0.068,  0.109,  0.062], // reserved: cheap points
    [ 0.081,  0.148,  0.223,  0.484], // best points
    [ 0.000,  0.444,  0.530,  1.208], // nearness of a card that reaches the target
    [ 0.014, -0.023,  0.010, -0.147], // can buy
    [ 0.000,  0.014, -0.030, -0.049], // moves next and can buy
    [ 0.016,  0.034,  0.057,  0.126], // moves next: best purchase in the market
    [ 0.000,  0.224,  0.407,  0.209], // moves next and can reach the target
    [ 0.000,  0.200,  0.184,  0.061], // can reach the target with a reserved card
]);

/// What is left of a thing's worth at each distance.
pub(super) const fn fading(rate: f32) -> [f32; 32] {
    let (mut shares, mut distance) = ([1.0; 32], 1);
    while distance < shares.len() {
        shares[distance] = shares[distance - 1] * rate;
        distance += 1;
    }
    shares
}

static BY_TOKENS_LACKING: [f32; 32] = fading(0.72);
static BY_PRICE: [f32; 32] = fading(0.8);
static BY_BONUSES_LACKING: [f32; 32] = fading(0.62);

fn faded(shares: &[f32; 32], distance: u8) -> f32 {
    shares[usize::from(distance).min(shares.len() - 1)]
}

fn beyond(gems: Gems, each: u8) -> u8 {
    gems.saturating_sub(Gems::colours([each; 5])).total()
}

pub(super) fn strength<M: Module>(game: &Splendor<M>, state: &StateOf<M>, seat: Seat) -> f32 {
    let lacking = f32::from(M::need(game, state, seat).bonuses.total());
    WEIGHTS.weigh(&features(game, state, seat), progress(game, state)) - GOAL_BONUS * lacking
}

fn progress<M: Module>(game: &Splendor<M>, state: &StateOf<M>) -> f32 {
    let leader = state.players().iter().map(|player| player.prestige()).max().unwrap_or(0);
    (1.0 - f32::from(game.target().saturating_sub(leader)) / RACE).max(0.0)
}

/// What some cards offer a seat, each counted less the further it is out of reach.
#[derive(Default)]
struct Prospects {
    cards: f32,
    points: f32,
    best_points: f32,
    /// By the price after bonuses, whatever tokens the seat holds.
    cheap_points: f32,
    /// How near the nearest card is that reaches the target.
    finish: f32,
    /// One more than the most points that the seat can buy now; 0 if it can buy nothing.
    purchase: u8,
}

impl Prospects {
    #[inline]
    fn of<M: Module>(
        game: &Splendor<M>,
        state: &StateOf<M>,
        seat: Seat,
        noble_points: &[u8; 6],
        cards: impl Iterator<Item = CardId>,
    ) -> Prospects {
        let (me, mut all) = (state.player(seat), Prospects::default());
        let to_go = M::need(game, state, seat).prestige;
        for card in cards.filter_map(CardId::get).map(|id| game.components().card(id)) {
            let price = card.cost().saturating_sub(me.bonuses());
            let missing = price.saturating_sub(me.tokens());
            // Tokens of one colour come slowly, and those that the bank lacks may never come.
            let slow = beyond(missing, 1) + missing.saturating_sub(state.bank()).total();
            let lacking = missing.total().saturating_sub(me.gold());
            let distance =
                lacking + lacking.min(1) + slow.saturating_sub(me.gold()).min(2 * lacking);
            let near = faded(&BY_TOKENS_LACKING, distance);
            let points = card.points() + noble_points[card.bonus() as usize];
            all.cards += near;
            all.points += near * f32::from(points);
            all.best_points = greater(all.best_points, near * f32::from(points));
            all.cheap_points += faded(&BY_PRICE, price.total()) * f32::from(points);
            all.finish = greater(all.finish, near * f32::from(points >= to_go));
            all.purchase = all.purchase.max(u8::from(lacking == 0) * (points + 1));
        }
        all
    }
}

/// Quicker than `f32::max`, which looks out for NaN.
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// In the order of [`WEIGHTS`].
#[inline]
fn features<M: Module>(game: &Splendor<M>, state: &StateOf<M>, seat: Seat) -> [f32; FEATURES] {
    let me = state.player(seat);
    let (mut nobles, mut nearest_noble, mut noble_points) = (0.0, 0.0, [0; 6]);
    for id in (0..NOBLE_PLACES).filter_map(|place| state.waiting_noble(place).get()) {
        let noble = game.components().noble(id);
        let missing = noble.demand().saturating_sub(me.bonuses());
        let worth = f32::from(noble.points()) * faded(&BY_BONUSES_LACKING, missing.total());
        (nobles, nearest_noble) = (nobles + worth, greater(nearest_noble, worth));
        if missing.total() == 1 {
            noble_points[missing.kinds_with(1).trailing_zeros() as usize] = noble.points();
        }
    }
    let market = Prospects::of(game, state, seat, &noble_points, game.market(state));
    let held = Prospects::of(game, state, seat, &noble_points, me.reserved_cards());

    // A seat that only has to return tokens or choose a noble has had its turn.
    let players = game.players() as u8;
    let turn = state.turn().0 + u8::from(state.phase() != Phase::Act);
    let is_over = game.ending(state).is_some();
    let has_moved = is_over || seat.0 < turn;
    let is_next = f32::from(!is_over && seat.0 == if turn == players { 0 } else { turn });
    let plays_on = f32::from(!(state.last_round() && has_moved));
    let to_go = M::need(game, state, seat).prestige;
    let purchase = market.purchase.max(held.purchase);
    let finishes = f32::from(purchase > to_go);
    let count = |count: u8| plays_on * f32::from(count);
    [
        f32::from(me.prestige()),
        f32::from(4u8.saturating_sub(to_go)),
        f32::from(to_go == 0),
        f32::from(has_moved),
        is_next,
        count(me.bonuses().total()),
        count(beyond(me.bonuses(), 1)),
        count(beyond(me.bonuses(), 2)),
        count(beyond(me.bonuses(), 4)),
        count(me.tokens().total()),
        count(me.tokens().get(Gem::Gold)),
        count(me.tokens().total().saturating_sub(MAX_TOKENS - 3)),
        count(me.tokens().total().saturating_sub(MAX_TOKENS)),
        count(beyond(me.tokens().without_gold(), 1)),
        count(me.reserved_count()),
        count(me.reserved_count().saturating_sub(2)),
        plays_on * nobles,
        plays_on * nearest_noble,
        plays_on * market.cards,
        plays_on * market.points,
        plays_on * market.best_points,
        plays_on * market.cheap_points,
        plays_on * held.cards,
        plays_on * held.points,
        plays_on * held.cheap_points,
        plays_on * greater(market.best_points, held.best_points),
        plays_on * greater(market.finish, held.finish),
        count(purchase.min(1)),
        is_next * f32::from(purchase.min(1)),
        is_next * f32::from(market.purchase),
        is_next * finishes,
        count(u8::from(held.purchase > to_go)),
    ]
}
