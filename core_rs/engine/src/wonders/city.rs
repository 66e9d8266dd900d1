use super::{
    BoardId, CardId, CardSet, Colour, Counted, Effect, Goods, Market, Reach, Side, Stage, Stock,
};

pub const STARTING_COINS: u16 = 3;

/// All that one seat has built. Everything here is public.
///
/// Effects are summed up as they are built, so that no rule walks through the cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct City {
    /// `None` until it is chosen in the opening phase.
    pub board: Option<BoardId>,
    pub stages: u8,
    pub coins: u16,
    pub cards: CardSet,
    /// How many cards it has of each [`Colour`].
    pub colours: [u8; 7],
    pub production: Stock,
    /// The part of its production that neighbours may buy.
    pub for_sale: Stock,
    /// By [`Market`], then by the [`Side`] that the effect names.
    pub discounts: [[bool; 2]; 2],
    pub shields: u8,
    /// Its victory tokens of each age.
    pub victories: [u8; 3],
    pub defeats: u8,
    /// By [`Symbol`](super::Symbol).
    pub science: [u8; 3],
    pub any_science: u8,
    pub has_free_build: bool,
    pub used_free_build: bool,
    pub copies_a_guild: bool,
    pub plays_seventh_card: bool,
}

impl City {
    pub fn new(board: BoardId) -> City {
        let stock = Stock::fixed(Goods::of(&[board.board().resource]));
        City {
            board: Some(board),
            coins: STARTING_COINS,
            production: stock,
            for_sale: stock,
            ..City::default()
        }
    }

    pub fn built_stages(&self) -> &'static [Stage] {
        self.board.map_or(&[], |board| &board.board().stages[..self.stages.into()])
    }

    #[inline]
    pub fn next_stage(&self) -> Option<&'static Stage> {
        self.board?.board().stages.get(usize::from(self.stages))
    }

    #[inline]
    pub fn may_build_free(&self) -> bool {
        self.has_free_build && !self.used_free_build
    }

    #[inline]
    pub fn has_discount(&self, market: Market, side: Side) -> bool {
        self.discounts[market as usize][side as usize]
    }

    pub fn count(&self, counted: Counted) -> u8 {
        match counted {
            Counted::Cards(colours) => colours.iter().map(|&one| self.colours[one as usize]).sum(),
            Counted::Stages => self.stages,
            Counted::Defeats => self.defeats,
        }
    }

    /// Adds a card with its lasting effects, and returns all its effects.
    #[inline]
    pub fn add_card(&mut self, id: CardId) -> &'static [Effect] {
        let card = id.card();
        self.cards.insert(id);
        self.colours[card.colour as usize] += 1;
        self.gain(card.effects, matches!(card.colour, Colour::Brown | Colour::Grey));
        card.effects
    }

    /// Adds the next stage, as `add_card` adds a card.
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
                Effect::Makes(goods) => self.add_source(Stock::fixed(goods), sells),
                Effect::MakesOneOf(goods) => self.add_source(Stock::one_of(goods), sells),
                Effect::Discount(market, sides) => {
                    for &side in sides {
                        self.discounts[market as usize][side as usize] = true;
                    }
                }
                Effect::Shields(shields) => self.shields += shields,
                Effect::Science(symbol) => self.science[symbol as usize] += 1,
                Effect::AnyScience => self.any_science += 1,
                Effect::FreeBuild => self.has_free_build = true,
                Effect::CopyGuild => self.copies_a_guild = true,
                Effect::SeventhCard => self.plays_seventh_card = true,
                // These act once, when the turn resolves, or are read when scoring.
                Effect::Coins(_) | Effect::CoinsPer(..) | Effect::Revive => {}
                Effect::Points(_) | Effect::PointsPer(..) => {}
            }
        }
    }

    fn add_source(&mut self, source: Stock, sells: bool) {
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
    pub fn count(&self, counted: Counted, reach: Reach) -> u8 {
        let (own, next_door) =
            (self.own.count(counted), self.left.count(counted) + self.right.count(counted));
        match reach {
            Reach::Own => own,
            Reach::Neighbours => next_door,
            Reach::OwnAndNeighbours => own + next_door,
        }
    }

    /// The coins that effects bring from the bank when they are built.
    pub fn income(&self, effects: &[Effect]) -> u16 {
        let coins = |effect: &Effect| match *effect {
            Effect::Coins(coins) => coins,
            Effect::CoinsPer(coins, counted, reach) => coins * self.count(counted, reach),
            _ => 0,
        };
        effects.iter().map(|effect| u16::from(coins(effect))).sum()
    }
}
