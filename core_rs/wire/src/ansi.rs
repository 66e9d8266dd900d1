//! ANSI colours for text in a terminal.

#[derive(Clone, Copy, Debug)]
pub enum AnsiStyle {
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
pub struct AnsiPainter {
    pub coloured: bool,
}

impl AnsiPainter {
    pub fn paint(self, style: AnsiStyle, text: impl std::fmt::Display) -> String {
        let code = match style {
            AnsiStyle::Bold => "1",
            AnsiStyle::Dim => "2",
            AnsiStyle::White => "1;97",
            AnsiStyle::Blue => "1;94",
            AnsiStyle::Green => "1;92",
            AnsiStyle::Red => "1;91",
            AnsiStyle::Grey => "1;90",
            AnsiStyle::Yellow => "1;93",
            AnsiStyle::Purple => "1;95",
            AnsiStyle::Brown => "33",
            AnsiStyle::Orange => "1;38;5;208",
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
