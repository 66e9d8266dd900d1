//! Makes up a history for a position that has none: turns that lead to its cities and its discard
//! pile.
//!
//! A card's age is fixed, except for the grey cards, which ages I and II both have. A stage can be
//! built in any age. A seat is taken to have discarded in every turn that is left over.

use std::collections::BTreeMap;

use super::{CardPlay, HistoryTurn, WondersLayout};
use crate::wonders::{
    AGES, CardDestination, CardId, CardMultiset, City, Effect, HAND, LAST_TURN, Phase,
    SevenWonders, State,
};
use crate::{Error, Random, Seat, refuse};

const TURNS: usize = LAST_TURN + 1;
const MAX_STAGES: usize = 4;
/// How many combinations of schedules are tried before a position is refused. A position that has a
/// possible history needs only a few.
const MOST_ATTEMPTS: usize = 200;
const DISCARD: CardPlay = CardPlay { fate: CardDestination::Discarded, card: None };
const KEEP: CardPlay = CardPlay { fate: CardDestination::InHand, card: None };

pub(super) type ByAge<T> = [T; AGES];

/// One seat's known cards, or the known cards of the discard pile, by age.
type CardsByAge = ByAge<Vec<CardId>>;

/// A guess at the ages in which one seat built its wonder stages and its unknown cards.
#[derive(Clone, Copy, Default)]
pub(super) struct BuildSchedule {
    /// The age in which each wonder stage was built.
    stages: [usize; MAX_STAGES],
    /// For each wonder stage, the age of the card that it built from the discard pile, if any.
    revived: [Option<usize>; MAX_STAGES],
    unknown: ByAge<usize>,
    /// For each age, how many cards the seat discarded, minus those that it revived from the pile.
    net_discards: ByAge<i32>,
}

impl SevenWonders {
    /// Makes up turns that lead to the position. It also deals the cities' unknown cards, and adds
    /// them to the state.
    pub(super) fn make_up_history(
        &self,
        layout: &WondersLayout,
        state: &mut State,
        random: &mut impl Random,
    ) -> Result<Vec<Vec<HistoryTurn>>, Error> {
        let (in_hands, face_up) = self.known_cards(layout, state)?;
        let has_both_ages = |card: &CardId| self.ages_begun_with(*card, state).count() > 1;
        let greys = face_up.iter().flatten().filter(|card| has_both_ages(card)).count();
        let (mut attempts, mut overfull) = (0..MOST_ATTEMPTS, Vec::from_iter(self.seats()));
        for mut greys_of_age_two in 0..1_u32 << greys {
            let mut sort = |cards: &Vec<CardId>| {
                let mut owned = CardsByAge::default();
                for card in cards {
                    let later = has_both_ages(card) && greys_of_age_two & 1 == 1;
                    greys_of_age_two >>= u32::from(has_both_ages(card));
                    let mut ages = self.ages_begun_with(*card, state);
                    owned[ages.nth(later.into()).unwrap_or(0)].push(*card);
                }
                owned
            };
            let owned: Vec<CardsByAge> = face_up.iter().map(&mut sort).collect();
            let Some(spare) = self.spare_cards(&owned, &in_hands) else { continue };
            let plans: Vec<_> = (self.seats().zip(&owned))
                .map(|(seat, own)| plans(state, seat, own, unknown_cards(layout, seat), random))
                .collect();
            overfull.retain(|seat| plans[seat.index()].is_empty());
            for (plans, _) in combinations(&plans, &owned[plans.len()]).zip(&mut attempts) {
                if let Some((history, cities)) = self.follow(&plans, &owned, spare, state, random) {
                    state.cities[..cities.len()].copy_from_slice(&cities);
                    return Ok(history);
                }
            }
        }
        let now = state.now();
        match overfull.first().filter(|_| overfull.len() < self.players.into()) {
            Some(seat) => {
                refuse!(Setup, "{seat} cannot have built those cards and stages by {now}")
            }
            None => refuse!(
                Setup,
                "no game leads to these cities and discards by {now}; each turn, a seat builds one card or stage, or discards one"
            ),
        }
    }

