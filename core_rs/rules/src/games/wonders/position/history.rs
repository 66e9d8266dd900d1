//! Checks a position's history against its cities, and writes the history into the draft packs.

use super::{CardPlay, HistoryTurn};
use crate::wonders::{
    AGES, AgeAndTurn, CardDestination, CardId, CardSet, DiscardPileLook, Effect, HAND, LAST_TURN,
    Phase, SevenWonders, State,
};
use crate::{Error, MAX_SEATS, Seat, Seats, refuse};

/// What one seat has built in the turns of the history that have been read so far.
#[derive(Clone, Copy, Default)]
struct BuiltSoFar {
    cards: CardSet,
    stages: u8,
    plays_seventh_card: bool,
}

impl State {
    /// How many turns of that age have been played. A seventh card that Babylon still holds counts
    /// as played.
    pub(super) fn turns_played(&self, age: usize) -> usize {
        match age.cmp(&self.age.into()) {
            std::cmp::Ordering::Less => HAND,
            std::cmp::Ordering::Greater => 0,
            _ if self.seventh_card_holder.is_some() => HAND,
            _ => {
                usize::from(self.turn)
                    + usize::from(matches!(self.phase, Phase::Revive | Phase::Over))
            }
        }
    }
}

/// Every turn of a history, with its age and turn number.
pub(super) fn turns(
    history: &[Vec<HistoryTurn>],
) -> impl DoubleEndedIterator<Item = (AgeAndTurn, &HistoryTurn)> {
    history.iter().enumerate().flat_map(|(age, turns)| {
        let at = move |turn: usize| AgeAndTurn { age: age as u8, turn: turn as u8 };
        turns.iter().enumerate().map(move |(number, turn)| (at(number), turn))
    })
}

impl SevenWonders {
    /// Replays the history into the state. Returns whether it lists the discard pile at
    /// Halikarnassos's looks.
    pub(super) fn read_history(
        &self,
        history: &[Vec<HistoryTurn>],
        state: &mut State,
    ) -> Result<bool, Error> {
        for age in 0..history.len().max(AGES) {
            let (listed, played) = (history.get(age).map_or(0, Vec::len), state.turns_played(age));
            if listed != played || age >= AGES {
                refuse!(
                    Setup,
                    "the history has {listed} turns of age {}, but {played} are played",
                    age + 1
                );
            }
        }
        let mut seats = [BuiltSoFar::default(); MAX_SEATS];
        for (at, turn) in turns(history) {
            if turn.plays.len() != usize::from(self.players) {
                refuse!(Setup, "{at} has {} plays for {} players", turn.plays.len(), self.players);
            }
            let has_late_card = |seat: &Seat| {
                self.edition.revives_before_seventh_card
                    && usize::from(at.turn) > LAST_TURN
                    && seats[seat.index()].plays_seventh_card
            };
            let late = self.seats().find(has_late_card);
            for (seat, &play) in
                self.seats().zip(&turn.plays).filter(|&(seat, _)| Some(seat) != late)
            {
                self.read_play(at, seat, play, &mut seats[seat.index()], state)?;
            }
            let kept = late.map(|seat| self.pack_index(seat, at) as u8);
            read_look(at, kept, turn, &mut seats, state)?;
            if let Some(seat) = late {
                self.read_play(
                    at,
                    seat,
                    turn.plays[seat.index()],
                    &mut seats[seat.index()],
                    state,
                )?;
            }
        }
        for (seat, so_far) in self.seats().zip(seats) {
            let city = state.city(seat);
            let unlisted = so_far.cards.without(city.cards).iter();
            if let Some(card) = unlisted.chain(city.cards.without(so_far.cards).iter()).next() {
                refuse!(Setup, "the history and the cards of {seat} disagree on {card}");
            }
            if so_far.stages != city.stages {
                refuse!(
                    Setup,
                    "{seat} has {} stages, and {} in the history",
                    city.stages,
                    so_far.stages
                );
            }
        }
        if state.phase == Phase::Revive && state.waiting.is_empty() {
            refuse!(
                Setup,
                "reviving takes a stage of Halikarnassos in this turn, and a discarded card"
            );
        }
        let shown = turns(history).filter(|(_, turn)| !turn.pile.is_empty()).count();
        if shown != 0 && shown != state.looks().count() {
            refuse!(Setup, "give the pile at every look of Halikarnassos, or at none");
        }
        Ok(shown > 0)
    }

