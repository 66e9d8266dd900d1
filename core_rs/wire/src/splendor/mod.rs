mod components;
mod events;
mod modules;
mod moves;
mod text;
mod view;

use croupier_engine::splendor::{Action, Event, Move, Splendor};
use croupier_engine::{Error, Game, Known, Seat, Setup};

use crate::{AnyGame, Wire, messages, pb};
use modules::WireModule;

impl<M: WireModule> Wire for Splendor<M> {
    fn variant(setup: &Setup) -> Result<Option<&'static dyn AnyGame>, Error> {
        M::variant(setup)
    }

    fn typed_move(mv: M::Move) -> pb::Move {
        pb::Move { game: Some(pb::r#move::Game::Splendor(moves::write::<M>(mv.into()))) }
    }

    fn read_move(mv: pb::Move) -> Result<M::Move, Error> {
        match mv.game {
            Some(pb::r#move::Game::Splendor(mv)) => moves::read::<M>(mv).map(Into::into),
            _ => Err(messages::wrong_game::<Self>()),
        }
    }

    /// A purchase always names its payment, which notation leaves out if it is the default.
    fn listed_move(&self, known: &Known<Self>, seat: Seat, action: Action) -> pb::Move {
        let state = known.state();
        match self.describe(state, seat, action).into() {
            Move::Buy(card, None) => {
                Self::typed_move(Move::Buy(card, Some(self.payment(state, card, action))).into())
            }
            mv => Self::typed_move(mv.into()),
        }
    }

    fn view(&self, known: &Known<Self>) -> pb::view::Table {
        pb::view::Table::Splendor(view::write(self, known.state()))
    }

    fn event(&self, event: &Event) -> pb::event::Kind {
        pb::event::Kind::Splendor(events::write(self, *event))
    }

    fn catalogue(&self) -> pb::catalogue::Game {
        pb::catalogue::Game::Splendor(components::catalogue(self))
    }

    fn draw(view: &pb::View, names: &[String], coloured: bool) -> Option<String> {
        match &view.table {
            Some(pb::view::Table::Splendor(table)) => {
                Some(text::draw::<M>(view, table, names, coloured))
            }
            _ => None,
        }
    }

    fn narrate(event: &pb::event::Kind, names: &[String]) -> Option<String> {
        match event {
            pb::event::Kind::Splendor(event) => text::narrate(event, names),
            _ => None,
        }
    }
}
