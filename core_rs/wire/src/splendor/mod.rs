mod components;
mod events;
mod layout;
mod modules;
mod moves;
mod preview;
mod text;
mod view;

use croupier_rules::splendor::{Action, ActionKind, Event, Gem, Move, Splendor, causes};
use croupier_rules::{Error, Game, Known, Seat, Setup, Wording};

use crate::from_view::{ShownSetup, wrong_table};
use crate::wire::PurchaseCost;
use crate::{AnyGame, Wire, messages, pb};
use modules::WireModule;

impl<M: WireModule> Wire for Splendor<M> {
    const CAUSES: &'static [Wording] = causes::WORDINGS;

    fn variant(setup: &Setup) -> Result<Option<&'static dyn AnyGame>, Error> {
        M::variant(setup)
    }

    fn typed_move(mv: M::Move) -> pb::Move {
        pb::Move { game: Some(pb::r#move::Game::Splendor(moves::write::<M>(mv.into()))) }
    }

    fn read_move(&self, mv: pb::Move) -> Result<M::Move, Error> {
        match mv.game {
            Some(pb::r#move::Game::Splendor(mv)) => moves::read::<M>(mv).map(Into::into),
            _ => Err(messages::wrong_game::<Self>()),
        }
    }

    /// A listed purchase always names its payment, although notation leaves out the default
    /// payment.
    fn listed_move(&self, known: &Known<Self>, seat: Seat, action: Action) -> pb::Move {
        let state = known.state();
        match self.describe(state, seat, action).into() {
            Move::Buy(card, None) => {
                Self::typed_move(Move::Buy(card, Some(self.payment(state, card, action))).into())
            }
            mv => Self::typed_move(mv.into()),
        }
    }

    /// A purchase's cost: the tokens of each kind, followed by the discarded cards of each colour.
    fn price(&self, known: &Known<Self>, _seat: Seat, action: Action) -> Option<PurchaseCost> {
        let (card, mut price) = (self.card_bought(known.state(), action)?, PurchaseCost::default());
        let spent = [self.payment(known.state(), card, action), self.cards_owed(card)];
        for (counts, gems) in price.chunks_mut(Gem::KINDS.len()).zip(spent) {
            gems.iter().for_each(|(gem, count)| counts[gem as usize] = count.into());
        }
        Some(price)
    }

    fn gain(&self, known: &Known<Self>, _seat: Seat, action: Action) -> u8 {
        match self.action_kind(action) {
            ActionKind::Reserve { .. } | ActionKind::ReserveTop { .. } => {
                known.state().gold_for_reserving()
            }
            _ => 0,
        }
    }

    fn unit(index: usize) -> String {
        let name = M::PALETTE.name(Gem::KINDS[index % Gem::KINDS.len()]);
        if index < Gem::KINDS.len() { name.into() } else { format!("{name} cards") }
    }

    fn view(&self, known: &Known<Self>, is_over: bool) -> pb::view::Table {
        pb::view::Table::Splendor(view::write(self, known.state(), is_over))
    }

    fn shown_setup(table: &pb::view::Table) -> Option<ShownSetup> {
        let pb::view::Table::Splendor(table) = table else { return None };
        Some(layout::shown_setup::<M>(table))
    }

    fn layout(&self, view: &pb::View) -> Result<Self::Layout, Error> {
        let Some(pb::view::Table::Splendor(table)) = &view.table else { return Err(wrong_table()) };
        Ok(layout::read::<M>(view, table))
    }

    fn disagreement(&self, view: &pb::View, state: &Self::State) -> Option<&'static str> {
        let Some(pb::view::Table::Splendor(table)) = &view.table else { return None };
        layout::disagreement(self, table, state)
    }

    fn conceal(before: &pb::View, _mv: M::Move, after: &mut pb::View) {
        preview::conceal(before, after);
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

    fn narrate(event: &pb::event::Kind, _view: &pb::View, names: &[String]) -> Option<String> {
        match event {
            pb::event::Kind::Splendor(event) => text::narrate(event, names),
            _ => None,
        }
    }
}
