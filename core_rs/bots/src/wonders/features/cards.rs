//! Classifies 7 Wonders cards and effects by what they do, for the network's features.

use std::sync::LazyLock;

use croupier_rules::wonders::{
    BoardId, CardId, CardSet, Colour, CountedCities, CountedItem, EDITIONS, Edition, Effect, Goods,
    ResourceCapacity, ResourceClass, Stage,
};

pub(super) const KINDS: u8 = 128;

/// The effect's class, below [`KINDS`]. Effects that do about the same share a class.
pub(super) fn kind(effect: &Effect) -> u8 {
    let set = |goods: Goods| goods.iter().fold(0, |set, (resource, _)| set | 1 << resource as u8);
    let counting = |counted, reach: CountedCities| {
        let what = match counted {
            CountedItem::Cards(&[colour]) => colour as u8,
            CountedItem::Cards(_) => 7,
            CountedItem::Stages => 8,
            CountedItem::Defeats => 9,
        };
        3 * what + reach as u8
    };
    match *effect {
        Effect::Makes(goods) => goods
            .iter()
            .next()
            .map_or(0, |(resource, count)| 2 * resource as u8 + u8::from(count > 1)),
        Effect::MakesOneOf(goods) => 14 + (set(goods) & 0xf),
        Effect::Discount(ResourceClass::Raw, &[side]) => 30 + side as u8,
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
        // The network was trained on the first edition, so an effect of the second edition takes
        // the class of the most similar first-edition effect.
        Effect::PointsPer(_, CountedItem::Cards(&[Colour::Red]), CountedCities::Own) => {
            92 + counting(CountedItem::Cards(&[Colour::Yellow]), CountedCities::Own)
        }
        Effect::PointsIfComplete(_) => 92 + counting(CountedItem::Stages, CountedCities::Own),
        Effect::PointsPer(_, counted, reach) => 92 + counting(counted, reach),
    }
}

/// The fixed facts about a 7 Wonders card that the network's features use.
#[derive(Default)]
pub(super) struct CardFeatures {
    /// The class of the card's last effect.
    pub kind: u8,
    pub need: ResourceCapacity,
    /// The cards that this card's chain makes free, each with its effect class and its last age.
    pub chains: Vec<(CardId, u8, u8)>,
}

/// The precomputed features of every card and wonder stage of one edition.
pub(super) struct CardFeatureTable {
    cards: Vec<CardFeatures>,
    stage_needs: Vec<Vec<ResourceCapacity>>,
    /// The cards that start no chain, and the cards whose points do not depend on counting
    /// anything.
    pub without_chains: CardSet,
    pub without_counts: CardSet,
}

/// The card table of an edition. Each edition needs its own, because a card that both editions have
/// may chain to different cards in each.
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
        need: ResourceCapacity::fixed(id.card().cost.goods),
        chains: edition
            .cards()
            .filter(|later| later.card().free_with.contains(id))
            .map(|later| (later, kind_of(later), last_age(later)))
            .collect(),
    };
    let cards: Vec<_> =
        std::iter::once(CardFeatures::default()).chain(CardId::all().map(face)).collect();
    let counts = |id: &CardId| {
        id.card()
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::PointsPer(..) | Effect::PointsIfComplete(_)))
    };
    let need = |stage: &Stage| ResourceCapacity::fixed(stage.cost.goods);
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
    pub fn stage_needs(&self, board: BoardId) -> &[ResourceCapacity] {
        &self.stage_needs[board.index()]
    }
}
