//! Samples a whole 7 Wonders state that agrees with everything a viewer knows.
//!
//! Cards are dealt at random within the runs that [`secrets`](super::secrets) defines. Then each
//! card that is known to have been discarded, because it was revived or seen in the pile, is moved
//! within its run to a turn that discarded in time.

use super::deal::MAX_DECK;
use super::secrets::AllRuns;
use super::{AGES, CardId, Fate, HAND, Heap, Look, Moment, Phase, SevenWonders, State};
use crate::{Game, Known, Random};

/// One position of one draft pack whose card is not public.
#[derive(Clone, Copy)]
struct Slot {
    moment: Moment,
    packet: u8,
    /// Slots of one group may swap cards. A group is an age, together with the pack and run if the
    /// viewer has held that card.
    group: (u8, Option<(u8, u8)>),
    card: CardId,
    /// If the card was discarded, the index of the first look at the discard pile that included it.
    look: Option<u8>,
    pinned: bool,
}

/// A card that is known to have reached the discard pile by one of Halikarnassos's looks
/// `first..=last`.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    card: CardId,
    first: usize,
    last: usize,
}

impl SevenWonders {
    pub(super) fn fill_blanks(&self, known: &Known<Self>, random: &mut impl Random) -> State {
        let mut state = *known.state();
        let sightings = sightings(&state, |look| known.viewer() == Some(look.seat));
        let is_dealt = self.deal_blanks(
            &mut state,
            &self.runs(known.state(), known.viewer()),
            &sightings,
            random,
        );
        debug_assert!(is_dealt, "the true state is one solution");
        if let Some(seat) = known.viewer() {
            // The viewer's own hand is sorted again after the shuffle, as a position lists it in
            // order.
            let (age, packet) = (usize::from(state.age), self.packet_index(seat, state.now()));
            let held = self.hand(&state, seat).len();
            state.packets[age][packet].cards[HAND - held..].sort_unstable();
        }
        self.guess_choices(&mut state, random);
        state
    }

    /// Deals all hidden cards. Returns whether every known discard was placed in a turn that
    /// discarded it.
    pub(super) fn deal_blanks(
        &self,
        state: &mut State,
        runs: &AllRuns,
        sightings: &[Sighting],
        random: &mut impl Random,
    ) -> bool {
        let mut slots = self.slots(state, runs);
        for group in slots.chunk_by_mut(|one, other| one.group == other.group) {
            if let (age, None) = group[0].group {
                self.deal_unseen(state, age.into(), sightings, group, random);
            }
            for last in (1..group.len()).rev() {
                swap_cards(group, last, random.below(last + 1));
            }
        }
        let pinned = pin(&mut slots, sightings, random);

        for Slot { moment, packet, card, .. } in slots {
            state.packets[usize::from(moment.age)][usize::from(packet)].cards
                [usize::from(moment.turn)] = card;
        }
        for index in 0..state.looks.len() {
            state.looks[index] =
                state.looks[index].map(|look| Look { pile: state.pile_at(&look), ..look });
        }
        pinned == sightings.len()
    }

    /// Gives a random legal choice to each seat that has chosen in secret and whose choice is
    /// unknown.
    pub(super) fn guess_choices(&self, state: &mut State, random: &mut impl Random) {
        for seat in self.seats() {
            let has_chosen = state.phase == Phase::ChooseCard && !state.waiting.contains(seat);
            if has_chosen && state.choice(seat).is_none() {
                state.choices[seat.index()] = Some(self.random_action(state, seat, random));
            }
        }
    }

    /// Every position of the draft packs whose card is not public, sorted by group.
    fn slots(&self, state: &State, runs: &AllRuns) -> Vec<Slot> {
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
                                state.looks().position(|look| look.comes_after(moment, packet))
                            })
                            .flatten()
                            .map(|look| look as u8);
                        let group = (age, run.map(|run| (packet, run)));
                        let card = held.cards[turn];
                        slots.push(Slot { moment, packet, group, card, look, pinned: false });
                    }
                }
            }
        }
        // A position may name a card in the middle of a run, which leaves the slots out of order.
        if !slots.is_sorted_by_key(|slot| slot.group) {
            slots.sort_by_key(|slot| slot.group);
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
        let mut guilds = self.guilds;
        random.shuffle(&mut guilds);
        // Guilds that were seen in the discard pile are certainly in the game, so they are dealt
        // first.
        guilds.sort_by_key(|&guild| !sightings.iter().any(|sighting| sighting.card == guild));
        let unseen = self.decks[age].iter().chain(&guilds).filter(|&&card| !placed.take(card));
        blanks.iter_mut().zip(unseen).for_each(|(blank, &card)| blank.card = card);
    }
}

