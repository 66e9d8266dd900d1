//! Trading Posts: five powers that any seat gains for good by meeting a demand.

use crate::splendor::action::{TAKE_ONE, TAKES};
use crate::splendor::causes;
use crate::splendor::{
    Action, ActionKind, ActionSet, BuyingPower, CardId, Event, Gem, Gems, MAX_PLAYERS, Module,
    ModuleEvent, Move, Phase, Player, Splendor, State, TurnFlow, turn,
};
use crate::{Cause, CauseArgument};
use crate::{EventSink, Seat};

/// The Trading Posts module, in which seats gain lasting powers by owning certain bonuses.
#[derive(Debug)]
pub struct TradingPosts;

/// One of the five trading posts, named for the power that it gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TradingPost {
    TokenAfterPurchase,
    ThirdToken,
    DoubleGold,
    FivePrestige,
    PrestigePerPost,
}

impl TradingPost {
    pub const ALL: [TradingPost; 5] = {
        use TradingPost::*;
        [TokenAfterPurchase, ThirdToken, DoubleGold, FivePrestige, PrestigePerPost]
    };

    /// The bonuses that a seat needs to gain this post.
    pub const fn demand(self) -> Gems {
        Gems::colours(match self {
            TradingPost::TokenAfterPurchase => [1, 0, 0, 3, 0],
            TradingPost::ThirdToken => [2, 0, 0, 0, 0],
            TradingPost::DoubleGold => [0, 3, 0, 0, 1],
            TradingPost::FivePrestige => [0, 0, 5, 0, 0],
            TradingPost::PrestigePerPost => [0, 0, 0, 0, 3],
        })
    }

    pub fn needs_a_noble(self) -> bool {
        self == TradingPost::FivePrestige
    }

    pub fn is_met_by(self, player: &Player) -> bool {
        player.bonuses.covers(self.demand()) && (player.nobles != 0 || !self.needs_a_noble())
    }
}

/// The state that the Trading Posts module adds to a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TradingPostsState {
    /// For each seat, a bit mask of the trading posts that it has gained.
    pub posts: [u8; MAX_PLAYERS],
    /// While an extra token is being chosen, a bit for each colour that it may have.
    pub colours_offered: u8,
    /// The place of the market to refill once the extra token is taken.
    pub vacant: Option<u8>,
}

impl TradingPostsState {
    pub fn has(&self, seat: Seat, post: TradingPost) -> bool {
        self.posts[seat.index()] >> post as u8 & 1 == 1
    }

    pub(crate) fn prestige(&self, seat: Seat) -> u8 {
        let count = self.posts[seat.index()].count_ones() as u8;
        5 * u8::from(self.has(seat, TradingPost::FivePrestige))
            + count * u8::from(self.has(seat, TradingPost::PrestigePerPost))
    }
}

impl Module for TradingPosts {
    type Extra = TradingPostsState;
    type Move = Move;

    const NAME: Option<&str> = Some("trading_posts");
    const ASKS: bool = true;

    fn purse(state: &State<TradingPostsState>, seat: Seat) -> BuyingPower {
        BuyingPower {
            doubles_gold: state.extra.has(seat, TradingPost::DoubleGold),
            ..BuyingPower::of(state.player(seat))
        }
    }

    fn choices(_game: &Splendor<TradingPosts>, state: &State<TradingPostsState>) -> ActionSet {
        ActionSet::from(TAKE_ONE, state.extra.colours_offered.into())
    }

    fn task(_state: &State<TradingPostsState>, examples: CauseArgument) -> Cause {
        causes::must_take_extra_token(examples)
    }

    fn broken_rule(
        _game: &Splendor<TradingPosts>,
        state: &State<TradingPostsState>,
        mv: Move,
    ) -> Option<Cause> {
        let is_no_take = matches!(mv, Move::Take(tokens) if !TAKES.contains(&tokens));
        (is_no_take && state.extra.has(state.turn, TradingPost::ThirdToken))
            .then(causes::bad_take_with_third_token)
    }

    fn broken_choice(state: &State<TradingPostsState>, mv: Move) -> Option<Cause> {
        let Move::Take(tokens) = mv else { return None };
        let (gem, _) = tokens.iter().next().filter(|_| tokens.total() == 1)?;
        let name = TradingPosts::PALETTE.name(gem);
        match gem {
            Gem::Gold => Some(causes::gold_only_by_reserving(name)),
            _ if gem > Gem::Gold => None,
            _ if state.bank.get(gem) == 0 => Some(causes::bank_lacks(name)),
            _ => Some(causes::third_token_differs(name)),
        }
    }

    fn decide(
        game: &Splendor<TradingPosts>,
        state: &mut State<TradingPostsState>,
        action: Action,
        events: &mut impl EventSink<Event>,
    ) {
        if let ActionKind::Take(token) = game.action_kind(action) {
            turn::take(state, token, events);
        }
        state.extra.colours_offered = 0;
        let vacant = state.extra.vacant.take();
        game.refill(state, vacant.map(usize::from), events);
        game.finish_action(state, events);
    }

    fn after_take(state: &mut State<TradingPostsState>, tokens: Gems) -> TurnFlow {
        match tokens.kinds_with(2) {
            0 => TurnFlow::Continue,
            doubled => offer_token(state, TradingPost::ThirdToken, !doubled, None),
        }
    }

    fn after_purchase(
        _game: &Splendor<TradingPosts>,
        state: &mut State<TradingPostsState>,
        _card: CardId,
        place: Option<usize>,
        _events: &mut impl EventSink<Event>,
    ) -> TurnFlow {
        offer_token(state, TradingPost::TokenAfterPurchase, !0, place)
    }

    fn after_nobles(
        _game: &Splendor<TradingPosts>,
        state: &mut State<TradingPostsState>,
        events: &mut impl EventSink<Event>,
    ) -> TurnFlow {
        let (seat, player) = (state.turn, *state.mover());
        let before = state.extra.prestige(seat);
        for post in TradingPost::ALL {
            if post.is_met_by(&player) && !state.extra.has(seat, post) {
                state.extra.posts[seat.index()] |= 1 << post as u8;
                events.emit(|| Event::Module(ModuleEvent::PostOpened { seat, post: post as u8 }));
            }
        }
        state.mover_mut().prestige += state.extra.prestige(seat) - before;
        TurnFlow::Continue
    }
}

fn offer_token(
    state: &mut State<TradingPostsState>,
    post: TradingPost,
    colours: u8,
    vacant: Option<usize>,
) -> TurnFlow {
    let offered = state.bank.without_gold().kinds_with(1) & colours;
    if offered == 0 || !state.extra.has(state.turn, post) {
        return TurnFlow::Continue;
    }
    state.extra.colours_offered = offered;
    state.extra.vacant = turn::to_refill::<TradingPosts>(state, vacant);
    state.phase = Phase::Module;
    TurnFlow::Halt
}
