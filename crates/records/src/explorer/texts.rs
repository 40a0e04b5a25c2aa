//! The names that recur in a collection, each kept once.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

/// Numbers them from 0.
#[derive(Clone, Debug, Default)]
pub struct Texts {
    list: Vec<Arc<str>>,
    numbers: HashMap<Arc<str>, u32>,
    /// The games of one event come together, so the last text is often the next.
    last: u32,
    /// These two are worked out when they are first needed.
    folded: OnceLock<Vec<String>>,
    ranks: OnceLock<Vec<u32>>,
}

impl Texts {
    pub fn add(&mut self, text: &str) -> u32 {
        if self.list.get(self.last as usize).is_none_or(|last| **last != *text) {
            self.last = self.numbers.get(text).copied().unwrap_or_else(|| {
                let (text, number) = (Arc::<str>::from(text), self.list.len() as u32);
                self.list.push(text.clone());
                self.numbers.insert(text, number);
                (self.folded, self.ranks) = Default::default();
                number
            });
        }
        self.last
    }

    pub fn get(&self, number: u32) -> &str {
        &self.list[number as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.list.iter().map(|text| &**text)
    }

    /// For each text, whether it has what was typed. That may have its words in any order, or lack
    /// their spaces.
    pub fn matching(&self, typed: &str) -> Vec<bool> {
        let wanted = fold(typed);
        let joined = String::from_iter(wanted.split_whitespace());
        if joined.is_empty() {
            return vec![true; self.list.len()];
        }
        let matches = |text: &String| {
            let begins_a_word = |part| text.split_whitespace().any(|word| word.starts_with(part));
            text.replace(' ', "").contains(&joined) || wanted.split_whitespace().all(begins_a_word)
        };
        self.folded().iter().map(matches).collect()
    }

    /// For each text, its place in alphabetical order. The empty one comes last.
    pub fn ranks(&self) -> &[u32] {
        self.ranks.get_or_init(|| {
            let mut sorted = Vec::from_iter(self.folded().iter().zip(0..));
            sorted.sort_by_key(|&(text, _)| (text.is_empty(), text));
            let mut ranks = vec![0; sorted.len()];
            (0..).zip(sorted).for_each(|(rank, (_, number))| ranks[number] = rank);
            ranks
        })
    }

    fn folded(&self) -> &[String] {
        self.folded.get_or_init(|| self.iter().map(fold).collect())
    }
}

/// Text as a [`Filter`](crate::Filter) compares it: without case, full width or accents.
pub fn fold(text: &str) -> String {
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    decomposed(text).chars().filter(|it| !is_accent(it)).flat_map(char::to_lowercase).collect()
}

#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
fn decomposed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkd(text).collect()
}

/// The browser has Unicode's tables, so the site need not download them.
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKD").into()
}
