//! What each module adds to a position.

use std::collections::BTreeMap;

use super::read::read_gems;
use super::{SplendorLayout, SplendorPhaseName, SplendorSeatLayout};
use crate::splendor::modules::cities::{CITY_PLACES, CitiesState};
use crate::splendor::modules::marvel::{AVENGERS_POINTS, MarvelState, TAGS_FOR_THE_TILE, TIME};
use crate::splendor::modules::orient::{OrientQuestion, OrientState, is_joker};
use crate::splendor::modules::strongholds::{STRONGHOLDS, StrongholdsState};
use crate::splendor::modules::trading_posts::{TradingPost, TradingPostsState};
use crate::splendor::{
    CardId, ComponentTables, Gem, GemNames, Gems, OrientCardPower, Player, State,
};
use crate::{Error, Random, Seat, refuse};

/// Converts a module's part of a state to and from the fields of a position.
pub trait ModuleLayout: Sized {
    /// The score sheet's category for the prestige that the module gives, if it gives any.
    const SCORES_AS: Option<&str> = None;

    /// The name of the decision that the module is asking for, while the phase is `Phase::Module`.
    fn question(&self) -> SplendorPhaseName {
        SplendorPhaseName::Act
    }

    fn write(_state: &State<Self>, _layout: &mut SplendorLayout) {}

    /// Reads the module's fields into a state that already has its cards, tokens and nobles.
    /// `vacant` is a place of the market that waits to be refilled.
    fn read(
        _layout: &SplendorLayout,
        _components: &ComponentTables,
        _vacant: Option<u8>,
        _state: &mut State<Self>,
        _random: &mut impl Random,
    ) -> Result<(), Error> {
        Ok(())
    }
}

impl SplendorLayout {
    /// Refuses a field or a phase that the game does not have, or does not have now.
    pub(super) fn check_module(&self, played: &str) -> Result<(), Error> {
        use SplendorPhaseName::*;
        let any = |has: fn(&SplendorSeatLayout) -> bool| self.seats.iter().any(has);
        let fields = [
            ("cities", "cities", !self.cities.is_empty()),
            ("cities", "city", any(|seat| seat.city.is_some())),
            ("trading_posts", "unopened_posts", any(|seat| !seat.unopened_posts.is_empty())),
            ("strongholds", "strongholds", any(|seat| !seat.strongholds.is_empty())),
            ("orient", "orient_market", !self.orient_market.is_empty()),
            ("orient", "orient_decks", !self.orient_decks.is_empty()),
            ("orient", "discarded", !self.discarded.is_empty()),
            ("orient", "jokers", any(|seat| seat.jokers.is_some())),
            ("orient", "reserved_nobles", any(|seat| !seat.reserved_nobles.is_empty())),
            ("splendor-marvel", "avengers_tile", any(|seat| seat.avengers_tile.is_some())),
        ];
        for (owner, field, is_given) in fields {
            if is_given && owner != played {
                refuse!(Setup, "the field {field} belongs to {owner}, which is not being played");
            }
        }
        let phase = self.phase.unwrap_or(Act);
        let owner = match phase {
            Act | ReturnTokens | ChooseNoble | Over => played,
            ChooseCity => "cities",
            ExtraToken => "trading_posts",
            Stronghold | ExtraPurchase => "strongholds",
            JokerColour | FreeCard | ReserveNoble | Discard => "orient",
        };
        if owner != played {
            refuse!(Setup, "the phase {phase} belongs to {owner}, which is not being played");
        }
        for (owner, field, is_given) in [
            (ExtraToken, "colours_offered", !self.colours_offered.is_empty()),
            (FreeCard, "free_card_level", self.free_card_level.is_some()),
            (Discard, "owed", !self.owed.is_empty()),
        ] {
            if is_given && owner != phase {
                refuse!(Setup, "the field {field} belongs to the phase {owner}");
            }
        }
        Ok(())
    }

    fn numbered_seats(&self) -> impl Iterator<Item = (Seat, &SplendorSeatLayout)> {
        Seat::all(self.seats.len()).zip(&self.seats)
    }
}

impl ModuleLayout for () {}

impl ModuleLayout for CitiesState {
    fn question(&self) -> SplendorPhaseName {
        SplendorPhaseName::ChooseCity
    }

    fn write(state: &State<CitiesState>, layout: &mut SplendorLayout) {
        layout.cities = state.extra.ids.map(Some).into();
        for (id, owner) in state.extra.ids.into_iter().zip(state.extra.owners) {
            owner.inspect(|seat| layout.seats[seat.index()].city = Some(id));
        }
    }

