//! Samples a whole 7 Wonders state that agrees with everything a viewer knows.
//!
//! Cards are dealt at random within the runs that [`secrets`](super::secrets) defines. Then each
//! card that is known to have been discarded, because it was revived or seen in the pile, is moved
//! within its run to a turn that discarded in time.

use super::deal::MAX_DECK;
use super::secrets::AllKnownCardRuns;
use super::{
    AGES, AgeAndTurn, CardDestination, CardId, CardMultiset, DiscardPileLook, HAND, Phase,
    SevenWonders, State,
};
use crate::{Game, Known, Random};

/// One position of one draft pack whose card is not public.
#[derive(Clone, Copy)]
struct HiddenCardSlot {
    moment: AgeAndTurn,
    pack: u8,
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
pub(super) struct KnownDiscard {
    card: CardId,
    first: usize,
    last: usize,
}

impl SevenWonders {
    pub(super) fn fill_blanks(&self, known: &Known<Self>, random: &mut impl Random) -> State {
        let mut state = *known.state();
        let known_discards = known_discards(&state, |look| known.viewer() == Some(look.seat));
        let is_dealt = self.deal_blanks(
            &mut state,
            &self.runs(known.state(), known.viewer()),
            &known_discards,
            random,
        );
        debug_assert!(is_dealt, "the true state is one solution");
        if let Some(seat) = known.viewer() {
            // The viewer's own hand is sorted again after the shuffle, as a position lists it in
            // order.
            let (age, pack) = (usize::from(state.age), self.pack_index(seat, state.now()));
            let held = self.hand(&state, seat).len();
            state.packs[age][pack].cards[HAND - held..].sort_unstable();
        }
        self.guess_choices(&mut state, random);
        state
    }

