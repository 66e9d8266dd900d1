//! Draws a 7 Wonders view as text for a terminal.

use croupier_rules::wonders::{BoardId, CardId, Colour, Cost, Edition, Effect, Goods, Resource};

use super::moves::read_revealed;
use crate::ansi::{self, AnsiPainter, pad};
use crate::pb::seven_wonders_event::Kind;
use crate::pb::seven_wonders_view::City;
use crate::screen::{heading, name};
use crate::{pb, pb::SevenWondersPhase};

const WIDTH: usize = 100;
const INDENT: &str = "    ";

pub fn draw(
    view: &pb::View,
    table: &pb::SevenWondersView,
    names: &[String],
    coloured: bool,
) -> String {
    let (painter, edition) = (AnsiPainter { coloured }, Edition::of_year(table.edition));
    let task = match table.phase() {
        SevenWondersPhase::ChooseBoard => "choose a board",
        SevenWondersPhase::ChooseCard if table.passes_left => "hands pass left",
        SevenWondersPhase::ChooseCard => "hands pass right",
        SevenWondersPhase::SeventhCard => "the seventh card",
        SevenWondersPhase::Revive => "a build from the discard pile",
        SevenWondersPhase::Unspecified => "the end",
    };
    let title = format!("7 Wonders, age {}, turn {}: {task}", table.age, table.turn);
    let mut lines = vec![painter.paint(ansi::BOLD, title)];
    for ((seat, held), score) in (0..).zip(&table.cities).zip(&view.scores) {
        let who = heading(view, names, seat) + relation(view.seat, seat, table.cities.len());
        lines.extend(city(painter, edition, &who, held, *score));
    }
    if table.phase() == SevenWondersPhase::Revive {
        let pile = table.looks.last().map_or(&[][..], |look| &look.pile);
        let described = |card: CardId| (card, effects(card.card().effects));
        lines.extend(listing(
            painter,
            "The discard pile",
            known_cards(edition, pile).map(described),
        ));
    } else {
        let described = |card: &pb::SevenWondersCard| {
            let texts: Vec<_> = card.effects.iter().map(|effect| effect.text.as_str()).collect();
            Some((edition.card(card.id)?, texts.join("; ")))
        };
        lines.extend(listing(painter, "Your hand", table.hand.iter().filter_map(described)));
    }
    lines.join("\n")
}

pub fn narrate(
    edition: &Edition,
    event: &pb::SevenWondersEvent,
    names: &[String],
) -> Option<String> {
    match event.kind.as_ref()? {
        // A build from the discard pile is a public move, which the `Moved` event has already
        // narrated.
        Kind::Revealed(revealed) => match revealed.r#move.clone()? {
            pb::SevenWondersMove { kind: Some(pb::seven_wonders_move::Kind::Revive(_)) } => None,
            mv => Some(format!(
                "{} reveals: {}",
                name(names, revealed.seat),
                read_revealed(edition, mv)?
            )),
        },
        Kind::Conflict(won) => {
            let (winner, loser) = (name(names, won.winner), name(names, won.loser));
            Some(format!("conflict: {winner} +{}, {loser} -1", won.points))
        }
        _ => None,
    }
}

fn relation(viewer: Option<u32>, seat: u32, players: usize) -> &'static str {
    let left_of = |seat: u32| seat.wrapping_add(1) % players as u32;
    match viewer {
        Some(viewer) if left_of(viewer) == seat => " (left)",
        Some(viewer) if left_of(seat) == viewer => " (right)",
        _ => "",
    }
}

fn city(
    painter: AnsiPainter,
    edition: &Edition,
    who: &str,
    city: &City,
    score: i32,
) -> Vec<String> {
    let Some(board) = BoardId::named(&city.board).map(BoardId::board) else {
        return vec![format!("{who}  no board yet")];
    };
    let (built, stages) = (city.stages, board.stages.len());
    let facts = format!("stages {built}/{stages}, coins {}, shields {}", city.coins, city.shields);
    let points = painter.paint(ansi::BOLD, format!("{score} points"));
    let mut lines = vec![format!("{} {}, {facts}, {points}", pad(who, 16), board.name)];

    let cards = known_cards(edition, &city.cards).map(CardId::card);
    let all_effects = cards.flat_map(|card| card.effects);
    let all_effects =
        all_effects.chain(board.stages.iter().take(built as usize).flat_map(|stage| stage.effects));
    lines.push(format!("{INDENT}{}", production(board.resource, all_effects)));
    if let Some(next) = board.stages.get(built as usize) {
        lines.push(format!(
            "{INDENT}next stage for {}: {}",
            price(&next.cost),
            effects(next.effects)
        ));
    }
    let mut cards: Vec<_> = known_cards(edition, &city.cards).collect();
    cards.sort_by_key(|id| id.card().colour as u8);
    lines.extend(wrap(painter, &cards));
    lines
}

fn production<'a>(own: Resource, effects: impl Iterator<Item = &'a Effect>) -> String {
    let mut fixed = Goods::of(&[own]);
    let mut choices = String::new();
    for effect in effects {
        match effect {
            Effect::Makes(goods) => goods.iter().for_each(|(kind, n)| fixed.0[kind as usize] += n),
            Effect::MakesOneOf(_) => choices += &effect.to_string().replace("makes", ","),
            _ => {}
        }
    }
    format!("makes {fixed}{choices}")
}

fn listing(
    painter: AnsiPainter,
    title: &str,
    cards: impl Iterator<Item = (CardId, String)>,
) -> Vec<String> {
    let rows: Vec<_> = cards
        .map(|(id, gives)| {
            let chains = id.card().free_with.iter().map(|other| format!(", or {other}"));
            let cost = price(&id.card().cost) + &chains.collect::<String>();
            format!(
                "{INDENT}{} {} {}",
                pad(&painted(painter, id), 20),
                pad(&gives, 30),
                painter.paint(ansi::DIM, cost)
            )
        })
        .collect();
    if rows.is_empty() {
        rows
    } else {
        [painter.paint(ansi::BOLD, title)].into_iter().chain(rows).collect()
    }
}

fn wrap(painter: AnsiPainter, cards: &[CardId]) -> Vec<String> {
    let (mut lines, mut used) = (Vec::<String>::new(), WIDTH);
    for &card in cards {
        let length = card.card().name.len() + 2;
        match lines.last_mut().filter(|_| used + length <= WIDTH) {
            Some(line) => *line += &format!(", {}", painted(painter, card)),
            None => {
                lines.push(format!("{INDENT}{}", painted(painter, card)));
                used = INDENT.len();
            }
        }
        used += length;
    }
    lines
}

fn known_cards(edition: &Edition, ids: &[u32]) -> impl Iterator<Item = CardId> {
    ids.iter().filter_map(|&id| edition.card(id))
}

fn price(cost: &Cost) -> String {
    match (cost.coins, cost.goods.to_string()) {
        (0, goods) if goods.is_empty() => "free".into(),
        (0, goods) => goods,
        (coins, _) => Effect::Coins(coins).to_string(),
    }
}

fn effects(effects: &[Effect]) -> String {
    effects.iter().map(Effect::to_string).collect::<Vec<_>>().join("; ")
}

fn painted(painter: AnsiPainter, card: CardId) -> String {
    let style = match card.card().colour {
        Colour::Brown => ansi::BROWN,
        Colour::Grey => ansi::WHITE,
        Colour::Yellow => ansi::YELLOW,
        Colour::Blue => ansi::BLUE,
        Colour::Red => ansi::RED,
        Colour::Green => ansi::GREEN,
        Colour::Purple => ansi::PURPLE,
    };
    painter.paint(style, card)
}
