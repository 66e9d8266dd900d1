//! Finds names for the cities' unknown cards, where dealing them at random leads to a dead end.
//!
//! Late in a game few cards are spare, and a city holds no card twice, so few deals fit. This is a
//! min-conflicts local search: it names every card anyhow, and then moves one card or one seat's
//! stages at a time, to wherever the fewest limits are broken.

use super::Layout;
use super::made_up::{ByAge, Plan, timings};
use crate::wonders::{AGES, CardId, Heap, SevenWonders, State};
use crate::{MAX_SEATS, Random, Seat};

/// Bounds the work on a layout that no game leads to.
const MOST_STEPS: usize = 20_000;
/// One step in this many is made blindly, to leave a local minimum.
const BLIND_STEP: usize = 40;

/// A card as one age's deck has it.
type Source = (CardId, usize);

/// A card of a city, or one that is known to be in the pile.
struct Item {
    /// `None` for the pile.
    owner: Option<Seat>,
    is_unknown: bool,
    /// What it may be: anything if it is unknown, and of two ages if it is grey.
    sources: Vec<Source>,
    source: Source,
}

/// What the items and the plans use up.
struct Usage {
    /// By age, the copies of each card that are in no hand.
    copies: ByAge<Heap>,
    guilds: i32,
    taken: ByAge<Heap>,
    cities: [Heap; MAX_SEATS],
    built: [ByAge<i32>; MAX_SEATS],
    /// By seat and age, the fewest and the most cards that its plan lets it build.
    room: [ByAge<(i32, i32)>; MAX_SEATS],
    /// By age, the cards that were played and that no city, stage or known discard accounts for.
    discards: ByAge<i32>,
    /// Copies beyond those that the decks have, or that a city may hold.
    clashes: i32,
}

impl Usage {
    fn add(&mut self, owner: Option<Seat>, (card, age): Source) {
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

    fn remove(&mut self, owner: Option<Seat>, (card, age): Source) {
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

    /// Adds the seat's plan with a `sign` of 1, and removes it with -1.
    fn count_plan(&mut self, state: &State, seat: Seat, plan: &Plan, sign: i32) {
        for age in 0..AGES {
            self.discards[age] -= sign * plan.stages_in(age, state.city(seat)) as i32;
            let revived = plan.revived_of(age) as i32;
            self.room[seat.index()][age] =
                (revived, plan.building_turns(state, seat, age) + revived);
        }
    }

    /// By how many cards the limits on this owner and on all of the table are broken.
    fn excess(&self, owner: Option<Seat>) -> i32 {
        let lacking = self.discards.iter().chain([&self.guilds]).map(|left| (-left).max(0));
        self.clashes + lacking.sum::<i32>() + owner.map_or(0, |seat| self.misfit(seat))
    }

    fn misfit(&self, seat: Seat) -> i32 {
        let ages = self.built[seat.index()].iter().zip(self.room[seat.index()]);
        ages.map(|(built, (fewest, most))| (fewest - built).max(0) + (built - most).max(0)).sum()
    }

    fn is_in_conflict(&mut self, item: &Item) -> bool {
        let with_it = self.excess(item.owner);
        self.remove(item.owner, item.source);
        let without_it = self.excess(item.owner);
        self.add(item.owner, item.source);
        without_it < with_it
    }
}

impl SevenWonders {
    /// The layout with every city's cards named, within the limits of the decks and of the turns.
    pub(super) fn name_unknown_cards(
        &self,
        layout: &Layout,
        state: &State,
        random: &mut impl Random,
    ) -> Option<Layout> {
        let mut usage = self.nothing_used(layout, state)?;
        let mut items = self.items(layout, state, random)?;
        items.iter().for_each(|item| usage.add(item.owner, item.source));
        let timings: Vec<_> = self.seats().map(|seat| timings(state, seat)).collect();
        let mut plans = timings.iter().map(|own| own.first()).collect::<Option<Vec<_>>>()?;
        self.seats().zip(&plans).for_each(|(seat, plan)| usage.count_plan(state, seat, plan, 1));

        for _ in 0..MOST_STEPS {
            if usage.excess(None) == 0 && self.seats().all(|seat| usage.misfit(seat) == 0) {
                return Some(with_names(layout, &items));
            }
            if random.below(4) == 0 {
                let seat = Seat(random.below(plans.len()) as u8);
                let (plan, options) = (&mut plans[seat.index()], &timings[seat.index()]);
                usage.count_plan(state, seat, plan, -1);
                *plan = least(options, random, |option| {
                    usage.count_plan(state, seat, option, 1);
                    let excess = usage.excess(Some(seat));
                    usage.count_plan(state, seat, option, -1);
                    excess
                });
                usage.count_plan(state, seat, plan, 1);
                continue;
            }
            // A card that breaks no limit may still be in the way of one that does.
            let (start, takes_any) = (random.below(items.len()), random.below(4) == 0);
            let mut order = (start..items.len()).chain(0..start);
            let found = order.find(|&at| {
                items[at].sources.len() > 1 && (takes_any || usage.is_in_conflict(&items[at]))
            });
            let Some(item) = found.map(|at| &mut items[at]) else { continue };
            usage.remove(item.owner, item.source);
            item.source = *least(&item.sources, random, |&source| {
                usage.add(item.owner, source);
                let excess = usage.excess(item.owner);
                usage.remove(item.owner, source);
                excess
            });
            usage.add(item.owner, item.source);
        }
        None
    }

    fn nothing_used(&self, layout: &Layout, state: &State) -> Option<Usage> {
        let (in_hands, _) = self.known_cards(layout, state).ok()?;
        let mut copies = self.possible_cards;
        for (copies, cards) in copies.iter_mut().zip(&in_hands) {
            cards.iter().for_each(|&card| _ = copies.take(card));
        }
        let guilds_in_hands = in_hands.iter().flatten().filter(|card| card.is_guild()).count();
        let played = |age| self.seats().map(|seat| state.cards_played(seat, age) as i32).sum();
        Some(Usage {
            copies,
            guilds: self.guilds_dealt(AGES - 1) as i32 - guilds_in_hands as i32,
            taken: [Heap::EMPTY; AGES],
            cities: [Heap::EMPTY; MAX_SEATS],
            built: Default::default(),
            room: Default::default(),
            discards: std::array::from_fn(played),
            clashes: 0,
        })
    }

    /// In the layout's order, each with a source drawn at random.
    fn items(&self, layout: &Layout, state: &State, random: &mut impl Random) -> Option<Vec<Item>> {
        let ages = (0..AGES).filter(|&age| state.turns_played(age) > 0);
        let mut all: Vec<Source> =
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
            let source = *sources.get(random.below(sources.len().max(1)))?;
            Some(Item { owner, is_unknown: known.is_none(), sources, source })
        };
        owned.into_iter().map(item).collect()
    }
}

/// One of the options with the least excess, drawn at random; or, seldom, any.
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

fn with_names(layout: &Layout, items: &[Item]) -> Layout {
    let mut named = layout.clone();
    let blanks = named.seats.iter_mut().flat_map(|own| &mut own.cards).filter(|it| it.is_none());
    for (blank, item) in blanks.zip(items.iter().filter(|item| item.is_unknown)) {
        *blank = Some(item.source.0);
    }
    named
}
