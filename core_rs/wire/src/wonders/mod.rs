mod components;
mod events;
mod moves;
mod text;
mod view;

use croupier_engine::wonders::{Action, Event, Move, SevenWonders};
use croupier_engine::{Error, Known, Seat};

use crate::{Wire, messages, pb};

impl Wire for SevenWonders {
    fn typed_move(mv: Move) -> pb::Move {
        pb::Move { game: Some(pb::r#move::Game::SevenWonders(moves::write(mv, None))) }
    }

    fn read_move(mv: pb::Move) -> Result<Move, Error> {
        match mv.game {
            Some(pb::r#move::Game::SevenWonders(mv)) => moves::read(mv),
            _ => Err(messages::wrong_game::<SevenWonders>()),
        }
    }

    fn listed_move(&self, known: &Known<SevenWonders>, seat: Seat, action: Action) -> pb::Move {
        let listed = moves::write(action.into(), self.goods_bought(known.state(), seat, action));
        pb::Move { game: Some(pb::r#move::Game::SevenWonders(listed)) }
    }

    fn view(&self, known: &Known<SevenWonders>) -> pb::view::Table {
        pb::view::Table::SevenWonders(view::write(self, known))
    }

    fn event(&self, event: &Event) -> pb::event::Kind {
        pb::event::Kind::SevenWonders(events::write(*event))
    }

    fn catalogue(&self) -> pb::catalogue::Game {
        pb::catalogue::Game::SevenWonders(components::catalogue(self))
    }

    fn draw(view: &pb::View, names: &[String], coloured: bool) -> Option<String> {
        match &view.table {
            Some(pb::view::Table::SevenWonders(table)) => {
                Some(text::draw(view, table, names, coloured))
            }
            _ => None,
        }
    }

    fn narrate(event: &pb::event::Kind, names: &[String]) -> Option<String> {
        match event {
            pb::event::Kind::SevenWonders(event) => text::narrate(event, names),
            _ => None,
        }
    }
}
