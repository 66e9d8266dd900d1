use getset::CopyGetters;

use super::{
    BoardId, CardId, CardSet, Colour, CountedCities, CountedItem, Effect, FreeCardPower, Goods,
    NeighbourSide, ResourceCapacity, ResourceClass, Stage, VICTORY_POINTS,
};

pub const STARTING_COINS: u16 = 3;

/// All that one seat has built. Everything here is public.
///
/// Effects are summed up as they are built, so that no rule walks through the cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, CopyGetters)]
#[getset(get_copy = "pub")]
pub struct City {
    /// The city's wonder board; `None` until it is chosen in the opening phase.
    pub(crate) board: Option<BoardId>,
    /// How many wonder stages are built.
    pub(crate) stages: u8,
    /// The city's coins.
    pub(crate) coins: u16,
    /// The cards that the city has built.
    pub(crate) cards: CardSet,
    /// How many cards the city has of each [`Colour`].
    #[doc(hidden)]
    pub(crate) colours: [u8; 7],
    #[doc(hidden)]
    pub(crate) production: ResourceCapacity,
    /// The part of the city's production that neighbours may buy.
    #[doc(hidden)]
    pub(crate) for_sale: ResourceCapacity,
    /// Whether the city has a trade discount, by [`ResourceClass`] and then by the [`NeighbourSide`] that the card
    /// names.
    #[doc(hidden)]
    pub(crate) discounts: [[bool; 2]; 2],
    /// The city's military strength, in shields.
    pub(crate) shields: u8,
    /// How many victory tokens the city has from each age.
    #[doc(hidden)]
    pub(crate) victories: [u8; 3],
    #[doc(hidden)]
    pub(crate) defeats: u8,
    /// How many tablets, gears and compasses the city has.
    pub(crate) science: [u8; 3],
    #[doc(hidden)]
    pub(crate) any_science: u8,
    #[doc(hidden)]
    pub(crate) has_free_build: bool,
    #[doc(hidden)]
    pub(crate) used_free_build: bool,
    #[doc(hidden)]
    pub(crate) copies_a_guild: bool,
    #[doc(hidden)]
    pub(crate) plays_seventh_card: bool,
    /// A bit mask of the city's [`FreeCardPower`]s.
    #[getset(skip)]
    pub(crate) waivers: u8,
}

impl City {
    #[doc(hidden)]
    pub fn new(board: BoardId) -> City {
        let stock = ResourceCapacity::fixed(Goods::of(&[board.board().resource]));
        City {
            board: Some(board),
            coins: STARTING_COINS,
            production: stock,
            for_sale: stock,
            ..City::default()
        }
    }

    /// The city's conflict tokens as their points, victories first.
    pub fn conflict_tokens(&self) -> impl Iterator<Item = i8> + use<> {
        let kinds = VICTORY_POINTS.map(u8::cast_signed).into_iter().zip(self.victories);
        kinds
            .chain([(-1, self.defeats)])
            .flat_map(|(points, count)| std::iter::repeat_n(points, count.into()))
    }

    #[doc(hidden)]
    pub fn built_stages(&self) -> &'static [Stage] {
        self.board.map_or(&[], |board| &board.board().stages[..self.stages.into()])
    }

    #[doc(hidden)]
    #[inline]
    pub fn next_stage(&self) -> Option<&'static Stage> {
        self.board?.board().stages.get(usize::from(self.stages))
    }

    #[doc(hidden)]
    #[inline]
    pub fn may_build_free(&self) -> bool {
        self.has_free_build && !self.used_free_build
    }

    #[doc(hidden)]
    #[inline]
    pub fn has_any_waiver(&self) -> bool {
        self.waivers != 0
    }

    #[inline]
    pub(super) fn has_waiver(&self, waiver: FreeCardPower) -> bool {
        self.waivers >> waiver as u8 & 1 == 1
    }

    #[doc(hidden)]
    #[inline]
    pub fn has_discount(&self, market: ResourceClass, side: NeighbourSide) -> bool {
        self.discounts[market as usize][side as usize]
    }

    #[doc(hidden)]
    pub fn count(&self, counted: CountedItem) -> u8 {
        match counted {
            CountedItem::Cards(colours) => {
                colours.iter().map(|&one| self.colours[one as usize]).sum()
            }
            CountedItem::Stages => self.stages,
            CountedItem::Defeats => self.defeats,
        }
    }

    /// Adds a card with its lasting effects, and returns all its effects.
    #[doc(hidden)]
    #[inline]
    pub fn add_card(&mut self, id: CardId) -> &'static [Effect] {
        let card = id.card();
        self.cards.insert(id);
        self.colours[card.colour as usize] += 1;
        self.gain(card.effects, matches!(card.colour, Colour::Brown | Colour::Grey));
        card.effects
    }

    /// Adds the next wonder stage with its lasting effects, and returns all its effects.
    #[doc(hidden)]
    #[inline]
    pub fn add_stage(&mut self) -> &'static [Effect] {
        let Some(stage) = self.next_stage() else { return &[] };
        self.stages += 1;
        self.gain(stage.effects, false);
        stage.effects
    }

    fn gain(&mut self, effects: &[Effect], sells: bool) {
        for effect in effects {
            match *effect {
                Effect::Makes(goods) => self.add_source(ResourceCapacity::fixed(goods), sells),
                Effect::MakesOneOf(goods) => {
                    self.add_source(ResourceCapacity::one_of(goods), sells)
                }
                Effect::Discount(market, sides) => {
                    for &side in sides {
                        self.discounts[market as usize][side as usize] = true;
                    }
                }
                Effect::Shields(shields) => self.shields += shields,
                Effect::Science(symbol) => self.science[symbol as usize] += 1,
                Effect::AnyScience => self.any_science += 1,
                Effect::Waives(waiver) => self.waivers |= 1 << waiver as u8,
                Effect::FreeBuild => self.has_free_build = true,
                Effect::CopyGuild => self.copies_a_guild = true,
                Effect::SeventhCard => self.plays_seventh_card = true,
                // These effects change nothing lasting: they act once when the turn resolves, or
                // are read when scoring.
                Effect::Coins(_) | Effect::CoinsPer(..) | Effect::Revive => {}
                Effect::Points(_) | Effect::PointsPer(..) | Effect::PointsIfComplete(_) => {}
            }
        }
    }

    fn add_source(&mut self, source: ResourceCapacity, sells: bool) {
        self.production = self.production + source;
        if sells {
            self.for_sale = self.for_sale + source;
        }
    }
}

/// A city between its two neighbours.
#[derive(Clone, Copy, Debug)]
pub struct Neighbourhood<'a> {
    pub own: &'a City,
    pub left: &'a City,
    pub right: &'a City,
}

impl Neighbourhood<'_> {
    pub fn count(&self, counted: CountedItem, reach: CountedCities) -> u8 {
        let (own, next_door) =
            (self.own.count(counted), self.left.count(counted) + self.right.count(counted));
        match reach {
            CountedCities::Own => own,
            CountedCities::Neighbours => next_door,
            CountedCities::OwnAndNeighbours => own + next_door,
        }
    }

    /// The coins that effects bring from the bank when they are built.
    #[inline]
    pub fn income(&self, effects: &[Effect]) -> u16 {
        let coins = |effect: &Effect| match *effect {
            Effect::Coins(coins) => coins,
            Effect::CoinsPer(coins, counted, reach) => coins * self.count(counted, reach),
            _ => 0,
        };
        effects.iter().map(|effect| u16::from(coins(effect))).sum()
    }
}