    fn read_play(
        &self,
        at: AgeAndTurn,
        seat: Seat,
        CardPlay { fate, card }: CardPlay,
        so_far: &mut BuiltSoFar,
        state: &mut State,
    ) -> Result<(), Error> {
        let turn = usize::from(at.turn);
        if at == state.now() && state.seventh_card_holder == Some(seat) {
            if (fate, card) != (CardDestination::InHand, None) {
                refuse!(Setup, "{seat} has yet to play its card of {at}, so its play is \"keep\"");
            }
            return Ok(());
        }
        if turn > LAST_TURN && fate != CardDestination::Discarded && !so_far.plays_seventh_card {
            refuse!(Setup, "{seat} must discard its last card in {at}");
        }
        match (fate, card) {
            (CardDestination::Built, Some(card)) => so_far.build(card, seat)?,
            (CardDestination::InHand, _) => refuse!(Setup, "{seat} cannot keep its card of {at}"),
            (CardDestination::Built, None) => {
                refuse!(Setup, "name the card that {seat} built in {at}, or leave the history out")
            }
            (CardDestination::Discarded, _) => state.pile_size += 1,
            (CardDestination::Staged, _) => {
                let Some(stage) = state.city(seat).built_stages().get(usize::from(so_far.stages))
                else {
                    refuse!(Setup, "{seat} has {} stages, and more in the history", so_far.stages);
                };
                so_far.stages += 1;
                so_far.plays_seventh_card |= stage.effects.contains(&Effect::SeventhCard);
                if stage.effects.contains(&Effect::Revive) {
                    state.revival_due = Some(seat);
                }
            }
        }
        let pack = &mut state.packs[usize::from(at.age)][self.pack_index(seat, at)];
        (pack.fates[turn], pack.cards[turn]) = (fate, card.unwrap_or(CardId::NONE));
        Ok(())
    }
}

impl BuiltSoFar {
    fn build(&mut self, card: CardId, seat: Seat) -> Result<(), Error> {
        if self.cards.contains(card) {
            refuse!(Setup, "{seat} builds {card} twice in the history");
        }
        self.cards.insert(card);
        Ok(())
    }
}

fn read_look(
    at: AgeAndTurn,
    kept: Option<u8>,
    turn: &HistoryTurn,
    seats: &mut [BuiltSoFar],
    state: &mut State,
) -> Result<(), Error> {
    // After an age's sixth turn, Halikarnassos looks at the pile only once the leftover cards are
    // discarded.
    let due = state.revival_due.take_if(|_| usize::from(at.turn) != LAST_TURN);
    let Some(seat) = due.filter(|_| state.pile_size > 0) else {
        if !turn.pile.is_empty() || turn.revived.is_some() {
            refuse!(Setup, "nobody looks at the discard pile in {at}");
        }
        return Ok(());
    };
    if !turn.pile.is_empty() && turn.pile.len() != usize::from(state.pile_size) {
        refuse!(Setup, "the pile of {at} has {} cards, not {}", state.pile_size, turn.pile.len());
    }
    if state.phase == Phase::Revive && at == state.now() {
        if let Some(card) = turn.revived {
            refuse!(Setup, "{seat} has revived {card}, so the phase revive is over");
        }
        state.waiting = Seats::only(seat);
    }
    if let Some(card) = turn.revived {
        seats[seat.index()].build(card, seat)?;
        state.pile_size -= 1;
    }
    state.add_look(DiscardPileLook {
        seat,
        through: at,
        kept,
        pile: turn.pile.iter().copied().collect(),
        revived: turn.revived,
    });
    Ok(())
}
