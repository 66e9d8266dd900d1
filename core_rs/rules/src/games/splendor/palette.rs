use std::fmt::{self, Write};

use super::{Gem, Gems};
use crate::CauseArgument;

/// The names and letters that a game gives its gems, in the order of [`Gem::KINDS`].
#[derive(Debug, PartialEq, Eq)]
pub struct GemNames {
    pub(super) names: [&'static str; 8],
    pub(super) letters: [char; 8],
}

impl GemNames {
    pub const CLASSIC: GemNames = GemNames {
        names: ["white", "blue", "green", "red", "black", "gold", "gold card", "time"],
        letters: ['W', 'U', 'G', 'R', 'K', 'Y', 'C', 'T'],
    };

    pub const fn name(&self, gem: Gem) -> &'static str {
        self.names[gem as usize]
    }

    pub const fn letter(&self, gem: Gem) -> char {
        self.letters[gem as usize]
    }

    pub fn gem(&self, letter: char) -> Option<Gem> {
        Gem::KINDS.into_iter().find(|&gem| self.letter(gem) == letter.to_ascii_uppercase())
    }

    /// Writes gems with one letter for each token, as in `WWY`.
    pub fn letters(&self, gems: Gems) -> impl fmt::Display {
        GemLetters(self, gems)
    }

    /// Writes gems in words, as in "2 white, 1 gold".
    pub fn words(&self, gems: Gems) -> String {
        let parts: Vec<_> = gems.iter().map(|(gem, n)| format!("{n} {}", self.name(gem))).collect();
        if parts.is_empty() { "nothing".to_owned() } else { parts.join(", ") }
    }

    pub fn argument(&self, gems: Gems) -> CauseArgument {
        CauseArgument::counted(
            gems.iter().map(|(gem, count)| (self.name(gem), count)),
            self.words(gems),
        )
    }

    pub(super) fn legend(&self) -> CauseArgument {
        let [colours @ .., gold] =
            Gem::ALL.map(|gem| format!("{} {}", self.letter(gem), self.name(gem)));
        let words = format!("{} and {gold}", colours.join(", "));
        CauseArgument::list(colours.iter().chain([&gold]), words)
    }
}

struct GemLetters<'a>(&'a GemNames, Gems);

impl fmt::Display for GemLetters<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1.iter().try_for_each(|(gem, count)| {
            (0..count).try_for_each(|_| f.write_char(self.0.letter(gem)))
        })
    }
}
