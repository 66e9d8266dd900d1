//! Hides the secrets of 7 Wonders: hands, choices, cards under wonders and the discard pile.
//!
//! A seat that holds a draft pack in turn `t` learns which cards stand at positions `t` and later,
//! but not in which order other seats will play them. So its knowledge cuts each pack into *runs*:
//! it knows the cards of a run, and not their order. Built cards are public and in no run.

use super::{
    AGES, CardDestination, CardId, CardMultiset, DraftPack, Event, HAND, SevenWonders, State,
};
use crate::{MAX_SEATS, Seat};

/// How a viewer's knowledge divides one draft pack into runs of known cards in unknown order. Each
/// position holds the start of its run, or `None` if it was played before the viewer held the pack.
pub(super) type KnownCardRuns = [Option<u8>; HAND];

/// A viewer's runs of known cards in every draft pack, by age and then by pack.
pub(super) type AllKnownCardRuns = [[KnownCardRuns; MAX_SEATS]; AGES];

impl SevenWonders {
    #[inline]
    pub(super) fn runs(&self, state: &State, viewer: Option<Seat>) -> AllKnownCardRuns {
        let mut all = AllKnownCardRuns::default();
        let Some(seat) = viewer else { return all };
        for moment in self.moments(state) {
            let (age, turn) = (usize::from(moment.age), usize::from(moment.turn));
            let pack = self.pack_index(seat, moment);
            let runs = &mut all[age][pack];
            runs[turn..].fill(Some(moment.turn));
            // The seat knows which card it played itself, so the cards that it passed on start a
            // new run.
            if state.packs[age][pack].fates[turn] != CardDestination::InHand {
                runs[turn + 1..].fill(Some(moment.turn + 1));
            }
        }
        all
    }

    #[inline]
    pub(super) fn hide(&self, state: &State, viewer: Option<Seat>) -> State {
        let mut seen = *state;
        for (packs, runs) in seen.packs.iter_mut().zip(self.runs(state, viewer)) {
            for (pack, runs) in packs[..self.players.into()].iter_mut().zip(runs) {
                forget_order(pack, runs);
            }
        }
        for seat in self.seats().filter(|&seat| viewer != Some(seat)) {
            seen.choices[seat.index()] = None;
        }
        for look in seen.looks.iter_mut().flatten().filter(|look| viewer != Some(look.seat)) {
            look.pile = CardMultiset::EMPTY;
        }
        seen
    }
}

/// Hides the order within each run by sorting it, and wipes the hidden cards that are in no run.
#[inline]
fn forget_order(pack: &mut DraftPack, runs: KnownCardRuns) {
    let DraftPack { cards, fates } = pack;
    for position in (0..HAND).filter(|&position| fates[position] != CardDestination::Built) {
        if runs[position].is_none() {
            cards[position] = CardId::NONE;
            continue;
        }
        for later in (position + 1..HAND).take_while(|&later| runs[later] == runs[position]) {
            if fates[later] != CardDestination::Built && cards[later] < cards[position] {
                cards.swap(position, later);
            }
        }
    }
}

pub(super) fn redact_event(event: &Event, viewer: Option<Seat>) -> Event {
    let mut seen = *event;
    if let Event::Revealed { seat, usage, card, .. } = &mut seen
        && !usage.shows_card()
        && viewer != Some(*seat)
    {
        *card = CardId::NONE;
    }
    seen
}