    fn read(
        layout: &SplendorLayout,
        components: &ComponentTables,
        _vacant: Option<u8>,
        state: &mut State<CitiesState>,
        random: &mut impl Random,
    ) -> Result<(), Error> {
        let taken = layout.seats.iter().filter_map(|seat| seat.city);
        let ids =
            components.city_tiles.lay_out(&layout.cities, taken, CITY_PLACES, "city", random)?;
        state.extra.ids.copy_from_slice(&ids);
        for (id, owner) in ids.into_iter().zip(&mut state.extra.owners) {
            for (seat, _) in layout.numbered_seats().filter(|(_, own)| own.city == Some(id)) {
                if owner.replace(seat).is_some() {
                    refuse!(Setup, "city {id} is in two places");
                }
            }
        }
        // A seat that has a city must have no turn left, or it could take a second city.
        let to_play = |&(seat, own): &(Seat, &SplendorSeatLayout)| {
            let is_over = state.turn == Seat(0)
                && layout.phase.is_none_or(|it| it == SplendorPhaseName::Over);
            own.city.is_some()
                && (layout.last_round == Some(false) || seat >= state.turn && !is_over)
        };
        if let Some((seat, _)) = layout.numbered_seats().find(to_play) {
            refuse!(Setup, "{seat} has a city, so it has had its last turn");
        }
        Ok(())
    }
}

impl ModuleLayout for TradingPostsState {
    const SCORES_AS: Option<&str> = Some("trading_posts");

    fn question(&self) -> SplendorPhaseName {
        SplendorPhaseName::ExtraToken
    }

    fn write(state: &State<TradingPostsState>, layout: &mut SplendorLayout) {
        layout.colours_offered = Gems::one_of_each(state.extra.colours_offered).to_string();
        for (seat, own) in (0..).map(Seat).zip(&mut layout.seats) {
            let is_unopened = |post: &TradingPost| {
                post.is_met_by(state.player(seat)) && !state.extra.has(seat, *post)
            };
            own.unopened_posts = TradingPost::ALL
                .into_iter()
                .filter(is_unopened)
                .map(|post| post as u8 + 1)
                .collect();
        }
    }

    fn read(
        layout: &SplendorLayout,
        _components: &ComponentTables,
        vacant: Option<u8>,
        state: &mut State<TradingPostsState>,
        _random: &mut impl Random,
    ) -> Result<(), Error> {
        for (seat, own) in layout.numbered_seats() {
            if let Some(post) = own.unopened_posts.iter().find(|post| !(1..=5).contains(*post)) {
                refuse!(Setup, "there is no trading post {post}; they are 1 to 5");
            }
            for post in TradingPost::ALL {
                let is_open = post.is_met_by(state.player(seat))
                    && !own.unopened_posts.contains(&(post as u8 + 1));
                state.extra.posts[seat.index()] |= u8::from(is_open) << post as u8;
            }
            state.player_mut(seat).prestige += state.extra.prestige(seat);
        }
        if layout.phase == Some(SplendorPhaseName::ExtraToken) {
            let stocked = state.bank.without_gold().kinds_with(1);
            let offered = read_gems(&layout.colours_offered, &GemNames::CLASSIC)?.kinds_with(1);
            if offered & !stocked != 0 {
                refuse!(Setup, "colours_offered names gold, or a colour that the bank lacks");
            }
            state.extra.colours_offered = if offered == 0 { stocked } else { offered };
            state.extra.vacant = vacant;
        }
        Ok(())
    }
}

impl ModuleLayout for StrongholdsState {
    fn question(&self) -> SplendorPhaseName {
        if self.offers_purchase {
            SplendorPhaseName::ExtraPurchase
        } else {
            SplendorPhaseName::Stronghold
        }
    }

    fn write(state: &State<StrongholdsState>, layout: &mut SplendorLayout) {
        for (card, guard) in state.market.into_iter().zip(state.extra.guards) {
            if let Some((owner, count)) = guard {
                layout.seats[owner.index()]
                    .strongholds
                    .extend(std::iter::repeat_n(card.0, count.into()));
            }
        }
    }

