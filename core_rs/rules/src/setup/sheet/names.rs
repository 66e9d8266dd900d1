//! Matches the headings and values that people write to their standard names.

use heck::ToSnakeCase;

use crate::Error;

/// The standard name of a column or a value, with the aliases that people use for it.
#[derive(Clone, Copy)]
pub struct AliasedName {
    pub standard: &'static str,
    /// The aliases, in lower case with no spaces. An alias that two names share is ambiguous.
    pub others: &'static [&'static str],
    /// Words that may stand beside the name and add nothing, as "cost" does in "White cost".
    pub fillers: &'static [&'static str],
}

/// A heading or a cell, split into lower-case words.
pub(super) struct HeadingWords(Vec<String>);

impl HeadingWords {
    pub fn of(text: &str) -> HeadingWords {
        HeadingWords(
            text.to_snake_case().split('_').map(|word| word.replace("color", "colour")).collect(),
        )
    }

    pub fn joined(&self) -> String {
        self.0.concat().replace("color", "colour")
    }
}

impl AliasedName {
    pub const fn plain(standard: &'static str) -> AliasedName {
        AliasedName { standard, others: &[], fillers: &[] }
    }

    pub(super) fn is_standard(&self, words: &HeadingWords) -> bool {
        words.joined() == self.standard.replace('_', "")
    }

    /// Whether the words refer to this name. Several of its aliases in a row match too, as in
    /// "White (diamond)".
    pub(super) fn is_meant(&self, words: &HeadingWords) -> bool {
        let is_known = |word: &str| word == self.standard || self.others.contains(&word);
        let kept = words.0.iter().map(String::as_str).filter(|word| !self.fillers.contains(word));
        let kept: Vec<_> = kept.collect();
        self.is_standard(words)
            || is_known(&kept.concat())
            || !kept.is_empty() && kept.into_iter().all(is_known)
    }
}

/// Finds the index of the heading for each name. A standard heading wins over an alias, and a
/// heading that fits two names goes to the name that has no other heading.
pub(super) fn assign(
    names: &[AliasedName],
    headings: &[String],
) -> Result<Vec<Option<usize>>, String> {
    let words: Vec<_> = headings.iter().map(|heading| HeadingWords::of(heading)).collect();
    let mut found = vec![None; names.len()];
    for (name, found) in names.iter().zip(&mut found) {
        let mut standard = (0..words.len()).filter(|&at| name.is_standard(&words[at]));
        *found = standard.next();
        if standard.next().is_some() {
            return Err(format!("two columns are called {}", name.standard));
        }
        // If a table has both "cost white" and "white", the bare heading may mark the card's bonus,
        // so the table is refused as ambiguous.
        let is_cost =
            |&at: &usize| words[at].0.contains(&"cost".into()) && name.is_meant(&words[at]);
        if let Some((bare, cost)) = found.zip((0..words.len()).find(is_cost)) {
            return Err(rivalry(&headings[bare], &headings[cost], *name));
        }
    }
    for is_last_pass in [false, true] {
        let settled = found.clone();
        for at in (0..words.len()).filter(|&at| !settled.contains(&Some(at))) {
            let fits = |&name: &usize| settled[name].is_none() && names[name].is_meant(&words[at]);
            match (0..names.len()).filter(fits).collect::<Vec<_>>()[..] {
                [name] => {
                    if let Some(earlier) = found[name].replace(at) {
                        return Err(rivalry(&headings[earlier], &headings[at], names[name]));
                    }
                }
                [one, other, ..] if is_last_pass => {
                    return Err(ambiguity(&headings[at], names[one], names[other]));
                }
                _ => {}
            }
        }
    }
    Ok(found)
}

fn rivalry(one: &str, other: &str, name: AliasedName) -> String {
    let (one, other, name) = (Error::quote(one), Error::quote(other), name.standard);
    format!("{one} and {other} may each be {name}; remove the one that is not")
}

pub(super) fn ambiguity(text: &str, one: AliasedName, other: AliasedName) -> String {
    let (text, one, other) = (Error::quote(text), one.standard, other.standard);
    format!("{text} may be {one} or {other}; write the name in full")
}
