//! What a seat knows, as numbers for a neural network.

use crate::observation::{FeatureSink, Observe, capped, one_hot, round_the_table};
use crate::splendor::modules::cities::Cities;
use crate::splendor::modules::marvel::Marvel;
use crate::splendor::modules::orient::{Orient, OrientQuestion};
use crate::splendor::modules::strongholds::Strongholds;
use crate::splendor::modules::trading_posts::{TradingPost, TradingPosts};
use crate::splendor::{
    Base, BuyingPower, Card, CardId, Gem, Gems, Module, ModuleMove, Move, PLACES, Phase, Splendor,
    StateOf,
};
use crate::{Game, Known, Seat};

/// The observation features that a module adds: some for each card, and some at the end.
pub trait ModuleFeatures: Module {
    fn of_card(_card: &Card, _name: impl Fn() -> String, _out: &mut impl FeatureSink) {}
    fn of_table(
        _game: &Splendor<Self>,
        _state: &StateOf<Self>,
        _seat: Seat,
        _out: &mut impl FeatureSink,
    ) {
    }
}

const NO_CARD: Card = Card { bonus_count: 0, ..Card::new(0, Gem::Gold, 0, [0; 5]) };

impl<M: ModuleFeatures> Observe for Splendor<M> {
    #[inline]
    fn observe(&self, known: &Known<Self>, seat: Seat, out: &mut impl FeatureSink) {
        let (state, players) = (known.state(), self.players());
        let phases = [Phase::Act, Phase::ReturnTokens, Phase::ChooseNoble, Phase::Module];
        let phases = phases.map(|phase| u8::from(phase == state.phase));
        out.labelled(|| "phase".into(), ["act", "return", "noble", "module"], phases);
        let rounds_left = capped(self.max_rounds() - state.rounds);
        out.labelled(
            || "game".into(),
            ["own_seat", "rounds", "rounds_left", "last_round", "passes_in_a_row"],
            [
                seat.0,
                capped(state.rounds),
                rounds_left,
                state.last_round.into(),
                state.passes_in_a_row,
            ],
        );
        gems::<M, 6>(|| "bank".into(), state.bank, out);
        for deck in 0..M::DECKS {
            out.one(|| format!("deck{deck}.size"), state.decks.size(deck) as u8);
        }
        let purse = M::purse(state, seat);
        for (place, id) in self.market(state).enumerate() {
            card(self, id, &purse, || format!("place{place}"), out);
        }
        for place in 0..M::nobles_dealt(players) {
            let noble = state.waiting_noble(place).get().map(|id| self.components().noble(id));
            out.one(|| format!("noble{place}.points"), noble.map_or(0, |noble| noble.points));
            gems::<M, 5>(
                || format!("noble{place}.demand"),
                noble.map_or(Gems::NONE, |one| one.demand),
                out,
            );
        }
        for (far, other) in round_the_table(players, seat) {
            let (player, purse) = (state.player(other), M::purse(state, other));
            let facts =
                [u8::from(state.turn == other), player.prestige, player.cards.count() as u8];
            out.labelled(|| format!("seat{far}"), ["to_move", "prestige", "cards"], facts);
            gems::<M, 6>(|| format!("seat{far}.tokens"), player.tokens, out);
            gems::<M, 5>(|| format!("seat{far}.bonuses"), player.bonuses, out);
            for (slot, held) in player.reserved.iter().enumerate() {
                let name = || format!("seat{far}.reserved{slot}");
                out.one(|| format!("{}.blind_deck", name()), held.blind_level);
                card(self, held.card, &purse, name, out);
            }
        }
        M::of_table(self, state, seat, out);
    }
}

#[inline(always)]
fn gems<M: Module, const N: usize>(
    name: impl Fn() -> String,
    gems: Gems,
    out: &mut impl FeatureSink,
) {
    let name = |kind: usize| format!("{}.{}", name(), M::PALETTE.name(Gem::KINDS[kind]));
    out.run::<N>(name, std::array::from_fn(|kind| gems.counts()[kind]));
}

/// Writes a card's features, which are all 0 for an empty place or an unseen card. The feature
/// `lacking` counts the tokens that the owner of `purse` lacks for the card.
#[inline(always)]
fn card<M: ModuleFeatures>(
    game: &Splendor<M>,
    id: CardId,
    purse: &BuyingPower,
    name: impl Fn() -> String,
    out: &mut impl FeatureSink,
) {
    let card = id.get().map_or(&NO_CARD, |id| game.components().card(id));
    let lacking = purse.shortfall(M::price(card)).total();
    out.labelled(&name, ["level", "points", "lacking"], [card.level, card.points, lacking]);
    gems::<M, 5>(|| format!("{}.bonus", name()), Gems::of(card.bonus, card.bonus_count), out);
    gems::<M, 5>(|| format!("{}.cost", name()), card.cost, out);
    M::of_card(card, name, out);
}

