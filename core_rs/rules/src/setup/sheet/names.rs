//! What people call a column or a value.

use heck::ToSnakeCase;

use crate::Error;

/// A standard name with the others that people use for it.
#[derive(Clone, Copy)]
pub struct Name {
    pub standard: &'static str,
    /// In lower case, with no spaces. One that two names share is ambiguous.
    pub others: &'static [&'static str],
    /// Words that may stand beside it and add nothing, as "cost" does in "White cost".
    pub fillers: &'static [&'static str],
}

/// A heading or a cell, in lower-case words.
pub(super) struct Words(Vec<String>);

impl Words {
    pub fn of(text: &str) -> Words {
        Words(text.to_snake_case().split('_').map(|word| word.replace("color", "colour")).collect())
    }

    pub fn joined(&self) -> String {
        self.0.concat().replace("color", "colour")
    }
}

impl Name {
    pub const fn plain(standard: &'static str) -> Name {
        Name { standard, others: &[], fillers: &[] }
    }

    pub(super) fn is_standard(&self, words: &Words) -> bool {
        words.joined() == self.standard.replace('_', "")
    }

    /// Also for several of its names in a row, as in "White (diamond)".
    pub(super) fn is_meant(&self, words: &Words) -> bool {
        let is_known = |word: &str| word == self.standard || self.others.contains(&word);
        let kept = words.0.iter().map(String::as_str).filter(|word| !self.fillers.contains(word));
        let kept: Vec<_> = kept.collect();
        self.is_standard(words)
            || is_known(&kept.concat())
            || !kept.is_empty() && kept.into_iter().all(is_known)
    }
}

/// By name, the heading that stands for it. A standard name comes before any other, and a heading
/// that fits two names goes to the one that has no other heading.
pub(super) fn assign(names: &[Name], headings: &[String]) -> Result<Vec<Option<usize>>, String> {
    let words: Vec<_> = headings.iter().map(|heading| Words::of(heading)).collect();
    let mut found = vec![None; names.len()];
    for (name, found) in names.iter().zip(&mut found) {
        let mut standard = (0..words.len()).filter(|&at| name.is_standard(&words[at]));
        *found = standard.next();
        if standard.next().is_some() {
            return Err(format!("two columns are called {}", name.standard));
        }
        // Beside "cost white", a bare "white" may mark the bonus.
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

fn rivalry(one: &str, other: &str, name: Name) -> String {
    let (one, other, name) = (Error::quote(one), Error::quote(other), name.standard);
    format!("{one} and {other} may each be {name}; remove the one that is not")
}

pub(super) fn ambiguity(text: &str, one: Name, other: Name) -> String {
    let (text, one, other) = (Error::quote(text), one.standard, other.standard);
    format!("{text} may be {one} or {other}; write the name in full")
}
