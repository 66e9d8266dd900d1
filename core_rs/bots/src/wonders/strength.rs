//! The score that a city of 7 Wonders is heading for, give or take what all cities will gain. The
//! weights are fitted to the final scores of self-play at tables of 3 to 5.

use std::sync::LazyLock;

use crate::weights::Weights;
use croupier_rules::wonders::{
    AGES, BoardId, Goods, LAST_TURN, Market, Neighbourhood, Side, Stage, Stock, VICTORY_POINTS,
    science_points,
};

const FEATURES: usize = 28;
const TURNS: usize = LAST_TURN + 1;

/// At the start and at the end of each age.
#[rustfmt::skip]
static WEIGHTS: Weights<FEATURES, { 2 * AGES }> = Weights::new([
    [ 0.081,  0.969,  0.907,  1.067,  1.105,  1.043], // points without coins
    [ 0.238,  0.455,  0.431,  0.367,  0.413,  0.301], // coins
    [ 0.081,  0.410,  0.176,  0.541,  0.519,  0.202], // the first 2 coins
    [ 0.008,  0.211,  0.201,  0.334,  0.228,  0.343], // the first 6 coins
    [-1.343, -1.038, -0.873, -1.437, -1.114,  0.096], // raw goods short of 1 each
    [-0.800, -1.008, -0.798, -0.607, -0.521, -0.072], // raw goods short of 2 each
    [-0.322, -1.506, -1.650, -0.603, -0.846, -0.050], // raw goods short of 3 each
    [-2.503, -2.550, -2.636, -2.164, -2.382,  0.063], // manufactured goods not made
    [ 0.120,  0.164,  0.046, -0.532, -0.504, -0.122], // raw goods that trade cannot bring
    [-0.655, -1.882, -1.356, -2.237, -3.478, -0.274], // manufactured goods that trade cannot bring
    [ 1.409, -0.304, -0.096, -1.559, -1.371,  0.707], // discounts on raw goods
    [ 0.035,  0.331,  0.312,  0.474,  0.428, -0.063], // the same, by the goods lacking
    [ 0.098,  0.534,  0.545,  0.473,  0.493, -0.038], // discount on manufactured goods, by the goods lacking
    [-1.098, -1.196, -0.926, -0.197, -0.209, -0.006], // stages left
    [ 0.208,  0.264,  0.250,  0.162,  0.122,  0.020], // their points
    [-0.312, -0.254, -0.306, -0.326, -0.216, -0.065], // goods to buy for them
    [ 0.070, -0.535, -0.324, -0.979, -0.702, -0.014], // stages that trade cannot pay for
    [-2.114, -0.216, -3.498,  1.453,  1.222,  0.628], // this age's conflicts
    [ 2.037,  1.807,  5.607,  1.129,  0.753,  0.000], // later conflicts
    [ 0.417,  0.331,  0.445, -0.168,  0.103,  0.495], // shields
    [ 2.923,  1.428,  0.809, -1.207, -1.020, -0.594], // science symbols
    [ 0.065,  0.480,  0.495,  0.455,  0.484,  0.097], // gain from a further symbol
    [ 0.307,  0.370,  0.496,  0.309,  0.299,  0.006], // science points
    [-1.566, -0.702, -0.563, -0.042, -0.134,  0.053], // own symbols times the neighbours'
    [ 0.750,  3.122,  3.282,  2.390,  1.044, -0.110], // a free build each age
    [ 0.647,  2.046,  1.695,  0.774,  2.073,  0.550], // this age's free build
    [ 0.328,  3.747,  3.055,  4.159,  2.036,  2.689], // plays the seventh card
    [ 0.000,  1.118,  1.700,  3.237,  4.246, -1.191], // copies a guild
]);

/// By board, then by stage.
static STAGE_NEEDS: LazyLock<Vec<Vec<Stock>>> = LazyLock::new(|| {
    let need = |stage: &Stage| Stock::fixed(stage.cost.goods);
    BoardId::all().map(|board| board.board().stages.iter().map(need).collect()).collect()
});

