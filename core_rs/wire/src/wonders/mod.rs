mod components;
mod events;
mod layout;
mod moves;
mod preview;
mod text;
mod view;

use croupier_rules::wonders::{
    Action, CardUse, DISCARD_COINS, Edition, Event, Move, SevenWonders, causes,
};
use croupier_rules::{Error, Known, Seat, Wording};

use crate::from_view::{ShownSetup, wrong_table};
use crate::wire::PurchaseCost;
use crate::{Wire, messages, pb};

impl Wire for SevenWonders {
    const CAUSES: &'static [Wording] = causes::WORDINGS;

    fn typed_move(mv: Move) -> pb::Move {
        pb::Move { game: Some(pb::r#move::Game::SevenWonders(moves::write(mv, None))) }
    }

    fn read_move(&self, mv: pb::Move) -> Result<Move, Error> {
        match mv.game {
            Some(pb::r#move::Game::SevenWonders(mv)) => moves::read(self.edition(), mv),
            _ => Err(messages::wrong_game::<SevenWonders>()),
        }
    }

    fn listed_move(&self, known: &Known<SevenWonders>, seat: Seat, action: Action) -> pb::Move {
        let listed = moves::write(action.into(), self.goods_bought(known.state(), seat, action));
        pb::Move { game: Some(pb::r#move::Game::SevenWonders(listed)) }
    }

    fn price(
        &self,
        known: &Known<SevenWonders>,
        seat: Seat,
        action: Action,
    ) -> Option<PurchaseCost> {
        let Action::Card(usage, card, payment) = action else { return None };
        let to_bank = self.cost(known.state(), seat, usage, card).map_or(0, |cost| cost.coins);
        let mut price = PurchaseCost::default();
        price[..3].copy_from_slice(&[to_bank.into(), payment.left.into(), payment.right.into()]);
        (usage != CardUse::Discard).then_some(price)
    }

    fn gain(&self, _known: &Known<SevenWonders>, _seat: Seat, action: Action) -> u8 {
        if matches!(action, Action::Card(CardUse::Discard, ..)) { DISCARD_COINS } else { 0 }
    }

    fn unit(index: usize) -> String {
        ["bank", "left", "right"][index].into()
    }

    fn view(&self, known: &Known<SevenWonders>, _is_over: bool) -> pb::view::Table {
        pb::view::Table::SevenWonders(view::write(self, known))
    }

    fn labels(&self, state: &Self::State, seat: Seat) -> Vec<(&'static str, String)> {
        vec![("board", state.city(seat).board().map(|board| board.to_string()).unwrap_or_default())]
    }

    fn shown_setup(table: &pb::view::Table) -> Option<ShownSetup> {
        let pb::view::Table::SevenWonders(table) = table else { return None };
        Some(layout::shown_setup(table))
    }

    fn layout(&self, view: &pb::View) -> Result<Self::Layout, Error> {
        let Some(pb::view::Table::SevenWonders(table)) = &view.table else {
            return Err(wrong_table());
        };
        if Edition::of_year(table.edition).year != self.edition().year {
            return Err(Error::Setup("it is of another edition".into()));
        }
        layout::read(view.seat, table)
    }

    fn disagreement(&self, view: &pb::View, state: &Self::State) -> Option<&'static str> {
        let Some(pb::view::Table::SevenWonders(table)) = &view.table else { return None };
        layout::disagreement(self, table, state)
    }

    fn conceal(before: &pb::View, mv: Move, after: &mut pb::View) {
        preview::conceal(before, mv, after);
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

    fn narrate(event: &pb::event::Kind, view: &pb::View, names: &[String]) -> Option<String> {
        match (event, &view.table) {
            (pb::event::Kind::SevenWonders(event), Some(pb::view::Table::SevenWonders(table))) => {
                text::narrate(Edition::of_year(table.edition), event, names)
            }
            _ => None,
        }
    }
}
