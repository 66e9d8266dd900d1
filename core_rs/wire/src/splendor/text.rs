//! Draws a Splendor view as text for a terminal.

use std::marker::PhantomData;

use croupier_rules::splendor::Gem;

use super::WireModule;
use super::components::{counts, gem, read_gem};
use crate::ansi::{self, AnsiPainter, pad};
use crate::pb::splendor_event::Kind;
use crate::pb::splendor_view::{City, Offer, Player, Row, WaitingNoble};
use crate::pb::{self, OrientPower, SplendorPhase, TradingPostPower};
use crate::screen::{heading, name};

const MARGIN: usize = 14;
const CARD_WIDTH: usize = 16;

/// Draws the parts of a Splendor view as lines of text.
struct SplendorRenderer<'a, M> {
    painter: AnsiPainter,
    names: &'a [String],
    /// The width of a column, which is greater with a module, as its cards and nobles have more
    /// text.
    width: usize,
    module: PhantomData<M>,
}

pub fn draw<M: WireModule>(
    view: &pb::View,
    table: &pb::SplendorView,
    names: &[String],
    coloured: bool,
) -> String {
    let is_plain = table.module.is_empty() && view.game == "splendor";
    let width = if is_plain { CARD_WIDTH } else { CARD_WIDTH + 5 };
    let renderer = SplendorRenderer::<M> {
        painter: AnsiPainter { coloured },
        names,
        width,
        module: PhantomData,
    };
    let goal = if table.target == 0 { "a city".to_owned() } else { table.target.to_string() };
    let last = if table.last_round { ", the last" } else { "" };
    let title =
        format!("{} to {goal}, round {}{last}{}", M::INFO.title, table.round, task(table.phase()));

    let mut lines = vec![renderer.painter.paint(ansi::BOLD, title)];
    if table.cities.is_empty() {
        lines.push(
            renderer.columns("Nobles", table.nobles.iter().map(|noble| renderer.noble(noble))),
        );
    }
    lines.extend(table.cities.iter().map(|city| renderer.columns("City", [renderer.city(city)])));
    let mut rows: Vec<_> = table.rows.iter().collect();
    rows.sort_by_key(|row| std::cmp::Reverse(row.level));
    lines.extend(rows.into_iter().flat_map(|row| renderer.row(row)));
    lines.push(renderer.columns("Bank", [renderer.gems(table.bank)]));
    for (seat, held) in (0..).zip(&table.players) {
        lines.extend(renderer.player(&heading(view, names, seat), held));
    }
    lines.join("\n")
}

pub fn narrate(event: &pb::SplendorEvent, names: &[String]) -> Option<String> {
    let who = |seat: u32| name(names, seat);
    Some(match event.kind.as_ref()? {
        Kind::Visited(visit) => {
            format!("noble {} visits {}", visit.noble.as_ref()?.id, who(visit.seat))
        }
        Kind::LastRound(seat) => format!("{} starts the last round", who(*seat)),
        Kind::CityTaken(city) => format!("{} takes city {}", who(city.seat), city.id),
        Kind::PostOpened(opened) => {
            format!("{} opens a post: {}", who(opened.seat), post(opened.power()))
        }
        Kind::AvengersTaken(seat) => format!("{} takes the Avengers tile", who(*seat)),
        Kind::LastRoundCalledOff(_) => "nobody has the gauntlet, so play goes on".to_owned(),
        _ => return None,
    })
}

fn task(phase: SplendorPhase) -> &'static str {
    match phase {
        SplendorPhase::Act | SplendorPhase::Unspecified => "",
        SplendorPhase::ReturnTokens => ": return a token",
        SplendorPhase::ChooseNoble => ": choose a noble",
        SplendorPhase::ChooseCity => ": choose a city",
        SplendorPhase::ExtraToken => ": take an extra token",
        SplendorPhase::Stronghold => ": move a stronghold",
        SplendorPhase::ExtraPurchase => ": buy the guarded card, or pass",
        SplendorPhase::JokerColour => ": choose the joker's colour",
        SplendorPhase::FreeCard => ": take a free card",
        SplendorPhase::ReserveNoble => ": reserve a noble",
        SplendorPhase::Discard => ": discard a card to pay",
    }
}

fn post(power: TradingPostPower) -> &'static str {
    match power {
        TradingPostPower::TokenAfterPurchase => "a token after a purchase",
        TradingPostPower::ThirdToken => "a third token",
        TradingPostPower::DoubleGold => "double gold",
        TradingPostPower::FivePrestige => "5 prestige",
        TradingPostPower::PrestigePerPost | TradingPostPower::Unspecified => "prestige per post",
    }
}