    /// Deals all hidden cards. Returns whether every known discard was placed in a turn that
    /// discarded it.
    pub(super) fn deal_blanks(
        &self,
        state: &mut State,
        runs: &AllKnownCardRuns,
        known_discards: &[KnownDiscard],
        random: &mut impl Random,
    ) -> bool {
        let mut slots = self.slots(state, runs);
        for group in slots.chunk_by_mut(|one, other| one.group == other.group) {
            if let (age, None) = group[0].group {
                self.deal_unseen(state, age.into(), known_discards, group, random);
            }
            for last in (1..group.len()).rev() {
                swap_cards(group, last, random.below(last + 1));
            }
        }
        let pinned = pin(&mut slots, known_discards, random);

        for HiddenCardSlot { moment, pack, card, .. } in slots {
            state.packs[usize::from(moment.age)][usize::from(pack)].cards
                [usize::from(moment.turn)] = card;
        }
        for index in 0..state.looks.len() {
            state.looks[index] = state.looks[index]
                .map(|look| DiscardPileLook { pile: state.pile_at(&look), ..look });
        }
        pinned == known_discards.len()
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
    #[inline]
    fn slots(&self, state: &State, runs: &AllKnownCardRuns) -> Vec<HiddenCardSlot> {
        let mut slots = Vec::with_capacity(AGES * MAX_DECK);
        for age in 0..AGES as u8 {
            for seen in [false, true] {
                for pack in 0..self.players {
                    let held = &state.packs[usize::from(age)][usize::from(pack)];
                    for (turn, &run) in runs[usize::from(age)][usize::from(pack)].iter().enumerate()
                    {
                        if held.fates[turn] == CardDestination::Built || run.is_some() != seen {
                            continue;
                        }
                        let moment = AgeAndTurn { age, turn: turn as u8 };
                        let look = (held.fates[turn] == CardDestination::Discarded)
                            .then(|| state.looks().position(|look| look.comes_after(moment, pack)))
                            .flatten()
                            .map(|look| look as u8);
                        let group = (age, run.map(|run| (pack, run)));
                        let card = held.cards[turn];
                        slots.push(HiddenCardSlot {
                            moment,
                            pack,
                            group,
                            card,
                            look,
                            pinned: false,
                        });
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
        known_discards: &[KnownDiscard],
        blanks: &mut [HiddenCardSlot],
        random: &mut impl Random,
    ) {
        let mut placed: CardMultiset =
            state.packs[age].iter().flat_map(|pack| pack.cards).collect();
        let mut guilds = self.guilds;
        random.shuffle(&mut guilds);
        // Guilds that were seen in the discard pile are certainly in the game, so they are dealt
        // first.
        guilds.sort_by_key(|&guild| {
            !known_discards.iter().any(|known_discard| known_discard.card == guild)
        });
        let unseen = self.decks[age].iter().chain(&guilds).filter(|&&card| !placed.take(card));
        blanks.iter_mut().zip(unseen).for_each(|(blank, &card)| blank.card = card);
    }
}

pub(super) fn known_discards(
    state: &State,
    shows_pile: impl Fn(&DiscardPileLook) -> bool,
) -> Vec<KnownDiscard> {
    let (mut known_discards, mut left_over) = (Vec::new(), CardMultiset::EMPTY);
    for (index, look) in state.looks.iter().flatten().enumerate() {
        if shows_pile(look) {
            let added = look.pile.iter().filter(|&card| !left_over.take(card));
            known_discards.extend(added.map(|card| KnownDiscard {
                card,
                first: index,
                last: index,
            }));
            left_over = look.pile;
            if let Some(card) = look.revived {
                left_over.take(card);
            }
        } else {
            known_discards.extend(look.revived.map(|card| KnownDiscard {
                card,
                first: 0,
                last: index,
            }));
        }
    }
    known_discards
}

/// Swaps each known discard into a slot that was discarded in time. Returns how many were placed.
fn pin(
    slots: &mut [HiddenCardSlot],
    known_discards: &[KnownDiscard],
    random: &mut impl Random,
) -> usize {
    if known_discards.is_empty() {
        return 0;
    }
    let matched = match_discards(slots, known_discards, random);
    for &(target, card) in &matched {
        let group = slots[target].group;
        let holds =
            |slot: &HiddenCardSlot| slot.group == group && slot.card == card && !slot.pinned;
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
    slots: &[HiddenCardSlot],
    known_discards: &[KnownDiscard],
    random: &mut impl Random,
) -> Vec<(usize, CardId)> {
    // A real game needs up to about a thousand steps. A position typed by hand may have no
    // matching.
    const MOST_STEPS: usize = 1 << 16;
    let pairs: Vec<_> =
        known_discards.iter().map(|&known_discard| pairs_for(slots, known_discard)).collect();
    let mut held = vec![[0; 2]; known_discards.len()];
    // For each slot, the known discard that uses it as its copy, and the one that uses it as its
    // discarded slot.
    let mut holders = vec![[None::<usize>; 2]; slots.len()];
    let mut waiting: Vec<usize> = (0..known_discards.len()).collect();
    for _ in 0..MOST_STEPS {
        if waiting.is_empty() {
            break;
        }
        let known_discard = waiting.swap_remove(random.below(waiting.len()));
        let pairs = &pairs[known_discard];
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
            holders[pair[role]][role] = Some(known_discard);
        }
        held[known_discard] = pair;
    }
    let discards = holders.iter().enumerate();
    discards.filter_map(|(slot, &[_, by])| Some((slot, known_discards[by?].card))).collect()
}

/// The candidate pairs for a known discard: each copy of its card, with each slot of that copy's
/// group that was discarded in time.
fn pairs_for(
    slots: &[HiddenCardSlot],
    KnownDiscard { card, first, last }: KnownDiscard,
) -> Vec<[usize; 2]> {
    let in_time =
        |slot: &HiddenCardSlot| slot.look.is_some_and(|look| (first..=last).contains(&look.into()));
    let mut pairs = Vec::new();
    for (copy, &HiddenCardSlot { group, .. }) in
        slots.iter().enumerate().filter(|(_, s)| s.card == card)
    {
        let start = slots.partition_point(|slot| slot.group < group);
        let members = (start..slots.len()).take_while(|&index| slots[index].group == group);
        pairs.extend(members.filter(|&index| in_time(&slots[index])).map(|index| [copy, index]));
    }
    pairs
}

fn swap_cards(slots: &mut [HiddenCardSlot], one: usize, other: usize) {
    (slots[one].card, slots[other].card) = (slots[other].card, slots[one].card);
}