    fn read(
        layout: &SplendorLayout,
        _components: &ComponentTables,
        vacant: Option<u8>,
        state: &mut State<StrongholdsState>,
        _random: &mut impl Random,
    ) -> Result<(), Error> {
        for (seat, own) in layout.numbered_seats() {
            if own.strongholds.len() > STRONGHOLDS.into() {
                refuse!(
                    Setup,
                    "{seat} has {STRONGHOLDS} strongholds, not {}",
                    own.strongholds.len()
                );
            }
            for &id in &own.strongholds {
                let Some(place) =
                    state.market.iter().position(|card| card.get() == Some(CardId(id)))
                else {
                    refuse!(Setup, "a stronghold of {seat} is on card {id}, which is not face up");
                };
                let (owner, count) = state.extra.guards[place].get_or_insert((seat, 0));
                if *owner != seat {
                    refuse!(Setup, "card {id} has strongholds of both {owner} and {seat}");
                }
                *count += 1;
            }
        }
        state.extra.offers_purchase = layout.phase == Some(SplendorPhaseName::ExtraPurchase);
        state.extra.vacant = vacant;
        if state.extra.offers_purchase
            && !state.extra.guards.contains(&Some((state.turn, STRONGHOLDS)))
        {
            refuse!(
                Setup,
                "an extra purchase takes three strongholds of {} on one card",
                state.turn
            );
        }
        Ok(())
    }
}

impl ModuleLayout for OrientState {
    fn question(&self) -> SplendorPhaseName {
        match self.question {
            Some(OrientQuestion::Colour { .. }) => SplendorPhaseName::JokerColour,
            Some(OrientQuestion::FreeCard { .. }) => SplendorPhaseName::FreeCard,
            Some(OrientQuestion::ReserveNoble) => SplendorPhaseName::ReserveNoble,
            Some(OrientQuestion::Discard { .. }) | None => SplendorPhaseName::Discard,
        }
    }

    fn write(state: &State<OrientState>, layout: &mut SplendorLayout) {
        let orient = &state.extra;
        layout.discarded = orient.discarded.iter().map(|card| card.0).collect();
        for (own, player) in layout.seats.iter_mut().zip(&state.players) {
            let joker =
                |card: CardId| Some((card.0, GemNames::CLASSIC.letter(orient.joker_colour(card)?)));
            let jokers: BTreeMap<_, _> = player.cards.iter().filter_map(joker).collect();
            own.jokers = (!jokers.is_empty()).then_some(jokers);
        }
        for (noble, by) in state.nobles.into_iter().zip(orient.reserved_nobles) {
            by.inspect(|seat| layout.seats[seat.index()].reserved_nobles.push(noble.0));
        }
        match orient.question {
            Some(OrientQuestion::FreeCard { level }) => layout.free_card_level = Some(level),
            Some(OrientQuestion::Discard { colour, owed }) => {
                layout.owed = Gems::of(colour, owed).to_string()
            }
            _ => {}
        }
    }

    fn read(
        layout: &SplendorLayout,
        components: &ComponentTables,
        vacant: Option<u8>,
        state: &mut State<OrientState>,
        _random: &mut impl Random,
    ) -> Result<(), Error> {
        layout.discarded.iter().for_each(|&id| state.extra.discarded.insert(CardId(id)));
        for (seat, own) in layout.numbered_seats() {
            read_jokers(own, seat, components, state)?;
            read_reserved_nobles(own, seat, state)?;
            for card in state.player(seat).cards.iter() {
                let face = components.card(card);
                state.extra.gold_cards[seat.index()] +=
                    u8::from(face.power == Some(OrientCardPower::Gold));
                if is_joker(face) && state.extra.joker_colour(card).is_none() {
                    let is_asked =
                        layout.phase == Some(SplendorPhaseName::JokerColour) && seat == state.turn;
                    if !is_asked || state.extra.question.is_some() {
                        refuse!(
                            Setup,
                            "card {card} is a joker; give its colour in the jokers of {seat}"
                        );
                    }
                    state.extra.question = Some(OrientQuestion::Colour { card, vacant });
                }
            }
        }
        let question = read_question(layout, components, state.mover())?;
        state.extra.question = state.extra.question.or(question);
        Ok(())
    }
}

fn read_jokers(
    own: &SplendorSeatLayout,
    seat: Seat,
    components: &ComponentTables,
    state: &mut State<OrientState>,
) -> Result<(), Error> {
    for (&id, &letter) in own.jokers.iter().flatten() {
        if !is_joker(components.card(CardId(id))) || !state.player(seat).cards.contains(CardId(id))
        {
            refuse!(Setup, "card {id} is not a joker that {seat} has bought");
        }
        let Some(colour) = Gem::from_letter(letter).filter(|&gem| gem < Gem::Gold) else {
            refuse!(
                Setup,
                "joker {id} has the colour {letter:?}; the colours are W, U, G, R and K"
            );
        };
        state.extra.jokers[colour as usize].insert(CardId(id));
        state.player_mut(seat).bonuses += Gems::of(colour, 1);
    }
    Ok(())
}

