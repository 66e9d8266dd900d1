//! ANSI colours for text in a terminal.

#[derive(Clone, Copy, Debug)]
pub enum Tint {
    Bold,
    Dim,
    White,
    Blue,
    Green,
    Red,
    Grey,
    Yellow,
    Purple,
    Brown,
    Orange,
}

/// Wraps text in ANSI colour codes, or leaves it plain if colour is turned off.
#[derive(Clone, Copy, Debug)]
pub struct Ink {
    pub coloured: bool,
}

impl Ink {
    pub fn tint(self, tint: Tint, text: impl std::fmt::Display) -> String {
        let code = match tint {
            Tint::Bold => "1",
            Tint::Dim => "2",
            Tint::White => "1;97",
            Tint::Blue => "1;94",
            Tint::Green => "1;92",
            Tint::Red => "1;91",
            Tint::Grey => "1;90",
            Tint::Yellow => "1;93",
            Tint::Purple => "1;95",
            Tint::Brown => "33",
            Tint::Orange => "1;38;5;208",
        };
        if self.coloured { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_string() }
    }
}

/// Pads text with spaces to a visible width, not counting its ANSI escape codes.
pub fn pad(text: &str, width: usize) -> String {
    let mut pieces = text.split('\x1b');
    let plain =
        pieces.next().into_iter().chain(pieces.filter_map(|rest| Some(rest.split_once('m')?.1)));
    let visible: usize = plain.map(|piece| piece.chars().count()).sum();
    format!("{text}{}", " ".repeat(width.saturating_sub(visible)))
}
