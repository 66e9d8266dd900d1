//! Finds cards for the cities' unknown cards, where dealing them at random leads to a dead end.
//!
//! Late in a game few cards are spare, and a city holds no card twice, so few deals fit. This is a
//! min-conflicts local search: it starts from a random assignment, and then changes one card or one
//! seat's schedule at a time, to whatever breaks the fewest constraints.

use super::made_up::{BuildSchedule, ByAge, timings};
use super::{PendingChoice, WondersLayout};
use crate::wonders::{AGES, CardId, CardMultiset, NeighbourSide, SevenWonders, State};
use crate::{MAX_SEATS, Random, Seat};

/// One step in this many picks at random, so that the search can leave a local minimum.
const BLIND_STEP: usize = 40;
/// How many unknown cards may be reassigned at once, to make a seat's pending choice legal.
const MOST_RENAMED: usize = 12;

/// A card together with the age whose deck it came from.
type CardOfAge = (CardId, usize);

/// A variable of the search: one card of a city, or one card known to be in the discard pile.
struct CardVariable {
    /// The seat whose city has the card; `None` for the discard pile.
    owner: Option<Seat>,
    is_unknown: bool,
    /// The variable's domain: any card if it is unknown, and either of two ages if it is a grey
    /// card.
    sources: Vec<CardOfAge>,
}

/// Running counts of the cards and turns that an assignment uses, from which its broken constraints
/// are computed.
#[derive(Clone)]
struct ConstraintCounts {
    /// By age, the copies of each card that are in no hand.
    copies: ByAge<CardMultiset>,
    guilds: i32,
    taken: ByAge<CardMultiset>,
    cities: [CardMultiset; MAX_SEATS],
    built: [ByAge<i32>; MAX_SEATS],
    /// By seat and age, the fewest and the most cards that the seat's schedule lets it build.
    room: [ByAge<(i32, i32)>; MAX_SEATS],
    /// By age, the cards that were played and that no city, stage or known discard accounts for.
    discards: ByAge<i32>,
    /// How many copies are assigned beyond what the decks have, or beyond the one that a city may
    /// hold.
    clashes: i32,
}

impl ConstraintCounts {
    fn add(&mut self, owner: Option<Seat>, (card, age): CardOfAge) {
        self.clashes += i32::from(self.taken[age].count(card) >= self.copies[age].count(card));
        self.taken[age].add(card);
        self.guilds -= i32::from(card.is_guild());
        self.discards[age] -= 1;
        if let Some(seat) = owner.map(Seat::index) {
            self.clashes += i32::from(self.cities[seat].count(card) > 0);
            self.cities[seat].add(card);
            self.built[seat][age] += 1;
        }
    }

    fn remove(&mut self, owner: Option<Seat>, (card, age): CardOfAge) {
        self.taken[age].take(card);
        self.clashes -= i32::from(self.taken[age].count(card) >= self.copies[age].count(card));
        self.guilds += i32::from(card.is_guild());
        self.discards[age] += 1;
        if let Some(seat) = owner.map(Seat::index) {
            self.cities[seat].take(card);
            self.clashes -= i32::from(self.cities[seat].count(card) > 0);
            self.built[seat][age] -= 1;
        }
    }

    /// Adds the seat's schedule to the counts if `sign` is 1, and removes it if `sign` is -1.
    fn count_plan(&mut self, state: &State, seat: Seat, plan: &BuildSchedule, sign: i32) {
        for age in 0..AGES {
            self.discards[age] -= sign * plan.stages_in(age, state.city(seat)) as i32;
            let revived = plan.revived_of(age) as i32;
            self.room[seat.index()][age] =
                (revived, plan.building_turns(state, seat, age) + revived);
        }
    }

    /// By how many cards the assignment breaks the constraints of the whole table and of this
    /// owner.
    fn excess(&self, owner: Option<Seat>) -> i32 {
        let lacking = self.discards.iter().chain([&self.guilds]).map(|left| (-left).max(0));
        self.clashes + lacking.sum::<i32>() + owner.map_or(0, |seat| self.misfit(seat))
    }

    fn misfit(&self, seat: Seat) -> i32 {
        let ages = self.built[seat.index()].iter().zip(self.room[seat.index()]);
        ages.map(|(built, (fewest, most))| (fewest - built).max(0) + (built - most).max(0)).sum()
    }

    fn is_in_conflict(&mut self, owner: Option<Seat>, source: CardOfAge) -> bool {
        let with_it = self.excess(owner);
        self.remove(owner, source);
        let without_it = self.excess(owner);
        self.add(owner, source);
        without_it < with_it
    }
}

/// A candidate solution: a card for every variable and a schedule for every seat. It may break
/// constraints.
#[derive(Clone)]
struct CardAssignment<'a> {
    /// The card that is assigned to each variable.
    sources: Vec<CardOfAge>,
    plans: Vec<&'a BuildSchedule>,
    usage: ConstraintCounts,
}