pub(super) fn sightings(state: &State, shows_pile: impl Fn(&Look) -> bool) -> Vec<Sighting> {
    let (mut sightings, mut left_over) = (Vec::new(), Heap::EMPTY);
    for (index, look) in state.looks.iter().flatten().enumerate() {
        if shows_pile(look) {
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

/// Swaps each known discard into a slot that was discarded in time. Returns how many were placed.
fn pin(slots: &mut [Slot], sightings: &[Sighting], random: &mut impl Random) -> usize {
    if sightings.is_empty() {
        return 0;
    }
    let matched = match_discards(slots, sightings, random);
    for &(target, card) in &matched {
        let group = slots[target].group;
        let holds = |slot: &Slot| slot.group == group && slot.card == card && !slot.pinned;
        if let Some(source) = slots.iter().position(holds) {
            swap_cards(slots, source, target);
            slots[target].pinned = true;
        }
    }
    matched.len()
}

/// Matches each known discard with a copy of its card and with a discarded slot in that copy's
/// group. Returns those slots with their cards.
///
/// This is a local search, as backtracking would take seconds on a large pile. A discard that finds
/// no free pair takes the pair of another discard, which then searches again.
fn match_discards(
    slots: &[Slot],
    sightings: &[Sighting],
    random: &mut impl Random,
) -> Vec<(usize, CardId)> {
    // A real game needs up to about a thousand steps. A position typed by hand may have no
    // matching.
    const MOST_STEPS: usize = 1 << 16;
    let pairs: Vec<_> = sightings.iter().map(|&sighting| pairs_for(slots, sighting)).collect();
    let mut held = vec![[0; 2]; sightings.len()];
    // For each slot, the known discard that uses it as its copy, and the one that uses it as its
    // discarded slot.
    let mut holders = vec![[None::<usize>; 2]; slots.len()];
    let mut waiting: Vec<usize> = (0..sightings.len()).collect();
    for _ in 0..MOST_STEPS {
        if waiting.is_empty() {
            break;
        }
        let sighting = waiting.swap_remove(random.below(waiting.len()));
        let pairs = &pairs[sighting];
        let ousts = |[copy, discard]: [usize; 2]| {
            holders[copy][0].iter().chain(&holders[discard][1]).count()
        };
        let least_ousting = pairs.iter().min_by_key(|&&pair| (ousts(pair), random.next_u32()));
        let Some(mut pair) = least_ousting.copied() else { continue };
        // Sometimes a random pair is taken, so that two discards cannot displace each other for
        // ever.
        if ousts(pair) > 0 && random.below(8) == 0 {
            pair = pairs[random.below(pairs.len())];
        }
        for role in 0..2 {
            if let Some(rival) = holders[pair[role]][role] {
                let [copy, discard] = held[rival];
                (holders[copy][0], holders[discard][1]) = (None, None);
                waiting.push(rival);
            }
            holders[pair[role]][role] = Some(sighting);
        }
        held[sighting] = pair;
    }
    let discards = holders.iter().enumerate();
    discards.filter_map(|(slot, &[_, by])| Some((slot, sightings[by?].card))).collect()
}

/// The candidate pairs for a known discard: each copy of its card, with each slot of that copy's
/// group that was discarded in time.
fn pairs_for(slots: &[Slot], Sighting { card, first, last }: Sighting) -> Vec<[usize; 2]> {
    let in_time = |slot: &Slot| slot.look.is_some_and(|look| (first..=last).contains(&look.into()));
    let mut pairs = Vec::new();
    for (copy, &Slot { group, .. }) in slots.iter().enumerate().filter(|(_, s)| s.card == card) {
        let start = slots.partition_point(|slot| slot.group < group);
        let members = (start..slots.len()).take_while(|&index| slots[index].group == group);
        pairs.extend(members.filter(|&index| in_time(&slots[index])).map(|index| [copy, index]));
    }
    pairs
}

fn swap_cards(slots: &mut [Slot], one: usize, other: usize) {
    (slots[one].card, slots[other].card) = (slots[other].card, slots[one].card);
}