/// With `played` turns of `age` played, and its conflicts still to come.
pub(super) fn strength(cities: Neighbourhood, age: usize, played: usize) -> f32 {
    let played = played.min(TURNS);
    let progress = (2 * age * TURNS + played) as f32 / ((2 * AGES - 1) * TURNS) as f32;
    WEIGHTS.weigh(&features(cities, age, TURNS - played), progress)
}

/// In the order of [`WEIGHTS`].
#[inline]
fn features(cities: Neighbourhood, age: usize, turns_left: usize) -> [f32; FEATURES] {
    const BASKETS: [Stock; 3] =
        [Stock::fixed(Goods([1; 7])), Stock::fixed(Goods([2; 7])), Stock::fixed(Goods([3; 7]))];
    let Neighbourhood { own, left, right } = cities;
    let with_trade = own.production() + left.for_sale() + right.for_sale();
    let [one, two, three] = BASKETS.map(|basket| own.production().lacks(&basket).map(f32::from));
    let unsold = BASKETS.map(|basket| with_trade.lacks(&basket).map(f32::from));

    let stages = own.board().map_or(&[][..], |board| &board.board().stages[own.stages().into()..]);
    let (mut stage_points, mut to_buy, mut out_of_reach) = (0, 0, 0);
    let needs =
        own.board().map_or(&[][..], |board| &STAGE_NEEDS[board.index()][own.stages().into()..]);
    for (stage, need) in stages.iter().zip(needs) {
        let [raw, manufactured] = own.production().lacks(need);
        stage_points += cities.points(stage.effects);
        to_buy += raw + manufactured;
        out_of_reach += u8::from(!with_trade.covers(need));
    }

    // A lead in shields is less sure the further off the conflict is.
    let conflicts = |ages_off: usize| {
        let Some(points) = VICTORY_POINTS.get(age + ages_off) else { return 0.0 };
        let doubt = 0.1 + 0.25 * (turns_left * (age + 1)) as f32 + 2.5 * ages_off as f32;
        let leads =
            [left, right].map(|rival| f32::from(own.shields()) - f32::from(rival.shields()));
        let [left, right] = leads.map(|lead| (lead - 0.3) / ((lead - 0.3).abs() + doubt));
        f32::from(points + 1) / 2.0 * (left + right)
    };
    let science = |more: [u8; 3]| {
        science_points(
            std::array::from_fn(|kind| own.science()[kind] + more[kind]),
            own.any_science(),
        ) as f32
    };
    let science_now = science([0; 3]);
    let discounts = |market| {
        Side::BOTH.into_iter().filter(|&side| own.has_discount(market, side)).count() as f32
    };
    [
        cities.score_sheet().total() as f32 - f32::from(own.coins() / 3),
        f32::from(own.coins()),
        f32::from(own.coins().min(2)),
        f32::from(own.coins().min(6)),
        one[0],
        two[0],
        three[0],
        one[1],
        unsold[1][0] + unsold[2][0],
        unsold[0][1],
        discounts(Market::Raw),
        discounts(Market::Raw) * three[0],
        discounts(Market::Manufactured) * one[1],
        stages.len() as f32,
        stage_points as f32,
        f32::from(to_buy),
        f32::from(out_of_reach),
        conflicts(0),
        conflicts(1) + conflicts(2),
        f32::from(own.shields()),
        f32::from(own.science().iter().sum::<u8>() + own.any_science()),
        science([1, 0, 0]) + science([0, 1, 0]) + science([0, 0, 1]) - 3.0 * science_now,
        science_now,
        f32::from(own.science().iter().sum::<u8>())
            * f32::from(left.science().iter().chain(&right.science()).sum::<u8>()),
        f32::from(own.has_free_build()),
        f32::from(own.may_build_free()),
        f32::from(own.plays_seventh_card()),
        f32::from(own.copies_a_guild()),
    ]
}