/// The fixed inputs of the search for a position's unknown cards.
struct UnknownCardSearch<'a> {
    state: &'a State,
    items: Vec<CardVariable>,
    /// The schedules that each seat may have.
    timings: Vec<Vec<BuildSchedule>>,
}

impl UnknownCardSearch<'_> {
    fn first_naming(
        &self,
        mut usage: ConstraintCounts,
        random: &mut impl Random,
    ) -> Option<CardAssignment<'_>> {
        let draw = |item: &CardVariable| {
            item.sources.get(random.below(item.sources.len().max(1))).copied()
        };
        let sources = self.items.iter().map(draw).collect::<Option<Vec<_>>>()?;
        let plans = self.timings.iter().map(|own| own.first()).collect::<Option<Vec<_>>>()?;
        self.items.iter().zip(&sources).for_each(|(item, &source)| usage.add(item.owner, source));
        for (seat, plan) in Seat::all(plans.len()).zip(&plans) {
            usage.count_plan(self.state, seat, plan, 1);
        }
        Some(CardAssignment { sources, plans, usage })
    }

    /// Takes one min-conflicts step: reassigns one card, or one seat's schedule.
    fn step<'a>(&'a self, naming: &mut CardAssignment<'a>, random: &mut impl Random) {
        let CardAssignment { sources, plans, usage } = naming;
        if random.below(4) == 0 {
            let seat = Seat(random.below(plans.len()) as u8);
            let plan = &mut plans[seat.index()];
            usage.count_plan(self.state, seat, plan, -1);
            *plan = least(&self.timings[seat.index()], random, |option| {
                usage.count_plan(self.state, seat, option, 1);
                let excess = usage.excess(Some(seat));
                usage.count_plan(self.state, seat, option, -1);
                excess
            });
            return usage.count_plan(self.state, seat, plan, 1);
        }
        // Sometimes a card that breaks no constraint is reassigned, as it may block a card that
        // does.
        let (start, takes_any) = (random.below(sources.len()), random.below(4) == 0);
        let found = (start..sources.len()).chain(0..start).find(|&at| {
            let item = &self.items[at];
            item.sources.len() > 1 && (takes_any || usage.is_in_conflict(item.owner, sources[at]))
        });
        let Some(at) = found else { return };
        let CardVariable { owner, sources: options, .. } = &self.items[at];
        usage.remove(*owner, sources[at]);
        sources[at] = *least(options, random, |&source| {
            usage.add(*owner, source);
            let excess = usage.excess(*owner);
            usage.remove(*owner, source);
            excess
        });
        usage.add(*owner, sources[at]);
    }

    /// Reassigns one unknown card of those seats at random; `None` if they have no unknown card.
    fn rename_one(
        &self,
        seats: [Seat; 3],
        naming: &mut CardAssignment,
        random: &mut impl Random,
    ) -> Option<()> {
        let is_near = |owner: Seat| seats.contains(&owner);
        let items = self.items.iter().zip(&mut naming.sources);
        let mut near: Vec<_> =
            items.filter(|(item, _)| item.is_unknown && item.owner.is_some_and(is_near)).collect();
        let drawn = random.below(near.len().max(1));
        let (item, source) = near.get_mut(drawn)?;
        naming.usage.remove(item.owner, **source);
        **source = item.sources[random.below(item.sources.len())];
        naming.usage.add(item.owner, **source);
        Some(())
    }

    /// Each unknown card's owner and name, in the layout's order.
    fn names(&self, naming: &CardAssignment) -> Vec<(Seat, CardId)> {
        let unknown = self.items.iter().zip(&naming.sources).filter(|(item, _)| item.is_unknown);
        unknown.filter_map(|(item, &(card, _))| Some((item.owner?, card))).collect()
    }
}

