use crate::pb::view::Table::Splendor;
use crate::pb::{self, SplendorCard};

/// Turns face down each card that the move drew from a deck, for the market or for a reservation.
pub fn conceal(before: &pb::View, after: &mut pb::View) {
    let (Some(Splendor(mut before)), Some(Splendor(after))) =
        (before.table.clone(), &mut after.table)
    else {
        return;
    };
    let seen: Vec<u32> = unbought(&mut before).map(|card| card.id).collect();
    for card in unbought(after).filter(|card| !seen.contains(&card.id)) {
        *card = SplendorCard { level: card.level, orient: card.orient, ..Default::default() };
    }
}

fn unbought(view: &mut pb::SplendorView) -> impl Iterator<Item = &mut SplendorCard> {
    let offers = view.rows.iter_mut().flat_map(|row| &mut row.offers);
    let reserved = view.players.iter_mut().flat_map(|player| &mut player.reserved);
    offers.flat_map(|offer| &mut offer.card).chain(reserved.flat_map(|held| &mut held.card))
}
