//! A Splendor table in a terminal.

use croupier_engine::splendor::Gem;

use super::components::{counts, read_gem};
use crate::ink::{Ink, Tint, pad};
use crate::pb::splendor_event::Kind;
use crate::pb::splendor_view::{Player, Row};
use crate::screen::{heading, name};
use crate::{pb, pb::SplendorPhase};

const MARGIN: usize = 14;
const CARD_WIDTH: usize = 16;

pub fn draw(view: &pb::View, table: &pb::SplendorView, names: &[String], coloured: bool) -> String {
    let ink = Ink { coloured };
    let last = if table.last_round { ", the last" } else { "" };
    let task = match table.phase() {
        SplendorPhase::ReturnTokens => ": return a token",
        SplendorPhase::ChooseNoble => ": choose a noble",
        SplendorPhase::Act | SplendorPhase::Unspecified => "",
    };
    let title = format!("Splendor to {}, round {}{last}{task}", table.target, table.round);
    let nobles = table.nobles.iter().filter_map(|waiting| waiting.noble);
    let nobles = nobles.map(|noble| format!("{} {}", id(ink, noble.id), gems(ink, noble.demand)));

    let mut lines = vec![ink.tint(Tint::Bold, title), columns("Nobles", nobles)];
    lines.extend(table.rows.iter().rev().flat_map(|level| row(ink, level)));
    lines.push(columns("Bank", [gems(ink, table.bank)]));
    for (seat, held) in (0..).zip(&table.players) {
        lines.extend(player(ink, &heading(view, names, seat), held));
    }
    lines.join("\n")
}

pub fn narrate(event: &pb::SplendorEvent, names: &[String]) -> Option<String> {
    match event.kind? {
        Kind::Visited(visit) => {
            Some(format!("noble {} visits {}", visit.noble?.id, name(names, visit.seat)))
        }
        Kind::LastRound(seat) => Some(format!("{} starts the last round", name(names, seat))),
        _ => None,
    }
}

fn columns(label: &str, cells: impl IntoIterator<Item = String>) -> String {
    let cells = cells.into_iter().map(|cell| pad(&format!("{cell} "), CARD_WIDTH));
    pad(&format!("{label} "), MARGIN) + &cells.collect::<String>()
}

fn row(ink: Ink, row: &Row) -> [String; 2] {
    let cards = || row.offers.iter().filter_map(|offer| offer.card);
    [
        columns(&format!("Level {} ({})", row.level, row.deck_size), cards().map(|c| face(ink, c))),
        columns("", cards().map(|card| gems(ink, card.cost))),
    ]
}

fn player(ink: Ink, heading: &str, player: &Player) -> Vec<String> {
    let prestige = ink.tint(Tint::Bold, format!("{} prestige", player.prestige));
    let (bonuses, tokens) = (gems(ink, player.bonuses), gems(ink, player.tokens));
    let reserved = player.reserved.iter().filter_map(|held| held.card).map(|card| match card.id {
        0 => format!("reserved: a level-{} card", card.level),
        _ => format!("reserved: {} for {}", face(ink, card), gems(ink, card.cost)),
    });
    let holdings = columns(heading, [prestige, format!("bonuses {bonuses}   tokens {tokens}")]);
    std::iter::once(holdings).chain(reserved.map(|line| columns("", [line]))).collect()
}

/// As in "#46 white +3".
fn face(ink: Ink, card: pb::SplendorCard) -> String {
    let bonus = read_gem(card.bonus).map(|gem| ink.tint(tint(gem), gem)).unwrap_or_default();
    let points = if card.points > 0 { format!(" +{}", card.points) } else { String::new() };
    format!("{} {bonus}{points}", id(ink, card.id))
}

fn id(ink: Ink, id: u32) -> String {
    ink.tint(Tint::Dim, format!("#{id}"))
}

/// As in "2W 1K".
fn gems(ink: Ink, gems: Option<pb::Gems>) -> String {
    let present =
        Gem::ALL.into_iter().zip(counts(gems.unwrap_or_default())).filter(|(_, n)| *n > 0);
    let parts: Vec<_> = present
        .map(|(gem, count)| ink.tint(tint(gem), format!("{count}{}", gem.letter())))
        .collect();
    if parts.is_empty() { "-".into() } else { parts.join(" ") }
}

fn tint(gem: Gem) -> Tint {
    [Tint::White, Tint::Blue, Tint::Green, Tint::Red, Tint::Grey, Tint::Yellow][gem as usize]
}