impl SevenWonders {
    /// The layout with all the cities' unknown cards named, so that the decks and the turns suffice
    /// and the seats' pending choices are legal. The search gives up when `steps` runs out.
    pub(super) fn name_unknown_cards(
        &self,
        layout: &WondersLayout,
        mut state: State,
        from_leftovers: bool,
        steps: &mut impl Iterator,
        random: &mut impl Random,
    ) -> Option<WondersLayout> {
        self.read_hands(layout, &[], &mut state).ok()?;
        let mut timings: Vec<_> = self.seats().map(|seat| timings(&state, seat)).collect();
        if from_leftovers {
            timings.iter_mut().for_each(|own| own.retain(|it| it.revives_only_leftovers(&state)));
        }
        let puzzle =
            UnknownCardSearch { state: &state, items: self.items(layout, &state)?, timings };
        let mut naming = puzzle.first_naming(self.nothing_used(layout, &state)?, random)?;
        // Among the assignments that break no constraint, the latest with the fewest illegal
        // choices.
        let mut best: Option<(CardAssignment, Vec<Seat>)> = None;
        while steps.next().is_some() {
            let usage = &naming.usage;
            if usage.excess(None) > 0 || self.seats().any(|seat| usage.misfit(seat) > 0) {
                puzzle.step(&mut naming, random);
                continue;
            }
            let names = puzzle.names(&naming);
            let refused = self.illegal_choices(layout, state, &names);
            if refused.is_empty() {
                return Some(with_names(layout, &names));
            }
            let better = best.take().filter(|(_, fewest)| fewest.len() < refused.len());
            let (kept, refused) = best.insert(better.unwrap_or((naming, refused)));
            naming = kept.clone();
            // A choice's payment depends on three cities, and may need several of their cards to
            // change at once.
            let seat = refused[random.below(refused.len())];
            let near = [
                seat,
                self.neighbour(seat, NeighbourSide::Left),
                self.neighbour(seat, NeighbourSide::Right),
            ];
            let mut rename = |naming: &mut CardAssignment| {
                (0..=random.below(MOST_RENAMED))
                    .try_for_each(|_| puzzle.rename_one(near, naming, random))
            };
            // Repairing the constraints takes many steps, so only a reassignment that makes the
            // choice legal is kept for repair.
            loop {
                rename(&mut naming)?;
                steps.next()?;
                if !self.illegal_choices(layout, state, &puzzle.names(&naming)).contains(&seat) {
                    break;
                }
                naming.clone_from(kept);
            }
        }
        None
    }

    fn illegal_choices(
        &self,
        layout: &WondersLayout,
        mut state: State,
        names: &[(Seat, CardId)],
    ) -> Vec<Seat> {
        for &(seat, card) in names {
            if !state.city(seat).cards.contains(card) {
                state.cities[seat.index()].add_card(card);
            }
        }
        let is_illegal = |seat: &Seat| matches!(layout.seats[seat.index()].choice, Some(PendingChoice::Known(mv)) if self.resolve(&state, *seat, mv).is_err());
        self.seats().filter(is_illegal).collect()
    }

    fn nothing_used(&self, layout: &WondersLayout, state: &State) -> Option<ConstraintCounts> {
        let (in_hands, _) = self.known_cards(layout, state).ok()?;
        let mut copies = self.possible_cards;
        for (copies, cards) in copies.iter_mut().zip(&in_hands) {
            cards.iter().for_each(|&card| _ = copies.take(card));
        }
        let guilds_in_hands = in_hands.iter().flatten().filter(|card| card.is_guild()).count();
        let played = |age| self.seats().map(|seat| state.cards_played(seat, age) as i32).sum();
        Some(ConstraintCounts {
            copies,
            guilds: self.guilds_dealt(AGES - 1) as i32 - guilds_in_hands as i32,
            taken: [CardMultiset::EMPTY; AGES],
            cities: [CardMultiset::EMPTY; MAX_SEATS],
            built: Default::default(),
            room: Default::default(),
            discards: std::array::from_fn(played),
            clashes: 0,
        })
    }

    /// The search's variables, in the order in which the position lists the cards.
    fn items(&self, layout: &WondersLayout, state: &State) -> Option<Vec<CardVariable>> {
        let ages = (0..AGES).filter(|&age| state.turns_played(age) > 0);
        let mut all: Vec<CardOfAge> =
            ages.flat_map(|age| self.possible_cards[age].iter().map(move |it| (it, age))).collect();
        let cities = self.seats().zip(&layout.seats);
        let built =
            cities.flat_map(|(seat, own)| own.cards.iter().map(move |&it| (Some(seat), it)));
        let owned: Vec<_> =
            built.chain(layout.discards.iter().map(|&card| (None, Some(card)))).collect();
        if owned.len() > all.len() {
            return None;
        }
        all.dedup();
        let item = |(owner, known): (Option<Seat>, Option<CardId>)| {
            let mut sources = all.clone();
            sources.retain(|&(card, _)| known.is_none_or(|known| known == card));
            CardVariable { owner, is_unknown: known.is_none(), sources }
        };
        Some(owned.into_iter().map(item).collect())
    }
}

/// Picks at random among the options with the least `excess`, or, once in `BLIND_STEP` calls, among
/// all options.
fn least<'a, T>(
    options: &'a [T],
    random: &mut impl Random,
    mut excess: impl FnMut(&T) -> i32,
) -> &'a T {
    if random.below(BLIND_STEP) == 0 {
        return &options[random.below(options.len())];
    }
    let rank = |option: &&T| (excess(option), random.below(1 << 16));
    options.iter().min_by_key(rank).expect("there is an option")
}

fn with_names(layout: &WondersLayout, names: &[(Seat, CardId)]) -> WondersLayout {
    let mut named = layout.clone();
    let blanks = named.seats.iter_mut().flat_map(|own| &mut own.cards).filter(|it| it.is_none());
    blanks.zip(names).for_each(|(blank, &(_, card))| *blank = Some(card));
    named
}