    /// The cards that the position names: the cards in hands by age, and a list for each city
    /// followed by a list for the discard pile.
    pub(super) fn known_cards(
        &self,
        layout: &WondersLayout,
        state: &State,
    ) -> Result<(CardsByAge, Vec<Vec<CardId>>), Error> {
        let mut in_hands = CardsByAge::default();
        in_hands[usize::from(state.age)]
            .extend(layout.seats.iter().flat_map(|own| &own.hand).flatten());
        for (cards, hands) in in_hands[state.next_age()..].iter_mut().zip(&layout.next_hands) {
            cards.extend(hands.iter().flatten().flatten());
        }
        for (age, cards) in in_hands.iter().enumerate() {
            self.check_copies(
                cards.iter().copied(),
                age..age + 1,
                format_args!("age {}", age + 1),
            )?;
        }
        let mut face_up: Vec<Vec<_>> =
            self.seats().map(|seat| state.city(seat).cards.iter().collect()).collect();
        face_up.push(layout.discards.clone());
        self.check_copies(face_up.iter().chain(&in_hands).flatten().copied(), 0..AGES, "the game")?;
        if let Some(card) =
            face_up.iter().flatten().find(|&&card| self.ages_begun_with(card, state).count() == 0)
        {
            refuse!(Setup, "{card} cannot have been played by {}", state.now());
        }
        Ok((in_hands, face_up))
    }

    fn ages_begun_with(&self, card: CardId, state: &State) -> impl Iterator<Item = usize> {
        let has_card = move |age: usize| match card.is_guild() {
            true => self.guilds_dealt(age) > 0,
            false => !card.card().copies[age].is_empty(),
        };
        (0..AGES).filter(move |&age| state.turns_played(age) > 0 && has_card(age))
    }

    /// For each age, the cards that the position names nowhere; `None` if it names more copies of a
    /// card than the age has.
    fn spare_cards(
        &self,
        owned: &[CardsByAge],
        in_hands: &CardsByAge,
    ) -> Option<ByAge<CardMultiset>> {
        let mut spare =
            self.decks.each_ref().map(|deck| deck.iter().copied().collect::<CardMultiset>());
        for (age, spare) in spare.iter_mut().enumerate() {
            let mut named = owned.iter().chain([in_hands]).flat_map(|own| &own[age]);
            named.all(|&card| card.is_guild() || spare.take(card)).then_some(())?;
        }
        Some(spare)
    }

    /// Builds the history that follows these schedules, and the cities with their unknown cards
    /// dealt.
    fn follow(
        &self,
        plans: &[BuildSchedule],
        owned: &[CardsByAge],
        mut spare: ByAge<CardMultiset>,
        state: &State,
        random: &mut impl Random,
    ) -> Option<(Vec<Vec<HistoryTurn>>, Vec<City>)> {
        let mut history: Vec<_> =
            (0..AGES).map(|age| vec![HistoryTurn::default(); state.turns_played(age)]).collect();
        let (mut cities, mut revivals) = (Vec::new(), Vec::new());
        for ((seat, plan), own) in self.seats().zip(plans).zip(owned) {
            let (mut city, mut own) = (*state.city(seat), own.clone());
            let revived = plan.revived.map(|age| own[age?].pop());
            let mut stage = 0;
            for (age, turns) in history.iter_mut().enumerate() {
                for _ in 0..plan.unknown[age] {
                    let new: Vec<_> =
                        spare[age].iter().filter(|&card| !city.cards.contains(card)).collect();
                    let card = *new.get(random.below(new.len().max(1)))?;
                    spare[age].take(card);
                    city.add_card(card);
                    own[age].push(card);
                }
                for (turn, play) in
                    plays(&own[age], plan, &city, state, seat, age).into_iter().enumerate()
                {
                    turns[turn].plays.push(play);
                    if play.fate == CardDestination::Staged {
                        let look = if turn == LAST_TURN { turn + 1 } else { turn };
                        revivals.extend(
                            plan.revived[stage].zip(revived[stage]).map(|card| (card, (age, look))),
                        );
                        stage += 1;
                    }
                }
            }
            cities.push(city);
        }
        for ((card_age, card), (age, turn)) in revivals {
            history[age].get_mut(turn)?.revived = Some(card);
            let in_time = if card_age == age { turn + 1 } else { HAND };
            name_a_discard(&mut history[card_age][..in_time], card)?;
        }
        for (turns, cards) in history.iter_mut().zip(&owned[plans.len()]) {
            cards.iter().try_for_each(|&card| name_a_discard(turns, card))?;
        }
        Some((history, cities))
    }
}

fn unknown_cards(layout: &WondersLayout, seat: Seat) -> usize {
    layout
        .seats
        .get(seat.index())
        .map_or(0, |own| own.cards.iter().filter(|card| card.is_none()).count())
}

