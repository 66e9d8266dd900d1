//! Resolves the card names of a position to the cards of the edition being played.

use super::{PendingChoice, WondersLayout};
use crate::Error;
use crate::wonders::{CardId, Edition, Move};

impl WondersLayout {
    /// Replaces each card with the edition's own of that name.
    pub(in crate::games::wonders) fn settle(&mut self, edition: &Edition) -> Result<(), Error> {
        let mut cards: Vec<&mut CardId> = self.discards.iter_mut().collect();
        cards.extend(self.next_hands.iter_mut().flatten().flatten().flatten());
        for seat in &mut self.seats {
            cards.extend(seat.cards.iter_mut().chain(&mut seat.hand).flatten());
            if let Some(PendingChoice::Known(Move::Card(_, card, _))) = &mut seat.choice {
                cards.push(card);
            }
            seat.board
                .map(|board| edition.own_board(board))
                .transpose()
                .map_err(Error::in_setup)?;
        }
        for turn in self.history.iter_mut().flatten() {
            cards.extend(turn.plays.iter_mut().filter_map(|play| play.card.as_mut()));
            cards.extend(turn.hands.iter_mut().flatten().flatten());
            cards.extend(turn.pile.iter_mut().chain(&mut turn.revived));
        }
        for card in cards {
            *card = edition.own_card(*card).map_err(Error::in_setup)?;
        }
        Ok(())
    }
}
