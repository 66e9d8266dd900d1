//! Draws a whole state that agrees with all that a viewer knows.
//!
//! Cards are dealt at random within the runs of [`secrets`](super::secrets). Then cards that
//! are known to have been discarded, because they were revived or seen in the pile, are moved
//! within their runs onto discards of the right time.

use super::deal::{MAX_DECK, guilds};
use super::{AGES, CardId, Fate, Heap, Look, Moment, Phase, SevenWonders, State};
use crate::{Game, Known, Random, Seat};

/// One position of one packet whose card is not public.
#[derive(Clone, Copy)]
struct Slot {
    moment: Moment,
    packet: u8,
    /// Slots of one group may swap cards. It is an age, and a packet's run if the viewer saw it.
    group: (u8, Option<(u8, u8)>),
    card: CardId,
    /// For a discard, the first look that saw it.
    look: Option<usize>,
    pinned: bool,
}

/// A card that was discarded in time for one of the looks `first..=last`.
#[derive(Clone, Copy)]
struct Sighting {
    card: CardId,
    first: usize,
    last: usize,
}

impl SevenWonders {
    pub(super) fn fill_blanks(&self, known: &Known<Self>, random: &mut impl Random) -> State {
        let mut state = *known.state();
        let mut sightings = sightings(&state, known.viewer());
        let mut slots = self.slots(&state, known.viewer());
        for group in slots.chunk_by_mut(|one, other| one.group == other.group) {
            if let (age, None) = group[0].group {
                self.deal_unseen(&state, age.into(), &sightings, group, random);
            }
            for last in (1..group.len()).rev() {
                swap_cards(group, last, random.below(last + 1));
            }
        }
        // Age by age, so that a dead end is undone near where it was made.
        sightings.sort_by_key(|sighting| span_of_ages(sighting.card));
        let pinned = pin(&mut slots, &sightings, random);
        debug_assert!(pinned, "the true state is one solution");

        for Slot { moment, packet, card, .. } in slots {
            state.packets[usize::from(moment.age)][usize::from(packet)].cards
                [usize::from(moment.turn)] = card;
        }
        for index in 0..state.looks.len() {
            state.looks[index] = state.looks[index]
                .map(|look| Look { pile: state.pile_through(look.through), ..look });
        }
        if state.phase == Phase::ChooseCard {
            for seat in self.seats().filter(|&seat| known.viewer() != Some(seat)) {
                if !state.waiting.contains(seat) {
                    state.choices[seat.index()] = Some(self.random_action(&state, seat, random));
                }
            }
        }
        state
    }

    /// Sorted by group.
    fn slots(&self, state: &State, viewer: Option<Seat>) -> Vec<Slot> {
        let runs = self.runs(state, viewer);
        let mut slots = Vec::with_capacity(AGES * MAX_DECK);
        for age in 0..AGES as u8 {
            for seen in [false, true] {
                for packet in 0..self.players {
                    let held = &state.packets[usize::from(age)][usize::from(packet)];
                    for (turn, &run) in
                        runs[usize::from(age)][usize::from(packet)].iter().enumerate()
                    {
                        if held.fates[turn] == Fate::Built || run.is_some() != seen {
                            continue;
                        }
                        let moment = Moment { age, turn: turn as u8 };
                        let look = (held.fates[turn] == Fate::Discarded)
                            .then(|| {
                                state.looks.iter().flatten().position(|look| moment <= look.through)
                            })
                            .flatten();
                        let group = (age, run.map(|run| (packet, run)));
                        let card = held.cards[turn];
                        slots.push(Slot { moment, packet, group, card, look, pinned: false });
                    }
                }
            }
        }
        slots
    }

    /// Fills an age's blanks with the cards of its deck that the viewer has not placed.
    fn deal_unseen(
        &self,
        state: &State,
        age: usize,
        sightings: &[Sighting],
        blanks: &mut [Slot],
        random: &mut impl Random,
    ) {
        let mut placed: Heap = state.packets[age].iter().flat_map(|packet| packet.cards).collect();
        let mut guilds = guilds();
        random.shuffle(&mut guilds);
        // A guild that was in the pile is in the game for certain.
        guilds.sort_by_key(|&guild| !sightings.iter().any(|sighting| sighting.card == guild));
        let unseen = self.decks[age].iter().chain(&guilds).filter(|&&card| !placed.take(card));
        blanks.iter_mut().zip(unseen).for_each(|(blank, &card)| blank.card = card);
    }
}

fn sightings(state: &State, viewer: Option<Seat>) -> Vec<Sighting> {
    let (mut sightings, mut left_over) = (Vec::new(), Heap::EMPTY);
    for (index, look) in state.looks.iter().flatten().enumerate() {
        if viewer == Some(look.seat) {
            let added = look.pile.iter().filter(|&card| !left_over.take(card));
            sightings.extend(added.map(|card| Sighting { card, first: index, last: index }));
            left_over = look.pile;
            if let Some(card) = look.revived {
                left_over.take(card);
            }
        } else {
            sightings.extend(look.revived.map(|card| Sighting { card, first: 0, last: index }));
        }
    }
    sightings
}

/// Gives each sighting a discard of its own, by backtracking over groups and looks.
fn pin(slots: &mut [Slot], sightings: &[Sighting], random: &mut impl Random) -> bool {
    let Some((&Sighting { card, first, last }, rest)) = sightings.split_first() else {
        return true;
    };
    let holds = |slot: &Slot| slot.card == card && !slot.pinned;
    let groups: Vec<_> = slots.iter().filter(|slot| holds(slot)).map(|slot| slot.group).collect();
    let mut targets: Vec<usize> = (0..slots.len())
        .filter(|&index| {
            let Slot { look, pinned, group, .. } = slots[index];
            !pinned
                && look.is_some_and(|look| (first..=last).contains(&look))
                && groups.contains(&group)
        })
        .collect();
    random.shuffle(&mut targets);

    for (tried, &target) in targets.iter().enumerate() {
        let Slot { group, look, .. } = slots[target];
        // Discards of one group and one look are alike: if one fails, all do.
        if targets[..tried]
            .iter()
            .any(|&other| (slots[other].group, slots[other].look) == (group, look))
        {
            continue;
        }
        if let Some(source) = slots.iter().position(|slot| slot.group == group && holds(slot)) {
            swap_cards(slots, source, target);
            slots[target].pinned = true;
            if pin(slots, rest, random) {
                return true;
            }
            slots[target].pinned = false;
        }
    }
    false
}

/// The first and last age that has the card.
fn span_of_ages(card: CardId) -> [usize; 2] {
    let mut ages = (0..AGES).filter(|&age| !card.card().copies[age].is_empty());
    let first = ages.next().unwrap_or(AGES - 1);
    [first, ages.next_back().unwrap_or(first)]
}

fn swap_cards(slots: &mut [Slot], one: usize, other: usize) {
    (slots[one].card, slots[other].card) = (slots[other].card, slots[one].card);
}
