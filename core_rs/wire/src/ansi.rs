//! ANSI colours for text in a terminal.

/// A colour or a weight of text, as the parameters of its ANSI escape code.
#[derive(Clone, Copy, Debug)]
pub struct AnsiStyle(&'static str);

pub const BOLD: AnsiStyle = AnsiStyle("1");
pub const DIM: AnsiStyle = AnsiStyle("2");
pub const WHITE: AnsiStyle = AnsiStyle("1;97");
pub const BLUE: AnsiStyle = AnsiStyle("1;94");
pub const GREEN: AnsiStyle = AnsiStyle("1;92");
pub const RED: AnsiStyle = AnsiStyle("1;91");
pub const GREY: AnsiStyle = AnsiStyle("1;90");
pub const YELLOW: AnsiStyle = AnsiStyle("1;93");
pub const PURPLE: AnsiStyle = AnsiStyle("1;95");
pub const BROWN: AnsiStyle = AnsiStyle("33");
pub const ORANGE: AnsiStyle = AnsiStyle("1;38;5;208");

/// Wraps text in ANSI colour codes, or leaves it plain if colour is turned off.
#[derive(Clone, Copy, Debug)]
pub struct AnsiPainter {
    pub coloured: bool,
}

impl AnsiPainter {
    pub fn paint(self, AnsiStyle(code): AnsiStyle, text: impl std::fmt::Display) -> String {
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
