//! Views and events as text for a terminal. They are drawn from messages alone, so a client
//! can draw what a remote server sent.

use croupier_rules::Error;

use crate::pb::event::Kind;
use crate::{pb, registry};

/// Draws a view's table as text, followed by the result if the game is over. `names` are by seat,
/// and may be missing.
#[cfg(not(target_family = "wasm"))]
pub fn draw(view: &pb::View, names: &[String], coloured: bool) -> Result<String, Error> {
    let table = registry::find(&view.game)?.draw(view, names, coloured);
    let mut text = table.ok_or_else(|| Error::Setup("the view has no table".into()))?;
    if let Some(result) = &view.result {
        text += &format!("\n\n{}", announce(result, names));
    }
    Ok(text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n"))
}

/// Describes an event in one line, or returns `None` if it needs no mention. `view` is any view of
/// the same game.
#[cfg(not(target_family = "wasm"))]
pub fn narrate(event: &pb::Event, view: &pb::View, names: &[String]) -> Option<String> {
    Some(match event.kind.as_ref()? {
        Kind::Moved(moved) if moved.text.is_empty() => return None,
        Kind::Moved(moved) => format!("{}: {}", name(names, moved.seat), moved.text),
        Kind::Resigned(seat) => format!("{} resigns", name(names, *seat)),
        Kind::Forfeited(seat) => format!("{} forfeits", name(names, *seat)),
        other => return registry::GAMES.iter().find_map(|game| game.narrate(other, view, names)),
    })
}

/// The name to show for a seat. Control characters in a player's name are replaced, as they must
/// not reach a terminal.
pub fn name(names: &[String], seat: u32) -> String {
    match names.get(seat as usize).filter(|name| !name.is_empty()) {
        Some(name) => name.replace(char::is_control, "?"),
        None => format!("seat {seat}"),
    }
}

/// A seat's name, marked with `>` if the seat has to decide.
pub fn heading(view: &pb::View, names: &[String], seat: u32) -> String {
    format!("{} {}", if view.to_move.contains(&seat) { '>' } else { ' ' }, name(names, seat))
}

fn announce(result: &pb::Result, names: &[String]) -> String {
    let mut places: Vec<_> = result.ranks.iter().zip(&result.scores).zip(0..).collect();
    places.sort_by_key(|((rank, _), _)| **rank);
    let places: Vec<_> = places
        .into_iter()
        .map(|((rank, score), seat)| format!("{rank}. {} ({score})", name(names, seat)))
        .collect();
    let why = match result.ending() {
        pb::Ending::AllPassed => ", as everyone passed",
        pb::Ending::RoundLimit => " at the limit of rounds",
        pb::Ending::Conceded if result.forfeited.is_empty() => " by resignation",
        pb::Ending::Conceded => " by forfeit",
        pb::Ending::Completed | pb::Ending::Unspecified => "",
    };
    format!("Game over{why}: {}", places.join("  "))
}
