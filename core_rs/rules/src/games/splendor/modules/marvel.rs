//! Splendor: Marvel, with its Avengers tile and its gauntlet.

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::marvel_tables;
use crate::Cause;
use crate::splendor::causes;
use crate::splendor::options::{MAX_ROUNDS, TAKE_FEWER, target};
use crate::splendor::{
    CardId, ComponentTables, Event, Gem, GemNames, Gems, MAX_PLAYERS, Module, ModuleEvent, Move,
    RemainingGoal, Splendor, State, TurnFlow, custom,
};
use crate::{EventSink, GameInfo, OptionKind, OptionSpec, Seat};

pub const AVENGERS_POINTS: u8 = 3;
pub(crate) const TAGS_FOR_THE_TILE: u8 = 3;
pub(crate) const TIME: Gems = Gems::of(Gem::Time, 1);

/// Splendor: Marvel. Its colours reuse the base game's five `Gem` values, and its locations are
/// nobles.
#[derive(Debug)]
pub struct Marvel;

/// The state that Splendor: Marvel adds: each seat's Avengers tags, and who holds the Avengers
/// tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MarvelState {
    pub tags: [u8; MAX_PLAYERS],
    pub tile: Option<Seat>,
}

/// A move that is written with Marvel's letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MarvelMove(pub Move);

impl Module for Marvel {
    type Extra = MarvelState;
    type Move = MarvelMove;

    const INFO: GameInfo = GameInfo {
        name: "splendor-marvel",
        title: "Splendor: Marvel",
        players: 2..=MAX_PLAYERS,
        options: &[
            target(16),
            TAKE_FEWER,
            MAX_ROUNDS,
            OptionSpec {
                name: "cards",
                description: "Your own character cards, in place of the published ones.",
                kind: OptionKind::Table(|| custom::card_sheet(Marvel::PALETTE)),
            },
            OptionSpec {
                name: "nobles",
                description: "Your own locations, in place of the published ones.",
                kind: OptionKind::Table(|| custom::noble_sheet(Marvel::PALETTE)),
            },
        ],
    };
    const PALETTE: &GemNames = &GemNames {
        names: ["yellow", "blue", "orange", "red", "purple", "grey", "gold card", "time"],
        letters: ['Y', 'U', 'O', 'R', 'P', 'S', 'C', 'T'],
    };

    fn components() -> &'static Arc<ComponentTables> {
        static BOX: LazyLock<Arc<ComponentTables>> =
            LazyLock::new(|| ComponentTables::new::<Marvel>(marvel_tables::contents()).into());
        &BOX
    }

    fn nobles_dealt(players: usize) -> usize {
        players
    }

    fn after_purchase(
        game: &Splendor<Marvel>,
        state: &mut State<MarvelState>,
        card: CardId,
        _place: Option<usize>,
        events: &mut impl EventSink<Event>,
    ) -> TurnFlow {
        let (seat, card) = (state.turn, game.components().card(card));
        if card.level == 3 && !state.mover().tokens.covers(TIME) {
            state.mover_mut().tokens += TIME;
            events.emit(|| Event::Took { seat, tokens: TIME });
        }
        let MarvelState { tags, tile } = &mut state.extra;
        tags[seat.index()] += card.tags;
        if tags[seat.index()] >= tile.map_or(TAGS_FOR_THE_TILE, |holder| tags[holder.index()] + 1) {
            if let Some(holder) = tile.replace(seat) {
                state.player_mut(holder).prestige -= AVENGERS_POINTS;
            }
            state.mover_mut().prestige += AVENGERS_POINTS;
            events.emit(|| Event::Module(ModuleEvent::AvengersTaken { seat }));
        }
        TurnFlow::Continue
    }

    fn has_reached_goal(game: &Splendor<Marvel>, state: &State<MarvelState>, seat: Seat) -> bool {
        let need = Marvel::need(game, state, seat);
        need.prestige == 0 && need.bonuses.is_empty()
    }

    fn close_last_round(
        game: &Splendor<Marvel>,
        state: &mut State<MarvelState>,
        events: &mut impl EventSink<Event>,
    ) {
        if !Seat::all(game.players.into()).any(|seat| Marvel::has_reached_goal(game, state, seat)) {
            state.last_round = false;
            events.emit(|| Event::Module(ModuleEvent::LastRoundCalledOff));
        }
    }

    fn precedence(game: &Splendor<Marvel>, state: &State<MarvelState>, seat: Seat) -> (bool, bool) {
        (Marvel::has_reached_goal(game, state, seat), state.extra.tile == Some(seat))
    }

    fn precedence_cause(is_by_goal: bool, above: Seat, below: Seat) -> Option<Cause> {
        let cause = if is_by_goal { causes::won_gauntlet } else { causes::holds_avengers_tile };
        Some(cause(above.0, below.0))
    }

    /// What the seat lacks for the Infinity Gauntlet, which takes the target's points, a bonus of
    /// each colour, and the Time token.
    fn need(game: &Splendor<Marvel>, state: &State<MarvelState>, seat: Seat) -> RemainingGoal {
        let player = state.player(seat);
        RemainingGoal {
            prestige: game.target().saturating_sub(player.prestige),
            bonuses: Gems::colours([1; 5]).saturating_sub(player.bonuses)
                + TIME.saturating_sub(player.tokens),
        }
    }
}

impl From<Move> for MarvelMove {
    fn from(mv: Move) -> MarvelMove {
        MarvelMove(mv)
    }
}

impl From<MarvelMove> for Move {
    fn from(MarvelMove(mv): MarvelMove) -> Move {
        mv
    }
}

impl fmt::Display for MarvelMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write(Marvel::PALETTE, f)
    }
}