/// Every schedule by which the seat can have built its city, with the fewest revivals first.
fn plans(
    state: &State,
    seat: Seat,
    own: &CardsByAge,
    unknown: usize,
    random: &mut impl Random,
) -> Vec<BuildSchedule> {
    let mut plans = timings(state, seat);
    plans.retain_mut(|plan| plan.fit(state, seat, own, unknown, random).is_some());
    plans.sort_by_key(|plan| plan.revived.iter().flatten().count());
    plans
}

/// Every choice of ages for the seat's stages and for the cards that they revived.
pub(super) fn timings(state: &State, seat: Seat) -> Vec<BuildSchedule> {
    let stages = state.city(seat).built_stages();
    let mut plans = vec![BuildSchedule::default()];
    for (index, stage) in stages.iter().enumerate() {
        let revives = stage.effects.contains(&Effect::Revive);
        let with_stage = |plan: BuildSchedule| {
            let ages = plan.stages[index.saturating_sub(1)]..=state.age.into();
            ages.flat_map(move |age| {
                let revived = (0..=age).map(Some).filter(move |_| revives);
                [None].into_iter().chain(revived).map(move |revived| {
                    let mut plan = plan;
                    (plan.stages[index], plan.revived[index]) = (age, revived);
                    plan
                })
            })
        };
        plans = plans.into_iter().flat_map(with_stage).collect();
    }
    // The seat that is looking at the pile has just built its last stage, and has not chosen yet.
    if state.phase == Phase::Revive
        && stages.last().is_some_and(|stage| stage.effects.contains(&Effect::Revive))
    {
        let last = stages.len() - 1;
        plans.retain(|plan| {
            plan.stages[last] == usize::from(state.age) && plan.revived[last].is_none()
        });
    }
    plans
}

impl BuildSchedule {
    pub(super) fn stages_in(&self, age: usize, city: &City) -> usize {
        self.stages[..city.stages.into()].iter().filter(|&&at| at == age).count()
    }

    fn has_seventh_card(&self, age: usize, city: &City) -> bool {
        let mut stages = city.built_stages().iter().zip(self.stages);
        stages.any(|(stage, at)| at <= age && stage.effects.contains(&Effect::SeventhCard))
    }

    pub(super) fn revived_of(&self, age: usize) -> usize {
        self.revived.iter().filter(|&&at| at == Some(age)).count()
    }

    /// Whether every card revived in its own age can be one of that age's leftover cards. Leftovers
    /// are discarded after the last turn, so only one stage of the age can revive from them.
    pub(super) fn revives_only_leftovers(&self, state: &State) -> bool {
        let within = |age: usize| {
            (0..MAX_STAGES)
                .filter(move |&stage| self.stages[stage] == age && self.revived[stage] == Some(age))
        };
        (0..AGES).all(|age| within(age).count() <= usize::from(state.turns_played(age) == HAND))
    }

    /// How many turns of an age are left for building cards after the seat's wonder stages;
    /// negative if the stages do not fit.
    pub(super) fn building_turns(&self, state: &State, seat: Seat, age: usize) -> i32 {
        let (city, played) = (state.city(seat), state.cards_played(seat, age));
        let turns = if self.has_seventh_card(age, city) { played } else { played.min(TURNS) };
        turns as i32 - self.stages_in(age, city) as i32
    }

    /// Finds turns for the unknown cards, and counts the discards; `None` if turns are lacking.
    fn fit(
        &mut self,
        state: &State,
        seat: Seat,
        own: &CardsByAge,
        unknown: usize,
        random: &mut impl Random,
    ) -> Option<()> {
        let city = state.city(seat);
        let mut free = [0; AGES];
        for age in 0..AGES {
            let (played, revived) = (state.cards_played(seat, age), self.revived_of(age));
            let built = own[age].len().checked_sub(revived)?;
            free[age] =
                usize::try_from(self.building_turns(state, seat, age) - built as i32).ok()?;
            let used = built + self.stages_in(age, city);
            self.net_discards[age] = (played - used) as i32 - revived as i32;
        }
        for _ in 0..unknown {
            let drawn = random.below(free.iter().sum::<usize>().max(1));
            let age = (0..AGES).find(|&age| drawn < free[..=age].iter().sum())?;
            free[age] -= 1;
            self.unknown[age] += 1;
            self.net_discards[age] -= 1;
        }
        Some(())
    }
}

