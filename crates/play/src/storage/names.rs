//! The names that people give to profiles and studies.

use std::collections::BTreeSet;

use crate::message::{Notice, ProfileName};

/// What a second unnamed profile is called where nobody translates it.
const UNNAMED: &str = "Player";

/// A typed name with its spaces tidied, if it is short enough and shows something.
pub(super) fn check(typed: &str, longest: usize) -> Result<String, Notice> {
    let name = single_spaced(typed);
    let fits = name.chars().count() <= longest && !name.contains(char::is_control);
    if fits && !appearance(&name).is_empty() { Ok(name) } else { Err(Notice::BadName { longest }) }
}

/// A name from a file, cut to fit.
pub(super) fn tidy(found: &str, longest: usize) -> String {
    let start = found.chars().take(longest).map(|c| if c.is_control() { ' ' } else { c });
    check(&start.collect::<String>(), longest).unwrap_or_default()
}

/// What is the same for names that look the same.
pub(super) fn appearance(name: &str) -> String {
    single_spaced(&name.replace(is_invisible, "")).to_lowercase()
}

/// Names for the profiles, given oldest first as ids and stored names. Where profiles from several
/// devices share a name, the later ones get a number.
pub(super) fn distinct(
    profiles: &[(String, String)],
    is_child: impl Fn(&str) -> bool,
) -> Vec<ProfileName> {
    let stored: BTreeSet<_> = profiles.iter().map(|(_, name)| appearance(name)).collect();
    let mut taken = BTreeSet::new();
    let name = |(id, stem): &(String, String)| {
        let is_unnamed = appearance(stem).is_empty();
        let numbered = |number| match (number, is_unnamed) {
            (1, true) => String::new(),
            (1, false) => stem.clone(),
            (_, true) => format!("{UNNAMED} {number}"),
            (_, false) => format!("{stem} ({number})"),
        };
        let is_free = |&number: &u32| {
            let look = appearance(&numbered(number));
            (number == 1 || !stored.contains(&look)) && taken.insert(look)
        };
        let number = (1..).find(is_free).unwrap_or(1);
        ProfileName {
            id: id.clone(),
            name: numbered(number),
            unnamed: is_unnamed.then_some(number),
            child: is_child(id),
        }
    };
    profiles.iter().map(name).collect()
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Unicode's default-ignorable characters, and the blank Braille pattern.
fn is_invisible(character: char) -> bool {
    matches!(u32::from(character),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f
        | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164
        | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff)
}