fn read_reserved_nobles(
    own: &SplendorSeatLayout,
    seat: Seat,
    state: &mut State<OrientState>,
) -> Result<(), Error> {
    for &id in &own.reserved_nobles {
        let Some(place) =
            state.nobles.iter().position(|noble| noble.get().is_some_and(|it| it.0 == id))
        else {
            refuse!(Setup, "{seat} has reserved noble {id}, which is not among the nobles");
        };
        let is_gone = state.waiting_noble(place).get().is_none() && !own.nobles.contains(&id);
        if state.extra.reserved_nobles[place].replace(seat).is_some() || is_gone {
            refuse!(Setup, "noble {id} is in two places");
        }
    }
    Ok(())
}

/// Reads the pending Orient decision, unless it is a joker's colour. The seat to move must own a
/// card that asks for that decision.
fn read_question(
    layout: &SplendorLayout,
    components: &ComponentTables,
    mover: &Player,
) -> Result<Option<OrientQuestion>, Error> {
    let mut cards = mover.cards.iter().map(|card| components.card(card));
    match layout.phase {
        Some(SplendorPhaseName::ReserveNoble) => Ok(Some(OrientQuestion::ReserveNoble)),
        Some(SplendorPhaseName::FreeCard) => {
            let Some(level) = layout.free_card_level else {
                refuse!(Setup, "the phase free_card needs free_card_level");
            };
            if !cards.any(|card| {
                matches!(
                    card.power,
                    Some(OrientCardPower::FreeCard | OrientCardPower::JokerAndFreeCard)
                ) && card.level - 1 == level
            }) {
                refuse!(
                    Setup,
                    "the seat to move has no card that brings a free one of level {level}"
                );
            }
            Ok(Some(OrientQuestion::FreeCard { level }))
        }
        Some(SplendorPhaseName::Discard) => {
            let debt = read_gems(&layout.owed, &GemNames::CLASSIC)?;
            let is_owed = cards.any(|card| {
                card.power == Some(OrientCardPower::PaidWithCards) && card.cost.covers(debt)
            });
            let Some((colour, owed)) = debt.iter().next().filter(|_| is_owed) else {
                refuse!(
                    Setup,
                    "the phase discard needs owed: what is unpaid of a card of the seat to move"
                );
            };
            Ok(Some(OrientQuestion::Discard { colour, owed }))
        }
        _ => Ok(None),
    }
}

impl ModuleLayout for MarvelState {
    const SCORES_AS: Option<&str> = Some("avengers_tile");

    fn write(state: &State<MarvelState>, layout: &mut SplendorLayout) {
        state.extra.tile.inspect(|seat| layout.seats[seat.index()].avengers_tile = Some(true));
    }

    fn read(
        layout: &SplendorLayout,
        components: &ComponentTables,
        _vacant: Option<u8>,
        state: &mut State<MarvelState>,
        _random: &mut impl Random,
    ) -> Result<(), Error> {
        for (player, tags) in state.players.iter_mut().zip(&mut state.extra.tags) {
            let cards = || player.cards.iter().map(|card| components.card(card));
            *tags = cards().map(|card| card.tags).sum();
            if cards().any(|card| card.level == 3) {
                player.tokens += TIME;
            }
        }
        let most = state.extra.tags.into_iter().fold(TAGS_FOR_THE_TILE, u8::max);
        let leads = |seat: &Seat| state.extra.tags[seat.index()] == most;
        let claims = layout.numbered_seats().filter(|(_, own)| own.avengers_tile == Some(true));
        let mut holders: Vec<_> = claims.map(|(seat, _)| seat).collect();
        if let Some(seat) = holders.iter().find(|seat| !leads(seat)) {
            refuse!(Setup, "the Avengers tile takes {most} tags, which {seat} does not have");
        }
        if holders.is_empty() {
            holders.extend(Seat::all(layout.seats.len()).filter(leads));
        }
        if let [one, other, ..] = holders[..] {
            refuse!(Setup, "{one} and {other} both have {most} tags; give avengers_tile to one");
        }
        state.extra.tile = holders.pop();
        state.extra.tile.inspect(|&seat| state.player_mut(seat).prestige += AVENGERS_POINTS);
        Ok(())
    }
}