/// Combinations of a schedule for each seat, in which every age has enough discards for the cards
/// known to be in the pile.
fn combinations(
    plans: &[Vec<BuildSchedule>],
    pile: &CardsByAge,
) -> impl Iterator<Item = Vec<BuildSchedule>> {
    let needed = pile.each_ref().map(|cards| cards.len() as i32);
    // Every schedule of the seat that revives cards is tried, as its timing matters. The other
    // seats' schedules matter only by their total discards in each age.
    let has_revival = |plan: &BuildSchedule| plan.revived.iter().any(Option::is_some);
    let reviver = plans.iter().position(|own| own.iter().any(has_revival)).unwrap_or(0);
    let players = plans.len();
    let mut sums = BTreeMap::from([([0; AGES], Vec::new())]);
    for (_, plans) in plans.iter().enumerate().filter(|&(seat, _)| seat != reviver) {
        let mut longer = BTreeMap::new();
        for ((sum, chosen), plan) in
            sums.iter().flat_map(|entry| plans.iter().map(move |plan| (entry, plan)))
        {
            let enough = |age: usize| needed[age] + (players + MAX_STAGES) as i32;
            let sum: ByAge<i32> =
                std::array::from_fn(|age| (sum[age] + plan.net_discards[age]).min(enough(age)));
            longer.entry(sum).or_insert_with(|| [&chosen[..], &[*plan]].concat());
        }
        sums = longer;
    }
    plans[reviver].clone().into_iter().filter_map(move |plan| {
        let suffices = |sum: &ByAge<i32>| {
            (0..AGES).all(|age| sum[age] + plan.net_discards[age] >= needed[age])
        };
        // A card revived in its own age must be discarded before the revival, so the combination
        // with the most discards in that age is chosen.
        let at_least = |sum: &ByAge<i32>| {
            (0..MAX_STAGES)
                .filter(|&stage| plan.revived[stage] == Some(plan.stages[stage]))
                .map(|stage| sum[plan.stages[stage]])
                .min()
        };
        let mut chosen = sums
            .iter()
            .filter(|(sum, _)| suffices(sum))
            .max_by_key(|(sum, _)| at_least(sum))?
            .1
            .clone();
        chosen.insert(reviver, plan);
        Some(chosen)
    })
}

/// One seat's plays in an age. Discards come first and wonder stages last, so that Halikarnassos
/// finds as many cards in the pile as possible.
fn plays(
    cards: &[CardId],
    plan: &BuildSchedule,
    city: &City,
    state: &State,
    seat: Seat,
    age: usize,
) -> Vec<CardPlay> {
    let (played, stages) = (state.cards_played(seat, age), plan.stages_in(age, city));
    let builds_last = played == HAND && plan.has_seventh_card(age, city) && !cards.is_empty();
    let turns = if builds_last { HAND } else { played.min(TURNS) };
    let mut plays = vec![DISCARD; turns - cards.len() - stages];
    plays.extend(
        cards.iter().map(|&card| CardPlay { fate: CardDestination::Built, card: Some(card) }),
    );
    plays.extend(std::iter::repeat_n(
        CardPlay { fate: CardDestination::Staged, card: None },
        stages,
    ));
    // The stages are moved one turn earlier in two cases: Babylon must build its stage before
    // playing a seventh card, and a stage of Halikarnassos in the sixth turn would leave its
    // revival still pending.
    if builds_last || played == TURNS && state.phase == Phase::SeventhCard && revives(city) {
        plays[turns - stages - 1..].rotate_left(1);
    }
    plays.resize(played, DISCARD);
    plays.resize(state.turns_played(age), KEEP);
    plays
}

impl State {
    /// How many cards the seat has played in an age.
    pub(super) fn cards_played(&self, seat: Seat, age: usize) -> usize {
        let keeps_one = self.seventh_card_holder == Some(seat) && age == usize::from(self.age);
        self.turns_played(age) - usize::from(keeps_one)
    }
}

fn revives(city: &City) -> bool {
    city.built_stages().iter().any(|stage| stage.effects.contains(&Effect::Revive))
}

fn name_a_discard(turns: &mut [HistoryTurn], card: CardId) -> Option<()> {
    let unnamed =
        turns.iter_mut().flat_map(|turn| &mut turn.plays).find(|play| **play == DISCARD)?;
    unnamed.card = Some(card);
    Some(())
}
