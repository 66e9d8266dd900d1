//! Cards and effects by what they do.

use std::sync::LazyLock;

use croupier_rules::wonders::{
    BoardId, CardId, CardSet, Colour, Counted, EDITIONS, Edition, Effect, Goods, Market, Reach,
    Stage, Stock,
};

pub(super) const KINDS: u8 = 128;

/// A number below [`KINDS`] that effects share if they do about the same.
pub(super) fn kind(effect: &Effect) -> u8 {
    let set = |goods: Goods| goods.iter().fold(0, |set, (resource, _)| set | 1 << resource as u8);
    let counting = |counted, reach: Reach| {
        let what = match counted {
            Counted::Cards(&[colour]) => colour as u8,
            Counted::Cards(_) => 7,
            Counted::Stages => 8,
            Counted::Defeats => 9,
        };
        3 * what + reach as u8
    };
    match *effect {
        Effect::Makes(goods) => goods
            .iter()
            .next()
            .map_or(0, |(resource, count)| 2 * resource as u8 + u8::from(count > 1)),
        Effect::MakesOneOf(goods) => 14 + (set(goods) & 0xf),
        Effect::Discount(Market::Raw, &[side]) => 30 + side as u8,
        Effect::Discount(market, _) => 32 + market as u8,
        Effect::Coins(coins) => 34 + (coins / 2).min(4),
        Effect::Points(points) => 39 + points.min(9),
        Effect::Shields(shields) => 49 + shields.min(4),
        Effect::Science(symbol) => 54 + symbol as u8,
        Effect::AnyScience => 57,
        Effect::FreeBuild | Effect::Waives(_) => 58,
        Effect::CopyGuild => 59,
        Effect::Revive => 60,
        Effect::SeventhCard => 61,
        Effect::CoinsPer(_, counted, reach) => 62 + counting(counted, reach),
        // The network learnt from the first edition, so later effects take the nearest of its kinds.
        Effect::PointsPer(_, Counted::Cards(&[Colour::Red]), Reach::Own) => {
            92 + counting(Counted::Cards(&[Colour::Yellow]), Reach::Own)
        }
        Effect::PointsIfComplete(_) => 92 + counting(Counted::Stages, Reach::Own),
        Effect::PointsPer(_, counted, reach) => 92 + counting(counted, reach),
    }
}

#[derive(Default)]
pub(super) struct CardFeatures {
    /// That of its last effect.
    pub kind: u8,
    pub need: Stock,
    /// The cards that it makes free, each with its kind and its last age.
    pub chains: Vec<(CardId, u8, u8)>,
}

/// Worked out once.
pub(super) struct CardFeatureTable {
    cards: Vec<CardFeatures>,
    stage_needs: Vec<Vec<Stock>>,
    /// The cards that make none free, and those whose points do not depend on a count.
    pub without_chains: CardSet,
    pub without_counts: CardSet,
}

/// A card that editions share may lead to other cards in each.
pub(super) fn card_features_of(edition: &Edition) -> &'static CardFeatureTable {
    static BY_EDITION: LazyLock<Vec<CardFeatureTable>> =
        LazyLock::new(|| EDITIONS.iter().map(work_out).collect());
    &BY_EDITION[EDITIONS.iter().take_while(|other| other.year != edition.year).count()]
}

fn work_out(edition: &Edition) -> CardFeatureTable {
    let kind_of = |id: CardId| id.card().effects.last().map_or(0, kind);
    let last_age = |id: CardId| {
        id.card().copies.iter().rposition(|copies| !copies.is_empty()).unwrap_or(2) as u8
    };
    let face = |id: CardId| CardFeatures {
        kind: kind_of(id),
        need: Stock::fixed(id.card().cost.goods),
        chains: edition
            .cards()
            .filter(|later| later.card().free_with.contains(id))
            .map(|later| (later, kind_of(later), last_age(later)))
            .collect(),
    };
    let cards: Vec<_> = std::iter::once(CardFeatures::default()).chain(CardId::all().map(face)).collect();
    let counts = |id: &CardId| {
        id.card()
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::PointsPer(..) | Effect::PointsIfComplete(_)))
    };
    let need = |stage: &Stage| Stock::fixed(stage.cost.goods);
    CardFeatureTable {
        without_chains: CardId::all().filter(|id| cards[id.index()].chains.is_empty()).collect(),
        without_counts: CardId::all().filter(|id| !counts(id)).collect(),
        stage_needs: BoardId::all()
            .map(|board| board.board().stages.iter().map(need).collect())
            .collect(),
        cards,
    }
}

impl CardFeatureTable {
    #[inline]
    pub fn of(&self, card: CardId) -> &CardFeatures {
        &self.cards[card.index()]
    }

    #[inline]
    pub fn stage_needs(&self, board: BoardId) -> &[Stock] {
        &self.stage_needs[board.index()]
    }
}