impl ModuleFeatures for Base {}

impl ModuleFeatures for Cities {
    fn of_table(
        game: &Splendor<Self>,
        state: &StateOf<Self>,
        seat: Seat,
        out: &mut impl FeatureSink,
    ) {
        for (place, (id, owner)) in state.extra.ids.into_iter().zip(state.extra.owners).enumerate()
        {
            let city = game.components().city(id);
            let facts = [city.prestige, city.other_colour];
            out.labelled(|| format!("city{place}"), ["prestige", "any_other_colour"], facts);
            gems::<Self, 5>(|| format!("city{place}.demand"), city.demand, out);
            for (far, other) in round_the_table(game.players(), seat) {
                out.one(
                    || format!("city{place}.taken_by_seat{far}"),
                    u8::from(owner == Some(other)),
                );
            }
        }
    }
}

impl ModuleFeatures for TradingPosts {
    fn of_table(
        game: &Splendor<Self>,
        state: &StateOf<Self>,
        seat: Seat,
        out: &mut impl FeatureSink,
    ) {
        for (far, other) in round_the_table(game.players(), seat) {
            let posts = TradingPost::ALL.map(|post| u8::from(state.extra.has(other, post)));
            out.run(|post| format!("seat{far}.post{post}"), posts);
        }
    }
}

impl ModuleFeatures for Strongholds {
    fn of_table(
        game: &Splendor<Self>,
        state: &StateOf<Self>,
        seat: Seat,
        out: &mut impl FeatureSink,
    ) {
        out.one(|| "phase.extra_purchase".into(), state.extra.offers_purchase.into());
        for (far, other) in round_the_table(game.players(), seat) {
            let own =
                |guard: Option<(Seat, u8)>| guard.map_or(0, |(by, n)| n * u8::from(by == other));
            let name = |place| format!("seat{far}.strongholds.place{place}");
            out.run::<PLACES>(name, state.extra.guards.map(own));
        }
    }
}

impl ModuleFeatures for Orient {
    fn of_card(card: &Card, name: impl Fn() -> String, out: &mut impl FeatureSink) {
        let powers =
            ["gold", "joker", "double", "noble", "free_card", "joker_free_card", "in_cards"];
        out.labelled(
            || format!("{}.power", name()),
            powers,
            one_hot(card.power.map(|one| one as usize)),
        );
    }

    fn of_table(
        game: &Splendor<Self>,
        state: &StateOf<Self>,
        seat: Seat,
        out: &mut impl FeatureSink,
    ) {
        let orient = &state.extra;
        let asked = match orient.question {
            None => [0; 4],
            Some(OrientQuestion::Colour { .. }) => [1, 0, 0, 0],
            Some(OrientQuestion::FreeCard { level }) => [0, level, 0, 0],
            Some(OrientQuestion::ReserveNoble) => [0, 0, 1, 0],
            Some(OrientQuestion::Discard { owed, .. }) => [0, 0, 0, owed],
        };
        out.labelled(
            || "phase".into(),
            ["colour", "free_card_level", "reserve_noble", "owed"],
            asked,
        );
        // The points of each card that may be discarded, in the order of the action ids. With the
        // published cards there are never more than 28.
        let mut discards = [0; 28];
        if asked[3] > 0 {
            let offered =
                game.legal_actions(state).iter().map(|action| game.describe(state, seat, action));
            for (points, mv) in discards.iter_mut().zip(offered) {
                if let Move::Module(ModuleMove::Discard(card)) = mv {
                    *points = game.components().card(card).points;
                }
            }
        }
        out.run(|slot| format!("discard{slot}.points"), discards);
        for (far, other) in round_the_table(game.players(), seat) {
            out.one(|| format!("seat{far}.gold_cards"), orient.gold_cards[other.index()]);
            let reserved = orient.reserved_nobles.map(|by| u8::from(by == Some(other)));
            out.run(|place| format!("seat{far}.reserved_noble{place}"), reserved);
        }
    }
}

impl ModuleFeatures for Marvel {
    fn of_card(card: &Card, name: impl Fn() -> String, out: &mut impl FeatureSink) {
        out.labelled(name, ["avengers_tags"], [card.tags]);
    }

    fn of_table(
        game: &Splendor<Self>,
        state: &StateOf<Self>,
        seat: Seat,
        out: &mut impl FeatureSink,
    ) {
        for (far, other) in round_the_table(game.players(), seat) {
            let (tags, has_tile) =
                (state.extra.tags[other.index()], state.extra.tile == Some(other));
            let facts = [state.player(other).tokens.get(Gem::Time), tags, has_tile.into()];
            out.labelled(
                || format!("seat{far}"),
                ["time", "avengers_tags", "avengers_tile"],
                facts,
            );
        }
    }
}
