use croupier_rules::wonders::Move;

use super::moves;
use crate::pb::view::Table::SevenWonders;
use crate::pb::{self, SevenWondersPhase, SevenWondersView};

/// Leaves a turn unrevealed after its last choice. After any other move, blanks the cards of a new
/// hand and of a new look at the discard pile.
pub fn conceal(before: &pb::View, mv: Move, after: &mut pb::View) {
    let (Some(SevenWonders(old)), Some(SevenWonders(new))) = (&before.table, &mut after.table)
    else {
        return;
    };
    if old.phase() != SevenWondersPhase::ChooseCard {
        blank_new_cards(old, new);
    } else if before.to_move.len() == 1 {
        let mut chosen = SevenWondersView { choice: Some(moves::write(mv, None)), ..old.clone() };
        chosen.cities.iter_mut().for_each(|city| city.has_chosen = true);
        *after = pb::View {
            to_move: Vec::new(),
            move_count: after.move_count,
            decision: after.decision,
            table: Some(SevenWonders(chosen)),
            ..before.clone()
        };
    }
}

fn blank_new_cards(old: &SevenWondersView, new: &mut SevenWondersView) {
    if new.turns.len() > old.turns.len() {
        new.hand.fill(Default::default());
    }
    new.turns.iter_mut().skip(old.turns.len()).for_each(|turn| turn.hand.fill(0));
    new.looks.iter_mut().skip(old.looks.len()).for_each(|look| look.pile.fill(0));
}
