mod components;
mod events;
mod moves;
mod text;
mod view;

use croupier_engine::splendor::{Event, Move, Splendor};
use croupier_engine::{Error, Known};

use crate::{Wire, messages, pb};

impl Wire for Splendor {
    fn typed_move(mv: Move) -> pb::Move {
        pb::Move { game: Some(pb::r#move::Game::Splendor(moves::write(mv))) }
    }

    fn read_move(mv: pb::Move) -> Result<Move, Error> {
        match mv.game {
            Some(pb::r#move::Game::Splendor(mv)) => moves::read(mv),
            _ => Err(messages::wrong_game::<Splendor>()),
        }
    }

    fn view(&self, known: &Known<Splendor>) -> pb::view::Table {
        pb::view::Table::Splendor(view::write(self, known.state()))
    }

    fn event(&self, event: &Event) -> pb::event::Kind {
        pb::event::Kind::Splendor(events::write(self.components(), *event))
    }

    fn catalogue(&self) -> pb::catalogue::Game {
        pb::catalogue::Game::Splendor(components::catalogue(self.components()))
    }

    fn draw(view: &pb::View, names: &[String], coloured: bool) -> Option<String> {
        match &view.table {
            Some(pb::view::Table::Splendor(table)) => {
                Some(text::draw(view, table, names, coloured))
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