impl<M: WireModule> SplendorRenderer<'_, M> {
    fn columns(&self, label: &str, cells: impl IntoIterator<Item = String>) -> String {
        let cells = cells.into_iter().map(|cell| pad(&format!("{cell} "), self.width));
        pad(&format!("{label} "), MARGIN) + &cells.collect::<String>()
    }

    fn noble(&self, waiting: &WaitingNoble) -> String {
        let noble = waiting.noble.clone().unwrap_or_default();
        format!(
            "{} {}{}",
            self.id(noble.id),
            self.gems(noble.demand),
            self.owner(waiting.reserved_by)
        )
    }

    fn city(&self, place: &City) -> String {
        let city = place.city.unwrap_or_default();
        let named = self.gems(city.demand);
        let demand =
            match (city.demand.unwrap_or_default() == Default::default(), city.any_other_colour) {
                (_, 0) => named,
                (true, count) => format!("{count} of any one colour"),
                (false, count) => format!("{named} and {count} of another colour"),
            };
        let (id, owner) = (self.id(city.id), self.owner(place.owner));
        format!("{id} {} prestige, {demand}{owner}", city.prestige)
    }

    fn owner(&self, seat: Option<u32>) -> String {
        seat.map(|seat| format!(" ({})", name(self.names, seat))).unwrap_or_default()
    }

    fn row(&self, row: &Row) -> Vec<String> {
        let line = |label: &str, cell: &dyn Fn(&Offer, &pb::SplendorCard) -> String| {
            self.columns(
                label,
                row.offers.iter().filter_map(|offer| Some(cell(offer, offer.card.as_ref()?))),
            )
        };
        let label = format!(
            "{} {} ({})",
            if row.orient { "Orient" } else { "Level" },
            row.level,
            row.deck_size
        );
        let notes = line("", &|offer, card| match offer.strongholds {
            0 => card.name.chars().filter(|char| !char.is_control()).take(self.width - 1).collect(),
            count => format!("{count}× {}", name(self.names, offer.stronghold_seat)),
        });
        let lines =
            [line(&label, &|_, card| self.face(card)), line("", &|_, card| self.cost(card)), notes];
        let has_notes = !lines[2].trim().is_empty();
        lines.into_iter().take(2 + usize::from(has_notes)).collect()
    }

    fn player(&self, heading: &str, player: &Player) -> Vec<String> {
        let prestige = self.painter.paint(ansi::BOLD, format!("{} prestige", player.prestige));
        let (bonuses, tokens) = (self.gems(player.bonuses), self.gems(player.tokens));
        let holdings =
            self.columns(heading, [prestige, format!("bonuses {bonuses}   tokens {tokens}")]);
        let counted = [
            (player.strongholds, "strongholds"),
            (player.gold_cards, "gold cards"),
            (player.avengers_tags, "Avengers tags"),
        ];
        let extras = counted
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, what)| format!("{what}: {count}"));
        let extras = extras
            .chain(player.avengers_tile.then(|| "the Avengers tile".to_owned()))
            .chain(player.posts().map(|power| format!("post: {}", post(power))));
        let reserved = player.reserved.iter().filter_map(|held| held.card.as_ref()).map(|card| {
            match card.id {
                0 => format!(
                    "reserved: a level-{}{} card",
                    card.level,
                    if card.orient { " Orient" } else { "" }
                ),
                _ => format!("reserved: {} for {}", self.face(card), self.cost(card)),
            }
        });
        std::iter::once(holdings)
            .chain(extras.chain(reserved).map(|line| self.columns("", [line])))
            .collect()
    }

    /// A card's id, bonus and points, as in "#46 white +3".
    fn face(&self, card: &pb::SplendorCard) -> String {
        let bonus = read_gem::<M>(card.bonus).map(|gem| self.painted(gem, M::PALETTE.name(gem)));
        let points = (card.points > 0).then(|| format!("+{}", card.points));
        let tags = (card.avengers_tags > 0).then(|| "A".repeat(card.avengers_tags.min(2) as usize));
        let power = match card.power() {
            OrientPower::Gold => Some("2 gold"),
            OrientPower::Joker => Some("joker"),
            OrientPower::Double => Some("×2"),
            OrientPower::ReserveNoble => Some("noble"),
            OrientPower::FreeCard => Some("+card"),
            OrientPower::JokerAndFreeCard => Some("joker +card"),
            OrientPower::PaidWithCards | OrientPower::Unspecified => None,
        };
        let parts = [Some(self.id(card.id)), bonus, points, tags, power.map(String::from)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn cost(&self, card: &pb::SplendorCard) -> String {
        self.gems(card.cost)
            + if card.power() == OrientPower::PaidWithCards { " in cards" } else { "" }
    }

    fn id(&self, id: u32) -> String {
        self.painter.paint(ansi::DIM, format!("#{id}"))
    }

    /// Gems as counts and letters, as in "2W 1K".
    fn gems(&self, gems: Option<pb::Gems>) -> String {
        let counts = counts::<M>(gems.unwrap_or_default()).unwrap_or_default();
        let present = Gem::KINDS.into_iter().zip(counts).filter(|(_, count)| *count > 0);
        let parts: Vec<_> = present
            .map(|(gem, n)| self.painted(gem, &format!("{n}{}", M::PALETTE.letter(gem))))
            .collect();
        if parts.is_empty() { "-".into() } else { parts.join(" ") }
    }

    fn painted(&self, kind: Gem, text: &str) -> String {
        let style = match gem::<M>(kind) {
            _ if kind == Gem::Time => ansi::GREEN,
            pb::Gem::Gold if M::COLOURS.contains(&pb::Gem::Yellow) => ansi::GREY,
            pb::Gem::Gold | pb::Gem::Yellow => ansi::YELLOW,
            pb::Gem::White | pb::Gem::Unspecified => ansi::WHITE,
            pb::Gem::Blue => ansi::BLUE,
            pb::Gem::Green => ansi::GREEN,
            pb::Gem::Red => ansi::RED,
            pb::Gem::Black => ansi::GREY,
            pb::Gem::Orange => ansi::ORANGE,
            pb::Gem::Purple => ansi::PURPLE,
        };
        self.painter.paint(style, text)
    }
}
